#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "expression/block.h"
#include "expression/scope.h"
#include "policy/logic.h"
#include "project/project.h"
#include "scenario/region.h"

namespace smces {

/// Search may use a cheaper draft of the plant. Verification never does.
enum class Fidelity : std::uint8_t {
  Rough,  ///< Longer steps of a cheaper integrator.
  Draft,  ///< The same equations and steps, in float32 lanes.
  Exact,
};

struct Stepping {
  Fidelity fidelity = Fidelity::Exact;
  int substeps = 1;
};

/// A plant at work on one block of rollouts. It reads its actions from the block, and leaves its state there.
class PlantLanes {
 public:
  virtual ~PlantLanes() = default;

  /// Called before the block sets up its episode.
  virtual void reset(Block& block, std::size_t lane, std::span<const double> start, int substeps) = 0;
  /// One control period. Returns the simulator's own fault, if any, as a position in `Plant::faults`.
  /// Lanes outside `live` may be left as they are.
  virtual std::optional<std::size_t> advance(Block& block, LaneMask live) = 0;
};

/// Where a plant enters its names and routines while a problem is being built.
struct PlantSite {
  Project& project;
  Scope& scope;
  std::vector<Routine>& routines;
  Variable time;
};

class Plant {
 public:
  virtual ~Plant() = default;

  /// kBlockLanes, or 1 for a simulator that takes one rollout at a time.
  [[nodiscard]] virtual std::size_t width_at(Fidelity fidelity) const = 0;
  [[nodiscard]] std::size_t width() const { return width_at(Fidelity::Exact); }
  [[nodiscard]] Precision precision(Fidelity fidelity) const {
    return fidelity != Fidelity::Exact && width_at(fidelity) > 1 ? Precision::Single : Precision::Double;
  }
  /// The sub-steps of a control period, unless the engine has to find how many are enough.
  [[nodiscard]] virtual std::optional<int> fixed_substeps() const = 0;
  /// A draft need only fill the variables that are `heeded`.
  [[nodiscard]] virtual std::unique_ptr<PlantLanes> lanes(Fidelity fidelity, const std::vector<bool>& heeded) const = 0;

  /// Whether the variable follows from the state alone, whatever the actions.
  [[nodiscard]] virtual bool is_of_state(Variable variable) const { return state.contains(variable); }
  /// A state as coordinates, in the form that keeps it nearest to `centre`.
  [[nodiscard]] virtual std::vector<double> coordinates_near(std::span<const double> now,
                                                             std::span<const double> /*centre*/) const {
    return {now.begin(), now.end()};
  }

  /// The cheapest stepping that differs from the exact one by rounding alone.
  [[nodiscard]] Stepping faithful_stepping(int substeps) const {
    return {precision(Fidelity::Draft) == Precision::Single ? Fidelity::Draft : Fidelity::Exact, substeps};
  }

  Coordinates coordinates;
  VariableRange state;
  std::vector<std::string> state_names;
  std::vector<ActionPort> actions;
  VariableRange applied_actions;
  /// What the policy sees when the project lists no observations.
  std::vector<ObservationSection> default_observations;
  std::vector<std::string> faults;
  /// The sub-steps of its rough drafts, cheapest first.
  std::vector<int> drafts;
  /// Otherwise an action that no noise touches reaches the plant as it was given, even from outside its range.
  bool clips_given_actions = true;
  std::map<std::string, std::string> model_files;  ///< The SHA-256 of each, by name.
  std::map<std::string, std::string> libraries;    ///< The version of each, by name.

 protected:
  void declare_actions(std::span<const ActionSection> sections, const PlantSite& site);
};

/// Builds the project's kind of plant. Throws InputError.
std::unique_ptr<Plant> make_plant(const PlantSite& site);

}  // namespace smces
