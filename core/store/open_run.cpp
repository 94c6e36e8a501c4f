#include "store/open_run.h"

#include <algorithm>
#include <format>

#include "synthesis/policies.h"

namespace smces {

OpenRun::OpenRun(const std::filesystem::path& path)
    : file(path), problem(load_project(file.sources())), status(file.status()) {}

std::shared_ptr<const CertifiablePolicy> OpenRun::policy(const std::string& sha256) const {
  return load_policy(file.policy(sha256), problem);
}

std::vector<std::string> OpenRun::faults(const Certificate& certificate) const {
  return certificate_faults(certificate, problem, file.policy(certificate.attempt.terms.policy_sha256));
}

std::vector<std::string> OpenRun::outdated(const Certificate& certificate) const {
  std::vector<std::string> reasons = faults(certificate);
  std::ranges::copy(changed_libraries(certificate, problem), std::back_inserter(reasons));
  if (const std::string now =
          reasons.empty() ? policy(certificate.attempt.terms.policy_sha256)->arithmetic() : certificate.arithmetic;
      now != certificate.arithmetic) {
    reasons.push_back(std::format("it holds for {}, and this is {}", certificate.arithmetic, now));
  }
  return reasons;
}

std::vector<std::string> OpenRun::stale(const Certificate& certificate,
                                        std::optional<std::filesystem::path> project) const {
  std::vector<std::string> reasons = outdated(certificate);
  if (!project) project = file.project_path();
  if (!project) return reasons;
  try {
    if (Problem(load_project(Sources::from_file(*project, problem.project().sources.overrides))).hash() !=
        problem.hash()) {
      reasons.push_back(std::format("{} has changed since", project->string()));
    }
  } catch (const InputError&) {
    reasons.push_back(std::format("{} has changed since, and does not load", project->string()));
  }
  return reasons;
}

}  // namespace smces
