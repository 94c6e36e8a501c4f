#include "ui/deploy_page/deploy_page.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollArea>

#include "ui/deploy_page/estimate_pane.h"
#include "ui/deploy_page/export_pane.h"
#include "ui/deploy_page/flash_pane.h"
#include "ui/deploy_page/loop_chart.h"
#include "ui/deploy_page/stage_pane.h"
#include "ui/document/workspace.h"
#include "ui/widgets/column.h"

namespace smces::ui {
namespace {

constexpr int kSpacing = 8;

/// It scrolls where long messages or a large font need more than the window's height.
QWidget* side_column(const QList<QWidget*>& panes) {
  constexpr int kWidth = 380;
  auto* area = new QScrollArea;
  area->setWidget(column_of(panes));
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setFixedWidth(kWidth);
  return area;
}

QWidget* log_of(const FlashPane* flash) {
  constexpr int kMostLines = 5000;
  auto* log = new QPlainTextEdit;
  describe(log, "flash_log", DeployPage::tr("Log"), DeployPage::tr("What the compiler and the flashing tool say."));
  log->setReadOnly(true);
  log->setAcceptDrops(false);
  log->setFrameShape(QFrame::NoFrame);
  log->setMaximumBlockCount(kMostLines);
  log->setPlaceholderText(DeployPage::tr("Each step of flashing appears here."));
  QObject::connect(flash, &FlashPane::logged, log, &QPlainTextEdit::appendPlainText);
  QObject::connect(flash, &FlashPane::cleared, log, &QPlainTextEdit::clear);
  auto* panel = new Panel(DeployPage::tr("Log"));
  panel->body()->addWidget(log);
  return panel;
}

}  // namespace

bool DeployPage::flashing() const { return findChild<FlashPane*>()->flashing(); }

DeployPage::DeployPage(Workspace& workspace) {
  auto* stages = new StagePane(workspace.run());
  auto* estimates = new EstimatePane(workspace.run().engine());
  auto* exports = new ExportPane(workspace);
  auto* flash = new FlashPane(workspace.run().engine());
  auto* chart = new LoopChart;
  connect(stages, &StagePane::chosen, estimates, &EstimatePane::set_stage);
  connect(stages, &StagePane::chosen, exports, &ExportPane::set_stage);
  connect(stages, &StagePane::chosen, flash, &FlashPane::set_stage);
  connect(exports, &ExportPane::project_exported, flash, &FlashPane::use_project);
  connect(flash, &FlashPane::episode_played, chart, &LoopChart::set_episode);
  connect(flash, &FlashPane::cleared, chart, [chart] { chart->set_episode({}); });

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setSpacing(kSpacing);
  grid->addWidget(side_column({stages, estimates, exports}), 0, 0, 2, 1);
  grid->addWidget(flash, 0, 1, 1, 2);
  grid->addWidget(chart, 1, 1);
  grid->addWidget(log_of(flash), 1, 2);
  grid->setRowStretch(1, 1);
  grid->setColumnStretch(1, 3);
  grid->setColumnStretch(2, 2);
}

}  // namespace smces::ui
