#include "app/window.h"

#include "app/interruption.h"
#include "app/subcommand.h"
#include "engine/study/file/study_file.h"
#include "engine/text/error.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/document/recovery.h"
#include "ui/shell/main_window.h"
#include "ui/shell/study_actions.h"

#include <QApplication>

namespace recscope::app {
namespace {

/// Nobody may be there to answer a question, as when the machine shuts down.
void stop(const ui::MainWindow& window) {
    const bool kept = window.findChild<ui::Recovery*>()->keepNow();
    printError(kept ? "Stopped. Any unsaved changes can be recovered at the next start."
                    : "Stopped. The unsaved changes could not be kept.");
    Interruption::passOn();
}

} // namespace

OffscreenApplication::OffscreenApplication() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt warns of what only a desktop has, such as a runtime folder.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            printError(message.toStdString());
        }
    });
    application_ = std::make_unique<QApplication>(argumentCount_, &arguments_);
}

OffscreenApplication::~OffscreenApplication() = default;

int showWindow(const std::optional<ImportOptions>& data, char* programName) {
    const bool givenStudy = data && isStudyPath(data->data);
    if (givenStudy && *data != ImportOptions{.data = data->data}) {
        throw UsageError(
            Text::tr("A study has its own import settings, so import options cannot be given with it."));
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw Error(Text::tr("There is no display to open the window on. The subcommands work without one: "
                             "see recscope --help."));
    }
    int argumentCount = 1;
    const QApplication application(argumentCount, &programName);
    QApplication::setOrganizationName("recscope");
    QApplication::setApplicationName("recscope");
    QApplication::setApplicationVersion(RECSCOPE_VERSION);
    QApplication::setDesktopFileName("recscope");
    ui::applyLanguage(ui::preferredLanguage());
    ui::Document document;
    std::optional<std::filesystem::path> study = givenStudy ? std::optional(data->data) : std::nullopt;
    study = data ? study : ui::StudyActions::lastStudy();
    if (!study) {
        document.open(
            data.value_or(ImportOptions())); // First, so that the data is read while the window is built.
    }
    ui::applyTheme(ui::preferredTheme());
    ui::MainWindow window(document);
    const Interruption interruption(
        [&window] { QMetaObject::invokeMethod(&window, [&window] { stop(window); }); });
    window.welcomeOnce();
    window.show();
    if (study) {
        window.openStudy(*study);
    }
    return QApplication::exec();
}

} // namespace recscope::app
