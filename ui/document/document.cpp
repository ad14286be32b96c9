#include "ui/document/document.h"

#include "engine/import/import.h"
#include "ui/common/wording.h"

namespace recscope::ui {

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
    [[nodiscard]] int id() const override { return merge_ == Merge::WithRepeats ? 1 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const EditCommand*>(other);
        if (next == nullptr || next->text() != text()) {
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

Document::Document() {
    // Once other work has started, Resume no longer stands for an import that was cancelled.
    connect(&jobs_, &JobRunner::started, this, [this] {
        if (!opening_.busy()) {
            awaited_.reset();
        }
    });
    connect(&jobs_, &JobRunner::resumeRequested, this, [this] {
        if (awaited_) {
            open(ImportOptions(*awaited_));
        }
    });
}

QString Document::provenance(bool withTop) const {
    const Protocol& protocol = study_.protocol;
    QStringList parts{dataset_ ? shown(dataset_->name) : QString()};
    parts << filterCaptions(protocol.filters) << splitCaption(protocol);
    if (!protocol.categories.empty()) {
        parts << tr("taste in %1").arg(shown(protocol.categories));
    }
    if (withTop) {
        parts << tr("top %1").arg(study_.current.top);
    }
    return parts.join(" · ");
}

void Document::open(const ImportOptions& source) {
    opening_.run([source](const Job& job) { return importDataset(source, job); },
                 [this, source](const std::shared_ptr<const Dataset>& dataset) { adopt(source, dataset); },
                 [this](const QString& problem) {
                     awaited_.reset();
                     Q_EMIT openFailed(problem);
                 });
    awaited_ = source;
}

void Document::adopt(const ImportOptions& source, const std::shared_ptr<const Dataset>& dataset) {
    Study study = study_;
    // The same rows, read again with an item or user file, keep their filters and split.
    const bool sameRows = dataset_ && source.data == source_.data && source.test == source_.test &&
                          dataset->hasRatings == dataset_->hasRatings &&
                          dataset->hasTimes == dataset_->hasTimes;
    if (!sameRows) {
        study.protocol = Protocol{.split = defaultSplit(*dataset), .seed = study_.protocol.seed};
    }
    study.protocol.categories.clear();
    awaited_.reset();
    source_ = source;
    dataset_ = dataset;
    pipeline_.emplace(dataset_, study.protocol, cache_);
    study.current = adaptedTo(*pipeline_, study.current);
    study.mend();
    undoStack_.clear();
    Q_EMIT dataOpened();
    if (study.current != study_.current) {
        Q_EMIT runAdapted(tr("%1 cannot run on this data, so the current run is now %2.")
                              .arg(shown(runName(study_.current)), shown(runName(study.current))));
    }
    setStudy(std::move(study));
}

void Document::edit(const QString& description, const std::function<void(Study&)>& change, Merge merge) {
    Study after = study_;
    change(after);
    after.mend();
    if (after != study_) {
        undoStack_.push(new EditCommand(*this, description, std::move(after), merge));
    }
}

void Document::setParameter(const std::string& key, double value) {
    if (const Parameter* parameter = findParameter(study_.current, key)) {
        edit(
            tr("Change of %1").arg(shown(parameter->label)),
            [&](Study& study) { study.current = withValue(study.current, key, value); }, Merge::WithRepeats);
    }
}

void Document::pinCurrent() {
    edit(tr("Pinning of a run"), &Study::pinCurrent);
}

void Document::loadPinned(int style) {
    if (const PinnedRun* pinned = study_.findPinned(style)) {
        edit(tr("Load of a pinned run"), [run = pinned->run](Study& study) { study.current = run; });
    }
}

void Document::setStudy(Study study) {
    study_ = std::move(study);
    if (dataset_) {
        pipeline_.emplace(dataset_, study_.protocol, cache_);
    }
    Q_EMIT changed();
}

QStringList filterCaptions(const Filters& filters) {
    QStringList captions;
    if (filters.minRating) {
        captions << Document::tr("rated %1 or more").arg(formatExact(*filters.minRating));
    }
    if (filters.core > 1) {
        captions << Document::tr("%1-core").arg(filters.core);
    }
    return captions;
}

QString splitCaption(const Protocol& protocol) {
    const Description& about = protocol.split.method->about;
    QStringList amounts;
    for (const Parameter& parameter : about.parameters) {
        const double value = protocol.split.settings.number(parameter.key);
        if (parameter.type == ParameterType::Number) {
            amounts << formatExact(100 * value) + '%';
        } else if (parameter.key != protocol.split.method->foldsKey) {
            amounts << formatCount(value);
        }
    }
    if (const std::size_t folds = foldCount(protocol.split); folds > 1) {
        amounts << "× " + formatCount(folds);
    }
    QStringList parts{(QStringList{shown(about.label)} + amounts).join(' ')};
    if (protocol.split.method->seeded) {
        parts << Document::tr("seed %1").arg(protocol.seed);
    }
    if (protocol.relevant) {
        parts << Document::tr("hits rated %1+").arg(formatExact(*protocol.relevant));
    }
    if (protocol.minSupport > 0) {
        parts << Document::tr("support %1").arg(protocol.minSupport);
    }
    return parts.join(", ");
}

} // namespace recscope::ui
