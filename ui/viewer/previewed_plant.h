#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "rollout/recording.h"

namespace smces::ui {

/// A plant outside any run: under an ONNX policy, or else its baseline, or else with every action held at its trim.
class PreviewedPlant {
 public:
  enum class Control : std::uint8_t { Trim, Baseline, Onnx };

  /// Throws InputError, but not for a fault of the ONNX file, which is then passed over.
  explicit PreviewedPlant(const std::shared_ptr<const Problem>& problem, const std::filesystem::path& onnx_file = {});

  [[nodiscard]] const Problem& problem() const { return recorder_.problem(); }
  [[nodiscard]] Control control() const { return control_; }
  /// Why the ONNX file was passed over, if it was.
  [[nodiscard]] const std::string& onnx_fault() const { return onnx_fault_; }
  /// The same number always gives the same scenario.
  [[nodiscard]] Recording record(std::uint64_t number) const;

 private:
  Recorder recorder_;
  Control control_;
  std::shared_ptr<const Policy> policy_;
  std::string onnx_fault_;
  int substeps_;
};

}  // namespace smces::ui
