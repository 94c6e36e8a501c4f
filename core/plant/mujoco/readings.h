#pragma once

#include <mujoco/mujoco.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "expression/block.h"
#include "expression/scope.h"
#include "plant/mujoco/objects.h"

namespace smces {

/// The quantities of a model that expressions can name. Only those that they do name are worked out and copied.
class Readings {
 public:
  /// What MuJoCo has to compute after a step for a quantity to be fresh. Each includes those before it.
  enum class Needs : std::uint8_t { Nothing, Positions, Velocities, Dynamics, BodyForces };

  /// Defines the names. The model and this object must outlive the scope's use of them.
  Readings(const mjModel& model, Scope& scope);
  Readings(const Readings&) = delete;
  Readings& operator=(const Readings&) = delete;

  using Read = std::function<void(const mjModel&, const mjData&, double* out)>;
  struct Reading {
    VariableRange variables;
    Needs needs;
    Read read;
    std::vector<BodyPoint> points;  ///< Whose weighted sum it is, if it is one.
  };

  static void refresh(const mjModel& model, mjData& data, Needs needs);
  void copy(const mjModel& model, const mjData& data, Block& block) const;
  [[nodiscard]] Needs needs() const { return needs_; }
  [[nodiscard]] bool is_of_state(Variable variable) const;
  [[nodiscard]] const std::vector<Reading>& taken() const { return taken_; }

 private:
  Value take(mjtSize size, Needs needs, Read read, std::vector<BodyPoint> points = {});
  void offer(const std::string& name, mjtSize size, Needs needs, Read read);
  void offer_array(const std::string& name, mjtNum* mjData::* array, mjtSize first, mjtSize size, Needs needs);
  void offer_point(const std::string& name, mjtNum* mjData::* array, int id, std::vector<BodyPoint> points);
  void offer_frame(const std::string& name, mjtObj type, int id, mjtNum* mjData::* positions,
                   mjtNum* mjData::* matrices, const BodyPoint& origin);
  void offer_raw_arrays(const mjModel& model);
  void offer_objects(const mjModel& model);
  void offer_contacts(const mjModel& model);

  Scope* scope_;
  std::vector<Reading> taken_;
  Needs needs_ = Needs::Nothing;
};

}  // namespace smces
