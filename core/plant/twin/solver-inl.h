// A mechanism's accelerations under its soft constraints. Highway includes it once for each target.

#if defined(SMCES_TWIN_SOLVER) == defined(HWY_TARGET_TOGGLE)
#ifdef SMCES_TWIN_SOLVER
#undef SMCES_TWIN_SOLVER
#else
#define SMCES_TWIN_SOLVER
#endif

#include "plant/twin/touches-inl.h"

HWY_BEFORE_NAMESPACE();
namespace smces::twin::HWY_NAMESPACE {

/// Minimises MuJoCo's constraint cost by Newton's method. A floor's edge or a stop that pushes is just more inertia on
/// its link, so each Newton step is one pass of the articulated-body algorithm (Featherstone, 1983). An edge between
/// two links would close a loop in the tree, so its force is found by Gauss-Seidel within that pass.
template <class S>
class Solver {
 public:
  using Screw = S::Screw;

  Solver(const Mechanism& mechanism, const Motion<S>& motion, const Touches<S>& touches)
      : links_(mechanism.links),
        motion_(motion),
        touches_(touches),
        joints_(links_.size()),
        branches_(links_.size()),
        last_branch_(links_.size()),
        accelerations_(links_.size()),
        pushing_(kMostEdges * mechanism.feet.size() + links_.size()),
        slack_((pushing_.size() + kBits - 1) / kBits) {
    accelerations_[0] = Screw::zero();
    for (std::size_t i = 1; i < links_.size(); ++i) {
      if (links_[i].parent + 1 != i) last_branch_[links_[i].parent] = i;
    }
  }

  /// A bit for each slot: its constraint touched but did not push, which is the best guess for the next solve.
  [[nodiscard]] std::span<Real> memory() { return slack_; }

  /// Joint damping acts on the velocity `lead` seconds on.
  void solve(Real* result, float lead) {
    constexpr int kMostPasses = 8;
    Real* guess = pushing_.data();
    for (const auto& edge : touches_.floor_edges())
      *guess++ = hn::IfThenZeroElse(was_slack(edge.slot), edge.demand.weight);
    for (const auto& stop : touches_.stops()) *guess++ = hn::IfThenZeroElse(was_slack(stop.link), stop.demand.weight);
    for (int pass = 0; pass < kMostPasses; ++pass) {
      for (std::size_t i = 1; i < links_.size(); ++i) {
        joints_[i].pivot = all(links_[i].armature + lead * links_[i].damping);
        joints_[i].effort = motion_.torques[i];
      }
      const Real* pushing = pushing_.data() + touches_.floor_edges().size();
      for (const auto& [side, demand, link] : touches_.stops()) {
        joints_[link].pivot = joints_[link].pivot + *pushing;
        joints_[link].effort = hn::MulAdd(*pushing++ * side, demand.wanted, joints_[link].effort);
      }
      gather<true>();
      if (!touches_.pair_edges().empty()) push_pairs_apart();
      spread(result);
      if (!choose_pushing(result)) break;
    }
  }

  /// What MuJoCo's Euler step does after its solver: it takes damping at the end of the step, with the forces fixed.
  void damp_implicitly(const Real* solved, float timestep, Real* result) {
    for (std::size_t i = 1; i < links_.size(); ++i) {
      const float added = timestep * links_[i].implicit_damping;
      joints_[i].pivot = all(links_[i].armature + added);
      joints_[i].effort = all(-added) * solved[i - 1];
    }
    gather<false>();
    spread(result);
    for (std::size_t i = 0; i + 1 < links_.size(); ++i) result[i] = result[i] + solved[i];
  }

 private:
  struct Joint {
    Screw share;  // Of its parent's acceleration, which the joint's own undoes.
    Real pivot;   // Its inertia; after `gather`, the inverse, with all that hangs on it.
    Real effort;
  };
  struct Branch {
    S::Inertia inertia;
    Screw force;
  };

  static constexpr std::size_t kBits = 32;
  using Words = hn::RebindToUnsigned<Tag>;
  static HWY_INLINE auto bit_of(std::size_t slot) { return hn::Set(Words(), std::uint32_t{1} << (slot % kBits)); }

  [[nodiscard]] HWY_INLINE Mask was_slack(std::size_t slot) const {
    return hn::RebindMask(Tag(), hn::TestBit(hn::BitCast(Words(), slack_[slot / kBits]), bit_of(slot)));
  }

  /// Gives each edge and stop its weight where it pushes at these accelerations. Returns whether any changed.
  bool choose_pushing(const Real* joint_accelerations) {
    Mask changed = hn::MaskFalse(Tag());
    Real* pushing = pushing_.data();
    for (Real& word : slack_) word = all(0);
    const auto choose = [&](const Demand& demand, Real acceleration, std::size_t slot) HWY_ATTR {
      const Real weight = hn::IfThenElseZero(acceleration < demand.wanted, demand.weight);
      changed = hn::Or(changed, hn::Abs(weight - *pushing) > all(0));
      *pushing++ = weight;
      Real& word = slack_[slot / kBits];
      word = hn::Or(word, hn::IfThenElseZero(weight < demand.weight, hn::BitCast(Tag(), bit_of(slot))));
    };
    for (const auto& edge : touches_.floor_edges())
      choose(edge.demand, dot(edge.wrench, accelerations_[edge.link]), edge.slot);
    for (const auto& [side, demand, link] : touches_.stops())
      choose(demand, side * joint_accelerations[link - 1], link);
    return any(changed);
  }

  /// From the leaves to the root. Along a chain, all stays in registers.
  template <bool kWithForces>
  void gather() {
    const auto edges = touches_.floor_edges();
    std::size_t edge = kWithForces ? edges.size() : 0;
    typename S::Inertia inertia{};
    Screw force = Screw::zero();
    for (std::size_t i = links_.size() - 1; i > 0; --i) {
      const Link& link = links_[i];
      if (last_branch_[i] != 0) {
        inertia.add(branches_[i].inertia);
        force = force + branches_[i].force;
      }
      if (link.load.mass > 0) {
        motion_.loads[i].inertia.add_to(inertia);
        if (kWithForces) force = force + motion_.loads[i].force;
      }
      for (; edge > 0 && edges[edge - 1].link == i; --edge) {
        inertia.add_square(pushing_[edge - 1], edges[edge - 1].wrench);
        force = add_scaled(force, pushing_[edge - 1] * edges[edge - 1].demand.wanted, edges[edge - 1].wrench);
      }
      Joint& joint = joints_[i];
      const Screw momentum = inertia * motion_.axes[i];
      const Real inverse = all(1) / (dot(motion_.axes[i], momentum) + joint.pivot);
      const Real effort = joint.effort + dot(motion_.axes[i], force);
      joint = {inverse * momentum, inverse, effort};
      inertia.add_square(hn::Neg(inverse), momentum);
      force = add_scaled(force, hn::Neg(effort), joint.share);
      if (link.parent + 1 == i) continue;
      Branch& branch = branches_[link.parent];
      if (last_branch_[link.parent] != i) {
        inertia.add(branch.inertia);
        force = force + branch.force;
      }
      branch.inertia.assign(inertia);
      branch.force = force;
      inertia.clear();
      force = Screw::zero();
    }
  }

  void spread(Real* result) {
    for (std::size_t i = 1; i < links_.size(); ++i) {
      const Screw& inherited = accelerations_[links_[i].parent];
      result[i - 1] = hn::MulSub(joints_[i].effort, joints_[i].pivot, dot(joints_[i].share, inherited));
      accelerations_[i] = add_scaled(inherited, result[i - 1], motion_.axes[i]);
    }
  }

  /// What an edge's unit force adds to one joint's effort.
  struct Reach {
    Real effort;
    Real acceleration;
    std::size_t link;
  };
  struct PairForce {
    Real force;
    Real compliance;  // 1 / weight
    Real step;
    std::size_t end;  // Of its reaches.
  };

  /// Follows an edge's two forces to the root.
  PairForce reach_of(const Touches<S>::Edge& edge, std::size_t count) {
    if (reaches_.size() < count + links_.size()) reaches_.resize(count + links_.size());
    Real response = all(0);
    const auto pass_on = [&](std::size_t& link, Screw& force) HWY_ATTR {
      const Real effort = dot(motion_.axes[link], force);
      reaches_[count] = {effort, effort * joints_[link].pivot, link};
      response = hn::MulAdd(effort, reaches_[count++].acceleration, response);
      force = add_scaled(force, hn::Neg(effort), joints_[link].share);
      link = links_[link].parent;
    };
    std::size_t link = edge.link;
    std::size_t other = edge.other;
    Screw force = edge.wrench;
    Screw opposite = Screw::zero() - force;
    while (link != other) link > other ? pass_on(link, force) : pass_on(other, opposite);
    for (force = force + opposite; link != 0;) pass_on(link, force);
    const Mask touches = edge.demand.weight > all(0);
    const Real compliance = hn::IfThenElseZero(touches, all(1) / edge.demand.weight);
    return {all(0), compliance, hn::IfThenElseZero(touches, all(1) / (response + compliance)), count};
  }

  void push_pairs_apart() {
    const auto edges = touches_.pair_edges();
    if (pair_forces_.size() < edges.size()) pair_forces_.resize(edges.size());
    for (std::size_t e = 0; e < edges.size(); ++e)
      pair_forces_[e] = reach_of(edges[e], e == 0 ? 0 : pair_forces_[e - 1].end);
    constexpr int kMostSweeps = 30;
    Mask unsettled = all(0) == all(0);
    for (int sweep = 0; sweep < kMostSweeps && any(unsettled); ++sweep) {
      const Mask moving = unsettled;
      unsettled = hn::MaskFalse(Tag());
      for (std::size_t e = 0, first = 0; e < edges.size(); first = pair_forces_[e++].end) {
        auto& [force, compliance, step, end] = pair_forces_[e];
        Real lack = hn::NegMulAdd(compliance, force, edges[e].demand.wanted);
        for (std::size_t k = first; k < end; ++k)
          lack = hn::NegMulAdd(reaches_[k].acceleration, joints_[reaches_[k].link].effort, lack);
        const Real change = hn::IfThenElseZero(moving, hn::Max(lack * step, hn::Neg(force)));
        if (!any(hn::Abs(change) > all(0))) continue;
        force = force + change;
        unsettled = hn::Or(unsettled, hn::Abs(change) > all(0.01F) * force);
        for (std::size_t k = first; k < end; ++k) {
          Real& effort = joints_[reaches_[k].link].effort;
          effort = hn::MulAdd(change, reaches_[k].effort, effort);
        }
      }
    }
  }

  std::span<const Link> links_;
  const Motion<S>& motion_;
  const Touches<S>& touches_;
  Rows<Joint> joints_;
  Rows<Branch> branches_;                 // The sum over a link's children other than the next link.
  std::vector<std::size_t> last_branch_;  // The last of those, or 0.
  Rows<Screw> accelerations_;  // Without the part that comes from velocities, as MuJoCo's constraints see them.
  Rows<Real> pushing_;         // For the floor's edges, then the stops.
  Rows<Real> slack_;
  Rows<Reach> reaches_;
  Rows<PairForce> pair_forces_;
};

}  // namespace smces::twin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
