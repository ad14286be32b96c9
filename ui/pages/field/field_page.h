#pragma once

#include "ui/pages/page.h"

namespace recscope::ui {

/// The page of field tests: replay, shilling attacks, user surveys and A/B tests.
class FieldPage : public Page {
    Q_OBJECT

public:
    explicit FieldPage(Document& document);

protected:
    void refresh(const Pipeline& /*pipeline*/) override {}
    void suspend() override {}
};

} // namespace recscope::ui
