#pragma once

#include <QTimer>
#include <QWidget>
#include <array>

#include "ui/run_page/run_plots.h"

class QCheckBox;
class QComboBox;

namespace smces::ui {

class ChartWidget;
class Workspace;

/// The live charts of a run.
class ChartsPane : public QWidget {
  Q_OBJECT

 public:
  explicit ChartsPane(Workspace& workspace);

 private:
  struct CurveChart {
    ChartWidget* chart;
    Plot (*plot)(const RunPlots::Context&, const History&);
  };

  QComboBox* add_state_chooser(const QString& object_name, const QString& purpose);
  void offer_states(const Problem* problem);
  void refresh();
  void take_turn();
  void draw_curves(const CurveChart& curves);
  void draw_starts();
  void replay(int series, int point);

  Workspace& workspace_;
  std::array<CurveChart, 4> curves_;
  ChartWidget* starts_;
  QCheckBox* close_up_;
  QComboBox* across_;
  QComboBox* up_;
  QStringList states_;
  std::vector<std::vector<std::size_t>> counterexamples_;
  QTimer turns_;
  std::size_t turn_ = 0;
};

}  // namespace smces::ui
