#include "plant/twin/coverage.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "plant/twin/contacts.h"

namespace smces::twin {
namespace {

/// Whether the model has each thing, and its name.
using Features = std::vector<std::pair<bool, const char*>>;

template <class T>
bool any_set(const T* array, mjtSize size) {
  return std::ranges::any_of(std::span(array, size), [](T entry) { return entry != T{}; });
}

bool is_parabolic(const mjtNum* solimp) { return solimp[4] == 2 && solimp[2] > 1e-9; }

Features of_whole(const mjModel& m) {
  constexpr int kHarmless = mjDSBL_CONTACT | mjDSBL_WARMSTART | mjDSBL_SENSOR | mjDSBL_MIDPHASE | mjDSBL_AUTORESET |
                            mjDSBL_NATIVECCD | mjDSBL_ISLAND | mjDSBL_MULTICCD | mjDSBL_EULERDAMP;
  const bool has_medium = m.opt.density > 0 || m.opt.viscosity > 0;
  const bool tendons_act = any_set(m.tendon_limited, m.ntendon) || any_set(m.tendon_stiffness, m.ntendon) ||
                           any_set(m.tendon_damping, m.ntendon) || any_set(m.tendon_armature, m.ntendon) ||
                           any_set(m.tendon_frictionloss, m.ntendon) ||
                           any_set(m.tendon_stiffnesspoly, mjNPOLY * m.ntendon) ||
                           any_set(m.tendon_dampingpoly, mjNPOLY * m.ntendon);
  const bool is_explicit = m.opt.integrator == mjINT_EULER || m.opt.integrator == mjINT_RK4;
  return {{m.neq > 0, "equality"},
          {m.npair > 0, "pair"},
          {m.nflex > 0, "flex"},
          {m.nhistory > 0, "nsample"},
          {m.nmocap > 0 && m.nkey > 0, "mocap"},
          {std::ranges::contains(std::span(m.sensor_type, m.nsensor), mjSENS_CLOCK), "clock"},
          {tendons_act, "tendon"},
          {!is_explicit && (m.opt.integrator != mjINT_IMPLICITFAST || has_medium), "integrator"},
          {m.opt.noslip_iterations > 0, "noslip_iterations"},
          {(m.opt.disableflags & ~kHarmless) != 0 || (m.opt.enableflags & ~mjENBL_ENERGY) != 0, "flag"},
          {m.opt.disableactuator != 0, "actuatorgroupdisable"},
          {has_medium && any_set(m.opt.wind, 3), "wind"},
          {has_medium && any_set(m.geom_fluid, mjNFLUID * m.ngeom), "fluidshape"},
          {any_set(m.body_gravcomp, m.nbody), "gravcomp"},
          {any_set(m.dof_frictionloss, m.nv), "frictionloss"},
          {any_set(m.jnt_stiffnesspoly, mjNPOLY * m.njnt), "stiffness"},
          {any_set(m.dof_dampingpoly, mjNPOLY * m.nv), "damping"},
          {any_set(m.geom_surfacevel, 6 * m.ngeom), "surfacevel"},
          {any_set(m.geom_adhesion, m.ngeom), "adhesion"},
          {any_set(m.actuator_damping, m.nactuator) || any_set(m.actuator_armature, m.nactuator) ||
               any_set(m.actuator_dampingpoly, mjNPOLY * m.nactuator),
           "actuator"}};
}

bool is_simple_joint(const mjModel& m, int joint) {
  return m.jnt_type[joint] == mjJNT_HINGE || m.jnt_type[joint] == mjJNT_SLIDE;
}

void add_joints(const mjModel& m, Features& features) {
  for (int joint = 0; joint < m.njnt; ++joint) {
    features.emplace_back(!is_simple_joint(m, joint) && (m.jnt_limited[joint] || m.jnt_stiffness[joint] != 0), "ball");
    features.emplace_back(m.jnt_limited[joint] && !is_parabolic(m.jnt_solimp + mjNIMP * joint), "solimplimit");
  }
  for (int id = 0; id < m.nactuator; ++id) {
    const bool on_joint = m.actuator_trntype[id] == mjTRN_JOINT && is_simple_joint(m, m.actuator_trnid[2 * id]);
    const bool is_affine = m.actuator_dyntype[id] == mjDYN_NONE && m.actuator_gaintype[id] == mjGAIN_FIXED &&
                           (m.actuator_biastype[id] == mjBIAS_NONE || m.actuator_biastype[id] == mjBIAS_AFFINE);
    features.emplace_back(!on_joint || !is_affine, "actuator");
    // MuJoCo takes a servo's damping implicitly only while its force is within range.
    features.emplace_back(m.opt.integrator == mjINT_IMPLICITFAST && m.actuator_forcelimited[id] &&
                              m.actuator_biasprm[mjNBIAS * id + 2] != 0,
                          "forcerange");
    features.emplace_back(on_joint && m.jnt_actfrclimited[m.actuator_trnid[2 * id]], "actuatorfrcrange");
  }
}

void add_geoms(const mjModel& m, Features& features) {
  const auto is_round = [&](int geom) {
    return m.geom_type[geom] == mjGEOM_SPHERE || m.geom_type[geom] == mjGEOM_CAPSULE;
  };
  for (const auto& [first, second] : touching_pairs(m)) {
    const bool on_floor = m.geom_type[first] == mjGEOM_PLANE && m.body_dofnum[m.body_weldid[m.geom_bodyid[first]]] == 0;
    const bool is_known =
        on_floor ? is_round(second) || m.geom_type[second] == mjGEOM_BOX : is_round(first) && is_round(second);
    const int dimensions = std::max(m.geom_condim[first], m.geom_condim[second]);
    features.emplace_back(!is_known, "geom");
    features.emplace_back(dimensions > 3, "condim");
    features.emplace_back(dimensions > 1 && m.opt.cone != mjCONE_PYRAMIDAL, "cone");
    for (const int geom : {first, second})
      features.emplace_back(!is_parabolic(m.geom_solimp + mjNIMP * geom), "solimp");
  }
}

}  // namespace

std::optional<std::string> first_gap(const mjModel& model) {
  // Every pair of geoms is looked at in every control period.
  constexpr int kMostGeoms = 200;
  if (model.ngeom > kMostGeoms) return "geom";
  Features features = of_whole(model);
  add_joints(model, features);
  add_geoms(model, features);
  const auto found = std::ranges::find(features, true, &Features::value_type::first);
  return found == features.end() ? std::nullopt : std::optional<std::string>(found->second);
}

}  // namespace smces::twin
