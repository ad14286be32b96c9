#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"

#include <QApplication>

#include <iostream>

namespace recscope::test {

std::map<std::string, SuiteEntry>& suites() {
    static std::map<std::string, SuiteEntry> entries;
    return entries;
}

bool addSuite(const char* file, SuiteEntry entry) {
    return suites().emplace(std::filesystem::path(file).stem(), std::move(entry)).second;
}

} // namespace recscope::test

/// Runs the suite named first. Further arguments go to QtTest.
int main(int argumentCount, char** arguments) {
    using namespace recscope::test;
    constexpr int skipped = 77;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("RC_PARAMS", "seed=1 max_success=200");
    const QApplication application(argumentCount, arguments);
    const Sandbox sandbox;

    const auto suite = suites().find(argumentCount > 1 ? arguments[1] : "");
    if (suite == suites().end()) {
        for (const auto& [name, entry] : suites()) {
            std::cerr << name << '\n';
        }
        return 2;
    }
    if (suite->second.data == Data::Real && !hasRealData()) {
        std::cerr << "The MovieLens data is not in " << realData("")
                  << ". RECSCOPE_TEST_DATA names its folder.\n";
        return qEnvironmentVariableIsSet("RECSCOPE_REQUIRE_DATA") ? 1 : skipped;
    }
    return QTest::qExec(suite->second.make().get(), argumentCount - 1, arguments + 1) == 0 ? 0 : 1;
}
