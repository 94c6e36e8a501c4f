#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

#include "problem/problem.h"
#include "project/draft.h"
#include "project/toml_values.h"
#include "support/files.h"
#include "support/installation.h"
#include "ui/charts/chart_widget.h"
#include "ui/design_page/design_page.h"
#include "ui/design_page/section_list.h"
#include "ui/document/workspace.h"
#include "ui/text.h"
#include "ui/widgets/notice.h"

namespace smces::ui {
namespace {

const QString kCart = R"toml(format = 1  # kept
[plant]
rate_hz = 10   # slow
steps = 20
[parameters]
drag = 0.5
load = { uniform = [0, 0.1] }
[[state]]
name = "x"
derivative = "v"
[[state]]
name = "v"
derivative = "force - drag * v"
[[action]]
name = "force"
range = [-1, 1]
[[constraint]]
name = "rail"
require = "abs(x) < 2"
[[constraint]]
name = "speed"
require = "abs(v) < 3"
[region]
radii = { x = 1, v = 0.5 }
)toml";

QString bundled(const QString& name) { return from_path(data_folder() / "projects") + '/' + name + ".toml"; }

/// The real page on a project in a folder of its own.
class Desk {
  QTemporaryDir folder_;

 public:
  explicit Desk(const QString& text = kCart)
      : workspace("smces", path("runs")), project(workspace.project()), page(workspace) {
    write("cart.toml", text);
    project.open(path("cart.toml"));
    page.resize(1280, 660);
    page.show();
  }

  [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
  void write(const QString& name, const QString& text) const { write_file(to_path(path(name)), text.toStdString()); }
  [[nodiscard]] QString read(const QString& name) const { return to_qt(read_file(to_path(path(name)), 100'000)); }
  [[nodiscard]] QString text() const { return to_qt(project.text()); }

  template <class Part = QWidget>
  [[nodiscard]] Part& find(const QString& name) const {
    auto* part = page.findChild<Part*>(name);
    if (part == nullptr) throw std::runtime_error("the page has no " + name.toStdString());
    return *part;
  }

  void go_to(const QString& section) const { find<SectionList>("sections").choose(section); }
  void press(const QString& name) const { find<QAbstractButton>(name).click(); }
  [[nodiscard]] QString fault(const QString& field) const { return find<QLabel>(field + ":fault").text(); }
  [[nodiscard]] const Plot& plot(const QString& name) const { return find<ChartWidget>(name).plot(); }
  [[nodiscard]] QString facts(const QString& name) const { return find<QTextEdit>(name).toPlainText(); }

  /// Empties the box first, as a user would.
  void type(const QString& field, const QString& keys) const {
    QWidget& box = find(field);
    box.setFocus();
    QTest::keySequence(&box, QKeySequence::SelectAll);
    QTest::keyClick(&box, Qt::Key_Backspace);
    QTest::keyClicks(&box, keys);
    if (QWidget* popup = QApplication::activePopupWidget()) popup->hide();
  }

  void choose(const QString& field, const QString& word) const {
    auto& box = find<QComboBox>(field);
    box.setCurrentIndex(std::max(box.findData(word), box.findText(word)));
    Q_EMIT box.activated(box.currentIndex());
  }

  [[nodiscard]] QStringList offers(const QString& field) const {
    type(field, "");
    QTest::keyClick(&find(field), Qt::Key_Space, Qt::ControlModifier);
    auto* popup = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
    QStringList words;
    for (int row = 0; popup != nullptr && row < popup->model()->rowCount(); ++row)
      words.append(popup->model()->index(row, 0).data().toString());
    if (popup != nullptr) popup->hide();
    return words;
  }

  [[nodiscard]] const Problem& problem() const {
    project.settle();
    if (project.problem() == nullptr) throw std::runtime_error(project.error().toStdString() + '\n' + project.text());
    return *project.problem();
  }

  Workspace workspace;
  ProjectDocument& project;
  DesignPage page;
};

/// Asks the loader itself, through its answer to a key that it does not know, whether it takes this one.
bool loader_takes(const Draft& draft, const Path& path) {
  try {
    (void)draft.set(path, text_entry("?")).project();
  } catch (const InputError& error) {
    return !std::string_view(error.what()).contains("unknown key '" + std::get<std::string>(path.back()));
  }
  return true;
}

}  // namespace

class DesignTest : public QObject {
  Q_OBJECT

  /// Edits each value of the table in its box, and looks for it in the file. Then the same under each other choice.
  static void edit_every_key(const Desk& desk, const Path& table, QSet<QString>& edited, bool with_choices = true) {
    const Draft draft(desk.project.sources());
    for (const Field& field : draft.field(table)->parts) {
      const QString id = to_qt(dotted(field.path));
      if (field.idle || field.kind == Field::Kind::Table || field.kind == Field::Kind::Tables ||
          (table.empty() && field.kind == Field::Kind::Rows))
        continue;
      QVERIFY2(*field.key.label != '\0' && *field.key.help != '\0' && loader_takes(draft, field.path), qPrintable(id));
      const int before = desk.project.undo_stack().index();
      desk.project.undo_stack().setClean();  // So that nothing merges.
      if (field.kind == Field::Kind::Choice) {
        for (const std::string& word : field.choices) {
          desk.choose(id, to_qt(word));
          QCOMPARE(text_in(Draft(desk.project.sources()).field(field.path)->value), word);
          if (with_choices && (field.key.name == "kind" || field.key.name == "method"))
            edit_every_key(desk, table, edited, false);
          if (!with_choices && text_in(field.value) == word) break;
        }
      } else if (field.kind == Field::Kind::Flag || field.kind == Field::Kind::Rows) {
        desk.press(field.kind == Field::Kind::Flag ? id : id + ":add");
        QVERIFY2(
            desk.text() != to_qt(draft.text()) && Draft(desk.project.sources()).field(field.path)->value != nullptr,
            qPrintable(id));
      } else {
        desk.type(id, "7");
        QVERIFY2(toml_value(*Draft(desk.project.sources()).field(field.path)->value).contains('7'), qPrintable(id));
        QVERIFY2(!desk.find(id).toolTip().isEmpty() && !desk.find(id).accessibleName().isEmpty(), qPrintable(id));
      }
      desk.project.undo_stack().setIndex(before);
      edited.insert(QString(id).replace(".0.", "."));
    }
  }

 private Q_SLOTS:
  void a_new_row_is_filled_in_from_the_keyboard() {
    const Desk desk;
    desk.page.window()->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(desk.page.window()));
    desk.go_to("signals");
    desk.press("signals:add");
    desk.project.settle();
    QTest::keyClicks(QApplication::focusWidget(), "twice");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    QTest::keyClicks(QApplication::focusWidget(), "x * 2");
    QVERIFY2(desk.text().contains("\ntwice = \"x * 2\""), qPrintable(desk.text()));
  }

  void the_keyboard_follows_a_row_that_moves_when_it_is_renamed() {
    const Desk desk("format = 1\nplant = { kind = 'mujoco', model = '" + from_path(data_folder()) +
                    "/projects/models/balancing-robot.xml', rate_hz = 100, steps = 9 }\n"
                    "[region.radii]\njoint.base.rot = 1\njoint.base.angvel = 2\n");
    desk.page.window()->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(desk.page.window()));
    desk.go_to("region");
    desk.type("region.radii.joint.base.rot:name", "joint.base.rot[1]");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    QTest::keyClicks(QApplication::focusWidget(), "3");
    QVERIFY2(desk.text().contains("angvel = 2\n") && desk.text().contains("rot[1]\" = 3\n"), qPrintable(desk.text()));
  }

  void initTestCase() { QLocale::setDefault(QLocale::c()); }

  void typing_changes_one_value_and_is_one_step_of_the_history() {
    const Desk desk;
    desk.go_to("plant");
    desk.type("plant.rate_hz", "12.5");
    QCOMPARE(desk.text(), QString(kCart).replace("10   #", "12.5   #"));
    QVERIFY(desk.project.modified() && desk.project.pending() && !desk.project.can_run());
    QTRY_VERIFY(!desk.project.pending());
    QCOMPARE(desk.project.problem()->model().ports.rate_hz, 12.5);
    QTest::keySequence(&desk.find("plant.rate_hz"), QKeySequence::Undo);
    QCOMPARE(desk.text(), kCart);
    QCOMPARE(desk.find<QLineEdit>("plant.rate_hz").text(), "10");
    QCOMPARE(desk.project.runnable_path(), desk.path("cart.toml"));
  }

  void every_key_of_the_loader_can_be_edited_in_a_form() {
    const Desk desk;
    QSet<QString> edited;
    edit_every_key(desk, {}, edited);
    const Draft draft(desk.project.sources());
    for (const Field& section : draft.form().parts) {
      desk.go_to(to_qt(section.key.name));
      if (section.kind == Field::Kind::Tables && section.parts.empty()) desk.press(to_qt(section.key.name) + ":add");
      if (section.kind == Field::Kind::Tables) edit_every_key(desk, section.path / std::size_t{0}, edited);
      if (section.kind == Field::Kind::Table) edit_every_key(desk, section.path, edited);
    }
    // From the manual, and each only under some other key's value.
    for (const char* key : {"extends", "plant.model", "plant.drive", "plant.substeps", "noise.probability",
                            "noise.steps", "noise.range", "disturbance.duration", "disturbance.time_constant",
                            "search.tau", "search.draft", "region.matrix", "visual.joints"})
      QVERIFY2(edited.contains(key), key);
    QCOMPARE_GE(edited.size(), 85);
  }

  void parameters_are_added_renamed_and_made_uncertain() {
    const Desk desk;
    desk.go_to("parameters");
    desk.press("parameters:add");
    desk.type("parameters.unnamed:name", "mass");
    QTest::keyClick(&desk.find("parameters.unnamed:name"), Qt::Key_Return);
    desk.type("parameters.mass", "2");
    desk.choose("parameters.mass:shape", "Uniform");
    desk.choose("parameters.drag:shape", "Normal");
    desk.type("parameters.drag.normal", "0.5, 0.01");
    desk.press("parameters.load:remove");
    QVERIFY2(desk.text().contains(
                 "[parameters]\ndrag = { normal = [0.5, 0.01] }\nmass = { uniform = [1.8, 2.2] }\n[[state]]"),
             desk.project.text().c_str());
    desk.go_to("state");
    desk.press("state.0:down");
    QCOMPARE(to_qt(desk.problem().plant().state_names), QStringList({"v", "x"}));
  }

  void a_name_is_followed_through_the_keys_that_spell_it() {
    const Desk desk;
    desk.go_to("state");
    desk.type("state.0.name", "vx");  // Nothing, and then the other state's name, on the way.
    QCOMPARE(desk.text(), QString(kCart).replace(QRegularExpression(R"(\bx\b)"), "vx"));
    desk.project.undo_stack().undo();
    QCOMPARE(desk.text(), kCart);
  }

  void a_long_expression_is_shown_whole() {
    const Desk desk(QString(kCart).replace("force - drag * v", "force" + QString(" - drag * v").repeated(20)));
    desk.go_to("state");
    const auto& box = desk.find<QPlainTextEdit>("state.1.derivative");
    QTRY_VERIFY(box.height() > 2 * desk.find("state.0.derivative").height());
    QTRY_COMPARE(box.verticalScrollBar()->maximum(), 0);
  }

  void an_error_shows_beside_its_field_and_all_stays_editable() {
    const Desk desk;
    desk.go_to("state");
    desk.type("state.1.derivative", "force -");
    QVERIFY(!desk.fault("state.1.derivative").isEmpty());
    desk.type("state.1.derivative", "forse - v");
    QTRY_COMPARE(desk.fault("state.1.derivative"), "unknown name 'forse'; did you mean 'force'?");
    QCOMPARE(desk.find<QPlainTextEdit>("state.1.derivative").extraSelections().at(0).cursor.selectedText(), "forse");
    QCOMPARE(desk.fault("state.0.derivative"), "");
    QCOMPARE(desk.find<SectionList>("sections").currentItem()->data(SectionList::kFaults), 1);
    desk.go_to("plant");
    desk.type("plant.steps", "many");
    QVERIFY(desk.fault("plant.steps").contains("must be a number"));
    desk.type("plant.steps", "30");
    desk.press("show_fault");
    desk.type("state.1.derivative", "force");
    QCOMPARE(desk.problem().model().horizon, 30);
  }

  void completion_offers_the_names_of_the_scope() {
    const Desk desk(kCart +
                    "[[observation]]\nname = 'seen'\nvalue = 'x'\n[[memory]]\nname = 'total'\nupdate = '0'\n"
                    "[signals]\nfilter = 'seen - total'\ntruth = 'x * 2'\n");
    desk.go_to("memory");
    const QStringList board = desk.offers("memory.0.update");
    for (const char* word : {"seen", "total", "filter", "drag", "force", "clip(", "tanh(", "prev("})
      QVERIFY2(board.contains(word), word);
    for (const char* word : {"x", "t", "load", "truth", "sin("}) QVERIFY2(!board.contains(word), word);
    desk.go_to("state");
    const QStringList plant = desk.offers("state.0.derivative");
    QVERIFY(plant.contains("load") && plant.contains("sin(") && !plant.contains("total") && !plant.contains("prev("));

    desk.project.open(bundled("cartpole-mujoco"));
    desk.go_to("objective");
    desk.type("objective.reward", "2 * ");
    QTest::keyClicks(&desk.find("objective.reward"), "pivot.v");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    QCOMPARE(desk.problem().project().reward.text, "2 * joint.pivot.vel");
  }

  void a_german_locale_changes_no_number_in_the_file() {
    QLocale::setDefault(QLocale::German);
    const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
    const Desk desk;
    desk.go_to("region");
    QCOMPARE(desk.find<QLineEdit>("region.radii.v").text(), "0,5");
    desk.type("region.radii.v", "0,25");
    desk.type("region.radii.x", "1.500");
    QVERIFY(desk.text().endsWith("radii = { x = 1.5, v = 0.25 }\n"));
  }

  void inherited_values_are_marked_overridden_and_copied_in() {
    const QString own = "format = 1\nextends = 'cart.toml'\n";
    const Desk desk;
    desk.write("fast.toml", own);
    desk.project.open(desk.path("fast.toml"));
    desk.go_to("constraint");
    QVERIFY(desk.find("constraint.1.require").font().italic());
    desk.type("constraint.1.require", "abs(v) < 4");
    QVERIFY(!desk.find("constraint.1.require").font().italic());
    QCOMPARE(desk.text(), own + "\n[[constraint]]\nname = \"speed\"\nrequire = \"abs(v) < 4\"\n");
    desk.press("constraint.1.require:revert");
    QCOMPARE(desk.text(), own);
    desk.press("constraint.0:remove");
    QVERIFY(desk.find<Notice>("refusal_notice").text().contains("cart.toml"));
    desk.press("detach");
    desk.press("constraint.0:remove");
    QCOMPARE(desk.problem().model().constraints.size(), 1U);
    QCOMPARE(desk.read("cart.toml"), kCart);
  }

  void the_text_view_shares_the_history_and_keeps_the_line_endings() {
    const QString windows = QChar(QChar::ByteOrderMark) + QString(kCart).replace("\n", "\r\n");
    const Desk desk(windows);
    desk.go_to("plant");
    desk.type("plant.steps", "25");
    desk.go_to(SectionList::kText);
    auto& view = desk.find<QPlainTextEdit>("file_text");
    QCOMPARE(view.toPlainText(), QString(kCart).replace("20", "25"));
    view.moveCursor(QTextCursor::End);
    QTest::keyClicks(&view, "[oops");
    QTest::keyClick(&view, Qt::Key_Return);
    QCOMPARE(desk.project.text(), QString(windows).replace("20", "25").toStdString() + "[oops\r\n");
    QTRY_COMPARE(view.extraSelections().size(), 1);
    QCOMPARE(view.extraSelections()[0].cursor.blockNumber(), kCart.count('\n'));
    QTest::keySequence(&view, QKeySequence::Undo);
    QTest::keySequence(&view, QKeySequence::Undo);
    QCOMPARE(view.toPlainText(), kCart);
    QVERIFY(!desk.project.modified());
  }

  void the_region_is_dragged_typed_and_computed() {
    const Desk desk;
    desk.go_to("region");
    QTRY_COMPARE(desk.plot("region_chart").limits.size(), 4);
    QCOMPARE_LT(std::abs(desk.plot("region_chart").limits[1].value - 2), 1e-9);
    for (const QPointF start : desk.plot("region_chart").series[0].points)
      QCOMPARE_LE(std::hypot(start.x(), start.y() / 0.5), 1);
    const auto& chart = desk.find<ChartWidget>("region_chart");
    const auto drag = [&](int handle, QPointF to) {
      chart.canvas()->repaint();
      QTest::mousePress(chart.canvas(), Qt::LeftButton, {}, chart.pixel_of(chart.plot().handles[handle]));
      QTest::mouseMove(chart.canvas(), chart.pixel_of(to));
      QTest::mouseRelease(chart.canvas(), Qt::LeftButton, {}, chart.pixel_of(to));
    };
    drag(0, {1.5, 0});
    QCOMPARE_LT(std::abs(desk.problem().region().half_width(0) - 1.5), 0.03);

    desk.press("type_matrix");
    desk.type("region.matrix", "[2 1; 1 2]");
    QCOMPARE_LT(std::abs(desk.problem().region().half_width(0) - std::sqrt(2.0 / 3)), 1e-12);

    desk.press("compute_lmi");
    const double solved = desk.problem().region().half_width(0);
    QCOMPARE(desk.problem().project().region.kind, RegionKind::Lmi);
    QVERIFY(solved > 0 && solved < 1.001);
    drag(2, {0, 0.3});
    QCOMPARE_LT(std::abs(desk.problem().region().half_width(1) - 0.3), 0.05);
    QCOMPARE_LT(std::abs(desk.problem().region().half_width(0) - solved), 1e-4);
  }

  void a_region_that_crosses_its_limit_is_still_drawn() {
    const Desk desk(QString(kCart).replace("x = 1,", "x = 2.5,"));
    desk.go_to("region");
    QVERIFY(desk.project.problem() == nullptr);
    QTRY_COMPARE(desk.plot("region_chart").handles.value(0), QPointF(2.5, 0));
  }

  void previews_follow_the_edits() {
    const Desk desk;
    desk.go_to("noise");
    desk.press("noise:add");
    desk.choose("noise.0.kind", "quantise");
    desk.type("noise.0.step", "0.5");
    const auto levels = [&] {
      QSet<double> found;
      for (const QPointF point : desk.plot("noise_chart").series.value(0).points) found.insert(point.y());
      return found;
    };
    QTRY_COMPARE(levels(), QSet<double>({-1, -0.5, 0, 0.5, 1}));
    const QList<QPointF> errors = desk.plot("noise_error_chart").series.at(0).points;
    QVERIFY(std::ranges::all_of(errors, [](QPointF error) { return std::abs(error.y()) <= 0.25; }));
    desk.go_to("observation");
    QVERIFY(desk.find<QLabel>("empty_note").text().endsWith(": x, v"));
    desk.go_to("policy");
    desk.type("policy.hidden", "3");
    QTRY_VERIFY(desk.facts("policy_facts").contains("60 bytes"));  // 2 * 3 + 3 + 3 + 1 weights, and 2 offsets.
    desk.go_to("certificate");
    desk.type("certificate.epsilon", "0.01");
    QTRY_VERIFY(desk.facts("cost_facts").contains("508 must"));  // ln(0.01 * 6 / pi^2) / ln(0.99) is 507.7.
    QTRY_VERIFY(desk.facts("cost_facts").contains("control steps a second"));
  }

  void a_change_on_disk_is_never_overwritten_unasked() {
    const Desk desk;
    desk.write("cart.toml", kCart + "# one\n");
    QTRY_COMPARE(desk.text(), kCart + "# one\n");
    QVERIFY(!desk.project.modified());
    desk.go_to("plant");
    desk.type("plant.steps", "25");
    const QString mine = desk.text();
    desk.write("cart.toml", kCart + "# two\n");
    const QSignalSpy failures(&desk.project, &ProjectDocument::save_failed);
    QVERIFY(!desk.project.save());
    QCOMPARE(failures.size(), 1);
    QVERIFY(desk.find("disk_notice").isVisible());
    desk.press("reload");
    QCOMPARE(desk.text(), kCart + "# two\n");
    desk.project.undo_stack().undo();
    desk.write("cart.toml", kCart + "# three\n");
    QTRY_VERIFY(desk.project.changed_on_disk());
    desk.press("keep_mine");
    QCOMPARE(desk.read("cart.toml"), kCart + "# three\n");
    QVERIFY(desk.project.save() && desk.project.can_run());
    QCOMPARE(desk.read("cart.toml"), mine);
  }

  void an_example_or_a_frozen_project_is_saved_elsewhere_with_its_model() {
    const Desk desk;
    desk.project.open(bundled("cartpole-mujoco"));
    const std::string hash = desk.problem().hash();
    const auto frozen = [&] {
      Sources sources = desk.problem().project().sources;
      sources.folder.reset();
      return std::make_shared<const Problem>(load_project(sources));
    }();
    QVERIFY(desk.project.needs_path() && !desk.project.save() && !desk.project.save_as(bundled("cartpole-mujoco")));
    QVERIFY(desk.project.save_as(desk.path("copy.toml")) && desk.project.can_run() && !desk.project.needs_path());
    desk.project.show_frozen(frozen);
    QVERIFY(desk.project.needs_path() && !desk.project.modified());
    QVERIFY(desk.project.save_as(desk.path("thawed.toml")));
    QCOMPARE(desk.problem().hash(), hash);
    desk.project.create(kCart, desk.path(""));
    QVERIFY(desk.project.modified() && desk.project.runnable_path().isEmpty() &&
            !desk.project.save_as(desk.path("no/such.toml")));
  }
};

}  // namespace smces::ui

QTEST_MAIN(smces::ui::DesignTest)
#include "design_test.moc"
