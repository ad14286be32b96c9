#pragma once

#include "engine/analysis/cold_start/tag_suggestions.h"
#include "ui/pages/measuring_view.h"

class QPushButton;

namespace recscope::ui {

class TagEditor;

/// What needs no interactions: the analyst's tags, suggestions of more, and items that are alike by content.
class SiteView : public Page {
    Q_OBJECT

public:
    explicit SiteView(Document& document);

    void focusSearch() override;

protected:
    void refresh(const Pipeline& pipeline) override;
    void suspend() override;

private:
    void findSimilar();
    /// Without those that are settled by now. The marked ones stay marked.
    void showSuggestions(std::vector<TagSuggestion> suggestions);
    void settle(bool accepted);

    Banner* problem_;
    TagEditor* editor_;
    TableCard similar_;
    TableCard suggested_;
    QPushButton* accept_;
    QPushButton* reject_;
    Index item_ = 0;
    std::vector<Index> similarItems_;
    std::vector<TagSuggestion> suggestions_;
    JobLane similarLane_;
    JobLane suggestionLane_;
};

} // namespace recscope::ui
