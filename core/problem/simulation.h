#pragma once

#include <optional>
#include <span>
#include <vector>

#include "expression/block.h"
#include "problem/model.h"
#include "scenario/draws.h"
#include "scenario/region.h"

namespace smces {

/// A block of episodes of a model, with the controller left out: put actions in `Model::requested`, and step.
class Simulation {
 public:
  /// The model must outlive this.
  Simulation(const Model& model, Fidelity fidelity);

  /// One scenario for each lane, or a single one for all. Spare lanes repeat the last.
  void begin(std::span<const Scenario> scenarios, const Region& region, int substeps);
  /// All lanes start here, with nominal parameters and commands.
  void begin_at(std::span<const double> start, int substeps);

  /// The constraints' margins at a start, before any step.
  std::vector<double> margins_at(std::span<const double> start);

  /// Fills `Model::inputs`. Call it once before each step.
  void sense();
  /// Applies the actions, advances one period, and fills reward and margins. Returns the plant's fault, if any.
  std::optional<std::size_t> step(LaneMask live = first_lanes(kBlockLanes));

  [[nodiscard]] int steps_taken() const { return steps_; }
  [[nodiscard]] Block& block() { return block_; }
  [[nodiscard]] const Block& block() const { return block_; }

 private:
  void place(std::size_t lane, std::span<const double> draws, std::span<const double> start, int substeps);
  void start_clock();

  const Model& model_;
  Block block_;
  std::unique_ptr<PlantLanes> plant_;
  StepNoise noise_;
  int steps_ = 0;
};

/// What a scenario fixes before its first step.
struct Setting {
  std::vector<double> draws;  ///< As in Model::episode_draws.
  std::vector<double> start;  ///< In the plant's coordinates.

  void draw(const Model& model, const Region& region, const Scenario& scenario);
};

}  // namespace smces
