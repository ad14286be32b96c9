// Writes seeded, long-tailed synthetic ratings of any size, with a file of genres.

#include "engine/compute/ragged.h"
#include "engine/compute/random.h"

#include <fmt/os.h>

#include <algorithm>
#include <filesystem>
#include <iostream>

namespace recscope::test {
namespace {

constexpr Index genres = 20;

struct Size {
    std::size_t rows = 0;
    Index users = 0;
    Index items = 0;
};

/// Popularity falls as 1 / (rank + a thousandth of the items), so the top tenth has two thirds of it.
class ItemPopularities {
public:
    ItemPopularities(Index items, RandomStream& random)
        : byRank_(items), offset_(std::max(1.0, items / 1000.0)) {
        std::iota(byRank_.begin(), byRank_.end(), 0);
        random.shuffle(std::span(byRank_));
    }

    [[nodiscard]] Index drawRank(RandomStream& random) const {
        const auto items = static_cast<double>(byRank_.size());
        const double rank = offset_ * (std::pow(1 + items / offset_, random.uniform()) - 1);
        return static_cast<Index>(std::min(rank, items - 1));
    }
    [[nodiscard]] Index itemAt(Index rank) const { return byRank_[rank]; }

private:
    std::vector<Index> byRank_;
    double offset_;
};

/// Log-normal. Everybody has a row, and nobody has over half of the items.
std::vector<std::size_t> activitiesOf(const Size& size, RandomStream& random) {
    std::vector<double> weights(size.users);
    std::ranges::generate(weights, [&] { return std::exp(1.1 * random.normal()); });
    const double perWeight =
        static_cast<double>(size.rows - size.users) / std::reduce(weights.begin(), weights.end());
    const std::size_t most = size.items / 2;
    std::vector<std::size_t> activities(size.users);
    std::ranges::transform(weights, activities.begin(), [&](double weight) {
        return std::min(most, 1 + static_cast<std::size_t>(weight * perWeight));
    });
    for (std::size_t left = size.rows - std::reduce(activities.begin(), activities.end()); left > 0;) {
        if (std::size_t& activity = activities[random.below(size.users)]; activity < most) {
            ++activity;
            --left;
        }
    }
    return activities;
}

void writeData(const Size& size, std::uint64_t seed, const std::filesystem::path& folder) {
    if (size.users == 0 || size.rows < size.users || size.rows > std::size_t{size.users} * (size.items / 2)) {
        throw std::invalid_argument("Each user needs a row, and can have half of the items at most.");
    }
    create_directories(folder);
    RandomStream random(seed);
    const ItemPopularities popularity(size.items, random);
    fmt::ostream items = fmt::output_file((folder / "synthetic-items.csv").string());
    items.print("item,title,genres\n");
    for (Index rank = 0; rank < size.items; ++rank) {
        items.print("{0},Synthetic item {0},Genre {1}\n", popularity.itemAt(rank) + 1, rank % genres + 1);
    }
    fmt::ostream rows = fmt::output_file((folder / "synthetic-ratings.csv").string());
    rows.print("user,item,rating,timestamp\n");
    std::vector<Index> takenBy(size.items);
    Index user = 0;
    for (std::size_t left : activitiesOf(size, random)) {
        ++user;
        const std::array tastes{random.below(genres), random.below(genres)};
        while (left > 0) {
            // Half of the draws move to the item of like popularity in one of the user's genres.
            const bool byTaste = random.below(2) == 0;
            const std::size_t drawn = popularity.drawRank(random);
            const std::size_t rank = byTaste ? drawn - drawn % genres + tastes.at(random.below(2)) : drawn;
            if (rank < size.items && std::exchange(takenBy[rank], user) != user) {
                const double stars = std::round((byTaste ? 4 : 3) + random.normal());
                rows.print("{},{},{},{}\n", user, popularity.itemAt(static_cast<Index>(rank)) + 1,
                           std::clamp(static_cast<int>(stars), 1, 5),
                           1'500'000'000 + random.below(100'000'000));
                --left;
            }
        }
    }
}

} // namespace
} // namespace recscope::test

int main(int argumentCount, char** arguments) {
    using recscope::Index;
    if (argumentCount < 5 || argumentCount > 6) {
        std::cerr << "Give ROWS USERS ITEMS FOLDER [SEED].\n";
        return 2;
    }
    try {
        recscope::test::writeData({std::stoul(arguments[1]), static_cast<Index>(std::stoul(arguments[2])),
                                   static_cast<Index>(std::stoul(arguments[3]))},
                                  argumentCount > 5 ? std::stoul(arguments[5]) : 1, arguments[4]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
