#include "plant/twin/twin.h"

#include <algorithm>
#include <cmath>

#include "plant/mujoco/objects.h"
#include "plant/twin/coverage.h"
#include "plant/twin/stepper.h"
#include "plant/twin/translation.h"

namespace smces {

class Twin::Lanes final : public PlantLanes {
 public:
  Lanes(const Twin& twin, Fidelity fidelity, const std::vector<bool>& heeded)
      : parts_(twin.parts_), is_rough_(fidelity == Fidelity::Rough), start_(parts_.state.size) {
    const twin::Frames frames(parts_.model, twin.mechanism_.is_planar);
    for (const Readings::Reading& reading : parts_.readings.taken()) {
      const auto first = heeded.begin() + reading.variables.first;
      if (std::none_of(first, first + std::ptrdiff_t(reading.variables.size), std::identity())) continue;
      if (reading.points.empty()) {
        others_.push_back(&reading);
        needs_ = std::max(needs_, reading.needs);
        values_.resize(std::max(values_.size(), reading.variables.size));
      } else {
        probes_.push_back(frames.probe(reading.points));
        probed_.push_back(reading.variables);
      }
    }
    if (!others_.empty()) data_.reset(mj_makeData(&parts_.model));
    probe_rows_.resize(3 * probes_.size() * kBlockLanes);
    stepper_ = twin::make_stepper(twin.mechanism_, probes_);
  }

  void reset(Block& block, std::size_t lane, std::span<const double> start, int substeps) override {
    place_start(parts_.model, start, !parts_.as_gymnasium, start_.data(), start_.data() + parts_.model.nq);
    for (std::size_t i = 0; i < start_.size(); ++i) block.set(parts_.state[i], lane, start_[i]);
    if (lane + 1 < kBlockLanes) return;
    // The last lane is in place, so the readings of the start can be taken for all.
    for (std::size_t i = 0; i < parts_.drives.values().size; ++i) block.fill(parts_.drives.values()[i], 0);
    period_.steps = 0;
    move(block, first_lanes(kBlockLanes));
    const bool is_fourth_order = parts_.model.opt.integrator == mjINT_RK4;
    const twin::Integrator own = is_fourth_order ? twin::Integrator::RungeKutta : twin::Integrator::Euler;
    const int steps = is_rough_ ? substeps : parts_.steps;
    period_ = {is_rough_ ? twin::Integrator::Leapfrog : own, steps,
               static_cast<float>(parts_.model.opt.timestep * parts_.steps / steps), parts_.as_gymnasium && !is_rough_};
  }

  std::optional<std::size_t> advance(Block& block, LaneMask live) override {
    block.run(parts_.drive_routine);
    move(block, live);
    return std::nullopt;
  }

 private:
  void move(Block& block, LaneMask live) {
    stepper_->advance(
        {block.singles(parts_.state.first), block.singles(parts_.drives.values().first), probe_rows_.data()}, live,
        period_);
    for (std::size_t i = 0; i < probed_.size(); ++i) block.load(probed_[i], &probe_rows_[3 * i * kBlockLanes]);
    if (data_) for_each_lane(live, [&](std::size_t lane) { ask_mujoco(block, lane); });
  }

  /// Whatever is not a point, such as a sensor, MuJoCo works out from the twin's state.
  void ask_mujoco(Block& block, std::size_t lane) {
    const mjModel& model = parts_.model;
    for (int i = 0; i < model.nq; ++i) data_->qpos[i] = block.get(parts_.state[i], lane);
    for (int i = 0; i < model.nv; ++i) data_->qvel[i] = block.get(parts_.state[model.nq + i], lane);
    parts_.drives.apply(block, lane, *data_);
    mju_zero(data_->qacc_warmstart, static_cast<int>(model.nv));
    bool failed = false;
    try {
      Readings::refresh(model, *data_, needs_);
    } catch (const MujocoError&) {
      failed = true;
      mj_resetData(&model, data_.get());
    }
    for (const Readings::Reading* reading : others_) {
      reading->read(model, *data_, values_.data());
      for (std::size_t i = 0; i < reading->variables.size; ++i)
        block.set(reading->variables[i], lane, failed ? NAN : values_[i]);
    }
  }

  const Parts& parts_;
  bool is_rough_;
  twin::Period period_;
  std::vector<double> start_;

  std::vector<twin::Probe> probes_;
  std::vector<VariableRange> probed_;
  Rows<float> probe_rows_;
  std::unique_ptr<twin::Stepper> stepper_;

  std::vector<const Readings::Reading*> others_;
  Readings::Needs needs_ = Readings::Needs::Nothing;
  std::vector<double> values_;
  Owned<mjData> data_;
};

Twin::Twin(const Parts& parts) : parts_(parts), mechanism_(twin::mechanism_of(parts.model, parts.drives.places())) {}

std::unique_ptr<const Twin> Twin::of(const Parts& parts) {
  const auto places = parts.drives.places();
  const bool drives_fit = !std::ranges::contains(places, &mjData::xfrc_applied, &Drives::Place::array) &&
                          std::ranges::count(places, &mjData::ctrl, &Drives::Place::array) == parts.model.nu;
  if (!drives_fit || twin::first_gap(parts.model)) return nullptr;
  return std::make_unique<Twin>(parts);
}

std::unique_ptr<PlantLanes> Twin::lanes(Fidelity fidelity, const std::vector<bool>& heeded) const {
  return std::make_unique<Lanes>(*this, fidelity, heeded);
}

std::vector<int> Twin::drafts() const {
  if (parts_.model.opt.integrator != mjINT_RK4) return {};
  // With steps past 5 ms, a foot lands so erratically that search learns less than the steps save.
  const int least =
      std::max(static_cast<int>(std::ceil(parts_.model.opt.timestep * parts_.steps / 0.0051)), (parts_.steps + 1) / 2);
  if (least > 2 * parts_.steps) return {};
  return least < parts_.steps ? std::vector{least, parts_.steps} : std::vector{least};
}

}  // namespace smces
