#include "ui/pages/cold/site_view.h"

#include "engine/analysis/explain/explainer.h"
#include "engine/results/table.h"
#include "ui/common/wording.h"
#include "ui/pages/cold/tag_editor.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {

SiteView::SiteView(Document& document)
    : Page(document),
      problem_(new Banner(Banner::Kind::Failure)),
      editor_(new TagEditor(document)),
      similar_(twoLineTextHeight),
      suggested_(twoLineTextHeight),
      accept_(makeButton(tr("Accept"), "link")),
      reject_(makeButton(tr("Reject"), "link")),
      similarLane_(document.jobs()),
      suggestionLane_(document.jobs()) {
    suggested_.card->addButton(accept_);
    suggested_.card->addButton(reject_);
    reject_->setToolTip(asToolTip(tr("The selected tags will not be suggested for these items again.")));
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addWidget(problem_);
    QBoxLayout* halves = makeRow(cardGap);
    layout->addLayout(halves, 1);
    halves->addWidget(editor_, 4);
    QBoxLayout* side = makeColumn(cardGap);
    halves->addLayout(side, 3);
    for (QWidget* card : {similar_.card, suggested_.card}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        side->addWidget(card, 1);
    }
    editor_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    connect(editor_, &TagEditor::failed, problem_, &Banner::setMessage);
    connect(editor_, &TagEditor::itemChosen, this, [this](Index item) {
        item_ = item;
        findSimilar();
    });
    connect(similar_.view, &TableView::rowOpened, this,
            [this](std::size_t row) { editor_->showItem(similarItems_[row]); });
    connect(suggested_.view, &TableView::rowOpened, this,
            [this](std::size_t row) { editor_->showItem(suggestions_[row].item); });
    connect(accept_, &QPushButton::clicked, this, [this] { settle(true); });
    connect(reject_, &QPushButton::clicked, this, [this] { settle(false); });
    connect(&document, &Document::dataOpened, this, [this] {
        suspend();
        item_ = 0;
        similar_.say({}, {});
        suggested_.say({}, {});
        suggestions_.clear();
    });
}

void SiteView::focusSearch() {
    editor_->focusSearch();
}

void SiteView::refresh(const Pipeline& pipeline) {
    editor_->refresh(pipeline);
    findSimilar();
    showSuggestions(suggestions_);
    suggestionLane_.run(
        [serving = servingOf(pipeline), tags = document().study().tags](const Job& job) {
            return suggestTags(serving, tags, job);
        },
        [this](const std::vector<TagSuggestion>& suggestions) { showSuggestions(suggestions); },
        [this](const QString& problem) { suggested_.view->setPlaceholder(problem); });
}

void SiteView::suspend() {
    similarLane_.stop();
    suggestionLane_.stop();
}

void SiteView::findSimilar() {
    constexpr std::size_t similarShown = 20;
    const Pipeline serving = servingOf(*document().pipeline());
    const std::shared_ptr<const Entities> items = serving.dataset().items;
    const QString title = tr("Items similar to %1").arg(toQString(items->title(item_)));
    if (similar_.view->rows().table().rows == 0) {
        similar_.say(title, tr("Reading the item text…"));
    }
    similarLane_.run(
        [serving, item = item_, model = document().experiment().settingsOf("content")](const Job& job) {
            return Explainer(serving, {{.model = model, .top = similarShown}}, job).similar(item);
        },
        [this, items, title](const std::vector<ExplainedItem>& list) {
            Texts titles;
            Texts words;
            similarItems_.clear();
            for (const ExplainedItem& entry : list) {
                titles.emplace_back(items->title(similarItems_.emplace_back(entry.listed.item)));
                words.push_back(entry.headline);
            }
            similar_.present(
                {title.toStdString(),
                 list.size(),
                 {twoLineColumn(Text::tr("Title"), titles, Text::tr("Shared words"), words),
                  numberColumn(
                      Text::tr("Similarity"), 80,
                      [list](std::size_t row) { return asWritten(list[row].listed.score); }, formatNumber)}},
                {});
            similar_.view->setPlaceholder(tr("It shares no informative word with another item, or it was "
                                             "filtered out. Adding a tag can link it to other items."));
        },
        [this, title](const QString& problem) { similar_.say(title, problem); });
}

void SiteView::showSuggestions(std::vector<TagSuggestion> suggestions) {
    const Entities& items = *document().pipeline()->dataset().items;
    const Tags& tags = document().study().tags;
    std::set<std::pair<Index, std::string>> marked;
    for (const std::size_t row : suggested_.view->selection()) {
        marked.emplace(suggestions_[row].item, suggestions_[row].tag);
    }
    const int place = suggested_.view->currentIndex().row();
    std::erase_if(suggestions, [&](const TagSuggestion& each) {
        return tags.isSettled({items.ids[each.item], each.tag});
    });
    suggestions_ = std::move(suggestions);
    Texts titles;
    Texts grounds;
    Texts names;
    std::vector<double> strengths;
    std::vector<std::size_t> rows;
    for (const TagSuggestion& each : suggestions_) {
        if (marked.contains({each.item, each.tag})) {
            rows.push_back(strengths.size());
        }
        titles.emplace_back(items.title(each.item));
        grounds.push_back(Text::tr("Similar to %1; %2").with(items.title(each.like), each.shared));
        names.emplace_back(each.tag);
        strengths.push_back(each.strength);
    }
    suggested_.present(
        {Text::tr("Suggested tags"),
         suggestions_.size(),
         {twoLineColumn(Text::tr("Item"), titles, Text::tr("Why"), grounds),
          textColumn(Text::tr("Tag"), ColumnKind::Text, names, 130),
          numberColumn(
              Text::tr("Strength"), 76, [strengths](std::size_t row) { return strengths[row]; }, formatNumber,
              Text::tr("The total similarity of the nearest neighbours that have the tag."))}},
        {});
    suggested_.view->setPlaceholder(
        tags.given().empty() ? tr("Tag a few items, and their tags will be suggested for similar items.")
                             : tr("No item is similar enough to a tagged one."));
    // So that one suggestion after another can be settled without marking each.
    if (const TableModel& order = suggested_.view->rows(); rows.empty() && order.rowCount() > 0) {
        rows.push_back(order.tableRow(std::clamp(place, 0, order.rowCount() - 1)));
    }
    suggested_.view->select(rows);
    accept_->setEnabled(!suggestions_.empty());
    reject_->setEnabled(!suggestions_.empty());
}

void SiteView::settle(bool accepted) {
    std::vector<ItemTag> pairs;
    for (const std::size_t row : suggested_.view->selection()) {
        pairs.push_back(
            {document().pipeline()->dataset().items->ids[suggestions_[row].item], suggestions_[row].tag});
    }
    problem_->setMessage(editTags(document(), accepted ? tr("Accept tags") : tr("Reject tags"),
                                  [&](Tags& tags) { accepted ? tags.give(pairs) : tags.reject(pairs); }));
}

} // namespace recscope::ui
