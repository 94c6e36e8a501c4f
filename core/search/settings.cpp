#include "search/settings.h"

#include <algorithm>

namespace smces {

SearchSettings::SearchSettings(const SearchSetup& setup) {
  const Problem& problem = setup.problem;
  const bool warm = setup.start != nullptr;
  const bool on_lanes = problem.plant().width_at(Fidelity::Draft) > 1;
  const int horizon = problem.model().horizon;
  first_horizon = problem.plant().width() > 1 ? std::max(100, horizon * 3 / 10) : std::max(60, horizon / 10);
  if (problem.plant().width() == 1) {
    averaging = 0.3;
    idle_rounds_before_looking_further = 0;
    // A twin's step costs as much as dozens of an equation's, and a few dozen of its own as much as MuJoCo's.
    exact_step_cost = 20;
    yardstick = 32;
    fresh = 24;
    hard = 8;
    patience = 20;
  }
  if (!on_lanes) {
    population = 32;
    exact_step_cost = 4;
    first_multiplier = 0.03;
    yardstick = 6;
    fresh = 4;
    hard = 4;
    outer_shell = 1;

    patience = 15;
    patience_in_growth = 8;
    rounds_before_growth = 8;
    restarts = 2;
  }
  if (warm) sigma = 0.015;

  const SearchSection& given = problem.project().search;
  population = given.population.value_or(population);
  scenarios = given.scenarios.value_or(scenarios);
  scenarios_in_growth = on_lanes ? 2 * scenarios : scenarios;
  sigma = given.sigma.value_or(sigma);
  learning_rate = given.learning_rate.value_or(learning_rate);

  // A policy that works on the exact plant would be spoilt by fitting it to a rough draft.
  uses_drafts = !warm;
  if (warm) first_horizon = horizon;
  // Without lanes a screening has a dozen scenarios, whose failures are a rough guide. Only a controller that must
  // estimate its state is worse off without it.
  widens_silent_inputs = on_lanes || !problem.logic()->cells.empty();
  // Short first rollouts are led by those failures too, and save a million steps or so. That is no gain where the
  // first attempt waits for far more.
  constexpr std::uint64_t kManySteps = 10'000'000;
  if (warm || !widens_silent_inputs || setup.attempt_cost >= kManySteps) least_horizon = first_horizon;
  for (const Constraint& constraint : problem.model().constraints)
    least_horizon = std::max(least_horizon, constraint.first_step * 5 / 4);
  least_horizon = std::min(least_horizon, horizon);
  first_horizon = std::clamp(first_horizon, least_horizon, horizon);
  if (given.patience) {
    patience = std::max(2, *given.patience / generations_per_round);
    patience_in_growth = std::max(2, patience / 2);
  }
}

}  // namespace smces
