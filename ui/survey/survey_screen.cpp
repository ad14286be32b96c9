#include "ui/survey/survey_screen.h"

#include "engine/text/strings.h"
#include "ui/common/wording.h"
#include "ui/survey/questionnaire.h"
#include "ui/survey/response_file.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/pick_list.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QMessageBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QStackedWidget>
#include <QUuid>

namespace recscope::ui {
namespace {

bool tossCoin() {
    return QRandomGenerator::system()->bounded(2) == 1;
}

std::string joinedIds(const Entities& items, std::span<const Index> indices) {
    std::string ids;
    std::ranges::for_each(indices, [&](Index item) { ids += (ids.empty() ? "" : "|") + items.ids[item]; });
    return ids;
}

} // namespace

SurveyScreen::SurveyScreen(Pipeline serving, std::array<NamedRun, 2> runs, std::filesystem::path responses,
                           JobRunner& jobs)
    : serving_(std::move(serving)),
      runs_(std::move(runs)),
      responses_(std::move(responses)),
      problem_(new Banner(Banner::Kind::Failure)),
      steps_(new QStackedWidget),
      picks_(new PickList(PickList::User::Participant)),
      hint_(new ElidedLabel({}, "hint")),
      next_(makeButton(tr("Show my lists"), "primary")),
      lane_(jobs) {
    setAccessibleName(tr("Survey"));
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->setContentsMargins(2 * cardGap, 2 * cardGap, 2 * cardGap, 2 * cardGap);
    layout->addWidget(problem_);
    layout->addWidget(steps_, 1);
    steps_->addWidget(makePicking());
    steps_->addWidget(makeThanks());
    connect(picks_, &PickList::edited, this,
            [this] { next_->setEnabled(picks_->picks().size() >= minPicks_ && !lane_.busy()); });
    connect(next_, &QPushButton::clicked, this, &SurveyScreen::makeLists);
    prepare();
}

QPushButton* SurveyScreen::makeWayOut() {
    QPushButton* button = makeButton(tr("End the survey…"), "link");
    connect(button, &QPushButton::clicked, this, [this] {
        QMessageBox question(QMessageBox::NoIcon, tr("End the survey"),
                             tr("Only the person running the survey should continue: the next screen reveals "
                                "what is being compared."),
                             QMessageBox::Cancel, this);
        const QPushButton* end = question.addButton(tr("End it"), QMessageBox::AcceptRole);
        question.exec();
        if (question.clickedButton() == end) {
            Q_EMIT ended();
        }
    });
    return button;
}

QWidget* SurveyScreen::makePicking() {
    QBoxLayout* bottom = makeRow(cardGap);
    bottom->addWidget(makeWayOut());
    bottom->addStretch();
    bottom->addWidget(next_);
    QBoxLayout* column = makeColumn(cardGap);
    column->addWidget(new ElidedLabel(tr("Which of these do you like?"), "figure"));
    column->addWidget(hint_);
    column->addWidget(picks_, 1);
    column->addLayout(bottom);
    auto* step = new QWidget;
    QBoxLayout* centred = makeRow(0, step);
    centred->addStretch(1);
    centred->addLayout(column, 3);
    centred->addStretch(1);
    return step;
}

QWidget* SurveyScreen::makeThanks() {
    QPushButton* again = makeButton(tr("Next participant"), "primary");
    connect(again, &QPushButton::clicked, this, &SurveyScreen::startOver);
    auto* step = new QWidget;
    QBoxLayout* column = makeColumn(cardGap, step);
    column->addStretch();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{new ElidedLabel(tr("Thank you"), "figure"),
                                         new ElidedLabel(tr("Your answers are saved."), "hint"), again}) {
        column->addWidget(widget, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    column->addWidget(makeWayOut(), 0, Qt::AlignLeft);
    return step;
}

void SurveyScreen::prepare() {
    hint_->setText(tr("Getting ready…"));
    next_->setEnabled(false);
    lane_.run(
        [serving = serving_, runs = runs_](const Job& job) {
            std::ranges::for_each(
                runs, [&](const NamedRun& named) { static_cast<void>(serving.models({named.run}, job)); });
            return serving.fold(0, job);
        },
        [this](const std::shared_ptr<const Fold>& fold) {
            minPicks_ = fold->catalogue.items.size() > 20 ? 3 : 1;
            picks_->setFold(fold);
            startOver();
        },
        [this](const QString& problem) { problem_->setMessage(problem); });
}

void SurveyScreen::startOver() {
    problem_->setMessage({});
    picks_->clear();
    next_->setEnabled(false);
    hint_->setText(
        tr("Pick at least %1. Your picks and answers are saved without your name.").arg(minPicks_));
    steps_->setCurrentIndex(Picking);
    picks_->focusSearch();
}

void SurveyScreen::makeLists() {
    next_->setEnabled(false);
    if (tossCoin()) {
        std::swap(runs_[0], runs_[1]);
    }
    response_ = {.id = "r-" + QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
                 .data = serving_.dataset().name,
                 .picks = joinedIds(*serving_.dataset().items, picks_->picks()),
                 .reasonsShown = tossCoin()};
    lane_.run(
        [serving = serving_, runs = runs_, picks = picks_->picks()](const Job& job) {
            std::array<std::vector<SurveyItem>, 2> lists;
            std::ranges::transform(runs, lists.begin(), [&](const NamedRun& named) {
                return surveyList(serving, named.run, picks, job);
            });
            return lists;
        },
        [this](const std::array<std::vector<SurveyItem>, 2>& lists) { ask(lists); },
        [this](const QString& problem) {
            problem_->setMessage(problem);
            next_->setEnabled(true);
        });
}

void SurveyScreen::ask(const std::array<std::vector<SurveyItem>, 2>& lists) {
    if (lists[0].empty() || lists[1].empty()) {
        problem_->setMessage(
            tr("You have picked everything, so there is nothing left to suggest. Pick fewer."));
        return;
    }
    const Entities& items = *serving_.dataset().items;
    for (std::size_t side = 0; side < 2; ++side) {
        std::vector<Index> listed(lists.at(side).size());
        std::ranges::transform(lists.at(side), listed.begin(), &SurveyItem::item);
        response_.sides.at(side) = {surveyRunText(runs_.at(side).run), runs_.at(side).name.english(),
                                    joinedIds(items, listed)};
    }
    problem_->setMessage({});
    delete questionnaire_;
    questionnaire_ = new Questionnaire(lists, items, response_.reasonsShown);
    connect(questionnaire_, &Questionnaire::submitted, this, &SurveyScreen::submit);
    connect(questionnaire_, &Questionnaire::abandoned, this, &SurveyScreen::startOver);
    steps_->setCurrentIndex(steps_->addWidget(questionnaire_));
}

void SurveyScreen::submit() {
    questionnaire_->readInto(response_);
    response_.time = isoTime(QDateTime::currentMSecsSinceEpoch());
    try {
        appendResponses(responses_, {&response_, 1});
        problem_->setMessage({});
        steps_->setCurrentIndex(Thanks);
    } catch (const Error& error) {
        problem_->setMessage(tr("Your answers have not been saved yet. Please call the person running the "
                                "survey, and then submit again. %1")
                                 .arg(toQString(error.text())));
    }
}

} // namespace recscope::ui
