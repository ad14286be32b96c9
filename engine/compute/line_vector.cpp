#include "engine/compute/line_vector.h"

#include <sys/mman.h>

#include <memory>
#include <new>

namespace recscope {
namespace {

constexpr std::align_val_t lineAlignment{64};

} // namespace

void* allocateLines(std::size_t bytes) {
    constexpr std::size_t hugePage = 2U << 20U;
    void* memory = ::operator new(bytes, lineAlignment);
    if (void* first = memory; std::align(hugePage, hugePage, first, bytes) != nullptr) {
        madvise(first, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
    return memory;
}

void releaseLines(void* memory) {
    ::operator delete(memory, lineAlignment);
}

} // namespace recscope
