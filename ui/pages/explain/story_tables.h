#pragma once

#include "engine/study/experiment.h"
#include "ui/charts/chart_data.h"
#include "ui/pages/explain/stories.h"
#include "ui/widgets/table_model.h"

#include <QCoreApplication>

namespace recscope::ui {

/// Puts stories into the rows and columns of the Explain page. Each table keeps what it reads alive.
class StoryTables {
    Q_DECLARE_TR_FUNCTIONS(StoryTables)

public:
    /// In the order of the overview's lists.
    static Table users(const Overview& overview);
    /// In the order of the catalogue.
    static Table items(const Overview& overview);

    /// What was added, and then the training rows, the best rated first.
    static std::vector<Index> historyOrder(const UserStory& story);
    static Table history(const std::shared_ptr<const UserStory>& story);
    static Table list(const std::shared_ptr<const UserStory>& story);
    /// The reasons that carry weight.
    static Table parts(const QString& title, const std::vector<Reason>& reasons);
    static ChartData taste(const UserStory& story, const PinnedRun* beside);

    static Table neighbours(const std::shared_ptr<const ItemStory>& story);
    static Table audience(const std::shared_ptr<const ItemStory>& story);
};

} // namespace recscope::ui
