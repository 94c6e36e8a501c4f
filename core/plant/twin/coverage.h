#pragma once

#include <mujoco/mujoco.h>

#include <optional>
#include <string>

namespace smces::twin {

/// The first thing in a model that a Mechanism cannot stand for, in the words of MJCF.
std::optional<std::string> first_gap(const mjModel& model);

}  // namespace smces::twin
