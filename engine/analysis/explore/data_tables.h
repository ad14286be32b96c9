#pragma once

#include "engine/analysis/explore/data_charts.h"
#include "engine/results/result.h"

namespace recscope {

/// Rows are in the order of the profile's `ranked`.
Table itemTable(const std::shared_ptr<const ProfiledData>& data);
Table userTable(const std::shared_ptr<const ProfiledData>& data);

} // namespace recscope
