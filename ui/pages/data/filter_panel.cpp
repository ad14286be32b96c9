#include "ui/pages/data/filter_panel.h"

#include "engine/analysis/explore/health.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/pages/field_row.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace recscope::ui {

FilterPanel::FilterPanel(Document& document)
    : document_(document),
      source_(new ElidedLabel),
      events_(new EventTicks),
      categories_(makeComboBox(toQString(fieldNamed(protocolFields(), "categories").parameter.label))),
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
    for (const char* key : {"max_user_rows", "duplicates", "min_rating", "core"}) {
        effects_[key] = makeParagraph();
    }
    for (const Field<Filters>& field : filterFields()) {
        layout->addWidget(field.parameter.key == "events" ? events_ : makeFieldRow(document, field));
        if (const auto effect = effects_.find(field.parameter.key); effect != effects_.end()) {
            layout->addWidget(effect->second);
            layout->addSpacing(&field == &filterFields().back() ? 0 : 8);
        }
    }
    addSection(categories_->accessibleName());
    layout->addWidget(categories_);
    categories_->setToolTip(asToolTip(toQString(fieldNamed(protocolFields(), "categories").parameter.help)));
    categories_->setPlaceholderText(tr("No item attributes"));
    QPushButton* addItems = makeButton(tr("Add an item file…"), "link");
    layout->addWidget(addItems, 0, Qt::AlignLeft);
    addSection(tr("Import notes"));
    layout->addWidget(notes_);
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addStretch();

    connect(addItems, &QPushButton::clicked, &document, &Document::itemFileRequested);
    connect(change, &QPushButton::clicked, &document, &Document::importChangeRequested);
    for (QPushButton* button : {addItems, change}) {
        connect(&document, &Document::dataOpened, button,
                [this, button] { button->setVisible(!document_.source().isSample()); });
    }
    connect(events_, &EventTicks::edited, this, [this](const std::vector<std::string>& kept) {
        document_.edit(tr("Change events"),
                       [&](Study& study) { study.protocol.filters.selection.events = kept; });
    });
    connect(&document, &Document::dataOpened, this, [this] { kinds_.clear(); });
    connect(categories_, &QComboBox::activated, this, [this](int index) {
        const std::string name = categories_->itemText(index).toStdString();
        document_.edit(tr("Change category attribute"),
                       [&](Study& study) { study.protocol.categories = name; });
    });
}

void FilterPanel::showSettings(const Pipeline& pipeline) {
    events_->setEvents(kinds_, pipeline.protocol().filters.selection.events);
    effects_.at("min_rating")->setVisible(pipeline.dataset().hasRatings);
    std::ranges::for_each(effects_, [](const auto& effect) { effect.second->setEnabled(false); });
    categories_->clear();
    for (const LabelColumn& attribute : pipeline.dataset().items->attributes) {
        categories_->addItem(toQString(attribute.name));
        if (&attribute == pipeline.categories()) {
            categories_->setCurrentIndex(categories_->count() - 1);
        }
    }
    categories_->setEnabled(categories_->count() > 0);

    const ImportOptions& source = document_.source();
    source_->setText(toQString(pipeline.dataset().name));
    source_->setToolTip(source.isSample() ? QString() : asToolTip(fromPath(source.data)));
    QStringList notes;
    for (const Text& note : pipeline.dataset().notes) {
        notes << toQString(note);
    }
    notes_->setText(notes.isEmpty() ? tr("None: this is a known format.") : notes.join("\n\n"));
}

void FilterPanel::showEffects(const ProfiledData& profiled) {
    const PreparedData& prepared = *profiled.prepared;
    kinds_ = profiled.profile.summary.events;
    events_->setEvents(kinds_, profiled.pipeline.protocol().filters.selection.events);
    Texts parts;
    for (const auto& [caption, count] : prepared.dropped) {
        parts.push_back(count > 0 ? caption.with(count) : Text());
    }
    const Text dropped = Text::joined(parts, ", ");
    for (const auto& [key, effect] :
         {std::pair("max_user_rows", dropped.empty() ? Text::tr("These filters remove nothing.")
                                                     : Text::tr("Interactions removed: %1.").with(dropped)),
          {"duplicates", prepared.duplicates == 0
                             ? Text::tr("No pair is repeated.")
                             : Text::tr("Repeated interactions merged: %1.").with(prepared.duplicates)},
          {"min_rating", removalText(prepared.merged, prepared.afterMinRating)},
          {"core", removalText(prepared.afterMinRating, prepared.afterCore)}}) {
        effects_.at(key)->setText(toQString(effect));
        effects_.at(key)->setEnabled(true);
    }
}

} // namespace recscope::ui
