#include "engine/compute/scores.h"
#include "engine/models/profile/user_groups.h"

namespace recscope {
namespace {

class DemographicScorer final : public Scorer {
public:
    DemographicScorer(const UserGroups& groups, const Settings& settings)
        : groups_(groups),
          normalize_(settings.flag("normalize")),
          alpha_(settings.number("alpha")),
          sums_(groups.training().items->size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            sums_.clear();
            for (const UserGroups::Group* group : groups_.of(queries[place])) {
                sums_.add(group->counts, 1);
            }
            sink(place, normalize_ ? normalised() : sums_.scores());
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        std::vector<std::vector<Contribution>> parts(items.size());
        for (const UserGroups::Group* group : groups_.of(query)) {
            const std::string name = groups_.describe(group->values);
            for (std::size_t place = 0; place < items.size(); ++place) {
                const auto found = std::ranges::lower_bound(group->counts, items[place], {}, &Scored::index);
                if (found != group->counts.end() && found->index == items[place]) {
                    parts[place].push_back(
                        {.kind = ContributionKind::Group,
                         .weight = static_cast<double>(found->score) / divisorOf(items[place]),
                         .text = Text::tr("%1% of the %2 users with %3")
                                     .with(percentOf(found->score, group->users), group->users, name)});
                }
            }
        }
        return parts;
    }

    Text lack(const Query& query) override {
        const Text unseen = groups_.unseen(query);
        return unseen.empty() && groups_.of(query).empty()
                   ? Text::tr("none of the attributes that the model uses is known for this user")
                   : unseen;
    }

private:
    [[nodiscard]] double divisorOf(Index item) const {
        return normalize_ ? static_cast<double>(groups_.training().popularity(item)) + alpha_ : 1;
    }

    Scores normalised() {
        const std::span<const Scored> counts = sums_.positive();
        divided_.resize(counts.size());
        std::ranges::transform(counts, divided_.begin(), [&](Scored count) {
            return Scored{count.index,
                          static_cast<float>(static_cast<double>(count.score) / divisorOf(count.index))};
        });
        return divided_;
    }

    const UserGroups& groups_;
    bool normalize_;
    double alpha_;
    Accumulator sums_;
    std::vector<Scored> divided_;
};

class DemographicModel final : public Model, public GroupModel, public Remarking {
public:
    explicit DemographicModel(const FitInput& input)
        : groups_(input.training, input.settings.names(), input.settings.choice("combine") == "joint",
                  input.job) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<DemographicScorer>(groups_, settings);
    }
    [[nodiscard]] const UserGroups& groups() const override { return groups_; }
    [[nodiscard]] Text remark() const override {
        return groups_.attributes().empty()
                   ? Text::tr(
                         "No attribute is used, because none has an average of at least 10 users per value. "
                         "Choose attributes yourself in the model's Attributes setting, for example %1.")
                         .with(asSettingName(groups_.training().users->attributes.front().name))
                   : Text();
    }
    [[nodiscard]] std::size_t bytes() const override { return groups_.bytes(); }

private:
    UserGroups groups_;
};

} // namespace

ModelMethod describeDemographic() {
    return {
        .about =
            {.name = "demographic",
             .label = Text::tr("Demographic"),
             .summary = Text::tr("Items popular among users with the same attributes."),
             .citation = "Xiang Liang, Recommender System Practice, ch. 3",
             .need = DataRequirement::UserAttributes,
             .parameters =
                 {{.key = "normalize",
                   .label = Text::tr("Divide by popularity"),
                   .help = Text::tr("Divides each score by the item's popularity, as in Xiang Liang's "
                                    "book. Lists become more novel, but much less accurate."),
                   .type = ParameterType::Flag,
                   .stage = Stage::Rank},
                  {.key = "alpha",
                   .label = Text::tr("Damping (alpha)"),
                   .help = Text::tr("Added to the item's popularity when “Divide by popularity” is on. "
                                    "A higher value keeps obscure items out."),
                   .stage = Stage::Rank,
                   .defaultValue = 100,
                   .allowed = {0, 1e9},
                   .grid = {1, 10, 30, 100, 300, 1000, 3000},
                   .scale = Scale::Logarithmic},
                  {.key = "combine",
                   .label = Text::tr("Combine attributes"),
                   .help = Text::tr("“Sum” adds up the scores for each attribute. “Joint” uses only the "
                                    "users who match on all attributes: a more similar but smaller group."),
                   .type = ParameterType::Choice,
                   .choices = {{"sum", Text::tr("Sum")}, {"joint", Text::tr("Joint")}}}},
             .names =
                 NamesParameter{"attributes", Text::tr("Attributes"),
                                Text::tr("The user attributes that the model uses. By default, it uses every "
                                         "attribute with an average of at least 10 users per value.")}},
        .capabilities = implements<Remarking, ScoresNewUsers, GroupModel>(),
        .unscored = Text::tr("No training user with these attributes interacted with it."),
        .fit = fitAs<DemographicModel>};
}

} // namespace recscope
