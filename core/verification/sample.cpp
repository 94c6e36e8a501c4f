#include "verification/sample.h"

#include <algorithm>
#include <numeric>

namespace smces {

std::vector<Counterexample> Sample::advance(const Subject& subject, std::size_t batches, std::uint64_t& dropped_steps) {
  const std::size_t batch = subject.batch_size();
  std::vector<Scenario> scenarios(std::min<std::uint64_t>(batches * batch, size - done));
  for (std::size_t i = 0; i < scenarios.size(); ++i) scenarios[i] = {key, done + i};
  auto [counterexamples, returns, steps] = subject.run(scenarios);
  if (!counterexamples.empty()) {
    const std::size_t kept =
        std::min(scenarios.size(), ((counterexamples[0].scenario.index - done) / batch + 1) * batch);
    std::erase_if(counterexamples, [&](const Counterexample& found) { return found.scenario.index >= done + kept; });
    returns.resize(kept - counterexamples.size());
    scenarios.resize(kept);
    dropped_steps = std::accumulate(steps.data() + kept, steps.data() + steps.size(), dropped_steps);
  }
  for (const double total : returns) {
    lowest_return = std::min(total, lowest_return.value_or(total));
    sum_of_returns += total;
  }
  const std::size_t room = kMostKept - std::min<std::uint64_t>(failures, kMostKept);
  done += scenarios.size();
  failures += counterexamples.size();
  counterexamples.resize(std::min(room, counterexamples.size()));
  return counterexamples;
}

}  // namespace smces
