#pragma once

#include "engine/models/model.h"
#include "engine/ranking/lists.h"

namespace recscope {

/// A contribution to a score, put into words that claim no more than the data shows.
struct Reason {
    ContributionKind kind = ContributionKind::Item;
    /// The item or the user, for those kinds.
    std::optional<Index> subject;
    double weight = 0;
    /// A few words: a title, or "User 12".
    Text label;
    /// A sentence that stands alone.
    Text text;
    /// What the weight rests on, such as "203 users have both". May be empty.
    Text evidence;
    /// A blend member's own reasons, whose weights add up to that member's score.
    std::vector<Reason> parts;
};

/// As in JSON: `item`, `user`, `rest`, …
std::string_view kindName(ContributionKind kind);

/// The largest `most` contributions in words, and the others summed into a last reason.
std::vector<Reason> reasonsOf(std::vector<Contribution> parts, std::size_t most, Index item,
                              const Query& query, const Training& training);

/// A one-line explanation of a recommendation. It names no other user, since lists are exported.
Text headlineOf(std::vector<Contribution> parts, Index item, const Query& query, const Training& training);

/// `lack` is what the model says it lacks, and may be empty.
Reason fallbackReason(Index item, const Training& training, const Catalogue& catalogue, const Text& lack);

Reason coldStartReason(ScoredBy role, const Text& model);

/// Ranks count from 1. `note` is the re-ranker's.
Reason moveReason(std::size_t modelRank, std::size_t finalRank, const Text& note);

} // namespace recscope
