// Draws the Start page's pictures of the bundled projects, with the workbench's own renderer.

#include <QDir>
#include <QGuiApplication>
#include <QOffscreenSurface>
#include <iostream>

#include "ui/document/bundled_projects.h"
#include "ui/start_page/gallery_entry.h"
#include "ui/text.h"
#include "ui/viewer/previewed_plant.h"
#include "ui/viewer/scene_renderer.h"

namespace smces::ui {
namespace {

void draw(SceneRenderer& renderer, const QString& project_file, const QString& projects) {
  Project project = load_project(Sources::from_file(to_path(project_file)));
  if (project.sources.files.size() > 1) return;  // A variant takes the picture of the project that it extends.
  const auto recording =
      std::make_shared<Recording>(PreviewedPlant(std::make_shared<Problem>(std::move(project))).record(0));
  if (!recording->visual) return;
  Shot shot{.recording = recording, .frame = 2, .pixels = 2 * kPictureSize, .contacts = false, .pushes = false};
  Recording opening = *recording;  // The rest of the episode would move the floor.
  opening.outcome = {.steps = shot.frame};
  shot.framing = framing_of(opening);
  shot.camera = shot.framing.camera;
  const bool close_up = shot.framing.floats && !recording->visual->is_the_plant();
  if (close_up) std::ranges::copy(recording->poses[shot.frame].focus, shot.camera.lookat);
  shot.camera.distance = shot.framing.size * (close_up ? 1 : 1.6);
  for (const bool dark : {false, true}) {
    shot.dark = dark;
    const QString path = rendered_picture(projects, project_file, dark);
    if (!renderer.render(shot).save(path, nullptr, 85)) throw std::runtime_error("cannot write " + path.toStdString());
    std::cout << path.toStdString() << '\n';
  }
}

}  // namespace
}  // namespace smces::ui

int main(int argc, char** argv) try {
  const QGuiApplication application(argc, argv);
  const QStringList arguments = QGuiApplication::arguments();
  if (arguments.size() != 2 || !QDir(arguments[1]).mkpath("pictures"))
    throw std::runtime_error("usage: smces-draw-pictures PROJECTS_FOLDER");
  QOffscreenSurface surface;
  surface.create();
  smces::ui::SceneRenderer renderer(surface);
  for (const auto& project : smces::ui::find_bundled_projects(arguments[1]))
    smces::ui::draw(renderer, project.path, arguments[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
