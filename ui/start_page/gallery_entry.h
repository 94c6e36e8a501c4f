#pragma once

#include <QImage>
#include <QList>
#include <QSize>
#include <QString>
#include <array>

namespace smces::ui {

inline constexpr QSize kPictureSize(224, 140);

/// A bundled project, as the Start page shows it.
struct GalleryEntry {
  QString path;
  QString group;  ///< Its subfolder; empty for an example.
  QString name;
  QString description;
  bool has_policy = false;         ///< An ONNX file lies beside it.
  std::array<QImage, 2> pictures;  ///< For a light and a dark theme. Either may be null.
  QList<GalleryEntry> variants;    ///< The projects that extend it, which have no pictures of their own.
};

/// Examples first. It reads the projects' text and their pictures, but builds no plant.
QList<GalleryEntry> read_gallery(const QString& projects);

/// Where smces-draw-pictures puts a project's picture.
QString rendered_picture(const QString& projects, const QString& project_file, bool dark);

}  // namespace smces::ui
