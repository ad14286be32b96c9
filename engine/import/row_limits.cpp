#include "engine/import/row_limits.h"

#include "engine/compute/memory.h"

#include <limits>

namespace recscope {

namespace {

/// The raw row, its merged pair, and its two places in a fold.
constexpr std::size_t bytesPerRow = 72;

} // namespace

std::size_t maxRowsInMemory() {
    return memoryBudget() / bytesPerRow;
}

void requireRoomForRows(std::size_t rows, const Source& source, std::size_t otherBytes) {
    constexpr std::size_t maxRowCount = std::numeric_limits<std::int32_t>::max();
    if (rows > maxRowCount) {
        throw source.error(Text::tr("the file exceeds the limit of %1 rows.").with(maxRowCount));
    }
    if (rows * bytesPerRow + otherBytes > memoryBudget()) {
        throw source.error(Text::tr("the memory limit of %1 MB was reached after %2 rows. Open a part of the "
                                    "file, or start RecScope with a higher memory limit.")
                               .hinting("Raise it with --memory.")
                               .with(memoryBudget() / 1'000'000, rows));
    }
}

} // namespace recscope
