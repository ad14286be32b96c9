#pragma once

#include "ui/document/document.h"
#include "ui/pages/measuring_view.h"

class QLineEdit;
class QPushButton;

namespace recscope::ui {

/// Changes the study's tags as one step of undo. Returns why it could not, or an empty text.
QString editTags(Document& document, const QString& description, const std::function<void(Tags&)>& change);

/// All items with their tags: marked ones are tagged together, and the tags come from and go to CSV.
class TagEditor : public QWidget {
    Q_OBJECT

public:
    explicit TagEditor(Document& document);

    void refresh(const Pipeline& pipeline);
    void focusSearch();
    void showItem(Index item);

signals:
    void itemChosen(recscope::Index item);
    void failed(const QString& problem);

private:
    QWidget* makeTagRow();
    void change(bool adding);
    void showSelection();
    void importTags();
    void exportTags();

    Document& document_;
    TableCard items_;
    QLineEdit* search_;
    QLineEdit* field_;
    QPushButton* add_;
    QPushButton* remove_;
    QPushButton* export_;
    std::shared_ptr<const Entities> shown_;
    JobLane importing_;
};

} // namespace recscope::ui
