#include "engine/models/content/lda.h"

#include "engine/compute/memory.h"
#include "engine/compute/random.h"

namespace recscope {
namespace {

constexpr float topicPrior = 0.1F;
constexpr float wordPrior = 0.01F;

/// Draws a word's topic in proportion to (n_dk + α)(n_wk + β) / (n_k + Vβ).
class TopicDraw {
public:
    TopicDraw(Index topics, std::uint64_t seed) : weights_(topics), random_(seed) {}

    Index any() { return static_cast<Index>(random_.below(weights_.size())); }

    Index next(std::span<const float> inDocument, std::span<const float> ofWord,
               std::span<const float> inverseSizes) {
        for (std::size_t topic = 0; topic < weights_.size(); ++topic) {
            weights_[topic] =
                (inDocument[topic] + topicPrior) * (ofWord[topic] + wordPrior) * inverseSizes[topic];
        }
        std::partial_sum(weights_.begin(), weights_.end(), weights_.begin());
        const float mark = static_cast<float>(random_.uniform()) * weights_.back();
        return static_cast<Index>(
            std::count_if(weights_.begin(), weights_.end() - 1, [mark](float sum) { return sum <= mark; }));
    }

private:
    std::vector<float> weights_;
    RandomStream random_;
};

std::vector<Scored> smoothedMix(std::span<const float> counts, std::size_t length) {
    std::vector<Scored> mix(length == 0 ? 0 : counts.size());
    const float whole = static_cast<float>(length) + topicPrior * static_cast<float>(counts.size());
    for (Index topic = 0; topic < mix.size(); ++topic) {
        mix[topic] = {topic, (counts[topic] + topicPrior) / whole};
    }
    return mix;
}

} // namespace

Topics::Topics(std::shared_ptr<const Corpus> corpus, Index count, std::size_t iterations, std::uint64_t seed,
               const Job& job)
    : corpus_(std::move(corpus)), seed_(seed), sizes_(count) {
    requireMemory((corpus_->wordCount() + 5.0 * corpus_->documents().size()) * count * sizeof(float),
                  Text::tr("This many topics"), Text::tr("Use fewer topics."));
    ofWord_ = Matrix(corpus_->wordCount(), count);
    Ragged<Index> tokens;
    std::vector<bool> used(corpus_->wordCount());
    for (Index document = 0; document < corpus_->documents().size(); ++document) {
        tokens.appendRow(tokensOf(corpus_->counts(document)));
        std::ranges::for_each(tokens[document], [&](Index word) { used[word] = true; });
    }
    allWordsPrior_ = wordPrior * static_cast<float>(
                                     std::max<std::ptrdiff_t>(1, std::count(used.begin(), used.end(), true)));
    sample(tokens, iterations, job);
    for (Index topic = 0; topic < count; ++topic) {
        names_.push_back(Text::tr("topic %1 (%2)").with(topic + 1, words(topic, 3)));
    }
}

std::vector<Index> Topics::tokensOf(Bag counts) const {
    std::vector<Index> tokens;
    for (const auto [word, times] : counts) {
        tokens.insert(tokens.end(), corpus_->documentsWith(word) > 1 ? static_cast<std::size_t>(times) : 0,
                      word);
    }
    return tokens;
}

void Topics::sample(const Ragged<Index>& tokens, std::size_t iterations, const Job& job) {
    job.begin(Text::tr("Finding the topics"));
    TopicDraw draw(count(), seed_);
    Matrix inDocument(tokens.rows(), count());
    std::vector<float> inverseSizes(count(), 1 / allWordsPrior_);
    std::vector<Index> topics(tokens.values().size());
    const auto add = [&](Index document, Index word, Index topic, float change) {
        inDocument[document][topic] += change;
        ofWord_[word][topic] += change;
        sizes_[topic] += static_cast<double>(change);
        inverseSizes[topic] = 1 / (static_cast<float>(sizes_[topic]) + allWordsPrior_);
    };
    // The pass before the first iteration deals the topics out at random.
    for (std::size_t pass = 0; pass <= iterations; ++pass) {
        job.report(static_cast<double>(pass) / static_cast<double>(iterations + 1));
        auto topic = topics.begin();
        for (Index document = 0; document < tokens.rows(); ++document) {
            job.throwIfStopped();
            for (const Index word : tokens[document]) {
                if (pass > 0) {
                    add(document, word, *topic, -1);
                }
                *topic =
                    pass == 0 ? draw.any() : draw.next(inDocument[document], ofWord_[word], inverseSizes);
                add(document, word, *topic++, 1);
            }
        }
    }
    for (Index document = 0; document < tokens.rows(); ++document) {
        mixes_.appendRow(smoothedMix(inDocument[document].first(count()), tokens.length(document)));
    }
}

std::vector<Scored> Topics::mixOf(Bag counts) const {
    // A mean over passes, so that typing one more word does not reshuffle the rest.
    constexpr int warmUp = 20;
    constexpr int passes = 100;
    const std::vector<Index> tokens = tokensOf(counts);
    std::vector<float> inverseSizes(count());
    std::ranges::transform(sizes_, inverseSizes.begin(),
                           [&](double size) { return 1 / (static_cast<float>(size) + allWordsPrior_); });
    TopicDraw draw(count(), seed_);
    std::vector<Index> topics(tokens.size());
    std::vector<float> inDocument(count());
    std::vector<float> mean(count());
    for (int pass = 0; pass < warmUp + passes; ++pass) {
        for (std::size_t place = 0; place < tokens.size(); ++place) {
            inDocument[topics[place]] -= pass > 0 ? 1.0F : 0.0F;
            topics[place] = draw.next(inDocument, ofWord_[tokens[place]], inverseSizes);
            ++inDocument[topics[place]];
            mean[topics[place]] += pass < warmUp ? 0 : 1.0F / passes;
        }
    }
    return smoothedMix(mean, tokens.size());
}

double Topics::share(Index topic) const {
    return sizes_[topic] / std::max(1.0, std::reduce(sizes_.begin(), sizes_.end()));
}

std::string Topics::words(Index topic, std::size_t most) const {
    std::vector<Scored> counts;
    for (Index word = 0; word < ofWord_.rows(); ++word) {
        if (ofWord_[word][topic] > 0) {
            counts.push_back({word, ofWord_[word][topic]});
        }
    }
    return corpus_->heaviestWords(std::move(counts), most);
}

std::vector<Scored> Topics::items(Index topic, std::size_t most) const {
    std::vector<Scored> shares;
    for (Index document = 0; document < mixes_.rows(); ++document) {
        if (mixes_.length(document) > 0) {
            shares.push_back({document, mixes_[document][topic].score});
        }
    }
    return corpus_->documents().byIndex(TopK(most).select(shares));
}

} // namespace recscope
