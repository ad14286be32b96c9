#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace recscope::test {

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    /// Each file unpacks to more than the process may hold, so it must be refused while it is read.
    static void eachLimitIsNamedUnderACapOnMemory_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("repeated");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& start, const QByteArray& repeated,
                            const char* message) { QTest::newRow(name) << start << repeated << message; };
        row("long first row", "", "x", "limit of 4 MiB");
        row("long later row", "a,x\nb,y\nc,z\nd,\"", "x\n", "limit of 4 MiB");
        row("columns", "", "1,", "limit of 10,000 columns");
        row("nesting", "{\"user\":", "[", "limit of 64");
        row("long object", "[{\"user\":\"", "x", "limit of 4 MiB");
        row("rows", "", "a,x\n", "memory limit of");
    }

    static void eachLimitIsNamedUnderACapOnMemory() {
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, repeated);
        QFETCH(QString, message);
        // Gzip files can be joined, so 2 GB takes no time to pack.
        const QByteArray piece = repeated.repeated(10'000'000 / repeated.size());
        const QByteArray rest =
            QByteArray::fromStdString(packed({{"", piece.toStdString()}}, ".gz")).repeated(200);
        const Scratch scratch;
        scratch.write("huge.gz", packed({{"", (start + piece).toStdString()}}, ".gz") + rest.toStdString());
        const Ended ended = runInShell(scratch, "ulimit -v 1000000; recscope inspect huge.gz");
        VERIFY_CONTAINS(ended.err, message);
        QCOMPARE(ended.status, 1);
    }

    static void denseAlgebraWorksUnderATightCap() {
        const Ended ended = runInShell(
            Scratch(),
            "ulimit -v 450000; ulimit -t 60; recscope evaluate sample --threads 2 --model ease --model ials");
        VERIFY_CONTAINS(ended.out, "EASE");
        QCOMPARE(ended.status, 0);
    }
};

const bool limitsSuite = registerSuite<LimitsTest>(__FILE__);

} // namespace recscope::test

#include "limits_test.moc"
