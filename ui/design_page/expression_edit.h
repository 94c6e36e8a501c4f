#pragma once

#include <QPlainTextEdit>
#include <functional>

class QCompleter;

namespace smces::ui {

/// A box for an expression or a few lines of text. It is as high as its text, and completes names.
class ExpressionEdit : public QPlainTextEdit {
  Q_OBJECT

 public:
  /// Without `takes_lines`, a line break needs Shift.
  explicit ExpressionEdit(bool takes_lines);

  /// `words` is asked whenever a name is being typed, or on Ctrl+Space.
  void complete_from(std::function<QStringList()> words);
  /// Does not count as an edit.
  void show_text(const QString& text);
  /// Underlines the word that the engine's message points at, if it does.
  void mark(const QString& fault);

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

 Q_SIGNALS:
  void edited();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

 private:
  /// The part of a name that stands before the cursor.
  [[nodiscard]] QString begun_name() const;
  void offer(bool asked);
  void accept_word(const QString& word);

  bool takes_lines_;
  QString text_;
  std::function<QStringList()> words_;
  QCompleter* completer_ = nullptr;
};

/// The system's fixed-pitch face, at the size of the rest of the window.
QFont code_font();

}  // namespace smces::ui
