#pragma once

#include <QWidget>
#include <cstdint>
#include <memory>

class QCheckBox;
class QLabel;
class QPushButton;

namespace smces {
class Problem;
struct Recording;
}  // namespace smces

namespace smces::ui {

class EpisodeView;
class PreviewedPlant;
template <class Value>
class LatestJob;

/// Simulates a plant from sampled starts, without a run. Hidden, it does nothing.
class PlantPreview : public QWidget {
  Q_OBJECT

 public:
  PlantPreview();
  ~PlantPreview() override;

  /// Null for a project that does not load. The ONNX file, if there is one, is put in control.
  void set_problem(std::shared_ptr<const Problem> problem, const QString& onnx_file = {});

 Q_SIGNALS:
  void verification_wanted(const QString& onnx_file);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Episode {
    std::shared_ptr<const PreviewedPlant> plant;
    std::shared_ptr<const Recording> recording;
  };

  void start_afresh();
  void simulate();
  void play(const Episode& episode);
  [[nodiscard]] QString control_text() const;
  void show_only(const QString& text);

  std::shared_ptr<const Problem> problem_;
  QString onnx_file_;
  std::shared_ptr<const PreviewedPlant> plant_;
  std::uint64_t scenario_ = 0;
  bool due_ = false;
  QCheckBox* use_onnx_;
  QPushButton* verify_;
  EpisodeView* view_;
  QLabel* caption_;
  std::unique_ptr<LatestJob<Episode>> job_;
};

}  // namespace smces::ui
