// From a run to a running board, as a user does it. PATH holds only stand-ins, so that no real probe is ever touched.

#include <format>

#include "deploy/board/emulated_board.h"
#include "deploy/kit_fixtures.h"
#include "support/installation.h"
#include "support/json.h"

namespace smces {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

class Flash : public testing::Test {
 protected:
  void certify(const std::string& options = "") {
    write_file(scratch / "plant.toml", kIntegrator + R"toml(
[[memory]]
name = "sum"
update = "clip(sum + dt * x, -1, 1)"
[[noise]]
on = ["x"]
kind = "additive"
sigma = 0.1
)toml");
    ASSERT_EQ(scratch.run("smces synthesize plant.toml --threads 1 --max-steps 300000 " + options).status, 0);
  }

  json smces(const std::string& arguments, int expected_status = 0) {
    const auto result = scratch.run(
        std::format("PATH=\"$PWD/tools\" '{}' {} --json", (program_folder() / "smces").string(), arguments));
    EXPECT_EQ(result.status, expected_status) << arguments << '\n' << result.err;
    log = result.err;
    return json::parse(result.out);
  }

  void install(const std::string& tool, const std::string& trouble, const fs::path& port) {
    write_file(scratch / "tools/case", trouble + ' ' + port.string() + '\n');
    fs::copy_file(stand_ins() / tool, scratch / "tools" / tool, fs::copy_options::skip_existing);
  }

  Scratch scratch;
  std::string log;
};

TEST_F(Flash, TheEmulatorPassesTheSelfTestAndAWholeEpisodeEqualsTheSimulatedOne) {
  certify();
  const json flashed = smces("flash plant.smces --target emulator --scenario 7");
  EXPECT_EQ(flashed["self_test_passed"], true);
  EXPECT_EQ(flashed["mode"], "disarmed");
  EXPECT_EQ(flashed["policy_sha256"], smces("show plant.smces")["policy_sha256"]);
  EXPECT_EQ(flashed["deadline_misses"], 0);
  const json estimate = smces("estimate plant.smces");
  for (const char* key : {"flash_bytes", "ram_bytes", "instructions"}) {
    EXPECT_GT(flashed[key], 100) << key;
    EXPECT_EQ(flashed[key], estimate[key]) << key;
  }
  EXPECT_NEAR(flashed["latency_us"], estimate["estimated_latency_us"], 0.5);
  const json& loop = flashed["in_the_loop"];
  EXPECT_EQ(loop["passed"], true);
  EXPECT_EQ(loop["steps"], 10);
  EXPECT_EQ(loop["actions"][0]["board"], loop["actions"][0]["certified"]);
  EXPECT_NE(loop["actions"][0]["board"][0], loop["actions"][0]["board"][9]);
  smces("flash plant.smces --target emulator --scenario 99999999", 2);
}

TEST_F(Flash, ProcessorInTheLoopNoticesAWrongBitThatTheSelfTestDoesNot) {
  certify();
  smces("export plant.smces --format nrf54l15dk --out kit");
  // Rounding towards zero, from after the self-test.
  edit(scratch / "kit/hooks.c", "void hooks_init(void) {}",
       R"(void hooks_init(void) { __asm__ volatile("vmsr fpscr, %0" :: "r"(3 << 22)); })");
  const json flashed = smces("flash plant.smces --target emulator --out kit --in-the-loop", 1);
  EXPECT_EQ(flashed["self_test_passed"], true);
  EXPECT_GT(flashed["in_the_loop"]["differing_steps"], 0);
  EXPECT_EQ(flashed["in_the_loop"]["equals_simulation"], false);

  edit(scratch / "kit/hooks.c", "(void)command;", "*(volatile int*)0x500D5000 = 1;");
  EXPECT_THAT(smces("flash plant.smces --target emulator --out kit", 1)["error"].get<std::string>(),
              HasSubstr("unknown register 0x500d5000"));
}

TEST_F(Flash, ABoardIsUnlockedOnlyWithAYesAndIsDisarmedBeforeItIsProgrammed) {
  certify();
  EXPECT_EQ(smces("flash plant.smces", 1)["trouble"], "no_tool");
  smces("export plant.smces --format nrf54l15dk --out kit");
  const EmulatedBoard board({.hex = scratch / "kit/firmware.hex", .step_address = "0"});
  install("nrfutil", "fine", scratch / "gone");
  EXPECT_EQ(smces("flash plant.smces", 1)["trouble"], "no_board");
  EXPECT_THAT(text_of(scratch / "tools/calls"), testing::Not(HasSubstr("program")));
  install("nrfutil", "locked", board.port());
  const json refused = smces("flash plant.smces", 1);
  EXPECT_EQ(refused["trouble"], "locked");
  EXPECT_EQ(refused["self_test_passed"], false);
  EXPECT_THAT(text_of(scratch / "tools/calls"), testing::Not(HasSubstr("recover")));

  EXPECT_NE(smces("board arm")["mode"], "disarmed");
  const json flashed = smces("flash plant.smces --erase-locked");
  EXPECT_THAT(log, HasSubstr("[ 55%] program: putting the firmware on the board"));
  EXPECT_EQ(flashed["self_test_passed"], true);
  EXPECT_EQ(flashed["mode"], "disarmed");
  EXPECT_EQ(flashed["serial_number"], "001057700001");
  EXPECT_FALSE(flashed.contains("instructions"));

  // The stand-in writes nothing, so the board keeps the first policy.
  certify("--seed 2 --out other.smces");
  install("probe-rs", "fine", {});
  EXPECT_EQ(smces("flash other.smces --tool probe-rs --port " + board.port().string(), 1)["trouble"], "wrong_firmware");
}

TEST_F(Flash, TheZephyrSampleIsBuiltInTheUsersWorkspace) {
  certify();
  smces("export plant.smces --format nrf54l15dk --out kit");
  const EmulatedBoard board({.hex = scratch / "kit/firmware.hex", .step_address = "0"});
  install("nrfutil", "fine", board.port());
  fs::create_directories(scratch / "module/build/zephyr");
  fs::create_directory(scratch / "workspace");
  EXPECT_THAT(smces("flash plant.smces --out module --zephyr workspace", 1)["error"].get<std::string>(),
              HasSubstr("west is not on PATH"));
  write_file(scratch / "tools/west",
             "#!/bin/sh\necho \"${PWD##*/} $1 $4 $5\"\n"
             "for kind in hex elf; do command -p cp ../kit/firmware.$kind \"$7/zephyr/zephyr.$kind\"; done\n"
             "test -f \"$8/prj.conf\"\n");
  fs::permissions(scratch / "tools/west", fs::perms::owner_all);
  EXPECT_EQ(smces("flash plant.smces --out module --zephyr workspace")["self_test_passed"], true);
  EXPECT_THAT(log, HasSubstr("workspace build --board nrf54l15dk/nrf54l15/cpuapp"));
  EXPECT_THAT(text_of(scratch / "tools/calls"), HasSubstr("module/build/zephyr/zephyr.hex"));
}

TEST_F(Flash, AnUncertifiedOrSlowPolicyIsRefused) {
  certify("--set plant.rate_hz=200000");
  EXPECT_THAT(smces("flash plant.smces --target emulator", 1)["error"].get<std::string>(), HasSubstr("too slow"));
  EXPECT_EQ(smces("export plant.smces --format zephyr --out slow", 1)["trouble"], "does_not_fit");
  EXPECT_FALSE(fs::exists(scratch / "slow"));

  smces("synthesize plant.toml --max-steps 3000 --set certificate.epsilon=1e-6 --out bad.smces", 1);
  EXPECT_THAT(smces("flash bad.smces --target emulator", 1)["error"].get<std::string>(), HasSubstr("no certificate"));
  smces("export bad.smces --format nrf54l15dk --out kit", 1);
  smces("export bad.smces --format report --out kit");
  smces("export bad.smces --format nrf54l15dk --out kit --uncertified");
  EXPECT_THAT(text_of(scratch / "kit/smces_policy.h"), HasSubstr("NOT CERTIFIED"));
  const EmulatedBoard board({.hex = scratch / "kit/firmware.hex", .step_address = "0"});
  EXPECT_EQ(smces("board --port " + board.port().string())["certified"], false);
}

TEST_F(Flash, TwoPrefixesLiveInOneProgramAndEachPassesItsVectors) {
  certify();
  smces("export plant.smces --out c --prefix roll");
  smces("export plant.smces --out c");
  write_file(scratch / "c/main.c", R"(
    #define ROLL_POLICY_SELF_TEST
    #define SMCES_POLICY_SELF_TEST
    #include "roll_policy.h"
    #include "smces_policy.h"
    int main(void) { return roll_policy_self_test() + smces_policy_self_test() + (ROLL_POLICY_PERIOD_NS != 100000000); }
  )");
  for (const char* compiler : {"gcc -std=c99", "clang -x c++"}) {
    const auto result =
        scratch.run(std::format("{0} -Wall -Wextra -Wpedantic -Wconversion -Werror -c c/*.c && "
                                "gcc *.o -o both && ./both",
                                compiler));
    EXPECT_EQ(result.status, 0) << result.err;
  }
  smces("export plant.smces --out c --prefix '../x;'", 2);
  smces("export plant.smces --out c --format onnx --prefix roll", 2);
}

}  // namespace
}  // namespace smces
