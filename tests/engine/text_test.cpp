#include "engine/text/csv_writer.h"
#include "engine/text/strings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    static void argumentsStayAsTheyAre() {
        QCOMPARE(Text::tr("%1 and %2: 100%").with("%2 {}", 1'234'567).english(), "%2 {} and 1,234,567: 100%");
        QCOMPARE(Text::tr("rated %1").with(3.5F).english(), "rated 3.5");
    }

    static void onlyTemplatesAreTranslated() {
        const auto translate = [](const char* pattern) -> std::string {
            return std::string_view(pattern) == "%1 of %2" ? "%2的%1" : "译";
        };
        Text::setTranslator(translate);
        const auto restore = qScopeGuard([] { Text::setTranslator(nullptr); });
        const Text text = Text::tr("%1 of %2").with("Fargo", Text::tr("all"));
        QCOMPARE(text.translated(), "译的Fargo");
        QCOMPARE(text.english(), "Fargo of all");
    }

    static void idsOrderNaturally() {
        const std::vector<std::string> ordered{
            "",   "2",   "007",  "7",   "7.0", "10", "9007199254740992", "9007199254740993",
            "u2", "u10", "u10a", "用户"};
        for (std::size_t a = 0; a < ordered.size(); ++a) {
            for (std::size_t b = 0; b < ordered.size(); ++b) {
                QCOMPARE(naturallyBefore(ordered[a], ordered[b]), a < b);
            }
        }
    }

    static void naturalOrderIsTotal() {
        QVERIFY(rc::check([] {
            const auto ids = rc::gen::resize(
                5, rc::gen::container<std::string>(rc::gen::element('0', '1', '9', '.', 'a')));
            std::vector<std::string> sorted = *rc::gen::container<std::vector<std::string>>(12, ids);
            std::ranges::sort(sorted, naturallyBefore);
            for (std::size_t a = 0; a < sorted.size(); ++a) {
                for (std::size_t b = a + 1; b < sorted.size(); ++b) {
                    RC_ASSERT(naturallyBefore(sorted[a], sorted[b]) == (sorted[a] != sorted[b]));
                }
            }
        }));
    }

    static void csvKeepsTextAsText() {
        CsvWriter csv;
        for (const char* cell : {"=1+1", "+x", "-x", "@x", "-5", "a,b", "say \"hi\"", "two\nlines", "挪威"}) {
            csv.text(cell);
        }
        csv.number(-0.25).number(std::nullopt).endRow();
        QCOMPARE(csv.take(), "'=1+1,'+x,'-x,'@x,-5,\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\",挪威,-0.25,\n");
    }

    static void badSettingsAreRefusedWithWhatIsAllowed_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("allowed");
        QTest::newRow("name") << "itemfc"
                              << "random, popular, usercf, itemcf";
        QTest::newRow("key") << "usercf:n=5"
                             << "k, similarity, iif, weighted";
        QTest::newRow("range") << "itemcf:k=0"
                               << "a whole number from 1 to 100000";
        QTest::newRow("fraction") << "itemcf:k=2.5"
                                  << "a whole number";
        QTest::newRow("not a number") << "itemcf:alpha=nan"
                                      << "a number from 0 to 1";
        QTest::newRow("choice") << "itemcf:agreement=1"
                                << "none, inverse, exp, logistic";
        QTest::newRow("flag") << "itemcf:iuf=maybe"
                              << "false, true";
        QTest::newRow("no value") << "itemcf:k"
                                  << "key=value";
        QTest::newRow("twice") << "itemcf:k=1,k=2"
                               << "twice";
    }

    static void badSettingsAreRefusedWithWhatIsAllowed() {
        QFETCH(QString, model);
        QFETCH(QString, allowed);
        const QString error = errorOf([&] { parseRun(model.toStdString()); });
        QVERIFY(error.startsWith("usage: "));
        VERIFY_CONTAINS(error, allowed);
    }

    static void presetsAreOrdinaryRuns() {
        QVERIFY(parseRun("ItemCF-DP:k=20") ==
                parseRun("itemcf:k=20,iuf=true,normalize=true,agreement=inverse", "dp"));
        QVERIFY(parseRun("usercf-iif") == parseRun("usercf:iif=true"));
        QVERIFY(parseRun("itemcf-iuf") == parseRun("itemcf:iuf=true"));
        QVERIFY(parseRun("itemcf-norm") == parseRun("itemcf:normalize=true"));
        QVERIFY(!parseRun("itemcf-dp", "none").rerank);
        QCOMPARE(runName(parseRun("itemcf-dp", "dp:threshold=0.6")).english(),
                 "ItemCF-DP, k 10, threshold 0.6");
        QCOMPARE(runName(parseRun("usercf:similarity=jaccard", "dp"), "k").english(), "UserCF + dp, jaccard");
    }
};

const bool textSuite = registerSuite<TextTest>(__FILE__);

} // namespace recscope::test

#include "text_test.moc"
