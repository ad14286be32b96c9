// Takes the manual's pictures, into the folder that is named. See `./dev screenshots`.

#include "tests/support/fixtures.h"
#include "tests/support/workbench.h"

#include <QApplication>
#include <QDialog>
#include <QPlainTextEdit>
#include <QStatusBar>
#include <QTest>

#include <iostream>

namespace recscope::test {
namespace {

std::string syntheticShopLog() {
    std::string log = "event_time,event_type,user_id,product_id,category,price\n";
    QDateTime time({2024, 3, 1}, {8, 0}, Qt::UTC);
    Rows rows = randomRows(1, 900, 300, 0.03);
    std::ranges::sort(rows, {}, &Row::time);
    for (const Row& row : rows) {
        time = time.addSecs(97);
        log += time.toString("yyyy-MM-dd hh:mm:ss").toStdString() +
               (row.rating < 4   ? ",view,u"
                : row.rating < 5 ? ",cart,u"
                                 : ",purchase,u") +
               row.user + ",p" + row.item + (row.item.back() < '5' ? ",garden," : ",books,") +
               row.item.back() + "9.90\n";
    }
    return log;
}

void takeScreenshots(const QString& folder) {
    Workbench bench({.data = realData("ml-1m")});
    const auto save = [&](const QString& name, QWidget& widget) {
        if (!widget.grab().save(folder + '/' + name + ".png")) {
            throw std::runtime_error("The picture could not be saved");
        }
    };
    const auto take = [&](const QString& page) {
        bench.showPage(page);
        bench.window.statusBar()->clearMessage();
        save(page.toLower().replace(' ', '-'), bench.window);
    };
    for (const char* page : {"Data", "Tune", "Compare", "Report", "Field tests"}) {
        take(page);
    }
    Q_EMIT bench.document.userRequested(indexOf(*bench.document.pipeline()->dataset().users, "17"));
    take("Explain");
    bench.document.load(parseRun("mfcluster"));
    take("Model");

    bench.document.open({.data = realData("ml-latest-small"), .items = realData("wild/movie-plots.csv")});
    bench.showPage("Cold start");
    bench.click("New item");
    bench.type("Title", "The Last Dinosaur Park");
    bench.visible<QPlainTextEdit>().front()->setPlainText(
        "A scientist clones dinosaurs for a park on an island, and a storm sets them free.");
    QTest::qWait(1000);
    take("Cold start");

    bench.document.open({.data = shopSample});
    bench.settle();
    bench.click("What they will buy");
    bench.document.load(parseRun("blend"));
    bench.showPage("Tune");
    bench.window.statusBar()->clearMessage();
    save("blend", bench.window);

    const Scratch scratch;
    bench.document.open({.data = scratch.write("synthetic-shop.csv", syntheticShopLog())});
    bench.settle();
    Q_EMIT bench.document.importChangeRequested();
    QTest::qWait(1000);
    bench.settle();
    save("import", *bench.visible<QDialog>().front());
}

} // namespace
} // namespace recscope::test

int main(int argumentCount, char** arguments) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argumentCount, arguments);
    const recscope::test::Sandbox sandbox;
    try {
        recscope::test::takeScreenshots(QApplication::arguments().value(1, "."));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
