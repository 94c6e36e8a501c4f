#include "ui/document/workspace.h"

#include <QFileInfo>
#include <QSaveFile>
#include <exception>

#include "deploy/export.h"
#include "deploy/report.h"
#include "support/files.h"
#include "ui/document/background.h"
#include "ui/document/engine_text.h"
#include "ui/document/recent_files.h"
#include "ui/document/run_record.h"
#include "ui/text.h"

namespace smces::ui {
namespace {

/// The command line writes a run under any name, so its first bytes count as well.
bool is_run(const QString& path) {
  const QByteArray magic = "SQLite format 3";
  QFile file(path);
  return path.endsWith(".smces") ||
         (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(magic.size()) == magic);
}

/// Replaces the target in one step. Returns what went wrong, if anything.
QString copy_file(const QString& from, const QString& to) {
  constexpr qint64 kChunkBytes = 1'000'000;
  QFile source(from);
  QSaveFile target(to);
  if (!source.open(QIODevice::ReadOnly)) return source.errorString();
  if (!target.open(QIODevice::WriteOnly)) return target.errorString();
  while (!source.atEnd()) {
    const QByteArray chunk = source.read(kChunkBytes);
    if (chunk.isEmpty()) return source.errorString();
    target.write(chunk);
  }
  return target.commit() ? QString() : target.errorString();
}

}  // namespace

Workspace::Workspace(const QString& engine, const QString& runs_folder) : run_(engine, runs_folder) {
  // The run passes every change of the project on, once it has weighed its certificate against it.
  connect(&project_, &ProjectDocument::changed, this, [this] { run_.compare_with(project_); });
  connect(&project_, &ProjectDocument::save_failed, this, &Workspace::failed);
  connect(&run_, &RunController::changed, this, &Workspace::changed);
}

void Workspace::open(const QString& path) {
  const QFileInfo file(path);
  const QString suffix = file.suffix().toLower();
  if (!file.isFile()) {
    Q_EMIT failed(tr("There is no file %1. It may have been moved or deleted.").arg(path));
  } else if (suffix == "onnx") {
    Q_EMIT policy_offered(file.absoluteFilePath());
  } else if (suffix == "xml" || suffix == "mjcf" || suffix == "urdf") {
    Q_EMIT model_offered(file.absoluteFilePath());
  } else if (is_run(path)) {
    open_run(file.absoluteFilePath());
  } else {
    replace_project([this, path] {
      run_.close();
      project_.open(path);
      FileList::recent().add(path);
    });
  }
}

void Workspace::create(const QString& text, const QString& folder) {
  replace_project([this, text, folder] {
    run_.close();
    project_.create(text, folder);
  });
}

void Workspace::replace_project(const Step& replace) {
  ++requests_;
  opening_ = false;
  if (!can_open()) {
    Q_EMIT failed(tr("A run is going. Pause or stop it before you open something else."));
    return;
  }
  once_nothing_is_lost([this, replace] {
    try {
      replace();
      Q_EMIT opened();
    } catch (const std::exception& error) {
      Q_EMIT failed(engine_message(QString(error.what())));
    }
  });
}

void Workspace::open_run(const QString& path) {
  using Loaded = std::pair<std::shared_ptr<RunRecord>, std::function<void(ProjectDocument&)>>;
  const auto load = [path]() -> Loaded {
    const auto record = std::make_shared<RunRecord>(path);
    const std::shared_ptr<const Problem> frozen(record, &record->problem());
    if (const auto file = record->run().file.project_path(); file && QFileInfo(from_path(*file)).isFile()) {
      return {record, ProjectDocument::load(from_path(*file), frozen->project().sources.overrides)};
    }
    return {record, [frozen](ProjectDocument& project) { project.show_frozen(frozen); }};
  };
  opening_ = true;
  in_background(this, load, [this, path, request = ++requests_](const Result<Loaded>& loaded) {
    if (request != requests_) return;
    opening_ = false;
    if (!loaded) return Q_EMIT failed(loaded.error());
    replace_project([this, path, both = *loaded] {
      run_.close();  // So that neither run is ever shown beside the other's project.
      both.second(project_);
      run_.open(both.first);
      run_.compare_with(project_);
      FileList::opened_runs().add(path);
      FileList::recent().add(path);
    });
  });
}

void Workspace::start(const Task& task) {
  if (!run_.running()) once_runnable([this, task] { run_.start(project_, task); });
}

void Workspace::once_runnable(const Step& then) {
  const Step if_it_loads = [this, then] {
    project_.settle();
    if (project_.can_run()) return then();
    Q_EMIT failed(tr("The project does not load: %1").arg(project_.error()));
  };
  project_.settle();
  if (project_.problem() != nullptr && project_.runnable_path().isEmpty()) {
    Q_EMIT save_wanted(if_it_loads);
  } else {
    if_it_loads();
  }
}

void Workspace::once_nothing_is_lost(const Step& then) {
  if (!project_.modified()) return then();
  Q_EMIT consent_wanted(then);
}

void Workspace::save_run_as(const QString& path) {
  if (!can_save()) return;
  in_background(
      this,
      [from = run_.path(), path] {
        // Replacing the run's own file would leave the record reading one that is gone.
        const QString error = QFileInfo(path) == QFileInfo(from) ? QString() : copy_file(from, path);
        if (!error.isEmpty()) throw InputError({path.toStdString()}, error.toStdString());
        return tr("Saved the run as %1.").arg(path);
      },
      announcing(tr("Could not save the run: %1")));
}

bool Workspace::can_export() const {
  const auto record = run_.record();
  return record && record->certificate() != nullptr;
}

bool Workspace::can_export_c() const { return can_export() && !run_.record()->outside_policy(); }

void Workspace::export_c(const QString& folder, std::optional<int> attempt) {
  if (can_export_c()) export_to(folder, {.attempt = attempt}, announcing(tr("Could not export: %1")));
}

void Workspace::export_to(const QString& folder, ExportOptions options, const Conclusion& conclude) {
  if (!can_export()) return conclude(std::unexpected(tr("The run has no certificate.")));
  options.attempt = or_best(options.attempt);
  const auto write = [run = run_.path(), folder, options, note = stale_note()]() -> QString {
    QStringList names;
    for (const auto& file : export_run(OpenRun(to_path(run)), options, to_path(folder)))
      names.append(from_path(file.filename()));
    if (options.format == ExportFormat::Nrf54l15dk || options.format == ExportFormat::Zephyr)
      return tr("Wrote the project to %1. Your sensors and actuators go into its hooks.c.").arg(folder) + note;
    return tr("Wrote %1 to %2.").arg(QLocale().createSeparatedList(names), folder) + note;
  };
  in_background(this, write, conclude);
}

void Workspace::export_report(const QString& path, std::optional<int> attempt) {
  if (!run_.record()) return;
  in_background(
      this,
      [file = run_.path(), path, attempt = or_best(attempt), note = stale_note()] {
        const OpenRun run(to_path(file));
        Provenance provenance = provenance_of(run, attempt);
        if (!attempt) provenance.certificate.reset();  // The window shows none, as after a failed audit.
        write_file(to_path(path), html_report(run, provenance));
        return tr("Wrote the report to %1.").arg(path) + note;
      },
      announcing(tr("Could not write the report: %1")));
}

Workspace::Conclusion Workspace::announcing(const QString& failure_pattern) {
  return [this, failure_pattern](const Result<QString>& message) {
    if (message) {
      Q_EMIT succeeded(*message);
    } else {
      Q_EMIT failed(failure_pattern.arg(message.error()));
    }
  };
}

// The engine may find a better one meanwhile, but the user asked for the one that is shown.
std::optional<int> Workspace::or_best(std::optional<int> attempt) const {
  if (!can_export()) return std::nullopt;
  return attempt.value_or(run_.record()->certificate()->attempt.number);
}

QString Workspace::stale_note() const {
  return run_.record()->stale().empty() ? QString() : ' ' + tr("Its certificate is stale.");
}

}  // namespace smces::ui
