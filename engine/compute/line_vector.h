#pragma once

#include <cstddef>
#include <vector>

namespace recscope {

/// Starts a cache line. Large blocks ask for huge pages, which fault far less often.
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

template <typename T>
using LineVector = std::vector<T, LineAllocator<T>>;

} // namespace recscope
