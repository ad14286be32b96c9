#include "app/options.h"

#include "engine/import/import.h"
#include "engine/text/error.h"

#include <algorithm>

namespace recscope::app {

Pipeline openPipeline(const Options& options, Unsplit unsplit, const Job& job) {
    Protocol protocol{.filters = options.filters,
                      .relevant = options.relevant,
                      .minSupport = options.minSupport,
                      .categories = options.categories,
                      .seed = options.seed};
    if (!options.split.empty()) {
        protocol.split =
            parseSplit(options.split); // Before the data is read, so that a typo is refused at once.
    }
    std::shared_ptr<const Dataset> dataset = importDataset(options.import, job);
    if (options.split.empty()) {
        const bool all = unsplit == Unsplit::LearnFromAll && options.import.test.empty();
        protocol.split = all ? noSplit() : defaultSplit(*dataset);
    }
    return {std::move(dataset), std::move(protocol)};
}

Index findItem(const Pipeline& pipeline, const Fold& fold, std::string_view id) {
    const std::optional<Index> item = pipeline.dataset().items->find(id);
    if (!item) {
        throw Error(Text::tr("%1 has no item \"%2\".").with(pipeline.dataset().name, id));
    }
    if (std::ranges::count(fold.catalogue.items, *item) == 0) {
        throw Error(
            Text::tr("Item \"%1\" has no rows after the filters, so nothing is known of it.").with(id));
    }
    return *item;
}

} // namespace recscope::app
