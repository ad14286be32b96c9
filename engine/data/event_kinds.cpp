#include "engine/data/event_kinds.h"

#include "engine/text/strings.h"

#include <algorithm>
#include <array>

namespace recscope {

std::optional<std::size_t> interestRank(std::string_view event) {
    constexpr std::array<std::string_view, 5> ranks{
        "purchase,buy,bought,order,transaction,payment,paid,购买,下单,支付", "checkout,cart,basket,加购",
        "like,love,fav,wish,save,bookmark,喜欢,收藏", "click,点击", "play,listen,watch,播放"};
    const auto* found =
        std::ranges::find_if(ranks, [&](std::string_view words) { return containsAny(event, words); });
    if (found == ranks.end() || labelKey(event).starts_with("un") ||
        containsAny(event, "dislike,not,remove,delete,cancel,return,refund,fail,abandon,skip,取消,退,不")) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - ranks.begin());
}

} // namespace recscope
