#include "plant/mujoco/drives.h"

#include <algorithm>
#include <format>
#include <optional>
#include <set>

#include "expression/syntax.h"
#include "plant/mujoco/objects.h"
#include "scenario/names.h"

namespace smces {
namespace {

using Place = Drives::Place;

std::optional<Interval> range_if(bool limited, const mjtNum* range) {
  return limited && range[0] < range[1] ? std::optional(Interval{range[0], range[1]}) : std::nullopt;
}

std::vector<ModelInput> actuator_inputs(const mjModel& model) {
  std::vector<ModelInput> inputs;
  for (const auto& [id, name] : objects_of(model, mjOBJ_ACTUATOR)) {
    for (int i = 0; i < model.actuator_ctrlnum[id]; ++i) {
      const int control = model.actuator_ctrladr[id] + i;
      inputs.push_back({usable_name(model.actuator_ctrlnum[id] == 1 ? name : std::format("{}_{}", name, i)),
                        {&mjData::ctrl, control},
                        range_if(model.actuator_ctrllimited[control], model.actuator_ctrlrange + 2 * control)});
    }
  }
  return inputs;
}

std::vector<ModelInput> joint_inputs(const mjModel& model) {
  std::vector<ModelInput> inputs;
  for (const auto& [id, name] : objects_of(model, mjOBJ_JOINT)) {
    if (velocity_count(model, id) > 1) continue;
    inputs.push_back({usable_name(name),
                      {&mjData::qfrc_applied, model.jnt_dofadr[id]},
                      range_if(model.jnt_actfrclimited[id], model.jnt_actfrcrange + 2 * id)});
  }
  return inputs;
}

/// Actuators first, so that one hides the joint of its name.
std::vector<ModelInput> inputs_of(const mjModel& model) {
  std::vector<ModelInput> inputs = actuator_inputs(model);
  std::ranges::copy(joint_inputs(model), std::back_inserter(inputs));
  return inputs;
}

struct Targets {
  NameIndex index{{}, "place to drive"};
  std::vector<Place> places;

  explicit Targets(const mjModel& model) {
    add("ctrl", &mjData::ctrl, 0, static_cast<int>(model.nu));
    for (const auto& [id, name] : objects_of(model, mjOBJ_ACTUATOR))
      add("actuator." + name + ".ctrl", &mjData::ctrl, model.actuator_ctrladr[id], model.actuator_ctrlnum[id]);
    for (const auto& [id, name] : objects_of(model, mjOBJ_JOINT))
      add("joint." + name + ".force", &mjData::qfrc_applied, model.jnt_dofadr[id], velocity_count(model, id));
    for (const auto& [id, name] : objects_of(model, mjOBJ_BODY)) {
      if (id == 0) continue;
      add("body." + name + ".force", &mjData::xfrc_applied, 6 * id, 3);
      add("body." + name + ".torque", &mjData::xfrc_applied, 6 * id + 3, 3);
    }
  }

  void add(const std::string& name, mjtNum* mjData::* array, int first, int size) {
    for (int i = 0; i < size; ++i) {
      index.add(entry_name(name, i, size), places.size());
      places.push_back({array, first + i});
    }
  }
};

}  // namespace

std::string usable_name(std::string name) {
  if (is_plain_name(name) && !is_reserved(name)) return name;
  std::ranges::replace_if(name, [](unsigned char c) { return c >= 0x80 || std::isalnum(c) == 0; }, '_');
  return is_plain_name(name) && !is_reserved(name) ? name : "u_" + name;
}

std::vector<ModelInput> default_inputs(const mjModel& model) {
  return model.nu > 0 ? actuator_inputs(model) : joint_inputs(model);
}

std::vector<ActionSection> complete_actions(const mjModel& model, const Project& project, const mjtNum* rest_controls) {
  const Location& where = project.plant.model.where;
  std::vector<ActionSection> actions = project.actions;
  if (actions.empty()) {
    for (const ModelInput& input : default_inputs(model)) {
      if (model.nu > 0 || input.range) actions.push_back({{input.name, where}});
    }
  }
  if (actions.empty()) {
    throw InputError(where,
                     "the model has no actuators, and no joint with an effort limit; add an [[action]] with a "
                     "joint's name and a range for each joint that a motor drives");
  }
  const std::vector<ModelInput> inputs = inputs_of(model);
  for (ActionSection& action : actions) {
    const auto input = std::ranges::find(inputs, action.name.text, &ModelInput::name);
    if (!action.range && input != inputs.end()) action.range = input->range;
    if (!action.range) {
      throw InputError(action.name.where,
                       input == inputs.end()
                           ? std::format("action '{}' has no range, and is no actuator or joint of the model{}",
                                         action.name.text, suggestion(action.name.text, names_of(inputs)))
                           : std::format("the model sets no limit on '{0}'; list the actions in [[action]] tables, "
                                         "with name = \"{0}\" and a range",
                                         action.name.text));
    }
    if (!action.trim && rest_controls != nullptr && input != inputs.end() && input->place.array == &mjData::ctrl) {
      action.trim = std::clamp(rest_controls[input->place.index], action.range->low, action.range->high);
    }
  }
  return actions;
}

Drives::Drives(const mjModel& model, const Project& project, std::span<const ActionSection> actions,
               VariableRange applied, Scope& scope, Routine& routine) {
  Graph& graph = scope.graph();
  std::vector<Term> sums;
  const auto add = [&](Place place, Term value) {
    if (const auto known = std::ranges::find(places_, place); known != places_.end()) {
      sums[known - places_.begin()] = sums[known - places_.begin()] + value;
    } else {
      places_.push_back(place);
      sums.push_back(value);
    }
  };
  const Targets targets(model);
  std::set<Variable> used;
  for (const auto& [name, expression] : project.plant.drive) {
    const std::vector<std::size_t>& found = targets.index.find(name);
    const std::vector<Term> terms = scope.numbers(expression);
    if (terms.size() != found.size()) {
      throw InputError(expression.where,
                       std::format("{} takes {} numbers, but this gives {}", name.text, found.size(), terms.size()));
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
      add(targets.places[found[i]], terms[i]);
      std::ranges::copy(graph.variables_of(terms[i]), std::inserter(used, used.end()));
    }
  }
  const std::vector<ModelInput> inputs = inputs_of(model);
  for (std::size_t i = 0; i < actions.size(); ++i) {
    if (used.contains(applied[i])) continue;
    const Text& name = actions[i].name;
    const auto input = std::ranges::find(inputs, name.text, &ModelInput::name);
    if (input == inputs.end()) {
      throw InputError(
          name.where,
          std::format("action '{}' drives nothing: use it under [plant.drive], or name it after an actuator or joint{}",
                      name.text, suggestion(name.text, names_of(inputs))));
    }
    add(input->place, graph.read(applied[i]));
  }
  values_ = graph.add_variables(sums.size());
  for (std::size_t i = 0; i < sums.size(); ++i) routine.push_back({values_[i], sums[i].id});
}

void Drives::apply(const Block& block, std::size_t lane, mjData& data) const {
  for (std::size_t i = 0; i < places_.size(); ++i)
    (data.*places_[i].array)[places_[i].index] = block.get(values_[i], lane);
}

}  // namespace smces
