#pragma once

#include "ui/pages/page.h"
#include "ui/widgets/table_model.h"

#include <QTimer>

class QBoxLayout;

namespace recscope::ui {

class Banner;
class Card;
class TableView;

/// A table view in a card.
struct TableCard {
    explicit TableCard(int rowHeight);
    /// A `legend` takes the place of the table's own.
    void present(Table table, const QString& legend = {}) const;
    /// In place of a table.
    void say(const QString& title, const QString& message) const;

    TableView* view;
    Card* card;
};

/// One view of a page: results under an error banner. They dim while new ones are slow to come.
class MeasuringView : public Page {
    Q_OBJECT

public:
    explicit MeasuringView(Document& document);

protected:
    /// Called on the window's thread.
    using Presentation = std::function<void()>;

    /// `work` runs on another thread, so it must hold copies of all that it reads.
    void measure(const std::function<Presentation(const Job&)>& work);

    void suspend() override;
    void load(const NamedRun& named);
    /// Called when the work has failed, for a view whose old results would mislead.
    virtual void presentNothing() {}
    [[nodiscard]] Banner& problem() const { return *problem_; }

    /// Stays usable while the results are dimmed.
    [[nodiscard]] QBoxLayout* frame() const { return frame_; }
    [[nodiscard]] QBoxLayout* results() const { return results_; }

private:
    Banner* problem_;
    QBoxLayout* frame_;
    QBoxLayout* results_;
    QTimer dimming_;
    JobLane lane_;
};

} // namespace recscope::ui
