#include "ui/pages/explain/explain_page.h"

#include "ui/pages/explain/item_view.h"
#include "ui/pages/explain/subject_list.h"
#include "ui/pages/explain/user_view.h"
#include "ui/widgets/cards.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace recscope::ui {

namespace {

/// Differs wherever the users' changes against the baseline could.
Key comparedKey(const Document& document) {
    const Experiment& experiment = document.experiment();
    const PinnedRun* baseline = experiment.findPinned(experiment.baseline);
    return document.pipeline()
        ->key()
        .with(runText(experiment.current))
        .with(baseline != nullptr ? runText(baseline->run) : "");
}

} // namespace

/// Puts an edit of a history on the document's undo stack. Undoing it goes back to that user.
class ExplainPage::WhatIfCommand final : public QUndoCommand {
public:
    WhatIfCommand(ExplainPage& page, Index user, WhatIf after)
        : QUndoCommand(ExplainPage::tr("Edit history")),
          page_(page),
          user_(user),
          step_(page.step_),
          before_(page.whatIf_),
          after_(std::move(after)) {}

    void undo() override { apply(before_); }
    void redo() override { apply(after_); }

private:
    void apply(const WhatIf& whatIf) {
        page_.editedRows_ = page_.document().pipeline()->key();
        page_.user_ = user_;
        page_.step_ = step_;
        page_.whatIf_ = whatIf;
        page_.showUser(user_);
    }

    ExplainPage& page_;
    Index user_;
    std::optional<Index> step_;
    WhatIf before_;
    WhatIf after_;
};

ExplainPage::ExplainPage(Document& document)
    : Page(document),
      subjects_(new SubjectList),
      userView_(new UserView(document)),
      itemView_(new ItemView(document)),
      views_(new QStackedWidget),
      problem_(new Banner(Banner::Kind::Notice)),
      lane_(document.jobs()) {
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addWidget(problem_);
    QBoxLayout* content = makeRow(cardGap);
    layout->addLayout(content, 1);
    content->addWidget(subjects_);
    content->addWidget(views_, 1);
    views_->addWidget(userView_);
    views_->addWidget(itemView_);

    dimming_.setSingleShot(true);
    dimming_.setInterval(150);
    connect(&dimming_, &QTimer::timeout, views_, [this] { views_->setEnabled(false); });
    connect(&document, &Document::dataOpened, this, &ExplainPage::forgetSubjects);
    connect(&document, &Document::userRequested, this, [this](Index user) {
        subjects_->clearSearch();
        showUser(user);
    });
    connect(&document, &Document::groupRequested, this, &ExplainPage::showGroup);
    connect(subjects_, &SubjectList::groupDismissed, this, [this] {
        group_.reset();
        if (overview_) {
            adopt(RunOverview(*overview_));
        }
    });
    connect(&document, &Document::itemRequested, this, [this](Index item) {
        subjects_->clearSearch();
        showItem(item);
    });
    connect(subjects_, &SubjectList::userChosen, this, &ExplainPage::showUser);
    connect(subjects_, &SubjectList::itemChosen, this, &ExplainPage::showItem);
    followWhatIfs();
}

void ExplainPage::followWhatIfs() {
    connect(userView_, &UserView::toggled, this, [this](Index item) {
        editHistory([&](WhatIf& whatIf) {
            if (whatIf.removed.erase(item) == 0 && std::erase(whatIf.added, item) == 0) {
                whatIf.removed.insert(item);
            }
        });
    });
    connect(userView_, &UserView::added, this, [this](Index item) {
        editHistory([&](WhatIf& whatIf) {
            whatIf.removed.erase(item);
            if (!queryFor(*overview_->fold, *user_, step_).history.find(item) &&
                std::ranges::count(whatIf.added, item) == 0) {
                whatIf.added.push_back(item);
            }
        });
    });
    connect(userView_, &UserView::resetRequested, this,
            [this] { editHistory([](WhatIf& whatIf) { whatIf = {}; }); });
    connect(userView_, &UserView::stepChosen, this, [this](Index step) {
        step_ = step;
        whatIf_ = {};
        missing_.reset();
        ask();
    });
    connect(userView_, &UserView::allPartsToggled, this, [this] {
        allParts_ = !allParts_;
        ask();
    });
    connect(userView_, &UserView::whyNotAsked, this, [this](std::optional<Index> item) {
        missing_ = item;
        ask();
    });
    connect(userView_, &UserView::comparedChosen, this, [this](int style) {
        comparedStyle_ = style;
        ask();
    });
}

void ExplainPage::editHistory(const std::function<void(WhatIf&)>& change) {
    if (overview_ && user_) {
        WhatIf after = whatIf_;
        change(after);
        document().undoStack().push(new WhatIfCommand(*this, *user_, std::move(after)));
    }
}

void ExplainPage::focusSearch() {
    subjects_->focusSearch();
}

void ExplainPage::forgetSubjects() {
    user_ = item_ = missing_ = step_ = std::nullopt;
    whatIf_ = {};
    group_.reset();
    overview_.reset();
    subjects_->clearSearch();
}

void ExplainPage::showUser(Index user) {
    if (user != user_) {
        whatIf_ = {};
        step_.reset();
        missing_.reset();
    }
    user_ = user;
    item_.reset();
    ask();
}

void ExplainPage::showGroup(const SegmentUsers& group) {
    forgetSubjects();
    comparedStyle_.reset();
    group_ = std::make_shared<const SegmentUsers>(group);
    groupOf_ = comparedKey(document());
    user_ = group.changes.front().user;
}

void ExplainPage::showItem(Index item) {
    item_ = item;
    ask();
}

void ExplainPage::suspend() {
    lane_.stop();
    dimming_.stop();
}

void ExplainPage::refresh(const Pipeline& pipeline) {
    const Run& run = document().experiment().current;
    if (group_ && groupOf_ != comparedKey(document())) {
        group_.reset();
        overview_.reset();
    }
    if (overview_ && overview_->pipeline.key() == pipeline.key() && overview_->foldRun.run == run) {
        ask();
        return;
    }
    // An edit of one history means nothing once the history itself is another.
    if (std::exchange(editedRows_, pipeline.key()) != pipeline.key()) {
        whatIf_ = {};
    }
    overview_.reset();
    subjects_->setEnabled(false);
    views_->setEnabled(false);
    lane_.run([pipeline, run](const Job& job) { return overviewOf(pipeline, run, job); },
              [this](const RunOverview& overview) { adopt(overview); },
              [this](const QString& problem) { fail(problem); });
}

void ExplainPage::adopt(const RunOverview& overview) {
    overview_ = overview;
    const std::vector<Index>& users = overview.users;
    if (!user_ || !std::ranges::binary_search(users, *user_)) {
        // Someone with a history and test interactions has the most to show.
        const auto telling = std::ranges::find_if(overview.fold->testUsers, [&](Index user) {
            return overview.fold->steps || overview.fold->hasHistory(user);
        });
        user_ = telling != overview.fold->testUsers.end() ? *telling : users.front();
        whatIf_ = {};
    }
    subjects_->setEnabled(true);
    subjects_->present(overview, group_);
    ask();
}

const PinnedRun* ExplainPage::comparedRun() const {
    const Experiment& experiment = document().experiment();
    const PinnedRun* pinned = experiment.findPinned(comparedStyle_.value_or(experiment.baseline));
    return pinned != nullptr && document().pipeline()->unmetRequirement(pinned->run).empty() ? pinned
                                                                                             : nullptr;
}

void ExplainPage::ask() {
    if (!overview_ || !user_ || !isVisible()) {
        return;
    }
    subjects_->mark(*user_, item_);
    dimming_.start();
    const auto failure = [this](const QString& problem) { fail(problem); };
    if (item_) {
        lane_.run(
            [overview = *overview_, item = *item_](const Job& job) {
                return std::make_shared<const ItemDetails>(itemDetailsOf(overview, item, job));
            },
            [this, user = *user_](const std::shared_ptr<const ItemDetails>& details) {
                reveal(itemView_);
                itemView_->present(details, user);
            },
            failure);
        return;
    }
    const PinnedRun* compared = comparedRun();
    const UserRequest question{
        *user_,   whatIf_,   compared != nullptr ? std::optional(compared->run) : std::nullopt,
        missing_, allParts_, step_};
    lane_.run(
        [overview = *overview_, question](const Job& job) {
            return std::make_shared<const UserDetails>(userDetailsOf(overview, question, job));
        },
        [this](const std::shared_ptr<const UserDetails>& details) {
            reveal(userView_);
            userView_->present(details, comparedRun());
        },
        failure);
}

void ExplainPage::reveal(QWidget* view) {
    dimming_.stop();
    problem_->setMessage({});
    views_->setEnabled(true);
    views_->setCurrentWidget(view);
}

void ExplainPage::fail(const QString& problem) {
    problem_->setMessage(problem);
    views_->setEnabled(false);
}

} // namespace recscope::ui
