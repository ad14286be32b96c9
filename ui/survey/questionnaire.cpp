#include "ui/survey/questionnaire.h"

#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>

namespace recscope::ui {

Questionnaire::Questionnaire(const std::array<std::vector<SurveyItem>, 2>& lists, const Entities& items,
                             bool withReasons)
    : submit_(makeButton(tr("Submit"), "primary")) {
    QBoxLayout* both = makeRow(cardGap);
    for (std::size_t side = 0; side < 2; ++side) {
        both->addWidget(makeList(side, lists.at(side), items, withReasons), 1);
    }
    // An item on both lists is known, or worth trying, on both.
    for (const Row& left : rows_[0]) {
        const auto right = std::ranges::find(rows_[1], left.item, &Row::item);
        for (std::size_t mark = 0; mark < 2 && right != rows_[1].end(); ++mark) {
            connect(left.marks.at(mark), &QCheckBox::toggled, right->marks.at(mark), &QCheckBox::setChecked);
            connect(right->marks.at(mark), &QCheckBox::toggled, left.marks.at(mark), &QCheckBox::setChecked);
        }
    }
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addWidget(new ElidedLabel(
        tr("Here are two lists for you. Tick the items that you already knew, and those that you would try."),
        "title"));
    layout->addWidget(makeScrolling(both), 1);
    QBoxLayout* questions = makeRow(2 * cardGap);
    layout->addLayout(questions);
    addQuestion(questions, tr("Which list do you prefer?"), {tr("Left"), tr("Right"), tr("Neither")});
    addQuestion(questions, tr("Which do you trust more?"), {tr("Left"), tr("Right"), tr("Neither")});
    addQuestion(questions, tr("How much do you trust these recommendations?"),
                {tr("1: not at all"), "2", "3", "4", tr("5: fully")});
    questions->addStretch();
    QPushButton* back = makeButton(tr("Start over"), "link");
    questions->addWidget(back, 0, Qt::AlignBottom);
    questions->addWidget(submit_, 0, Qt::AlignBottom);
    submit_->setEnabled(false);
    connect(submit_, &QPushButton::clicked, this, &Questionnaire::submitted);
    connect(back, &QPushButton::clicked, this, &Questionnaire::abandoned);
}

QWidget* Questionnaire::makeList(std::size_t side, std::span<const SurveyItem> list, const Entities& items,
                                 bool withReasons) {
    QFrame* card = makeFrame("card");
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* layout = makeColumn(6, card);
    layout->setContentsMargins(cardPadding, 10, cardPadding, 10);
    layout->addWidget(makeSectionLabel(side == 0 ? tr("Left") : tr("Right")));
    for (const SurveyItem& entry : list) {
        const QString title = toQString(items.title(entry.item));
        QBoxLayout* words = makeColumn(1);
        words->addWidget(new ElidedLabel(title, "strong"));
        if (withReasons) {
            words->addWidget(new ElidedLabel(toQString(entry.reason), "hint"));
        }
        QBoxLayout* line = makeRow(14);
        layout->addWidget(makeFrame("rule"));
        layout->addLayout(line, 1);
        line->addLayout(words, 1);
        for (QCheckBox* mark :
             rows_.at(side)
                 .emplace_back(
                     Row{entry.item, {new QCheckBox(tr("Knew it")), new QCheckBox(tr("Would try it"))}})
                 .marks) {
            mark->setAccessibleName(tr("%1: %2").arg(mark->text(), title));
            line->addWidget(mark);
        }
    }
    return card;
}

void Questionnaire::addQuestion(QBoxLayout* layout, const QString& question, const QStringList& choices) {
    auto* buttons = new QButtonGroup(this);
    QBoxLayout* row = makeRow(4);
    for (const QString& choice : choices) {
        QPushButton* button = makeButton(choice, "choice");
        button->setCheckable(true);
        button->setAccessibleName(question + ' ' + choice);
        buttons->addButton(button, row->count());
        row->addWidget(button);
    }
    QBoxLayout* column = makeColumn(5);
    layout->addLayout(column);
    column->addWidget(new ElidedLabel(question, "strong"));
    column->addLayout(row);
    connect(buttons, &QButtonGroup::idClicked, this, [this, place = answers_.size()](int choice) {
        answers_[place] = choice;
        submit_->setEnabled(std::ranges::all_of(answers_, &std::optional<int>::has_value));
    });
    answers_.emplace_back();
}

void Questionnaire::readInto(SurveyResponse& response) const {
    for (std::size_t side = 0; side < 2; ++side) {
        std::vector<SurveyResponse::Mark>& marks = response.sides.at(side).marks;
        marks.resize(rows_.at(side).size());
        std::ranges::transform(rows_.at(side), marks.begin(), [](const Row& row) {
            return SurveyResponse::Mark{row.marks[0]->isChecked(), row.marks[1]->isChecked()};
        });
    }
    response.preferred = static_cast<SurveyChoice>(answers_[0].value());
    response.trusted = static_cast<SurveyChoice>(answers_[1].value());
    response.trust = answers_[2].value() + 1;
}

} // namespace recscope::ui
