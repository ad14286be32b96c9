#pragma once

#include "ui/pages/page.h"
#include "ui/widgets/table_model.h"

#include <QTimer>

class QBoxLayout;

namespace recscope::ui {

class Banner;
class Card;
class ChartCard;
class TableView;

/// One view of the Compare page: results that dim while their successors are slow to come, under any failure.
class CompareView : public Page {
    Q_OBJECT

public:
    explicit CompareView(Document& document);

protected:
    /// Called on the window's thread.
    using Presentation = std::function<void()>;

    struct TableCard {
        explicit TableCard(int rowHeight);
        void present(Table table, const QString& legend) const;

        TableView* view;
        Card* card;
    };

    /// `work` runs on another thread, so it must hold copies of all that it reads.
    void measure(const std::function<Presentation(const Job&)>& work);
    /// For work on those of the experiment's runs that can work.
    void measureLineup(const Pipeline& pipeline,
                       const std::function<Presentation(const Lineup&, const Job&)>& work);
    void suspend() override;
    void load(const NamedRun& named);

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
