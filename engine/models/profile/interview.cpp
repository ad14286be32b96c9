#include "engine/compute/scores.h"
#include "engine/models/profile/interview_tree.h"
#include "engine/models/profile/user_groups.h"

namespace recscope {
namespace {

constexpr double meanRatingLikes = -2e9;

class InterviewScorer final : public Scorer {
public:
    InterviewScorer(const Interview& tree, const Entities& items, const Settings& settings)
        : tree_(tree),
          items_(items),
          smoothing_(settings.number("smoothing")),
          listens_(settings.flag("listen")),
          sums_(items.size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            sums_.clear();
            for (const Step& step : stepsOf(queries[place])) {
                sums_.add(step.node->counts, static_cast<float>(step.weight));
            }
            sink(place, sums_.scores());
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        std::vector<std::vector<Contribution>> parts(items.size());
        for (const Step& step : stepsOf(query)) {
            const std::vector<Scored>& counts = step.node->counts;
            for (std::size_t place = 0; place < items.size() && step.weight > 0; ++place) {
                const auto found = std::ranges::lower_bound(counts, items[place], {}, &Scored::index);
                if (found != counts.end() && found->index == items[place]) {
                    parts[place].push_back(partOf(step, found->score));
                }
            }
        }
        return parts;
    }

private:
    struct Step {
        const Interview::Node* node = nullptr;
        /// What led here. Empty for the root.
        std::optional<Answer> answer;
        /// Of each of its users in the score.
        double weight = 0;
    };

    /// (c + smoothing · parent's score) / (n + smoothing), unrolled into a weight for each node on the way.
    [[nodiscard]] std::vector<Step> stepsOf(const Query& query) const {
        std::vector<Answer> answers(query.answers.begin(), query.answers.end());
        if (answers.empty() && !query.history.empty()) {
            answers = tree_.answersFrom(query.history);
        }
        std::vector<Step> steps;
        for (const Index place : tree_.path(listens_ ? answers : std::vector<Answer>())) {
            const Interview::Node& node = tree_.nodes()[place];
            const double whole = static_cast<double>(node.users) + (steps.empty() ? 0 : smoothing_);
            for (Step& earlier : steps) {
                earlier.weight *= node.users > 0 ? smoothing_ / whole : 1;
            }
            steps.push_back({&node, steps.empty() ? std::nullopt : std::optional(answers[steps.size() - 1]),
                             node.users > 0 ? 1 / whole : 0});
        }
        return steps;
    }

    [[nodiscard]] Contribution partOf(const Step& step, float count) const {
        const std::size_t users = step.node->users;
        return {.kind = step.answer ? ContributionKind::Answer : ContributionKind::Popularity,
                .weight = step.weight * static_cast<double>(count),
                .text = step.answer
                            ? Text::tr("%1% of the %2 users who answered “%3”")
                                  .with(percentOf(count, users), users, answerText(*step.answer, items_))
                            : Text::tr("%1% of all users interacted with it").with(percentOf(count, users))};
    }

    const Interview& tree_;
    const Entities& items_;
    double smoothing_;
    bool listens_;
    Accumulator sums_;
};

class InterviewModel final : public Model, public Interview {
public:
    explicit InterviewModel(const FitInput& input)
        : Interview(*input.training,
                    {input.settings.count("depth"), input.settings.count("candidates"),
                     input.settings.number("like") == meanRatingLikes
                         ? input.training->meanRating
                         : static_cast<float>(input.settings.number("like"))},
                    input.job),
          items_(input.training->items) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<InterviewScorer>(*this, *items_, settings);
    }

    [[nodiscard]] std::size_t bytes() const override { return Interview::bytes(); }

private:
    std::shared_ptr<const Entities> items_;
};

std::vector<Parameter> interviewParameters() {
    return {{.key = "depth",
             .label = Text::tr("Questions (depth)"),
             .help = Text::tr("The maximum number of items that a new user is asked about. More questions "
                              "find a more similar group, but take more of the user's time."),
             .type = ParameterType::Count,
             .defaultValue = 5,
             .allowed = {0, 20},
             .grid = {1, 2, 3, 4, 5, 6, 8}},
            {.key = "smoothing",
             .label = Text::tr("Smoothing"),
             .help = Text::tr(
                 "Smooths each group's scores towards those of its parent in the tree, with the weight of "
                 "this many users. A higher value gives more stable lists, with more popular items."),
             .stage = Stage::Rank,
             .defaultValue = 20,
             .allowed = {0, 1e9},
             .grid = {1, 5, 20, 50, 200, 1000},
             .scale = Scale::Logarithmic},
            {.key = "candidates",
             .label = Text::tr("Candidate questions"),
             .help = Text::tr("Questions are chosen from this many of the most popular items. More "
                              "candidates can separate users better, but take longer."),
             .type = ParameterType::Count,
             .defaultValue = 100,
             .allowed = {1, 10'000},
             .grid = {10, 30, 100, 300},
             .scale = Scale::Logarithmic},
            {.key = "like",
             .label = Text::tr("Like threshold"),
             .help = Text::tr("A rating at or above this counts as a like, and a lower one as a dislike."),
             .defaultValue = meanRatingLikes,
             .allowed = {-1e9, 1e9},
             .grid = {2, 3, 4, 5},
             .special = SpecialValue{meanRatingLikes, "mean", Text::tr("mean")},
             .need = DataRequirement::Ratings,
             .advanced = true},
            {.key = "listen",
             .label = Text::tr("Use the answers"),
             .help = Text::tr("When this is off, the list comes from Popular, but the items in the questions "
                              "are still excluded. This gives a fair baseline for the interview."),
             .type = ParameterType::Flag,
             .stage = Stage::Rank,
             .defaultValue = 1,
             .isControl = true,
             .advanced = true}};
}

} // namespace

ModelMethod describeInterview() {
    return {.about = {.name = "interview",
                      .label = Text::tr("Interview"),
                      .summary = Text::tr("Asks a few questions, then recommends what is popular among users "
                                          "who gave the same answers."),
                      .citation = "after Xiang Liang, Recommender System Practice, ch. 3",
                      .parameters = interviewParameters()},
            .capabilities = implements<ScoresNewUsers, Interviewer>(),
            .control = ControlFlag{"listen", Text::tr("Popular without interview items")},
            .unscored = Text::tr("No training user with these answers interacted with it."),
            .fit = fitAs<InterviewModel>};
}

} // namespace recscope
