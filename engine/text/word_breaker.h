#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace recscope {

/// Cuts text into words by ICU's rules and dictionaries, so Chinese has words too. Each thread needs its own.
class WordBreaker {
public:
    WordBreaker();
    WordBreaker(const WordBreaker&) = delete;
    WordBreaker& operator=(const WordBreaker&) = delete;
    ~WordBreaker();

    /// Case-folded, and with full-width and composed letters in one form. A lone Chinese or Japanese
    /// character is mostly a particle or a piece of a name. It counts only in a text with no longer word,
    /// where adjacent ones make one word.
    void addWords(std::string_view text, std::vector<std::string>& words);

private:
    struct Icu;
    std::unique_ptr<Icu> icu_;
};

bool isOneCharacter(std::string_view word);

} // namespace recscope
