#include "ui/pages/cold/new_user_view.h"

#include "engine/analysis/explain/list_export.h"
#include "engine/results/table.h"
#include "ui/common/wording.h"
#include "ui/widgets/pick_list.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {
namespace {

Table newUserTable(const std::vector<ExplainedItem>& list, const Entities& items) {
    Texts ids;
    Texts titles;
    Texts reasons;
    std::vector<std::optional<double>> scores;
    for (const ExplainedItem& entry : list) {
        ids.emplace_back(items.ids[entry.listed.item]);
        titles.emplace_back(items.title(entry.listed.item));
        reasons.push_back(fullReason(entry));
        scores.push_back(entry.listed.fallback ? std::nullopt : std::optional(asWritten(entry.listed.score)));
    }
    Table table{
        Text::tr("The new user's list"),
        list.size(),
        {countColumn("#", list.size() < 100 ? 34 : 54, [](std::size_t row) { return row + 1; }),
         textColumn(Text::tr("Item"), ColumnKind::Text, ids),
         twoLineColumn(Text::tr("Title"), titles, Text::tr("Reason"), reasons),
         numberColumn(
             Text::tr("Score"), 80, [scores](std::size_t row) { return scores[row]; }, formatNumber)}};
    table.columns[0].muted = table.columns[1].hidden = true;
    return table;
}

} // namespace

NewUserView::NewUserView(Document& document)
    : MeasuringView(document), list_(twoLineTextHeight), remedy_(problem().addButton({})) {
    results()->setDirection(QBoxLayout::LeftToRight);
    results()->addWidget(list_.card, 6);
    connect(list_.view, &TableView::rowOpened, this,
            [this, &document](std::size_t row) { Q_EMIT document.itemRequested(listed_[row]); });
    connect(remedy_, &QPushButton::clicked, this, [this, &document] {
        Q_EMIT lacking_ == DataRequirement::Words ? document.itemFileRequested()
                                                  : document.userFileRequested();
    });
    connect(&document, &Document::dataOpened, this, [this] { presentNothing(); });
}

void NewUserView::recommend(const Pipeline& pipeline, const Run& run, const NewUserProfile& who) {
    lacking_ = run.model.method->about.need;
    remedy_->setText(lacking_ == DataRequirement::Words ? tr("Add an item file…") : tr("Add a user file…"));
    remedy_->setVisible((lacking_ == DataRequirement::Words || lacking_ == DataRequirement::UserAttributes) &&
                        !pipeline.dataset().isItemsOnly() &&
                        !pipeline.unmetRequirement({}, lacking_).empty());
    measure([this, serving = servingOf(pipeline), run, who](const Job& job) -> Presentation {
        Explainer explainer(serving, {run}, job);
        EditedHistory history;
        for (const Index item : who.picks) {
            history.add(item, ratingOfPick(*run.model.method, *explainer.fold().training));
        }
        const std::vector<ExplainedItem> list = explainer.list({.history = history.row(),
                                                                .edited = true,
                                                                .traits = who.traits,
                                                                .answers = who.answers,
                                                                .added = history.added()},
                                                               0);
        const std::shared_ptr<const Model> fitted = serving.model({run}, job);
        const std::shared_ptr<const Fold> rows = serving.fold(0, job);
        const Text warning = serving.warning({run}, job);
        return [this, run, list, fitted, rows, warning] {
            const QString name = toQString(runName(run));
            list_.present(newUserTable(list, *rows->training->items),
                          rows->training->byUser.size() > 0
                              ? tr("By %1, trained on all interactions").arg(name)
                              : tr("By %1").arg(name));
            listed_.clear();
            std::ranges::for_each(list,
                                  [&](const ExplainedItem& entry) { listed_.push_back(entry.listed.item); });
            problem().setMessage(toQString(warning));
            fold_ = rows;
            const bool sameSettings = std::exchange(settings_, runText(run)) == runText(run);
            if (std::exchange(model_, fitted) != fitted || !sameSettings) {
                presentModel();
            }
        };
    });
}

void NewUserView::presentNothing() {
    model_.reset();
    fold_.reset();
    list_.say(tr("The new user's list"), tr("There is no list to show."));
    presentModel();
}

PicksView::PicksView(Document& document)
    : NewUserView(document), items_(new PickList(PickList::User::Analyst)) {
    items_->setFixedWidth(500);
    frame()->insertWidget(0, items_);
    connect(items_, &PickList::edited, this, &PicksView::refreshIfShown);
    connect(&document, &Document::dataOpened, items_, &PickList::clear);
}

void PicksView::focusSearch() {
    items_->focusSearch();
}

void PicksView::refresh(const Pipeline& pipeline) {
    recommend(pipeline, document().experiment().current, {.picks = items_->picks()});
}

void PicksView::presentModel() {
    items_->setFold(fold());
}

} // namespace recscope::ui
