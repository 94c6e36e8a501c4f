#include "rollout/closed_loop.h"

#include <algorithm>
#include <cmath>

#include "rollout/tally.h"

namespace smces {
namespace {

std::size_t blocks_for(std::size_t count, std::size_t width) { return (count + width - 1) / width; }

}  // namespace

std::size_t ClosedLoop::job_count(const Model& model, const Request& request) {
  const std::size_t width = model.plant->width_at(request.stepping.fidelity);
  const std::size_t members = request.policy.members();
  return members == 1 ? blocks_for(request.scenarios.size(), width)
                      : request.scenarios.size() * blocks_for(members, width);
}

Outcomes ClosedLoop::empty_outcomes(const Model& model, const Request& request) {
  const std::size_t count = request.scenarios.size() * request.policy.members();
  const std::size_t constraints = model.constraints.size();
  return {.rollouts = std::vector<Outcome>(count),
          .constraints = constraints,
          .worst_margins = std::vector<double>(count * constraints),
          .costs = std::vector<double>(count * constraints),
          .final_states = std::vector<std::vector<double>>(request.keep_final_states ? count : 0),
          .features = std::vector<std::vector<float>>(request.sampled.size())};
}

void ClosedLoop::run(const Request& request, std::size_t job, PolicyLanes& policy, Outcomes& outcomes,
                     const Observer& observer) {
  const std::size_t width = simulation_.block().width();
  const std::size_t members = request.policy.members();
  const std::size_t blocks = blocks_for(members, width);
  const std::size_t scenario = members == 1 ? job * width : job / blocks;
  const std::size_t member = job % blocks * width;
  const std::size_t rollouts = std::min(width, members == 1 ? request.scenarios.size() - scenario : members - member);
  simulation_.begin(request.scenarios.subspan(scenario, members == 1 ? rollouts : 1), request.region,
                    request.stepping.substeps);
  policy.reset(member);
  play({request, outcomes, scenario * members + member, rollouts}, policy, observer);
}

void ClosedLoop::run_from(std::span<const double> start, const Request& request, PolicyLanes& policy,
                          Outcomes& outcomes, const Observer& observer) {
  simulation_.begin_at(start, request.stepping.substeps);
  policy.reset(0);
  play({request, outcomes, 0, 1}, policy, observer);
}

// A lane whose rollout has ended runs on unheeded, which is cheaper than masking every operation.
void ClosedLoop::play(const Job& job, PolicyLanes& policy, const Observer& observer) {
  const Request& request = job.request;
  Block& block = simulation_.block();
  block.fill(model_.total, 0);
  for (std::size_t c = 0; c < model_.constraints.size(); ++c) {
    block.fill(model_.worst_margins[c], HUGE_VAL);
    block.fill(model_.costs[c], 0);
  }
  const std::vector<double> stops = stop_margins(request.stop);
  Outcome* outcomes = &job.outcomes.rollouts[job.first_rollout];
  LaneMask live = first_lanes(job.rollouts);
  LaneMask safe = live;

  simulation_.sense();
  for (int step = 1; live != 0; ++step) {
    policy.act(block, model_.inputs, model_.requested);
    if (!request.sampled.empty() && (step - 1) % request.feature_stride == 0) record_features(job, policy, live);
    const std::optional<std::size_t> fault = simulation_.step(live);
    const Events events = tally(model_, step, stops, block);
    const LaneMask broken = live & (fault ? live : events.broken);

    for_each_lane(safe & live & (events.violated | broken), [&](std::size_t lane) {
      outcomes[lane].violation = violations(lane, fault).at(0);
      outcomes[lane].violation_step = step;
    });
    safe &= ~(events.violated | broken);
    for_each_lane(broken, [&](std::size_t lane) { outcomes[lane].broken = true; });
    if (step == request.mark) {
      for_each_lane(live, [&](std::size_t lane) { outcomes[lane].total_at_mark = block.get(model_.total, lane); });
    }
    const LaneMask ended = step >= request.horizon ? live : live & (events.stopped | broken);
    for_each_lane(ended, [&](std::size_t lane) { finish(job, lane); });
    live &= ~ended;

    if (observer) {
      const std::vector<int> violated = violations(0, fault);
      simulation_.sense();
      observer(block, violated);
    } else {
      simulation_.sense();
    }
  }
}

void ClosedLoop::record_features(const Job& job, const PolicyLanes& policy, LaneMask live) const {
  const std::span<const std::size_t> sampled = job.request.sampled;
  for (auto next = std::ranges::lower_bound(sampled, job.first_rollout);
       next != sampled.end() && *next < job.first_rollout + job.rollouts; ++next) {
    const std::size_t lane = *next - job.first_rollout;
    if ((live >> lane & 1U) != 0) policy.append_features(lane, job.outcomes.features[next - sampled.begin()]);
  }
}

void ClosedLoop::finish(const Job& job, std::size_t lane) const {
  const Block& block = simulation_.block();
  const std::size_t rollout = job.first_rollout + lane;
  Outcomes& outcomes = job.outcomes;
  outcomes.rollouts[rollout].total = block.get(model_.total, lane);
  outcomes.rollouts[rollout].steps = simulation_.steps_taken();
  for (std::size_t c = 0; c < outcomes.constraints; ++c) {
    outcomes.worst_margins[rollout * outcomes.constraints + c] = block.get(model_.worst_margins[c], lane);
    outcomes.costs[rollout * outcomes.constraints + c] = block.get(model_.costs[c], lane);
  }
  const VariableRange state = model_.plant->state;
  for (std::size_t i = 0; job.request.keep_final_states && i < state.size; ++i) {
    outcomes.final_states[rollout].push_back(block.get(state[i], lane));
  }
}

std::vector<double> ClosedLoop::stop_margins(StopRule rule) const {
  std::vector<double> margins;
  for (const Constraint& constraint : model_.constraints) {
    const double otherwise = rule == StopRule::WhenHopeless ? -constraint.scale : -HUGE_VAL;
    margins.push_back(constraint.terminal || rule == StopRule::AtViolation ? 0 : otherwise);
  }
  return margins;
}

/// Causes come before their effects, so the first is the one to report.
std::vector<int> ClosedLoop::violations(std::size_t lane, std::optional<std::size_t> fault) const {
  const Block& block = simulation_.block();
  std::vector<int> found;
  const auto add = [&](std::size_t violation) { found.push_back(static_cast<int>(violation)); };
  const auto add_broken = [&](std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end && found.empty(); ++i) {
      if (!std::isfinite(block.get(model_.watched[i], lane))) add(model_.broken_variable(i));
    }
  };
  const std::size_t before_plant = model_.inputs.size + model_.requested.size;
  add_broken(0, before_plant);
  if (fault) add(model_.plant_fault(*fault));
  add_broken(before_plant, model_.watched.size());
  const bool explained = !found.empty();
  for (std::size_t c = 0; c < model_.constraints.size(); ++c) {
    if (!model_.constraints[c].applies_at(simulation_.steps_taken())) continue;
    const double margin = block.get(model_.margins[c], lane);
    if (!std::isfinite(margin) && !explained) add(model_.broken_margin(c));
    if (std::isfinite(margin) && margin <= 0) add(c);
  }
  return found;
}

}  // namespace smces
