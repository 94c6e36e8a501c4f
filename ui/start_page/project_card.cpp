#include "ui/start_page/project_card.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>
#include <QToolButton>

#include "ui/text.h"
#include "ui/viewer/shot.h"
#include "ui/widgets/darkness.h"
#include "ui/widgets/panel.h"

namespace smces::ui {
namespace {

constexpr int kPadding = 10;
constexpr int kDescriptionLines = 3;

/// Wraps the text, and ends it with an ellipsis where the lines run out.
void draw_wrapped(QPainter& painter, const QRect& area, const QString& text) {
  const QFontMetrics metrics = painter.fontMetrics();
  QTextLayout layout(text, painter.font());
  layout.beginLayout();
  for (int row = 0; row < kDescriptionLines; ++row) {
    QTextLine line = layout.createLine();
    if (!line.isValid()) break;
    line.setLineWidth(area.width());
    const QString words = text.mid(line.textStart(), row + 1 < kDescriptionLines ? line.textLength() : -1).trimmed();
    painter.drawText(area.left(), area.top() + row * metrics.lineSpacing() + metrics.ascent(),
                     metrics.elidedText(words, Qt::ElideRight, area.width()));
  }
  layout.endLayout();
}

}  // namespace

ProjectCard::ProjectCard(GalleryEntry entry) : entry_(std::move(entry)) {
  setAccessibleName(entry_.name);
  setAccessibleDescription(entry_.description);
  setToolTip(as_html(entry_.description.isEmpty() ? entry_.name : entry_.description));
  setAttribute(Qt::WA_Hover);
  setCursor(Qt::PointingHandCursor);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setFixedHeight(kPictureSize.height() + 2 * kPadding + (1 + kDescriptionLines) * fontMetrics().lineSpacing());
  connect(this, &QAbstractButton::clicked, this, [this] { Q_EMIT chosen(entry_.path); });
  if (!entry_.variants.isEmpty()) add_variants();
}

void ProjectCard::add_variants() {
  auto* menu = new QMenu(this);
  menu->setToolTipsVisible(true);
  for (const GalleryEntry& variant : std::as_const(entry_.variants)) {
    menu->addAction(QString(variant.name).replace("&", "&&"), this,
                    [this, path = variant.path] { Q_EMIT chosen(path); })
        ->setToolTip(as_html(variant.description));
  }
  auto* button = new QToolButton;
  button->setText(tr("Variants"));
  button->setAccessibleName(tr("Variants of %1").arg(entry_.name));
  button->setToolTip(tr("Projects that extend this one, as with noise or a speed limit."));
  button->setPopupMode(QToolButton::InstantPopup);
  button->setMenu(menu);
  auto* corner = new QVBoxLayout(this);
  corner->setContentsMargins(6, 6, 6, 6);
  corner->addWidget(button, 0, Qt::AlignTop | Qt::AlignRight);
}

void ProjectCard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  QPainterPath outline;
  outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
  painter.fillPath(outline, palette().base());

  const bool dark = is_dark(palette());
  const QRect frame(0, 0, width(), kPictureSize.height());
  QRect picture({}, kPictureSize.scaled(frame.size(), Qt::KeepAspectRatioByExpanding));
  picture.moveCenter(frame.center());
  painter.setClipPath(outline);
  painter.setClipRect(frame, Qt::IntersectClip);
  painter.fillRect(frame, backdrop_colour(dark));
  painter.drawImage(picture, entry_.pictures.at(dark ? 1 : 0));
  painter.setClipping(false);

  const QRect words = rect().adjusted(kPadding, frame.height() + kPadding - 2, -kPadding, 0);
  painter.setPen(quiet_colour(palette()));
  if (entry_.has_policy) painter.drawText(frame.adjusted(kPadding, kPadding, 0, 0), tr("With a policy"));
  draw_wrapped(painter, words.translated(0, fontMetrics().lineSpacing() + 2), entry_.description);
  QFont bold = font();
  bold.setBold(true);
  painter.setFont(bold);
  painter.setPen(palette().color(QPalette::Text));
  painter.drawText(words, painter.fontMetrics().elidedText(entry_.name, Qt::ElideRight, words.width()));

  QColor edge = palette().color(QPalette::Text);
  edge.setAlpha(50);
  const bool lit = isEnabled() && (underMouse() || hasFocus());
  painter.strokePath(outline, lit ? QPen(palette().highlight(), 2) : QPen(edge));
  if (isEnabled()) return;
  QColor veil = palette().color(QPalette::Window);
  veil.setAlpha(130);
  painter.fillPath(outline, veil);
}

void ProjectCard::keyPressEvent(QKeyEvent* event) {
  event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? click() : QAbstractButton::keyPressEvent(event);
}

}  // namespace smces::ui
