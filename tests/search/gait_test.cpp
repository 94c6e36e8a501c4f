#include "search/gait.h"

#include "policy/onnx_import.h"
#include "rollout/thread_executor.h"
#include "search/gait_schedule.h"
#include "support/fixtures.h"
#include "support/memory_journal.h"
#include "synthesis/policies.h"
#include "synthesis/synthesis.h"

namespace smces {
namespace {

/// A cart that earns its speed, which may not pass 1. It reaches that in a step or two, so the best return is near 100.
const std::string kCart = R"(format = 1
[plant]
rate_hz = 10
steps = 100
[[state]]
name = "v"
derivative = "10 * u - v"
[[action]]
name = "u"
range = [-1, 1]
[objective]
reward = "v"
[[constraint]]
name = "speed_limit"
require = "v <= 1"
[region]
radii = { v = 0.2 }
[search]
method = "gait"
)";

Status search_gait(const Problem& problem, MemoryJournal& journal, const Job& job = {1}) {
  ThreadExecutor executor(problem.model(), 1);
  return synthesize(problem, job, executor, journal);
}

TEST(Gait, RunsRightUpToALimitAndAWarmStartStaysThere) {
  const auto problem = problem_from(kCart, {"search.effort=5e6"});
  MemoryJournal journal;
  const Status cold = search_gait(*problem, journal);
  EXPECT_GT(cold.certificate.value().return_bound, 95);
  EXPECT_EQ(journal.certificates.size(), 1);

  const auto start =
      std::dynamic_pointer_cast<const Controller>(load_policy(journal.policies.at(cold.policy_sha256), *problem));
  const Status warm = search_gait(*problem_from(kCart, {"search.effort=3e5"}), journal, {.seed = 1, .start = start});
  EXPECT_GT(warm.certificate.value().return_bound, 95);
}

TEST(Gait, AWarmStartDoesNotWreckAWalker) {
  const auto problem = bundled("benchmarks/safety-half-cheetah");
  const auto start = std::make_shared<Controller>(
      import_onnx_mlp(text_of(source_folder() / "projects/benchmarks/safety-half-cheetah.onnx"), problem->logic()));
  ThreadExecutor executor(problem->model(), 1);
  MemoryJournal journal;
  synthesize(*problem, {.seed = 1, .start = start}, executor, journal, {.control_steps = 1'100'000});
  ASSERT_GE(journal.iterations.size(), 3);
  for (const Iteration& iteration : journal.iterations)
    EXPECT_GT(iteration.progress.mean_return, 0.9 * journal.iterations[0].progress.mean_return);
}

TEST(Gait, WithoutAnEffortItGoesOnUntilALapGainsNothing) {
  MemoryJournal journal;
  EXPECT_EQ(search_gait(*problem_from(kCart, {"policy.hidden=[]"}), journal).halt, Halt::Finished);
  EXPECT_GE(journal.certificates.size(), 2);
}

TEST(Gait, AnImpossibleLimitEndsTheSearchWithoutSpendingAnAttempt) {
  MemoryJournal journal;
  const Status status = search_gait(
      *problem_from(kCart + "effort = 1e6\n[[constraint]]\nname = 'haste'\nrequire = 'v > 2'\nfrom = 1"), journal);
  EXPECT_EQ(status.halt, Halt::Finished);
  EXPECT_FALSE(status.certificate);
  EXPECT_THAT(journal.attempts, testing::IsEmpty());
}

TEST(Gait, TheRaceHalvesDownToOneStart) {
  const auto problem = problem_from(kCart, {"search.starts=5"});
  const GaitSchedule schedule(*problem, problem->network_shape(), false);
  std::vector<std::size_t> racers;
  for (const double progress : {0.0, 0.15, 0.3, 0.4, 1.0}) racers.push_back(schedule.racers(progress));
  EXPECT_THAT(racers, testing::ElementsAre(5, 3, 2, 1, 1));
}

TEST(Gait, AFloorOutOfReachSpendsNoAttempt) {
  MemoryJournal journal;
  search_gait(*problem_from(kCart, {"search.effort=2e6", "certificate.return_floor=101"}), journal);
  EXPECT_THAT(journal.attempts, testing::IsEmpty());
}

TEST(Gait, APenaltyDividesAGainAndMultipliesALoss) {
  const auto problem = problem_from(kCart);
  const double scale = problem->model().constraints[0].scale;
  // A tenth of the scale over the limit throughout: a penalty of 0.1 for the mean and 0.03 for the peak.
  const Outcomes outcomes{.rollouts = {{.total = 100, .steps = 100}, {.total = -100, .steps = 100}},
                          .constraints = 1,
                          .worst_margins = {-0.1 * scale, -0.1 * scale},
                          .costs = {10 * scale, 10 * scale}};
  const GaitWorth worth{problem->model(), 100, 0, 100};
  EXPECT_NEAR(worth.of(outcomes, 0), 100.0 / 14, 1e-9);
  EXPECT_NEAR(worth.of(outcomes, 1), -1400, 1e-9);
}

}  // namespace
}  // namespace smces
