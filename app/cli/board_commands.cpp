// The commands that deal with the nRF54L15-DK.

#include <csignal>
#include <format>
#include <map>
#include <print>

#include "cli/commands.h"
#include "cli/report.h"
#include "deploy/board/board_error.h"
#include "deploy/board/flash.h"
#include "deploy/c_export.h"
#include "support/json.h"

namespace smces::cli {
namespace {

using nlohmann::json;

extern "C" void interrupt(int /*signal*/) { interrupt_board_work(); }

void log_line(const std::string& line) { std::println(stderr, "  {}", line); }

/// A line for each stage, and for every few percent within it. The workbench reads them.
FlashObserver progress_on_stderr() {
  static const std::map<std::string_view, std::string_view> activities{
      {"export", "writing the controller as C"},
      {"build", "compiling the firmware"},
      {"find", "looking for the board"},
      {"program", "putting the firmware on the board"},
      {"self-test", "reading the board's self-test and timing"},
      {"loop", "simulating the plant while the board computes the actions"}};
  return {[shown = std::string(), next = 0](std::string_view stage, int percent) mutable {
            if (stage == shown && percent < next) return;
            shown = stage;
            next = percent + 5;
            std::println(stderr, "[{:3}%] {}: {}", percent, stage, activities.at(stage));
          },
          log_line};
}

double microseconds(std::uint32_t counts, const link_status& status) { return 1e6 * counts / status.clock_hz; }

std::string word_at(std::uint32_t index, std::initializer_list<const char*> words) {
  return index < words.size() ? words.begin()[index] : "unknown";
}

json as_json(const link_status& status) {
  const auto after_a_step = [&](std::uint32_t counts) {
    return status.steps == 0 ? json() : json(microseconds(counts, status));
  };
  std::string hash(status.policy_sha256, sizeof status.policy_sha256);
  std::erase_if(hash, [](unsigned char c) { return std::isxdigit(c) == 0; });
  return {{"self_test_passed", status.self_test_failures == 0},
          {"self_test_failures", status.self_test_failures},
          {"policy_sha256", hash},
          {"certified", status.certified != 0},
          {"mode", word_at(status.mode, {"disarmed", "armed", "latched", "in the loop"})},
          {"latch_cause", word_at(status.cause, {"none", "bad input", "stale input", "not finite"})},
          {"steps", status.steps},
          {"latency_us", after_a_step(status.longest_latency)},
          {"jitter_us", after_a_step(status.most_lateness - status.least_lateness)},
          {"deadline_misses", status.deadline_misses},
          {"corrupt_frames", status.corrupt_frames},
          {"reset_by_watchdog", status.reset_by_watchdog != 0}};
}

json as_json(const BoardEstimate& estimate) {
  return {{"flash_bytes", estimate.flash_bytes},
          {"policy_flash_bytes", estimate.policy_flash_bytes},
          {"ram_bytes", estimate.static_ram_bytes + estimate.stack_bytes},
          {"instructions", estimate.instructions},
          {"estimated_cycles", estimate.cycles},
          {"estimated_latency_us", 1e6 * estimate.latency_seconds()},
          {"estimated_period_share", estimate.period_share()},
          {"estimated_energy_uj", 1e6 * estimate.energy_joules()}};
}

json as_json(const LoopEpisode& episode, const Ports& ports) {
  json actions = json::array();
  for (std::size_t i = 0; i < ports.actions.size(); ++i) {
    actions.push_back({{"name", ports.actions[i].name},
                       {"unit", ports.actions[i].unit},
                       {"board", episode.board_actions[i]},
                       {"certified", episode.certified_actions[i]}});
  }
  return {{"passed", episode.passed()},
          {"steps", episode.steps},
          {"differing_steps", episode.differing_steps},
          {"equals_simulation", episode.equals_simulation},
          {"return", episode.total},
          {"rate_hz", ports.rate_hz},
          {"actions", actions}};
}

void print_status(const link_status& status, const char* source) {
  const json facts = as_json(status);
  print_fact("Self-test", status.self_test_failures == 0
                              ? "passed, bit for bit"
                              : std::format("FAILED on {} vectors, so the board will not arm; check the compiler's "
                                            "flags and flash it again",
                                            status.self_test_failures));
  print_fact("Policy", facts["policy_sha256"].get<std::string>() + (status.certified != 0 ? "" : ", NOT CERTIFIED"));
  print_fact("Mode", facts["mode"].get<std::string>() +
                         (status.mode == MODE_LATCHED ? ": " + facts["latch_cause"].get<std::string>() : ""));
  if (status.steps > 0) {
    print_fact("Latency", std::format("{:.2f} µs at most, {}", facts["latency_us"].get<double>(), source));
    print_fact("Jitter", std::format("{:.2f} µs, {}", facts["jitter_us"].get<double>(), source));
  }
  print_fact("Deadlines", std::format("{} missed in {} steps", status.deadline_misses, status.steps));
  if (status.reset_by_watchdog != 0) print_fact("Last reset", "by the watchdog, so a hook may have hung or crashed");
}

void print_result(const FlashResult& result) {
  print_fact("Target", result.counts ? "the emulator"
                                     : std::format("board {}, on {}", result.serial_number, result.port.string()));
  print_fact("Size", std::format("{} bytes of flash, {} of RAM", result.flash_bytes, result.ram_bytes));
  print_status(result.status, result.counts ? "estimated by the emulator" : "measured");
  if (result.counts) print_fact("Instructions", std::format("{} in a step", result.counts->most_instructions));
  if (const auto& episode = result.episode) {
    print_fact("In the loop", episode->passed()
                                  ? std::format("all {} steps equal the certified ones, bit for bit", episode->steps)
                                  : std::format("FAILED: {} of {} steps differ from the certified ones, so do not use "
                                                "this build",
                                                episode->differing_steps, episode->steps));
  }
}

}  // namespace

void stop_board_work_on_signals() {
  std::signal(SIGINT, interrupt);
  std::signal(SIGTERM, interrupt);
}

ExitStatus estimate(const Options& options) {
  stop_board_work_on_signals();
  const OpenRun run(options.input);
  const Provenance provenance = provenance_of(run, options.exporting.attempt);
  const BoardEstimate estimate = estimate_on_board(c_source_of(run, provenance), provenance.rate_hz);
  const std::string misfit = estimate.misfit();
  if (options.json) {
    json facts = as_json(estimate);
    facts["misfit"] = misfit.empty() ? json() : json(misfit);
    print_json(facts);
  } else {
    print_fact("Flash", std::format("{} bytes, of which the policy takes {}", estimate.flash_bytes,
                                    estimate.policy_flash_bytes));
    print_fact("RAM", std::format("{} bytes, with the stack", estimate.static_ram_bytes + estimate.stack_bytes));
    print_fact("Step", std::format("{} instructions, an estimated {} cycles", estimate.instructions, estimate.cycles));
    print_fact("Latency", std::format("an estimated {:.2f} µs, or {:.2g}% of the control period",
                                      1e6 * estimate.latency_seconds(), 100 * estimate.period_share()));
    print_fact("Energy", std::format("an estimated {:.2g} µJ a step", 1e6 * estimate.energy_joules()));
    if (!misfit.empty()) print_fact("Refused", misfit);
  }
  return misfit.empty() ? kDone : kFailed;
}

ExitStatus flash(const Options& options) {
  stop_board_work_on_signals();
  const OpenRun run(options.input);
  const FlashResult result = flash_run(run, options.flashing, progress_on_stderr());
  warn_if_stale(run);
  if (options.json) {
    json facts = as_json(result.status);
    facts.update({{"target", result.counts ? "emulator" : "board"},
                  {"flash_bytes", result.flash_bytes},
                  {"ram_bytes", result.ram_bytes},
                  {"estimate", as_json(result.estimate)}});
    if (result.counts) {
      facts["instructions"] = result.counts->most_instructions;
    } else {
      facts.update({{"serial_number", result.serial_number}, {"port", result.port.string()}});
    }
    if (result.episode) facts["in_the_loop"] = as_json(*result.episode, run.problem.model().ports);
    print_json(facts);
  } else {
    print_result(result);
  }
  return result.status.self_test_failures == 0 && (!result.episode || result.episode->passed()) ? kDone : kFailed;
}

ExitStatus board(const Options& options) {
  stop_board_work_on_signals();
  Link link(find_port(options.flashing, log_line));
  if (options.board_request == "arm") link.arm();
  const link_status status = options.board_request == "disarm" ? link.disarm() : link.status();
  if (options.json) {
    print_json(as_json(status));
  } else {
    print_status(status, "by the board's own clock");
  }
  return status.self_test_failures == 0 ? kDone : kFailed;
}

}  // namespace smces::cli
