#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/import/download_dialog.h"

#include <QCryptographicHash>
#include <QMenuBar>
#include <QProgressBar>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <future>

namespace recscope::test {

/// A server on this machine, which stands in for the site while it lives.
class Mirror {
public:
    /// From a path to its whole response. One that ends in `…` is left open without that.
    explicit Mirror(std::map<QByteArray, QByteArray> responses) : responses_(std::move(responses)) {
        std::promise<int> port;
        thread_.reset(QThread::create([&] {
            QTcpServer server;
            server.listen(QHostAddress::LocalHost);
            port.set_value(server.serverPort());
            while (!thread_->isInterruptionRequested()) {
                if (server.waitForNewConnection(20)) {
                    answer(*server.nextPendingConnection());
                }
            }
        }));
        std::future<int> listening = port.get_future();
        thread_->start();
        qputenv("RECSCOPE_MIRROR", "http://127.0.0.1:" + QByteArray::number(listening.get()));
    }
    Mirror(const Mirror&) = delete;
    Mirror& operator=(const Mirror&) = delete;
    ~Mirror() {
        qputenv("RECSCOPE_MIRROR", "none");
        thread_->requestInterruption();
        thread_->wait();
    }

    static QByteArray ok(const QByteArray& body) {
        return "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
               "\r\n\r\n" + body;
    }

    std::atomic<int> requests = 0;

private:
    void answer(QTcpSocket& socket) {
        QByteArray request;
        while (!request.contains("\r\n\r\n") && socket.waitForReadyRead()) {
            request += socket.readAll();
        }
        ++requests;
        const auto found = responses_.find(request.split(' ').value(1));
        const QByteArray response =
            found != responses_.end() ? found->second : "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n";
        const QByteArray open = "…";
        socket.write(response.endsWith(open) ? response.chopped(open.size()) : response);
        socket.waitForBytesWritten();
        if (!response.endsWith(open)) {
            socket.disconnectFromHost();
        }
    }

    std::map<QByteArray, QByteArray> responses_;
    std::unique_ptr<QThread> thread_;
};

class DownloadTest : public QObject {
    Q_OBJECT

    static QByteArray zip() {
        return QByteArray::fromStdString(
            packed({{"ml-latest-small/ratings.csv", "userId,movieId,rating\n1,1,4\n1,2,3\n2,1,5\n"},
                    {"ml-latest-small/movies.csv", "movieId,title,genres\n1,Synthetic,A\n"}}));
    }
    static QByteArray sumOf(const QByteArray& bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
    }
    static QStringList downloaded() {
        return QDir((cacheFolder() / "data").c_str()).entryList(QDir::Files | QDir::Hidden);
    }

    /// Has `use` work the dialog that `open` waits for.
    static void withDialog(const std::function<void()>& open, const std::function<void(QDialog&)>& use) {
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<ui::DownloadDialog*>(QApplication::activeModalWidget())) {
                watch.stop();
                use(*dialog);
            }
        });
        watch.start(5);
        open();
    }

private slots:
    static void cleanup() { remove_all((cacheFolder() / "data")); }

    static void theCommandFollowsARedirectAndChecksTheSum() {
        const QByteArray bytes = zip();
        const Mirror mirror(
            {{"/ml-latest-small.zip.md5", Mirror::ok("MD5 (ml-latest-small.zip) = " + sumOf(bytes))},
             {"/ml-latest-small.zip",
              "HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: /moved\r\nContent-Length: 4\r\n\r\ngone"},
             {"/moved", Mirror::ok(bytes)}});
        const Scratch scratch;
        const Ended ended = runRecScope(scratch, "download ml-latest-small");
        QVERIFY2(ended.status == 0 && ended.err.contains("GroupLens"), qPrintable(ended.err));
        QCOMPARE(ended.out.trimmed(), scratch.path(".cache/recscope/data/ml-latest-small.zip").c_str());
        QCOMPARE(runRecScope(scratch, "inspect --json " + ended.out).json()["interactions"], 3);
        QCOMPARE(runRecScope(scratch, "download ml-2m").status, 2);
    }

    static void aFileThatIsThereIsNotFetchedAgain() {
        const Mirror mirror({{"/set.zip", Mirror::ok("whole")}});
        const Downloadable set{"set", {}, sumOf("whole").toStdString()};
        const std::filesystem::path file = download(set, {});
        QCOMPARE(readFile(download(set, {})), "whole");
        QCOMPARE(mirror.requests, 1);
        resize_file(file, 2);
        QCOMPARE(readFile(download(set, {})), "whole");
    }

    static void aBrokenDownloadLeavesNothing() {
        const Mirror mirror(
            {{"/cut.zip", Mirror::ok("whole").chopped(2)}, {"/other.zip", Mirror::ok("other")}});
        for (const auto& [name, cause] : {std::pair("cut", "could not be downloaded"),
                                          {"other", "wrong checksum"},
                                          {"absent", "Not Found"}}) {
            const Downloadable set{name, {}, sumOf("whole").toStdString()};
            VERIFY_CONTAINS(errorOf([&] { download(set, {}); }), cause);
            QCOMPARE(downloaded(), QStringList());
        }
        qputenv("RECSCOPE_MIRROR", "http://mirror.invalid");
        VERIFY_CONTAINS(errorOf(downloadSite), "https://");
    }

    static void theWindowShowsTheTermsFirstAndOpensTheData() {
        const QByteArray bytes = zip();
        const Mirror mirror({{"/ml-latest-small.zip.md5", Mirror::ok(sumOf(bytes) + "  ml-latest-small.zip")},
                             {"/ml-latest-small.zip", Mirror::ok(bytes)}});
        Workbench bench;
        withDialog([&] { bench.trigger(*bench.window.menuBar(), "Get data"); },
                   [&](QDialog&) {
                       QVERIFY(bench.labels().contains("Commercial use") && mirror.requests == 0);
                       bench.choose("Data set to download", "MovieLens latest, small: about 100,000 ratings");
                       bench.button("Agree and download").click();
                   });
        QCOMPARE(bench.document.pipeline()->dataset().name, "MovieLens latest-small");
    }

    static void aRecipeOffersItsDataAndCancelLeavesNothing() {
        const Mirror mirror({{"/ml-100k.zip", Mirror::ok(QByteArray(1000, 'z')).chopped(500) + "…"}});
        Workbench bench;
        auto answers = std::make_unique<QTimer>();
        connect(answers.get(), &QTimer::timeout, [&] {
            if (QApplication::activeModalWidget() != nullptr) {
                answers->stop();
                bench.button("Download it…").click();
            }
        });
        answers->start(5);
        bool halfWay = false;
        withDialog(
            [&] { bench.trigger(*bench.window.menuBar(), "Liu's diversity preference on MovieLens 100K"); },
            [&](QDialog& dialog) {
                bench.button("Agree and download").click();
                halfWay = QTest::qWaitFor(
                    [&] { return bench.named<QProgressBar>("Download").value() == 500; }, 600'000);
                dialog.reject();
            });
        QVERIFY(halfWay && bench.document.source().isSample());
        QCOMPARE(downloaded(), QStringList());
    }
};

const bool downloadSuite = registerSuite<DownloadTest>(__FILE__);

} // namespace recscope::test

#include "download_test.moc"
