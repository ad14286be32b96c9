#include "engine/import/json_reader.h"

#include "engine/import/column_names.h"
#include "engine/import/json_objects.h"
#include "engine/import/row_limits.h"
#include "engine/text/strings.h"

#include <unordered_map>
#include <unordered_set>

namespace recscope {
namespace {

/// The keys of the first objects, and any later ones that were chosen or are named like a role: objects may
/// leave out what they lack, so a rating can first appear far down. Other late keys are ignored, since they
/// can be endless.
class JsonColumns {
public:
    JsonColumns(const Source& source, const ImportOptions& options, Reading reading, const Job& job) {
        for (const std::string_view word : splitAtAny(options.columns, ",=+")) {
            addIfChosen_.emplace(word);
        }
        JsonObjects objects(source, options.encodingOr("UTF-8"), job);
        std::optional<Error> firstFault;
        for (std::size_t count = 0;
             (count < TableReader::previewRecords || reading == Reading::Whole) && objects.next(); ++count) {
            requireRoomForRows(count, source);
            std::size_t values = 0;
            std::string last;
            const std::optional<Text> fault = objects.visit([&](const std::string& name, std::string_view) {
                values += std::exchange(last, name) != name ? 1U : 0U;
                consider(name, count < TableReader::previewRecords);
            });
            if (count == 0 && names.size() > 3 && names[0].ends_with(".0") && names[1].ends_with(".1")) {
                throw source.error(Text::tr("it has one object per column, but one object per row is needed. "
                                            "In pandas, save it with orient=\"records\"."));
            }
            if (values > TableReader::maxColumns) {
                throw source.error(objects.line(), tooManyColumns());
            }
            if (fault && !firstFault) {
                firstFault = source.error(objects.line(), *fault);
            }
        }
        if (names.empty() && firstFault) {
            throw Error(*firstFault);
        }
    }

    std::vector<std::string> names;
    std::unordered_map<std::string, std::size_t> places;

private:
    void consider(const std::string& name, bool early) {
        constexpr std::size_t maxRemembered = 10'000;
        if (places.contains(name) || ignored_.contains(name) || names.size() == TableReader::maxColumns) {
            return;
        }
        if (early || addIfChosen_.contains(name) || fitsAnyRole(name)) {
            places.emplace(name, names.size());
            names.push_back(name);
        } else if (ignored_.size() < maxRemembered) {
            ignored_.insert(name);
        }
    }

    std::unordered_set<std::string> addIfChosen_;
    std::unordered_set<std::string> ignored_;
};

class JsonReader final : public GridReader {
public:
    JsonReader(const Source& source, const ImportOptions& options, Reading reading, const Job& job)
        : GridReader(source),
          columns_(source, options, reading, job.part(0, 2)),
          objects_(source, options.encodingOr("UTF-8"), job.part(1, 2)) {}

    [[nodiscard]] TableForm form() const override { return {.kind = TableForm::Kind::Json}; }

    std::vector<Record> preview() override {
        std::vector<Record> records = GridReader::preview();
        if (!columns_.names.empty()) {
            records.insert(records.begin(), Record{0, columns_.names});
        }
        return records;
    }

private:
    bool parse(Parsed& parsed) override {
        if (!objects_.next()) {
            return false;
        }
        parsed.record.line = objects_.line();
        std::vector<std::string>& row = parsed.record.cells;
        parsed.fault = objects_.visit([&](const std::string& name, std::string_view value) {
            if (const auto found = columns_.places.find(name); found != columns_.places.end()) {
                row.resize(std::max(row.size(), found->second + 1));
                std::string& text = row[found->second];
                if (!text.empty() && (parsed.arrays.empty() || parsed.arrays.back() != found->second)) {
                    parsed.arrays.push_back(found->second);
                }
                text.append(text.empty() ? "" : "|").append(trimmed(value));
            }
        });
        return true;
    }

    JsonColumns columns_;
    JsonObjects objects_;
};

} // namespace

bool startsAsJson(const Source& source, const std::string& encoding) {
    std::string text;
    TextStream(source, encoding).read(text);
    std::string_view rest = text;
    while (startsWithComment(rest)) {
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
    }
    std::string start;
    for (const char character : rest) {
        if (start.size() < 2 && std::string_view(" \t\r\n").find(character) == std::string_view::npos) {
            start += character;
        }
    }
    // An id in braces, or a name in brackets, starts otherwise.
    return start == "{\"" || start == "{}" || start == "[{" || start == "[]" || start == "[[";
}

std::unique_ptr<TableReader> openJson(const Source& source, const ImportOptions& options, Reading reading,
                                      const Job& job) {
    return std::make_unique<JsonReader>(source, options, reading, job);
}

} // namespace recscope
