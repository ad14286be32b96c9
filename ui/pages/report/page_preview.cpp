#include "ui/pages/report/page_preview.h"

#include "ui/common/theme.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QScrollBar>

namespace recscope::ui {

PagePreview::PagePreview() {
    setAccessibleName(tr("Preview of the report"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setBackgroundRole(QPalette::Window);
    verticalScrollBar()->setSingleStep(40);
}

void PagePreview::setReport(const Report& report) {
    pages_.emplace(report);
    fitScrollBar();
    setNotice({});
}

void PagePreview::setNotice(const QString& notice) {
    notice_ = notice;
    setAccessibleDescription(notice);
    viewport()->update();
}

QSize PagePreview::pageSize() const {
    const double scale = std::min(1.2, (viewport()->width() - 2) / pages_->size().width());
    return (pages_->size() * scale).toSize();
}

void PagePreview::fitScrollBar() {
    pictures_.clear();
    const int whole =
        pages_ ? static_cast<int>(pages_->count()) * (pageSize().height() + cardGap) - cardGap : 0;
    verticalScrollBar()->setRange(0, std::max(0, whole - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

const QPixmap& PagePreview::pictureOf(std::size_t page) {
    if (!pictures_.contains(page)) {
        auto picture = std::make_unique<QPixmap>(pageSize() * devicePixelRatio());
        picture->fill(Qt::white);
        {
            QPainter painter(picture.get());
            const double scale = picture->width() / pages_->size().width();
            painter.scale(scale, scale);
            pages_->paint(painter, page);
        }
        pictures_.insert(page, picture.release());
    }
    return *pictures_.object(page);
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setOpacity(notice_.isEmpty() ? 1 : 0.25);
    painter.setPen(colours().field);
    for (std::size_t page = 0; page < pageCount(); ++page) {
        const int top =
            static_cast<int>(page) * (pageSize().height() + cardGap) - verticalScrollBar()->value();
        const QRect area(QPoint((viewport()->width() - pageSize().width()) / 2, top), pageSize());
        if (area.intersects(viewport()->rect())) {
            painter.drawPixmap(area, pictureOf(page));
            painter.drawRect(area.adjusted(0, 0, -1, -1));
        }
    }
    painter.setOpacity(1);
    painter.setPen(colours().text);
    painter.drawText(viewport()->rect().adjusted(60, 0, -60, 0), Qt::AlignCenter | Qt::TextWordWrap, notice_);
}

} // namespace recscope::ui
