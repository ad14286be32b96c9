#pragma once

#include "ui/document/document.h"
#include "ui/pages/data/data_charts.h"
#include "ui/widgets/parameter_row.h"

namespace recscope::ui {

class SelectionForm;

/// The filters with what each removes, and what the import decided.
class FilterPanel : public QWidget {
    Q_OBJECT

public:
    explicit FilterPanel(Document& document);

    /// Shows the settings, and blanks their effects until `showEffects`.
    void showSettings(const Pipeline& pipeline);
    void showEffects(const ProfiledData& profiled);

private:
    void editFilters(const QString& description, const std::function<void(Filters&)>& change);

    Document& document_;
    QLabel* source_;
    SelectionForm* selection_;
    ParameterRow* minRating_;
    ParameterRow* core_;
    ParameterRow* duplicates_;
    QLabel* minRatingEffect_;
    QLabel* coreEffect_;
    QLabel* duplicatesEffect_;
    QComboBox* categories_;
    QLabel* notes_;
};

} // namespace recscope::ui
