#include "engine/compute/memory.h"
#include "engine/import/import.h"
#include "engine/study/study.h"
#include "engine/text/strings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

#include <fmt/format.h>

namespace recscope::test {

/// JSON, workbooks, containers, and the columns beyond the user, the item, the rating and the time.
class FormatsTest : public QObject {
    Q_OBJECT

    using Grid = QList<QStringList>;

    static QString contentOf(const ImportOptions& options) {
        const std::shared_ptr<const Dataset> dataset = importDataset(options);
        return pairsOf(*dataset, prepare(*dataset, {}, {}).pairs);
    }

    /// With apostrophes for the quotes.
    static std::string json(QByteArray text) { return text.replace('\'', '"').toStdString(); }

    /// Style 1 is a date, 2 has leading zeros, and 3 is a date in a format of its own.
    static std::string workbook(const std::vector<std::string>& sheets, const std::string& settings = "") {
        std::string listed;
        std::string links =
            "<R Type='x/sharedStrings' Target='/xl/texts.xml'/><R Type='x/styles' Target='styles.xml'/>";
        std::map<std::string, std::string> parts;
        for (std::size_t place = 1; place <= sheets.size(); ++place) {
            listed += fmt::format("<x:sheet name='Sheet {0}' r:id='r{0}'/>", place);
            links += fmt::format("<R Id='r{0}' Type='x/worksheet' Target='sheets/{0}.xml'/>", place);
            parts[fmt::format("xl/sheets/{}.xml", place)] =
                fmt::format("<sheetData>{}</sheetData>", sheets[place - 1]);
        }
        parts["xl/workbook.xml"] = fmt::format("<x:workbook>{}{}</x:workbook>", settings, listed);
        parts["xl/_rels/workbook.xml.rels"] = fmt::format("<Rs>{}</Rs>", links);
        parts["xl/texts.xml"] =
            "<sst><si><t>user</t></si><si><r><t>it</t></r><r><t>em</t></r><rPh><t>no</t></rPh></si></sst>";
        parts["xl/styles.xml"] =
            "<s><numFmt numFmtId='170' formatCode='000'/><numFmt numFmtId='171' formatCode='[Red]d/m'/>"
            "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/>"
            "<xf numFmtId='22'/><xf numFmtId='170'/><xf numFmtId='171'/></cellXfs></s>";
        return packed(parts);
    }

    static std::string textCell(const QString& text) {
        return fmt::format("<c t='inlineStr'><is><t>{}</t></is></c>", text.toHtmlEscaped().toStdString());
    }

    static std::string sheetOf(const Grid& grid) {
        std::string xml;
        for (const QStringList& row : grid) {
            xml += "<row>";
            for (const QString& cell : row) {
                xml += textCell(cell);
            }
            xml += "</row>";
        }
        return xml;
    }

    template <typename T>
    static T anyOf(const std::vector<T>& choices) {
        return *rc::gen::elementOf(choices);
    }
    static bool maybe() { return *rc::gen::arbitrary<bool>(); }

    static Grid anyGridOf(const Rows& rows) {
        const auto dates =
            anyOf<QString>({"s", "ms", "yyyy-MM-ddThh:mm:ssZ", "yyyy/M/d hh:mm:ss", "d MMM yyyy hh:mm:ss",
                            "dd.MM.yyyy hh:mm:ss", "M/d/yyyy h:mm:ss AP"});
        const auto point = anyOf<QString>({".", ","});
        const auto missing = anyOf<QString>({"", "NA", "null"});
        Grid grid{{anyOf<QString>({"user", "userId", "Customer ID", "VISITOR_ID", "用户"}),
                   anyOf<QString>({"item", "movie_id", "SKU", "asin", "Video ID"}),
                   anyOf<QString>({"rating", "Stars", "overall", "评分"}),
                   anyOf<QString>({"timestamp", "Date", "时间"}), "remark"}};
        for (const Row& row : rows) {
            const QString time =
                dates == "s" || dates == "ms"
                    ? QString::number(row.time / (dates == "s" ? 1000 : 1))
                    : QLocale::c().toString(QDateTime::fromMSecsSinceEpoch(row.time, Qt::UTC), dates);
            grid.push_back(
                {row.user.c_str(), row.item.c_str(),
                 isRated(row.rating) ? QString::number(asWritten(row.rating)).replace('.', point) : missing,
                 time, anyOf<QString>({"", "fine", "two\nlines", "a, b; c|d", "5\" disc"})});
        }
        const auto turn = *rc::gen::inRange(0, 5);
        for (QStringList& row : grid) {
            std::ranges::rotate(row, row.begin() + turn);
        }
        return grid;
    }

    static std::string anyDelimitedText(const Grid& grid) {
        const auto delimiter = anyOf<QString>({",", ";", "\t", "|", "::"});
        const auto end = anyOf<QString>({"\n", "\r\n", "\r"});
        const auto padding = anyOf<QString>({"", " "});
        const bool quotesAll = maybe();
        const bool hasIndex = maybe();
        QStringList lines;
        for (QStringList row : grid) {
            for (QString& cell : row) {
                if (quotesAll || cell.contains(delimiter) || cell.contains('\n') || cell.contains('"')) {
                    cell = '"' + cell.replace('"', "\"\"") + '"';
                }
            }
            if (hasIndex) {
                row.prepend(lines.isEmpty() ? QString() : QString::number(lines.size()));
            }
            lines << row.join(delimiter + padding);
        }
        lines.insert(3, anyOf<QString>({"", lines.front(), delimiter.repeated(4)}));
        const QString text = anyOf<QString>({"", "Export of May" + end, "# a comment" + end + end}) +
                             lines.join(end) + anyOf<QString>({"", end, end + end});
        const auto encoding = anyOf<QStringConverter::Encoding>(
            {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE});
        const bool marked = encoding != QStringConverter::Utf8 || maybe();
        return QByteArray(QStringEncoder(encoding, marked ? QStringEncoder::Flag::WriteBom
                                                          : QStringEncoder::Flag::Default)
                              .encode(text))
            .toStdString();
    }

    static std::string anyJsonText(const Grid& grid) {
        QJsonArray array;
        QByteArray lines;
        for (const QStringList& row : grid.mid(1)) {
            QJsonObject object;
            for (qsizetype column = 0; column < row.size(); ++column) {
                if (!row[column].isEmpty()) {
                    object[grid.front()[column]] = row[column];
                }
            }
            array << object;
            lines += QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
        }
        return (maybe()
                    ? lines
                    : QJsonDocument(array).toJson(maybe() ? QJsonDocument::Compact : QJsonDocument::Indented))
            .toStdString();
    }

private slots:
    static void cleanup() { setMemoryBudget(std::nullopt); }

    static void oneTableInAnyDialectIsOneDataSet() {
        const Scratch scratch;
        QVERIFY(rc::check([&] {
            const std::vector<std::string> ids{
                "1", "007", "7", "a b", "é中", "x,y;z", "say \"hi\"", "=1+1", "12345678901234567890"};
            // Its day cannot be a month, which settles the order of all dates.
            Rows rows{{"first", "x1", 4.5, 1'601'000'000'000}};
            for (int count = *rc::gen::inRange(3, 30); count > 0; --count) {
                rows.push_back({anyOf(ids), anyOf(ids), anyOf<float>({0.5, 2, 3.25, -4, noRating}),
                                1000 * *rc::gen::inRange<Time>(1'000'000'000, 1'700'000'000)});
            }
            const Grid grid = anyGridOf(rows);
            const int format = *rc::gen::inRange(0, 6);
            std::string bytes = format == 0 ? workbook({sheetOf(grid)}) : anyDelimitedText(grid);
            bytes = format == 1 ? anyJsonText(grid) : bytes;
            if (const auto ending = anyOf<std::string>(
                    {"", "", ".zip", ".tar", ".tar.gz", ".gz", ".tar.bz2", ".tar.xz", ".tar.zst"});
                !ending.empty()) {
                bytes = packed({{format == 0 ? "rows.xlsx" : "rows.txt", bytes}}, ending);
            }
            RC_ASSERT(importDataset({.data = scratch.write("rows", bytes)})->fingerprint ==
                      datasetOf(rows)->fingerprint);
        }));
    }

    static void jsonKeepsIdsAndFindsLateAndNestedKeys() {
        const Scratch scratch;
        const auto read = [&](const QByteArray& text) {
            return contentOf({.data = scratch.write("rows", json(text))});
        };
        QCOMPARE(read("{'user':{'id':'a'},'item':123456789012345678901,'rating':NaN,'seen':[{'item':1}]}\n"
                      "{'item':'NaN}','user':{'id':'b'},'rating':2.5}"),
                 "a:123456789012345678901 b:NaN}=2.5");
        QCOMPARE(read(QByteArray("{'user':'a','item':'x'}\n").repeated(300) +
                      "{'user':'b','item':'x','rating':4}"),
                 "a:x b:x=4");
        QCOMPARE(read("[{'user':1,'item':2,'liked':true},\n{'user':1,'item':3,'liked':false}]"), "1:2");
        QCOMPARE(read("{6F9619FF},x\n{7A0011AA},y\n"), "{6F9619FF}:x {7A0011AA}:y");
    }

    static void brokenJsonNamesItsLine() {
        const Scratch scratch;
        const auto error = [&](const QByteArray& text) {
            return errorOf([&] { importDataset({.data = scratch.write("rows", json(text))}); });
        };
        const QByteArray good = "{'user':1,'item':2}";
        VERIFY_CONTAINS(error(good + "\r\n\r\n{'user':1,'item\n" + good), "line 3: this is not valid JSON");
        QCOMPARE(importDataset({.data = scratch.path("rows"), .skipBadRows = true})->skippedRows, 1U);
        VERIFY_CONTAINS(error("[" + good + ",\n" + good), "line 2: the array never closes");
        VERIFY_CONTAINS(error("[[1,2]]"), "each row must be a JSON object");
        VERIFY_CONTAINS(error("[]"), "no rows");
        const auto nested = [](int depth) {
            return "{'user':1,'item':2,'x':" + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']') + "}";
        };
        QCOMPARE(error(nested(64)), "");
        VERIFY_CONTAINS(error(nested(65)), "deeper than the limit of 64");
    }

    static void aWorkbooksCellsAreReadAsTheyShow() {
        const Scratch scratch;
        const std::string sheet =
            "<row r='2'><c r='B2' t='s'><v>0</v></c><c t='s'><v>1</v></c>" + textCell("rating") +
            textCell("date") +
            "</row>"
            "<row r='3'><c r='B3' s='2'><v>7</v></c><c><v>1.2E3</v></c><c><f>2+2</f><v>4</v></c><c "
            "s='1'><v>44197.5</v></c></row>"
            "<row r='9'><c r='B9' t='str'><v>a_x0026_b</v></c><c><v>5.0</v></c><c t='e'><v>#N/A</v></c><c "
            "s='3'><v>44198</v></c>" +
            textCell("a note beside the table") + "</row>";
        ImportOptions options{.data = scratch.write("book.xlsx", workbook({sheetOf({{"Cover"}}), sheet,
                                                                           sheetOf({{"u", "1"}})}))};
        QCOMPARE(contentOf(options), "007:1200=4 a&b:5");
        QCOMPARE(isoTime(importDataset(options)->rows.times[0]), "2021-01-01T12:00:00Z");
        QCOMPARE(isoTime(importDataset(options)->rows.times[1]), "2021-01-02T00:00:00Z");
        for (const char* name : {"sheet 3", "3"}) {
            options.sheet = name;
            QCOMPARE(contentOf(options), "u:1");
        }
        options.sheet = "Sales";
        VERIFY_CONTAINS(errorOf([&] { importDataset(options); }), "Its sheets are Sheet 1, Sheet 2, Sheet 3");
        options = {.data = scratch.write("mac.xlsx", workbook({sheet}, "<workbookPr date1904='1'/>"))};
        QCOMPARE(isoTime(importDataset(options)->rows.times[0]), "2025-01-02T12:00:00Z");
        options.data =
            scratch.write("bare.xlsx", workbook({sheetOf({{"user", "item", "date"}, {"a", "x", "44197"}})},
                                                "<workbookPr date1904='1'/>"));
        QCOMPARE(isoTime(importDataset(options)->rows.times[0]), "2025-01-02T00:00:00Z");
    }

    static void aBrokenWorkbookIsRefused() {
        const Scratch scratch;
        const auto error = [&](const std::string& last) {
            return errorOf([&] {
                importDataset(
                    {.data = scratch.write("book.xlsx", workbook({sheetOf({{"user", "item"}}) + last}))});
            });
        };
        VERIFY_CONTAINS(error("<row><c><f>A1</f></c></row>"), "row 2: a formula was saved without its value");
        VERIFY_CONTAINS(error("<row><c t='s'><v>9</v></c></row>"), "damaged");
        VERIFY_CONTAINS(error("<row><c>"), "damaged in xl/sheets/1.xml");
        VERIFY_CONTAINS(error("<row><c r='XFD2'><v>1</v></c></row>"), "limit of 10,000 columns");
        VERIFY_CONTAINS(error("<row><c r='" + std::string(5'000'000, 'A') + "'/></row>"), "limit of 4 MiB");
    }

    static void aCompressedFileInAnArchiveIsRead() {
        const Scratch scratch;
        QCOMPARE(contentOf({.data = scratch.write("all.tar",
                                                  packed({{"ratings.csv.gz", packed({{"", "a,x\n"}}, ".gz")},
                                                          {"README", "Hello"}},
                                                         ".tar"))}),
                 "a:x");
    }

    static void theDelimiterAndTheHeaderCanBeGiven() {
        const Scratch scratch;
        const std::filesystem::path file = scratch.write("rows", "ann~tea\nbob~jam\n");
        VERIFY_CONTAINS(errorOf([&] { importDataset({.data = file}); }), "--delimiter");
        QCOMPARE(contentOf({.data = file, .delimiter = "~"}), "ann:tea bob:jam");
        QCOMPARE(
            contentOf({.data = file, .columns = "user=1,item=2", .delimiter = "~", .header = Header::Yes}),
            "bob:jam");
        QCOMPARE(contentOf({.data = scratch.write("rows", "user,item\nbob,jam\n"), .header = Header::No}),
                 "bob:jam user:item");
    }

    static void quantitiesAreCountsAndReturnsAreSkipped() {
        const Scratch scratch;
        const auto dataset = importDataset(
            {.data = scratch.write("rows", "user;item;Quantity\na;x;2\na;x;1,200\na;y;-1\nb;y;\nb;z;3\n")});
        const Interactions pairs = prepare(*dataset, {}, {}).pairs;
        QCOMPARE(pairsOf(*dataset, pairs), "a:x b:y,z");
        QCOMPARE(std::vector({pairs.count(0), pairs.count(1), pairs.count(2)}),
                 std::vector<float>({1202, 1, 3}));
        QCOMPARE(dataset->skippedRows, 1U);
        // Beside other facts of a product, a weight is no count, and a record's label no verdict.
        QVERIFY(importDataset({.data = scratch.write("rows", "user,item,price,weight,label\na,x,3,2,EMI\n")})
                    ->rows.counts.empty());
    }

    static void theColumnSaysWhetherAMarkIsOfThousands() {
        const Scratch scratch;
        const auto counts = [&](const std::string& rows) {
            return importDataset({.data = scratch.write("rows", "user;item;qty;event\n" + rows)})
                ->rows.counts;
        };
        QCOMPARE(counts("a;x;1.200;buy\na;y;7;buy\na;z;2 000 000;buy\n"), std::vector<float>({1200, 7, 2e6}));
        QCOMPARE(counts("a;x;1,000;buy\na;y;5,000;buy\na;z;0,000;view\n"), std::vector<float>({1, 5, 1}));
        QCOMPARE(counts("a;x;1,250;buy\na;y;2;buy\na;z;0,5;buy\n"), std::vector<float>({1.25, 2, 0.5}));
    }

    static void whatAReportAddsToItsRowsIsNotARow() {
        const Scratch scratch;
        const auto read = [&](std::string_view text) {
            return contentOf({.data = scratch.write("rows", text)});
        };
        QCOMPARE(read("user,item\n----,----\n1,2\n1,3\n1,4\n1,Total\n2,3\nGrand Total,All\n"), "1:2,3,4 2:3");
        QCOMPARE(read("user,item\n1,Total\n1,Air\n"), "1:Air,Total");
        QCOMPARE(read("\"user\" \"item\"\n\"1\" 7 8\n\"2\" 7 9\n"), "7:8,9");
        QCOMPARE(read(json("// exported today\n{'user':{'$oid':'a1'},'item':2}\n")), "a1:2");
        for (const auto& [text, cause] :
             {std::pair("user,item\n1,2\nitem,user\n3,4\n", "line 3: a second header"),
              {"user,item,note\n1,1,\"Big\n1,2,\n1,3,\n1,4,\n1,5,32\"\n", "lines that look like rows"},
              {"1,2,4000838\n1,3,982926\n", "too large to be ratings"},
              {"{\"user\":1,\"item\":[2,3]}", "\"item\" contains several ids"},
              {"{\"user\":{\"0\":1,\"1\":1},\"item\":{\"0\":2,\"1\":3}}", "orient"},
              {"user,item,date\n1,2,10042023\n", "--date-order"}}) {
            VERIFY_CONTAINS(errorOf([&, bytes = text] { read(bytes); }), cause);
        }
    }

    static void aTimeMayStandInTwoColumnsOrEndInItsYear() {
        const Scratch scratch;
        const auto timeIn = [&](std::string_view text) {
            return isoTime(importDataset({.data = scratch.write("rows", text)})->rows.times[0]);
        };
        QCOMPARE(timeIn("user,item,Date,Time\n1,2,2023-04-10,3:05 PM\n"), "2023-04-10T15:05:00Z");
        QCOMPARE(timeIn("user,item,date\n1,2,1042023\n1,3,25042023\n"), "2023-04-01T00:00:00Z");
    }

    static void aLaterViewKeepsTheRatingAndEventsIgnoreCase() {
        const Scratch scratch;
        const ImportOptions options{
            .data = scratch.write("rows", "user,item,event,rating\n1,2,Rate,4\n1,2,view,\n1,3,rate,2\n")};
        QCOMPARE(contentOf(options), "1:2=4,3=2");
        QCOMPARE(importDataset(options)->events.size(), 2U);
    }

    static void labelsAndTitlesComeFromTheRows() {
        const Scratch scratch;
        ImportOptions options{.data =
                                  scratch.write("rows", "user,item,brand,category_code,product_name\na,x,"
                                                        "Acme,,Kettle\nb,x,Acme,home,Kettle\nb,y,,toys,\n")};
        std::shared_ptr<const Dataset> dataset = importDataset(options);
        QCOMPARE(findCategories(*dataset->items, "")->listed(0), "home");
        QCOMPARE(findCategories(*dataset->items, "brand")->listed(0), "Acme");
        QCOMPARE(dataset->items->title(0), "Kettle");
        options.items = scratch.write("items", "id,genres\nx,\"['Tea', 'Steel']\"\n");
        QCOMPARE(findCategories(*importDataset(options)->items, "")->listed(0), "Steel, Tea");
        dataset =
            importDataset({.data = scratch.write("rows", "user,item,title\na,x,Great\nb,x,Broke at once\n")});
        QCOMPARE(dataset->items->title(0), "x");
    }

    static void columnsOfZeroAndOneAreLabels() {
        const Scratch scratch;
        const auto dataset =
            importDataset({.data = scratch.write("rows", "a,x\na,y\n"),
                           .items = scratch.write("items", "id,Drama,War,sequels\nx,1,1,1\ny,0,1,2\n")});
        QCOMPARE(findCategories(*dataset->items, "")->listed(0), "Drama, War");
        QCOMPARE(findCategories(*dataset->items, "")->listed(1), "War");
    }

    static void recBoleAndLastFmBringTheirOtherFiles() {
        const Scratch scratch;
        scratch.write("r/shop.inter", "user_id:token\titem_id:token\n1\t2\n");
        scratch.write("r/shop.item",
                      "item_id:token\tmovie_title:token_seq\tclass:token_seq\n2\tUp There\tA B\n");
        scratch.write("r/shop.user", "user_id:token\tage:token\n1\t30\n");
        std::shared_ptr<const Dataset> dataset = importDataset({.data = scratch.path("r")});
        QVERIFY(dataset->origin == Origin::Benchmark && dataset->items->title(0) == "Up There");
        QCOMPARE(findCategories(*dataset->items, "class")->listed(0), "A, B");
        QCOMPARE(dataset->users->attributes.at(0).name, "age");
        dataset = importDataset(
            {.data = scratch.writeZip("l.zip", {{"user_artists.dat", "userID\tartistID\tweight\n1\t2\t300\n"},
                                                {"artists.dat", "id\tname\n2\t\"Al\n3\tB\"\n"}})});
        QVERIFY(!dataset->hasRatings && dataset->rows.count(0) == 300 && dataset->items->title(0) == "\"Al");
    }

    static void theMemoryBudgetIsNamedWhenItIsReached() {
        QCOMPARE(parseMemorySize("800M"), 800'000'000U);
        QCOMPARE(parseMemorySize("1.5 GiB"), 1'610'612'736U);
        QCOMPARE(parseMemorySize("2"), 2'000'000'000U);
        VERIFY_CONTAINS(errorOf([] { parseMemorySize("much"); }), "usage: --memory cannot be");
        const Scratch scratch;
        setMemoryBudget(2'000'000);
        VERIFY_CONTAINS(errorOf([&] {
                            importDataset({.data = scratch.write(
                                               "rows", QByteArray("a,x\n").repeated(50'000).toStdString())});
                        }),
                        "memory limit of 2 MB");
    }
};

const bool formatsSuite = registerSuite<FormatsTest>(__FILE__);

} // namespace recscope::test

#include "formats_test.moc"
