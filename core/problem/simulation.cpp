#include "problem/simulation.h"

#include <array>

#include "scenario/random_stream.h"

namespace smces {

void Setting::draw(const Model& model, const Region& region, const Scenario& scenario) {
  RandomStream random(scenario.key, scenario.index);
  draws.clear();
  for (const auto& [variable, distribution, name] : model.episode_draws.draws) {
    const double unit = distribution.kind == Distribution::Kind::Uniform ? random.symmetric() : random.normal();
    draws.push_back(distribution.mean + distribution.spread * unit);
  }
  start.resize(region.centre().size());
  region.sample(random, scenario.shell, start);
}

Simulation::Simulation(const Model& model, Fidelity fidelity)
    : model_(model),
      block_(model.program, model.plant->precision(fidelity), model.plant->width_at(fidelity)),
      plant_(model.plant->lanes(fidelity, model.heeded)),
      noise_(model.step_draws) {}

void Simulation::begin(std::span<const Scenario> scenarios, const Region& region, int substeps) {
  Setting setting;
  for (std::size_t lane = 0; lane < block_.width(); ++lane) {
    if (lane < scenarios.size()) setting.draw(model_, region, scenarios[lane]);
    place(lane, setting.draws, setting.start, substeps);
  }
  noise_.begin(scenarios);
  start_clock();
}

void Simulation::begin_at(std::span<const double> start, int substeps) {
  std::vector<double> nominal;
  for (const auto& [variable, distribution, name] : model_.episode_draws.draws) nominal.push_back(distribution.mean);
  for (std::size_t lane = 0; lane < block_.width(); ++lane) place(lane, nominal, start, substeps);
  noise_.begin(std::array{Scenario{}});
  start_clock();
}

std::vector<double> Simulation::margins_at(std::span<const double> start) {
  begin_at(start, 1);
  sense();
  block_.run(Model::kAssess);
  std::vector<double> margins(model_.margins.size);
  for (std::size_t c = 0; c < margins.size(); ++c) margins[c] = block_.get(model_.margins[c], 0);
  return margins;
}

void Simulation::sense() {
  noise_.draw(steps_, block_);
  block_.run(Model::kSense);
}

std::optional<std::size_t> Simulation::step(LaneMask live) {
  block_.run(Model::kActuate);
  const std::optional<std::size_t> fault = plant_->advance(block_, live);
  block_.fill(model_.time, ++steps_ / model_.ports.rate_hz);
  block_.run(Model::kAssess);
  return fault;
}

void Simulation::place(std::size_t lane, std::span<const double> draws, std::span<const double> start, int substeps) {
  for (std::size_t i = 0; i < draws.size(); ++i) block_.set(model_.episode_draws.draws[i].variable, lane, draws[i]);
  plant_->reset(block_, lane, start, substeps);
}

void Simulation::start_clock() {
  steps_ = 0;
  block_.fill(model_.time, 0);
  block_.set_up_episode();
  block_.run(Model::kStart);
}

}  // namespace smces
