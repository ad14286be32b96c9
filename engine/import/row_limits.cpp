#include "engine/import/row_limits.h"

#include "engine/compute/memory.h"

#include <limits>

namespace recscope {

namespace {

/// The raw row, its merged pair, and its two places in a fold.
constexpr std::size_t bytesPerRow = 72;

} // namespace

std::size_t mostRowsInMemory() {
    return memoryBudget() / bytesPerRow;
}

void requireRoomForRows(std::size_t rows, const Source& source, std::size_t otherBytes) {
    constexpr std::size_t mostRows = std::numeric_limits<std::int32_t>::max();
    if (rows > mostRows) {
        throw source.error(Text::tr("the file has more than the limit of %1 rows.").with(mostRows));
    }
    if (rows * bytesPerRow + otherBytes > memoryBudget()) {
        throw source.error(
            Text::tr(
                "it does not fit in the memory limit of %1 MB, which was reached after %2 rows. Open a part "
                "of it, or allow more with --memory.")
                .with(memoryBudget() / 1'000'000, rows));
    }
}

} // namespace recscope
