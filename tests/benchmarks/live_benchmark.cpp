// Times the real window from a move of a slider to repainted charts, with k as the axis and the first curves
// pinned. Each round is a new process, so that nothing is cached and the launch can be timed too.

#include "tests/support/fixtures.h"
#include "tests/support/workbench.h"
#include "ui/common/wording.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QProcess>
#include <QTest>

#include <fmt/format.h>

#include <chrono>
#include <iostream>

namespace recscope::test {
namespace {

constexpr const char* launchVariable = "RECSCOPE_LAUNCHED";

double nowMilliseconds() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

/// Notes the longest that one event has held the window.
class WatchedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        const double start = nowMilliseconds();
        const bool handled = QApplication::notify(receiver, event);
        longest_ = std::max(longest_, nowMilliseconds() - start);
        return handled;
    }

    /// Since the last call.
    double takeLongest() { return std::exchange(longest_, 0); }

private:
    double longest_ = 0;
};

/// Notes when all four charts have been painted with the current run's point, with its curve, and in full.
class PaintClock : public QObject {
public:
    explicit PaintClock(Workbench& bench) : bench_(bench), views_(bench.visible<ui::ChartView>()) {
        for (ui::ChartView* view : std::as_const(views_)) {
            connect(view, &ui::ChartView::redrawn, this, [this, view] { note(*view); });
        }
    }

    struct Times {
        /// Of the first chart, by an estimate or exactly.
        double first = 0;
        double point = 0;
        double curve = 0;
        double all = 0;
    };

    Times waitSince(double start) {
        painted_.clear();
        const auto done = [&] {
            return std::ranges::all_of(views_,
                                       [&](const ui::ChartView* view) { return painted_[view].all > 0; });
        };
        while (!done()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        Times times{.first = painted_[views_.front()].first - start};
        for (const auto& [view, at] : painted_) {
            times = {times.first, std::max(times.point, at.point - start),
                     std::max(times.curve, at.curve - start), std::max(times.all, at.all - start)};
        }
        return times;
    }

private:
    void note(const ui::ChartView& view) {
        const Chart& chart = view.chart();
        const Study& study = bench_.document.study();
        const QString name = QString::fromStdString(runName(study.experiment().current, "k").english());
        if (chart.stale || !chartValue(chart, name, valueOf(study.experiment().current, "k"))) {
            return;
        }
        const std::vector<double>& grid = findParameter(study.experiment().current, "k")->grid;
        const bool whole =
            std::ranges::all_of(grid, [&](double k) { return chartValue(chart, name, k).has_value(); });
        Times& at = painted_[&view];
        at.first = at.first > 0 ? at.first : nowMilliseconds();
        const Series& own = *std::ranges::find(chart.series, name,
                                               [](const Series& each) { return ui::toQString(each.name); });
        // Only an estimate has a label.
        if (!std::ranges::find(own.points, *own.ringAt, &ChartPoint::x)->label.empty()) {
            return;
        }
        at.point = at.point > 0 ? at.point : nowMilliseconds();
        at.curve = at.curve > 0 || !whole || own.dashed ? at.curve : nowMilliseconds();
        at.all = chart.partial ? 0 : nowMilliseconds();
    }

    Workbench& bench_;
    QList<ui::ChartView*> views_;
    std::map<const ui::ChartView*, Times> painted_;
};

void report(std::string_view name, double milliseconds) {
    std::cout << name << '\t' << milliseconds << '\n' << std::flush;
}

/// Searches, and sorts by every column.
void useTables(Workbench& bench) {
    const auto finish = [&] {
        for (const ui::TableView* table : bench.visible<ui::TableView>()) {
            while (table->rows().isArranging()) {
                QTest::qWait(5);
            }
        }
        bench.settle();
    };
    for (QLineEdit* field : bench.visible<QLineEdit>()) {
        if (field->placeholderText().startsWith("Find")) {
            QTest::keyClicks(field, "1");
            finish();
            QTest::keyClick(field, Qt::Key_Backspace);
        }
    }
    for (const ui::TableView* table : bench.visible<ui::TableView>()) {
        const QHeaderView& header = *table->horizontalHeader();
        for (int column = 0; column < header.count(); ++column) {
            QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                              {header.sectionViewportPosition(column) + 9, 5});
            finish();
        }
    }
}

void playRound(const ImportOptions& data, double launched, WatchedApplication& application) {
    const Sandbox sandbox;
    Workbench bench(data, false);
    while (bench.document.pipeline() == nullptr) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    bench.document.editExperiment({}, [](Experiment& each) {
        std::erase_if(each.pinned,
                      [](const PinnedRun& pinned) { return pinned.run.model.settings.find("k") == nullptr; });
    });
    PaintClock clock(bench);
    const PaintClock::Times launch = clock.waitSince(launched);
    report("launch: first figure", launch.first);
    report("launch: first curve", launch.curve);
    report("launch: all curves", launch.all);

    report("launch: longest event", application.takeLongest());

    const auto move = [&](const QString& slider, double value) {
        bench.settle();
        const double start = nowMilliseconds();
        bench.drag(slider, {&value, 1});
        return clock.waitSince(start);
    };
    for (const double k : {3, 7, 14, 28, 56, 110, 150}) {
        const PaintClock::Times times = move("Neighbours", k);
        report("k: first figure", times.first);
        report("k: current point", times.point);
    }
    bench.document.setParameter("k", 10);
    for (const double threshold : {0.1, 0.25, 0.5, 0.65, 0.9}) {
        const PaintClock::Times times = move("Threshold", threshold);
        report("threshold: first figure", times.first);
        report("threshold: current point", times.point);
        report("threshold: whole curve", times.curve);
    }
    for (const double alpha : {0.4, 0.6}) {
        const PaintClock::Times times = move("Popularity penalty", alpha);
        report("alpha (a new fit): first figure", times.first);
        report("alpha (a new fit): current point", times.point);
        report("alpha (a new fit): whole curve", times.curve);
    }
    report("Tune: longest event", application.takeLongest());
    for (const char* page : {"Data", "Explain", "Model", "Compare"}) {
        bench.showPage(page);
        useTables(bench);
        report(std::string(page) + ": longest event", application.takeLongest());
    }
}

int playRounds(const QStringList& files, int rounds) {
    QStringList names;
    std::map<QString, std::vector<double>> samples;
    for (int round = 0; round < rounds; ++round) {
        QProcess child;
        child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        qputenv(launchVariable, QByteArray::number(nowMilliseconds(), 'f', 3));
        child.start(QApplication::applicationFilePath(), files);
        if (!child.waitForFinished(-1) || child.exitCode() != 0) {
            return 1;
        }
        for (const QString& line : QString(child.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts)) {
            names << line.section('\t', 0, 0);
            samples[names.back()].push_back(line.section('\t', 1).toDouble());
        }
    }
    names.removeDuplicates();
    std::cout << fmt::format("{:36}{:>8}{:>8}{:>8}{:>9}\n", "milliseconds", "median", "least", "most",
                             "samples");
    for (const QString& name : std::as_const(names)) {
        std::vector<double>& times = samples[name];
        std::ranges::sort(times);
        std::cout << fmt::format("{:36}{:8.0f}{:8.0f}{:8.0f}{:9}\n", name.toStdString(),
                                 times[times.size() / 2], times.front(), times.back(), times.size());
    }
    return 0;
}

} // namespace
} // namespace recscope::test

int main(int argumentCount, char** arguments) {
    using namespace recscope::test;
    if (qEnvironmentVariableIsEmpty("DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    WatchedApplication application(argumentCount, arguments);
    try {
        const std::filesystem::path data = argumentCount > 1 ? arguments[1] : realData("ml-1m");
        if (!exists(data)) {
            throw std::runtime_error(data.string() + " does not exist. Give the path of MovieLens 1M.");
        }
        if (qEnvironmentVariableIsEmpty(launchVariable)) {
            const bool large = is_regular_file(data) && file_size(data) > 100'000'000;
            return playRounds(QApplication::arguments().mid(1), large ? 1 : 5);
        }
        playRound({.data = data, .items = argumentCount > 2 ? arguments[2] : ""},
                  qgetenv(launchVariable).toDouble(), application);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
