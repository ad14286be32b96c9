#include "ui/pages/explain/user_view.h"

#include "engine/analysis/explain/explain_tables.h"
#include "ui/common/wording.h"
#include "ui/pages/item_picker.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

namespace recscope::ui {

UserView::UserView(Document& document)
    : document_(document),
      targets_(new TableView(26)),
      targetsCard_(new Card(targets_, targets_->menu())),
      attributes_(makeParagraph({}, "")),
      stepButtons_{makeButton(tr("Earlier"), "link"), makeButton(tr("Later"), "link")},
      history_(new TableView(26)),
      list_(new TableView(44)),
      parts_(new TableView(25)),
      taste_(new ChartCard),
      reset_(makeButton(tr("Reset"), "link")),
      compared_(makeButton({}, "link")),
      remark_(makeParagraph({}, "")) {
    QBoxLayout* left = makeColumn(cardGap);
    QBoxLayout* right = makeColumn(cardGap);
    QBoxLayout* layout = makeRow(cardGap, this);
    layout->addLayout(left, 2);
    layout->addLayout(right, 3);
    left->addWidget(makeHistoryCard(), 1);
    left->addLayout(makeLowerCards(), 1);
    right->addWidget(makeListCard(), 1);
    right->addWidget(makeWhyCard());
    connect(taste_, &ChartCard::remedyRequested, &document, &Document::itemFileRequested);
}

QWidget* UserView::makeHistoryCard() {
    historyCard_ = new Card(history_, history_->menu());
    QPushButton* add = makeButton(tr("Add item…"), "link");
    historyCard_->addButton(reset_);
    historyCard_->addButton(add);
    reset_->hide();
    historyCard_->addAbove(attributes_);
    history_->horizontalHeader()->hide();
    history_->setWhenEmpty(
        tr("This user has no training interactions. Add an item to see what would be recommended."));
    connect(reset_, &QPushButton::clicked, this, &UserView::resetRequested);
    connect(add, &QPushButton::clicked, this, [this] {
        pickItem(tr("Add an item to the history"), [this](Index item) { Q_EMIT added(item); });
    });
    connect(history_, &TableView::rowToggled, this,
            [this](std::size_t row) { Q_EMIT toggled(historyItems_[row]); });
    connect(history_, &TableView::rowOpened, this,
            [this](std::size_t row) { Q_EMIT document_.itemRequested(historyItems_[row]); });
    return historyCard_;
}

QLayout* UserView::makeLowerCards() {
    auto* tabs = new Tabs;
    auto* cards = new QStackedWidget;
    tabs->add(tr("Test items"), tr("What the user went on to take, and where the list has it."));
    tabs->add(tr("Categories"), tr("The categories of the history, beside those of the lists."));
    tabs->setCurrent(0);
    cards->addWidget(targetsCard_);
    cards->addWidget(taste_);
    connect(tabs, &Tabs::chosen, cards, &QStackedWidget::setCurrentIndex);

    targets_->horizontalHeader()->hide();
    targets_->setWhenEmpty(tr("This user has no test items."));
    connect(targets_, &TableView::rowOpened, this,
            [this](std::size_t row) { Q_EMIT whyNotAsked(targetItems_[row]); });
    for (QPushButton* button : stepButtons_) {
        targetsCard_->addButton(button);
        connect(button, &QPushButton::clicked, this, [this, button] {
            const Index step = details_->original.number.value_or(0) - details_->steps.begin;
            Q_EMIT stepChosen(button == stepButtons_.front() ? step - 1 : step + 1);
        });
    }
    QBoxLayout* layout = makeColumn(4);
    layout->addWidget(tabs, 0, Qt::AlignLeft);
    layout->addWidget(cards, 1);
    return layout;
}

QWidget* UserView::makeListCard() {
    listCard_ = new Card(list_, list_->menu());
    QPushButton* whyNot = makeButton(tr("Why not…?"), "link");
    whyNot->setToolTip(asToolTip(tr("Ask why an item is not on this list.")));
    listCard_->addButton(whyNot);
    listCard_->addButton(compared_);
    list_->setWhenEmpty(tr("This user has already interacted with every candidate item."));
    auto* runs = new QMenu(compared_);
    compared_->setMenu(runs);
    connect(runs, &QMenu::aboutToShow, this, [this, runs] {
        runs->clear();
        for (const PinnedRun& pinned : document_.experiment().pinned) {
            runs->addAction(asCaption(toQString(pinned.name())), this,
                            [this, style = pinned.style] { Q_EMIT comparedChosen(style); })
                ->setEnabled(document_.pipeline()->unmetRequirement(pinned.run).empty());
        }
        runs->addAction(tr("No comparison"), this, [this] { Q_EMIT comparedChosen(primaryStyle); });
    });
    connect(whyNot, &QPushButton::clicked, this,
            [this] { pickItem(tr("Why not this item?"), [this](Index item) { Q_EMIT whyNotAsked(item); }); });
    connect(list_, &TableView::rowChosen, this, [this](std::size_t row) {
        chosen_ = details_->list[row].listed.item;
        if (details_->absence) {
            Q_EMIT whyNotAsked(std::nullopt);
        } else {
            presentWhy();
        }
    });
    connect(list_, &TableView::rowOpened, this,
            [this](std::size_t row) { Q_EMIT document_.itemRequested(details_->list[row].listed.item); });
    return listCard_;
}

QWidget* UserView::makeWhyCard() {
    whyCard_ = new Card(parts_, parts_->menu());
    whyCard_->setFixedHeight(238);
    whyCard_->addAbove(remark_);
    QPushButton* open = makeButton(tr("Open item"), "link");
    allParts_ = makeButton(tr("All contributions"), "link");
    connect(allParts_, &QPushButton::clicked, this, &UserView::allPartsToggled);
    whyCard_->addButton(allParts_);
    whyCard_->addButton(open);
    parts_->horizontalHeader()->hide();
    connect(open, &QPushButton::clicked, this, [this] {
        if (const std::optional<Index> item =
                details_ && details_->absence ? details_->question.missing : chosen_) {
            Q_EMIT document_.itemRequested(*item);
        }
    });
    connect(parts_, &TableView::rowOpened, this, &UserView::openPart);
    connect(parts_, &TableView::clicked, this, [this](const QModelIndex& index) {
        if (const std::size_t row = parts_->rows().tableRow(index.row());
            partRows_[row].reason.kind == ContributionKind::Member) {
            openPart(row);
        }
    });
    return whyCard_;
}

void UserView::pickItem(const QString& title, const std::function<void(Index)>& receive) {
    if (details_) {
        auto* picker = new ItemPicker(details_->overview.fold, title, window());
        connect(picker, &ItemPicker::picked, this, receive);
        connect(&document_, &Document::dataOpened, picker, &QDialog::reject);
        picker->open();
    }
}

void UserView::openPart(std::size_t row) {
    const Reason& reason = partRows_[row].reason;
    if (reason.kind == ContributionKind::Member) {
        opened_[reason.label.english()] = !partRows_[row].isOpen;
        presentWhy();
    } else if (const std::optional<Index> subject = reason.subject) {
        Q_EMIT reason.kind == ContributionKind::User ? document_.userRequested(*subject)
                                                     : document_.itemRequested(*subject);
    }
}

void UserView::present(const std::shared_ptr<const UserDetails>& details, const PinnedRun* compared) {
    const UserRequest& question = details->question;
    const Pipeline& pipeline = details->overview.pipeline;
    if (!details_ || details_->question.user != question.user ||
        &details_->overview.pipeline.dataset() != &pipeline.dataset()) {
        chosen_.reset();
    }
    details_ = details;
    const QString id = toQString(pipeline.dataset().users->ids[question.user]);
    const WhatIf& whatIf = question.whatIf;
    presentHistory();

    const QString run = toQString(runName(details->overview.foldRun.run));
    const bool folded = foldCount(pipeline.protocol().split) > 1;
    listCard_->setTitle(folded ? tr("Recommended by %1, in the first fold").arg(run)
                               : tr("Recommended by %1").arg(run));
    compared_->setText(
        compared != nullptr
            ? tr("Compare with: %1")
                  .arg(asCaption(fontMetrics().elidedText(toQString(compared->name()), Qt::ElideRight, 150)))
            : tr("Compare with…"));
    list_->setTable(ExplainTables::list(details));

    Chart taste = ExplainTables::taste(*details, compared);
    taste.provenance = (whatIf.empty() ? Text::tr("User %1 · %2") : Text::tr("User %1, history edited · %2"))
                           .with(id.toStdString(), document_.provenance());
    taste_->setChart(taste);
    taste_->setRemedy(pipeline.categories() == nullptr ? tr("Add an item file…") : QString());
    presentWhy();
}

void UserView::presentHistory() {
    const Entities& users = *details_->overview.pipeline.dataset().users;
    const WhatIf& whatIf = details_->question.whatIf;
    const QString id = toQString(users.ids[details_->question.user]);
    historyCard_->setTitle(tr("User %1: history").arg(id));
    historyCard_->setSubtitle(
        whatIf.empty()
            ? tr("Untick an item to see what would change")
            : tr("What if: %1 unticked, %2 added").arg(whatIf.removed.size()).arg(whatIf.added.size()));
    reset_->setVisible(!whatIf.empty());
    attributes_->setText(toQString(attributesOf(users, details_->question.user)).left(160));
    attributes_->setVisible(!attributes_->text().isEmpty());
    ItemTable history = historyTable(*details_);
    historyItems_ = std::move(history.items);
    history_->setTable(std::move(history.table));

    ItemTable targets = targetsTable(*details_);
    const auto hits = std::ranges::count_if(details_->list, [&](const ExplainedItem& entry) {
        return details_->targets().placeOf(entry.listed.item).has_value();
    });
    const Block steps = details_->steps;
    const Index number = details_->original.number.value_or(0);
    const bool hasSeveral = steps.end > steps.begin + 1;
    targetsCard_->setTitle(
        hasSeveral ? tr("Test step %1 of %2").arg(number - steps.begin + 1).arg(steps.end - steps.begin)
                   : tr("Test items"));
    targetsCard_->setSubtitle(
        targets.items.empty()
            ? QString()
            : tr("%1 of %2 on the list. Click one to see why").arg(hits).arg(targets.items.size()));
    std::ranges::for_each(stepButtons_, [&](QPushButton* button) { button->setVisible(hasSeveral); });
    stepButtons_.front()->setEnabled(number > steps.begin);
    stepButtons_.back()->setEnabled(number + 1 < steps.end);
    targetItems_ = std::move(targets.items);
    targets_->setTable(std::move(targets.table));
}

void UserView::presentWhy() {
    const std::vector<ExplainedItem>& list = details_->list;
    const Entities& items = *details_->overview.pipeline.dataset().items;
    QString title = tr("Why");
    QString subtitle;
    QString remark;
    std::vector<Reason> reasons;
    const ScoreUnit unit = ScoreUnit::of(list);
    if (details_->absence && details_->question.missing) {
        const WhyNotExplanation& absence = *details_->absence;
        const bool isListed =
            std::ranges::count(list, *details_->question.missing,
                               [](const ExplainedItem& entry) { return entry.listed.item; }) > 0;
        title = (isListed ? tr("Why %1") : tr("Why not %1"))
                    .arg(toQString(items.title(*details_->question.missing)));
        if (absence.modelRank) {
            subtitle = absence.score ? tr("Rank %1 in the model's ranking, with a score of %2")
                                           .arg(toQString(formatCount(*absence.modelRank)),
                                                toQString(unit.format(*absence.score) + unit.suffix()))
                                     : tr("Rank %1 by popularity, because the model gives it no score")
                                           .arg(toQString(formatCount(*absence.modelRank)));
        }
        remark = toQString(absence.cause);
        reasons = absence.reasons;
        list_->choose(std::nullopt);
    } else if (!list.empty()) {
        const auto found = std::ranges::find_if(
            list, [&](const ExplainedItem& entry) { return entry.listed.item == chosen_; });
        const ExplainedItem& entry = found == list.end() ? list.front() : *found;
        chosen_ = entry.listed.item;
        list_->choose(static_cast<std::size_t>(&entry - list.data()));
        title = tr("Why %1").arg(toQString(items.title(entry.listed.item)));
        subtitle = entry.listed.fallback
                       ? tr("It has no score")
                       : tr("The contributions add up to the score, %1")
                             .arg(toQString(unit.format(asWritten(entry.listed.score)) + unit.suffix()));
        reasons = entry.reasons;
        for (const Reason& reason : reasons) {
            remark += reason.kind == ContributionKind::Rerank || reason.kind == ContributionKind::Fallback
                          ? toQString(reason.text) + ". "
                          : "";
        }
    }
    allParts_->setText(details_->question.allParts ? tr("Largest contributions") : tr("All contributions"));
    allParts_->setVisible(details_->question.allParts ||
                          std::ranges::count(reasons, ContributionKind::Rest, &Reason::kind) > 0);
    whyCard_->setTitle(title);
    whyCard_->setSubtitle(subtitle);
    remark_->setText(remark.trimmed());
    remark_->setVisible(!remark.isEmpty());
    partRows_ = ExplainTables::partRows(reasons, [&](const Reason& member) {
        const auto chosen = opened_.find(member.label.english());
        return chosen != opened_.end() ? chosen->second : &member == reasons.data();
    });
    parts_->setTable(ExplainTables::parts(title.toStdString(), partRows_, unit));
}

} // namespace recscope::ui
