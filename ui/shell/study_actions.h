#pragma once

#include "ui/document/document.h"

class QMenu;

namespace recscope::ui {

/// Opening and saving studies, with the questions that keep work from being lost.
class StudyActions : public QObject {
    Q_OBJECT

public:
    StudyActions(Document& document, QWidget* window);

    void addRecipes(QMenu* menu);
    void addSaving(QMenu* menu);

    /// The study that was last opened or saved, if it is still there.
    static std::optional<std::filesystem::path> lastStudy();

    /// Offers to save any changes. False if the user wants to stay with this study.
    bool mayLeave();
    void openFile(const std::filesystem::path& file);
    /// Asks for any file that has moved.
    void open(OpenedStudy opened);

    /// Gives the experiment's survey a file beside the study, and saves the study. False if the user
    /// declines, or that fails.
    bool saveWithSurveyFile();

signals:
    void failed(const QString& problem);
    /// No study will be opened after all.
    void abandoned();

private:
    /// Asks only if someone has since overwritten what this window saved.
    bool mayLeaveSavedWork();
    bool save();
    bool saveAs();
    bool write(const std::filesystem::path& file);
    [[nodiscard]] bool changedElsewhere() const;
    std::optional<std::filesystem::path> askForMoved(const OpenedStudy& opened,
                                                     const std::filesystem::path& missing);

    Document& document_;
    QWidget* window_;
    /// Of the last save from this window.
    std::string writtenStamp_;
};

} // namespace recscope::ui
