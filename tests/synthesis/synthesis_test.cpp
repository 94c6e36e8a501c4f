#include "synthesis/synthesis.h"

#include "rollout/thread_executor.h"
#include "support/fixtures.h"
#include "support/memory_journal.h"
#include "synthesis/checkpoint.h"
#include "synthesis/policies.h"
#include "verification/replay.h"

namespace smces {
namespace {

struct Finished {
  MemoryJournal journal;
  Status status;
};

Finished run(const Problem& problem, int threads, const Limits& limits = {}, std::uint64_t seed = 1) {
  Finished finished;
  ThreadExecutor executor(problem.model(), threads);
  finished.status = synthesize(problem, {seed}, executor, finished.journal, limits);
  return finished;
}

const Limits kUntilCertified{.keep_going = [](const Status& status) { return !status.certificate; }};

class Method : public testing::TestWithParam<std::string> {
 protected:
  static std::vector<std::string> settings() {
    std::vector<std::string> all{"certificate.epsilon=5e-4", "search.patience=150", "search.method=" + GetParam()};
    // Like a walker's, its fall must end the rollout.
    if (GetParam() == "gait")
      all.insert(all.end(), {"constraint.upright.terminal=true", "search.effort=1e6", "search.sigma=0.1"});
    return all;
  }

  std::unique_ptr<Problem> problem = bundled("pendulum", settings());
};
INSTANTIATE_TEST_SUITE_P(Each, Method, testing::Values("default", "gait", "paper"));

TEST_P(Method, OneSeedGivesOnePolicyOnAnyNumberOfThreads) {
  const Status one = run(*problem, 1).status;
  ASSERT_TRUE(one.certificate);
  for (const int threads : {2, 5}) {
    const Status many = run(*problem, threads).status;
    EXPECT_EQ(many.policy_sha256, one.policy_sha256);
    EXPECT_EQ(many.certificate.value().return_bound, one.certificate->return_bound);
    EXPECT_EQ(many.control_steps, one.control_steps);
  }
  EXPECT_NE(run(*problem, 1, {}, 2).status.policy_sha256, one.policy_sha256);
}

TEST_P(Method, ARunPutDownAfterEveryPieceOfWorkEndsTheSame) {
  const Finished whole = run(*problem, 1);
  Finished pieces = run(*problem, 1, {.control_steps = 1});
  ThreadExecutor executor(problem->model(), 1);
  bool put_down_in_an_attempt = false;
  while (pieces.status.halt != Halt::Finished) {
    const std::vector<std::uint8_t> checkpoint = pieces.journal.checkpoint;
    pieces.status = resume(*problem, checkpoint, executor, pieces.journal, {.control_steps = 1});
    put_down_in_an_attempt =
        put_down_in_an_attempt || (pieces.status.phase == Phase::Verifying && pieces.status.attempt->sample.done > 0);
  }
  EXPECT_TRUE(put_down_in_an_attempt);
  EXPECT_EQ(pieces.status.policy_sha256, whole.status.policy_sha256);
  EXPECT_EQ(pieces.status.search_steps, whole.status.search_steps);
  ASSERT_EQ(pieces.journal.attempts.size(), whole.journal.attempts.size());
  for (const auto& [number, attempt] : whole.journal.attempts) {
    EXPECT_EQ(pieces.journal.attempts[number].sample.key, attempt.sample.key);
    EXPECT_EQ(pieces.journal.attempts[number].sample.sum_of_returns, attempt.sample.sum_of_returns);
    EXPECT_EQ(whole.journal.first_seen.at(number).sample.done, 0) << "an attempt is stored before its first scenario";
  }
}

TEST_P(Method, EveryCounterexampleReplaysAndTheCertificateAudits) {
  const auto [journal, status] = run(*problem, 1);
  ASSERT_FALSE(journal.counterexamples.empty());
  for (const Counterexample& stored : journal.counterexamples) {
    const auto policy = load_policy(journal.policies.at(stored.terms.policy_sha256), *problem);
    EXPECT_TRUE(replay_counterexample(*problem, *policy, stored).reproduced);
  }
  Counterexample moved = journal.counterexamples[0];
  ++moved.scenario.index;
  EXPECT_FALSE(
      replay_counterexample(*problem, *load_policy(journal.policies.at(moved.terms.policy_sha256), *problem), moved)
          .reproduced);

  ThreadExecutor executor(problem->model(), 1);
  const auto policy = load_policy(journal.policies.at(status.policy_sha256), *problem);
  Certificate certificate = status.certificate.value();
  EXPECT_THAT(audit(*problem, *policy, certificate, journal.checkpoint, executor), testing::IsEmpty());
  *certificate.attempt.sample.lowest_return += 1;
  EXPECT_THAT(audit(*problem, *policy, certificate, journal.checkpoint, executor),
              testing::ElementsAre(HasSubstr("the returns differ")));
}

TEST(Synthesis, AnAttemptStartsAgainAsItselfUnderOtherLibraries) {
  const auto problem = problem_from(kIntegrator, {"certificate.epsilon=1e-4"});
  auto [journal, cut] = run(*problem, 1, {.keep_going = [](const Status& now) {
    return now.phase != Phase::Verifying || 2 * now.attempt->sample.done < now.attempt->sample.size;
  }});
  Checkpoint saved = Checkpoint::restore(journal.checkpoint);
  ThreadExecutor executor(problem->model(), 1);
  const auto after_a_batch = [&] {
    return resume(*problem, saved.save(), executor, journal, {.control_steps = 1}).attempt.value();
  };
  EXPECT_GT(after_a_batch().sample.done, cut.attempt.value().sample.done);
  saved.versions["smces"] = "0.0.1";
  const Attempt again = after_a_batch();
  EXPECT_LT(again.sample.done, cut.attempt->sample.done);
  EXPECT_EQ(again.sample.key, cut.attempt->sample.key);
  EXPECT_EQ(again.delta, cut.attempt->delta);
}

TEST(Synthesis, ACertificateWhoseTermsWereAlteredHasFaults) {
  const auto problem = bundled("cartpole", {"certificate.epsilon=0.05", "certificate.return_floor=100"});
  const auto [journal, status] = run(*problem, 1, kUntilCertified);
  const StoredPolicy& policy = journal.policies.at(status.policy_sha256);
  std::vector altered(4, status.certificate.value());
  altered[1].attempt.sample.lowest_return = 99;
  altered[2].attempt.terms.substeps = 2;
  altered[3].start_matrix.at(0).at(1) *= 0.9;
  for (std::size_t i = 0; i < altered.size(); ++i)
    EXPECT_EQ(certificate_faults(altered[i], *problem, policy).empty(), i == 0) << i;
}

TEST(Synthesis, AnImpossibleProblemEndsByItselfWithTheConstraintAtFault) {
  const auto problem =
      problem_from(kIntegrator + "[[constraint]]\nname = 'at_once'\nrequire = 'abs(x) < 0.1'\nfrom = 0.2");
  const Status status = run(*problem, 1).status;
  EXPECT_EQ(status.halt, Halt::Finished);
  EXPECT_FALSE(status.certificate);
  EXPECT_EQ(status.worst.value().violation, "at_once");
  EXPECT_GT(std::abs(status.worst->start[0]), 0.99);
}

TEST(Synthesis, AFailureTooRareForScreeningDoesNotKeepItTryingForEver) {
  const auto problem =
      problem_from(kIntegrator, {"parameters.luck={uniform=[0, 1]}", "constraint.near.require=luck > 5e-5",
                                 "plant.steps=1", "certificate.epsilon=1e-5", "search.patience=20"});
  const Status status = run(*problem, 1, {.keep_going = [](const Status& now) {
                          return !now.attempt || now.attempt->number < 200;
                        }}).status;
  EXPECT_EQ(status.halt, Halt::Finished);
  EXPECT_FALSE(status.certificate);
}

class Example : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Bundled, Example,
                         testing::Values("cartpole", "quadrotor", "pendulum", "motor", "steam-boiler", "inventory",
                                         "crane", "quadrotor-waypoints", "buck-converter"));

TEST_P(Example, CertifiesAsItStands) { EXPECT_TRUE(run(*bundled(GetParam()), 1, kUntilCertified).status.certificate); }

}  // namespace
}  // namespace smces
