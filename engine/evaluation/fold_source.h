#pragma once

#include "engine/compute/stage_cache.h"
#include "engine/data/fold.h"

namespace recscope {

class SplitFolds;

/// Gives a pipeline its folds, each under a key. A split is a source, and other sources derive from one.
class FoldSource {
public:
    virtual ~FoldSource() = default;

    [[nodiscard]] virtual std::size_t count() const = 0;
    [[nodiscard]] virtual std::shared_ptr<const Fold> fold(std::size_t index, const Job& job) const = 0;
    /// Stands for all of the fold.
    [[nodiscard]] virtual Key key(std::size_t index) const = 0;
    /// Stands for its training set. Folds that share it share their fits.
    [[nodiscard]] virtual Key trainingKey(std::size_t index) const { return key(index); }
    /// The fold whose fits score for this one.
    [[nodiscard]] virtual std::size_t fittedOn(std::size_t index) const { return index; }
    /// The split behind it, which has the data set, the protocol and the cache.
    [[nodiscard]] virtual const SplitFolds& origin() const = 0;
};

/// The folds of a protocol's split.
class SplitFolds final : public FoldSource {
public:
    /// Without a cache, it makes its own.
    SplitFolds(std::shared_ptr<const Dataset> data, Protocol rules, FoldUse purpose,
               std::shared_ptr<StageCache> shared);

    const std::shared_ptr<const Dataset> dataset;
    const Protocol protocol;
    const FoldUse use;
    const std::shared_ptr<StageCache> cache;

    [[nodiscard]] std::shared_ptr<const PreparedData> prepared(const Filters& filters, const Job& job) const;

    [[nodiscard]] std::size_t count() const override { return foldCount(protocol.split); }
    [[nodiscard]] std::shared_ptr<const Fold> fold(std::size_t index, const Job& job) const override;
    [[nodiscard]] Key key(std::size_t index) const override { return key_.with(index); }
    [[nodiscard]] const SplitFolds& origin() const override { return *this; }

private:
    [[nodiscard]] Key preparedKey(const Filters& filters) const;

    Key key_;
};

/// The first folds of another source. Subclasses override what they change in them.
class DerivedFolds : public FoldSource {
public:
    DerivedFolds(std::shared_ptr<const FoldSource> inner, std::size_t count)
        : inner_(std::move(inner)), count_(count) {}

    [[nodiscard]] std::size_t count() const final { return count_; }
    [[nodiscard]] std::shared_ptr<const Fold> fold(std::size_t index, const Job& job) const override {
        return inner_->fold(index, job);
    }
    [[nodiscard]] Key key(std::size_t index) const override { return inner_->key(index); }
    [[nodiscard]] Key trainingKey(std::size_t index) const override { return inner_->trainingKey(index); }
    [[nodiscard]] const SplitFolds& origin() const final { return inner_->origin(); }

protected:
    [[nodiscard]] const FoldSource& inner() const { return *inner_; }

private:
    std::shared_ptr<const FoldSource> inner_;
    std::size_t count_;
};

} // namespace recscope
