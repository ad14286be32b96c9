#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QPushButton;

namespace recscope::ui {

class ParameterRow;

/// The members of the current run, if it is a blend: a slider for each one's weight, and ways to add and
/// remove them.
class BlendForm : public QWidget {
    Q_OBJECT
public:
    /// While `tuning`, the rows have curve buttons, and the weights are those learnt for the set that curves
    /// are measured on.
    BlendForm(Document& document, bool tuning);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// The current run's model, with its members named even if they are the default ones.
    [[nodiscard]] Settings blend() const;
    void setMembers(const QString& description, std::vector<Settings> members);
    void offerPinned(QMenu* menu);
    void showRun();
    void makeRows();
    void addRow(std::size_t member);
    void showWeights();
    void askForWeights();

    Document& document_;
    bool tuning_;
    QBoxLayout* rowLayout_;
    QPushButton* relearn_;
    std::vector<Settings> members_;
    std::vector<ParameterRow*> rows_;
    /// Empty until they are known. `learntFor_` stands for the members and the data that they were asked for.
    std::optional<Settings> learnt_;
    Key learntFor_;
    JobLane lane_;
};

} // namespace recscope::ui
