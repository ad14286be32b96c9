#pragma once

#include "engine/analysis/explain/explainer.h"
#include "ui/pages/measuring_view.h"

class QPushButton;

namespace recscope::ui {

/// What is known of a user who is not in the data: attributes, interview answers or picked items.
struct NewUserProfile {
    std::vector<AttributeValue> traits;
    std::vector<Answer> answers;
    std::vector<Index> picks;
};

/// A new user's list with its reasons, from a model trained on all interactions.
class NewUserView : public MeasuringView {
    Q_OBJECT

public:
    explicit NewUserView(Document& document);

protected:
    void recommend(const Pipeline& pipeline, const Run& run, const NewUserProfile& who);
    /// Called with each list, unless the model and its settings are those of the list before.
    virtual void presentModel() = 0;
    void presentNothing() override;

    /// Null until there is a list.
    [[nodiscard]] const Model* model() const { return model_.get(); }
    [[nodiscard]] const std::shared_ptr<const Fold>& fold() const { return fold_; }

private:
    TableCard list_;
    QPushButton* remedy_;
    std::shared_ptr<const Model> model_;
    std::string settings_;
    std::shared_ptr<const Fold> fold_;
    std::vector<Index> listed_;
    DataRequirement lacking_ = DataRequirement::Nothing;
};

class PickList;

/// A new user by the items that they pick, under the current run.
class PicksView : public NewUserView {
    Q_OBJECT

public:
    explicit PicksView(Document& document);

    void focusSearch() override;

protected:
    void refresh(const Pipeline& pipeline) override;
    void presentModel() override;

private:
    PickList* items_;
};

} // namespace recscope::ui
