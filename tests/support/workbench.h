#pragma once

#include "ui/shell/main_window.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/parameter_row.h"
#include "ui/widgets/parameter_slider.h"
#include "ui/widgets/table_view.h"

#include <QAbstractButton>
#include <QTemporaryDir>
#include <QTimer>

namespace recscope::test {

/// Applies the theme, and keeps settings, caches and recovery copies away from the user's own.
class Sandbox {
public:
    Sandbox();

private:
    QTemporaryDir home_;
};

/// The real window, with ways to find and work its controls as a user does: by what they say.
/// A control that is not there throws, which fails the test.
class Workbench {
public:
    /// Returns once the first page is drawn, unless `wait` is false.
    explicit Workbench(const ImportOptions& data = {}, bool wait = true);

    /// So that no result of another test is in the store.
    QTemporaryDir results;
    ui::Document document{openResultStore(results.path().toStdString())};
    ui::MainWindow window{document};

    /// Waits until no job runs, and all is painted.
    void settle();
    void showPage(const QString& name);

    /// The visible widgets of a type, in any window.
    template <typename Widget>
    [[nodiscard]] QList<Widget*> visible() const {
        QList<Widget*> widgets = window.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return widgets;
    }

    /// The first visible one whose accessible name starts with `name`.
    template <typename Widget>
    [[nodiscard]] Widget& named(const QString& name) const {
        for (Widget* widget : visible<Widget>()) {
            if (widget->accessibleName().startsWith(name)) {
                return *widget;
            }
        }
        throw std::out_of_range("Nothing is named " + name.toStdString());
    }

    [[nodiscard]] ui::ChartCard& chart(const QString& title) const;
    /// By its text or its accessible name.
    [[nodiscard]] QAbstractButton& button(const QString& text) const;
    /// Every visible label's text, a line each.
    [[nodiscard]] QString labels() const;

    /// Each of these settles afterwards.
    void click(const QString& buttonText);
    void type(const QString& fieldName, const QString& text);
    void choose(const QString& comboName, const QString& entry);
    void clickCell(ui::TableView& table, int row, const QString& column, int x = 45);
    /// Triggers the action of this text in the menu or one of its submenus. A file dialog that opens gets
    /// `file`.
    void trigger(const QWidget& menu, const QString& text, const std::filesystem::path& file = {});
    void pressShortcut(QKeyCombination keys);

    /// Takes the slider's handle through the values with the mouse, and does not wait for results.
    void drag(const QString& sliderName, std::span<const double> values, int pauseMilliseconds = 0) const;
};

/// Answers the dialogs that open while it lives, in order: a message with the text of one of its buttons, and
/// a file dialog with a path. Any further dialog is cancelled.
class Answers {
public:
    explicit Answers(QStringList answers);

    /// What the messages said, a line each.
    QString questions;

private:
    void answer();

    QStringList answers_;
    QTimer timer_;
};

/// Gives the path to the file dialog that is open. Returns whether there was one.
bool answerFileDialog(const std::filesystem::path& file);

/// What one of Poppler's programs prints for the PDF.
QByteArray poppler(const QString& program, const QStringList& arguments, const QByteArray& pdf);

QString cellText(const ui::TableView& table, int row, const QString& column);

/// The y of a named series at x. Empty if it has no such point.
std::optional<double> chartValue(const Chart& chart, const QString& series, double x);

} // namespace recscope::test
