#include "engine/analysis/cold_start/profile_size.h"
#include "engine/data/sample.h"
#include "engine/models/profile/interview_tree.h"
#include "engine/models/profile/user_groups.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class NewUsersTest : public QObject {
    Q_OBJECT

    static Pipeline village() {
        return pipelineOn(datasetOf(rowsOf("1:x,y 2:x 3:y,z 4:x,z"), rowsOf("n:x odd:x"), {},
                                    {.traits = {{"1", {{"sex", "f"}, {"job", "cook"}}},
                                                {"2", {{"sex", "f"}, {"job", "vet"}}},
                                                {"3", {{"sex", "m"}, {"job", "cook"}}},
                                                {"4", {{"sex", "m"}, {"job", "vet"}}},
                                                {"n", {{"sex", "f"}, {"job", "cook"}}},
                                                {"odd", {{"job", "pilot"}}}}}));
    }

    static std::vector<float> scoresOf(const std::vector<ExplainedItem>& list) {
        std::vector<float> scores(list.size());
        std::ranges::transform(list, scores.begin(),
                               [](const ExplainedItem& entry) { return entry.listed.score; });
        return scores;
    }

    /// Σ_i c_i²/n, straight from the definition.
    static double concentration(const Training& training, const std::vector<Index>& users,
                                const std::set<Index>& skipped) {
        double sum = 0;
        for (Index item = 0; item < training.items->size() && !users.empty(); ++item) {
            const auto count = static_cast<double>(std::ranges::count_if(
                users, [&](Index user) { return training.byUser[user].find(item).has_value(); }));
            sum += skipped.contains(item) ? 0 : count * count / static_cast<double>(users.size());
        }
        return sum;
    }

    static std::array<std::vector<Index>, 3> divided(const Training& training,
                                                     const std::vector<Index>& users, Index item) {
        std::array<std::vector<Index>, 3> groups;
        for (const Index user : users) {
            const std::optional<float> rating = training.byUser[user].find(item);
            groups.at(rating ? static_cast<std::size_t>(*rating < training.meanRating) : 2).push_back(user);
        }
        return groups;
    }

    static void verifyNode(const Interview& tree, Index place, const Training& training,
                           const std::vector<Index>& users, std::set<Index> asked) {
        const Interview::Node& node = tree.nodes()[place];
        QCOMPARE(node.users, users.size());
        QCOMPARE(node.question.has_value(), asked.size() < 3 && users.size() >= 20);
        if (!node.question) {
            return;
        }
        const auto gainOf = [&](Index item) {
            std::set<Index> skipped = asked;
            skipped.insert(item);
            double gain = -concentration(training, users, skipped);
            std::ranges::for_each(divided(training, users, item), [&](const std::vector<Index>& group) {
                gain += concentration(training, group, skipped);
            });
            return gain;
        };
        for (Index item = 0; item < training.items->size(); ++item) {
            QVERIFY(gainOf(item) <= gainOf(*node.question) + 1e-9);
        }
        asked.insert(*node.question);
        for (Index reply = 0; reply < 3; ++reply) {
            verifyNode(tree, node.firstChild + reply, training,
                       divided(training, users, *node.question).at(reply), asked);
        }
    }

private slots:
    static void theDemographicFormulaByHand() {
        const Pipeline pipeline = village();
        // Women have x twice and y once; cooks have x once, y twice and z once. x has 3 users, y and z
        // have 2.
        const std::vector<ExplainedItem> summed =
            listOf(pipeline, parseRun("demographic:attributes=sex+job"), "n");
        QCOMPARE(scoresOf(summed), std::vector<float>({3, 3, 1}));
        QCOMPARE(summed[1].headline.english(),
                 "Chosen by 100% of the 2 users with job cook; 50% of the 2 users with sex f");
        const std::vector<ExplainedItem> divided =
            listOf(pipeline, parseRun("demographic:attributes=Job+SEX,normalize=true,alpha=2"), "n");
        QCOMPARE(idsOf(pipeline, divided), "y x z");
        QCOMPARE(scoresOf(divided), std::vector({3 / 4.0F, 3 / 5.0F, 1 / 4.0F}));
        QCOMPARE(scoresOf(listOf(pipeline, parseRun("demographic:attributes=sex+job,combine=joint"), "n")),
                 std::vector<float>({1, 1, 0}));
        QCOMPARE(scoresOf(listOf(pipeline, parseRun("demographic:attributes=sex"), "n")),
                 std::vector<float>({2, 1, 0}));
    }

    static void whatIsMissingIsNamed() {
        const Pipeline pipeline = village();
        const ExplainedItem first = listOf(pipeline, parseRun("demographic:attributes=job"), "odd").front();
        QVERIFY(first.listed.fallback);
        VERIFY_CONTAINS(first.headline.english().c_str(), "no training user has job pilot");
        VERIFY_CONTAINS(pipeline.warning({parseRun("demographic")}, {}).english().c_str(),
                        "No attribute is used, because none has an average of at least 10 users");
        VERIFY_CONTAINS(pipeline.unmetRequirement(parseRun("demographic:attributes=age")).english().c_str(),
                        "Their attributes are: sex, job");
        VERIFY_CONTAINS(pipelineOf(rowsOf("u:a")).unmetRequirement(parseRun("demographic")).english().c_str(),
                        "Add a user file");
        VERIFY_CONTAINS(errorOf([] { std::ignore = coldStartRoles().front().parse("itemcf"); }),
                        "demographic, interview");
    }

    static void numbersAreBandedAndRareAttributesLeftOut() {
        Descriptions people;
        for (int user = 1; user <= 100; ++user) {
            people.traits[std::to_string(user)] = {{"age", std::to_string(user)},
                                                   {"zip", "0" + std::to_string(user)}};
        }
        const Pipeline pipeline = pipelineOn(datasetOf(randomRows(1, 100, 10, 0.3), {}, {}, people));
        const std::shared_ptr<const Model> model = pipeline.model({parseRun("demographic")}, {});
        QCOMPARE(model->as<GroupModel>()->groups().attributes().size(), 1U);
        const BandedAttribute& age = model->as<GroupModel>()->groups().attributes().front();
        QCOMPARE(age.values(),
                 std::vector<std::string>({"1 to 20", "21 to 40", "41 to 60", "61 to 80", "81 to 100"}));
        QCOMPARE(age.find("20.5"), 1U);
        QCOMPARE(age.find("130"), 4U);
        QVERIFY(!age.find("old"));
    }

    static void eachQuestionIsTheBestByTheDefinition() {
        for (const std::uint64_t seed : {1U, 2U, 3U}) {
            const Pipeline pipeline = pipelineOf(randomRows(seed, 200, 25, 0.3));
            std::vector<Index> everyone(200);
            std::iota(everyone.begin(), everyone.end(), 0);
            verifyNode(*pipeline.model({parseRun("interview:depth=3")}, {})->as<Interview>(), 0,
                       *pipeline.fold(0, {})->training, everyone, {});
        }
    }

    static void answersAreSimulatedSmoothedAndLeftOut() {
        // Ten like q and have a; twenty dislike it and have b.
        Rows rows;
        for (int user = 0; user < 30; ++user) {
            rows.push_back({std::to_string(user), "0q", user < 10 ? 5.0F : 1.0F});
            rows.push_back({std::to_string(user), user < 10 ? "a" : "b", 3});
        }
        const Pipeline pipeline = pipelineOf(rows, rowsOf("fan:0q=5,a=4 only:0q=1"));
        const Run run = parseRun("interview:depth=1,candidates=1,smoothing=5", "", 1);
        const std::vector<ExplainedItem> list = listOf(pipeline, withValue(run, "top", 3), "fan");
        QCOMPARE(idsOf(pipeline, list), "a b");
        VERIFY_NEAR(list[0].listed.score, (10 + 5 * 10.0 / 30) / 15, 1e-6);
        VERIFY_NEAR(list[1].listed.score, (0 + 5 * 20.0 / 30) / 15, 1e-6);

        // q has left the test set, and with it the user who had nothing else.
        const Evaluation evaluation = evaluate(pipeline, run, findMetrics({"precision", "recall", "map"}));
        for (const char* metric : {"precision", "recall", "map"}) {
            QCOMPARE(evaluation.values.at(metric).all, 1.0);
        }
        QCOMPARE(idsOf(pipeline, listOf(pipeline, *controlRunOf(run), "fan")), "b");
        VERIFY_CONTAINS(evaluation.warnings().front().english().c_str(),
                        "is 100.0%, against 0.0% for Popular with the same items excluded");
    }

    static void aDislikeIsAnAnswerThoughItIsNoHit() {
        Rows rows;
        for (int user = 0; user < 30; ++user) {
            rows.push_back({std::to_string(user), "0q", user < 20 ? 5.0F : 1.0F});
            rows.push_back({std::to_string(user), user < 20 ? "a" : "b", 3});
        }
        Protocol protocol = pipelineOf(rows, rowsOf("new:0q=1,b=5")).protocol();
        protocol.relevant = 4;
        const Pipeline pipeline = pipelineOf(rows, rowsOf("new:0q=1,b=5")).withProtocol(protocol);
        const std::vector<ExplainedItem> list =
            listOf(pipeline, parseRun("interview:depth=1,candidates=1,smoothing=1", "", 1), "new");
        QCOMPARE(idsOf(pipeline, list), "b");
        VERIFY_CONTAINS(list.front().headline.english().c_str(), "dislikes 0q” (answers simulated");
    }

    static void coldStartModelsGiveTheirOwnListsAndSaySo() {
        const std::shared_ptr<const Dataset> sample = makeSample();
        for (const auto& [split, model, role] : {std::tuple("coldusers", "demographic", 0U),
                                                 {"coldusers", "interview", 0U},
                                                 {"colditems", "content", 1U}}) {
            const Pipeline pipeline(sample, {.split = parseSplit(split)});
            Run run = parseRun("itemcf");
            run.coldStart.*coldStartRoles()[role].member = parseRun(model).model;
            const Metrics metrics = findMetrics({"precision", "recall", "coverage", "fallback_rate"});
            QVERIFY(evaluate(pipeline, run, metrics).values ==
                    evaluate(pipeline, parseRun(model), metrics).values);
            QCOMPARE(evaluate(pipeline, parseRun("itemcf"), metrics).values.at("fallback_rate").all, 1.0);
            const ExplainedItem first =
                listOf(pipeline, run, sample->users->ids[pipeline.fold(0, {})->testUsers.front()]).front();
            QVERIFY(first.headline.english().starts_with(role == 0 ? "New user, so" : "New item, so"));
            QCOMPARE(first.reasons.back().kind, ContributionKind::ColdStart);
        }
    }

    static void aColdStartModelLeavesTheMainModelsRanksAlone() {
        const Pipeline pipeline = servingOf(pipelineOn(
            datasetOf(rowsOf("u:a v:a,b w:c x:c"), {}, {},
                      {{{"a", "red"}, {"b", "x"}, {"c", "red"}, {"new", "red"}, {"y", "y"}, {"z", "z"}}})));
        Run run = parseRun("itemcf", "", 4);
        QCOMPARE(idsOf(pipeline, listOf(pipeline, run, "u")), "b c new y");
        run.coldStart = {parseRun("random").model, parseRun("content").model};
        QCOMPARE(idsOf(pipeline, listOf(pipeline, run, "u")), "b new c y");
    }

    static void accuracyByProfileSizeIsFlatForPopularAndRisesForAPersonalModel() {
        const Pipeline pipeline(makeSample(), {});
        const ProfileSizeCurve profileCurve =
            profileSizeCurveOf(pipeline, {{{parseRun("popular")}, {parseRun("itemcf")}, {parseRun("seen")}}},
                               findMetric("coverage"), {});
        QCOMPARE(profileCurve.metric->key, "precision");
        QCOMPARE(profileCurve.known, std::vector<std::size_t>({0, 1, 2, 5, 10, 20}));
        for (const ProfileSizeCurve::Point& point : profileCurve.curves[0].points) {
            QCOMPARE(point.value, profileCurve.popular);
        }
        QVERIFY(!profileCurve.curves[0].overtakesAt);
        const ProfileSizeCurve::Curve& personal = profileCurve.curves[1];
        QCOMPARE(personal.points.front().value, profileCurve.popular);
        QVERIFY(personal.points.back().value > 1.3 * *profileCurve.popular);
        QVERIFY(personal.overtakesAt > 0U);
        VERIFY_CONTAINS(profileCurve.curves[2].failure.english().c_str(), "needs repeats");
    }

    static void theProfileSizeCurveByHand() {
        // The first interaction tells nothing, and the second tells the third.
        Rows rows;
        for (int user = 0; user < 200; ++user) {
            const std::string side = user % 2 == 0 ? "even" : "odd";
            rows.insert(rows.end(), {{std::to_string(user), "all", 1, 1},
                                     {std::to_string(user), side + "1", 1, 2},
                                     {std::to_string(user), side + "2", 1, 3}});
        }
        const ProfileSizeCurve profileCurve = profileSizeCurveOf(
            pipelineOf(rows), {{{parseRun("itemcf", "", 1)}}}, findMetric("precision"), {});
        QCOMPARE(profileCurve.known, std::vector<std::size_t>({0, 1, 2}));
        QCOMPARE(profileCurve.users, 40U);
        QCOMPARE(profileCurve.curves[0].points[1].value, profileCurve.popular);
        QCOMPARE(profileCurve.curves[0].points[2].value, 1.0);
        QCOMPARE(profileCurve.curves[0].overtakesAt, 2U);
        VERIFY_CONTAINS(errorOf([] {
                            profileSizeCurveOf(pipelineOf(randomRows(1, 100, 5, 0)), {{{parseRun("itemcf")}}},
                                               findMetric("precision"), {});
                        }),
                        "a second interaction");
    }
};

const bool newUsersSuite = registerSuite<NewUsersTest>(__FILE__);

} // namespace recscope::test

#include "new_users_test.moc"
