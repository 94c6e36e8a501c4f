// Vectors and rigid-body algebra over lanes, in two or three dimensions. Highway includes it once for each target.

#if defined(SMCES_TWIN_ALGEBRA) == defined(HWY_TARGET_TOGGLE)
#ifdef SMCES_TWIN_ALGEBRA
#undef SMCES_TWIN_ALGEBRA
#else
#define SMCES_TWIN_ALGEBRA
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>

#include "plant/twin/mechanism.h"

HWY_BEFORE_NAMESPACE();
namespace smces::twin::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::ScalableTag<float>;
using Real = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;

HWY_INLINE Real all(float value) { return hn::Set(Tag(), value); }
HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(Tag(), mask); }
HWY_INLINE Real clip(Real x, float low, float high) { return hn::Min(hn::Max(x, all(low)), all(high)); }

// Registers hold the parts of a vector only if every loop over them is unrolled.
#undef SMCES_EACH
// NOLINTNEXTLINE(bugprone-macro-parentheses): `index` is being declared
#define SMCES_EACH(index, first, end) HWY_UNROLL(6) for (std::size_t index = (first); index < (end); ++index)

template <std::size_t N>
struct Vector {
  std::array<Real, N> at;

  /// The first N parts of a constant. A single part is the last: a turn in the plane is about z.
  static HWY_INLINE Vector of(const Triple& constant) {
    Vector result{};
    SMCES_EACH(i, 0, N) result.at[i] = all(constant[N == 1 ? 2 : i]);
    return result;
  }
  static HWY_INLINE Vector zero() {
    Vector result{};
    SMCES_EACH(i, 0, N) result.at[i] = all(0);
    return result;
  }
};

template <std::size_t N>
HWY_INLINE Vector<N> operator+(Vector<N> a, const Vector<N>& b) {
  SMCES_EACH(i, 0, N) a.at[i] = a.at[i] + b.at[i];
  return a;
}
template <std::size_t N>
HWY_INLINE Vector<N> operator-(Vector<N> a, const Vector<N>& b) {
  SMCES_EACH(i, 0, N) a.at[i] = a.at[i] - b.at[i];
  return a;
}
template <std::size_t N>
HWY_INLINE Vector<N> operator*(Real factor, Vector<N> a) {
  SMCES_EACH(i, 0, N) a.at[i] = factor * a.at[i];
  return a;
}
/// a + factor * b
template <std::size_t N>
HWY_INLINE Vector<N> add_scaled(Vector<N> a, Real factor, const Vector<N>& b) {
  SMCES_EACH(i, 0, N) a.at[i] = hn::MulAdd(factor, b.at[i], a.at[i]);
  return a;
}
template <std::size_t N>
HWY_INLINE Real dot(const Vector<N>& a, const Vector<N>& b) {
  Real sum = a.at[0] * b.at[0];
  SMCES_EACH(i, 1, N) sum = hn::MulAdd(a.at[i], b.at[i], sum);
  return sum;
}
template <std::size_t N>
HWY_INLINE Vector<N> unit(const Vector<N>& a) {
  return all(1) / hn::Sqrt(dot(a, a) + all(1e-20F)) * a;
}

HWY_INLINE Vector<3> cross(const Vector<3>& a, const Vector<3>& b) {
  return {hn::MulSub(a.at[1], b.at[2], a.at[2] * b.at[1]), hn::MulSub(a.at[2], b.at[0], a.at[0] * b.at[2]),
          hn::MulSub(a.at[0], b.at[1], a.at[1] * b.at[0])};
}
HWY_INLINE Vector<1> cross(const Vector<2>& a, const Vector<2>& b) {
  return {hn::MulSub(a.at[0], b.at[1], a.at[1] * b.at[0])};
}
HWY_INLINE Vector<2> cross(const Vector<1>& a, const Vector<2>& b) {
  return {hn::Neg(a.at[0] * b.at[1]), a.at[0] * b.at[0]};
}
HWY_INLINE Vector<1> cross(const Vector<1>& /*a*/, const Vector<1>& /*b*/) { return Vector<1>::zero(); }

/// Only the upper triangle is kept up.
template <std::size_t N>
struct Symmetric {
  std::array<Vector<N>, N> row;

  HWY_INLINE void add(const Symmetric& other) {
    SMCES_EACH(i, 0, N) SMCES_EACH(j, i, N) row[i].at[j] = row[i].at[j] + other.row[i].at[j];
  }
  /// Adds factor * a * a'.
  HWY_INLINE void add_square(Real factor, const Vector<N>& a) {
    SMCES_EACH(i, 0, N) {
      const Real scaled = factor * a.at[i];
      SMCES_EACH(j, i, N) row[i].at[j] = hn::MulAdd(scaled, a.at[j], row[i].at[j]);
    }
  }
  HWY_INLINE void assign(const Symmetric& other) {
    SMCES_EACH(i, 0, N) SMCES_EACH(j, i, N) row[i].at[j] = other.row[i].at[j];
  }
  HWY_INLINE void clear() { SMCES_EACH(i, 0, N) SMCES_EACH(j, i, N) row[i].at[j] = all(0); }
  HWY_INLINE Vector<N> operator*(const Vector<N>& a) const {
    Vector<N> result = a.at[0] * row[0];
    SMCES_EACH(i, 0, N) SMCES_EACH(j, 1, N) {
      result.at[i] = hn::MulAdd(i < j ? row[i].at[j] : row[j].at[i], a.at[j], result.at[i]);
    }
    return result;
  }
};

struct PlanarRotation {
  Real cosine;
  Real sine;

  static HWY_INLINE PlanarRotation identity() { return {all(1), all(0)}; }
  HWY_INLINE Vector<1> operator*(const Vector<1>& a) const { return a; }
  HWY_INLINE Vector<2> operator*(const Vector<2>& a) const {
    return {hn::MulSub(cosine, a.at[0], sine * a.at[1]), hn::MulAdd(sine, a.at[0], cosine * a.at[1])};
  }
  /// All links of a planar mechanism have the same axes at rest.
  [[nodiscard]] HWY_INLINE PlanarRotation turned(const Square& /*turn*/) const { return *this; }
  [[nodiscard]] HWY_INLINE PlanarRotation about_z(Real c, Real s) const {
    const Vector<2> sum = *this * Vector<2>{c, s};
    return {sum.at[0], sum.at[1]};
  }
  [[nodiscard]] HWY_INLINE static Symmetric<1> inertia(const Square& own) { return {Vector<1>::of(own[2])}; }
};

struct SpatialRotation {
  std::array<Vector<3>, 3> axes;

  static HWY_INLINE SpatialRotation identity() {
    return {Vector<3>::of({1, 0, 0}), Vector<3>::of({0, 1, 0}), Vector<3>::of({0, 0, 1})};
  }
  HWY_INLINE Vector<3> operator*(const Vector<3>& a) const {
    return add_scaled(add_scaled(a.at[0] * axes[0], a.at[1], axes[1]), a.at[2], axes[2]);
  }
  [[nodiscard]] HWY_INLINE SpatialRotation turned(const Square& turn) const {
    SpatialRotation result{};
    SMCES_EACH(i, 0, 3) result.axes[i] = *this * Vector<3>::of({turn[0][i], turn[1][i], turn[2][i]});
    return result;
  }
  [[nodiscard]] HWY_INLINE SpatialRotation about_z(Real c, Real s) const {
    return {add_scaled(c * axes[0], s, axes[1]), add_scaled(c * axes[1], hn::Neg(s), axes[0]), axes[2]};
  }
  [[nodiscard]] HWY_INLINE SpatialRotation by_quaternion(const Vector<4>& quaternion) const {
    const Vector<3> part{quaternion.at[1], quaternion.at[2], quaternion.at[3]};
    const Real twice = all(2) / dot(quaternion, quaternion);
    SpatialRotation result = identity();
    SMCES_EACH(i, 0, 3) {
      const Vector<3> swing = twice * cross(part, result.axes[i]);
      result.axes[i] = *this * (add_scaled(result.axes[i], quaternion.at[0], swing) + cross(part, swing));
    }
    return result;
  }
  /// A body's own inertia, in the world's axes.
  [[nodiscard]] HWY_INLINE Symmetric<3> inertia(const Square& own) const {
    const SpatialRotation weighted = turned(own);
    Symmetric<3> result{};
    SMCES_EACH(i, 0, 3) result.row[i] = weighted * Vector<3>{axes[0].at[i], axes[1].at[i], axes[2].at[i]};
    return result;
  }
};

/// Twists and wrenches are about one origin in the world's axes, and have their angular part first.
template <std::size_t kDimensions>
struct Space {
  static constexpr bool kIsPlanar = kDimensions == 2;
  static constexpr std::size_t kTurns = kIsPlanar ? 1 : 3;
  using Linear = Vector<kDimensions>;
  using Angular = Vector<kTurns>;
  using Screw = Vector<kTurns + kDimensions>;
  using Inertia = Symmetric<kTurns + kDimensions>;
  using Rotation = std::conditional_t<kIsPlanar, PlanarRotation, SpatialRotation>;

  struct Pose {
    Rotation rotation;
    Linear position;

    HWY_INLINE Linear operator*(const Triple& point) const { return position + rotation * Linear::of(point); }
  };

  static HWY_INLINE Screw join(const Angular& angular, const Linear& linear) {
    Screw result{};
    SMCES_EACH(i, 0, kTurns) result.at[i] = angular.at[i];
    SMCES_EACH(i, 0, kDimensions) result.at[kTurns + i] = linear.at[i];
    return result;
  }
  static HWY_INLINE Angular angular(const Screw& screw) {
    Angular result{};
    SMCES_EACH(i, 0, kTurns) result.at[i] = screw.at[i];
    return result;
  }
  static HWY_INLINE Linear linear(const Screw& screw) {
    Linear result{};
    SMCES_EACH(i, 0, kDimensions) result.at[i] = screw.at[kTurns + i];
    return result;
  }

  static HWY_INLINE Screw force_at(const Linear& point, const Linear& force) {
    return join(cross(point, force), force);
  }
  static HWY_INLINE Linear velocity_at(const Linear& point, const Screw& twist) {
    return linear(twist) + cross(angular(twist), point);
  }
  /// How fast a twist changes while a frame that moves with `carrier` holds it.
  static HWY_INLINE Screw carried(const Screw& carrier, const Screw& twist) {
    return join(cross(angular(carrier), angular(twist)),
                cross(angular(carrier), linear(twist)) - cross(angular(twist), linear(carrier)));
  }

  /// A rigid body's inertia, in the few numbers that it takes.
  struct Rigid {
    Symmetric<kTurns> turning;  // About the origin.
    Linear moment;
    Real mass;

    static HWY_INLINE Rigid of(Real mass, const Linear& centre, Symmetric<kTurns> own) {
      const Linear moment = mass * centre;
      const Real reach = dot(moment, centre);
      if constexpr (!kIsPlanar) own.add_square(hn::Neg(mass), centre);
      SMCES_EACH(i, 0, kTurns) own.row[i].at[i] = own.row[i].at[i] + reach;
      return {own, moment, mass};
    }

    HWY_INLINE void add_to(Inertia& sum) const {
      const auto add = [&](std::size_t i, std::size_t j, Real value)
                           HWY_ATTR { sum.row[i].at[j] = sum.row[i].at[j] + value; };
      SMCES_EACH(i, 0, kTurns) SMCES_EACH(j, i, kTurns) add(i, j, turning.row[i].at[j]);
      SMCES_EACH(i, kTurns, kTurns + kDimensions) add(i, i, mass);
      SMCES_EACH(i, 0, kTurns) {
        const std::size_t next = kIsPlanar ? 0 : (i + 1) % 3;
        const std::size_t last = kIsPlanar ? 1 : (i + 2) % 3;
        add(i, kTurns + next, hn::Neg(moment.at[last]));
        add(i, kTurns + last, moment.at[next]);
      }
    }
  };
};

}  // namespace smces::twin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
