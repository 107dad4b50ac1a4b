#pragma once

#include "core/darkfuture/evaluation.h"

namespace slipway::darkfuture {

void addProblems(Evaluation& result, const Vehicle& vehicle, const Workshop& workshop);
/// Whether this chassis can have the equipment at all.
bool suits(const Part& part, const Chassis& chassis);

} // namespace slipway::darkfuture
