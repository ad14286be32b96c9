#include "engine/ranking/reasons.h"

#include <algorithm>

namespace recscope {
namespace {

void sortByWeight(std::vector<Part>& parts) {
    std::ranges::stable_sort(parts, std::greater<>(), [](const Part& part) { return std::abs(part.weight); });
}

/// The words, and the entry's count if that is not 1.
Text withCount(const Text& words, const RatedRow& row, Index index) {
    const std::optional<std::size_t> place = row.placeOf(index);
    const float count = place ? row.count(*place) : 1;
    if (count == 1) {
        return words;
    }
    const Text pattern = Text::tr("%1 (%2 times)");
    return count == std::floor(count) ? pattern.with(words, std::llround(count)) : pattern.with(words, count);
}

Text withShared(const Text& sentence, const Part& part) {
    return part.text.empty() ? sentence : Text::tr("%1; %2").with(sentence, part.text);
}

Reason itemReason(const Part& part, Index item, const Query& query, const Training& training) {
    const std::string& title = training.items->title(part.subject);
    const float rating = query.history.find(part.subject).value_or(noRating);
    const Text rated = withCount(isRated(rating) ? Text::tr("%1, rated %2").with(title, rating) : Text(title),
                                 query.history, part.subject);
    const std::size_t both =
        sharedCount(training.byItem[item].indices, training.byItem[part.subject].indices);
    return {
        .kind = part.kind,
        .subject = part.subject,
        .weight = part.weight,
        .label = rated,
        .text = withShared(
            (part.weight < 0 ? Text::tr("Held back by %1") : Text::tr("Because of %1")).with(rated), part),
        .evidence = part.text.empty()
                        ? counted(both, Text::tr("%1 user has both"), Text::tr("%1 users have both"))
                        : part.text};
}

Reason userReason(const Part& part, Index item, const Query& query, const Training& training) {
    const std::string& id = training.users->ids[part.subject];
    const RatedRow theirs = training.byUser[part.subject];
    const float rating = theirs.find(item).value_or(noRating);
    const Text plain = isRated(rating) ? Text::tr("User %1 rated it %2").with(id, rating)
                                       : Text::tr("User %1 has it").with(id);
    const Text label = part.text.empty() ? withCount(plain, theirs, item) : part.text;
    const Text evidence = counted(sharedCount(theirs.indices, query.history.indices),
                                  Text::tr("%1 item in common"), Text::tr("%1 items in common"));
    return {.kind = part.kind,
            .subject = part.subject,
            .weight = part.weight,
            .label = label,
            .text = Text::tr("%1 (%2)").with(label, evidence),
            .evidence = evidence};
}

Reason plainReason(PartKind kind, double weight, const Text& text) {
    return {.kind = kind, .weight = weight, .label = text, .text = text};
}

Text groupsText(std::span<const Part> parts) {
    std::vector<Text> shares(std::min<std::size_t>(parts.size(), 3));
    std::ranges::transform(parts.first(shares.size()), shares.begin(), &Part::text);
    return Text::tr("Had by %1").with(Text::joined(std::move(shares), "; "));
}

/// A low rating is named, so that "because of" is not read as "because they liked".
Text headlineItem(Index item, const Query& query, const Training& training) {
    const float rating = query.history.find(item).value_or(noRating);
    const std::string& title = training.items->title(item);
    return rating < std::floor(training.meanRating) ? Text::tr("%1 (rated only %2)").with(title, rating)
                                                    : withCount(Text(title), query.history, item);
}

} // namespace

std::string_view kindName(PartKind kind) {
    switch (kind) {
    case PartKind::Item:
        return "item";
    case PartKind::User:
        return "user";
    case PartKind::Factor:
        return "class";
    case PartKind::Bias:
        return "bias";
    case PartKind::Base:
        return "base";
    case PartKind::Popularity:
        return "popularity";
    case PartKind::Chance:
        return "random";
    case PartKind::Seen:
        return "seen";
    case PartKind::External:
        return "external";
    case PartKind::Group:
        return "attribute";
    case PartKind::Answer:
        return "answer";
    case PartKind::Word:
        return "word";
    case PartKind::StandIn:
        return "cold_start";
    case PartKind::Rest:
        return "rest";
    case PartKind::Fallback:
        return "fallback";
    case PartKind::Rerank:
        return "rerank";
    }
    return {};
}

std::vector<Reason> reasonsOf(std::vector<Part> parts, std::size_t most, Index item, const Query& query,
                              const Training& training) {
    sortByWeight(parts);
    // A rest of one would hide a part and save no row.
    const std::size_t named = parts.size() <= most + 1 ? parts.size() : most;
    std::vector<Reason> reasons;
    for (const Part& part : std::span(parts).first(named)) {
        if (part.kind == PartKind::Item) {
            reasons.push_back(itemReason(part, item, query, training));
        } else if (part.kind == PartKind::User) {
            reasons.push_back(userReason(part, item, query, training));
        } else {
            reasons.push_back(plainReason(part.kind, part.weight,
                                          part.kind == PartKind::Group ? groupsText({&part, 1}) : part.text));
        }
    }
    if (named < parts.size()) {
        double rest = 0;
        for (const Part& part : std::span(parts).subspan(named)) {
            rest += part.weight;
        }
        reasons.push_back(
            plainReason(PartKind::Rest, rest, Text::tr("%1 smaller parts").with(parts.size() - named)));
    }
    return reasons;
}

Text headlineOf(std::vector<Part> parts, const Query& query, const Training& training) {
    if (parts.empty()) {
        return {};
    }
    // A mean is the largest part of any predicted rating, and says least about this one.
    std::ranges::stable_sort(parts, std::greater<>(), [](const Part& part) {
        return std::pair(part.kind != PartKind::Base, part.weight);
    });
    const Part& first = parts.front();
    if (first.weight <= 0 && first.kind != PartKind::Bias && first.kind != PartKind::Chance &&
        first.kind != PartKind::External) {
        return parts.back().kind == PartKind::Base
                   ? Text::tr("Nothing lifts it above the mean that its prediction starts from")
                   : Text::tr("Nothing in the history speaks for it");
    }
    const auto speaksForIt = [](const Part& part) { return part.kind == PartKind::User && part.weight > 0; };
    if (first.kind == PartKind::User && parts.back().kind == PartKind::Base) {
        return Text::tr("%1 of the %2 nearest users put it above their own mean")
            .with(std::ranges::count_if(parts, speaksForIt),
                  std::ranges::count(parts, PartKind::User, &Part::kind));
    }
    if (first.kind == PartKind::User) {
        return counted(static_cast<std::size_t>(std::ranges::count(parts, PartKind::User, &Part::kind)),
                       Text::tr("%1 similar user has it"), Text::tr("%1 similar users have it"));
    }
    if (first.kind == PartKind::Bias && parts.size() > 1 && parts[1].kind == PartKind::Factor &&
        parts[1].weight > 0) {
        return Text::tr("%1. Next: %2").with(first.text, parts[1].text);
    }
    if (first.kind != PartKind::Item) {
        return first.kind == PartKind::Group ? groupsText(parts) : first.text;
    }
    const Text strongest = headlineItem(first.subject, query, training);
    if (first.text.empty() && parts.size() > 1 && parts[1].kind == PartKind::Item && parts[1].weight > 0) {
        return Text::tr("Because of %1 and %2")
            .with(strongest, headlineItem(parts[1].subject, query, training));
    }
    return withShared(Text::tr("Because of %1").with(strongest), first);
}

Reason fallbackReason(Index item, const Training& training, const Catalogue& catalogue, const Text& lack) {
    const Text cause = lack.empty() ? Text::tr("the model scored too few items") : lack;
    const Text users =
        counted(training.popularity(item), Text::tr("%1 user has it"), Text::tr("%1 users have it"));
    const Text pattern = training.byUser.size() == 0
                             ? Text::tr("Fallback: %1, and with no rows yet the catalogue's first fill in")
                             : Text::tr("Fallback: %1, so the most popular fill in (%2)");
    return plainReason(
        PartKind::Fallback, 0,
        (catalogue.cold ? Text::tr("Fallback: %1, so this new one was drawn at random") : pattern)
            .with(cause, users));
}

Reason standInReason(ScoredBy role, const Text& model) {
    const Text pattern = role == ScoredBy::ColdUsers ? Text::tr("New user, so %1 steps in")
                                                     : Text::tr("New item, so %1 steps in");
    return plainReason(PartKind::StandIn, 0, pattern.with(model));
}

Reason moveReason(std::size_t modelRank, std::size_t finalRank, const Text& note) {
    const Text pattern = finalRank < modelRank ? Text::tr("Moved up from rank %1: %2")
                                               : Text::tr("Moved down from rank %1: %2");
    return plainReason(PartKind::Rerank, 0, pattern.with(modelRank, note));
}

} // namespace recscope
