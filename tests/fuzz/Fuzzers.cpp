// One libFuzzer program for each parser, chosen by LINKRINSE_FUZZ_TARGET when it is built.

#include "core/analysis/FilterHelp.h"
#include "core/clean/Cleaner.h"
#include "core/export/Export.h"
#include "core/list/CleanList.h"
#include "core/names/NameEdits.h"
#include "core/names/NameSyntax.h"
#include "core/profiles/Profile.h"
#include "core/read/InputReader.h"
#include "core/report/Question.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "core/url/Passwords.h"
#include "tests/support/Laws.h"
#include "tests/support/Packing.h"

#include <QStringEncoder>

#include <iostream>
#include <map>

namespace linkrinse::test {
namespace {

constexpr std::string_view kSomeLinks = "https://example.com/a/ref=1?id=2&utm_source=x&ref=3#top\n"
                                        "https://www.example.org/go?url=https%3A%2F%2Fexample.com%2F%3Fid%3D1&a\n"
                                        "http://shop.example/c/s/example.net/b/?a=1&b=2\n";

/// Compiling settings takes longer than cleaning, so the first byte picks one of 256 that are kept.
std::shared_ptr<const Policy> takePolicy(std::string_view& bytes)
{
    static std::array<std::shared_ptr<const Policy>, 256> policies;
    const std::uint32_t choice = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(bytes.empty() ? 0 : 1);
    if (!policies[choice]) {
        const bool defaults = choice == 0 || choice == 'h';
        policies[choice] = std::make_shared<const Policy>(
            settingsFrom(defaults ? 0 : static_cast<std::uint32_t>(NumberHash()(choice))));
    }
    return policies[choice];
}

std::string readAs(const QString& format, std::string_view text, const std::shared_ptr<const Policy>& policy,
                   const QString& name = {})
{
    ReadOptions options;
    options.format = format;
    options.base = text.size() % 2 == 0 ? u"https://example.com/a/b?c"_s : QString();
    Source source = Source::pasted(toByteView(text).toByteArray());
    source.path = name;
    return brokenLawFor(source, options, policy);
}

std::string links(std::string_view bytes)
{
    const auto policy = takePolicy(bytes);
    return readAs(u"lines"_s, bytes, policy);
}

std::string prose(std::string_view bytes)
{
    const auto policy = takePolicy(bytes);
    return readAs(u"text"_s, bytes, policy);
}

std::string tables(std::string_view bytes)
{
    const auto policy = takePolicy(bytes);
    return readAs({}, bytes, policy, bytes.size() % 3 == 0 ? QString() : u"list.csv"_s);
}

std::string markup(std::string_view bytes)
{
    const auto policy = takePolicy(bytes);
    return readAs(u"html"_s, bytes, policy) + readAs(u"xml"_s, bytes, policy) +
           readAs(u"xml"_s, "<feed>" + std::string(bytes) + "</feed>", policy);
}

std::string mail(std::string_view bytes)
{
    const auto policy = takePolicy(bytes);
    return readAs(u"mail"_s, "From: a\n" + std::string(bytes), policy) +
           readAs(u"mail"_s, "From a\n" + std::string(bytes), policy);
}

/// A checksum would stop nearly every change to a whole file, so the bytes are packed here.
std::string office(std::string_view bytes)
{
    const auto policy = takePolicy(bytes);
    const QByteArray xml = toByteView(bytes).toByteArray();
    std::string broken;
    for (const QByteArray& file :
         {xlsxOf({{"name='S'", xml}}), docxOf(xml), openDocumentOf("text", xml),
          openDocumentOf("spreadsheet", "<table>" + xml + "</table>"), zipped({{"a.gz", gzipped(xml)}})}) {
        broken += readAs({}, viewOf(file), policy);
    }
    return broken;
}

/// The second byte picks the format, the encoding and whether repeats go. An @ becomes a link with a
/// tracker and a ^ the start of a wrapper, which chance would seldom spell.
std::string rewriting(std::string_view bytes)
{
    constexpr auto kKinds =
        std::to_array<std::array<const char*, 3>>({{"a.txt", "", ""},
                                                   {"a.md", "", ""},
                                                   {"a.csv", "", ""},
                                                   {"a.csv", "n;URL\n", ""},
                                                   {"a.json", "[\"", "\"]"},
                                                   {"a.html", "<p><a href=", ""},
                                                   {"a.html", "<!DOCTYPE NETSCAPE-Bookmark-file-1><DT><A HREF=", ""},
                                                   {"a.xml", "<urlset><url><loc>", "</loc></url></urlset>"}});
    const auto policy = takePolicy(bytes);
    const unsigned choice = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
    const auto& [name, opening, end] = kKinds[choice % kKinds.size()];
    QByteArray text = toByteView(bytes.substr(bytes.empty() ? 0 : 1)).toByteArray();
    text = opening +
           text.replace('@', "https://a.com/?gclid=1").replace('^', "https://www.google.com/url?q=http://b.com/") + end;
    ReadOptions options{.base = (choice & 8U) != 0 ? u"https://example.com/a/b?c"_s : QString()};
    if ((choice & 48U) == 16) {
        options.encoding = u"windows-1252"_s;
    } else if ((choice & 48U) == 32) {
        text = QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)(QString::fromUtf8(text));
    }
    const Rewriting check = checkRewriting(QString::fromLatin1(name), viewOf(text), options, policy, choice >= 192);
    return check.broken.empty() ? ""
                                : check.broken + '\n' + name + '\n' + text.toStdString() + "\nbecame\n" + check.bytes;
}

/// Whatever stands around an address, its password goes.
std::string passwords(std::string_view bytes)
{
    ByteBuffer starred;
    const std::string before(takeUntil(bytes, '\n'));
    const std::string text = before + " ftp://ann:\1secret\2@example.com/" + std::string(bytes);
    const bool shows = withoutPasswords(text, starred).contains("ann:\1secret\2@");
    return shows && !(before + std::string(bytes)).contains("secret") ? "a password shows" : "";
}

/// The bytes are put where each wrapper keeps its target.
std::string wrappers(std::string_view bytes)
{
    constexpr auto kOpenings = std::to_array<std::string_view>(
        {"https://www.google.com/url?q=", "https://www.google.com/amp/", "https://a.cdn.ampproject.org/c/",
         "https://urldefense.com/v2/url?u=", "https://urldefense.com/v3/__", "https://www.bing.com/ck/a?u=a1",
         "https://r.search.yahoo.com/RU=", "https://secure-web.cisco.com/1/", "https://a.awstrack.me/L0/",
         "https://steamcommunity.com/linkfilter/?url=", "https://www.amazon.com/", ""});
    const auto policy = takePolicy(bytes);
    std::string text;
    for (const std::string_view opening : kOpenings) {
        text.append(opening).append(bytes).append("\n");
    }
    return readAs(u"lines"_s, text, policy);
}

/// The plain definition, in quadratic time.
bool matchesByDefinition(std::string_view pattern, std::string_view text)
{
    std::vector<bool> reached(text.size() + 1);
    reached[0] = true;
    for (const char symbol : pattern) {
        std::vector<bool> next(reached.size());
        for (std::size_t end = 0; end < next.size(); ++end) {
            next[end] = symbol == '*' ? reached[end] || (end > 0 && next[end - 1])
                                      : end > 0 && reached[end - 1] && text[end - 1] == symbol;
        }
        reached = next;
    }
    return reached.back();
}

std::string globs(std::string_view bytes)
{
    const std::string name(takeUntil(bytes, '\n'));
    if (Glob(bytes).matches(name) != matchesByDefinition(bytes, name)) {
        return "a glob differs from its definition";
    }
    Settings settings;
    settings.stripList = toQString(bytes);
    const NameMatches found = NameSet(*settings.stripList, false).match(name);
    const auto matchesAlone = [&name](const NameToken& token) {
        return token.isEntry() && !token.site && Glob(token.name, true, true).matches(foldCase(name));
    };
    if ((found.everywhere != nullptr) != std::ranges::any_of(tokenizeNames(*settings.stripList), matchesAlone)) {
        return "the list's index lost an entry";
    }
    const Settings edited = editNames(settings, {}, {NameWish::Kind::Remove, name, {}}).settings;
    if (!name.empty() && NameSet(edited.stripText(), false).match(name).everywhere == nullptr) {
        return "a name that was put on the list does not match";
    }
    return readAs(u"lines"_s, "https://example.com/?" + name + "=1#" + name + "=2",
                  std::make_shared<const Policy>(settings));
}

std::string rules(std::string_view bytes)
{
    std::vector<RuleFile> files;
    try {
        files.push_back(parseRuleFile(toByteView(bytes).toByteArray(), u"rules"_s));
    } catch (const Failure& failure) {
        return failure.message().isEmpty() ? "a refusal has no message" : "";
    }
    return readAs(u"lines"_s, kSomeLinks,
                  std::make_shared<const Policy>(settingsFrom(bytes.size() % 2 == 0 ? 0 : 0x1E), std::move(files)));
}

/// A filter, and then a table to ask everything of.
std::string questions(std::string_view bytes)
{
    const auto policy = takePolicy(bytes);
    const QString filter = toQString(takeUntil(bytes, '\n'));
    if (const std::vector<FilterTerm> terms = parseFilter(filter); parseFilter(filterText(terms)) != terms) {
        return "a filter changes when it is written and read";
    }
    for (int topic = 0; topic <= static_cast<int>(Question::Topic::Compared); ++topic) {
        try {
            const auto input =
                readInput({Source::pasted("URL,A,B\n" + toByteView(bytes).toByteArray())}, {.format = u"table"_s}, {});
            const auto result = cleanList(sideBySide(input, input), policy, {});
            const Answer given = answer({.topic = static_cast<Question::Topic>(topic),
                                         .rows = {.search = filter},
                                         .merge = {{u"A"_s}, {u"B"_s}, u"A"_s},
                                         .sortColumn = 3,
                                         .wantsNumbers = true},
                                        result, {});
            writeText(given.table, {}, [](std::string_view) {}, {});
            if (given.sides[0] + given.sides[1] != 0) {
                return "a list differs from itself";
            }
            completionsOf(filter.mid(startOfLastTerm(filter)), *result);
        } catch (const Failure& failure) {
            if (failure.message().isEmpty()) {
                return "a refusal has no message";
            }
        }
    }
    return {};
}

std::string profiles(std::string_view bytes)
{
    Settings settings;
    try {
        settings = profileFromJson(toByteView(bytes).toByteArray());
    } catch (const Failure& failure) {
        return failure.message().isEmpty() ? "a refusal has no message" : "";
    }
    if (profileFromJson(profileToJson(settings)) != settings) {
        return "a profile changes when it is saved and opened";
    }
    return readAs(u"lines"_s, kSomeLinks, std::make_shared<const Policy>(settings, std::vector<RuleFile>()));
}

} // namespace
} // namespace linkrinse::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace linkrinse::test;
    static const std::map<std::string_view, std::string (*)(std::string_view)> targets{
        {"links", links},        {"prose", prose}, {"tables", tables},     {"wrappers", wrappers},
        {"markup", markup},      {"mail", mail},   {"office", office},     {"passwords", passwords},
        {"globs", globs},        {"rules", rules}, {"profiles", profiles}, {"rewriting", rewriting},
        {"questions", questions}};
    if (const std::string broken = targets.at(LINKRINSE_FUZZ_TARGET)({reinterpret_cast<const char*>(data), size});
        !broken.empty()) {
        std::cerr << "BROKEN: " << broken << '\n';
        std::abort();
    }
    return 0;
}
