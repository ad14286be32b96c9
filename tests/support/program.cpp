#include "tests/support/program.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace recscope::test {
namespace {

Ended runInScratch(const Scratch& scratch, const QString& program, const QStringList& arguments) {
    QProcess process;
    QProcessEnvironment environment;
    environment.insert("LANG", "C");
    environment.insert("HOME", scratch.path().c_str());
    environment.insert("PATH", QCoreApplication::applicationDirPath());
    environment.insert("RECSCOPE_MIRROR", qEnvironmentVariable("RECSCOPE_MIRROR"));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch.path().c_str());
    process.start(program, arguments);
    const bool ended = process.waitForFinished(800'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

QJsonValue Ended::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Ended runRecScope(const Scratch& scratch, const QString& arguments) {
    return runInScratch(scratch, QCoreApplication::applicationDirPath() + "/recscope",
                        QProcess::splitCommand(arguments));
}

Ended runInShell(const Scratch& scratch, const QString& line) {
    return runInScratch(scratch, "/bin/sh", {"-c", line});
}

} // namespace recscope::test
