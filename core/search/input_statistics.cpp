#include "search/input_statistics.h"

#include <algorithm>

namespace smces {
namespace {

/// A filter's state or an encoder's count says nothing at the start. Even failing rollouts are a better guide to its
/// size, or search would begin with gains far too high.
void widen_silent_inputs(Moments& moments, const Moments& starts, const Moments& later) {
  constexpr double kSilent = 0.05 * 0.05;
  constexpr double kUseful = 0.4 * 0.4;
  const std::size_t inputs = moments.mean.size();
  for (std::size_t i = 0; i < inputs; ++i) {
    const double reach = later.scatter[i] / later.weight;
    if (starts.scatter[i] / starts.weight > kSilent * reach) continue;
    double& own = moments.scatter[moments.scatter.size() > inputs ? i * inputs + i : i];
    own = std::max(own, kUseful * reach * moments.weight);
  }
}

/// A safe rollout's later steps together weigh as much as its start. Where a failing one went hardly counts:
/// whitening by that made search several times slower.
Moments moments_of(const Outcomes& outcomes, std::size_t inputs, bool widens) {
  constexpr double kFailedWeight = 0.003;
  Moments moments = Moments::empty(inputs, true);
  Moments starts = Moments::empty(inputs, false);
  Moments later = starts;
  for (std::size_t i = 0; i < outcomes.features.size(); ++i) {
    const std::span<const float> features = outcomes.features[i];
    const std::size_t steps = std::min<std::size_t>(features.size() / inputs, kSampledSteps + 1);
    const double later_weight = outcomes.rollouts[i].safe() ? 1 : kFailedWeight;
    for (std::size_t step = 0; step < steps; ++step) {
      const std::span<const float> sample = features.subspan(step * inputs, inputs);
      moments.add(sample, step == 0 ? 1 : later_weight / static_cast<double>(steps - 1));
      (step == 0 ? starts : later).add(sample, 1);
    }
  }
  if (widens && later.weight > 0) widen_silent_inputs(moments, starts, later);
  return moments;
}

}  // namespace

Normaliser whiten_inputs(const Outcomes& screening, std::size_t inputs, bool widens_silent_inputs) {
  return Normaliser::whitening(moments_of(screening, inputs, widens_silent_inputs), 0);
}

}  // namespace smces
