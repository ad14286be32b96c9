#pragma once

#include "engine/data/fold.h"

#include <QDialog>

namespace recscope::ui {

/// Asks for one item of the catalogue, by a search. It deletes itself when it closes.
class ItemPicker : public QDialog {
    Q_OBJECT

public:
    ItemPicker(const std::shared_ptr<const Fold>& fold, const QString& title, QWidget* parent);

signals:
    void picked(recscope::Index item);
};

} // namespace recscope::ui
