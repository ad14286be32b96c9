#pragma once

#include "ui/report/report_pages.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace recscope::ui {

/// A report's pages, one under the other, as the PDF will have them.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    PagePreview();

    void setReport(const Report& report);
    /// Dims the pages, and shows the text over them. Empty for neither.
    void setNotice(const QString& notice);
    [[nodiscard]] std::size_t pageCount() const { return pages_ ? pages_->count() : 0; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QSize pageSize() const;
    void fitScrollBar();
    const QPixmap& pictureOf(std::size_t page);

    std::optional<ReportPages> pages_;
    QCache<std::size_t, QPixmap> pictures_{6};
    QString notice_;
};

} // namespace recscope::ui
