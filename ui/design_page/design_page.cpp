#include "ui/design_page/design_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

#include "project/draft.h"
#include "project/toml_values.h"
#include "ui/design_page/cost_pane.h"
#include "ui/design_page/design_notices.h"
#include "ui/design_page/design_session.h"
#include "ui/design_page/field_editor.h"
#include "ui/design_page/form_plan.h"
#include "ui/design_page/noise_pane.h"
#include "ui/design_page/policy_pane.h"
#include "ui/design_page/region_pane.h"
#include "ui/design_page/section_form.h"
#include "ui/design_page/section_list.h"
#include "ui/design_page/text_view.h"
#include "ui/document/bundled_projects.h"
#include "ui/document/workspace.h"
#include "ui/text.h"
#include "ui/viewer/plant_preview.h"
#include "ui/widgets/column.h"
#include "ui/widgets/when_shown.h"

namespace smces::ui {
namespace {

QLabel* hint_label(const QString& text) {
  QLabel* label = caption_label(text);
  label->setAlignment(Qt::AlignCenter);
  return label;
}

/// The first field inside this one that has a fault, or null.
const Field* first_at_fault(DesignSession& session, const Field& field) {
  for (const Field& part : field.parts) {
    if (const Field* found = first_at_fault(session, part)) return found;
  }
  return session.fault_of(field).isEmpty() ? nullptr : &field;
}

}  // namespace

DesignPage::DesignPage(Workspace& workspace)
    : session_(new DesignSession(workspace.project())),
      sections_(new SectionList),
      title_(plain_label("section_title")),
      help_(plain_label()),
      inheritance_(plain_label("inheritance")),
      form_(new SectionForm(*session_)),
      text_(new TextView(*session_)),
      no_form_(
          hint_label(tr("The forms need a file that is valid TOML. Mend it under File text, or undo the last edit."))),
      editors_(new QStackedWidget),
      verdict_(plain_label("design_verdict")),
      fault_(new FaultLabel),
      show_fault_(new QPushButton(tr("Go to Error"))),
      outdated_(hint_label(tr("The preview is of the last version that loaded."))),
      preview_(new PlantPreview),
      previews_(new QStackedWidget),
      states_(new QStackedWidget) {
  setObjectName("design_page");
  auto* splitter = new QSplitter;
  auto* content = new QWidget;
  auto* row = new QHBoxLayout(content);
  row->setContentsMargins({});
  row->setSpacing(10);
  row->addWidget(sections_);
  row->addWidget(splitter, 1);
  splitter->addWidget(make_editing_column());
  splitter->addWidget(make_preview_column());
  arrange(*splitter, "design_splitter", {5800, 4200});
  states_->addWidget(hint_label(tr("Open a project, or begin one on the Start page.")));
  states_->addWidget(content);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(new DesignNotices(*session_));
  column->addWidget(states_, 1);
  session_->setParent(this);  // Last, so that it outlives the widgets that use it.

  connect(sections_, &QListWidget::currentRowChanged, this, &DesignPage::show_section);
  connect(session_, &DesignSession::field_wanted, this, &DesignPage::show_field);
  connect(show_fault_, &QPushButton::clicked, this, &DesignPage::show_fault);
  connect(form_, &SectionForm::rebuilt, this, [this](const QList<QWidget*>& inputs) {
    for (qsizetype i = 0; i < inputs.size(); ++i) setTabOrder(i == 0 ? sections_ : inputs[i - 1], inputs[i]);
  });
  connect(preview_, &PlantPreview::verification_wanted, this, [&workspace](const QString& policy) {
    Q_EMIT workspace.policy_offered(policy);
    workspace.start({.kind = Task::Kind::Verify, .policy = policy});
  });
  connect(&workspace.project(), &ProjectDocument::replaced, this, [this] {
    const QSignalBlocker quiet(sections_);  // The refresh follows.
    sections_->setCurrentRow(0);
  });
  refresh_on(*session_, &DesignSession::changed, this, &DesignPage::refresh);
}

QWidget* DesignPage::make_editing_column() {
  auto* widget = new QWidget;
  auto* column = new QVBoxLayout(widget);
  column->setContentsMargins({});
  embolden(title_, 1.3);
  quieten(help_);
  quieten(inheritance_);
  quieten(verdict_);
  for (QLabel* label : {title_, help_, inheritance_}) column->addWidget(label);
  for (QWidget* editor : std::initializer_list<QWidget*>{form_, text_, no_form_}) editors_->addWidget(editor);
  column->addWidget(editors_, 1);
  fault_->setObjectName("design_fault");
  show_fault_->setObjectName("show_fault");
  show_fault_->setToolTip(tr("Goes to the field or the line at fault."));
  auto* footer = new QHBoxLayout;
  column->addLayout(footer);
  footer->addWidget(verdict_, 1);
  footer->addWidget(fault_, 1);
  footer->addWidget(show_fault_);
  return widget;
}

QWidget* DesignPage::make_preview_column() {
  auto* widget = new QWidget;
  auto* column = new QVBoxLayout(widget);
  column->setContentsMargins({});
  column->addWidget(previews_, 1);
  column->addWidget(outdated_);
  auto* plant = new Panel(tr("Preview of the plant"));
  plant->body()->addWidget(preview_, 1);
  previews_->addWidget(plant);
  preview_of_ = {{"region", new RegionPane(*session_)},
                 {"noise", new NoisePane(*session_, NoisePane::Shows::Noise)},
                 {"disturbance", new NoisePane(*session_, NoisePane::Shows::Disturbances)},
                 {"policy", new PolicyPane(*session_)},
                 {"certificate", new CostPane(*session_)}};
  for (QWidget* pane : std::as_const(preview_of_)) previews_->addWidget(pane);
  return widget;
}

void DesignPage::refresh() {
  states_->setCurrentIndex(session_->document().is_open() ? 1 : 0);
  if (!session_->document().is_open()) return;
  session_->find_fault();
  sections_->refresh(*session_);
  preview_->set_problem(session_->last_problem(), policy_beside(session_->document().path()));
  show_section();
  show_verdict();
}

void DesignPage::show_section() {
  const Draft& draft = session_->draft();
  const QString key = sections_->key();
  title_->setText(sections_->currentItem()->text());
  help_->setText(sections_->currentItem()->data(Qt::WhatsThisRole).toString());
  const bool as_text = key == SectionList::kText;
  inheritance_->setText(tr("Values in italics are inherited. Editing one overrides it in this file."));
  inheritance_->setVisible(!as_text && draft.form().value->find("extends") != nullptr);
  previews_->setCurrentWidget(preview_of_.value(key, previews_->widget(0)));
  outdated_->setVisible(session_->document().problem() == nullptr && session_->last_problem() && key != "region");
  if (as_text) {
    text_->refresh();
    editors_->setCurrentWidget(text_);
  } else if (draft.is_readable()) {
    form_->show_section(key == SectionList::kProject ? draft.form() : draft.form().nearest({key.toStdString()}));
    editors_->setCurrentWidget(form_);
  } else {
    editors_->setCurrentWidget(no_form_);
  }
}

void DesignPage::show_verdict() {
  const ProjectDocument& document = session_->document();
  const bool faulty = !document.error().isEmpty();
  fault_->say(document.error().section("; the choices are", 0, 0));  // They are listed at the field.
  show_fault_->setVisible(faulty);
  verdict_->setVisible(!faulty);
  verdict_->setText(document.pending() ? tr("Checking…")
                                       : tr("No errors. Press Start to search for a policy and certify it."));
}

void DesignPage::show_field(const Path& path) {
  const Field& top = session_->draft().form().nearest(first_steps(path, 1));
  sections_->choose(is_section(top) ? to_qt(top.key.name) : SectionList::kProject);
  form_->focus_field(path);
}

void DesignPage::show_fault() {
  const Draft& draft = session_->draft();
  const Field* field = draft.is_readable() ? first_at_fault(*session_, draft.form()) : nullptr;
  if (field != nullptr && sections_->key() != SectionList::kText) return show_field(Path(field->path));
  sections_->choose(SectionList::kText);
  text_->go_to_fault();
}

}  // namespace smces::ui
