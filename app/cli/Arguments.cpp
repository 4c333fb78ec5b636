#include "app/cli/Arguments.h"

#include "app/cli/Flags.h"
#include "core/base/Failure.h"
#include "core/base/Wording.h"
#include "core/export/Export.h"
#include "core/input/BaseAddress.h"
#include "core/names/NameSyntax.h"
#include "core/profiles/Profile.h"
#include "core/profiles/ProfileFolder.h"
#include "core/text/Encoding.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <map>
#include <set>

namespace linkrinse::cli {
namespace {

[[noreturn]] void misuse(const QString& message)
{
    throw Failure(Failure::Kind::Usage, message);
}

/// The parser gets each byte as one character, so that a link that is not valid UTF-8 arrives as it is.
class Parsed {
public:
    explicit Parsed(const QList<QByteArray>& arguments)
    {
        for (const Flag& flag : flags()) {
            QStringList names{QLatin1StringView(flag.name)};
            if (*flag.letter != '\0') {
                names.append(QLatin1StringView(flag.letter));
            }
            m_parser.addOption({names, {}, flag.value});
        }
        // This writes the manual page and the completion in resources/.
        m_parser.addOption({u"generate"_s, {}, u"what"_s});
        QStringList bytes;
        for (const QByteArray& argument : arguments) {
            bytes.append(QString::fromLatin1(argument));
        }
        if (!m_parser.parse(bytes)) {
            misuse(printable(viewOf(m_parser.errorText().toLatin1())));
        }
    }

    bool has(const char* flag) const { return m_parser.isSet(QLatin1StringView(flag)); }
    QString value(const char* flag) const { return has(flag) ? values(flag).last() : QString(); }
    QStringList values(const char* flag) const
    {
        QStringList texts = m_parser.values(QLatin1StringView(flag));
        for (QString& text : texts) {
            text = QString::fromUtf8(text.toLatin1());
        }
        return texts;
    }
    QStringList links() const { return m_parser.positionalArguments(); }

    /// The position of the flag's value among the choices that its declaration lists.
    std::size_t choice(const char* flag) const
    {
        const std::vector<Flag> all = flags();
        const QStringList choices = std::ranges::find(all, std::string_view(flag), &Flag::name)->value.split(u'|');
        const qsizetype position = choices.indexOf(value(flag));
        if (position < 0) {
            misuse(Wording::tr("--%1 takes one of %2, not \"%3\".")
                       .arg(QLatin1StringView(flag), choices.join(", "_L1), printable(value(flag))));
        }
        return static_cast<std::size_t>(position);
    }

    /// The flag's values as one list. A bad entry would silently match nothing, so it is refused.
    QString list(const char* flag) const
    {
        QString text = values(flag).join(u'\n');
        for (const NameToken& token : tokenizeNames(text)) {
            if (!token.error.isEmpty()) {
                misuse(Wording::tr("--%1 has the bad entry \"%2\": %3.")
                           .arg(QLatin1StringView(flag), printable(text.mid(token.start, token.length)), token.error));
            }
        }
        return text;
    }

private:
    QCommandLineParser m_parser;
};

void readIgnored(const Parsed& parsed, Settings& settings)
{
    for (const QString& word : parsed.values("ignore").join(u',').split(u',', Qt::SkipEmptyParts)) {
        settings.*differenceNamed(word.trimmed()).member = true;
    }
}

Settings readSettings(const Parsed& parsed, const QString& profilePath)
{
    Settings settings = parsed.has("profile") ? loadProfile(profilePath) : Settings();
    if (parsed.has("preset")) {
        presets()[parsed.choice("preset")].applyTo(settings);
    }
    for (const Switch& option : switches()) {
        if (option.group != Switch::Group::Comparing && parsed.has(option.flag)) {
            settings.*option.member = !option.isOnByDefault();
        }
    }
    readIgnored(parsed, settings);
    if (parsed.has("strip")) {
        settings.stripList = parsed.list("strip");
    }
    if (parsed.has("add-strip")) {
        settings.stripList = settings.stripText() + u'\n' + parsed.list("add-strip");
    }
    if (parsed.has("keep")) {
        settings.keepList += u'\n' + parsed.list("keep");
    }
    if (parsed.has("query")) {
        settings.queryMode = queryModes()[parsed.choice("query")].mode;
    }
    settings.ruleFiles += parsed.values("rules");
    return settings;
}

void requirePartner(const Parsed& parsed, std::initializer_list<const char*> flags, bool isThere,
                    const QString& partner)
{
    for (const char* flag : flags) {
        if (parsed.has(flag) && !isThere) {
            misuse(Wording::tr("--%1 goes with %2.").arg(QLatin1StringView(flag), partner));
        }
    }
}

void readOutput(const Parsed& parsed, Request& request)
{
    // These two only say what the others give anyway.
    const bool asksForRows =
        parsed.has("csv") && !parsed.has("merge") && !parsed.has("compare") && !parsed.has("suggest");
    const bool asksForLinks = parsed.has("unique") && (!parsed.has("only") || parsed.has("csv"));
    int outputs = int{asksForRows} + int{asksForLinks};
    for (const char* flag : {"json", "audit", "merge", "compare", "suggest", "rewrite"}) {
        outputs += parsed.has(flag) ? 1 : 0;
    }
    if (outputs > 1) {
        misuse(Wording::tr(
            "Choose one of --json, --unique, --csv, --audit, --merge, --compare, --suggest and --rewrite."));
    }
    if (parsed.has("json") || parsed.has("rewrite")) {
        request.output = parsed.has("json") ? Output::Json : Output::Rewrite;
    } else if (outputs == 1) {
        request.output = Output::Answer;
    }
    request.outputPath = parsed.value("output") == "-"_L1 ? QString() : parsed.value("output");
    request.csv = {parsed.has("separator") ? ",;\t"[parsed.choice("separator")] : ',', parsed.has("raw")};
    request.stats = parsed.has("stats");
    request.quiet = parsed.has("quiet");
}

void readQuestion(const Parsed& parsed, Request& request)
{
    using enum Question::Topic;
    requirePartner(parsed, {"where"}, request.output == Output::Answer && !parsed.has("suggest"),
                   Wording::tr("--unique, --csv, --audit, --merge or --compare"));
    requirePartner(parsed, {"sum", "mean"}, parsed.has("merge"), u"--merge"_s);
    requirePartner(parsed, {"weight"}, parsed.has("mean"), u"--mean"_s);
    requirePartner(parsed, {"only", "compare-column", "compare-sheet", "compare-format", "compare-encoding"},
                   parsed.has("compare"), u"--compare"_s);
    requirePartner(parsed, {"as"}, parsed.has("unique") || parsed.has("only"), Wording::tr("--unique or --only"));
    if (request.isLineForLine() && namesWorkbook(request.outputPath)) {
        misuse(Wording::tr(
            "A workbook needs a table: add --csv for every row, or --unique, --audit, --merge or --compare."));
    }
    Question& question = request.question;
    if (parsed.has("merge") || parsed.has("compare")) {
        question.topic = parsed.has("merge") ? Merged : Compared;
    } else if (parsed.has("audit")) {
        question.topic = std::array{Parameters, ParameterValues, Sites}[parsed.choice("audit")];
    } else if (parsed.has("suggest")) {
        question.topic = Suggestions;
    } else if (parsed.has("csv")) {
        question.topic = Rows;
    }
    QStringList filters;
    for (const QString& filter : parsed.values("where")) {
        // Written anew, so that an open quote in one does not swallow the next.
        filters.append(filterText(parseFilter(filter)));
    }
    question.rows.search = filters.join(u' ');
    question.merge = {parsed.values("sum"), parsed.values("mean"), parsed.value("weight")};
    if (parsed.has("only")) {
        question.only = static_cast<Side>(parsed.choice("only"));
        question.wantsLinks = !parsed.has("csv");
    }
    if (parsed.has("as")) {
        question.style = static_cast<LinkStyle>(parsed.choice("as") + 1);
    }
    question.wantsNumbers = namesWorkbook(request.outputPath);
}

void readRewriting(const Parsed& parsed, Request& request)
{
    requirePartner(parsed, {"in-place", "check", "drop-repeats"}, request.isRewriting(), u"--rewrite"_s);
    if (parsed.has("in-place") && (parsed.has("check") || parsed.has("output"))) {
        misuse(Wording::tr("--in-place goes with neither --check nor -o."));
    }
    if (parsed.has("in-place") || parsed.has("check")) {
        request.output = parsed.has("check") ? Output::RewriteCheck : Output::RewriteInPlace;
    }
    request.dropsRepeats = parsed.has("drop-repeats");
}

/// Here the arguments are files, as hooks and find(1) give them, unless the only one holds a link.
void readDocuments(const Parsed& parsed, bool inputIsTerminal, Request& request)
{
    if (const QStringList links = parsed.links(); request.output == Output::Rewrite && links.size() == 1 &&
                                                  links.first().contains("://"_L1) && !parsed.has("input")) {
        request.sources.push_back(Source::arguments(links.first().toLatin1() + '\n'));
        return;
    }
    QStringList paths;
    for (const QString& bytes : parsed.links()) {
        paths.append(QString::fromUtf8(bytes.toLatin1()));
    }
    paths += parsed.values("input");
    if (paths.isEmpty() && !inputIsTerminal) {
        paths.append(u"-"_s);
    }
    if (paths.isEmpty() || (request.output == Output::RewriteInPlace && paths.contains(u"-"_s))) {
        misuse(Wording::tr("Name the files to rewrite."));
    }
    if (request.output == Output::Rewrite && paths.size() > 1) {
        misuse(Wording::tr("--rewrite takes one input, or many with --in-place or --check."));
    }
    for (const QString& path : std::as_const(paths)) {
        request.sources.push_back(path == "-"_L1 ? Source::standardInput() : Source::file(path));
    }
}

void readReading(const Parsed& parsed, Request& request)
{
    ReadOptions& reading = request.reading;
    const bool hasFormat = parsed.has("format") && parsed.choice("format") != 0;
    const bool asksForDetection = parsed.has("format") || parsed.has("column") || parsed.has("sheet");
    reading = {.format = hasFormat ? parsed.value("format") : QString(),
               .columns = parsed.values("column"),
               .sheet = parsed.value("sheet"),
               .base = parsed.value("base"),
               .encoding = parsed.value("encoding"),
               .detectsStandardInput = asksForDetection || !request.isLineForLine()};
    reading.columns.removeAll(QString());
    if (parsed.has("decimal")) {
        reading.decimalMark = parsed.choice("decimal") == 0 ? DecimalMark::Point : DecimalMark::Comma;
    }
    // Wrong usage is said before any input is waited for.
    BaseAddress::chosen(reading.base);
    const Decoder check({}, reading.encoding);
}

void readCompared(const Parsed& parsed, Request& request)
{
    if (parsed.values("compare").size() > 1) {
        misuse(Wording::tr("--compare takes one file."));
    }
    const QString path = parsed.value("compare");
    const auto isStandardInput = [](const Source& source) { return source.kind == Source::Kind::StandardInput; };
    if (path == "-"_L1 && std::ranges::any_of(request.sources, isStandardInput)) {
        misuse(Wording::tr("Only one of the two lists can be standard input. Give the other with -i."));
    }
    request.compared = path == "-"_L1 ? Source::standardInput() : Source::file(path);
    const bool hasFormat = parsed.has("compare-format") && parsed.choice("compare-format") != 0;
    request.comparedReading = {.format = hasFormat ? parsed.value("compare-format") : QString(),
                               .columns = parsed.values("compare-column"),
                               .sheet = parsed.value("compare-sheet"),
                               .base = request.reading.base,
                               .encoding = parsed.value("compare-encoding"),
                               .decimalMark = request.reading.decimalMark};
    const Decoder check({}, request.comparedReading.encoding);
}

void tellNamesakesApart(std::vector<Source>& sources)
{
    std::map<QString, std::set<QString>> paths;
    for (const Source& source : sources) {
        paths[source.name()].insert(source.path);
    }
    for (Source& source : sources) {
        source.isNamedByPath = paths[source.name()].size() > 1;
    }
}

void readInputs(const Parsed& parsed, bool inputIsTerminal, Request& request)
{
    const QByteArray links = parsed.links().isEmpty() ? QByteArray() : parsed.links().join(u'\n').toLatin1() + '\n';
    if (!links.isEmpty()) {
        request.sources.push_back(Source::arguments(links));
    }
    // Only the first is looked for, as xargs may give thousands.
    if (const QString first = QString::fromUtf8(parsed.links().value(0).toLatin1());
        !first.contains("://"_L1) && QFileInfo(first).isFile()) {
        request.warnings.push_back(
            {.code = "argument-is-file",
             .cause = Wording::tr("%1 is taken as a link. To read the file, put -i before it.").arg(printable(first))});
    }
    for (const QString& path : parsed.values("input")) {
        request.sources.push_back(path == "-"_L1 ? Source::standardInput() : Source::file(path));
    }
    tellNamesakesApart(request.sources);
    if (!parsed.has("input") && !inputIsTerminal) {
        request.sources.emplace_back(Source::standardInput()).linesBefore = countLineEnds(viewOf(links));
    }
    if (request.sources.empty()) {
        misuse(Wording::tr("Give links as arguments, with -i FILE, or through a pipe."));
    }
}

} // namespace

Request parseArguments(const QList<QByteArray>& arguments, bool inputIsTerminal)
{
    const Parsed parsed(arguments);
    Request request;
    if (parsed.has("help")) {
        request.reply = helpText();
    } else if (parsed.has("version")) {
        request.reply = u"linkrinse-cli " LINKRINSE_VERSION "\n"_s;
    } else if (parsed.has("generate")) {
        request.reply = parsed.value("generate") == "man"_L1 ? manualPage() : bashCompletion();
        request.outputPath = parsed.value("output");
    } else {
        readOutput(parsed, request);
        readQuestion(parsed, request);
        readRewriting(parsed, request);
        readReading(parsed, request);
        (request.isRewriting() ? readDocuments : readInputs)(parsed, inputIsTerminal, request);
        if (parsed.has("compare")) {
            readCompared(parsed, request);
        }
        if (parsed.has("profile")) {
            request.profilePath = ProfileFolder(usualSettingsFolder()).find(parsed.value("profile"));
        }
        request.settings = readSettings(parsed, request.profilePath);
    }
    return request;
}

} // namespace linkrinse::cli
