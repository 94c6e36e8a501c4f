#pragma once

#include <mujoco/mujoco.h>

#include <memory>
#include <vector>

#include "plant/mujoco/drives.h"
#include "plant/mujoco/readings.h"
#include "plant/plant.h"
#include "plant/twin/mechanism.h"

namespace smces {

/// A MuJoCo model's equations of motion, solved by our own code in float32 lanes. It serves search alone.
class Twin {
 public:
  /// The parts of the plant that it stands in for. They must outlive it.
  struct Parts {
    const mjModel& model;
    const Readings& readings;
    const Drives& drives;
    std::size_t drive_routine = 0;
    VariableRange state;
    int steps = 0;  ///< In a control period.
    bool as_gymnasium = false;
  };

  /// Nothing where the model or its drives have something that a twin lacks.
  static std::unique_ptr<const Twin> of(const Parts& parts);
  explicit Twin(const Parts& parts);

  /// Fidelity::Draft takes the model's own integrator and timestep. The twin must outlive the result.
  [[nodiscard]] std::unique_ptr<PlantLanes> lanes(Fidelity fidelity, const std::vector<bool>& heeded) const;
  /// As Plant::drafts.
  [[nodiscard]] std::vector<int> drafts() const;

 private:
  class Lanes;

  Parts parts_;
  twin::Mechanism mechanism_;
};

}  // namespace smces
