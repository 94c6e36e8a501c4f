#include "cli/report.h"

#include <format>
#include <print>

#include "cli/progress.h"
#include "synthesis/records.h"
#include "verification/rounding.h"

namespace smces::cli {
namespace {

using nlohmann::json;

struct Findings {
  const OpenRun& run;
  std::optional<std::vector<std::string>> audit;
  std::vector<std::string> stale;
  bool certified = false;

  [[nodiscard]] bool refuted() const {
    return run.status.failure_rate && run.status.failure_rate->low > run.problem.project().certificate.epsilon;
  }
};

json as_json(const Findings& findings) {
  const Status& status = findings.run.status;
  const Project& project = findings.run.problem.project();
  const std::optional<Certificate> best = findings.certified ? status.certificate : std::nullopt;
  return {{"run", findings.run.file.path().string()},
          {"name", project.name.text},
          {"certified", findings.certified},
          {"stale", !findings.stale.empty()},
          {"stale_reasons", findings.stale},
          {"audit_differences", findings.audit},
          {"refuted", findings.refuted()},
          {"epsilon", project.certificate.epsilon},
          {"delta", project.certificate.delta},
          {"scenarios", best ? best->attempt.sample.size : 0},
          {"return_bound", best ? json(best->return_bound) : json()},
          {"region_growth", best ? best->attempt.terms.growth : 0.0},
          {"policy_sha256", status.policy_sha256},
          {"control_steps", status.control_steps},
          {"search_steps", status.search_steps},
          {"search_seconds", status.search_seconds},
          {"first_certificate_seconds", status.first_certificate_seconds},
          {"seconds", status.seconds},
          {"halt", status.halt},
          {"attempts", status.attempt ? status.attempt->number : 0},
          {"counterexamples", findings.run.file.counterexample_count()},
          {"worst", status.worst},
          {"failure_rate", status.failure_rate},
          {"certificate", best},
          {"certificates", findings.run.file.certificates()}};
}

void print_worst(const Counterexample& worst, const Problem& problem) {
  std::print("What fails: '{}', at step {} (t = {:g} s)", worst.violation, worst.step,
             worst.step / problem.model().ports.rate_hz);
  if (worst.margin) std::print(", by as much as {:.4g}", 0 - *worst.margin);
  std::vector<std::string> start;
  for (std::size_t i = 0; i < worst.start.size(); ++i) {
    start.push_back(std::format("{} = {:.5g}", problem.plant().coordinates.names.at(i), worst.start[i]));
  }
  for (const auto& [name, value] : worst.drawn) start.push_back(std::format("with {} = {:.5g}", name, value));
  std::println(".\nIts worst scenario starts at {}.", join(start));
}

void print_verdict(const Findings& findings) {
  const Status& status = findings.run.status;
  if (const auto& audit = findings.audit) {
    std::println("{}.",
                 audit->empty() ? "The stored attempt repeats exactly" : "The audit fails: " + join(*audit, "; "));
  }
  if (status.certificate) {
    if (!findings.stale.empty())
      std::println("STALE: {}. What follows speaks of the project as the run holds it.", join(findings.stale, "; "));
    std::println("{} {}",
                 findings.certified ? "Certified." : "Not certified. The run claims:", status.certificate->sentence());
    return;
  }
  std::println("{}", findings.refuted() ? "Refuted." : "Not certified.");
  if (const auto& rate = status.failure_rate) {
    std::println(
        "{} of {} fresh scenarios fail. With {:g}% confidence the rate is between {:.3g}% and {:.3g}%, {} epsilon.",
        rate->failures, rate->scenarios, 100 * rate->confidence, 100 * rate->low, 100 * rate->high,
        findings.refuted() ? "all above" : "which is not all above");
  }
  if (status.worst) print_worst(*status.worst, findings.run.problem);
}

void print_in_words(const Findings& findings) {
  const OpenRun& run = findings.run;
  const Status& status = run.status;
  const std::string path = run.file.path().string();
  print_verdict(findings);
  std::println("");
  for (const auto& [label, value] : provenance_of(run).facts()) print_fact(label, value);
  print_fact("Work", std::format("{:.2f} s and {} control steps, of which {} in search", status.seconds,
                                 status.control_steps, status.search_steps));
  if (const std::vector<Certificate> all = run.file.certificates(); all.size() > 1) {
    for (const Certificate& each : all) {
      print_fact(
          std::format("Attempt {}", each.attempt.number),
          std::format("bound {}{} after {:.2f} s", rounded_down(each.return_bound), growth_note(each), each.seconds));
    }
  }
  print_fact("Run", path);
  std::println("");
  if (status.halt == Halt::None)
    std::println("The run is still going, or was cut off. To go on: smces resume {}", path);
  if (status.halt > Halt::Finished)
    std::println("Put down early ({}). To go on: smces resume {}", json(status.halt).get<std::string>(), path);
  if (findings.certified && run.file.policy(status.policy_sha256).format != Controller::kFormat) {
    std::println("To get C, which takes a new attempt: smces synthesize PROJECT --from {}", path);
  } else if (findings.certified) {
    std::println("To get the C: smces export {} --format c --out DIR", path);
  } else if (status.worst) {
    std::println("To see it step by step: smces replay {}", path);
    if (findings.refuted()) std::println("To repair it: smces synthesize PROJECT --from {}", path);
  }
}

}  // namespace

void print_json(const json& object) { std::println("{}", object.dump(-1, ' ', false, json::error_handler_t::replace)); }

void print_fact(const std::string& label, const std::string& value) { std::println("  {:<16} {}", label, value); }

void warn_if_stale(const OpenRun& run) {
  if (!run.status.certificate) return;
  for (const std::string& reason : run.stale(*run.status.certificate))
    std::println(stderr, "The certificate is stale: {}.", reason);
}

bool report(const OpenRun& run, const Options& options, const std::optional<std::vector<std::string>>& audit) {
  Findings findings{run, audit};
  if (const auto& certificate = run.status.certificate) {
    findings.stale = run.stale(*certificate, options.project);
    findings.certified = run.faults(*certificate).empty() && (!audit || audit->empty());
  }
  if (options.json) {
    print_json(as_json(findings));
  } else {
    print_in_words(findings);
  }
  return findings.certified;
}

}  // namespace smces::cli
