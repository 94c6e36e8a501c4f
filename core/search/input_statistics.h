#pragma once

#include "rollout/executor.h"
#include "search/normaliser.h"

namespace smces {

/// How many of a screening's steps should be sampled in each rollout.
inline constexpr int kSampledSteps = 8;

/// The scale at which the default search sees the network's inputs, from a screening's sampled rollouts. For a
/// controller that brings a plant home, the starts are the right scale, correlations and all.
Normaliser whiten_inputs(const Outcomes& screening, std::size_t inputs, bool widens_silent_inputs);

}  // namespace smces
