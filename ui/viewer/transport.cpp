#include "ui/viewer/transport.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QStyleOptionSlider>
#include <QToolButton>
#include <algorithm>
#include <array>
#include <cmath>

#include "ui/viewer/shot.h"

namespace smces::ui {

/// A slider with the violation marked on it.
class Timeline : public QSlider {
 public:
  Timeline() : QSlider(Qt::Horizontal) { setMinimumHeight(24); }

  void mark(std::optional<int> frame) {
    mark_ = frame;
    update();
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    QSlider::paintEvent(event);
    if (!mark_) return;
    QStyleOptionSlider option;
    initStyleOption(&option);
    option.sliderPosition = *mark_;
    const double x = QRectF(style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle)).center().x();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(violation_colour(), 2));
    painter.setBrush(violation_colour());
    painter.drawLine(QLineF(x, 2, x, height() - 2));
    painter.drawPolygon(QPolygonF({{x - 3, 1}, {x + 3, 1}, {x, 4}}));
  }

 private:
  std::optional<int> mark_;
};

namespace {

using Glyph = QList<QPolygonF>;

constexpr std::array kSpeeds{0.001, 0.003, 0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 20.0, 100.0, 1000.0};

QPolygonF bar(double left, double width) { return QRectF(left, -5, width, 10); }
QPolygonF arrow(double base, double tip) { return {{{base, -5.5}, {base, 5.5}, {tip, 0}}}; }

/// Draws its own sign in the text's colour, so it suits any theme. Checked, it shows a pause.
class GlyphButton : public QToolButton {
 public:
  GlyphButton(const QString& object_name, const QString& name, Glyph glyph) : glyph_(std::move(glyph)) {
    setObjectName(object_name);
    setAccessibleName(name);
    setToolTip(name);
    setAutoRaise(true);
    setFixedSize(28, 26);
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    QToolButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().buttonText());
    for (const QPolygonF& part : isChecked() ? Glyph{bar(-4, 3), bar(1, 3)} : glyph_) painter.drawPolygon(part);
  }

 private:
  Glyph glyph_;
};

/// Real time, unless an episode would then be over in a blink or take minutes.
int natural_speed(double seconds) {
  const double wanted = seconds < 2 ? seconds / 4 : seconds > 60 ? seconds / 20 : 1;
  const auto gap = [wanted](double speed) { return std::abs(std::log(speed / wanted)); };
  return static_cast<int>(std::ranges::min_element(kSpeeds, {}, gap) - kSpeeds.begin());
}

}  // namespace

Transport::Transport()
    : timeline_(new Timeline),
      play_(new GlyphButton("play", tr("Play or pause (Space)"), {arrow(-4, 6)})),
      to_violation_(new GlyphButton("to_violation", tr("Go to the violation (V)"),
                                    {QRectF(-5, -6, 2, 12), QPolygonF({{-3, -6}, {6, -2.5}, {-3, 1}})})),
      time_(new QLabel),
      speed_(new QComboBox),
      buttons_(new QHBoxLayout) {
  auto* back = new GlyphButton("step_back", tr("One control step back (,)"), {arrow(1, -6), bar(3, 2)});
  auto* forward = new GlyphButton("step_forward", tr("One control step forward (.)"), {bar(-5, 2), arrow(-1, 6)});
  back->setAutoRepeat(true);
  forward->setAutoRepeat(true);
  play_->setCheckable(true);
  timeline_->setObjectName("timeline");
  timeline_->setAccessibleName(tr("Timeline"));
  timeline_->setToolTip(tr("The time in the episode. The mark is the first violation."));
  time_->setObjectName("time");
  time_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

  add_speeds();

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(0);
  auto* progress = new QHBoxLayout;
  progress->setSpacing(6);
  progress->addWidget(timeline_, 1);
  progress->addWidget(time_);
  column->addLayout(progress);
  column->addLayout(buttons_);
  buttons_->setSpacing(2);
  for (QWidget* button : std::array<QWidget*, 4>{back, play_, forward, to_violation_}) buttons_->addWidget(button);
  buttons_->addStretch(1);
  buttons_->addWidget(speed_);

  ticks_.setInterval(25);
  connect(&ticks_, &QTimer::timeout, this, &Transport::advance);
  connect(play_, &QToolButton::clicked, this, &Transport::toggle);
  connect(back, &QToolButton::clicked, this, [this] { seek(frame() - 1); });
  connect(forward, &QToolButton::clicked, this, [this] { seek(frame() + 1); });
  connect(to_violation_, &QToolButton::clicked, this, &Transport::seek_violation);
  connect(timeline_, &QSlider::actionTriggered, this, [this] { set_playing(false); });
  connect(timeline_, &QSlider::valueChanged, this, &Transport::show_time);
  connect(timeline_, &QSlider::valueChanged, this, &Transport::frame_changed);
  set_episode({});
}

void Transport::add_speeds() {
  speed_->setObjectName("speed");
  speed_->setAccessibleName(tr("Playback speed"));
  speed_->setToolTip(tr("The speed of playback, against real time."));
  for (const double speed : kSpeeds) speed_->addItem(tr("%L1×").arg(speed));
  speed_->setCurrentIndex(natural_speed(10));
}

void Transport::add_control(QWidget* control) { buttons_->addWidget(control); }

void Transport::set_episode(const Episode& episode) {
  if (episode.nominal_seconds > 0 && episode.nominal_seconds != episode_.nominal_seconds)
    speed_->setCurrentIndex(natural_speed(episode.nominal_seconds));
  episode_ = episode;
  halt_at_ = std::min(halt_at_, episode.last_frame);
  timeline_->setRange(0, episode.last_frame);
  timeline_->setPageStep(std::max(1, episode.last_frame / 20));
  timeline_->mark(episode.violation);
  to_violation_->setEnabled(episode.violation.has_value());
  setEnabled(episode.last_frame > 0);
  if (!isEnabled()) set_playing(false);
  // Room for the last time, so that the timeline keeps its length.
  time_->setMinimumWidth(time_->fontMetrics().horizontalAdvance(time_text(episode.last_frame) + ' '));
  show_time();
}

int Transport::frame() const { return timeline_->value(); }

void Transport::play_from_start(std::optional<int> halt_at) {
  timeline_->setValue(0);
  halt_at_ = std::min(halt_at.value_or(episode_.last_frame), episode_.last_frame);
  set_playing(true);
}

void Transport::toggle() {
  if (!playing_ && frame() == episode_.last_frame) timeline_->setValue(0);
  if (frame() >= halt_at_) halt_at_ = episode_.last_frame;
  set_playing(!playing_);
}

void Transport::seek(int frame) {
  set_playing(false);
  timeline_->setValue(frame);
}

void Transport::seek_violation() {
  if (episode_.violation) seek(*episode_.violation);
}

void Transport::set_playing(bool playing) {
  playing_ = playing;
  play_->setChecked(playing);
  position_ = frame();
  since_tick_.start();
  playing&& isVisible() ? ticks_.start() : ticks_.stop();
}

void Transport::advance() {
  const double seconds = static_cast<double>(since_tick_.restart()) / 1000;
  position_ = std::min<double>(halt_at_, position_ + seconds * kSpeeds.at(speed_->currentIndex()) * episode_.rate_hz);
  timeline_->setValue(static_cast<int>(position_));
  if (frame() >= halt_at_) set_playing(false);
}

QString Transport::time_text(int frame) const {
  const int decimals = std::clamp(static_cast<int>(std::ceil(std::log10(episode_.rate_hz))), 0, 6);
  return tr("%L1 s, step %L2").arg(frame / episode_.rate_hz, 0, 'f', decimals).arg(frame);
}

void Transport::show_time() { time_->setText(episode_.last_frame > 0 ? time_text(frame()) : QString()); }

void Transport::showEvent(QShowEvent* /*event*/) { set_playing(playing_); }
void Transport::hideEvent(QHideEvent* /*event*/) { ticks_.stop(); }

}  // namespace smces::ui
