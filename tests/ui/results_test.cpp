#include <QProgressBar>
#include <QSpinBox>
#include <QTabWidget>

#include "driver.h"
#include "store/run_writer.h"
#include "ui/document/failed_audits.h"
#include "ui/results_page/result_table.h"
#include "ui/window/run_bar.h"

namespace smces::ui {
namespace {

class ResultsDriver : public Driver {
 public:
  /// Shows the tab that holds this part.
  void go_to(const QString& part) {
    show(Page::Results);
    auto& tabs = find<QTabWidget>("results");
    for (int tab = 0; tab < tabs.count(); ++tab) {
      if (tabs.widget(tab)->isAncestorOf(&find<QWidget>(part))) tabs.setCurrentIndex(tab);
    }
  }

  [[nodiscard]] ResultTable& table(const QString& name) const { return find<ResultTable>(name); }

  [[nodiscard]] QStringList column(const QString& name, int index) const {
    QStringList texts;
    for (int row = 0; row < table(name).topLevelItemCount(); ++row) {
      texts.append(table(name).topLevelItem(row)->text(index));
    }
    return texts;
  }

  /// Presses a job's button, and returns its outcome.
  QString work(const QString& job) const {
    click(job);
    wait_until("the job ends", [&] { return !notice(job + "_outcome").isHidden(); });
    return notice(job + "_outcome").text();
  }
};

}  // namespace

class ResultsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void init() { QLocale::setDefault(QLocale::c()); }
  void cleanup() { QSettings().clear(); }

  void lists_the_stages_of_a_growing_region_and_exports_the_chosen_one() {
    ResultsDriver app;
    app.open_project(
        easy_project().replace("lag = 0.5 }", "lag = 0.5 }, limits = { level = 1.8, lag = 1 }, grow = true"));
    app.run_to_the_end();
    QCOMPARE(app.plot("growth").series.at(0).points.back().y(), 100);
    app.go_to("stages");
    const std::vector<Certificate> stored = RunFile(to_path(app.workspace.run().path())).certificates();
    QVERIFY(stored.size() > 1);
    QCOMPARE(app.plot("stage_chart").series.at(0).points.size(), std::ssize(stored));
    QCOMPARE(app.column("stages", 1).front(), "100%");
    app.table("stages").select(QString::number(stored.front().attempt.number));
    QVERIFY(app.facts("certificate_facts").contains(to_qt(stored.front().sentence())));
    app.outcome_of([&] {
      app.click("report_stage");
      answer_file_dialog(app.window, app.path("stage.html"));
    });
    QVERIFY(contents_of(app.path("stage.html")).contains(stored.front().sentence()));
  }

  void an_audit_confirms_a_certificate_or_withdraws_it() {
    ResultsDriver app;
    app.open_project(easy_project());
    app.run_to_the_end();
    app.go_to("audit");
    QVERIFY(app.work("audit").contains("repeats exactly"));

    // A forgery that is consistent in itself, so that only running the scenarios again can show it.
    const QString run = app.workspace.run().path();
    const Status genuine = app.stored_status();
    Status status = genuine;
    status.certificate.value().return_bound += 0.5;
    status.certificate.value().attempt.sample.lowest_return = status.certificate.value().return_bound;
    const std::vector<std::uint8_t> checkpoint = RunFile(to_path(run)).checkpoint();
    RunWriter(to_path(run)).commit(status, checkpoint);
    app.open_run(run);
    QVERIFY(app.work("audit").startsWith("The audit fails"));
    QCOMPARE(app.notice("certificate_verdict").headline(), "Not certified");
    QVERIFY(!app.can("export_c"));

    app.open_run(run);
    QCOMPARE(app.notice("certificate_verdict").headline(), "Not certified");
    app.open_project(easy_project());
    app.go_to("history");
    QTRY_COMPARE(app.column("history", 7), QStringList("Not certified"));
    app.open_run(run);

    status.certificate.value().attempt.number += 1;  // Of which the audit has said nothing.
    QVERIFY(audit_failure(run, status.certificate.value()).isEmpty());
    RunWriter(to_path(run)).commit(genuine, checkpoint);
    app.go_to("audit");
    QVERIFY(app.work("audit").contains("repeats exactly"));
    QTRY_COMPARE(app.notice("certificate_verdict").headline(), "Certified");
  }

  void only_a_certificate_fills_the_bar() {
    const ResultsDriver app;
    app.open_project(easy_project());
    app.run_to_the_end();
    const QProgressBar& bar = *app.window.findChild<RunBar*>()->findChild<QProgressBar*>();
    QCOMPARE(bar.value(), bar.maximum());
    const RunFile file(to_path(app.workspace.run().path()));
    Status status = file.status();
    status.estimate = status.certificate.value().attempt.sample;  // Complete, and without a failure.
    status.certificate.reset();
    RunWriter(file.path()).commit(status, file.checkpoint());
    app.open_run(from_path(file.path()));
    QCOMPARE(bar.value(), 0);
  }

  void lists_a_later_stage_that_is_not_the_best() {
    ResultsDriver app;
    app.open_project(easy_project());
    app.run_to_the_end();
    app.go_to("stages");
    const qsizetype before = app.column("stages", 0).size();
    const RunFile file(to_path(app.workspace.run().path()));
    RunWriter writer(file.path());
    writer.add_certificate(file.certificates().front());
    writer.commit(file.status(), file.checkpoint());
    QTRY_COMPARE(app.column("stages", 0).size(), before + 1);
  }

  void the_history_notices_a_change_to_a_project_that_is_not_open() {
    ResultsDriver app;
    app.open_project(easy_project());
    app.run_to_the_end();
    app.choose("open_project", app.write("other.toml", easy_project()));
    app.go_to("history");
    QTRY_COMPARE(app.column("history", 7), QStringList("Certified"));
    app.go_to("stages");
    app.write("tank.toml", easy_project().replace("< 2", "< 3"));
    app.go_to("history");
    QTRY_COMPARE(app.column("history", 7), QStringList("Stale"));
  }

  void refuses_rates_whose_comma_could_mean_two_things() {
    QLocale::setDefault(QLocale(QLocale::German));
    ResultsDriver app;
    app.open_project(easy_project());
    app.go_to("sweep_table");
    for (const QString word : {"10,5", "50,100", "1,2,5"}) {
      app.find<QLineEdit>("sweep_rates").setText("12.5, 20 " + word);
      QVERIFY(app.work("start_sweep").startsWith("“" + word + "” could be"));
    }
    QVERIFY(!QFile::exists(app.path("runs")));
  }

  void estimates_margins() {
    ResultsDriver app;
    app.open_project(easy_project() + R"(noise = [{ on = "observations", kind = "additive", sigma = 0.01 }])");
    app.run_to_the_end();
    app.go_to("margins");
    QVERIFY(app.work("margins").startsWith("Each estimate rests on"));
    // The flow is clipped, so no noise can lift the level to the brim.
    QCOMPARE(app.column("margin_table", 1).size(), 1);
    QVERIFY(app.column("margin_table", 1).front().startsWith("At least"));
    QVERIFY(app.label("soak").contains(": 0 of"));
  }

  void compares_runs_and_says_what_that_costs_in_confidence() {
    ResultsDriver app;
    app.open_project(easy_project());
    for (const int seed : {3, 4}) {
      app.find<QSpinBox>("seed").setValue(seed);
      app.run_to_the_end();
    }
    app.write("runs/damaged.smces", "Nothing of the kind.");
    app.go_to("history");
    QTRY_COMPARE(app.column("history", 7).size(), 3);
    QCOMPARE(app.column("history", 7).count("Certified"), 2);
    app.table("history").selectAll();
    QVERIFY(app.label("comparison_advice").endsWith("For the best of these 2, that is 98%."));
    QCOMPARE(app.plot("comparison_chart").series.size(), 2);
    const qsizetype seeds = app.column("comparison", 0).indexOf("Seed");
    QCOMPARE(QSet({app.column("comparison", 1).at(seeds), app.column("comparison", 2).at(seeds)}),
             QSet<QString>({"3", "4"}));
    app.write("tank.toml", easy_project().replace("< 2", "< 3"));
    QTRY_COMPARE(app.column("history", 7).count("Stale"), 2);
  }

  void charts_a_sweep_under_one_delta() {
    ResultsDriver app;
    app.open_project(easy_project());
    app.go_to("sweep_table");
    app.find<QLineEdit>("sweep_sizes").setText("2, linear");
    QCOMPARE(app.work("start_sweep"), "The sweep has finished.");
    QTRY_COMPARE(app.column("sweep_table", 7), QStringList({"Certified", "Certified"}));
    QCOMPARE(app.column("sweep_table", 0), QStringList({"linear", "2"}));
    // Four bytes for each weight, bias and input offset.
    QVERIFY(app.label("sweep_summary").contains("is linear, of 20 bytes"));
    QVERIFY(app.label("sweep_summary").contains("99% confidence"));
    QCOMPARE(app.plot("sweep_chart").series.at(0).points.at(1).x(), 4 * (6 + 3 + 2));

    app.edit("plant.steps", "9");
    app.go_to("sweep_table");
    QTRY_COMPARE(app.column("sweep_table", 7), QStringList({"Stale", "Stale"}));
    QVERIFY(app.label("sweep_summary").contains("has changed since"));
    app.press("undo");
    QTRY_COMPARE(app.column("sweep_table", 7), QStringList({"Certified", "Certified"}));
  }

  void refutes_an_onnx_policy_shows_its_failure_and_repairs_it() {
    ResultsDriver app;
    app.open_project(easy_project());
    app.run_to_the_end();
    const QString policy = app.export_onnx("theirs.onnx");
    app.open_project(easy_project().replace("\"abs(level) < 2\"", "\"level > 0.3\", from = 1.9"));
    app.workspace.open(policy);
    app.click("verify_policy");
    app.wait_for_the_engine();
    QCOMPARE(app.notice("policy_verdict").headline(), "Not certified");
    QVERIFY(app.find<QWidget>("replay_policy").isVisible());
    app.click("replay_policy");
    QTRY_VERIFY(app.notice("replay_account").text().contains("“brim” is violated"));

    app.go_to("repair_policy");
    app.click("repair_policy");
    app.wait_for_the_engine();
    QCOMPARE(app.notice("policy_verdict").headline(), "Certified");
    QVERIFY(app.label("policy_subject").startsWith("The new policy"));
    QVERIFY(app.can("export_c"));
  }

  void verifies_an_onnx_policy_and_refuses_a_damaged_one() {
    ResultsDriver app;
    app.open_project(easy_project());
    app.run_to_the_end();
    app.workspace.open(app.export_onnx("theirs.onnx"));
    QVERIFY(app.find<QWidget>("verify_policy").isVisible());
    QVERIFY(!app.notice("policy_verdict").isVisible());  // The open run's certificate is not this file's.
    app.click("verify_policy");
    app.wait_for_the_engine();
    QCOMPARE(app.notice("policy_verdict").headline(), "Certified");
    QCOMPARE(app.label("policy_subject"), "The verification of theirs.onnx");
    QVERIFY(app.stored_status().certificate.value().arithmetic.contains("ONNX Runtime"));
    app.show(Page::Deploy);
    QCOMPARE(app.notice("deploy_verdict").headline(), "Certified");
    QVERIFY(!app.can("export_c") && !app.find<QWidget>("flash").isEnabled() &&
            !app.find<QWidget>("export").isEnabled());

    app.workspace.open(app.write("damaged.onnx", "Nothing of the kind."));
    app.click("verify_policy");
    app.wait_for_the_engine();
    QVERIFY(app.notice("run_failure").text().contains("damaged.onnx"));
    QCOMPARE(app.notice("policy_verdict").headline(), "No certificate yet");
  }
};

}  // namespace smces::ui

QTEST_MAIN(smces::ui::ResultsTest)
#include "results_test.moc"
