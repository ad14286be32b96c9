#pragma once

#include "engine/import/import_options.h"

#include <memory>
#include <optional>

class QApplication;

namespace recscope::app {

/// Opens the window on the data or the study, or with neither on the last study, and returns the exit status
/// once it is closed. Throws Error with no display.
int showWindow(const std::optional<ImportOptions>& data, char* programName);

/// Lets a subcommand draw, with no display.
class OffscreenApplication {
public:
    OffscreenApplication();
    ~OffscreenApplication();

private:
    std::string name_ = "recscope";
    char* arguments_ = name_.data();
    int argumentCount_ = 1;
    std::unique_ptr<QApplication> application_;
};

} // namespace recscope::app
