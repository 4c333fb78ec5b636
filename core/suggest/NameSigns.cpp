#include "core/suggest/NameSigns.h"

#include "core/base/Hash.h"
#include "core/base/Resource.h"
#include "core/base/Wording.h"
#include "core/text/Lines.h"
#include "core/text/Percent.h"

#include <map>

namespace linkrinse {
namespace {

/// The lists of resources/name-signs.txt, by their headings.
class Vocabulary {
public:
    Vocabulary()
    {
        std::string_view heading;
        for (LineCursor lines(resourceText(u"name-signs.txt"_s)); !lines.atEnd();) {
            std::string_view line = lines.next();
            heading = line.starts_with('[') ? line : heading;
            while (!line.empty() && !line.starts_with('[') && !line.starts_with('#')) {
                m_lists[heading].emplace(takeUntil(line, ' '), true);
            }
        }
    }

    static bool has(std::string_view heading, std::string_view word)
    {
        static const Vocabulary words;
        return words.m_lists.at(heading).contains(word);
    }

private:
    std::map<std::string_view, TextMap<std::string_view, bool>> m_lists;
};

/// utmCampaign_id2 has the words utm, campaign and id.
std::vector<std::string> wordsOf(std::string_view name)
{
    std::vector<std::string> words;
    char previous = ' ';
    for (const char letter : name) {
        if (kLetters.has(letter) &&
            (!kLetters.has(previous) || (kLowerCase.has(previous) && !kLowerCase.has(letter)))) {
            words.emplace_back();
        }
        previous = letter;
        if (kLetters.has(letter)) {
            words.back() += toLower(letter);
        }
    }
    return words;
}

} // namespace

NameSign signOf(std::string_view decodedName)
{
    static constexpr ByteSet kInName = kAlphanumeric | ByteSet("_-.~$");
    constexpr std::size_t kLongestName = 40;
    const std::vector<std::string> words = wordsOf(decodedName.substr(0, kLongestName));
    // The others are mostly a whole query without a name, or a form's fields.
    if (words.empty() || decodedName.size() > kLongestName || !kInName.covers(decodedName)) {
        return NameSign::Content;
    }
    std::string whole;
    for (const std::string& word : words) {
        whole += word;
    }
    const auto hasWordOf = [&](std::string_view heading) {
        const std::string_view stem = std::string_view(whole).substr(0, whole.size() - (whole.ends_with("id") ? 2 : 0));
        return Vocabulary::has(heading, whole) || Vocabulary::has(heading, stem) ||
               std::ranges::any_of(words, [heading](std::string_view word) { return Vocabulary::has(heading, word); });
    };
    if (hasWordOf("[needed]") || whole.ends_with("token") || whole.ends_with("key")) {
        return NameSign::Content;
    }
    if (whole.ends_with("clid") || whole.ends_with("clkid") || whole.contains("clickid")) {
        return NameSign::ClickId;
    }
    if (hasWordOf("[campaign]") || whole.contains("campaign")) {
        return NameSign::Campaign;
    }
    if (hasWordOf("[content]") || Vocabulary::has("[content as a whole name]", whole)) {
        return NameSign::Content;
    }
    return hasWordOf("[origin]") ? NameSign::Origin : NameSign::None;
}

ValueSign signOfValue(std::string_view typedValue)
{
    static constexpr ByteSet kInNumber = kDigits | ByteSet(".,-_:x+ ");
    constexpr std::size_t kShortestRandom = 8;
    // Shorter ones are the ids of products and posts.
    constexpr std::size_t kShortestRandomNumber = 15;
    const std::string value = decoded(typedValue);
    if (kInNumber.covers(value)) {
        return isDigits(value) && value.size() >= kShortestRandomNumber ? ValueSign::Random : ValueSign::Setting;
    }
    const std::vector<std::string> words = wordsOf(value.substr(0, 100));
    const auto isViewWord = [](std::string_view word) { return Vocabulary::has("[views]", word); };
    const bool isLanguage = !kDigits.anyIn(value) && !words.empty() && words.size() <= 2 && words.front().size() == 2 &&
                            words.back().size() == 2;
    std::size_t changes = 0;
    for (std::size_t position = 1; position < value.size(); ++position) {
        const auto kindOf = [](char byte) { return kDigits.has(byte) ? 0 : 1 + int{kLowerCase.has(byte)}; };
        changes += kAlphanumeric.has(value[position]) && kAlphanumeric.has(value[position - 1]) &&
                           kindOf(value[position]) != kindOf(value[position - 1])
                       ? 1U
                       : 0U;
    }
    if (value.starts_with('/') || value.contains("://")) {
        return ValueSign::Setting;
    }
    const bool isOneLongRun = value.size() >= 2 * kShortestRandom && kAlphanumeric.covers(value);
    if (value.size() >= kShortestRandom && !kBlank.anyIn(value) && (changes >= 2 || isOneLongRun)) {
        return ValueSign::Random;
    }
    return isLanguage || value.size() == 1 || std::ranges::any_of(words, isViewWord) ? ValueSign::Setting
                                                                                     : ValueSign::Word;
}

} // namespace linkrinse
