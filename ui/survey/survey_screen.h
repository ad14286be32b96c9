#pragma once

#include "engine/analysis/field/survey.h"
#include "engine/import/survey_file.h"
#include "ui/document/jobs.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace recscope::ui {

class Banner;
class PickList;
class Questionnaire;

/// What a participant sees, in place of all else in the window: picks, two lists, and thanks.
class SurveyScreen : public QWidget {
    Q_OBJECT

public:
    SurveyScreen(Pipeline serving, std::array<NamedRun, 2> runs, std::filesystem::path responses,
                 JobRunner& jobs);

signals:
    void ended();

private:
    enum Step { Picking, Thanks };

    QWidget* makePicking();
    QWidget* makeThanks();
    QPushButton* makeWayOut();
    void prepare();
    void startOver();
    void makeLists();
    void ask(const std::array<std::vector<SurveyItem>, 2>& lists);
    void submit();

    Pipeline serving_;
    std::array<NamedRun, 2> runs_;
    std::filesystem::path responses_;
    Banner* problem_;
    QStackedWidget* steps_;
    PickList* picks_;
    QLabel* hint_;
    QPushButton* next_;
    Questionnaire* questionnaire_ = nullptr;
    std::size_t minPicks_ = 1;
    SurveyResponse response_;
    JobLane lane_;
};

} // namespace recscope::ui
