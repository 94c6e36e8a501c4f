#include "plant/twin/contacts.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace smces::twin {
namespace {

bool may_touch(const mjModel& model, int first, int second) {
  if ((model.geom_contype[first] & model.geom_conaffinity[second]) == 0 &&
      (model.geom_contype[second] & model.geom_conaffinity[first]) == 0)
    return false;
  const auto [low, high] = std::minmax(model.geom_bodyid[first], model.geom_bodyid[second]);
  if (std::ranges::contains(std::span(model.exclude_signature, model.nexclude), (low << 16) + high)) return false;
  const int a = model.body_weldid[low];
  const int b = model.body_weldid[high];
  const auto holds = [&](int parent, int child) {
    return parent != 0 && child != 0 && model.body_weldid[model.body_parentid[child]] == parent;
  };
  return a != b && model.body_dofnum[a] + model.body_dofnum[b] > 0 && !holds(a, b) && !holds(b, a);
}

/// The geom of higher priority decides. Equals blend their softness, and take the greater friction.
Surface surface_of(const mjModel& model, int first, int second) {
  const double margin = model.geom_margin[first] + model.geom_margin[second];
  double inverse_mass =
      model.body_invweight0[2 * model.geom_bodyid[first]] + model.body_invweight0[2 * model.geom_bodyid[second]];
  if (model.geom_priority[first] > model.geom_priority[second]) second = first;
  if (model.geom_priority[second] > model.geom_priority[first]) first = second;
  const double share =
      (model.geom_solmix[second] + mjMINVAL) / (model.geom_solmix[first] + model.geom_solmix[second] + 2 * mjMINVAL);
  std::array<double, mjNREF> solref{};
  std::array<double, mjNIMP> solimp{};
  const bool is_direct = std::min(model.geom_solref[mjNREF * first], model.geom_solref[mjNREF * second]) <= 0;
  for (int i = 0; i < mjNREF; ++i) {
    const double a = model.geom_solref[mjNREF * first + i];
    const double b = model.geom_solref[mjNREF * second + i];
    solref[i] = is_direct ? std::min(a, b) : std::lerp(a, b, share);
  }
  for (int i = 0; i < mjNIMP; ++i)
    solimp[i] = std::lerp(model.geom_solimp[mjNIMP * first + i], model.geom_solimp[mjNIMP * second + i], share);
  double friction = 0;
  if (std::max(model.geom_condim[first], model.geom_condim[second]) > 1) {
    friction = std::max({model.geom_friction[3 * first], model.geom_friction[3 * second], mjMINMU});
    inverse_mass *= (1 + friction * friction) * 2 * friction * friction / model.opt.impratio;
  }
  return {softness_of(model, solref.data(), solimp.data(), margin, inverse_mass), static_cast<float>(friction)};
}

Capsule capsule_of(const mjModel& model, const Frames& frames, int geom) {
  const std::size_t link = frames.link_of(model.geom_bodyid[geom]);
  const bool has_length = model.geom_type[geom] == mjGEOM_CAPSULE;
  return {link, frames.point(link, vector_in(frames.rest().geom_xpos, geom)),
          has_length ? frames.direction(link, matrix_in(frames.rest().geom_xmat, geom).col(2)) : Triple{},
          has_length ? static_cast<float>(model.geom_size[3 * geom + 1]) : 0,
          static_cast<float>(model.geom_size[3 * geom])};
}

void add_feet(const mjModel& model, const Frames& frames, int plane, int geom, std::vector<Foot>& feet) {
  const mjData& rest = frames.rest();
  const Eigen::Vector3d normal = matrix_in(rest.geom_xmat, plane).col(2);
  const Eigen::Vector3d size = vector_in(model.geom_size, geom);
  const Eigen::Matrix3d axes = matrix_in(rest.geom_xmat, geom);
  Foot foot{.link = frames.link_of(model.geom_bodyid[geom]),
            .radius = static_cast<float>(size.x()),
            .normal = frames.direction(0, normal),
            .height = static_cast<float>(normal.dot(vector_in(rest.geom_xpos, plane))),
            .surface = surface_of(model, plane, geom)};
  const auto add_at = [&](const Eigen::Vector3d& offset) {
    foot.centre = frames.point(foot.link, vector_in(rest.geom_xpos, geom) + axes * offset);
    feet.push_back(foot);
  };
  if (model.geom_type[geom] == mjGEOM_SPHERE) {
    add_at({0, 0, 0});
  } else if (model.geom_type[geom] == mjGEOM_CAPSULE) {
    foot.heading = frames.direction(foot.link, axes.col(2));
    for (const double end : {-1, 1}) add_at({0, 0, end * size.y()});
  } else {
    foot.radius = 0;
    for (int corner = 0; corner < 8; ++corner)
      add_at(size.cwiseProduct(Eigen::Vector3d(corner % 2 * 2 - 1, corner / 2 % 2 * 2 - 1, corner >= 4 ? 1 : -1)));
  }
}

bool stays_in_plane(const Mechanism& mechanism) {
  const auto is_nil = [](float x) { return std::abs(x) < 1e-6F; };
  // The friction pyramid of a shape with no heading stands square to the world's axes.
  const bool is_square =
      std::ranges::any_of(mechanism.world, [&](const Triple& row) { return is_nil(std::abs(row[2]) - 1); });
  const auto foot_stays = [&](const Foot& foot) {
    return is_nil(foot.normal[2]) && (foot.heading ? is_nil((*foot.heading)[2]) : is_square);
  };
  const auto pair_stays = [&](const CapsulePair& pair) {
    const Capsule& a = mechanism.capsules[pair.first];
    const Capsule& b = mechanism.capsules[pair.second];
    return is_square && is_nil(a.axis[2]) && is_nil(b.axis[2]) && is_nil(a.centre[2] - b.centre[2]);
  };
  return std::ranges::all_of(mechanism.feet, foot_stays) && std::ranges::all_of(mechanism.pairs, pair_stays);
}

}  // namespace

Softness softness_of(const mjModel& model, const mjtNum* solref, const mjtNum* solimp, double margin,
                     double inverse_mass) {
  const auto share = [&](int i) { return std::clamp(solimp[i], mjMINIMP, mjMAXIMP); };
  const double last = share(1);
  const double time = std::max(solref[0], 2 * model.opt.timestep);
  const bool is_direct = solref[0] <= 0;
  const double stiffness = (is_direct ? -solref[0] : 1 / std::pow(time * solref[1], 2)) / (last * last);
  const double damping = (is_direct ? -solref[1] : 2 / time) / last;
  const auto single = [](double x) { return static_cast<float>(x); };
  return {single(margin), single(stiffness),     single(damping),  single(share(0)),
          single(last),   single(1 / solimp[2]), single(share(3)), single(1 / std::max(inverse_mass, mjMINVAL))};
}

std::vector<std::pair<int, int>> touching_pairs(const mjModel& model) {
  std::vector<std::pair<int, int>> pairs;
  if ((model.opt.disableflags & mjDSBL_CONTACT) != 0) return pairs;
  for (int first = 0; first < model.ngeom; ++first) {
    for (int second = first + 1; second < model.ngeom; ++second) {
      if (!may_touch(model, first, second)) continue;
      const bool in_order = model.geom_type[first] <= model.geom_type[second];
      pairs.emplace_back(in_order ? first : second, in_order ? second : first);
    }
  }
  return pairs;
}

bool add_contacts(const mjModel& model, const Frames& frames, Mechanism& mechanism) {
  std::map<int, std::size_t> capsules;
  const auto capsule = [&](int geom) {
    const auto [entry, is_new] = capsules.try_emplace(geom, capsules.size());
    if (is_new) mechanism.capsules.push_back(capsule_of(model, frames, geom));
    return entry->second;
  };
  for (const auto& [first, second] : touching_pairs(model)) {
    if (model.geom_type[first] == mjGEOM_PLANE) {
      add_feet(model, frames, first, second, mechanism.feet);
    } else {
      mechanism.pairs.push_back({capsule(first), capsule(second), surface_of(model, first, second)});
    }
  }
  std::ranges::stable_sort(mechanism.feet, {}, &Foot::link);
  return !mechanism.is_planar || stays_in_plane(mechanism);
}

}  // namespace smces::twin
