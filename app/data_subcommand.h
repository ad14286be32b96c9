#pragma once

#include "app/subcommand.h"
#include "engine/import/import_options.h"
#include "engine/text/error.h"

namespace recscope::app {

/// What to split by where neither `--split` nor `--test` is given. Subcommands that learn from all serve
/// their lists.
enum class SplitDefault { UseDefault, LearnFromAll };

/// A subcommand that reads a data set, under filters and a protocol.
class DataSubcommand : public Subcommand {
protected:
    /// It takes no option for the protocol's fields in `except`.
    DataSubcommand(std::string name, std::string summary, const std::set<std::string>& except);

    /// `withNewItems` puts the items without interactions into the catalogue, if it learns from all.
    [[nodiscard]] Pipeline openPipeline(SplitDefault unsplit, const Job& job,
                                        bool withNewItems = false) const;

    ImportOptions source;
    std::string split;
    [[nodiscard]] bool allowsRepeats() const { return protocol_.repeats; }

private:
    Protocol protocol_;
    std::filesystem::path tags_;
};

/// One that also runs models on it.
class ModelSubcommand : public DataSubcommand {
protected:
    ModelSubcommand(std::string name, std::string summary, const std::set<std::string>& except = {});

    void addRerank();
    /// The model with the options' re-ranker, cut-off and cold-start models. Throws UsageError.
    [[nodiscard]] Run chosenRun(std::string_view model) const;
    /// A run for each `--model`. The first is the baseline.
    [[nodiscard]] RunSet chosenRunSet() const;
    /// For lists that go to people.
    [[nodiscard]] Pipeline openServing(const Job& job) const;

    std::vector<std::string> models;
    ColdStartModels coldStart;
    std::size_t top = 10;

private:
    std::string rerank_;
};

/// Those of a comma-separated list, or all if it is empty. Throws UsageError.
Metrics chosenMetrics(std::string_view names, bool repeats);

bool isInput(const std::filesystem::path& file, const Dataset& dataset);

/// Throws UsageError if the file that the option leads to is one of the data's.
void refuseOverwritingInput(std::string_view option, const std::filesystem::path& file,
                            const Dataset& dataset);

/// Throws Error for an id that is not among the items, or that has no row.
Index findItem(const Pipeline& pipeline, const Fold& fold, std::string_view id);

/// Throws the first failure among results that each have a `named` run, as a script would want.
template <typename Each>
void requireAll(const std::vector<Each>& results) {
    for (const Each& each : results) {
        if (!each.failure.empty()) {
            throw Error(Text::tr("%1: %2").with(each.named.run.model.settings.text(), each.failure));
        }
    }
}

} // namespace recscope::app
