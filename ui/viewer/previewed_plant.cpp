#include "ui/viewer/previewed_plant.h"

#include "policy/onnx_policy.h"
#include "rollout/open_loop.h"
#include "rollout/substeps.h"
#include "rollout/thread_executor.h"
#include "support/files.h"

namespace smces::ui {
namespace {

constexpr std::size_t kLargestPreviewedPolicy = std::size_t{64} << 20U;

int enough_substeps(const Problem& problem) {
  ThreadExecutor executor(problem.model(), 1);
  return substeps_for_plant(problem, executor);
}

std::unique_ptr<const Policy> held_at_trim(const Plant& plant) {
  std::vector<double> trim;
  for (const ActionPort& action : plant.actions) trim.push_back(action.trim);
  return std::make_unique<OpenLoop>(std::vector<std::vector<double>>{trim});
}

}  // namespace

PreviewedPlant::PreviewedPlant(const std::shared_ptr<const Problem>& problem, const std::filesystem::path& onnx_file)
    : recorder_(problem),
      control_(problem->project().policy.baseline.empty() ? Control::Trim : Control::Baseline),
      policy_(control_ == Control::Baseline ? std::make_unique<Controller>(problem->baseline_alone())
                                            : held_at_trim(problem->plant())),
      substeps_(enough_substeps(*problem)) {
  if (onnx_file.empty()) return;
  try {
    policy_ = std::make_shared<OnnxPolicy>(read_file(onnx_file, kLargestPreviewedPolicy), problem->model().ports);
    control_ = Control::Onnx;
  } catch (const InputError& error) {
    onnx_fault_ = error.what();
  }
}

Recording PreviewedPlant::record(std::uint64_t number) const {
  return recorder_.record(*policy_, {.scenario = {stream_key({"preview"}), number}, .substeps = substeps_});
}

}  // namespace smces::ui
