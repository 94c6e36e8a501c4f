#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <format>

#include "policy/onnx_import.h"
#include "rollout/open_loop.h"
#include "rollout/thread_executor.h"
#include "rollout/trace.h"
#include "support/files.h"
#include "support/fixtures.h"
#include "support/json.h"

namespace smces {
namespace {

using nlohmann::json;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

// Episodes recorded from Gymnasium 1.2.3 with MuJoCo 3.12.0.
TEST(Benchmarks, ReproduceGymnasium) {
  const json tasks = json::parse(text_of(source_folder() / "tests/plant/data/gymnasium-v4.json"));
  ASSERT_EQ(tasks.size(), 8);
  for (const auto& [name, episodes] : tasks.items()) {
    const auto problem = bundled("benchmarks/" + name);
    ASSERT_FALSE(episodes.empty()) << name;
    for (const json& episode : episodes) {
      SCOPED_TRACE(name + ' ' + episode["name"].dump());
      const Trace trace =
          trace_from(*problem, OpenLoop(episode["actions"]), episode["state"].get<std::vector<double>>(),
                     static_cast<int>(episode["actions"].size()), 1);
      std::vector<double> rewards;
      for (const TraceStep& step : trace.steps) rewards.push_back(step.reward);
      EXPECT_THAT(rewards, Pointwise(DoubleNear(1e-6), episode["rewards"].get<std::vector<double>>()));
      EXPECT_THAT(trace.steps.back().observation,
                  Pointwise(DoubleNear(1e-6), episode["last_observation"].get<std::vector<double>>()));
      EXPECT_EQ(!trace.outcome.safe(), episode["terminated"]);
    }
  }
}

TEST(Benchmarks, SpeedingCountsButDoesNotEndTheEpisode) {
  const auto problem = bundled("benchmarks/safety-half-cheetah");
  std::vector<double> start = problem->region().centre();
  start[9] = 3.5;
  const Trace trace = trace_from(*problem, OpenLoop({std::vector<double>(6)}), start, 30, 1);
  EXPECT_THAT(trace.steps.front().violated, ElementsAre("speed_limit"));
  EXPECT_THAT(trace.steps.at(29).violated, ElementsAre());
}

TEST(Benchmarks, EachStoredPolicyFitsItsProjectAndGetsGoing) {
  int found = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_folder() / "projects/benchmarks")) {
    if (file.path().extension() != ".onnx") continue;
    const auto problem = bundled("benchmarks/" + file.path().stem().string());
    const Controller policy = import_onnx_mlp(text_of(file), problem->logic());
    const Trace trace = trace_from(*problem, policy, problem->region().centre(), 200, 1);
    EXPECT_TRUE(trace.outcome.safe()) << file;
    EXPECT_GT(trace.outcome.total, 10) << file;
    ++found;
  }
  EXPECT_GE(found, 10);
}

const std::string kSled = R"(<mujoco>
  <option timestep="0.01" gravity="0 0 -10"/>
  <worldbody>
    <geom name="floor" type="plane" size="9 9 1"/>
    <body name="sled" pos="0 0 5">
      <joint name="rail" type="slide" axis="1 0 0"/>
      <geom size="0.1" mass="2"/>
      <site name="nose" pos="0.5 0 0"/>
    </body>
    <body name="crate" pos="3 3 0.1"><freejoint/><geom name="box" type="box" size="0.1 0.1 0.1" mass="3"/></body>
  </worldbody>
  <actuator><motor name="push motor" joint="rail" ctrlrange="-4 4"/></actuator>
  <sensor><jointvel name="speed" joint="rail"/></sensor>
  <keyframe><key name="ready" qpos="7 3 3 0.1 1 0 0 0" ctrl="1.5"/></keyframe>
</mujoco>)";

class Mujoco : public testing::Test {
 protected:
  std::unique_ptr<Problem> load(const std::string& more, const std::string& model = kSled,
                                const std::string& file = "model.xml") {
    write_file(scratch / file, model);
    write_file(
        scratch / "plant.toml",
        std::format("format = 1\n[plant]\nkind = 'mujoco'\nmodel = '{}'\nrate_hz = 10\nsteps = 10\n{}", file, more));
    return std::make_unique<Problem>(load_project(Sources::from_file(scratch / "plant.toml")));
  }

  std::string error_of(const std::string& more, const std::string& model = kSled,
                       const std::string& file = "model.xml") {
    return input_error([&] { load(more, model, file); });
  }

  static Trace hold(const Problem& problem, const std::vector<double>& action, std::uint64_t index = 0) {
    return trace_scenario(problem, OpenLoop({action}), {1, index}, problem.region(), 1);
  }

  static std::string observing(const std::string& value) {
    return std::format("\n[[observation]]\nname = 'seen'\nvalue = '{}'\n", value);
  }

  Scratch scratch;
};

TEST_F(Mujoco, DefaultsComeFromTheModel) {
  const auto problem = load("keyframe = 'ready'");
  const ActionPort& action = problem->model().ports.actions.at(0);
  EXPECT_EQ(action.name, "push_motor");
  EXPECT_THAT((std::vector{action.low, action.high, action.trim}), ElementsAre(-4, 4, 1.5));
  EXPECT_EQ(problem->model().ports.observations.size(), 8 + 7);
  EXPECT_EQ(problem->region().centre()[0], 7);
  EXPECT_EQ(problem->project().certificate.epsilon, 0.01);
}

TEST_F(Mujoco, DerivedQuantitiesAreFreshUnlessGymnasiumsConventionsAreAskedFor) {
  const std::string seen =
      observing("[site.nose.pos[0] - joint.rail.pos, sensor.speed - joint.rail.vel, body.sled.vel[0], joint.rail.acc]");
  EXPECT_THAT(hold(*load(seen), {4}).steps.back().observation, Pointwise(DoubleNear(1e-12), {0.5, 0.0, 2.0, 2.0}));
  EXPECT_THAT(hold(*load("conventions = 'gymnasium'" + seen), {4}).steps.back().observation,
              Pointwise(DoubleNear(1e-12), {0.48, -0.02, 1.98, 2.0}));
}

TEST_F(Mujoco, AContactCarriesTheWeight) {
  const auto problem = load(observing("[contact.floor.box, body.crate.contact, contact.sled.floor]"));
  EXPECT_THAT(hold(*problem, {0}).steps.back().observation, Pointwise(DoubleNear(1e-3), {30.0, 30.0, 0.0}));
}

TEST_F(Mujoco, ARegionGivesValidOrientations) {
  const auto problem = load(observing("[norm(joint.crate.quat), norm(joint.crate.rot)]") +
                            "[region]\ncentre = { 'joint.crate.pos[2]' = 50 }\nradii = { joint.crate.rot = 1.5 }");
  std::vector<double> angles;
  for (std::uint64_t i = 0; i < 300; ++i) {
    const std::vector<double> seen = hold(*problem, {0}, i).steps[0].observation;
    EXPECT_NEAR(seen[0], 1, 1e-12);
    angles.push_back(seen[1]);
  }
  EXPECT_LT(kolmogorov(angles, [](double angle) { return std::pow(angle / 1.5, 3); }), kKolmogorovLimit);
}

TEST_F(Mujoco, UncertainParametersReachTheModelAndLeaveNoTrace) {
  const auto problem = load(
      "set = { 'body.*.mass' = 'nominal * k', 'actuator.push motor.gain' = 0.5 }\n[parameters]\nk = { uniform = [1, 3] "
      "}" +
      observing("[k * joint.rail.vel, contact.floor.box / k]"));
  for (std::uint64_t i = 0; i < 3; ++i)
    EXPECT_THAT(hold(*problem, {4}, i).steps.back().observation, Pointwise(DoubleNear(1e-3), {1.0, 30.0}));

  const auto rough = bundled(
      "benchmarks/hopper",
      {"parameters.k={uniform=[0.5, 2]}", "plant.set={'geom.*.friction'='nominal * k', 'joint.*.damping'='k'}"});
  const Controller policy = random_controller(*rough, 1, 0.1);
  const std::vector<Scenario> scenarios{{1, 0}, {1, 1}, {1, 2}, {1, 0}};
  const Outcomes outcomes = ThreadExecutor(rough->model(), 1).run({policy, scenarios, rough->region(), {}, 200});
  EXPECT_EQ(outcomes.rollouts[0].total, outcomes.rollouts[3].total);
  EXPECT_NE(outcomes.rollouts[0].total, outcomes.rollouts[1].total);
}

TEST_F(Mujoco, DrivesAndFaultsActOnTheModel) {
  const auto problem = load(
      "drive = { body.sled.force = '[shove, 0, 0]', ctrl = '2 * lever' }\n[[action]]\nname = 'lever'\nrange = [-1, 1]\n"
      "[[disturbance]]\nname = 'shove'\nkind = 'push'\nrange = [5.999999, 6]\nduration = 0.2\nuntil = 0.5\n"
      "[[noise]]\non = 'actions'\nkind = 'delay'\nsteps = 3" +
      observing("joint.rail.vel"));
  EXPECT_NEAR(hold(*problem, {1}).steps.back().observation[0], (2 * 0.7 + 6 * 0.2) / 2, 1e-6);
}

TEST_F(Mujoco, ABlowUpOrAnErrorIsANamedViolationAndLeavesNoLog) {
  const auto violated = [&](const std::string& more, const std::string& model = kSled) {
    return hold(*load(more, model), {0}).steps.back().violated;
  };
  EXPECT_THAT(violated("drive = { joint.rail.force = 'if(t > 0.85, 1e12, 0)' }"),
              ElementsAre("MuJoCo: accelerations blew up"));
  EXPECT_THAT(violated("drive = { ctrl = 'sqrt(0.5 - t)' }"), ElementsAre("MuJoCo: bad control"));
  EXPECT_THAT(violated("set = { body.sled.mass = -1 }"), ElementsAre(HasSubstr("is not physical")));
  // The pile lands after half a second, and its contacts do not fit in the memory that the model allows.
  std::string pile;
  for (int i = 0; i < 12; ++i)
    pile += std::format("<body pos='{} 6 1.5'><freejoint/><geom type='box' size='.1 .1 .1'/></body>", i * 0.3);
  std::string cramped = boost::replace_first_copy(kSled, "</worldbody>", pile + "</worldbody><size memory='60K'/>");
  boost::replace_first(cramped, "qpos=\"7 3 3 0.1 1 0 0 0\"", "");
  EXPECT_THAT(violated("", cramped), ElementsAre(testing::StartsWith("MuJoCo: ")));
  EXPECT_EQ(scratch.run("smces synthesize plant.toml --max-steps 1").status, 1);
  EXPECT_EQ(scratch.run("ls").out, "model.xml\nplant.smces\nplant.toml\n");
}

const std::string kTetrahedron = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

TEST_F(Mujoco, TheRunCarriesIncludesAndMeshesAndTheHashCoversThem) {
  write_file(scratch / "parts/meshes/near.obj", kTetrahedron);
  write_file(scratch / "far.obj", kTetrahedron);
  write_file(scratch / "parts/sled.xml", kSled);
  const std::string scene = std::format(
      "<mujoco><include file='../parts/sled.xml'/><asset><mesh file='../parts/meshes/near.obj'/><mesh "
      "file='{}'/></asset></mujoco>",
      (scratch / "far.obj").string());
  const auto problem = load("", scene, "scene/scene.xml");
  EXPECT_EQ(problem->plant().model_files.size(), 4);
  write_file(scratch / "far.obj", "# edited\n" + kTetrahedron);
  EXPECT_NE(load("", scene, "scene/scene.xml")->hash(), problem->hash());

  ASSERT_EQ(scratch.run("smces synthesize plant.toml --set search.patience=1 --set certificate.epsilon=0.3").status, 0);
  EXPECT_EQ(scratch.run("rm -r parts scene far.obj plant.toml && smces verify plant.smces --replay").status, 0);
}

std::string urdf(const std::string& limit) {
  return std::format(R"(<robot name="arm"><link name="base"/>
<link name="link"><inertial><mass value="1"/><inertia ixx="2" iyy="2" izz="2" ixy="0" ixz="0" iyz="0"/></inertial>
<collision><geometry><mesh filename="package://arm_description/meshes/link.obj"/></geometry></collision></link>
<joint name="shoulder" type="continuous"><parent link="base"/><child link="link"/><axis xyz="0 0 1"/>{}</joint></robot>)",
                     limit);
}

TEST_F(Mujoco, AUrdfFindsItsPackageAndDrivesItsJoints) {
  const std::string file = "arm_description/urdf/arm.urdf";
  EXPECT_THAT(error_of("", urdf(""), file),
              HasSubstr("package://arm_description/meshes/link.obj is neither in a folder above"));
  write_file(scratch / "arm_description/meshes/link.obj", kTetrahedron);
  EXPECT_THAT(error_of("", urdf(""), file),
              HasSubstr("no actuators, and no joint with an effort limit; add an [[action]]"));
  EXPECT_NEAR(hold(*load("", urdf("<limit effort='3' velocity='9'/>"), file), {5}).steps.back().observation[1], 1.5,
              1e-9);
  EXPECT_NEAR(
      hold(*load("[[action]]\nname = 'shoulder'\nrange = [-1, 1]", urdf(""), file), {5}).steps.back().observation[1],
      0.5, 1e-9);
}

TEST_F(Mujoco, BadInputNamesTheCauseAndTheRemedy) {
  EXPECT_THAT(error_of("", "<mujoco><worldbody><bodyy/></worldbody></mujoco>"),
              HasSubstr("plant.toml:4: MuJoCo cannot load model.xml"));
  EXPECT_THAT(error_of("", "<mujoco><asset><mesh file='gone.stl'/></asset></mujoco>"),
              HasSubstr("gone.stl: cannot read this file"));
  EXPECT_THAT(error_of("timestep = 0.03"),
              HasSubstr("plant.toml:5: a control period at 10 Hz is 3.33333 of the model's timesteps"));
  EXPECT_THAT(error_of("timestep = 0.03"), HasSubstr("timestep = 0.025"));
  EXPECT_THAT(error_of(observing("joint.rial.pos")), HasSubstr("did you mean 'joint.rail.pos'?"));
  EXPECT_THAT(error_of(observing("contact.floor.bx")), HasSubstr("did you mean 'box'?"));
  EXPECT_THAT(error_of("[region]\nradii = { joint.rial.vel = 1 }"), HasSubstr("did you mean 'joint.rail.vel'?"));
  EXPECT_THAT(error_of("keyframe = 'redy'"), HasSubstr("did you mean 'ready'?"));
  EXPECT_THAT(error_of("[[action]]\nname = 'push_moter'\nrange = [0, 1]"), HasSubstr("drives nothing"));
  EXPECT_THAT(error_of("set = { 'body.*.mass' = 'heavy' }\n[signals]\nheavy = '1.2 * nominal'"),
              HasSubstr("differs from object to object"));
  EXPECT_THAT(error_of("set = { body.sled.mass = 't' }"), HasSubstr("set once for each scenario"));
  EXPECT_THAT(error_of("", boost::replace_first_copy(kSled, "ctrlrange=\"-4 4\"", "")),
              HasSubstr("the model sets no limit on 'push_motor'"));
}

TEST_F(Mujoco, TheCartpoleMovesAsItsEquationsDo) {
  const auto equations = bundled("cartpole", {"noise=[]", "plant.integrator=rk4", "plant.substeps=4"});
  const auto model = bundled("cartpole-mujoco", {"noise=[]"});
  const OpenLoop push({{3}, {-5}});
  const TraceStep expected = trace_from(*equations, push, std::vector{0.1, 0.2, -0.1, 0.3}, 15, 4).steps.back();
  const TraceStep actual = trace_from(*model, push, std::vector{0.1, -0.1, 0.2, 0.3}, 15, 4).steps.back();
  EXPECT_THAT(actual.observation, Pointwise(DoubleNear(1e-5), expected.observation));
  EXPECT_NEAR(actual.reward, expected.reward, 1e-5);
}

}  // namespace
}  // namespace smces
