#include "engine/import/import.h"
#include "engine/text/strings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace recscope::test {

/// Files that look as if they said something else. Each is read rightly, or refused with its cause.
class MisreadsTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Dataset> datasetIn(std::string_view bytes, ImportOptions options = {}) {
        const Scratch scratch;
        options.data = scratch.write("rows", bytes);
        return importDataset(options);
    }

    static QString contentOf(std::string_view bytes, const ImportOptions& options = {}) {
        const std::shared_ptr<const Dataset> dataset = datasetIn(bytes, options);
        return pairsOf(*dataset, prepare(*dataset, {}, {}).pairs);
    }

    static QString refusalOf(std::string_view bytes, const ImportOptions& options = {}) {
        return errorOf([&] { datasetIn(bytes, options); });
    }

    static QString notesOf(const Dataset& dataset) {
        return QString::fromStdString(Text::joined(dataset.notes, "\n").english());
    }

    static std::string gzipped(const std::string& bytes) { return packed({{"", bytes}}, ".gz"); }

    /// The checksum is the first half of gzip's last eight bytes.
    static std::string withWrongChecksum(std::string gzip) {
        gzip[gzip.size() - 6] ^= 1;
        return gzip;
    }

private slots:
    static void whatOnlyLooksLikeADateOrARatingKeepsItsRole() {
        const auto read = [](const std::string& header, const std::function<std::string(int row)>& rest) {
            std::string text = header;
            for (int row = 0; row < 24; ++row) {
                text += 'u' + std::to_string(row / 4) + ',' + rest(row) + '\n';
            }
            const Scratch scratch;
            return importDataset({.data = scratch.write("rows.csv", text)});
        };
        const auto coded = [](const char* stem) {
            return [stem](int row) {
                return stem + std::to_string(41 + row % 8) + ',' + std::to_string(1 + row % 5);
            };
        };
        QCOMPARE(read("", coded("1728.109"))->items->size(), 8U);
        VERIFY_CONTAINS(errorOf([&] { read("", coded("10-11-")); }),
                        "either column 2 or column 3 could be the item");
        QVERIFY(!read("user,item,exported\n", [](int row) {
                     return std::to_string(row) + ",2024-01-01";
                 })->hasTimes);
        QVERIFY(!read("user,item,returned\n", [](int row) {
                     return std::to_string(row) + (row < 3 ? ",2024-01-1" + std::to_string(row) : ",");
                 })->hasTimes);
    }

    static void anIndexWithoutAHeaderIsNotTakenForTheUser() {
        std::string rows;
        for (int row = 0; row < 12; ++row) {
            rows += std::to_string(row) + ',' + std::to_string(100 + row / 3) + ',' +
                    std::to_string(50 + row % 5) + '\n';
        }
        const Scratch scratch;
        const std::filesystem::path file = scratch.write("rows.csv", rows);
        VERIFY_CONTAINS(errorOf([&] { importDataset({.data = file}); }), "--columns user=2,item=3");
        const std::shared_ptr<const Dataset> data = importDataset({.data = file, .columns = "user=2,item=3"});
        QVERIFY(data->users->size() == 4 && data->items->size() == 5 && !data->hasRatings);
    }

    static void gzipIsCheckedWhereverItIs() {
        const std::string whole = gzipped("a,x\nb,y\n");
        QCOMPARE(contentOf(gzipped("a,x\nb") + gzipped(",y\n") + std::string(9, '\0')), "a:x b:y");
        QCOMPARE(contentOf(gzipped(whole)), "a:x b:y");
        for (const std::string& bytes :
             {withWrongChecksum(whole), whole + withWrongChecksum(whole), whole.substr(0, whole.size() - 3),
              whole.substr(0, 6),
              withWrongChecksum(packed({{"a.csv", "a,x\n" + std::string(200'000, '\n')}}, ".tar.gz")),
              packed({{"a.csv.gz", withWrongChecksum(whole)}}, ".tar"),
              packed({{"a.csv.gz", withWrongChecksum(whole)}}),
              withWrongChecksum(gzipped("a,x\nb,\xff\n" + std::string(500'000, '\n')))}) {
            VERIFY_CONTAINS(refusalOf(bytes), "truncated or damaged");
        }
        QVERIFY(!refusalOf(gzipped("")).isEmpty());
    }

    static void aBinaryFormatIsNamedWhateverTheEncoding() {
        using namespace std::string_literals;
        for (const auto& [bytes, name] : {std::pair("PAR1\x15\0"s, "Parquet"),
                                          {gzipped("PAR1\x15\0"s), "Parquet"},
                                          {"ARROW1\0\0"s, "Feather"},
                                          {"SQLite format 3\0"s, "SQLite"},
                                          {"\x80\x04\x95"s, "pickle"},
                                          {"Rar!\x1a\x07"s, "RAR"}}) {
            VERIFY_CONTAINS(refusalOf(bytes), name);
            VERIFY_CONTAINS(refusalOf(bytes, {.encoding = "latin1"}), name);
        }
        QCOMPARE(contentOf("PAR1,x\nORC2,y\n"), "ORC2:y PAR1:x");
    }

    static void whatStandsAboveAndBetweenTheCellsChangesNothing() {
        const std::string note = "\"" + QByteArray("a line of words\n").repeated(30).toStdString() + "\"";
        for (const std::string& text : std::initializer_list<std::string>{
                 "7\t1 4\n7\t2 3\n8\t1 5\n", "7 1\t4\n7 2\t3\n8 1\t5\n",
                 "user item\trating\n7 1\t4\n7 2\t3\n8 1\t5\n", "user\titem\trating\n7 1 4\n7\t2\t3\n8 1 5\n",
                 fmt::format("user;note;item;rating\n7;{0};1;4\n7;;2;3\n8;{0};1;5\n", note),
                 "0,1,2\n7,1,4\n7,2,3\n8,1,5\n", ",0,1,2\n0,7,1,4\n1,7,2,3\n2,8,1,5\n",
                 "Unnamed: 0,0,1,2\n0,7,1,4\n1,7,2,3\n2,8,1,5\n",
                 "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",7,1,4\n\"2\",7,2,3\n\"3\",8,1,5\n",
                 "_c0,_c1,_c2\n7,1,4\n7,2,3\n8,1,5\n", "% bip\n% 3 2 2\n7 1 4\n7 2 3\n8 1 5\n",
                 "# user item rating\n7 1 4\n7 2 3\n8 1 5\n",
                 "%%MatrixMarket matrix coordinate real general\n% a, b\n8 2 3\n7 1 4\n7 2 3\n8 1 5\n",
                 "user\titem\trating\ndiscrete\tdiscrete\tcontinuous\n\t\t\n7\t1\t4\n7\t2\t3\n8\t1\t5\n"}) {
            QVERIFY2(contentOf(text) == "7:1=4,2=3 8:1=5", text.c_str());
        }
        QCOMPARE(contentOf("0,1,2\n0,5,3\n1,1,4\n"), "0:1=2,5=3 1:1=4");
        QCOMPARE(contentOf("User 7\tItem 1\t4\nUser 8\tItem 1\t5\n"), "User 7:Item 1=4 User 8:Item 1=5");
        QCOMPARE(contentOf("user,item\nc,d\nd,s\n"), "c:d d:s");
        VERIFY_CONTAINS(refusalOf("7 1 4,1600000000\n8 1 5,1600000001\n"),
                        "column 1 seems to contain several values");
        VERIFY_CONTAINS(refusalOf("%%MatrixMarket matrix coordinate real symmetric\n2 2 1\n2 1 4\n"),
                        "Matrix Market");
    }

    static void theTimeIsFoundByItsValues() {
        for (const char* text :
             {"2022-03-04 05:06,7,1\n2022-03-05 00:00,8,2\n", "7 2022-03-04 05:06 1\n8 2022-03-05 00:00 2\n",
              "user,item,when\n7,1,1646370360\n8,2,1646438400\n",
              "7\t1\t1 646 370 360\n8\t2\t1 646 438 400\n", "user,item,t_dat\n7,1,44624.2125\n8,2,44625\n",
              "user,item,birthday,Datum\n7,1,1999-01-01,2022-03-04 05:06\n8,2,1998-01-01,2022-03-05\n",
              "user,item,time,day\n7,1,05:06,2022-03-04\n8,2,00:00,2022-03-05\n",
              "user,item,time,at\n7,1,dawn,2022-03-04 05:06\n8,2,night,2022-03-05\n",
              "user,item,timestamp,at\n7,1,,2022-03-04 05:06\n8,2,,2022-03-05\n"}) {
            QVERIFY2(contentOf(text) == "7:1 8:2", text);
            QCOMPARE(isoTime(datasetIn(text)->rows.times[0]), "2022-03-04T05:06:00Z");
        }
        QVERIFY(!datasetIn("user,item,order_id\n7,1,1646370360\n8,2,1646438400\n")->hasTimes);
        const QByteArray films = QByteArray("7,1,1999-01-01\n8,2,2003-01-01\n").repeated(4);
        QVERIFY(!datasetIn("user,item,x\n" + films.toStdString())->hasTimes);
        VERIFY_CONTAINS(refusalOf("user,item,x\n7,1,1999-01-01\n7,2,1999-01-01\n7,3,1999-01-01\n7,4,1999-01-"
                                  "01\n8,1,1980-01-01\n8,2,1980-01-01\n8,3,1980-01-01\n"),
                        "one date per user");
        VERIFY_CONTAINS(refusalOf("user,item,paid,sent\n7,1,2022-03-04,2022-03-05\n"),
                        "both \"paid\" and \"sent\" could be the time");
        VERIFY_CONTAINS(refusalOf("7,1646370360,1\n8,1646438400,2\n"),
                        "column 2 could contain either ids or timestamps");
    }

    static void aMissingIdIsNoId() {
        for (const std::string word :
             {"NA", "<NA>", "N/A", "NULL", "nan", "None", "\\N", "#REF!", "#BEZUG!", "-", "na"}) {
            const std::string text = fmt::format("{0},1\n7,1\n7,2\n8,1\n8,{0}\n", word);
            QVERIFY2(contentOf(text) == "7:1,2 8:1", word.c_str());
            QCOMPARE(datasetIn(text)->skippedRows, 2U);
        }
        QCOMPARE(contentOf("user,item\nNan,tea\nNa,jam\nNA,tea\nann,tea\n"), "Na:jam Nan:tea ann:tea");
    }

    static void idsThatDifferOnlyInSpellingAreKeptAndNoted() {
        const auto dataset = datasetIn("user,item\n1,Oat milk\n2,oat milk\n");
        QCOMPARE(dataset->items->size(), 2U);
        VERIFY_CONTAINS(notesOf(*dataset), "\"Oat milk\" and \"oat milk\" were kept as two different ids");
    }

    static void aColumnThatIsEmptyThroughoutGivesWay() {
        const std::string guests =
            "user_id,session_id,item\n" + QByteArray("NA,5,1\n").repeated(300).toStdString();
        QCOMPARE(contentOf(guests), "5:1");
        QCOMPARE(contentOf(guests + "7,6,2\n"), "7:2");
        QCOMPARE(contentOf("user,item,rating,stars\n7,1,,4\n"), "7:1=4");
        VERIFY_CONTAINS(refusalOf("user,sku,what\n7,,tea\n"), "\"sku\" is empty in every row");
    }

    static void namesThatResembleKnownOnesComeLast() {
        for (const std::string names : {"Member_number,itemDescription", "cust_no,prod_code",
                                        "shopper,track_name", "userID,placeID", "user_id,click_article_id"}) {
            QVERIFY2(contentOf(names + "\n7,1\n") == "7:1", names.c_str());
        }
        QCOMPARE(contentOf("user_idx,user,order_item_id,sku\n0,7,1,tea\n"), "7:tea");
    }

    static void aCodeOutsideTheScaleIsNoRating() {
        QCOMPARE(contentOf("a,x,-1\na,y,1\nb,x,5\n"), "a:x,y=1 b:x=5");
        QCOMPARE(contentOf("a,x,99\na,y,-9.5\nb,x,5\n"), "a:x,y=-9.5 b:x=5");
        QCOMPARE(contentOf("a,x,-1\na,y,1\nb,x,5\n", {.unrated = "none"}), "a:x=-1,y=1 b:x=5");
        QCOMPARE(contentOf("a,x,-1\na,y,0\nb,x,2\n"), "a:x=-1,y=0 b:x=2");
        QCOMPARE(contentOf("a,x,-1\na,y,-4\nb,x,5\n"), "a:x=-1,y=-4 b:x=5");
        QCOMPARE(contentOf("a,x,99\na,y,40\nb,x,75\n"), "a:x=99,y=40 b:x=75");
    }

    static void skippingMostRowsIsNoRemedy() {
        VERIFY_CONTAINS(refusalOf("user,item,rating\na,x,good\na,y,bad\nb,x,3\n"), "rating=none");
        const QByteArray late = QByteArray("a,x,NA\n").repeated(300) + QByteArray("a,y,noon\n").repeated(301);
        VERIFY_CONTAINS(refusalOf("user,item,time\n" + late.toStdString(), {.skipBadRows = true}),
                        "line 302: \"noon\" in \"time\" is not a timestamp. Most rows are bad (301 of 601)");
    }

    static void aTestFileIsHeldAgainstTheData() {
        const Scratch scratch;
        const auto tested = [&](const char* test) {
            return ImportOptions{.test = scratch.write("test", test)};
        };
        const char* data = "user,item\n1,007\n1,8\n2,8\n";
        VERIFY_CONTAINS(refusalOf(data, tested("1,8.0\n2,9.0\n")), "\"8.0\" where the data has \"8\"");
        VERIFY_CONTAINS(refusalOf(data, tested("2,7\n")), "\"7\" where the data has \"007\"");
        VERIFY_CONTAINS(notesOf(*datasetIn(data, tested("1,8\n1,8\n2,8\n2,007\n"))),
                        "pairs that are in both the test file and the data: 2.");
        QVERIFY(!notesOf(*datasetIn(data, tested("2,007\n3,9\n"))).contains("has too"));
    }

    static void aShortDescriptionIsATitle() {
        const Scratch scratch;
        QCOMPARE(datasetIn("user,item,Description\n1,x,RED MUG\n2,x,RED MUG\n")->items->title(0), "RED MUG");
        QCOMPARE(datasetIn("user,item,Description\n1,x," + std::string(90, 'a') + "\n")->items->title(0),
                 "x");
        const auto dataset = datasetIn(
            "1,x\n",
            {.items = scratch.write(
                 "items", "StockCode,Description,UnitPrice,Genre,Colour\nx,RED MUG,2.5,home,red\n")});
        QCOMPARE(dataset->items->title(0), "RED MUG");
        VERIFY_CONTAINS(notesOf(*dataset), "1 of the 1 items. Not used: \"UnitPrice\", \"Colour\".");
    }

    static void listedLabelsStayWhole() {
        const Scratch scratch;
        for (const std::string cell : {"'Arts, Crafts', \"Men's Shoes\"",
                                       "[['Arts, Crafts'], [\"Men's Shoes\"]]", "Arts, Crafts|Men's Shoes"}) {
            const auto dataset = datasetIn(
                "1,x\n",
                {.items = scratch.write("items", "item_id:token\tcategories:token_seq\nx\t" + cell + "\n")});
            QCOMPARE(dataset->items->attributes.at(0).labels,
                     std::vector<std::string>({"Arts, Crafts", "Men's Shoes"}));
        }
    }
};

const bool misreadsSuite = registerSuite<MisreadsTest>(__FILE__);

} // namespace recscope::test

#include "misreads_test.moc"
