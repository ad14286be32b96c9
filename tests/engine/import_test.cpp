#include "engine/compute/random.h"
#include "engine/import/cell_values.h"
#include "engine/import/import.h"
#include "engine/text/strings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <fmt/format.h>

namespace recscope::test {

class ImportTest : public QObject {
    Q_OBJECT

    static QString contentOf(const ImportOptions& options) {
        const std::shared_ptr<const Dataset> dataset = importDataset(options);
        return pairsOf(*dataset, prepare(*dataset, {}, {}).pairs);
    }

    static QString timeOf(std::optional<Time> time) {
        return time ? QString::fromStdString(isoTime(*time)) : "none";
    }

    static std::map<std::string, std::string> oneMillionFiles() {
        return {{"ml-1m/ratings.dat", "1::10::5::978300760\n2::10::3::978302109\n2::11::4::978302110\n"},
                {"ml-1m/movies.dat",
                 "10::Am\xe9lie: \"Le Film\" (2001)::Comedy|Romance\n11::Plain (1995)::(no genres listed)\n"
                 "12::Never rated (1980)::War\n"},
                {"ml-1m/users.dat", "1::F::1::10::48067\n2::M::56::16::70072\n"}};
    }

private slots:
    static void everyDialectGivesTheSameRows_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        row("clean", "user,item,rating\na,x,4.5\na,y,3\nb,x,5\n");
        row("no header", "a,x,4.5\na,y,3\nb,x,5");
        row("time first", "a\tx\t1600000000\t4.5\na\ty\t1600000001\t3\nb\tx\t1600000002\t5\n");
        row("spaces", " a  x  4.5\na y 3 \nb   x 5\n");
        row("double colon", "a::x::4.5\na::y::3\nb::x::5\n");
        row("bars and old Mac lines", "a|x|4.5\ra|y|3\rb|x|5\r");
        row("German Excel", "\xef\xbb\xbfsep=;\r\nRatings, May\r\n\r\nUser ID;Item "
                            "ID;Rating;;\r\na;x;4,5;;\r\n;;;;\r\na;y;3;;\r\nb;x;5;;\r\n");
        row("quotes", "\"user\",\"item\",\"rating\",\"note\"\n\"a\", \"x\" ,\"4.5\",\"two\nlines, "
                      "\"\"so\"\"\"\na,y,3,5\" disc\nb,x,5,\"Al\" Y\n");
        row("index and order", ",Rating,movieId,userId\n0,4.5,x,a\n1,3,y,a\n2,5,x,b\n");
        row("joined files", "user,item,rating\na,x,4.5\n\xef\xbb\xbfuser,item,rating\na,y,3\nb,x,5\n");
        row("numbered columns", "0,1,2\na,x,4.5\na,y,3\nb,x,5\n");
        row("comment", "# exported today\na,x,4.5\na,y,3\nb,x,5\n");
        row("missing id", "user,item,rating\na,x,4.5\n,q,1\na,y,3\nb,x,5\n");
        row("Chinese header", "用户,商品,评分\na,x,4.5\na,y,3\nb,x,5\n");
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                          .encode(u"user\titem\trating\r\na\tx\t4.5\r\na\ty\t3\r\nb\tx\t5\r\n"));
    }

    static void everyDialectGivesTheSameRows() {
        QFETCH(QByteArray, bytes);
        Scratch scratch;
        QCOMPARE(contentOf({.data = scratch.write("rows.txt", bytes.toStdString())}), "a:x=4.5,y=3 b:x=5");
    }

    static void badFilesNameTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& bytes, const char* message) {
            QTest::newRow(name) << bytes << message;
        };
        row("empty", "", "rows.csv: the file is empty");
        row("header only", "user,item\n", "rows.csv: the file has no rows");
        row("one column", "a\nb\n", "rows.csv, line 1: each row needs a user and an item");
        row("bad cell", "user,item,rating,note\na,x,4,\nb,x,3,\"two\nlines\"\nb,y,four,\n",
            "rows.csv, line 5: \"four\" in \"rating\" is not a number");
        row("bad first cell", "a,x,four\nb,x,4\nc,x,3\n", "rows.csv, line 1");
        row("bad time", "user,item,date\na,x,2021-02-30\n",
            "line 2: \"2021-02-30\" in \"date\" is not a time");
        row("short row", "user,item,rating\na,x\nb,x,3\n", "line 2: this row has only 2 of the 3 columns");
        row("long row", "user,item,rating\na,x,4\nb,x,3,5\n", "line 3: this row has 4 columns");
        row("cut row", "1::1::5::978300760\n1::2::5::978300761\n2::",
            "line 3: the file ends after 2 of this row's 4 columns");
        row("cut time", "1::1::5::978300760\n1::2::5::97830",
            "line 2: the file ends in the middle of the time");
        row("open quote", "user,item\na,x\nb,\"y\n", "line 3: a quote opens here and never closes");
        row("encoding", "user,item\na,x\nb,caf\xe9\n", "line 3: this is not valid UTF-8");
        row("binary",
            QByteArray("\x7f"
                       "ELF\0\0\0",
                       7),
            "line 1: this is not a text file");
        row("markup", "<html>\n<p>Sign in, please\n", "line 1: this looks like markup");
        row("unknown names", "alpha,beta,gamma\n1,10,4\n2,11,3\n",
            "line 1: no column name suggests a user. The columns are alpha");
        row("names above ids", "Kunde;Artikel\nu1;b7\nu2;b9\n", "The columns are Kunde, Artikel");
        row("two users", "user_id,customer_id,item\n1,2,3\n", "both \"user_id\" and \"customer_id\"");
        row("two ratings", "1,10,4,2\n2,11,3,1\n", "either column 3 or column 4 could be the rating");
        row("day or month", "user,item,date\na,x,03/04/2021\n",
            "line 2: the order of day, month and year in \"03/04/2021\" is ambiguous. Give the order with "
            "--date-order dmy|mdy");
        row("short year", "user,item,date\na,x,21-04-28\n", "--date-order dmy|ymd");
        row("both orders", "user,item,date\na,x,25/04/2021\nb,x,04/25/2021\n",
            "line 3: the date formats are mixed: \"04/25/2021\" cannot be day-first");
        row("no such day", "user,item,date\na,x,20190228\nb,x,20190230\n",
            "line 3: the time formats are mixed: only one of \"20190230\"");
        row("stray quotes", "a,\"Heat,5\nb,x,3\nc,Single 12\",2\nd,x,1\n",
            "line 1: an id starts with a quote here");
        row("not a verdict", "user,item,label\na,x,3\nb,x,0\n", "\"label\" suggests a yes/no");
        row("row too long", "user,item\na,x\nb,y\nc," + QByteArray(5 << 20, 'z') + "\n",
            "line 4: this row is longer than the limit");
        row("too many columns", "user,item\na,x\n" + QByteArray("1,").repeated(10'001) + "\n",
            "line 3: this row exceeds the limit");
    }

    static void badFilesNameTheLineAndTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        Scratch scratch;
        VERIFY_CONTAINS(
            errorOf([&] { importDataset({.data = scratch.write("rows.csv", bytes.toStdString())}); }),
            message);
    }

    static void optionsSettleWhatIsUnclear() {
        Scratch scratch;
        const auto file = scratch.write("rows.csv", "alpha,beta,gamma\n1,caf\xe9,4\n2,x,three\n");
        ImportOptions options{.data = file,
                              .columns = "user=alpha,item=2,rating=Gamma",
                              .encoding = "latin1",
                              .skipBadRows = true};
        QCOMPARE(contentOf(options), "1:café=4");
        QCOMPARE(importDataset(options)->skippedRows, 1U);
        options.columns = "user=alpha,item=beta,rating=none";
        QCOMPARE(contentOf(options), "1:café 2:x");
        options.columns = "user=alpha,item=delta";
        VERIFY_CONTAINS(errorOf([&] { importDataset(options); }), "The columns are alpha, beta, gamma");
    }

    static void valuesKeepTheirMeaning() {
        Scratch scratch;
        const auto read = [&](const char* text) {
            return contentOf({.data = scratch.write("rows.csv", text)});
        };
        QCOMPARE(read("user,item\n7,1\n007,1\n7.0,01\n"), "007:1 7:1 7.0:01");
        QCOMPARE(read("user,item,rating\na,x,NA\na,y,\nb,x,-9.5\nb,y,0\n"), "a:x,y b:x=-9.5,y=0");
        QCOMPARE(read("user,item,rating\na,x,0\na,y,0\nb,x,4\n"), "a:x,y b:x=4");
        QCOMPARE(read("user,item,clicked\na,x,1\na,y,0\nb,x,true\n"), "a:x b:x");
        QCOMPARE(read("user,item,price\na,x,10\n"), "a:x");
        QCOMPARE(read("#1,a|x|y\n#2,b|x|y\n"), "#1:a|x|y #2:b|x|y");
        const auto graded =
            importDataset({.data = scratch.write("graded.csv", "a,x,5\na,y,3\nb,x,0\nb,y,3\n"),
                           .test = scratch.write("low.csv", "c,x,0\nc,y,1\n")});
        QCOMPARE(graded->testRows.ratings, std::vector({0.0F, 1.0F}));
        for (const auto& [cell, time] :
             std::map<std::string, QString>{{"44269.5", "2021-03-14T12:00:00Z"},
                                            {"2019", "2019-01-01T00:00:00Z"},
                                            {"201901011230", "2019-01-01T12:30:00Z"},
                                            {"20190101123059", "2019-01-01T12:30:59Z"}}) {
            QCOMPARE(timeOf(importDataset(
                                {.data = scratch.write("timed.csv", "user,item,date\na,x," + cell + "\n")})
                                ->rows.times[0]),
                     time);
        }
        const auto dated = scratch.write("dated.csv", "user,item,date\na,x,03/04/2021\nb,x,25/04/2021\n");
        QCOMPARE(timeOf(importDataset({.data = dated})->rows.times[0]), "2021-04-03T00:00:00Z");
    }

    static void timesInEveryForm() {
        for (const char* cell :
             {"1600000000", "1600000000000", "1600000000000000000", "1.6e9", "2020-09-13T12:26:40Z",
              "2020-09-13 12:26:40 UTC", "2020-09-13T20:26:40+08:00", "2020/9/13 07:26:40.25 -0500",
              "13 Sep 2020 12:26:40", "Sunday, September 13, 2020 12:26:40 PM", "13.09.20 12:26:40"}) {
            QVERIFY2(timeOf(parseTime(cell).in(DateOrder::DayFirst)) == "2020-09-13T12:26:40Z", cell);
        }
        QCOMPARE(timeOf(parseTime("20200301").in(DateOrder::DayFirst)), "2020-03-01T00:00:00Z");
        QCOMPARE(timeOf(parseTime("4102444800").in(DateOrder::DayFirst)), "2100-01-01T00:00:00Z");
        for (const char* cell : {"soon", "2020-13-01", "2020-01-01 25:00", "2020-01", "1e300"}) {
            QVERIFY2(!parseTime(cell).any(), cell);
        }
    }

    /// The file is read in pieces, and a piece may end inside a character, a quote or a line end.
    static void longFilesReadWhole() {
        RandomStream random(5);
        std::string text = "user,item,rating,note\r\n";
        Rows rows;
        for (int row = 0; row < 60'000; ++row) {
            rows.push_back({fmt::format("用户{}", random.below(500)), fmt::format("a,\"{}", row % 997),
                            static_cast<float>(1 + row % 5)});
            text += fmt::format("{},\"a,\"\"{}\",{},\"two\r\nlines\"\r\n", rows.back().user, row % 997,
                                rows.back().rating);
        }
        Scratch scratch;
        QVERIFY(importDataset({.data = scratch.write("long.csv", text)})->fingerprint ==
                datasetOf(rows)->fingerprint);
        VERIFY_CONTAINS(
            errorOf([&] { importDataset({.data = scratch.write("long.csv", text + "a,b,c\r\n")}); }),
            "line 120002:");
    }

    static void movieLensOpensFromFolderZipOrRatingsFile() {
        Scratch scratch;
        for (const auto& [name, bytes] : oneMillionFiles()) {
            scratch.write(name, bytes);
        }
        const std::shared_ptr<const Dataset> dataset = importDataset({.data = scratch.path("ml-1m")});
        QCOMPARE(dataset->name, "MovieLens 1M");
        QCOMPARE(defaultSplit(*dataset).settings.text(), "holdout");
        QCOMPARE(dataset->items->title(0), "Amélie: \"Le Film\" (2001)");
        QCOMPARE(findCategories(*dataset->items, "")->listed(0), "Comedy, Romance");
        QCOMPARE(findCategories(*dataset->items, "")->listed(1), "");
        QCOMPARE(findCategories(*dataset->items, "decade")->listed(1), "1990s");
        QCOMPARE(dataset->users->attributes.front().listed(1), "56+");
        for (const auto& path : {scratch.path("ml-1m/ratings.dat"), scratch.path(), scratch.path("ml-1m/")}) {
            QVERIFY(importDataset({.data = path})->fingerprint == dataset->fingerprint);
        }
        QVERIFY(importDataset({.data = scratch.writeZip("ml-1m.zip", oneMillionFiles())})->fingerprint ==
                dataset->fingerprint);
    }

    static void aFolderOfNoKnownLayoutSaysWhatWasRead() {
        const Scratch scratch;
        scratch.write("ratings.csv", "user,item\na,x\na,y\n");
        const std::filesystem::path books = scratch.write("books.csv", "item,title\nx,Emma\n");
        const auto lastNote = [](const ImportOptions& options) {
            return QString::fromStdString(importDataset(options)->notes.back().english());
        };
        VERIFY_CONTAINS(lastNote({.data = scratch.path()}), "Of 2 files, only ratings.csv was read");
        QVERIFY(!lastNote({.data = scratch.path(), .items = books}).contains("only"));
    }

    static void tenMillionIsUtf8AndHasTags() {
        Scratch scratch;
        const auto zip =
            scratch.writeZip("ml-10m.zip", {{"ml-10M100K/ratings.dat", "1::10::4.5::978300760\n"},
                                            {"ml-10M100K/movies.dat", "10::Amélie (2001)::Comedy\n"},
                                            {"ml-10M100K/tags.dat", "1::10::Paris::978300761\n"}});
        const std::shared_ptr<const Dataset> dataset = importDataset({.data = zip});
        QCOMPARE(dataset->items->title(0), "Amélie (2001)");
        QCOMPARE(findCategories(*dataset->items, "tags")->listed(0), "paris");
    }

    static void wrongContainersAreRefused() {
        Scratch scratch;
        const auto errorFor = [](const std::filesystem::path& path) {
            return errorOf([&] { importDataset({.data = path}); });
        };
        VERIFY_CONTAINS(errorFor(scratch.path("nothing.csv")), "nothing.csv: there is no such file");
        VERIFY_CONTAINS(errorFor(scratch.path()), "it contains no files");
        VERIFY_CONTAINS(errorFor(Scratch().write("movies.dat", "1::Heat (1995)::Crime\n")),
                        "contains no ratings");
        const QByteArray zip = readFile(scratch.writeZip("whole.zip", oneMillionFiles()));
        for (const qsizetype length : {qsizetype{60}, zip.size() / 3, zip.size() / 2}) {
            VERIFY_CONTAINS(errorFor(scratch.write("cut.zip", zip.left(length).toStdString())),
                            "truncated or damaged");
        }
        VERIFY_CONTAINS(errorFor(scratch.path()), "it contains 2 files (such as cut.zip, whole.zip)");
    }

    static void itemFileGivesTitlesAndCategories() {
        Scratch scratch;
        ImportOptions options{
            .data = scratch.write("rows.csv", "user,item,time\na,x,1600000000\na,y,1600000001\n"),
            .items =
                scratch.write("items.csv", "Name;ID;Genres\n\"Ex; or not\";x;Crime, Drama\nZed;z;War\n")};
        const std::shared_ptr<const Dataset> dataset = importDataset(options);
        QCOMPARE(dataset->items->title(0), "Ex; or not");
        QCOMPARE(dataset->items->title(1), "y");
        QCOMPARE(findCategories(*dataset->items, "")->listed(0), "Crime, Drama");
        QCOMPARE(dataset->notes.back().english(), "items.csv describes 1 of the 2 items.");
        QCOMPARE(defaultSplit(*dataset).settings.text(), "temporal");
        options.items = scratch.write("other.csv", "id,title\n1,One\n");
        VERIFY_CONTAINS(errorOf([&] { importDataset(options); }),
                        "other.csv: none of its ids occurs in the data");
    }
};

const bool importSuite = registerSuite<ImportTest>(__FILE__);

} // namespace recscope::test

#include "import_test.moc"
