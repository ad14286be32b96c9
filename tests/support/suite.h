#pragma once

#include "engine/text/text.h"

#include <QTest>

#include <rapidcheck.h>

#include <functional>
#include <map>
#include <memory>

namespace recscope::test {

enum class Data { Own, Real };

struct SuiteEntry {
    std::function<std::unique_ptr<QObject>()> make;
    Data data = Data::Own;
};

/// By the name of the suite's file, without its ending.
std::map<std::string, SuiteEntry>& suites();
bool addSuite(const char* file, SuiteEntry entry);

template <typename Suite>
bool registerSuite(const char* file, Data data = Data::Own) {
    return addSuite(file, {[] { return std::make_unique<Suite>(); }, data});
}

inline QString readable(const QString& text) {
    return text;
}

template <std::same_as<Text> Words>
QString readable(const Words& text) {
    return QString::fromStdString(text.translated());
}

} // namespace recscope::test

// Unlike a comparison of the difference, this fails on NaN and on a missing value, and prints both sides.
#define VERIFY_NEAR(actual, expected, margin)                                                                \
    do {                                                                                                     \
        const double actualValue = std::optional<double>(actual).value_or(qQNaN());                          \
        const auto expectedValue = static_cast<double>(expected);                                            \
        QVERIFY2(                                                                                            \
            std::abs(actualValue - expectedValue) <= (margin),                                               \
            qPrintable(                                                                                      \
                QString("%1 is %2, and should be %3").arg(#actual).arg(actualValue).arg(expectedValue)));    \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString wholeText = ::recscope::test::readable(text);                                          \
        QVERIFY2(wholeText.contains(part), qPrintable("No “" + QString(part) + "” in: " + wholeText));       \
    } while (false)
