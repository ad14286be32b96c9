#include "engine/compute/line_vector.h"

#include <sys/mman.h>

#include <memory>
#include <new>

namespace recscope {
namespace {

constexpr std::align_val_t lineAlignment{64};

} // namespace

void askForHugePages(void* memory, std::size_t bytes) {
    constexpr std::size_t hugePage = 2U << 20U;
    if (std::align(hugePage, hugePage, memory, bytes) != nullptr) {
        madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
}

void* allocateLines(std::size_t bytes) {
    void* memory = ::operator new(bytes, lineAlignment);
    askForHugePages(memory, bytes);
    return memory;
}

void releaseLines(void* memory) {
    ::operator delete(memory, lineAlignment);
}

} // namespace recscope
