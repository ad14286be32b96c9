#pragma once

#include "engine/analysis/explain/explainer.h"
#include "ui/pages/measuring_view.h"

class QPushButton;

namespace recscope::ui {

/// What is known of someone who is not in the data.
struct Stranger {
    std::vector<Trait> traits;
    std::vector<Answer> answers;
    std::vector<Index> picks;
};

/// A stranger's list with its reasons, from a model that has learnt from all rows.
class NewUserView : public MeasuringView {
    Q_OBJECT

public:
    explicit NewUserView(Document& document);

protected:
    void recommend(const Pipeline& pipeline, const Run& run, const Stranger& who);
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
    Need lacking_ = Need::Nothing;
};

} // namespace recscope::ui
