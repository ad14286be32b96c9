#include "ui/pages/compare/overview_view.h"

#include "engine/analysis/compare/overview.h"
#include "engine/results/result.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace recscope::ui {

OverviewView::OverviewView(Document& document)
    : AnalysisView(document, "comparison"),
      verdict_(makeParagraph(tr("Evaluating…"), "title")),
      warnings_(makeParagraph()) {
    const TableCard metrics = makeTable(twoLineRowHeight);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame* verdict = makeFrame("card");
    QBoxLayout* lines = makeColumn(4, verdict);
    lines->setContentsMargins(cardPadding, 10, cardPadding, 10);
    lines->addWidget(verdict_);
    lines->addWidget(warnings_);
    warnings_->hide();

    QBoxLayout* below = makeRow(cardGap);
    below->addWidget(makeTable(twoLineRowHeight).card, 3);
    below->addWidget(makeChart(), 2);
    QBoxLayout* all = makeColumn(cardGap);
    all->addWidget(verdict);
    all->addWidget(metrics.card, 1);
    all->addLayout(below, 1);
    results()->addWidget(makeScrolling(all));
}

void OverviewView::refresh(const Pipeline& pipeline) {
    measure([this, input = document().study().inputFor(document().experiment(), pipeline)](const Job& job) {
        const Comparison comparison = compare(input.pipeline, input.runSet, input.metrics, job);
        Result result = resultOf(comparison).from(provenanceOf(input.pipeline, input.top()));
        if (const Metric& wanted = *input.metrics.front(); &wanted != comparison.metrics.front()) {
            const Text unmet = input.pipeline.unmetRequirement(wanted);
            result.warnings.insert(
                result.warnings.begin(),
                unmet.empty() ? Text::tr("%1 needs a model that predicts ratings.").with(wanted.label)
                              : unmet);
        }
        return [this, result] { present(result); };
    });
}

void OverviewView::present(const Result& result) {
    verdict_->setText(toQString(result.conclusion));
    warnings_->setText(toQString(Text::joined(result.warnings, "\n")));
    warnings_->setHidden(result.warnings.empty());
    fill(result);
    // In a low window the page scrolls, so that the best run is never out of sight in its table.
    constexpr std::size_t maxRowsInView = 8;
    for (const TableCard& table : tables) {
        table.view->setMinimumHeight(
            28 + twoLineRowHeight * static_cast<int>(std::min(result.tables.front().rows, maxRowsInView)));
    }
}

} // namespace recscope::ui
