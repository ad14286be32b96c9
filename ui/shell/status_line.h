#pragma once

#include "ui/document/document.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace recscope::ui {

/// The size of the data and, for work that takes over half a second, its stage, its progress and Cancel.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document& document);

    /// Stops all work, and offers to resume it.
    void cancel();

private:
    void showWork();
    void countData();

    Document& document_;
    QLabel* summary_;
    QLabel* stage_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* resume_;
    QTimer watch_;
    /// What the summary is of.
    std::optional<std::pair<Key, Filters>> counted_;
    JobLane lane_;
};

} // namespace recscope::ui
