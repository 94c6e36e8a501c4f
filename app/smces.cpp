#include <CLI/CLI.hpp>
#include <algorithm>
#include <exception>
#include <map>
#include <print>
#include <span>

#include "cli/commands.h"
#include "cli/report.h"
#include "deploy/board/board_error.h"
#include "support/csv.h"
#include "support/json.h"
#include "support/version.h"

namespace {

using namespace smces::cli;

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "smces " + smces::version());
    app_.require_subcommand(1);
    app_.get_formatter()->enable_footer_formatting(false);
    app_.footer(
        "Examples:\n"
        "  smces synthesize projects/cartpole.toml\n"
        "  smces export cartpole.smces --format c --out controller\n\n"
        "Exit status: 0 done (certified, where that was the job), 1 not certified or failed, 2 bad input.");
    add_run_commands();
    add_other_commands();
    add_export_command();
    add_board_commands();
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
      return actions_.at(app_.get_subcommands().at(0))(options_);
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      options_.json = std::ranges::contains(std::span(argv, argc), std::string_view("--json"));
      return fail(explain(error), kBadInput);
    } catch (const smces::InputError& error) {
      return fail(error.what(), kBadInput);
    } catch (const smces::BoardError& error) {
      return fail(error.what(), kFailed, {{"trouble", name_of(error.trouble)}, {"boards", error.boards}});
    } catch (const std::exception& error) {
      return fail(error.what(), kFailed);
    }
  }

 private:
  using Action = ExitStatus (*)(const Options&);

  void add_run_commands() {
    CLI::App* command =
        add("synthesize", synthesize, "Search for a policy and certify it", "PROJECT",
            "  smces synthesize projects/cartpole.toml\n"
            "  smces synthesize plant.toml --out plant.smces --time-limit 60 --set certificate.epsilon=1e-5");
    command->add_option("--from", options_.from, "Start from this network instead of random weights, as to repair it")
        ->type_name("RUN|FILE.onnx");
    add_new_run_options(command);

    command = add("resume", resume, "Go on with a run that was put down", "RUN",
                  "  smces resume cartpole.smces --time-limit 30");
    add_work_options(command);

    command =
        add("sweep", sweep, "Synthesise over sizes, rates and kinds of policy, under one delta", "PROJECT",
            "  smces sweep projects/cartpole.toml --sizes linear,2x2,8x8 --rates 50,100 --policies plain,residual");
    command->add_option("--sizes", options_.grid.sizes, "Hidden layers, or 'linear'")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->capture_default_str();
    command->add_option("--rates", options_.grid.rates, "Control rates in Hz; by default the project's")
        ->delimiter(',')
        ->allow_extra_args(false);
    command->add_option("--policies", options_.grid.kinds, "By default the project's")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember({"plain", "residual"}));
    add_new_run_options(command);
    command->get_option("--out")
        ->description("The folder for the runs and sweep.csv; limits apply to each run")
        ->type_name("DIR");

    command = add("verify", verify, "Certify a given policy on a project, or audit a run's certificate", "PROJECT|RUN",
                  "  smces verify heavier.toml --policy cartpole.smces\n  smces verify cartpole.smces --replay");
    CLI::Option* policy = add_policy_option(command);
    command->add_option("--growth", options_.growth,
                        "How far to grow the region, from 0 to 1; by default as far as the policy's run did");
    add_new_run_options(command);
    command->add_flag("--replay", options_.replay, "Repeat the run's stored attempt")
        ->excludes(policy)
        ->excludes("--set", "--seed", "--out");
  }

  void add_other_commands() {
    CLI::App* command = add("check", check, "Check a project file and say what it describes", "PROJECT",
                            "  smces check projects/cartpole.toml");
    add_set_option(command);

    command = add("simulate", simulate, "Print one episode without noise, as CSV or JSON", "PROJECT",
                  "  smces simulate projects/cartpole.toml --state 0.1,0,0,0 --policy cartpole.smces\n"
                  "  smces simulate projects/cartpole.toml --state 0,0,0.1,0 --actions forces.csv --json");
    command
        ->add_option("--state", options_.state, "The start, in the order of the states; by default the region's centre")
        ->type_name("V,V,...");
    command->add_option("--actions", options_.actions, "A CSV file with one row of actions for each step")
        ->type_name("FILE")
        ->excludes(add_policy_option(command));
    add_set_option(command);

    command = add("replay", replay, "Print a run's counterexample step by step, as CSV or JSON", "RUN",
                  "  smces replay cartpole.smces --counterexample 3");
    command->add_option("--counterexample", options_.counterexample,
                        "Its number, from 1; by default the worst, or else the last");

    command =
        add("show", show, "Show a run's certificate, or what still fails", "RUN", "  smces show cartpole.smces --json");
    command->add_option("--project", options_.project, "Say whether the certificate is stale for this project file")
        ->type_name("FILE");

    command = add("margins", margins, "Estimate how much more a certified policy can take, and soak it", "RUN",
                  "  smces margins motor.smces");
    command->add_option("--attempt", options_.exporting.attempt, "Take this attempt's policy instead of the best");
    add_threads_option(command);
  }

  void add_export_command() {
    using enum smces::ExportFormat;
    CLI::App* command =
        add("export", export_files, "Write a run's certified controller, its firmware or its report", "RUN",
            "  smces export cartpole.smces --format c --out controller\n"
            "  smces export cartpole.smces --format nrf54l15dk --out firmware");
    static const std::map<std::string, smces::ExportFormat> formats{
        {"c", C}, {"onnx", Onnx}, {"nrf54l15dk", Nrf54l15dk}, {"zephyr", Zephyr}, {"report", Report}};
    command
        ->add_option_function<std::string>(
            "--format", [this](const std::string& name) { options_.exporting.format = formats.at(name); },
            "What to write")
        ->check(CLI::IsMember(formats));
    command->add_option("--out", options_.out, "The folder to write to")->type_name("DIR")->required();
    command->add_option("--attempt", options_.exporting.attempt, "Export this attempt's policy instead of the best");
    command->add_flag("--uncertified", options_.exporting.allow_uncertified,
                      "Export a policy that has no certificate, marked as such");
    command
        ->add_option("--prefix", options_.exporting.prefix, "For C: start names and files with this instead of smces")
        ->type_name("NAME");
  }

  void add_board_commands() {
    CLI::App* command = add("estimate", estimate, "Say what a policy will take on the nRF54L15-DK", "RUN",
                            "  smces estimate cartpole.smces");
    command->add_option("--attempt", options_.exporting.attempt, "Take this attempt's policy instead of the best");

    smces::FlashOptions& flashing = options_.flashing;
    command = add("flash", flash, "Put a certified controller on an nRF54L15-DK, and read back its self-test", "RUN",
                  "  smces flash cartpole.smces --target emulator --in-the-loop\n"
                  "  smces flash cartpole.smces --out firmware");
    command
        ->add_option_function<std::string>(
            "--target", [&flashing](const std::string& name) { flashing.emulator = name == "emulator"; },
            "By default the board")
        ->check(CLI::IsMember({"board", "emulator"}));
    command->add_option("--attempt", flashing.attempt, "Flash this attempt's policy instead of the best");
    command
        ->add_option("--out", flashing.folder, "The firmware project, whose hooks are kept; by default a temporary one")
        ->type_name("DIR");
    command->add_option("--zephyr", flashing.west_workspace, "Build the Zephyr sample, in this west workspace")
        ->type_name("DIR");
    command->add_flag_callback(
        "--in-the-loop", [&flashing] { flashing.scenario = flashing.scenario.value_or(0); },
        "Then simulate the plant while the board computes the actions");
    command->add_option("--scenario", flashing.scenario, "The same, for this scenario of the certificate instead of 0")
        ->check(CLI::NonNegativeNumber.description(""));
    command->add_flag("--erase-locked", flashing.erase_locked,
                      "Agree that a locked chip is erased, which loses all that is on it");
    add_probe_options(command);

    command = add("board", board, "Ask a flashed board how it is doing, arm it or disarm it",
                  "  smces board\n  smces board arm --port /dev/ttyACM1");
    command->add_option("REQUEST", options_.board_request, "Arming switches the outputs on")
        ->check(CLI::IsMember({"status", "arm", "disarm"}))
        ->capture_default_str();
    add_probe_options(command);
  }

  void add_probe_options(CLI::App* command) {
    command->add_option("--tool", options_.flashing.tool, "By default whichever is installed")
        ->check(CLI::IsMember({"nrfutil", "probe-rs"}));
    command->add_option("--serial-number", options_.flashing.serial_number, "Which of several boards, by its label")
        ->type_name("NUMBER");
    command->add_option("--port", options_.flashing.port, "The board's serial port, where it is not found by itself")
        ->type_name("DEVICE");
  }

  CLI::App* add(const std::string& name, Action action, const std::string& purpose, const std::string& examples) {
    CLI::App* command = app_.add_subcommand(name, purpose)->footer("Examples:\n" + examples);
    command->add_flag("--json", options_.json, "Print one JSON object on stdout");
    actions_[command] = action;
    return command;
  }

  CLI::App* add(const std::string& name, Action action, const std::string& purpose, const std::string& input,
                const std::string& examples) {
    CLI::App* command = add(name, action, purpose, examples);
    command->add_option(input, options_.input, input == "RUN" ? "A run file (*.smces)" : "A project file (*.toml)")
        ->type_name("")
        ->required();
    return command;
  }

  void add_set_option(CLI::App* command) {
    command->add_option("--set", options_.overrides, "Override a field of the project")
        ->type_name("SECTION.KEY=VALUE")
        ->allow_extra_args(false);
  }

  CLI::Option* add_policy_option(CLI::App* command) {
    return command
        ->add_option("--policy", options_.policy, "A run, an ONNX file, or 'baseline' for the project's baseline alone")
        ->type_name("POLICY");
  }

  void add_threads_option(CLI::App* command) {
    constexpr int kMostThreads = 1024;
    command->add_option("--threads", options_.threads, "By default one for each core; the result is the same for any")
        ->check(CLI::Range(1, kMostThreads));
  }

  void add_work_options(CLI::App* command) {
    add_threads_option(command);
    const auto add_limit = [command](const std::string& name, const std::string& help, auto& limit) {
      return command->add_option_function<std::string>(
          name,
          [name, &limit](const std::string& text) {
            const double value = smces::parse_number(text, {name});
            if (!(value > 0 && value < 1e19)) throw smces::InputError({name}, "this must be above 0 and below 1e19");
            limit = static_cast<std::remove_reference_t<decltype(*limit)>>(value);
          },
          help);
    };
    add_limit("--time-limit", "Stop after this long, keeping the best so far", options_.time_limit)
        ->type_name("SECONDS");
    add_limit("--max-steps", "Stop after this many control steps, of search and verification together",
              options_.max_steps)
        ->type_name("N");
  }

  void add_new_run_options(CLI::App* command) {
    command->add_option("--out", options_.out, "The run file to write; by default a new one in this folder")
        ->type_name("RUN");
    command->add_flag("--force", options_.force, "Replace the run file if it exists");
    command->add_option("--seed", options_.seed, "One seed gives one result")
        ->capture_default_str()
        ->check(CLI::NonNegativeNumber.description(""));
    add_work_options(command);
    add_set_option(command);
  }

  std::string explain(const CLI::ParseError& error) {
    const std::vector<std::string> words = app_.remaining();
    if (!app_.get_subcommands().empty() || words.empty()) return std::string(error.what()) + "; see --help";
    std::vector<std::string> commands;
    for (const CLI::App* command : app_.get_subcommands({})) commands.push_back(command->get_name());
    return "unknown command '" + words[0] + "'" + smces::suggestion(words[0], commands);
  }

  [[nodiscard]] int fail(const std::string& message, ExitStatus status, nlohmann::json facts = {}) const {
    std::println(stderr, "smces: {}", message);
    facts.update({{"certified", false}, {"error", message}});
    if (app_.got_subcommand("flash")) facts["self_test_passed"] = false;
    if (options_.json) print_json(facts);
    return status;
  }

  CLI::App app_{"Searches for a tiny neural controller, certifies it by statistical model checking, and exports it.",
                "smces"};
  Options options_;
  std::map<const CLI::App*, Action> actions_;
};

}  // namespace

int main(int argc, char** argv) { return CommandLine().run(argc, argv); }  // NOLINT(bugprone-exception-escape)
