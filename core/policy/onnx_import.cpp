#include "policy/onnx_import.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <utility>

#include "policy/onnx_chain.h"
#include "policy/onnx_model.h"
#include "policy/onnx_policy.h"
#include "support/error.h"

namespace smces {
namespace {

using Layer = FoldedPerceptron::Layer;

/// Float32 constants in a model may miss the project's by this share of an action's scale.
constexpr double kSlack = 1e-6;

/// An action is base + scale * the network's output, before it is clipped.
struct Scaling {
  double base;
  double scale;
};

Scaling scaling_of(const Logic& logic, std::size_t action) {
  const Graph& graph = logic.graph;
  // The logic ends in min(max(x, low), high) + doubt.
  NodeId unclipped = logic.actions[action];
  for (int step = 0; step < 3; ++step) unclipped = graph[unclipped].operands[0];
  const auto at = [&](double output) {
    std::map<NodeId, double> values;
    for (const NodeId id : graph.reachable({&unclipped, 1})) {
      const auto& [op, operands, constant, variable] = graph[id];
      if (op == Op::Variable && variable != logic.outputs[action]) {
        throw InputError(
            "the project adds its policy.baseline to the network's output, but the ONNX model gives the whole action; "
            "remove policy.baseline to start from it");
      }
      const double leaf = op == Op::Variable ? output : constant;
      values[id] =
          operand_count(op) == 0 ? leaf : evaluate(op, values[operands[0]], values[operands[1]], values[operands[2]]);
    }
    return values.at(unclipped);
  };
  return {at(0), at(1) - at(0)};
}

/// The network's input that is this observation or command.
std::size_t feature_of(const Logic& logic, std::size_t input) {
  const auto found = std::ranges::find_if(logic.features, [&](NodeId id) {
    return logic.graph[id].op == Op::Variable && logic.graph[id].variable == logic.inputs[input];
  });
  if (found != logic.features.end()) return found - logic.features.begin();
  const auto& [rate_hz, observations, commands, actions] = logic.ports;
  throw InputError(
      std::format("the ONNX model reads '{}', which is not among the project's policy.inputs; add it there, or remove "
                  "policy.inputs",
                  input < observations.size() ? observations[input].name : commands[input - observations.size()].name));
}

void check_action_clip(const FoldedPerceptron& folded, std::size_t index, const ActionPort& port, bool ends_in_tanh) {
  const auto& [low, high, node] = folded.bounds()[index];
  double least = port.low;
  double most = port.high;
  if (ends_in_tanh) {
    const std::vector<double>& row = folded.open()[index];
    least = std::max(least, row[0] - std::abs(row[index + 1]));
    most = std::min(most, row[0] + std::abs(row[index + 1]));
  }
  const double slack = kSlack * (port.high - port.low);
  if (low <= least + slack && high >= most - slack) return;
  refuse_node(node, std::format("it holds the action '{}' to [{:g}, {:g}], but a controller clips to the action's "
                                "range, [{:g}, {:g}]; give the action the model's range",
                                port.name, low, high, port.low, port.high));
}

/// The model's layers, with the last one undoing the logic's scaling of the actions.
std::vector<Layer> layers_for(const FoldedPerceptron& folded, const Logic& logic) {
  std::vector<Layer> layers = folded.layers();
  const bool ends_in_tanh =
      folded.is_diagonal() && !layers.empty() && layers.back().activation == FoldedPerceptron::Activation::Tanh;
  bool tanh_fits = ends_in_tanh;
  FoldedPerceptron::Matrix last = folded.open();
  for (std::size_t i = 0; i < last.size(); ++i) {
    check_action_clip(folded, i, logic.ports.actions[i], ends_in_tanh);
    const auto [base, scale] = scaling_of(logic, i);
    last[i][0] -= base;
    for (double& entry : last[i]) entry /= scale;
    tanh_fits = tanh_fits && std::abs(last[i][0]) < kSlack && std::abs(last[i][i + 1] - 1) < kSlack;
  }
  // A final Tanh that is scaled otherwise becomes a hidden layer.
  if (!tanh_fits) layers.push_back({last});
  for (std::size_t i = 1; i + 1 < layers.size(); ++i) {
    if (layers[i].activation == layers[0].activation) continue;
    refuse_node(layers[i].node, ends_in_tanh && !tanh_fits && i + 2 == layers.size()
                                    ? "after Relu layers, a final Tanh must span each action's range around its trim; "
                                      "give the actions the model's ranges, with the trim in the middle"
                                    : "a controller's hidden layers are all Tanh or all Relu");
  }
  return layers;
}

/// Moves the model's input clips into the shape, and rewrites the first layer for the logic's centred inputs.
void wire_first_layer(const FoldedPerceptron& folded, const Logic& logic, NetworkShape& shape, Layer& layer) {
  shape.offset.assign(shape.inputs(), 0);
  shape.limit.assign(shape.inputs(), NetworkShape::kLargest);
  FoldedPerceptron::Matrix wired(layer.rows.size(), std::vector<double>(shape.inputs() + 1));
  for (std::size_t unit = 0; unit < wired.size(); ++unit) wired[unit][0] = layer.rows[unit][0];
  for (std::size_t i = 0; i < folded.inputs().size(); ++i) {
    const std::size_t feature = feature_of(logic, i);
    const auto& [low, high, node] = folded.inputs()[i].bounds;
    const bool clipped = low > -NetworkShape::kLargest;
    if (clipped != (high < NetworkShape::kLargest) || low == high) {
      refuse_node(node, "a controller clips an input to a range with two ends, or not at all");
    }
    shape.offset[feature] = static_cast<float>(clipped ? (low + high) / 2 : folded.inputs()[i].centre);
    if (clipped) shape.limit[feature] = static_cast<float>((high - low) / 2);
    for (std::size_t unit = 0; unit < wired.size(); ++unit) {
      wired[unit][feature + 1] = layer.rows[unit][i + 1];
      wired[unit][0] += layer.rows[unit][i + 1] * shape.offset[feature];
    }
  }
  layer.rows = std::move(wired);
}

Controller controller_of(const FoldedPerceptron& folded, const std::shared_ptr<const Logic>& logic) {
  if (folded.width() != logic->actions.size()) {
    throw InputError(
        std::format("the ONNX model's last layer has {} units, but a controller needs one for each of the "
                    "{} actions",
                    folded.width(), logic->actions.size()));
  }
  std::vector<Layer> layers = layers_for(folded, *logic);
  NetworkShape shape{.widths = {logic->features.size()},
                     .tanh_output = layers.back().activation == FoldedPerceptron::Activation::Tanh,
                     .relu = layers.front().activation == FoldedPerceptron::Activation::Relu};
  wire_first_layer(folded, *logic, shape, layers.front());
  std::vector<float> weights;
  for (const Layer& layer : layers) {
    shape.widths.push_back(layer.rows.size());
    for (const std::vector<double>& row : layer.rows) {
      for (const double weight : row) weights.push_back(static_cast<float>(weight));
    }
  }
  return {logic, shape, weights};
}

/// One of our own exports names its network's parts. Nothing where they are missing or do not fit the logic.
std::optional<Controller> read_own(const onnx::ModelProto& model, const std::shared_ptr<const Logic>& logic) {
  std::map<std::string, std::vector<float>> tensors;
  for (const onnx::TensorProto& tensor : model.graph().initializer()) {
    for (const double x : numbers_of(tensor).value_or(std::vector<double>{})) {
      tensors[tensor.name()].push_back(static_cast<float>(x));
    }
  }
  NetworkShape shape{.widths = {tensors[own_onnx::kOffset].size()},
                     .tanh_output = metadata_of(model, own_onnx::kOutput) == "tanh",
                     .offset = tensors[own_onnx::kOffset],
                     .limit = tensors[own_onnx::kLimit],
                     .relu = metadata_of(model, own_onnx::kHidden) == "relu"};
  if (shape.inputs() != logic->features.size()) return std::nullopt;
  std::vector<float> weights;
  for (std::size_t layer = 0; tensors.contains(own_onnx::weights(layer)); ++layer) {
    const std::vector<float>& matrix = tensors[own_onnx::weights(layer)];
    const std::size_t rows = shape.widths.back() + 1;
    const std::size_t units = matrix.size() / rows;
    for (std::size_t i = 0; i < rows * units; ++i) weights.push_back(matrix[i % rows * units + i / rows]);
    shape.widths.push_back(units);
  }
  return Controller(logic, shape, weights);
}

/// Runs both on short episodes of inputs, from small to large. `tolerance` is a share of each action's range.
bool agree(const Controller& controller, const OnnxPolicy& original, const std::vector<FoldedPerceptron::Input>& usual,
           double tolerance) {
  const std::vector<ActionPort>& ports = controller.logic().ports.actions;
  const VariableRange inputs{0, usual.size()};
  const VariableRange ours{inputs[inputs.size], ports.size()};
  const VariableRange theirs{ours[ours.size], ports.size()};
  const Program rows{.rows = inputs.size + 2 * ports.size()};
  Block block(rows, Precision::Single, 1);
  double draws = 0;
  for (const double size : {0.001, 0.01, 0.1, 1.0, 10.0, 100.0}) {
    const auto our_lanes = controller.lanes(1);
    const auto their_lanes = original.lanes(1);
    our_lanes->reset(0);
    their_lanes->reset(0);
    for (int step = 0; step < 16; ++step) {
      for (std::size_t i = 0; i < inputs.size; ++i) {
        draws += 1;
        block.fill(inputs[i], usual[i].centre + size * usual[i].spread * std::sin(draws * draws));
      }
      our_lanes->act(block, inputs, ours);
      their_lanes->act(block, inputs, theirs);
      if (std::isnan(block.get(ours[0], 0))) break;
      for (std::size_t i = 0; i < ports.size(); ++i) {
        const double gap = block.get(ours[i], 0) - std::clamp(block.get(theirs[i], 0), ports[i].low, ports[i].high);
        if (std::isnan(gap) || std::abs(gap) > tolerance * (ports[i].high - ports[i].low)) return false;
      }
    }
  }
  return true;
}

}  // namespace

Controller import_onnx_mlp(const std::string& bytes, const std::shared_ptr<const Logic>& logic) {
  const OnnxPolicy original(bytes, logic->ports);
  const onnx::ModelProto model = parse_onnx(bytes);
  if (metadata_of(model, own_onnx::kHidden)) {
    std::optional<Controller> own = read_own(model, logic);
    if (own && agree(*own, original, std::vector<FoldedPerceptron::Input>(logic->inputs.size), kSlack)) return *own;
    throw InputError(
        "the ONNX model was exported from a controller with other inputs, memory, baseline or action ranges than the "
        "project's; give the project those of the one that it came from");
  }
  const FoldedPerceptron folded = fold_chain(model, OnnxWiring(model, logic->ports));
  Controller controller = controller_of(folded, logic);
  // Folding takes no account of how tensors are shaped and broadcast. Rounding stays far below this tolerance.
  if (!agree(controller, original, folded.inputs(), 5e-3)) {
    throw InputError(
        "the ONNX model does not compute what its layers would as a plain multilayer perceptron; export it without "
        "reshaping between them. 'smces verify' takes the model as it is");
  }
  return controller;
}

}  // namespace smces
