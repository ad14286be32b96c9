#include "ui/widgets/event_ticks.h"

#include "engine/text/strings.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace recscope::ui {

EventTicks::EventTicks() {
    makeColumn(4, this)->addWidget(makeParagraph(tr("Events to keep"), ""));
    hide();
}

void EventTicks::setEvents(const std::vector<EventCount>& kinds, const std::vector<std::string>& kept) {
    constexpr std::size_t mostBoxes = 40;
    kinds_ = kinds;
    kept_.assign(kinds.size(), kept.empty());
    for (std::size_t kind = 0; kind < kinds.size() && !kept.empty(); ++kind) {
        kept_[kind] = std::ranges::count(kept, caseFolded(kinds[kind].name), caseFolded) > 0;
    }
    for (std::size_t kind = boxes_.size(); kind < std::min(kinds.size(), mostBoxes); ++kind) {
        layout()->addWidget(boxes_.emplace_back(new QCheckBox));
        connect(boxes_.back(), &QCheckBox::clicked, this, [this, kind](bool keep) { toggle(kind, keep); });
    }
    for (std::size_t kind = 0; kind < boxes_.size(); ++kind) {
        boxes_[kind]->setVisible(kind < kinds.size());
        if (kind < kinds.size()) {
            const QString name = fontMetrics().elidedText(shown(kinds[kind].name), Qt::ElideRight, 150);
            boxes_[kind]->setText(asCaption(tr("%1 (%2)").arg(name, shown(formatCount(kinds[kind].rows)))));
            boxes_[kind]->setChecked(kept_[kind]);
        }
    }
    setVisible(!kinds.empty());
}

void EventTicks::toggle(std::size_t kind, bool keep) {
    kept_[kind] = keep;
    std::vector<std::string> names;
    for (std::size_t each = 0; each < kinds_.size(); ++each) {
        if (kept_[each]) {
            names.push_back(kinds_[each].name);
        }
    }
    if (names.empty()) {
        kept_[kind] = true;
        boxes_[kind]->setChecked(true);
    } else {
        Q_EMIT edited(names.size() == kinds_.size() ? std::vector<std::string>() : names);
    }
}

} // namespace recscope::ui
