#include "engine/compute/memory.h"

#include "engine/text/error.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

namespace recscope {
namespace {

double usableMemory() {
    return 0.75 * static_cast<double>(availableMemory());
}

} // namespace

std::size_t availableMemory() {
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    return std::min<std::size_t>(static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE)),
                                 limit.rlim_cur);
}

bool fitsInMemory(double bytes) {
    return bytes <= usableMemory();
}

void requireMemory(double bytes, const Text& subject, const Text& wayOut) {
    if (!fitsInMemory(bytes)) {
        const auto gigabytes = [](double count) { return fmt::format("{:.1f}", count / 1e9); };
        throw Error(Text::tr("%1 would need %2 GB of memory, and %3 GB can be used. %4")
                        .with(subject, gigabytes(bytes), gigabytes(usableMemory()), wayOut));
    }
}

} // namespace recscope
