#pragma once

#include "engine/compute/key.h"
#include "engine/compute/line_vector.h"

#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>

namespace recscope {

/// Results in a folder, so that they outlive the process. A file that is missing or damaged is no error, and
/// one is there whole or not at all. Any number of threads, processes and machines may share the folder.
class ResultStore {
public:
    enum class Writing {
        /// The store only saves time.
        IfPossible,
        /// It is the work's only outcome, so a failure throws Error.
        Required,
    };

    /// Writes arrays of plain values, each with its length and a checksum.
    class Writer {
    public:
        Writer(std::ostream& file, Key key) : file_(file), checksum_(key) {}

        template <typename Values>
        void put(const Values& values) {
            putBytes(std::as_bytes(std::span(values)));
        }

    private:
        void putBytes(std::span<const std::byte> bytes);

        std::ostream& file_;
        Key checksum_;
    };

    /// Reads them in the same order. At the first damage, it unwinds the reading.
    class Reader {
    public:
        Reader(std::istream& file, std::uintmax_t size, Key key) : file_(file), size_(size), checksum_(key) {}

        template <typename Values>
        void take(Values& values) {
            const std::size_t count = nextLength() / sizeof(typename Values::value_type);
            reserveLarge(values, count);
            values.resize(count);
            takeBytes(std::as_writable_bytes(std::span(values)));
        }

    private:
        std::size_t nextLength();
        void takeBytes(std::span<std::byte> bytes);

        std::istream& file_;
        std::uintmax_t size_;
        Key checksum_;
    };

    /// `build` stands for the code that computes, so that no other program's result is taken for this one's.
    ResultStore(std::filesystem::path folder, Key build, Writing writing = Writing::IfPossible)
        : folder_(std::move(folder)), build_(build), writing_(writing) {}

    /// False if the result is missing or damaged.
    [[nodiscard]] bool read(Key key, const std::function<void(Reader&)>& take) const;
    void write(Key key, const std::function<void(Writer&)>& put) const;

    [[nodiscard]] std::optional<std::string> load(Key key) const;
    void save(Key key, std::string_view bytes) const;
    /// Deletes the files that were used longest ago, until the rest is within the budget, and those unused
    /// for a week: they are about people, and must not long outlive the data.
    void trim(std::uintmax_t budget) const;

private:
    [[nodiscard]] std::filesystem::path pathOf(Key key) const;

    std::filesystem::path folder_;
    Key build_;
    Writing writing_;
};

} // namespace recscope
