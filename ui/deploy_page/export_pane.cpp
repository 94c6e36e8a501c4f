#include "ui/deploy_page/export_pane.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpressionValidator>

#include "deploy/export.h"
#include "ui/document/workspace.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"

namespace smces::ui {

ExportPane::ExportPane(Workspace& workspace)
    : Panel(tr("Export")),
      workspace_(workspace),
      form_(new QFormLayout),
      format_(new QComboBox),
      prefix_(new QLineEdit("smces")),
      button_(new QPushButton(QIcon(":/icons/export_c.svg"), tr("Export…"))),
      outcome_(new Notice("export_outcome")) {
  const auto offer = [this](ExportFormat format, const QString& name, const QString& help) {
    format_->addItem(name, QVariant::fromValue(format));
    format_->setItemData(format_->count() - 1, help, Qt::WhatsThisRole);
  };
  offer(ExportFormat::C, tr("C source"), tr("Two files for any processor, with no heap and no library."));
  offer(ExportFormat::Onnx, tr("ONNX model"),
        tr("For other tools. The certificate holds for the C, not for their arithmetic."));
  offer(ExportFormat::Nrf54l15dk, tr("nRF54L15-DK project"),
        tr("A whole firmware and its HEX file. Your sensors and actuators go into hooks.c, which is kept."));
  offer(ExportFormat::Zephyr, tr("Zephyr module"),
        tr("The same firmware on Zephyr, whose drivers reach real sensors."));
  offer(ExportFormat::Report, tr("Report"),
        tr("One HTML page with the certificate, its assumptions and the run's plots."));
  add_row(form_, format_, "export_format", tr("Format"), tr("What to write."));
  prefix_->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z][A-Za-z0-9_]{0,31}"), this));
  add_row(form_, prefix_, "export_prefix", tr("Prefix"),
          tr("Starts the names of the C files and functions, so that one program can hold several controllers."));
  describe(button_, "export", tr("Export"), tr("Choose a folder, and write the controller to it."));
  outcome_->allow_dismissal();
  header()->addWidget(button_);
  body()->addLayout(form_);
  QLabel* purpose = caption_label({});
  const auto explain_format = [this, purpose] { purpose->setText(format_->currentData(Qt::WhatsThisRole).toString()); };
  connect(format_, &QComboBox::currentIndexChanged, this, explain_format);
  explain_format();
  body()->addWidget(purpose);
  body()->addWidget(outcome_);
  body()->addStretch();
  setTabOrder(prefix_, button_);

  connect(format_, &QComboBox::currentIndexChanged, this, &ExportPane::enable);
  connect(prefix_, &QLineEdit::textChanged, this, &ExportPane::enable);
  connect(button_, &QPushButton::clicked, this, [this] {
    ask_for_folder(this, tr("Export to a Folder"), folder_, [this](const QString& folder) { start(folder); });
  });

  enable();
}

void ExportPane::set_stage(const Stage& stage) {
  if (stage.run != stage_.run) outcome_->clear();
  stage_ = stage;
  enable();
}

void ExportPane::enable() {
  const auto format = format_->currentData().value<ExportFormat>();
  const bool is_c = format == ExportFormat::C;
  form_->setRowVisible(prefix_, is_c);
  format_->setEnabled(!busy_);
  const bool is_possible = stage_.has_c || format == ExportFormat::Onnx || format == ExportFormat::Report;
  button_->setEnabled(stage_ && is_possible && !busy_ && (!is_c || prefix_->hasAcceptableInput()));
}

void ExportPane::start(const QString& folder) {
  if (!button_->isEnabled()) return;
  folder_ = folder;
  const auto format = format_->currentData().value<ExportFormat>();
  ExportOptions options{.format = format, .attempt = stage_.attempt};
  if (format == ExportFormat::C) options.prefix = prefix_->text().toStdString();
  outcome_->say(Notice::Tone::Neutral, {}, tr("Exporting…"));
  busy_ = true;
  enable();
  workspace_.export_to(folder, options, [this, alive = QPointer(this), format](const auto& message) {
    if (!alive) return;
    busy_ = false;
    enable();
    if (!message) return outcome_->say(Notice::Tone::Bad, tr("Not exported"), message.error());
    outcome_->say(Notice::Tone::Good, {}, *message);
    if (format == ExportFormat::Nrf54l15dk || format == ExportFormat::Zephyr)
      Q_EMIT project_exported(folder_, format == ExportFormat::Zephyr);
  });
}

}  // namespace smces::ui
