#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "problem/model.h"
#include "rollout/executor.h"
#include "search/brood.h"
#include "search/normaliser.h"

namespace smces {

/// One start of the gait search, and all that it has learnt.
struct Gait {
  std::vector<float> genome;
  std::vector<float> average;  ///< A moving average of the genome, which is the policy that gets judged.
  std::vector<float> momentum;
  double gradient_power = 0;  ///< A moving average of the gradient's mean square.
  Normaliser normaliser;
  Moments visits;
  std::uint64_t generations = 0;
  std::uint64_t steps = 0;
  double score = 0;         ///< A moving average of its candidates' worth, for each step of their horizon.
  double lasting = 0;       ///< Likewise of the share that reach it.
  bool is_settled = false;  ///< Most of them have come to do so.

  /// Adam with one second moment for all weights, so that they keep the proportions of their `scales`.
  void climb(std::span<const float> gradient, std::span<const float> scales, double step, double weight_decay);
  void visit(const Outcomes& outcomes);
  /// Scales the inputs by the states visited lately. Until it has settled the genome stays, so that the gains ease off
  /// as the strides lengthen. After that the policy stays, and correlations are taken out too.
  void rescale(const NetworkShape& shape);
};

/// How the gait search weighs a rollout.
struct GaitWorth {
  const Model& model;
  int horizon = 0;
  double survival_bonus = 0;
  double multiplier = 0;
  double reserve = 0;  ///< The room to keep inside each limit, as a share of its scale.
  /// Under a limit a hasty start gains little and risks much, so steps up to this one count only as much as they do in
  /// the model's whole horizon.
  int end_of_start = 0;

  /// A penalty divides a gain and multiplies a loss. It never turns one into the other, which falling at once would
  /// escape.
  [[nodiscard]] double of(const Outcomes& outcomes, std::size_t rollout) const;
};

/// From the candidates' worth and their shares of rollouts that lasted. `boldness` adds to the very best, beyond their
/// ranks, and `caution` to those that lasted.
std::vector<double> gait_utilities(std::span<const double> worth, std::span<const double> lasted, double boldness,
                                   double caution);

}  // namespace smces
