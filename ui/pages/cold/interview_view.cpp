#include "ui/pages/cold/interview_view.h"

#include "engine/analysis/inspect/cold_model_formatter.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {

InterviewView::InterviewView(Document& document)
    : NewUserView(document),
      step_(makeSectionLabel({})),
      question_(makeParagraph({}, "title")),
      facts_(makeParagraph()),
      back_(makeButton(tr("Back"), "link")),
      restart_(makeButton(tr("Start again"), "link")),
      given_(makeParagraph()),
      tree_(26),
      whole_(makeButton({}, "link")) {
    frame()->insertWidget(0, makePanel());
    results()->addWidget(tree_.card, 5);
    tree_.card->addButton(whole_);
    connect(back_, &QPushButton::clicked, this, [this] {
        setAnswers({answers_.begin(), answers_.end() - 1});
    });
    connect(restart_, &QPushButton::clicked, this, [this] { setAnswers({}); });
    connect(whole_, &QPushButton::clicked, this, [this] {
        showsWhole_ = !showsWhole_;
        presentModel();
    });
    connect(tree_.view, &TableView::rowOpened, this, [this](std::size_t row) { goTo(nodeOfRow_[row]); });
    connect(&document, &Document::dataOpened, this, [this] { answers_.clear(); });
    InterviewView::presentModel();
}

QWidget* InterviewView::makePanel() {
    // So that the buttons stay under the pointer from one question to the next.
    auto* subject = new QWidget;
    subject->setFixedHeight(104);
    QBoxLayout* lines = makeColumn(4, subject);
    lines->addWidget(question_);
    lines->addWidget(facts_);
    lines->addStretch();
    QBoxLayout* content = makeColumn(8);
    content->addWidget(step_);
    content->addWidget(subject);
    for (const Reply reply : {Reply::Like, Reply::Dislike, Reply::Unknown}) {
        content->addWidget(
            replies_.emplace_back(makeButton(toQString(ColdModelFormatter::replyName(reply)), "")));
        connect(replies_.back(), &QPushButton::clicked, this, [this, reply] {
            std::vector<Answer> answers = answers_;
            answers.push_back({*asked_, reply});
            setAnswers(std::move(answers));
        });
    }
    QBoxLayout* ways = makeRow(0);
    content->addLayout(ways);
    ways->addWidget(back_);
    ways->addStretch();
    ways->addWidget(restart_);
    content->addWidget(makeFrame("rule"));
    content->addWidget(given_);
    content->addStretch();
    return makeSidePanel(content);
}

void InterviewView::refresh(const Pipeline& pipeline) {
    Run run{.model = document().experiment().settingsOf("interview"),
            .top = document().experiment().current.top};
    recommend(pipeline, withValue(std::move(run), "listen", 1), {.answers = answers_});
}

void InterviewView::setAnswers(std::vector<Answer> answers) {
    answers_ = std::move(answers);
    presentModel();
    refreshIfShown();
}

void InterviewView::goTo(Index node) {
    const std::vector<Interview::Node>& nodes = model()->as<Interview>()->nodes();
    std::vector<Answer> answers;
    while (node > 0) {
        const auto parent = std::ranges::find_if(nodes, [node](const Interview::Node& each) {
            return each.question && node - each.firstChild < 3;
        });
        answers.insert(answers.begin(), {*parent->question, static_cast<Reply>(node - parent->firstChild)});
        node = static_cast<Index>(parent - nodes.begin());
    }
    setAnswers(std::move(answers));
}

void InterviewView::showQuestion(std::size_t usersAlike) {
    const Entities& items = *fold()->training->items;
    // Without ratings every interaction is a like, and nobody is known to dislike anything.
    replies_[static_cast<std::size_t>(Reply::Dislike)]->setVisible(fold()->training->hasRatings);
    step_->setText((asked_ ? tr("Question %1").arg(answers_.size() + 1) : tr("Finished")).toUpper());
    if (asked_) {
        question_->setText(question_->fontMetrics().elidedText(toQString(items.title(*asked_)),
                                                               Qt::ElideRight, 3 * (sidePanelWidth - 80)));
        facts_->setText(items.attributes.empty()
                            ? QString()
                            : toQString(items.attributes.front().listed(*asked_)).left(80));
    } else {
        question_->setText(tr("No more questions"));
        facts_->setText(
            answers_.empty()
                ? tr("A question needs at least 20 training users whose answers differ, and “Questions "
                     "(depth)” must be 1 or more.")
                : tr("Training users with the same answers: %1.").arg(toQString(formatCount(usersAlike))));
    }
    QStringList given;
    for (const Answer& answer : answers_) {
        given << tr("%1: %2").arg(toQString(ColdModelFormatter::replyName(answer.reply)),
                                  toQString(items.title(answer.item)));
    }
    given_->setText(given.isEmpty() ? tr("Before the first answer, the list shows the most popular items.")
                                    : given.join('\n'));
}

void InterviewView::presentModel() {
    const Interview* interview = model() != nullptr ? model()->as<Interview>() : nullptr;
    const std::vector<Index> path = interview != nullptr ? interview->path(answers_) : std::vector<Index>{0};
    asked_ = interview != nullptr ? interview->nodes()[path.back()].question : std::nullopt;
    std::ranges::for_each(replies_, [this](QPushButton* reply) { reply->setEnabled(asked_.has_value()); });
    back_->setEnabled(path.size() > 1);
    restart_->setEnabled(path.size() > 1);
    whole_->setText(showsWhole_ ? tr("This path") : tr("Whole tree"));
    if (interview == nullptr) {
        std::ranges::for_each(std::array{step_, question_, facts_, given_}, &QLabel::clear);
        tree_.say(tr("Interview tree"), {});
        return;
    }
    // Other settings ask other questions.
    if (answers_.size() >= path.size()) {
        answers_.resize(path.size() - 1);
        refreshIfShown();
    }
    showQuestion(interview->nodes()[path.back()].users);
    const Entities& items = *fold()->training->items;
    std::vector<Index> open = path;
    for (const Reply reply :
         asked_ ? std::vector{Reply::Like, Reply::Dislike, Reply::Unknown} : std::vector<Reply>()) {
        open.push_back(interview->nodes()[path.back()].child(reply));
    }
    LinkedTable linked =
        ColdModelFormatter::tree(*interview, items, showsWhole_ ? std::span<const Index>() : open);
    nodeOfRow_ = std::move(linked.targets);
    tree_.present(linked.table,
                  tr("%1. Double-click a row to jump to that question").arg(toQString(linked.subtitle)));
    tree_.view->choose(
        static_cast<std::size_t>(std::ranges::find(nodeOfRow_, path.back()) - nodeOfRow_.begin()));
}

} // namespace recscope::ui
