#pragma once

#include "core/base/Work.h"
#include "core/input/Input.h"

namespace linkrinse {

/// Reads the sources as one list. Every way in comes through here, so the same content gives the
/// same rows. Throws a Failure that names the source and the cause.
std::shared_ptr<const Input> readInput(const std::vector<Source>& sources, const ReadOptions& options,
                                       const Work& work);

/// The same for a source whose bytes are at hand.
std::shared_ptr<const Input> readLoaded(const QString& name, const Bytes& bytes, const ReadOptions& options,
                                        const Work& work);

/// The options as they apply to one source: arguments and standard input are lines unless said otherwise.
ReadOptions optionsFor(const Source& source, ReadOptions options);

/// Null where none is set. Throws a Failure if it is no web address.
std::shared_ptr<const BaseAddress> baseAddressOf(const ReadOptions& options);

/// Runs `read`, putting the name before the message of any Failure that it throws.
template <class Read>
auto namingFailures(const QString& name, Read read)
{
    try {
        return read();
    } catch (const Failure& failure) {
        throw failure.about(name);
    }
}

} // namespace linkrinse
