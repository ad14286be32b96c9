#include "ui/document/document.h"

#include "engine/compute/files.h"
#include "engine/data/checksum.h"
#include "engine/import/import.h"
#include "engine/results/result.h"
#include "engine/study/file/study_file.h"
#include "ui/common/wording.h"

namespace recscope::ui {
namespace {

/// So that the study still finds its files if the working folder is another.
ImportOptions withWholePaths(ImportOptions source) {
    if (!source.isSample()) {
        changePaths(importFields(), source, [](const std::filesystem::path& path) { return absolute(path); });
    }
    return source;
}

void forgetTuning(Experiment& experiment) {
    experiment.currentTunedOnTest = false;
    experiment.triedUnder.clear();
    for (PinnedRun& pinned : experiment.pinned) {
        pinned.tunedOnTest = false;
    }
}

} // namespace

class Document::EditCommand final : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& description, Study after, Merge merge)
        : QUndoCommand(description),
          document_(document),
          before_(document.study_),
          after_(std::move(after)),
          merge_(merge) {}

    void undo() override { document_.setStudy(before_); }
    void redo() override { document_.setStudy(after_); }
    [[nodiscard]] int id() const override { return merge_ == Merge::Never ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const EditCommand*>(other);
        if (next == nullptr || next->merge_ != Merge::WithRepeats || next->text() != text() ||
            next->after_.shown != after_.shown) {
            return false;
        }
        after_ = next->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    Study before_;
    Study after_;
    Merge merge_;
};

Document::Document(std::shared_ptr<const ResultStore> store) : store_(std::move(store)) {
    // Once the user has moved on, Resume no longer stands for an import that was cancelled.
    connect(&jobs_, &JobRunner::renewed, this, [this] {
        if (!opening_.busy()) {
            awaited_ = nullptr;
        }
    });
    connect(&jobs_, &JobRunner::resumeRequested, this, [this] {
        if (const std::function<void()> resume = awaited_) {
            resume();
        }
    });
}

Text Document::provenance(bool withTop) const {
    return pipeline_
               ? provenanceOf(*pipeline_, withTop ? std::optional(experiment().current.top) : std::nullopt)
               : Text();
}

bool Document::isModified() const {
    Study compared = study_;
    compared.shown = saved_ ? saved_->shown : 0;
    return compared != saved_;
}

bool Document::belongsToItsData() const {
    return !origin_.file.empty() || !study_.tags.empty() ||
           std::ranges::any_of(study_.experiments,
                               [](const Experiment& each) { return !each.published.empty(); });
}

void Document::read(const ImportOptions& source, const std::string& categories, const Adopt& adopt,
                    const std::function<void()>& ask) {
    opening_.run(
        [source, categories, cache = cache_](const Job& job) {
            try {
                const std::shared_ptr<const Dataset> dataset = importDataset(source, job);
                findCategories(*dataset->items, categories);
                ReadData data{dataset, checksumOf(*dataset)};
                data.look = firstLookAt(dataset, cache, job.part(99, 100));
                return data;
            } catch (const Error& error) {
                if (!error.hasHint()) {
                    throw;
                }
                return ReadData{.ambiguity = error};
            }
        },
        [this, adopt, ask](const ReadData& data) {
            awaited_ = nullptr;
            if (data.ambiguity) {
                Q_EMIT openFailed(toQString(data.ambiguity->text()));
                ask();
            } else {
                adopt(data);
            }
        },
        [this](const QString& problem) {
            awaited_ = nullptr;
            Q_EMIT openFailed(problem);
        });
    awaited_ = [=, this] { read(source, categories, adopt, ask); };
}

void Document::open(const ImportOptions& source, const KeptEvents& events) {
    read(
        source, {},
        [this, source, events, agreed = study_](const ReadData& data) {
            if (belongsToItsData()) {
                if (!mayReplace(agreed)) {
                    return;
                }
                saved_ = study_ = Study::initial();
                origin_ = {};
            }
            followData(source, events, data);
        },
        [this, source] { Q_EMIT importAmbiguous(source, false); });
}

void Document::changeData(const ImportOptions& source, const KeptEvents& events) {
    read(
        source, {}, [this, source, events](const ReadData& data) { moveStudyTo(source, events, data); },
        [this, source] { Q_EMIT importAmbiguous(source, true); });
}

void Document::openStudy(const OpenedStudy& opened) {
    read(
        opened.study.source,
        opened.study.protocol.categories == expertTagsAttribute ? "" : opened.study.protocol.categories,
        [this, opened, agreed = study_](const ReadData& data) {
            if (mayReplace(agreed)) {
                adoptStudy(opened, data);
            }
        },
        [this, opened] { Q_EMIT studyImportAmbiguous(opened); });
}

bool Document::mayReplace(const Study& asAgreed) const {
    return study_ == asAgreed || mayLeave_();
}

Study Document::studyOn(const ImportOptions& source, const KeptEvents& events, const Dataset& dataset) const {
    Study study = study_;
    study.source = withWholePaths(source);
    std::vector<std::string>& kept = study.protocol.filters.selection.events;
    kept = events.value_or(kept);
    // A split that only followed the data follows it again, as when a column turns out to be the time.
    study.splitFollowsData =
        !dataset_ || (study.protocol.split == defaultSplit(*dataset_) &&
                      ((dataset.hasTimes && !dataset_->hasTimes) ||
                       (dataset.hasPositions && !dataset_->hasPositions && !dataset.hasTimes) ||
                       source.test.empty() != study_.source.test.empty()));
    return study;
}

void Document::followData(const ImportOptions& source, const KeptEvents& events, const ReadData& data) {
    const Dataset& dataset = *data.dataset;
    Study study = studyOn(source, events, dataset);
    // Only the same file, opened again, keeps its filters and split.
    if (!dataset_ || study.source.data != study_.source.data || study.source.test != study_.source.test) {
        study.setRepeats(false);
        study.protocol = Protocol{.seed = study_.protocol.seed};
        study.protocol.filters.selection.events = events.value_or(std::vector<std::string>());
        study.splitFollowsData = true;
        study.tuneOn = EvaluationSet::Validation;
        std::ranges::for_each(study.experiments, forgetTuning);
    }
    const std::vector<Text> lost = study.dropWhatDataLacks(dataset);
    const bool startsAfresh = study.splitFollowsData;
    study.settleOn(dataset, data.checksum);
    if (startsAfresh) {
        study.suitFirstRunsTo(dataset, data.look);
    }
    dataChanged_ = false;
    const Run before = study.experiment().current;
    study.experiment().current = adaptedTo(Pipeline(data.dataset, study.protocol, cache_), before);
    continueWith(std::move(study), data, lost);
    if (startsAfresh) {
        askAboutRepeats();
    }
    if (experiment().current != before && before.model != Study::initial().experiment().current.model) {
        Q_EMIT runAdapted(tr("%1 cannot run on this data, so the current run is now %2.")
                              .arg(toQString(runName(before)), toQString(runName(experiment().current))));
    }
}

void Document::moveStudyTo(const ImportOptions& source, const KeptEvents& events, const ReadData& data) {
    const Dataset& dataset = *data.dataset;
    Study study = studyOn(source, events, dataset);
    const bool otherRows = study.source.data != study_.source.data;
    const bool startsAfresh = study.splitFollowsData && !belongsToItsData();
    const std::vector<Text> lost = study.dropWhatDataLacks(*withTags(data.dataset, study.tags));
    const bool otherChecksum = study.settleOn(dataset, data.checksum);
    if (startsAfresh) {
        study.suitFirstRunsTo(dataset, data.look);
    }
    dataChanged_ = otherRows ? otherChecksum && belongsToItsData() : dataChanged_;
    // On other data it is another study, which must not be saved over the first. A new site only grows.
    if (otherRows && !origin_.file.empty() && !dataset_->isItemsOnly()) {
        origin_ = {};
        saved_.reset();
    }
    continueWith(std::move(study), data, lost);
    if (startsAfresh) {
        askAboutRepeats();
    }
}

void Document::askAboutRepeats() {
    if (look_.hasManyRepeats()) {
        Q_EMIT repeatsFound(look_.repeatShare);
    }
}

void Document::chooseQuestion(bool withRepeats) {
    edit(tr("Choose what to predict"), [&](Study& study) { study.chooseQuestion(withRepeats, look_); });
}

void Document::continueWith(Study study, const ReadData& data, const std::vector<Text>& lost) {
    study.normalize();
    if (origin_.file.empty() && !isModified()) {
        saved_ = study;
    }
    restart(std::move(study), data);
    if (!lost.empty()) {
        Q_EMIT settingsDropped(tr("These settings do not apply to this data and were removed: %1.")
                                   .arg(toQString(Text::joined(lost, ", "))));
    }
}

void Document::adoptStudy(OpenedStudy opened, const ReadData& data) {
    opened.study.source = withWholePaths(opened.study.source);
    dataChanged_ = opened.study.settleOn(*data.dataset, data.checksum);
    origin_ = opened.origin;
    const bool differs = opened.modified || (dataChanged_ && !origin_.file.empty());
    saved_ = differs ? std::nullopt : std::optional(opened.study);
    restart(std::move(opened.study), data);
    if (!opened.recoveredFrom.empty()) {
        Q_EMIT recovered(opened.recoveredFrom);
    }
}

void Document::startNewStudy() {
    if (dataset_) {
        OpenedStudy fresh{Study::initial()};
        fresh.study.source = study_.source;
        fresh.study.experiment().current = adaptedTo(*pipeline_, fresh.study.experiment().current);
        fresh.study.settleOn(*dataset_, study_.checksum);
        fresh.study.suitFirstRunsTo(*dataset_, look_);
        adoptStudy(std::move(fresh), {.dataset = dataset_, .checksum = study_.checksum, .look = look_});
        askAboutRepeats();
    }
}

void Document::restart(Study study, const ReadData& data) {
    study_ = std::move(study);
    dataset_ = data.dataset;
    look_ = data.look;
    cache_->setBudget(StageCache::budgetFor(dataset_->rows.size(), dataset_->items->size()));
    tagged_ = nullptr;
    renewPipeline();
    undoStack_.clear();
    Q_EMIT dataOpened();
    Q_EMIT originChanged();
    Q_EMIT changed();
}

void Document::saveAs(const std::filesystem::path& file) {
    const std::string text = studyText(study_, studyFolderOf(file));
    saveFile(file, text);
    origin_ = {absolute(file), stampOf(text)};
    saved_ = study_;
    Q_EMIT originChanged();
}

void Document::edit(const QString& description, const std::function<void(Study&)>& change, Merge merge) {
    Study after = study_;
    change(after);
    after.normalize();
    if (after != study_) {
        undoStack_.push(new EditCommand(*this, description, std::move(after), merge));
    }
}

void Document::editExperiment(const QString& description, const std::function<void(Experiment&)>& change,
                              Merge merge) {
    edit(
        description, [&](Study& study) { change(study.experiment()); }, merge);
}

void Document::showExperiment(std::size_t place) {
    if (place != study_.shown) {
        Study study = study_;
        study.shown = place;
        setStudy(std::move(study));
    }
}

bool Document::tunesOnTestSet() const {
    // With several folds, the validation set overlaps the other folds' test sets.
    return study_.tuningSet() == EvaluationSet::Test || (pipeline_ && pipeline_->folds() > 1);
}

void Document::setParameters(const std::vector<std::pair<std::string, double>>& values) {
    const Parameter* parameter = findParameter(experiment().current, values.front().first);
    if (parameter == nullptr) {
        return;
    }

    const auto change = [&](Study& study) {
        Experiment& shownOne = study.experiment();
        for (const auto& [key, value] : values) {
            const Run run = withValue(shownOne.current, key, value);
            if (key == topParameter().key) {
                (shownOne.top ? *shownOne.top : study.top) = run.top;
            } else if (run != shownOne.current) {
                shownOne.load(run, shownOne.currentTunedOnTest || tunesOnTestSet());
            }
        }
    };
    edit(tr("Change %1").arg(toQString(parameter->label)), change, Merge::WithRepeats);
}

void Document::pinCurrent() {
    editExperiment(tr("Pin run"), [this](Experiment& each) {
        each.pin(each.current, each.currentTunedOnTest);
        const std::optional<Run> control = controlRunOf(each.current);
        if (control && study_.protocolOf(each).split.method->cold == ColdSide::Users) {
            each.pin(*control, false);
        }
    });
}

void Document::load(const Run& run, bool tunedOnTest) {
    editExperiment(tr("Load run"), [&](Experiment& each) { each.load(run, tunedOnTest); });
}

void Document::loadPinned(int style) {
    if (const PinnedRun* pinned = experiment().findPinned(style)) {
        load(Run(pinned->run), pinned->tunedOnTest);
    }
}

void Document::renewPipeline() {
    if (!tagged_ || !study_.tags.givesSameAs(taggedWith_)) {
        tagged_ = withTags(dataset_, study_.tags);
    }
    taggedWith_ = study_.tags;
    pipeline_.emplace(tagged_, study_.protocolOf(experiment()), cache_, store_);
}

void Document::setStudy(Study study) {
    study_ = std::move(study);
    if (dataset_) {
        renewPipeline();
    }
    Q_EMIT changed();
}

} // namespace recscope::ui
