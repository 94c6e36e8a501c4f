#pragma once

#include <mujoco/mujoco.h>

#include <span>

#include "plant/mujoco/drives.h"
#include "plant/twin/frames.h"

namespace smces::twin {

/// The model must have no gap. `places` are what its inputs drive: controls and joint forces, and every control among
/// them.
Mechanism mechanism_of(const mjModel& model, std::span<const Drives::Place> places);

}  // namespace smces::twin
