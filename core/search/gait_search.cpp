#include "search/gait_search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "search/gait.h"
#include "search/gait_schedule.h"
#include "search/merit.h"
#include "search/saved.h"

namespace smces {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Gait, genome, average, momentum, gradient_power, normaliser, visits, generations,
                                   steps, score, lasting, is_settled)

namespace {

/// A policy must pass many scenarios on the draft before it is worth an attempt on the exact plant.
struct Audition {
  std::uint64_t done = 0;
  int falls = 0;
  int excesses = 0;
  int stragglers = 0;
  double lowest_return = HUGE_VAL;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Audition, done, falls, excesses, stragglers, lowest_return)

/// One pass through the schedule, and the polishing after it.
struct Lap {
  double effort = 0;
  double first_progress = 0;
  double steps = 0;
  double steps_before_audition = 0;
  int polishings = 0;
  double widening = 1;
  double reserve = 0.003;
  Audition audition;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Lap, effort, first_progress, steps, steps_before_audition, polishings, widening,
                                   reserve, audition)

struct GaitState {
  std::vector<Gait> gaits;
  std::vector<Scenario> hard;
  Lap lap;
  Goal goal;
  std::uint64_t generation = 0;
  std::uint64_t drawn = 0;
  double steps_until_report = 0;
  double best_return = -HUGE_VAL;
  double least_multiplier = 0;
  bool finished = false;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GaitState, gaits, hard, lap, goal, generation, drawn, steps_until_report,
                                   best_return, least_multiplier, finished)

/// A unit with very many inputs gets less on each.
std::vector<float> weight_scales(const NetworkShape& shape) {
  constexpr float kUsualWidth = 24;
  std::vector<float> scales;
  for (std::size_t layer = 0; layer < shape.layers(); ++layer) {
    const float crowding = layer == 0 ? 1 : std::max(1.0F, static_cast<float>(shape.widths[layer]) / kUsualWidth);
    scales.resize(shape.first_weight(layer + 1), 1 / crowding);
  }
  return scales;
}

class GaitSearch final : public Search {
 public:
  explicit GaitSearch(const SearchSetup& setup)
      : setup_(setup),
        model_(setup.problem.model()),
        schedule_(setup.problem, setup.shape(), setup.start != nullptr),
        brood_(setup.problem, setup.shape(), schedule_.population, NetworkShape::kLargest),
        scales_(weight_scales(brood_.shape())),
        batch_(std::max<std::size_t>(8, setup.problem.plant().width_at(Fidelity::Draft))),
        lap_(state_.lap) {
    state_.goal = setup.goal;
    region_ = setup.problem.region().grown(setup.goal.growth);
    start();
  }

  SearchReport advance(Executor& executor, int substeps) override {
    executor_ = &executor;
    substeps_ = substeps;
    if (lap_.steps >= lap_.steps_before_audition) return audition();
    if (state_.steps_until_report <= 0 && leader().visits.weight > 0) return report();
    train();
    return {};
  }

  void take_verdict(std::span<const Failure> failures) override {
    if (!failures.empty()) {
      for (const Failure& failure : failures) {
        const auto broken = std::ranges::find(model_.constraints, failure.violation,
                                              [](const Constraint& constraint) { return constraint.name.text; });
        ++(broken == model_.constraints.end() || broken->terminal ? lap_.audition.falls : lap_.audition.excesses);
        remember(failure.scenario);
      }
      polish();
      return;
    }
    const Project& project = setup_.problem.project();
    const double lowest = lap_.audition.lowest_return;
    const bool gained = lowest > state_.best_return + 0.01 * std::abs(lowest);
    state_.best_return = lowest;
    state_.finished =
        !gained || project.search.effort || state_.goal.any_certificate || project.certificate.return_floor;
    begin_lap(2 * lap_.effort, GaitSchedule::kStartOfFinish);
  }

  void aim(const Goal& goal) override {
    state_.goal = goal;
    state_.finished = false;
    state_.best_return = -HUGE_VAL;
    region_ = setup_.problem.region().grown(goal.growth);
    begin_lap(schedule_.effort / 4, GaitSchedule::kStartOfFinish);
  }

  [[nodiscard]] bool finished() const override { return state_.finished; }
  [[nodiscard]] std::shared_ptr<const CertifiablePolicy> current() const override {
    return brood_.express(leader().average, leader().normaliser);
  }

  [[nodiscard]] std::vector<std::uint8_t> save() const override { return nlohmann::json::to_cbor(state_); }
  void restore(const std::vector<std::uint8_t>& saved) override {
    state_ = nlohmann::json::from_cbor(saved);
    region_ = setup_.problem.region().grown(state_.goal.growth);
  }

 private:
  enum Stream : std::uint8_t { kWeights, kPerturbations, kScenarios };
  static constexpr std::size_t kHard = 8;
  static constexpr std::uint64_t kWarmUp = 20;
  static constexpr double kFirm = 2;
  static constexpr double kStrict = 10;

  [[nodiscard]] Gait first_gait(std::size_t start) const {
    auto [genome, normaliser] = setup_.first_genome(setup_.key + kWeights, start);
    const NetworkShape& shape = brood_.shape();
    // Hidden units begin where tanh is nearly straight.
    for (std::size_t i = 0; !setup_.start && i < shape.first_weight(shape.layers() - 1); ++i) genome[i] /= 2;
    return {.genome = genome,
            .average = genome,
            .momentum = std::vector<float>(genome.size()),
            .normaliser = normaliser,
            .visits = Moments::empty(shape.inputs(), !setup_.start),
            .is_settled = setup_.start != nullptr};
  }

  void start() {
    state_.gaits.clear();
    for (std::size_t i = 0; i < schedule_.racers(0); ++i) state_.gaits.push_back(first_gait(i));
    begin_lap(schedule_.effort, 0);
  }

  void begin_lap(double effort, double first_progress) {
    // A policy that works needs no bold steps, and would only be spoilt by the roughest draft.
    constexpr double kWarm = 0.75;
    lap_ = {.effort = effort, .first_progress = setup_.start ? kWarm : first_progress, .steps_before_audition = effort};
  }

  [[nodiscard]] double progress() const {
    return std::lerp(lap_.first_progress, 1, std::min(1.0, lap_.steps / lap_.effort));
  }
  [[nodiscard]] const Gait& leader() const { return *std::ranges::max_element(state_.gaits, {}, &Gait::score); }
  [[nodiscard]] double sigma() const { return lap_.widening * schedule_.sigma(progress()); }

  [[nodiscard]] double multiplier() const {
    return std::max(GaitSchedule::multiplier(progress()), state_.least_multiplier);
  }
  [[nodiscard]] double floor() const { return setup_.problem.project().certificate.return_floor.value_or(-HUGE_VAL); }

  [[nodiscard]] GaitWorth worth_over(int horizon) const {
    return {model_,       horizon,      setup_.problem.project().search.survival_bonus,
            multiplier(), lap_.reserve, schedule_.end_of_start(horizon)};
  }

  std::vector<Scenario> fresh(std::size_t count) {
    std::vector<Scenario> scenarios(count);
    for (Scenario& scenario : scenarios) scenario = {setup_.key + kScenarios, state_.drawn++};
    return scenarios;
  }

  void remember(const Scenario& scenario) {
    state_.hard.insert(state_.hard.begin(), scenario);
    state_.hard.resize(std::min(state_.hard.size(), kHard));
  }

  Outcomes run_in_training(const Policy& policy, std::span<const Scenario> scenarios, int horizon,
                           std::span<const std::size_t> sampled = {}) {
    const Outcomes outcomes = executor_->run({.policy = policy,
                                              .scenarios = scenarios,
                                              .region = region_,
                                              .stepping = schedule_.stepping(progress(), substeps_),
                                              .horizon = horizon,
                                              .mark = schedule_.end_of_start(horizon),
                                              .sampled = sampled,
                                              .feature_stride = 5});
    lap_.steps += static_cast<double>(outcomes.steps());
    state_.steps_until_report -= static_cast<double>(outcomes.steps());
    return outcomes;
  }

  void train() {
    if (const std::size_t racers = schedule_.racers(progress()); racers < state_.gaits.size()) {
      std::ranges::stable_sort(state_.gaits, std::greater(), &Gait::score);
      state_.gaits.resize(racers);
    }
    Gait& gait = *std::ranges::min_element(state_.gaits, {}, &Gait::steps);
    const bool is_first = gait.visits.weight == 0;
    const int horizon = schedule_.horizon(progress(), state_.generation);
    std::vector<float> sigmas = scales_;
    for (float& entry : sigmas) entry *= is_first && setup_.start ? 0 : static_cast<float>(sigma());
    std::vector<Scenario> scenarios = fresh(schedule_.scenarios);
    if (!state_.hard.empty() && state_.generation % 2 == 0)
      scenarios[0] = state_.hard[state_.generation / 2 % state_.hard.size()];
    static constexpr std::array<std::size_t, 4> kSampled{0, 1, 2, 3};
    const Outcomes outcomes = run_in_training(
        brood_.breed(setup_.key + kPerturbations, state_.generation++, gait.genome, sigmas, gait.normaliser), scenarios,
        horizon, kSampled);
    gait.steps += outcomes.steps();
    gait.visit(outcomes);
    // A given policy keeps to a narrow path. Scaled by that alone, small perturbations would be huge gains off it.
    if (is_first || (setup_.start && state_.generation <= kWarmUp)) {
      gait.rescale(brood_.shape());
      return;
    }
    learn(gait, outcomes, horizon);
    if (gait.generations % 10 == 0 && progress() < GaitSchedule::kEndOfScaling) gait.rescale(brood_.shape());
    // A plant that cannot fall finds a smoother gait under its limits, once it has begun to move.
    if (gait.generations == 50 && std::ranges::none_of(model_.constraints, &Constraint::terminal))
      state_.least_multiplier = std::max(state_.least_multiplier, kFirm);
    if (gait.generations % 20 == 0 && progress() > GaitSchedule::kEndOfRace) find_hard_scenarios(horizon);
  }

  void learn(Gait& gait, const Outcomes& outcomes, int horizon) const {
    const GaitWorth worth = worth_over(horizon);
    const auto scenarios = static_cast<double>(schedule_.scenarios);
    std::vector<double> worths(brood_.members());
    std::vector<double> lasted(worths.size());
    double score = 0;
    double lowest = 0;
    int broken = 0;
    for (std::size_t i = 0; i < outcomes.rollouts.size(); ++i) {
      const double value = worth.of(outcomes, i) / scenarios;
      worths[i % worths.size()] += value;
      lasted[i % worths.size()] += outcomes.rollouts[i].steps == horizon ? 1 / scenarios : 0;
      if (!std::isfinite(value)) {
        ++broken;
        continue;
      }
      const double share = value / static_cast<double>(worths.size()) / horizon;
      score += share;
      lowest = std::min(lowest, share);
    }
    score += broken * lowest;
    const std::vector<double> utilities =
        gait_utilities(worths, lasted, schedule_.boldness(progress()), GaitSchedule::finish(progress()));
    const double ease = setup_.start ? std::min(1.0, static_cast<double>(gait.generations) / (5 * kWarmUp)) : 1;
    gait.climb(brood_.mean_gradient(utilities), scales_, ease * schedule_.step(progress()),
               setup_.problem.project().search.weight_decay);
    gait.score = std::lerp(gait.score, score, 0.05);
    gait.lasting =
        std::lerp(gait.lasting, std::reduce(lasted.begin(), lasted.end()) / static_cast<double>(lasted.size()), 0.05);
  }

  void find_hard_scenarios(int horizon) {
    std::vector<Scenario> scenarios = fresh(std::max(batch_, 2 * kHard));
    std::ranges::copy(state_.hard, scenarios.begin());
    const Outcomes outcomes = run_in_training(*current(), scenarios, horizon);
    std::vector<double> worths(scenarios.size());
    for (std::size_t i = 0; i < worths.size(); ++i) worths[i] = worth_over(horizon).of(outcomes, i);
    const std::vector<double> ranks = ranks_of(worths);
    std::vector<std::size_t> order(ranks.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return ranks[i]; });
    state_.hard.clear();
    for (std::size_t i = 0; i < kHard; ++i) state_.hard.push_back(scenarios[order[i]]);
  }

  [[nodiscard]] SearchReport describe(std::span<const Scenario> scenarios, const Outcomes& outcomes) const {
    Progress now = progress_of(outcomes, scenarios.size());
    const Stepping stepping = schedule_.stepping(progress(), substeps_);
    now.generation = state_.generation;
    now.horizon = schedule_.horizon(progress(), 0);
    now.sigma = sigma();
    for (const Constraint& constraint : model_.constraints)
      now.multipliers.push_back(constraint.terminal ? 1 : multiplier());
    now.growth = state_.goal.growth;
    now.draft_substeps = stepping.fidelity == Fidelity::Rough ? stepping.substeps : 0;
    SearchReport report{now};
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
      if (!outcomes.rollouts[i].safe() || outcomes.rollouts[i].total < floor()) report.suspects.push_back(scenarios[i]);
    }
    return report;
  }

  SearchReport report() {
    const std::vector<Scenario> scenarios = fresh(8);
    const Outcomes outcomes = run_in_training(*current(), scenarios, model_.horizon);
    state_.steps_until_report = 40 * static_cast<double>(outcomes.steps());
    return describe(scenarios, outcomes);
  }

  SearchReport audition() {
    const std::vector<Scenario> scenarios = fresh(4 * batch_);
    const auto policy = current();
    const Outcomes outcomes =
        executor_->run({*policy, scenarios, region_, model_.plant->faithful_stepping(substeps_), model_.horizon});
    SearchReport report = describe(scenarios, outcomes);
    Audition& audition = lap_.audition;
    audition.done += scenarios.size();
    const double usual = report.progress->mean_return;
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
      const Outcome& outcome = outcomes.rollouts[i];
      if (outcome.safe()) audition.lowest_return = std::min(audition.lowest_return, outcome.total);
      // One that is safe but far behind, say on its back, would set the bound.
      if (outcome.safe() && outcome.total >= std::max(usual - 0.1 * std::abs(usual), floor())) continue;
      ++(outcome.safe() ? audition.stragglers : outcome.steps < model_.horizon ? audition.falls : audition.excesses);
      remember(scenarios[i]);
    }
    // An attempt costs as much as many auditions on lanes, and no more than one without them.
    const std::uint64_t size = setup_.attempt_cost / model_.horizon * (batch_ > 8 ? 16 : 1) / 4;
    const bool minds_stragglers = lap_.polishings < 10 || audition.lowest_return < floor();
    const int faults = audition.falls + audition.excesses + (minds_stragglers ? audition.stragglers : 0);
    if (std::cmp_equal(audition.excesses, audition.done) && lap_.first_progress == 0 &&
        state_.least_multiplier < kStrict) {
      // While speeding paid, it went where no small change slows it, as when all its actions saturate.
      state_.least_multiplier = kStrict;
      start();
    } else if (faults > 1 + lap_.polishings / 5) {
      polish();
    } else if (audition.done >= size) {
      report.proposal = Proposal{policy};
    }
    return report;
  }

  /// Trains a little longer: with wider variations after falls, and further inside the limits after excesses.
  void polish() {
    constexpr int kMostPolishings = 25;
    const Audition seen = std::exchange(lap_.audition, {});
    if (seen.falls + seen.stragglers >= seen.excesses) lap_.widening = std::min(1.15 * lap_.widening, 2.0);
    if (seen.excesses > 0) lap_.reserve = std::min(1.25 * lap_.reserve, 0.1);
    lap_.steps_before_audition = lap_.steps + lap_.effort / 100;
    state_.finished = ++lap_.polishings > kMostPolishings;
  }

  SearchSetup setup_;
  const Model& model_;
  GaitSchedule schedule_;
  Brood brood_;
  std::vector<float> scales_;
  std::size_t batch_;
  GaitState state_;
  Lap& lap_;
  Region region_;
  Executor* executor_ = nullptr;
  int substeps_ = 0;
};

}  // namespace

std::unique_ptr<Search> make_gait_search(const SearchSetup& setup) { return std::make_unique<GaitSearch>(setup); }

}  // namespace smces
