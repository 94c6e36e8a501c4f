#include "ui/window/run_bar.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QToolButton>
#include <algorithm>

#include "ui/document/run_controller.h"
#include "ui/document/run_record.h"
#include "ui/text.h"
#include "ui/widgets/panel.h"
#include "ui/window/commands.h"

namespace smces::ui {
namespace {

constexpr int kBarSteps = 1000;  // A scenario count need not fit the bar's int.
constexpr const char* kNoValue = "–";

QString name_of(Phase phase) {
  switch (phase) {
    case Phase::Searching: return RunBar::tr("Searching");
    case Phase::Verifying: return RunBar::tr("Verifying");
    case Phase::Estimating: return RunBar::tr("Estimating");
    case Phase::Finished: break;
  }
  return RunBar::tr("Finishing…");
}

/// The columns must not shift as the figures change.
QLabel* steady(QLabel* label) {
  label->setWordWrap(false);
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  return label;
}

}  // namespace

RunBar::RunBar(const RunController& run, Commands& commands)
    : run_(run),
      phase_(plain_label("phase")),
      verification_(steady(plain_label("verification"))),
      speed_(plain_label("steps_per_second")),
      time_left_(plain_label("time_left")),
      bar_(new QProgressBar) {
  setAccessibleName(tr("Progress of the run"));
  auto* buttons = new QHBoxLayout;
  buttons->setSpacing(4);
  for (QAction* action : {&commands.start, &commands.pause, &commands.stop, &commands.resume}) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({18, 18});
    button->setMinimumHeight(32);
    buttons->addWidget(button);
  }
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(8, 5, 12, 6);
  grid->setHorizontalSpacing(20);
  grid->setVerticalSpacing(0);
  grid->addLayout(buttons, 0, 0, 2, 1);
  const auto add = [grid](QLabel* caption, QWidget* value, int stretch, const QString& help) {
    const int column = grid->columnCount();
    quieten(caption);
    embolden(value, 1.1);
    caption->setBuddy(value);
    for (QWidget* part : std::initializer_list<QWidget*>{caption, value}) part->setToolTip(help);
    grid->addWidget(steady(caption), 0, column);
    grid->addWidget(value, 1, column);
    grid->setColumnStretch(column, stretch);
  };
  add(new QLabel(tr("Phase")), steady(phase_), 5,
      tr("The engine searches for a policy, and verifies each promising one on fresh scenarios. “Elsewhere” means that "
         "another program is writing the run."));
  add(verification_, bar_, 10,
      tr("An attempt must pass every one of its scenarios. One that fails leaves an earlier certificate in force."));
  add(new QLabel(tr("Steps/s")), steady(speed_), 3,
      tr("Simulated control steps a second, of search and verification together: of the last seconds, or of the whole "
         "run once it has stopped."));
  add(new QLabel(tr("Time left")), steady(time_left_), 6,
      tr("Nobody knows how long a search takes: it ends when it stops improving. The Run page sets a time limit."));
  bar_->setRange(0, kBarSteps);
  bar_->setTextVisible(false);
  bar_->setFixedHeight(8);
  bar_->setAccessibleName(tr("Verification progress"));

  connect(&run, &RunController::changed, this, &RunBar::refresh);
  refresh();
}

void RunBar::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), palette().base());
  painter.fillRect(0, height() - 1, width(), 1, palette().mid());
}

void RunBar::refresh() {
  const auto record = run_.record();
  const Status status = record ? record->status() : Status();
  if (record && run_.live()) {
    pace_.observe(status);
  } else {
    pace_ = {};
  }
  phase_->setText(phase_text());
  speed_->setText(speed_text(status));
  time_left_->setText(time_left_text(status));
  show_verification(status);
}

void RunBar::show_verification(const Status& status) {
  const auto record = run_.record();
  const Certificate* best = record ? record->certificate() : nullptr;
  Sample sample;
  bool is_certificate = false;
  QString text = tr("Verification: no attempt yet");
  if (best != nullptr && !(run_.live() && status.phase == Phase::Verifying)) {
    sample = best->attempt.sample;
    is_certificate = true;
    text = (record->stale().empty() ? tr("Certified in attempt %1: all %2 scenarios passed")
                                    : tr("Stale certificate from attempt %1, of %2 scenarios"))
               .arg(best->attempt.number)
               .arg(count_text(sample.size));
  } else if (record && !record->faults().empty()) {
    text = tr("The run's certificate does not hold");
  } else if (status.estimate) {
    sample = *status.estimate;
    text = tr("Failure rate: %1 of %2 scenarios have failed").arg(count_text(sample.failures), count_text(sample.done));
  } else if (status.attempt) {
    sample = status.attempt->sample;
    text = (status.attempt->failed() ? tr("Attempt %1 failed after %2 of %3 scenarios")
                                     : tr("Attempt %1: %2 of %3 scenarios passed"))
               .arg(status.attempt->number)
               .arg(count_text(sample.done), count_text(sample.size));
  }
  // A full bar at rest must mean a certificate.
  const bool failed =
      (sample.failures > 0 && status.phase != Phase::Estimating) || (sample.complete() && !is_certificate);
  const double share =
      sample.size == 0 || failed ? 0 : static_cast<double>(sample.done) / static_cast<double>(sample.size);
  bar_->setValue(static_cast<int>(kBarSteps * std::min(share, 1.0)));
  verification_->setText(text);
}

QString RunBar::speed_text(const Status& status) const {
  if (status.seconds <= 0) return kNoValue;
  const double overall = static_cast<double>(status.control_steps) / status.seconds;
  const double rate = run_.live() ? pace_.steps_per_second().value_or(overall) : overall;
  return rate < 1e6 ? QLocale().toString(rate, 'f', 0) : tr("%L1 million").arg(rate / 1e6, 0, 'f', 1);
}

QString RunBar::time_left_text(const Status& status) const {
  if (!run_.live() && !run_.paused()) return kNoValue;
  const auto limit = run_.elsewhere() ? std::nullopt : run_.seconds_left();
  const auto sample = pace_.seconds_to_end_of_sample();
  if (limit) return tr("At most %1").arg(duration_text(*limit));
  if (sample && status.phase != Phase::Searching) {
    return (status.phase == Phase::Verifying ? tr("%1 for this attempt") : tr("%1 for the estimate"))
        .arg(duration_text(*sample));
  }
  const bool searches = status.phase == Phase::Searching && run_.task().kind != Task::Kind::Verify;
  return searches && !run_.elsewhere() ? tr("Until it stops improving") : tr("Not known yet");
}

QString RunBar::phase_text() const {
  const auto record = run_.record();
  if (run_.stopping()) return run_.paused() ? tr("Pausing…") : tr("Stopping…");
  // A verification has no search, but its run is in that phase until the attempt begins.
  const bool prepares =
      !record || (run_.task().kind == Task::Kind::Verify && record->status().phase == Phase::Searching);
  if (prepares && run_.running()) return tr("Starting…");
  if (!run_.running() && !run_.failure().isEmpty()) return tr("Failed");
  if (!record) return tr("Not started");
  const Status& status = record->status();
  if (run_.running()) return name_of(status.phase);
  if (run_.elsewhere()) return tr("%1 (elsewhere)").arg(name_of(status.phase));
  switch (status.halt) {
    case Halt::Finished: return tr("Finished");
    case Halt::TimeLimit: return tr("Time limit reached");
    case Halt::StepLimit: return tr("Step limit reached");
    case Halt::Stopped: return run_.paused() ? tr("Paused") : tr("Stopped");
    case Halt::None: break;
  }
  return tr("Cut off");
}

}  // namespace smces::ui
