#pragma once

#include "ui/deploy_page/parts.h"
#include "ui/widgets/panel.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace smces::ui {

class Notice;
class Workspace;

/// Writes the chosen controller to a folder, in any format.
class ExportPane : public Panel {
  Q_OBJECT

 public:
  explicit ExportPane(Workspace& workspace);

  void set_stage(const Stage& stage);

 Q_SIGNALS:
  /// A firmware project, whose hooks the next flash should use.
  void project_exported(const QString& folder, bool is_zephyr);

 private:
  void enable();
  void start(const QString& folder);

  Workspace& workspace_;
  QFormLayout* form_;
  QComboBox* format_;
  QLineEdit* prefix_;
  QPushButton* button_;
  Notice* outcome_;
  Stage stage_;
  QString folder_;
  bool busy_ = false;
};

}  // namespace smces::ui
