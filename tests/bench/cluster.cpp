// What a generation costs on threads or, under mpirun, on ranks: bench-cluster [THREADS]

#include <chrono>
#include <format>
#include <memory>
#include <print>

#include "cluster/rank_executor.h"
#include "search/search.h"
#include "support/installation.h"

namespace {

using namespace smces;
using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

class Stopwatch final : public Executor {
 public:
  explicit Stopwatch(Workers& workers) : workers_(workers) {}

  Outcomes run(const Request& request) override {
    const Clock::time_point started = Clock::now();
    Outcomes outcomes = workers_.run(request);
    seconds += seconds_since(started);
    steps += outcomes.steps();
    return outcomes;
  }

  double seconds = 0;
  std::uint64_t steps = 0;

 private:
  Workers& workers_;
};

void measure(Ranks* ranks, int threads, const std::string& name, const std::vector<std::string>& overrides,
             int generations) {
  const Problem problem(load_project(Sources::from_file(data_folder() / "projects" / (name + ".toml"), overrides)));
  std::unique_ptr<Workers> workers = std::make_unique<ThreadExecutor>(problem.model(), threads);
  if (ranks != nullptr) workers = std::make_unique<RankExecutor>(*ranks, problem.model(), threads);
  Stopwatch stopwatch(*workers);
  const auto search = make_search({problem, 1, UINT32_MAX});
  const std::uint64_t bytes_before = ranks == nullptr ? 0 : ranks->bytes_received();
  const Clock::time_point started = Clock::now();
  // About every eleventh piece of work is a screening.
  for (int i = 0; i < generations * 11 / 10; ++i)
    search->advance(stopwatch, problem.project().plant.substeps.value_or(1));
  const double seconds = seconds_since(started);
  if (ranks != nullptr && !ranks->leads()) return;
  std::println("{:<20} {:<48} {:>7} {:>12.0f} {:>10.3f} {:>10.3f} {:>10}", name, join(overrides, " "),
               problem.network_shape().weight_count(), static_cast<double>(stopwatch.steps) / seconds,
               1e3 * seconds / generations, 1e3 * (seconds - stopwatch.seconds) / generations,
               ranks == nullptr ? 0 : (ranks->bytes_received() - bytes_before) / generations);
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  const auto ranks = Ranks::launched() ? std::make_unique<Ranks>() : nullptr;
  const int threads = argc > 1 ? std::stoi(argv[1]) : 0;
  if (!ranks || ranks->leads()) {
    std::println("{:<69} {:>7} {:>12} {:>10} {:>10} {:>10}", "for each generation", "weights", "steps/s", "ms",
                 "serial ms", "bytes");
  }
  measure(ranks.get(), threads, "cartpole", {}, 3000);
  measure(ranks.get(), threads, "quadrotor", {"policy.hidden=[8,8]"}, 400);
  measure(ranks.get(), threads, "quadrotor", {"policy.hidden=[64,64]"}, 400);
  measure(ranks.get(), threads, "benchmarks/hopper", {"search.scenarios=4", "search.starts=1"}, 100);
  // Episodes of two steps give the serial time and the bytes of a population that would take hours on few cores.
  measure(ranks.get(), threads, "benchmarks/humanoid", {"search.population=4096", "plant.steps=2"}, 10);
}
