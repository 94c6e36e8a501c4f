#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>
#include <algorithm>

#include "driver.h"
#include "failed_run.h"
#include "ui/counterexamples_page/counterexample_list.h"
#include "ui/counterexamples_page/counterexample_model.h"
#include "ui/document/run_record.h"
#include "ui/viewer/episode_view.h"
#include "ui/viewer/plant_preview.h"
#include "ui/viewer/transport.h"

namespace smces::ui {
namespace {

/// The Counterexamples page of the real window.
class ReplayDriver : public Driver {
 public:
  std::vector<Counterexample> open_failures(std::size_t scenarios) {
    FailedRun run(path("run.smces"), Sources::from_text(drifting_project()));
    std::vector<Counterexample> found = run.find(scenarios);
    run.commit(found);
    replay_run();
    return found;
  }

  void replay_run() {
    open_run(path("run.smces"));
    show(Page::Counterexamples);
  }

  [[nodiscard]] QTableView& table() const { return find<QTableView>("counterexamples"); }
  [[nodiscard]] QString cell(int row, int column) const {
    return table().model()->index(row, column).data().toString();
  }
  [[nodiscard]] Notice& account() const { return notice("replay_account"); }
  [[nodiscard]] EpisodeView& view() const { return find<EpisodeView>("replay"); }

  void click_row(int row) const {
    const QModelIndex index = table().model()->index(row, 0);
    table().scrollTo(index);
    QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, table().visualRect(index).center());
  }

  void click_heading(int column) const {
    QHeaderView* header = table().horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 15, 8});
  }

  [[nodiscard]] ChartWidget& chart(const QString& title) const {
    for (ChartWidget* chart : window.findChildren<ChartWidget*>("signal")) {
      if (chart->accessibleName() == title) return *chart;
    }
    throw std::runtime_error("no chart is called " + title.toStdString());
  }

  void type_start(const QString& text) const {
    auto& values = find<QTableWidget>("start_values");
    values.editItem(values.item(0, 1));
    auto* editor = values.findChild<QLineEdit*>();
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
};

std::shared_ptr<RunRecord> whole_record(const QString& path) {
  auto record = std::make_shared<RunRecord>(path);
  record->take(record->read_on(record->bookmark(false)));
  return record;
}

QString headline_for(std::size_t row) { return QString("Counterexample %1").arg(row + 1); }

}  // namespace

class ReplayTest : public QObject {
  Q_OBJECT

 public:
  // With a display at hand, the offscreen platform would borrow its OpenGL.
  static void initMain() { qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1"); }

 private Q_SLOTS:
  void init() { QLocale::setDefault(QLocale::c()); }

  void a_click_replays_the_stored_violation_at_the_stored_step() {
    ReplayDriver driver;
    const std::vector<Counterexample> stored = driver.open_failures(6);
    QVERIFY(stored.size() > 3);
    for (int row = 0; const Counterexample& expected : stored) {
      driver.click_row(row);
      QTRY_COMPARE(driver.account().headline(), headline_for(row));
      QVERIFY(driver.account().text().contains(
          QString("(step %1) the constraint “%2”").arg(expected.step).arg(to_qt(expected.violation))));
      const Plot& plot = driver.chart("Constraint: " + to_qt(expected.violation)).plot();
      const QList<QPointF>& x = plot.series.at(0).points;
      QCOMPARE(plot.marker, expected.step / 10.0);
      QCOMPARE(plot.limits.at(0).value, expected.violation == "left" ? -2.0 : 2.0);
      QCOMPARE(x.at(0).y(), expected.start[0]);
      QCOMPARE(std::ranges::find_if(x, [](QPointF point) { return std::abs(point.y()) >= 2; }) - x.begin(),
               expected.step);
      ++row;
    }
    driver.view().findChild<QComboBox*>("speed")->setCurrentText("1000×");
    QTRY_VERIFY(!driver.view().transport().playing());
    QCOMPARE(driver.view().transport().frame(), stored.back().step);
  }

  void the_plots_and_the_transport_share_the_time() {
    ReplayDriver driver;
    const std::vector<Counterexample> stored = driver.open_failures(4);
    QTRY_COMPARE(driver.account().headline(), headline_for(stored.size() - 1));
    const Transport& transport = driver.view().transport();
    const ChartWidget& action = driver.chart("Action: u");
    QCOMPARE(action.plot().limits.size(), 2);
    action.canvas()->grab();
    QTest::mouseClick(action.canvas(), Qt::LeftButton, {}, action.pixel_of({1.5, 0}));
    QCOMPARE(transport.frame(), 15);
    QVERIFY(!transport.playing());
    driver.view().findChild<QToolButton*>("step_forward")->click();
    QCOMPARE(driver.view().findChild<QLabel*>("time")->text(), "1.6 s, step 16");
    QTest::keyClick(&driver.view(), Qt::Key_V);
    QCOMPARE(transport.frame(), stored.back().step);

    auto& menu = driver.find<QMenu>("signal_menu");
    Q_EMIT menu.aboutToShow();
    menu.actions().back()->trigger();
    const double x = driver.chart("Constraint: " + to_qt(stored.back().violation)).plot().series[0].points[1].y();
    QCOMPARE(driver.chart("Reward").plot().series.at(0).points.at(0), QPointF(0.1, -x * x));
  }

  void ten_thousand_rows_sort_by_number_and_filter() {
    ReplayDriver driver;
    const std::vector<Counterexample> stored = driver.open_failures(10'500);
    QVERIFY(stored.size() >= 10'000);
    QCOMPARE(driver.table().model()->rowCount(), std::ssize(stored));
    driver.click_heading(CounterexampleModel::kReturn);
    const auto worst = std::ranges::min_element(stored, {}, &Counterexample::total) - stored.begin();
    QCOMPARE(driver.cell(0, 0).toInt(), worst + 1);
    driver.click_row(0);
    QTRY_COMPARE(driver.account().headline(), headline_for(worst));
    driver.click_heading(CounterexampleModel::kReturn);
    QCOMPARE(driver.cell(0, 0).toInt(),
             std::ranges::max_element(stored, {}, &Counterexample::total) - stored.begin() + 1);

    driver.find<QComboBox>("violation_filter").setCurrentText("left");
    QCOMPARE(driver.table().model()->rowCount(), std::ranges::count(stored, "left", &Counterexample::violation));
    const std::size_t hidden = std::ranges::find(stored, "right", &Counterexample::violation) - stored.begin();
    driver.show(Page::Run);
    Q_EMIT driver.workspace.replay_wanted(hidden);
    QTRY_COMPARE(driver.account().headline(), headline_for(hidden));
    QVERIFY(driver.table().isVisible());
  }

  void the_table_grows_and_keeps_its_selection() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("run.smces");
    FailedRun run(path, Sources::from_text(drifting_project()));
    run.commit(run.find(10));
    CounterexampleList list;
    auto& table = *list.findChild<QTableView*>();
    table.sortByColumn(CounterexampleModel::kTime, Qt::AscendingOrder);
    list.follow(whole_record(path));
    list.choose(4);
    int replays = 0;
    connect(&list, &CounterexampleList::chosen, [&] { ++replays; });
    run.commit(run.find(200));
    list.follow(whole_record(path));
    QVERIFY(table.model()->rowCount() > 150);
    QCOMPARE(table.selectionModel()->selectedRows().at(0).data().toString(), "5");
    QCOMPARE(replays, 0);
    for (int row = 1; row < table.model()->rowCount(); ++row) {
      const auto time = [&](int at) { return table.model()->index(at, CounterexampleModel::kTime).data().toDouble(); };
      QVERIFY(time(row - 1) <= time(row));
    }
  }

  void the_latest_policy_is_laid_over_the_same_scenario() {
    ReplayDriver driver;
    const Counterexample last = driver.open_failures(4).back();
    QTRY_VERIFY(driver.account().text().contains("Latest policy: Every constraint holds"));
    const ChartWidget& chart = driver.chart("Constraint: " + to_qt(last.violation));
    const Series ghost = chart.plot().series.at(1);
    QCOMPARE(ghost.name, "Latest policy");
    QCOMPARE(ghost.points.front().y(), last.start[0]);
    QVERIFY(std::abs(ghost.points.back().y() - last.drawn.at("drift") / 2) < 0.015);  // Where -2 x + drift is 0.
    driver.view().transport().seek(7);
    driver.find<QCheckBox>("overlay").click();
    QTRY_COMPARE(chart.plot().series.size(), 1);
    QCOMPARE(driver.view().transport().frame(), 7);
  }

  void an_edited_start_is_a_what_if_and_can_be_restored() {
    QLocale::setDefault(QLocale::German);
    ReplayDriver driver;
    const std::vector<Counterexample> stored = driver.open_failures(4);
    QTRY_COMPARE(driver.account().headline(), headline_for(stored.size() - 1));
    const QString own = driver.account().text();
    driver.type_start("far");
    QVERIFY(driver.label("start_complaint").contains("“far” is not a number"));
    for (const auto& [typed, value, wall] : {std::tuple{"1,9", 1.9, "right"}, std::tuple{"-1.900", -1.9, "left"}}) {
      driver.type_start(typed);
      QTRY_VERIFY(driver.account().text().contains(QString("(step 1) the constraint “%1”").arg(wall)));
      QVERIFY(driver.account().headline().startsWith("What if"));
      QCOMPARE(driver.chart(QString("Constraint: ") + wall).plot().series[0].points[0].y(), value);
    }
    driver.find<QPushButton>("restore_start").click();
    QTRY_COMPARE(driver.account().text(), own);
  }

  void a_replay_that_differs_or_cannot_be_made_says_so() {
    ReplayDriver driver;
    FailedRun run(driver.path("run.smces"), Sources::from_text(drifting_project()));
    std::vector<Counterexample> stored = run.find(4);
    stored.front().terms.policy_sha256 = "unknown";
    stored.back().step = 99;
    run.commit(stored);
    driver.replay_run();
    QTRY_VERIFY(driver.account().headline().endsWith("did not replay as stored"));
    QVERIFY(driver.account().text().contains("at step 99"));
    driver.click_row(0);
    QTRY_COMPARE(driver.account().headline(), "This scenario cannot be replayed");
    QVERIFY(!driver.view().isVisible());
  }

  void the_certified_policy_can_be_watched_until_its_certificate_is_stale() {
    ReplayDriver driver;
    driver.open_project(easy_project());
    driver.run_to_the_end();
    driver.show(Page::Counterexamples);
    QCOMPARE(driver.table().model()->rowCount(), 0);
    QTRY_COMPARE(driver.account().headline(), "The certified policy on sampled scenario 1");
    const QString first = driver.account().text();
    driver.find<QPushButton>("watch_policy").click();
    QTRY_COMPARE(driver.account().headline(), "The certified policy on sampled scenario 2");
    QVERIFY(driver.account().text() != first);
    QVERIFY(driver.view().findChild<ChartWidget*>("portrait")->isVisible());
    driver.write("tank.toml", easy_project().replace("< 2", "< 3"));
    QTRY_VERIFY(driver.account().headline().contains("without a valid certificate"));
  }

  void every_column_fits_a_small_screen() {
    ReplayDriver driver;
    driver.window.resize(1366, 738);
    driver.open_failures(200);
    QCoreApplication::processEvents();
    const QTableView& table = driver.table();
    QVERIFY(table.horizontalHeader()->length() <= table.viewport()->width());
    for (int column = 0; column < CounterexampleModel::kColumns; ++column)
      QCOMPARE_LT(table.fontMetrics().horizontalAdvance(driver.cell(0, column)), table.columnWidth(column));
  }

  void the_time_of_a_fast_plant_is_shown_whole() {
    Driver driver;
    driver.window.resize(1366, 738);
    driver.workspace.open(from_path(data_folder() / "projects/buck-converter.toml"));
    const auto& view = driver.find<EpisodeView>("preview");
    QTRY_VERIFY(view.isVisible());
    view.transport().seek(200);
    QCoreApplication::processEvents();
    const QLabel& time = *view.findChild<QLabel*>("time");
    QCOMPARE(time.text(), "0.00400 s, step 200");
    QCOMPARE_LE(time.fontMetrics().horizontalAdvance(time.text()), time.width());
  }

  void without_opengl_the_view_says_why_and_shows_the_phase_portrait() {
    PlantPreview preview;
    preview.set_problem(
        std::make_shared<Problem>(load_project(Sources::from_file(data_folder() / "projects/pendulum.toml"))));
    preview.show();
    const Notice& why = *preview.findChild<Notice*>("why_flat");
    QTRY_VERIFY(why.isVisible());
    QVERIFY(why.text().contains("offers no OpenGL"));
    const ChartWidget& portrait = *preview.findChild<ChartWidget*>("portrait");
    QVERIFY(portrait.isVisible());
    QCOMPARE(portrait.plot().x.title, "angle");
    QVERIFY(preview.findChild<QLabel*>("preview_caption")->text().contains("“upright” is violated"));
    const QPointF first = portrait.plot().series.at(0).points.at(0);
    preview.findChild<QToolButton*>("another_start")->click();
    QTRY_VERIFY(portrait.plot().series.at(0).points.at(0) != first);
  }
};

}  // namespace smces::ui

QTEST_MAIN(smces::ui::ReplayTest)
#include "replay_test.moc"
