#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace recscope::test {
namespace {

/// The formulas as they are written, on maps and in double precision.
class NaiveNeighbourhood {
public:
    using Scores = std::map<int, double>;

    NaiveNeighbourhood(const Rows& rows, Settings settings) : settings_(std::move(settings)) {
        for (const Row& row : rows) {
            const auto rating = static_cast<double>(row.rating);
            itemsOf_[std::stoi(row.user)][std::stoi(row.item)] = rating;
            usersOf_[std::stoi(row.item)][std::stoi(row.user)] = rating;
        }
    }

    [[nodiscard]] Scores userCf(int user) const {
        Scores similarities;
        for (const auto& [other, theirs] : itemsOf_) {
            double overlap = 0;
            Scores either = theirs;
            for (const auto& [item, rating] : itemsOf_.at(user)) {
                either[item] = rating;
                overlap += theirs.contains(item) ? discount("iif", usersOf_.at(item)) : 0;
            }
            const double divisor = settings_.choice("similarity") == "jaccard"
                                       ? sizeOf(either)
                                       : std::sqrt(sizeOf(theirs) * sizeOf(itemsOf_.at(user)));
            similarities[other] = other == user ? 0 : overlap / divisor;
        }
        Scores scores;
        for (const auto& [other, similarity] : kLargest(similarities)) {
            for (const auto& [item, rating] : itemsOf_.at(other)) {
                scores[item] += similarity * (settings_.flag("weighted") ? rating : 1);
            }
        }
        return scores;
    }

    [[nodiscard]] Scores itemCf(int user) const {
        Scores scores;
        for (const auto& [voter, rating] : itemsOf_.at(user)) {
            const Scores outgoing = weights(voter, true);
            const double largest =
                std::ranges::max_element(outgoing, {}, &Scores::value_type::second)->second;
            for (const auto& [item, weight] : outgoing) {
                const bool kept = settings_.choice("neighbourhood") == "history"
                                      ? kLargest(outgoing).contains(item)
                                      : kLargest(weights(item, false)).contains(voter);
                if (kept) {
                    scores[item] += weight / (settings_.flag("normalize") ? largest : 1) *
                                    (settings_.flag("weighted") ? rating : 1);
                }
            }
        }
        return scores;
    }

    /// Whether two weights at the edge of some k largest were too close for rounding to be ruled out.
    [[nodiscard]] bool sawNearTie() const { return nearTie_; }

private:
    static double sizeOf(const Scores& row) { return static_cast<double>(row.size()); }

    [[nodiscard]] double discount(const char* flag, const Scores& row) const {
        return settings_.flag(flag) ? 1 / std::log(1 + sizeOf(row)) : 1;
    }

    [[nodiscard]] double weight(int voter, int item) const {
        double sum = 0;
        for (const auto& [user, rating] : usersOf_.at(voter)) {
            const Scores& history = itemsOf_.at(user);
            const double limit = settings_.number("max_activity");
            if (item != voter && history.contains(item) && (limit == 0 || sizeOf(history) <= limit)) {
                const double d = std::abs(rating - history.at(item));
                const std::map<std::string_view, double> agreement{{"none", 1},
                                                                   {"inverse", 1 / (1 + d)},
                                                                   {"exp", std::exp(-d)},
                                                                   {"logistic", 2 / (1 + std::exp(d))}};
                sum += discount("iuf", history) * agreement.at(settings_.choice("agreement"));
            }
        }
        const double alpha = settings_.number("alpha");
        return sum /
               (std::pow(sizeOf(usersOf_.at(voter)), 1 - alpha) * std::pow(sizeOf(usersOf_.at(item)), alpha) +
                settings_.number("shrink"));
    }

    [[nodiscard]] Scores weights(int item, bool outgoing) const {
        Scores row;
        for (const auto& [other, users] : usersOf_) {
            row[other] = outgoing ? weight(item, other) : weight(other, item);
        }
        return row;
    }

    [[nodiscard]] Scores kLargest(const Scores& row) const {
        std::vector<std::pair<int, double>> sorted(row.begin(), row.end());
        std::erase_if(sorted, [](const auto& entry) { return entry.second <= 0; });
        std::ranges::stable_sort(sorted, std::greater<>(), &std::pair<int, double>::second);
        if (const std::size_t k = settings_.count("k"); sorted.size() > k) {
            nearTie_ = nearTie_ || sorted[k - 1].second - sorted[k].second < 1e-6;
            sorted.resize(k);
        }
        return {sorted.begin(), sorted.end()};
    }

    Settings settings_;
    std::map<int, Scores> itemsOf_;
    std::map<int, Scores> usersOf_;
    mutable bool nearTie_ = false;
};

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

    static void assertAgreement(std::uint64_t seed, const std::string& model) {
        const Rows rows = randomRows(seed, 24, 10, 0.4);
        const Run run = parseRun(model, {}, 10);
        const NaiveNeighbourhood naive(rows, run.model.settings);
        NaiveNeighbourhood::Scores expected = model.starts_with("usercf") ? naive.userCf(1) : naive.itemCf(1);
        RC_PRE(!naive.sawNearTie());
        const Pipeline pipeline = pipelineOf(rows);
        for (const ExplainedItem& entry : listOf(pipeline, run, "1")) {
            const double score = expected[std::stoi(pipeline.dataset().items->ids[entry.listed.item])];
            RC_ASSERT(std::abs(static_cast<double>(entry.listed.score) - score) <= 1e-5 * score);
            RC_ASSERT(entry.listed.fallback == (score == 0));
        }
    }

private slots:
    /// p has 3 users, q 2, r 2 and s 1. p shares 2 of them with q and 1 with r; r shares 1 with s.
    static void itemCfByHand() {
        const Pipeline pipeline = pipelineOf(rowsOf("a:p=1 b:p=5,q=3 c:p=4,q=4,r=2 d:r=5,s=5"));
        const std::vector<ExplainedItem> list = listOf(pipeline, parseRun("itemcf"), "a");
        QCOMPARE(idsOf(pipeline, list), "q r s");
        VERIFY_NEAR(list[0].listed.score, 2 / std::sqrt(6), 1e-6);
        VERIFY_NEAR(list[1].listed.score, 1 / std::sqrt(6), 1e-6);
        QVERIFY(list[2].listed.fallback);
        // b counts 1/ln 3 at a difference of 2, and c counts 1/ln 4 at a difference of 0.
        VERIFY_NEAR(listOf(pipeline, parseRun("itemcf:iuf=true,agreement=inverse"), "a")[0].listed.score,
                    (1 / std::log(3) / 3 + 1 / std::log(4)) / std::sqrt(6), 1e-6);
        VERIFY_NEAR(listOf(pipeline, parseRun("itemcf:normalize=true"), "a")[1].listed.score, 0.5, 1e-6);
        // For b, p's one place goes to q and q's to p: both are seen, so nothing is scored.
        QVERIFY(listOf(pipeline, parseRun("itemcf:k=1"), "b")[0].listed.fallback);

        Explainer explainer(pipeline, {parseRun("itemcf:k=1")}, {});
        const std::vector<ExplainedItem> similar = explainer.similar(indexOf(*pipeline.dataset().items, "r"));
        QCOMPARE(idsOf(pipeline, similar), "s q p");
        VERIFY_NEAR(similar[0].listed.score, 1 / std::sqrt(2), 1e-6);
    }

    static void userCfByHand() {
        const Pipeline pipeline = pipelineOf(rowsOf("a:p,q b:p,q,r c:p,s d:t"));
        const std::vector<ExplainedItem> list = listOf(pipeline, parseRun("usercf"), "a");
        QCOMPARE(idsOf(pipeline, list), "r s t");
        VERIFY_NEAR(list[0].listed.score, 2 / std::sqrt(6), 1e-6);
        VERIFY_NEAR(list[1].listed.score, 0.5, 1e-6);
        VERIFY_NEAR(listOf(pipeline, parseRun("usercf:similarity=jaccard,iif=true"), "a")[0].listed.score,
                    (1 / std::log(4) + 1 / std::log(3)) / 3, 1e-6);
    }

    /// Every voter's strongest vote is 1, so a score is a whole number of votes, and equal ones tie.
    static void normalisedVotesTieExactly() {
        const Pipeline pipeline = pipelineOf(randomRows(9, 200, 120, 0.1));
        for (const std::string& user : pipeline.dataset().users->ids) {
            for (const ExplainedItem& entry : listOf(pipeline, parseRun("itemcf:k=1,normalize=true"), user)) {
                QVERIFY(entry.listed.score == std::round(entry.listed.score));
            }
        }
    }

    static void popularCountsRecentDays() {
        const Pipeline pipeline =
            pipelineOf(rowsOf("a:old@0,new@900000 b:old@10 c:old@20,mid@850000 d:mid@100 e:own@5"));
        QCOMPARE(idsOf(pipeline, listOf(pipeline, parseRun("popular"), "e")), "old mid new");
        const std::vector<ExplainedItem> recent = listOf(pipeline, parseRun("popular:days=1"), "e");
        QCOMPARE(idsOf(pipeline, recent), "mid new old");
        QCOMPARE(recent[0].headline.english(), "1 user interacted with it in the last day");
        QVERIFY(recent[2].listed.fallback);
    }

    static void itemCfAgreesWithItsFormula() {
        QVERIFY(rc::check([](std::uint64_t seed, bool iuf, bool normalize, bool weighted) {
            assertAgreement(
                seed, fmt::format(
                          "itemcf:k={},alpha={},shrink={},max_activity={},agreement={},neighbourhood={},"
                          "iuf={},normalize={},weighted={}",
                          *rc::gen::element(1, 3, 20), *rc::gen::element(0.2, 0.5, 1.0),
                          *rc::gen::element(0, 3), *rc::gen::element(0, 5),
                          *rc::gen::element<std::string>("none", "inverse", "exp", "logistic"),
                          *rc::gen::element<std::string>("history", "candidate"), iuf, normalize, weighted));
        }));
    }

    static void userCfAgreesWithItsFormula() {
        QVERIFY(rc::check([](std::uint64_t seed, bool iif, bool weighted) {
            assertAgreement(
                seed, fmt::format("usercf:k={},similarity={},iif={},weighted={}", *rc::gen::element(1, 4, 80),
                                  *rc::gen::element<std::string>("cosine", "jaccard"), iif, weighted));
        }));
    }
};

const bool modelsSuite = registerSuite<ModelsTest>(__FILE__);

} // namespace recscope::test

#include "models_test.moc"
