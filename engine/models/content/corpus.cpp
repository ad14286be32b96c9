#include "engine/models/content/corpus.h"

#include "engine/compute/parallel.h"
#include "engine/compute/random.h"
#include "engine/text/word_breaker.h"

#include <algorithm>

namespace recscope {
namespace {

/// A shop's descriptions are often HTML, whose tags and entities are no words of the item.
std::string withoutMarkup(std::string text) {
    constexpr std::size_t longestTag = 2000;
    constexpr std::size_t longestEntity = 10;
    const auto isLetter = [](char character) { return (character | ' ') >= 'a' && (character | ' ') <= 'z'; };
    for (std::size_t start = text.find_first_of("<&"); start < text.size();
         start = text.find_first_of("<&", start + 1)) {
        const bool tag = text[start] == '<';
        const std::string_view rest =
            std::string_view(text).substr(start + 1, tag ? longestTag : longestEntity);
        const std::size_t end = rest.find_first_of(tag ? "<>" : "; &");
        if (end < rest.size() && rest[end] == (tag ? '>' : ';') &&
            (isLetter(rest.front()) || rest.front() == (tag ? '/' : '#'))) {
            const bool opensCode = tag && (rest.starts_with("style") || rest.starts_with("script"));
            const std::size_t length =
                opensCode ? std::min(text.find("</s", start), text.size()) - start : end + 2;
            text.replace(start, length, length, ' ');
        }
    }
    return text;
}

} // namespace

ItemWords ItemWords::of(const Entities& items, Index item) {
    ItemWords words{items.titles.empty() ? "" : items.titles[item],
                    items.texts.empty() ? "" : items.texts[item]};
    for (const LabelColumn& attribute : items.attributes) {
        // The year is among the title's words already.
        for (const Index label :
             attribute.name == decadeAttribute ? std::span<const Index>() : attribute.of[item]) {
            words.labels.push_back(attribute.labels[label]);
        }
    }
    return words;
}

struct Corpus::Tokens {
    std::vector<std::string> text;
    std::vector<std::string> labels;

    static Tokens of(const ItemWords& item, WordBreaker& breaker) {
        Tokens tokens;
        breaker.addWords(withoutMarkup(item.title), tokens.text);
        breaker.addWords(withoutMarkup(item.text), tokens.text);
        for (const std::string& label : item.labels) {
            breaker.addWords(label, tokens.labels);
        }
        return tokens;
    }
};

Corpus::Corpus(const Entities& items, std::span<const Index> catalogue, double maxShare, std::uint64_t seed,
               const Job& job)
    : documents_{{catalogue.begin(), catalogue.end()}, std::vector<Index>(items.size(), IndexMap::absent)},
      maxDocuments_(std::max(20.0, maxShare * static_cast<double>(catalogue.size()) + 1e-9)) {
    std::ranges::sort(documents_.indices, {}, [&](Index item) { return mixHash(seed, items.hashes[item]); });
    for (Index document = 0; document < documents_.size(); ++document) {
        documents_.places[documents_.indices[document]] = document;
    }
    read(items, job);
    for (Index document = 0; document < documents_.size(); ++document) {
        vectors_.appendRow(vectorOf(counts_[document]));
    }
    postings_ = transposed(vectors_, wordCount());
}

void Corpus::read(const Entities& items, const Job& job) {
    // In batches, since words take ten times the room of their numbers.
    constexpr Index batch = 4096;
    job.begin(Text::tr("Reading the item text"));
    Ragged<Index> texts;
    Ragged<Index> labels;
    std::vector<Index> lastSeenIn;
    const auto number = [&](const std::vector<std::string>& words, Ragged<Index>& numbers) {
        for (const std::string& each : words) {
            const Index word = words_.intern(each);
            frequencies_.resize(wordCount());
            lastSeenIn.resize(wordCount(), IndexMap::absent);
            frequencies_[word] += std::exchange(lastSeenIn[word], numbers.rows()) != numbers.rows() ? 1U : 0U;
            numbers.append(word);
        }
        numbers.endRow();
    };
    for (Index first = 0; first < documents_.size(); first += batch) {
        std::vector<Tokens> tokens(std::min(batch, documents_.size() - first));
        inParallel(tokens.size(), job.part(first / batch, documents_.size() / batch + 1),
                   [&](WorkQueue& queue) {
                       WordBreaker breaker;
                       queue.forEach([&](Index place) {
                           tokens[place] =
                               Tokens::of(ItemWords::of(items, documents_.indices[first + place]), breaker);
                       });
                   });
        for (const Tokens& document : tokens) {
            number(document.text, texts);
            number(document.labels, labels);
        }
    }
    for (Index document = 0; document < documents_.size(); ++document) {
        counts_.appendRow(keptCounts(texts[document], labels[document]));
    }
}

std::vector<Scored> Corpus::keptCounts(std::span<const Index> text, std::span<const Index> labels) const {
    std::vector<Index> kept(labels.begin(), labels.end());
    std::ranges::copy_if(text, std::back_inserter(kept),
                         [&](Index word) { return frequencies_[word] <= maxDocuments_; });
    std::ranges::sort(kept);
    std::vector<Scored> counts;
    for (const Index word : kept) {
        if (counts.empty() || counts.back().index != word) {
            counts.push_back({word});
        }
        ++counts.back().score;
    }
    return counts;
}

std::vector<Scored> Corpus::countsOf(const ItemWords& item) const {
    WordBreaker breaker;
    const Tokens tokens = Tokens::of(item, breaker);
    const auto known = [&](const std::vector<std::string>& words) {
        std::vector<Index> numbers;
        for (const std::string& each : words) {
            if (const std::optional<Index> word = words_.find(each)) {
                numbers.push_back(*word);
            }
        }
        return numbers;
    };
    return keptCounts(known(tokens.text), known(tokens.labels));
}

std::vector<Scored> Corpus::vectorOf(Bag counts) const {
    // Counts stand for shares: the document's length goes with the scaling.
    const auto weightOf = [&](Scored count) {
        return static_cast<double>(count.score) *
               std::max(0.0, std::log(documents_.size() / (1.0 + frequencies_[count.index])));
    };
    double squares = 0;
    std::ranges::for_each(counts, [&](Scored count) { squares += weightOf(count) * weightOf(count); });
    std::vector<Scored> weights;
    for (const Scored count : counts) {
        if (const double weight = weightOf(count); weight > 0) {
            weights.push_back({count.index, static_cast<float>(weight / std::sqrt(squares))});
        }
    }
    return weights;
}

std::string Corpus::sharedWords(Bag first, Bag second) const {
    std::vector<Scored> products;
    auto other = second.begin();
    for (const auto [word, weight] : first) {
        other = std::ranges::lower_bound(other, second.end(), word, {}, &Scored::index);
        if (other != second.end() && other->index == word) {
            products.push_back({word, weight * other->score});
        }
    }
    return heaviestWords(std::move(products), 4);
}

std::string Corpus::heaviestWords(std::vector<Scored> weights, std::size_t most) const {
    std::ranges::stable_sort(weights, std::greater<>(), &Scored::score);
    std::vector<std::string> named;
    for (const bool singles : {false, true}) {
        for (auto next = weights.begin(); next != weights.end() && named.size() < most; ++next) {
            if (isOneCharacter(word(next->index)) == singles) {
                named.emplace_back(word(next->index));
            }
        }
        if (!named.empty()) {
            break;
        }
    }
    return commaSeparated(named).english();
}

std::size_t Corpus::bytes() const {
    return 2 * bytesOf(documents_.places) + words_.bytes() + bytesOf(frequencies_) + counts_.bytes() +
           vectors_.bytes() + postings_.bytes();
}

Key corpusKey(const FitInput& input) {
    return input.catalogueKey.with("corpus").with(input.settings.number("max_share"));
}

std::shared_ptr<const Corpus> corpusOf(const FitInput& input) {
    return input.cache.obtain<Corpus>(corpusKey(input), input.job, [&] {
        return Corpus(*input.training->items, input.training->knownItems, input.settings.number("max_share"),
                      input.catalogueSeed, input.job.part(0, 10));
    });
}

Parameter maxShareParameter() {
    return {.key = "max_share",
            .label = Text::tr("Max. document frequency"),
            .help =
                Text::tr("Drops words that occur in more than this share of the items and in more than 20 "
                         "items. Categories and tags are always kept. A lower value keeps only rarer words."),
            .defaultValue = 0.1,
            .allowed = {0, 1},
            .grid = {0.01, 0.02, 0.05, 0.1, 0.2, 0.5},
            .scale = Scale::Logarithmic,
            .advanced = true};
}

} // namespace recscope
