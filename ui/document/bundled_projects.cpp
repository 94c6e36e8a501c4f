#include "ui/document/bundled_projects.h"

#include <QDir>
#include <QDirIterator>
#include <algorithm>
#include <utility>

namespace smces::ui {

QList<BundledProject> find_bundled_projects(const QString& folder) {
  const QString suffix = ".toml";
  QList<BundledProject> found;
  for (QDirIterator files(folder, {"*" + suffix}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
    const QString path = files.nextFileInfo().absoluteFilePath();
    found.append({.name = QDir(folder).relativeFilePath(path).chopped(suffix.size()), .path = path});
  }
  std::ranges::sort(found, {}, [](const BundledProject& each) { return std::pair(each.name.count('/'), each.name); });
  return found;
}

QString policy_beside(const QString& project_file) {
  const QFileInfo project(project_file);
  const QFileInfo policy(project.dir(), project.completeBaseName() + ".onnx");
  return !project_file.isEmpty() && policy.isFile() ? policy.absoluteFilePath() : QString();
}

}  // namespace smces::ui
