#pragma once

#include "ui/pages/data/data_charts.h"
#include "ui/widgets/table_model.h"

namespace recscope::ui {

/// Rows are in the order of the profile's `ranked`.
Table itemTable(const std::shared_ptr<const ProfiledData>& data);
Table userTable(const std::shared_ptr<const ProfiledData>& data);

} // namespace recscope::ui
