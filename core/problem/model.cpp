#include "problem/model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

#include "expression/scope.h"
#include "problem/constraint.h"
#include "scenario/names.h"
#include "scenario/noise.h"
#include "scenario/timing.h"

namespace smces {
namespace {

/// Adds assignments that see what the routine's own have assigned.
void append_after(Routine& routine, const Routine& later, Graph& graph) {
  std::map<Variable, Term> assigned;
  for (const auto& [target, value] : routine) assigned[target] = {&graph, value};
  std::vector<Term> values;
  for (const auto& [target, value] : later) values.push_back({&graph, value});
  values = graph.substitute(values, assigned);
  for (std::size_t i = 0; i < later.size(); ++i) routine.push_back({later[i].target, values[i].id});
}

class ModelBuilder {
 public:
  explicit ModelBuilder(Project& project) : project_(project), scope_(graph_), routines_(Model::kOwnRoutines) {}

  Model build() {
    model_.horizon = project_.plant.steps;
    model_.ports.rate_hz = project_.plant.rate_hz;
    model_.time = graph_.add_variable();
    define_names();
    scope_.define_function(
        "prev",
        {1, 1, [](std::span<const Value>) -> Value {
           throw ExpressionFault("the plant's dynamics cannot use prev; keep the earlier value in a state with 'next'");
         }});
    model_.plant = make_plant({project_, scope_, routines_, model_.time});
    scope_.define_function("prev", entrywise(1, [this](std::span<const Term> x) { return previous(x[0]); }));
    model_.ports.actions = model_.plant->actions;
    check_definitions();
    connect_controller();
    assess();
    start_memory();
    list_violations();
    model_.names = scope_.names();
    list_sources();
    model_.program = compile(graph_, routines_);
    return std::move(model_);
  }

 private:
  struct Command {
    Variable value;
    Variable age;  // In steps.
  };

  /// Later definitions hide earlier ones, so a state or signal hides the observation of its name.
  void define_names() {
    for (const ObservationSection& observation : project_.observations)
      scope_.define(observation.name.text, observation.value);
    for (const MemorySection& memory : project_.memory) {
      scope_.forbid(memory.name.text,
                    std::format("'{}' is the controller's memory, which the plant cannot read", memory.name.text));
    }
    scope_.define("t", graph_.read(model_.time));
    scope_.define("dt", graph_.constant(1 / project_.plant.rate_hz));
    for (const auto& [name, value, distribution] : project_.parameters) {
      if (distribution) {
        scope_.define(name.text, model_.episode_draws.add(graph_, *distribution, name.text));
      } else {
        scope_.define(name.text, value);
      }
    }
    for (const SignalSection& signal : project_.signals) scope_.define(signal.name.text, signal.value);
    for (const CommandSection& section : project_.commands) {
      const Command& command = commands_.emplace_back(graph_.add_variable(), graph_.add_variable());
      scope_.define(section.name.text, graph_.read(command.value));
      scope_.define(section.name.text + ".age", graph_.read(command.age) / project_.plant.rate_hz);
    }
    for (const DisturbanceSection& section : project_.disturbances) {
      scope_.define(section.name.text, Value{add_disturbance(section, noise_site(), routines_[Model::kSense])});
    }
    for (const Assignment& renewal : routines_[Model::kSense])
      routines_[Model::kStart].push_back({renewal.target, graph_.constant(0).id});
  }

  Term previous(Term now) {
    for (const Variable variable : graph_.variables_of(now)) {
      if (std::ranges::contains(remembered_, variable, &Assignment::target)) {
        throw ExpressionFault("prev reaches back one step only; keep older values in a state with 'next'");
      }
    }
    const auto known = std::ranges::find(remembered_, now.id, &Assignment::value);
    return graph_.read(known != remembered_.end() ? known->target
                                                  : remembered_.emplace_back(graph_.add_variable(), now.id).target);
  }

  /// A slip in a parameter or signal is an error even where nothing uses it.
  void check_definitions() {
    for (const ParameterSection& parameter : project_.parameters) {
      if (parameter.distribution) continue;
      for (const Term term : scope_.numbers(parameter.name)) {
        if (graph_[term.id].op == Op::Constant && std::isfinite(graph_[term.id].constant)) continue;
        throw InputError(parameter.name.where, std::format("parameter '{}' is not a fixed, finite number; what varies "
                                                           "belongs under [signals]",
                                                           parameter.name.text));
      }
    }
    for (const SignalSection& signal : project_.signals) scope_.value(signal.name);
  }

  void connect_controller() {
    std::vector<Channel> sensors;
    const Plant& plant = *model_.plant;
    for (const auto& [name, unit, value] :
         project_.observations.empty() ? plant.default_observations : project_.observations) {
      const std::vector<Term> terms = scope_.numbers(value);
      for (std::size_t i = 0; i < terms.size(); ++i) {
        sensors.push_back({entry_name(name.text, i, terms.size()), terms[i]});
        model_.ports.observations.push_back({sensors.back().name, unit.text});
      }
    }
    model_.inputs = graph_.add_variables(sensors.size() + commands_.size());
    model_.requested = graph_.add_variables(plant.actions.size());
    std::vector<Channel> actuators;
    for (const ActionPort& port : plant.actions) {
      actuators.push_back({port.name, clip(graph_.read(model_.requested[actuators.size()]), port.low, port.high),
                           Interval{port.low, port.high}, port.trim});
    }
    add_noise(project_.noise, noise_site(), sensors, actuators);
    for (const Channel& actuator : actuators)
      std::ranges::copy(actuator.carried, std::back_inserter(routines_[Model::kActuate]));

    // Commands and disturbances change before the sensors are read, and the sensors may depend on them.
    change_commands();
    Routine sensing;
    for (std::size_t i = 0; i < sensors.size(); ++i) sensing.push_back({model_.inputs[i], sensors[i].value.id});
    for (std::size_t i = 0; i < commands_.size(); ++i)
      sensing.push_back({model_.inputs[sensors.size() + i], graph_.read(commands_[i].value).id});
    for (const Channel& sensor : sensors) std::ranges::copy(sensor.carried, std::back_inserter(sensing));
    append_after(routines_[Model::kSense], with_own_memory(sensing), graph_);
    for (std::size_t i = 0; i < actuators.size(); ++i) {
      const ActionPort& port = plant.actions[i];
      const Term given = graph_.read(model_.requested[i]);
      const Term held = clip(given, port.low, port.high);
      const Term untouched = plant.clips_given_actions ? held : given;
      const Term value = actuators[i].value;
      routines_[Model::kActuate].push_back(
          {plant.applied_actions[i], (value.id == held.id ? untouched : clip(value, port.low, port.high)).id});
    }
  }

  /// The sensors' "a step earlier" is when they were last read, which is after commands changed. The reward's is
  /// before.
  Routine with_own_memory(const Routine& sensing) {
    Routine exchange;
    for (const auto& [cell, value] : remembered_) {
      exchange.push_back({cell, graph_.read(sensed_earlier_.emplace_back(graph_.add_variable(), value).target).id});
    }
    append_after(exchange, sensing, graph_);
    return {exchange.begin() + std::ssize(remembered_), exchange.end()};
  }

  NoiseSite noise_site() {
    return {graph_,        model_.step_draws, model_.episode_draws, graph_.read(model_.time), project_.plant.rate_hz,
            model_.horizon};
  }

  void change_commands() {
    Routine& changed = routines_[Model::kSense];
    for (std::size_t i = 0; i < commands_.size(); ++i) {
      const CommandSection& section = project_.commands[i];
      const auto [value, age] = commands_[i];
      const auto [low, high] = section.range.value();
      model_.ports.commands.push_back({section.name.text, section.unit.text});
      routines_[Model::kStart].push_back(
          {value, model_.episode_draws.add(graph_, Distribution::uniform({low, high}), section.name.text).id});
      routines_[Model::kStart].push_back({age, graph_.constant(0).id});
      ageing_.push_back({age, (graph_.read(age) + 1).id});

      Value triggers;
      if (section.every)
        triggers.terms.push_back(graph_.read(age) - (*section.every * project_.plant.rate_hz - kStepSlack));
      if (!section.when.empty()) triggers.terms.push_back(scope_.margin(section.when));
      if (triggers.terms.empty()) continue;
      const Term due = graph_.apply(Op::Max, triggers.terms.front(), triggers.terms.back());
      changed.push_back(
          {value, select(due, model_.step_draws.uniform(graph_) * (high - low) + low, graph_.read(value)).id});
      changed.push_back({age, select(due, graph_.constant(0), graph_.read(age)).id});
    }
  }

  void assess() {
    Routine& routine = routines_[Model::kAssess];
    model_.reward = graph_.add_variable();
    routine.push_back({model_.reward, scope_.number(project_.reward).id});
    model_.margins = graph_.add_variables(project_.constraints.size());
    for (const ConstraintSection& section : project_.constraints) {
      const Term margin = scope_.margin(section.require);
      routine.push_back({model_.margins[model_.constraints.size()], margin.id});
      model_.constraints.push_back(describe_constraint(section, margin, project_.plant, *model_.plant));
    }
    model_.total = graph_.add_variable();
    model_.worst_margins = graph_.add_variables(model_.margins.size);
    model_.costs = graph_.add_variables(model_.margins.size);
  }

  /// Before the first step, the last action is the trim, and a previous value is the present one.
  void start_memory() {
    Routine& start = routines_[Model::kStart];
    const Plant& plant = *model_.plant;
    for (std::size_t i = 0; i < plant.actions.size(); ++i) {
      start.push_back({plant.applied_actions[i], graph_.constant(plant.actions[i].trim).id});
    }
    for (const Routine& cells : {remembered_, sensed_earlier_}) append_after(start, cells, graph_);
    std::ranges::copy(remembered_, std::back_inserter(routines_[Model::kSense]));
    for (const Routine& more : {sensed_earlier_, ageing_})
      std::ranges::copy(more, std::back_inserter(routines_[Model::kActuate]));
  }

  [[nodiscard]] bool is_finite_at_zero(NodeId value) const {
    static constexpr std::array kHarmless{Op::Constant, Op::Variable, Op::Add, Op::Subtract,
                                          Op::Multiply, Op::Min,      Op::Max};
    return std::ranges::all_of(graph_.reachable({&value, 1}),
                               [&](NodeId id) { return std::ranges::contains(kHarmless, graph_[id].op); });
  }

  void list_sources() {
    model_.sources.resize(graph_.variable_count());
    model_.heeded.assign(model_.sources.size(), true);
    for (std::size_t i = 0; i < routines_.size(); ++i) {
      for (const auto& [target, value] : routines_[i]) {
        std::ranges::copy(graph_.variables_of({&graph_, value}), std::back_inserter(model_.sources[target]));
        // All that the plant's own routines compute may reach the reward, through its state. So may an input that a
        // reading left at 0 could turn into a NaN.
        if (i >= Model::kOwnRoutines || (model_.inputs.contains(target) && !is_finite_at_zero(value)))
          model_.sources[model_.reward].push_back(target);
      }
    }
  }

  void list_violations() {
    for (const Constraint& constraint : model_.constraints) model_.violations.push_back(constraint.name.text);
    for (const Constraint& constraint : model_.constraints) {
      model_.violations.push_back("non-finite constraint " + constraint.name.text);
    }
    const auto watch = [&](Variable variable, const std::string& what) {
      model_.watched.push_back(variable);
      model_.violations.push_back("non-finite " + what);
    };
    const Ports& ports = model_.ports;
    for (std::size_t i = 0; i < model_.inputs.size; ++i) {
      const std::size_t sensors = ports.observations.size();
      watch(model_.inputs[i],
            i < sensors ? "observation " + ports.observations[i].name : "command " + ports.commands[i - sensors].name);
    }
    for (std::size_t i = 0; i < ports.actions.size(); ++i)
      watch(model_.requested[i], "action " + ports.actions[i].name);
    const Plant& plant = *model_.plant;
    for (std::size_t i = 0; i < plant.state.size; ++i) watch(plant.state[i], "state " + plant.state_names[i]);
    watch(model_.total, "reward");
    std::ranges::copy(plant.faults, std::back_inserter(model_.violations));
  }

  Project& project_;
  Graph graph_;
  Scope scope_;
  std::vector<Routine> routines_;
  Model model_;
  std::vector<Command> commands_;
  Routine remembered_;
  Routine sensed_earlier_;
  Routine ageing_;
};

}  // namespace

Model build_model(Project& project) { return ModelBuilder(project).build(); }

void heed_only(Model& model, const std::vector<bool>& used_inputs) {
  std::vector<Variable> open{model.reward};
  for (std::size_t c = 0; c < model.margins.size; ++c) open.push_back(model.margins[c]);
  for (std::size_t i = 0; i < used_inputs.size(); ++i) {
    if (used_inputs[i]) open.push_back(model.inputs[i]);
  }
  model.heeded.assign(model.heeded.size(), false);
  while (!open.empty()) {
    const Variable variable = open.back();
    open.pop_back();
    if (!model.heeded[variable]) std::ranges::copy(model.sources[variable], std::back_inserter(open));
    model.heeded[variable] = true;
  }
}

}  // namespace smces
