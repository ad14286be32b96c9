#include "ui/pages/field/survey_view.h"

#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/survey/response_file.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>

namespace recscope::ui {

SurveyView::SurveyView(Document& document)
    : AnalysisView(document, "survey"),
      runs_{makeComboBox(tr("First run")), makeComboBox(tr("Second run"))},
      start_(makeButton(tr("Start the survey"), "primary")),
      file_(makeParagraph()),
      pair_(makeComboBox(tr("Pair of runs"))),
      table_(makeTable(twoLineRowHeight)),
      merging_(document.jobs()) {
    for (QComboBox* box : runs_) {
        addLabelled(box);
        connect(box, &QComboBox::activated, this, &SurveyView::chooseRuns);
    }
    QPushButton* merge = makeButton(tr("Merge response files…"), "");
    panel()->addWidget(start_);
    panel()->addWidget(merge);
    panel()->addWidget(file_);
    finishPanel(tr("The window then shows only the survey. Each participant picks some items and compares "
                   "two unlabelled lists, placed left and right at random. A random half of the participants "
                   "also see reasons."));
    pair_->setFixedWidth(380);
    pair_->hide();
    table_.card->addButton(pair_);
    table_.card->setMinimumHeight(250);
    results()->addWidget(table_.card, 1);
    results()->addWidget(makeChart(), 2);

    connect(start_, &QPushButton::clicked, &document, &Document::surveyRequested);
    connect(merge, &QPushButton::clicked, this, &SurveyView::merge);
    connect(pair_, &QComboBox::activated, this, &SurveyView::draw);
}

void SurveyView::chooseRuns() {
    const std::vector styles{runs_[0]->currentData().toInt(), runs_[1]->currentData().toInt()};
    document().editExperiment(tr("Change survey runs"),
                              [&](Experiment& each) { each.survey.styles = styles; });
    refreshIfShown();
}

void SurveyView::merge() {
    std::vector<std::filesystem::path> files;
    std::ranges::transform(QFileDialog::getOpenFileNames(this, tr("Merge response files"),
                                                         fromPath(document().origin().file.parent_path())),
                           std::back_inserter(files), toPath);
    if (!files.empty()) {
        Q_EMIT document().surveyFileRequested();
    }
    if (const std::filesystem::path own = document().experiment().survey.responses;
        !files.empty() && !own.empty()) {
        merging_.run(
            [own, files](const Job& job) { return mergeResponses(own, files, job); },
            [this](std::size_t added) {
                tell(this, tr("New responses merged: %1").arg(toQString(formatCount(added))));
                refreshIfShown();
            },
            [this](const QString& cause) { problem().setMessage(tr("Nothing was merged. %1").arg(cause)); });
    }
}

void SurveyView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    const RunSet runSet = experiment.runSet();
    QStringList unmet;
    std::array<std::string, 2> chosen;
    for (QComboBox* box : runs_) {
        box->clear();
        std::ranges::for_each(
            runSet.runs, [box](const NamedRun& named) { box->addItem(toQString(named.name), named.style); });
    }
    try {
        const std::array<NamedRun, 2> runs = surveyRuns(runSet, experiment.survey);
        for (std::size_t side = 0; side < 2; ++side) {
            runs_.at(side)->setCurrentIndex(runs_.at(side)->findData(runs.at(side).style));
            chosen.at(side) = surveyRunText(runs.at(side).run);
        }
        std::ranges::for_each(runs, [&](const NamedRun& named) { requireServing(pipeline, named.run); });
    } catch (const Error& error) {
        unmet << toQString(error.text());
    }
    start_->setEnabled(unmet.isEmpty());
    const std::filesystem::path responses = experiment.survey.responses;
    file_->setText(responses.empty() ? tr("Responses are saved to a CSV file next to the study.")
                                     : tr("Responses are saved to %1.").arg(fromPath(responses.filename())));
    file_->setToolTip(asToolTip(fromPath(responses)));
    std::ranges::sort(chosen);
    measure([this, responses, chosen, unmet](const Job& job) -> Presentation {
        return [this, chosen, unmet, tallies = tallySurvey(readSurveyFiles(surveyFiles(responses), job))] {
            tallies_ = tallies;
            pair_->clear();
            std::ranges::for_each(
                tallies, [this](const SurveyTally& tally) { pair_->addItem(toQString(pairName(tally))); });
            const auto own = std::ranges::find(tallies, chosen, &SurveyTally::runs);
            pair_->setCurrentIndex(own == tallies.end() ? 0 : static_cast<int>(own - tallies.begin()));
            pair_->setVisible(tallies.size() > 1);
            draw();
            problem().setMessage(unmet.join(' '));
        };
    });
}

void SurveyView::draw() {
    if (tallies_.empty()) {
        conclude({});
        table_.say(tr("Survey results"),
                   tr("There are no responses yet. Start the survey, and hand the window to a participant."));
        charts.front()->setChart({.title = Text::tr("What participants said"),
                                  .message = Text::tr("This appears after the first response.")});
        return;
    }
    present(resultOf(tallies_[static_cast<std::size_t>(pair_->currentIndex())],
                     document().experiment().runSet()));
}

} // namespace recscope::ui
