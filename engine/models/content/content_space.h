#pragma once

#include "engine/compute/scores.h"
#include "engine/models/content/corpus.h"

namespace recscope {

/// A similarity between documents. Each is a point, which is empty if it has no informative words.
class ContentSpace {
public:
    explicit ContentSpace(std::shared_ptr<const Corpus> corpus) : corpus_(std::move(corpus)) {}
    virtual ~ContentSpace() = default;

    [[nodiscard]] const Corpus& corpus() const { return *corpus_; }
    [[nodiscard]] virtual const Topics* topics() const { return nullptr; }

    [[nodiscard]] virtual Bag point(Index document) const = 0;
    [[nodiscard]] virtual std::vector<Scored> pointOf(Bag counts) const = 0;
    /// Fills `sums`, which come cleared, with each document's similarity to the point.
    virtual void compare(Bag point, Accumulator& sums) const = 0;
    /// As a clause: what makes them alike.
    [[nodiscard]] virtual Text shared(Index document, Index other) const = 0;

private:
    std::shared_ptr<const Corpus> corpus_;
};

/// The cosine of TF-IDF vectors, through an inverted index.
class WordSpace final : public ContentSpace {
public:
    using ContentSpace::ContentSpace;

    [[nodiscard]] Bag point(Index document) const override { return corpus().vector(document); }
    [[nodiscard]] std::vector<Scored> pointOf(Bag counts) const override { return corpus().vectorOf(counts); }
    void compare(Bag point, Accumulator& sums) const override;
    [[nodiscard]] Text shared(Index document, Index other) const override;
};

/// Items vote for those near them in the space. It reads `k` and `neighbourhood`. `key` stands for the space.
std::shared_ptr<const Model> fitContentVotes(const FitInput& input, std::shared_ptr<const ContentSpace> space,
                                             Key key);

/// Says how many items have no usable text. Empty if few.
Text wordlessRemark(std::size_t wordless, std::size_t documents);

} // namespace recscope
