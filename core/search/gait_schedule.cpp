#include "search/gait_schedule.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace smces {
namespace {

double share_between(double first, double last, double at) {
  return std::clamp((at - first) / (last - first), 0.0, 1.0);
}

double geometric(double first, double last, double share) { return first * std::pow(last / first, share); }

/// Enough rollouts for each weight, on a plant that can afford them.
double usual_effort(const Plant& plant, const NetworkShape& shape) {
  const double steps = std::clamp(3e5 * static_cast<double>(shape.weight_count()), 3e7, 3e8);
  return plant.width_at(Fidelity::Draft) > 1 ? steps : steps / 10;
}

/// A return that grows right up to a limit is won only by a narrow search.
bool presses_on_a_limit(const Model& model) { return !std::ranges::all_of(model.constraints, &Constraint::terminal); }

int usual_horizon(const Model& model) {
  constexpr double kSeconds = 4;
  double steps = std::max(150.0, kSeconds * model.ports.rate_hz);
  for (const Constraint& constraint : model.constraints) steps = std::max(steps, 2.0 * constraint.first_step);
  return static_cast<int>(std::min<double>(steps, model.horizon));
}

}  // namespace

GaitSchedule::GaitSchedule(const Problem& problem, const NetworkShape& shape, bool warm)
    : population(problem.project().search.population.value_or(64)),
      scenarios(problem.project().search.scenarios.value_or(1)),
      effort(problem.project().search.effort.value_or(usual_effort(problem.plant(), shape) / (warm ? 4 : 1))),
      model_(problem.model()),
      starts_(warm ? 1 : problem.project().search.starts.value_or(4)),
      first_sigma_(problem.project().search.sigma.value_or(0.025)),
      last_sigma_(
          problem.project().search.final_sigma.value_or(first_sigma_ * (presses_on_a_limit(model_) ? 0.2 : 0.5))),
      first_step_(first_sigma_ * problem.project().search.learning_rate.value_or(0.35)),
      // Among many weights, the very best candidates are mostly lucky.
      first_boldness_(shape.weight_count() > 512 ? 1 : 4),
      first_horizon_(std::min(problem.project().search.horizon.value_or(usual_horizon(model_)), model_.horizon)) {}

double GaitSchedule::finish(double progress) { return share_between(kStartOfFinish, 1, progress); }

// A gait is found without its limit and then slowed. Held to it from the start, a walker learns to lean and fall.
double GaitSchedule::multiplier(double progress) {
  constexpr double kFirst = 0.1;
  constexpr double kAfterRace = 1.5;
  constexpr double kLast = 200;
  return progress < kEndOfRace ? geometric(kFirst, kAfterRace, progress / kEndOfRace)
                               : geometric(kAfterRace, kLast, share_between(kEndOfRace, 1, progress));
}

// Successive halving: each heat has the same effort, and its worse half drops out.
std::size_t GaitSchedule::racers(double progress) const {
  const auto heats = static_cast<double>(std::bit_width(starts_ - 1));
  const double over = std::floor(heats * share_between(0, kEndOfRace, progress));
  return static_cast<std::size_t>(std::ceil(static_cast<double>(starts_) / std::exp2(over)));
}

double GaitSchedule::sigma(double progress) const { return geometric(first_sigma_, last_sigma_, finish(progress)); }

double GaitSchedule::step(double progress) const { return first_step_ * geometric(1, 0.15, finish(progress)); }

int GaitSchedule::horizon(double progress, std::uint64_t generation) const {
  const double steps = geometric(first_horizon_, std::min(2.0 * first_horizon_, 1.0 * model_.horizon),
                                 share_between(kEndOfRace, 0.85, progress));
  // With a fixed end, a walker learns to dive for it.
  const double shortening = 0.3 * std::max(0.0, 1 - 2 * finish(progress));
  const double turn = std::fmod(static_cast<double>(generation) * std::numbers::phi, 1);
  return std::max(1, static_cast<int>(std::lround(steps * (1 - shortening * turn))));
}

int GaitSchedule::end_of_start(int horizon) const { return presses_on_a_limit(model_) ? horizon / 3 : 0; }

Stepping GaitSchedule::stepping(double progress, int substeps) const {
  const std::vector<int>& drafts = model_.plant->drafts;
  if (drafts.empty() || progress >= 0.9) return model_.plant->faithful_stepping(substeps);
  return {Fidelity::Rough, progress < 0.65 ? drafts.front() : drafts.back()};
}

}  // namespace smces
