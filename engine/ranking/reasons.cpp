#include "engine/ranking/reasons.h"

#include "engine/ranking/history_words.h"

#include <algorithm>

namespace recscope {
namespace {

void sortByWeight(std::vector<Contribution>& parts) {
    std::ranges::stable_sort(parts, std::greater<>(),
                             [](const Contribution& part) { return std::abs(part.weight); });
}

/// An item is never its own reason.
void nameRepeats(std::vector<Contribution>& parts, Index item, const Query& query, const Training& training) {
    for (Contribution& part : parts) {
        if (part.kind == ContributionKind::Item && part.subject == item) {
            part = {.kind = ContributionKind::Seen,
                    .weight = part.weight,
                    .text = repeatText(item, query, training)};
        }
    }
}

/// The words, with when the item came up if the model goes by that, and otherwise with its count.
Text withTimeOrCount(const Text& words, const Contribution& part, const Query& query,
                     const Training& training) {
    const Text when = whenText(part.subject, part.timing, query, training);
    return when.empty() ? withCount(words, query.history, part.subject, training)
                        : Text::tr("%1, %2").with(words, when);
}

Text withShared(const Text& sentence, const Contribution& part) {
    return part.text.empty() ? sentence : Text::tr("%1; %2").with(sentence, part.text);
}

Reason itemReason(const Contribution& part, Index item, const Query& query, const Training& training) {
    const std::string& title = training.items->title(part.subject);
    const float rating = query.history.find(part.subject).value_or(noRating);
    const Text rated = withTimeOrCount(
        isRated(rating) ? Text::tr("%1, rated %2").with(title, rating) : Text(title), part, query, training);
    const std::size_t both =
        sharedCount(training.byItem[item].indices, training.byItem[part.subject].indices);
    return {.kind = part.kind,
            .subject = part.subject,
            .weight = part.weight,
            .label = rated,
            .text = withShared(
                (part.weight < 0 ? Text::tr("Lowered by %1") : Text::tr("Because of %1")).with(rated), part),
            .evidence = part.text.empty()
                            ? counted(both, Text::tr("%1 user in common"), Text::tr("%1 users in common"))
                            : part.text};
}

Reason userReason(const Contribution& part, Index item, const Query& query, const Training& training) {
    const std::string& id = training.users->ids[part.subject];
    const SparseRow theirs = training.byUser[part.subject];
    const float rating = theirs.find(item).value_or(noRating);
    const Text plain = isRated(rating) ? Text::tr("User %1 rated it %2").with(id, rating)
                                       : Text::tr("User %1 interacted with it").with(id);
    const Text label = part.text.empty() ? withCount(plain, theirs, item, training) : part.text;
    const Text evidence = counted(sharedCount(theirs.indices, query.history.indices),
                                  Text::tr("%1 item in common"), Text::tr("%1 items in common"));
    return {.kind = part.kind,
            .subject = part.subject,
            .weight = part.weight,
            .label = label,
            .text = Text::tr("%1 (%2)").with(label, evidence),
            .evidence = evidence};
}

Reason plainReason(ContributionKind kind, double weight, const Text& text) {
    return {.kind = kind, .weight = weight, .label = text, .text = text};
}

bool isOfGroup(const Contribution& part) {
    return part.kind == ContributionKind::Group || part.kind == ContributionKind::Answer;
}

Text groupsText(std::span<const Contribution> parts, const Training& training) {
    std::vector<Text> shares(std::min<std::size_t>(parts.size(), 3));
    std::ranges::transform(parts.first(shares.size()), shares.begin(), &Contribution::text);
    return (training.hasRatings ? Text::tr("Rated by %1") : Text::tr("Chosen by %1"))
        .with(Text::joined(std::move(shares), "; "));
}

/// A low rating is named, so that "because of" is not read as "because they liked".
Text headlineItem(const Contribution& part, const Query& query, const Training& training) {
    const float rating = query.history.find(part.subject).value_or(noRating);
    const std::string& title = training.items->title(part.subject);
    return withTimeOrCount(rating < std::floor(training.meanRating)
                               ? Text::tr("%1 (rated only %2)").with(title, rating)
                               : Text(title),
                           part, query, training);
}

Reason memberReason(const Contribution& part, std::size_t most, Index item, const Query& query,
                    const Training& training) {
    return {.kind = part.kind,
            .weight = part.weight,
            .label = part.text,
            .text = Text::tr("%1 (%2): %3")
                        .with(part.text, part.evidence, headlineOf(part.parts, item, query, training)),
            .evidence = part.evidence,
            .parts = reasonsOf(part.parts, most, item, query, training)};
}

Text itemsHeadline(std::span<const Contribution> parts, const Query& query, const Training& training) {
    const Contribution& first = parts.front();
    const Text strongest = headlineItem(first, query, training);
    if (first.text.empty() && parts.size() > 1 && parts[1].kind == ContributionKind::Item &&
        parts[1].weight > 0) {
        return (first.timing == Timing::None ? Text::tr("Because of %1 and %2")
                                             : Text::tr("Because of %1, and %2"))
            .with(strongest, headlineItem(parts[1], query, training));
    }
    return withShared(Text::tr("Because of %1").with(strongest), first);
}

} // namespace

std::string_view kindName(ContributionKind kind) {
    switch (kind) {
    case ContributionKind::Item:
        return "item";
    case ContributionKind::User:
        return "user";
    case ContributionKind::Factor:
        return "class";
    case ContributionKind::Bias:
        return "bias";
    case ContributionKind::Base:
        return "base";
    case ContributionKind::Popularity:
        return "popularity";
    case ContributionKind::Chance:
        return "random";
    case ContributionKind::Seen:
        return "seen";
    case ContributionKind::External:
        return "external";
    case ContributionKind::Group:
        return "attribute";
    case ContributionKind::Answer:
        return "answer";
    case ContributionKind::Word:
        return "word";
    case ContributionKind::Member:
        return "member";
    case ContributionKind::ColdStart:
        return "cold_start";
    case ContributionKind::Rest:
        return "rest";
    case ContributionKind::Fallback:
        return "fallback";
    case ContributionKind::Rerank:
        return "rerank";
    }
    return {};
}

std::vector<Reason> reasonsOf(std::vector<Contribution> parts, std::size_t most, Index item,
                              const Query& query, const Training& training) {
    nameRepeats(parts, item, query, training);
    sortByWeight(parts);
    // Summing a rest of one would hide a contribution and save no line.
    const std::size_t named =
        parts.size() <= most + 1 || (most > 0 && parts.front().kind == ContributionKind::Member)
            ? parts.size()
            : most;
    std::vector<Reason> reasons;
    for (const Contribution& part : std::span(parts).first(named)) {
        if (part.kind == ContributionKind::Item) {
            reasons.push_back(itemReason(part, item, query, training));
        } else if (part.kind == ContributionKind::User) {
            reasons.push_back(userReason(part, item, query, training));
        } else if (part.kind == ContributionKind::Member) {
            reasons.push_back(memberReason(part, most, item, query, training));
        } else {
            reasons.push_back(plainReason(part.kind, part.weight,
                                          isOfGroup(part) ? groupsText({&part, 1}, training) : part.text));
        }
    }
    if (named < parts.size()) {
        double rest = 0;
        for (const Contribution& part : std::span(parts).subspan(named)) {
            rest += part.weight;
        }
        reasons.push_back(plainReason(ContributionKind::Rest, rest,
                                      Text::tr("%1 smaller contributions").with(parts.size() - named)));
    }
    return reasons;
}

Text headlineOf(std::vector<Contribution> parts, Index item, const Query& query, const Training& training) {
    if (parts.empty()) {
        return {};
    }
    nameRepeats(parts, item, query, training);
    // A mean is the largest contribution to any predicted rating, and says least about this one.
    std::ranges::stable_sort(parts, std::greater<>(), [](const Contribution& part) {
        return std::pair(part.kind != ContributionKind::Base, part.weight);
    });
    const Contribution& first = parts.front();
    if (first.kind == ContributionKind::Member) {
        return first.weight > 0 ? headlineOf(first.parts, item, query, training)
                                : Text::tr("No member of the blend raises its score");
    }
    if (first.weight <= 0 && first.kind != ContributionKind::Bias && first.kind != ContributionKind::Chance &&
        first.kind != ContributionKind::External) {
        return parts.back().kind == ContributionKind::Base
                   ? Text::tr("Nothing raises its predicted rating above the mean")
                   : Text::tr("Nothing in the history contributes to its score");
    }
    const auto speaksForIt = [](const Contribution& part) {
        return part.kind == ContributionKind::User && part.weight > 0;
    };
    if (first.kind == ContributionKind::User && parts.back().kind == ContributionKind::Base) {
        return Text::tr("%1 of the %2 most similar users rated it above their own mean")
            .with(std::ranges::count_if(parts, speaksForIt),
                  std::ranges::count(parts, ContributionKind::User, &Contribution::kind));
    }
    if (first.kind == ContributionKind::User) {
        return counted(
            static_cast<std::size_t>(std::ranges::count(parts, ContributionKind::User, &Contribution::kind)),
            Text::tr("%1 similar user interacted with it"), Text::tr("%1 similar users interacted with it"));
    }
    if (first.kind == ContributionKind::Bias && parts.size() > 1 &&
        parts[1].kind == ContributionKind::Factor && parts[1].weight > 0) {
        return Text::tr("%1. Next largest contribution: %2").with(first.text, parts[1].text);
    }
    if (first.kind == ContributionKind::Group) {
        return groupsText(parts, training);
    }
    if (first.kind == ContributionKind::Answer) {
        return groupsText({&first, 1}, training);
    }
    return first.kind == ContributionKind::Item ? itemsHeadline(parts, query, training) : first.text;
}

Reason fallbackReason(Index item, const Training& training, const Catalogue& catalogue, const Text& lack) {
    const Text cause = lack.empty() ? Text::tr("the model scored too few items") : lack;
    const Text users = counted(training.popularity(item), Text::tr("%1 user interacted with it"),
                               Text::tr("%1 users interacted with it"));
    const Text pattern = training.byUser.size() == 0
                             ? Text::tr("Fallback: %1, and there are no interactions yet, so the first items "
                                        "in the catalogue are used")
                             : Text::tr("Fallback: %1, so the most popular items are used (%2)");
    return plainReason(
        ContributionKind::Fallback, 0,
        (catalogue.cold ? Text::tr("Fallback: %1, so this new item was chosen at random") : pattern)
            .with(cause, users));
}

Reason coldStartReason(ScoredBy role, const Text& model) {
    const Text pattern = role == ScoredBy::ColdUsers
                             ? Text::tr("New user, so the cold-start model %1 is used")
                             : Text::tr("New item, so the cold-start model %1 is used");
    return plainReason(ContributionKind::ColdStart, 0, pattern.with(model));
}

Reason moveReason(std::size_t modelRank, std::size_t finalRank, const Text& note) {
    const Text pattern = finalRank < modelRank ? Text::tr("Moved up from rank %1: %2")
                                               : Text::tr("Moved down from rank %1: %2");
    return plainReason(ContributionKind::Rerank, 0, pattern.with(modelRank, note));
}

} // namespace recscope
