#pragma once

#include <mujoco/mujoco.h>

#include <array>
#include <span>
#include <string>
#include <vector>

namespace smces {

/// A body, joint, site or the like, and what expressions call it.
struct Object {
  int id = 0;
  std::string name;
};

/// An object without a name takes its owner's where that is unambiguous (a joint its body's, an actuator its joint's),
/// and else its number.
std::vector<Object> objects_of(const mjModel& model, mjtObj type);

/// How many entries of qvel a joint has.
int velocity_count(const mjModel& model, int joint);

/// Where a ball or free joint's quaternion is in qpos, or -1.
int quaternion_address(const mjModel& model, int joint);

/// A start is qpos, qvel and, from a region, a turn for each quaternion.
void place_start(const mjModel& model, std::span<const double> start, bool normalises, double* qpos, double* qvel);

/// A point that moves with a body, given in the body's frame.
struct BodyPoint {
  int body = 0;
  std::array<double, 3> point{};
  double weight = 1;
};

}  // namespace smces
