#include "ui/widgets/verdict_notice.h"

#include "ui/document/certificate_text.h"
#include "ui/document/engine_text.h"
#include "ui/document/run_controller.h"
#include "ui/document/run_record.h"
#include "ui/text.h"
#include "ui/widgets/when_shown.h"

namespace smces::ui {

VerdictNotice::VerdictNotice(const QString& object_name, const RunController& run) : Notice(object_name), run_(run) {
  refresh_on(run, &RunController::changed, this, &VerdictNotice::refresh);
  refresh();
}

void VerdictNotice::speak_of(int attempt) {
  if (std::exchange(attempt_, attempt) != attempt) refresh();
}

void VerdictNotice::refresh() {
  const auto record = run_.record();
  const Certificate* certificate = record ? record->certificate() : nullptr;
  const std::vector<Certificate> stages = record && attempt_ > 0 ? record->stages() : std::vector<Certificate>();
  for (const Certificate& stage : stages) {
    if (stage.attempt.number == attempt_) certificate = &stage;
  }
  if (!record) {
    say(Tone::Neutral, tr("No certificate yet"),
        run_.running() ? tr("The engine is starting.") : tr("Press Start to search for a policy and verify it."));
  } else if (!record->faults().empty()) {
    say(Tone::Bad, tr("Not certified"),
        tr("The certificate in this run does not hold: %1.").arg(engine_messages(record->faults())));
  } else if (certificate == nullptr) {
    show_shortfall(*record);
  } else if (record->stale().empty()) {
    say(Tone::Good, run_.live() ? tr("Certified; search goes on") : tr("Certified"),
        CertificateText::sentence(*certificate));
  } else {
    say(Tone::Warning, tr("Stale certificate"),
        tr("%1. Of the project as the run holds it, it says: %2")
            .arg(engine_messages(record->stale()), CertificateText::sentence(*certificate)));
  }
}

void VerdictNotice::show_shortfall(const RunRecord& record) {
  const Status& status = record.status();
  QStringList words;
  if (const auto& worst = status.worst) {
    const double seconds = worst->step / record.problem().model().ports.rate_hz;
    words.append(tr("What fails: “%1”, at step %2 (t = %3 s).")
                     .arg(violation_name(worst->violation), count_text(worst->step), number_text(seconds)));
  } else {
    words.append(tr("No policy has passed a whole verification attempt."));
  }
  if (const auto& rate = status.failure_rate) {
    words.append(tr("%1 of %2 fresh scenarios fail: a rate between %3 and %4, with %5 confidence.")
                     .arg(count_text(rate->failures), count_text(rate->scenarios), percent_text(rate->low, 3),
                          percent_text(rate->high, 3), percent_text(rate->confidence, 15)));
  }
  if (run_.can_resume()) words.append(tr("Resume goes on from here."));
  // A failure rate is estimated only once the last attempt has failed.
  if ((run_.live() || run_.paused()) && status.phase != Phase::Estimating) {
    say(Tone::Neutral, tr("No certificate yet"), words.join(' '));
  } else {
    say(status.phase == Phase::Finished ? Tone::Bad : Tone::Warning, tr("Not certified"), words.join(' '));
  }
}

}  // namespace smces::ui
