#include "search/paper_search.h"

#include <algorithm>
#include <cmath>

#include "problem/simulation.h"
#include "scenario/random_stream.h"
#include "search/adamw.h"
#include "search/brood.h"
#include "search/lagrangian.h"
#include "search/merit.h"
#include "search/saved.h"
#include "search/selection.h"

namespace smces {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AdamW, momentum, variance, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Lagrangian, lambda, mu, settled, updates, raises)

namespace {

// The paper prints none of these values. They are those of OpenAI's evolution strategies, which it follows.
constexpr float kInputClip = 5;
constexpr double kLeastVariance = 0.01;
constexpr double kSampledShare = 0.01;
constexpr int kFirstHorizon = 100;
constexpr std::size_t kDrawsPerMedoid = 16;

struct Optimum {
  double worst_return = 0;
  std::vector<float> genome;
  Normaliser normaliser;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Optimum, worst_return, genome, normaliser)

struct PaperState {
  std::uint64_t generation = 0;
  bool finished = false;
  double growth = 0;
  int horizon = 0;
  std::vector<float> genome;
  Moments moments;
  AdamW optimiser;
  std::vector<Lagrangian> lagrangians;
  std::vector<Scenario> scenarios;
  std::optional<double> target;  // Set once the first call of the solver has ended.
  // Of the present call of the solver:
  int iterations = 0;
  int idle = 0;
  std::optional<double> least_shortfall;
  std::optional<Optimum> optimum;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PaperState, generation, finished, growth, horizon, genome, moments, optimiser,
                                   lagrangians, scenarios, target, iterations, idle, least_shortfall, optimum)

/// A rollout's cost for each constraint, as in the paper. Where a rollout was ended early,
/// every step that is lost costs the constraint's scale.
class Costs {
 public:
  Costs(const Model& model, const Request& request, const Outcomes& outcomes)
      : model_(model), outcomes_(outcomes), horizon_(request.horizon), merit_(model, request, outcomes) {}

  [[nodiscard]] double total(std::size_t rollout) const {
    return outcomes_.rollouts[rollout].broken ? merit_.projected_return(rollout) : outcomes_.rollouts[rollout].total;
  }

  [[nodiscard]] double cost(std::size_t rollout, std::size_t c) const {
    const Outcome& outcome = outcomes_.rollouts[rollout];
    const double scale = model_.constraints[c].scale;
    const double lost = scale * (horizon_ - outcome.steps);
    if (outcome.broken) return scale * horizon_ + lost;
    return outcomes_.worst_margin(rollout, c) > 0 ? 0 : std::max(outcomes_.cost(rollout, c) + lost, 1e-9 * scale);
  }

 private:
  const Model& model_;
  const Outcomes& outcomes_;
  int horizon_;
  Merit merit_;
};

class PaperSearch final : public Search {
 public:
  explicit PaperSearch(const SearchSetup& setup)
      : problem_(setup.problem),
        model_(setup.problem.model()),
        settings_(setup.problem.project().search),
        key_(setup.key),
        brood_(setup.problem, setup.shape(), settings_.population.value_or(64),
               setup.start ? NetworkShape::kLargest : kInputClip),
        region_(setup.problem.region().grown(setup.goal.growth)),
        state_{.growth = setup.goal.growth,
               .horizon = std::min(kFirstHorizon, model_.horizon),
               .moments = Moments::empty(brood_.shape().inputs(), false),
               .lagrangians = std::vector<Lagrangian>(model_.constraints.size()),
               .scenarios = representative_scenarios()} {
    std::tie(state_.genome, given_normaliser_) = setup.first_genome(key_ + kWeights, 0);
    if (!setup.start) given_normaliser_.reset();
  }

  SearchReport advance(Executor& executor, int substeps) override {
    const auto policy = brood_.express(state_.genome, normaliser());
    const Request request{*policy, state_.scenarios, region_, problem_.plant().faithful_stepping(substeps),
                          model_.horizon};
    const Outcomes outcomes = executor.run(request);
    const Costs costs(model_, request, outcomes);
    SearchReport report{.progress = describe(outcomes)};
    for (std::size_t i = 0; i < outcomes.rollouts.size(); ++i) {
      if (!outcomes.rollouts[i].safe()) report.suspects.push_back(state_.scenarios[i]);
    }
    keep_optimum(*report.progress, costs, report.suspects.empty());
    const bool reached_target = state_.target && state_.optimum && state_.optimum->worst_return >= *state_.target;
    if (reached_target || state_.idle >= settings_.patience.value_or(200) ||
        state_.iterations >= settings_.iterations) {
      report.proposal = end_call(reached_target);
    } else {
      move(executor, substeps, pareto_worst(costs));
    }
    return report;
  }

  void take_verdict(std::span<const Failure> failures) override {
    state_.finished = failures.empty();
    for (const Failure& failure : failures) state_.scenarios.push_back(failure.scenario);
  }

  void aim(const Goal& goal) override {
    // This method ends at its first certificate, so it has nothing to add on a region that has one.
    state_.finished = !goal.any_certificate;
    state_.growth = goal.growth;
    state_.target.reset();
    region_ = problem_.region().grown(goal.growth);
  }

  [[nodiscard]] bool finished() const override { return state_.finished; }
  [[nodiscard]] std::shared_ptr<const CertifiablePolicy> current() const override {
    return brood_.express(state_.genome, normaliser());
  }

  [[nodiscard]] std::vector<std::uint8_t> save() const override { return nlohmann::json::to_cbor(state_); }
  void restore(const std::vector<std::uint8_t>& saved) override {
    state_ = nlohmann::json::from_cbor(saved);
    region_ = problem_.region().grown(state_.growth);
  }

 private:
  enum Stream : std::uint8_t { kWeights, kPerturbations, kScenarios, kSampling };

  [[nodiscard]] Normaliser normaliser() const {
    return given_normaliser_ ? *given_normaliser_ : Normaliser::whitening(state_.moments, kLeastVariance);
  }

  [[nodiscard]] std::vector<Scenario> representative_scenarios() const {
    const std::size_t count = settings_.scenarios.value_or(16);
    Points starts;
    for (std::uint64_t i = 0; i < count * kDrawsPerMedoid; ++i) {
      Setting setting;
      setting.draw(model_, region_, {key_ + kScenarios, i});
      starts.push_back(setting.start);
    }
    std::vector<Scenario> scenarios;
    for (const std::size_t i : medoids(starts, count)) scenarios.push_back({key_ + kScenarios, i});
    return scenarios;
  }

  /// Until a policy is feasible, progress is a smaller sum of costs.
  void keep_optimum(const Progress& progress, const Costs& costs, bool feasible) {
    ++state_.idle;
    double shortfall = 0;
    for (std::size_t i = 0; i < state_.scenarios.size(); ++i) {
      for (std::size_t c = 0; c < model_.constraints.size(); ++c)
        shortfall += costs.cost(i, c) / model_.constraints[c].scale;
    }
    if (shortfall < state_.least_shortfall.value_or(HUGE_VAL)) {
      state_.least_shortfall = shortfall;
      state_.idle = 0;
    }
    if (feasible && (!state_.optimum || progress.worst_return > state_.optimum->worst_return)) {
      state_.optimum = {progress.worst_return, state_.genome, normaliser()};
      state_.idle = 0;
    }
  }

  std::optional<Proposal> end_call(bool reached_target) {
    const std::optional<Optimum> optimum = std::exchange(state_.optimum, std::nullopt);
    state_.iterations = state_.idle = 0;
    state_.least_shortfall.reset();
    state_.finished = !optimum;
    if (!optimum) return std::nullopt;
    // The printed gamma * (1 - tau) would be stricter than gamma for a negative return.
    if (!reached_target) state_.target = optimum->worst_return - settings_.tau * std::abs(optimum->worst_return);
    state_.genome = optimum->genome;
    state_.optimiser = {};
    return Proposal{brood_.express(optimum->genome, optimum->normaliser), state_.target};
  }

  [[nodiscard]] std::vector<Scenario> pareto_worst(const Costs& costs) const {
    Points badness;
    for (std::size_t i = 0; i < state_.scenarios.size(); ++i) {
      std::vector<double>& point = badness.emplace_back(1, -costs.total(i));
      for (std::size_t c = 0; c < model_.constraints.size(); ++c) point.push_back(costs.cost(i, c));
    }
    std::vector<Scenario> worst;
    for (const std::size_t i : pareto_highest(badness)) worst.push_back(state_.scenarios[i]);
    return worst;
  }

  void move(Executor& executor, int substeps, std::span<const Scenario> scenarios) {
    const std::vector<float> sigma(state_.genome.size(), static_cast<float>(settings_.sigma.value_or(0.02)));
    const Population& population =
        brood_.breed(key_ + kPerturbations, state_.generation, state_.genome, sigma, normaliser());
    RandomStream random(key_ + kSampling, state_.generation);
    std::vector<std::size_t> sampled;
    for (std::size_t i = 0; i < scenarios.size() * brood_.members(); ++i) {
      if (random.uniform() < kSampledShare) sampled.push_back(i);
    }
    const Request request{.policy = population,
                          .scenarios = scenarios,
                          .region = region_,
                          .stepping = problem_.plant().faithful_stepping(substeps),
                          .horizon = state_.horizon,
                          .stop = StopRule::WhenHopeless,
                          .sampled = sampled};
    const Outcomes outcomes = executor.run(request);

    std::vector<double> utilities = ranks_of(fitness(Costs(model_, request, outcomes), scenarios.size()));
    const auto members = static_cast<double>(utilities.size());
    for (double& rank : utilities) rank = (rank / (members - 1) - 0.5) / members;
    const double first_rate = settings_.learning_rate.value_or(0.01);
    const double rate = state_.target ? settings_.refine_learning_rate.value_or(first_rate / 4) : first_rate;
    // Algorithm 3 as printed subtracts the wrong way round, and would descend.
    state_.optimiser.climb(state_.genome, brood_.mean_gradient(utilities), rate, settings_.weight_decay);
    learn_from(outcomes);
    ++state_.generation;
    ++state_.iterations;
  }

  /// The first call of the solver averages over the scenarios, and later calls take the worst.
  std::vector<double> fitness(const Costs& costs, std::size_t scenarios) {
    const std::size_t members = brood_.members();
    const auto aggregate = [&](auto&& badness) {
      std::vector<double> result(members, state_.target ? -HUGE_VAL : 0);
      for (std::size_t i = 0; i < scenarios * members; ++i) {
        double& entry = result[i % members];
        entry = state_.target ? std::max(entry, badness(i)) : entry + badness(i) / static_cast<double>(scenarios);
      }
      return result;
    };
    const std::vector<double> losses = aggregate([&](std::size_t i) { return -costs.total(i); });
    std::vector<double> result(members);
    std::ranges::transform(losses, result.begin(), std::negate{});
    for (std::size_t c = 0; c < state_.lagrangians.size(); ++c) {
      const std::vector<double> violations = aggregate([&](std::size_t i) { return costs.cost(i, c); });
      state_.lagrangians[c].update(losses, violations, state_.genome.size(), state_.lagrangians.size());
      for (std::size_t m = 0; m < members; ++m) result[m] -= state_.lagrangians[c].penalty(violations[m]);
    }
    return result;
  }

  /// The input statistics, and the horizon, which grows when half of the rollouts last it.
  void learn_from(const Outcomes& outcomes) {
    const std::size_t inputs = brood_.shape().inputs();
    for (const std::vector<float>& features : outcomes.features) {
      for (std::size_t at = 0; at < features.size(); at += inputs)
        state_.moments.add(std::span(features).subspan(at, inputs), 1);
    }
    if (2 * std::ranges::count(outcomes.rollouts, state_.horizon, &Outcome::steps) >= std::ssize(outcomes.rollouts)) {
      state_.horizon = std::min(model_.horizon, state_.horizon * 3 / 2);
    }
  }

  [[nodiscard]] Progress describe(const Outcomes& outcomes) const {
    Progress progress = progress_of(outcomes, outcomes.rollouts.size());
    progress.generation = state_.generation;
    progress.horizon = state_.horizon;
    progress.growth = state_.growth;
    progress.sigma = settings_.sigma.value_or(0.02);
    for (const Lagrangian& lagrangian : state_.lagrangians) {
      progress.multipliers.push_back(lagrangian.lambda);
      progress.penalties.push_back(lagrangian.mu);
    }
    return progress;
  }

  const Problem& problem_;
  const Model& model_;
  const SearchSection& settings_;
  StreamKey key_;
  Brood brood_;
  Region region_;
  PaperState state_;
  std::optional<Normaliser> given_normaliser_;  // A given network keeps its view of the inputs.
};

}  // namespace

std::unique_ptr<Search> make_paper_search(const SearchSetup& setup) { return std::make_unique<PaperSearch>(setup); }

}  // namespace smces
