#include <algorithm>
#include <cmath>
#include <format>
#include <random>

#include "problem/simulation.h"
#include "rollout/thread_executor.h"
#include "support/files.h"
#include "support/fixtures.h"

namespace smces {
namespace {

/// Along exact episodes under random actions, how far a draft's control period ends from the exact one, as a share of
/// how far that moved. The reward and the observations in use count as part of the state. Lowest first.
std::vector<double> period_errors(const Problem& problem, Stepping stepping, int periods = 120) {
  const Model& model = problem.model();
  Simulation exact(model, Fidelity::Exact);
  Simulation draft(model, stepping.fidelity);
  const auto read = [&](const Simulation& simulation) {
    std::vector<double> values;
    for (std::size_t i = 0; i < model.plant->state.size; ++i)
      values.push_back(simulation.block().get(model.plant->state[i], 0));
    for (std::size_t i = 0; i < model.inputs.size; ++i) {
      if (model.heeded[model.inputs[i]]) values.push_back(simulation.block().get(model.inputs[i], 0));
    }
    return values;
  };
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test must repeat
  std::vector<double> errors;
  exact.begin(std::array{Scenario{1, 0}}, problem.region(), 1);
  for (int period = 0; period < periods; ++period) {
    exact.sense();
    const std::vector<double> before = read(exact);
    exact.begin_at(std::span(before).first(model.plant->state.size), 1);
    draft.begin_at(std::span(before).first(model.plant->state.size), stepping.substeps);
    for (std::size_t i = 0; i < model.requested.size; ++i) {
      const double action = std::uniform_real_distribution(-1.0, 1.0)(random) * model.plant->actions[i].high;
      for (Simulation* simulation : {&exact, &draft}) simulation->block().fill(model.requested[i], action);
    }
    for (Simulation* simulation : {&exact, &draft}) {
      simulation->sense();
      simulation->step(1);
      simulation->sense();
    }
    const std::vector<double> expected = read(exact);
    const std::vector<double> actual = read(draft);
    double miss = exact.block().get(model.reward, 0) - draft.block().get(model.reward, 0);
    double move = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
      miss = std::hypot(miss, expected[i] - actual[i]);
      move = std::hypot(move, expected[i] - before[i]);
    }
    errors.push_back(std::isnan(miss) ? HUGE_VAL : miss / move);
  }
  std::ranges::sort(errors);
  return errors;
}

/// A contact that begins within rounding of a step's end may be seen by one side only, so the worst two are spared.
void expect_rounding_alone(const Problem& problem) {
  ASSERT_EQ(problem.plant().width_at(Fidelity::Draft), kBlockLanes);
  const std::vector<double> errors = period_errors(problem, {Fidelity::Draft});
  EXPECT_LT(errors[errors.size() / 2], 3e-5);
  EXPECT_LT(errors[errors.size() - 3], 5e-3);
}

class BenchmarkTwin : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Gymnasium, BenchmarkTwin,
                         testing::Values("hopper", "walker2d", "half-cheetah", "swimmer", "ant", "humanoid",
                                         "inverted-double-pendulum"));

TEST_P(BenchmarkTwin, DiffersFromMujocoByRoundingAndItsRoughDraftsByLittle) {
  const auto problem = bundled("benchmarks/" + GetParam());
  expect_rounding_alone(*problem);
  for (const int substeps : problem->plant().drafts)
    EXPECT_LT(period_errors(*problem, {Fidelity::Rough, substeps}, 40)[20], 0.08) << substeps;
}

/// What the benchmarks lack: a slope, a box, a ball joint, a servo, friction between links, and two trees.
const std::string kYard = R"(<mujoco>
  <option timestep="0.005" integrator="INTEGRATOR" impratio="2"/>
  <worldbody>
    <geom type="plane" size="9 9 1" euler="4 -3 0" pos="0 0 -0.05" solref="0.03 0.8" solmix="3" contype="5"/>
    <body name="crate" pos="1 0 0.12" euler="20 10 30">
      <freejoint/><geom type="box" size="0.1 0.15 0.08" contype="0" conaffinity="4" priority="1" friction="0.4"/>
      <site name="corner" pos="0.1 0.15 0.08"/>
    </body>
    <geom name="post" type="capsule" fromto="0.25 -1 0.3 0.25 1 0.35" size="0.05" contype="2" conaffinity="2"/>
    <body name="mast" pos="0 0 0.8" euler="0 10 0">
      <joint name="lift" type="slide" axis="0 0.2 1" range="-0.2 0.1" damping="3" stiffness="20" springref="0.1"/>
      <joint name="swing" axis="0 1 0" pos="0 0 0.1" ref="10" damping="0.2" armature="0.01"/>
      <geom type="capsule" fromto="0 0 0 0 0 -0.3" size="0.03" contype="2" conaffinity="0"/>
      <body name="flail" pos="0 0 -0.3" euler="0 0 25">
        <joint type="ball" damping="0.02"/>
        <geom type="capsule" fromto="0 0 0 0.05 0 -0.35" size="0.03" contype="3" conaffinity="0" solref="-2000 -60"/>
      </body>
    </body>
  </worldbody>
  <actuator><position name="aim" joint="swing" kp="20" kv="0.5" gear="1.5" ctrlrange="-2 2"/></actuator>
  <sensor><gyro name="spin" site="corner"/></sensor>
</mujoco>)";

std::unique_ptr<Problem> yard(const std::string& integrator, const std::string& more_model = "",
                              const std::string& more_project = "") {
  const Scratch scratch;
  std::string model = kYard;
  model.replace(model.find("INTEGRATOR"), 10, integrator);
  write_file(scratch / "yard.xml", model.insert(model.find("</mujoco>"), more_model));
  write_file(scratch / "yard.toml", R"(format = 1
action = [{ name = "aim" }, { name = "lift", range = [-30, 30] }]
[plant]
kind = "mujoco"
model = "yard.xml"
rate_hz = 50
steps = 50
[[observation]]
name = "seen"
value = "[site.corner.pos, body.mast.subtree_com, body.flail.com, sensor.spin, body.flail.vel]"
[objective]
reward = "geom.post.pos[2] + body.flail.euler[0]"
)" + more_project);
  return std::make_unique<Problem>(load_project(Sources::from_file(scratch / "yard.toml")));
}

TEST(Twin, FollowsEachIntegratorOnAModelWithAllThatItCovers) {
  for (const char* integrator : {"Euler", "implicitfast", "RK4"}) {
    SCOPED_TRACE(integrator);
    expect_rounding_alone(*yard(integrator));
  }
}

TEST(Twin, AModelWithAnythingElseIsSearchedInMujoco) {
  const auto width = [](const std::unique_ptr<Problem>& problem) { return problem->plant().width_at(Fidelity::Rough); };
  EXPECT_EQ(width(yard("RK4")), kBlockLanes);
  EXPECT_EQ(width(yard("implicit")), 1);
  EXPECT_EQ(width(yard("RK4", "<sensor><clock/></sensor>")), 1);
  EXPECT_EQ(width(yard("RK4", R"(<equality><joint joint1="lift" joint2="swing"/></equality>)")), 1);
  EXPECT_EQ(width(yard("RK4", R"(<worldbody><geom type="cylinder" size="1 1" pos="5 5 5"/></worldbody>)")), 1);
  EXPECT_EQ(width(yard("RK4", R"(<option cone="elliptic"/>)")), 1);
  EXPECT_EQ(width(yard("RK4", "", "[plant.set]\n'body.crate.mass' = '2'")), 1);
  EXPECT_EQ(width(yard("RK4", "", "[plant.drive]\nbody.crate.force = '[1, 0, 0]'")), 1);
  EXPECT_EQ(width(yard("RK4", "", "[search]\ndraft = false")), 1);
}

TEST(Twin, AnObservationThatTheControllerIgnoresBreaksNoRollout) {
  const auto problem = yard("Euler", "", R"toml([[observation]]
name = "bearing"
value = "body.crate.pos / norm(body.crate.pos)"
[policy]
inputs = ["seen"])toml");
  const Controller policy = random_controller(*problem, 1, 0.1);
  const std::array scenarios{Scenario{1, 0}};
  EXPECT_TRUE(ThreadExecutor(problem->model(), 1)
                  .run({policy, scenarios, problem->region(), {Fidelity::Draft}, 5})
                  .rollouts.at(0)
                  .safe());
}

// Rollouts that end leave gaps, which the twin closes up.
TEST(Twin, ABlockOfRolloutsThatFallAtDifferentTimesEndsAsInMujoco) {
  const auto problem = bundled("benchmarks/hopper-noisy");
  const Controller policy = random_controller(*problem, 1, 0.02);
  std::vector<Scenario> scenarios(70);
  for (std::size_t i = 0; i < scenarios.size(); ++i) scenarios[i] = {1, i};
  ThreadExecutor executor(problem->model(), 1);
  const Outcomes exact = executor.run({policy, scenarios, problem->region(), {Fidelity::Exact}, 300});
  const Outcomes twin = executor.run({policy, scenarios, problem->region(), {Fidelity::Draft}, 300});
  const auto [shortest, longest] = std::ranges::minmax(exact.rollouts, {}, &Outcome::steps);
  ASSERT_LT(shortest.steps + 2, longest.steps);
  for (std::size_t i = 0; i < scenarios.size(); ++i) {
    EXPECT_EQ(twin.rollouts[i].steps, exact.rollouts[i].steps) << i;
    EXPECT_NEAR(twin.rollouts[i].total, exact.rollouts[i].total, 0.05) << i;
  }
}

}  // namespace
}  // namespace smces
