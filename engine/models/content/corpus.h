#pragma once

#include "engine/data/interner.h"
#include "engine/models/compact_matrix.h"
#include "engine/models/model.h"

namespace recscope {

/// A bag of words: a count or a weight for each, in the order of their numbers.
using Bag = std::span<const Scored>;

/// An item's title, description and labels.
struct ItemWords {
    std::string title;
    std::string text;
    std::vector<std::string> labels;

    static ItemWords of(const Entities& items, Index item);
};

/// The words of the catalogue's items. Documents are numbered by a seeded hash of their ids, so that a tie
/// that goes to the lower number tells nothing of popularity.
class Corpus {
public:
    Corpus(const Entities& items, std::span<const Index> catalogue, double maxShare, std::uint64_t seed,
           const Job& job);

    /// From documents to items, and back.
    [[nodiscard]] const IndexMap& documents() const { return documents_; }
    [[nodiscard]] Index wordCount() const { return words_.size(); }
    [[nodiscard]] std::string_view word(Index number) const { return words_.text(number); }
    [[nodiscard]] std::size_t documentsWith(Index word) const { return frequencies_[word]; }

    /// Without the words that are too common.
    [[nodiscard]] Bag counts(Index document) const { return counts_[document]; }
    /// The same for a new item, without the words that no document has.
    [[nodiscard]] std::vector<Scored> countsOf(const ItemWords& item) const;

    /// TF-IDF, of unit length. Empty if no word is informative.
    [[nodiscard]] Bag vector(Index document) const { return vectors_[document]; }
    [[nodiscard]] std::vector<Scored> vectorOf(Bag counts) const;
    /// The documents whose vectors have the word, with its weight there.
    [[nodiscard]] Bag postings(Index word) const { return postings_[word]; }

    /// Those that add most to the cosine of two vectors, in a list. Empty if they share none.
    [[nodiscard]] std::string sharedWords(Bag first, Bag second) const;
    /// The heaviest, in a list. A single character says little, and is named only for want of a word.
    [[nodiscard]] std::string heaviestWords(std::vector<Scored> weights, std::size_t most) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Tokens;

    void read(const Entities& items, const Job& job);
    [[nodiscard]] std::vector<Scored> keptCounts(std::span<const Index> text,
                                                 std::span<const Index> labels) const;

    IndexMap documents_;
    Interner words_;
    std::vector<Index> frequencies_;
    /// A word in more documents than this counts only where it is in a label.
    double maxDocuments_;
    Ragged<Scored> counts_;
    Ragged<Scored> vectors_;
    Ragged<Scored> postings_;
};

/// Shared by the content models, and by all folds with the same catalogue.
std::shared_ptr<const Corpus> corpusOf(const FitInput& input);
Key corpusKey(const FitInput& input);

Parameter maxShareParameter();

/// Where an item that is not in the data would stand. Both are in any order.
struct Placement {
    std::vector<Scored> similar;
    /// Its score for each user who has one.
    std::vector<Scored> users;
};

/// A scorer's capability: it places a new item from the counts of its words in the model's corpus.
struct NewItemPlacer : Capability {
    virtual Placement place(std::span<const Scored> words) = 0;
};

class Topics;

/// A model's capability: it reads the items' words.
struct TextModel : Capability {
    [[nodiscard]] virtual const Corpus& corpus() const = 0;
    /// Null unless it finds topics in them.
    [[nodiscard]] virtual const Topics* topics() const { return nullptr; }
};

} // namespace recscope
