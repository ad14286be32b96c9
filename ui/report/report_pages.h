#pragma once

#include "ui/report/strips.h"

#include <QCoreApplication>
#include <QPageSize>
#include <QSizeF>

namespace recscope::ui {

QPageSize pageSizeOf(Paper paper);

/// A report broken into pages. The PDF and the preview both paint these.
class ReportPages {
    Q_DECLARE_TR_FUNCTIONS(ReportPages)

public:
    explicit ReportPages(const Report& report);

    [[nodiscard]] std::size_t count() const { return pages_.size(); }
    /// In pixels of `pageDpi`.
    [[nodiscard]] QSizeF size() const { return size_; }
    /// Without a background.
    void paint(QPainter& painter, std::size_t page) const;

private:
    struct Placed {
        double top = 0;
        std::function<void(QPainter&)> paint;
    };

    void place(const Strips& strips);

    QString title_;
    QSizeF size_;
    std::vector<std::vector<Placed>> pages_;
};

} // namespace recscope::ui
