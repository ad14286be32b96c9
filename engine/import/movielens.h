#pragma once

#include "engine/compute/job.h"
#include "engine/data/dataset_builder.h"
#include "engine/import/import_options.h"
#include "engine/import/source.h"

#include <optional>

namespace recscope {

/// The files of one MovieLens release.
struct MovieLensLayout {
    enum class Release { HundredThousand, OneMillion, TenMillion, Csv };

    Release release = Release::Csv;
    std::string name;
    Source ratings;
    std::optional<Source> movies;
    std::optional<Source> users;
    std::optional<Source> tags;
};

/// Throws Error for a file of the layout that is not its ratings.
void refuseMovieLensSideFile(const Source& source);

/// Recognises the layout from the name of its ratings file, and of the files beside it.
std::optional<MovieLensLayout> findMovieLens(const Source& ratings, std::span<const Source> neighbours);

/// Reads the film, user and tag files, unless `options` names others in their place.
void readMovieLensAttributes(const MovieLensLayout& layout, const ImportOptions& options,
                             DatasetBuilder& builder, const Job& job);

} // namespace recscope
