#include "app/data_subcommand.h"
#include "app/result_output.h"
#include "engine/analysis/explain/list_export.h"
#include "engine/import/cell_values.h"
#include "engine/models/profile/interview_tree.h"
#include "engine/models/profile/user_groups.h"
#include "engine/results/writers.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

Index findUser(const Pipeline& pipeline, const Fold& fold, std::string_view id) {
    const std::optional<Index> user = pipeline.dataset().users->find(id);
    if (!user) {
        throw Error(pipeline.dataset().users->withSuggestion(
                        Text::tr("%1 has no user \"%2\".").with(pipeline.dataset().name, id), id),
                    Text::tr("For a new user, give their items with --history."));
    }
    if (fold.training->byUser.length(*user) + fold.test.length(*user) == 0) {
        throw Error(
            Text::tr(
                "User \"%1\" has no interactions after filtering, so the model knows nothing about them.")
                .with(id));
    }
    return *user;
}

std::vector<AttributeValue> chosenAttributes(const std::string& values, const Pipeline& pipeline,
                                             const FoldRun& foldRun, std::vector<Text>& notes,
                                             const Job& job) {
    const std::shared_ptr<const Model> model = pipeline.model({{foldRun.run.modelForNewUsers()}}, job);
    if (model->as<GroupModel>() == nullptr) {
        throw UsageError(
            Text::tr("--attributes needs the demographic model, given as --model or --cold-users."));
    }
    std::vector<AttributeValue> traits;
    for (const auto& [name, value] : parseAssignments(values)) {
        traits.push_back({findUserAttribute(*pipeline.dataset().users, name).name, value});
        if (std::ranges::count(model->as<GroupModel>()->groups().attributes(), traits.back().attribute,
                               &BandedAttribute::name) == 0) {
            notes.push_back(Text::tr("The model does not use the attribute %1. Add it to the model's "
                                     "\"attributes\" parameter.")
                                .with(name));
        }
    }
    if (const Text unseen = model->as<GroupModel>()->groups().unseen({.traits = traits}); !unseen.empty()) {
        notes.push_back(Text::tr("Some attribute values are ignored: %1.").with(unseen));
    }
    return traits;
}

std::vector<Answer> chosenAnswers(const std::string& replies, const Pipeline& pipeline,
                                  const FoldRun& foldRun, std::vector<Text>& notes, const Job& job) {
    const std::shared_ptr<const Model> model = pipeline.model({{foldRun.run.modelForNewUsers()}}, job);
    if (model->as<Interview>() == nullptr) {
        throw UsageError(Text::tr("--answers needs the interview model, given as --model or --cold-users."));
    }
    const Parameter reply{
        .key = "An answer", .type = ParameterType::Choice, .choices = {{"like"}, {"dislike"}, {"unknown"}}};
    const Entities& items = *pipeline.dataset().items;
    const std::vector<Interview::Node>& nodes = model->as<Interview>()->nodes();
    const Interview::Node* node = nodes.data();
    std::vector<Answer> answers;
    for (const std::string_view word : splitAtAny(replies, ",")) {
        if (!node->question) {
            throw Error(Text::tr("The interview ends after %1 of these answers.").with(answers.size()));
        }
        answers.push_back({*node->question, static_cast<Reply>(parseValue(reply, word))});
        notes.push_back(Text::tr("Answer %1: %2.").with(answers.size(), answerText(answers.back(), items)));
        node = &nodes[node->child(answers.back().reply)];
    }
    notes.push_back(node->question
                        ? Text::tr("The next question is about %1.").with(items.title(*node->question))
                        : Text::tr("The interview has no more questions."));
    return answers;
}

std::string allLists(Format format, const Pipeline& pipeline, const FoldRun& foldRun, const Job& job) {
    if (format == Format::AsCsv) {
        return allListsCsv(pipeline, foldRun, job);
    }
    const Dataset& dataset = pipeline.dataset();
    const bool json = format == Format::AsJson;
    const std::vector<std::string> lists = formatLists(
        pipeline, foldRun, json ? reasonsInJson : 0, job,
        [&](Index user, std::span<const ExplainedItem> list) {
            const std::string& id = dataset.users->ids[user];
            return json ? jsonText({{"user", id}, {"items", listJson(list, dataset, Naming::Nobody)}}, true)
                        : fmt::format("user {}\n{}", printable(id), listTable(list, *dataset.items));
        });
    return json ? fmt::format("{{\"users\": [\n{}\n]}}\n", fmt::join(lists, ",\n"))
                : fmt::to_string(fmt::join(lists, "\n"));
}

class RecommendSubcommand final : public ModelSubcommand {
public:
    RecommendSubcommand()
        : ModelSubcommand("recommend", "Recommend items, with the reason for each", {"relevant"}) {
        option("--model").repeats = false;
        addRerank();
        for (Option* whom :
             {&add("--user", "ID", "The id of a user in the data", user_),
              &add("--history", "ID,...", "A new user with these items: ID,ID=RATING,...", history_),
              &add("--attributes", "KEY=VALUE,...", "A new user with these attributes, as in age=30,gender=F",
                   attributes_),
              &add("--answers", "A,B,...",
                   "A new user with these interview answers: like, dislike or unknown", answers_),
              &add("--all", "", "Every user", all_)}) {
            whom->group = "Users to recommend for";
        }
    }

private:
    Output run(const Job& job) override {
        const FoldRun foldRun{chosenRun(models.front())};
        if (history_ && splitAtAny(*history_, ",").empty()) {
            throw UsageError(Text::tr("--history needs at least one item id."));
        }
        const Pipeline pipeline = openServing(job.part(0, 10));
        std::vector<Text> notes = pipeline.dataset().notes;
        Output output{!all_ ? oneList(pipeline, foldRun, notes, job)
                            : allLists(format, pipeline, foldRun, job)};
        output.notes = std::move(notes);
        if (Text warning = pipeline.warning(foldRun, job); !warning.empty()) {
            output.notes.push_back(std::move(warning));
        }
        if (foldCount(pipeline.protocol().split) > 1) {
            output.notes.push_back(Text::tr("The lists come from the first fold."));
        }
        return output;
    }

    std::string oneList(const Pipeline& pipeline, const FoldRun& foldRun, std::vector<Text>& notes,
                        const Job& job) const {
        const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
        EditedHistory history;
        const std::string picks = history_.value_or("");
        for (const std::string_view pick : splitAtAny(picks, ",")) {
            const std::size_t equals =
                pipeline.dataset().items->find(pick) ? std::string_view::npos : pick.rfind('=');
            const std::optional<float> rating =
                equals == std::string_view::npos ? std::nullopt : parseRating(pick.substr(equals + 1));
            const Training& training = *fold->training;
            if (rating && (*rating < training.lowestRating || *rating > training.highestRating)) {
                throw Error(Text::tr("The rating in \"%1\" is outside the data's rating scale, %2 to %3.")
                                .with(pick, training.lowestRating, training.highestRating));
            }
            history.add(findItem(pipeline, *fold, rating ? pick.substr(0, equals) : pick),
                        rating.value_or(ratingOfPick(*foldRun.run.model.method, *fold->training)));
        }
        const std::vector<AttributeValue> traits =
            attributes_ ? chosenAttributes(*attributes_, pipeline, foldRun, notes, job)
                        : std::vector<AttributeValue>();
        const std::vector<Answer> answers =
            answers_ ? chosenAnswers(*answers_, pipeline, foldRun, notes, job) : std::vector<Answer>();
        const Query query = user_ ? Query::of(*fold->training, findUser(pipeline, *fold, *user_))
                                  : Query{.history = history.row(),
                                          .edited = true,
                                          .traits = traits,
                                          .answers = answers,
                                          .added = history.added()};
        const std::vector<ExplainedItem> list = Explainer(pipeline, foldRun, job).list(query, reasonsInJson);
        const Dataset& dataset = pipeline.dataset();
        if (format == Format::AsJson) {
            return jsonText(
                       {{"user", orNull(user_)}, {"items", listJson(list, dataset, Naming::OtherUsers)}}) +
                   '\n';
        }
        return format == Format::AsCsv
                   ? std::string(listCsvHeader) + listCsv(user_.value_or(""), list, *dataset.items)
                   : listTable(list, *dataset.items);
    }

    std::optional<std::string> user_;
    std::optional<std::string> history_;
    std::optional<std::string> attributes_;
    std::optional<std::string> answers_;
    bool all_ = false;
};

} // namespace

std::unique_ptr<Subcommand> makeRecommend() {
    return std::make_unique<RecommendSubcommand>();
}

} // namespace recscope::app
