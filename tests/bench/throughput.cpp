// Control steps a second of a project's search and verification, as one JSON object. throughput.py runs it.
// usage: bench-throughput PROJECT THREADS SECONDS

#include <chrono>
#include <print>
#include <span>
#include <string>

#include "rollout/substeps.h"
#include "rollout/thread_executor.h"
#include "support/memory_journal.h"
#include "synthesis/policies.h"
#include "synthesis/synthesis.h"

int main(int argc, char** argv) try {
  using namespace smces;
  using Clock = std::chrono::steady_clock;
  const std::vector<std::string> arguments(argv, argv + argc);
  const double seconds = std::stod(arguments.at(3));
  const Problem problem(
      load_project(Sources::from_file(arguments.at(1), {"search.patience=1000000", "region.grow=false"})));
  ThreadExecutor executor(problem.model(), std::stoi(arguments.at(2)));

  // The whole search as a user gets it: sampling, rollouts, updates and screening.
  MemoryJournal journal;
  const Status status = synthesize(problem, {.seed = 1}, executor, journal,
                                   {.keep_going = [&](const Status& now) { return now.search_seconds < seconds; }});

  const auto policy = load_policy(journal.policies.at(status.policy_sha256), problem);
  const Subject subject(problem, *policy, {.substeps = substeps_for_plant(problem, executor)}, executor);
  Sample sample{.size = UINT64_MAX};
  const Clock::time_point started = Clock::now();
  const auto elapsed = [&] { return std::chrono::duration<double>(Clock::now() - started).count(); };
  for (std::uint64_t dropped_steps = 0; elapsed() < seconds;) sample.advance(subject, 1, dropped_steps);
  const auto verified = static_cast<double>((sample.done - sample.failures) * problem.model().horizon);
  std::println(R"({{"search": {}, "verification": {}}})",
               static_cast<double>(status.search_steps) / status.search_seconds, verified / elapsed());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
