#include "tests/support/workbench.h"

#include "ui/common/export_dialog.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace recscope::test {
namespace {

int columnOf(const ui::TableView& table, const QString& title) {
    const std::vector<Column>& columns = table.rows().table().columns;
    const auto found = std::ranges::find_if(columns, [&](const Column& each) {
        const QString own = ui::toQString(each.title);
        return own == title || own.startsWith(title + '@');
    });
    if (found == columns.end()) {
        throw std::out_of_range("No column is called " + title.toStdString());
    }
    return static_cast<int>(found - columns.begin());
}

QAction* findAction(const QWidget& menu, const QString& text) {
    for (QAction* action : menu.actions()) {
        if (action->text().remove('&').startsWith(text)) {
            return action;
        }
        if (QAction* inner = action->menu() != nullptr ? findAction(*action->menu(), text) : nullptr) {
            return inner;
        }
    }
    return nullptr;
}

void answerDialog(const std::filesystem::path& file) {
    if (auto* message = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        !answerFileDialog(file) && message != nullptr) {
        message->accept();
    }
}

} // namespace

bool answerFileDialog(const std::filesystem::path& file) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog != nullptr) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(ui::fromPath(file));
        QTest::keyClick(name, Qt::Key_Return);
    }
    return dialog != nullptr;
}

Sandbox::Sandbox() {
    QApplication::setOrganizationName("recscope-test");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home_.path());
    qputenv("XDG_CACHE_HOME", QFile::encodeName(home_.filePath("cache")));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home_.filePath("data")));
    // No address at all, so that no test can reach the real site.
    qputenv("RECSCOPE_MIRROR", "none");
    ui::applyTheme(ui::Theme::Light);
}

Workbench::Workbench(const ImportOptions& data, bool wait) {
    document.open(data);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1440, 900);
    window.show();
    if (wait) {
        settle();
    }
}

void Workbench::settle() {
    // Twice, since a slider hands on its last value after a pause, and that may start new work.
    for (const int pause : {0, 100}) {
        QTest::qWait(pause);
        if (!QTest::qWaitFor([&] { return document.jobs().oldest() == nullptr; }, 600'000)) {
            throw std::runtime_error("The work did not end");
        }
    }
    QApplication::processEvents();
}

void Workbench::showPage(const QString& name) {
    click(name);
}

ui::ChartCard& Workbench::chart(const QString& title) const {
    return *qobject_cast<ui::ChartCard*>(named<ui::ChartView>(title).parentWidget());
}

QAbstractButton& Workbench::button(const QString& text) const {
    for (QAbstractButton* each : visible<QAbstractButton>()) {
        if (each->text() == text || each->accessibleName() == text) {
            return *each;
        }
    }
    throw std::out_of_range("No button says " + text.toStdString());
}

QString Workbench::labels() const {
    QStringList texts;
    for (const QLabel* label : visible<QLabel>()) {
        texts << label->text();
    }
    return texts.join('\n');
}

void Workbench::click(const QString& buttonText) {
    QAbstractButton& target = button(buttonText);
    QTest::mouseClick(&target, Qt::LeftButton, {}, QPoint(9, target.height() / 2));
    settle();
}

void Workbench::type(const QString& fieldName, const QString& text) {
    auto& field = named<QLineEdit>(fieldName);
    field.selectAll();
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

void Workbench::choose(const QString& comboName, const QString& entry) {
    auto& box = named<QComboBox>(comboName);
    const int target = box.findText(entry);
    for (int tries = 0; box.currentIndex() != target; ++tries) {
        if (target < 0 || tries > box.count()) {
            throw std::out_of_range("Cannot choose " + entry.toStdString());
        }
        QTest::keyClick(&box, box.currentIndex() < target ? Qt::Key_Down : Qt::Key_Up);
    }
    settle();
}

void Workbench::clickCell(ui::TableView& table, int row, const QString& column, int x) {
    const QModelIndex index = table.model()->index(row, columnOf(table, column));
    table.scrollTo(index);
    const QRect cell = table.visualRect(index);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, QPoint(cell.left() + x, cell.center().y()));
    settle();
}

void Workbench::trigger(const QWidget& menu, const QString& text, const std::filesystem::path& file) {
    QAction* action = findAction(menu, text);
    if (action == nullptr || !action->isEnabled()) {
        throw std::out_of_range("No enabled action says " + text.toStdString());
    }
    QTimer answering;
    QObject::connect(&answering, &QTimer::timeout, [&] { answerDialog(file); });
    if (!file.empty()) {
        answering.start(20);
    }
    action->trigger();
    answering.stop();
    settle();
}

void Workbench::pressShortcut(QKeyCombination keys) {
    window.activateWindow();
    if (QTest::qWaitForWindowActive(&window)) {
        QTest::keyClick(&window, keys.key(), keys.keyboardModifiers());
    }
    settle();
}

void Workbench::drag(const QString& sliderName, std::span<const double> values, int pauseMilliseconds) const {
    constexpr int handle = 16;
    auto& slider = named<ui::ParameterSlider>(sliderName);
    const auto pixelAt = [&](int position) {
        return QPoint(
            handle / 2 - 1 +
                QStyle::sliderPositionFromValue(0, slider.maximum(), position, slider.width() - handle),
            slider.height() / 2);
    };
    QPoint pixel = pixelAt(slider.value());
    QTest::mousePress(&slider, Qt::LeftButton, {}, pixel);
    for (const double value : values) {
        pixel = pixelAt(slider.positionOf(value));
        QTest::mouseMove(&slider, pixel);
        if (pauseMilliseconds > 0) {
            QTest::qWait(pauseMilliseconds);
        }
    }
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, pixel);
}

Answers::Answers(QStringList answers) : answers_(std::move(answers)) {
    QObject::connect(&timer_, &QTimer::timeout, [this] { answer(); });
    timer_.start(20);
}

void Answers::answer() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        return;
    }
    const QString wanted = answers_.isEmpty() ? QString() : answers_.takeFirst();
    if (auto* message = qobject_cast<QMessageBox*>(dialog)) {
        questions += message->text() + '\n';
        for (QAbstractButton* button : message->buttons()) {
            if (button->text() == wanted) {
                button->click();
                return;
            }
        }
    } else if (!wanted.isEmpty()) {
        answerDialog(ui::toPath(wanted));
        return;
    }
    dialog->reject();
}

QByteArray poppler(const QString& program, const QStringList& arguments, const QByteArray& pdf) {
    QProcess process;
    process.start(program, arguments);
    process.write(pdf);
    process.closeWriteChannel();
    if (!process.waitForFinished() || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + " failed");
    }
    return process.readAllStandardOutput();
}

QString cellText(const ui::TableView& table, int row, const QString& column) {
    return table.model()->index(row, columnOf(table, column)).data().toString();
}

std::optional<double> chartValue(const Chart& chart, const QString& series, double x) {
    for (const Series& each : chart.series) {
        for (const ChartPoint& point : each.points) {
            if (ui::toQString(each.name) == series && !each.ghost &&
                (point.x == x || each.kind == SeriesKind::Level)) {
                return point.y;
            }
        }
    }
    return std::nullopt;
}

} // namespace recscope::test
