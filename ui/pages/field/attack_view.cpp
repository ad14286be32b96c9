#include "ui/pages/field/attack_view.h"

#include "ui/common/wording.h"
#include "ui/pages/item_picker.h"
#include "ui/results/attack_views.h"
#include "ui/results/phrases.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace recscope::ui {

AttackView::AttackView(Document& document)
    : FieldView(document),
      target_(makeButton(tr("Choose…"), "picker")),
      nuke_(new QCheckBox(tr("Give it the lowest rating (a nuke)"))),
      chart_(makeRunChart()),
      example_(26),
      another_(makeButton(tr("Another"), "link")),
      table_(26),
      picking_(document.jobs()) {
    target_->setAccessibleName(tr("Target item"));
    target_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addLabelled(target_);
    addParameter(
        attackKindParameter(), [](const Experiment& each) { return static_cast<double>(each.attack.kind); },
        [](Experiment& each, std::optional<double> value) {
            each.attack.kind = static_cast<AttackKind>(*value);
        });
    addCount(profilesParameter(), &Experiment::attack, &AttackPlan::profiles);
    addCount(fillerParameter(), &Experiment::attack, &AttackPlan::filler);
    panel()->addWidget(nuke_);
    finishPanel(tr("A simulation: synthetic users join a copy of the first fold's training rows. Your data "
                   "is not changed."),
                Extra::Attack);
    example_.card->addButton(another_);
    example_.card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    QBoxLayout* upper = makeRow(cardGap);
    upper->addWidget(chart_, 1);
    upper->addWidget(example_.card, 1);
    results()->addLayout(upper, 7);
    results()->addWidget(table_.card, 3);
    table_.card->setMinimumHeight(176);

    connect(target_, &QPushButton::clicked, this, &AttackView::chooseTarget);
    connect(nuke_, &QCheckBox::clicked, &document, [&document](bool nuke) {
        document.editExperiment(tr("Choice of a push or a nuke"),
                                [nuke](Experiment& each) { each.attack.nuke = nuke; });
    });
    connect(another_, &QPushButton::clicked, this, [this] {
        ++examplesSeen_;
        showExample();
    });
    for (const auto signal : {&TableView::rowChosen, &TableView::rowOpened}) {
        connect(table_.view, signal, this, [this](std::size_t row) {
            run_ = row;
            showExample();
        });
    }
    connect(&document, &Document::dataOpened, this, [this] { picking_.stop(); });
}

void AttackView::chooseTarget() {
    picking_.run([pipeline = *document().pipeline()](const Job& job) { return pipeline.fold(0, job); },
                 [this](const std::shared_ptr<const Fold>& fold) {
                     auto* picker = new ItemPicker(fold, target_->accessibleName(), this);
                     connect(&document(), &Document::dataOpened, picker, &QDialog::reject);
                     connect(picker, &ItemPicker::picked, this, [this, fold](Index item) {
                         document().editExperiment(tr("Choice of the target"), [&](Experiment& each) {
                             each.attack.item = fold->training->items->ids[item];
                         });
                     });
                     picker->open();
                 },
                 [this](const QString& cause) { problem().setMessage(cause); });
}

void AttackView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    nuke_->setChecked(experiment.attack.nuke);
    measure([this, pipeline, lineup = experiment.lineup(), plan = experiment.attack,
             provenance = Phrases::provenance(pipeline.firstFoldOnly(), experiment.current.top)](
                const Job& job) -> Presentation {
        const auto result =
            std::make_shared<const Attack>(attack(pipeline, lineup, plan, AttackSteps::Curve, job));
        return [this, result, provenance] { present(result, provenance); };
    });
}

void AttackView::present(const std::shared_ptr<const Attack>& attack, const QString& provenance) {
    attack_ = attack;
    const AttackViews views(*attack);
    target_->setText(asCaption(fontMetrics().elidedText(
        shown(attack->fold->training->items->title(attack->target)), Qt::ElideRight, sidePanelWidth - 70)));
    conclude(views.conclusion(), views.cautions());
    ChartData chart = views.chart();
    chart.provenance = provenance;
    chart_->setChart(chart);
    Table table = views.table();
    table.columns.front().help = tr("Click a run to see its lists.");
    table_.present(std::move(table), views.legend());
    run_ = views.weakest();
    table_.view->choose(run_);
    showExample();
}

void AttackView::showExample() {
    const AttackedRun& run = attack_->runs[run_];
    another_->setVisible(run.examples.size() > 1);
    if (run.examples.empty()) {
        example_.say(tr("Lists under %1").arg(shown(run.named.name)),
                     tr("No list gains or loses the target."));
    } else {
        example_.present(
            AttackViews(*attack_).example(run, run.examples[examplesSeen_ % run.examples.size()]),
            tr("A star marks the target. Choose a run in the table below"));
    }
}

} // namespace recscope::ui
