#include "ui/pages/report_tick.h"

#include "ui/common/wording.h"

#include <QCheckBox>

namespace recscope::ui {

QCheckBox* makeReportTick(Document& document, Extra extra, const QString& label) {
    const ReportExtra& part = reportExtras()[static_cast<std::size_t>(extra)];
    auto* box = new QCheckBox(label.isEmpty() ? Document::tr("In the report") : label);
    box->setToolTip(asToolTip(shown(part.help)));
    QObject::connect(box, &QCheckBox::clicked, &document, [&document, &part](bool reported) {
        document.editExperiment(Document::tr("Choice of the report's sections"),
                                [&](Experiment& each) { part.flag(each) = reported; });
    });
    const auto follow = [&document, &part, box] {
        Experiment shownOne = document.experiment();
        box->setChecked(part.flag(shownOne));
    };
    QObject::connect(&document, &Document::changed, box, follow);
    follow();
    return box;
}

} // namespace recscope::ui
