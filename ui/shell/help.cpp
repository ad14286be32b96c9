#include "ui/shell/help.h"

#include "engine/models/registry.h"
#include "engine/ranking/reranker.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>

namespace recscope::ui {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QString entry(const Text& term, const QString& meaning, int indent = 0) {
    return QString("<p style='margin: 4px 0 4px %1px'><b>%2.</b> %3</p>")
        .arg(QString::number(indent), shown(term).toHtmlEscaped(), meaning.toHtmlEscaped());
}

template <typename Method>
QString section(const QString& heading, std::span<const Method> methods) {
    QString html = "<h3>" + heading + "</h3>";
    for (const Method& method : methods) {
        const Description& about = method.about;
        html += entry(about.label, shown(about.summary) +
                                       (about.citation.empty() ? "" : " (" + shown(about.citation) + ")"));
        for (const Parameter& parameter : about.parameters) {
            html += entry(parameter.label, shown(parameter.help), 20);
        }
    }
    return html;
}

} // namespace

void showGlossary(QWidget* parent) {
    QString html = "<h3>" + Help::tr("Metrics") + "</h3>";
    for (const Metric* metric : allMetrics()) {
        html += entry(metric->label, shown(explanationOf(*metric)));
    }
    auto* text = new QTextBrowser;
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(18);
    text->setHtml(html + section(Help::tr("Algorithms"), modelMethods()) +
                  section(Help::tr("Re-rankers"), rerankMethods()) +
                  section(Help::tr("Splits"), splitMethods()));
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Help::tr("Metrics and methods"));
    makeColumn(0, dialog)->addWidget(text);
    dialog->resize(720, 600);
    dialog->show();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Help::tr("About RecScope"),
        Help::tr("RecScope %1\nA workbench for recommender systems.\n\nFree software under the GNU General "
                 "Public License, version 3 only, with no warranty.\nIts Chinese is model-translated.")
            .arg(RECSCOPE_VERSION));
}

} // namespace recscope::ui
