#pragma once

#include "engine/analysis/compare/segments.h"
#include "engine/compute/result_store.h"
#include "engine/study/file/opened_study.h"
#include "engine/text/error.h"
#include "ui/document/jobs.h"

#include <QUndoStack>

namespace recscope::ui {

/// A segment's users, with what the current run changes for each against the baseline.
struct SegmentUsers {
    Text name;
    const Metric* metric = nullptr;
    std::vector<UserChange> changes;
};

/// The open study and its data. Pages never call each other: they read this, and hear when it changes.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(std::shared_ptr<const ResultStore> store = openResultStore());

    [[nodiscard]] const Study& study() const { return study_; }
    /// The one that is shown.
    [[nodiscard]] const Experiment& experiment() const { return study_.experiment(); }
    /// With that experiment's protocol. Null until the first data has been opened.
    [[nodiscard]] const Pipeline* pipeline() const { return pipeline_ ? &*pipeline_ : nullptr; }
    [[nodiscard]] const ImportOptions& source() const { return study_.source; }
    /// The data, its filters, the split and the list length in one line, for exports.
    [[nodiscard]] Text provenance(bool withTop = true) const;

    [[nodiscard]] const StudyOrigin& origin() const { return origin_; }
    /// Which experiment is shown does not count.
    [[nodiscard]] bool isModified() const;
    /// Whether it is saved, or holds published results or tags, and so does not follow the user to other
    /// data.
    [[nodiscard]] bool belongsToItsData() const;
    /// The data's checksum was another when the study was saved.
    [[nodiscard]] bool dataChanged() const { return dataChanged_; }

    JobRunner& jobs() { return jobs_; }
    QUndoStack& undoStack() { return undoStack_; }

    // These read the data in the background. Until that has succeeded, nothing changes.

    /// The events to keep, in place of the study's choice. An empty list keeps all.
    using KeptEvents = std::optional<std::vector<std::string>>;

    /// Starts a new study, unless this one can follow.
    void open(const ImportOptions& source, const KeptEvents& events = {});
    /// Keeps the study, with all that the data can serve. On other interactions, it must be saved under a new
    /// name.
    void changeData(const ImportOptions& source, const KeptEvents& events = {});
    void openStudy(const OpenedStudy& opened);

    /// Is asked if the study was edited while the data of its successor was read. False keeps it.
    void setLeaveQuestion(std::function<bool()> question) { mayLeave_ = std::move(question); }

    /// On the same data.
    void startNewStudy();
    /// Throws Error, and then leaves any earlier file whole.
    void saveAs(const std::filesystem::path& file);

    enum class Merge { Never, WithRepeats, WithLaterRepeats };
    /// The one way to change the study. With `WithRepeats`, a run of edits that have the same description
    /// is undone as one, as a drag should be.
    void edit(const QString& description, const std::function<void(Study&)>& change,
              Merge merge = Merge::Never);
    void editExperiment(const QString& description, const std::function<void(Experiment&)>& change,
                        Merge merge = Merge::Never);
    void showExperiment(std::size_t place);

    /// Whether settings that are chosen by the curves have seen the test set.
    [[nodiscard]] bool tunesOnTestSet() const;
    /// Of the current run.
    void setParameters(const std::vector<std::pair<std::string, double>>& values);
    void setParameter(const std::string& key, double value) { setParameters({{key, value}}); }
    void pinCurrent();
    /// Makes its settings the current ones.
    void load(const Run& run, bool tunedOnTest = false);
    void loadPinned(int style);
    /// Answers `repeatsFound`.
    void chooseQuestion(bool withRepeats);

signals:
    void changed();
    /// Before `changed`. Indices of users and items from earlier data mean nothing now.
    void dataOpened();
    /// The study was saved, or another took its place.
    void originChanged();
    /// After `dataOpened`, if the new data cannot serve the run that was current.
    void runAdapted(const QString& message);
    /// After `dataOpened`, if it cannot serve some filters, or the split.
    void settingsDropped(const QString& message);
    /// After `dataOpened`, if a new study's data has so many repeats that the analyst should say whether they
    /// count.
    void repeatsFound(double share);
    /// After `changed`, if the study came from a recovery copy.
    void recovered(const std::filesystem::path& copy);
    void openFailed(const QString& problem);
    /// After `openFailed`, if import settings could settle the matter.
    void importAmbiguous(const recscope::ImportOptions& source, bool keepsStudy);
    void studyImportAmbiguous(const recscope::OpenedStudy& opened);
    void importChangeRequested();
    void userRequested(recscope::Index user);
    void groupRequested(const recscope::ui::SegmentUsers& group);
    void itemRequested(recscope::Index item);
    void itemFileRequested();
    void userFileRequested();
    void searchRequested();
    void surveyRequested();
    /// Asks for the study to be saved, if the survey has no file of responses yet. That then has one, unless
    /// the user declines.
    void surveyFileRequested();

private:
    class EditCommand;

    struct ReadData {
        std::shared_ptr<const Dataset> dataset;
        std::string checksum;
        /// In place of the data: an ambiguity that an import setting can settle.
        std::optional<Error> ambiguity;
        FirstLook look;
    };
    using Adopt = std::function<void(const ReadData&)>;

    /// Fails if the items lack `categories`. Calls `ask` too, if the failure is an ambiguity.
    void read(const ImportOptions& source, const std::string& categories, const Adopt& adopt,
              const std::function<void()>& ask);
    [[nodiscard]] bool mayReplace(const Study& asAgreed) const;
    [[nodiscard]] Study studyOn(const ImportOptions& source, const KeptEvents& events,
                                const Dataset& dataset) const;
    /// For `open`, and for `changeData`.
    void followData(const ImportOptions& source, const KeptEvents& events, const ReadData& data);
    void moveStudyTo(const ImportOptions& source, const KeptEvents& events, const ReadData& data);
    void askAboutRepeats();
    void continueWith(Study study, const ReadData& data, const std::vector<Text>& lost);
    void adoptStudy(OpenedStudy opened, const ReadData& data);
    void restart(Study study, const ReadData& data);
    void setStudy(Study study);
    void renewPipeline();

    Study study_ = Study::initial();
    /// As its file has it, or as it began. Empty if it was changed from the start.
    std::optional<Study> saved_ = study_;
    StudyOrigin origin_;
    bool dataChanged_ = false;
    std::shared_ptr<const Dataset> dataset_;
    FirstLook look_;
    /// The same with these tags, kept since it is a copy.
    std::shared_ptr<const Dataset> tagged_;
    Tags taggedWith_;
    std::shared_ptr<StageCache> cache_ = std::make_shared<StageCache>();
    std::shared_ptr<const ResultStore> store_;
    std::optional<Pipeline> pipeline_;
    QUndoStack undoStack_;
    JobRunner jobs_;
    JobLane opening_{jobs_};
    /// Starts the reading again that was cancelled.
    std::function<void()> awaited_;
    std::function<bool()> mayLeave_ = [] { return true; };
};

} // namespace recscope::ui
