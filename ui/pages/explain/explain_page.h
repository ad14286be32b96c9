#pragma once

#include "engine/analysis/explain/explain_details.h"
#include "ui/pages/page.h"

#include <QTimer>

class QStackedWidget;

namespace recscope::ui {

class Banner;
class ItemView;
class SubjectList;
class UserView;

/// The Explain page: why an item is recommended to a user.
class ExplainPage : public Page {
    Q_OBJECT

public:
    explicit ExplainPage(Document& document);

    void focusSearch() override;

protected:
    void refresh(const Pipeline& pipeline) override;
    void suspend() override;

private:
    class WhatIfCommand;

    void followWhatIfs();
    void editHistory(const std::function<void(WhatIf&)>& change);
    void forgetSubjects();
    void showUser(Index user);
    void showGroup(const SegmentUsers& group);
    void showItem(Index item);
    void adopt(const RunOverview& overview);
    void ask();
    void reveal(QWidget* view);
    void fail(const QString& problem);
    [[nodiscard]] const PinnedRun* comparedRun() const;

    SubjectList* subjects_;
    UserView* userView_;
    ItemView* itemView_;
    QStackedWidget* views_;
    Banner* problem_;

    /// Empty while it is being made.
    std::optional<RunOverview> overview_;
    /// Set while the list holds a segment's users alone, with the pipeline and the run that it is of.
    std::shared_ptr<const SegmentUsers> group_;
    Key groupOf_;
    std::optional<Index> user_;
    /// Of the user's test steps. Empty for the last.
    std::optional<Index> step_;
    /// Set while an item is shown in place of the user.
    std::optional<Index> item_;
    WhatIf whatIf_;
    /// The pipeline whose histories `whatIf_` edits.
    Key editedRows_;
    std::optional<Index> missing_;
    bool allParts_ = false;
    /// Empty for the baseline.
    std::optional<int> comparedStyle_;
    /// Dims an answer whose successor is slow to come.
    QTimer dimming_;
    JobLane lane_;
};

} // namespace recscope::ui
