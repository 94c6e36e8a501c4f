#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

#include "deploy/board/emulated_board.h"
#include "deploy/export.h"
#include "driver.h"
#include "ui/deploy_page/flash_pane.h"
#include "ui/document/run_record.h"
#include "ui/text.h"

namespace smces::ui {
namespace {

constexpr int kPatience = 60'000;

QPushButton& button(const Driver& app, const QString& name) { return app.find<QPushButton>(name); }

void click(const Driver& app, const QString& name) {
  QVERIFY2(button(app, name).isVisible() && button(app, name).isEnabled(), qPrintable(name));
  QTest::mouseClick(&button(app, name), Qt::LeftButton);
}

void flash_with(const Driver& app, const QString& name) {
  click(app, name);
  QVERIFY(!button(app, "flash").isEnabled());
  QTRY_VERIFY_WITH_TIMEOUT(button(app, "flash").isEnabled(), kPatience);
}

void export_as(const Driver& app, ExportFormat format, const QString& folder) {
  auto& formats = app.find<QComboBox>("export_format");
  formats.setCurrentIndex(formats.findData(QVariant::fromValue(format)));
  QDir().mkdir(app.path(folder));
  click(app, "export");
  answer_file_dialog(app.window, app.path(folder));
  QTRY_VERIFY_WITH_TIMEOUT(button(app, "export").isEnabled(), kPatience);
  QVERIFY2(app.notice("export_outcome").text().startsWith("Wrote"), qPrintable(app.notice("export_outcome").text()));
}

}  // namespace

class DeployTest : public QObject {
  Q_OBJECT

  [[nodiscard]] QString run_path() const { return folder_.filePath("tank.smces"); }

  void open_run(Driver& app) const {
    app.workspace.open(run_path());
    app.show(Page::Deploy);
    QTRY_VERIFY_WITH_TIMEOUT(button(app, "flash").isEnabled(), kPatience);
  }

  static void write(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
  }

  QTemporaryDir folder_;

 private Q_SLOTS:
  void initTestCase() {
    QLocale::setDefault(QLocale::c());
    qputenv("PATH", folder_.path().toUtf8());  // Only stand-ins, so that no real probe is ever touched.
    write(folder_.filePath("tank.toml"), easy_project().toUtf8());
    QCOMPARE(QProcess::execute(from_path(program_folder() / "smces"),
                               {"synthesize", folder_.filePath("tank.toml"), "--out", run_path(), "--threads", "1"}),
             0);
  }

  void offers_nothing_without_a_certificate() {
    Driver app;
    app.open_project(easy_project());
    app.show(Page::Deploy);
    QCOMPARE(app.notice("deploy_verdict").headline(), "No certificate yet");
    for (const char* name : {"flash", "flash_loop", "export"}) QVERIFY(!button(app, name).isEnabled());
  }

  void one_click_passes_the_self_test_on_the_emulator() {
    Driver app;
    open_run(app);
    QCOMPARE(app.notice("deploy_verdict").text(), to_qt(app.workspace.run().record()->certificate()->sentence()));
    QTRY_VERIFY_WITH_TIMEOUT(app.label("estimate_latency").endsWith("µs, estimated"), kPatience);
    flash_with(app, "flash");
    QCOMPARE(app.notice("flash_outcome").headline(), "Self-test passed");
    const QString size = app.label("estimate_flash").section(' ', 0, 0);
    QVERIFY(app.find<QPlainTextEdit>("flash_log").toPlainText().contains(size + " bytes of flash"));
    QVERIFY(app.plot("loop_chart").series.isEmpty());

    flash_with(app, "flash_loop");
    QVERIFY(app.notice("flash_outcome").text().contains("all 20 steps equal the certified ones"));
    const QList<Series> series = app.plot("loop_chart").series;
    QCOMPARE(series.at(1).points.size(), 20);
    QCOMPARE(series.at(1).points, series.at(0).points);

    app.open_project(easy_project());
    app.show(Page::Deploy);
    QVERIFY(!button(app, "flash").isEnabled() && app.notice("flash_outcome").isHidden());
  }

  void exports_the_chosen_stage_in_every_format() {
    Driver app;
    open_run(app);
    auto& stages = app.find<QComboBox>("deploy_stage");
    QVERIFY(stages.count() > 1);
    QTest::keyClick(&stages, Qt::Key_End);
    app.find<QLineEdit>("export_prefix").clear();
    QVERIFY(!button(app, "export").isEnabled());
    QTest::keyClicks(&app.find<QLineEdit>("export_prefix"), "1 ta;nk");
    export_as(app, ExportFormat::C, "c");
    QVERIFY(
        contents_of(app.path("c/tank_policy.h")).contains("in attempt " + stages.currentData().toByteArray() + ','));
    QString folder = "out";
    for (const auto& [format, file] : {std::pair{ExportFormat::Onnx, "smces_policy.onnx"},
                                       {ExportFormat::Report, "report.html"},
                                       {ExportFormat::Zephyr, "sample/src/hooks.c"},
                                       {ExportFormat::Nrf54l15dk, "firmware.hex"}}) {
      folder += "-next";
      export_as(app, format, folder);
      QVERIFY2(QDir(app.path(folder)).exists(file), file);
    }
    QCOMPARE(app.find<QLineEdit>("flash_project").text(), app.path(folder));
  }

  void an_export_says_that_its_certificate_is_stale() {
    Driver app;
    open_run(app);
    export_as(app, ExportFormat::C, "c");
    QVERIFY(!app.notice("export_outcome").text().contains("stale"));
    app.edit("plant.steps", "9");
    app.show(Page::Deploy);
    export_as(app, ExportFormat::C, "c");
    QVERIFY(app.notice("export_outcome").text().endsWith("Its certificate is stale."));
  }

  void asks_which_board_and_whether_to_erase_a_locked_chip() {
    Driver app;
    open_run(app);
    app.find<QComboBox>("flash_target").setCurrentText("nRF54L15-DK");
    flash_with(app, "flash");
    QCOMPARE(app.notice("flash_outcome").headline(), "A tool is missing");

    export_as(app, ExportFormat::Nrf54l15dk, "kit");
    const EmulatedBoard board({.hex = to_path(app.path("kit/firmware.hex")), .step_address = "0"});
    app.find<QLineEdit>("flash_project").clear();
    const auto stand_in = std::filesystem::canonical(data_folder() / "firmware") / "../tests/deploy/stand_ins/nrfutil";
    QVERIFY(QFile::copy(from_path(stand_in), folder_.filePath("nrfutil")));
    const auto set_case = [&](const QByteArray& trouble) {
      write(folder_.filePath("case"), trouble + ' ' + board.port().c_str() + '\n');
    };
    set_case("several");
    flash_with(app, "flash");
    QCOMPARE(app.find<QComboBox>("flash_boards").count(), 2);
    QVERIFY(!button(app, "flash_erase").isVisible());

    set_case("locked");
    flash_with(app, "flash_use_board");
    QCOMPARE(app.notice("flash_outcome").headline(), "The chip is locked. Erase it?");
    QVERIFY(!contents_of(folder_.filePath("calls")).contains("recover"));
    flash_with(app, "flash_erase");
    QVERIFY(contents_of(folder_.filePath("calls")).contains("recover --serial-number 001057700001"));
    QCOMPARE(app.notice("flash_outcome").headline(), "Self-test passed");

    // The yes was for that once.
    set_case("locked");
    flash_with(app, "flash");
    click(app, "flash_leave");
    QCOMPARE(contents_of(folder_.filePath("calls")).count("recover"), 1);
    QVERIFY(!button(app, "flash_erase").isVisible());
  }

  void asks_nothing_about_a_flash_of_another_run() {
    const QString engine = folder_.filePath("locked-engine");
    write(engine, R"(#!/bin/sh
echo '{"error": "locked", "trouble": "locked", "boards": ["1"]}'
)");
    QFile::setPermissions(engine, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    Driver app(engine);
    open_run(app);
    flash_with(app, "flash");
    QVERIFY(button(app, "flash_erase").isVisible());

    click(app, "flash");
    app.window.findChild<FlashPane*>()->set_stage({.run = "other.smces", .attempt = 1, .has_c = true});
    QTRY_VERIFY(button(app, "flash").isEnabled());
    QVERIFY(!button(app, "flash_erase").isVisible());
    QVERIFY(app.notice("flash_outcome").headline().endsWith("of tank.smces"));
  }

  void stops_a_tool_that_hangs() {
    Driver app;
    open_run(app);
    write(folder_.filePath("nrfutil"), "#!/bin/sh\necho waiting\ncommand -p sleep 600\n");
    QFile::setPermissions(folder_.filePath("nrfutil"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    app.find<QComboBox>("flash_target").setCurrentText("nRF54L15-DK");
    click(app, "flash");
    QTRY_VERIFY_WITH_TIMEOUT(app.find<QPlainTextEdit>("flash_log").toPlainText().contains("waiting"), kPatience);
    app.press("quit");
    app.answer(QMessageBox::Cancel);
    QVERIFY(app.window.isVisible());
    flash_with(app, "flash_stop");
    QCOMPARE(app.notice("flash_outcome").headline(), "Stopped");

    click(app, "flash");
    app.press("quit");
    QCOMPARE(app.find<QMessageBox>({}).button(QMessageBox::Yes)->text(), "&Quit Anyway");
    app.answer(QMessageBox::Yes);
    QTRY_VERIFY(!app.window.isVisible());
  }
};

}  // namespace smces::ui

QTEST_MAIN(smces::ui::DeployTest)
#include "deploy_test.moc"
