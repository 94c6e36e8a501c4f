#pragma once

#include <mujoco/mujoco.h>

#include <span>
#include <utility>
#include <vector>

#include "plant/twin/frames.h"

namespace smces::twin {

/// `inverse_mass` is how easily the constraint gives way, at the model's rest position.
Softness softness_of(const mjModel& model, const mjtNum* solref, const mjtNum* solimp, double margin,
                     double inverse_mass);

/// The pairs of geoms that MuJoCo lets touch, with the simpler shape first.
std::vector<std::pair<int, int>> touching_pairs(const mjModel& model);

/// Adds the feet, capsules and pairs. Returns false if a planar mechanism has a contact that pushes out of its plane.
bool add_contacts(const mjModel& model, const Frames& frames, Mechanism& mechanism);

}  // namespace smces::twin
