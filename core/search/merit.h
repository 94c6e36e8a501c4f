#pragma once

#include <span>
#include <vector>

#include "problem/model.h"
#include "rollout/executor.h"
#include "search/pacing.h"
#include "search/search.h"

namespace smces {

/// How the default search reads a set of rollouts, some of which were cut short.
class Merit {
 public:
  /// The model and the outcomes must outlive this.
  Merit(const Model& model, const Request& request, const Outcomes& outcomes);

  /// The return over the model's whole horizon. A rollout that reached a shorter horizon goes on as in its last
  /// stretch. One that was stopped earns nothing more, but goes on paying, so that failing early never pays.
  [[nodiscard]] double projected_return(std::size_t rollout) const;

  /// Without units: each constraint's multiplier times how near the rollout came to its limit, or how far past it,
  /// and more for every step that it did not live.
  [[nodiscard]] double penalty(std::size_t rollout, std::span<const double> multipliers) const;

  /// Of the first `rollouts`.
  [[nodiscard]] Standing standing(std::size_t rollouts) const;

  /// The width of the middle 80% of the projected returns.
  [[nodiscard]] double return_spread() const;

 private:
  [[nodiscard]] double nearness(std::size_t rollout, std::size_t constraint) const;

  const Model& model_;
  const Outcomes& outcomes_;
  int horizon_;
  int mark_;
  double lowest_return_ = 0;
};

/// Whether a policy does clearly better or worse on a draft than on the exact plant, in the same scenarios.
/// `spread` is the size of a large difference in return.
bool draft_misleads(const Outcomes& draft, const Outcomes& exact, double spread);

/// The returns and the violation shares of a Progress.
Progress progress_of(const Outcomes& outcomes, std::size_t rollouts);

/// The step that this share of the rollouts reach without a violation.
int steps_survived(const Outcomes& outcomes, double share, int horizon);

}  // namespace smces
