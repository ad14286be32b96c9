#include "ui/widgets/settings_form.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {

SettingsForm::SettingsForm(ParameterRow::Extra extra)
    : extra_(extra), rowLayout_(makeColumn(6)), more_(makeButton({}, "link")) {
    QBoxLayout* layout = makeColumn(4, this);
    layout->addLayout(rowLayout_);
    layout->addWidget(more_, 0, Qt::AlignLeft);
    connect(more_, &QPushButton::clicked, this, [this] {
        expanded_ = !expanded_;
        showRows();
    });
}

void SettingsForm::setSettings(const Settings* settings) {
    const bool sameMethod =
        settings != nullptr && settings_ && &settings->description() == &settings_->description();
    settings_ = settings != nullptr ? std::optional(*settings) : std::nullopt;
    if (!sameMethod) {
        rebuild();
    }
    showRows();
}

void SettingsForm::rebuild() {
    for (const auto& [parameter, row] : std::exchange(rows_, {})) {
        // Later, since the row's own signal may be what led here.
        row->disconnect(this);
        row->hide();
        row->deleteLater();
    }
    if (!settings_) {
        return;
    }
    for (const Parameter& parameter : settings_->description().parameters) {
        // Members have a form of their own.
        if (parameter.member > 0) {
            continue;
        }
        auto* row = new ParameterRow(parameter, extra_);
        connect(row, &ParameterRow::edited, this,
                [this, &parameter](double value) { Q_EMIT edited(parameter.key, value); });
        connect(row, &ParameterRow::axisChosen, this,
                [this, &parameter] { Q_EMIT axisChosen(parameter.key); });
        rowLayout_->addWidget(row);
        rows_.emplace_back(&parameter, row);
        for (QWidget* control : row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (control->focusPolicy() != Qt::NoFocus) {
                insertInTabOrder(control, more_);
            }
        }
    }
}

void SettingsForm::showRows() {
    bool anyAdvanced = false;
    for (const auto& [parameter, row] : rows_) {
        const double value = settings_ ? settings_->number(parameter->key) : parameter->defaultValue;
        row->setValue(value);
        // A setting that is in effect is never tucked away.
        row->setVisible(expanded_ || !parameter->advanced || value != parameter->defaultValue ||
                        parameter->key == axis_);
        anyAdvanced = anyAdvanced || parameter->advanced;
    }
    more_->setText(expanded_ ? tr("Less") : tr("More…"));
    more_->setVisible(anyAdvanced);
    setVisible(!rows_.empty());
}

void SettingsForm::setAxis(std::string_view key) {
    axis_ = key;
    for (const auto& [parameter, row] : rows_) {
        row->setIsAxis(parameter->key == key);
    }
    showRows();
}

void SettingsForm::setDisabledReasons(const std::function<QString(const Parameter&)>& disabledReason) {
    for (const auto& [parameter, row] : rows_) {
        const Parameter* other = settings_ ? settings_->overruling(*parameter) : nullptr;
        row->setDisabledReason(other != nullptr ? tr("\"%1\" is used instead.").arg(toQString(other->label))
                                                : disabledReason(*parameter));
    }
}

} // namespace recscope::ui
