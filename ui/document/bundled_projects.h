#pragma once

#include <QList>
#include <QString>

namespace smces::ui {

struct BundledProject {
  QString name;  ///< The path within the folder, without its suffix.
  QString path;
};

/// The project files in a folder, then those in its subfolders. None is loaded, so a long list costs nothing.
QList<BundledProject> find_bundled_projects(const QString& folder);

/// NAME.onnx beside NAME.toml, or empty where there is none.
QString policy_beside(const QString& project_file);

}  // namespace smces::ui
