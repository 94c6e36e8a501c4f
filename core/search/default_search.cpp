#include "search/default_search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "search/brood.h"
#include "search/input_statistics.h"
#include "search/merit.h"
#include "search/nes.h"
#include "search/pacing.h"
#include "search/responses.h"
#include "search/saved.h"
#include "search/scenario_pool.h"
#include "search/settings.h"

namespace smces {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Nes, mean, sigma, average)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, violation, tail_return, mean_return)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pacing, record, best_mean_return, rounds, rounds_at_record, rounds_at_attempt, steps,
                                   champion_return, certified_return, steps_at_attempt, failed_attempts)

namespace {

/// A unit with many inputs gets less on each, so that a wide network is shaken no harder than a narrow one.
std::vector<float> first_sigmas(const NetworkShape& shape, double sigma) {
  constexpr double kUsualWidth = 8;
  std::vector<float> sigmas;
  for (std::size_t layer = 0; layer < shape.layers(); ++layer) {
    const double crowding = layer == 0 ? 1 : std::max(1.0, static_cast<double>(shape.widths[layer]) / kUsualWidth);
    sigmas.resize(shape.first_weight(layer + 1), static_cast<float>(sigma / crowding));
  }
  return sigmas;
}

struct Champion {
  std::vector<float> genome;
  Normaliser normaliser;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Champion, genome, normaliser)

/// All that descends from one set of first weights.
struct Lineage {
  Nes nes;
  Normaliser normaliser;
  std::vector<std::vector<float>> responses;
  int horizon = 0;
  std::size_t scenarios = 0;  // In a generation.
  std::size_t draft = 0;      // A position in Plant::drafts; past the last is the exact plant.
  int draft_complaints = 0;
  double spread = 0;  // The widest spread of returns so far: the unit of penalties.
  std::vector<double> multipliers;
  std::vector<double> least_multipliers;
  std::vector<Scenario> hard;  // Worst first.
  Pacing pacing;
  Champion champion;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Lineage, nes, normaliser, responses, horizon, scenarios, draft, draft_complaints,
                                   spread, multipliers, least_multipliers, hard, pacing, champion)

struct State {
  std::uint64_t generation = 0;
  int until_screening = 0;
  int restarts = 0;
  bool ever_certified = false;
  bool finished = false;
  Goal goal;
  Lineage now;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(State, generation, until_screening, restarts, ever_certified, finished, goal, now)

/// A round is some generations of training, then a screening of the averaged policy.
class DefaultSearch final : public Search {
 public:
  explicit DefaultSearch(const SearchSetup& setup)
      : setup_(setup),
        model_(setup.problem.model()),
        settings_(setup),
        brood_(setup.problem, setup.shape(), settings_.population, NetworkShape::kLargest),
        pool_(settings_, key(kScenarios)),
        now_(state_.now) {
    start_lineage();
    aim(setup.goal);
  }

  SearchReport advance(Executor& executor, int substeps) override {
    executor_ = &executor;
    faithful_ = model_.plant->faithful_stepping(substeps);
    if (state_.until_screening == 0) return screen();
    train();
    --state_.until_screening;
    return {};
  }

  void take_verdict(std::span<const Failure> failures) override {
    now_.pacing.note_verdict(failures.empty());
    state_.ever_certified = state_.ever_certified || failures.empty();
    // Any certificate may be all that was asked for, as it is with a floor.
    if (failures.empty() && (state_.goal.any_certificate || setup_.problem.project().certificate.return_floor))
      state_.finished = true;
    for (const Failure& failure : failures.first(std::min(failures.size(), settings_.hard / 2))) {
      now_.hard.insert(now_.hard.begin(), failure.scenario);
    }
    // Screening is too small to see failures as rare as epsilon, so it must not talk these multipliers down again.
    for (std::size_t c = 0; c < now_.multipliers.size(); ++c) {
      if (!std::ranges::contains(failures, model_.constraints[c].name.text, &Failure::violation)) continue;
      now_.least_multipliers[c] = now_.multipliers[c];
      now_.multipliers[c] = std::min(2 * now_.multipliers[c], greatest_multiplier());
    }
  }

  void aim(const Goal& goal) override {
    state_.goal = goal;
    state_.finished = false;
    region_ = setup_.problem.region().grown(goal.growth);
    now_.pacing = {};
    now_.scenarios = goal.growth > 0 ? settings_.scenarios_in_growth : settings_.scenarios;
    std::ranges::fill(now_.least_multipliers, settings_.least_multiplier);
    now_.nes.widen_to(settings_.sigma * 0.25);
  }

  [[nodiscard]] bool finished() const override { return state_.finished; }
  [[nodiscard]] std::shared_ptr<const CertifiablePolicy> current() const override {
    return brood_.express(now_.nes.average, now_.normaliser);
  }

  [[nodiscard]] std::vector<std::uint8_t> save() const override { return nlohmann::json::to_cbor(state_); }
  void restore(const std::vector<std::uint8_t>& saved) override {
    state_ = nlohmann::json::from_cbor(saved);
    region_ = setup_.problem.region().grown(state_.goal.growth);
  }

 private:
  enum Stream : std::uint8_t { kWeights, kPerturbations, kScenarios };
  [[nodiscard]] StreamKey key(Stream stream) const { return setup_.key + stream; }

  void start_lineage() {
    const auto [genome, normaliser] = setup_.first_genome(key(kWeights), state_.restarts);
    // After a restart it is bolder: whatever lies near the first weights has been tried.
    now_ = {.nes = Nes::around(genome, first_sigmas(brood_.shape(), settings_.sigma * (1 + state_.restarts))),
            .normaliser = normaliser,
            .horizon = settings_.least_horizon,
            .scenarios = settings_.scenarios,
            .draft = settings_.uses_drafts ? 0 : model_.plant->drafts.size(),
            .multipliers = std::vector(model_.constraints.size(), settings_.first_multiplier),
            .least_multipliers = std::vector(model_.constraints.size(), settings_.least_multiplier)};
    state_.until_screening = 0;
  }

  /// Higher multipliers cost much return for little safety, so they are kept for a search that has had to restart, and
  /// for growth.
  [[nodiscard]] double greatest_multiplier() const { return std::pow(4, state_.restarts + (enlarging() ? 2 : 0)); }

  /// A certificate on a larger region is then all that counts.
  [[nodiscard]] bool enlarging() const { return state_.goal.any_certificate && state_.ever_certified; }

  [[nodiscard]] bool on_rough_draft() const { return now_.draft < model_.plant->drafts.size(); }
  [[nodiscard]] Stepping training_stepping() const {
    return on_rough_draft() ? Stepping{Fidelity::Rough, model_.plant->drafts[now_.draft]} : faithful_;
  }

  [[nodiscard]] Request request(const Policy& policy, std::span<const Scenario> scenarios, Stepping stepping,
                                int horizon) const {
    return {policy, scenarios, region_, stepping, horizon, StopRule::WhenHopeless, horizon * 3 / 4};
  }

  Outcomes run(const Request& request) {
    Outcomes outcomes = executor_->run(request);
    now_.pacing.steps += outcomes.steps();
    return outcomes;
  }

  [[nodiscard]] double value(const Merit& merit, std::size_t rollout) const {
    const double unit = now_.spread > 0 ? now_.spread : 1;
    return merit.projected_return(rollout) - unit * merit.penalty(rollout, now_.multipliers);
  }

  void train() {
    // Beyond a region that nears the limits there is little that any policy could save.
    const double outer_shell = std::lerp(settings_.outer_shell, 1, state_.goal.growth);
    const std::vector<Scenario> scenarios =
        pool_.for_training(state_.generation, now_.scenarios, now_.hard, outer_shell);
    const Population& population =
        brood_.breed(key(kPerturbations), state_.generation, now_.nes.mean, now_.nes.sigma, now_.normaliser);
    const Request asked = request(population, scenarios, training_stepping(), now_.horizon);
    const Outcomes outcomes = run(asked);
    const Merit merit(model_, asked, outcomes);
    if (state_.until_screening == settings_.generations_per_round)
      now_.spread = std::max(now_.spread, merit.return_spread());
    std::vector<double> fitness(brood_.members());
    for (std::size_t i = 0; i < outcomes.rollouts.size(); ++i) fitness[i % fitness.size()] += value(merit, i);
    now_.nes.update(brood_, fitness, settings_.learning_rate, settings_.averaging);
    ++state_.generation;
  }

  SearchReport screen() {
    const auto policy = brood_.express(now_.nes.average, now_.normaliser);
    const std::vector<Scenario> scenarios = pool_.for_screening(state_.generation, now_.hard);
    std::vector<std::size_t> sampled(settings_.yardstick);
    std::ranges::iota(sampled, 0);
    Request asked = request(*policy, scenarios, faithful_, model_.horizon);
    asked.sampled = sampled;
    asked.feature_stride =
        std::max(1, (state_.generation == 0 ? settings_.first_horizon : now_.horizon) / kSampledSteps);
    const Outcomes outcomes = run(asked);
    const Merit merit(model_, asked, outcomes);

    const double floor = setup_.problem.project().certificate.return_floor.value_or(-HUGE_VAL);
    SearchReport report{progress_of(outcomes, settings_.yardstick + settings_.fresh),
                        pool_.suspects(scenarios, outcomes, floor)};
    if (now_.pacing.note(merit.standing(settings_.yardstick), may_pass(report.suspects), now_.spread))
      now_.champion = {now_.nes.average, now_.normaliser};
    now_.hard = pool_.hardest(scenarios, [&](std::size_t rollout) {
      return enlarging() ? -merit.penalty(rollout, now_.multipliers) : value(merit, rollout);
    });
    if (on_rough_draft() && now_.pacing.rounds > 1)
      check_draft(*policy, std::span(scenarios).first(settings_.yardstick), outcomes);
    adapt_multipliers(scenarios, outcomes);
    adapt_effort(outcomes);
    adapt_normaliser(outcomes);
    state_.until_screening = settings_.generations_per_round;
    describe(*report.progress);
    report.proposal = decide();
    return report;
  }

  /// A large region can hold starts that nothing saves. One of them in the yardstick must not bar every attempt, where
  /// they may be rarer than epsilon.
  [[nodiscard]] bool may_pass(std::span<const Scenario> failures) const {
    const double allowed = setup_.problem.project().certificate.epsilon * static_cast<double>(settings_.yardstick);
    return failures.empty() ||
           (enlarging() && allowed >= 1 && failures.size() == 1 && failures[0].shell == Scenario::kAnywhere);
  }

  /// Moves to a finer draft when the policy has kept doing better on this one than on the exact plant.
  void check_draft(const Policy& policy, std::span<const Scenario> yardstick, const Outcomes& exact) {
    const Outcomes draft = run(request(policy, yardstick, training_stepping(), model_.horizon));
    now_.draft_complaints =
        draft_misleads(draft, exact, now_.spread) ? now_.draft_complaints + 1 : std::max(0, now_.draft_complaints - 1);
    if (now_.draft_complaints >= 3) refine_draft();
  }

  void refine_draft() {
    ++now_.draft;
    now_.draft_complaints = 0;
    now_.pacing.rounds_at_record = now_.pacing.rounds;
  }

  /// A multiplier rises while its constraint is broken, and otherwise sinks, to give the return all the room there is.
  void adapt_multipliers(std::span<const Scenario> scenarios, const Outcomes& outcomes) {
    for (std::size_t c = 0; c < now_.multipliers.size(); ++c) {
      bool broken = false;
      for (std::size_t i = 0; i < scenarios.size(); ++i)
        broken = broken || (pool_.counts(scenarios, i) && !(outcomes.worst_margin(i, c) > 0));
      const double factor = broken ? 1.3 : 0.95;
      now_.multipliers[c] = std::clamp(now_.multipliers[c] * factor, now_.least_multipliers[c], greatest_multiplier());
    }
  }

  /// Short rollouts on few scenarios make quick early progress. Training looks further ahead when failures come too
  /// late for it to see or it has little left to gain, and takes more scenarios for a finer finish.
  void adapt_effort(const Outcomes& outcomes) {
    // Over a long rollout, swinging from one fall into another scores better than learning to stand. So at first
    // training ends just before the failures begin.
    const int mostly_safe = steps_survived(outcomes, 0.8, model_.horizon) * 9 / 10;
    now_.horizon = std::max(now_.horizon, std::min(mostly_safe, settings_.first_horizon));

    const auto late = [&](const Outcome& outcome) { return outcome.violation_step > now_.horizon; };
    const auto early = [&](const Outcome& outcome) { return !outcome.safe() && !late(outcome); };
    const auto late_failures = std::ranges::count_if(outcomes.rollouts, late);
    const bool fails_late = late_failures > std::ranges::count_if(outcomes.rollouts, early);
    const int idle = now_.pacing.idle_rounds();
    if (fails_late ? idle >= settings_.idle_rounds_before_looking_further
                   : idle >= settings_.patience / 3 && (late_failures > 0 || !enlarging()))
      now_.horizon = std::min(model_.horizon, now_.horizon * 5 / 4);
    if (now_.pacing.rounds % settings_.rounds_per_doubling == 0)
      now_.scenarios = std::min(2 * now_.scenarios, 4 * settings_.scenarios);
  }

  void adapt_normaliser(const Outcomes& outcomes) {
    const bool is_first = now_.responses.empty();
    Normaliser next = whiten_inputs(outcomes, brood_.shape().inputs(), settings_.widens_silent_inputs);
    if (is_first)
      now_.responses = measure_responses(brood_, [this](const Policy& policy) { return run_briefly(policy); });
    next.temper(now_.responses);
    // On a new region the genome stays as it is, so the policy stretches with the region. Kept as the same function,
    // it would saturate further at every stage, and search could not undo that.
    const bool stretches = state_.goal.growth > 0 && now_.pacing.rounds == 1;
    if (is_first ? setup_.start != nullptr : !stretches) {
      next.adopt(brood_.shape(), now_.normaliser, now_.nes.mean);
      next.adopt(brood_.shape(), now_.normaliser, now_.nes.average);
    }
    now_.normaliser = next;
  }

  Outcomes run_briefly(const Policy& policy) {
    static constexpr std::array<std::size_t, 5> kAll{0, 1, 2, 3, 4};
    const std::vector<Scenario> scenarios = pool_.for_screening(0, {});
    Request asked = request(policy, std::span(scenarios).first(kAll.size()), faithful_, std::min(4, model_.horizon));
    asked.stop = StopRule::AtEnd;
    asked.sampled = kAll;
    return run(asked);
  }

  void describe(Progress& progress) const {
    progress.generation = state_.generation;
    progress.horizon = now_.horizon;
    progress.sigma = now_.nes.typical_sigma();
    progress.multipliers = now_.multipliers;
    progress.growth = state_.goal.growth;
    progress.draft_substeps = on_rough_draft() ? training_stepping().substeps : 0;
  }

  std::optional<Proposal> decide() {
    const bool stalled = now_.pacing.idle_rounds() >= (enlarging() ? settings_.patience_in_growth : settings_.patience);
    const int least_rounds = state_.goal.any_certificate && !enlarging() ? settings_.rounds_before_growth : 2;
    if (now_.pacing.attempt_is_due(setup_.attempt_cost * settings_.exact_step_cost, least_rounds, stalled,
                                   now_.spread)) {
      return Proposal{brood_.express(now_.champion.genome, now_.champion.normaliser)};
    }
    if (!stalled) return std::nullopt;
    if (on_rough_draft()) {
      refine_draft();
    } else if (state_.ever_certified || state_.restarts == settings_.restarts) {
      state_.finished = true;
    } else {
      ++state_.restarts;
      start_lineage();
    }
    return std::nullopt;
  }

  SearchSetup setup_;
  const Model& model_;
  SearchSettings settings_;
  Brood brood_;
  ScenarioPool pool_;
  State state_;
  Lineage& now_;
  Region region_;
  Executor* executor_ = nullptr;
  Stepping faithful_;
};

}  // namespace

std::unique_ptr<Search> make_default_search(const SearchSetup& setup) { return std::make_unique<DefaultSearch>(setup); }

}  // namespace smces
