#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "plant/twin/mechanism.h"
#include "support/lanes.h"

namespace smces::twin {

enum class Integrator : std::uint8_t {
  Euler,  ///< MuJoCo's, and its implicitfast.
  RungeKutta,
  Leapfrog,  ///< Nearly as true as Runge-Kutta, for a quarter of the work.
};

struct Period {
  Integrator integrator = Integrator::Euler;
  int steps = 0;
  float timestep = 0;
  /// Probes then show the last state that the integrator looked at, as mj_step leaves them.
  bool stale_probes = false;
};

/// Rows of kBlockLanes lanes.
struct LaneRows {
  float* state = nullptr;  ///< qpos, then qvel.

  const float* inputs = nullptr;
  float* probes = nullptr;  ///< Three rows for each.
};

/// Advances a mechanism in float32, one rollout in each SIMD lane.
class Stepper {
 public:
  virtual ~Stepper() = default;
  /// Lanes outside `live` stay as they are, and cost nothing. With no steps it begins an episode.
  virtual void advance(const LaneRows& rows, LaneMask live, const Period& period) = 0;
};

/// The mechanism and the probes must outlive the result.
std::unique_ptr<Stepper> make_stepper(const Mechanism& mechanism, std::span<const Probe> probes);

}  // namespace smces::twin
