#pragma once

#include <QFont>
#include <QStringList>

namespace recscope::ui {

/// Breaks between words where it can, and inside one where it must. Empty text has no lines.
QStringList wrappedLabel(const QString& text, const QFont& font, double width);

/// The width of the longest.
double widthOfLines(const QStringList& lines, const QFont& font);

} // namespace recscope::ui
