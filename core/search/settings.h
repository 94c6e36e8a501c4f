#pragma once

#include <cstddef>
#include <cstdint>

#include "search/search.h"

namespace smces {

/// The default search's sizes. Plants on lanes afford hundreds of scenarios a round, and a simulator a dozen.
struct SearchSettings {
  explicit SearchSettings(const SearchSetup& setup);

  std::size_t population = 64;
  std::size_t scenarios = 4;  ///< In a generation, at first.
  std::size_t scenarios_in_growth = 0;
  double sigma = 0.06;
  double learning_rate = 1;
  double averaging = 0.1;
  bool uses_drafts = true;
  bool widens_silent_inputs = true;
  /// Training looks at least this far ahead, and as far as `first_horizon` once its rollouts last that long.
  int least_horizon = 8;
  int first_horizon = 0;
  /// Some training starts lie this far out, in units of the region. A policy that is greedy for return otherwise puts
  /// the edge of what it can recover from just where the region ends, and fails once in ten thousand.
  double outer_shell = 1.5;
  std::uint64_t exact_step_cost = 1;  ///< In steps of search.

  double first_multiplier = 0.1;
  double least_multiplier = 1e-4;

  // The scenarios of a screening.
  std::size_t yardstick = 128;
  std::size_t fresh = 160;
  std::size_t hard = 32;

  int generations_per_round = 10;
  // In rounds.
  int patience = 60;
  int patience_in_growth = 30;
  int rounds_before_growth = 15;
  int rounds_per_doubling = 20;

  int idle_rounds_before_looking_further = 2;

  int restarts = 3;
};

}  // namespace smces
