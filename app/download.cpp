#include "download/download.h"

#include "app/result_output.h"
#include "app/subcommand.h"
#include "engine/results/writers.h"
#include "engine/text/error.h"

#include <QCoreApplication>

#include <iostream>

namespace recscope::app {
namespace {

class DownloadSubcommand final : public Subcommand {
public:
    DownloadSubcommand() : Subcommand("download", "Download a MovieLens data set and print its path") {
        add("NAME", "TEXT", "The data set, such as ml-100k or ml-1m", download_).required = true;
    }

private:
    Output run(const Job& job) override {
        const Downloadable* set = findDownloadable(download_);
        if (set == nullptr) {
            std::vector<std::string> names(downloadables().size());
            std::ranges::transform(downloadables(), names.begin(), &Downloadable::name);
            refuseName(download_, names);
        }
        // At once, and not among the notes: the terms come before the data.
        std::cerr << downloadTerms().english() << '\n';
        int argumentCount = 1;
        char* program = download_.data();
        const QCoreApplication application(argumentCount, &program);
        try {
            const std::string file = download(*set, job);
            return {(format == Format::AsJson ? jsonText({{"file", file}}) : printable(file)) + '\n'};
        } catch (const Error& error) {
            throw Error(error.text(),
                        Text::tr("You can also download the zip file in a browser and give it as DATA."));
        }
    }

    std::string download_;
};

} // namespace

std::unique_ptr<Subcommand> makeDownload() {
    return std::make_unique<DownloadSubcommand>();
}

} // namespace recscope::app
