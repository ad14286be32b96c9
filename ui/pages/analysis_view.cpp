#include "ui/pages/analysis_view.h"

#include "ui/common/wording.h"
#include "ui/pages/field_row.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace recscope::ui {
namespace {

/// The charts side by side, over the tables.
class PlainAnalysisView final : public AnalysisView {
public:
    PlainAnalysisView(Document& document, std::string_view key)
        : AnalysisView(document, key), chartRow_(makeRow(cardGap)) {
        std::ranges::for_each(analysis.settings,
                              [this](const FieldDescription& field) { addSettings({field.parameter.key}); });
        if (!analysis.settings.empty()) {
            finishPanel(toQString(analysis.help), analysis.optional);
        }
        results()->addLayout(chartRow_);
        conclude(Text::tr("Evaluating…"));
    }

private:
    void present(const Result& result) override {
        while (charts.size() < result.charts.size()) {
            chartRow_->addWidget(makeChart(), 1);
            results()->setStretchFactor(chartRow_, 3);
        }
        while (tables.size() < result.tables.size()) {
            const TableCard table =
                makeTable(result.tables[tables.size()].hasSecondLines() ? twoLineRowHeight : 28);
            results()->addWidget(table.card, 2);
            if (analysis.optional && analysis.settings.empty() && tables.size() == 1) {
                table.card->addButton(makeReportTick(document(), analysis));
            }
        }
        for (std::size_t place = 0; place < charts.size(); ++place) {
            charts[place]->setVisible(place < result.charts.size());
        }
        for (std::size_t place = 0; place < tables.size(); ++place) {
            tables[place].card->setVisible(place < result.tables.size());
        }
        AnalysisView::present(result);
    }

    QBoxLayout* chartRow_;
};

} // namespace

AnalysisView* AnalysisView::makePlain(Document& document, const Analysis& analysis) {
    return new PlainAnalysisView(document, analysis.key);
}

AnalysisView::AnalysisView(Document& document, std::string_view key)
    : MeasuringView(document), analysis(findAnalysis(key)), conclusion_(makeParagraph({}, "strong")) {
    conclusion_->setContentsMargins(cardPadding, 0, cardPadding, 0);
    conclusion_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    conclusion_->hide();
    results()->addWidget(conclusion_);
    setEnabled(document.pipeline() != nullptr);
    connect(&document, &Document::dataOpened, this, [this] { setEnabled(true); });
}

void AnalysisView::refresh(const Pipeline& pipeline) {
    measure([this, run = analysis.run,
             input = document().study().inputFor(document().experiment(), pipeline)](const Job& job) {
        return [this, result = run(input, job)] { present(result); };
    });
}

void AnalysisView::present(const Result& result) {
    conclude(result.conclusion, result.warnings);
    fill(result);
}

void AnalysisView::presentNothing() {
    conclusion_->hide();
    std::ranges::for_each(
        charts, [](ChartCard* card) { card->setChart({.message = Text::tr("There is nothing to plot.")}); });
    std::ranges::for_each(tables, [](const TableCard& table) {
        table.say(table.view->accessibleName(), tr("There is nothing to show."));
    });
}

void AnalysisView::fill(const Result& result) {
    for (std::size_t place = 0; place < std::min(charts.size(), result.charts.size()); ++place) {
        charts[place]->setChart(result.charts[place]);
    }
    for (std::size_t place = 0; place < std::min(tables.size(), result.tables.size()); ++place) {
        tables[place].present(result.tables[place]);
    }
}

void AnalysisView::conclude(const Text& conclusion, const Texts& warnings) {
    conclusion_->setText(toQString(conclusion));
    conclusion_->setHidden(conclusion.empty());
    problem().setMessage(toQString(sentences(warnings)));
}

ChartCard* AnalysisView::makeChart() {
    ChartCard* card = charts.emplace_back(new ChartCard);
    connect(card->view(), &ChartView::legendClicked, &document(), &Document::loadPinned);
    connect(card->view(), &ChartView::pointClicked, this,
            [this](const ChartPoint&, int style) { document().loadPinned(style); });
    return card;
}

TableCard AnalysisView::makeTable(int rowHeight) {
    const TableCard table = tables.emplace_back(rowHeight);
    connect(table.view, &TableView::rowOpened, this, [this, view = table.view](std::size_t row) {
        if (const std::vector<NamedRun>& runs = view->rows().table().runs; row < runs.size()) {
            load(runs[row]);
        }
    });
    return table;
}

QBoxLayout* AnalysisView::panel() {
    if (panel_ == nullptr) {
        panel_ = makeColumn(8);
        frame()->insertWidget(0, makeSidePanel(panel_));
    }
    return panel_;
}

void AnalysisView::addSettings(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        const Field<Experiment>& field = fieldNamed(analysis.settings, key);
        QWidget* row = makeFieldRow(document(), field);
        panel()->addWidget(row);
        for (const std::string& other : field.parameter.overruledBy) {
            const auto update = [this, row, rival = &fieldNamed(analysis.settings, other)] {
                row->setVisible(rival->read(document().experiment()) == rival->defaultValue);
            };
            connect(&document(), &Document::changed, row, update);
            update();
        }
    }
}

void AnalysisView::addLabelled(QWidget* control) {
    QBoxLayout* lines = makeColumn(3);
    panel()->addLayout(lines);
    lines->addWidget(new ElidedLabel(control->accessibleName()));
    lines->addWidget(control);
}

void AnalysisView::finishPanel(const QString& note, bool withTick) {
    panel()->addWidget(makeFrame("rule"));
    panel()->addWidget(makeParagraph(note));
    panel()->addStretch();
    if (withTick) {
        panel()->addWidget(makeReportTick(document(), analysis));
    }
}

QCheckBox* makeReportTick(Document& document, const Analysis& analysis, const QString& label) {
    auto* box = new QCheckBox(label.isEmpty() ? Document::tr("Include in report") : label);
    box->setToolTip(asToolTip(toQString(analysis.help)));
    QObject::connect(box, &QCheckBox::clicked, &document, [&document, &analysis] {
        document.editExperiment(Document::tr("Change report sections"), [&](Experiment& each) {
            if (each.reported.erase(analysis.key) == 0) {
                each.reported.insert(analysis.key);
            }
        });
    });
    const auto follow = [&document, &analysis, box] {
        box->setChecked(document.experiment().reported.contains(analysis.key));
    };
    QObject::connect(&document, &Document::changed, box, follow);
    follow();
    return box;
}

} // namespace recscope::ui
