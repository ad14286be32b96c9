#include "ui/pages/cold/attributes_view.h"

#include "engine/analysis/inspect/cold_model_formatter.h"
#include "engine/models/profile/user_groups.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>

namespace recscope::ui {

AttributesView::AttributesView(Document& document)
    : NewUserView(document),
      fields_(makeColumn(8)),
      note_(makeParagraph(
          tr("The list shows what is popular among users with the same attribute values. To change which "
             "attributes are used and how, choose Demographic on the Tune page."))),
      favourites_(twoLineTextHeight) {
    QBoxLayout* content = makeColumn(8);
    content->addWidget(makeSectionLabel(tr("User attributes")));
    content->addLayout(fields_);
    content->addWidget(note_);
    content->addStretch();
    frame()->insertWidget(0, makeSidePanel(content));
    results()->addWidget(favourites_.card, 5);
    connect(favourites_.view, &TableView::rowOpened, this, [this](std::size_t row) {
        const UserGroups& groups = model()->as<GroupModel>()->groups();
        for (const auto& [attribute, value] : groups.all()[row].values) {
            setAttributeValue(
                {groups.attributes()[attribute].name(), groups.attributes()[attribute].values()[value]});
        }
    });
    connect(&document, &Document::dataOpened, this, [this] {
        traits_.clear();
        untouched_ = true;
    });
}

void AttributesView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    recommend(pipeline, {.model = experiment.settingsOf("demographic"), .top = experiment.current.top},
              {.traits = traits_});
}

void AttributesView::presentModel() {
    boxes_.clear();
    while (const QLayoutItem* item = fields_->itemAt(0)) {
        delete item->widget();
    }
    if (model() == nullptr) {
        favourites_.say(tr("Top items by attribute value"), {});
        return;
    }
    const UserGroups& groups = model()->as<GroupModel>()->groups();
    for (const BandedAttribute& attribute : groups.attributes()) {
        QComboBox* box = boxes_.emplace_back(makeComboBox(toQString(attribute.name())));
        box->addItem(tr("Unknown"));
        std::ranges::for_each(attribute.values(),
                              [box](const std::string& value) { box->addItem(toQString(value)); });
        auto* field = new QWidget;
        QBoxLayout* lines = makeColumn(3, field);
        lines->addWidget(new ElidedLabel(box->accessibleName()));
        lines->addWidget(box);
        fields_->addWidget(field);
        insertInTabOrder(box, note_);
        connect(box, &QComboBox::activated, this, [this, box, name = attribute.name()](int index) {
            setAttributeValue({name, index == 0 ? "" : box->currentText().toStdString()});
        });
    }
    const LinkedTable linked =
        ColdModelFormatter::favourites(groups, document().experiment().settingsOf("demographic").settings);
    favourites_.present(linked.table, toQString(linked.subtitle));
    showAttributeValues();
    // The view opens on a result: the commonest value of each attribute.
    for (const BandedAttribute& attribute : std::exchange(untouched_, false)
                                                ? std::span(groups.attributes())
                                                : std::span<const BandedAttribute>()) {
        if (const auto commonest = std::ranges::max_element(attribute.users());
            commonest != attribute.users().end()) {
            setAttributeValue(
                {attribute.name(),
                 attribute.values()[static_cast<std::size_t>(commonest - attribute.users().begin())]});
        }
    }
}

void AttributesView::setAttributeValue(const AttributeValue& trait) {
    std::erase_if(traits_, [&](const AttributeValue& other) { return other.attribute == trait.attribute; });
    if (!trait.value.empty()) {
        traits_.push_back(trait);
    }
    showAttributeValues();
    refreshIfShown();
}

void AttributesView::showAttributeValues() {
    for (QComboBox* box : boxes_) {
        const auto trait =
            std::ranges::find(traits_, box->accessibleName().toStdString(), &AttributeValue::attribute);
        box->setCurrentIndex(trait == traits_.end() ? 0
                                                    : std::max(0, box->findText(toQString(trait->value))));
    }
}

} // namespace recscope::ui
