#pragma once

#include <cstddef>
#include <vector>

namespace recscope {

/// Huge pages fault far less often. Does nothing for a small block.
void askForHugePages(void* memory, std::size_t bytes);

template <typename Values>
void reserveLarge(Values& values, std::size_t count) {
    values.reserve(count);
    askForHugePages(values.data(), count * sizeof(typename Values::value_type));
}

/// Starts a cache line, and asks for huge pages.
void* allocateLines(std::size_t bytes);
void releaseLines(void* memory);

template <typename T>
struct LineAllocator {
    using value_type = T;

    LineAllocator() = default;
    template <typename Other>
    explicit LineAllocator(const LineAllocator<Other>& /*other*/) {}

    [[nodiscard]] T* allocate(std::size_t count) const {
        return static_cast<T*>(allocateLines(count * sizeof(T)));
    }
    void deallocate(T* memory, std::size_t /*count*/) const { releaseLines(memory); }
    bool operator==(const LineAllocator&) const = default;
};

/// A vector whose storage starts a cache line.
template <typename T>
using LineVector = std::vector<T, LineAllocator<T>>;

} // namespace recscope
