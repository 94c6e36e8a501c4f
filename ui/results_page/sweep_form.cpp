#include "ui/results_page/sweep_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

#include "problem/problem.h"
#include "ui/document/workspace.h"
#include "ui/results_page/job_bar.h"
#include "ui/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/time_limit_box.h"

namespace smces::ui {
namespace {

/// As the command line takes them.
QString as_list(const QString& text) {
  static const QRegularExpression gap(R"([\s,;]+)");
  return text.split(gap, Qt::SkipEmptyParts).join(',');
}

/// Where the comma is the decimal point, the first word such as "10,5" or "50,100". Empty if there is none.
QString ambiguous_number(const QString& text) {
  static const QRegularExpression word(R"(\d+(,\d+)+)");
  return QLocale().decimalPoint() == "," ? word.match(text).captured() : QString();
}

}  // namespace

SweepForm::SweepForm(Workspace& workspace)
    : Panel(tr("Sweep")),
      workspace_(workspace),
      sizes_(new QLineEdit("linear 2x2 4x4 8x8 16x16")),
      rates_(new QLineEdit),
      plain_(new QCheckBox(tr("Network &alone"))),
      residual_(new QCheckBox(tr("Network on a &baseline"))),
      time_limit_(time_limit_box("sweep_time_limit",
                                 tr("For each candidate. Without one, each ends when it stops improving."))),
      job_(new JobBar("start_sweep", workspace.run().engine(), tr("&Start Sweep"),
                      tr("Save the project, and make a run of each candidate in turn"))) {
  sizes_->setObjectName("sweep_sizes");
  sizes_->setToolTip(tr("The hidden layers of each candidate: 8x8 is two layers of 8, and linear has none"));
  rates_->setObjectName("sweep_rates");
  rates_->setPlaceholderText(tr("The project's"));
  rates_->setToolTip(tr("Control rates, with spaces between them. The steps stay, so the horizon in seconds differs."));
  plain_->setToolTip(tr("The network gives the whole action. With neither box ticked, the project decides."));
  residual_->setToolTip(tr("The network corrects the project's baseline, or else the LMI's gain"));
  auto* form = new QFormLayout;
  form->setRowWrapPolicy(QFormLayout::WrapAllRows);
  form->addRow(tr("Si&zes:"), sizes_);
  form->addRow(tr("Ra&tes (Hz):"), rates_);
  form->addRow(tr("Time &limit for each:"), time_limit_);
  form->addRow(plain_);
  form->addRow(residual_);
  header()->addWidget(push_button("open_sweep", tr("&Open…"), tr("Show the folder of an earlier sweep"), [this] {
    ask_for_folder(this, tr("Open a Sweep"), workspace_.run().runs_folder(),
                   [this](const QString& folder) { Q_EMIT folder_changed(folder); });
  }));
  body()->addWidget(caption_label(tr("How small can the controller be? A sweep certifies several sizes under one δ.")));
  body()->addLayout(form);
  body()->addWidget(job_);
  body()->addStretch(1);
  connect(job_, &JobBar::wanted, this, [this] { workspace_.once_runnable([this] { start(); }); });
  connect(job_, &JobBar::progressed, this, [this] { Q_EMIT folder_changed(folder_); });
  connect(job_, &JobBar::reported, this, &SweepForm::take);
  const auto enable = [this] { job_->set_available(workspace_.can_start()); };
  connect(&workspace, &Workspace::changed, this, enable);
  enable();
}

QStringList SweepForm::arguments() const {
  QStringList all = RunController::arguments_for("sweep", workspace_.project());
  all << "--seed" << QString::number(workspace_.run().settings.seed);
  const QString kinds = QString(plain_->isChecked() ? "plain " : "") + (residual_->isChecked() ? "residual" : "");
  for (const auto& [option, list] : {std::pair("--sizes=", as_list(sizes_->text())),
                                     {"--rates=", as_list(rates_->text())},
                                     {"--policies=", as_list(kinds)}}) {
    if (!list.isEmpty()) all << option + list;
  }
  return all;
}

void SweepForm::start() {
  if (const QString word = ambiguous_number(rates_->text()); !word.isEmpty()) {
    return job_->notice().say(
        Notice::Tone::Bad, {},
        tr("“%1” could be one rate or several. Put spaces between rates, and a point before decimals.").arg(word));
  }
  QStringList all = arguments();
  const QStringList identity = all + QStringList(to_qt(workspace_.project().problem()->hash()));
  if (std::exchange(unfinished_, identity) != identity)
    folder_ = workspace_.run().unused_path(workspace_.project(), "-sweep");
  all << "--out" << folder_;
  if (time_limit_->value() > 0) all << "--time-limit" << QString::number(time_limit_->value());
  job_->start(all);
  Q_EMIT folder_changed(folder_);
}

void SweepForm::take(const QJsonObject& report) {
  const int unfinished = report["unfinished"].toInt();
  if (unfinished == 0) {
    unfinished_.clear();
    return job_->notice().say(Notice::Tone::Neutral, {}, tr("The sweep has finished."));
  }
  job_->notice().say(
      Notice::Tone::Warning, {},
      tr("Candidates that were stopped early or not begun: %1. Start Sweep goes on with them.").arg(unfinished));
}

}  // namespace smces::ui
