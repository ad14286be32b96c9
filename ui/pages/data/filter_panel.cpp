#include "ui/pages/data/filter_panel.h"

#include "engine/study/health.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/pages/data/selection_form.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace recscope::ui {
namespace {

struct FilterParameters {
    Parameter minRating{.key = "min-rating",
                        .label = Text::tr("Minimum rating"),
                        .help = Text::tr("Keeps only the rows rated this or more, so none without a rating. "
                                         "Higher leaves fewer rows, of things "
                                         "that people liked."),
                        .allowed = {-1e9, 1e9}};
    Parameter core{
        .key = "core",
        .label = Text::tr("Core (fewest rows)"),
        .help = Text::tr("Drops users and items with fewer rows than this, again and again until none is "
                         "left to drop. Higher leaves denser data, on which every model looks better. Under "
                         "the split By time, it applies to the training set alone."),
        .type = ParameterType::Count,
        .allowed = {0, 1e9},
        .grid = {0, 100},
        .scale = Scale::Logarithmic};
    Parameter duplicates{.key = "duplicates",
                         .label = Text::tr("Repeated pairs"),
                         .help = Text::tr("Which rating a user-item pair keeps if it has several rows."),
                         .type = ParameterType::Choice,
                         .choices = {{"last", Text::tr("Keep last")},
                                     {"first", Text::tr("Keep first")},
                                     {"mean", Text::tr("Mean")},
                                     {"sum", Text::tr("Sum")}}};
};

const FilterParameters& filterParameters() {
    static const FilterParameters parameters;
    return parameters;
}

} // namespace

FilterPanel::FilterPanel(Document& document)
    : document_(document),
      source_(new ElidedLabel),
      selection_(new SelectionForm(document)),
      minRating_(new ParameterRow(filterParameters().minRating, ParameterRow::Extra::Optional)),
      core_(new ParameterRow(filterParameters().core)),
      duplicates_(new ParameterRow(filterParameters().duplicates)),
      minRatingEffect_(makeParagraph()),
      coreEffect_(makeParagraph()),
      duplicatesEffect_(makeParagraph()),
      categories_(makeComboBox(tr("Taste is measured in"))),
      notes_(makeParagraph()) {
    QBoxLayout* layout = makeColumn(3, this);
    const auto addSection = [&](const QString& heading) {
        layout->addSpacing(8);
        layout->addWidget(makeFrame("rule"));
        layout->addSpacing(8);
        layout->addWidget(makeSectionLabel(heading));
        layout->addSpacing(4);
    };
    addSection(tr("Source"));
    QPushButton* change = makeButton(tr("Change…"), "link");
    change->setToolTip(asToolTip(tr("How the file is read, and which columns are used.")));
    QBoxLayout* source = makeRow(6);
    source->addWidget(source_, 1);
    source->addWidget(change);
    layout->addLayout(source);
    addSection(tr("Filters"));
    layout->addWidget(selection_);
    layout->addSpacing(8);
    for (const auto& [row, effect] :
         {std::pair(duplicates_, duplicatesEffect_), {minRating_, minRatingEffect_}, {core_, coreEffect_}}) {
        layout->addWidget(row);
        layout->addWidget(effect);
        layout->addSpacing(row == core_ ? 0 : 8);
    }
    addSection(categories_->accessibleName());
    layout->addWidget(categories_);
    categories_->setToolTip(
        asToolTip(tr("The item attribute that satisfaction and re-ranking take as categories.")));
    categories_->setPlaceholderText(tr("No item attributes"));
    QPushButton* addItems = makeButton(tr("Add an item file…"), "link");
    layout->addWidget(addItems, 0, Qt::AlignLeft);
    addSection(tr("What the import decided"));
    layout->addWidget(notes_);
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addStretch();

    connect(addItems, &QPushButton::clicked, &document, &Document::itemFileRequested);
    connect(change, &QPushButton::clicked, &document, &Document::importChangeRequested);
    for (QPushButton* button : {addItems, change}) {
        connect(&document, &Document::dataOpened, button,
                [this, button] { button->setVisible(!document_.source().isSample()); });
    }
    const auto setMinRating = [this](std::optional<double> value) {
        editFilters(tr("Change of the minimum rating"), [&](Filters& filters) { filters.minRating = value; });
    };
    connect(minRating_, &ParameterRow::edited, this, setMinRating);
    connect(minRating_, &ParameterRow::cleared, this, [setMinRating] { setMinRating(std::nullopt); });
    connect(core_, &ParameterRow::edited, this, [this](double value) {
        editFilters(tr("Change of the core filter"),
                    [&](Filters& filters) { filters.core = static_cast<std::size_t>(value); });
    });
    connect(duplicates_, &ParameterRow::edited, this, [this](double value) {
        editFilters(tr("Change of repeated pairs"),
                    [&](Filters& filters) { filters.duplicates = static_cast<Duplicates>(value); });
    });
    connect(categories_, &QComboBox::activated, this, [this](int index) {
        const std::string name = categories_->itemText(index).toStdString();
        document_.edit(tr("Change of the categories"),
                       [&](Study& study) { study.protocol.categories = name; });
    });
}

void FilterPanel::editFilters(const QString& description, const std::function<void(Filters&)>& change) {
    document_.edit(
        description, [&](Study& study) { change(study.protocol.filters); }, Document::Merge::WithRepeats);
}

void FilterPanel::showSettings(const Pipeline& pipeline) {
    const Filters& filters = pipeline.protocol().filters;
    selection_->showSettings(pipeline);
    minRating_->setValue(filters.minRating);
    minRating_->setObstacle(shown(pipeline.obstacle(Text::tr("This filter"), Need::Ratings)));
    minRatingEffect_->setVisible(minRating_->isEnabled());
    core_->setValue(static_cast<double>(filters.core));
    duplicates_->setValue(static_cast<double>(filters.duplicates));
    for (QLabel* effect : {minRatingEffect_, coreEffect_, duplicatesEffect_}) {
        effect->setEnabled(false);
    }
    categories_->clear();
    for (const LabelColumn& attribute : pipeline.dataset().items->attributes) {
        categories_->addItem(shown(attribute.name));
        if (&attribute == pipeline.categories()) {
            categories_->setCurrentIndex(categories_->count() - 1);
        }
    }
    categories_->setEnabled(categories_->count() > 0);

    const ImportOptions& source = document_.source();
    source_->setText(shown(pipeline.dataset().name));
    source_->setToolTip(source.isSample() ? QString() : asToolTip(fromPath(source.data)));
    QStringList notes;
    for (const Text& note : pipeline.dataset().notes) {
        notes << shown(note);
    }
    notes_->setText(notes.isEmpty() ? tr("Nothing: it knows this layout.") : notes.join("\n\n"));
}

void FilterPanel::showEffects(const ProfiledData& profiled) {
    const Prepared& prepared = *profiled.prepared;
    selection_->showEffects(profiled);
    duplicatesEffect_->setText(prepared.duplicates == 0
                                   ? tr("No pair is repeated.")
                                   : tr("Rows merged away: %1.").arg(formatCount(prepared.duplicates)));
    minRatingEffect_->setText(shown(removalText(prepared.merged, prepared.afterMinRating)));
    coreEffect_->setText(shown(removalText(prepared.afterMinRating, prepared.afterCore)));
    for (QLabel* effect : {minRatingEffect_, coreEffect_, duplicatesEffect_}) {
        effect->setEnabled(true);
    }
}

} // namespace recscope::ui
