#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <type_traits>

namespace recscope {

/// A 128-bit hash of all that a result depends on. It is the same in every process.
class Key {
public:
    [[nodiscard]] Key with(std::string_view text) const { return withBytes(std::as_bytes(std::span(text))); }

    template <typename Number>
        requires std::is_arithmetic_v<Number>
    [[nodiscard]] Key with(Number number) const {
        return withBytes(std::as_bytes(std::span(&number, 1)));
    }

    template <typename Numbers>
    [[nodiscard]] Key withAll(const Numbers& numbers) const {
        return withBytes(std::as_bytes(std::span(numbers)));
    }

    /// With the file's content, as far as it can be read.
    [[nodiscard]] Key withFile(const std::filesystem::path& path) const;

    [[nodiscard]] std::uint64_t low() const { return low_; }

    /// In 32 hexadecimal digits.
    [[nodiscard]] std::string text() const;

    std::strong_ordering operator<=>(const Key&) const = default;

private:
    [[nodiscard]] Key withBytes(std::span<const std::byte> bytes) const;

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

} // namespace recscope
