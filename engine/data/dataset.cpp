#include "engine/data/dataset.h"

#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {

double asWritten(float number) {
    return parseNumber(fmt::to_string(number)).value_or(static_cast<double>(number));
}

} // namespace recscope
