#pragma once

#include "ui/document/document.h"
#include "ui/widgets/settings_form.h"

#include <QFrame>

namespace recscope::ui {

/// Sets the train/test split, and which test interactions are relevant.
class SplitPopup : public QFrame {
    Q_OBJECT

public:
    SplitPopup(Document& document, QWidget* parent);

    /// Opens under the widget, aligned with its right edge.
    void openUnder(const QWidget* anchor);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void editProtocol(const QString& description, const std::function<void(Protocol&)>& change);
    void showProtocol();
    void showTarget(const Pipeline& pipeline);

    Document& document_;
    /// In the order of the combo box.
    std::vector<const SplitMethod*> methods_;
    QComboBox* method_;
    QLabel* summary_;
    SettingsForm* form_;

    QLabel* targetLabel_;
    QComboBox* target_;
};

} // namespace recscope::ui
