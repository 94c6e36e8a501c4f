// The papers' method as printed against the default one, in steps of search to the same certified bound.

#include <algorithm>
#include <cmath>
#include <format>
#include <print>
#include <string>

#include "rollout/thread_executor.h"
#include "support/installation.h"
#include "support/memory_journal.h"
#include "synthesis/synthesis.h"

namespace {

using namespace smces;

Status run(const std::string& name, std::uint64_t seed, std::vector<std::string> overrides) {
  constexpr std::uint64_t kMostSteps = 200'000'000;
  overrides.insert(overrides.end(), {"certificate.epsilon=0.01", "region.grow=false"});
  const Problem problem(
      load_project(Sources::from_file(std::format("{}/projects/{}.toml", data_folder().string(), name), overrides)));
  ThreadExecutor executor(problem.model(), 0);
  MemoryJournal journal;
  return synthesize(problem, {seed}, executor, journal, {.control_steps = kMostSteps});
}

std::string millions(const Status& status) {
  return std::format("{:.2f}{}", static_cast<double>(status.search_steps) / 1e6, status.certificate ? "" : " (none)");
}

/// The papers' method ends at its first certificate. Its bound is then the default method's floor.
void compare(const std::string& name) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const Status paper = run(name, seed, {"search.method=paper"});
    const double bound = paper.certificate ? paper.certificate->return_bound : -1e300;
    const Status ours = run(name, seed, {std::format("certificate.return_floor={:.17e}", bound)});
    std::println("{:30} {:4} {:12.6g} {:>14} {:>14} {:8.3f}", name, seed, paper.certificate ? bound : NAN,
                 millions(paper), millions(ours),
                 static_cast<double>(ours.search_steps) / static_cast<double>(paper.search_steps));
  }
}

}  // namespace

int main(int argc, char** argv) try {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  std::vector<std::string> names(argv + 1, argv + argc);
  if (names.empty()) names = {"pendulum", "cartpole", "motor", "quadrotor"};
  std::println("{:30} seed {:>12} {:>14} {:>14} {:>8}", "million steps", "bound", "paper", "default", "ratio");
  std::ranges::for_each(names, compare);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
