#pragma once

#include "engine/compute/key.h"
#include "engine/settings/parameter.h"

#include <filesystem>
#include <span>

namespace recscope {

/// A setting whose value is some of the users' attributes, as in `age+gender`. It is no axis.
struct NamesParameter {
    std::string key;
    Text label;
    Text help;
};

class Settings;

/// A setting whose value is other methods with their settings, as in `next+ease(dropout=0.5)`.
struct MembersParameter {
    std::string key;
    Text label;
    Text help;
    /// Reads one member, as `name:key=value,…`. Throws UsageError.
    Settings (*parse)(std::string_view) = nullptr;
};

/// A name as it stands in a spec, where it cannot hold what separates settings.
std::string asSettingName(std::string_view name);

/// The name, documentation and parameters of a model, a re-ranker or a split.
struct Description {
    std::string name;
    Text label;
    Text summary;
    std::string citation;
    DataRequirement need = DataRequirement::Nothing;
    std::vector<Parameter> parameters;
    /// As `file=PATH`. It then has no parameters, so that the path may hold commas.
    bool takesFile = false;
    std::optional<NamesParameter> names;
    std::optional<MembersParameter> members;
};

/// A valid value for each parameter of one description, which must outlive it.
class Settings {
public:
    explicit Settings(const Description& description);

    [[nodiscard]] const Description& description() const { return *description_; }
    [[nodiscard]] const Parameter* find(std::string_view key) const;
    /// Throws UsageError, with the keys that exist.
    [[nodiscard]] const Parameter& parameter(std::string_view key) const;

    [[nodiscard]] double number(std::string_view key) const { return values_[placeOf(key)]; }
    [[nodiscard]] std::size_t count(std::string_view key) const {
        return static_cast<std::size_t>(number(key));
    }
    [[nodiscard]] bool flag(std::string_view key) const { return number(key) != 0; }
    [[nodiscard]] std::string_view choice(std::string_view key) const;

    /// Empty unless the description takes one, and it was given.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    void setFile(std::filesystem::path file) { file_ = std::move(file); }
    /// Changes whenever the file is written.
    [[nodiscard]] std::string fileStamp() const;

    /// Of the description's `names`, sorted. Empty for its default.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    [[nodiscard]] std::string namesText() const;
    void setNames(std::span<const std::string_view> names);

    /// Of the description's `members`. Empty for its default.
    [[nodiscard]] const std::vector<Settings>& members() const { return members_; }
    [[nodiscard]] std::string membersText() const;
    /// Throws UsageError for a member that is given twice, or for more than there are parameters for.
    void setMembers(std::vector<Settings> members);
    /// False for the parameter of a member that is not there, while it is at its default.
    [[nodiscard]] bool uses(const Parameter& parameter) const;
    /// The parameter that takes this one's place now. Null if none does.
    [[nodiscard]] const Parameter* overruling(const Parameter& parameter) const;

    /// Throws UsageError, with what is allowed.
    void set(std::string_view key, double value);
    /// Reads `key=value,key=value`.
    void assign(std::string_view assignments);

    /// `name:key=value,…`, leaving out what is at its default.
    [[nodiscard]] std::string text() const;

    bool operator==(const Settings&) const = default;

private:
    [[nodiscard]] std::size_t placeOf(std::string_view key) const;
    /// Returns the other assignments.
    std::string assignMembers(std::string_view assignments);

    const Description* description_;
    std::vector<double> values_;
    std::filesystem::path file_;
    std::vector<std::string> names_;
    std::vector<Settings> members_;
};

/// Adds the method's name and those of its settings that belong to `last` or an earlier stage.
Key withSettings(Key key, const Settings& settings, Stage last);

/// A method with its settings. `Method` has a Description named `about`.
template <typename Method>
struct Spec {
    explicit Spec(const Method& chosen) : method(&chosen), settings(chosen.about) {}

    const Method* method;
    Settings settings;

    bool operator==(const Spec&) const = default;
};

struct SpecParts {
    std::string name;
    std::string_view assignments;
};

/// Splits `name:assignments`, and folds the name's case.
SpecParts splitSpec(std::string_view text);

[[noreturn]] void refuseName(std::string_view name, const std::vector<std::string>& known);

/// Reads `name` or `name:key=value,…`. An unknown name's error lists `otherNames` too.
template <typename Method>
Spec<Method> parseSpec(std::span<const Method> methods, std::string_view text,
                       const std::vector<std::string>& otherNames = {}) {
    const SpecParts parts = splitSpec(text);
    std::vector<std::string> known;
    for (const Method& method : methods) {
        if (method.about.name == parts.name) {
            Spec<Method> spec(method);
            spec.settings.assign(parts.assignments);
            return spec;
        }
        known.push_back(method.about.name);
    }
    known.insert(known.end(), otherNames.begin(), otherNames.end());
    refuseName(parts.name, known);
}

} // namespace recscope
