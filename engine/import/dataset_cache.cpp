#include "engine/import/dataset_cache.h"

#include "engine/import/row_limits.h"

namespace recscope {
namespace {

using Paths = std::vector<std::filesystem::path>;

/// The fields that are single values.
struct DatasetFacts {
    Key fingerprint;
    std::size_t skippedRows = 0;
    Time duration = 0;
    Origin origin = Origin::OwnData;
    bool hasRatings = false;
    bool hasTimes = false;
};

template <typename Rows, typename StoredTimes, typename Visit>
void visitColumns(Rows& rows, StoredTimes& stored, Visit visit) {
    auto& [users, items, ratings, times, counts, events] = rows;
    [&](auto&... columns) { (visit(columns), ...); }(users, items, ratings, stored.seconds, stored.exact,
                                                     counts, events);
}

class DatasetWriter {
public:
    explicit DatasetWriter(ResultStore::Writer& file) : file_(file) {}

    void write(const Dataset& dataset) {
        file_.put(std::array{DatasetFacts{dataset.fingerprint, dataset.skippedRows, dataset.duration,
                                          dataset.origin, dataset.hasRatings, dataset.hasTimes}});
        file_.put(dataset.name);
        putTexts(dataset.events);
        std::vector<std::string> notes(dataset.notes.size());
        std::ranges::transform(dataset.notes, notes.begin(), &Text::english);
        putTexts(notes);
        putEntities(*dataset.users);
        putEntities(*dataset.items);
        for (const RawRows* rows : {&dataset.rows, &dataset.testRows}) {
            visitColumns(*rows, rows->times.stored(), [&](const auto& column) { file_.put(column); });
        }
    }

private:
    void putTexts(const std::vector<std::string>& texts) {
        Ragged<char> joined;
        std::ranges::for_each(texts, [&](const std::string& text) { joined.appendRow(text); });
        putRows(joined);
    }

    template <typename T>
    void putRows(const Ragged<T>& rows) {
        file_.put(rows.lengths());
        file_.put(rows.values());
    }

    void putEntities(const Entities& entities) {
        const auto& [ids, hashes, titles, texts, attributes] = entities;
        putTexts(ids);
        file_.put(hashes);
        putTexts(titles);
        putTexts(texts);
        file_.put(std::array{attributes.size()});
        for (const auto& [name, labels, of] : attributes) {
            file_.put(name);
            putTexts(labels);
            putRows(of);
        }
    }

    ResultStore::Writer& file_;
};

class DatasetReader {
public:
    DatasetReader(ResultStore::Reader& file, const Job& job) : file_(file), job_(job) {}

    Dataset read() {
        const auto facts = takeOne<DatasetFacts>();
        Dataset dataset{.origin = facts.origin,
                        .hasRatings = facts.hasRatings,
                        .hasTimes = facts.hasTimes,
                        .duration = facts.duration,
                        .skippedRows = facts.skippedRows,
                        .fingerprint = facts.fingerprint};
        file_.take(dataset.name);
        dataset.events = takeTexts();
        std::ranges::transform(takeTexts(), std::back_inserter(dataset.notes), &Text::verbatim);
        dataset.users = takeEntities();
        dataset.items = takeEntities();
        for (RawRows* rows : {&dataset.rows, &dataset.testRows}) {
            Times::Stored times;
            visitColumns(*rows, times, [&](auto& column) {
                job_.throwIfStopped();
                file_.take(column);
            });
            rows->times = Times(rows->size(), std::move(times));
        }
        return dataset;
    }

private:
    template <typename T>
    T takeOne() {
        std::vector<T> values;
        file_.take(values);
        return values.at(0);
    }

    template <typename T>
    Ragged<T> takeRows() {
        std::vector<std::size_t> lengths;
        std::vector<T> values;
        file_.take(lengths);
        file_.take(values);
        Ragged<T> rows(lengths);
        std::ranges::copy(values, rows.values().begin());
        return rows;
    }

    std::vector<std::string> takeTexts() {
        const Ragged<char> joined = takeRows<char>();
        std::vector<std::string> texts(joined.rows());
        for (Index row = 0; row < joined.rows(); ++row) {
            texts[row].assign(joined[row].begin(), joined[row].end());
        }
        return texts;
    }

    std::shared_ptr<const Entities> takeEntities() {
        auto entities = std::make_shared<Entities>();
        entities->ids = takeTexts();
        file_.take(entities->hashes);
        entities->titles = takeTexts();
        entities->texts = takeTexts();
        entities->attributes.resize(takeOne<std::size_t>());
        for (LabelColumn& column : entities->attributes) {
            file_.take(column.name);
            column.labels = takeTexts();
            column.of = takeRows<Index>();
        }
        return entities;
    }

    ResultStore::Reader& file_;
    const Job& job_;
};

Key optionsKey(const ImportOptions& options) {
    // Taken apart, so that a new option cannot be left out.
    const auto& [data, items, users, test, columns, itemColumns, encoding, unrated, dateOrder, skipBadRows,
                 delimiter, header, sheet] = options;
    Key key = Key().with(static_cast<int>(dateOrder)).with(skipBadRows).with(static_cast<int>(header));
    for (const std::string& text : {data.string(), items.string(), users.string(), test.string(), columns,
                                    itemColumns, encoding, unrated, delimiter, sheet}) {
        key = key.with(text);
    }
    return key;
}

/// Changes if one of the files is written to.
Key stampOf(const Paths& files) {
    Key key;
    for (const std::filesystem::path& file : files) {
        key = key.with(file_size(file)).with(last_write_time(file).time_since_epoch().count());
    }
    return key;
}

bool areLargeFiles(const Paths& files, std::uintmax_t smallest) {
    std::uintmax_t bytes = 0;
    for (const std::filesystem::path& file : files) {
        if (!is_regular_file(file)) {
            return false;
        }
        bytes += file_size(file);
    }
    return bytes >= smallest;
}

} // namespace

std::shared_ptr<const Dataset> importThrough(const ResultStore& store, const ImportOptions& options,
                                             const Job& job, std::uintmax_t smallest) {
    const Paths files = options.isSample() ? Paths() : filesToRead(options);
    if (files.empty() || !areLargeFiles(files, smallest)) {
        return importDataset(options, job);
    }
    job.begin(Text::tr("Reading %1").with(files.front().filename().string()));
    const Key stamp = stampOf(files);
    Key key = optionsKey(options);
    for (const std::filesystem::path& file : files) {
        key = key.with(file.string()).withFile(file, job);
    }
    if (Dataset cached;
        store.read(key, [&](ResultStore::Reader& file) { cached = DatasetReader(file, job).read(); })) {
        requireRoomForRows(std::size_t{cached.rows.size()} + cached.testRows.size(), {files.front()});
        cached.files = files;
        return std::make_shared<const Dataset>(std::move(cached));
    }
    std::shared_ptr<const Dataset> dataset = importDataset(options, job);
    if (stampOf(files) == stamp) {
        store.write(key, [&](ResultStore::Writer& file) { DatasetWriter(file).write(*dataset); });
    }
    return dataset;
}

} // namespace recscope
