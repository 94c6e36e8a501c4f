#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QTextEdit>
#include <stdexcept>

#include "support/installation.h"
#include "ui/charts/chart_widget.h"
#include "ui/design_page/section_list.h"
#include "ui/document/run_record.h"
#include "ui/document/workspace.h"
#include "ui/text.h"
#include "ui/widgets/notice.h"
#include "ui/window/main_window.h"

namespace smces::ui {

/// A leaky integrator, which certifies at once.
inline QString easy_project() {
  return R"toml(format = 1
name = "Tank"
plant = { kind = "equations", rate_hz = 10, steps = 20 }
state = [{ name = "level", unit = "m", derivative = "flow - level" }, { name = "lag", derivative = "level - lag" }]
action = [{ name = "flow", range = [-1, 1] }]
objective = { reward = "-level^2" }
constraint = [{ name = "brim", require = "abs(level) < 2" }]
region = { kind = "box", radii = { level = 1, lag = 0.5 } }
policy = { hidden = [2] }
certificate = { epsilon = 0.01 }
)toml";
}

/// Its first attempt would take minutes, so a test can never be too late to stop it.
inline QString endless_project() { return easy_project().replace("epsilon = 0.01", "epsilon = 1e-8"); }

/// No flow can lift the level this far.
inline QString hopeless_project() { return easy_project().replace("\"abs(level) < 2\"", "\"level > 5\", from = 1"); }

inline QByteArray contents_of(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("cannot read " + path.toStdString());
  return file.readAll();
}

/// For helpers, from which a QTRY_VERIFY could not end the test.
template <class Condition>
void wait_until(const char* what, Condition holds) {
  if (!QTest::qWaitFor(holds, 60'000)) throw std::runtime_error(std::string("waited in vain until ") + what);
}

inline void answer_file_dialog(const QWidget& parent, const QString& file) {
  auto* dialog = parent.findChild<QFileDialog*>();
  if (dialog == nullptr) throw std::runtime_error("no file dialog is open");
  dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
  static_cast<QDialog*>(dialog)->accept();
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Keeps a test's settings and dialogs apart from the user's, and from those of every other test.
class PrivateSettings {
 public:
  PrivateSettings() {
    static const QTemporaryDir folder;
#if QT_VERSION >= QT_VERSION_CHECK(6, 11, 0)
    QTest::defaultTryTimeout = std::chrono::minutes(1);  // The engine can be slow on a loaded machine.
#endif
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    QCoreApplication::setOrganizationName("smces");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  }
};

/// The real window in a folder of its own, worked as a user would work it.
class Driver {
 public:
  explicit Driver(const QString& engine = QString::fromStdString(program_folder() / "smces"))
      : workspace(engine, path("runs")), window(workspace) {
    window.show();
  }

  [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

  /// Returns its path.
  QString write(const QString& name, const QString& text) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly)) throw std::runtime_error("cannot write " + name.toStdString());
    file.write(text.toUtf8());
    return file.fileName();
  }

  template <class Part>
  [[nodiscard]] Part& find(const QString& name) const {
    auto* part = window.findChild<Part*>(name);
    if (part == nullptr) throw std::runtime_error("the window has no " + name.toStdString());
    return *part;
  }

  [[nodiscard]] QString label(const QString& name) const { return find<QLabel>(name).text(); }
  [[nodiscard]] QString facts(const QString& name) const { return find<QTextEdit>(name).toPlainText(); }
  [[nodiscard]] Notice& notice(const QString& name) const { return find<Notice>(name); }
  [[nodiscard]] const Plot& plot(const QString& name) const { return find<ChartWidget>(name).plot(); }
  [[nodiscard]] bool can(const QString& action) const { return find<QAction>(action).isEnabled(); }

  void press(const QString& action) const {
    if (!can(action)) throw std::runtime_error(action.toStdString() + " is disabled");
    find<QAction>(action).trigger();
  }

  /// Presses an action, and answers its file dialog.
  void choose(const QString& action, const QString& file) const {
    press(action);
    answer_file_dialog(window, file);
  }

  void show(Page page) { Q_EMIT workspace.page_wanted(page); }

  void click(const QString& button) const {
    if (!find<QAbstractButton>(button).isEnabled()) throw std::runtime_error(button.toStdString() + " is disabled");
    find<QAbstractButton>(button).click();
  }

  void answer(QMessageBox::StandardButton button) const {
    find<QMessageBox>({}).button(button)->click();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }

  /// Into a field of the Design page, such as "plant.steps".
  void edit(const QString& field, const QString& keys) {
    show(Page::Design);
    find<SectionList>("sections").choose(field.section('.', 0, 0));
    QWidget& box = find<QWidget>(field);
    QTest::keySequence(&box, QKeySequence::SelectAll);
    QTest::keyClicks(&box, keys);
    if (QWidget* completions = QApplication::activePopupWidget()) completions->hide();
    wait_until("the edit is worked out", [this] { return !workspace.project().pending(); });
  }

  void open_project(const QString& text) const { choose("open_project", write("tank.toml", text)); }

  void open_run(const QString& file) const {
    choose("open_run", file);
    wait_until("the run is read", [&] {
      return !workspace.opening() && workspace.run().path() == file && workspace.run().record()->whole();
    });
  }

  void wait_for_the_engine() const {
    wait_until("the engine ends", [this] { return !workspace.run().running(); });
  }

  void run_to_the_end() const {
    press("start");
    wait_for_the_engine();
  }

  /// Does what ends in a message at the top of the window, and returns that.
  template <class Act>
  QString outcome_of(Act act) const {
    notice("outcome").clear();
    act();
    wait_until("there is an outcome", [this] { return !notice("outcome").isHidden(); });
    return notice("outcome").text();
  }

  /// The open run's policy, as the command line exports it. Returns its path.
  QString export_onnx(const QString& name) const {
    QProcess command;
    command.start(workspace.run().engine(),
                  {"export", workspace.run().path(), "--format", "onnx", "--out", path("onnx")});
    if (!command.waitForFinished(-1) || !QFile::rename(path("onnx/smces_policy.onnx"), path(name)))
      throw std::runtime_error("cannot export " + name.toStdString());
    return path(name);
  }

  /// From the file, and not from what the window has read.
  [[nodiscard]] Status stored_status() const { return RunFile(to_path(workspace.run().path())).status(); }

 private:
  PrivateSettings settings_;
  QTemporaryDir folder_;

 public:
  Workspace workspace;
  MainWindow window;
};

}  // namespace smces::ui
