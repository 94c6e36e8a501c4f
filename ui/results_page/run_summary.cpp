#include "ui/results_page/run_summary.h"

#include <QFileInfo>
#include <algorithm>

#include "synthesis/checkpoint.h"
#include "ui/document/certificate_text.h"
#include "ui/document/engine_text.h"
#include "ui/document/run_record.h"
#include "ui/text.h"

namespace smces::ui {
namespace {

/// By the policy itself, since one that was given or repaired need not have the project's shape.
Candidate candidate_of(const OpenRun& run) {
  const Project& project = run.problem.project();
  Candidate candidate{.rate_hz = project.plant.rate_hz,
                      .residual = !project.policy.baseline.empty(),
                      .horizon_seconds = project.plant.steps / project.plant.rate_hz};
  NetworkShape shape = run.problem.network_shape();
  if (!run.status.policy_sha256.empty()) {
    const StoredPolicy stored = run.file.policy(run.status.policy_sha256);
    shape = stored.format == Controller::kFormat ? Controller::parse(stored.bytes).shape() : NetworkShape();
  }
  if (shape.widths.empty()) return candidate;
  std::vector<std::string> hidden;
  for (std::size_t i = 1; i + 1 < shape.widths.size(); ++i) hidden.push_back(std::to_string(shape.widths[i]));
  candidate.size = hidden.empty() ? "linear" : join(hidden, "x");
  candidate.parameter_bytes = parameter_bytes(shape);
  return candidate;
}

}  // namespace

RunSummary RunSummary::read(const QString& path) {
  RunSummary summary{.path = path, .modified = QFileInfo(path).lastModified()};
  try {
    const RunRecord record(path);
    summary.project = to_qt(record.problem().project().name.text).simplified();
    summary.project_path = from_path(record.run().file.project_path().value_or(""));
    summary.problem_sha256 = record.problem().hash();
    summary.ledger = Checkpoint::restore(record.run().file.checkpoint()).ledger;
    summary.status = record.status();
    summary.delta = record.problem().project().certificate.delta;

    summary.candidate = candidate_of(record.run());
    if (const Certificate* best = record.certificate()) {
      summary.candidate.certificate = *best;
      summary.stale = !record.run().stale(*best).empty();
    }
    for (const Certificate& stage : record.stages()) summary.bounds.append({stage.seconds, stage.return_bound});
  } catch (const std::exception& error) {
    summary.error = engine_message(QString(error.what()));
  }
  return summary;
}

double RunSummary::joint_confidence(const QList<RunSummary>& runs) {
  double doubt = 0;
  for (const RunSummary& run : runs) doubt += run.delta / std::max(run.ledger.candidates, 1);
  return std::max(1 - doubt, 0.0);
}

QString RunSummary::verdict() const {
  if (!error.isEmpty()) return tr("Cannot be read: %1").arg(error);
  if (candidate.certificate) return stale ? tr("Stale") : tr("Certified");
  return status.phase == Phase::Finished || status.certificate ? tr("Not certified") : tr("Not certified so far");
}

ResultTable::Cell RunSummary::bound() const {
  const auto& best = candidate.certificate;
  return best ? ResultTable::Cell{CertificateText::bound(*best), best->return_bound} : ResultTable::Cell{};
}

ResultTable::Cell RunSummary::growth() const {
  const auto& best = candidate.certificate;
  return best ? ResultTable::Cell{percent_text(best->attempt.terms.growth), best->attempt.terms.growth}
              : ResultTable::Cell{};
}

}  // namespace smces::ui
