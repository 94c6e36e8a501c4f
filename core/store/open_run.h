#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"
#include "store/run_file.h"

namespace smces {

/// A stored run, brought to life and checked.
struct OpenRun {
  /// Throws InputError.
  explicit OpenRun(const std::filesystem::path& path);

  [[nodiscard]] std::shared_ptr<const CertifiablePolicy> policy(const std::string& sha256) const;

  /// Why the certificate no longer holds for what is in the run. Empty when it does.
  [[nodiscard]] std::vector<std::string> faults(const Certificate& certificate) const;
  /// The faults, and the libraries that have changed since.
  [[nodiscard]] std::vector<std::string> outdated(const Certificate& certificate) const;
  /// Those, and how a project file differs from the one that was certified: `project` or, by default, the run's
  /// own if it is still there.
  [[nodiscard]] std::vector<std::string> stale(const Certificate& certificate,
                                               std::optional<std::filesystem::path> project = {}) const;

  RunFile file;
  Problem problem;
  Status status;
};

}  // namespace smces
