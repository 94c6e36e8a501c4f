#include "ui/design_page/form_builder.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include "problem/problem.h"
#include "project/draft.h"
#include "project/toml_values.h"
#include "ui/design_page/completions.h"
#include "ui/design_page/design_session.h"
#include "ui/design_page/field_editor.h"
#include "ui/design_page/field_text.h"
#include "ui/text.h"
#include "ui/widgets/panel.h"

namespace smces::ui {
namespace {

using Kind = Field::Kind;
using Role = FormPart::Role;

QString id_of(const Path& path, const char* control) { return to_qt(dotted(path)) + ':' + control; }

bool is_short(const Field& field) {
  const bool is_text = field.kind == Kind::Text && field.vocabulary != Vocabulary::Files;
  return field.shapes.empty() && (field.kind <= Kind::Numbers || is_text);
}

/// An item goes by its name, or else by its number.
QString title_of(const Field& item) {
  const std::string name = text_in(item.value->find("name"));
  return name.empty() ? FormBuilder::tr("Number %1").arg(std::get<std::size_t>(item.path.back()) + 1) : to_qt(name);
}

/// What stands in for a list that is empty.
QString defaults_of(const Field& list, const Problem* loaded) {
  if (loaded == nullptr) return {};
  if (list.key.name == "action" && loaded->project().actions.empty())
    return to_qt(names_of(loaded->model().ports.actions)).join(", ");
  if (list.key.name == "observation" && loaded->project().observations.empty())
    return to_qt(names_of(loaded->model().ports.observations)).join(", ");
  return {};
}

/// The first name on offer that has no row yet.
std::string new_row_name(DesignSession& session, const Field& rows) {
  for (const QString& name : completions(rows.vocabulary, session.draft(), session.last_problem().get())) {
    const auto has_it = [&](const Field& row) { return to_qt(row.key.name) == name; };
    if (std::ranges::none_of(rows.parts, has_it)) return name.toStdString();
  }
  return "unnamed";
}

}  // namespace

FormBuilder::FormBuilder(DesignSession& session, QBoxLayout& column, std::function<void()> show_more)
    : session_(session), column_(column), show_more_(std::move(show_more)) {}

FormBuilder::Update FormBuilder::add(const FormPart& part) {
  switch (part.role) {
    case Role::Value: return add_value(*part.field);
    case Role::RowName: return add_row_name(*part.field);
    case Role::RowValue: return add_row_value(*part.field);
    case Role::Add:
    case Role::More: return add_list_button(*part.field, part.role == Role::Add);
    default: return add_card(*part.field, part.role);
  }
}

FormBuilder::Update FormBuilder::add_card(const Field& field, Role role) {
  card_ = new Panel;
  column_.addWidget(card_);
  QLabel* title = nullptr;
  if (field.path.size() > 1) {
    title = plain_label();
    title->setText(FieldText::label(field));
    title->setToolTip(FieldText::tooltip(field));
    embolden(title);
    card_->header()->addWidget(title, 1);
  }
  auto* fault = new FaultLabel;
  card_->body()->addWidget(fault);
  grid_ = new QGridLayout;
  grid_->setHorizontalSpacing(10);
  grid_->setVerticalSpacing(6);
  grid_->setColumnStretch(1, role == Role::Rows ? 2 : 1);
  grid_->setColumnStretch(role == Role::Rows ? 0 : 3, 1);
  const auto is_rows = [](const Field& part) { return part.kind == Kind::Rows && part.path.size() > 1; };
  explained_ = role == Role::Card && std::ranges::count_if(field.parts, is_rows) < 2;
  card_->body()->addLayout(grid_);
  line_ = 0;
  half_used_ = false;
  row_names_ = field.vocabulary;
  if (role == Role::Rows && title != nullptr && field.parts.empty())
    card_->body()->addWidget(caption_label(FieldText::translated(field.key.help)));
  const Update buttons = role == Role::Item ? add_item_buttons(std::make_shared<Path>()) : Update();
  return [&session = session_, card = card_, title, fault, buttons](const Field& now) {
    fault->setObjectName(id_of(now.path, "fault"));
    fault->say(session.fault_of(now));
    card->setAccessibleName(buttons ? title_of(now) : FieldText::label(now));
    if (!buttons) return;
    const QString origin = to_qt(session.draft().origin(now.path));
    title->setText(origin.isEmpty() ? title_of(now) : tr("%1 (from %2)").arg(title_of(now), origin));
    buttons(now);
  };
}

FormBuilder::Update FormBuilder::add_item_buttons(const Place& place) {
  const auto mover = [&](const QString& sign, const QString& purpose, int step) {
    QToolButton* button = sign_button(sign, purpose);
    card_->header()->addWidget(button);
    QObject::connect(button, &QToolButton::clicked, button, [&session = session_, place, purpose, step] {
      const Path& item = *place;
      session.apply(purpose, [&](const Draft& draft) {
        return draft.move_item(item, std::get<std::size_t>(item.back()) + step);
      });
    });
    return button;
  };
  QToolButton* up = mover("↑", tr("Move up"), -1);
  QToolButton* down = mover("↓", tr("Move down"), 1);
  QToolButton* remove = remove_button(place);
  card_->header()->addWidget(remove);
  card_->header()->setSpacing(0);
  return [&session = session_, place, up, down, remove](const Field& item) {
    *place = item.path;
    const std::size_t position = std::get<std::size_t>(item.path.back());
    up->setEnabled(position > 0);
    down->setEnabled(session.draft().field(parent_of(item.path) / (position + 1)) != nullptr);
    up->setObjectName(id_of(item.path, "up"));
    down->setObjectName(id_of(item.path, "down"));
    remove->setObjectName(id_of(item.path, "remove"));
  };
}

QToolButton* FormBuilder::remove_button(const Place& place) {
  QToolButton* button = sign_button("✕", tr("Remove"));
  QObject::connect(button, &QToolButton::clicked, button, [&session = session_, place] {
    session.apply(tr("Remove"), [path = *place](const Draft& draft) { return draft.remove(path); });
  });
  return button;
}

FormBuilder::Update FormBuilder::add_value(const Field& field) {
  const bool fits_beside = half_used_ && is_short(field);
  if (half_used_ && !fits_beside) ++line_;
  auto* label = new QLabel(FieldText::label(field));
  label->setTextFormat(Qt::PlainText);
  label->setMinimumHeight(QLineEdit().sizeHint().height());
  label->setMaximumWidth(label->fontMetrics().averageCharWidth() * 30);
  auto* row = new QHBoxLayout;
  grid_->addWidget(label, line_, fits_beside ? 2 : 0, Qt::AlignTop);
  grid_->addLayout(row, line_, fits_beside ? 3 : 1, 1, is_short(field) ? 1 : 3);
  const Update shapes = add_shapes(*row, field);
  auto* editor = new FieldEditor(session_, field, !field.shapes.empty());
  row->addWidget(editor, 1, Qt::AlignTop);
  half_used_ = is_short(field) && !fits_beside && !explained_;
  if (!half_used_) ++line_;
  if (explained_) {
    QLabel* help = caption_label(FieldText::translated(field.key.help));
    help->setContentsMargins(0, 0, 0, 6);
    grid_->addWidget(help, line_++, 1, 1, 3);
  }
  return [label, editor, shapes](const Field& now) {
    label->setToolTip(FieldText::tooltip(now));
    shapes(now);
    editor->show_field(now, label->text());
  };
}

FormBuilder::Update FormBuilder::add_shapes(QBoxLayout& row, const Field& field) {
  if (field.shapes.empty()) return [](const Field&) {};
  auto* box = new QComboBox;
  box->setAccessibleName(tr("Kind of value"));
  box->setToolTip(tr("Whether the value is fixed, or drawn anew for each scenario."));
  for (const Field::Shape& shape : field.shapes) box->addItem(FieldText::translated(shape.label));
  session_.adopt(box);
  row.addWidget(box, 0, Qt::AlignTop);
  const Place place = std::make_shared<Path>();
  QObject::connect(box, &QComboBox::activated, box, [&session = session_, box, place](int shape) {
    const Path& path = *place;
    session.apply(
        tr("Change the kind of value"), [&](const Draft& draft) { return draft.reshape(path, shape); },
        id_of(path, "shape"));
    box->setCurrentIndex(static_cast<int>(session.draft().form().nearest(path).shape));
  });
  return [box, place](const Field& now) {
    *place = now.path;
    box->setObjectName(id_of(now.path, "shape"));
    box->setCurrentIndex(static_cast<int>(now.shape));
  };
}

// A name is taken when it is complete, as half of one may be another row's.
FormBuilder::Update FormBuilder::add_row_name(const Field& field) {
  const Place place = std::make_shared<Path>();
  auto* name = new QLineEdit;
  name->setAccessibleName(tr("Name"));
  session_.adopt(name);
  if (row_names_ != Vocabulary::None) {
    name->setCompleter(new QCompleter(completions(row_names_, session_.draft(), session_.last_problem().get()), name));
    name->completer()->setFilterMode(Qt::MatchContains);
  }
  auto* values = new QWidget;
  QObject::connect(name, &QLineEdit::editingFinished, name, [&session = session_, name, values, place] {
    if (!name->isModified()) return;
    name->setModified(false);
    const std::string wanted = name->text().trimmed().toStdString();
    const Path row = Path(*place);  // The edit changes the place.
    const Path renamed = session.draft().form().nearest(parent_of(row)).path / wanted;
    const bool goes_on_to_value = values->isAncestorOf(QApplication::focusWidget());
    if (!wanted.empty()) session.apply(tr("Rename"), [&](const Draft& draft) { return draft.rename_row(row, wanted); });
    name->setText(to_qt(session.draft().form().nearest(*place).key.name));
    // A row that was written as dotted keys moves, and the next keys must not go to the one that takes its place.
    if (!goes_on_to_value || *place == row || *place == renamed) return;
    if (auto* value = name->window()->findChild<QWidget*>(to_qt(dotted(renamed)))) value->setFocus(Qt::TabFocusReason);
  });
  auto* row = new QHBoxLayout;
  row->setSpacing(6);
  grid_->addWidget(name, line_, 0, Qt::AlignTop);
  grid_->addLayout(row, line_, 1);
  const Update shapes = add_shapes(*row, field);
  row_values_ = new QVBoxLayout(values);
  row_values_->setContentsMargins({});
  row->addWidget(values, 1, Qt::AlignTop);
  auto* fault = new FaultLabel;
  grid_->addWidget(fault, line_ + 1, 1);
  QToolButton* remove = remove_button(place);
  grid_->addWidget(remove, line_, 2, Qt::AlignTop);
  line_ += 2;
  return [&session = session_, place, name, shapes, fault, remove](const Field& now) {
    // Setting the same text would lose the selection, and a new row's name is there to be typed over.
    const QString text = to_qt(now.key.name);
    if (std::exchange(*place, now.path) != now.path || (!name->isModified() && name->text() != text))
      name->setText(text);
    name->setObjectName(id_of(now.path, "name"));
    name->setToolTip(FieldText::tooltip(now));
    remove->setObjectName(id_of(now.path, "remove"));
    fault->say(now.kind == Kind::Table ? session.fault_of(now) : QString());
    shapes(now);
  };
}

FormBuilder::Update FormBuilder::add_row_value(const Field& field) {
  auto* editor = new FieldEditor(session_, field, true);
  row_values_->addWidget(editor);
  return [editor](const Field& now) { editor->show_field(now, to_qt(now.key.name)); };
}

FormBuilder::Update FormBuilder::add_list_button(const Field& list, bool adds) {
  auto* button = new QPushButton(adds ? tr("Add") : tr("Show More"));
  button->setObjectName(id_of(list.path, adds ? "add" : "more"));
  button->setAccessibleName(adds ? tr("Add to %1").arg(FieldText::label(list)) : button->text());
  button->setToolTip(FieldText::tooltip(list));
  const bool has_rows = list.kind == Kind::Rows;
  Update update = [](const Field&) {};
  if (has_rows && list.path.size() > 1) {
    card_->header()->addWidget(button);
  } else {
    if (has_rows && list.parts.empty()) card_->hide();
    if (list.parts.empty()) update = add_empty_note();
    column_.addWidget(button, 0, Qt::AlignLeft);
  }
  const auto add_one = [&session = session_, path = list.path, has_rows] {
    const Draft before = session.draft();
    const Field& old = before.form().nearest(path);
    session.apply(tr("Add to %1").arg(FieldText::label(old)), [&](const Draft& draft) {
      return has_rows ? draft.add_row(path, new_row_name(session, old)) : draft.add_item(path);
    });
    for (const Field& part : session.draft().form().nearest(path).parts) {
      if (before.field(part.path) == nullptr) return Q_EMIT session.field_wanted(Path(part.path));
    }
  };
  QObject::connect(button, &QPushButton::clicked, button, adds ? add_one : show_more_);
  return update;
}

FormBuilder::Update FormBuilder::add_empty_note() {
  constexpr qsizetype kLongest = 1500;
  auto* card = new Panel;
  QLabel* note = caption_label({});
  note->setObjectName("empty_note");
  card->body()->addWidget(note);
  column_.addWidget(card);
  return [&session = session_, note](const Field& list) {
    const QString names = defaults_of(list, session.last_problem().get());
    note->setText(names.isEmpty() ? tr("The project has none.")
                                  : tr("None is listed, so the plant's own are used: %1")
                                        .arg(names.size() > kLongest ? names.left(kLongest) + "…" : names));
  };
}

}  // namespace smces::ui
