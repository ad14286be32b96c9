#pragma once

#include "engine/import/import_options.h"
#include "ui/document/jobs.h"
#include "ui/document/study.h"

#include <QUndoStack>

namespace recscope::ui {

/// The open data and the study on it. Pages never call each other: they read this, and hear when it changes.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Study& study() const { return study_; }
    /// Null until the first data has been opened.
    [[nodiscard]] const Pipeline* pipeline() const { return pipeline_ ? &*pipeline_ : nullptr; }
    [[nodiscard]] const ImportOptions& source() const { return source_; }
    /// The data, its filters, the split and the list length in one line, for exports.
    [[nodiscard]] QString provenance(bool withTop = true) const;

    JobRunner& jobs() { return jobs_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Reads the data in the background. Until that has succeeded, nothing changes.
    void open(const ImportOptions& source);

    enum class Merge { Never, WithRepeats };

    /// The one way to change the study. With `WithRepeats`, a run of edits that have the same description
    /// is undone as one, as a drag should be.
    void edit(const QString& description, const std::function<void(Study&)>& change,
              Merge merge = Merge::Never);
    void setParameter(const std::string& key, double value);
    void pinCurrent();
    /// Makes a pinned run's settings the current ones.
    void loadPinned(int style);

signals:
    void changed();
    /// Before `changed`. Indices of users and items from earlier data mean nothing now.
    void dataOpened();
    /// After `dataOpened`, if the new data cannot serve the run that was current.
    void runAdapted(const QString& message);
    void openFailed(const QString& problem);
    void userRequested(recscope::Index user);
    void itemRequested(recscope::Index item);
    void itemFileRequested();

private:
    class EditCommand;

    void adopt(const ImportOptions& source, const std::shared_ptr<const Dataset>& dataset);
    void setStudy(Study study);

    Study study_ = Study::initial();
    ImportOptions source_;
    std::shared_ptr<const Dataset> dataset_;
    std::shared_ptr<StageCache> cache_ = std::make_shared<StageCache>();
    std::optional<Pipeline> pipeline_;
    QUndoStack undoStack_;
    JobRunner jobs_;
    JobLane opening_{jobs_};
    std::optional<ImportOptions> awaited_;
};

/// One for each filter that is in effect, as in `10-core`.
QStringList filterCaptions(const Filters& filters);

/// As in `Hold out 20%, seed 1`.
QString splitCaption(const Protocol& protocol);

} // namespace recscope::ui
