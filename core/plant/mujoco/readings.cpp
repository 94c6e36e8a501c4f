#include "plant/mujoco/readings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <map>
#include <utility>

#include "plant/mujoco/objects.h"

namespace smces {
namespace {

using enum Readings::Needs;

auto part_of(mjtNum* mjData::* array, mjtSize first, mjtSize size) {
  return [=](const mjModel&, const mjData& data, double* out) { std::copy_n(data.*array + first, size, out); };
}

BodyPoint point_on(int body, const mjtNum* point, double weight = 1) {
  return {body, {point[0], point[1], point[2]}, weight};
}

/// A body's descendants follow it, up to the first body whose parent comes before it.
std::vector<BodyPoint> centres_below(const mjModel& model, int top) {
  std::vector<BodyPoint> centres;
  for (int body = top; body < model.nbody && (body == top || model.body_parentid[body] >= top); ++body) {
    if (model.body_mass[body] > 0)
      centres.push_back(
          point_on(body, model.body_ipos + 3 * body, model.body_mass[body] / model.body_subtreemass[top]));
  }
  return centres;
}

/// Which geoms belong to one side of a contact.
using Geoms = std::vector<bool>;

auto contact_force(Geoms one, Geoms other) {
  return [one = std::move(one), other = std::move(other)](const mjModel& model, const mjData& data, double* out) {
    *out = 0;
    for (int i = 0; i < data.ncon; ++i) {
      const auto [a, b] = data.contact[i].geom;
      const auto touches = [&](int own, int foreign) {
        return own >= 0 && one[own] && (other.empty() || (foreign >= 0 && other[foreign]));
      };
      if (!touches(a, b) && !touches(b, a)) continue;
      std::array<mjtNum, 6> wrench{};
      mj_contactForce(&model, &data, i, wrench.data());
      *out += wrench[0];
    }
  };
}

}  // namespace

Readings::Readings(const mjModel& model, Scope& scope) : scope_(&scope) {
  offer_raw_arrays(model);
  offer_objects(model);
  offer_contacts(model);
}

void Readings::refresh(const mjModel& model, mjData& data, Needs needs) {
  if (needs >= Dynamics) {
    mj_forward(&model, &data);
  } else if (needs >= Positions) {
    mj_kinematics(&model, &data);
    mj_comPos(&model, &data);
    if (needs == Velocities) mj_comVel(&model, &data);
  }
  if (needs == BodyForces) mj_rnePostConstraint(&model, &data);
}

void Readings::copy(const mjModel& model, const mjData& data, Block& block) const {
  for (const auto& [variables, needs, read, points] : taken_) read(model, data, block.doubles(variables.first));
}

bool Readings::is_of_state(Variable variable) const {
  return std::ranges::any_of(
      taken_, [&](const Reading& reading) { return reading.needs < Dynamics && reading.variables.contains(variable); });
}

Value Readings::take(mjtSize size, Needs needs, Read read, std::vector<BodyPoint> points) {
  needs_ = std::max(needs_, needs);
  taken_.emplace_back(scope_->graph().add_variables(size), needs, std::move(read), std::move(points));
  return {scope_->graph().read(taken_.back().variables)};
}

void Readings::offer(const std::string& name, mjtSize size, Needs needs, Read read) {
  if (size > 0)
    scope_->define_lazily(name, [this, size, needs, read = std::move(read)] { return take(size, needs, read); });
}

void Readings::offer_array(const std::string& name, mjtNum* mjData::* array, mjtSize first, mjtSize size, Needs needs) {
  offer(name, size, needs, part_of(array, first, size));
}

void Readings::offer_point(const std::string& name, mjtNum* mjData::* array, int id, std::vector<BodyPoint> points) {
  scope_->define_lazily(name, [this, array, id, points = std::move(points)] {
    return take(3, Positions, part_of(array, 3 * id, 3), points);
  });
}

void Readings::offer_frame(const std::string& name, mjtObj type, int id, mjtNum* mjData::* positions,
                           mjtNum* mjData::* matrices, const BodyPoint& origin) {
  offer_point(name + ".pos", positions, id, {origin});
  offer_array(name + ".mat", matrices, 9 * id, 9, Positions);
  offer(name + ".quat", 4, Positions, [=](const mjModel&, const mjData& data, double* out) {
    mju_mat2Quat(out, data.*matrices + 9 * id);
    mju_scl(out, out, out[0] < 0 ? -1 : 1, 4);
  });
  offer(name + ".euler", 3, Positions, [=](const mjModel&, const mjData& data, double* out) {
    const mjtNum* r = data.*matrices + 9 * id;
    std::ranges::copy(
        std::array{std::atan2(r[7], r[8]), std::atan2(-r[6], std::hypot(r[7], r[8])), std::atan2(r[3], r[0])}, out);
  });
  for (const auto& [part, first] : {std::pair{".angvel", 0}, std::pair{".vel", 3}}) {
    offer(name + part, 3, Velocities, [=](const mjModel& model, const mjData& data, double* out) {
      std::array<mjtNum, 6> twist{};
      mj_objectVelocity(&model, &data, type, id, twist.data(), 0);
      std::copy_n(twist.data() + first, 3, out);
    });
  }
}

void Readings::offer_raw_arrays(const mjModel& model) {
  const auto whole = [this](const char* name, mjtNum* mjData::* array, mjtSize size, Needs needs) {
    offer_array(name, array, 0, size, needs);
  };
  whole("act", &mjData::act, model.na, Nothing);

  whole("xpos", &mjData::xpos, 3 * model.nbody, Positions);
  whole("xquat", &mjData::xquat, 4 * model.nbody, Positions);
  whole("xmat", &mjData::xmat, 9 * model.nbody, Positions);
  whole("xipos", &mjData::xipos, 3 * model.nbody, Positions);
  whole("geom_xpos", &mjData::geom_xpos, 3 * model.ngeom, Positions);
  whole("site_xpos", &mjData::site_xpos, 3 * model.nsite, Positions);
  whole("subtree_com", &mjData::subtree_com, 3 * model.nbody, Positions);
  whole("cinert", &mjData::cinert, 10 * model.nbody, Positions);
  whole("cvel", &mjData::cvel, 6 * model.nbody, Velocities);
  whole("qacc", &mjData::qacc, model.nv, Dynamics);
  whole("qfrc_bias", &mjData::qfrc_bias, model.nv, Dynamics);
  whole("qfrc_actuator", &mjData::qfrc_actuator, model.nv, Dynamics);
  whole("qfrc_constraint", &mjData::qfrc_constraint, model.nv, Dynamics);
  whole("actuator_force", &mjData::actuator_force, model.nout, Dynamics);
  whole("sensordata", &mjData::sensordata, model.nsensordata, Dynamics);
  whole("cacc", &mjData::cacc, 6 * model.nbody, BodyForces);
  whole("cfrc_ext", &mjData::cfrc_ext, 6 * model.nbody, BodyForces);
  offer("body_mass", model.nbody, Nothing,
        [](const mjModel& now, const mjData&, double* out) { std::copy_n(now.body_mass, now.nbody, out); });
}

void Readings::offer_objects(const mjModel& model) {
  for (const auto& [id, name] : objects_of(model, mjOBJ_JOINT)) {
    offer_array("joint." + name + ".acc", &mjData::qacc, model.jnt_dofadr[id], velocity_count(model, id), Dynamics);
    if (const int address = quaternion_address(model, id); address >= 0) {
      offer("joint." + name + ".rot", 3, Nothing,
            [=](const mjModel&, const mjData& data, double* out) { mju_quat2Vel(out, data.qpos + address, 1); });
    }
  }
  for (const auto& [id, name] : objects_of(model, mjOBJ_BODY)) {
    offer_frame("body." + name, mjOBJ_XBODY, id, &mjData::xpos, &mjData::xmat, {id});
    offer_point("body." + name + ".com", &mjData::xipos, id, {point_on(id, model.body_ipos + 3 * id)});
    offer_point("body." + name + ".subtree_com", &mjData::subtree_com, id, centres_below(model, id));
    offer("body." + name + ".mass", 1, Nothing,
          [id](const mjModel& now, const mjData&, double* out) { *out = now.body_mass[id]; });
  }
  for (const auto& [id, name] : objects_of(model, mjOBJ_SITE)) {
    offer_frame("site." + name, mjOBJ_SITE, id, &mjData::site_xpos, &mjData::site_xmat,
                point_on(model.site_bodyid[id], model.site_pos + 3 * id));
  }
  for (const auto& [id, name] : objects_of(model, mjOBJ_GEOM)) {
    offer_frame("geom." + name, mjOBJ_GEOM, id, &mjData::geom_xpos, &mjData::geom_xmat,
                point_on(model.geom_bodyid[id], model.geom_pos + 3 * id));
  }
  for (const auto& [id, name] : objects_of(model, mjOBJ_TENDON))
    offer_array("tendon." + name + ".length", &mjData::ten_length, id, 1, Dynamics);
  for (const auto& [id, name] : objects_of(model, mjOBJ_ACTUATOR)) {
    offer_array("actuator." + name + ".force", &mjData::actuator_force, model.actuator_outadr[id],
                model.actuator_outnum[id], Dynamics);
  }
  for (const auto& [id, name] : objects_of(model, mjOBJ_SENSOR)) {
    offer_array("sensor." + name, &mjData::sensordata, model.sensor_adr[id], model.sensor_dim[id], Dynamics);
  }
}

/// The normal force on a geom or body, and with contact.A.B between two. A geom hides the body of its name.
void Readings::offer_contacts(const mjModel& model) {
  std::map<std::string, Geoms> sides;
  for (const mjtObj type : {mjOBJ_BODY, mjOBJ_GEOM}) {
    for (const auto& [id, name] : objects_of(model, type)) {
      Geoms members(model.ngeom);
      for (int geom = 0; geom < model.ngeom; ++geom)
        members[geom] = (type == mjOBJ_BODY ? model.geom_bodyid[geom] : geom) == id;
      offer(std::format("{}.{}.contact", type == mjOBJ_BODY ? "body" : "geom", name), 1, Dynamics,
            contact_force(members, {}));
      sides[name] = std::move(members);
    }
  }
  scope_->define_family("contact.", [this, sides](const std::string& pair) {
    for (std::size_t dot = pair.find('.'); dot != std::string::npos; dot = pair.find('.', dot + 1)) {
      const auto one = sides.find(pair.substr(0, dot));
      const auto other = sides.find(pair.substr(dot + 1));
      if (one != sides.end() && other != sides.end())
        return take(1, Dynamics, contact_force(one->second, other->second));
    }
    std::vector<std::string> names;
    for (const auto& [name, geoms] : sides) names.push_back(name);
    const std::string first = pair.substr(0, pair.find('.'));
    throw ExpressionFault("write contact.A.B, with the names of two geoms or bodies" +
                          suggestion(sides.contains(first) ? pair.substr(pair.find('.') + 1) : first, names));
  });
}

}  // namespace smces
