#include "app/data_subcommand.h"
#include "app/result_output.h"
#include "engine/compute/files.h"
#include "engine/evaluation/split_export.h"
#include "engine/results/writers.h"

#include <fstream>

namespace recscope::app {
namespace {

/// The folder of an export. A hidden file records what was written there, since `train.csv` may be anyone's.
class ExportFolder {
public:
    explicit ExportFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
        std::ifstream record(recordPath());
        for (std::string name, checksum; record >> name >> checksum;) {
            if (std::filesystem::path(name).filename() == name && checksumOf(name) == checksum) {
                written_[name] = checksum;
            }
        }
    }

    /// Throws Error if an export did not write the file, or if it has changed since.
    void requireFree(const std::string& name) const {
        if (std::error_code absent; exists(folder_ / name, absent) && !written_.contains(name)) {
            throw Error(Text::tr("%1 already exists and is not an unmodified export. Move it, or choose "
                                 "another folder with --out.")
                            .with((folder_ / name).string()));
        }
    }

    void write(const std::string& name, std::string_view bytes) {
        makeFolder(folder_);
        saveFile(folder_ / name, bytes);
        written_[name] = checksumOf(name);
        record();
    }

    /// An earlier export's other folds would pass for this one's.
    void removeAllBut(std::span<const std::string> names, const Dataset& input) {
        std::erase_if(written_, [&](const auto& entry) {
            const std::filesystem::path file = folder_ / entry.first;
            return std::ranges::count(names, entry.first) == 0 && !isInput(file, input) && remove(file);
        });
        record();
    }

private:
    [[nodiscard]] std::filesystem::path recordPath() const { return folder_ / ".recscope-export"; }
    [[nodiscard]] std::string checksumOf(const std::string& name) const {
        return Key().withFile(folder_ / name).text();
    }

    void record() const {
        std::string lines;
        for (const auto& [name, checksum] : written_) {
            lines.append(name).append(" ").append(checksum).append("\n");
        }
        saveFile(recordPath(), lines);
    }

    std::filesystem::path folder_;
    std::map<std::string, std::string> written_;
};

class ExportSubcommand final : public DataSubcommand {
public:
    ExportSubcommand()
        : DataSubcommand("export", "Write the filtered interactions and their train/test split as CSV",
                         {"min_support"}) {
        add("--out", "PATH", "The folder to write to", out_).required = true;
    }

private:
    Output run(const Job& job) override {
        const Pipeline pipeline = openPipeline(SplitDefault::UseDefault, job.part(0, 2));
        const std::vector<std::string> names = splitFileNames(pipeline);
        ExportFolder folder(out_);
        for (const std::string& name : names) {
            refuseOverwritingInput("--out", out_ / name, pipeline.dataset());
            folder.requireFree(name);
        }
        Output output{.notes = pipeline.dataset().notes};
        Json files = Json::array();
        for (std::size_t place = 0; place < names.size(); ++place) {
            folder.write(names[place],
                         splitFileCsv(pipeline, place, job.part(1, 2).part(place, names.size())));
            const std::filesystem::path file = out_ / names[place];
            files.push_back(file.string());
            output.result += printable(file.string()) + '\n';
        }
        folder.removeAllBut(names, pipeline.dataset());
        if (format == Format::AsJson) {
            output.result = jsonText({{"files", files}}) + '\n';
        }
        return output;
    }

    std::filesystem::path out_;
};

} // namespace

std::unique_ptr<Subcommand> makeExport() {
    return std::make_unique<ExportSubcommand>();
}

} // namespace recscope::app
