#include "ui/pages/page.h"

#include <QShowEvent>

namespace recscope::ui {

Page::Page(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &Page::refreshIfShown);
    connect(&document.jobs(), &JobRunner::resumeRequested, this, &Page::refreshIfShown);
}

void Page::refreshIfShown() {
    if (isVisible() && document_.pipeline() != nullptr) {
        Q_EMIT document_.jobs().renewed();
        refresh(*document_.pipeline());
    }
}

void Page::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        refreshIfShown();
    }
}

void Page::hideEvent(QHideEvent* event) {
    // A minimised window goes on working.
    if (!event->spontaneous()) {
        suspend();
    }
}

} // namespace recscope::ui
