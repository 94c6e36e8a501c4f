#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "rollout/closed_loop.h"
#include "rollout/workers.h"

namespace smces {

/// Spreads jobs over OpenMP threads, each with a closed loop of its own.
class ThreadExecutor final : public Workers {
 public:
  /// The model must outlive this. With 0 threads, OpenMP chooses.
  ThreadExecutor(const Model& model, int threads);

  void go_on(const Request& request, Work& work, Clock::time_point until) override;
  [[nodiscard]] std::size_t count() const override { return loops_.size(); }

  /// Runs the jobs whose tickets it takes, counted from `work.jobs_done`, which it leaves as it is.
  void run_jobs(const Request& request, Work& work, Clock::time_point until,
                const std::function<std::size_t()>& take_ticket);

 private:
  void adapt_team(Clock::time_point started, Clock::duration stalled);

  std::vector<std::array<std::unique_ptr<ClosedLoop>, 3>> loops_;  // By thread, then by fidelity.
  std::size_t team_;
  Clock::time_point window_start_;
  Clock::duration stalled_{};
  int calm_windows_ = 0;
};

}  // namespace smces
