#include "ui/design_page/expression_edit.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>
#include <algorithm>
#include <utility>

#include "ui/design_page/highlighter.h"

namespace smces::ui {

ExpressionEdit::ExpressionEdit(bool takes_lines) : takes_lines_(takes_lines) {
  setTabChangesFocus(true);
  setUndoRedoEnabled(false);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  document()->setDocumentMargin(2);
  connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
          &QWidget::updateGeometry);
  connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
  // Highlighting counts as a change of the text too.
  connect(this, &QPlainTextEdit::textChanged, this, [this] {
    if (std::exchange(text_, toPlainText()) != toPlainText()) Q_EMIT edited();
  });
}

void ExpressionEdit::complete_from(std::function<QStringList()> words) { words_ = std::move(words); }

void ExpressionEdit::show_text(const QString& text) {
  if (text == text_) return;
  {
    const QSignalBlocker quiet(this);
    setPlainText(text);
  }
  text_ = toPlainText();
  if (hasFocus()) moveCursor(QTextCursor::End);
}

void ExpressionEdit::mark(const QString& fault) {
  static const QRegularExpression quotation(R"(\n {4}(.*)\n {4}( *)\^$)");
  static const QRegularExpression word(R"([\w.]+|.)", QRegularExpression::UseUnicodePropertiesOption);
  const QRegularExpressionMatch quoted = quotation.match(fault);
  const QString flat = QString(text_).replace('\n', ' ').replace('\t', ' ');
  const qsizetype excerpt = quoted.hasMatch() && !flat.isEmpty() ? flat.indexOf(quoted.captured(1)) : -1;
  if (excerpt < 0) return setExtraSelections({});
  const QRegularExpressionMatch culprit =
      word.match(flat, std::min(excerpt + quoted.capturedLength(2), flat.size() - 1));
  QTextEdit::ExtraSelection selection{QTextCursor(document()), {}};
  selection.cursor.setPosition(static_cast<int>(culprit.capturedStart()));
  selection.cursor.setPosition(static_cast<int>(culprit.capturedEnd()), QTextCursor::KeepAnchor);
  selection.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
  selection.format.setUnderlineColor(fault_colour(palette()));
  selection.format.setForeground(fault_colour(palette()));
  setExtraSelections({selection});
}

QSize ExpressionEdit::sizeHint() const {
  constexpr int kMostLines = 14;
  const int lines = std::clamp(static_cast<int>(document()->size().height()), 1, kMostLines);
  const int bar =
      lineWrapMode() == NoWrap && horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
  const int margins = 2 * (frameWidth() + static_cast<int>(document()->documentMargin())) + 1;
  return {100, lines * (fontMetrics().lineSpacing() + 1) + bar + margins};
}

// At another width the text wraps anew, but only once it is asked for, and no signal tells of it.
void ExpressionEdit::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) blockBoundingRect(block);
  updateGeometry();
}

void ExpressionEdit::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
  const bool offering = completer_ != nullptr && completer_->popup()->isVisible();
  // The completer acts on the keys that are ignored here.
  if (offering && (enters || key == Qt::Key_Tab || key == Qt::Key_Escape)) return event->ignore();
  if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) return offer(true);
  if (enters) {
    if (takes_lines_ || event->modifiers().testFlag(Qt::ShiftModifier)) insertPlainText("\n");
    return;
  }
  QPlainTextEdit::keyPressEvent(event);
  if (offering || (!event->text().isEmpty() && event->text().front().isPrint())) offer(false);
}

// As in the form's other boxes, what is typed after a Tab replaces the text.
void ExpressionEdit::focusInEvent(QFocusEvent* event) {
  QPlainTextEdit::focusInEvent(event);
  if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) selectAll();
}

void ExpressionEdit::focusOutEvent(QFocusEvent* event) {
  QPlainTextEdit::focusOutEvent(event);
  if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason) return;
  QTextCursor cursor = textCursor();
  cursor.clearSelection();
  setTextCursor(cursor);
}

QString ExpressionEdit::begun_name() const {
  static const QRegularExpression name(R"((?<![\w.])[^\W\d][\w.']*$)", QRegularExpression::UseUnicodePropertiesOption);
  return name.match(text_.left(textCursor().position())).captured();
}

void ExpressionEdit::offer(bool asked) {
  constexpr qsizetype kTellingLength = 3;
  if (!words_) return;
  if (completer_ == nullptr) {
    completer_ = new QCompleter(QStringList(), this);
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->popup()->setFont(font());
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &ExpressionEdit::accept_word);
  }
  // Words that begin so come first. Then, for joint.pivot.pos and the like, those that have it further on.
  const QString begun = begun_name();
  QStringList words = asked || !begun.isEmpty() ? words_().filter(begun, Qt::CaseInsensitive) : QStringList();
  const auto others = std::ranges::stable_partition(
      words, [&](const QString& word) { return word.startsWith(begun, Qt::CaseInsensitive); });
  if (begun.size() < kTellingLength) words.erase(others.begin(), others.end());
  QAbstractItemView* popup = completer_->popup();
  if (words.isEmpty() || words == QStringList(begun)) return popup->hide();
  static_cast<QStringListModel*>(completer_->model())->setStringList(words);
  QRect place = cursorRect().translated(-fontMetrics().horizontalAdvance(begun), 0);
  place.setWidth(popup->sizeHintForColumn(0) + 2 * popup->verticalScrollBar()->sizeHint().width());
  completer_->complete(place);
  popup->setCurrentIndex(
      completer_->completionModel()->index(static_cast<int>(std::max<qsizetype>(0, words.indexOf(begun))), 0));
}

void ExpressionEdit::accept_word(const QString& word) {
  QTextCursor cursor = textCursor();
  cursor.setPosition(cursor.position() - static_cast<int>(begun_name().size()), QTextCursor::KeepAnchor);
  cursor.insertText(word);
}

QFont code_font() {
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setPointSizeF(QApplication::font().pointSizeF());
  return font;
}

}  // namespace smces::ui
