#include "tests/support/fixtures.h"

#include "engine/compute/random.h"
#include "engine/data/dataset_builder.h"
#include "engine/import/attribute_file.h"
#include "engine/text/strings.h"

#include <QFile>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <fstream>

namespace recscope::test {

Rows rowsOf(std::string_view text) {
    Rows rows;
    for (const std::string_view user : splitAtAny(text, " ")) {
        const std::size_t colon = user.find(':');
        for (const std::string_view entry : splitAtAny(user.substr(colon + 1), ",")) {
            const std::vector<std::string_view> fields = splitAtAny(entry, "=@");
            Row& row =
                rows.emplace_back(Row{std::string(user.substr(0, colon)), std::string(fields.front())});
            if (entry.find('=') != std::string_view::npos) {
                row.rating = std::stof(std::string(fields[1]));
            }
            if (entry.find('@') != std::string_view::npos) {
                row.time = 1000 * std::stoll(std::string(fields.back()));
            }
        }
    }
    return rows;
}

Rows randomRows(std::uint64_t seed, std::size_t users, std::size_t items, double density) {
    RandomStream random(seed);
    Rows rows;
    for (std::size_t user = 1; user <= users; ++user) {
        for (std::size_t item = 1; item <= items; ++item) {
            const double popularity =
                1.7 - 1.4 * static_cast<double>(item * 7 % items) / static_cast<double>(items);
            if (random.uniform() < density * popularity || item == user % items + 1) {
                const auto day = static_cast<Time>(random.below(100));
                rows.push_back({std::to_string(user), std::to_string(item),
                                static_cast<float>(1 + random.below(5)),
                                day * millisecondsPerDay + static_cast<Time>(rows.size())});
            }
        }
    }
    return rows;
}

Genres randomGenres(std::uint64_t seed, std::size_t items) {
    RandomStream random(seed + 1);
    Genres genres;
    for (std::size_t item = 1; item <= items; ++item) {
        for (const char* genre : {"A|", "B|", "C|", "D|"}) {
            genres[std::to_string(item)] += random.uniform() < 0.4 ? genre : "";
        }
    }
    genres["1"] += "A";
    return genres;
}

std::shared_ptr<const Dataset> datasetOf(const Rows& rows, const Rows& test, const Genres& genres,
                                         const Descriptions& descriptions) {
    DatasetBuilder builder;
    const auto add = [&](const Rows& from, RawRows& to) {
        for (const Row& row : from) {
            to.append(builder.users.ids.intern(row.user), builder.items.ids.intern(row.item), row.rating,
                      row.time);
        }
    };
    add(rows, builder.draft.rows);
    add(test, builder.draft.testRows);
    for (const auto& [item, labels] : genres) {
        addLabels(builder.items, builder.items.attribute("genres"), builder.items.ids.intern(item), labels);
    }
    for (const auto& [item, text] : descriptions.texts) {
        builder.items.setText(builder.items.ids.intern(item), text);
    }
    for (const auto& [user, traits] : descriptions.traits) {
        for (const auto& [attribute, value] : traits) {
            builder.users.addLabel(builder.users.attribute(attribute), builder.users.ids.intern(user), value);
        }
    }
    return builder.finish();
}

Pipeline pipelineOf(const Rows& rows, const Rows& test, const Genres& genres) {
    return pipelineOn(datasetOf(rows, test, genres));
}

Pipeline pipelineOn(const std::shared_ptr<const Dataset>& dataset) {
    return {dataset, {.split = dataset->testRows.size() == 0 ? noSplit() : defaultSplit(*dataset)}};
}

std::vector<std::reference_wrapper<const ModelMethod>> learningMethods() {
    std::vector<std::reference_wrapper<const ModelMethod>> methods(modelMethods().begin(),
                                                                   modelMethods().end());
    std::erase_if(methods, [](const ModelMethod& method) {
        return method.about.takesFile || method.about.need == DataRequirement::Repeats;
    });
    return methods;
}

Index indexOf(const Entities& entities, std::string_view id) {
    if (const std::optional<Index> index = entities.find(id)) {
        return *index;
    }
    throw std::out_of_range(std::string(id));
}

std::vector<ExplainedItem> listOf(const Pipeline& pipeline, const Run& run, std::string_view user) {
    Explainer explainer(pipeline, {run}, {});
    return explainer.list(Query::of(*explainer.fold().training, indexOf(*pipeline.dataset().users, user)),
                          100);
}

QString idsOf(const Pipeline& pipeline, const std::vector<ExplainedItem>& list) {
    QStringList ids;
    for (const ExplainedItem& entry : list) {
        ids << QString::fromStdString(pipeline.dataset().items->ids[entry.listed.item]);
    }
    return ids.join(' ');
}

QString pairsOf(const Dataset& dataset, const Interactions& pairs) {
    std::string text;
    Index last = pairs.rows();
    pairs.forEach([&](Index user, std::size_t position) {
        text += std::exchange(last, user) == user ? "," : " " + dataset.users->ids[user] + ":";
        const float rating = pairs.ratings()[position];
        text +=
            dataset.items->ids[pairs.column(position)] + (isRated(rating) ? fmt::format("={}", rating) : "");
    });
    return QString::fromStdString(text).trimmed();
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const UsageError& error) {
        return QString("usage: ") + error.what();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

std::filesystem::path Scratch::path(std::string_view name) const {
    return std::filesystem::path(folder_.path().toStdString()) / name;
}

std::filesystem::path Scratch::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::filesystem::path Scratch::writeZip(std::string_view name,
                                        const std::map<std::string, std::string>& members) const {
    return write(name, packed(members));
}

std::string packed(const std::map<std::string, std::string>& members, const std::string& ending) {
    const std::shared_ptr<archive> writer(archive_write_new(), archive_write_free);
    if (ending == ".zip") {
        archive_write_set_format_zip(writer.get());
    } else {
        archive_write_set_format_by_name(writer.get(), ending == ".gz" ? "raw" : "ustar");
    }
    for (const auto& [end, filter] :
         {std::pair(".gz", "gzip"), {".bz2", "bzip2"}, {".xz", "xz"}, {".zst", "zstd"}}) {
        if (ending.ends_with(end)) {
            archive_write_add_filter_by_name(writer.get(), filter);
        }
    }
    std::string whole;
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive*, void* into, const void* block, std::size_t size) {
        static_cast<std::string*>(into)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer.get(), &whole, nullptr, append, nullptr);
    for (const auto& [member, bytes] : members) {
        const std::shared_ptr<archive_entry> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), member.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), bytes.data(), bytes.size());
    }
    archive_write_close(writer.get());
    return whole;
}

QByteArray readFile(const std::filesystem::path& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::filesystem::path realData(std::string_view name) {
    const QString folder = qEnvironmentVariable("RECSCOPE_TEST_DATA", "../shared/data");
    return (std::filesystem::path(RECSCOPE_SOURCE_DIR) / folder.toStdString() / name).lexically_normal();
}

bool hasRealData() {
    return exists(realData("ml-100k/u1.test")) && exists(realData("ml-1m/ratings.dat")) &&
           exists(realData("ml-latest-small/ratings.csv")) &&
           exists(realData("ml-latest-small-2016/ratings.csv")) && exists(realData("ml-1m-anelli/test.tsv"));
}

} // namespace recscope::test
