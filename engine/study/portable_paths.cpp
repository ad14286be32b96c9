#include "engine/study/portable_paths.h"

namespace recscope {
namespace {

std::filesystem::path wholePath(const std::filesystem::path& path) {
    const std::filesystem::path whole = absolute(path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

std::optional<std::filesystem::path> wayFromData(const std::filesystem::path& file,
                                                 const ImportOptions& source) {
    if (file.empty() || file == ImportOptions().data) {
        return file;
    }
    const std::filesystem::path folder = wholePath(source.data).parent_path();
    const std::filesystem::path way = wholePath(file).lexically_relative(folder);
    const std::ptrdiff_t up = std::count(way.begin(), way.end(), "..");
    // A way through the root would spell out the whole path.
    const bool passesRoot = !(up == 0 ? folder : folder.parent_path()).has_relative_path();
    return source.isSample() || up > 1 || passesRoot ? std::nullopt : std::optional(way);
}

} // namespace

std::filesystem::path portablePath(const std::filesystem::path& file, const ImportOptions& source) {
    const std::optional<std::filesystem::path> way = wayFromData(file, source);
    return way ? *way : wholePath(file).filename();
}

Run withPortableFile(Run run, const ImportOptions& source) {
    run.model.settings.setFile(portablePath(run.model.settings.file(), source));
    return run;
}

std::vector<std::string> distantFiles(const Study& study) {
    const ImportOptions& source = study.source;
    std::set<std::filesystem::path> files{source.items, source.users, source.test};
    for (const Experiment& experiment : study.experiments) {
        for (const NamedRun& named : experiment.runSet().runs) {
            files.insert(named.run.model.settings.file());
        }
    }
    std::vector<std::string> names;
    for (const std::filesystem::path& file : files) {
        if (!wayFromData(file, source)) {
            names.push_back(portablePath(file, source));
        }
    }
    return names;
}

} // namespace recscope
