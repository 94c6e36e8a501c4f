#include "ui/results_page/policy_tab.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>

#include "problem/problem.h"
#include "ui/document/run_record.h"
#include "ui/document/workspace.h"
#include "ui/widgets/button.h"
#include "ui/widgets/column.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/verdict_notice.h"
#include "ui/widgets/when_shown.h"

namespace smces::ui {

PolicyTab::PolicyTab(Workspace& workspace)
    : Panel(tr("Verify a policy that you already have")),
      workspace_(workspace),
      from_file_(new QRadioButton(tr("An &ONNX file, or another run:"))),
      from_run_(new QRadioButton(tr("The &policy of the open run"))),
      baseline_(new QRadioButton(tr("The project's &baseline alone, without a network"))),
      path_(new QLineEdit),
      verify_(push_button("verify_policy", tr("Verif&y"), tr("Try for a certificate, in a new run"),
                          [this] { start(Task::Kind::Verify); })),
      repair_(push_button("repair_policy", tr("Repa&ir"), tr("Search on from this network, in a new run"),
                          [this] { start(Task::Kind::Repair); })),
      subject_(plain_label("policy_subject")),
      verdict_(column_of({new VerdictNotice("policy_verdict", workspace.run())})),
      replay_(push_button("replay_policy", tr("&Watch It Fail"), tr("Replay the scenarios in which it failed"),
                          [this] { Q_EMIT workspace_.page_wanted(Page::Counterexamples); })) {
  body()->setSpacing(10);
  body()->addWidget(caption_label(
      tr("The policy is tried on the project as the Design page shows it. The outcome is a new run, with its "
         "own certificate or counterexamples.")));
  add_choices();
  auto* actions = new QGridLayout;
  actions->addWidget(verify_, 0, 0);
  actions->addWidget(
      caption_label(
          tr("One attempt, with all of δ and a fixed seed. If it fails, its failure rate is estimated. An ONNX file is "
             "certified for ONNX Runtime, and has no form in C.")),
      0, 1);
  actions->addWidget(repair_, 1, 0);
  actions->addWidget(
      caption_label(tr(
          "Starts the search from this network, and certifies the result as a controller that can be exported as C.")),
      1, 1);
  actions->setColumnStretch(1, 1);
  body()->addLayout(actions);
  body()->addSpacing(8);
  embolden(subject_);
  body()->addWidget(subject_);
  body()->addWidget(verdict_);
  body()->addWidget(replay_, 0, Qt::AlignLeft);
  body()->addStretch(1);
  refresh_on(workspace, &Workspace::changed, this, &PolicyTab::refresh);
}

void PolicyTab::add_choices() {
  from_file_->setChecked(true);
  from_file_->setToolTip(tr("A network that maps the project's observations to its actions"));
  from_run_->setObjectName("policy_of_run");
  from_run_->setToolTip(tr("To see whether it still holds after you have changed the project"));
  baseline_->setObjectName("policy_baseline");
  baseline_->setToolTip(tr("The controller that the project gives as its baseline, such as the LMI's gain"));
  path_->setObjectName("policy_path");
  path_->setAccessibleName(tr("The policy's file"));
  path_->setPlaceholderText(tr("Choose a file, or drop an ONNX file on the window"));
  path_->setAcceptDrops(false);  // A dropped file is the window's.
  auto* row = new QHBoxLayout;
  row->addWidget(from_file_);
  row->addWidget(path_, 1);
  row->addWidget(push_button("choose_policy", tr("C&hoose…"), tr("Choose the policy's file"), [this] {
    ask_for_file(this, tr("Choose a Policy"), tr("Policies (*.onnx *.smces)"), {},
                 [this](const QString& path) { offer(path); });
  }));
  body()->addLayout(row);
  body()->addWidget(from_run_);
  body()->addWidget(baseline_);
  for (const QRadioButton* choice : {from_file_, from_run_, baseline_})
    connect(choice, &QRadioButton::toggled, this, &PolicyTab::refresh);
  connect(path_, &QLineEdit::textChanged, this, &PolicyTab::refresh);
}

void PolicyTab::offer(const QString& path) {
  from_file_->setChecked(true);
  path_->setText(path);
}

void PolicyTab::refresh() {
  const Problem* problem = workspace_.project().problem();
  from_run_->setEnabled(workspace_.run().record() != nullptr);
  baseline_->setEnabled(problem != nullptr && !problem->project().policy.baseline.empty());
  const bool chosen = from_file_->isChecked() ? !path_->text().isEmpty()
                                              : (from_run_->isChecked() ? from_run_ : baseline_)->isEnabled();
  verify_->setEnabled(chosen && workspace_.can_start());
  repair_->setEnabled(verify_->isEnabled() && !baseline_->isChecked());
  show_outcome();
}

// The verdict names its policy, lest the certificate of another pass for that of the file which is chosen above it.
void PolicyTab::show_outcome() {
  const auto& [kind, policy] = workspace_.run().task();
  const auto record = workspace_.run().record();
  const bool verifies = kind == Task::Kind::Verify;
  const QString name = policy == "baseline" ? tr("the baseline") : QFileInfo(policy).fileName();
  subject_->setText(
      (verifies ? tr("The verification of %1") : tr("The new policy that the search makes from %1")).arg(name));
  subject_->setVisible(kind != Task::Kind::Synthesize);
  verdict_->setVisible(kind != Task::Kind::Synthesize);
  replay_->setVisible(verifies && record && !record->counterexamples().empty());
}

void PolicyTab::start(Task::Kind kind) {
  const QString file = from_run_->isChecked() ? workspace_.run().path() : QFileInfo(path_->text()).absoluteFilePath();
  if (baseline_->isChecked() || QFileInfo(file).isFile()) {
    workspace_.start({.kind = kind, .policy = baseline_->isChecked() ? "baseline" : file});
  } else {
    Q_EMIT workspace_.failed(tr("There is no file %1. Choose the policy again.").arg(file));
  }
}

}  // namespace smces::ui
