#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"

#include <QHeaderView>
#include <QMenu>
#include <QTextDocument>
#include <QTextTable>
#include <QThreadPool>
#include <QXmlStreamReader>

#include <archive.h>
#include <archive_entry.h>

namespace recscope::test {

class TableExportTest : public QObject {
    Q_OBJECT

    static QStringList awkwardTexts() {
        return {"<img src=x>",           "=1+1",       "50% & $_{}", "a|b",        "\\n \\| \\", "~^#*[]",
                "**a** `b` [c](d) &lt;", "two\nlines", "−1 ± 2 – 3", "挪威的森林", "<r>rich</r>"};
    }

    static Table textTable(const QStringList& texts) {
        return {.rows = static_cast<std::size_t>(texts.size()),
                .columns = {{.title = "a|b & <c>", .text = [texts](std::size_t row) {
                                 return texts[static_cast<qsizetype>(row)].toStdString();
                             }}}};
    }

    static Table runsTable() {
        const auto share = [](std::size_t row) {
            return row == 2 ? std::nullopt : std::optional(static_cast<double>(row + 1) / 3);
        };
        Table table{.title = "Runs",
                    .rows = 3,
                    .columns = {{.title = "Run",
                                 .text = [](std::size_t row) { return "run " + std::to_string(row); },
                                 .style = [](std::size_t row) { return static_cast<int>(row); }},
                                numberColumn("Recall", 120, share, formatPercent)}};
        Column& recall = table.columns.back();
        recall.detail = [](std::size_t row) { return row == 2 ? "" : "± 1.0"; };
        recall.showsDetail = true;
        recall.marked = [](std::size_t row) { return row == 1; };
        return table;
    }

    static QString exported(const Table& table, ui::TableFormat format) {
        return QString::fromStdString(ui::exportTable(table, format, allRowsOf(table)));
    }

    static QByteArray memberOf(const std::string& zip, std::string_view name) {
        const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                            archive_read_free);
        archive_read_support_format_zip(reader.get());
        archive_read_open_memory(reader.get(), zip.data(), zip.size());
        for (archive_entry* entry = nullptr; archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
            if (archive_entry_pathname(entry) == name) {
                QByteArray bytes(1 << 16, 0);
                return bytes.left(archive_read_data(reader.get(), bytes.data(), 1 << 16));
            }
        }
        return {};
    }

    /// Each cell as `kind:value`, after a `*` if it has the one format there is, bold.
    static QStringList cellsOfWorkbook(const Table& table) {
        QXmlStreamReader reader(memberOf(ui::exportTable(table, ui::TableFormat::Xlsx, allRowsOf(table)),
                                         "xl/worksheets/sheet1.xml"));
        QStringList cells;
        QString mark;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            const QString name = reader.name().toString();
            if (name == "c") {
                mark = reader.attributes().hasAttribute("s") ? "*" : "";
            } else if (name == "t" || name == "v" || name == "f") {
                cells << mark + name + ':' + reader.readElementText();
            }
        }
        return reader.hasError() ? QStringList(reader.errorString()) : cells;
    }

private slots:
    static void aLongTableEndsUpInTheLastOrderAskedFor() {
        ui::TableModel model;
        const auto numbered = [](std::size_t rows) {
            return Table{.rows = rows,
                         .columns = {{.text = [](std::size_t row) { return std::to_string(row); }}}};
        };
        model.setTable(numbered(100'000));
        model.setFilter("1");
        model.sort(0, Qt::DescendingOrder);
        model.setFilter("7777");
        QTRY_COMPARE(model.rowCount(), 19);
        QCOMPARE(model.tableRow(0), 97'777U);
        model.setFilter("777");
        model.setTable(numbered(1000));
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(model.rowCount() == 1 && !model.isArranging());
    }
    static void spreadsheetsGetNumbersInFull() {
        QCOMPARE(exported(runsTable(), ui::TableFormat::Csv),
                 "Run,Recall\nrun 0,0.3333333333333333\nrun 1,0.6666666666666666\nrun 2,\n");
        QCOMPARE(cellsOfWorkbook(runsTable()).join(';'),
                 "*t:Run;*t:Recall;t:run 0;v:0.3333333333333333;t:run 1;*v:0.6666666666666666;t:run 2");
    }

    static void documentsGetWhatIsShown() {
        QCOMPARE(exported(runsTable(), ui::TableFormat::Markdown),
                 "| Run | Recall |\n| --- | ---: |\n| run 0 | 33.3% ± 1.0 |\n| run 1 | **66.7%** ± 1.0 |\n"
                 "| run 2 |  |\n");
        VERIFY_CONTAINS(
            exported(runsTable(), ui::TableFormat::Latex),
            "\\begin{tabular}{lr}\n\\toprule\nRun & Recall \\\\\n\\midrule\n"
            "run 0 & 33.3\\% $\\pm$ 1.0 \\\\\nrun 1 & {\\bfseries\\boldmath 66.7\\%} $\\pm$ 1.0 \\\\\n"
            "run 2 &  \\\\\n\\bottomrule\n\\end{tabular}\n");
    }

    static void aDetailWithATitleIsAColumn() {
        Table table = runsTable();
        table.columns.back().detailTitle = "Margin";
        VERIFY_CONTAINS(exported(table, ui::TableFormat::Markdown), "| run 0 | 33.3% | ± 1.0 |\n");
        VERIFY_CONTAINS(exported(table, ui::TableFormat::Csv), "Run,Recall,Margin\n");
    }

    static void textStaysTextInSpreadsheets() {
        QStringList expected{"*t:a|b & <c>"};
        for (const QString& text : awkwardTexts()) {
            expected << "t:" + text;
        }
        QCOMPARE(cellsOfWorkbook(textTable(awkwardTexts())), expected);
        QCOMPARE(cellsOfWorkbook(textTable({"_x0041_ \x01"})).back(), "t:_x005F_x0041_ _x0001_");
        QCOMPARE(exported(textTable(awkwardTexts()), ui::TableFormat::Csv),
                 "a|b & <c>\n" +
                     awkwardTexts()
                         .join('\n')
                         .replace("=1", "'=1")
                         .replace("two\nlines", "\"two\nlines\"")
                         .replace("**a** `b` [c](d) &lt;", "\"**a** `b` [c](d) &lt;\"") +
                     '\n');
    }

    static void textStaysTextInMarkdown() {
        QStringList texts = awkwardTexts();
        // Qt's reader drops the HTML that a line break in a cell has to be.
        texts.removeOne("two\nlines");
        VERIFY_CONTAINS(exported(textTable({"two\r\nlines"}), ui::TableFormat::Markdown),
                        "| two<br>lines |\n");
        QTextDocument document;
        document.setMarkdown(exported(textTable(texts), ui::TableFormat::Markdown));
        const auto* table = qobject_cast<QTextTable*>(document.rootFrame()->childFrames().value(0));
        QVERIFY(table != nullptr);
        QStringList cells;
        for (int row = 0; row < table->rows(); ++row) {
            cells << table->cellAt(row, 0).firstCursorPosition().block().text();
        }
        QCOMPARE(cells, QStringList("a|b & <c>") + texts);
    }

    static void textStaysTextInLatex() {
        const std::vector<std::pair<QString, QString>> cases{
            {"<img src=x>", "\\textless{}img src=x\\textgreater{}"},
            {"=1+1", "=1+1"},
            {"50% & $_{}", "50\\% \\& \\$\\_\\{\\}"},
            {"a|b\\", "a\\textbar{}b\\textbackslash{}"},
            {"~^#*[]", "\\textasciitilde{}\\textasciicircum{}\\#{*}{[}{]}"},
            {"two\nlines", "\\begin{tabular}[t]{@{}l@{}}two\\\\lines\\end{tabular}"},
            {"−1 ± 2 – --k", "$-$1 $\\pm$ 2 \\textendash{} -{}-k"},
            {"挪威的森林", "挪威的森林"}};
        for (const auto& [text, markup] : cases) {
            VERIFY_CONTAINS(exported(textTable({text}), ui::TableFormat::Latex),
                            "\\midrule\n" + markup + " \\\\\n");
        }
    }

    static void excelsLimitsAreNamed() {
        Table tall = runsTable();
        tall.rows = 1'048'576;
        QCOMPARE(errorOf([&] { exported(tall, ui::TableFormat::Xlsx); }),
                 "The table has 1,048,576 rows, but Excel allows at most 1,048,575. Export as CSV instead.");
        QCOMPARE(
            errorOf([] {
                exported(textTable({"a", QString(32'768, 'x')}), ui::TableFormat::Xlsx);
            }),
            "A cell in row 2 has 32,768 characters, but Excel allows at most 32,767. Export as CSV instead.");
        QCOMPARE(cellsOfWorkbook(textTable({QString(32'767, 'x')})).back().size(), 2 + 32'767);
    }

    static void theMenuExportsTheRowsAsShown() {
        Workbench bench;
        ui::TableView view;
        view.setTable(runsTable());
        Q_EMIT view.horizontalHeader()->sectionClicked(1);
        const Scratch scratch;
        for (const char* format : {"CSV", "Excel", "Markdown", "LaTeX"}) {
            bench.trigger(*view.menu(), QString("Export as ") + format, scratch.path("runs"));
        }
        const std::string workbook = readFile(scratch.path("runs.xlsx")).toStdString();
        for (const QByteArray& text :
             {readFile(scratch.path("runs.csv")), readFile(scratch.path("runs.md")),
              readFile(scratch.path("runs.tex")), memberOf(workbook, "xl/worksheets/sheet1.xml")}) {
            QVERIFY2(text.contains("run 1") && text.indexOf("run 1") < text.indexOf("run 0"), text);
        }
    }

    static void cellsShowTheirMarkTheirMarkerAndTheirDetail() {
        ui::TableView view(44);
        view.setTable(runsTable());
        view.resize(400, 200);
        view.show();
        const QImage picture = view.viewport()->grab().toImage();
        const auto cell = [&](int row, int column) {
            return view.visualRect(view.model()->index(row, column));
        };
        const auto groundOf = [&](int row) {
            return picture.pixelColor(cell(row, 1).topRight() + QPoint(-3, 14));
        };
        QCOMPARE(groundOf(1), ui::colours().goodFill);
        QVERIFY(groundOf(0) != ui::colours().goodFill);
        QCOMPARE(picture.pixelColor(cell(2, 0).topLeft() + QPoint(12, 13)), ui::colours().ofStyle(2));
        const auto lowerPart = [&](int row) { return picture.copy(cell(row, 1).adjusted(0, 26, 0, 0)); };
        QCOMPARE(lowerPart(0), lowerPart(1));
        QVERIFY(lowerPart(0) != lowerPart(2));
    }
};

const bool tableExportSuite = registerSuite<TableExportTest>(__FILE__);

} // namespace recscope::test

#include "table_export_test.moc"
