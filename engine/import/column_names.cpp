#include "engine/import/column_names.h"

#include "engine/settings/settings.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

/// Folded, without spaces and punctuation, and without a type such as RecBole's `:token`.
std::string plainName(std::string_view name) {
    std::string plain = caseFolded(name.substr(0, name.find(':')));
    // MongoDB wraps ids and dates, as in `user.$oid`.
    plain.resize(std::min(plain.find(".$"), plain.size()));
    std::erase_if(plain, [](char character) {
        return std::string_view(" _-.#()[]*\t\r\n").find(character) != std::string_view::npos;
    });
    return plain;
}

struct RoleNames {
    /// Followed by `id`, these beat everything else.
    std::string_view stems;
    std::string_view others;
    /// Taken only if nothing better is there.
    std::string_view weak;
    /// These have other meanings too, so they count only before `id`.
    std::string_view rareStems;
    /// The same, and only if no other name fits at all.
    std::string_view lastStems;
};

RoleNames namesOf(Role role) {
    switch (role) {
    case Role::User:
        return {
            "user,customer,reviewer,visitor,member,buyer,client,reader,account,用户", "uid,用户编号",
            "username,session,sessionid,email,customeremail,客户,顾客,会员",
            "person,shopper,subscriber,student,player,listener,viewer,cust,profile,household,客户,顾客,会员",
            "usr,learner,patient,guest,contact,consumer,donor,rater,voter,steam,cookie,device"};
    case Role::Item:
        return {"item,movie,product,book,artist,song,track,article,film,game,anime,business,商品,物品",
                "iid,asin,isbn,sku,lineitemsku,stockcode,商品编号",
                "title,parentasin,productname,itemname,ean,upc,产品,电影,图书",
                "video,content,news,offer,listing,course,recipe,app,sku,goods,venue,hotel,restaurant,prod,"
                "album,show,"
                "产品,电影,图书",
                "itm,place,poi,location,post,doc,document,paper,job,joke,beer,wine,episode,podcast,question,"
                "problem,repo,variant,lineitem"};
    case Role::Rating:
        return {"", "rating,ratings,stars,overall,bookrating,userrating,starrating,评分",
                "rate,score,star,relevance,打分,星级"};
    case Role::Verdict:
        return {"", "clicked,click,isclick,isclicked,label,liked,like", ""};
    case Role::Timestamp:
        return {"",
                "timestamp,datetime,eventtime,unixreviewtime,createdat,ratedat,invoicedate,orderdate,ts,时间,"
                "时间戳",
                "time,date,reviewtime,reviewdate,eventdate,eventtimestamp,purchasedate,transactiondate,日期"};
    case Role::Event:
        return {"", "eventtype,eventname,actiontype,behaviortype,behaviourtype,interactiontype,行为类型",
                "event,action,behavior,behaviour,行为,事件"};
    case Role::Count:
        return {"",
                "quantity,lineitemquantity,qty,count,plays,playcount,listencount,viewcount,clickcount,数量,"
                "次数,播放次数",
                "weight,views,clicks,listens"};
    case Role::TimeOfDay:
        return {"", "time,timeofday,clock,时间", ""};
    case Role::Basket:
        return {"basket,invoice,order,订单", "订单号,订单编号", "", "transaction,cart,receipt,checkout"};
    case Role::Session:
        return {"session,会话", "usersession", "", "visit"};
    case Role::Position:
        return {"", "position,sequence,seq,eventorder,addtocartorder", "pos,step"};
    case Role::Rank:
        return {"", "rank,ranking,position,排名", "pos,order,place"};
    case Role::Score:
        return {"", "score,prediction,predictedrating,得分",
                "pred,est,estimate,probability,relevance,rating"};
    case Role::Group:
        return {"group,variant,arm,bucket,variation,分组",
                "abgroup,testgroup,experimentgroup,treatment,condition,组别,实验组",
                "cohort,version,experiment,test,ab"};
    case Role::Outcome:
        return {"outcome",
                "revenue,converted,conversion,conversions,clicked,click,clicks,purchased,purchase,purchases,"
                "bought,orders,spend,spent,sales,转化,收入,点击",
                "amount,value,price,total,success,result,metric,金额"};
    case Role::Id:
        return {"", "id,编号", ""};
    case Role::Title:
        return {"",
                "title,movietitle,booktitle,producttitle,productname,itemname,lineitemname,artistname,书名,"
                "标题,商品名称",
                "name,名称"};
    case Role::Description:
        return {"", "text,description,overview,plot,summary,blurb,内容简介,简介", ""};
    case Role::Categories:
        return {"", "genres,genre,categories,category,categorycode,categoryname,productcategory,类别,分类",
                "tags,tag,brand,class,标签,品牌"};
    case Role::None:
        break;
    }
    return {};
}

bool isAmong(std::string_view name, std::string_view names) {
    return std::ranges::count(splitAtAny(names, ","), name) > 0;
}

int plainFit(std::string_view plain, Role role) {
    const RoleNames names = namesOf(role);
    const auto isBefore = [&](std::string_view ending, std::string_view stems) {
        return plain.ends_with(ending) && isAmong(plain.substr(0, plain.size() - ending.size()), stems);
    };
    if (isBefore("id", names.stems)) {
        return weakFit + 3;
    }
    if (isAmong(plain, names.stems) || isAmong(plain, names.others)) {
        return weakFit + 2;
    }
    if (isBefore("id", names.rareStems) ||
        std::ranges::any_of(std::array{"code", "no", "number", "key", "uuid"},
                            [&](const char* ending) { return isBefore(ending, names.stems); })) {
        return weakFit + 1;
    }
    if (isAmong(plain, names.weak)) {
        return weakFit;
    }
    if (role != Role::User && role != Role::Item) {
        return 0;
    }
    // As in `user_idx`, `track_name` or `click_article_id`.
    const auto followsStem = [&](const char* ending) {
        return isBefore(ending, names.stems) || isBefore(ending, names.rareStems) ||
               isBefore(ending, names.lastStems);
    };
    const auto endsAsId = [&](std::string_view stem) { return plain.ends_with(std::string(stem) + "id"); };
    return (role == Role::User ? plain == "uidx" || isAmong(plain, names.rareStems) : plain == "iidx") ||
                   std::ranges::any_of(std::array{"id", "ids", "idx", "index", "code", "no", "nr", "num",
                                                  "number", "key", "uuid", "guid", "hash", "ref", "name",
                                                  "title", "description"},
                                       followsStem) ||
                   std::ranges::any_of(splitAtAny(names.stems, ","), endsAsId)
               ? 1
               : 0;
}

/// A second column of any other role is simply left unused.
bool rivalsAreDoubtful(Role role) {
    return role <= Role::Id;
}

} // namespace

int nameFit(std::string_view name, Role role) {
    return plainFit(plainName(name), role);
}

bool fitsAnyRole(std::string_view name) {
    const std::string plain = plainName(name);
    for (int role = 0; role < static_cast<int>(Role::None); ++role) {
        if (plainFit(plain, static_cast<Role>(role)) > 0) {
            return true;
        }
    }
    return false;
}

Text columnName(const Record& header, std::size_t column) {
    const bool named = column < header.cells.size() && !header.cells[column].empty();
    return named ? Text::tr("\"%1\"").with(header.cells[column]) : Text::tr("column %1").with(column + 1);
}

bool isNamedDescription(std::string_view name) {
    return isAmong(plainName(name), "description,itemdescription,productdescription");
}

bool isNamedQuantity(std::string_view name) {
    return containsAny(name, "quantit,qty,units,menge,数量");
}

Text notUsed(std::vector<Text> columns) {
    constexpr std::size_t maxNamed = 20;
    if (const std::size_t count = columns.size(); count > maxNamed) {
        columns.resize(maxNamed - 1);
        columns.push_back(Text::tr("and %1 more").with(count - columns.size()));
    }
    return Text::tr("Not used: %1.").with(Text::joined(columns, ", "));
}

Text listedNames(const Record& header) {
    constexpr std::size_t maxNamed = 40;
    std::vector<std::string> names = header.cells;
    if (names.size() > maxNamed) {
        names.resize(maxNamed);
        names.back() = "…";
    }
    return commaSeparated(names);
}

ColumnChoices::ColumnChoices(std::string_view assignments, std::vector<RoleKey> known, std::string option)
    : known_(std::move(known)), option_(std::move(option)) {
    for (const auto& [key, column] : parseAssignments(assignments)) {
        const auto found = std::ranges::find(known_, key, &RoleKey::key);
        if (found == known_.end()) {
            std::vector<std::string> keys(known_.size());
            std::ranges::transform(known_, keys.begin(), &RoleKey::key);
            refuseName(key, keys);
        }
        chosen_[found->role] = column;
    }
}

std::string ColumnChoices::keyOf(Role role) const {
    const auto found = std::ranges::find(known_, role, &RoleKey::role);
    if (found == known_.end()) {
        return role == Role::Verdict ? "rating" : known_.front().key;
    }
    return found->key;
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
        Text::tr("there is no column \"%1\". The columns are %2.")
            .with(choice, header.cells.empty() ? Text::tr("1 to %1").with(width) : listedNames(header)),
        Text::tr("Correct %1.").with(option_));
}

std::vector<int> ColumnChoices::fitsOf(Role role, const Record& header, std::size_t width,
                                       const Source& source) const {
    std::vector<int> fits(header.cells.size());
    std::ranges::transform(header.cells, fits.begin(),
                           [&](const std::string& name) { return nameFit(name, role); });
    for (const std::size_t column : emptyColumns) {
        fits.at(column) = 0;
    }
    for (const auto& choice : chosen_) {
        for (const std::size_t taken : findAll(choice.first, header, width, source)) {
            if (taken < fits.size()) {
                fits[taken] = 0;
            }
        }
    }
    return fits;
}

std::vector<std::size_t> ColumnChoices::findAll(Role role, const Record& header, std::size_t width,
                                                const Source& source) const {
    std::vector<std::size_t> columns;
    if (!has(role)) {
        const std::vector<int> fits = fitsOf(role, header, width, source);
        for (std::size_t column = 0; column < fits.size(); ++column) {
            if (fits[column] > 0) {
                columns.push_back(column);
            }
        }
        std::ranges::stable_sort(columns, std::greater<>(), [&](std::size_t column) { return fits[column]; });
    } else if (const std::string& choice = chosen_.at(role); choice != "none") {
        const bool isOne = role != Role::Categories || std::ranges::count(header.cells, choice) > 0;
        for (const std::string_view name : splitAtAny(choice, isOne ? "" : "+")) {
            columns.push_back(findChosen(std::string(name), header, width, source));
        }
    }
    return columns;
}

std::optional<std::size_t> ColumnChoices::find(Role role, const Record& header, std::size_t width,
                                               const Source& source) const {
    const std::vector<std::size_t> columns = findAll(role, header, width, source);
    if (columns.size() > 1 && !has(role) && rivalsAreDoubtful(role)) {
        const std::string& first = header.cells[columns[0]];
        const std::string& second = header.cells[columns[1]];
        if (nameFit(first, role) == nameFit(second, role)) {
            throw source.error(
                header.line,
                Text::tr("both \"%1\" and \"%2\" could be the %3 column.").with(first, second, keyOf(role)),
                Text::tr("Choose one with %1 %2=NAME.").with(option_, keyOf(role)));
        }
    }
    return columns.empty() ? std::nullopt : std::optional(columns.front());
}

bool repeatsHeader(Cells cells, const Record& header) {
    if (cells.empty() || cells.size() != header.cells.size() || cells.back() != header.cells.back()) {
        return false;
    }
    // A joined file brings its own byte-order mark along.
    constexpr std::string_view mark = "\ufeff";
    return std::ranges::equal(cells, header.cells, [&](std::string_view cell, std::string_view name) {
        return cell.substr(cell.starts_with(mark) ? mark.size() : 0) == name;
    });
}

} // namespace recscope
