#pragma once

#include <QObject>
#include <QTimer>
#include <memory>
#include <optional>

#include "ui/document/engine_process.h"

namespace smces::ui {

class ProjectDocument;
class RunRecord;

/// What a new run is for.
struct Task {
  enum class Kind : std::uint8_t { Synthesize, Verify, Repair };

  Kind kind = Kind::Synthesize;
  QString policy;  ///< To verify or repair: an ONNX file, a run, or "baseline".
};

struct RunSettings {
  int seed = 1;
  std::optional<double> time_limit;  ///< In seconds, from Start, or from Resume after a stop.
};

/// Starts, pauses, stops and resumes the engine, and follows the run file that it writes.
class RunController : public QObject {
  Q_OBJECT

 public:
  RunController(const QString& engine, QString runs_folder);

  /// Into a new file in the runs folder.
  void start(const ProjectDocument& project, const Task& task = {});
  /// As `stop`, but Resume goes on with what is left of the time limit.
  void pause();
  void stop();
  void resume();
  /// The history follows later.
  void open(std::shared_ptr<RunRecord> record);
  void close();
  /// Marks the certificate stale, or no longer so.
  void compare_with(const ProjectDocument& project);
  /// Of the best certificate, which is not shown as one until an audit passes. `failure` is empty where this did.
  void take_audit(const QString& failure);

  /// The command, the project file and its overrides.
  [[nodiscard]] static QStringList arguments_for(const QString& command, const ProjectDocument& project);
  /// In the runs folder, named for the project and the time.
  [[nodiscard]] QString unused_path(const ProjectDocument& project, const QString& suffix) const;

  /// Until the last of what the engine wrote has been read.
  [[nodiscard]] bool running() const { return engine_.running() || ending_; }
  /// Another program, such as the command line, is writing the run.
  [[nodiscard]] bool elsewhere() const;
  /// Here or elsewhere.
  [[nodiscard]] bool live() const { return running() || elsewhere(); }
  [[nodiscard]] bool stopping() const { return engine_.stopping(); }
  [[nodiscard]] bool paused() const { return paused_; }

  [[nodiscard]] bool can_resume() const;
  /// Until the time limit, if there is one.
  [[nodiscard]] std::optional<double> seconds_left() const;
  [[nodiscard]] QString engine() const { return engine_.program(); }
  [[nodiscard]] const QString& runs_folder() const { return runs_folder_; }
  [[nodiscard]] const QString& path() const { return path_; }
  /// Of a run that was started here. One that was opened has the default.
  [[nodiscard]] const Task& task() const { return task_; }
  /// Null until the run's first commit.
  [[nodiscard]] std::shared_ptr<const RunRecord> record() const { return record_; }
  /// What went wrong with the engine or the run file, if anything.
  [[nodiscard]] const QString& failure() const { return engine_failure_.isEmpty() ? read_failure_ : engine_failure_; }

  RunSettings settings;

 Q_SIGNALS:
  void changed();
  /// By Start or Resume.
  void launched();

 private:
  void launch(QStringList arguments, std::optional<double> time_limit);
  void replace(std::shared_ptr<RunRecord> record, const QString& path);
  void poll();
  void look_for_writer();
  void finish_reading(const QString& failure, bool was_last);
  void mark_difference();

  QString runs_folder_;
  QString path_;
  Task task_;
  std::shared_ptr<RunRecord> record_;
  QString engine_failure_;
  QString read_failure_;
  std::string shown_hash_;             // Of the project in the window; empty while that is not known.
  std::optional<double> end_seconds_;  // On the run's own clock.
  bool paused_ = false;
  bool ending_ = false;
  bool reading_ = false;
  bool read_again_ = false;
  bool check_again_ = false;
  std::unique_ptr<QObject> reader_;  // Receives a read, unless the run is replaced first.
  QTimer poll_timer_;
  QTimer writer_timer_;
  EngineProcess engine_;
};

}  // namespace smces::ui
