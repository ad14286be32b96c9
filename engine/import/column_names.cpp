#include "engine/import/column_names.h"

#include "engine/settings/settings.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

/// Folded, without spaces and punctuation, and without a type such as RecBole's `:token`.
std::string plainName(std::string_view name) {
    std::string plain = caseFolded(name.substr(0, name.find(':')));
    std::erase_if(plain, [](char character) {
        return std::string_view(" _-.#()*\t\r\n").find(character) != std::string_view::npos;
    });
    return plain;
}

struct RoleNames {
    /// Followed by `id`, these beat everything else.
    std::string_view stems;
    std::string_view others;
    /// Taken only if nothing better is there.
    std::string_view weak;
};

RoleNames namesOf(Role role) {
    switch (role) {
    case Role::User:
        return {"user,customer,reviewer,visitor,member,buyer,client,reader,account,用户", "uid,用户编号",
                "username"};
    case Role::Item:
        return {"item,movie,product,book,artist,song,track,article,film,game,anime,business,商品,物品",
                "iid,asin,isbn,sku,stockcode,商品编号", "title"};
    case Role::Rating:
        return {"", "rating,ratings,stars,overall,bookrating,userrating,评分", "rate,score"};
    case Role::Verdict:
        return {"", "clicked,click,label,liked,like", ""};
    case Role::Timestamp:
        return {"",
                "timestamp,datetime,eventtime,unixreviewtime,createdat,ratedat,invoicedate,orderdate,ts,时间,"
                "时间戳",
                "time,date,reviewtime,日期"};
    case Role::Id:
        return {"", "id,编号", ""};
    case Role::Title:
        return {"", "title,movietitle,booktitle,productname,itemname,书名,标题", "name,名称"};
    case Role::Description:
        return {"", "text,description,overview,plot,summary,blurb,内容简介,简介", ""};
    case Role::Categories:
        return {"", "genres,genre,categories,category,类别,分类", "categorycode,tags,tag,brand,标签"};
    }
    return {};
}

bool isAmong(std::string_view name, std::string_view names) {
    return std::ranges::count(splitAtAny(names, ","), name) > 0;
}

} // namespace

int nameFit(std::string_view name, Role role) {
    const std::string plain = plainName(name);
    const RoleNames names = namesOf(role);
    if (plain.ends_with("id") && isAmong(std::string_view(plain).substr(0, plain.size() - 2), names.stems)) {
        return 3;
    }
    if (isAmong(plain, names.stems) || isAmong(plain, names.others)) {
        return 2;
    }
    return isAmong(plain, names.weak) ? 1 : 0;
}

ColumnChoices::ColumnChoices(std::string_view assignments, std::vector<Known> known, std::string option)
    : known_(std::move(known)), option_(std::move(option)) {
    for (const auto& [key, column] : parseAssignments(assignments)) {
        const auto found = std::ranges::find(known_, key, &Known::key);
        if (found == known_.end()) {
            std::vector<std::string> keys(known_.size());
            std::ranges::transform(known_, keys.begin(), &Known::key);
            refuseName(key, keys);
        }
        chosen_[found->role] = column;
    }
}

std::string ColumnChoices::keyOf(Role role) const {
    const auto found = std::ranges::find(known_, role, &Known::role);
    return (found == known_.end() ? known_.front() : *found).key;
}

bool ColumnChoices::names(const Record& record, Role role) const {
    const bool byName = has(role) && !parseNumber(chosen_.at(role));
    return std::ranges::any_of(record.cells, [&](const std::string& cell) {
        return byName ? plainName(cell) == plainName(chosen_.at(role)) : nameFit(cell, role) > 0;
    });
}

std::size_t ColumnChoices::findChosen(const std::string& choice, const Record& header, std::size_t width,
                                      const Source& source) const {
    auto named = std::ranges::find(header.cells, choice);
    if (named == header.cells.end()) {
        named = std::ranges::find(header.cells, plainName(choice), plainName);
    }
    if (named != header.cells.end()) {
        return static_cast<std::size_t>(named - header.cells.begin());
    }
    const double number = parseNumber(choice).value_or(0);
    if (number >= 1 && number <= static_cast<double>(width) && number == std::floor(number)) {
        return static_cast<std::size_t>(number) - 1;
    }
    throw source.error(
        Text::tr("%1 names the column \"%2\", but the columns are %3.")
            .with(option_, choice,
                  header.cells.empty() ? Text::tr("1 to %1").with(width) : commaSeparated(header.cells)));
}

std::optional<std::size_t> ColumnChoices::find(Role role, const Record& header, std::size_t width,
                                               const Source& source) const {
    if (has(role)) {
        const std::string& choice = chosen_.at(role);
        return choice == "none" ? std::nullopt : std::optional(findChosen(choice, header, width, source));
    }
    std::vector<int> fits(header.cells.size());
    std::ranges::transform(header.cells, fits.begin(),
                           [&](const std::string& name) { return nameFit(name, role); });
    for (const auto& [other, choice] : chosen_) {
        if (choice != "none" && !fits.empty()) {
            fits.at(std::min(findChosen(choice, header, width, source), fits.size() - 1)) = 0;
        }
    }
    const auto best = std::ranges::max_element(fits);
    if (best == fits.end() || *best == 0) {
        return std::nullopt;
    }
    const auto place = static_cast<std::size_t>(best - fits.begin());
    const auto rival = std::find(best + 1, fits.end(), *best);
    if (rival != fits.end() && role != Role::Categories && role != Role::Description) {
        throw source.error(header.line,
                           Text::tr("both \"%1\" and \"%2\" could be the %3. Choose one with %4 %3=NAME.")
                               .with(header.cells[place],
                                     header.cells[static_cast<std::size_t>(rival - fits.begin())],
                                     keyOf(role), option_));
    }
    return place;
}

bool repeatsHeader(Cells cells, const Record& header) {
    if (cells.size() != header.cells.size() || cells.back() != header.cells.back()) {
        return false;
    }
    // A joined file brings its own byte-order mark along.
    constexpr std::string_view mark = "\ufeff";
    return std::ranges::equal(cells, header.cells, [&](std::string_view cell, std::string_view name) {
        return cell.substr(cell.starts_with(mark) ? mark.size() : 0) == name;
    });
}

} // namespace recscope
