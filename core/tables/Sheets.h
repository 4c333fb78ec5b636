#pragma once

#include "core/base/Work.h"
#include "core/input/Input.h"
#include "core/input/ReadOptions.h"

#include <functional>

namespace linkrinse {

struct Sheet {
    QString name;
    bool isHidden = false;
    /// Gives the part its records. It is called at most once.
    std::function<void(Part&)> read;
};

/// The parts of a workbook, each made from `blank`: the sheet that the options name, or else the one
/// with the most to offer and all visible ones with the same link header. Throws a Failure if none has links.
std::vector<Part> readSheets(const std::vector<Sheet>& sheets, Part blank, const ReadOptions& options,
                             const Work& work);

} // namespace linkrinse
