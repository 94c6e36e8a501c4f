#pragma once

#include "ui/document/run_controller.h"
#include "ui/widgets/panel.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QRadioButton;

namespace smces::ui {

class Workspace;

/// Verifies or repairs a policy that this run did not find.
class PolicyTab : public Panel {
  Q_OBJECT

 public:
  explicit PolicyTab(Workspace& workspace);

  void offer(const QString& path);

 private:
  void add_choices();
  void refresh();
  void show_outcome();
  void start(Task::Kind kind);

  Workspace& workspace_;
  QRadioButton* from_file_;
  QRadioButton* from_run_;
  QRadioButton* baseline_;
  QLineEdit* path_;
  QPushButton* verify_;
  QPushButton* repair_;
  QLabel* subject_;
  QWidget* verdict_;
  QPushButton* replay_;
};

}  // namespace smces::ui
