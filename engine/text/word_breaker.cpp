#include "engine/text/word_breaker.h"

#include "engine/text/error.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/ubrk.h>

namespace recscope {

struct WordBreaker::Icu {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::BreakIterator> breaks{
        icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status)};
    const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(status);
};

WordBreaker::WordBreaker() : icu_(std::make_unique<Icu>()) {
    if (U_FAILURE(icu_->status) != 0) {
        throw Error(Text::tr("ICU cannot break text into words: %1.").with(u_errorName(icu_->status)));
    }
}

WordBreaker::~WordBreaker() = default;

void WordBreaker::addWords(std::string_view text, std::vector<std::string>& words) {
    icu::UnicodeString folded = icu_->folding->normalize(icu::UnicodeString::fromUTF8(text), icu_->status);
    // A typed apostrophe and a typeset one make the same word.
    folded.findAndReplace(icu::UnicodeString(u'\u2019'), icu::UnicodeString(u'\''));
    icu::BreakIterator& breaks = *icu_->breaks;
    breaks.setText(folded);
    bool hasLongerWord = false;
    std::vector<std::string> loneCharacters;
    std::int32_t endOfLone = -1;
    for (std::int32_t start = breaks.first(), end = breaks.next(); end != icu::BreakIterator::DONE;
         start = end, end = breaks.next()) {
        if (const std::int32_t kind = breaks.getRuleStatus(); kind >= UBRK_WORD_NONE_LIMIT) {
            const icu::UnicodeString word = folded.tempSubStringBetween(start, end);
            const bool lone = kind >= UBRK_WORD_KANA && word.countChar32() == 1;
            if (lone && start == endOfLone) {
                word.toUTF8String(loneCharacters.back());
            } else {
                word.toUTF8String((lone ? loneCharacters : words).emplace_back());
            }
            hasLongerWord = hasLongerWord || (kind >= UBRK_WORD_KANA && !lone);
            endOfLone = lone ? end : endOfLone;
        }
    }
    if (!hasLongerWord) {
        words.insert(words.end(), loneCharacters.begin(), loneCharacters.end());
    }
}

bool isOneCharacter(std::string_view word) {
    return icu::UnicodeString::fromUTF8(word).countChar32() == 1;
}

} // namespace recscope
