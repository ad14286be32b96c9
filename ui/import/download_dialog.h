#pragma once

#include "download/download.h"
#include "ui/document/jobs.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;

namespace recscope::ui {

class Banner;

/// Shows a data set's terms, and then fetches it.
class DownloadDialog : public QDialog {
    Q_OBJECT

public:
    /// With `only`, there is no choice of the set.
    DownloadDialog(QWidget* parent, const Downloadable* only);

    /// Empty if the user gives up.
    static std::optional<std::filesystem::path> getData(QWidget* parent, const Downloadable* only = nullptr);

private:
    [[nodiscard]] const Downloadable& chosenSet() const;
    void showSet();
    void start();
    void setRunning(bool running);
    void finish(const std::filesystem::path& file);

    QComboBox* set_;
    QLabel* place_;
    Banner* problem_;
    QProgressBar* progress_;
    QPushButton* start_;
    std::optional<std::filesystem::path> file_;
    /// Its own, so that closing the dialog ends the download.
    JobRunner jobs_;
};

} // namespace recscope::ui
