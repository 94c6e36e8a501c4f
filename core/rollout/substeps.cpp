#include "rollout/substeps.h"

#include <algorithm>
#include <cmath>
#include <format>

#include "rollout/open_loop.h"
#include "rollout/step_error.h"
#include "scenario/random_stream.h"

namespace smces {
namespace {

constexpr double kReturnTolerance = 1e-4;
constexpr double kTolerance = 1e-3;

std::vector<Scenario> trial_scenarios(std::size_t count) {
  const StreamKey key = stream_key({"sub-steps"});
  std::vector<Scenario> scenarios;
  for (std::size_t i = 0; i < count; ++i) scenarios.push_back({key, i, i % 2 == 0 ? 1 : Scenario::kAnywhere});
  return scenarios;
}

/// By more than luck would explain.
bool fails_more(const Outcomes& one, const Outcomes& other) {
  const auto failures = [](const Outcomes& outcomes) {
    return static_cast<double>(std::ranges::count(outcomes.rollouts, false, &Outcome::safe));
  };
  return failures(one) - failures(other) > 2 * std::sqrt(failures(one) + failures(other));
}

class SubstepComparison {
 public:
  SubstepComparison(const Problem& problem, const Request& request, Executor& executor)
      : problem_(problem), request_(request), executor_(executor) {}

  int enough_substeps(int at_least) {
    Outcomes coarse = run(at_least);
    for (int substeps = at_least; substeps <= kMostSubsteps; substeps *= 2) {
      Outcomes fine = run(2 * substeps);
      // Twice the steps can meet a periodic forcing at the very same phases, so an unrelated number must agree too.
      const int unrelated = 2 * substeps + 5;
      const Outcomes other = run(unrelated);
      if (agree(coarse, fine) && agree(coarse, other)) return substeps;
      // A chattering or switching closed loop makes any two runs part ways, however exact both are.
      request_.stepping.substeps = substeps;
      if (!request_.keep_final_states && !fails_more(fine, coarse) && !fails_more(other, coarse) &&
          steps_are_accurate(problem_.model(), request_, coarse, unrelated))
        return substeps;
      coarse = std::move(fine);
    }
    throw InputError(problem_.project().plant.where,
                     std::format("the results still change with more than {} sub-steps a period, so the equations are "
                                 "very stiff or switch sharply; simplify or smooth them, or choose the model "
                                 "yourself with plant.substeps",
                                 kMostSubsteps));
  }

 private:
  Outcomes run(int substeps) {
    request_.stepping.substeps = substeps;
    return executor_.run(request_);
  }

  bool agree(const Outcomes& coarse, const Outcomes& fine) {
    std::vector<std::size_t> sound;
    for (std::size_t i = 0; i < fine.rollouts.size(); ++i) {
      const Outcome& a = coarse.rollouts[i];
      const Outcome& b = fine.rollouts[i];
      if (a.broken || b.broken) {
        if (a.safe() || !breaks_anyway(i)) return false;
      } else if (a.safe() || b.safe() || request_.keep_final_states) {
        if (a.steps != b.steps && !barely_differ(coarse, fine, i)) return false;
        if (a.steps == b.steps) sound.push_back(i);
      }
    }
    const auto within = [&](double tolerance, auto&& value_of) {
      return std::ranges::all_of(sound, [&](std::size_t i) {
        return value_of(coarse, i) == value_of(fine, i) ||
               std::abs(value_of(coarse, i) - value_of(fine, i)) <= tolerance;
      });
    };
    const auto largest = [&](auto&& value_of) {
      return std::ranges::fold_left(
          sound, 1e-9, [&](double most, std::size_t i) { return std::max(most, std::abs(value_of(fine, i))); });
    };
    const auto total = [](const Outcomes& outcomes, std::size_t i) { return outcomes.rollouts[i].total; };
    bool same = request_.keep_final_states || within(kReturnTolerance * largest(total), total);
    for (std::size_t c = 0; c < fine.constraints && !request_.keep_final_states; ++c) {
      same = same && within(kTolerance * problem_.model().constraints[c].scale,
                            [c](const Outcomes& outcomes, std::size_t i) { return outcomes.worst_margin(i, c); });
    }
    for (std::size_t s = 0; request_.keep_final_states && s < problem_.plant().state.size; ++s) {
      const auto offset = [&](const Outcomes& outcomes, std::size_t i) {
        return outcomes.final_states[i][s] - request_.region.centre()[s];
      };
      same = same && within(kTolerance * largest(offset), offset);
    }
    return same;
  }

  /// One rollout ended at a constraint that the other all but touched.
  [[nodiscard]] bool barely_differ(const Outcomes& coarse, const Outcomes& fine, std::size_t i) const {
    const bool coarse_ended = coarse.rollouts[i].steps < fine.rollouts[i].steps;
    const Outcomes& ended = coarse_ended ? coarse : fine;
    const auto c = static_cast<std::size_t>(ended.rollouts[i].violation);
    return ended.worst_margin(i, c) >= -kTolerance * problem_.model().constraints[c].scale;
  }

  /// Tells a model that really reaches a NaN from one that too long a step has blown up.
  bool breaks_anyway(std::size_t rollout) {
    if (!finest_) finest_ = run(kMostSubsteps);
    return finest_->rollouts[rollout].broken;
  }

  const Problem& problem_;
  Request request_;
  Executor& executor_;
  std::optional<Outcomes> finest_;
};

}  // namespace

int substeps_for_plant(const Problem& problem, Executor& executor) {
  constexpr std::size_t kSteps = 4;
  if (const auto fixed = problem.plant().fixed_substeps()) return *fixed;
  RandomStream random(stream_key({"sub-step actions"}), 0);
  std::vector<std::vector<double>> actions(kSteps * kBlockLanes);
  for (std::vector<double>& row : actions) {
    for (const ActionPort& port : problem.plant().actions) {
      // A quarter of the way to a limit: harder shaking takes some plants where no controller would.
      row.push_back(std::lerp(port.trim, std::lerp(port.low, port.high, random.uniform()), 0.25));
    }
  }
  const OpenLoop shaker(std::move(actions), kSteps);
  const std::vector<Scenario> scenarios = trial_scenarios(kBlockLanes);
  const Request request{.policy = shaker,
                        .scenarios = scenarios,
                        .region = problem.region(),
                        .horizon = std::min<int>(kSteps, problem.model().horizon),
                        .keep_final_states = true};
  return SubstepComparison(problem, request, executor).enough_substeps(1);
}

int substeps_for_policy(const Problem& problem, const Policy& policy, const Region& region, int at_least,
                        Executor& executor) {
  if (const auto fixed = problem.plant().fixed_substeps()) return *fixed;
  const std::vector<Scenario> scenarios = trial_scenarios(4 * kBlockLanes);
  const Request request{.policy = policy,
                        .scenarios = scenarios,
                        .region = region,
                        .horizon = problem.model().horizon,
                        .stop = StopRule::AtViolation};
  return SubstepComparison(problem, request, executor).enough_substeps(at_least);
}

}  // namespace smces
