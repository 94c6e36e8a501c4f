#pragma once

#include <memory>
#include <string>
#include <vector>

#include "expression/program.h"
#include "plant/plant.h"
#include "policy/logic.h"
#include "project/project.h"
#include "scenario/draws.h"

namespace smces {

struct Constraint {
  Text name;
  /// The steps after which it is checked, counted from 1.
  int first_step = 1;
  int last_step = 1;
  bool terminal = false;
  /// It holds from the first step and reads only the state and the parameters, so a start can break it by itself.
  bool binds_starts = false;
  /// The size of a comfortable margin. It guides search and the choice of sub-steps, and never a verdict.
  double scale = 0;

  [[nodiscard]] bool applies_at(int step) const { return step >= first_step && step <= last_step; }
};

/// Everything around the controller, compiled: plant, sensors, actuators, noise, reward and constraints.
struct Model {
  /// The plant's own routines follow these.
  enum : std::uint8_t { kStart, kSense, kActuate, kAssess, kOwnRoutines };

  std::unique_ptr<const Plant> plant;
  Ports ports;
  int horizon = 0;
  std::vector<Constraint> constraints;
  std::vector<std::string> names;  ///< All that the plant's expressions can use.

  Program program;
  EpisodeDraws episode_draws;
  StepDraws step_draws;
  Variable time = 0;
  VariableRange inputs;     ///< The noisy observations, then the commands.
  VariableRange requested;  ///< The policy's actions, before noise.
  Variable reward = 0;
  VariableRange margins;

  // Sums over the episode.
  Variable total = 0;
  VariableRange worst_margins;
  VariableRange costs;

  /// Variables in which a NaN or an infinity is a violation, causes before effects.
  std::vector<Variable> watched;
  /// The constraints, then a NaN or infinity in each one's margin, then one in each watched variable,
  /// then the plant's faults.
  std::vector<std::string> violations;

  /// For each variable, those that its assignments read.
  std::vector<std::vector<Variable>> sources;
  /// For each variable, whether it can reach an action, the plant, the reward or a constraint.
  std::vector<bool> heeded;

  [[nodiscard]] std::size_t broken_margin(std::size_t constraint) const { return constraints.size() + constraint; }
  [[nodiscard]] std::size_t broken_variable(std::size_t index) const { return 2 * constraints.size() + index; }
  [[nodiscard]] std::size_t plant_fault(std::size_t fault) const { return broken_variable(watched.size()) + fault; }
};

/// Reads the model files that the project names into its sources. Throws InputError.
Model build_model(Project& project);

/// Narrows `heeded` to what matters under a controller that uses only these of the model's inputs.
void heed_only(Model& model, const std::vector<bool>& used_inputs);

}  // namespace smces
