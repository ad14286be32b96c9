#include "engine/analysis/analysis.h"
#include "engine/study/file/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class FieldsTest : public QObject {
    Q_OBJECT

    /// One that is allowed, and is not the default.
    static FieldValue otherValueOf(const FieldDescription& field) {
        std::vector<std::string> texts;
        std::ranges::transform(field.parameter.choices, std::back_inserter(texts), &Choice::key);
        if (field.kind == FieldKind::Flag) {
            return 1.0;
        }
        texts.insert(texts.end(), {field.kind == FieldKind::Path            ? "/study/other.csv"
                                   : field.placeholder == "DATE"            ? "2021-04-30"
                                   : field.parameter.key == "event_weights" ? "cart=3"
                                                                            : "0.5",
                                   "3"});
        for (const std::string& text : texts) {
            FieldValue value = field.defaultValue;
            errorOf([&] { value = field.parse(text, {}); });
            if (value != field.defaultValue) {
                return value;
            }
        }
        throw std::logic_error("No other value for " + field.parameter.key);
    }

    static void checkSaving(const Fields<Study>& fields) {
        for (const Field<Study>& each : fields) {
            Study study;
            study.experiments.resize(1);
            const FieldValue value = otherValueOf(each);
            each.write(study, value);
            const Study read = parseStudy(studyText(study, "/study"), "/study");
            QVERIFY2(each.read(read) == value, each.parameter.key.c_str());
        }
    }

private slots:

    static void everyFieldIsSavedAndIsReadBack() {
        checkSaving(within(&Study::source, importFields()));
        checkSaving(within(&Study::protocol, within(&Protocol::filters, filterFields(), protocolFields())));
    }

    static void everyFieldOfTheProtocolChangesTheCacheKey() {
        const Fields<Protocol> fields = within(&Protocol::filters, filterFields(), protocolFields());
        const std::shared_ptr<const Dataset> dataset = datasetOf(rowsOf("u:a,b v:a"), {}, {{"a", "A"}});
        std::set<std::uint64_t> keys{Pipeline(dataset, Protocol()).key().low()};
        for (const Field<Protocol>& each : fields) {
            Protocol protocol;
            each.write(protocol, each.parameter.key == "categories" ? "genres" : otherValueOf(each));
            QVERIFY2(keys.insert(Pipeline(dataset, protocol).key().low()).second, each.parameter.key.c_str());
        }
    }

    static void aValueThatIsNotAllowedNamesItsField() {
        const Field<Filters>& share = fieldNamed(filterFields(), "user_share");
        QCOMPARE(share.option, "--user-share");
        QVERIFY(share.parse("0.25", share.option) == FieldValue(0.25));
        for (const char* text : {"0", "1.5", "half", "nan"}) {
            const QString error = errorOf([&] { std::ignore = share.parse(text, share.option); });
            VERIFY_CONTAINS(error, "usage: ");
            VERIFY_CONTAINS(error, "--user-share");
        }
    }
};

const bool fieldsSuite = registerSuite<FieldsTest>(__FILE__);

} // namespace recscope::test

#include "fields_test.moc"
