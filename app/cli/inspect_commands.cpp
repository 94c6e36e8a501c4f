// The commands that only look at a project or a run.

#include <algorithm>
#include <format>
#include <print>
#include <ranges>

#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "plant/mujoco/model_file.h"
#include "plant/twin/coverage.h"
#include "rollout/substeps.h"
#include "rollout/thread_executor.h"
#include "support/json.h"

namespace smces::cli {
namespace {

/// The actions that no state's equation reads. That is allowed, since the reward may read them, but is mostly a slip.
std::vector<std::string> idle_actions(const Problem& problem) {
  if (problem.project().plant.kind != PlantKind::Equations) return {};
  const Model& model = problem.model();
  auto dynamics = model.program.routines | std::views::drop(Model::kOwnRoutines) | std::views::join;
  std::vector<std::string> idle;
  for (std::size_t i = 0; i < model.ports.actions.size(); ++i) {
    const auto reads_action = [row = model.plant->applied_actions[i]](const Instruction& each) {
      return each.a == row || each.b == row || each.c == row;
    };
    if (std::ranges::none_of(dynamics, reads_action)) idle.push_back(model.ports.actions[i].name);
  }
  return idle;
}

std::string describe_simulator(const Problem& problem) {
  if (problem.plant().width_at(Fidelity::Draft) > 1) return "on the model's twin, many times faster than MuJoCo";
  if (!problem.project().search.draft) return "in MuJoCo, as search.draft is false";
  Sources sources = problem.project().sources;
  const std::optional<std::string> gap =
      twin::first_gap(*load_model_file(sources, problem.project().plant.model).model);
  return "in MuJoCo, as the faster twin does not cover " +
         (gap ? std::format("this model's '{}'", *gap) : "[plant.set], forces on bodies or idle actuators");
}

}  // namespace

ExitStatus check(const Options& options) {
  const Problem problem(project_from(options));
  const Project& project = problem.project();
  const Model& model = problem.model();
  ThreadExecutor executor(model, options.threads);
  const int substeps = substeps_for_plant(problem, executor);
  const NetworkShape shape = problem.network_shape();
  const std::uint64_t scenarios =
      scenarios_needed(project.certificate.epsilon, project.certificate.delta * inverse_square_share(1));
  const std::vector<std::string> constraints(model.violations.begin(),
                                             model.violations.begin() + std::ssize(model.constraints));
  const std::string starts = problem.region().describe(problem.plant().coordinates);
  const std::vector<std::string> idle = idle_actions(problem);
  for (const std::string& name : idle)
    std::println(stderr, "smces: warning: no state's equation uses the action '{}', so it cannot move the plant", name);
  if (options.json) {
    print_json({{"name", project.name.text},
                {"states", problem.plant().state_names},
                {"observations", names_of(model.ports.observations)},
                {"commands", names_of(model.ports.commands)},
                {"actions", names_of(model.ports.actions)},
                {"idle_actions", idle},
                {"constraints", constraints},
                {"starts", starts},
                {"start_matrix", problem.region().tilted_matrix()},
                {"lmi_gain", problem.lmi_law().gains},
                {"rate_hz", model.ports.rate_hz},
                {"steps", model.horizon},
                {"substeps", substeps},
                {"network", shape.widths},
                {"weights", shape.weight_count()},
                {"epsilon", project.certificate.epsilon},
                {"delta", project.certificate.delta},
                {"scenarios", scenarios},
                {"problem_sha256", problem.hash()}});
    return kDone;
  }
  std::vector<std::string> widths;
  for (const std::size_t width : shape.widths) widths.push_back(std::to_string(width));
  std::println("{}: the project {}.\n", project.name.text, idle.empty() ? "is sound" : "can run, but see the warning");
  print_fact("States", join(problem.plant().state_names));
  print_fact("Observations", join(names_of(model.ports.observations)));
  if (!model.ports.commands.empty()) print_fact("Commands", join(names_of(model.ports.commands)));
  print_fact("Actions", join(names_of(model.ports.actions)));
  print_fact("Constraints", constraints.empty() ? "none" : join(constraints));
  print_fact("Starts", starts);
  print_fact("Horizon", describe_horizon(model.horizon, model.ports.rate_hz, substeps));
  print_fact("Network", std::format("{}, {} weights", join(widths, "-"), shape.weight_count()));
  if (project.plant.kind == PlantKind::Mujoco) print_fact("Search", describe_simulator(problem));
  print_fact("Certificate", std::format("epsilon {:.15g}, delta {:.15g}: {} scenarios in the first attempt",
                                        project.certificate.epsilon, project.certificate.delta, scenarios));
  if (const auto matrix = problem.region().tilted_matrix(); !matrix.empty()) {
    std::print("\nThe starts are s'Ps <= 1 about the centre, over the states that vary, with P =\n{}",
               describe_matrix(matrix, ""));
  }
  if (const auto& gains = problem.lmi_law().gains; !gains.empty()) {
    std::print("\nThe baseline is trim + K (observations - their values at the centre), with K =\n{}",
               describe_matrix(gains, ""));
  }
  return kDone;
}

ExitStatus show(const Options& options) {
  if (options.project)
    project_from({.input = *options.project});  // A slip in the name is bad input, not a stale certificate.
  report(OpenRun(options.input), options);
  return kDone;
}

ExitStatus export_files(const Options& options) {
  if (options.exporting.format == ExportFormat::Nrf54l15dk || options.exporting.format == ExportFormat::Zephyr)
    stop_board_work_on_signals();
  const OpenRun run(options.input);
  std::vector<std::string> files;
  for (const std::filesystem::path& file : export_run(run, options.exporting, options.out))
    files.push_back(file.string());
  warn_if_stale(run);
  if (options.json) {
    print_json({{"files", files}});
  } else {
    std::println("{}", join(files, "\n"));
  }
  return kDone;
}

}  // namespace smces::cli
