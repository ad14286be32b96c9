#include "ui/pages/data/selection_form.h"

#include "engine/text/error.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/event_ticks.h"
#include "ui/widgets/parameter_row.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace recscope::ui {
namespace {

struct SelectionParameters {
    Parameter share{.key = "user-share",
                    .label = Text::tr("Share of the users"),
                    .help = Text::tr("Keeps a random share of the users, with all their rows. Lower is "
                                     "quicker, and gives every model less to learn from."),
                    .initial = 1,
                    .allowed = userShareRange};
    Parameter maxRows{.key = "max-user-rows",
                      .label = Text::tr("Most rows of a user"),
                      .help = Text::tr("Drops the users who have more rows than this, as robots do. Under "
                                       "the split By time, it applies to the training set alone."),
                      .type = ParameterType::Count,
                      .allowed = {0, 1e9}};
};

const SelectionParameters& selectionParameters() {
    static const SelectionParameters parameters;
    return parameters;
}

} // namespace

SelectionForm::SelectionForm(Document& document)
    : document_(document),
      events_(new EventTicks),
      since_(makeDateField(tr("First day"), DateBound::Since, &Selection::since)),
      until_(makeDateField(tr("Last day"), DateBound::Until, &Selection::until)),
      dates_(new QWidget),
      dateProblem_(makeParagraph({}, "bad")),
      share_(new ParameterRow(selectionParameters().share)),
      maxRows_(new ParameterRow(selectionParameters().maxRows, ParameterRow::Extra::Optional)),
      effect_(makeParagraph()) {
    QBoxLayout* range = makeRow(6, dates_);
    range->addWidget(new ElidedLabel(tr("Dates")), 1);
    range->addWidget(since_);
    range->addWidget(until_);
    QBoxLayout* layout = makeColumn(5, this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{events_, dates_, dateProblem_, share_, maxRows_, effect_}) {
        layout->addWidget(widget);
    }
    dateProblem_->hide();

    connect(events_, &EventTicks::edited, this, [this](const std::vector<std::string>& kept) {
        edit(tr("Choice of the events"), [&](Selection& selection) { selection.events = kept; });
    });
    connect(share_, &ParameterRow::edited, this, [this](double share) {
        edit(tr("Change of the share of users"), [&](Selection& selection) { selection.userShare = share; });
    });
    const auto setMaxRows = [this](double rows) {
        edit(tr("Change of the most rows of a user"),
             [&](Selection& selection) { selection.maxUserRows = static_cast<std::size_t>(rows); });
    };
    connect(maxRows_, &ParameterRow::edited, this, setMaxRows);
    connect(maxRows_, &ParameterRow::cleared, this, [setMaxRows] { setMaxRows(0); });
    connect(&document, &Document::dataOpened, this, [this] { kinds_.clear(); });
}

QLineEdit* SelectionForm::makeDateField(const QString& name, DateBound bound,
                                        std::optional<Time> Selection::*member) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(name.toLower());
    field->setToolTip(asToolTip(tr("As in 2021-04-30, or 2021-04-30 18:00, in UTC. That day is kept too.")));
    field->setFixedWidth(100);
    setRole(field, "number");
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        const std::string text = field->text().trimmed().toStdString();
        dateProblem_->hide();
        try {
            const std::optional<Time> time =
                text.empty() ? std::nullopt : std::optional(parseDateBound(text, bound));
            edit(tr("Change of the dates"), [&](Selection& selection) { selection.*member = time; });
        } catch (const Error& error) {
            dateProblem_->setText(shown(error.text()));
            dateProblem_->show();
        }
    });
    return field;
}

void SelectionForm::edit(const QString& description, const std::function<void(Selection&)>& change) {
    document_.edit(description, [&](Study& study) { change(study.protocol.filters.selection); });
}

void SelectionForm::showSettings(const Pipeline& pipeline) {
    const Selection& selection = pipeline.protocol().filters.selection;
    events_->setEvents(kinds_, selection.events);
    since_->setText(shown(dateBoundText(selection.since, DateBound::Since)));
    until_->setText(shown(dateBoundText(selection.until, DateBound::Until)));
    dates_->setVisible(pipeline.dataset().hasTimes || selection.since || selection.until);
    dateProblem_->hide();
    share_->setValue(selection.userShare);
    maxRows_->setValue(selection.maxUserRows > 0 ? std::optional<double>(selection.maxUserRows)
                                                 : std::nullopt);
    effect_->setEnabled(false);
}

void SelectionForm::showEffects(const ProfiledData& profiled) {
    kinds_ = profiled.profile.summary.events;
    events_->setEvents(kinds_, profiled.pipeline.protocol().filters.selection.events);
    const Dropped& dropped = profiled.prepared->dropped;
    QStringList parts;
    for (const auto& [count, pattern] : {std::pair(dropped.byEvent, tr("%1 by event")),
                                         {dropped.byDate, tr("%1 by date")},
                                         {dropped.byShare, tr("%1 by the share")},
                                         {dropped.byActivity, tr("%1 of very active users")}}) {
        if (count > 0) {
            parts << pattern.arg(formatCount(count));
        }
    }
    effect_->setText(parts.isEmpty() ? tr("These remove nothing.")
                                     : tr("Rows removed: %1.").arg(parts.join(", ")));
    effect_->setEnabled(true);
}

} // namespace recscope::ui
