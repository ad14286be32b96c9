#include "ui/survey/response_file.h"

#include "engine/compute/files.h"
#include "ui/common/export_dialog.h"

#include <QFile>
#include <QLockFile>

namespace recscope::ui {

void appendResponses(const std::filesystem::path& first, std::span<const SurveyResponse> responses) {
    makeFolder(first.parent_path());
    // Two windows may gather responses for one study.
    QLockFile lock(fromPath(first) + ".lock");
    if (!lock.tryLock(std::chrono::seconds(5))) {
        throw Error(Text::tr("%1 could not be locked for writing.").with(first.string()));
    }
    const std::vector<std::filesystem::path> files = surveyFiles(first);
    std::filesystem::path last = files.empty() ? first : files.back();
    QFile file(fromPath(last));
    std::string bytes = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    if (!bytes.starts_with(surveyCsvHeader()) || !bytes.ends_with('\n') || std::ssize(bytes) != file.size()) {
        last = newSurveyFile(first);
        bytes = surveyCsvHeader();
    }
    for (const SurveyResponse& response : responses) {
        bytes += surveyCsvRow(response);
    }
    // Saved whole, since a write in place could leave half a row.
    saveFile(last, bytes);
}

std::size_t mergeResponses(const std::filesystem::path& first, std::span<const std::filesystem::path> others,
                           const Job& job) {
    std::vector<std::filesystem::path> files = surveyFiles(first);
    const std::size_t known = readSurveyFiles(files, job).size();
    files.insert(files.end(), others.begin(), others.end());
    const std::vector<SurveyResponse> all = readSurveyFiles(files, job);
    if (all.size() > known) {
        appendResponses(first, std::span(all).subspan(known));
    }
    return all.size() - std::min(known, all.size());
}

} // namespace recscope::ui
