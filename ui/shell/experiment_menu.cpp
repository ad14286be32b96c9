#include "ui/shell/experiment_menu.h"

#include "ui/common/wording.h"

#include <QInputDialog>

namespace recscope::ui {

ExperimentMenu::ExperimentMenu(Document& document, QWidget* parent)
    : QMenu(tr("E&xperiments"), parent), document_(document) {
    setToolTipsVisible(true);
    connect(this, &QMenu::aboutToShow, this, &ExperimentMenu::fill);
}

void ExperimentMenu::fill() {
    clear();
    const Study& study = document_.study();
    for (std::size_t place = 0; place < study.experiments.size(); ++place) {
        const QString name =
            fontMetrics().elidedText(toQString(study.experiments[place].name), Qt::ElideRight, 380);
        QAction* action =
            addAction(asCaption(name), this, [this, place] { document_.showExperiment(place); });
        action->setCheckable(true);
        action->setChecked(place == study.shown);
    }
    addSeparator();
    addAction(tr("Add an experiment"), this, &ExperimentMenu::addCopy)
        ->setToolTip(asToolTip(tr("The new experiment starts with the runs of this one.")));
    addAction(tr("Rename…"), this, &ExperimentMenu::rename);
    addAction(tr("Remove"), this, [this] {
        document_.edit(tr("Remove experiment"), [](Study& edited) {
            edited.experiments.erase(edited.experiments.begin() + static_cast<std::ptrdiff_t>(edited.shown));
        });
    })->setEnabled(study.experiments.size() > 1);
    addSeparator();
    addOverrides();
}

void ExperimentMenu::addOverrides() {
    QAction* split = addAction(tr("Use a separate split"), this, [this](bool own) {
        document_.edit(tr("Change experiment split"), [own](Study& study) {
            study.experiment().split = own ? std::optional(study.protocol.split) : std::nullopt;
        });
    });
    QAction* top = addAction(tr("Use a separate cut-off"), this, [this](bool own) {
        document_.edit(tr("Change experiment cut-off"), [own](Study& study) {
            study.experiment().top = own ? std::optional(study.top) : std::nullopt;
        });
    });
    for (QAction* action : {split, top}) {
        action->setCheckable(true);
        action->setToolTip(asToolTip(tr("Changes in the top bar then apply only to this experiment.")));
    }
    split->setChecked(document_.experiment().split.has_value());
    split->setEnabled(document_.source().test.empty());
    top->setChecked(document_.experiment().top.has_value());
}

void ExperimentMenu::addCopy() {
    document_.edit(tr("Add experiment"), [](Study& study) {
        Experiment copy = study.experiment();
        copy.name = tr("Experiment %1").arg(study.experiments.size() + 1).toStdString();
        copy.notes.clear();
        copy.published.clear();
        copy.search.reset();
        copy.trials.clear();
        copy.triedUnder.clear();
        copy.figureStyles.clear();
        // What people did and said belongs to the runs that they saw.
        copy.abTest = {};
        copy.survey = {};
        study.shown = study.experiments.size();
        study.experiments.push_back(std::move(copy));
    });
}

void ExperimentMenu::rename() {
    const QString name = QInputDialog::getText(parentWidget(), tr("Rename the experiment"), tr("Name:"),
                                               QLineEdit::Normal, toQString(document_.experiment().name))
                             .simplified();
    if (!name.isEmpty()) {
        document_.editExperiment(tr("Rename experiment"),
                                 [&](Experiment& each) { each.name = name.toStdString(); });
    }
}

} // namespace recscope::ui
