#include "core/url/LinkEnd.h"

#include "core/text/Scan.h"
#include "core/text/Unicode.h"
#include "core/url/Doi.h"
#include "core/url/LinkText.h"
#include "core/url/Schemeless.h"

#include <span>
#include <vector>

namespace linkrinse {
namespace {

using Spaces = LinkEnd::Spaces;
using Words = std::span<const std::string_view>;

/// How many of the following words belong to the link, and why. None means that they are a note.
struct Reach {
    std::size_t words = 0;
    Spaces spaces = Spaces::None;
};

constexpr ByteSet kClausePunctuation(".,;:!");

/// Without the invisible marks that copying leaves behind a word.
std::string_view firstWordOf(std::string_view text)
{
    const std::string_view word = trimPadding(text.substr(0, findWhiteSpace(text)));
    return text.substr(0, offsetIn(text, word) + word.size());
}

std::vector<std::string_view> wordsOf(std::string_view text)
{
    // The first words decide, so the last one holds all the rest.
    constexpr std::size_t kMostWords = 48;
    std::vector<std::string_view> words;
    for (; !text.empty(); text = trimPadding(text.substr(words.back().size()))) {
        words.push_back(words.size() < kMostWords ? firstWordOf(text) : text);
    }
    return words;
}

std::string_view withoutClausePunctuation(std::string_view word)
{
    while (word.size() > 1 && kClausePunctuation.has(word.back())) {
        word.remove_suffix(1);
    }
    return word;
}

bool isCapitalised(std::string_view word)
{
    return !word.empty() && QChar::isUpper(firstCodePoint(word).value);
}

bool opensNote(std::string_view word)
{
    const auto opens = [word](std::string_view mark) { return word.starts_with(mark); };
    return isOneOf(word, {"-", "--", "–", "—", ":", "::", "#", "//", "/", "->", "=>", "<-", "→", "←", "·", "•", "="}) ||
           std::ranges::any_of(std::initializer_list<std::string_view>{"(", "[", "\"", "“", "«", "（", "【", "「"},
                               opens);
}

/// Words that people write about a link, and that are rare in the name of a file.
bool isRemark(std::string_view word)
{
    return isOneOf(withoutClausePunctuation(word),
                   {"is",      "was",   "are",  "has",   "looks", "seems", "works",    "says",      "see",
                    "read",    "check", "via",  "this",  "that",  "which", "it",       "I",         "we",
                    "you",     "not",   "good", "great", "nice",  "dead",  "broken",   "accessed",  "retrieved",
                    "visited", "todo",  "TODO", "OK",    "ist",   "est",   "Accessed", "Retrieved", "interesting"});
}

bool isFunctionWord(std::string_view word)
{
    return isOneOf(word,
                   {"a", "an", "the", "and", "or", "of", "to", "for", "in", "on", "at", "by", "from", "with", "about"});
}

bool endsInFileType(std::string_view word)
{
    word = word.substr(0, word.find_first_of("?#"));
    const std::size_t dot = word.rfind('.');
    return dot != npos && word.size() - dot <= 5 &&
           isOneOf(lowered(word.substr(dot + 1)),
                   {"pdf", "doc",  "docx", "xls",  "xlsx", "xlsm", "ppt",  "pptx", "odt",  "ods", "odp",
                    "rtf", "txt",  "csv",  "zip",  "rar",  "7z",   "gz",   "jpg",  "jpeg", "png", "gif",
                    "svg", "webp", "tif",  "tiff", "mp3",  "mp4",  "mov",  "avi",  "wav",  "htm", "html",
                    "asp", "aspx", "php",  "jsp",  "xml",  "json", "epub", "exe",  "msi",  "dmg"});
}

bool holdsParameter(std::string_view word, char opener)
{
    const std::size_t start = word.find(opener);
    return start != npos && word.find('=', start) != npos;
}

bool continuesPath(std::string_view word)
{
    static constexpr ByteSet kInDate = kDigits | ByteSet("/");
    const bool isPairOfWords = isOneOf(word, {"and/or", "w/", "w/o", "n/a", "N/A", "b/c"}) || kInDate.covers(word);
    return (word.substr(1).contains('/') && !isPairOfWords && !word.contains("//")) || holdsParameter(word, '?');
}

/// Whether its script or kind sets the word apart from what the link ends in.
bool changesScript(std::string_view lastPart, std::string_view word)
{
    const char32_t first = firstCodePoint(word).value;
    return first > 0x7F && QChar::script(first) != QChar::Script_Latin && !kNonAscii.anyIn(lastPart);
}

std::size_t countBeforeNote(Words words)
{
    return static_cast<std::size_t>(std::ranges::find_if(words, opensNote) - words.begin());
}

/// Nothing shows that the link goes on, so the words are a note if they read as one.
Reach reachByWording(std::string_view lastPart, Words words)
{
    words = words.first(countBeforeNote(words));
    if (words.empty()) {
        return {};
    }
    const bool isName = isCapitalised(lastPart.substr(lastPart.find_last_of("-_") + 1)) && isCapitalised(words.back());
    // A name that joins its words with hyphens has no spaces, and neither has an id.
    const bool isWhole = lastPart.contains('-') || lastPart.contains('_') ||
                         (lastPart.size() > 4 && kDigits.anyIn(lastPart)) || changesScript(lastPart, words.front());
    const bool isSentence = std::ranges::any_of(words, isRemark) || kClausePunctuation.has(lastPart.back()) ||
                            kClausePunctuation.has(words.back().back()) || words.size() > 4 ||
                            (words.size() > 2 && std::ranges::any_of(words, isFunctionWord));
    const bool isTitle = words.size() > 1 && isCapitalised(words.front()) && !isCapitalised(lastPart);
    return (isWhole || isTitle || isSentence) && !isName ? Reach() : Reach{words.size(), Spaces::Doubtful};
}

Reach reachInPath(std::string_view segment, Words words)
{
    if (segment.empty() || endsInFileType(withoutClausePunctuation(segment))) {
        return {};
    }
    constexpr std::size_t kLongestFolderName = 4;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = withoutClausePunctuation(words[index]);
        const bool endsFile = endsInFileType(word);
        if (!endsFile && !(index < kLongestFolderName && continuesPath(word))) {
            continue;
        }
        const Words before = words.first(index);
        const bool remarks = std::ranges::any_of(before, isRemark);
        const bool opensAside = opensNote(word) && !word.contains(").") && !word.contains(")/");
        if (!remarks && !opensAside && countBeforeNote(before) == index) {
            return {index + 1, Spaces::Proven};
        }
        if (endsFile && word.size() == words[index].size() && index + 1 == words.size() &&
            (!remarks || isCapitalised(segment))) {
            return {index + 1, Spaces::Doubtful};
        }
    }
    return reachByWording(segment, words);
}

bool takesFreeText(std::string_view name)
{
    const std::string lower = lowered(name);
    return isOneOf(lower, {"q", "s", "k", "kw", "wd", "_nkw", "body", "subject", "address"}) ||
           containsOneOf(lower, {"query", "search", "keyword", "term", "text", "title", "filter"});
}

/// Of the query, in a link that has no fragment. Empty where there is no query.
std::string_view lastPieceOf(std::string_view link)
{
    takeUntil(link, '?');
    return link.substr(link.rfind('&') + 1);
}

Reach reachInQuery(std::string_view piece, Words words)
{
    const std::string_view value = valueOfPiece(piece);
    const bool isFreeText = takesFreeText(nameOfPiece(piece)) && !value.contains('+');
    const std::size_t beforeNote = countBeforeNote(words);
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (holdsParameter(words[index], '&') ||
            (index < beforeNote && piece.contains('=') && endsInFileType(words[index]) && !isRemark(words.front()))) {
            return {index + 1, Spaces::Proven};
        }
    }
    if (isFreeText) {
        // Quotes and brackets are a search's own; a dash or "(accessed …)" is not.
        const auto endsSearch = [](std::string_view word) { return opensNote(word) && !word.starts_with('"'); };
        return {static_cast<std::size_t>(std::ranges::find_if(words, endsSearch) - words.begin()), Spaces::Likely};
    }
    return value.empty() || kDigits.anyIn(value) || value.contains('+') ? Reach() : reachByWording(value, words);
}

Reach reachOf(std::string_view link, Words words)
{
    const std::string_view address = withoutScheme(link);
    if (!kEndsAuthority.anyIn(address)) {
        // "https://exa mple.com" is kept whole, to be refused for its space.
        const bool endsHere = opensNote(words.front()) ||
                              (isWholeHost(withoutClausePunctuation(address)) && !words.front().starts_with('.'));
        return endsHere ? Reach() : Reach{words.size(), Spaces::Likely};
    }
    const bool escapesItsSpaces = address.contains("%20") && !address.contains(' ');
    const bool standsApart =
        words.front().data() - (link.data() + link.size()) > 1 && *(words.front().data() - 1) == ' ';
    if (escapesItsSpaces || standsApart || startsWithDoi(link)) {
        return {};
    }
    if (const std::size_t hash = address.find('#'); hash != npos) {
        const std::string_view fragment = address.substr(hash + 1);
        if (fragment.contains('=')) {
            return reachInQuery(fragment, words);
        }
        return fragment.empty() ? Reach() : reachByWording(fragment, words);
    }
    if (address.contains('?')) {
        return reachInQuery(lastPieceOf(address), words);
    }
    return reachInPath(address.substr(address.find_last_of("/\\") + 1), words);
}

bool isWrittenWithoutSpaces(char32_t value)
{
    switch (QChar::script(value)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul:
    case QChar::Script_Thai:
        return true;
    default:
        return QChar::isSymbol(value) || QChar::isPunct(value);
    }
}

} // namespace

LinkEnd findLinkEnd(std::string_view text)
{
    if (isGraphicAscii(text)) {
        return {text.size()};
    }
    LinkEnd end{firstWordOf(text).size()};
    if (const std::size_t length = lengthBeforeWordsInHost(text.substr(0, end.length)); length != end.length) {
        return {length};
    }
    const std::vector<std::string_view> all = wordsOf(trimPadding(text.substr(end.length)));
    for (Words words(all); !words.empty();) {
        const Reach reach = reachOf(text.substr(0, end.length), words);
        if (reach.words == 0) {
            end.length = withoutClausePunctuation(text.substr(0, end.length)).size();
            break;
        }
        const std::string_view last = words[reach.words - 1];
        end = {offsetIn(text, last) + last.size(), std::max(end.spaces, reach.spaces)};
        words = words.subspan(reach.words);
    }
    if (const std::string_view bare = withoutClausePunctuation(text.substr(0, end.length));
        end.spaces == Spaces::Proven && endsInFileType(bare)) {
        end.length = bare.size();
    }
    return end;
}

bool isUnbrokenWord(std::string_view text)
{
    if (isGraphicAscii(text)) {
        return true;
    }
    const auto mayBreak = [](const Lanes& bytes, const Lanes& next) {
        const Lanes::Mask isSpaceOrControl = next.isBetween('\0', ' ') | next.is('\x7F');
        // Beyond ASCII, spaces, invisible marks, quotes and bullets start with these.
        const Lanes::Mask mayBeMark =
            bytes.is('\xC2') | bytes.is('\xE2') | bytes.is('\xEF') | (bytes.is('\xE1') & next.is('\x9A'));
        // The punctuation of CJK, Arabic and Devanagari.
        const Lanes::Mask mayEndSentence = (bytes.is('\xE3') & next.is('\x80')) |
                                           (bytes.is('\xD8') & next.isBelow('\xA0')) |
                                           (bytes.is('\xA5') & next.is('\xA4'));
        return isSpaceOrControl | mayBeMark | mayEndSentence;
    };
    return (kGraphic.has(text.front()) || kNonAscii.has(text.front())) && !anyPair(text, mayBreak) &&
           isValidUtf8(text) && lengthBeforeWordsInHost(text) == text.size();
}

bool endsInFreeText(std::string_view link)
{
    const std::string_view piece = lastPieceOf(link);
    return !link.contains('#') && piece.contains('=') && takesFreeText(nameOfPiece(piece));
}

std::size_t lengthBeforeWordsInHost(std::string_view link)
{
    if (isGraphicAscii(link)) {
        return link.size();
    }
    const std::size_t start = linkOpeningLength(link);
    const std::string_view authority = link.substr(start, kEndsAuthority.findIn(link, start) - start);
    const std::size_t ascii = kNonAscii.findIn(authority);
    const bool runsIn = ascii != 0 && ascii != authority.size() && kAlphanumeric.has(authority[ascii - 1]) &&
                        isWrittenWithoutSpaces(firstCodePoint(authority.substr(ascii)).value) &&
                        isWholeHost(authority.substr(0, ascii)) && !isWholeHost(authority);
    return runsIn ? start + ascii : link.size();
}

} // namespace linkrinse
