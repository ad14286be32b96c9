#include "ui/pages/field/attack_view.h"

#include "engine/results/result.h"
#include "ui/common/wording.h"
#include "ui/pages/item_picker.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {

AttackView::AttackView(Document& document)
    : AnalysisView(document, "attack"),
      target_(makeButton(tr("Choose…"), "picker")),
      table_(makeTable(26)),
      example_(makeTable(26)),
      another_(makeButton(tr("Next example"), "link")),
      picking_(document.jobs()) {
    target_->setAccessibleName(tr("Target item"));
    target_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addLabelled(target_);
    addSettings({"kind", "profiles", "filler", "nuke"});
    finishPanel(tr("This is a simulation: fake profiles are added to a copy of the first fold's training "
                   "set. Your data is not changed."));
    example_.card->addButton(another_);
    example_.card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    QBoxLayout* upper = makeRow(cardGap);
    upper->addWidget(makeChart(), 1);
    upper->addWidget(example_.card, 1);
    results()->addLayout(upper, 7);
    results()->addWidget(table_.card, 3);
    table_.card->setMinimumHeight(176);

    connect(target_, &QPushButton::clicked, this, &AttackView::chooseTarget);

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
                         document().editExperiment(tr("Change target item"), [&](Experiment& each) {
                             each.attack.item = fold->training->items->ids[item];
                         });
                     });
                     picker->open();
                 },
                 [this](const QString& cause) { problem().setMessage(cause); });
}

void AttackView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    measure([this, pipeline, runSet = experiment.runSet(), plan = experiment.attack](const Job& job) {
        const auto made =
            std::make_shared<const Attack>(attack(pipeline, runSet, plan, AttackSteps::Curve, job));
        return [this, made, result = resultOf(*made, pipeline)] { showAttack(made, result); };
    });
}

void AttackView::showAttack(const std::shared_ptr<const Attack>& attack, Result result) {
    attack_ = attack;
    target_->setText(
        asCaption(fontMetrics().elidedText(toQString(attack->fold->training->items->title(attack->target)),
                                           Qt::ElideRight, sidePanelWidth - 70)));
    result.tables.front().runs.clear();
    result.tables.front().columns.front().help = Text::tr("Click a run to see its lists.");
    present(result);
    run_ = mostAffected(*attack);
    table_.view->choose(run_);
    showExample();
}

void AttackView::showExample() {
    const AttackedRun& run = attack_->runs[run_];
    another_->setVisible(run.examples.size() > 1);
    if (run.examples.empty()) {
        example_.say(tr("Lists from %1").arg(toQString(run.named.name)),
                     tr("The attack does not add the target to any list, or remove it from any."));
    } else {
        example_.present(exampleTable(*attack_, run, run.examples[examplesSeen_ % run.examples.size()]),
                         tr("A star marks the target. Choose a run in the table below"));
    }
}

} // namespace recscope::ui
