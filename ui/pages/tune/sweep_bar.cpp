#include "ui/pages/tune/sweep_bar.h"

#include "ui/common/wording.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace recscope::ui {

SweepBar::SweepBar(Document& document)
    : document_(document), rows_(new Tabs), second_(makeComboBox(tr("Second parameter"))), form_(new Tabs) {
    rows_->add(tr("Validation set"),
               tr("Tunes on a part of the training set, so that the test set remains a fair check of your "
                  "choice. Values are usually lower here than on the Compare page, because there is less "
                  "training data and each user has fewer held-out items."));
    rows_->add(tr("Test set"), tr("Tunes on the test set, as many papers do. The results of settings chosen "
                                  "this way are optimistic."));
    form_->add(tr("Curves"), tr("A curve for each value of the second parameter."));
    form_->add(tr("Heat map"), tr("A cell for each pair of values."));
    second_->setFixedWidth(190);
    second_->view()->setMinimumWidth(240);
    QPushButton* search = makeButton(tr("Find best…"), "");
    search->setToolTip(asToolTip(tr("Search for the best settings under your constraints.")));

    QBoxLayout* layout = makeRow(6, this);
    layout->addWidget(rows_);
    layout->addStretch();
    layout->addWidget(new ElidedLabel(second_->accessibleName(), "hint"));
    for (QWidget* widget : std::initializer_list<QWidget*>{second_, form_, search}) {
        layout->addWidget(widget);
    }

    connect(rows_, &Tabs::chosen, this, [this](int index) {
        document_.edit(tr("Switch between validation and test set"),
                       [&](Study& study) { study.tuneOn = static_cast<EvaluationSet>(index); });
    });
    connect(second_, &QComboBox::activated, this, [this] {
        const std::string key = second_->currentData().toString().toStdString();
        if (key != document_.experiment().sweep.second.key) {
            document_.editExperiment(tr("Change second parameter"),
                                     [&](Experiment& each) { each.sweep.second = {key}; });
        }
    });
    connect(form_, &Tabs::chosen, this, [this](int index) {
        document_.editExperiment(tr("Switch between curves and heat map"),
                                 [&](Experiment& each) { each.sweep.heatMap = index == 1; });
    });
    connect(search, &QPushButton::clicked, &document, &Document::searchRequested);
    connect(&document, &Document::changed, this, &SweepBar::showSweep);
    showSweep();
}

void SweepBar::showSweep() {
    const Experiment& experiment = document_.experiment();
    const Pipeline* pipeline = document_.pipeline();
    rows_->setCurrent(static_cast<int>(document_.study().tuningSet()));
    rows_->setDisabled(experiment.current.model.method->about.takesFile);
    second_->clear();
    second_->addItem(tr("None"), QString());
    for (const auto& [key, parameter] : parametersOf(experiment.current)) {
        if (key != experiment.sweep.first.key &&
            (pipeline == nullptr || pipeline->unmetRequirement({}, parameter->need).empty())) {
            second_->addItem(toQString(parameter->label), toQString(key));
        }
    }
    second_->setCurrentIndex(std::max(0, second_->findData(toQString(experiment.sweep.second.key))));
    form_->setCurrent(experiment.sweep.heatMap ? 1 : 0);
    form_->setVisible(!experiment.sweep.second.key.empty());
}

} // namespace recscope::ui
