#pragma once

#include "engine/data/dates.h"
#include "engine/settings/fields.h"

#include <array>
#include <filesystem>
#include <string>

namespace recscope {

/// Whether a table's first line names its columns.
enum class Header { Yes, No, FromData };

/// How a table holds its interactions. Usually each has a row.
enum class Layout { Matrix, UserPerLine, BasketPerLine, Rows };

/// Which files to read, and whatever about them the user has settled. The rest is recognised.
struct ImportOptions {
    /// A file, a folder, an archive, or the word `sample`.
    std::filesystem::path data = "sample";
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

    [[nodiscard]] bool isSample() const { return data == "sample"; }
    [[nodiscard]] std::string encodingOr(const char* usual) const {
        return encoding.empty() ? usual : encoding;
    }

    bool operator==(const ImportOptions&) const = default;
};

const Fields<ImportOptions>& importFields();
/// Those of them that say how one table is read, whatever it holds.
const Fields<ImportOptions>& tableFields();

} // namespace recscope
