#include "control/sdp.h"

#include <dsdp5.h>

#include <Eigen/Cholesky>
#include <algorithm>
#include <deque>
#include <limits>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>

#include "control/dsdp_library.h"

/// A function of DSDP, with the type that its header declares.
#define SMCES_DSDP(name) reinterpret_cast<decltype(&(name))>(dsdp_function(#name))

namespace smces {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// DSDP bounds every unknown. A solution that comes near the bound is that of another program.
constexpr double kLargestUnknown = 1e7;
constexpr double kRelativeGap = 1e-8;
constexpr int kMostSolverIterations = 200;
constexpr double kNoBound = std::numeric_limits<double>::infinity();

struct Sparse {
  std::vector<int> places;
  std::vector<double> values;

  [[nodiscard]] int size() const { return static_cast<int>(places.size()); }

  void append(const VectorXd& dense) {
    for (int i = 0; i < dense.size(); ++i) {
      if (dense[i] == 0) continue;
      places.push_back(i);
      values.push_back(dense[i]);
    }
  }
};

/// DSDP keeps pointers to its data, which must therefore outlive it and stay in place.
struct Data {
  std::deque<Sparse> matrices;
  Sparse slacks;
  std::vector<int> slack_columns{0};
};

void check(int status) {
  if (status != 0) throw std::runtime_error("the SDP solver failed with status " + std::to_string(status));
}

/// The lower triangle, row by row.
VectorXd packed(const MatrixXd& matrix) {
  VectorXd entries(matrix.rows() * (matrix.rows() + 1) / 2);
  for (Index i = 0; i < matrix.rows(); ++i) entries.segment(i * (i + 1) / 2, i + 1) = matrix.row(i).head(i + 1);
  return entries;
}

/// DSDP writes an affine function as term 0 less the sum of unknown i times term i, counting from 1.
std::vector<VectorXd> terms_of(const std::function<VectorXd(const VectorXd&)>& affine, Index unknowns) {
  std::vector<VectorXd> terms{affine(VectorXd::Zero(unknowns))};
  for (Index i = 0; i < unknowns; ++i) terms.emplace_back(VectorXd(terms[0] - affine(VectorXd::Unit(unknowns, i))));
  return terms;
}

void add_blocks(DSDP solver, const Sdp& program, Data& data) {
  const auto set_matrix = SMCES_DSDP(SDPConeSetASparseVecMat);
  const int blocks = static_cast<int>(program.blocks.size());
  SDPCone cone = nullptr;
  check(SMCES_DSDP(DSDPCreateSDPCone)(solver, blocks, &cone));
  for (int b = 0; b < blocks; ++b) {
    const auto& block = program.blocks[b];
    const int size = static_cast<int>(block(program.start).rows());
    check(SMCES_DSDP(SDPConeSetBlockSize)(cone, b, size));
    const auto terms = terms_of([&](const VectorXd& y) { return packed(block(y)); }, program.start.size());
    for (int i = 0; i < std::ssize(terms); ++i) {
      if (terms[i].isZero(0)) continue;
      Sparse& matrix = data.matrices.emplace_back();
      matrix.append(terms[i]);
      check(set_matrix(cone, b, i, size, 1, 0, matrix.places.data(), matrix.values.data(), matrix.size()));
    }
  }
}

void add_slacks(DSDP solver, const Sdp& program, Data& data) {
  const int count = static_cast<int>(program.slacks(program.start).size());
  if (count == 0) return;
  for (const VectorXd& term : terms_of(program.slacks, program.start.size())) {
    data.slacks.append(term);
    data.slack_columns.push_back(data.slacks.size());
  }
  LPCone cone = nullptr;
  check(SMCES_DSDP(DSDPCreateLPCone)(solver, &cone));
  check(SMCES_DSDP(LPConeSetData)(cone, count, data.slack_columns.data(), data.slacks.places.data(),
                                  data.slacks.values.data()));
}

/// DSDP prints to stdout when its numbers overflow, so it gets no program that rounding has already ruined.
bool is_sound(const Sdp& program) {
  static constexpr double kLargestEntry = 1e12;
  const auto moderate = [](const MatrixXd& matrix) { return (matrix.array().abs() < kLargestEntry).all(); };
  const VectorXd probe = VectorXd::LinSpaced(program.start.size(), 1, 2);
  const auto sound = [&](const auto& block) {
    const MatrixXd at_start = block(program.start);
    return moderate(block(probe)) && moderate(at_start) && at_start.llt().info() == Eigen::Success;
  };
  return std::ranges::all_of(program.blocks, sound) && (program.slacks(program.start).array() > 0).all();
}

}  // namespace

SdpSolution solve_sdp(const Sdp& program) {
  if (!is_sound(program)) return {program.start, kNoBound};

  // DSDP has static tables that every solver writes to.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);

  const int unknowns = static_cast<int>(program.start.size());
  Data data;
  DSDP solver = nullptr;
  check(SMCES_DSDP(DSDPCreate)(unknowns, &solver));
  const std::unique_ptr<DSDP_C, int (*)(DSDP)> owner(solver, SMCES_DSDP(DSDPDestroy));
  add_blocks(solver, program, data);
  add_slacks(solver, program, data);
  for (int i = 0; i < unknowns; ++i) {
    check(SMCES_DSDP(DSDPSetDualObjective)(solver, i + 1, program.objective[i]));
    check(SMCES_DSDP(DSDPSetY0)(solver, i + 1, program.start[i]));
  }
  check(SMCES_DSDP(DSDPSetR0)(solver, 0));  // The start needs no shift to be feasible.
  check(SMCES_DSDP(DSDPSetYBounds)(solver, -kLargestUnknown, kLargestUnknown));
  check(SMCES_DSDP(DSDPSetGapTolerance)(solver, kRelativeGap));
  check(SMCES_DSDP(DSDPSetMaxIts)(solver, kMostSolverIterations));
  check(SMCES_DSDP(DSDPSetup)(solver));
  check(SMCES_DSDP(DSDPSolve)(solver));

  SdpSolution solution{VectorXd(unknowns)};
  double bound = 0;
  check(SMCES_DSDP(DSDPGetY)(solver, solution.unknowns.data(), unknowns));
  check(SMCES_DSDP(DSDPGetPPObjective)(solver, &bound));
  const bool inside = solution.unknowns.cwiseAbs().maxCoeff() < kLargestUnknown / 10;
  solution.gap = inside ? bound - program.objective.dot(solution.unknowns) : kNoBound;
  return solution;
}

}  // namespace smces
