#include "ui/pages/explain/item_view.h"

#include "engine/analysis/explain/story_tables.h"
#include "engine/data/summary.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {
namespace {

QString shortened(const QString& text, qsizetype length) {
    return text.size() > length ? text.left(length) + "…" : text;
}

QString factsOf(const Training& training, Index item) {
    const Entities& items = *training.items;
    QStringList labels;
    for (const LabelColumn& attribute : items.attributes) {
        if (!attribute.of[item].empty()) {
            labels << ItemView::tr("%1: %2").arg(shown(attribute.name),
                                                 shortened(shown(attribute.listed(item)), 120));
        }
    }
    QStringList lines{labels.join("  ·  "), items.texts.empty()
                                                ? QString()
                                                : shortened(shown(items.texts[item]).simplified(), 300)};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace

ItemView::ItemView(Document& document)
    : facts_(makeParagraph({}, "")),
      neighbours_(new TableView),
      audience_(new TableView),
      itemCard_(new Card(facts_)),
      neighboursCard_(new Card(neighbours_, neighbours_->menu())),
      audienceCard_(new Card(audience_, audience_->menu())),
      back_(makeButton({}, "link")) {
    facts_->setContentsMargins(7, 2, 7, 4);
    itemCard_->addButton(back_);
    neighboursCard_->setTitle(tr("Its nearest items"));
    neighbours_->setWhenEmpty(tr("No training row links it to another item."));
    audience_->setWhenEmpty(tr("It is on nobody's list."));
    audienceCard_->setTitle(tr("Who is shown it"));
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addWidget(itemCard_);
    QBoxLayout* tables = makeRow(cardGap);
    layout->addLayout(tables, 1);
    tables->addWidget(neighboursCard_, 2);
    tables->addWidget(audienceCard_, 1);

    connect(back_, &QPushButton::clicked, this, [this, &document] { Q_EMIT document.userRequested(user_); });
    connect(neighbours_, &TableView::rowOpened, this, [this, &document](std::size_t row) {
        Q_EMIT document.itemRequested(story_->neighbours[row].listed.item);
    });
    connect(audience_, &TableView::rowOpened, this,
            [this, &document](std::size_t row) { Q_EMIT document.userRequested(story_->shownTo[row].user); });
}

void ItemView::present(const std::shared_ptr<const ItemStory>& story, Index user) {
    story_ = story;
    user_ = user;
    const Training& training = *story->overview.fold->training;
    const Index item = story->item;
    QStringList counts{
        tr("Item %1").arg(shown(training.items->ids[item])),
        shown(counted(training.popularity(item), Text::tr("%1 training row"), Text::tr("%1 training rows")))};
    if (const std::optional<RatingSummary> ratings = summariseRatings(training.byItem[item].ratings)) {
        counts << tr("mean rating %1").arg(shown(formatFixed(ratings->mean, 2)));
    }
    itemCard_->setTitle(shown(training.items->title(item)));
    itemCard_->setSubtitle(counts.join("  ·  "));
    facts_->setText(factsOf(training, item));
    facts_->setVisible(!facts_->text().isEmpty());
    back_->setText(tr("Back to user %1").arg(asCaption(shortened(shown(training.users->ids[user]), 24))));

    const Run& run = story->overview.trial.run;
    neighboursCard_->setSubtitle(
        story->borrowedNeighbours ? tr("By the cosine of their users, since %1 does not compare items")
                                        .arg(shown(run.model.method->about.label))
                                  : (findParameter(run, "k") != nullptr ? tr("As %1 sees them, whatever k is")
                                                                        : tr("As %1 sees them"))
                                        .arg(shown(run.model.method->about.label)));
    neighbours_->setTable(StoryTables::neighbours(story));
    audienceCard_->setSubtitle(tr("On %1 of %2 lists; hits: %3")
                                   .arg(shown(formatCount(story->shownTo.size())),
                                        shown(formatCount(story->overview.lists->users.size())),
                                        shown(formatCount(static_cast<double>(std::ranges::count(
                                            story->shownTo, true, &ItemStory::Showing::hit))))));
    audience_->setTable(StoryTables::audience(story));
}

} // namespace recscope::ui
