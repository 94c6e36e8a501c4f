#include "plant/twin/frames.h"

#include <algorithm>

namespace smces::twin {
namespace {

Eigen::Matrix3d axes_with_z(const Eigen::Vector3d& z) {
  const Eigen::Vector3d x = z.unitOrthogonal();
  return (Eigen::Matrix3d() << x, z.cross(x), z).finished();
}

}  // namespace

Triple triple_of(const Eigen::Vector3d& vector) {
  return {static_cast<float>(vector.x()), static_cast<float>(vector.y()), static_cast<float>(vector.z())};
}

Square square_of(const Eigen::Matrix3d& matrix) {
  return {triple_of(matrix.row(0)), triple_of(matrix.row(1)), triple_of(matrix.row(2))};
}

Frames::Frames(const mjModel& model, bool in_plane) : model_(model), rest_(mj_makeData(&model)) {
  mj_kinematics(&model, rest_.get());
  const std::optional<Eigen::Vector3d> normal = in_plane ? normal_of_motion() : std::nullopt;
  is_planar_ = normal.has_value();
  frames_.assign(model.nv + 1, Eigen::Isometry3d::Identity());
  if (normal) frames_[0].linear() = axes_with_z(*normal);
  for (int dof = 0; dof < model.nv; ++dof) {
    const int joint = model.dof_jntid[dof];
    const int type = model.jnt_type[joint];
    Eigen::Isometry3d& frame = frames_[dof + 1] = frames_[model.dof_parentid[dof] + 1];
    if (type == mjJNT_SLIDE || (type == mjJNT_FREE && dof < model.jnt_dofadr[joint] + 3)) continue;
    const Eigen::Vector3d anchor = vector_in(rest_->xanchor, joint);
    frame.translation() = normal ? anchor - anchor.dot(*normal) * *normal : anchor;
    if (normal) continue;
    frame.linear() = type == mjJNT_HINGE ? axes_with_z(vector_in(rest_->xaxis, joint))
                                         : matrix_in(rest_->xmat, model.jnt_bodyid[joint]);
  }
}

std::optional<Eigen::Vector3d> Frames::normal_of_motion() const {
  const std::span types(model_.jnt_type, model_.njnt);
  const auto hinge = std::ranges::find(types, mjJNT_HINGE);
  if (hinge == types.end()) return std::nullopt;
  const Eigen::Vector3d normal = vector_in(rest_->xaxis, static_cast<int>(hinge - types.begin()));
  for (int joint = 0; joint < model_.njnt; ++joint) {
    const Eigen::Vector3d axis = vector_in(rest_->xaxis, joint);
    const bool stays = types[joint] == mjJNT_HINGE ? axis.cross(normal).norm() < 1e-9
                                                   : types[joint] == mjJNT_SLIDE && std::abs(axis.dot(normal)) < 1e-9;
    if (!stays) return std::nullopt;
  }
  return normal;
}

std::size_t Frames::link_of(int body) const {
  const int moving = model_.body_weldid[body];
  return model_.body_dofnum[moving] == 0 ? 0 : model_.body_dofadr[moving] + model_.body_dofnum[moving];
}

Triple Frames::point(std::size_t link, const Eigen::Vector3d& point) const {
  return triple_of(frames_[link].inverse() * point);
}

Triple Frames::direction(std::size_t link, const Eigen::Vector3d& direction) const {
  return triple_of(frames_[link].linear().transpose() * direction);
}

Probe Frames::probe(std::span<const BodyPoint> points) const {
  Probe probe;
  for (const auto& [body, place, weight] : points) {
    const std::size_t link = link_of(body);
    const Eigen::Vector3d at_rest =
        vector_in(rest_->xpos, body) + matrix_in(rest_->xmat, body) * Eigen::Vector3d(place.data());
    probe.parts.push_back({link, static_cast<float>(weight), triple_of(weight * (frames_[link].inverse() * at_rest))});
  }
  return probe;
}

}  // namespace smces::twin
