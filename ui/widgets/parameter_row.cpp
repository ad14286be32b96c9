#include "ui/widgets/parameter_row.h"

#include "engine/text/error.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_slider.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace recscope::ui {

ParameterRow::ParameterRow(const Parameter& parameter, Extra extra)
    : parameter_(parameter), remark_(makeParagraph()) {
    const QString name = toQString(parameter.label);
    setObjectName(toQString(parameter.key));
    setToolTip(asToolTip(toQString(parameter.help)));
    QBoxLayout* layout = makeColumn(1, this);
    QBoxLayout* line = makeRow(5);
    layout->addLayout(line);

    if (parameter.type == ParameterType::Flag) {
        flag_ = new QCheckBox(name);
        flag_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(flag_, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT edited(on ? 1 : 0); });
        line->addWidget(flag_, 1);
    } else {
        label_ = new ElidedLabel(name);
        line->addWidget(label_, 1);
    }
    if (parameter.type == ParameterType::Choice) {
        choice_ = makeComboBox(name);
        choice_->setFixedWidth(extra == Extra::None ? 120 : 102);
        for (const Choice& choice : parameter.choices) {
            choice_->addItem(toQString(choice.label));
        }
        connect(choice_, &QComboBox::activated, this, &ParameterRow::edited);
        line->addWidget(choice_);
    } else if (flag_ == nullptr) {
        addNumberField(line, extra == Extra::Optional);
    }
    if (extra == Extra::CurveButton) {
        addCurveButton(line);
    }
    if (field_ != nullptr && !parameter.grid.empty()) {
        slider_ = new ParameterSlider(parameter);
        slider_->setAccessibleName(name);
        connect(slider_, &ParameterSlider::moved, this,
                [this](double value) { field_->setText(textOf(value)); });
        connect(slider_, &ParameterSlider::settled, this, &ParameterRow::edited);
        layout->addWidget(slider_);
    }
    layout->addWidget(remark_);
    remark_->hide();
}

void ParameterRow::addNumberField(QBoxLayout* line, bool optional) {
    field_ = new QLineEdit;
    setRole(field_, "number");
    field_->setAccessibleName(label_->text());
    field_->setAlignment(Qt::AlignRight);
    field_->setFixedWidth(parameter_.type == ParameterType::Date ? 120 : 58);
    field_->setPlaceholderText(optional || isBlankByDefault() ? tr("none") : QString());
    if (parameter_.type == ParameterType::Date) {
        field_->setPlaceholderText(toQString(Text::tr("yyyy-mm-dd")));
    }
    connect(field_, &QLineEdit::editingFinished, this, &ParameterRow::readField);
    line->addWidget(field_);
}

void ParameterRow::addCurveButton(QBoxLayout* line) {
    QIcon icon(":/icons/curve.svg");
    icon.addFile(":/icons/curve-on.svg", {}, QIcon::Normal, QIcon::On);
    curve_ = new QToolButton;
    setRole(curve_, "curve");
    curve_->setIcon(icon);
    curve_->setCheckable(true);
    curve_->setFixedSize(24, 24);
    curve_->setAccessibleName(tr("Plot the curves against %1").arg(toQString(parameter_.label)));
    curve_->setToolTip(asToolTip(curve_->accessibleName()));
    connect(curve_, &QToolButton::clicked, this, [this] {
        curve_->setChecked(true);
        Q_EMIT axisChosen();
    });
    line->addWidget(curve_);
}

bool ParameterRow::isBlankByDefault() const {
    return parameter_.grid.empty() && isSpecial(parameter_, parameter_.defaultValue);
}

QString ParameterRow::textOf(std::optional<double> value) const {
    if (!value || (isBlankByDefault() && value == parameter_.defaultValue)) {
        return {};
    }
    const QString exact = toQString(valueText(parameter_, *value));
    const bool fraction =
        parameter_.type == ParameterType::Number && !parameter_.grid.empty() && parameter_.grid.back() <= 1;
    return fraction && exact.size() < 4 && !isSpecial(parameter_, *value) ? QString::number(*value, 'f', 2)
                                                                          : exact;
}

void ParameterRow::readField() {
    if (!field_->isModified()) {
        return;
    }
    QString typed = field_->text().trimmed();
    field_->setText(textOf(value_));
    showRemark({}, "hint");
    if (typed.isEmpty() && !field_->placeholderText().isEmpty()) {
        Q_EMIT isBlankByDefault() ? edited(parameter_.defaultValue) : cleared();
        return;
    }
    try {
        // In a count a comma would group digits, and is refused rather than guessed at.
        Q_EMIT edited(parseValue(
            parameter_,
            (parameter_.type == ParameterType::Number ? typed.replace(',', '.') : typed).toStdString()));
    } catch (const UsageError&) {
        showRemark(tr("\"%1\" is not valid. Allowed: %2.").arg(typed, toQString(allowedValues(parameter_))),
                   "bad");
    }
}

void ParameterRow::showRemark(const QString& text, const char* role) {
    remark_->setText(text);
    setRole(remark_, role);
    remark_->setVisible(!text.isEmpty());
}

void ParameterRow::setValue(std::optional<double> value) {
    if (value != value_ && isEnabled()) {
        showRemark({}, "hint");
    }
    value_ = value;
    if (flag_ != nullptr) {
        flag_->setChecked(value == 1);
    } else if (choice_ != nullptr) {
        choice_->setCurrentIndex(static_cast<int>(value.value_or(0)));
    } else if (!field_->isModified() && (slider_ == nullptr || !slider_->isSliderDown())) {
        field_->setText(textOf(value));
    }
    if (slider_ != nullptr && value) {
        slider_->showValue(*value);
    }
}

void ParameterRow::addButton(QWidget* button) {
    auto& lines = dynamic_cast<QBoxLayout&>(*layout());
    auto& line = dynamic_cast<QBoxLayout&>(*lines.itemAt(0)->layout());
    lines.insertWidget(0, label_);
    line.insertWidget(0, slider_, 1);
    line.addWidget(button);
}

void ParameterRow::setIsAxis(bool isAxis) {
    if (curve_ == nullptr) {
        return;
    }
    curve_->setChecked(isAxis);
    if (label_ != nullptr) {
        setRole(label_, isAxis ? "strong" : "");
    }
}

void ParameterRow::setDisabledReason(const QString& unmet) {
    if (!unmet.isEmpty() || !isEnabled()) {
        showRemark(unmet, "hint");
    }
    setEnabled(unmet.isEmpty());
}

} // namespace recscope::ui
