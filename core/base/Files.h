#pragma once

#include <QFileDevice>

#include <functional>
#include <memory>
#include <string_view>

namespace linkrinse {

/// Takes output as it is made. Throws a Failure if it cannot.
using Sink = std::function<void(std::string_view)>;

/// Reads a settings or rule file whole. Throws a Failure that names it.
QByteArray readSmallFile(const QString& path);

/// A file that is replaced whole or not at all. Pipes and devices are written directly.
class OutputFile {
public:
    /// An empty path is standard output.
    explicit OutputFile(const QString& path);

    const QString& path() const { return m_path; }
    /// Whether the file at this path, under whatever name, is the one that commit() replaces.
    bool wouldReplace(const QString& path) const;

    void write(std::string_view bytes);
    void seek(std::uint64_t position);
    /// Until this returns, the old file is untouched.
    void commit();

    Sink sink()
    {
        return [this](std::string_view bytes) { write(bytes); };
    }

private:
    [[noreturn]] void fail() const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_device;
};

void writeWholeFile(const QString& path, std::string_view bytes);

/// "a/crawl.2026" for "a/crawl.2026.csv" or "a/crawl.2026.csv.gz", to name a new file after.
QString withoutFileType(const QString& path);

/// Lets a pipe hold more than one chunk, so that the programs at its ends wait less for each other.
void widenPipe(int descriptor);

} // namespace linkrinse
