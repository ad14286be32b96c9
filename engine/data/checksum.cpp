#include "engine/data/checksum.h"

#include "engine/compute/key.h"
#include "engine/compute/random.h"

#include <fmt/format.h>

#include <bit>

namespace recscope {
namespace {

std::uint64_t hashOfText(std::string_view text) {
    return Key().with(text).low();
}

std::vector<std::uint64_t> hashesOfTexts(const std::vector<std::string>& texts) {
    std::vector<std::uint64_t> hashes(texts.size());
    std::ranges::transform(texts, hashes.begin(), hashOfText);
    return hashes;
}

std::uint64_t sumOfDescriptions(const Entities& entities, std::span<const std::uint64_t> idHashes) {
    std::uint64_t sum = 0;
    const auto add = [&](Index entity, std::uint64_t kind, std::string_view text) {
        sum += text.empty() ? 0 : mixHash(mixHash(idHashes[entity], kind), hashOfText(text));
    };
    for (Index entity = 0; entity < entities.size(); ++entity) {
        add(entity, 1, entities.title(entity));
        add(entity, 2, entities.texts.empty() ? "" : entities.texts[entity]);
        for (const LabelColumn& attribute : entities.attributes) {
            add(entity, 3, attribute.listed(entity));
        }
    }
    return sum;
}

} // namespace

std::string checksumOf(const Dataset& dataset) {
    const Entities& items = *dataset.items;
    const std::vector<std::uint64_t> userHashes = hashesOfTexts(dataset.users->ids);
    const std::vector<std::uint64_t> itemHashes = hashesOfTexts(items.ids);
    const std::vector<std::uint64_t> eventHashes = hashesOfTexts(dataset.events);
    // A sum of hashes does not depend on their order.
    std::uint64_t sum = 0;
    for (const RawRows* rows : {&dataset.rows, &dataset.testRows}) {
        for (Index row = 0; row < rows->size(); ++row) {
            const float rating = rows->ratings[row];
            const std::uint64_t pair =
                mixHash(mixHash(userHashes[rows->users[row]], 0), itemHashes[rows->items[row]]);
            const std::uint64_t rated =
                mixHash(pair, isRated(rating) ? std::bit_cast<std::uint32_t>(rating) : 1);
            std::uint64_t hash = mixHash(mixHash(rated, static_cast<std::uint64_t>(rows->times[row])),
                                         rows == &dataset.rows ? 0 : 1);
            hash =
                rows->counts.empty() ? hash : mixHash(hash, std::bit_cast<std::uint32_t>(rows->counts[row]));
            sum += rows->events.empty() ? hash : mixHash(hash, eventHashes[rows->events[row]]);
        }
    }
    sum += mixHash(mixHash(sumOfDescriptions(items, itemHashes), 0),
                   sumOfDescriptions(*dataset.users, userHashes));
    return fmt::format("{:016x}", sum);
}

} // namespace recscope
