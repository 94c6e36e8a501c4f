#pragma once

#include <mujoco/mujoco.h>

#include <Eigen/Geometry>
#include <optional>
#include <span>
#include <vector>

#include "plant/mujoco/model_file.h"
#include "plant/mujoco/objects.h"
#include "plant/twin/mechanism.h"

namespace smces::twin {

/// One of the three-vectors or matrices in an array of MuJoCo's.
inline Eigen::Vector3d vector_in(const mjtNum* array, int index) { return Eigen::Vector3d(array + 3 * index); }
inline Eigen::Matrix3d matrix_in(const mjtNum* array, int index) {
  return Eigen::Matrix3d(array + 9 * index).transpose();
}
Triple triple_of(const Eigen::Vector3d& vector);
Square square_of(const Eigen::Matrix3d& matrix);

/// Where a model's links are at its rest position, so that its parts can be put in their links' terms.
class Frames {
 public:
  /// The model must outlive this. With `in_plane`, it takes a plane of motion if the joints have one.
  Frames(const mjModel& model, bool in_plane);

  [[nodiscard]] const mjData& rest() const { return *rest_; }
  [[nodiscard]] bool is_planar() const { return is_planar_; }
  [[nodiscard]] const Eigen::Isometry3d& of(std::size_t link) const { return frames_[link]; }
  [[nodiscard]] std::size_t link_of(int body) const;

  // From the world's frame at rest to a link's.
  [[nodiscard]] Triple point(std::size_t link, const Eigen::Vector3d& point) const;
  [[nodiscard]] Triple direction(std::size_t link, const Eigen::Vector3d& direction) const;

  [[nodiscard]] Probe probe(std::span<const BodyPoint> points) const;

 private:
  [[nodiscard]] std::optional<Eigen::Vector3d> normal_of_motion() const;

  const mjModel& model_;
  Owned<mjData> rest_;
  bool is_planar_ = false;
  std::vector<Eigen::Isometry3d> frames_;
};

}  // namespace smces::twin
