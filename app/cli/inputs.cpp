#include "cli/inputs.h"

#include <format>

#include "policy/onnx_policy.h"
#include "support/files.h"
#include "synthesis/policies.h"

namespace smces::cli {

Project project_from(const Options& options) {
  if (options.input.extension() == ".smces") {
    throw InputError({options.input.string()}, "this is a run, but the command takes a project file; see --help");
  }
  return load_project(Sources::from_file(options.input, options.overrides));
}

namespace {

bool is_onnx(const std::filesystem::path& path) { return path.extension() == ".onnx" || path.extension() == ".ONNX"; }

template <class Load>
auto load_named(const std::string& name, const Problem& problem, Load load) {
  constexpr std::size_t kLargestOnnxFile = std::size_t{256} << 20U;
  StoredPolicy stored;
  if (is_onnx(name)) {
    stored = {OnnxPolicy::kFormat, read_file(name, kLargestOnnxFile)};
  } else {
    const RunFile run(name);
    stored = run.policy(run.status().policy_sha256);
  }
  try {
    return load(stored, problem);
  } catch (const InputError& error) {
    throw InputError({name}, error.what());
  }
}

}  // namespace

std::shared_ptr<const CertifiablePolicy> policy_from(const std::string& name, const Problem& problem) {
  return name == "baseline" ? std::make_shared<Controller>(problem.baseline_alone())
                            : load_named(name, problem, load_policy);
}

std::shared_ptr<const Controller> start_from(const std::string& name, const Problem& problem) {
  return load_named(name, problem, load_start);
}

double growth_to_verify(const Options& options, const Problem& problem) {
  if (!problem.project().region.grow) {
    if (options.growth.value_or(0) != 0)
      throw InputError({"--growth"}, "the project's region does not grow; set region.grow = true");
    return 0;
  }
  if (options.growth || options.policy == "baseline" || is_onnx(options.policy)) return options.growth.value_or(0);
  return RunFile(options.policy)
      .status()
      .certificate.transform([](const Certificate& best) { return best.attempt.terms.growth; })
      .value_or(0);
}

std::filesystem::path new_run_path(const Options& options, const std::string& suffix) {
  if (!options.out.empty()) return options.out;
  const std::string stem = options.input.stem().string() + suffix;
  std::filesystem::path path = stem + ".smces";
  for (int n = 2; !options.force && std::filesystem::exists(path); ++n) path = std::format("{}-{}.smces", stem, n);
  return path;
}

}  // namespace smces::cli
