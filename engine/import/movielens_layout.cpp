#include "engine/import/attribute_file.h"
#include "engine/import/cell_values.h"
#include "engine/import/delimited_reader.h"
#include "engine/import/known_layout.h"
#include "engine/text/strings.h"

#include <algorithm>
#include <array>

namespace recscope {
namespace {

enum class Release { HundredThousand, OneMillion, TenMillion, Csv };

/// The order of the 0/1 columns at the end of each row of `u.item`.
constexpr std::array<std::string_view, 19> genreColumns{
    "unknown",     "Action", "Adventure", "Animation", "Children's", "Comedy",  "Crime",
    "Documentary", "Drama",  "Fantasy",   "Film-Noir", "Horror",     "Musical", "Mystery",
    "Romance",     "Sci-Fi", "Thriller",  "War",       "Western"};

/// What the occupation numbers of MovieLens 1M stand for.
constexpr std::array<std::string_view, 21> occupationCodes{
    "other",       "educator",   "artist", "clerical",  "college student", "customer service",
    "health care", "executive",  "farmer", "homemaker", "school student",  "lawyer",
    "programmer",  "retired",    "sales",  "scientist", "self-employed",   "technician",
    "tradesman",   "unemployed", "writer"};

std::string_view occupationName(std::string_view code) {
    const double number = parseNumber(code).value_or(-1);
    return number >= 0 && number < occupationCodes.size()
               ? occupationCodes.at(static_cast<std::size_t>(number))
               : code;
}

/// MovieLens 1M gives each age band by its lowest age.
std::string_view ageBand(std::string_view code) {
    for (const std::string_view band : {"18-24", "25-34", "35-44", "45-49", "50-55", "56+"}) {
        if (band.substr(0, 2) == code) {
            return band;
        }
    }
    return code == "1" ? "under 18" : code;
}

class LayoutReader {
public:
    LayoutReader(Release release, const ImportOptions& options, DatasetBuilder& builder, const Job& job)
        : release_(release), options_(options), builder_(builder), job_(job) {}

    void readMovies(const Source& source) {
        EntitiesBuilder& items = builder_.items;
        const Index rated = items.ids.size();
        Index described = 0;
        const std::size_t genres = items.attribute("genres");
        constexpr std::size_t firstFlag = 5;
        const bool flags = release_ == Release::HundredThousand;
        forEachRow(source, flags ? firstFlag + genreColumns.size() : 3, [&](const DelimitedReader& row) {
            const Index item = items.ids.intern(row.cell(0));
            described += item < rated ? 1 : 0;
            items.setTitle(item, row.cell(1));
            addDecade(items, item, row.cell(1));
            if (!flags) {
                addLabels(items, genres, item, row.cell(2));
            }
            for (std::size_t genre = 0; flags && genre < genreColumns.size(); ++genre) {
                addLabels(items, genres, item,
                          row.cell(firstFlag + genre) == "1" ? genreColumns.at(genre) : "");
            }
        });
        if (described < rated) {
            builder_.draft.notes.push_back(
                Text::tr("%1 describes %2 of the %3 items.").with(source.fileName(), described, rated));
        }
    }

    void readUsers(const Source& source) {
        EntitiesBuilder& users = builder_.users;
        const bool coded = release_ != Release::HundredThousand;
        forEachRow(source, 5, [&](const DelimitedReader& row) {
            const Index user = users.ids.intern(row.cell(0));
            users.addLabel(users.attribute("age"), user, coded ? ageBand(row.cell(2)) : row.cell(1));
            users.addLabel(users.attribute("gender"), user, row.cell(coded ? 1 : 2));
            users.addLabel(users.attribute("occupation"), user,
                           coded ? occupationName(row.cell(3)) : row.cell(3));
            users.addLabel(users.attribute("zip"), user, row.cell(4));
        });
    }

    void readTags(const Source& source) {
        EntitiesBuilder& items = builder_.items;
        forEachRow(source, 4, [&](const DelimitedReader& row) {
            if (const std::optional<Index> item = items.ids.find(row.cell(1)); item && !row.cell(2).empty()) {
                const std::optional<Index> user = builder_.users.ids.find(row.cell(0));
                const std::optional<Time> time = parseTime(row.cell(3)).in(DateOrder::YearFirst);
                const std::size_t tags = items.attribute("tags");
                items.addLabelsFrom(user && time ? LabelOrigin{.user = *user, .time = *time}
                                                 : LabelOrigin{LabelOrigin::Kind::Outside},
                                    tags, [&] { items.addLabel(tags, *item, caseFolded(row.cell(2))); });
            }
        });
    }

private:
    template <typename Visit>
    void forEachRow(const Source& source, std::size_t width, Visit visit) {
        const bool latin = release_ == Release::HundredThousand || release_ == Release::OneMillion;
        const Dialect fixed{.delimiter = release_ == Release::HundredThousand ? "|" : "::", .quotes = false};
        DelimitedReader reader(source, options_.encodingOr(latin ? "ISO-8859-1" : "UTF-8"),
                               release_ == Release::Csv ? std::nullopt : std::optional(fixed), job_);
        std::size_t skipped = 0;
        while (reader.next()) {
            if (reader.width() >= width) {
                visit(reader);
            } else if (options_.skipBadRows) {
                ++skipped;
            } else {
                throw reader.error(Text::tr("this row has only %1 of the %2 columns. Is the file truncated?")
                                       .with(reader.width(), width));
            }
        }
        if (skipped > 0) {
            builder_.draft.notes.push_back(
                Text::tr("Bad rows skipped in %1: %2.").with(source.fileName(), skipped));
        }
    }

    Release release_;
    const ImportOptions& options_;
    DatasetBuilder& builder_;
    const Job& job_;
};

KnownLayout layoutOfRelease(Release release, std::string name, const std::optional<Source>& movies,
                            const std::optional<Source>& users, const std::optional<Source>& tags) {
    const auto read = [=](const ImportOptions& options, DatasetBuilder& builder, const Job& job) {
        LayoutReader reader(release, options, builder, job);
        if (movies && options.items.empty()) {
            if (release == Release::Csv) {
                builder.draft.notes.push_back(readItemFile(*movies, options, builder.items, job));
            } else {
                reader.readMovies(*movies);
            }
        }
        if (users && options.users.empty()) {
            reader.readUsers(*users);
        }
        if (tags) {
            reader.readTags(*tags);
        }
    };
    return {std::move(name), {movies, users, tags}, read};
}

} // namespace

std::optional<KnownLayout> findMovieLens(const Source& ratings, const SiblingFinder& beside) {
    const std::string name = ratings.fileName();
    const std::string folder = folderOf(ratings).filename();
    const bool fold = name.ends_with(".base") || name.ends_with(".test");
    if (name == "u.data" || (fold && beside("u.item"))) {
        return layoutOfRelease(Release::HundredThousand, fold ? "MovieLens 100K, " + name : "MovieLens 100K",
                               beside("u.item"), beside("u.user"), std::nullopt);
    }
    if (name == "ratings.dat" && beside("movies.dat")) {
        const bool ten = beside("tags.dat") || caseFolded(folder).starts_with("ml-10m");
        return layoutOfRelease(ten ? Release::TenMillion : Release::OneMillion,
                               ten ? "MovieLens 10M" : "MovieLens 1M", beside("movies.dat"),
                               beside("users.dat"), beside("tags.dat"));
    }
    if (name == "ratings.csv" && beside("movies.csv")) {
        return layoutOfRelease(Release::Csv,
                               folder.starts_with("ml-") ? "MovieLens " + folder.substr(3) : folder,
                               beside("movies.csv"), std::nullopt, beside("tags.csv"));
    }
    return std::nullopt;
}

} // namespace recscope
