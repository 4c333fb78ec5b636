#include "app/cli/RewriteCommand.h"

#include "app/cli/Remedies.h"
#include "app/cli/Terminal.h"
#include "core/read/InputReader.h"
#include "core/rewrite/Rewrite.h"
#include "core/stream/Replacing.h"
#include "core/text/Unicode.h"
#include "core/url/Passwords.h"

#include <QDateTime>
#include <QFileInfo>

namespace linkrinse::cli {
namespace {

constexpr int kWouldChange = 3;

auto stampOf(const QString& path)
{
    const QFileInfo file(path);
    return std::pair(file.lastModified(), file.size());
}

class RewriteCommand {
public:
    explicit RewriteCommand(const Request& request)
        : m_request(request), m_terminal(!request.quiet && !(request.outputPath.isEmpty() && isTerminal(1))),
          m_policy(std::make_shared<const Policy>(request.settings)), m_output(request.outputPath)
    {
        m_work.progress = m_terminal.progress();
    }

    int run()
    {
        const auto guard = [this](const QString& path) {
            if (m_output.wouldReplace(path)) {
                checkReplacing(Source::file(path), {}, *m_policy, Replacement::Report, m_work);
            }
        };
        std::ranges::for_each(m_request.settings.ruleFiles + QStringList(m_request.profilePath), guard);
        int status = 0;
        for (const Source& source : m_request.sources) {
            if (m_request.output == Output::RewriteCheck) {
                guard(source.location());
            }
            try {
                // A source keeps its bytes, and only one file's are needed at a time.
                status = std::max(status, rewriteOne(source.path.isEmpty() ? source : Source::file(source.path)));
            } catch (const Failure& failure) {
                if (m_request.output == Output::Rewrite || failure.kind() == Failure::Kind::PipeClosed) {
                    throw;
                }
                m_terminal.say("linkrinse-cli: "_L1 + inWords(failure.diagnostic()));
                status = std::max(status, exitStatusOf(failure));
            }
        }
        m_output.commit();
        return status;
    }

private:
    int rewriteOne(const Source& source)
    {
        const bool checks = m_request.output == Output::RewriteCheck;
        if (m_request.output == Output::RewriteInPlace && QFileInfo::exists(source.path) &&
            !QFileInfo(source.path).isFile()) {
            refuse({"not-a-file", Wording::tr("Only a regular file can be replaced."), {}, {printable(source.path)}});
        }
        const auto stamp = stampOf(source.path);
        const Rewritten rewritten =
            rewrite({source, m_request.reading, readInput({source}, m_request.reading, m_work)}, m_policy,
                    {.dropsRepeats = m_request.dropsRepeats, .listsChanges = checks}, m_work);
        const QString name = printable(source.path.isEmpty() ? source.name() : source.path);
        if (checks) {
            listChanges(rewritten, name);
        } else if (m_request.output == Output::Rewrite) {
            rewritten.write(m_output.sink(), m_work);
        } else if (rewritten.isChanged) {
            OutputFile file(source.path);
            rewritten.write(file.sink(), m_work);
            if (stampOf(source.path) != stamp) {
                refuse(
                    {"changed-meanwhile", Wording::tr("It was changed meanwhile, and is left as it is."), {}, {name}});
            }
            file.commit();
        }
        if (!m_request.quiet) {
            warn(rewritten.document.input->warnings());
            warn(rewritten.warnings);
        }
        if (m_request.stats) {
            m_terminal.say(
                Wording::tr("%1: read as %2; %3").arg(name, rewritten.part().description(), rewritten.summary()));
        }
        return checks && rewritten.isChanged ? kWouldChange : 0;
    }

    void warn(const std::vector<Diagnostic>& warnings)
    {
        for (const Diagnostic& warning : warnings) {
            m_terminal.say(inWords(warning));
        }
    }

    void listChanges(const Rewritten& rewritten, const QString& name)
    {
        const QByteArray start = name.toUtf8() + ':';
        const QByteArray removed = Wording::tr("(removed)").toUtf8();
        ByteBuffer out;
        ByteBuffer starred;
        for (const Change& change : rewritten.changes) {
            const std::string_view old = trimBlanks(change.old);
            out.append(viewOf(start));
            appendNumber(out, change.line);
            out.append(": ");
            appendPrintable(out, m_request.settings.keepCredentials ? old : withoutPasswords(old, starred), npos);
            out.append(" -> ");
            appendPrintable(out, change.text.empty() ? viewOf(removed) : change.text, npos);
            out.append('\n');
            if (out.size() > m_work.chunkBytes || &change == &rewritten.changes.back()) {
                m_output.write(out.view());
                out.clear();
            }
        }
    }

    const Request& m_request;
    Terminal m_terminal;
    std::shared_ptr<const Policy> m_policy;
    OutputFile m_output;
    Work m_work;
};

} // namespace

int runRewriting(const Request& request)
{
    return RewriteCommand(request).run();
}

} // namespace linkrinse::cli
