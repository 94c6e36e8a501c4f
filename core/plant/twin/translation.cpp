#include "plant/twin/translation.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "plant/twin/contacts.h"

namespace smces::twin {
namespace {

using Eigen::Matrix3d;
using Eigen::Vector3d;

float single(double value) { return static_cast<float>(value); }

std::array<float, 2> range_of(bool limited, const mjtNum* range) {
  constexpr float kLargest = std::numeric_limits<float>::max();
  return limited ? std::array{single(range[0]), single(range[1])} : std::array{-kLargest, kLargest};
}

void shape_joint(const mjModel& model, const Frames& frames, int dof, Link& link) {
  const int joint = model.dof_jntid[dof];
  const int type = model.jnt_type[joint];
  const int part = dof - model.jnt_dofadr[joint];
  link.position = model.jnt_qposadr[joint];
  if (type == mjJNT_HINGE || type == mjJNT_SLIDE) {
    link.kind = type == mjJNT_HINGE ? Link::Kind::Hinge : Link::Kind::Slide;
    link.axis = frames.direction(dof + 1, vector_in(frames.rest().xaxis, joint));
    return;
  }
  link.axis[part % 3] = 1;
  if (type == mjJNT_FREE) link.position += std::min(part, 3);
  if (type == mjJNT_FREE && part < 3) return;
  link.kind = part % 3 == 0 ? Link::Kind::Ball : Link::Kind::RestOfBall;
  link.carrier = model.dof_parentid[dof - part % 3] + 1;
  // A free joint's quaternion is the whole orientation, and a ball's only the change from rest.
  if (type == mjJNT_FREE) link.turn = square_of(Matrix3d::Identity());
}

Link link_for(const mjModel& model, const Frames& frames, int dof) {
  const int joint = model.dof_jntid[dof];
  const std::size_t parent = model.dof_parentid[dof] + 1;
  const Eigen::Isometry3d relative = frames.of(parent).inverse() * frames.of(dof + 1);
  const bool is_explicit = model.opt.integrator == mjINT_EULER && (model.opt.disableflags & mjDSBL_EULERDAMP) != 0;
  Link link{.parent = parent,
            .carrier = parent,
            .offset = triple_of(relative.translation()),
            .turn = square_of(relative.linear()),
            .armature = single(model.dof_armature[dof]),
            .damping = single(model.dof_damping[dof]),
            .implicit_damping = is_explicit ? 0 : single(model.dof_damping[dof]),
            .stiffness = single(model.jnt_stiffness[joint])};
  shape_joint(model, frames, dof, link);
  link.reference = single(model.qpos0[link.position]);
  link.spring_rest = single(model.qpos_spring[link.position]);
  if (model.jnt_limited[joint]) {
    link.limit = {single(model.jnt_range[2 * joint]), single(model.jnt_range[2 * joint + 1]),
                  softness_of(model, model.jnt_solref + mjNREF * joint, model.jnt_solimp + mjNIMP * joint,
                              model.jnt_margin[joint], model.dof_invweight0[dof])};
  }
  return link;
}

Mass mass_on(const mjModel& model, const Frames& frames, std::size_t link) {
  const auto of_point = [](const Vector3d& at) -> Matrix3d {
    return at.squaredNorm() * Matrix3d::Identity() - at * at.transpose();
  };
  double mass = 0;
  Vector3d moment = Vector3d::Zero();
  Matrix3d inertia = Matrix3d::Zero();
  for (int body = 0; body < model.nbody; ++body) {
    if (frames.link_of(body) != link) continue;
    const Vector3d centre = frames.of(link).inverse() * vector_in(frames.rest().xipos, body);
    const Matrix3d axes = frames.of(link).linear().transpose() * matrix_in(frames.rest().ximat, body);
    mass += model.body_mass[body];
    moment += model.body_mass[body] * centre;
    inertia += axes * vector_in(model.body_inertia, body).asDiagonal() * axes.transpose();
    inertia += model.body_mass[body] * of_point(centre);
  }
  if (mass == 0) return {};
  return {single(mass), triple_of(moment / mass), square_of(inertia - mass * of_point(moment / mass))};
}

/// MuJoCo takes a body for the solid box of the same inertia.
Drag drag_on(const mjModel& model, const Frames& frames, int body) {
  const std::size_t link = frames.link_of(body);
  const Eigen::Array3d inertia = vector_in(model.body_inertia, body);
  const Eigen::Array3d box = ((inertia.sum() - 2 * inertia).max(mjMINVAL) * 6 / model.body_mass[body]).sqrt();
  const double viscous = std::numbers::pi * box.mean() * model.opt.viscosity;
  const Eigen::Array3d fourth = box.square().square();
  return {link,
          frames.point(link, vector_in(frames.rest().xipos, body)),
          square_of(matrix_in(frames.rest().ximat, body).transpose() * frames.of(link).linear()),
          single(3 * viscous),
          single(box.mean() * box.mean() * viscous),
          triple_of(model.opt.density / 2 * box.prod() / box),
          triple_of(model.opt.density / 64 * box * (fourth.sum() - fourth))};
}

void add_motor(const mjModel& model, const Drives::Place& place, Mechanism& mechanism) {
  const std::size_t input = mechanism.inputs++;
  if (place.array == &mjData::qfrc_applied) {
    mechanism.motors.push_back({.link = static_cast<std::size_t>(place.index + 1),
                                .input = input,
                                .input_range = range_of(false, nullptr),
                                .force_range = range_of(false, nullptr)});
    return;
  }
  const int id = place.index;  // Each of these actuators has one control and one force.
  const mjtNum* bias = model.actuator_biasprm + mjNBIAS * id;
  const Motor& motor =
      mechanism.motors.emplace_back(model.jnt_dofadr[model.actuator_trnid[2 * id]] + 1, input,
                                    single(model.actuator_gear[6 * id]), single(model.actuator_gainprm[mjNGAIN * id]),
                                    model.actuator_biastype[id] == mjBIAS_AFFINE ? triple_of(Vector3d(bias)) : Triple{},
                                    range_of(model.actuator_ctrllimited[id], model.actuator_ctrlrange + 2 * id),
                                    range_of(model.actuator_forcelimited[id], model.actuator_forcerange + 2 * id));
  if (model.opt.integrator == mjINT_IMPLICITFAST)
    mechanism.links[motor.link].implicit_damping -= motor.gear * motor.gear * motor.bias[2];
}

Mechanism mechanism_in(const mjModel& model, std::span<const Drives::Place> places, bool in_plane) {
  const Frames frames(model, in_plane);
  Mechanism mechanism{.is_planar = frames.is_planar(),
                      .world = square_of(frames.of(0).linear()),
                      .gravity = frames.direction(0, Vector3d(model.opt.gravity)),
                      .positions = static_cast<std::size_t>(model.nq),
                      .links = {Link{}}};
  for (int dof = 0; dof < model.nv; ++dof)
    mechanism.links.emplace_back(link_for(model, frames, dof)).load = mass_on(model, frames, dof + 1);
  for (int body = 0; body < model.nbody && (model.opt.density > 0 || model.opt.viscosity > 0); ++body) {
    if (frames.link_of(body) != 0 && model.body_mass[body] > 0) mechanism.drags.push_back(drag_on(model, frames, body));
  }
  for (const Drives::Place& place : places) add_motor(model, place, mechanism);
  return add_contacts(model, frames, mechanism) ? mechanism : mechanism_in(model, places, false);
}

}  // namespace

Mechanism mechanism_of(const mjModel& model, std::span<const Drives::Place> places) {
  return mechanism_in(model, places, true);
}

}  // namespace smces::twin
