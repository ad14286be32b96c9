#include "engine/compute/memory.h"

#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <cmath>
#include <fstream>

namespace recscope {
namespace {

std::size_t defaultMemoryBudget() {
    auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
        getrlimit(resource, &limit);
        bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
    }
    return std::min(bytes, controlGroupLimit()) / 4 * 3;
}

std::atomic<std::size_t>& budgetInForce() {
    static std::atomic<std::size_t> bytes = defaultMemoryBudget();
    return bytes;
}

} // namespace

std::size_t controlGroupLimit(const std::filesystem::path& root) {
    std::size_t least = std::numeric_limits<std::size_t>::max();
    std::ifstream groups(root / "proc/self/cgroup");
    // A line is `number:controllers:path`. Version 2 names no controllers.
    for (std::string number, controllers, path;
         std::getline(std::getline(std::getline(groups, number, ':'), controllers, ':'), path);) {
        const std::filesystem::path mount = root / "sys/fs/cgroup" / controllers;
        const char* name = controllers.empty() ? "memory.max" : "memory.limit_in_bytes";
        // Every ancestor's limit holds too. In a container, the mount itself is the process's group.
        for (std::filesystem::path group = std::filesystem::path(path).relative_path();;
             group = group.parent_path()) {
            if (std::size_t bytes = 0; std::ifstream(mount / group / name) >> bytes) {
                least = std::min(least, bytes);
            }
            if (group.empty()) {
                break;
            }
        }
    }
    return least;
}

std::size_t memoryBudget() {
    return budgetInForce().load(std::memory_order_relaxed);
}

void setMemoryBudget(std::optional<std::size_t> bytes) {
    budgetInForce() = bytes.value_or(defaultMemoryBudget());
}

std::size_t parseMemorySize(std::string_view text) {
    const std::string folded = caseFolded(text);
    const std::size_t letters = std::min(folded.find_first_of("bkmgt"), folded.size());
    const std::optional<double> number = parseNumber(trimmed(std::string_view(folded).substr(0, letters)));
    const std::string unit = letters < folded.size() ? folded.substr(letters) : "g";
    const auto power = static_cast<double>(std::string_view("bkmgt").find(unit.front()));
    const std::string ending = unit.substr(1);
    const double bytes = number.value_or(0) * std::pow(ending == "ib" ? 1024 : 1000, power);
    if (bytes < 1e3 || bytes > 1e15 || (!ending.empty() && ending != "b" && ending != "ib")) {
        throw UsageError(
            Text::tr("--memory cannot be \"%1\". Allowed: a size such as 800M or 4G.").with(text));
    }
    return static_cast<std::size_t>(bytes);
}

bool fitsInMemory(double bytes) {
    return bytes <= static_cast<double>(memoryBudget());
}

void requireMemory(double bytes, const Text& subject, const Text& wayOut) {
    if (!fitsInMemory(bytes)) {
        const auto gigabytes = [](double count) { return fmt::format("{:.1f}", count / 1e9); };
        throw Error(
            Text::tr("%1 would need %2 GB of memory, but only %3 GB is available. %4")
                .with(subject, gigabytes(bytes), gigabytes(static_cast<double>(memoryBudget())), wayOut));
    }
}

} // namespace recscope
