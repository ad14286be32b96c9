#pragma once

#include <optional>
#include <string_view>

namespace recscope {

/// How much interest the name of an event shows, from 0 for a purchase. Empty if it shows none.
std::optional<std::size_t> interestRank(std::string_view event);
inline bool isPurchaseEvent(std::string_view event) {
    return interestRank(event) == 0;
}

} // namespace recscope
