#pragma once

#include <functional>

namespace slipway {

/// Told how far a long job has come, from 0 to 1. It may refuse, to cancel the job.
using Progress = std::function<void(double)>;

} // namespace slipway
