#pragma once

#include <string_view>

namespace linkrinse {

// All of these take a normalised host, or the end of one.

/// Whether names are registered under it: com, co.uk, github.io, and any unlisted top-level name.
bool isPublicSuffix(std::string_view name);
/// The same for country and generic registries only, where a brand's name is its own.
bool isRegistrySuffix(std::string_view name);
/// Whether it has two or more labels and ends in a listed suffix or one kept for private use.
bool endsInKnownSuffix(std::string_view host);
/// example.co.uk for www.example.co.uk; the host itself where there is no such name.
std::string_view registrableDomain(std::string_view host);

} // namespace linkrinse
