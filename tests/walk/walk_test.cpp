#include "engine/compute/parallel.h"
#include "engine/study/file/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/walk/walker.h"
#include "ui/common/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QLoggingCategory>
#include <QPixmapCache>

#include <malloc.h>

namespace recscope::test {

class WalkTest : public QObject {
    Q_OBJECT

    /// The values and curves that the Tune page shows.
    static QStringList resultsOn(const Workbench& bench) {
        QStringList results;
        for (const ui::Tile* tile : bench.visible<ui::Tile>()) {
            results << (tile->isStale() ? "" : tile->value());
        }
        for (const ui::ChartCard* card : bench.visible<ui::ChartCard>()) {
            for (const Series& series : card->chart().series) {
                for (const ChartPoint& point : series.ghost ? std::vector<ChartPoint>() : series.points) {
                    results << QString("%1 %2 %3").arg(readable(series.name)).arg(point.x).arg(point.y);
                }
            }
        }
        return results;
    }

    /// Of a window that has no history and no cache.
    static QStringList freshResults(const Study& study) {
        Workbench fresh({}, false);
        fresh.document.openStudy({study});
        fresh.settle();
        fresh.showPage("Tune");
        return resultsOn(fresh);
    }

    static void walkOnce(quint32 seed, int rounds) {
        const Scratch scratch;
        Workbench bench;
        Walker walker(bench, scratch, seed);
        for (int round = 0; round < rounds; ++round) {
            for (int step = 0; step < 60; ++step) {
                walker.step();
            }
            walker.comeToRest();
            const Study study = bench.document.study();
            const QStringList results = resultsOn(bench);
            const QString labels = bench.labels();
            const QStringList fresh = freshResults(study);
            if (results != fresh) {
                qInfo().noquote() << "Shown:" << results.join('|') << "\nFresh:" << fresh.join('|') << '\n'
                                  << labels << studyText(study, "/").c_str();
            }
            QCOMPARE(results, fresh);
        }
        walker.quitAtWork();
    }

private slots:
    /// `./dev walk` makes it long.
    static void aRandomWalkLeavesNothingStaleOrBehind() {
#ifdef __SANITIZE_THREAD__
        // It cannot see how oneTBB hands work to its threads. Jobs still run beside each other and the
        // window.
        limitThreads(1);
#endif
        QLoggingCategory::setFilterRules(
            "default.warning=false"); // The offscreen platform warns of each menu.
        const int seconds = qEnvironmentVariableIntValue("RECSCOPE_WALK_SECONDS");
        const QDeadlineTimer end(std::chrono::seconds{seconds});
        auto seed = static_cast<quint32>(qEnvironmentVariableIntValue("RECSCOPE_WALK_SEED"));
        do {
            walkOnce(seed, seconds > 0 ? 5 : 2);
            QTest::qWait(0);
            // Both are bounded, and large enough to hide what is not.
            QPixmapCache::clear();
            QApplication::clipboard()->clear();
            qInfo("Seed %u left %zu kB in use", seed++, mallinfo2().uordblks / 1000);
            QCOMPARE(QApplication::allWidgets().size(), 0);
        } while (!end.hasExpired() && !QTest::currentTestFailed());
    }
};

const bool walkSuite = registerSuite<WalkTest>(__FILE__);

} // namespace recscope::test

#include "walk_test.moc"
