#include "ui/pages/explain/item_view.h"

#include "engine/analysis/explain/explain_tables.h"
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
            labels << ItemView::tr("%1: %2").arg(toQString(attribute.name),
                                                 shortened(toQString(attribute.listed(item)), 120));
        }
    }
    QStringList lines{labels.join("  ·  "), items.texts.empty()
                                                ? QString()
                                                : shortened(toQString(items.texts[item]).simplified(), 300)};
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
    neighboursCard_->setTitle(tr("Similar items"));
    neighbours_->setWhenEmpty(tr("No training interaction links it to another item."));
    audience_->setWhenEmpty(tr("It is not recommended to anyone."));
    audienceCard_->setTitle(tr("Recommended to"));
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addWidget(itemCard_);
    QBoxLayout* tables = makeRow(cardGap);
    layout->addLayout(tables, 1);
    tables->addWidget(neighboursCard_, 2);
    tables->addWidget(audienceCard_, 1);

    connect(back_, &QPushButton::clicked, this, [this, &document] { Q_EMIT document.userRequested(user_); });
    connect(neighbours_, &TableView::rowOpened, this, [this, &document](std::size_t row) {
        Q_EMIT document.itemRequested(details_->neighbours[row].listed.item);
    });
    connect(audience_, &TableView::rowOpened, this, [this, &document](std::size_t row) {
        Q_EMIT document.userRequested(details_->impressions[row].user);
    });
}

void ItemView::present(const std::shared_ptr<const ItemDetails>& details, Index user) {
    details_ = details;
    user_ = user;
    const Training& training = *details->overview.fold->training;
    const Index item = details->item;
    QStringList counts{tr("Item %1").arg(toQString(training.items->ids[item])),
                       toQString(counted(training.popularity(item), Text::tr("%1 training interaction"),
                                         Text::tr("%1 training interactions")))};
    if (const std::optional<RatingSummary> ratings = summariseRatings(training.byItem[item].ratings)) {
        counts << tr("mean rating %1").arg(toQString(formatFixed(ratings->mean, 2)));
    }
    itemCard_->setTitle(toQString(training.items->title(item)));
    itemCard_->setSubtitle(counts.join("  ·  "));
    facts_->setText(factsOf(training, item));
    facts_->setVisible(!facts_->text().isEmpty());
    back_->setText(tr("Back to user %1").arg(asCaption(shortened(toQString(training.users->ids[user]), 24))));

    const Run& run = details->overview.foldRun.run;
    neighboursCard_->setSubtitle(
        details->borrowedNeighbours
            ? tr("By users in common (cosine similarity), because %1 has no item similarities")
                  .arg(toQString(run.model.method->about.label))
            : (findParameter(run, "k") != nullptr ? tr("According to %1, regardless of k")
                                                  : tr("According to %1"))
                  .arg(toQString(run.model.method->about.label)));
    neighbours_->setTable(ExplainTables::neighbours(details));
    audienceCard_->setSubtitle(tr("On %1 of %2 lists; hits: %3")
                                   .arg(toQString(formatCount(details->impressions.size())),
                                        toQString(formatCount(details->overview.lists->cases.size())),
                                        toQString(formatCount(static_cast<double>(std::ranges::count(
                                            details->impressions, true, &ItemDetails::Impression::hit))))));
    audience_->setTable(ExplainTables::audience(details));
}

} // namespace recscope::ui
