#include "ui/document/run_controller.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <algorithm>
#include <utility>

#include "ui/document/background.h"
#include "ui/document/failed_audits.h"
#include "ui/document/project_document.h"
#include "ui/document/run_record.h"
#include "ui/text.h"

namespace smces::ui {
namespace {

constexpr int kPollMilliseconds = 200;  // The engine commits no more often.
constexpr double kShortestLimit = 0.001;
constexpr int kWriterMilliseconds = 500;

}  // namespace

RunController::RunController(const QString& engine, QString runs_folder)
    : runs_folder_(std::move(runs_folder)), reader_(std::make_unique<QObject>()), engine_(engine) {
  poll_timer_.setSingleShot(true);  // So that a slow read or redraw still leaves the window time for the user.
  poll_timer_.setInterval(kPollMilliseconds);
  connect(&poll_timer_, &QTimer::timeout, this, &RunController::poll);
  connect(&writer_timer_, &QTimer::timeout, this, &RunController::look_for_writer);
  writer_timer_.start(kWriterMilliseconds);
  connect(&engine_, &EngineProcess::ended, this, [this](const QString& failure) {
    engine_failure_ = failure;
    ending_ = true;
    poll();
  });
}

QStringList RunController::arguments_for(const QString& command, const ProjectDocument& project) {
  QStringList arguments{command, project.runnable_path()};
  for (const std::string& setting : project.overrides()) arguments.append("--set=" + to_qt(setting));
  return arguments;
}

// The engine refuses a name that is taken in the meantime.
QString RunController::unused_path(const ProjectDocument& project, const QString& suffix) const {
  const QDir folder(runs_folder_);
  const QString stem =
      QFileInfo(project.path()).completeBaseName() + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss");
  QString name = stem + suffix;
  for (int n = 2; folder.exists(name); ++n) name = stem + QString("-%1").arg(n) + suffix;
  return folder.absoluteFilePath(name);
}

void RunController::start(const ProjectDocument& project, const Task& task) {
  if (running() || !project.can_run()) return;
  replace(nullptr, unused_path(project, ".smces"));
  task_ = task;
  const bool verifies = task.kind == Task::Kind::Verify;
  QStringList arguments = arguments_for(verifies ? "verify" : "synthesize", project) << "--out" << path_;
  // A verification keeps its fixed seed, so that trying again cannot turn a failure into a certificate.
  if (!verifies) arguments << "--seed" << QString::number(settings.seed);
  if (task.kind != Task::Kind::Synthesize) arguments << (verifies ? "--policy=" : "--from=") + task.policy;
  launch(arguments, settings.time_limit);
}

void RunController::pause() {
  paused_ = running();
  engine_.stop();
  Q_EMIT changed();
}

void RunController::stop() {
  paused_ = false;
  engine_.stop();
  Q_EMIT changed();
}

void RunController::resume() {
  if (can_resume()) launch({"resume", path_}, paused_ ? seconds_left() : settings.time_limit);
}

void RunController::open(std::shared_ptr<RunRecord> record) {
  const QString path = from_path(record->run().file.path());
  replace(std::move(record), path);
  poll();
  Q_EMIT changed();
}

void RunController::close() {
  replace(nullptr, {});
  Q_EMIT changed();
}

void RunController::replace(std::shared_ptr<RunRecord> record, const QString& path) {
  record_ = std::move(record);
  path_ = path;
  task_ = {};
  engine_failure_.clear();
  read_failure_.clear();
  end_seconds_.reset();
  paused_ = reading_ = read_again_ = false;
  reader_ = std::make_unique<QObject>();
  poll_timer_.stop();
  mark_difference();
}

void RunController::compare_with(const ProjectDocument& project) {
  shown_hash_ = project.problem() == nullptr || project.pending() ? "" : project.problem()->hash();
  mark_difference();
  Q_EMIT changed();
}

void RunController::mark_difference() {
  if (!record_) return;
  record_->set_difference(
      shown_hash_ == record_->problem().hash() ? "" : tr("The project has been edited since").toStdString());
}

void RunController::take_audit(const QString& failure) {
  if (!record_) return;
  const auto& best = record_->status().certificate;
  if (!best) return;
  remember_audit(path_, *best, failure);
  if (!failure.isEmpty()) record_->discredit(failure.toStdString());
  // A read that is under way knows nothing of the audit.
  reader_ = std::make_unique<QObject>();
  reading_ = false;
  check_again_ = true;
  poll();
  Q_EMIT changed();
}

bool RunController::elsewhere() const { return !running() && record_ && record_->has_writer(); }

bool RunController::can_resume() const { return !live() && record_ && record_->status().phase != Phase::Finished; }

std::optional<double> RunController::seconds_left() const {
  return end_seconds_.transform(
      [this](double end) { return std::max(end - (record_ ? record_->status().seconds : 0), kShortestLimit); });
}

void RunController::launch(QStringList arguments, std::optional<double> time_limit) {
  engine_failure_.clear();
  read_failure_.clear();
  paused_ = false;
  end_seconds_ =
      time_limit.transform([this](double limit) { return limit + (record_ ? record_->status().seconds : 0); });
  if (time_limit) arguments << "--time-limit" << QString::number(*time_limit);
  engine_.start(arguments);
  poll_timer_.start();
  Q_EMIT launched();
  Q_EMIT changed();
}

// The command line may resume a run that is open here.
void RunController::look_for_writer() {
  if (record_ && !live() && !reading_ && read_failure_.isEmpty() && record_->watch().has_writer()) poll();
}

// A read waits while the engine commits, so it is kept off the event loop.
void RunController::poll() {
  read_again_ = reading_;
  if (std::exchange(reading_, true)) return;
  if (!record_) {
    const auto open_file = [path = path_] {  // The file appears with the first commit.
      return QFileInfo(path).size() > 0 ? std::make_shared<RunRecord>(path) : nullptr;
    };
    in_background(reader_.get(), open_file, [this, last = ending_](const Result<std::shared_ptr<RunRecord>>& record) {
      record_ = record.value_or(nullptr);
      mark_difference();
      if (record_) read_again_ = true;  // For the history.
      finish_reading(record.error_or(QString()), last && !record_);
    });
    return;
  }
  const auto read = [record = record_, from = record_->bookmark(std::exchange(check_again_, false))] {
    return record->read_on(from);
  };
  in_background(reader_.get(), read, [this, last = ending_](Result<RunRecord::News> news) {
    if (news) record_->take(std::move(*news));
    finish_reading(news.error_or(QString()), last);
  });
}

void RunController::finish_reading(const QString& failure, bool was_last) {
  reading_ = false;
  read_failure_ = failure;
  if (was_last) {
    ending_ = false;
    paused_ = paused_ && can_resume() && record_->status().halt == Halt::Stopped;
  }
  if (elsewhere()) paused_ = false;
  const bool goes_on = running() || (elsewhere() && failure.isEmpty());
  if (read_again_) {
    poll();
  } else if (goes_on) {
    poll_timer_.start();
  }
  Q_EMIT changed();
}

}  // namespace smces::ui
