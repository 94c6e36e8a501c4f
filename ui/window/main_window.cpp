#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QThreadPool>
#include <QUndoStack>
#include <utility>

#include "ui/counterexamples_page/counterexamples_page.h"
#include "ui/deploy_page/deploy_page.h"
#include "ui/design_page/design_page.h"
#include "ui/document/recent_files.h"
#include "ui/document/workspace.h"
#include "ui/results_page/results_page.h"
#include "ui/run_page/run_page.h"
#include "ui/start_page/start_page.h"
#include "ui/widgets/notice.h"
#include "ui/window/commands.h"
#include "ui/window/language.h"
#include "ui/window/mode_bar.h"
#include "ui/window/run_bar.h"
#include "ui/window/save_guard.h"
#include "ui/window/theme.h"

namespace smces::ui {
namespace {

/// Empty unless the drag is of exactly one local file.
QString dragged_file(const QDropEvent& event) {
  const QList<QUrl> urls = event.mimeData()->urls();
  return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

constexpr const char* kGeometryKey = "layout/geometry";

QString key_of(const QSplitter& splitter) { return "layout/" + splitter.objectName(); }

QList<QSplitter*> named_splitters(const QWidget& window) {
  QList<QSplitter*> all = window.findChildren<QSplitter*>();
  all.removeIf([&](const QSplitter* each) { return each->objectName().isEmpty() || each->window() != &window; });
  return all;
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace) : workspace_(workspace), modes_(new ModeBar), pages_(new QStackedWidget) {
  // Qt waits for background work too, but only after it has taken down what the reading of pictures needs.
  qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
  auto* commands = new Commands(workspace, this);
  setCentralWidget(new QWidget);
  auto* grid = new QGridLayout(centralWidget());
  grid->setContentsMargins({});
  grid->setSpacing(0);
  grid->addWidget(modes_, 0, 0, 2, 1);
  grid->addWidget(new RunBar(workspace.run(), *commands), 0, 1);
  auto* column = new QVBoxLayout;
  column->setContentsMargins(8, 8, 8, 8);
  column->setSpacing(8);
  grid->addLayout(column, 1, 1);
  grid->setRowStretch(1, 1);
  add_notices(*column);
  column->addWidget(pages_, 1);
  add_menus(*commands);

  setWindowIcon(QIcon(":/icons/workbench.svg"));
  setAcceptDrops(true);
  restore_layout();
  connect(&workspace, &Workspace::changed, this, &MainWindow::follow_workspace);
  connect(&workspace, &Workspace::opened, this, &MainWindow::show_what_was_opened);
  follow_workspace();
}

void MainWindow::add_menus(Commands& commands) {
  QMenu* file = menuBar()->addMenu(tr("&File"));
  file->addActions({&commands.new_project, &commands.open_project, &commands.open_run});
  QMenu* recent = file->addMenu(tr("Recent &Files"));
  recent->setObjectName("recent_menu");
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fill_recent_menu(*recent); });
  file->addSeparator();
  file->addActions({&commands.save, &commands.save_as, &commands.save_run_as});
  file->addSeparator();
  file->addActions({&commands.export_c, &commands.export_report});
  file->addSeparator();
  file->addAction(&commands.quit);

  const QUndoStack& history = workspace_.project().undo_stack();
  QAction* undo = history.createUndoAction(this);
  QAction* redo = history.createRedoAction(this);
  undo->setObjectName("undo");
  redo->setObjectName("redo");
  undo->setShortcuts(QKeySequence::Undo);
  redo->setShortcuts(QKeySequence::Redo);
  menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo});

  QMenu* view = menuBar()->addMenu(tr("&View"));
  add_pages(*view);
  view->addSeparator();
  view->addMenu(make_theme_menu(this));
  QMenu* languages = make_language_menu(this);
  view->addMenu(languages);
  connect(languages, &QMenu::triggered, this,
          [this] { Q_EMIT workspace_.succeeded(tr("The language changes when the workbench is next opened.")); });

  menuBar()->addMenu(tr("&Run"))->addActions({&commands.start, &commands.pause, &commands.stop, &commands.resume});
  menuBar()->addMenu(tr("&Help"))->addAction(&commands.about);
}

void MainWindow::add_pages(QMenu& view) {
  const auto add = [&](QWidget* page, const QString& icon, const QString& name, const QString& purpose) {
    const int index = modes_->addTab(QIcon(":/icons/page_" + icon + ".svg"), name);
    const QKeySequence keys(QString("Ctrl+%1").arg(index + 1));
    modes_->setTabToolTip(index, QString("%1 (%2)").arg(purpose, keys.toString(QKeySequence::NativeText)));
    view.addAction(name, keys, modes_, [this, index] { modes_->setCurrentIndex(index); });
    pages_->addWidget(page);
  };
  add(new StartPage(workspace_), "start", tr("Start", "the first page"), tr("Examples, recent files and new projects"));
  add(new DesignPage(workspace_), "design", tr("Design"), tr("Describe the plant, and what the controller must do"));
  add(new RunPage(workspace_), "run", tr("Run"), tr("Watch the search and the verification"));
  add(new CounterexamplesPage(workspace_), "counterexamples", tr("Counterexamples"),
      tr("Replay the scenarios in which a policy failed"));
  add(new ResultsPage(workspace_), "results", tr("Results"), tr("The certificate, margins, earlier runs and sweeps"));
  deploy_ = new DeployPage(workspace_);
  add(deploy_, "deploy", tr("Deploy"), tr("Export the controller, or flash it to a board"));
  connect(modes_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
  connect(&workspace_, &Workspace::page_wanted, this,
          [this](Page page) { modes_->setCurrentIndex(static_cast<int>(page)); });
}

void MainWindow::fill_recent_menu(QMenu& menu) {
  menu.clear();
  const QStringList paths = FileList::recent().paths();
  for (const QString& path : paths) {
    menu.addAction(QString(path).replace('&', "&&"), this, [this, path] { workspace_.open(path); });
  }
  menu.addSeparator();
  menu.addAction(tr("&Clear the List"), this, [] { FileList::recent().clear(); })->setEnabled(!paths.isEmpty());
}

void MainWindow::add_notices(QLayout& column) {
  auto* outcome = new Notice("outcome");
  outcome->allow_dismissal();
  connect(&workspace_, &Workspace::succeeded, outcome,
          [outcome](const QString& text) { outcome->say(Notice::Tone::Good, {}, text); });
  connect(&workspace_, &Workspace::failed, outcome,
          [outcome](const QString& text) { outcome->say(Notice::Tone::Bad, {}, text); });
  connect(&workspace_, &Workspace::opened, outcome, &Notice::clear);
  const RunController& run = workspace_.run();
  connect(&run, &RunController::launched, outcome, &Notice::clear);
  auto* failure = new Notice("run_failure");
  failure->allow_dismissal();
  connect(&run, &RunController::changed, failure, [failure, &run, said = QString()]() mutable {
    if (std::exchange(said, run.failure()) != run.failure()) failure->say(Notice::Tone::Bad, {}, said);
  });
  column.addWidget(outcome);
  column.addWidget(failure);
}

void MainWindow::follow_workspace() {
  const ProjectDocument& project = workspace_.project();
  const QString& path = project.path().isEmpty() ? workspace_.run().path() : project.path();
  // Qt reads "[*]" as the place for its mark of unsaved changes, unless it is doubled.
  setWindowTitle((path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName().replace("[*]", "[*][*]")) + "[*]");
  setWindowModified(project.modified());
  if (closing_ && !workspace_.run().running()) close();
}

void MainWindow::show_what_was_opened() {
  if (!workspace_.run().record()) {
    Q_EMIT workspace_.page_wanted(Page::Design);
  } else if (static_cast<Page>(modes_->currentIndex()) < Page::Run) {
    Q_EMIT workspace_.page_wanted(workspace_.can_export() ? Page::Results : Page::Run);
  }
}

void MainWindow::restore_layout() {
  const QSettings settings;
  if (!restoreGeometry(settings.value(kGeometryKey).toByteArray()))
    resize(QSize(1366, 738).boundedTo(screen()->availableSize()));
  for (QSplitter* splitter : named_splitters(*this))
    splitter->restoreState(settings.value(key_of(*splitter)).toByteArray());
}

void MainWindow::save_layout() const {
  QSettings settings;
  settings.setValue(kGeometryKey, saveGeometry());
  for (const QSplitter* splitter : named_splitters(*this)) settings.setValue(key_of(*splitter), splitter->saveState());
}

// The window stays, and says that it is stopping, until the engine has saved.
void MainWindow::closeEvent(QCloseEvent* event) {
  finish_typing(*this);
  if (!workspace_.run().running() && (closing_ || !(workspace_.project().modified() || deploy_->flashing()))) {
    closing_ = false;
    save_layout();
    return event->accept();
  }
  event->ignore();
  if (closing_) return;
  if (deploy_->flashing()) return ask_about_the_flash();
  prepare_to_close();
}

void MainWindow::ask_about_the_flash() {
  auto* box = new QMessageBox(QMessageBox::Warning, tr("Quit While Flashing"),
                              tr("Flashing has not ended, and a board may be left with half an image."),
                              QMessageBox::Yes | QMessageBox::Cancel, this);
  box->button(QMessageBox::Yes)->setText(tr("&Quit Anyway"));
  box->button(QMessageBox::Cancel)->setText(tr("&Keep Flashing"));
  for (QAbstractButton* button : box->buttons()) button->setIcon({});  // A style would mark quitting in green.
  box->setDefaultButton(QMessageBox::Cancel);
  box->setAttribute(Qt::WA_DeleteOnClose);
  connect(box, &QDialog::finished, this, [this](int answer) {
    if (answer == QMessageBox::Yes) prepare_to_close();
  });
  box->open();
}

void MainWindow::prepare_to_close() {
  workspace_.once_nothing_is_lost([this] {
    closing_ = true;
    pages_->setEnabled(false);  // An edit made now would be lost.
    workspace_.run().stop();
  });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (dragged_file(*event).isEmpty()) return;
  event->setDropAction(Qt::CopyAction);  // After a move, the source would delete the file.
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  finish_typing(*this);
  workspace_.open(dragged_file(*event));
}

}  // namespace smces::ui
