#include "search/gait.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace smces {

void Gait::climb(std::span<const float> gradient, std::span<const float> scales, double step, double weight_decay) {
  constexpr float kMomentum = 0.85F;
  constexpr float kAveraging = 0.1F;
  const double power = std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0) /
                       static_cast<double>(gradient.size());
  gradient_power = std::lerp(gradient_power, power, std::max(0.01, 1 / static_cast<double>(++generations)));
  const auto length = static_cast<float>(step / std::sqrt(gradient_power + 1e-12));
  const auto decay = static_cast<float>(step * weight_decay);
  for (std::size_t i = 0; i < genome.size(); ++i) {
    momentum[i] = kMomentum * momentum[i] + (1 - kMomentum) * gradient[i];
    genome[i] += length * scales[i] * momentum[i] - decay * genome[i];
    average[i] += kAveraging * (genome[i] - average[i]);
  }
}

void Gait::visit(const Outcomes& outcomes) {
  const std::size_t inputs = visits.mean.size();
  for (const std::vector<float>& features : outcomes.features) {
    for (std::size_t at = 0; at < features.size(); at += inputs) visits.add(std::span(features).subspan(at, inputs), 1);
  }
}

void Gait::rescale(const NetworkShape& shape) {
  constexpr double kKept = 0.98;
  Normaliser next = Normaliser::whitening(visits, 1e-4);
  is_settled = is_settled || lasting > 0.8;
  if (is_settled) {
    next.adopt(shape, normaliser, genome);
    next.adopt(shape, normaliser, average);
  } else {
    next.matrix.clear();
  }
  normaliser = next;
  visits.weight *= kKept;
  for (double& entry : visits.scatter) entry *= kKept;
}

double GaitWorth::of(const Outcomes& outcomes, std::size_t rollout) const {
  constexpr double kPeakWeight = 0.3;
  const Outcome& outcome = outcomes.rollouts[rollout];
  if (outcome.broken) return NAN;
  double penalty = 0;
  for (std::size_t c = 0; c < model.constraints.size(); ++c) {
    if (model.constraints[c].terminal) continue;
    const double scale = model.constraints[c].scale;
    penalty += outcomes.cost(rollout, c) / (scale * outcome.steps) +
               kPeakWeight * std::max(0.0, reserve - outcomes.worst_margin(rollout, c) / scale);
  }
  double gain = outcome.total - survival_bonus * outcome.steps;
  if (end_of_start > 0) {
    const double early = outcome.steps > end_of_start ? outcome.total_at_mark - survival_bonus * end_of_start : gain;
    const double later_steps = model.horizon - end_of_start;
    gain = (early + (gain - early) * later_steps / (horizon - end_of_start)) * horizon / model.horizon;
  }
  const double burden = 1 + multiplier * penalty;
  return gain > 0 ? gain / burden : gain * burden * horizon / outcome.steps;
}

std::vector<double> gait_utilities(std::span<const double> worth, std::span<const double> lasted, double boldness,
                                   double caution) {
  std::vector<double> utilities = ranks_of(worth);
  for (std::size_t i = 0; i < utilities.size(); ++i) {
    const double rank = utilities[i] / static_cast<double>(utilities.size() - 1);
    utilities[i] = (rank + boldness * std::pow(rank, 4)) / (1 + boldness) + caution * lasted[i];
  }
  return utilities;
}

}  // namespace smces
