// An emulated nRF54L15-DK. It links Unicorn, so this program is under the GPL, version 2.

#include <charconv>
#include <cstdio>
#include <fstream>
#include <print>
#include <sstream>

#include "deploy/board/intel_hex.h"
#include "machine.h"
#include "start_up.h"

namespace {

using namespace smces::emulator;

constexpr const char* kUsage = R"(Usage: smces-emulator FIRMWARE.hex [--pins] [--count ADDRESS [--once]]

Runs the firmware on an emulated nRF54L15-DK until stdin ends, and prints the name of its serial port.
The lines "press" and "release" on stdin work Button 0.

  --pins           Print every change of an output pin, such as P2.09 for LED 0
  --count ADDRESS  Count the instructions and estimated cycles of the function at this hexadecimal address
  --once           Stop when that function first returns)";

std::optional<Options> options_from(std::span<char*> words) {
  Options options;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (word == "--pins") {
      options.show_pins = true;
    } else if (word == "--once") {
      options.stop_after_call = true;
    } else if (word == "--count" && ++i < words.size()) {
      const std::string_view digits = words[i];
      std::uint32_t address = 0;
      if (std::from_chars(digits.begin(), digits.end(), address, 16) != std::from_chars_result{digits.end(), {}})
        return std::nullopt;
      options.counted = address & ~1U;
    } else {
      return std::nullopt;
    }
  }
  if (options.stop_after_call && !options.counted) return std::nullopt;
  return options;
}

void run(const char* path, const Options& options) {
  const std::ifstream file(path);
  if (!file) throw std::runtime_error(std::format("cannot read {}", path));
  const std::vector<std::uint8_t> image = smces::read_intel_hex((std::ostringstream() << file.rdbuf()).str());
  Surroundings surroundings;
  std::println("port {}", surroundings.port());
  Counts counts;
  for (std::uint32_t cause = kResetByPin; cause != 0;) {
    cause = Machine(image, options, cause, surroundings, counts).run();
    if (cause != 0) std::println("reset by a watchdog");
  }
  if (!options.counted) return;
  std::println("calls {}\nfewest_instructions {}\nmost_instructions {}\nmost_cycles {}\nstack_bytes {}", counts.calls,
               counts.fewest_instructions, counts.most_instructions, counts.most_cycles, counts.stack_bytes);
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  const std::span words(argv, argc);
  const std::optional<Options> options = argc < 2 || *words[1] == '-' ? std::nullopt : options_from(words.subspan(2));
  if (!options) {
    std::println(stderr, "{}", kUsage);
    return 2;
  }
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  try {
    run(words[1], *options);
  } catch (const std::exception& error) {
    std::println(stderr, "smces-emulator: {}", error.what());
    return 1;
  }
}
