#pragma once

#include "engine/data/dataset.h"
#include "engine/settings/fields.h"
#include "engine/text/dates.h"

#include <array>
#include <filesystem>
#include <string>

namespace recscope {

/// Whether a table's first line names its columns.
enum class Header { Yes, No, FromData };

/// How a table holds its interactions. Usually each has a row.
enum class Layout { Matrix, UserPerLine, BasketPerLine, Rows };

inline constexpr std::string_view booksSample = "sample";
inline constexpr std::string_view shopSample = "sample-shop";

/// Whether the path, as it was typed, names a synthetic sample and no file.
inline bool namesSample(const std::filesystem::path& path) {
    return path.native() == booksSample || path.native() == shopSample;
}

/// Which files to read, and whatever about them the user has settled. The rest is recognised.
struct ImportOptions {
    /// A file, a folder, an archive, or a sample's name.
    std::filesystem::path data = booksSample;
    std::filesystem::path items;
    std::filesystem::path users;
    std::filesystem::path test;
    /// As in `user=A,item=B,rating=none`, by name or by number from 1.
    std::string columns;
    /// `id=A,title=B,categories=C,text=D`.
    std::string itemColumns;
    std::string encoding;
    /// The rating that means "not rated", or `none`. Empty: 0, where it is the lowest and the commonest.
    std::string unrated;
    DateOrder dateOrder = DateOrder::FromData;
    bool skipBadRows = false;
    /// As it stands in the file, or `tab`, or `space` for runs of spaces.
    std::string delimiter;
    Header header = Header::FromData;
    /// A name, or a number from 1.
    std::string sheet;
    Layout layout = Layout::Rows;
    /// Without a user column, it is the session or the basket in any case.
    UserUnit unit = UserUnit::Person;
    /// Whether a session or basket without a user becomes a user of its own.
    bool keepsGuests = false;

    [[nodiscard]] bool isSample() const { return namesSample(data); }
    [[nodiscard]] std::string encodingOr(const char* usual) const {
        return encoding.empty() ? usual : encoding;
    }

    bool operator==(const ImportOptions&) const = default;
};

const Fields<ImportOptions>& importFields();
/// Those of them that say how one table is read, whatever it holds.
const Fields<ImportOptions>& tableFields();

} // namespace recscope
