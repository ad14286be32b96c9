#pragma once

#include "engine/compute/ragged.h"
#include "engine/compute/random.h"

#include <cstring>
#include <deque>
#include <optional>
#include <string>

namespace recscope {

/// The estimated memory of a text that is held twice, once in a hash table.
inline std::size_t bytesHeldFor(std::string_view text) {
    return 160 + 2 * text.size();
}

/// Numbers texts in the order of their first appearance.
class Interner {
public:
    Index intern(std::string_view text) {
        Slot& slot = slots_[slotOf(text)];
        return slot.number != unused ? slot.number : add(text, slot);
    }
    [[nodiscard]] std::optional<Index> find(std::string_view text) const;
    [[nodiscard]] Index size() const { return static_cast<Index>(texts_.size()); }

    [[nodiscard]] const std::string& text(Index number) const { return texts_[number]; }
    /// With the copies that sorting makes.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    struct Sorted {
        std::vector<std::string> texts;
        /// From the number that `intern` gave to the place in `texts`.
        std::vector<Index> places;
    };
    [[nodiscard]] Sorted sorted() const;

private:
    static constexpr Index unused = ~Index{0};
    static constexpr std::size_t longestPacked = 8;

    /// Most ids are short. Their bytes are their code, so a look-up reads nothing but its slot.
    struct Slot {
        std::uint64_t code = 0;
        Index length = 0;
        Index number = unused;
    };

    static std::uint64_t codeOf(std::string_view text) {
        if (text.size() > longestPacked) {
            return std::hash<std::string_view>()(text);
        }
        if (text.size() >= 4) {
            std::uint32_t first = 0;
            std::uint32_t last = 0;
            std::memcpy(&first, text.data(), 4);
            std::memcpy(&last, text.data() + text.size() - 4, 4);
            return std::uint64_t{first} << 32U | last;
        }
        const auto byte = [&](std::size_t at) -> std::uint64_t {
            return static_cast<std::uint8_t>(text[at]);
        };
        return text.empty() ? 0 : byte(0) << 16U | byte(text.size() / 2) << 8U | byte(text.size() - 1);
    }

    [[nodiscard]] std::size_t homeOf(std::uint64_t code) const {
        return mixHash(0, code) & (slots_.size() - 1);
    }

    /// The text's, or else the free one for it.
    [[nodiscard]] std::size_t slotOf(std::string_view text) const {
        const std::uint64_t code = codeOf(text);
        for (std::size_t at = homeOf(code);; at = (at + 1) & (slots_.size() - 1)) {
            const Slot& slot = slots_[at];
            if (slot.number == unused || (slot.code == code && slot.length == text.size() &&
                                          (text.size() <= longestPacked || texts_[slot.number] == text))) {
                return at;
            }
        }
    }

    Index add(std::string_view text, Slot& slot);

    /// A deque, so that texts stay where they are.
    std::deque<std::string> texts_;
    /// A power of two, and mostly free.
    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::size_t bytes_ = 0;
};

} // namespace recscope
