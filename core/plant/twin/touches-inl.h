// Finds what touches, and what that asks of the accelerations. Highway includes it once for each target.

#if defined(SMCES_TWIN_TOUCHES) == defined(HWY_TARGET_TOGGLE)
#ifdef SMCES_TWIN_TOUCHES
#undef SMCES_TWIN_TOUCHES
#else
#define SMCES_TWIN_TOUCHES
#endif

#include <algorithm>
#include <span>

#include "plant/twin/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace smces::twin::HWY_NAMESPACE {

inline constexpr std::size_t kMostEdges = 4;

/// One side of a soft constraint: it pushes with weight * (wanted - acceleration), and never pulls.
struct Demand {
  Real weight;  ///< 0 in lanes where nothing touches.
  Real wanted;
};

/// The constraints of a state, for all lanes at once. One that touches in no lane is left out.
template <class S>
class Touches {
 public:
  using Linear = S::Linear;
  using Screw = S::Screw;

  /// An edge of a friction pyramid. It pushes `link` along `wrench`, and `other` the opposite way.
  struct Edge {
    Screw wrench;
    Demand demand;
    std::size_t link;
    std::size_t other;
    std::size_t slot;  ///< The same whenever this edge of a foot touches.
  };
  struct Stop {
    Real side;  ///< 1 at the low limit, and -1 at the high one.
    Demand demand;
    std::size_t link;  ///< Also its slot.
  };

  Touches(const Mechanism& mechanism, const Motion<S>& motion)
      : mechanism_(mechanism),
        motion_(motion),
        edges_(kMostEdges * (mechanism.feet.size() + mechanism.pairs.size())),
        stops_(mechanism.links.size()),
        placed_(mechanism.capsules.size()),
        next_looks_(mechanism.feet.size() + mechanism.pairs.size()) {}

  /// Time starts again from 0, with other rollouts in the lanes.
  void begin(float timestep) {
    std::ranges::fill(next_looks_, 0.0F);
    slack_ = timestep / 4;
  }

  /// Damping acts on the velocity `lead` seconds on, which keeps long steps stable.
  void find(const Real* positions, const Real* velocities, float time, float lead) {
    lead_ = lead;
    ++look_;
    edge_count_ = stop_count_ = 0;
    for (std::size_t i = 1; i < mechanism_.links.size(); ++i) {
      const Link& link = mechanism_.links[i];
      if (link.limit) meet_limit(i, *link.limit, positions[link.position], velocities[i - 1]);
    }
    // A lane that has blown up makes it NaN, which must not blind the others.
    const auto is_due = [&](float next) { return !(next > time + slack_); };
    float* next_look = next_looks_.data();
    for (const Foot& foot : mechanism_.feet) {
      if (is_due(*next_look)) *next_look = time + meet_floor(foot) / kFastestApproach;
      ++next_look;
    }
    floor_edge_count_ = edge_count_;
    for (const CapsulePair& pair : mechanism_.pairs) {
      if (is_due(*next_look)) *next_look = time + meet_pair(pair) / kFastestApproach;
      ++next_look;
    }
  }

  // The first two are in the order of their links.
  [[nodiscard]] std::span<const Stop> stops() const { return {stops_.data(), stop_count_}; }
  [[nodiscard]] std::span<const Edge> floor_edges() const { return {edges_.data(), floor_edge_count_}; }
  [[nodiscard]] std::span<const Edge> pair_edges() const {
    return {edges_.data() + floor_edge_count_, edge_count_ - floor_edge_count_};
  }

 private:
  /// In m/s. Two shapes are not looked at again before they could have met at this speed.
  static constexpr float kFastestApproach = 12;

  struct Placed {
    Linear centre;
    Linear axis;
    std::uint64_t look;
  };

  /// The demand at rest. `room` is the distance less the margin.
  [[nodiscard]] HWY_INLINE Demand yield(const Softness& softness, Real room) const {
    const Real x = hn::Min(hn::Abs(room) * all(softness.inverse_width), all(1));
    const Real rest = all(1) - x;
    const Real rise = hn::IfThenElse(x <= all(softness.midpoint), x * x * all(1 / softness.midpoint),
                                     hn::NegMulAdd(rest * rest, all(1 / (1 - softness.midpoint)), all(1)));
    const Real impedance =
        hn::MulAdd(rise, all(softness.last_impedance - softness.first_impedance), all(softness.first_impedance));
    const float firmness = 1 + lead_ * softness.damping;
    return {hn::IfThenElseZero(room < all(0), all(softness.mass * firmness) * impedance / (all(1) - impedance)),
            all(-softness.stiffness / firmness) * impedance * room};
  }
  [[nodiscard]] HWY_INLINE Demand damped(const Demand& at_rest, const Softness& softness, Real speed) const {
    return {at_rest.weight,
            hn::NegMulAdd(all(softness.damping / (1 + lead_ * softness.damping)), speed, at_rest.wanted)};
  }

  HWY_INLINE void meet_limit(std::size_t link, const Limit& limit, Real position, Real speed) {
    const Real above = position - all(limit.low);
    const Real below = all(limit.high) - position;
    const Real room = hn::Min(above, below) - all(limit.softness.margin);
    if (!any(room < all(0))) return;
    const Real side = hn::IfThenElse(above < below, all(1), all(-1));
    stops_[stop_count_++] = {side, damped(yield(limit.softness, room), limit.softness, side * speed), link};
  }

  /// Returns the least room in any lane, as does meet_pair.
  HWY_INLINE float meet_floor(const Foot& foot) {
    const auto& pose = motion_.poses[foot.link];
    const Linear centre = pose * foot.centre;
    const Linear normal = Linear::of(foot.normal);
    const Real distance = dot(centre, normal) - all(foot.height + foot.radius);
    const Real room = distance - all(foot.surface.softness.margin);
    if (!any(room < all(0))) return hn::ReduceMin(Tag(), room);
    const Linear point =
        add_scaled(centre - motion_.origin, hn::MulAdd(distance, all(-0.5F), all(-foot.radius)), normal);
    const Linear heading = foot.heading ? pose.rotation * Linear::of(*foot.heading) : usual_heading(normal);
    const std::size_t first = edge_count_;
    add_edges(foot.surface, room, point, normal, heading, foot.link, 0);
    const std::size_t slot = mechanism_.links.size() + kMostEdges * (&foot - mechanism_.feet.data());
    for (std::size_t e = first; e < edge_count_; ++e) edges_[e].slot = slot + e - first;
    return 0;
  }

  HWY_INLINE const Placed& placed(std::size_t index) {
    if (placed_[index].look == look_) return placed_[index];
    const Capsule& capsule = mechanism_.capsules[index];
    const auto& pose = motion_.poses[capsule.link];
    return placed_[index] = {pose * capsule.centre - motion_.origin, pose.rotation * Linear::of(capsule.axis), look_};
  }

  HWY_INLINE float meet_pair(const CapsulePair& pair) {
    const Capsule& first = mechanism_.capsules[pair.first];
    const Capsule& second = mechanism_.capsules[pair.second];
    const Placed& a = placed(pair.first);
    const Placed& b = placed(pair.second);
    const Linear between = b.centre - a.centre;
    const Real cosine = dot(a.axis, b.axis);
    const Real on_a = dot(between, a.axis);
    const Real on_b = dot(between, b.axis);
    const Real squared_sine = hn::Max(hn::NegMulAdd(cosine, cosine, all(1)), all(1e-6F));
    Real along_a = clip(hn::NegMulAdd(cosine, on_b, on_a) / squared_sine, -first.half_length, first.half_length);
    const Real along_b = clip(hn::MulSub(along_a, cosine, on_b), -second.half_length, second.half_length);
    along_a = clip(hn::MulAdd(along_b, cosine, on_a), -first.half_length, first.half_length);
    const Linear gap = add_scaled(add_scaled(between, along_b, b.axis), hn::Neg(along_a), a.axis);
    const Real distance = hn::Sqrt(dot(gap, gap)) - all(first.radius + second.radius);
    const Real room = distance - all(pair.surface.softness.margin);
    if (!any(room < all(0))) return hn::ReduceMin(Tag(), room);
    const Linear normal = unit(gap);
    const Linear point =
        add_scaled(add_scaled(a.centre, along_a, a.axis), hn::MulAdd(distance, all(0.5F), all(first.radius)), normal);
    add_edges(pair.surface, room, point, normal, usual_heading(normal), second.link, first.link);
    return 0;
  }

  /// MuJoCo's choice, where the shapes suggest none.
  static HWY_INLINE Linear usual_heading(const Linear& normal) {
    Linear heading = Linear::zero();
    if constexpr (!S::kIsPlanar) {
      heading.at[1] = hn::IfThenElseZero(hn::Abs(normal.at[1]) < all(0.5F), all(1));
      heading.at[2] = all(1) - heading.at[1];
    }
    return heading;
  }

  void add_edges(const Surface& surface, Real room, const Linear& point, const Linear& normal,
                 [[maybe_unused]] const Linear& heading, std::size_t link, std::size_t other) {
    const Screw approach = motion_.twists[link] - motion_.twists[other];
    const Demand at_rest = yield(surface.softness, room);
    const Screw push = S::force_at(point, normal);
    const auto add = [&](const Screw& wrench, const Demand& demand) HWY_ATTR {
      edges_[edge_count_++] = {wrench, damped(demand, surface.softness, dot(wrench, approach)), link, other};
    };
    const auto add_both_ways = [&](const Linear& tangent) HWY_ATTR {
      const Screw rub = S::force_at(point, all(surface.friction) * tangent);
      add(push + rub, at_rest);
      add(push - rub, at_rest);
    };
    if (surface.friction == 0) {
      add(push, at_rest);
    } else if constexpr (S::kIsPlanar) {
      add_both_ways({normal.at[1], hn::Neg(normal.at[0])});
      add(push, {at_rest.weight + at_rest.weight, at_rest.wanted});  // The two edges that lean out of the plane.
    } else {
      const Linear sideways = unit(cross(normal, heading));
      add_both_ways(sideways);
      add_both_ways(cross(sideways, normal));
    }
  }

  const Mechanism& mechanism_;
  const Motion<S>& motion_;
  Rows<Edge> edges_;
  Rows<Stop> stops_;
  Rows<Placed> placed_;
  std::vector<float> next_looks_;  // For the feet, then the pairs.
  std::size_t edge_count_ = 0;
  std::size_t floor_edge_count_ = 0;
  std::size_t stop_count_ = 0;
  std::uint64_t look_ = 0;
  float lead_ = 0;
  float slack_ = 0;  // Runge-Kutta looks at one instant twice, in slightly different states.
};

}  // namespace smces::twin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
