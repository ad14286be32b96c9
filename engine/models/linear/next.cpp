#include "engine/models/cooccurrence.h"
#include "engine/models/linear/linear_model.h"
#include "engine/models/time_weights.h"

namespace recscope {
namespace {

/// More would let the products of gap factors underflow.
constexpr Index maxSteps = 50;

/// All users' steps in a row. Each step but a user's last ends a line of S, whose target is the step after
/// it.
struct Sequences {
    struct Step {
        /// How many of the user's steps come before it and after it, up to `maxSteps`.
        std::uint8_t before = 0;
        std::uint8_t after = 0;
        /// The gap factor from the step before.
        float gap = 1;
        /// Of the line that it ends.
        float weight = 1;
    };

    Sequences(const FitInput& input, const IndexMap& known)
        : window(static_cast<Index>(input.settings.count("steps"))) {
        const Timelines& timelines = input.training->timelines(input.job.part(0, 10));
        const double halfLife = input.settings.number("half_life");
        items.reserve(timelines.byUser.values().size());
        for (Index user = 0; user < timelines.byUser.rows(); ++user) {
            const Timeline events = timelines.byUser[user];
            for (std::size_t at = 0; at < events.size(); ++at) {
                const Event& event = events[at];
                items.append({known.places[event.item], event.weight});
                if (at == 0 || events[at - 1].step != event.step) {
                    steps.push_back(
                        {static_cast<std::uint8_t>(std::min(event.step, maxSteps)),
                         static_cast<std::uint8_t>(std::min(events.back().step - event.step, maxSteps)),
                         at == 0 ? 1 : gapFactor(events[at - 1].time, event.time)});
                }
                if (at + 1 == events.size() || events[at + 1].step != event.step) {
                    steps.back().weight =
                        at + 1 == events.size()
                            ? 0
                            : static_cast<float>(decayAt(events[at + 1].time, timelines.end, halfLife));
                    items.endRow();
                }
            }
        }
        stepsOfItem = transposed(items, known.size());
        for (Index back = window; back > 0; --back) {
            rising.push_back(stepFactor(back - 1, input.settings.number("recency")));
        }
    }

    [[nodiscard]] bool hasSingleItems() const { return items.values().size() == steps.size(); }

    Index window;
    std::vector<Step> steps;
    /// By step, and by item. The scores are the events' weights.
    Ragged<Scored> items;
    Ragged<Scored> stepsOfItem;
    /// The step factors of a whole window, the earliest step's first.
    std::vector<float> rising;
};

/// Works on steps and not on items: an occurrence meets each step near it once, with the summed products of
/// all the lines that hold both.
class Transitions final : public Products {
public:
    explicit Transitions(const Sequences& sequences)
        : sequences_(sequences), window_(sequences.window), sums_(sequences.stepsOfItem.rows()) {}

    float diagonal(Index source) override {
        // The item's entries in the lines that are still open, by line.
        std::array<float, 64> entries{};
        Index open = 0;
        Index end = 0;
        double sum = 0;
        const auto closeBefore = [&](Index line) {
            for (; open < std::min(line, end); ++open) {
                const float entry = std::exchange(entries[open % entries.size()], 0);
                sum += static_cast<double>(sequences_.steps[open].weight * entry * entry);
            }
            open = line;
        };
        for (const auto [step, weight] : sequences_.stepsOfItem[source]) {
            closeBefore(step);
            end = step + linesFrom(step);
            float gap = 1;
            for (Index line = step; line < end; ++line) {
                entries[line % entries.size()] +=
                    weight * sequences_.rising[window_ - 1 - (line - step)] * gap;
                gap = std::max(gapFloor, gap * sequences_.steps[line + 1].gap);
            }
        }
        closeBefore(end);
        return static_cast<float>(sum);
    }

    Accumulator& sourceRow(Index source) override {
        sums_.clear();
        forEachOccurrence(source, window_, [&](Index step, float weight) {
            const Index lines = linesFrom(step);
            if (lines == 0) {
                return;
            }
            // Places count from the first step that shares a line with this one.
            const Index own = std::min<Index>(sequences_.steps[step].before, window_ - 1);
            const Index first = step - own;
            // The gap factor between two steps is the quotient of their marks, or else the floor.
            marks_[own] = 1;
            for (Index place = own; place > 0; --place) {
                marks_[place - 1] = marks_[place] * sequences_.steps[first + place].gap;
            }
            float gap = 1;
            std::fill_n(products_.begin(), own + lines, 0.0F);
            for (Index line = own; line < own + lines; ++line) {
                marks_[line] = 1 / gap;
                const float factor = sequences_.steps[first + line].weight *
                                     sequences_.rising[window_ - 1 - (line - own)] * std::max(gapFloor, gap);
                const Index length = std::min(line + 1, window_);
                addLine(factor, gap, &sequences_.rising[window_ - length], &marks_[line + 1 - length],
                        &products_[line + 1 - length], length);
                gap *= sequences_.steps[first + line + 1].gap;
            }
            addSteps(first, own + lines, weight);
        });
        return sums_;
    }

    Accumulator& targetColumn(Index target) override {
        sums_.clear();
        forEachOccurrence(target, 0, [&](Index step, float weight) {
            const Index length = std::min<Index>(sequences_.steps[step].before, window_);
            float gap = 1;
            for (Index back = 1; back <= length; ++back) {
                products_[length - back] = sequences_.rising[window_ - back] * gap;
                gap = std::max(gapFloor, gap * sequences_.steps[step - back].gap);
            }
            addSteps(step - length, length, length > 0 ? weight * sequences_.steps[step - 1].weight : 0);
        });
        return sums_;
    }

private:
    /// How many lines hold the step.
    [[nodiscard]] Index linesFrom(Index step) const {
        return std::min<Index>(sequences_.steps[step].after, window_);
    }

    template <typename T>
    static void prefetch(std::span<const T> values, std::size_t first, std::size_t last) {
        for (std::size_t at = first; at <= last; at += 64 / sizeof(T)) {
            __builtin_prefetch(&values[at]);
        }
        __builtin_prefetch(&values[last]);
    }

    void prefetchAround(Index step, Index ahead) const {
        const std::size_t first = step - std::min(step, window_);
        const std::size_t last = std::min<std::size_t>(step + ahead, sequences_.steps.size() - 1);
        prefetch(std::span(sequences_.steps), first, last);
        if (sequences_.hasSingleItems()) {
            prefetch(sequences_.items.values(), first, last);
        }
    }

    /// `ahead` is how many steps after each the visit reads.
    template <typename Visit>
    void forEachOccurrence(Index item, Index ahead, Visit visit) const {
        const std::span<const Scored> occurrences = sequences_.stepsOfItem[item];
        for (std::size_t at = 0; at < occurrences.size(); ++at) {
            // An item's occurrences lie far apart in memory.
            if (at + 2 < occurrences.size()) {
                prefetchAround(occurrences[at + 2].index, ahead);
            }
            visit(occurrences[at].index, occurrences[at].score);
        }
    }

    static void addLine(float factor, float gap, const float* __restrict stepFactors,
                        const float* __restrict marks, float* __restrict products, Index length) {
        for (Index place = 0; place < length; ++place) {
            const float quotient = marks[place] * gap;
            products[place] += factor * stepFactors[place] * (quotient > gapFloor ? quotient : gapFloor);
        }
    }

    /// Adds the items of consecutive steps, each step's times its place of `products_`.
    void addSteps(Index first, Index count, float weight) {
        const Ragged<Scored>& items = sequences_.items;
        if (!sequences_.hasSingleItems()) {
            for (Index place = 0; place < count; ++place) {
                sums_.add(items[first + place], weight * products_[place]);
            }
            return;
        }
        for (Index place = 0; place < count; ++place) {
            const Scored entry = items.values()[first + place];
            terms_[place] = {entry.index, entry.score * products_[place]};
        }
        sums_.add(std::span(terms_).first(count), weight);
    }

    const Sequences& sequences_;
    Index window_;
    Accumulator sums_;
    std::array<float, 2 * std::size_t{maxSteps}> marks_{};
    std::array<float, 2 * std::size_t{maxSteps}> products_{};
    std::array<Scored, 2 * std::size_t{maxSteps}> terms_{};
};

class NextModel final : public LinearModel {
public:
    explicit NextModel(const FitInput& input) : training_(input.training) {
        constexpr Index maxDense = 5'000;
        const std::shared_ptr<const BitRows> byPopularity =
            historyBits(*training_, input.cache, input.key, input.job.part(0, 10));
        const IndexMap known = indexMapOf(*byPopularity);
        const Sequences sequences(input, known);
        solve(input, known, {.products = [&] { return std::make_unique<Transitions>(sequences); }}, maxDense);
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const override {
        std::vector<float> factors;
        while (factors.size() < settings.count("steps")) {
            factors.push_back(stepFactor(factors.size(), settings.number("recency")));
        }
        return scorerWith(
            [timelines = QueryEvents(*training_, job), factors](const Query& query,
                                                                std::vector<Scored>& sources) mutable {
                const Timeline events = lastSteps(timelines.of(query), factors.size());
                for (const Event& event : events) {
                    sources.push_back({event.item, event.weight * factors[events.back().step - event.step] *
                                                       gapFactor(event.time, events.back().time)});
                }
                std::ranges::stable_sort(sources, {}, &Scored::index);
                for (std::size_t at = 1; at < sources.size(); ++at) {
                    sources[at].score += sources[at].index == sources[at - 1].index
                                             ? std::exchange(sources[at - 1].score, 0)
                                             : 0;
                }
            },
            Timing::Steps);
    }

private:
    std::shared_ptr<const Training> training_;
};

} // namespace

ModelMethod describeNext() {
    Parameter recency = recencyParameter(Stage::Fit);
    recency.help = Text::tr("How much more the latest steps count than the earlier ones.");
    recency.defaultValue = 0.7;
    recency.advanced = false;
    const Parameter steps{.key = "steps",
                          .label = Text::tr("Steps remembered"),
                          .help = Text::tr("How many of a user's latest steps predict the next one. Fewer "
                                           "steps follow the moment more closely."),
                          .type = ParameterType::Count,
                          .defaultValue = recentSteps,
                          .allowed = {1, maxSteps},
                          .grid = {1, 3, 10, 30, 50},
                          .scale = Scale::Logarithmic};
    return {.about = {.name = "next",
                      .label = Text::tr("Next item"),
                      .summary = Text::tr("A linear model of what follows what, which predicts a user's next "
                                          "step from their latest ones."),
                      .citation = "after SLIST (Choi et al. 2021) and TALE (Park et al. 2025)",
                      .need = DataRequirement::Order,
                      .parameters = {regularizationParameter(100, {0.1, 1e9}, {3, 10, 30, 100, 300, 1000}),
                                     dropoutParameter(0.1), recency, steps, neighboursParameter(),
                                     jointParameter(), halfLifeParameter()}},
            .capabilities = implements<SimilarItems, Settling, Remarking>(),
            .unscored =
                Text::tr("In the training set, it never follows the items of the user's latest steps."),
            .fit = fitAs<NextModel>};
}

} // namespace recscope
