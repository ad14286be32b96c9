#include "ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>

#include <cmath>
#include <numbers>

namespace recscope::ui {
namespace {

constexpr const char* themeSetting = "theme";

Theme& appliedTheme() {
    static Theme theme = Theme::Light;
    return theme;
}

class WorkbenchStyle final : public QProxyStyle {
public:
    WorkbenchStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_UnderlineShortcut:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_AllowWheelScrolling:
        case SH_EtchDisabledText:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

QString styleSheetOf(const Colours& theme) {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    // A name comes before any that it starts with.
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", theme.window},       {"@card", theme.card},     {"@border", theme.border},
        {"@field", theme.field},         {"@text", theme.text},     {"@muted", theme.muted},
        {"@faint", theme.faint},         {"@accent", theme.accent}, {"@action", theme.action},
        {"@selection", theme.selection}, {"@hover", theme.hover},   {"@good", theme.good},
        {"@badFill", theme.badFill},     {"@bad", theme.bad},       {"@noticeFill", theme.noticeFill}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

QPalette paletteOf(const Colours& theme) {
    QPalette palette(theme.card, theme.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.hover);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

} // namespace

QColor Colours::ofStyle(int style) const {
    if (style <= primaryStyle) {
        return style == neutralStyle ? faint : series.front();
    }
    return series.at(1 + static_cast<std::size_t>(style - 1) % (series.size() - 1));
}

const Colours& coloursOf(Theme theme) {
    static const Colours light{
        .window = 0xf4f5f8,
        .card = 0xffffff,
        .border = 0xe1e4ec,
        .field = 0xd5dae4,
        .grid = 0xeceef3,
        .text = 0x1b2030,
        .muted = 0x626d84,
        .faint = 0x9aa3b5,
        .accent = 0x0072b2,
        .action = 0x0072b2,
        .selection = 0xe1eef9,
        .hover = 0xf1f4f9,
        .good = 0x067647,
        .goodFill = 0xdcfae6,
        .bad = 0xb93815,
        .badFill = 0xfde7e1,
        .noticeFill = 0xfdf3d7,
        .series = {0x0072b2, 0xe69f00, 0x009e73, 0x626d84, 0xcc79a7, 0xd55e00, 0x56b4e9}};
    static const Colours dark{
        .window = 0x12151c,
        .card = 0x1b202a,
        .border = 0x2a313f,
        .field = 0x394254,
        .grid = 0x272d3a,
        .text = 0xe6e9f0,
        .muted = 0x9ba5b9,
        .faint = 0x667187,
        .accent = 0x56b4e9,
        .action = 0x1578bd,
        .selection = 0x1e3850,
        .hover = 0x232a37,
        .good = 0x55d497,
        .goodFill = 0x143a2a,
        .bad = 0xff9775,
        .badFill = 0x472219,
        .noticeFill = 0x3a3118,
        .series = {0x56b4e9, 0xe69f00, 0x1fbf8f, 0x9ba5b9, 0xdb8fba, 0xf2762b, 0xf0e442}};
    return theme == Theme::Dark ? dark : light;
}

const Colours& blackAndWhiteColours() {
    constexpr QRgb black = 0;
    static const Colours print{.card = 0xffffff,
                               .field = 0x808080,
                               .grid = 0xe6e6e6,
                               .text = black,
                               .muted = black,
                               .faint = 0x999999,
                               .accent = black,
                               .series = {black, black, black, black, black, black, black}};
    return print;
}

const Colours& colours() {
    return coloursOf(appliedTheme());
}

Theme currentTheme() {
    return appliedTheme();
}

Theme preferredTheme() {
    const bool darkDesktop = QApplication::palette().window().color().lightness() < 128;
    return QSettings().value(themeSetting, darkDesktop ? "dark" : "light") == "dark" ? Theme::Dark
                                                                                     : Theme::Light;
}

void rememberTheme(Theme theme) {
    QSettings().setValue(themeSetting, theme == Theme::Dark ? "dark" : "light");
}

void applyTheme(Theme theme) {
    appliedTheme() = theme;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new WorkbenchStyle);
        QApplication::setFont(fontOfSize(13));
        QApplication::setWindowIcon(QIcon(":/icons/recscope.svg"));
    }
    QApplication::setPalette(paletteOf(colours()));
    qApp->setStyleSheet(styleSheetOf(colours()));
}

QFont fontOfSize(int pixels, QFont::Weight weight) {
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

void drawMarker(QPainter& painter, int style, QPointF centre, double radius) {
    struct Shape {
        int corners;
        double firstCornerTurns;
        double scale;
    };
    // Five shapes and six colours give pinned runs 30 styles before one repeats.
    constexpr std::array<Shape, markerShapes> shapes{
        {{0, 0, 1}, {4, 0.125, 1.25}, {3, 0.75, 1.4}, {4, 0, 1.3}, {3, 0.25, 1.4}}};
    const Shape& shape = shapes.at(static_cast<std::size_t>(std::max(style, 0)) % shapes.size());
    if (shape.corners == 0) {
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    QPolygonF outline;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle =
            2 * std::numbers::pi * (shape.firstCornerTurns + static_cast<double>(corner) / shape.corners);
        outline << centre + QPointF(std::cos(angle), std::sin(angle)) * radius * shape.scale;
    }
    painter.drawPolygon(outline);
}

} // namespace recscope::ui
