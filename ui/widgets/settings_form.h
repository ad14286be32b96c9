#pragma once

#include "engine/settings/settings.h"
#include "ui/widgets/parameter_row.h"

class QPushButton;

namespace recscope::ui {

/// A row for each parameter of a model, a re-ranker or a split, with the advanced ones behind "More".
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(ParameterRow::Extra extra);

    /// Null shows nothing. Rows are made again only when the method changes, so a drag is not interrupted.
    void setSettings(const Settings* settings);
    /// Marks the row of this key, if there is one.
    void setAxis(std::string_view key);
    /// `disabledReason` says why a parameter cannot work, or gives an empty text. One that another
    /// overrules says so by itself.
    void setDisabledReasons(const std::function<QString(const Parameter&)>& disabledReason);

signals:
    void edited(const std::string& key, double value);
    void axisChosen(const std::string& key);

private:
    void rebuild();
    void showRows();

    ParameterRow::Extra extra_;
    std::optional<Settings> settings_;
    std::string axis_;
    std::vector<std::pair<const Parameter*, ParameterRow*>> rows_;
    QBoxLayout* rowLayout_;
    QPushButton* more_;
    bool expanded_ = false;
};

} // namespace recscope::ui
