#pragma once

#include <QObject>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <functional>
#include <optional>

#include "ui/document/project_document.h"
#include "ui/document/run_controller.h"

namespace smces {
struct ExportOptions;
}

namespace smces::ui {

enum class Page : std::uint8_t { Start, Design, Run, Counterexamples, Results, Deploy };

/// A project and its run, and what can be done to the two as files.
class Workspace : public QObject {
  Q_OBJECT

 public:
  using Step = std::function<void()>;
  /// Takes the message of a success, or the cause of a failure.
  using Conclusion = std::function<void(const std::expected<QString, QString>&)>;

  /// `engine` is the `smces` program.
  Workspace(const QString& engine, const QString& runs_folder);

  // These two ask about unsaved changes first, and refuse while the engine is running.
  /// A project, or a run, which is read in the background. A model or an ONNX policy is offered to the page that takes
  /// it.
  void open(const QString& path);
  /// A new project that is not yet saved, whose relative paths start from `folder`.
  void create(const QString& text, const QString& folder);

  /// A new run of exactly what is shown.
  void start(const Task& task = {});
  /// Goes on once the project loads and its file holds what is shown. That may be later, or never.
  void once_runnable(const Step& then);
  /// Goes on once there are no unsaved changes, or the user has given them up.
  void once_nothing_is_lost(const Step& then);

  // These work in the background, and end in `succeeded` or `failed`. The attempt is by default the best.
  void save_run_as(const QString& path);
  void export_c(const QString& folder, std::optional<int> attempt = {});
  void export_report(const QString& path, std::optional<int> attempt = {});
  /// In the background, and in any format. It needs a certificate.
  void export_to(const QString& folder, ExportOptions options, const Conclusion& conclude);

  [[nodiscard]] bool can_open() const { return !run_.running(); }
  [[nodiscard]] bool can_start() const {
    return !run_.running() && (project_.problem() != nullptr || project_.pending());
  }
  /// A copy of a file that is being written might not be whole.
  [[nodiscard]] bool can_save() const { return !run_.live() && run_.record(); }
  [[nodiscard]] bool can_export() const;
  [[nodiscard]] bool can_export_c() const;
  /// A run is being read, to take the place of what is shown.
  [[nodiscard]] bool opening() const { return opening_; }

  [[nodiscard]] const ProjectDocument& project() const { return project_; }
  [[nodiscard]] ProjectDocument& project() { return project_; }
  [[nodiscard]] const RunController& run() const { return run_; }
  [[nodiscard]] RunController& run() { return run_; }

 Q_SIGNALS:
  /// The project or the run.
  void changed();
  void opened();
  void succeeded(const QString& message);
  void failed(const QString& message);
  void page_wanted(Page page);
  /// By its position among the run's counterexamples.
  void replay_wanted(std::size_t counterexample);
  /// An MJCF or URDF file, to make a project of.
  void model_offered(const QString& path);
  /// An ONNX file, to verify.
  void policy_offered(const QString& path);
  // For whoever can ask the user.
  void save_wanted(const Step& then);
  void consent_wanted(const Step& then);

 private:
  void replace_project(const Step& replace);
  void open_run(const QString& path);
  /// Ends in `succeeded` or `failed`.
  [[nodiscard]] Conclusion announcing(const QString& failure_pattern);
  [[nodiscard]] std::optional<int> or_best(std::optional<int> attempt) const;
  [[nodiscard]] QString stale_note() const;

  ProjectDocument project_;
  RunController run_;
  int requests_ = 0;  // To open something. A run that was being read gives way to a later one.
  bool opening_ = false;
};

}  // namespace smces::ui
