#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace smces::twin {

using Triple = std::array<float, 3>;
using Square = std::array<Triple, 3>;  ///< Row after row.

/// How a contact or a joint limit yields, as in MuJoCo's soft constraints.
struct Softness {
  float margin = 0;
  float stiffness = 0;
  float damping = 0;
  // The impedance rises along two parabolas, which meet at `midpoint`.
  float first_impedance = 0;
  float last_impedance = 0;
  float inverse_width = 0;
  float midpoint = 0;
  float mass = 0;  ///< Times impedance / (1 - impedance), the weight of a row.
};

struct Limit {
  float low = 0;
  float high = 0;
  Softness softness;
};

/// All the bodies that move with one link, about their centre of mass.
struct Mass {
  float mass = 0;
  Triple centre{};
  Square inertia{};
};

/// A frame that one degree of freedom moves. A ball is three links, of which the first does all the turning.
struct Link {
  enum class Kind : std::uint8_t { Slide, Hinge, Ball, RestOfBall };

  Kind kind = Kind::Slide;
  std::size_t parent = 0;
  std::size_t carrier = 0;   ///< The link that holds the whole joint.
  std::size_t position = 0;  ///< Its place in qpos.
  // Its frame in its parent's, at the position `reference`.
  Triple offset{};
  Square turn{};
  float reference = 0;
  Triple axis{};  ///< In its own frame. A hinge's is along z.

  float armature = 0;
  float damping = 0;
  float implicit_damping = 0;  ///< What the model's integrator takes implicitly.
  float stiffness = 0;
  float spring_rest = 0;
  std::optional<Limit> limit;
  Mass load;
};

/// Pushes a link with gear * clip(gain * clip(input) + bias . (1, length, speed)).
struct Motor {
  std::size_t link = 0;
  std::size_t input = 0;
  float gear = 1;
  float gain = 1;
  Triple bias{};
  std::array<float, 2> input_range{};
  std::array<float, 2> force_range{};
};

/// The medium's resistance to one body, along and about each of its principal axes.
struct Drag {
  std::size_t link = 0;
  Triple centre{};
  Square axes{};
  float sliding_viscosity = 0;
  float turning_viscosity = 0;
  Triple sliding{};  // Times the square of the speed.
  Triple turning{};
};

struct Surface {
  Softness softness;
  float friction = 0;
};

/// A ball on a link that may meet a fixed plane: a sphere, a capsule's end or a box's corner.
struct Foot {
  std::size_t link = 0;
  Triple centre{};
  float radius = 0;
  std::optional<Triple> heading;  ///< Of the friction pyramid, in the link's frame.
  Triple normal{};
  float height = 0;  ///< Of the plane, along its normal.
  Surface surface;
};

/// A sphere is a capsule of no length.
struct Capsule {
  std::size_t link = 0;
  Triple centre{};
  Triple axis{};
  float half_length = 0;
  float radius = 0;
};

struct CapsulePair {
  std::size_t first = 0;
  std::size_t second = 0;
  Surface surface;
};

/// A weighted sum of points on links, in the model's world frame.
struct Probe {
  struct Part {
    std::size_t link = 0;
    float weight = 0;
    Triple weighted_point{};
  };
  std::vector<Part> parts;
};

/// A MuJoCo model as a tree of links. Link 0 is the world, and link i + 1 belongs to entry i of qvel.
struct Mechanism {
  /// Everything moves in the xy plane of link 0.
  bool is_planar = false;
  Square world{};  ///< Link 0's axes in the model's world frame, as columns.
  Triple gravity{};
  std::size_t positions = 0;
  std::size_t inputs = 0;

  std::vector<Link> links;
  std::vector<Motor> motors;
  std::vector<Drag> drags;
  std::vector<Foot> feet;  ///< In the order of their links.
  std::vector<Capsule> capsules;
  std::vector<CapsulePair> pairs;
};

}  // namespace smces::twin
