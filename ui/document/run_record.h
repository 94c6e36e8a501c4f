#pragma once

#include <QString>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "store/open_run.h"
#include "store/writer_watch.h"
#include "ui/document/run_history.h"

namespace smces::ui {

/// What has been read of a run file so far. Every method that reads throws InputError.
class RunRecord {
 public:
  /// A record's state, and what has come since. Reading it leaves the record alone, so that another thread can.
  struct News {
    History history;
    std::size_t known_counterexamples = 0;
    int attempt_checked = 0;
    std::size_t stages_checked = 0;

    bool has_writer = false;
    bool outside_policy = false;
    Status status;
    std::vector<Counterexample> counterexamples;
    std::vector<std::string> faults;
    /// Only where the run has more certificates than were checked.
    std::optional<std::vector<Certificate>> stages;
    /// Only where the best certificate is not the one that was checked.
    std::optional<std::vector<std::string>> stale;
  };

  /// Reads all but the history and the counterexamples, which can be many.
  explicit RunRecord(const QString& path);

  /// Where to read on from. With `check_again`, the certificates are checked anew.
  [[nodiscard]] News bookmark(bool check_again) const;
  [[nodiscard]] News read_on(News news) const;
  void take(News news);
  /// Whether they have been read, at least once.
  [[nodiscard]] bool whole() const { return whole_; }
  /// Whether some program was writing the run at the last read.
  [[nodiscard]] bool has_writer() const { return has_writer_; }
  /// As it is now.
  [[nodiscard]] const WriterWatch& watch() const { return watch_; }

  /// How the project in the window differs from the run's, if it does.
  void set_difference(std::string reason) { difference_ = std::move(reason); }
  /// Withdraws the best certificate at once. The next read finds the failed audit by itself.
  void discredit(std::string reason) { faults_ = {std::move(reason)}; }

  [[nodiscard]] const OpenRun& run() const { return run_; }
  [[nodiscard]] const Problem& problem() const { return run_.problem; }
  [[nodiscard]] const Status& status() const { return run_.status; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const std::vector<Counterexample>& counterexamples() const { return counterexamples_; }

  /// The best certificate, or null where there is none or it has faults.
  [[nodiscard]] const Certificate* certificate() const;
  /// Every certificate without faults, oldest first. They hold together. None where the best has faults.
  [[nodiscard]] std::vector<Certificate> stages() const;
  [[nodiscard]] const std::vector<std::string>& faults() const { return faults_; }
  /// The certified policy is an ONNX file from elsewhere, which has no form in C.
  [[nodiscard]] bool outside_policy() const { return outside_policy_; }
  /// The libraries that have changed, or else the difference that was set. The project file is not read for it.
  [[nodiscard]] std::vector<std::string> stale() const;

 private:
  void read_status(News& news) const;
  /// With those that an audit has found.
  [[nodiscard]] std::vector<std::string> faults_of(const Certificate& certificate) const;

  OpenRun run_;
  WriterWatch watch_;
  History history_;
  std::vector<Counterexample> counterexamples_;
  std::vector<Certificate> stages_;
  std::vector<std::string> faults_;
  std::vector<std::string> stale_;
  std::string difference_;
  int attempt_checked_ = 0;
  std::size_t stages_checked_ = 0;
  bool outside_policy_ = false;
  bool has_writer_ = false;
  bool whole_ = false;
};

}  // namespace smces::ui
