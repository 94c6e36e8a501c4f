// Time and steps to a certificate from random weights, over ten seeds, beside a linear gain on the same scenarios.

#include <sys/resource.h>

#include <algorithm>
#include <format>
#include <print>
#include <string>

#include "rollout/thread_executor.h"
#include "support/installation.h"
#include "support/memory_journal.h"
#include "synthesis/synthesis.h"

namespace {

using namespace smces;

/// The lowest return of the project's baseline on a certificate's own scenarios.
double baseline_bound(const Problem& problem, const Certificate& certificate) {
  ThreadExecutor executor(problem.model(), 0);
  const Controller baseline = problem.baseline_alone();
  const Subject subject(problem, baseline, certificate.attempt.terms, executor);
  Sample sample{.key = certificate.attempt.sample.key, .size = certificate.attempt.sample.size};
  for (std::uint64_t dropped_steps = 0; !sample.complete();) sample.advance(subject, 1, dropped_steps);
  return sample.lowest_return.value();
}

void measure(const std::string& name, const std::string& linear_gain) {
  const std::string path = std::format("{}/projects/{}.toml", data_folder().string(), name);
  const Problem problem(load_project(Sources::from_file(path, {"region.grow=false"})));
  const Problem linear(load_project(Sources::from_file(path, {"policy.baseline=" + linear_gain})));
  std::println("{}\nseed  first certificate: s, search steps, bound | linear gain", name);
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    ThreadExecutor executor(problem.model(), 0);
    MemoryJournal journal;
    synthesize(problem, {seed}, executor, journal, {.keep_going = [](const Status& now) { return !now.certificate; }});
    const Certificate& first = journal.certificates.at(0);
    std::println("{:4} {:22.2f} {:12} {:8.2f} | {:11.2f} ", seed, first.seconds, first.search_steps, first.return_bound,
                 baseline_bound(linear, first));
  }
}

}  // namespace

int main() try {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  measure("cartpole", "31.405146*x + 28.448347*v + 77.400272*theta + 13.43854*omega");
  measure("quadrotor",
          "hover + [1,-1,-1,1] * (0.0407033*x + 0.041132*vx + 0.1539587*theta + 0.0265489*q)"
          "+ [1,1,-1,-1] * (0.0407041*y + 0.0411328*vy - 0.1539618*phi - 0.0265495*p)"
          "+ [1,-1,1,-1] * (0.2664259*psi + 0.1359482*r) - 0.5998057*z - 0.3060609*vz");
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::println("peak memory: {} MB", usage.ru_maxrss / 1024);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
