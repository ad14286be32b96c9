#pragma once

#include "engine/analysis/explain/explainer.h"
#include "engine/text/csv_writer.h"

namespace recscope {

/// The users in the fold's training or test set.
std::vector<Index> usersOf(const Fold& fold);

/// Explains each user's list in parallel, and gives what `format` makes of each, in the users' order.
std::vector<std::string>
formatLists(const Pipeline& pipeline, const FoldRun& foldRun, std::size_t reasons, const Job& job,
            const std::function<std::string(Index user, std::span<const ExplainedItem> list)>& format,
            const std::function<bool(Index user)>& wanted = nullptr);

/// The headline, and why the item moved if it did.
Text fullReason(const ExplainedItem& entry);

inline constexpr std::string_view listCsvHeader = "user,rank,item,title,score,reason\n";

/// Rows under `listCsvHeader`, with the original ids.
std::string listCsv(std::string_view user, std::span<const ExplainedItem> list, const Entities& items,
                    std::span<const std::string> leading = {});

/// Every user's list, with the header.
std::string allListsCsv(const Pipeline& pipeline, const FoldRun& foldRun, const Job& job);

} // namespace recscope
