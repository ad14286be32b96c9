#include "tests/walk/walker.h"

#include "ui/common/export_dialog.h"
#include "ui/survey/survey_screen.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QTest>

#include <fmt/format.h>

namespace recscope::test {
namespace {

void writeInputs(const Scratch& scratch) {
    std::string ratings = "user,item,rating,time,category\n";
    std::string events = "user,item,event,time,group\n";
    std::string orders = "order_id,customer,product,quantity,time\n";
    for (const Row& row : randomRows(1, 150, 60, 0.2)) {
        const Time time = 1'600'000'000 + row.time;
        ratings +=
            fmt::format("{},{},{},{},<b>类{}\n", row.user, row.item, row.rating, time, row.item.back());
        events += fmt::format("{},{},{},{},{}\n", row.user, row.item, row.rating > 3 ? "purchase" : "view",
                              time, row.user.back() < '5' ? 'a' : 'b');
        const Time week = row.time / millisecondsPerDay / 7;
        orders += fmt::format("{},{},{},{},{}\n", week, row.user, row.item.back(), row.rating > 1 ? 2 : -1,
                              1'600'000'000 + week * 604'800);
    }
    scratch.write("ratings.csv", ratings);
    scratch.write("events.csv", events);
    scratch.write("orders.csv", orders);
    scratch.write("bare.csv", "user,item\na,x\na,y\nb,x\nb,z\nc,y\nc,z\nc,w\n");
    scratch.write("items.csv",
                  "item,title,description\n1,Red fox,A quick red fox\n2,Red hen,A slow red hen\n3,海,大海\n");
    scratch.write("broken.csv", "user,item\n\"a,x\n");
}

/// Those of all its submenus too.
QList<QAction*> actionsUnder(const QWidget& menu) {
    QList<QAction*> actions;
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            actions << actionsUnder(*action->menu());
        } else if (action->isEnabled() && !action->isSeparator()) {
            actions << action;
        }
    }
    return actions;
}

} // namespace

Walker::Walker(Workbench& bench, const Scratch& scratch, quint32 seed)
    : bench_(bench), scratch_(scratch), random_(seed) {
    writeInputs(scratch);
    // Queued, since an answer may open another dialog, and a timer does not fire while its slot runs.
    QObject::connect(
        &answering_, &QTimer::timeout, &answering_, [this] { answer(); }, Qt::QueuedConnection);
    answering_.start(30);
}

template <typename Widget>
Widget* Walker::any() {
    QList<Widget*> widgets = bench_.visible<Widget>();
    const QWidget* modal = QApplication::activeModalWidget();
    widgets.removeIf([&](const Widget* widget) {
        return !widget->isEnabled() || (modal != nullptr && widget->window() != modal);
    });
    return widgets.isEmpty() ? nullptr : widgets[below(widgets.size())];
}

void Walker::step() {
    const std::vector<std::pair<int, std::function<void()>>> moves{
        {10, [this] { clickButton(); }},
        {4, [this] { chooseEntry(); }},
        {3, [this] { dragSlider(); }},
        {3, [this] { typeText(); }},
        {3, [this] { clickTable(); }},
        {1, [this] { clickChart(); }},
        {2, [this] { triggerAction(); }},
        {3,
         [this] {
             triggerOneOf({"Undo", "Undo", "Redo", "Pin this", "Cancel", "Save the study", "Open…"});
         }},
        {2,
         [this] {
             triggerOneOf({"Data", "Tune", "Compare", "Explain", "Model", "Cold", "Field", "Report"});
         }},
        {3, [this] {
             static_cast<void>(
                 QTest::qWaitFor([this] { return bench_.document.jobs().oldest() == nullptr; }, 500));
         }}};
    int draw = below(std::transform_reduce(moves.begin(), moves.end(), 0, std::plus(),
                                           [](const auto& move) { return move.first; }));
    std::ranges::find_if(moves, [&](const auto& move) { return (draw -= move.first) < 0; })->second();
    QTest::qWait(below(20));
}

void Walker::clickButton() {
    if (auto* button = any<QAbstractButton>()) {
        button->click();
    }
}

void Walker::chooseEntry() {
    if (const QPointer box = any<QComboBox>(); box != nullptr && box->count() > 0) {
        const Qt::Key key = below(2) == 0 ? Qt::Key_Down : Qt::Key_Up;
        for (int presses = below(box->count()); presses >= 0 && box != nullptr; --presses) {
            QTest::keyPress(box, key);
        }
    }
}

void Walker::dragSlider() {
    const QPointer slider = any<ui::ParameterSlider>();
    for (int move = 0; move < 4 && slider != nullptr; ++move) {
        const QPoint place(below(slider->width() * 2 / 3 + 1), slider->height() / 2);
        if (move == 0) {
            QTest::mousePress(slider, Qt::LeftButton, {}, place);
        } else if (move < 3) {
            QTest::mouseMove(slider, place);
        } else {
            QTest::mouseRelease(slider, Qt::LeftButton, {}, place);
        }
    }
}

void Walker::typeText() {
    const QStringList texts{"", "0", "1", "2", "5", "12", "0.5", "-1", "1e99", "red", "<b>=海", "2020-09-14"};
    if (const QPointer field = any<QLineEdit>(); field != nullptr && !field->isReadOnly()) {
        field->selectAll();
        field->insert(texts[below(texts.size())]);
        if (field != nullptr) {
            QTest::keyPress(field, Qt::Key_Return);
        }
    }
}

void Walker::clickTable() {
    if (auto* table = any<ui::TableView>()) {
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          QPoint(1 + below(table->viewport()->width() + 1), 1 + below(90)));
    }
}

void Walker::clickChart() {
    if (auto* chart = any<ui::ChartView>()) {
        QTest::mouseClick(chart, Qt::LeftButton, {},
                          QPoint(below(chart->width() + 1), below(chart->height() + 1)));
    }
}

void Walker::triggerAction() {
    triggerOneOf({""});
}

void Walker::triggerOneOf(const QStringList& texts) {
    const QString& text = texts[below(texts.size())];
    QList<QAction*> actions = actionsUnder(*bench_.window.menuBar());
    actions.removeIf([&](const QAction* action) {
        const QString name = action->text().remove('&');
        return !name.startsWith(text) || name == "Quit";
    });
    if (!actions.isEmpty() && bench_.window.menuBar()->isVisible() &&
        QApplication::activeModalWidget() == nullptr) {
        actions[below(actions.size())]->trigger();
    }
}

void Walker::answer() {
    QWidget* modal = QApplication::activeModalWidget();
    if (const QPointer popup = QApplication::activePopupWidget()) {
        const QList<QAction*> actions = actionsUnder(*popup);
        if (!actions.isEmpty()) {
            actions[below(actions.size())]->trigger();
        }
        if (popup != nullptr) {
            popup->close();
        }
    } else if (auto* files = qobject_cast<QFileDialog*>(modal)) {
        const QStringList inputs{"ratings.csv", "ratings.csv", "events.csv", "orders.csv",
                                 "bare.csv",    "items.csv",   "broken.csv", "out.toml"};
        const bool saves = files->acceptMode() == QFileDialog::AcceptSave;
        const std::filesystem::path file = scratch_.path(
            (saves ? "out." + files->defaultSuffix() : inputs[below(inputs.size())]).toStdString());
        files->setOption(QFileDialog::DontConfirmOverwrite);
        if (files->fileMode() != QFileDialog::Directory && (saves ? file.extension() != "." : exists(file))) {
            answerFileDialog(file);
        }
        // An answer that it did not take would be given for ever.
        if (files->isVisible()) {
            files->reject();
        }
    } else if (auto* message = qobject_cast<QMessageBox*>(modal)) {
        message->buttons().at(below(message->buttons().size()))->click();
    } else if (auto* dialog = qobject_cast<QDialog*>(modal)) {
        below(8) == 0 ? dialog->reject() : below(2) == 0 ? clickButton() : chooseEntry();
    }
}

void Walker::comeToRest() {
    const auto isSignificant = [] {
        return QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr;
    };
    do {
        static_cast<void>(QTest::qWaitFor(isSignificant, 60'000));
        for (QDialog* dialog : bench_.visible<QDialog>()) {
            dialog->reject();
        }
        for (ui::SurveyScreen* survey : bench_.visible<ui::SurveyScreen>()) {
            Q_EMIT survey->ended();
        }
        bench_.showPage("Tune");
        for (QPushButton* button : bench_.visible<QPushButton>()) {
            if (button->text() == "Resume") {
                button->click();
                break;
            }
        }
        bench_.settle();
        // Items that were read meanwhile lead to another page.
    } while (!isSignificant() || !bench_.button("Tune").isChecked());
}

void Walker::quitAtWork() {
    bench_.document.edit("Seed", [](Study& study) { ++study.protocol.seed; });
    while (bench_.window.isVisible()) {
        bench_.window.close();
        QTest::qWait(0);
    }
}

} // namespace recscope::test
