#include "ui/counterexamples_page/counterexamples_page.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

#include "ui/counterexamples_page/account.h"
#include "ui/counterexamples_page/counterexample_list.h"
#include "ui/counterexamples_page/rerun.h"
#include "ui/counterexamples_page/signal_plots.h"
#include "ui/counterexamples_page/start_editor.h"
#include "ui/document/latest_job.h"
#include "ui/document/run_record.h"
#include "ui/document/workspace.h"
#include "ui/text.h"
#include "ui/viewer/episode_view.h"
#include "ui/viewer/transport.h"
#include "ui/widgets/column.h"

namespace smces::ui {
namespace {

/// The sizes are in proportion.
QSplitter* split(QSplitter* splitter, const char* name, const QList<QWidget*>& parts, const QList<int>& sizes) {
  for (QWidget* part : parts) splitter->addWidget(part);
  arrange(*splitter, name, sizes);
  return splitter;
}

}  // namespace

CounterexamplesPage::CounterexamplesPage(Workspace& workspace)
    : workspace_(workspace),
      nothing_(plain_label("no_run_to_replay")),
      panes_(new QSplitter),
      list_(new CounterexampleList),
      watch_(new QPushButton),
      start_(new StartEditor),
      account_(new Notice("replay_account")),
      replay_(new QSplitter),
      overlay_(new QCheckBox),
      view_(new EpisodeView("replay")),
      plots_(new SignalPlots),
      job_(std::make_unique<LatestJob<Rerun>>([this](const auto& result) {
        unsetCursor();
        if (result) return take(*result);
        shown_.reset();
        replay_->hide();
        start_->clear();
        account_->say(Notice::Tone::Bad, tr("This scenario cannot be replayed"), result.error());
      })) {
  lay_out();
  connect(&workspace.run(), &RunController::changed, this, &CounterexamplesPage::refresh);
  connect(&workspace, &Workspace::opened, this, [this] {
    forget_run();
    refresh();
  });
  connect(&workspace, &Workspace::replay_wanted, this, [this](std::size_t counterexample) {
    follow_run();
    list_->choose(static_cast<int>(counterexample));
    Q_EMIT workspace_.page_wanted(Page::Counterexamples);
  });
  connect(list_, &CounterexampleList::chosen, this, &CounterexamplesPage::replay);
  connect(watch_, &QPushButton::clicked, this, &CounterexamplesPage::watch_policy);
  connect(overlay_, &QCheckBox::toggled, this, &CounterexamplesPage::submit);
  connect(start_, &StartEditor::edited, this, [this](const std::vector<double>& start) {
    if (!shown_) return;
    RerunOrder order = shown_->order;
    order.start = start;
    ask(std::move(order));
  });
  connect(&view_->transport(), &Transport::frame_changed, plots_, &SignalPlots::set_frame);
  connect(plots_, &SignalPlots::frame_picked, &view_->transport(), &Transport::seek);
  forget_run();
}

CounterexamplesPage::~CounterexamplesPage() = default;

void CounterexamplesPage::lay_out() {
  nothing_->setText(
      tr("There is no run yet.\nStart one on the Run page, or open a run file. Each scenario on which a "
         "policy fails is listed here, to be replayed."));
  nothing_->setAlignment(Qt::AlignCenter);
  quieten(nothing_);
  watch_->setObjectName("watch_policy");
  watch_->setToolTip(tr("Simulates the run's best policy on a scenario from its region. Each click takes another."));
  list_->body()->addWidget(watch_);
  overlay_->setObjectName("overlay");
  overlay_->setToolTip(
      tr("Also runs the run's best policy on this scenario, as a green ghost and dashed curves. "
         "It is off when that is the policy being shown."));
  overlay_->setChecked(true);
  auto* stage = new Panel(tr("Replay"));
  stage->header()->addWidget(overlay_);
  stage->body()->addWidget(view_, 1);

  auto* right = new QWidget;
  auto* column = new QVBoxLayout(right);
  column->setContentsMargins({});
  column->addWidget(account_);
  column->addWidget(split(replay_, "replay_split", {stage, plots_}, {5200, 4300}), 1);
  column->addStretch();
  split(panes_, "counterexamples_split",
        {split(new QSplitter(Qt::Vertical), "list_split", {list_, start_}, {6500, 3500}), right}, {3700, 6300});
  auto* all = new QVBoxLayout(this);
  all->setContentsMargins({});
  all->addWidget(nothing_);
  all->addWidget(panes_);
}

void CounterexamplesPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void CounterexamplesPage::forget_run() {
  job_->cancel();
  unsetCursor();
  run_path_.clear();
  record_.reset();
  order_.reset();
  shown_.reset();
  sampled_ = 0;
  list_->clear();
  start_->clear();
  plots_->clear();
  account_->clear();
  replay_->hide();
  panes_->hide();
  nothing_->show();
}

void CounterexamplesPage::follow_run() {
  const auto record = workspace_.run().record();
  if (record_ && (!record || run_path_ != workspace_.run().path())) forget_run();
  if (!record) return;
  record_ = record;
  run_path_ = workspace_.run().path();
  nothing_->hide();
  panes_->show();
  list_->follow(record);
  const std::string& best = record->status().policy_sha256;
  const bool certified = is_certified(*record, best);
  watch_->setText(certified ? tr("Watch the certified policy") : tr("Watch the latest policy"));
  watch_->setEnabled(!best.empty());
  overlay_->setText(certified ? tr("Overlay the certified policy") : tr("Overlay the latest policy"));
}

void CounterexamplesPage::refresh() {
  if (!isVisible()) return;
  follow_run();
  if (!record_) return;
  if (shown_) present();
  if (order_ || !record_->whole()) return;
  if (!record_->counterexamples().empty()) {
    list_->choose(static_cast<int>(record_->counterexamples().size()) - 1);
  } else if (watch_->isEnabled()) {
    watch_policy();
  } else {
    account_->say(Notice::Tone::Neutral, {}, tr("The run has no policy to show yet."));
  }
}

void CounterexamplesPage::replay(int counterexample) {
  const Counterexample& stored = record_->counterexamples()[counterexample];
  ask({.scenario = stored.scenario, .terms = stored.terms, .stored = stored, .number = counterexample + 1});
}

void CounterexamplesPage::watch_policy() {
  const Status& status = record_->status();
  Terms terms{.substeps = 0, .floor = record_->problem().project().certificate.return_floor};
  if (const Certificate* certificate = record_->certificate()) {
    terms = certificate->attempt.terms;
  } else if (status.attempt) {
    terms = status.attempt->terms;
  }
  terms.policy_sha256 = status.policy_sha256;
  list_->choose_none();
  ++sampled_;
  ask({.scenario = {stream_key({"watch"}), static_cast<std::uint64_t>(sampled_)}, .terms = terms, .number = sampled_});
}

void CounterexamplesPage::ask(RerunOrder order) {
  order.run = to_path(run_path_);
  order.problem = {record_, &record_->problem()};
  order_ = std::make_unique<RerunOrder>(std::move(order));
  from_the_top_ = true;
  if (!shown_) account_->say(Notice::Tone::Neutral, {}, tr("Simulating…"));
  submit();
}

void CounterexamplesPage::submit() {
  if (!order_) return;
  const std::string& best = record_->status().policy_sha256;
  overlay_->setEnabled(!best.empty() && best != order_->terms.policy_sha256);
  order_->overlay_sha256 = overlay_->isEnabled() && overlay_->isChecked() ? best : std::string();
  if (shown_) order_->recorder = shown_->order.recorder;
  setCursor(Qt::BusyCursor);
  job_->run([order = *order_] { return rerun(order); });
}

void CounterexamplesPage::take(const Rerun& rerun) {
  shown_ = std::make_unique<Rerun>(rerun);
  if (rerun.order.start.empty()) start_->show_scenario(*rerun.recording, rerun.order.problem->plant().coordinates);
  overlay_name_.reset();
  present();
  replay_->show();
  const Outcome& outcome = rerun.recording->outcome;
  if (std::exchange(from_the_top_, false))
    view_->transport().play_from_start(outcome.safe() ? std::nullopt : std::optional(outcome.violation_step));
}

// A certificate can go stale while its policy is on show, so the words follow the run.
void CounterexamplesPage::present() {
  const Account account = Account::of(*shown_, *record_);
  account_->say(account.tone, account.headline, account.text);
  if (std::exchange(overlay_name_, account.overlay_name) == account.overlay_name) return;
  view_->set_episode(shown_->recording, shown_->overlay, account.overlay_name);
  plots_->set_episode(shown_->recording, shown_->overlay, account.overlay_name);
}

}  // namespace smces::ui
