#pragma once

#include "engine/results/chart.h"

#include <QColor>
#include <QFont>
#include <QPointF>

#include <array>

class QPainter;

namespace recscope::ui {

enum class Theme { Light, Dark };

/// The palette of a theme.
struct Colours {
    QColor window;
    QColor card;
    QColor border;
    /// The edge of a control.
    QColor field;
    QColor grid;
    QColor text;
    QColor muted;
    QColor faint;
    QColor accent;
    /// A fill that white text can be read on.
    QColor action;
    QColor selection;
    QColor hover;
    QColor good;
    QColor goodFill;
    QColor bad;
    QColor badFill;
    QColor noticeFill;
    /// After Okabe and Ito's palette, which colour-blind readers can tell apart.
    std::array<QColor, 7> series;

    [[nodiscard]] QColor ofStyle(int style) const;
};

const Colours& coloursOf(Theme theme);
/// For print: every series is black.
const Colours& blackAndWhiteColours();
/// Those of the theme that was last applied.
const Colours& colours();
Theme currentTheme();

/// The user's last choice, or else whichever is nearer the desktop's palette.
Theme preferredTheme();
void rememberTheme(Theme theme);
void applyTheme(Theme theme);

QFont fontOfSize(int pixels, QFont::Weight weight = QFont::Normal);

/// After so many styles, the markers repeat.
inline constexpr int markerShapes = 5;

/// Draws the style's marker with the painter's pen and brush.
void drawMarker(QPainter& painter, int style, QPointF centre, double radius);

} // namespace recscope::ui
