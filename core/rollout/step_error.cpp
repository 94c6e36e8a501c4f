#include "rollout/step_error.h"

#include <algorithm>
#include <cmath>

#include "rollout/closed_loop.h"

namespace smces {
namespace {

/// Of a state, or of a constraint's margin.
struct Error {
  Variable variable = 0;
  double largest_sum = 0;
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;
};

/// Takes the step from `before` to `after` again, in place, with other sub-steps.
void repeat_step(const Model& model, PlantLanes& plant, Block& before, const Block& after, int substeps) {
  std::vector<double> state(model.plant->state.size);
  for (std::size_t lane = 0; lane < before.width(); ++lane) {
    for (std::size_t i = 0; i < model.requested.size; ++i)
      before.set(model.requested[i], lane, after.get(model.requested[i], lane));
    for (std::size_t i = 0; i < state.size(); ++i) state[i] = before.get(model.plant->state[i], lane);
    plant.reset(before, lane, state, substeps);
  }
  before.set_up_episode();
  before.run(Model::kActuate);
  plant.advance(before, first_lanes(kBlockLanes));
  before.fill(model.time, after.get(model.time, 0));
  before.run(Model::kAssess);
}

void measure_job(const Model& model, const Request& request, const Outcomes& outcomes, std::size_t job, int substeps,
                 std::vector<Error>& errors) {
  const std::size_t first = job * model.plant->width();
  const std::size_t lanes = std::min(model.plant->width(), request.scenarios.size() - first);
  Simulation start(model, Fidelity::Exact);
  start.begin(request.scenarios.subspan(first, lanes), request.region, request.stepping.substeps);
  start.sense();
  Block finer = start.block();
  const std::unique_ptr<PlantLanes> plant = model.plant->lanes(Fidelity::Exact, model.heeded);
  std::vector<double> sums(lanes * errors.size());
  int step = 0;
  const auto observer = [&](const Block& block, const std::vector<int>& /*violated*/) {
    repeat_step(model, *plant, finer, block, substeps);
    ++step;
    for (std::size_t at = 0; at < sums.size(); ++at) {
      const std::size_t lane = at % lanes;
      if (step > outcomes.rollouts[first + lane].steps) continue;
      Error& error = errors[at / lanes];
      const double value = block.get(error.variable, lane);
      const double other = finer.get(error.variable, lane);
      // A margin may be NaN outside its window, harmlessly.
      if (value != other && !(std::isnan(value) && std::isnan(other))) sums[at] += std::abs(value - other);
      error = {error.variable, std::isfinite(sums[at]) ? std::max(error.largest_sum, sums[at]) : HUGE_VAL,
               std::min(error.lowest, value), std::max(error.highest, value)};
    }
    finer = block;
  };
  Outcomes unused = ClosedLoop::empty_outcomes(model, request);
  ClosedLoop(model, Fidelity::Exact).run(request, job, *request.policy.lanes(model.plant->width()), unused, observer);
}

}  // namespace

bool steps_are_accurate(const Model& model, const Request& request, const Outcomes& outcomes, int finer) {
  const VariableRange state = model.plant->state;
  std::vector<Error> errors;
  for (const VariableRange variables : {state, model.margins}) {
    for (std::size_t i = 0; i < variables.size; ++i) errors.push_back({variables[i]});
  }
  for (std::size_t job = 0; job < ClosedLoop::job_count(model, request); ++job)
    measure_job(model, request, outcomes, job, finer, errors);
  return std::ranges::all_of(errors, [&](const Error& error) {
    const double allowed = state.contains(error.variable)
                               ? 1e-4 * (error.highest - error.lowest)
                               : 1e-3 * model.constraints[error.variable - model.margins.first].scale;
    return std::isfinite(error.largest_sum) && error.largest_sum <= allowed;
  });
}

}  // namespace smces
