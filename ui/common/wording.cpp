#include "ui/common/wording.h"

namespace recscope::ui {

QString asToolTip(const QString& text) {
    constexpr qsizetype longestUnwrapped = 70;
    const QString wrapping = text.size() <= longestUnwrapped ? "pre" : "pre-wrap";
    return text.isEmpty() ? text : "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString asCaption(const QString& text) {
    return text.simplified().replace('&', "&&");
}

} // namespace recscope::ui
