#include "ui/pages/pinned_list.h"

#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QInputDialog>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace recscope::ui {
namespace {

constexpr int markerRoom = 16;

QString unmetRequirementOf(const Document& document, const PinnedRun& pinned) {
    return document.pipeline() != nullptr ? toQString(document.pipeline()->unmetRequirement(pinned.run))
                                          : QString();
}

} // namespace

PinnedRow::PinnedRow(Document& document, const PinnedRun& pinned)
    : document_(document), style_(pinned.style), menu_(new QMenu(this)) {
    const bool baseline = document.experiment().baseline == style_;
    const auto load = [this] { document_.loadPinned(style_); };
    menu_->addAction(tr("Load its settings"), this, load);
    menu_
        ->addAction(tr("Use as baseline"), this,
                    [this] {
                        document_.editExperiment(tr("Change baseline"), [&](Experiment& experiment) {
                            experiment.baseline = style_;
                        });
                    })
        ->setEnabled(!baseline);
    menu_->addAction(tr("Rename…"), this, &PinnedRow::rename);
    menu_->addAction(tr("Remove"), this, [this] {
        document_.editExperiment(tr("Remove pinned run"), [&](Experiment& experiment) {
            std::erase_if(experiment.pinned, [&](const PinnedRun& each) { return each.style == style_; });
        });
    });

    const QString unmet = unmetRequirementOf(document, pinned);
    QPushButton* name = makeButton({}, "plain");
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    name->setAccessibleName(toQString(pinned.name()));
    name->setToolTip(asToolTip(toQString(runName(pinned.run)) + '\n' +
                               (unmet.isEmpty() ? tr("Click to load its settings.") : unmet)));
    auto* caption = new ElidedLabel(toQString(pinned.name()));
    caption->setAttribute(Qt::WA_TransparentForMouseEvents);
    QBoxLayout* inside = makeRow(6, name);
    inside->setContentsMargins(4, 0, 4, 0);
    inside->addWidget(caption, 1);
    if (baseline || !unmet.isEmpty()) {
        auto* remark = new QLabel(unmet.isEmpty() ? tr("baseline") : tr("cannot run"));
        setRole(remark, unmet.isEmpty() ? "hint" : "bad");
        inside->addWidget(remark);
    }
    connect(name, &QPushButton::clicked, this, load);

    QBoxLayout* layout = makeRow(0, this);
    layout->setContentsMargins(markerRoom, 0, 0, 0);
    layout->addWidget(name, 1);
    layout->addWidget(makeMenuButton(menu_));
}

void PinnedRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().ofStyle(style_));
    drawMarker(painter, style_, QPointF(6.5, height() / 2.0), 4.5);
}

void PinnedRow::contextMenuEvent(QContextMenuEvent* event) {
    menu_->popup(event->globalPos());
}

void PinnedRow::rename() {
    // The row may be gone by the time that the dialog closes, so the answer goes straight to the document.
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the run"));
    dialog->setLabelText(tr("Name (empty for the automatic one):"));
    dialog->setTextValue(toQString(document_.experiment().findPinned(style_)->name()));
    connect(dialog, &QInputDialog::textValueSelected, &document_,
            [&document = document_, style = style_](const QString& name) {
                document.editExperiment(tr("Rename run"), [&](Experiment& experiment) {
                    for (PinnedRun& pinned : experiment.pinned) {
                        if (pinned.style == style && name != toQString(pinned.name())) {
                            pinned.customName = name.simplified().toStdString();
                        }
                    }
                });
            });
    dialog->open();
}

PinnedList::PinnedList(Document& document)
    : document_(document),
      layout_(makeColumn(1, this)),
      empty_(makeParagraph(tr("Pin a run to compare others with it."))) {
    layout_->addWidget(empty_);
    connect(&document, &Document::changed, this, &PinnedList::showRuns);
    showRuns();
}

void PinnedList::showRuns() {
    const Experiment& experiment = document_.experiment();
    QStringList wanted{QString::number(experiment.baseline)};
    for (const PinnedRun& pinned : experiment.pinned) {
        wanted << QString::number(pinned.style) << toQString(pinned.name())
               << unmetRequirementOf(document_, pinned);
    }
    if (std::exchange(shown_, wanted) == wanted) {
        return;
    }
    for (PinnedRow* row : std::exchange(rows_, {})) {
        row->hide();
        row->deleteLater();
    }
    for (const PinnedRun& pinned : experiment.pinned) {
        layout_->addWidget(rows_.emplace_back(new PinnedRow(document_, pinned)));
    }
    empty_->setVisible(rows_.empty());
}

} // namespace recscope::ui
