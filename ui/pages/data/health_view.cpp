#include "ui/pages/data/health_view.h"

#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace recscope::ui {

HealthView::HealthView(Document& document)
    : Page(document), scrolling_(makeScrolling(makeColumn(0))), lane_(document.jobs()) {
    auto* card = new Card(scrolling_);
    card->setTitle(tr("Data health"));
    card->setSubtitle(tr("Problems that affect the results with the current filters and split."));
    makeColumn(0, this)->addWidget(card);
    present({}, tr("Checking…"));
}

void HealthView::refresh(const Pipeline& pipeline) {
    list_->setEnabled(false);
    lane_.run([pipeline](const Job& job) { return healthOf(pipeline, job); },
              [this](const std::vector<HealthFinding>& findings) {
                  present(findings, tr("No problems were found."));
              },
              [this](const QString& problem) { present({}, problem); });
}

void HealthView::present(const std::vector<HealthFinding>& findings, const QString& otherwise) {
    if (list_ != nullptr) {
        list_->hide();
        list_->deleteLater();
    }
    list_ = new QWidget;
    QBoxLayout* layout = makeColumn(11, list_);
    layout->setContentsMargins(7, 6, 7, 6);
    for (const HealthFinding& finding : findings) {
        layout->addWidget(makeFrame("rule"));
        layout->addLayout(makeFinding(finding));
    }
    if (findings.empty()) {
        layout->addWidget(makeParagraph(otherwise, ""));
    }
    layout->addStretch();
    scrolling_->widget()->layout()->addWidget(list_);
}

QLayout* HealthView::makeFinding(const HealthFinding& finding) {
    QBoxLayout* words = makeColumn(3);
    words->addWidget(makeParagraph(toQString(finding.finding), ""));
    if (!finding.cost.empty()) {
        words->addWidget(makeParagraph(toQString(finding.cost)));
    }
    QBoxLayout* row = makeRow(16);
    row->addLayout(words, 1);
    if (finding.action != HealthFinding::Action::None) {
        QPushButton* remedy = makeButton(
            asCaption(fontMetrics().elidedText(toQString(finding.remedy), Qt::ElideRight, 190)), "");
        remedy->setFixedWidth(220);
        connect(remedy, &QPushButton::clicked, this, [this, finding] { apply(finding); });
        row->addWidget(remedy);
    }
    return row;
}

void HealthView::apply(const HealthFinding& finding) {
    using enum HealthFinding::Action;
    if (finding.action == ChangeProtocol) {
        document().edit(toQString(finding.remedy),
                        [&](Study& study) { study.setProtocol(finding.protocol); });
    } else if (finding.action == ChangeImport) {
        Q_EMIT document().importChangeRequested();
    } else if (finding.action == KeepGuests) {
        ImportOptions source = document().source();
        source.keepsGuests = true;
        document().changeData(source);
    } else if (finding.action == AddItemFile) {
        Q_EMIT document().itemFileRequested();
    } else {
        const Run& current = document().experiment().current;
        const Run plain = parseRun("itemcf", "", current.top);
        document().load(
            withValue(current.model.method == plain.model.method ? current : plain, "shrink", advisedShrink));
        tell(this, tr("The current run is now %1").arg(toQString(runName(document().experiment().current))));
    }
}

} // namespace recscope::ui
