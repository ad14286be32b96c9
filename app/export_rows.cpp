#include "app/commands.h"
#include "app/json.h"
#include "app/text_table.h"
#include "engine/study/split_export.h"
#include "ui/common/safe_save.h"

namespace recscope::app {

Output exportCommand(const Options& options, const Job& job) {
    const Pipeline pipeline = openPipeline(options, Unsplit::UseDefault, job.part(0, 2));
    const std::vector<std::string> names = splitFileNames(pipeline);
    for (const std::string& name : names) {
        refuseOverwritingInput("--out", options.out / name, pipeline.dataset());
    }
    Output output{.notes = pipeline.dataset().notes};
    Json files = Json::array();
    for (std::size_t place = 0; place < names.size(); ++place) {
        const std::string csv = splitFileCsv(pipeline, place, job.part(1, 2).part(place, names.size()));
        const std::filesystem::path file = options.out / names[place];
        ui::makeFolder(options.out);
        ui::saveFile(file, csv);
        files.push_back(file.string());
        output.result += printable(file.string()) + '\n';
    }
    if (options.format == Format::Json) {
        output.result = jsonText({{"files", files}}) + '\n';
    }
    return output;
}

} // namespace recscope::app
