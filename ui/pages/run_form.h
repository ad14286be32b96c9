#pragma once

#include "ui/document/document.h"
#include "ui/widgets/settings_form.h"

#include <QFrame>

namespace recscope::ui {

/// The side panel of Tune and Model: the current run's algorithm, re-ranker and parameters, and the pinned
/// runs.
class RunForm : public QFrame {
    Q_OBJECT

public:
    enum class Purpose {
        Tuning,
        /// The model alone, with no curve buttons.
        Inspecting,
    };

    RunForm(Document& document, Purpose purpose);

private:
    QLayout* makeSettings(Purpose purpose);
    QLayout* makePinning();
    QWidget* makePresetButton();
    void bind(SettingsForm* form, const std::string& prefix);
    void chooseAxis(const std::string& key);
    void chooseModel(int index);
    void chooseFile(const ModelMethod& method);
    void chooseRerank(int index);
    void showRun();

    Document& document_;
    QComboBox* model_;
    QLabel* summary_;
    QPushButton* file_;
    SettingsForm* modelForm_;
    QComboBox* rerank_;
    QLabel* rerankProblem_;
    SettingsForm* rerankForm_;
    ParameterRow* top_;
    QPushButton* pin_;
};

} // namespace recscope::ui
