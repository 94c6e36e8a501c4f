#include "cli/progress.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <format>
#include <utility>

#include "verification/rounding.h"

namespace smces::cli {
namespace {

constexpr const char* kClearLine = "\r\x1b[K";

std::atomic<bool> stop_requested = false;  // NOLINT(*-non-const-global-variables): all that a signal can reach

extern "C" void request_stop(int signal) {
  stop_requested = true;
  // Some wrappers, such as timeout, send SIGTERM twice, so only Ctrl-C escalates.
  if (signal == SIGINT) std::signal(SIGINT, SIG_DFL);
}

/// Whoever read the progress may be gone, as when the window is killed. Unlike std::print this does not throw then, so
/// the run is still put down properly.
template <class... Arguments>
void tell(std::format_string<Arguments...> pattern, Arguments&&... arguments) {
  std::fputs(std::format(pattern, std::forward<Arguments>(arguments)...).c_str(), stderr);
}

std::string activity(const Status& status) {
  if (status.phase == Phase::Verifying && status.attempt) {
    return std::format("attempt {}: {} of {} scenarios", status.attempt->number, status.attempt->sample.done,
                       status.attempt->sample.size);
  }
  if (status.estimate)
    return std::format("estimating the failure rate: {} of {} scenarios run", status.estimate->done,
                       status.estimate->size);
  if (!status.progress) return "starting";
  const Progress& now = *status.progress;
  const double failing =
      std::ranges::fold_left(now.violation_shares, 0.0, [](double a, double b) { return std::max(a, b); });
  return std::format("generation {}: mean {:.5g}, worst {:.5g}, {:.0f}% fail", now.generation, now.mean_return,
                     now.worst_return, 100 * failing);
}

}  // namespace

std::string growth_note(const Certificate& certificate) {
  const double growth = certificate.attempt.terms.growth;
  return growth > 0 ? std::format(" on a region grown by {:.4g}%", 100 * growth) : "";
}

ProgressDisplay::ProgressDisplay(Certificates certificates)
    : certificates_(certificates), on_terminal_(isatty(STDERR_FILENO) != 0) {
  std::signal(SIGINT, request_stop);
  std::signal(SIGTERM, request_stop);
}

ProgressDisplay::~ProgressDisplay() {
  if (on_terminal_) std::fputs(kClearLine, stderr);
}

Limits ProgressDisplay::limits(const Options& options) {
  return {options.time_limit, options.max_steps, [this](const Status& status) {
            show(status);
            return !stop_requested;
          }};
}

void ProgressDisplay::show(const Status& status) {
  const char* clear = on_terminal_ ? kClearLine : "";
  if (certificates_ == Certificates::Announce && status.certificate &&
      status.certificate->attempt.number != certified_attempt_) {
    certified_attempt_ = status.certificate->attempt.number;
    tell("{}{:6.1f} s  certified in attempt {}, with a return bound of {}{}\n", clear, status.seconds,
         certified_attempt_, rounded_down(status.certificate->return_bound), growth_note(*status.certificate));
  }
  if (status.seconds < next_seconds_ || status.phase == Phase::Finished) return;
  next_seconds_ = status.seconds + (on_terminal_ ? 0.1 : std::clamp(status.seconds / 5, 1.0, 30.0));
  tell("{}{:6.1f} s  {}, {:.3g}M steps/s{}", clear, status.seconds, activity(status),
       static_cast<double>(status.control_steps) / status.seconds / 1e6, on_terminal_ ? "" : "\n");
}

}  // namespace smces::cli
