#include "plant/mujoco/objects.h"

#include <algorithm>

namespace smces {
namespace {

mjtSize count_of(const mjModel& model, mjtObj type) {
  switch (type) {
    case mjOBJ_BODY: return model.nbody;
    case mjOBJ_JOINT: return model.njnt;
    case mjOBJ_GEOM: return model.ngeom;
    case mjOBJ_SITE: return model.nsite;
    case mjOBJ_TENDON: return model.ntendon;
    case mjOBJ_ACTUATOR: return model.nactuator;
    case mjOBJ_SENSOR: return model.nsensor;
    default: return model.nkey;
  }
}

std::string name_of(const mjModel& model, mjtObj type, int id) {
  if (const char* own = mj_id2name(&model, type, id)) return own;
  if (type == mjOBJ_JOINT) return name_of(model, mjOBJ_BODY, model.jnt_bodyid[id]);
  if (type == mjOBJ_ACTUATOR && model.actuator_trntype[id] == mjTRN_JOINT)
    return name_of(model, mjOBJ_JOINT, model.actuator_trnid[2 * id]);
  return "";
}

}  // namespace

std::vector<Object> objects_of(const mjModel& model, mjtObj type) {
  std::vector<Object> wished;
  for (int id = 0; id < count_of(model, type); ++id) wished.push_back({id, name_of(model, type, id)});
  std::vector<Object> objects = wished;
  for (auto& [id, name] : objects) {
    const bool borrowed = mj_id2name(&model, type, id) == nullptr;
    if (borrowed && (name.empty() || std::ranges::count(wished, name, &Object::name) > 1)) name = std::to_string(id);
  }
  return objects;
}

int velocity_count(const mjModel& model, int joint) {
  if (model.jnt_type[joint] == mjJNT_FREE) return 6;
  return model.jnt_type[joint] == mjJNT_BALL ? 3 : 1;
}

void place_start(const mjModel& model, std::span<const double> start, bool normalises, double* qpos, double* qvel) {
  std::copy_n(start.data(), model.nq, qpos);
  std::copy_n(start.data() + model.nq, model.nv, qvel);
  std::span<const double> turns = start.subspan(model.nq + model.nv);
  for (int joint = 0; joint < model.njnt; ++joint) {
    const int address = quaternion_address(model, joint);
    if (address < 0) continue;
    if (normalises) mju_normalize4(qpos + address);
    if (turns.empty()) continue;
    if (mju_norm3(turns.data()) > 0) mju_quatIntegrate(qpos + address, turns.data(), 1);
    turns = turns.subspan(3);
  }
}

int quaternion_address(const mjModel& model, int joint) {
  if (model.jnt_type[joint] == mjJNT_FREE) return model.jnt_qposadr[joint] + 3;
  return model.jnt_type[joint] == mjJNT_BALL ? model.jnt_qposadr[joint] : -1;
}

}  // namespace smces
