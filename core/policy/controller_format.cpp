#include "policy/controller_format.h"

// The stored form of a controller. It holds every operation, so it means the same whatever becomes of its project.

#include <cmath>
#include <format>
#include <ranges>
#include <unordered_map>

#include "support/error.h"
#include "support/json.h"

namespace smces {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Port, name, unit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ActionPort, name, unit, low, high, trim, safe)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ports, rate_hz, observations, commands, actions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NetworkShape, widths, tanh_output, offset, limit, relu)

namespace {

using nlohmann::json;

Term parse_operation(const json& entry, const std::vector<Term>& earlier, Graph& graph) {
  const std::optional<Op> op = op_named(entry.at(0).get<std::string>());
  if (!op || !is_exact_on_board(*op)) throw std::out_of_range("unknown operation " + entry.at(0).dump());
  if (op == Op::Constant) {
    if (!std::isfinite(entry.at(1).get<float>())) throw std::out_of_range("a constant is too large");
    return graph.constant(entry.at(1));
  }
  if (op == Op::Variable) {
    if (entry.at(1).get<Variable>() >= graph.variable_count()) throw std::out_of_range("unknown variable");
    return graph.read(entry.at(1).get<Variable>());
  }
  std::array<Term, 3> operands{};
  for (std::size_t i = 0; i < operand_count(*op); ++i) operands.at(i) = earlier.at(entry.at(i + 1));
  return graph.apply(*op, operands[0], operands[1], operands[2]);
}

Ports relabelled(Ports ports, const Ports& labels) {
  const auto relabel = [](auto& own, const auto& wanted) {
    for (auto [port, label] : std::views::zip(own, wanted)) static_cast<Port&>(port) = {label.name, label.unit};
  };
  relabel(ports.observations, labels.observations);
  relabel(ports.commands, labels.commands);
  relabel(ports.actions, labels.actions);
  return ports;
}

std::shared_ptr<const Logic> parse_logic(const json& stored, const Ports& labels) {
  auto logic = std::make_shared<Logic>(relabelled(stored.at("ports").get<Ports>(), labels));
  for (const json& cell : stored.at("memory")) logic->add_cell(cell.at("name"), cell.at("initial"));
  std::vector<Term> terms;
  for (const json& entry : stored.at("operations")) terms.push_back(parse_operation(entry, terms, logic->graph));
  for (std::size_t i = 0; i < logic->cells.size(); ++i)
    logic->cells[i].next = terms.at(stored["memory"][i].at("next")).id;
  for (const json& index : stored.at("features")) logic->features.push_back(terms.at(index).id);
  for (const json& index : stored.at("actions")) logic->actions.push_back(terms.at(index).id);
  if (logic->actions.empty() || logic->actions.size() != logic->ports.actions.size()) {
    throw std::out_of_range("the actions do not match their names");
  }
  logic->compile_program();
  return logic;
}

}  // namespace

StoredPolicy Controller::stored() const {
  const Graph& graph = logic_->graph;
  std::vector<NodeId> roots = logic_->actions;
  roots.insert(roots.end(), logic_->features.begin(), logic_->features.end());
  for (const Logic::Cell& cell : logic_->cells) roots.push_back(cell.next);

  json stored{{"ports", logic_->ports},
              {"network", shape_},
              {"weights", weights_},
              {"memory", json::array()},
              {"features", json::array()}};
  std::unordered_map<NodeId, std::size_t> position;
  for (const NodeId id : graph.reachable(roots)) {
    const Graph::Node& node = graph[id];
    json entry = json::array({name_of(node.op)});
    if (node.op == Op::Constant) entry.push_back(node.constant);
    if (node.op == Op::Variable) entry.push_back(node.variable);
    for (const NodeId operand : node.used_operands()) entry.push_back(position.at(operand));
    position[id] = stored["operations"].size();
    stored["operations"].push_back(entry);
  }
  for (const auto& [name, initial, next] : logic_->cells) {
    stored["memory"].push_back({{"name", name}, {"initial", initial}, {"next", position.at(next)}});
  }
  for (const NodeId id : logic_->features) stored["features"].push_back(position.at(id));
  for (const NodeId id : logic_->actions) stored["actions"].push_back(position.at(id));
  return {kFormat, stored.dump()};
}

Controller Controller::parse(const std::string& bytes) { return parse_relabelled(bytes, {}); }

Controller parse_relabelled(const std::string& bytes, const Ports& labels) {
  try {
    const json stored = json::parse(bytes);
    return {parse_logic(stored, labels), stored.at("network"), stored.at("weights")};
  } catch (const std::exception& error) {
    throw InputError(std::format("the stored policy is damaged: {}", error.what()));
  }
}

}  // namespace smces
