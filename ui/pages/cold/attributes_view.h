#pragma once

#include "ui/pages/cold/new_user_view.h"

class QBoxLayout;
class QComboBox;
class QLabel;

namespace recscope::ui {

/// A new user by their attributes, beside what each value favours.
class AttributesView : public NewUserView {
    Q_OBJECT

public:
    explicit AttributesView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;
    void presentModel() override;

private:
    void setAttributeValue(const AttributeValue& trait);
    void showAttributeValues();

    QBoxLayout* fields_;
    QLabel* note_;
    std::vector<QComboBox*> boxes_;
    TableCard favourites_;
    std::vector<AttributeValue> traits_;
    bool untouched_ = true;
};

} // namespace recscope::ui
