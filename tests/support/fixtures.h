#pragma once

#include "engine/analysis/explain/explainer.h"
#include "engine/import/import_options.h"
#include "engine/models/registry.h"

#include <QString>
#include <QTemporaryDir>

#include <map>

namespace recscope::test {

struct Row {
    std::string user;
    std::string item;
    float rating = noRating;
    Time time = noTime;
};

using Rows = std::vector<Row>;
/// From an item's id to its genres, as in `A|B`.
using Genres = std::map<std::string, std::string>;

/// Reads `user:item,item=rating,item=rating@seconds user:…`.
Rows rowsOf(std::string_view text);

/// Seeded rows with skewed popularity, ratings from 1 to 5 and distinct times. No pair repeats.
Rows randomRows(std::uint64_t seed, std::size_t users, std::size_t items, double density);
Genres randomGenres(std::uint64_t seed, std::size_t items);

/// By ids.
struct Descriptions {
    std::map<std::string, std::string> texts;
    std::map<std::string, std::vector<AttributeValue>> traits;
};

std::shared_ptr<const Dataset> datasetOf(const Rows& rows, const Rows& test = {}, const Genres& genres = {},
                                         const Descriptions& descriptions = {});
/// Evaluated on `test` if it is not empty, and otherwise trained on everything.
Pipeline pipelineOf(const Rows& rows, const Rows& test = {}, const Genres& genres = {});
Pipeline pipelineOn(const std::shared_ptr<const Dataset>& dataset);

/// The models that work on described data under the default protocol: not `seen` and `external`.
std::vector<std::reference_wrapper<const ModelMethod>> learningMethods();

/// Throws if the id is not there.
Index indexOf(const Entities& entities, std::string_view id);
std::vector<ExplainedItem> listOf(const Pipeline& pipeline, const Run& run, std::string_view user);
/// The ids, separated by spaces.
QString idsOf(const Pipeline& pipeline, const std::vector<ExplainedItem>& list);
/// The pairs as `rowsOf` reads them, without times.
QString pairsOf(const Dataset& dataset, const Interactions& pairs);

/// The message of the Error that `action` throws, after `usage: ` for a UsageError. Empty if it throws none.
QString errorOf(const std::function<void()>& action);

/// The bytes of an archive with that ending. A bare `.gz` holds one member, whose name is lost.
std::string packed(const std::map<std::string, std::string>& members, const std::string& ending = ".zip");

/// A folder that goes with all in it.
class Scratch {
public:
    [[nodiscard]] std::filesystem::path path(std::string_view name = {}) const;
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    std::filesystem::path writeZip(std::string_view name,
                                   const std::map<std::string, std::string>& members) const;

private:
    QTemporaryDir folder_;
};

QByteArray readFile(const std::filesystem::path& path);

std::filesystem::path realData(std::string_view name);
bool hasRealData();

} // namespace recscope::test
