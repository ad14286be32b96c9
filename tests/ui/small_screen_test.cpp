#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/theme.h"
#include "ui/pages/page.h"
#include "ui/widgets/choosers.h"

#include <QMenuBar>

namespace recscope::test {

class SmallScreenTest : public QObject {
    Q_OBJECT

    static QStringList faultsOf(const Workbench& bench, const QString& view) {
        QStringList faults;
        for (const QWidget* widget : bench.visible<QWidget>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool named =
                !widget->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty());
            if (!named && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
                faults << view + ": a " + widget->metaObject()->className() + " has no name";
            }
        }
        for (const ui::ChartCard* card : bench.visible<ui::ChartCard>()) {
            if (!card->rect().contains(card->findChild<ui::ChartView*>()->geometry())) {
                faults << view + ": " + readable(card->chart().title) + " is cut off";
            }
        }
        if (bench.window.size() != QSize(1280, 720)) {
            faults << view + " makes the window grow";
        }
        return faults;
    }

private slots:
    static void theKeyboardGoesFromAPagesShortcutIntoThePage() {
        Workbench bench;
        const auto press = [&](Qt::Key key) {
            QTest::keyClick(bench.window.focusWidget(), key);
            bench.settle();
            return bench.window.focusWidget();
        };
        bench.pressShortcut(Qt::CTRL | Qt::Key_6);
        QCOMPARE(press(Qt::Key_Tab), &bench.button("New user"));
        QCOMPARE(press(Qt::Key_Right), &bench.button("New item"));
        bench.pressShortcut(Qt::CTRL | Qt::Key_1);
        bench.pressShortcut(Qt::CTRL | Qt::Key_6);
        QCOMPARE(press(Qt::Key_Tab), &bench.button("New item"));
        QCOMPARE(press(Qt::Key_Tab)->accessibleName(), "Title");
    }

    static void everyViewFitsAndNamesItsControls() {
        Workbench bench;
        bench.window.resize(1280, 720);
        bench.trigger(*bench.window.menuBar(), "Dark theme");
        QCOMPARE(ui::preferredTheme(), ui::Theme::Dark);
        QStringList faults;
        for (const char* page :
             {"Data", "Tune", "Compare", "Explain", "Model", "Cold start", "Field tests", "Report"}) {
            bench.showPage(page);
            QCOMPARE(bench.window.grab().toImage().pixelColor(3, 300), ui::coloursOf(ui::Theme::Dark).window);
            faults << faultsOf(bench, page);
            for (const ui::Tabs* tabs : bench.named<ui::Page>(page).findChildren<ui::Tabs*>()) {
                for (QAbstractButton* tab : tabs->findChildren<QAbstractButton*>()) {
                    if (tab->isVisible()) {
                        tab->click();
                        bench.settle();
                        faults << faultsOf(bench, tab->text());
                    }
                }
            }
        }
        bench.trigger(*bench.window.menuBar(), "Light theme");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

const bool smallScreenSuite = registerSuite<SmallScreenTest>(__FILE__);

} // namespace recscope::test

#include "small_screen_test.moc"
