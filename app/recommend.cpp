#include "app/commands.h"
#include "app/list_output.h"
#include "app/text_table.h"
#include "engine/import/cell_values.h"
#include "engine/models/profile/interview_tree.h"
#include "engine/models/profile/user_groups.h"
#include "engine/study/list_export.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

Index findUser(const Pipeline& pipeline, const Fold& fold, std::string_view id) {
    const std::optional<Index> user = pipeline.dataset().users->find(id);
    if (!user) {
        throw Error(pipeline.dataset().users->withSuggestion(
                        Text::tr("%1 has no user \"%2\".").with(pipeline.dataset().name, id), id),
                    Text::tr("For someone new, give their items with --history."));
    }
    if (fold.training->byUser.length(*user) + fold.test.length(*user) == 0) {
        throw Error(
            Text::tr("User \"%1\" has no rows after the filters, so nothing is known of them.").with(id));
    }
    return *user;
}

std::vector<Trait> chosenTraits(const std::string& values, const Pipeline& pipeline, const Trial& trial,
                                std::vector<Text>& notes, const Job& job) {
    const std::shared_ptr<const Model> model = pipeline.model({{trial.run.modelForNewUsers()}}, job);
    if (model->groups() == nullptr) {
        throw UsageError(Text::tr("--attributes needs demographic, as --model or as --cold-users."));
    }
    std::vector<Trait> traits;
    for (const auto& [name, value] : parseAssignments(values)) {
        traits.push_back({findUserAttribute(*pipeline.dataset().users, name).name, value});
        if (std::ranges::count(model->groups()->attributes(), traits.back().attribute,
                               &BandedAttribute::name) == 0) {
            notes.push_back(Text::tr("The model does not go by %1. Name it in its attributes.").with(name));
        }
    }
    if (const Text unseen = model->groups()->unseen({.traits = traits}); !unseen.empty()) {
        notes.push_back(Text::tr("Not all values count: %1.").with(unseen));
    }
    return traits;
}

std::vector<Answer> chosenAnswers(const std::string& replies, const Pipeline& pipeline, const Trial& trial,
                                  std::vector<Text>& notes, const Job& job) {
    const std::shared_ptr<const Model> model = pipeline.model({{trial.run.modelForNewUsers()}}, job);
    if (model->interview() == nullptr) {
        throw UsageError(Text::tr("--answers needs interview, as --model or as --cold-users."));
    }
    const Parameter reply{
        .key = "An answer", .type = ParameterType::Choice, .choices = {{"like"}, {"dislike"}, {"unknown"}}};
    const Entities& items = *pipeline.dataset().items;
    const std::vector<Interview::Node>& nodes = model->interview()->nodes();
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

std::string oneList(const Options& options, const Pipeline& pipeline, const Trial& trial,
                    std::vector<Text>& notes, const Job& job) {
    const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
    EditedHistory history;
    const std::string picks = options.history.value_or("");
    for (const std::string_view pick : splitAtAny(picks, ",")) {
        const std::size_t equals =
            pipeline.dataset().items->find(pick) ? std::string_view::npos : pick.rfind('=');
        const std::optional<float> rating =
            equals == std::string_view::npos ? std::nullopt : parseRating(pick.substr(equals + 1));
        const Training& training = *fold->training;
        if (rating && (*rating < training.lowestRating || *rating > training.highestRating)) {
            throw Error(Text::tr("The rating in \"%1\" is outside the data's scale, %2 to %3.")
                            .with(pick, training.lowestRating, training.highestRating));
        }
        history.add(findItem(pipeline, *fold, rating ? pick.substr(0, equals) : pick),
                    rating.value_or(ratingOfPick(*trial.run.model.method, *fold->training)));
    }
    const std::vector<Trait> traits = options.attributes
                                          ? chosenTraits(*options.attributes, pipeline, trial, notes, job)
                                          : std::vector<Trait>();
    const std::vector<Answer> answers = options.answers
                                            ? chosenAnswers(*options.answers, pipeline, trial, notes, job)
                                            : std::vector<Answer>();
    const Query query =
        options.user ? Query::of(*fold->training, findUser(pipeline, *fold, *options.user))
                     : Query{.history = history.row(), .edited = true, .traits = traits, .answers = answers};
    const std::vector<ExplainedItem> list = Explainer(pipeline, trial, job).list(query, reasonsInJson);
    const Dataset& dataset = pipeline.dataset();
    if (options.format == Format::Json) {
        return jsonText(
                   {{"user", orNull(options.user)}, {"items", listJson(list, dataset, Naming::OtherUsers)}}) +
               '\n';
    }
    return options.format == Format::Csv
               ? std::string(listCsvHeader) + listCsv(options.user.value_or(""), list, *dataset.items)
               : listTable(list, *dataset.items);
}

std::string allLists(Format format, const Pipeline& pipeline, const Trial& trial, const Job& job) {
    if (format == Format::Csv) {
        return allListsCsv(pipeline, trial, job);
    }
    const Dataset& dataset = pipeline.dataset();
    const bool json = format == Format::Json;
    const std::vector<std::string> lists = formatLists(
        pipeline, trial, json ? reasonsInJson : 0, job, [&](Index user, std::span<const ExplainedItem> list) {
            const std::string& id = dataset.users->ids[user];
            return json ? jsonText({{"user", id}, {"items", listJson(list, dataset, Naming::Nobody)}}, true)
                        : fmt::format("user {}\n{}", printable(id), listTable(list, *dataset.items));
        });
    return json ? fmt::format("{{\"users\": [\n{}\n]}}\n", fmt::join(lists, ",\n"))
                : fmt::to_string(fmt::join(lists, "\n"));
}

} // namespace

Output recommendCommand(const Options& options, const Job& job) {
    const Trial trial{chosenRun(options, options.models.front())};
    if (options.history && splitAtAny(*options.history, ",").empty()) {
        throw UsageError(Text::tr("--history needs at least one item id."));
    }
    const Pipeline pipeline = openPipeline(options, Unsplit::LearnFromAll, job.part(0, 10));
    std::vector<Text> notes = pipeline.dataset().notes;
    Output output{options.user || options.history || options.attributes || options.answers
                      ? oneList(options, pipeline, trial, notes, job)
                      : allLists(options.format, pipeline, trial, job)};
    output.notes = std::move(notes);
    if (Text caveat = pipeline.caveat(trial, job); !caveat.empty()) {
        output.notes.push_back(std::move(caveat));
    }
    if (foldCount(pipeline.protocol().split) > 1) {
        output.notes.push_back(Text::tr("The lists are those of the first fold."));
    }
    return output;
}

} // namespace recscope::app
