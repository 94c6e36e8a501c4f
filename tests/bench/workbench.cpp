// How the real window answers while the engine works, what it costs the engine, how it opens and scrolls a long run,
// and its memory. Give it a display, so that drawing counts.
// usage: bench-workbench [SECONDS_OF_THE_LONG_RUN]
//        bench-workbench pages     what each page costs, on small and large projects

#include <unistd.h>

#include <QProcess>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>
#include <QThreadPool>
#include <QTimer>
#include <algorithm>
#include <chrono>
#include <fstream>
#include <print>
#include <thread>

#include "../ui/driver.h"
#include "page_costs.h"
#include "store/run_writer.h"
#include "ui/viewer/episode_view.h"
#include "ui/viewer/transport.h"
#include "ui/window/theme.h"

namespace smces::ui {
namespace {

using Clock = std::chrono::steady_clock;
using Times = std::vector<double>;  // In milliseconds.

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void print_times(const std::string& what, Times times) {
  std::ranges::sort(times);
  std::println("{}: median {:.1f} ms, p99 {:.1f} ms, worst {:.1f} ms, of {}", what, times.at(times.size() / 2),
               times.at(times.size() * 99 / 100), times.back(), times.size());
}

/// Posts an event every 5 ms, whether or not the last was answered, and notes how long each waits.
class LatencyProbe : public QObject {
 public:
  explicit LatencyProbe(Times& waits)
      : thread_([this, &waits](const std::stop_token& stop) {
          for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
            QMetaObject::invokeMethod(
                this, [&waits, sent = Clock::now()] { waits.push_back(milliseconds_since(sent)); },
                Qt::QueuedConnection);
          }
        }) {}

 private:
  std::jthread thread_;
};

/// In the program's own event loop, since Qt Test's waiting sleeps between events.
template <class Condition>
void live_until(const Driver& app, Condition holds) {
  QEventLoop loop;
  QObject::connect(&app.workspace, &Workspace::changed, &loop, [&] {
    if (holds()) loop.quit();
  });
  if (!holds()) loop.exec();
}

void run_for(const Driver& app, int seconds) {
  app.find<QSpinBox>("time_limit").setValue(seconds);
  app.press("start");
  live_until(app, [&] { return !app.workspace.run().running(); });
  if (app.stored_status().halt != Halt::TimeLimit) throw std::runtime_error("the run ended before its time");
}

/// The quadrotor, with a search that never gives up.
void open_quadrotor(const Driver& app) {
  app.open_project(QString("format = 1\nextends = '%1'\nsearch = { patience = 1000000 }\n")
                       .arg(from_path(data_folder() / "projects/quadrotor.toml")));
}

/// One seed gives one result, so the command line then does the very same steps.
void measure_latency_and_speed() {
  constexpr int kPairs = 3;
  constexpr int kSeconds = 8;
  Times waits;
  for (int pair = 0; pair < kPairs; ++pair) {
    const Driver app;
    open_quadrotor(app);
    {
      const LatencyProbe probe(waits);
      run_for(app, kSeconds);
    }
    const Status watched = app.stored_status();
    QProcess command;
    command.start(app.workspace.run().engine(), {"synthesize", app.path("tank.toml"), "--out", app.path("alone.smces"),
                                                 "--max-steps", QString::number(watched.control_steps)});
    command.waitForFinished(-1);
    const Status alone = RunFile(to_path(app.path("alone.smces"))).status();
    const auto speed = [](const Status& run) { return static_cast<double>(run.control_steps) / run.seconds / 1e6; };
    std::println("Engine: {:.1f}M steps/s under the window, {:.1f}M on the command line: {:.1f}%", speed(watched),
                 speed(alone), 100 * speed(watched) / speed(alone));
  }
  print_times("Event loop, with the Run page live", waits);
}

/// Repeats a real run's own records until it is as long as wanted.
void lengthen(const std::filesystem::path& path, std::size_t iterations, std::size_t counterexamples) {
  const RunFile file(path);
  const std::vector<Iteration> history = file.iterations();
  const std::vector<Counterexample> failures = file.counterexamples();
  if (history.empty() || failures.empty()) throw std::runtime_error("the run has nothing to repeat");
  Status status = file.status();
  RunWriter writer(path);
  for (std::size_t i = history.size(); i < iterations; ++i) {
    Iteration iteration = history[i % history.size()];
    iteration.progress.generation = status.progress.value().generation + 1;
    status.progress = iteration.progress;
    writer.add_iteration(iteration);
  }
  for (std::size_t i = failures.size(); i < counterexamples; ++i) {
    Counterexample failure = failures[i % failures.size()];
    // Marks that hide each other would be drawn only once.
    for (double& value : failure.start) value *= static_cast<double>(i) / static_cast<double>(counterexamples);
    writer.add_counterexample(failure);
  }
  writer.commit(status, file.checkpoint());
}

/// Each frame is a move and the drawing that follows it.
template <class Move>
Times frames_of(Move move) {
  constexpr int kFrames = 200;
  Times times;
  for (int frame = 0; frame < kFrames; ++frame) {
    const Clock::time_point start = Clock::now();
    move(frame, kFrames);
    QCoreApplication::processEvents();
    times.push_back(milliseconds_since(start));
  }
  return times;
}

void measure_opening(const QString& run) {
  lengthen(to_path(run), 100'000, 10'000);
  Driver app;
  app.show(Page::Run);
  if (!QTest::qWaitForWindowExposed(&app.window)) throw std::runtime_error("the window does not show");
  Times waits;
  {
    const LatencyProbe probe(waits);
    const Clock::time_point start = Clock::now();
    app.workspace.open(run);
    live_until(app, [&] { return !app.workspace.opening(); });
    const auto record = app.workspace.run().record();
    live_until(app, [&] { return record->whole(); });
    app.window.repaint();
    std::println("Opening {} iterations and {} counterexamples, until all charts are drawn: {:.2f} s",
                 record->history().iterations, record->counterexamples().size(), milliseconds_since(start) / 1000);
    QCoreApplication::processEvents();
  }
  print_times("Event loop meanwhile", waits);

  QWidget* chart = app.find<ChartWidget>("returns").canvas();
  QTest::keyClicks(chart, "+++");
  QThreadPool::globalInstance()->waitForDone();  // A zoom loads every point.
  QCoreApplication::processEvents();
  print_times("Panning the zoomed return chart", frames_of([&](int frame, int /*frames*/) {
                QTest::keyClick(chart, frame / 4 % 2 == 0 ? Qt::Key_Right : Qt::Key_Left);
              }));

  app.show(Page::Counterexamples);
  wait_until("the replay shows", [&] { return app.find<QWidget>("replay").isVisible(); });
  wait_until("the replay rests", [&] { return !app.find<EpisodeView>("replay").transport().playing(); });
  QScrollBar* bar = app.find<QTableView>("counterexamples").verticalScrollBar();
  print_times("Scrolling the counterexamples",
              frames_of([&](int frame, int frames) { bar->setValue(bar->maximum() * frame / frames); }));
}

double resident_megabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

void measure_memory(const Driver& app, int seconds) {
  constexpr int kSamples = 6;
  QTimer sampler;
  QObject::connect(&sampler, &QTimer::timeout, [&] {
    const auto record = app.workspace.run().record();
    if (!record) return;
    std::println("Memory after {:.0f} s, {} iterations and {} counterexamples: {:.1f} MB", record->status().seconds,
                 record->history().iterations, record->counterexamples().size(), resident_megabytes());
  });
  sampler.setTimerType(Qt::PreciseTimer);
  sampler.start(1000 * seconds / kSamples);
  run_for(app, seconds);
}

}  // namespace
}  // namespace smces::ui

int main(int argc, char** argv) try {
  using namespace smces::ui;
  const QApplication application(argc, argv);
  apply_theme(Theme::Light);
  std::println("On {} cores and the {} platform", std::thread::hardware_concurrency(),
               QApplication::platformName().toStdString());
  if (QApplication::arguments().value(1) == "pages") {
    print_page_costs();
    return 0;
  }
  // First, before the others have grown the heap.
  Driver long_run;
  open_quadrotor(long_run);
  measure_memory(long_run, argc > 1 ? std::stoi(argv[1]) : 30);
  const QString run = long_run.workspace.run().path();
  long_run.workspace.run().close();
  long_run.window.hide();
  measure_opening(run);
  measure_latency_and_speed();
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
