#include "download/download.h"

#include "engine/compute/files.h"
#include "engine/text/error.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QFile>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace recscope {
namespace {

Error downloadFailure(const QUrl& url, const Text& cause) {
    return Error(Text::tr("%1 could not be downloaded: %2")
                     .with(url.toString(QUrl::RemoveUserInfo).toStdString(), cause));
}

/// Passes on the body, a piece at a time. Qt takes the system's proxy, and follows no redirect away from
/// HTTPS.
void fetchUrl(const QUrl& url, qint64 maxBytes, const Job& job,
              const std::function<void(const QByteArray&)>& take) {
    constexpr int patienceMilliseconds = 30'000;
    QNetworkAccessManager network;
    QNetworkRequest request(url);
    request.setTransferTimeout(patienceMilliseconds);
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QEventLoop waiting;
    QTimer heartbeat;
    heartbeat.start(50);
    QObject::connect(&heartbeat, &QTimer::timeout, &waiting, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &waiting, &QEventLoop::quit);
    qint64 received = 0;
    for (bool ended = false; !ended;) {
        waiting.exec();
        ended = reply->isFinished();
        if (reply->error() != QNetworkReply::NoError) {
            throw downloadFailure(url, reply->error() == QNetworkReply::OperationCanceledError
                                           ? Text::tr("the server stopped responding.")
                                           : Text::tr("%1.").with(reply->errorString().toStdString()));
        }
        const QByteArray piece = reply->readAll();
        received += piece.size();
        if (received > maxBytes) {
            throw downloadFailure(url, Text::tr("it is far larger than it should be."));
        }
        take(piece);
        const double whole = reply->header(QNetworkRequest::ContentLengthHeader).toDouble();
        job.report(whole > 0 ? static_cast<double>(received) / whole : 0);
    }
}

QByteArray publishedSum(const QUrl& url, const Job& job) {
    static const QRegularExpression sum("\\b[0-9a-f]{32}\\b");
    QByteArray text;
    fetchUrl(url, 10'000, job, [&](const QByteArray& piece) { text += piece; });
    const QString found = sum.match(QString::fromLatin1(text).toLower()).captured();
    if (found.isEmpty()) {
        throw downloadFailure(url, Text::tr("it contains no checksum."));
    }
    return found.toLatin1();
}

bool hasSum(const std::filesystem::path& path, const QByteArray& md5) {
    QFile file(QFile::decodeName(path.c_str()));
    QCryptographicHash hash(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) && hash.result().toHex() == md5;
}

} // namespace

std::span<const Downloadable> downloadables() {
    static const std::vector<Downloadable> sets{
        {"ml-100k", Text::tr("MovieLens 100K (1998)"), "0e33842e24a9c977be4e0107933c0723"},
        {"ml-1m", Text::tr("MovieLens 1M (2003)"), "c4d9eecfca2ab87c1945afe126590906"},
        {"ml-10m", Text::tr("MovieLens 10M (2009)"), "ce571fd55effeba0271552578f2648bd"},
        {"ml-20m", Text::tr("MovieLens 20M (2015)"), "cd245b17a1ae2cc31bb14903e1204af3"},
        {"ml-25m", Text::tr("MovieLens 25M (2019)"), "6b51fb2759a8657d3bfcbfc42b592ada"},
        {"ml-32m", Text::tr("MovieLens 32M (2024)"), "d472be332d4daa821edc399621853b57"},
        {"ml-latest-small", Text::tr("MovieLens latest, small: about 100,000 ratings"), ""}};
    return sets;
}

const Downloadable* findDownloadable(std::string_view name) {
    name.remove_suffix(name.ends_with(".zip") ? 4 : 0);
    const auto found = std::ranges::find(downloadables(), name, &Downloadable::name);
    return found == downloadables().end() ? nullptr : &*found;
}

Text downloadTerms() {
    return Text::tr(
        "MovieLens belongs to GroupLens at the University of Minnesota, and is offered for research. Credit "
        "it in what you publish, and do not claim their endorsement. Commercial use needs their permission "
        "and, for most of the data sets, so does redistribution. This is a summary: the binding terms are in "
        "the README in each zip file and at grouplens.org/datasets/movielens.");
}

QUrl downloadSite() {
    QString site = qEnvironmentVariable("RECSCOPE_MIRROR");
    site = site.isEmpty() ? "https://files.grouplens.org/datasets/movielens" : site;
    QUrl url(site.endsWith('/') ? site : site + '/');
    if (url.scheme() != "https" && (url.scheme() != "http" || !QHostAddress(url.host()).isLoopback())) {
        throw Error(Text::tr("RECSCOPE_MIRROR must start with https://."));
    }
    return url;
}

std::filesystem::path downloadedFile(const Downloadable& set) {
    return cacheFolder() / "data" / (set.name + ".zip");
}

std::filesystem::path download(const Downloadable& set, const Job& job) {
    constexpr qint64 maxBytes = 2'000'000'000;
    std::filesystem::path path = downloadedFile(set);
    const QUrl url = downloadSite().resolved(QString::fromStdString(set.name + ".zip"));
    job.begin(Text::tr("Downloading %1").with(path.filename().string()));
    const QByteArray md5 = set.md5.empty() ? publishedSum(url.toString() + ".md5", job.part(0, 100))
                                           : QByteArray::fromStdString(set.md5);
    if (hasSum(path, md5)) {
        return path;
    }
    makeFolder(path.parent_path());
    saveFile(path, [&](const ByteSink& write) {
        QCryptographicHash hash(QCryptographicHash::Md5);
        fetchUrl(url, maxBytes, job, [&](const QByteArray& piece) {
            hash.addData(piece);
            write({piece.constBegin(), piece.constEnd()});
        });
        if (hash.result().toHex() != md5) {
            throw downloadFailure(url,
                                  Text::tr("the downloaded file has the wrong checksum and was discarded."));
        }
    });
    return path;
}

} // namespace recscope
