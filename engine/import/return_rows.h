#pragma once

#include "engine/data/dataset.h"
#include "engine/data/interner.h"

namespace recscope {

/// The rows of a file that have a negative quantity. They stay among the others until the times and counts
/// are settled.
class ReturnRows {
public:
    /// Its ids are kept as text, since a return alone makes no user and no item.
    void add(Index row, std::string_view user, std::string_view item) {
        read_.push_back({row, std::string(user), std::string(item)});
    }
    /// A row without a quantity of its own, such as a view.
    void markAsNoPurchase(Index row);
    [[nodiscard]] std::size_t bytes() const { return 2 * bytesOf(read_); }

    /// Takes them out of `rows`, and lets each cancel the user's latest earlier purchases of the item.
    /// Where some kinds of event are named as purchases, it cancels no others. Returns how many found none.
    std::size_t match(RawRows& rows, const Interner& users, const Interner& items,
                      const Interner& events) const;
    [[nodiscard]] std::size_t size() const { return read_.size(); }

private:
    struct Read {
        Index row = 0;
        std::string user;
        std::string item;
    };

    std::vector<Read> read_;
    std::vector<bool> noPurchase_;
};

} // namespace recscope
