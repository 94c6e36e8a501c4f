#include "ui/deploy_page/flash_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QJsonArray>
#include <QMap>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>

#include "ui/deploy_page/command_process.h"
#include "ui/deploy_page/flash_outcome.h"
#include "ui/deploy_page/target_form.h"
#include "ui/document/engine_text.h"

namespace smces::ui {

FlashPane::FlashPane(const QString& engine)
    : Panel(tr("Flash")),
      process_(new CommandProcess(engine, this)),
      form_(new TargetForm),
      flash_(new QPushButton(QIcon(":/icons/flash.svg"), tr("Flash"))),
      loop_(new QPushButton(tr("Flash and Run in the Loop"))),
      stop_(new QPushButton(tr("Stop"))),
      progress_(new QProgressBar),
      outcome_(new Notice("flash_outcome")),
      answers_(new QWidget),
      boards_(new QComboBox),
      use_board_(new QPushButton(tr("Flash This Board"))),
      erase_(new QPushButton(tr("Erase the Chip and Flash"))) {
  body()->addWidget(form_);
  add_buttons();
  body()->addWidget(outcome_);
  add_answers();
  connect(form_, &TargetForm::changed, this, [this] {
    ask({});
    enable();
  });
  connect(process_, &CommandProcess::said, this, &FlashPane::follow);
  connect(process_, &CommandProcess::ended, this, &FlashPane::take);
  ask({});
  enable();
}

void FlashPane::add_buttons() {
  describe(flash_, "flash", tr("Flash"),
           tr("Build the firmware, program and verify it, and read back its self-test and timing. The board starts "
              "disarmed, so nothing moves."));
  describe(loop_, "flash_loop", tr("Flash and run in the loop"),
           tr("Flash, and then simulate one episode of the plant while the board computes the actions. Your hooks are "
              "bypassed, and the outputs stay off."));
  describe(stop_, "flash_stop", tr("Stop flashing"), tr("Give up. A board may be left with half an image."));
  describe(progress_, "flash_progress", tr("Progress"), tr("How far flashing has come."));
  embolden(flash_);
  flash_->setMinimumWidth(120);
  auto* row = new QHBoxLayout;
  for (QPushButton* button : {flash_, loop_}) {
    button->setMinimumHeight(32);
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, button] {
      flashed_ = stage_;
      asked_ = stage_.command("flash") + form_->arguments();
      if (button == loop_) asked_ << "--in-the-loop";
      start(asked_);
    });
  }
  row->addWidget(progress_, 1000);
  row->addWidget(stop_);
  row->addStretch(1);
  body()->addLayout(row);
  connect(stop_, &QPushButton::clicked, process_, &CommandProcess::stop);
}

void FlashPane::add_answers() {
  auto* leave = new QPushButton(tr("Cancel"));
  describe(boards_, "flash_boards", tr("Board"), tr("The serial number, as on the kit's label."));
  describe(use_board_, "flash_use_board", tr("Flash this board"), tr("Flash the board with this serial number."));
  describe(erase_, "flash_erase", tr("Erase the chip and flash"), tr("All that is on the chip is lost for good."));
  describe(leave, "flash_leave", tr("Cancel"), tr("Leave the board as it is."));
  auto* row = new QHBoxLayout(answers_);
  row->setContentsMargins({});
  for (QWidget* answer : std::initializer_list<QWidget*>{leave, boards_, use_board_, erase_}) row->addWidget(answer);
  row->addStretch();
  body()->addWidget(answers_);
  const auto on_that_board = [this] { return asked_ + QStringList{"--serial-number", boards_->currentText()}; };
  connect(use_board_, &QPushButton::clicked, this, [=, this] { start(on_that_board()); });
  connect(erase_, &QPushButton::clicked, this, [=, this] { start(on_that_board() << "--erase-locked"); });
  connect(leave, &QPushButton::clicked, this, [this] { ask({}); });
}

void FlashPane::set_stage(const Stage& stage) {
  if (stage.run != stage_.run && !process_->running()) {
    outcome_->clear();
    Q_EMIT cleared();
  }
  stage_ = stage;
  ask({});
  enable();
}

void FlashPane::use_project(const QString& folder, bool is_zephyr) { form_->use_project(folder, is_zephyr); }

bool FlashPane::flashing() const { return process_->running(); }

void FlashPane::start(const QStringList& arguments) {
  ask({});
  outcome_->clear();
  Q_EMIT cleared();
  progress_->setValue(0);
  progress_->setFormat(tr("Starting"));
  process_->start(arguments);
  enable();
}

void FlashPane::follow(const QString& line) {
  static const QRegularExpression kProgress(R"(^\[ *(\d+)%\] ([a-z-]+): )");
  const QRegularExpressionMatch match = kProgress.match(line);
  if (!match.hasMatch()) {
    Q_EMIT logged(engine_message(line));
    return;
  }
  const QMap<QString, QString> activities{{"export", tr("Exporting")},
                                          {"build", tr("Building the firmware")},
                                          {"find", tr("Looking for the board")},
                                          {"program", tr("Programming and verifying")},
                                          {"self-test", tr("Reading the self-test")},
                                          {"loop", tr("Running in the loop")}};
  const QString activity = activities.value(match.captured(2), match.captured(2));
  if (activity != progress_->format()) Q_EMIT logged(activity + "…");
  progress_->setFormat(activity);
  progress_->setValue(match.captured(1).toInt());
}

void FlashPane::take(const QJsonObject& report) {
  const FlashOutcome outcome = FlashOutcome::of(report, flashed_.attempt);
  outcome_->say(outcome.tone, outcome.headline, outcome.text);
  Q_EMIT logged(outcome.headline);
  const bool same_run = flashed_.run == stage_.run;
  if (same_run && report.contains("in_the_loop")) Q_EMIT episode_played(report["in_the_loop"].toObject());
  boards_->clear();
  for (const auto& board : report["boards"].toArray()) boards_->addItem(board.toString());
  ask(report["trouble"].toString());
  // An answer would flash another controller than the one that is shown.
  if (const bool asks = answers_->isVisibleTo(this); !same_run || (asks && flashed_ != stage_)) {
    ask({});
    outcome_->say(
        outcome.tone == Notice::Tone::Good ? Notice::Tone::Neutral : outcome.tone,
        tr("About another controller: attempt %1 of %2").arg(flashed_.attempt).arg(QFileInfo(flashed_.run).fileName()),
        asks ? tr("It was not flashed, since the board needs a decision. Flash again to be asked.")
             : outcome.headline + ". " + outcome.text);
  }
  enable();
}

/// Offers the answers to this trouble, if it has any. A question that is taken back goes with its notice.
void FlashPane::ask(const QString& trouble) {
  if (trouble.isEmpty() && answers_->isVisibleTo(this)) outcome_->clear();
  const bool is_choice = trouble == "several_boards" || (trouble == "no_board" && boards_->count() > 0);
  boards_->setVisible(is_choice);
  use_board_->setVisible(is_choice);
  erase_->setVisible(trouble == "locked");
  answers_->setVisible(is_choice || trouble == "locked");
}

void FlashPane::enable() {
  const bool busy = process_->running();
  form_->setEnabled(!busy);
  for (QPushButton* button : {flash_, loop_}) button->setEnabled(stage_.has_c && !busy && form_->is_complete());
  progress_->setVisible(busy);
  stop_->setVisible(busy);
}

}  // namespace smces::ui
