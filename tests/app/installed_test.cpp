#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace recscope::test {

class InstalledTest : public QObject {
    Q_OBJECT

private slots:
    static void theInstalledProgramWritesAReportAndKeepsToXdg() {
        const Scratch scratch;
        QCOMPARE(QProcess::execute(RECSCOPE_CMAKE, {"--install", QCoreApplication::applicationDirPath(),
                                                    "--prefix", scratch.path("usr").c_str()}),
                 0);
        for (const char* file :
             {"applications/recscope.desktop", "mime/packages/recscope.xml", "man/man1/recscope.1.gz",
              "icons/hicolor/scalable/apps/recscope.svg", "doc/recscope/docs/tutorial.md"}) {
            QVERIFY2(exists(scratch.path("usr/share") / file), file);
        }
        const Ended ended = runInShell(
            scratch, "XDG_CACHE_HOME=$HOME/kept usr/bin/recscope run liu-100k --data sample --out out");
        QVERIFY2(readFile(scratch.path("out/report.pdf")).startsWith("%PDF"), qPrintable(ended.err));
        QVERIFY(exists(scratch.path("kept/recscope/results")) && !exists(scratch.path(".cache/recscope")));
    }

    static void bashCompletesSubcommandsOptionsAndValues() {
        const Scratch scratch;
        scratch.write(
            "try",
            "eval \"$(recscope --completion)\"\nCOMP_WORDS=(recscope \"$@\") COMP_CWORD=$#\n"
            "_recscope recscope \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\necho \"${COMPREPLY[@]}\"");
        for (const auto& [typed, offered] : {std::pair("re", "recommend replay\n"),
                                             {"tune --max", "--max-user-rows --maximize\n"},
                                             {"attack --kind b", "bandwagon\n"},
                                             {"evaluate --model itemc", "itemcf\n"}}) {
            QCOMPARE(runInShell(scratch, QString("/bin/bash try ") + typed).out, offered);
        }
    }

    static void theManPageHasEachSubcommandsOptions() {
        const QString page = runRecScope(Scratch(), "--man").out;
        VERIFY_CONTAINS(page.section(".SS recscope recommend", 1).section(".SS", 0, 0),
                        "\\fB\\-\\-history\\fR");
    }
};

const bool installedSuite = registerSuite<InstalledTest>(__FILE__);

} // namespace recscope::test

#include "installed_test.moc"
