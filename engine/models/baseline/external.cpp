#include "engine/import/list_file.h"
#include "engine/models/model.h"
#include "engine/text/error.h"

#include <algorithm>

namespace recscope {
namespace {

class ExternalScorer final : public Scorer {
public:
    ExternalScorer(const Ragged<Scored>& lists, std::string fileName)
        : lists_(lists), fileName_(std::move(fileName)) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            sink(place, listOf(queries[place]));
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        const std::span<const Scored> list = listOf(query);
        std::vector<std::vector<Contribution>> parts(items.size());
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (const auto found = std::ranges::find(list, items[place], &Scored::index);
                found != list.end()) {
                parts[place] = {{.kind = ContributionKind::External,
                                 .weight = static_cast<double>(found->score),
                                 .text = Text::tr("Ranked %1 for this user in %2")
                                             .with(found - list.begin() + 1, fileName_)}};
            }
        }
        return parts;
    }

private:
    [[nodiscard]] std::span<const Scored> listOf(const Query& query) const {
        return query.user ? lists_[*query.user] : std::span<const Scored>();
    }

    const Ragged<Scored>& lists_;
    std::string fileName_;
};

ListFile listsOf(const FitInput& input) {
    try {
        return readListFile(input.settings.file(), *input.training->users, *input.training->items, input.job);
    } catch (const Error& error) {
        throw FileError(error);
    }
}

class ExternalModel final : public Model, public Remarking {
public:
    explicit ExternalModel(const FitInput& input)
        : file_(listsOf(input)), fileName_(input.settings.file().filename()) {
        for (Index user = 0; user < file_.lists.rows(); ++user) {
            for (const Scored entry : file_.lists[user]) {
                inTraining_ += input.training->byUser[user].placeOf(entry.index) ? 1U : 0U;
            }
        }
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& /*settings*/,
                                                 const Job& /*job*/) const override {
        return std::make_unique<ExternalScorer>(file_.lists, fileName_);
    }
    [[nodiscard]] Text remark() const override {
        const std::size_t listed = file_.lists.values().size();
        const Text fairness =
            50 * inTraining_ > listed
                ? Text::tr("Unless the system that produced the lists allows repeats, the lists were made "
                           "for a different split and these results are not valid.")
                : Text::tr("The results are valid only if the system that produced the "
                           "lists never saw the test set.");
        return Text::tr(
                   "In %5, %1 of the %2 users and %3 of the %4 items match the unfiltered data. Of the %7 "
                   "recommended items, %6 are already in the user's history. The lists are ordered by %8. %9")
            .with(file_.matchedUsers, file_.users, file_.matchedItems, file_.items, fileName_, inTraining_,
                  listed, file_.order, fairness);
    }
    [[nodiscard]] std::size_t bytes() const override { return file_.lists.bytes(); }

private:
    ListFile file_;
    std::string fileName_;
    std::size_t inTraining_ = 0;
};

} // namespace

ModelMethod describeExternal() {
    return {
        .about = {.name = "external",
                  .label = Text::tr("Lists from a file"),
                  .summary = Text::tr(
                      "Lists produced by another system, read from a file of user, item, and rank or score."),
                  .takesFile = true},
        .capabilities = implements<Remarking>(),
        .unscored = Text::tr("The file does not list it for this user."),
        .fit = fitAs<ExternalModel>};
}

} // namespace recscope
