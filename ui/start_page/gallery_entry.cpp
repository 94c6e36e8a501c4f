#include "ui/start_page/gallery_entry.h"

#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <algorithm>
#include <utility>

#include "project/toml_values.h"
#include "ui/document/bundled_projects.h"
#include "ui/document/engine_text.h"
#include "ui/text.h"

namespace smces::ui {
namespace {

QString picture_stem(const QString& projects, const QString& project_file) {
  return QDir(projects).filePath("pictures/" + QFileInfo(project_file).completeBaseName());
}

QImage picture_of(const QString& projects, const QString& project_file, bool dark) {
  const QString rendered = rendered_picture(projects, project_file, dark);
  QImageReader reader(QFileInfo::exists(rendered) ? rendered : picture_stem(projects, project_file) + ".svg");
  reader.setScaledSize(2 * kPictureSize);
  return reader.read();
}

/// With the paths of the files that it extends. One that does not load is still listed, and says why.
std::pair<GalleryEntry, QStringList> describe(const BundledProject& project) {
  GalleryEntry entry{.path = project.path,
                     .group = project.name.section('/', 0, -2),
                     .has_policy = !policy_beside(project.path).isEmpty()};
  QStringList bases;
  try {
    Sources sources = Sources::from_file(to_path(project.path));
    const Entry document = read_document(sources);
    entry.name = bundled_text(to_qt(text_in(document.find("name"))));
    entry.description = bundled_text(to_qt(text_in(document.find("description"))));
    for (const auto& [name, bytes] : sources.files) {
      if (name != sources.main) bases.append(QDir::cleanPath(to_qt(sources.shown(name))));
    }
  } catch (const InputError& error) {
    entry.description = engine_message(QString(error.what()));
  }
  if (entry.name.isEmpty()) entry.name = project.name.section('/', -1);
  return {entry, bases};
}

}  // namespace

QList<GalleryEntry> read_gallery(const QString& projects) {
  QList<std::pair<GalleryEntry, QStringList>> described;
  for (const BundledProject& project : find_bundled_projects(projects)) described.append(describe(project));
  std::ranges::stable_sort(described, {}, [](const auto& each) { return each.second.size(); });  // Bases first.

  QList<GalleryEntry> gallery;
  for (auto& [entry, bases] : described) {
    const auto base =
        std::ranges::find_if(gallery, [&](const GalleryEntry& each) { return bases.contains(each.path); });
    if (base != gallery.end()) {
      base->variants.append(entry);
    } else {
      entry.pictures = {picture_of(projects, entry.path, false), picture_of(projects, entry.path, true)};
      gallery.append(entry);
    }
  }
  std::ranges::stable_sort(gallery, {}, &GalleryEntry::group);
  return gallery;
}

QString rendered_picture(const QString& projects, const QString& project_file, bool dark) {
  return picture_stem(projects, project_file) + (dark ? "-dark.jpg" : "-light.jpg");
}

}  // namespace smces::ui
