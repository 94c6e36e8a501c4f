#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSemaphore>
#include <QThreadPool>

#include "driver.h"
#include "problem/problem.h"
#include "ui/design_page/design_page.h"
#include "ui/document/bundled_projects.h"
#include "ui/document/run_record.h"
#include "ui/start_page/gallery_entry.h"
#include "ui/text.h"

namespace smces::ui {
namespace {

QString project_name(const Driver& driver) {
  const Problem* problem = driver.workspace.project().problem();
  return problem == nullptr ? QString() : to_qt(problem->project().name.text);
}

void create_from(Driver& driver, const QString& button, const QString& model) {
  driver.show(Page::Start);
  driver.find<QPushButton>(button).click();
  answer_file_dialog(driver.window, model);
}

}  // namespace

class StartTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void every_bundled_project_is_in_the_gallery_with_a_picture() {
    const QString folder = from_path(data_folder() / "projects");
    const QList<GalleryEntry> gallery = read_gallery(folder);
    qsizetype listed = 0;
    for (const GalleryEntry& entry : gallery) {
      QVERIFY2(!entry.pictures[0].isNull() && !entry.pictures[1].isNull(), qPrintable(entry.path));
      QVERIFY2(!entry.description.isEmpty(), qPrintable(entry.path));
      listed += 1 + entry.variants.size();
    }
    QCOMPARE(listed, find_bundled_projects(folder).size());
    QCOMPARE(gallery.front().name, "Balancing robot");
    QCOMPARE(gallery.back().group, "benchmarks");
  }

  void a_card_a_variant_and_a_recent_file_open() {
    Driver driver;
    driver.show(Page::Start);
    QTRY_VERIFY(driver.window.findChild<QAbstractButton*>("card_crane") != nullptr);
    QTest::keyClick(&driver.find<QAbstractButton>("card_crane"), Qt::Key_Return);
    QTRY_COMPARE(project_name(driver), "Gantry crane");

    driver.show(Page::Start);
    driver.find<QAbstractButton>("card_inverted-pendulum").findChild<QMenu*>()->actions().at(0)->trigger();
    QTRY_COMPARE(project_name(driver), "InvertedPendulum, noisy");

    QSettings().setValue("recent_files",
                         QStringList{driver.path("gone.toml"), driver.write("tank.toml", easy_project())});
    driver.show(Page::Run);
    driver.show(Page::Start);
    auto& recent = driver.find<QListWidget>("recent_list");
    QCOMPARE(recent.count(), 1);
    recent.setCurrentRow(0);
    QTest::keyClick(&recent, Qt::Key_Return);
    QTRY_COMPARE(project_name(driver), "Tank");
  }

  void a_policy_beside_a_project_plays_at_once_but_is_certified_only_by_a_verification() {
    Driver driver;
    // The level drains away unless the policy holds it up.
    const QString project = easy_project().replace("\"abs(level) < 2\"", "\"level > 0.3\", from = 1.9");
    driver.open_project(project);
    driver.run_to_the_end();
    QVERIFY(!read_gallery(driver.path("")).at(0).has_policy);
    driver.export_onnx("tank.onnx");
    const GalleryEntry entry = read_gallery(driver.path("")).at(0);
    QVERIFY(entry.has_policy);

    driver.workspace.open(entry.path);
    QTRY_VERIFY(driver.label("preview_caption").contains("and no certificate. Every constraint holds"));
    QVERIFY(!driver.workspace.run().record() && !driver.can("export_c"));
    driver.click("preview_onnx");
    QTRY_VERIFY(driver.label("preview_caption").contains("“brim” is violated"));

    driver.click("verify_previewed");
    QCOMPARE(driver.label("time_left"), "Not known yet");
    driver.wait_for_the_engine();
    QVERIFY(driver.notice("policy_verdict").isVisible());
    QCOMPARE(driver.notice("policy_verdict").headline(), "Certified");
    QVERIFY(driver.workspace.run().record()->outside_policy());
  }

  void a_damaged_policy_beside_a_project_is_named_and_passed_over() {
    const Driver driver;
    driver.write("tank.onnx", "Nothing of the kind.");
    driver.open_project(easy_project());
    QTRY_VERIFY(driver.label("preview_caption").contains("tank.onnx cannot be used"));
    QVERIFY(driver.label("preview_caption").startsWith("No controller"));
  }

  void another_project_opens_at_its_first_section_and_is_drawn_in_states_that_vary() {
    Driver driver;
    driver.open_project(easy_project());
    auto& sections = driver.find<SectionList>("sections");
    sections.choose("noise");
    driver.workspace.open(from_path(data_folder() / "projects/balancing-robot.toml"));
    QCOMPARE(sections.key(), SectionList::kProject);
    sections.choose("region");
    QTRY_COMPARE(driver.plot("region_chart").x.title, "joint.base.angvel[1]");
    QCOMPARE(driver.plot("region_chart").y.title, "joint.base.rot[1]");
    driver.show(Page::Run);
    QCOMPARE(driver.find<QComboBox>("state_up").currentText(), "joint.base.rot[1]");
  }

  void a_preview_that_fails_at_once_points_to_the_start_region() {
    const Driver driver;
    driver.open_project(easy_project().replace("flow - level", "flow - log(level - 300)"));
    QTRY_VERIFY(driver.label("preview_caption").endsWith("check the Start region and its centre."));
  }

  void new_from_equations_loads_and_goes_to_the_design_page() {
    Driver driver;
    driver.show(Page::Start);
    driver.find<QPushButton>("new_from_equations").click();
    QTRY_COMPARE(project_name(driver), "My plant");
    QVERIFY(driver.window.findChild<DesignPage*>()->isVisible());
  }

  void a_new_project_asks_before_it_gives_up_an_edit_and_closes_the_run() {
    Driver driver;
    driver.open_project(easy_project());
    driver.run_to_the_end();
    driver.edit("plant.steps", "9");
    driver.click("new_from_equations");
    driver.answer(QMessageBox::Cancel);
    QVERIFY(driver.workspace.project().text().contains("steps = 9"));
    driver.click("new_from_equations");
    driver.answer(QMessageBox::Discard);
    QCOMPARE(project_name(driver), "My plant");
    QVERIFY(!driver.workspace.run().record());
  }

  void opening_a_model_makes_a_project_of_it() {
    Driver driver;
    driver.workspace.open(from_path(data_folder() / "projects/models/cartpole.xml"));
    QTRY_COMPARE(project_name(driver), "cartpole");
  }

  void a_run_that_is_being_read_gives_way_to_a_new_project() {
    Driver driver;
    driver.open_project(easy_project());
    driver.run_to_the_end();
    QThreadPool& pool = *QThreadPool::globalInstance();
    QSemaphore gate;  // Holds every thread, so that the read cannot end too soon.
    for (int i = 0; i < pool.maxThreadCount(); ++i) pool.start([&] { gate.acquire(); });
    driver.workspace.open(driver.workspace.run().path());
    const bool was_opening = driver.workspace.opening();
    driver.click("new_from_equations");
    gate.release(pool.maxThreadCount());
    pool.waitForDone();
    QVERIFY(was_opening);
    QCoreApplication::processEvents();
    QVERIFY(!driver.workspace.run().record() && driver.window.findChild<QMessageBox*>() == nullptr);
  }

  void saving_takes_a_name_that_is_still_being_typed() {
    Driver driver;
    driver.open_project(easy_project() + "[parameters]\ndrag = 1\n");
    driver.edit("parameters.drag:name", "mass");
    driver.find<QWidget>("parameters.drag:name").setFocus();
    driver.press("save");
    QVERIFY(contents_of(driver.path("tank.toml")).contains("mass = 1"));
  }

  void new_from_a_model_loads_or_says_why_not() {
    Driver driver;
    create_from(driver, "new_from_urdf", driver.write("broken.urdf", "<robot"));
    QTRY_VERIFY(driver.notice("outcome").text().contains("MuJoCo cannot load broken.urdf"));
    QVERIFY(!driver.workspace.project().is_open());

    create_from(driver, "new_from_mjcf", from_path(data_folder() / "projects/models/cartpole.xml"));
    QTRY_COMPARE(project_name(driver), "cartpole");
    QCOMPARE(driver.workspace.project().problem()->plant().actions.at(0).high, 10.0);
  }
};

}  // namespace smces::ui

QTEST_MAIN(smces::ui::StartTest)
#include "start_test.moc"
