#include "engine/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

/// Files in which a line holds more than one interaction.
class LayoutsTest : public QObject {
    Q_OBJECT

    static QString contentOf(std::string_view text, ImportOptions options = {}) {
        const Scratch scratch;
        options.data = scratch.write("rows", text);
        const std::shared_ptr<const Dataset> dataset = importDataset(options);
        return pairsOf(*dataset, prepare(*dataset, {}, {}).pairs);
    }

    static QString refusalOf(std::string_view text, const ImportOptions& options = {}) {
        return errorOf([&] { contentOf(text, options); });
    }

private slots:
    static void aMatrixInAnyFormGivesTheSameRatings() {
        for (const char* text :
             {"user,x,y,z\na,4,,2\nb,,5,\n", "user\tx\ty\tz\na\t4\t\t2\nb\t\t5\n",
              "Survey\n;x;y;z\na;4,0;NA;2\nb;NA;5;NA\n", "name,x,y,z\na,4,0,2\nb,0,5,0\n",
              "user,x,y,z\na,4,99,2\nb,99,5,99\n", "\"x\" \"y\" \"z\"\n\"a\" 4 NA 2\n\"b\" NA 5 NA\n",
              "movie,a,b\nx,4,\ny,,5\nz,2,\n", "z,y,x,user\n2,,4,a\n,5,,b\n",
              "Who,Films,,\nuser,x,y,z\na,4,,2\nb,,5,\n", "movieId,x,y,z\nuserId,,,\na,4,,2\nb,,5,\n",
              ",user,x,y,z\n0,a,4,,2\n1,b,,5,\n", "user,x,y,z,Total\na,4,,2,6\nb,,5,,5\nTotal,4,5,2,11\n"}) {
            QVERIFY2(contentOf(text, {.layout = Layout::Matrix}) == "a:x=4,z=2 b:y=5", text);
        }
    }

    static void aCodeFenceIsNoBasket() {
        QCOMPARE(contentOf("```csv\ntea,jam\njam,rice,tea\n```\n", {.layout = Layout::BasketPerLine}),
                 "2:jam,tea 3:jam,rice,tea");
    }

    static void aMatrixMayLackIdsOrRatings() {
        const ImportOptions matrix{.layout = Layout::Matrix};
        QCOMPARE(contentOf("userId,10,20,30\n1,4,,2\n2,,5,\n", matrix), "1:10=4,30=2 2:20=5");
        QCOMPARE(contentOf("4 0 2\n0 5 0\n0 0 1\n", matrix), "1:1=4,3=2 2:2=5 3:3=1");
        QCOMPARE(contentOf("jam,tea\nTrue,False\nTrue,True\n", matrix), "1:jam 2:jam,tea");
        QCOMPARE(contentOf("user,jam,tea\na,x,\nb,,x\n", matrix), "a:jam b:tea");
        // Beside empty cells, a 0 is a rating.
        QCOMPARE(contentOf("user,x,y\na,0,\nb,3,3\n", matrix), "a:x=0 b:x=3,y=3");
        QCOMPARE(contentOf("user,x,y\na,0,2\nb,3,3\n", {.unrated = "none", .layout = Layout::Matrix}),
                 "a:x=0,y=2 b:x=3,y=3");
        VERIFY_CONTAINS(refusalOf("user,x,y\na,1,2\nb,good,3\n", matrix), "line 3: \"good\"");
        VERIFY_CONTAINS(refusalOf("user,x,y\na,1,2\nb,3", matrix), "looks truncated");
    }

    static void aUsersLineInAnyFormGivesTheSameItems() {
        for (const char* text :
             {"7 1 2 3\n8 2\n9\n", "7,1,2,3\n8,2,,\n", "user,item1,item2,item3\n7,1,2,3\n8,2,NA,NA\n",
              "7\t1 2 3\n8\t2\n", "7\t1,2,3\n8\t2\n", "user,items\n7,\"[1, 2, 3]\"\n8,[2]\n",
              "7: 1 2 3\n8: 2\n", "7:1,2,3\n8:2\n", "# train\n7 1 2\n8 2\n7 3\n",
              ",user,items\n0,7,1|2|3\n1,8,2\n",
              "{\"user\":7,\"items\":[1,2,3]}\n{\"user\":8,\"items\":[2]}\n"}) {
            QVERIFY2(contentOf(text, {.layout = Layout::UserPerLine}) == "7:1,2,3 8:2", text);
        }
        VERIFY_CONTAINS(refusalOf("user,item,rating\n7,1,5\n", {.layout = Layout::UserPerLine}),
                        "\"rating\" is neither");
    }

    static void aBasketInAnyFormGivesTheSameItems() {
        for (const char* text :
             {"oat milk,jam,tea\ntea\njam,tea\n", "oat milk;jam;tea\ntea;;\njam;tea;\n",
              "Item 1,Item 2,Item 3\noat milk,jam,tea\ntea,,\njam,tea,\n",
              "0,1,2\noat milk,jam,tea\ntea,,\njam,tea,\n", "\"oat milk,jam,tea\"\ntea\n\"jam,tea\"\n",
              "3,oat milk,jam,tea\n1,tea\n2,jam,tea\n",
              "order_id,products\n1,oat milk|jam|tea\n2,tea\n3,jam|tea\n"}) {
            QVERIFY2(contentOf(text, {.layout = Layout::BasketPerLine}) ==
                         "1:jam,oat milk,tea 2:tea 3:jam,tea",
                     text);
        }
    }

    static void aLineMayHoldMoreItemsThanATableHasColumns() {
        std::string line = "0";
        for (int item = 0; item < 12'000; ++item) {
            line.append(" ").append(std::to_string(item));
        }
        QCOMPARE(importDataset({.data = Scratch().write("rows", line), .layout = Layout::UserPerLine})
                     ->rows.size(),
                 12'000U);
    }

    static void aLayoutIsFoundWhereItIsCertain() {
        QCOMPARE(contentOf("0 5 6 7\n1 5\n2 6 8\n"), "0:5,6,7 1:5 2:6,8");
        QCOMPARE(contentOf("jam,tea,rice\ntea\njam,rice,tea,oats\ntea,jam\n"),
                 "1:jam,rice,tea 2:tea 3:jam,oats,rice,tea 4:jam,tea");
        QCOMPARE(contentOf("user,x,y,z\na,4,,2\nb,,5,\n"), "a:x=4,z=2 b:y=5");
        QCOMPARE(contentOf("1:\n7,4,2005-09-06\n8,3,2005-09-07\n2:\n7,5,2005-09-08\n"), "7:1=4,2=5 8:1=3");
        // Tables whose last cells may be empty are none.
        QCOMPARE(contentOf("1,5,4,1600000000\n2,6,,\n3,5,2,\n"), "1:5=4 2:6 3:5=2");
        QCOMPARE(contentOf("ann,tea,,\nann,jam,good,\nbob,tea,fine,gift\n"), "ann:jam,tea bob:tea");
    }

    static void theLayoutThatAMessageNamesIsTheRightOne() {
        for (const auto& [text, layout, content] :
             {std::tuple("u5 i5 i6 i7\nu1 i5\nu9 i6 i8\n", Layout::UserPerLine, "u1:i5 u5:i5,i6,i7 u9:i6,i8"),
              {"1 2 3\n2\n1 3 4 5\n3 4\n", Layout::BasketPerLine, "1:1,2,3 2:2 3:1,3,4,5 4:3,4"},
              {"jam,tea,rice\ntea,rice,jam\nrice,jam,tea\n", Layout::BasketPerLine,
               "1:jam,rice,tea 2:jam,rice,tea 3:jam,rice,tea"},
              {"Kunde,x,y,z\na,4,1,2\nb,3,5,1\n", Layout::Matrix, "a:x=4,y=1,z=2 b:x=3,y=5,z=1"}}) {
            VERIFY_CONTAINS(
                refusalOf(text, {.skipBadRows = true}),
                ("--layout " + optionsOf(importFields(), {.layout = layout}).back().second).c_str());
            QCOMPARE(contentOf(text, {.layout = layout}), content);
        }
    }

    static void theTestFileHasTheLayoutAndTheItemFileHasNot() {
        const Scratch scratch;
        for (const Layout layout : {Layout::UserPerLine, Layout::Rows}) {
            const auto dataset = importDataset({.data = scratch.write("train.txt", "0 5 6 7\n1 5\n2 6 8\n"),
                                                .items = scratch.write("items.csv", "id,title\n5,Five\n"),
                                                .test = scratch.write("test.txt", "0 8 9\n1 6 7\n"),
                                                .layout = layout});
            QCOMPARE(dataset->testRows.size(), 4U);
            QVERIFY(!dataset->hasRatings);
            QCOMPARE(dataset->items->title(0), "Five");
        }
    }
};

const bool layoutsSuite = registerSuite<LayoutsTest>(__FILE__);

} // namespace recscope::test

#include "layouts_test.moc"
