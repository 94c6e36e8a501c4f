#include <SQLiteCpp/SQLiteCpp.h>

#include <format>

#include "store/run_writer.h"
#include "support/files.h"
#include "support/fixtures.h"
#include "support/json.h"

namespace smces {
namespace {

using nlohmann::json;

class Cli : public testing::Test {
 protected:
  Cli() { write_file(scratch / "plant.toml", kIntegrator); }

  json run_json(const std::string& arguments, int expected_status = 0) {
    const auto result = scratch.run("smces " + arguments + " --json");
    EXPECT_EQ(result.status, expected_status) << arguments << '\n' << result.err;
    return json::parse(result.out);
  }

  std::string bad_input(const std::string& arguments) {
    const auto result = scratch.run("smces " + arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    return result.err;
  }

  void tamper(const std::string& sql) {
    SQLite::Database((scratch / "plant.smces").string(), SQLite::OPEN_READWRITE).exec(sql);
  }

  Scratch scratch;
};

TEST_F(Cli, TheMainJobFromProjectToC) {
  EXPECT_EQ(run_json("check plant.toml")["scenarios"], 5101);
  const json made = run_json("synthesize plant.toml");
  EXPECT_EQ(made["certified"], true);
  for (const char* key : {"epsilon", "delta", "scenarios", "return_bound", "region_growth", "control_steps",
                          "search_steps", "search_seconds", "first_certificate_seconds", "seconds"}) {
    EXPECT_TRUE(made[key].is_number()) << key;
  }
  // From x = 1 at full speed, the sum of squares is 2.85.
  EXPECT_THAT(made["return_bound"].get<double>(), testing::AllOf(testing::Gt(-2.9), testing::Lt(-2.8)));
  EXPECT_EQ(scratch.run("ls").out, "plant.smces\nplant.toml\n");

  ASSERT_EQ(scratch.run("mkdir away && mv plant.smces away && rm plant.toml").status, 0);
  EXPECT_EQ(run_json("show away/plant.smces")["policy_sha256"], made["policy_sha256"]);
  EXPECT_EQ(run_json("verify away/plant.smces --replay")["audit_differences"], json::array());
  EXPECT_EQ(scratch.run("smces export away/plant.smces --format c --out 'a b' && gcc -c 'a b/smces_policy.c'").status,
            0);
  EXPECT_THAT(text_of(scratch / "a b/smces_policy.h"), HasSubstr(made["policy_sha256"].get<std::string>()));
}

TEST_F(Cli, ResumeEndsAsAnUninterruptedRunDoes) {
  const json whole = run_json("synthesize plant.toml --out whole.smces");
  EXPECT_EQ(run_json("synthesize plant.toml --max-steps 1e3", 1)["halt"], "step limit");
  EXPECT_EQ(run_json("resume plant.smces --threads 1")["policy_sha256"], whole["policy_sha256"]);
  EXPECT_EQ(run_json("resume plant.smces")["attempts"], whole["attempts"]);
}

TEST_F(Cli, ARunIsPutDownProperlyWhenItsProgressCannotBeWritten) {
  const auto result =
      scratch.run("smces synthesize plant.toml --set certificate.epsilon=1e-8 --time-limit 0.6 2>/dev/full");
  EXPECT_THAT(result.out, HasSubstr("Put down early (time limit)"));
}

TEST_F(Cli, ASignalStopsCleanlyAndAKillLosesNothingThatWasSaved) {
  const std::string arguments = std::format(
      "synthesize '{}' --set region.grow=false --set search.patience=100 --set certificate.epsilon=1e-3 --threads 1",
      bundled_path("cartpole").string());
  const json whole = run_json(arguments + " --out whole.smces");
  for (const std::string signal : {"TERM", "KILL"}) {
    const auto result = scratch.run(std::format(
        "smces {0} --json --out {1}.smces & until [ -e {1}.smces ]; do :; done; sleep 0.05; kill -{1} $!; wait $!",
        arguments, signal));
    if (signal == "TERM") {
      EXPECT_EQ(json::parse(result.out)["halt"], "stopped");
    }
    EXPECT_EQ(run_json(std::format("resume {}.smces", signal))["policy_sha256"], whole["policy_sha256"]);
  }
}

TEST_F(Cli, VerifyIsRepeatableAndRefutesAPolicyOnAHarderPlant) {
  run_json("synthesize plant.toml");
  const json once = run_json("verify plant.toml --policy plant.smces");
  EXPECT_EQ(once["scenarios"], 4603);
  EXPECT_EQ(run_json("verify plant.toml --policy plant.smces")["return_bound"], once["return_bound"]);

  EXPECT_THAT(bad_input("verify plant.toml --policy plant.smces --set 'action.u.range=[-0.2, 0.2]'"),
              HasSubstr("the policy drives 'u' over [-1, 1]"));

  const json refuted =
      run_json("verify plant.toml --policy plant.smces --out bad.smces --set 'state.x.derivative=u + 3 * x'", 1);
  EXPECT_EQ(refuted["refuted"], true);
  EXPECT_EQ(refuted["worst"]["violation"], "near");
  const json replayed = run_json("replay bad.smces --counterexample 2");
  EXPECT_EQ(replayed["steps"][replayed["step"].get<int>() - 1]["violated"], json::array({"near"}));
  EXPECT_EQ(scratch.run("smces export bad.smces --out c").status, 1);
  EXPECT_EQ(scratch.run("smces export bad.smces --out c --uncertified").status, 0);
  EXPECT_THAT(text_of(scratch / "c/smces_policy.h"), HasSubstr("NOT CERTIFIED"));
  EXPECT_THAT(bad_input(std::format("verify '{}' --policy plant.smces", bundled_path("cartpole").string())),
              HasSubstr("the policy has the observations [x]"));
}

TEST_F(Cli, AnOutsidePolicyIsRefutedThenRepairedAndOnlyThenExportedAsC) {
  run_json("synthesize plant.toml --set policy.output=tanh --set 'action.u.range=[-0.2, 0.2]'");
  ASSERT_EQ(scratch.run("smces export plant.smces --format onnx --out .").status, 0);
  const json outside = run_json("verify plant.toml --policy smces_policy.onnx --out outside.smces");
  EXPECT_THAT(outside["certificate"]["arithmetic"], HasSubstr("ONNX Runtime"));
  EXPECT_EQ(run_json("verify outside.smces --replay")["certified"], true);
  EXPECT_THAT(bad_input("export outside.smces --format c --out c"), HasSubstr("--from"));

  write_file(scratch / "tight.toml",
             kIntegrator + "[[constraint]]\nname = 'soon'\nrequire = 'abs(x) < 0.5'\nfrom = 0.9");
  EXPECT_EQ(run_json("verify tight.toml --policy smces_policy.onnx --out bad.smces", 1)["refuted"], true);
  EXPECT_EQ(run_json("replay bad.smces")["reproduced"], true);
  run_json("synthesize plant.toml --out lazy.smces --set 'policy.hidden=[3]' --set objective.reward=-u^2");
  ASSERT_EQ(scratch.run("smces export lazy.smces --format onnx --out lazy").status, 0);
  EXPECT_EQ(run_json("verify tight.toml --policy lazy/smces_policy.onnx", 1)["refuted"], true);
  EXPECT_EQ(run_json("synthesize tight.toml --from lazy/smces_policy.onnx")["certified"], true);
  EXPECT_EQ(run_json("synthesize tight.toml --from plant.smces")["certified"], true);
}

TEST_F(Cli, SimulateAppliesTheRowsWithoutNoise) {
  write_file(scratch / "plant.toml", kIntegrator + "[[noise]]\non = ['x', 'u']\nkind = 'additive'\nsigma = 1");
  write_file(scratch / "u.csv", "u\r\n-0.5\r\n\r\n-7\r\n");
  const json steps = run_json("simulate plant.toml --state -1.875 --actions u.csv")["steps"];
  ASSERT_EQ(steps.size(), 2);
  EXPECT_DOUBLE_EQ(steps[0]["observation"][0], -1.925);
  EXPECT_DOUBLE_EQ(steps[0]["reward"], -1.925 * 1.925);
  EXPECT_EQ(steps[1]["action"][0], -1);
  EXPECT_EQ(steps[1]["violated"], json::array({"near"}));
  EXPECT_THAT(bad_input("simulate plant.toml --state 1,2 --actions u.csv"),
              HasSubstr("there are 2 values, but the plant has 1"));
}

TEST_F(Cli, AnEditMakesTheCertificateStaleAndTamperingVoidsIt) {
  run_json("synthesize plant.toml");
  write_file(scratch / "plant.toml", "# a comment\n" + kIntegrator);
  EXPECT_EQ(run_json("show plant.smces")["stale"], false);
  write_file(scratch / "plant.toml", kIntegrator + "centre = { x = 0.5 }");
  EXPECT_EQ(run_json("show plant.smces")["stale"], true);

  const std::string original = text_of(scratch / "plant.smces");
  for (const char* sql :
       {"UPDATE files SET bytes = replace(bytes, '< 2', '< 3')",
        "UPDATE policies SET bytes = replace(bytes, '\"tanh_output\":false', '\"tanh_output\":true')",
        "UPDATE run SET value = json_set(CAST(value AS TEXT), '$.certificate.epsilon', 1e-6) WHERE key = 'status'",
        "UPDATE run SET value = json_set(CAST(value AS TEXT), '$.certificate.return_bound', 0) WHERE key = 'status'"}) {
    write_file(scratch / "plant.smces", original);
    tamper(sql);
    EXPECT_EQ(run_json("show plant.smces")["certified"], false) << sql;
    EXPECT_EQ(scratch.run("smces export plant.smces --out c").status, 1) << sql;
  }
}

TEST_F(Cli, NoFileIsOverwrittenUnasked) {
  run_json("synthesize plant.toml");
  const std::string first = text_of(scratch / "plant.smces");
  EXPECT_THAT(bad_input("synthesize plant.toml --out plant.smces --seed 2"), HasSubstr("this file exists"));
  EXPECT_EQ(run_json("synthesize plant.toml --seed 2")["run"], "plant-2.smces");
  EXPECT_THAT(bad_input("synthesize plant.toml --out plant.toml --force"), HasSubstr("not a run file"));
  {
    const RunWriter other(scratch / "plant.smces");
    EXPECT_THAT(bad_input("resume plant.smces"), HasSubstr("another program is writing"));
    EXPECT_THAT(bad_input("synthesize plant.toml --out plant.smces --force"), HasSubstr("another program is writing"));
  }
  EXPECT_EQ(text_of(scratch / "plant.smces"), first);
  EXPECT_EQ(text_of(scratch / "plant.toml"), kIntegrator);
  EXPECT_EQ(run_json("synthesize plant.toml --out plant.smces --force --seed 2")["certificate"]["seed"], 2);
  EXPECT_EQ(scratch.run("ls").out, "plant-2.smces\nplant.smces\nplant.toml\n");
}

TEST_F(Cli, CheckWarnsOfAnActionThatReachesNoEquation) {
  const std::string spare = "[[action]]\nname = 'spare'\nrange = [0, 1]\n[signals]\npush = '2 * spare'\n";
  write_file(scratch / "plant.toml", kIntegrator + spare);
  EXPECT_EQ(run_json("check plant.toml --set objective.reward=-spare")["idle_actions"], json::array({"spare"}));
  EXPECT_THAT(scratch.run("smces check plant.toml").err, HasSubstr("no state's equation uses the action 'spare'"));
  EXPECT_EQ(run_json("check plant.toml --set state.x.derivative=u+push")["idle_actions"], json::array());
}

TEST_F(Cli, ARefusedJobReplacesNoRun) {
  run_json("synthesize plant.toml");
  const std::string before = text_of(scratch / "plant.smces");
  EXPECT_THAT(bad_input("synthesize plant.toml --out plant.smces --force --set 'state.x.derivative=1e5*sin(1e7*x)+u'"),
              HasSubstr("sub-steps"));
  EXPECT_THAT(bad_input("verify plant.toml --policy plant.smces --out other.smces --set region.grow=true --growth nan"),
              HasSubstr("between 0 and 1"));
  EXPECT_EQ(text_of(scratch / "plant.smces"), before);
}

TEST_F(Cli, AnExportNamesTheSignalsThatWereCertified) {
  const auto observing = [&](const std::string& file, const std::string& first, const std::string& second,
                             const std::string& unit) {
    write_file(
        scratch / file,
        kIntegrator +
            std::format(
                "[[observation]]\nname = '{}'\nvalue = 'x'\nunit = '{}'\n[[observation]]\nname = '{}'\nvalue = 'x'\n",
                first, unit, second));
  };
  observing("plant.toml", "a", "b", "m");
  run_json("synthesize plant.toml");
  observing("moved.toml", "b", "c", "m");
  EXPECT_THAT(bad_input("verify moved.toml --policy plant.smces"), HasSubstr("in the same order"));
  observing("twin.toml", "Δθ", "é", "ft");
  run_json("verify twin.toml --policy plant.smces --out twin.smces");
  run_json("export twin.smces --format c --out c");
  EXPECT_THAT(text_of(scratch / "c/smces_policy.h"),
              testing::AllOf(HasSubstr("SMCES_OBSERVATION_DELTA_THETA 0 /* Δθ, in ft"),
                             HasSubstr("SMCES_OBSERVATION_U00E9 1")));
}

TEST_F(Cli, NoImageStandsBesideAnotherPolicyAndNoStrangersIsReplaced) {
  run_json("synthesize plant.toml");
  write_file(scratch / "backup/firmware.hex", "the board's own");
  EXPECT_THAT(bad_input("export plant.smces --format nrf54l15dk --out backup"), HasSubstr("would replace"));
  run_json("export plant.smces --format c --out backup");
  EXPECT_EQ(text_of(scratch / "backup/firmware.hex"), "the board's own");
  run_json("export plant.smces --format nrf54l15dk --out kit");
  run_json("export plant.smces --format c --out kit");
  EXPECT_FALSE(std::filesystem::exists(scratch / "kit/firmware.hex"));
}

TEST_F(Cli, AnInterruptedSweepKeepsTheRowsThatItDidNotReach) {
  const std::string sweep = "sweep plant.toml --sizes 2,4 --set search.patience=100000000 --threads 1";
  EXPECT_EQ(run_json(sweep + " --max-steps 1e6")["candidates"][1]["certified"], true);
  const auto again = scratch.run("smces " + sweep +
                                 " --json 2>log & until grep -qs generation log; do sleep 0.1; done; kill $!; wait");
  EXPECT_EQ(json::parse(again.out)["candidates"][1]["certified"], true);
}

TEST_F(Cli, BadInputExitsWithTwo) {
  EXPECT_THAT(bad_input("synthesise plant.toml"), HasSubstr("did you mean 'synthesize'?"));
  EXPECT_THAT(bad_input("check missing.toml"), HasSubstr("missing.toml: cannot read this file"));
  EXPECT_THAT(bad_input("synthesize plant.toml --time-limit -1"), HasSubstr("--time-limit"));
  EXPECT_THAT(bad_input("synthesize plant.toml --seed -1"), HasSubstr("--seed"));
  EXPECT_THAT(bad_input("show plant.toml"), HasSubstr("not a run file"));
  EXPECT_THAT(run_json("check plant.toml --set certificate.epsilon=2", 2)["error"], HasSubstr("epsilon must be"));
  run_json("synthesize plant.toml");
  write_file(scratch / "cut.smces", text_of(scratch / "plant.smces").substr(0, 9000));
  EXPECT_THAT(bad_input("show cut.smces"), HasSubstr("damaged"));
  tamper("PRAGMA user_version = 99");
  EXPECT_THAT(bad_input("resume plant.smces"), HasSubstr("needs a newer release"));
}

}  // namespace
}  // namespace smces
