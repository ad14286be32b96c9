#pragma once

#include "engine/analysis/field/survey.h"
#include "engine/import/survey_file.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QPushButton;

namespace recscope::ui {

/// Two nameless lists with marks for each item, and three questions on them.
class Questionnaire : public QWidget {
    Q_OBJECT

public:
    Questionnaire(const std::array<std::vector<SurveyItem>, 2>& lists, const Entities& items,
                  bool withReasons);

    /// Sets the marks and the three answers, which must all be given.
    void readInto(SurveyResponse& response) const;

signals:
    void submitted();
    void abandoned();

private:
    struct Row {
        Index item = 0;
        std::array<QCheckBox*, 2> marks{};
    };

    QWidget* makeList(std::size_t side, std::span<const SurveyItem> list, const Entities& items,
                      bool withReasons);
    void addQuestion(QBoxLayout* layout, const QString& question, const QStringList& choices);

    std::array<std::vector<Row>, 2> rows_;
    std::vector<std::optional<int>> answers_;
    QPushButton* submit_;
};

} // namespace recscope::ui
