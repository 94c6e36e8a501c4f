#include "problem/problem.h"

#include <algorithm>
#include <format>
#include <utility>

#include "policy/logic_builder.h"
#include "problem/limits.h"
#include "problem/lmi_design.h"
#include "problem/start_survey.h"
#include "problem/visual.h"
#include "support/hash.h"

namespace smces {
namespace {

void take_ellipsoid(Region& region, const LmiDesign& design, const Location& where) {
  const bool fits = design.matrix.size() == design.coordinates.size() * design.coordinates.size() &&
                    std::ranges::all_of(design.coordinates, [&](std::size_t i) { return i < region.centre().size(); });
  if (!fits || !region.set_ellipsoid(design.coordinates, design.matrix))
    throw InputError(where, "the stored solution of the LMI is damaged");
}

/// The inputs that the network or the memory reads.
std::vector<bool> inputs_read_by(const Logic& logic) {
  std::vector<NodeId> roots = logic.features;
  for (const Logic::Cell& cell : logic.cells) roots.push_back(cell.next);
  std::vector<bool> read(logic.inputs.size);
  for (const NodeId id : logic.graph.reachable(roots)) {
    const auto& node = logic.graph[id];
    if (node.op == Op::Variable && logic.inputs.contains(node.variable))
      read[node.variable - logic.inputs.first] = true;
  }
  return read;
}

std::string hash_of(const Project& project, const Plant& plant) {
  std::string text = project.fingerprint;
  for (const auto& [name, hash] : plant.model_files) text += std::format("{}'{}={}", name.size(), name, hash);
  return sha256(text);
}

}  // namespace

Problem::Problem(Project project)
    : project_(std::move(project)),
      lmi_(project_.region.kind == RegionKind::Lmi || project_.policy.has_lmi_baseline() ? design_by_lmi(project_)
                                                                                         : LmiDesign{}),
      model_(build_model(project_)),
      region_(project_.region, model_.plant->coordinates),

      hash_(hash_of(project_, *model_.plant)) {
  if (project_.region.kind == RegionKind::Lmi) take_ellipsoid(region_, lmi_, project_.region.where);
  logic_ = build_logic(project_, model_.ports, model_.names, lmi_.law, WithNetwork::Yes);
  if (project_.policy.baseline.empty()) heed_only(model_, inputs_read_by(*logic_));
  constexpr std::size_t kMostWeights = 200'000;
  if (const std::size_t weights = network_shape().weight_count(); weights > kMostWeights) {
    throw InputError(project_.policy.where,
                     std::format("this network has {} weights, more than the limit of {}", weights, kMostWeights));
  }
  survey_starts(model_, region_, project_.region.where);
  if (project_.region.grow) allow_growth(region_, model_, project_.region);
  check_visual(project_);
}

NetworkShape Problem::network_shape() const {
  const std::size_t inputs = logic_->features.size();
  NetworkShape shape{.widths = {inputs},
                     .tanh_output = project_.policy.output == OutputKind::Tanh,
                     .offset = std::vector<float>(inputs),
                     .limit = std::vector<float>(inputs, NetworkShape::kLargest),
                     .relu = project_.policy.activation == Activation::Relu};
  shape.widths.insert(shape.widths.end(), project_.policy.hidden.begin(), project_.policy.hidden.end());
  shape.widths.push_back(logic_->actions.size());
  return shape;
}

Controller Problem::baseline_alone() const {
  if (project_.policy.baseline.empty()) {
    throw InputError({project_.sources.shown(project_.sources.main)},
                     "the project has no policy.baseline to run alone");
  }
  return {build_logic(project_, model_.ports, model_.names, lmi_.law, WithNetwork::No), {}, {}};
}

}  // namespace smces
