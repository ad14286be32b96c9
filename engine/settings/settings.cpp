#include "engine/settings/settings.h"

#include "engine/compute/distinct.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <utility>

namespace recscope {
namespace {

std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    int depth = 0;
    for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (depth == 0 && text[at] == separator)) {
            pieces.push_back(trimmed(text.substr(start, at - start)));
            start = at + 1;
        } else {
            depth += static_cast<int>(text[at] == '(') - static_cast<int>(text[at] == ')');
        }
    }
    if (depth != 0) {
        throw UsageError(Text::tr("The brackets in \"%1\" do not match.").with(text));
    }
    return pieces;
}

} // namespace

std::string asSettingName(std::string_view name) {
    return caseFolded(fmt::to_string(fmt::join(splitAtAny(name, "+,= "), " ")));
}

Key withSettings(Key key, const Settings& settings, Stage last) {
    key = key.with(settings.description().name)
              .with(settings.fileStamp())
              .with(settings.namesText())
              .with(settings.membersText());
    for (const Parameter& parameter : settings.description().parameters) {
        key = parameter.stage <= last ? key.with(settings.number(parameter.key)) : key;
    }
    return key;
}

Settings::Settings(const Description& description)
    : description_(&description), values_(description.parameters.size()) {
    std::ranges::transform(description.parameters, values_.begin(), &Parameter::defaultValue);
}

const Parameter* Settings::find(std::string_view key) const {
    const auto found = std::ranges::find(description_->parameters, key, &Parameter::key);
    return found == description_->parameters.end() ? nullptr : &*found;
}

const Parameter& Settings::parameter(std::string_view key) const {
    if (const Parameter* found = find(key)) {
        return *found;
    }
    if (values_.empty()) {
        throw UsageError(
            Text::tr("%1 has no parameters, so \"%2\" cannot be set.").with(description_->name, key));
    }
    std::vector<std::string> keys(values_.size());
    std::ranges::transform(description_->parameters, keys.begin(), &Parameter::key);
    if (description_->names) {
        keys.push_back(description_->names->key);
    }
    if (description_->members) {
        keys.insert(keys.begin(), description_->members->key);
    }
    throw UsageError(Text::tr("%1 has no parameter \"%2\". Allowed: %3.")
                         .with(description_->name, key, commaSeparated(keys)));
}

std::size_t Settings::placeOf(std::string_view key) const {
    return static_cast<std::size_t>(&parameter(key) - description_->parameters.data());
}

std::string_view Settings::choice(std::string_view key) const {
    return parameter(key).choices.at(count(key)).key;
}

void Settings::set(std::string_view key, double value) {
    if (!allows(parameter(key), value)) {
        throw UsageError(
            Text::tr("%1 cannot be %2. Allowed: %3.").with(key, value, allowedValues(parameter(key))));
    }
    values_[placeOf(key)] = value;
}

std::string Settings::namesText() const {
    return fmt::to_string(fmt::join(names_, "+"));
}

void Settings::setNames(std::span<const std::string_view> names) {
    names_.resize(names.size());
    std::ranges::transform(names, names_.begin(), asSettingName);
    sortDistinct(names_);
}

std::string Settings::membersText() const {
    std::vector<std::string> texts;
    for (const Settings& member : members_) {
        std::string& text = texts.emplace_back(member.text());
        if (const std::size_t colon = text.find(':'); colon != std::string::npos) {
            text[colon] = '(';
            text += ')';
        }
    }
    return fmt::to_string(fmt::join(texts, "+"));
}

void Settings::setMembers(std::vector<Settings> members) {
    const std::size_t most = std::ranges::max(description_->parameters, {}, &Parameter::member).member;
    if (members.size() > most) {
        throw UsageError(Text::tr("%1 can have at most %2 members.").with(description_->label, most));
    }
    for (const Settings& member : members) {
        if (std::ranges::count(members, member) > 1) {
            throw UsageError(Text::tr("\"%1\" is given twice.").with(member.text()));
        }
    }
    members_ = std::move(members);
}

bool Settings::uses(const Parameter& parameter) const {
    return parameter.member <= members_.size() || number(parameter.key) != parameter.defaultValue;
}

const Parameter* Settings::overruling(const Parameter& parameter) const {
    const auto found = std::ranges::find_if(parameter.overruledBy, [this](const std::string& key) {
        return number(key) != find(key)->defaultValue;
    });
    return found == parameter.overruledBy.end() ? nullptr : find(*found);
}

std::string Settings::assignMembers(std::string_view assignments) {
    // Without brackets, a member's settings run on to the next plus sign.
    std::optional<std::string> list;
    std::string others;
    for (const std::string_view piece : splitOutsideBrackets(assignments, ',')) {
        const std::string_view key = trimmed(piece.substr(0, piece.find('=')));
        if (key == description_->members->key && key != piece && !list) {
            list = piece.substr(piece.find('=') + 1);
        } else {
            (list && find(key) == nullptr && list->find(':') != std::string::npos ? *list : others)
                .append(",")
                .append(piece);
        }
    }
    if (list) {
        std::vector<Settings> members;
        for (const std::string_view piece : splitOutsideBrackets(*list, '+')) {
            std::string spec(piece);
            if (spec.ends_with(')')) {
                spec.pop_back();
                spec[spec.find('(')] = ':';
            }
            members.push_back(description_->members->parse(spec));
        }
        setMembers(std::move(members));
    }
    return others;
}

std::string Settings::fileStamp() const {
    struct stat status {};
    if (file_.empty() || stat(file_.c_str(), &status) != 0) {
        return file_;
    }
    return fmt::format("{} {} {} {} {}", file_.string(), status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

void Settings::assign(std::string_view assignments) {
    if (constexpr std::string_view key = "file="; description_->takesFile && !assignments.empty()) {
        if (!trimmed(assignments).starts_with(key)) {
            throw UsageError(
                Text::tr("%1 takes only a file, as in %1:file=lists.csv.").with(description_->name));
        }
        file_ = assignments.substr(assignments.find(key) + key.size());
        return;
    }
    const std::string own = description_->members ? assignMembers(assignments) : std::string(assignments);
    for (const auto& [key, value] : parseAssignments(own)) {
        if (description_->names && key == description_->names->key) {
            setNames(splitAtAny(value, "+"));
        } else {
            set(key, parseValue(parameter(key), value));
        }
    }
}

std::string Settings::text() const {
    std::string text = description_->name + (file_.empty() ? "" : ":file=" + file_.string());
    char separator = ':';
    if (!names_.empty()) {
        text += fmt::format("{}{}={}", std::exchange(separator, ','), description_->names->key, namesText());
    }
    if (!members_.empty()) {
        text +=
            fmt::format("{}{}={}", std::exchange(separator, ','), description_->members->key, membersText());
    }
    for (const Parameter& each : description_->parameters) {
        if (const double value = number(each.key); value != each.defaultValue) {
            text += fmt::format("{}{}={}", separator, each.key, valueText(each, value));
            separator = ',';
        }
    }
    return text;
}

SpecParts splitSpec(std::string_view text) {
    const std::size_t colon = text.find(':');
    return {.name = caseFolded(trimmed(text.substr(0, colon))),
            .assignments = colon == std::string_view::npos ? "" : text.substr(colon + 1)};
}

void refuseName(std::string_view name, const std::vector<std::string>& known) {
    throw UsageError(Text::tr("\"%1\" is not known. Allowed: %2.").with(name, commaSeparated(known)));
}

} // namespace recscope
