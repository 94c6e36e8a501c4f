#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>
#include <optional>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace smces::ui {

class Timeline;

/// Play, pause, step, speed and the timeline: it owns the time that the views show. Hidden, it stands still.
class Transport : public QWidget {
  Q_OBJECT

 public:
  struct Episode {
    int last_frame = 0;
    double rate_hz = 1;
    double nominal_seconds = 0;  ///< Of a whole horizon, which sets the first speed.
    std::optional<int> violation;
  };

  Transport();

  void add_control(QWidget* control);
  void set_episode(const Episode& episode);
  /// From the start. It halts by itself at `halt_at`, or else at the end.
  void play_from_start(std::optional<int> halt_at);
  void toggle();
  /// Pauses there.
  void seek(int frame);
  void seek_violation();

  [[nodiscard]] int frame() const;
  [[nodiscard]] bool playing() const { return playing_; }

 Q_SIGNALS:
  void frame_changed(int frame);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void add_speeds();
  void set_playing(bool playing);
  void advance();
  [[nodiscard]] QString time_text(int frame) const;
  void show_time();

  Episode episode_;
  bool playing_ = false;
  int halt_at_ = 0;
  double position_ = 0;  // In frames.
  QTimer ticks_;
  QElapsedTimer since_tick_;
  Timeline* timeline_;
  QToolButton* play_;
  QToolButton* to_violation_;
  QLabel* time_;
  QComboBox* speed_;
  QHBoxLayout* buttons_;
};

}  // namespace smces::ui
