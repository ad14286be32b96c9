#include "ui/pages/cold/tag_editor.h"

#include "engine/import/tag_file.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace recscope::ui {
namespace {

Table taggingTable(const std::shared_ptr<const Entities>& items, const Tags& tags) {
    const auto index = [](std::size_t row) { return static_cast<Index>(row); };
    const bool hasCategories =
        !items->attributes.empty() && items->attributes.front().name != expertTagsAttribute;
    return {Text::tr("Items and your tags"),
            items->size(),
            {{.title = Text::tr("Item"),
              .text = [items](std::size_t row) { return items->ids[row]; },
              .hidden = true},
             {.title = Text::tr("Title"),
              .text = [items, index](std::size_t row) { return items->title(index(row)); },
              .minWidth = 180},
             {.title = hasCategories ? items->attributes.front().name : Text::tr("Description"),
              .text =
                  [items, index, hasCategories](std::size_t row) {
                      const std::string_view text =
                          items->texts.empty() ? std::string_view() : items->texts[row];
                      return hasCategories ? items->attributes.front().listed(index(row)) : Text(text);
                  },
              .muted = true,
              .hidden = !hasCategories && items->texts.empty(),
              .minWidth = 100},
             {.title = Text::tr("Your tags"),
              .text = [items, tags](std::size_t row) { return commaSeparated(tags.of(items->ids[row])); },
              .minWidth = 80}}};
}

} // namespace

QString editTags(Document& document, const QString& description, const std::function<void(Tags&)>& change) {
    try {
        document.edit(description, [&](Study& study) { change(study.tags); });
        return {};
    } catch (const Error& error) {
        return toQString(error.text());
    }
}

TagEditor::TagEditor(Document& document)
    : document_(document),
      items_(26),
      search_(makeSearchField(tr("Find by title, category or tag"))),
      field_(makeSearchField(tr("Tags, separated by commas"))),
      add_(makeButton({}, "primary")),
      remove_(makeButton(tr("Remove"), "")),
      export_(makeButton(tr("Export tags…"), "link")),
      importing_(document.jobs()) {
    QPushButton* import = makeButton(tr("Import tags…"), "link");
    items_.card->addButton(import);
    items_.card->addButton(export_);
    items_.card->addSearch(search_, items_.view);
    items_.card->layout()->addWidget(makeTagRow());
    makeColumn(0, this)->addWidget(items_.card);
    items_.view->followSearch(search_);

    connect(import, &QPushButton::clicked, this, &TagEditor::importTags);
    connect(export_, &QPushButton::clicked, this, &TagEditor::exportTags);
    connect(items_.view, &TableView::rowChosen, this,
            [this](std::size_t row) { Q_EMIT itemChosen(static_cast<Index>(row)); });
    connect(items_.view, &TableView::rowOpened, this, [this](std::size_t row) {
        if (std::ranges::count(items_.view->selection(), row) == 0) {
            showItem(static_cast<Index>(row));
        }
        field_->setFocus();
        field_->selectAll();
    });
    connect(items_.view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TagEditor::showSelection);
    connect(&items_.view->rows(), &TableModel::arranged, this, &TagEditor::showSelection);
    connect(&document, &Document::dataOpened, this, [this] {
        importing_.stop();
        shown_.reset();
    });
    showSelection();
}

QWidget* TagEditor::makeTagRow() {
    auto* row = new QWidget;
    QBoxLayout* layout = makeRow(6, row);
    layout->setContentsMargins(7, 4, 7, 4);
    layout->addWidget(field_, 1);
    layout->addWidget(add_);
    layout->addWidget(remove_);
    remove_->setToolTip(asToolTip(tr("Removes the typed tags from the selected items.")));
    connect(field_, &QLineEdit::textChanged, this, &TagEditor::showSelection);
    connect(field_, &QLineEdit::returnPressed, add_, &QPushButton::click);
    connect(add_, &QPushButton::clicked, this, [this] { change(true); });
    connect(remove_, &QPushButton::clicked, this, [this] { change(false); });
    return row;
}

void TagEditor::refresh(const Pipeline& pipeline) {
    const Tags& tags = document_.study().tags;
    export_->setEnabled(!tags.empty());
    const std::shared_ptr<const Entities>& items = pipeline.dataset().items;
    if (items == shown_) {
        return;
    }
    const bool sameData = std::exchange(shown_, items) != nullptr;
    const std::vector<std::size_t> marked = items_.view->selection();
    const auto elsewhere = static_cast<std::size_t>(
        std::ranges::count_if(tags.given(), [&](const ItemTag& pair) { return !items->find(pair.item); }));
    QString legend =
        tags.given().empty()
            ? tr("Select items with Shift, Ctrl or Ctrl+A, then type their tags below")
            : tr("Tags saved with the study: %1").arg(toQString(formatCount(tags.given().size())));
    legend +=
        elsewhere > 0
            ? tr(", including %1 for items that are not in this data").arg(toQString(formatCount(elsewhere)))
            : QString();
    items_.present(taggingTable(items, tags), legend);
    sameData ? items_.view->select(marked) : showItem(0);
    showSelection();
}

void TagEditor::focusSearch() {
    search_->setFocus();
}

void TagEditor::showItem(Index item) {
    items_.view->select(std::array{std::size_t{item}});
    items_.view->scrollTo(items_.view->currentIndex());
    Q_EMIT itemChosen(item);
}

void TagEditor::showSelection() {
    const std::size_t marked = items_.view->selection().size();
    add_->setText(marked > 1 ? tr("Tag %1 items").arg(toQString(formatCount(marked))) : tr("Tag the item"));
    for (QPushButton* button : {add_, remove_}) {
        button->setEnabled(marked > 0 && !splitTags(field_->text().toStdString()).empty());
    }
}

void TagEditor::change(bool adding) {
    std::vector<ItemTag> pairs;
    for (const std::string& tag : splitTags(field_->text().toStdString())) {
        for (const std::size_t row : items_.view->selection()) {
            pairs.push_back({shown_->ids[row], tag});
        }
    }
    const QString problem = editTags(document_, adding ? tr("Add tags") : tr("Remove tags"),
                                     [&](Tags& tags) { adding ? tags.give(pairs) : tags.remove(pairs); });
    Q_EMIT failed(problem);
    // Away from the field, which would take Ctrl+Z for its own text.
    items_.view->setFocus();
}

void TagEditor::importTags() {
    const std::filesystem::path path = toPath(QFileDialog::getOpenFileName(
        this, tr("Import tags (columns: item, tag)"), fromPath(document_.source().data.parent_path())));
    if (path.empty() || !shown_) {
        return;
    }
    importing_.run([path, items = shown_](const Job& job) { return readTagFile(path, *items, job); },
                   [this](const TagFile& file) {
                       const QString problem =
                           editTags(document_, tr("Import tags"), [&](Tags& tags) { file.addTo(tags); });
                       Q_EMIT failed(problem);
                       tell(this, problem.isEmpty() ? toQString(file.note) : problem);
                   },
                   [this](const QString& problem) { Q_EMIT failed(problem); });
}

void TagEditor::exportTags() {
    const std::string csv = tagsCsv(document_.study().tags, *shown_);
    if (const auto path = askWhereToSave(this, "tags", "csv")) {
        saveAndTell(this, *path, csv);
    }
}

} // namespace recscope::ui
