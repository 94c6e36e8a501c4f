#pragma once

// What it costs to open each page and do its main job. It counts processor time, which other work on the machine
// changes little: that of the window and the engine together and, in brackets, that of the event loop alone.

#include <sys/resource.h>

#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QThreadPool>
#include <QTreeWidget>
#include <algorithm>
#include <format>
#include <print>

#include "../ui/driver.h"
#include "support/files.h"
#include "ui/document/run_record.h"
#include "ui/viewer/transport.h"

namespace smces::ui {

/// A row of leaky tanks, each of which drains into the next.
inline QString chain_of_tanks(int states, int constraints) {
  QString text =
      "format = 1\n[plant]\nrate_hz = 10\nsteps = 200\nsubsteps = 1\n[objective]\nreward = '-x0^2'\n"
      "[[action]]\nname = 'u'\nrange = [-1, 1]\n[region.radii]\n";
  for (int i = 0; i < states; ++i) text += QString("x%1 = 1\n").arg(i);
  for (int i = 0; i < states; ++i) {
    text += QString("[[state]]\nname = 'x%1'\nderivative = '%2 - x%1'\n")
                .arg(i)
                .arg(i == 0 ? QString("u") : QString("x%1").arg(i - 1));
  }
  for (int i = 0; i < constraints; ++i)
    text += QString("[[constraint]]\nname = 'c%1'\nrequire = 'abs(x%1) < 3'\n").arg(i);
  return text;
}

/// Takes one project through every page.
class PageTour {
 public:
  struct Cost {
    double all = 0;  // In milliseconds.
    double event_loop = 0;
  };

  /// `for_the_run` are the project's overrides once it has been designed.
  PageTour(const QString& project, const std::vector<std::string>& for_the_run) {
    add("Start: open the window and its gallery", [&] {
      app_.emplace();
      wait_until("the gallery fills", [&] { return app_->window.findChild<QWidget*>("card_crane") != nullptr; });
    });
    design(project);
    app_->workspace.project().open(project, for_the_run);
    run();
    review();
    deploy();
  }

  std::vector<std::pair<std::string, Cost>> costs;

 private:
  static double milliseconds_of(int who) {
    rusage usage{};
    getrusage(who, &usage);
    const auto of = [](timeval time) {
      return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e3;
    };
    return of(usage.ru_utime) + of(usage.ru_stime);
  }
  static Cost so_far() {
    return {milliseconds_of(RUSAGE_SELF) + milliseconds_of(RUSAGE_CHILDREN), milliseconds_of(RUSAGE_THREAD)};
  }

  /// Until the work in the background has ended and its result is drawn. Nothing is left playing.
  void come_to_rest() const {
    do {
      QThreadPool::globalInstance()->waitForDone();
      QCoreApplication::processEvents();
      for (Transport* transport : app_->window.findChildren<Transport*>()) transport->seek(transport->frame());
      QCoreApplication::processEvents();
      QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    } while (QThreadPool::globalInstance()->activeThreadCount() > 0);
  }

  template <class Act>
  Cost cost_of(Act act) {
    const Cost before = so_far();
    act();
    come_to_rest();
    const Cost after = so_far();
    return {after.all - before.all, after.event_loop - before.event_loop};
  }
  template <class Act>
  void add(const std::string& step, Act act) {
    costs.emplace_back(step, cost_of(act));
  }

  void design(const QString& project) {
    add("Design: open the project, with its preview", [&] {
      app_->workspace.open(project);
      wait_until("the preview shows", [&] { return app_->find<QWidget>("preview").isVisible(); });
    });
    auto& sections = app_->find<SectionList>("sections");
    std::vector<Cost> each;
    for (int row = 1; row < sections.count(); ++row) each.push_back(cost_of([&] { sections.setCurrentRow(row); }));
    costs.emplace_back("Design: the dearest section", std::ranges::max(each, {}, &Cost::all));
    sections.choose("constraint");
    come_to_rest();
    add("Design: a key in a constraint",
        [&] { QTest::keyClick(app_->find<QWidget>("section_form").findChild<QPlainTextEdit*>(), Qt::Key_Space); });
    add("Design: the check and preview after it",
        [&] { wait_until("it is checked", [&] { return !app_->workspace.project().pending(); }); });
  }

  void run() {
    add("Run: show", [&] { app_->show(Page::Run); });
    add("Run: Start, until the first certificate", [&] {
      app_->press("start");
      wait_until("it is certified", [&] { return app_->workspace.can_export(); });
      app_->workspace.run().stop();
      app_->wait_for_the_engine();
    });
    add("Run: open the run", [&] {
      app_->workspace.open(app_->workspace.run().path());
      wait_until("it is read", [&] { return !app_->workspace.opening() && app_->workspace.run().record()->whole(); });
    });
  }

  void review() {
    add("Counterexamples: show, with a replay", [&] {
      app_->show(Page::Counterexamples);
      wait_until("the replay shows", [&] { return app_->find<QWidget>("replay").isVisible(); });
    });
    add("Counterexamples: watch the policy", [&] { app_->click("watch_policy"); });
    add("Results: show", [&] { app_->show(Page::Results); });
    add("Results: audit", [&] { work("audit"); });
    add("Results: history", [&] {
      app_->find<QTabWidget>("results").setCurrentIndex(2);
      wait_until("the run is listed", [&] { return app_->find<QTreeWidget>("history").topLevelItemCount() > 0; });
    });
  }

  void deploy() {
    add("Deploy: show, with the estimate", [&] {
      app_->show(Page::Deploy);
      wait_until("it is estimated", [&] { return app_->label("estimate_ram").endsWith("bytes"); });
    });
    add("Deploy: export C", [&] { app_->outcome_of([&] { app_->workspace.export_c(app_->path("c")); }); });
    add("Deploy: flash the emulator", [&] { work("flash"); });
  }

  void work(const QString& button) const {
    app_->click(button);
    wait_until("the job ends", [&] { return app_->find<QPushButton>(button).isEnabled(); });
  }

  std::optional<Driver> app_;
};

inline void print_page_costs() {
  const QTemporaryDir folder;
  write_file(to_path(folder.filePath("chain.toml")), chain_of_tanks(120, 60).toStdString());
  const QString projects = from_path(data_folder() / "projects");
  const auto small = PageTour(projects + "/pendulum.toml", {}).costs;
  const auto chain = PageTour(folder.filePath("chain.toml"), {}).costs;
  // It cannot fall within so few steps, and so has a certificate to show without hours of search.
  const auto humanoid = PageTour(projects + "/benchmarks/humanoid.toml", {"plant.steps=5"}).costs;
  std::println(
      "| Processor time in ms (on the event loop) | Pendulum | 120 states, 60 constraints | Humanoid "
      "|\n|---|---|---|---|");
  for (std::size_t row = 0; row < small.size(); ++row) {
    std::print("| {} |", small[row].first);
    for (const PageTour::Cost& cost : {small[row].second, chain[row].second, humanoid[row].second})
      std::print(" {:.0f} ({:.0f}) |", cost.all, cost.event_loop);
    std::println("");
  }
}

}  // namespace smces::ui
