#include "search/merit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace smces {
namespace {

/// The penalty begins at this share of a constraint's scale, so that rare scenarios have room too.
constexpr double kBuffer = 0.2;
constexpr double kGreatestNearness = 6;

}  // namespace

Merit::Merit(const Model& model, const Request& request, const Outcomes& outcomes)
    : model_(model), outcomes_(outcomes), horizon_(request.horizon), mark_(request.mark) {
  if (std::ranges::none_of(outcomes.rollouts, &Outcome::broken)) return;
  for (std::size_t i = 0; i < outcomes.rollouts.size(); ++i)
    lowest_return_ = std::min(lowest_return_, projected_return(i));
}

double Merit::projected_return(std::size_t rollout) const {
  const Outcome& outcome = outcomes_.rollouts[rollout];
  if (outcome.broken) return lowest_return_;
  const double total = outcome.total;
  const double rate = outcome.steps == horizon_ ? (outcome.total - outcome.total_at_mark) / (horizon_ - mark_)
                                                : std::min(0.0, total / outcome.steps);
  return total + rate * (model_.horizon - outcome.steps);
}

Standing Merit::standing(std::size_t rollouts) const {
  const std::vector<double> even(model_.constraints.size(), 1);
  Standing standing;
  std::vector<double> returns;
  for (std::size_t i = 0; i < rollouts; ++i) {
    returns.push_back(projected_return(i));
    if (!outcomes_.rollouts[i].safe()) standing.violation += penalty(i, even);
  }
  std::ranges::sort(returns);
  const auto mean_of_lowest = [&](std::size_t count) {
    return std::reduce(returns.data(), returns.data() + count) / static_cast<double>(count);
  };
  standing.tail_return = mean_of_lowest((rollouts + 15) / 16);
  standing.mean_return = mean_of_lowest(rollouts);
  return standing;
}

double Merit::penalty(std::size_t rollout, std::span<const double> multipliers) const {
  const Outcome& outcome = outcomes_.rollouts[rollout];
  double sum = 0;
  double greatest = 0;
  for (std::size_t c = 0; c < multipliers.size(); ++c) {
    sum += multipliers[c] * nearness(rollout, c);
    greatest = std::max(greatest, multipliers[c]);
  }
  const double lost = static_cast<double>(horizon_ - outcome.steps) / horizon_;
  return sum + 5 * lost * greatest + (outcome.broken ? 1 + lost + 3 * greatest : 0);
}

double Merit::return_spread() const {
  std::vector<double> returns(outcomes_.rollouts.size());
  for (std::size_t i = 0; i < returns.size(); ++i) returns[i] = projected_return(i);
  std::ranges::sort(returns);
  return returns[returns.size() - 1 - returns.size() / 10] - returns[returns.size() / 10];
}

/// 0 outside the buffer, 0.6 at the limit, and rising ever more slowly. It is bounded so that a rollout cannot gain
/// by ending before a constraint's window opens.
double Merit::nearness(std::size_t rollout, std::size_t constraint) const {
  const Outcome& outcome = outcomes_.rollouts[rollout];
  const Constraint& limit = model_.constraints[constraint];
  if (outcome.broken || outcome.steps < std::min(limit.first_step, horizon_)) return kGreatestNearness;
  const double room = outcomes_.worst_margin(rollout, constraint);
  // Where the returns tie, as when the reward is only for lasting, the wider margin wins.
  const double tie_break = 1e-6 * std::max(0.0, 1 - room / limit.scale);
  if (room >= kBuffer * limit.scale) return tie_break;
  const double excess = 1 - room / (kBuffer * limit.scale);
  const double growth = std::log1p(excess * excess);
  return 1e-6 + kGreatestNearness / (1 + kGreatestNearness / growth);
}

bool draft_misleads(const Outcomes& draft, const Outcomes& exact, double spread) {
  double lead = 0;
  double size = 0;
  int spared = 0;
  for (std::size_t i = 0; i < draft.rollouts.size(); ++i) {
    const Outcome& rough = draft.rollouts[i];
    const Outcome& real = exact.rollouts[i];
    if (rough.broken != real.broken) return true;
    if (rough.broken) continue;
    lead += rough.total - real.total;
    size += std::max(std::min(spread, std::abs(real.total)), std::abs(real.total) / 2);
    spared += (rough.safe() ? 1 : 0) - (real.safe() ? 1 : 0);
  }
  return std::abs(lead) > 0.25 * size || 3 * spared > std::ssize(draft.rollouts) ||
         (spared > 0 && std::ranges::all_of(draft.rollouts, &Outcome::safe));
}

int steps_survived(const Outcomes& outcomes, double share, int horizon) {
  std::vector<int> steps;
  for (const Outcome& outcome : outcomes.rollouts) steps.push_back(outcome.safe() ? horizon : outcome.violation_step);
  std::ranges::sort(steps, std::greater());
  return steps[static_cast<std::size_t>(share * static_cast<double>(steps.size() - 1))];
}

Progress progress_of(const Outcomes& outcomes, std::size_t rollouts) {
  Progress progress{.violation_shares = std::vector<double>(outcomes.constraints)};
  std::vector<double> returns;
  for (std::size_t i = 0; i < rollouts; ++i) {
    if (!outcomes.rollouts[i].broken) returns.push_back(outcomes.rollouts[i].total);
    for (std::size_t c = 0; c < outcomes.constraints; ++c) {
      if (!(outcomes.worst_margin(i, c) > 0)) progress.violation_shares[c] += 1 / static_cast<double>(rollouts);
    }
  }
  if (returns.empty()) return progress;
  progress.worst_return = std::ranges::min(returns);
  for (const double total : returns) progress.mean_return += total / static_cast<double>(returns.size());
  return progress;
}

}  // namespace smces
