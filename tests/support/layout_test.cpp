#include <regex>

#include "support/fixtures.h"

namespace smces {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> captures_in(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), std::sregex_token_iterator()};
}

TEST(Layout, EachFolderOfTheEngineUsesOnlyThoseAboveItInTheArchitecturePage) {
  const std::vector<std::string> order =
      captures_in(text_of(source_folder() / "docs/architecture.md"), std::regex(R"(\n\| `(\w+)` \|)"));
  const std::regex include(R"(#include "(\w+)/)");
  int checked = 0;
  for (const auto& folder : fs::directory_iterator(source_folder() / "core")) {
    if (!folder.is_directory()) continue;
    const auto own = std::ranges::find(order, folder.path().filename().string());
    ASSERT_NE(own, order.end()) << folder;
    for (const auto& file : fs::recursive_directory_iterator(folder)) {
      for (const std::string& used : captures_in(file.is_regular_file() ? text_of(file) : "", include)) {
        EXPECT_LE(std::ranges::find(order, used), own) << file << " uses " << used;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 100);
}

}  // namespace
}  // namespace smces
