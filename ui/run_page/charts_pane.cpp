#include "ui/run_page/charts_pane.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

#include "ui/charts/chart_widget.h"
#include "ui/document/run_record.h"
#include "ui/document/telling_states.h"
#include "ui/document/workspace.h"
#include "ui/text.h"
#include "ui/widgets/when_shown.h"

namespace smces::ui {

ChartsPane::ChartsPane(Workspace& workspace)
    : workspace_(workspace),
      curves_{{{new ChartWidget("returns", tr("Return")), RunPlots::returns},
               {new ChartWidget("violations", tr("Violations")), RunPlots::violations},
               {new ChartWidget("multipliers", tr("Multipliers and penalties")), RunPlots::multipliers},
               {new ChartWidget("growth", tr("Region growth")), RunPlots::growth}}},
      starts_(new ChartWidget("starts", tr("Counterexamples"))),
      close_up_(new QCheckBox(tr("&Zoom to the bound"))),
      across_(add_state_chooser("state_across", tr("The state on the horizontal axis"))),
      up_(add_state_chooser("state_up", tr("The state on the vertical axis"))) {
  constexpr int kTurnMilliseconds = 150;
  close_up_->setObjectName("close_up");
  close_up_->setToolTip(tr("Once there is a certified bound, leave the returns far below it off the chart"));
  close_up_->setChecked(true);
  curves_[0].chart->add_control(close_up_);
  curves_[0].chart->explain(
      tr("The mean and the worst are of the search's own scenarios. Only the bound is a guarantee."));
  curves_[1].chart->explain(tr("The share of the search's own scenarios that break each constraint."));
  curves_[2].chart->explain(
      tr("A constraint's Lagrange multiplier is its weight in the search. Only the papers' method has penalties too."));
  curves_[3].chart->explain(
      tr("From the project's start region, at 0%, to its limits, at 100%. The Results page lists what is certified."));
  starts_->explain(tr("The starts from which some policy of the run failed. Click one to replay it."));

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setSpacing(8);
  grid->addWidget(curves_[0].chart, 0, 0, 1, 7);
  grid->addWidget(starts_, 0, 7, 1, 5);
  for (int i = 0; i < 3; ++i) grid->addWidget(curves_.at(i + 1).chart, 1, 4 * i, 1, 4);
  for (int column = 0; column < grid->columnCount(); ++column) grid->setColumnStretch(column, 1);
  grid->setRowStretch(0, 5);
  grid->setRowStretch(1, 4);
  for (ChartWidget* chart : findChildren<ChartWidget*>())
    chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setMinimumSize(640, 380);

  turns_.setInterval(kTurnMilliseconds);
  connect(&turns_, &QTimer::timeout, this, &ChartsPane::take_turn);
  connect(close_up_, &QCheckBox::toggled, this, [this] { draw_curves(curves_[0]); });
  connect(starts_, &ChartWidget::point_picked, this, &ChartsPane::replay);
  const auto show_all = [this] {
    for (ChartWidget* chart : findChildren<ChartWidget*>()) chart->reset_zoom();
  };
  connect(&workspace, &Workspace::opened, this, show_all);
  connect(&workspace.run(), &RunController::launched, this, show_all);
  refresh_on(workspace, &Workspace::changed, this, &ChartsPane::refresh);
}

QComboBox* ChartsPane::add_state_chooser(const QString& object_name, const QString& purpose) {
  auto* chooser = new QComboBox;
  chooser->setObjectName(object_name);
  chooser->setToolTip(purpose);
  chooser->setAccessibleName(purpose);
  chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  chooser->setMinimumContentsLength(5);
  chooser->setIconSize({});
  connect(chooser, &QComboBox::activated, this, &ChartsPane::draw_starts);
  starts_->add_control(chooser);
  return chooser;
}

void ChartsPane::offer_states(const Problem* problem) {
  const QStringList states = problem != nullptr ? to_qt(problem->plant().coordinates.names) : QStringList();
  for (QComboBox* chooser : {across_, up_}) chooser->setEnabled(!states.isEmpty());
  // An empty list keeps the user's choice while a project is briefly broken.
  if (problem == nullptr || states == states_) return;
  states_ = states;
  for (QComboBox* chooser : {across_, up_}) {
    chooser->clear();
    chooser->addItems(states);
    chooser->view()->setMinimumWidth(chooser->view()->sizeHintForColumn(0));
  }
  const std::vector<int> telling = telling_states(problem->plant().coordinates, problem->region());
  across_->setCurrentIndex(telling.at(0));
  up_->setCurrentIndex(telling.at(1));
}

// While the engine runs, the charts take turns. No event then waits for all of them, and the engine keeps the
// processor.
void ChartsPane::refresh() {
  if (const auto record = workspace_.run().record(); record && workspace_.run().live()) {
    if (!turns_.isActive()) turns_.start();
    return;
  }
  turns_.stop();
  for (const CurveChart& curves : curves_) draw_curves(curves);
  draw_starts();
}

void ChartsPane::take_turn() {
  if (!isVisible()) return turns_.stop();
  turn_ = (turn_ + 1) % (curves_.size() + 1);
  turn_ < curves_.size() ? draw_curves(curves_.at(turn_)) : draw_starts();
}

void ChartsPane::draw_curves(const CurveChart& curves) {
  const auto record = workspace_.run().record();
  if (!record) return curves.chart->set_plot(curves.plot({}, History(0, History::Detail::Thinned)));
  RunPlots::Context context(*record);
  context.close_up = close_up_->isChecked();
  curves.chart->set_plot(
      curves.plot(context, record->history()),
      [context, plot = curves.plot, path = workspace_.run().path()] {
        History all(context.constraints.size(), History::Detail::Full);
        for (const Iteration& iteration : RunFile(to_path(path)).iterations()) all.add(iteration);
        return plot(context, all);
      },
      record.get());
}

void ChartsPane::draw_starts() {
  const auto record = workspace_.run().record();
  // The project may have changed since, and the starts belong to the region that the run had.
  const Problem* problem = record ? &record->problem() : workspace_.project().problem();
  offer_states(problem);
  RunPlots::Starts starts = RunPlots::starts(problem, record.get(), across_->currentIndex(), up_->currentIndex());
  counterexamples_ = std::move(starts.counterexamples);
  starts_->set_plot(std::move(starts.plot));
}

void ChartsPane::replay(int series, int point) {
  const std::vector<std::size_t>& positions = counterexamples_.at(series);
  if (positions.empty()) return;
  Q_EMIT workspace_.replay_wanted(positions.at(point));
  Q_EMIT workspace_.page_wanted(Page::Counterexamples);
}

}  // namespace smces::ui
