#include "app/window.h"

#include "engine/text/error.h"
#include "ui/common/theme.h"
#include "ui/shell/main_window.h"

#include <QApplication>

namespace recscope::app {

int showWindow(const ImportOptions& data, char* programName) {
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw Error(Text::tr(
            "There is no display to open the window on. The subcommands need none: see recscope --help."));
    }
    int argumentCount = 1;
    const QApplication application(argumentCount, &programName);
    QApplication::setOrganizationName("recscope");
    QApplication::setApplicationName("recscope");
    QApplication::setApplicationVersion(RECSCOPE_VERSION);
    ui::Document document;
    document.open(data); // First, so that the data is read while the window is built.
    ui::applyTheme(ui::preferredTheme());
    ui::MainWindow window(document);
    window.show();
    return QApplication::exec();
}

} // namespace recscope::app
