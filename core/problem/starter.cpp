#include "problem/starter.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <set>

#include "expression/syntax.h"
#include "plant/mujoco/drives.h"
#include "plant/mujoco/model_file.h"
#include "plant/mujoco/objects.h"
#include "project/toml_values.h"

namespace smces {
namespace {

constexpr const char* kClosing = R"(
[[noise]]                          # replace it with what your sensors' data sheets say
on = "observations"
kind = "additive"
sigma = 0.001

[policy]
hidden = [8, 8]                    # the widths of the network's hidden layers

[certificate]
epsilon = 0.01                     # the greatest chance of failure; a tenth of it takes ten times the scenarios
delta = 0.01                       # one minus the confidence
)";

std::string in_quotes(const std::string& text) { return toml_value(text_entry(text)); }

std::string list_of(const std::vector<double>& numbers) {
  std::vector<std::string> items;
  for (const double number : numbers) items.push_back(std::format("{:.6g}", number));
  return '[' + join(items) + ']';
}

/// The next number of the form 1, 2 or 5 times a power of ten.
double rounded_up(double value) {
  const double power = std::pow(10, std::floor(std::log10(value)));
  return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

class ModelStarter {
 public:
  explicit ModelStarter(const mjModel& model) : model_(model) {
    const mjtNum* rest = model.nkey > 0 ? model.key_qpos : model.qpos0;
    home_.assign(rest, rest + model.nq);
    for (const Object& joint : objects_of(model, mjOBJ_JOINT))
      velocity_count(model, joint.id) == 1 ? add_simple_joint(joint) : add_turning_joint(joint);
    for (const ModelInput& input : default_inputs(model))
      add_action(input.name, input.range ? *input.range : guessed_range(input), input.range.has_value());
    if (scales_.empty()) drive_first_joint();
  }

  [[nodiscard]] std::string text(const std::filesystem::path& file) const {
    constexpr double kPeriod = 0.02;
    constexpr double kSeconds = 5;
    const double rate = 1 / (std::max(1.0, std::round(kPeriod / model_.opt.timestep)) * model_.opt.timestep);
    const std::string keyframe =
        model_.nkey > 0 ? "keyframe = " + in_quotes(objects_of(model_, mjOBJ_KEY)[0].name) + '\n' : "";
    return std::format(R"toml(format = 1
name = {}
description = "Hold the model at its rest pose."

[plant]
kind = "mujoco"
model = {}
{}# A control period must be a whole number of the model's timesteps of {:g} s.
rate_hz = {:.10g}
steps = {}
{}
[parameters]
home_qpos = {}
action_scale = {}

[signals]                          # named expressions; joint.NAME.pos, body.NAME.pos and sensor.NAME are at hand
pose_error = "sum((qpos - home_qpos)^2)"
mean_effort = "sum((actions / action_scale)^2) / {}"

# The policy observes all positions and velocities. List [[observation]] tables to give it only your sensors.
{}
[objective]                        # summed over the steps; put your own task here
reward = "exp(-10 * pose_error) - 0.01 * mean_effort"

# What the certificate will promise. Remove a constraint that your task does not need.
{}
[region]                           # where episodes start
kind = "box"

[region.centre]
{}
[region.radii]
{}{})toml",
                       in_quotes(file.stem().string()), in_quotes(file.filename().string()), keyframe,
                       model_.opt.timestep, rate, std::max(1L, std::lround(kSeconds * rate)), drive_, list_of(home_),
                       list_of(scales_), scales_.size(), actions_, constraints_, centre_, radii_, kClosing);
  }

 private:
  /// As an expression names a part of a joint. One that no quotes can hold goes by its place in the array.
  static std::string reading(const Object& joint, const std::string& part, const std::string& by_place) {
    if (is_plain_name(joint.name)) return std::format("joint.{}.{}", joint.name, part);
    return joint.name.contains('\'') ? by_place : std::format("joint.'{}'.{}", joint.name, part);
  }
  static std::string setting(const Object& joint, const std::string& part, double value) {
    const std::string key = std::format("joint.{}.{}", joint.name, part);
    return std::format("{} = {:.6g}\n", is_plain_name(joint.name) ? key : toml_key(key), value);
  }

  void add_constraint(const Object& joint, const std::string& suffix, const std::string& condition, const char* note) {
    std::string name = usable_name(joint.name) + suffix;
    while (!constraint_names_.insert(name).second) name += '_';
    constraints_ += std::format("\n[[constraint]]                     # {}\nname = {}\nrequire = {}\n", note,
                                in_quotes(name), in_quotes(condition));
  }

  void add_simple_joint(const Object& joint) {
    const int address = model_.jnt_qposadr[joint.id];
    const std::string position = reading(joint, "pos", std::format("qpos[{}]", address));
    const double scale = model_.jnt_type[joint.id] == mjJNT_HINGE ? 1 : rounded_up(model_.stat.extent / 4);
    double& home = home_[address];
    double radius = scale / 10;
    if (model_.jnt_limited[joint.id] != 0) {
      const double low = model_.jnt_range[2 * joint.id];
      const double high = model_.jnt_range[2 * joint.id + 1];
      home = std::clamp(home, std::lerp(low, high, 0.1), std::lerp(low, high, 0.9));  // Many rest against a stop.
      radius = std::min(radius, (high - low) / 20);
      add_constraint(joint, "_limit", std::format("{:.6g} < {} < {:.6g}", low, position, high),
                     "the joint's own limits");
    } else {
      add_constraint(joint, "_near", std::format("{:.6g} < {} < {:.6g}", home - scale, position, home + scale),
                     "a guess: the joint has no limits");
    }
    centre_ += setting(joint, "pos", home);
    radii_ += setting(joint, "pos", radius) + setting(joint, "vel", radius);
  }

  void add_turning_joint(const Object& joint) {
    const int address = model_.jnt_qposadr[joint.id];
    const int spin = model_.jnt_dofadr[joint.id] + velocity_count(model_, joint.id) - 3;
    radii_ += setting(joint, "rot", 0.05) + setting(joint, "angvel", 0.1);
    if (model_.jnt_type[joint.id] == mjJNT_BALL) {
      add_constraint(joint, "_spin",
                     std::format("norm({}) < 20", reading(joint, "angvel", std::format("qvel[{}:{}]", spin, spin + 3))),
                     "a guess, in rad/s");
      return;
    }
    radii_ += setting(joint, "vel", 0.1);
    add_constraint(joint, "_near",
                   std::format("norm({} - home_qpos[{}:{}]) < {:g}",
                               reading(joint, "pos", std::format("qpos[{}:{}]", address, address + 3)), address,
                               address + 3, rounded_up(model_.stat.extent / 2)),
                   "a guess, in metres from where it rests");
  }

  /// About twice what gravity could ask of this degree of freedom.
  [[nodiscard]] double strength_for(int dof) const {
    constexpr double kGravity = 9.81;
    const int joint = model_.dof_jntid[dof];
    const bool slides = model_.jnt_type[joint] == mjJNT_SLIDE ||
                        (model_.jnt_type[joint] == mjJNT_FREE && dof - model_.jnt_dofadr[joint] < 3);
    const double weight = kGravity * model_.body_subtreemass[model_.dof_bodyid[dof]];
    return rounded_up(std::max(1e-6, weight * (slides ? 2 : model_.stat.extent)));
  }

  [[nodiscard]] Interval guessed_range(const ModelInput& input) const {
    if (input.place.array == &mjData::ctrl) return {-1, 1};
    const double strength = strength_for(input.place.index);
    return {-strength, strength};
  }

  void add_action(const std::string& name, Interval range, bool from_model) {
    scales_.push_back(std::max(std::abs(range.low), std::abs(range.high)));
    actions_ +=
        std::format("\n[[action]]\nname = {}\nrange = {}{}\n", in_quotes(name), list_of({range.low, range.high}),
                    from_model ? "" : "   # a guess: the model sets no limit");
  }

  /// For a model that has only free and ball joints, and no actuator.
  void drive_first_joint() {
    std::vector<std::string> names;
    for (int dof = 0; dof < velocity_count(model_, 0); ++dof)
      add_action(names.emplace_back(std::format("push{}", dof)), {-strength_for(dof), strength_for(dof)}, false);
    drive_ = std::format("\n[plant.drive]                      # the model has no actuator\n{} = \"[{}]\"\n",
                         toml_key("joint." + objects_of(model_, mjOBJ_JOINT)[0].name + ".force"), join(names));
  }

  const mjModel& model_;
  std::vector<double> home_;
  std::vector<double> scales_;
  std::set<std::string> constraint_names_;
  std::string drive_;
  std::string actions_;
  std::string constraints_;
  std::string centre_;
  std::string radii_;
};

}  // namespace

std::string equations_starter() {
  return R"(format = 1
name = "My plant"
description = "Bring a mass on a spring to rest. Replace the equations with your own."

[plant]
kind = "equations"
rate_hz = 50                       # how often the controller runs
steps = 200                        # in an episode

[parameters]
mass = { uniform = [0.8, 1.2] }    # uncertain: drawn once for each scenario
stiffness = 4
damping = 0.2

[signals]                          # named expressions, in any order
spring_force = "-stiffness * position - damping * speed"

[[state]]                          # without [[observation]] tables, the policy observes the states
name = "position"
unit = "m"
derivative = "speed"

[[state]]
name = "speed"
unit = "m/s"
derivative = "(spring_force + force) / mass"

[[action]]                         # what the controller sets
name = "force"
unit = "N"
range = [-5, 5]

[objective]                        # summed over the steps; search makes it large
reward = "-position^2 - 0.001 * force^2"

[[constraint]]                     # what the certificate will promise
name = "travel"
require = "abs(position) < 1"

[[constraint]]
name = "settled"
require = "abs(position) < 0.02"
from = 3                           # seconds

[region]                           # where episodes start
kind = "ellipsoid"
radii = { position = 0.5, speed = 1 }
)" + std::string(kClosing);
}

std::string model_starter(const std::filesystem::path& model_file) {
  Sources sources = Sources::from_file(model_file);
  const Owned<mjModel> model = load_model_file(sources, {sources.main}).model;
  if (model->nv == 0) throw InputError({model_file.string()}, "the model has no joint, so nothing in it can move");
  return ModelStarter(*model).text(model_file);
}

}  // namespace smces
