#pragma once

#include "ui/pages/page.h"

namespace recscope::ui {

/// Does it hold up outside?
class FieldPage : public Page {
    Q_OBJECT

public:
    explicit FieldPage(Document& document);

protected:
    void refresh(const Pipeline& /*pipeline*/) override {}
    void suspend() override {}
};

} // namespace recscope::ui
