#pragma once

#include "engine/import/import_options.h"

namespace recscope::app {

/// Opens the window on the data, and returns the exit status once it is closed. Throws Error with no display.
int showWindow(const ImportOptions& data, char* programName);

} // namespace recscope::app
