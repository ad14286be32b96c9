#pragma once

#include "engine/models/model.h"

namespace recscope {

std::span<const ModelMethod> modelMethods();

} // namespace recscope
