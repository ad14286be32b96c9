#include "app/commands.h"
#include "app/json.h"
#include "app/text_table.h"
#include "app/window.h"
#include "ui/download/download.h"

#include <iostream>

namespace recscope::app {

Output downloadCommand(const Options& options, const Job& job) {
    const ui::Downloadable* set = ui::findDownloadable(options.download);
    if (set == nullptr) {
        std::vector<std::string> names(ui::downloadables().size());
        std::ranges::transform(ui::downloadables(), names.begin(), &ui::Downloadable::name);
        refuseName(options.download, names);
    }
    // At once, and not among the notes: the terms come before the data.
    std::cerr << ui::downloadTerms().english() << '\n';
    const OffscreenApplication application;
    try {
        const std::string file = ui::download(*set, job);
        return {(options.format == Format::Json ? jsonText({{"file", file}}) : printable(file)) + '\n'};
    } catch (const Error& error) {
        throw Error(error.text(),
                    Text::tr("A zip file that you download in a browser can be given as DATA."));
    }
}

} // namespace recscope::app
