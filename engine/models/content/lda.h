#pragma once

#include "engine/compute/matrix.h"
#include "engine/models/content/corpus.h"

namespace recscope {

/// Latent Dirichlet allocation of a corpus, by collapsed Gibbs sampling. Words of one document only are left
/// out.
class Topics {
public:
    Topics(std::shared_ptr<const Corpus> corpus, Index count, std::size_t iterations, std::uint64_t seed,
           const Job& job);

    [[nodiscard]] const Corpus& corpus() const { return *corpus_; }
    [[nodiscard]] Index count() const { return static_cast<Index>(sizes_.size()); }
    /// Each topic's share in a document. Empty for one with no word that is used.
    [[nodiscard]] const Ragged<Scored>& mixes() const { return mixes_; }
    /// The same for a new item, with the topics frozen.
    [[nodiscard]] std::vector<Scored> mixOf(Bag counts) const;

    /// The topic's share of all words in the corpus.
    [[nodiscard]] double share(Index topic) const;
    /// The topic's most probable words, as a list.
    [[nodiscard]] std::string words(Index topic, std::size_t most) const;
    /// As in `topic 7 (war, army, soldier)`.
    [[nodiscard]] const Text& name(Index topic) const { return names_[topic]; }
    /// Those in which it has the largest share, as indices of the data set.
    [[nodiscard]] std::vector<Scored> items(Index topic, std::size_t most) const;

    [[nodiscard]] std::size_t bytes() const { return ofWord_.bytes() + mixes_.bytes(); }

private:
    [[nodiscard]] std::vector<Index> tokensOf(Bag counts) const;
    void sample(const Ragged<Index>& tokens, std::size_t iterations, const Job& job);

    std::shared_ptr<const Corpus> corpus_;
    std::uint64_t seed_;
    /// The topic-word prior, summed over the words that are used.
    float allWordsPrior_ = 0;
    /// How often each word is in each topic, and the sums over words.
    Matrix ofWord_;
    std::vector<double> sizes_;
    Ragged<Scored> mixes_;
    std::vector<Text> names_;
};

} // namespace recscope
