#include "engine/analysis/explore/health.h"

#include "engine/data/event_kinds.h"
#include "engine/data/summary.h"
#include "engine/evaluation/command_text.h"
#include "engine/evaluation/evaluation.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace recscope {
namespace {

Text shareText(std::size_t part, std::size_t whole) {
    const double percent = whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
    if (part > 0 && percent < 0.05) {
        return Text::tr("under 0.1%");
    }
    return Text(fmt::format("{:.1f}%", part < whole ? std::min(percent, 99.9) : percent));
}

/// The test interactions that no model can know of: their user, or else their item, has no training
/// interaction.
struct ColdRows {
    explicit ColdRows(const Fold& fold) : all(fold.test.size()) {
        fold.test.forEach([&](Index user, std::size_t position) {
            const bool newUser = fold.training->byUser.length(user) == 0;
            ofNewUsers += newUser ? 1 : 0;
            ofNewItems += !newUser && fold.training->popularity(fold.test.column(position)) == 0 ? 1U : 0U;
        });
    }

    std::size_t all;
    std::size_t ofNewUsers = 0;
    std::size_t ofNewItems = 0;
};

/// The event that shows most interest, and among equals the commonest. Null if no name shows any, since a
/// rare event is as likely to be a complaint as a purchase.
const EventCount* strongestEvent(std::span<const EventCount> counts) {
    const auto best = std::ranges::min_element(counts, {}, [](const EventCount& kind) {
        return interestRank(kind.name).value_or(std::numeric_limits<std::size_t>::max());
    });
    return best != counts.end() && interestRank(best->name) ? &*best : nullptr;
}

class HealthCheck {
public:
    using Action = HealthFinding::Action;

    HealthCheck(const Pipeline& pipeline, const Job& job)
        : pipeline_(pipeline),
          protocol_(pipeline.protocol()),
          job_(job),
          prepared_(pipeline.prepared(job)),
          extent_(prepared_->afterCore),
          userRows_(prepared_->pairs.rowLengths()),
          itemRows_(prepared_->pairs.columnLengths()) {}

    std::vector<HealthFinding> run() {
        checkSkipped();
        checkGuests();
        if (extent_.rows > 0) {
            checkTestSize();
            checkFiltersAfterSplit();
            checkEvents();
            checkRepeats();
            checkSingleRows();
            checkColdRows();
            checkActivity();
            checkRareItems();
            checkAttributes();
        } else {
            add("no_rows", 0,
                pipeline_.dataset().isItemsOnly()
                    ? Text::tr("Without interactions, lists cannot be evaluated.")
                    : Text::tr("The filters leave no interactions."));
        }
        return std::move(findings_);
    }

private:
    /// Null if the protocol gives none.
    [[nodiscard]] std::shared_ptr<const Fold> foldUnder(const Protocol& protocol) const {
        try {
            return pipeline_.withProtocol(protocol).fold(0, job_);
        } catch (const Error&) {
            return nullptr;
        }
    }

    static Extent trainingExtent(const std::shared_ptr<const Fold>& fold) {
        return fold ? extentOf(fold->training->byUser) : Extent();
    }

    HealthFinding& add(std::string key, std::size_t count, Text finding) {
        return findings_.emplace_back(HealthFinding{std::move(key), count, std::move(finding)});
    }

    static void offer(HealthFinding& finding, Text remedy, std::string option, Text cost, Protocol protocol) {
        finding = {finding.key,       finding.count,     finding.finding, Action::ChangeProtocol,
                   std::move(remedy), std::move(option), std::move(cost), std::move(protocol)};
    }

    /// Returns whether it would leave any interactions.
    bool offerFilter(HealthFinding& finding, const Text& remedy, std::string option,
                     Protocol protocol) const {
        const std::shared_ptr<const Fold> fold = foldUnder(protocol);
        const bool ofTraining = protocol.split.method->filtersAfterSplit;
        const Extent after =
            ofTraining ? trainingExtent(fold) : pipeline_.withProtocol(protocol).prepared(job_)->afterCore;
        if (after.rows == 0) {
            finding.cost = Text::tr("The usual fix (%1) would remove all interactions.").with(remedy);
            return false;
        }
        Text cost = removalText(ofTraining ? trainingExtent(foldUnder(protocol_)) : extent_, after);
        if (ofTraining) {
            cost = Text::tr("%1 This affects only the training set; the test set is unchanged.").with(cost);
        } else if (fold && fold->test.size() < minHits) {
            cost = Text::tr("%1 Test interactions left: %2.").with(cost, fold->test.size());
        }
        offer(finding, remedy, std::move(option), std::move(cost), std::move(protocol));
        return true;
    }

    bool offerCore(HealthFinding& finding) const {
        Protocol dense = protocol_;
        dense.filters.core = 2;
        return protocol_.filters.core < 2 &&
               offerFilter(finding, Text::tr("Apply a 2-core filter"), "--core 2", dense);
    }

    void checkSkipped() {
        if (const std::size_t count = pipeline_.dataset().skippedRows; count > 0) {
            HealthFinding& finding = add("skipped", count,
                                         counted(count, Text::tr("%1 row of the file was skipped."),
                                                 Text::tr("%1 rows of the file were skipped.")));
            finding.action = Action::ChangeImport;
            finding.remedy = Text::tr("Change the import…");
            finding.cost = Text::tr("The import notes give the reasons.");
        }
    }

    void checkGuests() {
        if (const std::size_t count = pipeline_.dataset().guestRows; count > 0) {
            HealthFinding& finding =
                add("guests", count,
                    Text::tr("Skipped rows of guests, who have a session or a basket but no user: %1.")
                        .with(count));
            finding.action = Action::KeepGuests;
            finding.remedy = Text::tr("Keep guests as users");
            finding.option = "--guests keep";
            finding.cost = Text::tr("Each such session or basket becomes a user. Models learn more about "
                                    "what goes together, and more test users are new.");
        }
    }

    void checkTestSize() {
        if (const std::shared_ptr<const Fold> fold = foldUnder(protocol_);
            fold && fold->test.size() < minHits) {
            add("few_test_pairs", fold->test.size(),
                Text::tr("The test set has too few interactions (%1) to tell runs apart.")
                    .with(fold->test.size()))
                .cost = Text::tr("Hold out more, loosen the filters, or get a longer log.");
        }
    }

    void checkFiltersAfterSplit() {
        if (protocol_.filtersBeforeSplit() != protocol_.filters) {
            const Extent kept = trainingExtent(foldUnder(protocol_));
            add("training_filters", kept.rows,
                Text::tr(
                    "With a temporal split, the k-core filter and the limit on interactions per user apply "
                    "only to the training set, which keeps %1 users, %2 items and %3 interactions.")
                    .with(kept.users, kept.items, kept.rows))
                .cost = Text::tr(
                "The test set is not filtered, so users and items dropped from the training set count as "
                "new. The other counts here apply both filters to the whole data set, as exported lists do.");
        }
    }

    void checkEvents() {
        const std::vector<EventCount> counts = countEvents(prepared_->rowsOf(pipeline_.dataset()));
        if (counts.size() < 2 || !protocol_.target.empty()) {
            return;
        }
        HealthFinding& finding =
            add("mixed_events", counts.front().rows,
                Text::tr("Every kind of event counts as a hit, and %1 of the interactions are “%2”.")
                    .with(shareText(counts.front().rows, prepared_->rowsOf(pipeline_.dataset()).rows.size()),
                          counts.front().name));
        const EventCount* strongest = strongestEvent(counts);
        if (strongest == nullptr) {
            finding.cost = Text::tr("Choose the event to predict in the split settings.");
            return;
        }
        Protocol targeted = protocol_;
        targeted.target = strongest->name;
        const std::shared_ptr<const Fold> before = foldUnder(protocol_);
        if (const std::shared_ptr<const Fold> after = foldUnder(targeted); before && after) {
            offer(finding, Text::tr("Predict “%1”").with(targeted.target),
                  "--target " + shellWord(targeted.target),
                  Text::tr("Keeps %1 of the %2 test interactions. Training still uses every event.")
                      .with(after->test.size(), before->test.size()),
                  targeted);
        }
    }

    void checkRepeats() {
        const std::size_t count = prepared_->duplicates;
        if (count == 0) {
            return;
        }
        HealthFinding& finding =
            add("repeats", count,
                counted(count, Text::tr("%1 interaction repeats a user-item pair and was merged."),
                        Text::tr("%1 interactions repeat a user-item pair and were merged.")));
        const std::shared_ptr<const Fold> fold = foldUnder(protocol_);
        if (!protocol_.repeats && fold && fold->repeatedPairs > 0) {
            Protocol allowing = protocol_;
            allowing.repeats = true;
            offer(finding, Text::tr("Allow repeats"), "--repeats allow",
                  Text::tr("Test interactions added: %1. Lists may then contain items that the user has "
                           "already seen, which are easy to predict.")
                      .with(fold->repeatedPairs),
                  allowing);
        }
    }

    void checkSingleRows() {
        if (const auto count = static_cast<std::size_t>(std::ranges::count(userRows_, 1U)); count > 0) {
            offerCore(add("single_row_users", count,
                          Text::tr("Users with a single item: %1 (%2). They add no co-occurrences, and "
                                   "cannot be in both the training set and the test set.")
                              .with(count, shareText(count, extent_.users))));
        }
    }

    void checkColdRows() {
        const std::shared_ptr<const Fold> fold = foldUnder(protocol_);
        if (!fold || fold->steps || protocol_.split.method->cold != ColdSide::Neither) {
            return;
        }
        const ColdRows cold(*fold);
        if (cold.ofNewUsers + cold.ofNewItems == 0) {
            return;
        }
        HealthFinding& finding = add(
            "cold_test_rows", cold.ofNewUsers + cold.ofNewItems,
            Text::tr("Of the %1 test interactions, %2 are from new users and another %3 are on new items. "
                     "These users and items have no training interactions.")
                .with(cold.all, shareText(cold.ofNewUsers, cold.all), shareText(cold.ofNewItems, cold.all)));
        HealthFinding cored = finding;
        const std::shared_ptr<const Fold> after =
            10 * finding.count > cold.all && offerCore(cored) ? foldUnder(cored.protocol) : nullptr;
        if (!after || after->test.size() == 0) {
            return;
        }
        const ColdRows left(*after);
        const std::size_t stillCold = left.ofNewUsers + left.ofNewItems;
        // Only if the cold share falls by a quarter.
        if (4 * stillCold * cold.all < 3 * finding.count * left.all) {
            finding = cored;
            finding.cost = Text::tr("%1 Of the test interactions, %2 would still be cold-start cases.")
                               .with(cored.cost, shareText(stillCold, left.all));
        } else {
            finding.cost = Text::tr("A k-core filter would not help: %1 would still be cold-start cases.")
                               .with(shareText(stillCold, left.all));
        }
    }

    void checkActivity() {
        constexpr double leastSuspicious = 100;
        std::vector<std::size_t> rows(userRows_.size());
        for (const Index user : prepared_->rowsOf(pipeline_.dataset()).rows.users) {
            rows[user] += userRows_[user] > 0 ? 1U : 0U;
        }
        std::erase(rows, 0U);
        if (rows.empty()) {
            return;
        }
        std::ranges::sort(rows);
        // Tukey's far fence, on a logarithmic scale since activity has a long tail.
        const auto low = static_cast<double>(rows[rows.size() / 4]);
        const auto high = static_cast<double>(rows[rows.size() * 3 / 4]);
        const double fence = std::max({high * std::pow(high / low, 3), 10 * high, leastSuspicious});
        Protocol calm = protocol_;
        const std::size_t limit = calm.filters.selection.maxUserRows =
            static_cast<std::size_t>(std::min(fence, 1e9));
        if (const auto count = static_cast<std::size_t>(rows.end() - std::ranges::upper_bound(rows, limit));
            count > 0) {
            offerFilter(add("active_users", count,
                            Text::tr("Users with over %1 interactions: %2. The median is %3 and the maximum "
                                     "is %4, so they may be bots or shared accounts.")
                                .with(limit, count, rows[rows.size() / 2], rows.back())),
                        Text::tr("Drop them"), fmt::format("--max-user-rows {}", limit), calm);
        }
    }

    void checkRareItems() {
        if (const auto count = static_cast<std::size_t>(std::ranges::count(itemRows_, 1U));
            4 * count > extent_.items) {
            HealthFinding& finding = add("single_user_items", count,
                                         Text::tr("Items with a single user: %1 (%2). Two such items look "
                                                  "identical if they have the same user.")
                                             .with(count, shareText(count, extent_.items)));
            finding.action = Action::Shrink;
            finding.remedy = Text::tr("Use ItemCF with shrinkage %1").with(advisedShrink);
            finding.option = fmt::format("--model itemcf:shrink={}", advisedShrink);
            finding.cost = Text::tr("Removes no interactions. Lists will have more popular items and cover "
                                    "less of the catalogue.");
        }
    }

    void checkAttributes() {
        const LabelColumn* categories = pipeline_.categories();
        std::size_t count = 0;
        for (Index item = 0; item < itemRows_.size(); ++item) {
            count +=
                itemRows_[item] > 0 && (categories == nullptr || categories->of.length(item) == 0) ? 1U : 0U;
        }
        if (count > 0 && pipeline_.dataset().origin != Origin::Synthetic) {
            HealthFinding& finding = add(
                "items_without_attributes", count,
                categories == nullptr
                    ? Text::tr("No item has categories, so satisfaction and re-ranking are unavailable. If "
                               "your item file has categories, choose their column in the import settings.")
                          .hinting("Use --item-columns.")
                    : Text::tr("Items without %3: %1 (%2). Satisfaction and re-ranking ignore them.")
                          .with(count, shareText(count, extent_.items), categories->name));
            finding.action = Action::AddItemFile;
            finding.remedy = Text::tr("Add an item file…");
            finding.option = "--items FILE";
            finding.cost = Text::tr("Removes no interactions.");
        }
    }

    const Pipeline& pipeline_;
    const Protocol& protocol_;
    const Job& job_;
    std::shared_ptr<const PreparedData> prepared_;
    Extent extent_;
    std::vector<std::size_t> userRows_;
    std::vector<std::size_t> itemRows_;
    std::vector<HealthFinding> findings_;
};

} // namespace

Text removalText(const Extent& before, const Extent& after) {
    if (before.rows == after.rows) {
        return Text::tr("Removes nothing.");
    }
    return Text::tr("Removes %1 (%2), %3 and %4.")
        .with(counted(before.rows - after.rows, Text::tr("%1 interaction"), Text::tr("%1 interactions")),
              shareText(before.rows - after.rows, before.rows),
              counted(before.users - after.users, Text::tr("%1 user"), Text::tr("%1 users")),
              counted(before.items - after.items, Text::tr("%1 item"), Text::tr("%1 items")));
}

std::vector<HealthFinding> healthOf(const Pipeline& pipeline, const Job& job) {
    return HealthCheck(pipeline, job).run();
}

} // namespace recscope
