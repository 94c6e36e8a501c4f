#pragma once

#include <mujoco/mujoco.h>

#include <span>
#include <vector>

#include "expression/block.h"
#include "expression/scope.h"
#include "plant/plant.h"

namespace smces {

/// The project's actions, completed from the model: by default its actuators or, with none, its joints that have a
/// force limit. `rest_controls` are the keyframe's, or null. Throws InputError.
std::vector<ActionSection> complete_actions(const mjModel& model, const Project& project, const mjtNum* rest_controls);

/// What acts on the model during a control period: actions named after an actuator or a joint, and [plant.drive].
class Drives {
 public:
  /// Adds to `routine` what computes the values. Throws InputError.
  Drives(const mjModel& model, const Project& project, std::span<const ActionSection> actions, VariableRange applied,
         Scope& scope, Routine& routine);

  void apply(const Block& block, std::size_t lane, mjData& data) const;

  struct Place {
    mjtNum* mjData::* array = nullptr;
    int index = 0;

    bool operator==(const Place&) const = default;
  };
  [[nodiscard]] std::span<const Place> places() const { return places_; }
  [[nodiscard]] VariableRange values() const { return values_; }

 private:
  std::vector<Place> places_;
  VariableRange values_;
};

/// An input of the model that an action can be named after.
struct ModelInput {
  std::string name;
  Drives::Place place;
  std::optional<Interval> range;
};

/// The model's actuators or, with none, its hinges and slides.
std::vector<ModelInput> default_inputs(const mjModel& model);

/// The name of something in a model, changed where need be so that a project can use it as a name of its own.
std::string usable_name(std::string name);

}  // namespace smces
