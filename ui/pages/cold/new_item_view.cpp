#include "ui/pages/cold/new_item_view.h"

#include "engine/compute/random.h"
#include "engine/data/tags.h"
#include "engine/models/registry.h"
#include "engine/results/table.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace recscope::ui {
namespace {

using SharedItem = std::shared_ptr<const NewItem>;

Table keywordTable(const SharedItem& item) {
    return {
        Text::tr("Keywords"),
        item->keywords.size(),
        {{.title = Text::tr("Word"), .text = [item](std::size_t row) { return item->keywords[row].word; }},
         numberColumn(
             Text::tr("Weight"), 66, [item](std::size_t row) { return item->keywords[row].weight; },
             formatNumber,
             Text::tr("TF-IDF: higher for a word that is frequent in this text and rare in other items.")),
         countColumn(
             Text::tr("Items"), 58, [item](std::size_t row) { return item->keywords[row].items; },
             Text::tr("How many items contain the word."))}};
}

Table topicTable(const std::vector<TopicShare>& topics) {
    Texts names;
    Texts words;
    for (const TopicShare& each : topics) {
        names.push_back(Text::tr("Topic %1").with(each.topic + 1));
        words.emplace_back(each.words);
    }
    return {
        Text::tr("Topics"),
        topics.size(),
        {twoLineColumn(Text::tr("Topic"), names, Text::tr("Words"), words),
         numberColumn(
             Text::tr("Share"), 66, [topics](std::size_t row) { return topics[row].share; }, formatPercent)}};
}

Table neighbourTable(const SharedItem& item) {
    Texts titles;
    Texts words;
    for (const NewItem::Neighbour& other : item->neighbours) {
        titles.emplace_back(item->fold->training->items->title(other.item.index));
        words.push_back((other.sharedWords.empty() ? Text::tr("No shared words")
                                                   : Text::tr("Shared words: %1").with(other.sharedWords)));
    }
    return {
        Text::tr("Similar items"),
        item->neighbours.size(),
        {twoLineColumn(Text::tr("Title"), titles, Text::tr("Shared words"), words),
         numberColumn(
             Text::tr("Similarity"), 80,
             [item](std::size_t row) { return asWritten(item->neighbours[row].item.score); }, formatNumber)}};
}

Table recipientTable(const SharedItem& item) {
    return {
        Text::tr("Recommended to"),
        item->recipients.size(),
        {{.title = Text::tr("User"),
          .kind = ColumnKind::Link,
          .text =
              [item](std::size_t row) {
                  return item->fold->training->users->ids[item->recipients[row].user.index];
              }},
         countColumn(
             Text::tr("Rank"), 52, [item](std::size_t row) { return item->recipients[row].rank; },
             Text::tr("The item's rank in that user's list.")),
         numberColumn(
             Text::tr("Score"), 66,
             [item](std::size_t row) { return asWritten(item->recipients[row].user.score); }, formatNumber)}};
}

} // namespace

NewItemView::NewItemView(Document& document)
    : MeasuringView(document),
      title_(new QLineEdit),
      text_(new QPlainTextEdit),
      labels_(new QLineEdit),
      model_(makeComboBox(tr("Scored by"))),
      remedy_(problem().addButton(tr("Add an item file…"))),
      keywords_(26),
      topics_(twoLineTextHeight),
      neighbours_(twoLineTextHeight),
      recipients_(26),
      topicLane_(document.jobs()) {
    frame()->insertWidget(0, makePanel());
    QBoxLayout* words = makeColumn(cardGap);
    results()->setDirection(QBoxLayout::LeftToRight);
    results()->addLayout(words, 6);
    words->addWidget(keywords_.card, 1);
    words->addWidget(topics_.card, 1);
    results()->addWidget(neighbours_.card, 9);
    results()->addWidget(recipients_.card, 5);
    for (const TableCard* each : {&keywords_, &topics_, &neighbours_, &recipients_}) {
        each->card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }

    typing_.setSingleShot(true);
    typing_.setInterval(120);
    connect(&typing_, &QTimer::timeout, this, &NewItemView::refreshIfShown);
    for (const QLineEdit* field : {title_, labels_}) {
        connect(field, &QLineEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    }
    connect(text_, &QPlainTextEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(model_, &QComboBox::activated, this, &NewItemView::refreshIfShown);
    connect(remedy_, &QPushButton::clicked, &document, &Document::itemFileRequested);
    connect(neighbours_.view, &TableView::rowOpened, this, [this, &document](std::size_t row) {
        Q_EMIT document.itemRequested(item_->neighbours[row].item.index);
    });
    connect(recipients_.view, &TableView::rowOpened, this, [this, &document](std::size_t row) {
        Q_EMIT document.userRequested(item_->recipients[row].user.index);
    });
}

QWidget* NewItemView::makePanel() {
    for (const ModelMethod& method : modelMethods()) {
        if (method.about.need == DataRequirement::Words) {
            addChoice(model_, toQString(method.about.label), toQString(method.about.summary));
            model_->setItemData(model_->count() - 1, toQString(method.about.name));
        }
    }
    title_->setAccessibleName(tr("Title"));
    text_->setAccessibleName(tr("Description"));
    text_->setPlaceholderText(tr("Type or paste it here"));
    text_->setTabChangesFocus(true);
    labels_->setAccessibleName(tr("Categories and tags"));
    labels_->setPlaceholderText(tr("Separate with commas"));
    QBoxLayout* content = makeColumn(4);
    for (QWidget* field : std::initializer_list<QWidget*>{title_, text_, labels_, model_}) {
        content->addWidget(new ElidedLabel(field->accessibleName()));
        content->addWidget(field, field == text_ ? 1 : 0);
        content->addSpacing(5);
    }
    QPushButton* example = makeButton(tr("Use an existing item's text"), "link");
    connect(example, &QPushButton::clicked, this, &NewItemView::fillInExample);
    content->addWidget(example, 0, Qt::AlignLeft);
    content->addWidget(
        makeParagraph(tr("The item is not added to the data, and no model is retrained for it.")));
    return makeSidePanel(content);
}

void NewItemView::focusSearch() {
    title_->setFocus();
}

void NewItemView::fillInExample() {
    if (const Pipeline* pipeline = document().pipeline()) {
        const Entities& items = *pipeline->dataset().items;
        const ItemWords words =
            ItemWords::of(items, static_cast<Index>(mixHash(++examples_, 0) % items.size()));
        title_->setText(toQString(words.title));
        text_->setPlainText(toQString(words.text));
        labels_->setText(toQString(commaSeparated(words.labels)));
    }
}

void NewItemView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    const Run run{.model = experiment.settingsOf(model_->currentData().toString().toStdString()),
                  .top = experiment.current.top};
    const ItemWords words{title_->text().toStdString(), text_->toPlainText().toStdString(),
                          splitTags(labels_->text().toStdString())};
    const Pipeline serving = servingOf(pipeline);
    remedy_->setVisible(!pipeline.unmetRequirement({}, DataRequirement::Words).empty());
    measure([this, serving, run, words](const Job& job) -> Presentation {
        return
            [this, run,
             item = std::make_shared<const NewItem>(placeNewItem(serving, run.model, run.top, words, job))] {
                present(item, run);
            };
    });
    findTopics(serving, words);
}

void NewItemView::findTopics(const Pipeline& serving, const ItemWords& words) {
    const QString title = tr("Topics");
    topics_.say(title, tr("Finding the topics…"));
    topicLane_.run([serving, words, model = document().experiment().settingsOf("topics")](
                       const Job& job) { return topicsOfNewItem(serving, model, words, job); },
                   [this, title](const std::vector<TopicShare>& topics) {
                       topics.empty()
                           ? topics_.say(title, tr("Topics need words that occur in at least two items."))
                           : topics_.present(topicTable(topics), {});
                   },
                   [this, title](const QString&) { topics_.say(title, {}); });
}

void NewItemView::suspend() {
    MeasuringView::suspend();
    topicLane_.stop();
}

void NewItemView::present(const std::shared_ptr<const NewItem>& item, const Run& run) {
    item_ = item;
    const bool blank = title_->text().isEmpty() && text_->document()->isEmpty() && labels_->text().isEmpty();
    problem().setMessage(blank ? QString() : toQString(item->fallback));
    keywords_.present(keywordTable(item), {});
    keywords_.view->setPlaceholder(tr("Enter a description to see its keywords."));
    neighbours_.present(neighbourTable(item), tr("By %1").arg(toQString(runName(run))));
    neighbours_.view->setPlaceholder(
        blank ? tr("Type a title and a description. %1").arg(toQString(item->fallback))
              : tr("No similar items were found."));
    recipients_.present(recipientTable(item), tr("On %1 of %2 lists")
                                                  .arg(toQString(formatCount(item->recipients.size())),
                                                       toQString(formatCount(item->users))));
    recipients_.view->setPlaceholder(item->users == 0 ? tr("There are no users yet.")
                                     : blank          ? QString()
                                                      : tr("It would not be recommended to anyone."));
}

void NewItemView::presentNothing() {
    keywords_.say(tr("Keywords"), {});
    neighbours_.say(tr("Similar items"), {});
    recipients_.say(tr("Recommended to"), {});
}

} // namespace recscope::ui
