#include "engine/data/user_sample.h"

#include "engine/compute/random.h"

#include <algorithm>

namespace recscope {

bool newUsersDominate(std::size_t newUsers, std::size_t testUsers, const Protocol& protocol) {
    return protocol.split.method->cold != ColdSide::Users && newUsers * 10 > testUsers &&
           newUsers < testUsers;
}

Fold withSampledUsers(const Fold& fold, const Protocol& protocol) {
    const Training& training = *fold.training;
    const auto isNew = [&](Index user) { return !fold.steps && training.byUser.length(user) == 0; };
    std::vector<Index> users = fold.testUsers;
    const bool returningOnly = newUsersDominate(static_cast<std::size_t>(std::ranges::count_if(users, isNew)),
                                                users.size(), protocol);
    if (returningOnly) {
        std::erase_if(users, isNew);
    }
    const std::uint64_t seed = mixHash(protocol.seed, Key().with("estimate").low());
    std::ranges::sort(users, {}, [&](Index user) { return mixHash(seed, training.users->hashes[user]); });
    users.resize(std::min(users.size(), sampledUsers));

    std::vector<bool> chosen(fold.test.rows());
    std::ranges::for_each(users, [&](Index user) { chosen[user] = true; });
    Fold sample{.training = fold.training,
                .catalogue = fold.catalogue,
                .sample = returningOnly ? Fold::Sample::OfReturningUsers : Fold::Sample::OfAllUsers};
    sample.test =
        fold.test.select(fold.test.mark([&](Index user, std::size_t) -> bool { return chosen[user]; }));
    sample.steps = fold.steps;
    sample.listTestCases();
    return sample;
}

} // namespace recscope
