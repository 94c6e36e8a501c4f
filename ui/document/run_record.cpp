#include "ui/document/run_record.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "policy/controller.h"
#include "ui/document/failed_audits.h"
#include "ui/text.h"

namespace smces::ui {

RunRecord::RunRecord(const QString& path)
    : run_(to_path(path)),
      watch_(to_path(path)),
      history_(problem().model().constraints.size(), History::Detail::Thinned) {
  News news = bookmark(true);
  read_status(news);
  take(std::move(news));
  whole_ = false;
}

RunRecord::News RunRecord::bookmark(bool check_again) const {
  return {.history = history_,
          .known_counterexamples = counterexamples_.size(),
          .attempt_checked = check_again ? 0 : attempt_checked_,
          .stages_checked = check_again ? 0 : stages_checked_};
}

RunRecord::News RunRecord::read_on(News news) const {
  read_status(news);  // First, so that a run which has halted is read to its end.
  news.counterexamples = run_.file.counterexamples(news.known_counterexamples);
  for (const Iteration& iteration : run_.file.iterations(news.history.iterations)) news.history.add(iteration);
  return news;
}

void RunRecord::read_status(News& news) const {
  news.has_writer = watch_.has_writer();  // First, so that a run which ends just now does not look cut off.
  news.status = run_.file.status();
  const auto& best = news.status.certificate;
  if (!best) return;
  news.faults = faults_of(*best);
  if (!news.faults.empty()) return;
  // A later stage need not be a better one.
  if (auto all = run_.file.certificates(); std::exchange(news.stages_checked, all.size()) != all.size()) {
    std::erase_if(all, [this](const Certificate& each) { return !faults_of(each).empty(); });
    news.stages = std::move(all);
  }
  if (std::exchange(news.attempt_checked, best->attempt.number) == best->attempt.number) return;
  news.stale = run_.outdated(*best);
  news.outside_policy = run_.file.policy(best->attempt.terms.policy_sha256).format != Controller::kFormat;
}

std::vector<std::string> RunRecord::faults_of(const Certificate& certificate) const {
  std::vector<std::string> faults = run_.faults(certificate);
  const QString failure = audit_failure(from_path(run_.file.path()), certificate);
  if (!failure.isEmpty()) faults.push_back(failure.toStdString());
  return faults;
}

void RunRecord::take(News news) {
  whole_ = true;
  has_writer_ = news.has_writer;
  run_.status = std::move(news.status);
  history_ = std::move(news.history);
  faults_ = std::move(news.faults);
  std::ranges::move(news.counterexamples, std::back_inserter(counterexamples_));
  attempt_checked_ = news.attempt_checked;
  stages_checked_ = news.stages_checked;
  if (news.stages) stages_ = std::move(*news.stages);
  if (!news.stale) return;
  stale_ = std::move(*news.stale);
  outside_policy_ = news.outside_policy;
}

const Certificate* RunRecord::certificate() const {
  const auto& best = run_.status.certificate;
  return best && faults().empty() ? &*best : nullptr;
}

std::vector<Certificate> RunRecord::stages() const {
  return certificate() != nullptr ? stages_ : std::vector<Certificate>{};
}

std::vector<std::string> RunRecord::stale() const {
  return stale_.empty() && !difference_.empty() && certificate() != nullptr ? std::vector{difference_} : stale_;
}

}  // namespace smces::ui
