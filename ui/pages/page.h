#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace recscope::ui {

/// A page works only while it is shown, and catches up with the document when it is shown again.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Document& document);

    /// Moves the focus to the page's search field, if it has one.
    virtual void focusSearch() {}

protected:
    /// Brings the page in line with the document. Work that an earlier call started is outdated.
    virtual void refresh(const Pipeline& pipeline) = 0;
    /// Stops the page's work.
    virtual void suspend() = 0;

    void refreshIfShown();
    [[nodiscard]] Document& document() const { return document_; }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Document& document_;
};

} // namespace recscope::ui
