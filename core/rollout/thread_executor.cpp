#include "rollout/thread_executor.h"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <utility>

namespace smces {

ThreadExecutor::ThreadExecutor(const Model& model, int threads)
    : Workers(model), loops_(threads > 0 ? threads : omp_get_max_threads()), team_(loops_.size()) {}

void ThreadExecutor::go_on(const Request& request, Work& work, Clock::time_point until) {
  std::atomic<std::size_t> tickets = 0;
  run_jobs(request, work, until, [&] { return tickets++; });
  work.jobs_done = std::min(work.jobs, work.jobs_done + tickets);
}

void ThreadExecutor::run_jobs(const Request& request, Work& work, Clock::time_point until,
                              const std::function<std::size_t()>& take_ticket) {
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const Clock::time_point started = Clock::now();
  Clock::time_point all_done_by = started;
#pragma omp parallel num_threads(team_) if (work.jobs > work.jobs_done + 1)
  try {
    std::unique_ptr<ClosedLoop>& loop = loops_[omp_get_thread_num()][std::to_underlying(request.stepping.fidelity)];
    if (!loop) loop = std::make_unique<ClosedLoop>(model(), request.stepping.fidelity);
    const std::unique_ptr<PolicyLanes> policy =
        request.policy.lanes(model().plant->width_at(request.stepping.fidelity));
    int own_jobs = 0;
    for (; !failed && (own_jobs == 0 || Clock::now() < until); ++own_jobs) {
      const std::size_t job = work.jobs_done + take_ticket();
      if (job >= work.jobs) break;
      loop->run(request, job, *policy, work.outcomes);
    }
    // When the first thread runs out of work, the others have at most a job each to finish.
    if (omp_get_thread_num() == 0) all_done_by = Clock::now() + 2 * (Clock::now() - started) / std::max(own_jobs, 1);
  } catch (...) {
    failed = true;
#pragma omp critical
    failure = std::current_exception();
  }
  if (failure) std::rethrow_exception(failure);
  if (model().plant->width() > 1) adapt_team(started, Clock::now() - all_done_by);
}

// A generation on lanes takes a fraction of a millisecond. If another program holds a core, every one of them would
// wait out that program's time slice, so the team shrinks, and tries to grow again now and then.
void ThreadExecutor::adapt_team(Clock::time_point started, Clock::duration stalled) {
  constexpr std::chrono::milliseconds kWindow(20);
  constexpr int kCalmWindowsBeforeGrowing = 15;
  if (stalled > std::chrono::microseconds(500)) stalled_ += stalled;
  if (started - window_start_ < kWindow) return;
  if (3 * stalled_ > started - window_start_) {
    team_ = std::max<std::size_t>(team_ - 1, 1);
    calm_windows_ = 0;
  } else if (++calm_windows_ >= kCalmWindowsBeforeGrowing) {
    team_ = std::min(team_ + 1, loops_.size());
  }
  window_start_ = started;
  stalled_ = {};
}

}  // namespace smces
