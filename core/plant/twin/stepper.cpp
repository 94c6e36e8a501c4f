#include "plant/twin/stepper.h"

#include <algorithm>
#include <array>

#include "support/simd_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plant/twin/stepper.cpp"
#include <hwy/foreach_target.h>

#include "plant/twin/solver-inl.h"

HWY_BEFORE_NAMESPACE();
namespace smces::twin::HWY_NAMESPACE {
namespace {

constexpr std::size_t kLanes = hn::MaxLanes(Tag());

/// The lanes of a block that share a vector. Spare places repeat the last lane.
struct Group {
  std::array<std::int32_t, kLanes> lanes{};
  std::size_t count = 0;

  [[nodiscard]] bool is_a_run() const { return count == kLanes && lanes[kLanes - 1] - lanes[0] + 1 == kLanes; }

  void load(const float* rows, std::span<Real> values) const {
    const auto indices = hn::LoadU(hn::RebindToSigned<Tag>(), lanes.data());
    for (Real& value : values) {
      value = is_a_run() ? hn::LoadU(Tag(), rows + lanes[0]) : hn::GatherIndex(Tag(), rows, indices);
      rows += kBlockLanes;
    }
  }

  void store(std::span<const Real> values, float* rows) const {
    const auto indices = hn::LoadU(hn::RebindToSigned<Tag>(), lanes.data());
    for (const Real& value : values) {
      is_a_run() ? hn::StoreU(value, Tag(), rows + lanes[0]) : hn::ScatterIndex(value, Tag(), rows, indices);
      rows += kBlockLanes;
    }
  }
};

/// Turns a quaternion about its own axes. The series hold to float32 for a turn of up to half a radian.
HWY_INLINE Vector<4> turned_by(const Vector<4>& quaternion, const Vector<3>& half_turn) {
  const Real square = dot(half_turn, half_turn);
  const Real cosine = hn::MulAdd(hn::MulAdd(square, all(1.0F / 24), all(-0.5F)), square, all(1));
  const Vector<3> by = hn::MulAdd(hn::MulAdd(square, all(1.0F / 120), all(-1.0F / 6)), square, all(1)) * half_turn;
  const Vector<3> part{quaternion.at[1], quaternion.at[2], quaternion.at[3]};
  const Vector<3> next = add_scaled(add_scaled(cross(part, by), cosine, part), quaternion.at[0], by);
  return unit(Vector<4>{hn::MulSub(quaternion.at[0], cosine, dot(part, by)), next.at[0], next.at[1], next.at[2]});
}

template <class S>
class StepperIn final : public Stepper {
 public:
  StepperIn(const Mechanism& mechanism, std::span<const Probe> probes)
      : mechanism_(mechanism),
        probes_(probes),
        motion_(mechanism),
        touches_(mechanism, motion_),
        solver_(mechanism, motion_, touches_),
        accelerations_(mechanism.links.size() - 1),
        state_(mechanism.positions + accelerations_.size()),
        stage_(state_.size()),
        rates_(2 * accelerations_.size()),
        inputs_(mechanism.inputs),
        readings_(3 * probes.size()),
        memory_(solver_.memory().size() * kBlockLanes),
        is_damped_(std::ranges::any_of(mechanism.links, [](const Link& link) { return link.implicit_damping != 0; })) {}

  void advance(const LaneRows& rows, LaneMask live, const Period& period) override {
    if (period.steps == 0) std::ranges::fill(memory_, 0.0F);
    while (live != 0) {
      Group group;
      for (; live != 0 && group.count < kLanes; live &= live - 1) group.lanes[group.count++] = std::countr_zero(live);
      std::fill(group.lanes.begin() + group.count, group.lanes.end(), group.lanes[group.count - 1]);
      group.load(rows.state, state_);
      group.load(memory_.data(), solver_.memory());
      group.load(rows.inputs, inputs_);
      run(period);
      group.store(state_, rows.state);
      group.store(solver_.memory(), memory_.data());
      group.store(readings_, rows.probes);
    }
  }

 private:
  void run(const Period& period) {
    touches_.begin(period.timestep);
    for (int step = 0; step < period.steps; ++step) {
      const float time = static_cast<float>(step) * period.timestep;
      switch (period.integrator) {
        case Integrator::Euler: euler(time, period.timestep); break;
        case Integrator::RungeKutta: runge_kutta(time, period.timestep); break;
        case Integrator::Leapfrog: leapfrog(time, period.timestep); break;
      }
    }
    if (probes_.empty()) return;
    if (!period.stale_probes || period.steps == 0) motion_.place(state_.data());
    read_probes();
  }

  [[nodiscard]] Real* velocities_in(Rows<Real>& state) const { return state.data() + mechanism_.positions; }

  void accelerate(Rows<Real>& state, float time, float lead) {
    motion_.place(state.data());
    motion_.move(state.data(), velocities_in(state), inputs_.data());
    touches_.find(state.data(), velocities_in(state), time, lead);
    solver_.solve(accelerations_.data(), lead);
  }

  /// Sets the positions of `to`: the state's, moved at these velocities.
  void drift(const Real* velocities, float time, Rows<Real>& to) {
    for (std::size_t i = 0; i < accelerations_.size(); ++i) {
      const Link& link = mechanism_.links[i + 1];
      const Real* from = &state_[link.position];
      if (link.kind == Link::Kind::Ball) {
        const Vector<3> half_turn = all(time / 2) * Vector<3>{velocities[i], velocities[i + 1], velocities[i + 2]};
        const Vector<4> next = turned_by({from[0], from[1], from[2], from[3]}, half_turn);
        std::ranges::copy(next.at, &to[link.position]);
      } else if (link.kind != Link::Kind::RestOfBall) {
        to[link.position] = hn::MulAdd(all(time), velocities[i], *from);
      }
    }
  }

  /// Likewise its velocities.
  void kick(const Real* accelerations, float time, Rows<Real>& to) {
    for (std::size_t i = 0; i < accelerations_.size(); ++i)
      velocities_in(to)[i] = hn::MulAdd(all(time), accelerations[i], velocities_in(state_)[i]);
  }

  void euler(float time, float timestep) {
    accelerate(state_, time, 0);
    if (is_damped_) solver_.damp_implicitly(accelerations_.data(), timestep, rates_.data());
    kick(is_damped_ ? rates_.data() : accelerations_.data(), timestep, state_);
    drift(velocities_in(state_), timestep, state_);
  }

  void leapfrog(float time, float timestep) {
    drift(velocities_in(state_), timestep / 2, state_);
    accelerate(state_, time, timestep / 2);
    kick(accelerations_.data(), timestep, state_);
    drift(velocities_in(state_), timestep / 2, state_);
  }

  void runge_kutta(float time, float timestep) {
    static constexpr std::array<float, 4> kTimes{0, 0.5F, 0.5F, 1};
    static constexpr std::array<float, 4> kWeights{1.0F / 6, 1.0F / 3, 1.0F / 3, 1.0F / 6};
    const std::size_t count = accelerations_.size();
    std::ranges::copy(state_, stage_.begin());
    for (Real& rate : rates_) rate = all(0);
    for (std::size_t k = 0; k < kTimes.size(); ++k) {
      if (k > 0) {
        drift(velocities_in(stage_), kTimes[k] * timestep, stage_);
        kick(accelerations_.data(), kTimes[k] * timestep, stage_);
      }
      accelerate(stage_, time + kTimes[k] * timestep, 0);
      for (std::size_t i = 0; i < count; ++i) {
        rates_[i] = hn::MulAdd(all(kWeights[k]), velocities_in(stage_)[i], rates_[i]);
        rates_[count + i] = hn::MulAdd(all(kWeights[k]), accelerations_[i], rates_[count + i]);
      }
    }
    drift(rates_.data(), timestep, state_);
    kick(rates_.data() + count, timestep, state_);
  }

  void read_probes() {
    Real* reading = readings_.data();
    for (const Probe& probe : probes_) {
      auto sum = S::Linear::zero();
      float depth = 0;
      for (const auto& [link, weight, point] : probe.parts) {
        const auto& pose = motion_.poses[link];
        sum = add_scaled(sum + pose.rotation * S::Linear::of(point), all(weight), pose.position);
        depth += point[2];
      }
      for (const Triple& row : mechanism_.world)
        *reading++ = dot(S::Linear::of(row), sum) + all(S::kIsPlanar ? row[2] * depth : 0);
    }
  }

  const Mechanism& mechanism_;
  std::span<const Probe> probes_;
  Motion<S> motion_;
  Touches<S> touches_;
  Solver<S> solver_;
  Rows<Real> accelerations_;
  Rows<Real> state_;
  Rows<Real> stage_;
  Rows<Real> rates_;
  Rows<Real> inputs_;
  Rows<Real> readings_;
  Rows<float> memory_;  // The solver's, for all lanes of the block.
  bool is_damped_;
};

Stepper* new_stepper(const Mechanism& mechanism, std::span<const Probe> probes) {
  if (mechanism.is_planar) return new StepperIn<Space<2>>(mechanism, probes);
  return new StepperIn<Space<3>>(mechanism, probes);
}

}  // namespace
}  // namespace smces::twin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace smces::twin {

HWY_EXPORT(new_stepper);

std::unique_ptr<Stepper> make_stepper(const Mechanism& mechanism, std::span<const Probe> probes) {
  return std::unique_ptr<Stepper>(HWY_DYNAMIC_DISPATCH(new_stepper)(mechanism, probes));
}

}  // namespace smces::twin
#endif
