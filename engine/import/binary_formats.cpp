#include "engine/import/binary_formats.h"

#include <algorithm>
#include <array>

namespace recscope {

void refuseBinaryFormat(std::string_view start, const Source& source) {
    // A text may begin with the same letters.
    if (std::ranges::none_of(start, [](char byte) { return static_cast<unsigned char>(byte) < '\t'; })) {
        return;
    }
    if (start.starts_with("\xd0\xcf\x11\xe0")) {
        throw source.error(
            Text::tr("this is an old Excel workbook (xls), or a workbook with a password. Save "
                     "it as xlsx without a password, or as CSV."));
    }
    if (start.starts_with("7z\xbc\xaf") || start.starts_with("Rar!") ||
        start.starts_with("\x04\x22\x4d\x18")) {
        throw source.error(
            Text::tr("7z, RAR and LZ4 archives cannot be read. Unpack it, and open its file."));
    }
    struct Signature {
        const char* format;
        std::string_view bytes;
        std::size_t offset = 0;
    };
    static constexpr auto signatures =
        std::to_array<Signature>({{"Parquet", "PAR1"},           {"Arrow (Feather)", "ARROW1"},
                                  {"Feather", "FEA1"},           {"ORC", "ORC"},
                                  {"Avro", "Obj\x01"},           {"SQLite", "SQLite format 3"},
                                  {"DuckDB", "DUCK", 8},         {"Access", "Standard ", 4},
                                  {"HDF5", "\x89HDF"},           {"NumPy", "\x93NUMPY"},
                                  {"Python pickle", "\x80\x02"}, {"Python pickle", "\x80\x03"},
                                  {"Python pickle", "\x80\x04"}, {"Python pickle", "\x80\x05"},
                                  {"MATLAB", "MATLAB "},         {"RData", "RDX"},
                                  {"RDS", {"X\n\0\0", 4}},       {"SPSS", "$FL"},
                                  {"Stata", "<stata_dta>"},      {"PDF", "%PDF"}});
    for (const auto& [format, bytes, offset] : signatures) {
        if (start.substr(std::min(offset, start.size())).starts_with(bytes)) {
            throw source.error(
                Text::tr("this file is in the %1 format, which cannot be read. Export its table as CSV.")
                    .with(format));
        }
    }
}

} // namespace recscope
