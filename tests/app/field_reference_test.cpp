#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace recscope::test {

class FieldReferenceTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    QJsonValue jsonOf(const QString& command, const QString& arguments) {
        const QString data = QString::fromStdString(realData("ml-100k"));
        return runRecScope(scratch_,
                           command + ' ' + data + ' ' + QString(arguments).replace("DATA", data) + " --json")
            .json();
    }

private slots:
    void replay() {
        const QJsonValue json = jsonOf("replay", "--model popular --model itemcf --metrics precision,ssd");
        VERIFY_NEAR(json[u"new_user_rows"].toDouble(), 0.83, 0.005);
        for (const auto& [run, all, returning] : {std::tuple(0, 0.316, 0.108), {1, 0.323, 0.121}}) {
            VERIFY_NEAR(json[u"runs"][run][u"metrics"][u"precision"].toDouble(), all, 0.001);
            VERIFY_NEAR(json[u"runs"][run][u"returning"][u"precision"].toDouble(), returning, 0.001);
            QCOMPARE(json[u"runs"][run][u"periods"].toArray().size(), 9);
        }
    }

    void attack() {
        const QJsonValue runs =
            jsonOf("attack",
                   "--test DATA/u1.test --model usercf --model itemcf --model popular --item 1200")[u"runs"];
        for (const auto& [run, exposure] : {std::pair(0, 0.08), {1, 0.21}, {2, 0.01}}) {
            QCOMPARE(runs[run][u"exposure_before"], 0);
            VERIFY_NEAR(runs[run][u"exposure_after"].toDouble(), exposure, 0.005);
        }
    }
};

const bool fieldReferenceSuite = registerSuite<FieldReferenceTest>(__FILE__, Data::Real);

} // namespace recscope::test

#include "field_reference_test.moc"
