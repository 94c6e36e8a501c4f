#include "plant/mujoco/mujoco_plant.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

#include "plant/mujoco/drives.h"
#include "plant/mujoco/model_file.h"
#include "plant/mujoco/objects.h"
#include "plant/mujoco/readings.h"
#include "plant/mujoco/settings.h"
#include "plant/twin/twin.h"

namespace smces {
namespace {

// The faults that follow MuJoCo's own counted warnings.
enum : std::uint8_t { kOtherWarning = mjNWARNING, kError, kBadSetting };

std::vector<std::string> fault_names() {
  static_assert(mjNWARNING == 7);
  return {"MuJoCo: singular inertia",
          "MuJoCo: too many contacts",
          "MuJoCo: too many constraints",
          "MuJoCo: positions blew up",
          "MuJoCo: velocities blew up",
          "MuJoCo: accelerations blew up",
          "MuJoCo: bad control",
          "MuJoCo: warning",
          "MuJoCo: error",
          "MuJoCo: a number under [plant.set] is not physical"};
}

int steps_per_period(const PlantSection& section, double timestep) {
  const double steps = 1 / (section.rate_hz * timestep);
  constexpr double kMostSteps = 1e6;
  if (std::abs(steps - std::round(steps)) <= 1e-6 * steps && steps < kMostSteps)
    return static_cast<int>(std::round(steps));
  const double more = std::ceil(steps);
  throw InputError(
      section.rate_where,
      std::format("a control period at {:g} Hz is {:.6g} of the model's timesteps of {:g} s, but must be a whole "
                  "number of them; use rate_hz = {:.10g}, or change the model's step with timestep = {:.10g}",
                  section.rate_hz, steps, timestep, 1 / (more * timestep), 1 / (section.rate_hz * more)));
}

int keyframe_of(const mjModel& model, const Text& name) {
  if (name.empty()) return -1;
  const std::vector<std::string> names = names_of(objects_of(model, mjOBJ_KEY));
  const auto found = std::ranges::find(names, name.text);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  throw InputError(name.where,
                   std::format("the model has no keyframe '{}'{}", name.text, suggestion(name.text, names)));
}

class MujocoPlant final : public Plant {
 public:
  MujocoPlant(const PlantSite& site, ModelFile file)
      : model_(std::move(file.model)),
        as_gymnasium_(site.project.plant.conventions == Conventions::Gymnasium),
        keyframe_(keyframe_of(*model_, site.project.plant.keyframe)),
        readings_(*model_, site.scope),
        first_routine_(site.routines.size()) {
    const Project& project = site.project;
    model_->opt.timestep = project.plant.timestep.value_or(model_->opt.timestep);
    steps_ = steps_per_period(project.plant, model_->opt.timestep);
    model_files = std::move(file.hashes);
    libraries = {{"mujoco", mj_versionString()}};
    faults = fault_names();
    clips_given_actions = !as_gymnasium_;
    declare_state(site.scope, project.plant.model.where);
    const std::vector<ActionSection> sections =
        complete_actions(*model_, project, keyframe_ < 0 ? nullptr : model_->key_ctrl + keyframe_ * model_->nu);
    declare_actions(sections, site);
    site.routines.resize(first_routine_ + kRoutines);
    settings_.emplace(*model_, project.plant.set, site.scope, site.routines[first_routine_ + kSettings]);
    drives_.emplace(*model_, project, sections, applied_actions, site.scope, site.routines[first_routine_ + kDrives]);
    if (!project.search.draft) return;
    if (settings_->empty())
      twin_ = Twin::of({*model_, readings_, *drives_, first_routine_ + kDrives, state, steps_, as_gymnasium_});
    drafts = twin_ ? twin_->drafts() : own_drafts();
  }

  [[nodiscard]] std::size_t width_at(Fidelity fidelity) const override {
    return twin_ && fidelity != Fidelity::Exact ? kBlockLanes : 1;
  }
  [[nodiscard]] std::optional<int> fixed_substeps() const override { return steps_; }
  [[nodiscard]] std::unique_ptr<PlantLanes> lanes(Fidelity fidelity, const std::vector<bool>& heeded) const override {
    if (width_at(fidelity) > 1) return twin_->lanes(fidelity, heeded);
    return std::make_unique<Lanes>(*this, fidelity);
  }

  [[nodiscard]] bool is_of_state(Variable variable) const override {
    return state.contains(variable) || readings_.is_of_state(variable);
  }

  [[nodiscard]] std::vector<double> coordinates_near(std::span<const double> now,
                                                     std::span<const double> centre) const override {
    std::vector<double> found(now.begin(), now.end());
    for (const int address : quaternions_) {
      found.resize(found.size() + 3);
      mju_subQuat(&found[found.size() - 3], &now[address], &centre[address]);
      std::copy_n(&centre[address], 4, &found[address]);
    }
    return found;
  }

 private:
  enum : std::uint8_t { kSettings, kDrives, kRoutines };

  class Lanes final : public PlantLanes {
   public:
    Lanes(const MujocoPlant& plant, Fidelity fidelity)
        : plant_(plant),
          is_draft_(fidelity == Fidelity::Rough),
          own_arrays_(plant.settings_->empty() ? nullptr : mj_copyModel(nullptr, plant.model_.get())),
          model_(own_arrays_ ? *own_arrays_ : *plant.model_),
          data_(mj_makeData(&model_)) {
      if (is_draft_) cheapen(model_.opt);
    }

    void reset(Block& block, std::size_t /*lane*/, std::span<const double> start, int substeps) override {
      steps_ = is_draft_ ? substeps : plant_.steps_;
      if (is_draft_) model_.opt.timestep = plant_.model_->opt.timestep * plant_.steps_ / steps_;
      fault_.reset();
      take_mujoco_warning();
      guarded([&] {
        mj_resetData(&model_, data_.get());
        if (own_arrays_) {
          block.set_up_episode();
          block.run(plant_.first_routine_ + kSettings);
          if (!plant_.settings_->apply(block, model_, *data_)) fault_ = kBadSetting;
        }
        if (own_arrays_ || plant_.keyframe_ >= 0) mj_resetDataKeyframe(&model_, data_.get(), plant_.keyframe_);
        place_start(model_, start, !plant_.as_gymnasium_, data_->qpos, data_->qvel);
        if (!fault_) mj_forward(&model_, data_.get());
        if (!fault_ && !plant_.as_gymnasium_ && needs_body_forces()) mj_rnePostConstraint(&model_, data_.get());
      });
      publish(block);
    }

    std::optional<std::size_t> advance(Block& block, LaneMask /*live*/) override {
      if (fault_) return fault_;
      block.run(plant_.first_routine_ + kDrives);
      plant_.drives_->apply(block, 0, *data_);
      guarded([&] {
        for (int i = 0; i < steps_; ++i) mj_step(&model_, data_.get());
        // MuJoCo looks at a state only when it steps from it, and the last one of an episode counts too.
        mj_checkPos(&model_, data_.get());
        mj_checkVel(&model_, data_.get());
        if (!plant_.as_gymnasium_) {
          Readings::refresh(model_, *data_, plant_.readings_.needs());
        } else if (needs_body_forces()) {
          mj_rnePostConstraint(&model_, data_.get());
        }
      });
      // After a blow-up MuJoCo has put back the model's rest state, which must not pass for the plant's.
      if (!fault_) publish(block);
      return fault_;
    }

   private:
    static void cheapen(mjOption& option) {
      if (option.integrator == mjINT_RK4) option.integrator = mjINT_IMPLICITFAST;
      option.solver = mjSOL_NEWTON;
      option.tolerance = std::max(option.tolerance, 1e-4);
      option.disableflags |= mjDSBL_ISLAND;
      option.enableflags &= ~mjENBL_SLEEP;
    }

    [[nodiscard]] bool needs_body_forces() const { return plant_.readings_.needs() == Readings::Needs::BodyForces; }

    void publish(Block& block) const {
      double* rows = block.doubles(plant_.state.first);
      std::copy_n(data_->qvel, model_.nv, std::copy_n(data_->qpos, model_.nq, rows));
      if (!fault_) plant_.readings_.copy(model_, *data_, block);
    }

    template <class Work>
    void guarded(Work work) {
      try {
        work();
      } catch (const MujocoError&) {
        fault_ = kError;
      }
      if (take_mujoco_warning() && !fault_) fault_ = kOtherWarning;
      for (std::size_t kind = 0; kind < mjNWARNING; ++kind) {
        if (data_->warning[kind].number > 0) fault_ = kind;
      }
    }

    const MujocoPlant& plant_;
    bool is_draft_;
    Owned<mjModel> own_arrays_;  // Only where scenarios change the model.
    mjModel model_;              // Options of its own, over arrays that are shared or `own_arrays_`.
    Owned<mjData> data_;
    int steps_ = 0;
    std::optional<std::size_t> fault_;
  };

  /// Names the next `size` entries of qpos or, once that is full, of qvel.
  void declare_entries(Scope& scope, const std::string& name, int size, const char* unit, bool independent = true) {
    const mjModel& model = *model_;
    const mjtNum* rest_positions = keyframe_ < 0 ? model.qpos0 : model.key_qpos + keyframe_ * model.nq;
    scope.define(name, Value{scope.graph().read({state[state_names.size()], static_cast<std::size_t>(size)})});
    for (int i = 0; i < size; ++i) {
      const mjtSize at = std::ssize(state_names);
      const bool is_position = at < model.nq;
      const double rest_velocity =
          keyframe_ < 0 || is_position ? 0 : model.key_qvel[keyframe_ * model.nv + at - model.nq];
      coordinates.index.add(is_position ? std::format("qpos[{}]", at) : std::format("qvel[{}]", at - model.nq), at);
      coordinates.add(state_names.emplace_back(entry_name(name, i, size)), unit,
                      is_position ? rest_positions[at] : rest_velocity, independent);
    }
  }

  void declare_state(Scope& scope, const Location& where) {
    const mjModel& model = *model_;
    if (model.nv == 0) throw InputError(where, "the model has no joint, so nothing in it can move");
    Graph& graph = scope.graph();
    state = graph.add_variables(model.nq + model.nv);
    const std::vector<Object> joints = objects_of(model, mjOBJ_JOINT);
    for (const auto& [id, name] : joints) {
      const int type = model.jnt_type[id];
      if (type != mjJNT_BALL)
        declare_entries(scope, "joint." + name + ".pos", type == mjJNT_FREE ? 3 : 1, type == mjJNT_HINGE ? "rad" : "m");
      if (quaternion_address(model, id) >= 0) declare_entries(scope, "joint." + name + ".quat", 4, "", false);
    }
    for (const auto& [id, name] : joints) {
      const int type = model.jnt_type[id];
      if (type != mjJNT_BALL)
        declare_entries(scope, "joint." + name + ".vel", type == mjJNT_FREE ? 3 : 1,
                        type == mjJNT_HINGE ? "rad/s" : "m/s");
      if (quaternion_address(model, id) >= 0) declare_entries(scope, "joint." + name + ".angvel", 3, "rad/s");
    }
    for (const auto& [id, name] : joints) {
      if (quaternion_address(model, id) < 0) continue;
      quaternions_.push_back(quaternion_address(model, id));
      for (int i = 0; i < 3; ++i) coordinates.add(entry_name("joint." + name + ".rot", i, 3), "rad", 0);
    }
    const std::vector<Term> all = graph.read(state);
    scope.define("qpos", Value{{all.begin(), all.begin() + model.nq}});
    scope.define("qvel", Value{{all.begin() + model.nq, all.end()}});
    default_observations = {{{"qpos", where}, {}, {"qpos", where}}, {{"qvel", where}, {}, {"qvel", where}}};
  }

  /// From five times the model's step, or 25 ms, past which contacts go soft; doubling up to the model's own.
  [[nodiscard]] std::vector<int> own_drafts() const {
    std::vector<int> found;
    const double period = model_->opt.timestep * steps_;
    for (int steps = std::max(static_cast<int>(std::ceil(period / 0.026)), (steps_ + 4) / 5); steps < steps_;
         steps *= 2)
      found.push_back(steps);
    if (model_->opt.integrator == mjINT_RK4 || model_->opt.solver != mjSOL_NEWTON) found.push_back(steps_);
    return found;
  }

  Owned<mjModel> model_;
  bool as_gymnasium_;
  int keyframe_;
  Readings readings_;
  std::size_t first_routine_;
  int steps_ = 0;
  std::vector<int> quaternions_;  // Their addresses in qpos.
  std::optional<ModelSettings> settings_;
  std::optional<Drives> drives_;
  std::unique_ptr<const Twin> twin_;
};

}  // namespace

std::unique_ptr<Plant> make_mujoco_plant(const PlantSite& site) {
  return std::make_unique<MujocoPlant>(site, load_model_file(site.project.sources, site.project.plant.model));
}

}  // namespace smces
