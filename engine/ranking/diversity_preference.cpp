#include "engine/ranking/reranker.h"

#include <algorithm>

namespace recscope {
namespace {

constexpr double automatic = -1;

/// Gives each category as many places as its share of the history, and walks the pool for items that fit.
class DiversityPreference final : public Reranker {
public:
    DiversityPreference(const Settings& settings, const LabelColumn& categories)
        : categories_(categories),
          threshold_(settings.number("threshold")),
          quotas_(categories.labels.size()),
          counter_(categories) {}

private:
    void choose(const RerankInput& input, std::vector<std::size_t>& picks,
                std::vector<Text>* notes) override {
        walk(input, threshold_ == automatic ? bestThreshold(input, picks) : threshold_, picks, notes);
    }

    /// The lowest of the tenths whose list is nearest the user's category distribution.
    double bestThreshold(const RerankInput& input, std::vector<std::size_t>& picks) {
        double best = 0;
        double nearest = std::numeric_limits<double>::infinity();
        for (int tenths = 0; tenths <= 10; ++tenths) {
            walk(input, tenths / 10.0, picks, nullptr);
            std::ranges::for_each(picks, [&](std::size_t place) { counter_.add(input.pool[place].item); });
            if (const double distance = euclideanDistance(input.distribution, counter_.take());
                distance < nearest - 1e-12) {
                best = tenths / 10.0;
                nearest = distance;
            }
        }
        return best;
    }

    void walk(const RerankInput& input, double threshold, std::vector<std::size_t>& picks,
              std::vector<Text>* notes) {
        picks.clear();
        // A quota that equals the threshold on paper must not pass by rounding.
        constexpr double tolerance = 1e-9;
        std::ranges::fill(quotas_, 0);
        for (const auto [category, share] : input.distribution) {
            quotas_[category] = static_cast<double>(input.top) * share;
        }
        skipped_.clear();
        for (std::size_t place = 0; place < input.pool.size() && picks.size() < input.top; ++place) {
            const Index item = input.pool[place].item;
            const std::span<const Index> labels = categories_.of[item];
            const auto roomiest =
                std::ranges::max_element(labels, {}, [&](Index label) { return quotas_[label]; });
            const bool fits = roomiest != labels.end() && quotas_[*roomiest] > threshold + tolerance;
            if (notes != nullptr) {
                (*notes)[place] = fits ? Text::tr("this user's quota for %1 was not yet full")
                                             .with(categories_.labels[*roomiest])
                                       : whySkipped(item);
            }
            (fits ? picks : skipped_).push_back(place);
            for (const Index label : fits ? labels : std::span<const Index>()) {
                quotas_[label] -= 1 / static_cast<double>(labels.size());
            }
        }
        for (std::size_t next = 0; picks.size() < input.top; ++next) {
            picks.push_back(skipped_[next]);
            if (notes != nullptr) {
                Text& note = (*notes)[picks.back()];
                note = Text::tr("%1, so it was added only to fill the list").with(note);
            }
        }
    }

    [[nodiscard]] Text whySkipped(Index item) const {
        return categories_.of[item].empty()
                   ? Text::tr("it has no category to match")
                   : Text::tr("this user's quota for %1 was already full").with(categories_.listed(item));
    }

    const LabelColumn& categories_;
    double threshold_;
    std::vector<double> quotas_;
    CategoryCounter counter_;
    std::vector<std::size_t> skipped_;
};

} // namespace

RerankMethod describeDiversityPreference() {
    const Parameter threshold{
        .key = "threshold",
        .label = Text::tr("Threshold"),
        .help = Text::tr("Each category gets a quota of list slots. An item is added only if one of its "
                         "categories has more than this much of its quota left. A higher value is stricter; "
                         "auto finds the best value for each user."),
        .stage = Stage::Rerank,
        .defaultValue = 0.4,
        .allowed = {0, 1},
        .grid = {0, 0.2, 0.4, 0.6, 0.8, 1},
        .special = SpecialValue{automatic, "auto", Text::tr("auto")}};
    return {.about = {.name = "dp",
                      .label = Text::tr("Diversity preference"),
                      .summary = Text::tr(
                          "Gives each category the same share of the list as it has in the user's history."),
                      .citation = "Liu Li, Computer Engineering and Applications 57(17), 2021",
                      .need = DataRequirement::Categories,
                      .parameters = {poolParameter(2), threshold}},
            .make = makeAs<DiversityPreference>};
}

} // namespace recscope
