#include "plant/equation_plant.h"

#include <algorithm>

namespace smces {
namespace {

class EquationPlant final : public Plant {
 public:
  explicit EquationPlant(const PlantSite& site)
      : period_(1 / site.project.plant.rate_hz),
        fixed_substeps_(site.project.plant.substeps),
        substep_length_(site.scope.graph().add_variable(Graph::Changes::EveryEpisode)),
        first_routine_(site.routines.size()) {
    declare_actions(site.project.actions, site);
    declare_states(site.project.states, site.scope);
    site.routines.resize(first_routine_ + kRoutines);
    const std::span<Routine> routines = std::span(site.routines).subspan(first_routine_);

    Graph& graph = site.scope.graph();
    std::vector<Variable> continuous;
    std::vector<Term> derivatives;
    for (std::size_t i = 0; i < state.size; ++i) {
      const StateSection& section = site.project.states[i];
      if (section.next.empty()) {
        continuous.push_back(state[i]);
        derivatives.push_back(site.scope.number(section.derivative));
      } else {
        const Variable pending = graph.add_variable();
        routines[kFindNext].push_back({pending, site.scope.number(section.next).id});
        routines[kTakeNext].push_back({state[i], graph.read(pending).id});
      }
    }
    has_discrete_states_ = continuous.size() < state.size;
    if (continuous.empty()) fixed_substeps_ = 1;
    const auto reads_time = [&](Term term) { return std::ranges::contains(graph.variables_of(term), site.time); };
    if (std::ranges::any_of(derivatives, reads_time)) {
      continuous.push_back(site.time);
      derivatives.push_back(graph.constant(1));
    }
    routines[kSubstep] = substep(site.project.plant.integrator, graph, continuous, derivatives);
  }

  [[nodiscard]] std::size_t width_at(Fidelity /*fidelity*/) const override { return kBlockLanes; }
  [[nodiscard]] std::optional<int> fixed_substeps() const override { return fixed_substeps_; }
  [[nodiscard]] std::unique_ptr<PlantLanes> lanes(Fidelity /*fidelity*/,
                                                  const std::vector<bool>& /*heeded*/) const override {
    return std::make_unique<Lanes>(*this);
  }

 private:
  // Discrete states take their next value from the start of the period, and hold still while the others move.
  enum : std::uint8_t { kFindNext, kSubstep, kTakeNext, kRoutines };

  class Lanes final : public PlantLanes {
   public:
    explicit Lanes(const EquationPlant& plant) : plant_(plant) {}

    void reset(Block& block, std::size_t lane, std::span<const double> start, int substeps) override {
      substeps_ = substeps;
      block.set(plant_.substep_length_, lane, plant_.period_ / substeps);
      for (std::size_t i = 0; i < start.size(); ++i) block.set(plant_.state[i], lane, start[i]);
    }

    std::optional<std::size_t> advance(Block& block, LaneMask /*live*/) override {
      if (plant_.has_discrete_states_) block.run(plant_.first_routine_ + kFindNext);
      for (int i = 0; i < substeps_; ++i) block.run(plant_.first_routine_ + kSubstep);
      if (plant_.has_discrete_states_) block.run(plant_.first_routine_ + kTakeNext);
      return std::nullopt;
    }

   private:
    const EquationPlant& plant_;
    int substeps_ = 1;
  };

  void declare_states(std::span<const StateSection> sections, Scope& scope) {
    state = scope.graph().add_variables(sections.size());
    for (const StateSection& section : sections) {
      scope.define(section.name.text, scope.graph().read(state[state_names.size()]));
      state_names.push_back(section.name.text);
      coordinates.add(section.name.text, section.unit.text, 0);
      default_observations.push_back({section.name, section.unit, section.name});
    }
  }

  Routine substep(Integrator integrator, Graph& graph, std::span<const Variable> variables,
                  const std::vector<Term>& derivatives) const {
    const Term h = graph.read(substep_length_);
    const auto slopes_after = [&](const std::vector<Term>& slopes, Term length) {
      std::map<Variable, Term> moved;
      for (std::size_t i = 0; i < variables.size(); ++i)
        moved[variables[i]] = graph.read(variables[i]) + slopes[i] * length;
      return graph.substitute(derivatives, moved);
    };
    std::vector<Term> changes;
    if (integrator == Integrator::Euler) {
      for (const Term slope : derivatives) changes.push_back(slope * h);
    } else {
      const std::vector<Term> k2 = slopes_after(derivatives, h / 2);
      const std::vector<Term> k3 = slopes_after(k2, h / 2);
      const std::vector<Term> k4 = slopes_after(k3, h);
      for (std::size_t i = 0; i < variables.size(); ++i) {
        changes.push_back((derivatives[i] + k2[i] * 2 + k3[i] * 2 + k4[i]) * (h / 6));
      }
    }
    Routine routine;
    for (std::size_t i = 0; i < variables.size(); ++i) {
      routine.push_back({variables[i], (graph.read(variables[i]) + changes[i]).id});
    }
    return routine;
  }

  double period_;
  std::optional<int> fixed_substeps_;
  Variable substep_length_;
  std::size_t first_routine_;
  bool has_discrete_states_ = false;
};

}  // namespace

std::unique_ptr<Plant> make_equation_plant(const PlantSite& site) { return std::make_unique<EquationPlant>(site); }

}  // namespace smces
