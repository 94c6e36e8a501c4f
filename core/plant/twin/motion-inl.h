// A mechanism's frames, velocities and unconstrained forces. Highway includes it once for each target.

#if defined(SMCES_TWIN_MOTION) == defined(HWY_TARGET_TOGGLE)
#ifdef SMCES_TWIN_MOTION
#undef SMCES_TWIN_MOTION
#else
#define SMCES_TWIN_MOTION
#endif

#include <hwy/contrib/math/math-inl.h>

#include "plant/twin/algebra-inl.h"
#include "support/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace smces::twin::HWY_NAMESPACE {

/// All that follows from a state before any constraint acts. Lists have an entry for each link.
template <class S>
class Motion {
 public:
  using Linear = S::Linear;
  using Angular = S::Angular;
  using Screw = S::Screw;

  struct Load {
    S::Rigid inertia;
    Screw force;  ///< Weight, drag, and what it takes to go on without accelerating any joint.
  };

  explicit Motion(const Mechanism& mechanism)
      : poses(mechanism.links.size()),
        axes(poses.size()),
        twists(poses.size()),
        loads(poses.size()),
        torques(poses.size()),
        mechanism_(mechanism),
        drifts_(poses.size()) {
    poses[0] = {S::Rotation::identity(), Linear::zero()};
    twists[0] = Screw::zero();
    drifts_[0] = S::join(Angular::zero(), Linear::zero() - Linear::of(mechanism.gravity));
    while (anchor_ + 1 < poses.size() && mechanism.links[anchor_].load.mass == 0) ++anchor_;
  }

  void place(const Real* positions) {
    for (std::size_t i = 1; i < poses.size(); ++i) {
      const Link& link = mechanism_.links[i];
      const auto& parent = poses[link.parent];
      const Real travel = positions[link.position] - all(link.reference);
      if (link.kind == Link::Kind::Slide) {
        poses[i] = {parent.rotation, add_scaled(parent.position, travel, parent.rotation * Linear::of(link.axis))};
      } else if (link.kind == Link::Kind::Hinge) {
        Real sine;
        Real cosine;
        hn::SinCos(Tag(), travel * all(link.axis[2]), sine, cosine);
        poses[i] = {parent.rotation.turned(link.turn).about_z(cosine, sine), parent * link.offset};
      } else if (link.kind == Link::Kind::RestOfBall) {
        poses[i] = parent;
      } else if constexpr (!S::kIsPlanar) {
        const Real* q = positions + link.position;
        poses[i] = {parent.rotation.turned(link.turn).by_quaternion({q[0], q[1], q[2], q[3]}), parent * link.offset};
      }
    }
    origin = poses[anchor_].position;
  }

  /// Call it after `place`.
  void move(const Real* positions, const Real* velocities, const Real* inputs) {
    for (std::size_t i = 1; i < poses.size(); ++i) {
      const Link& link = mechanism_.links[i];
      const Real speed = velocities[i - 1];
      axes[i] = axis_of(link, poses[i]);
      const Screw own = speed * axes[i];
      const Screw twist = twists[link.parent] + own;
      const Screw drift = drifts_[link.parent] + S::carried(twists[link.carrier], own);
      twists[i] = twist;
      drifts_[i] = drift;
      const Real stretch = positions[link.position] - all(link.spring_rest);
      torques[i] = hn::NegMulAdd(all(link.stiffness), stretch, all(-link.damping) * speed);
      if (link.load.mass > 0) loads[i] = load_of(link.load, poses[i], twist, drift);
    }
    for (const Motor& motor : mechanism_.motors) drive(motor, positions, velocities, inputs[motor.input]);
    for (const Drag& drag : mechanism_.drags) resist(drag);
  }

  Rows<typename S::Pose> poses;
  /// That of twists and wrenches. It travels with the mechanism, or float32 would lose all to the distance run.
  Linear origin;
  Rows<Screw> axes;
  Rows<Screw> twists;
  Rows<Load> loads;  ///< Only where the link has a mass.
  Rows<Real> torques;

 private:
  [[nodiscard]] HWY_INLINE Screw axis_of(const Link& link, const S::Pose& pose) const {
    if (link.kind == Link::Kind::Slide) return S::join(Angular::zero(), pose.rotation * Linear::of(link.axis));
    const Angular axis = pose.rotation * Angular::of(link.axis);
    return S::join(axis, cross(axis, origin - pose.position));
  }

  [[nodiscard]] HWY_INLINE Load load_of(const Mass& body, const S::Pose& pose, const Screw& twist,
                                        const Screw& drift) const {
    const Linear centre = pose * body.centre - origin;
    const auto own = pose.rotation.inertia(body.inertia);
    const Angular spin = S::angular(twist);
    const Linear force = all(-body.mass) * (S::velocity_at(centre, drift) + cross(spin, S::velocity_at(centre, twist)));
    const Angular torque = cross(centre, force) - own * S::angular(drift) - cross(spin, own * spin);
    return {S::Rigid::of(all(body.mass), centre, own), S::join(torque, force)};
  }

  HWY_INLINE void drive(const Motor& motor, const Real* positions, const Real* velocities, Real input) {
    Real force =
        hn::MulAdd(all(motor.gain), clip(input, motor.input_range[0], motor.input_range[1]), all(motor.bias[0]));
    force = hn::MulAdd(all(motor.bias[1] * motor.gear), positions[mechanism_.links[motor.link].position], force);
    force = hn::MulAdd(all(motor.bias[2] * motor.gear), velocities[motor.link - 1], force);
    torques[motor.link] =
        hn::MulAdd(all(motor.gear), clip(force, motor.force_range[0], motor.force_range[1]), torques[motor.link]);
  }

  HWY_INLINE void resist(const Drag& drag) {
    const auto& pose = poses[drag.link];
    const Linear centre = pose * drag.centre - origin;
    const Linear velocity = S::velocity_at(centre, twists[drag.link]);
    const Angular spin = S::angular(twists[drag.link]);
    Linear force = all(-drag.sliding_viscosity) * velocity;
    Angular torque = all(-drag.turning_viscosity) * spin;
    SMCES_EACH(k, 0, 3) {
      const Linear along = pose.rotation * Linear::of(drag.axes[k]);
      const Angular about = pose.rotation * Angular::of(drag.axes[k]);
      const Real speed = dot(along, velocity);
      const Real rate = dot(about, spin);
      force = add_scaled(force, all(-drag.sliding[k]) * hn::Abs(speed) * speed, along);
      torque = add_scaled(torque, all(-drag.turning[k]) * hn::Abs(rate) * rate, about);
    }
    loads[drag.link].force = loads[drag.link].force + S::join(torque + cross(centre, force), force);
  }

  const Mechanism& mechanism_;
  Rows<Screw> drifts_;  // Each link's acceleration when no joint has any, less gravity.
  std::size_t anchor_ = 0;
};

}  // namespace smces::twin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
