#include "policy/onnx_wiring.h"

#include <algorithm>
#include <format>

#include "policy/onnx_model.h"
#include "support/error.h"
#include "support/json.h"

namespace smces {
namespace {

using ValueInfo = onnx::ValueInfoProto;
using ValueInfos = std::vector<const ValueInfo*>;

constexpr std::int64_t kOpen = -1;

std::vector<std::int64_t> shape_of(const ValueInfo& value) {
  std::vector<std::int64_t> shape;
  for (const auto& extent : value.type().tensor_type().shape().dim()) {
    shape.push_back(extent.has_dim_value() ? extent.dim_value() : kOpen);
  }
  return shape;
}

std::string describe(const ValueInfos& values) {
  std::vector<std::string> texts;
  for (const ValueInfo* value : values) {
    std::vector<std::string> extents;
    for (const std::int64_t extent : shape_of(*value)) extents.push_back(extent < 0 ? "?" : std::to_string(extent));
    texts.push_back(std::format("'{}' [{}]", value->name(), join(extents)));
  }
  return join(texts);
}

OnnxWiring::Tensor tensor_of(const ValueInfo& value, std::size_t size) {
  const int type = value.type().tensor_type().elem_type();
  if (type != onnx::TensorProto::FLOAT && type != onnx::TensorProto::DOUBLE) {
    throw InputError(std::format(
        "the ONNX model's '{}' has the type {}; export a policy with continuous actions, in float32 or float64",
        value.name(), onnx::TensorProto::DataType_Name(type)));
  }
  return {value.name(), type == onnx::TensorProto::DOUBLE, size, {}};
}

OnnxWiring::Tensor input_of(const ValueInfo& value, std::size_t size, const std::string& meaning) {
  OnnxWiring::Tensor tensor = tensor_of(value, size);
  std::vector<std::int64_t> declared = shape_of(value);
  if (!value.type().tensor_type().has_shape()) declared = {kOpen, kOpen};
  tensor.shape.assign(std::max<std::size_t>(declared.size(), 1), 1);
  tensor.shape.back() = static_cast<std::int64_t>(size);
  if (!std::ranges::equal(declared, tensor.shape, [](auto has, auto needs) { return has < 0 || has == needs; })) {
    throw InputError(std::format(
        "the ONNX model has the input {0}, but must take {1} in the shape [{2}], [1, {2}] or [batch, {2}]; export it "
        "so, or give the project the observations that the policy was trained on",
        describe({&value}), meaning, size));
  }
  return tensor;
}

const ValueInfo* take(ValueInfos& values, std::string_view name) {
  const auto found =
      std::ranges::find(values, name, [](const ValueInfo* value) { return std::string_view(value->name()); });
  if (found == values.end()) return nullptr;
  const ValueInfo* value = *found;
  values.erase(found);
  return value;
}

std::optional<OnnxWiring::Memory> take_memory(const onnx::ModelProto& model, ValueInfos& inputs, ValueInfos& outputs) {
  const std::optional<std::string> listed = metadata_of(model, own_onnx::kInitialState);
  if (!listed) return std::nullopt;
  const ValueInfo* input = take(inputs, own_onnx::kState);
  const ValueInfo* output = take(outputs, own_onnx::kNextState);
  const auto initial = nlohmann::json::parse(*listed, nullptr, false);
  if (input == nullptr || output == nullptr || !initial.is_array() || initial.empty() ||
      !std::ranges::all_of(initial, &nlohmann::json::is_number)) {
    throw InputError(std::format(
        "the ONNX model's memory needs the input '{}', the output '{}' and a list of numbers under '{}' in the "
        "metadata; export it again",
        own_onnx::kState, own_onnx::kNextState, own_onnx::kInitialState));
  }
  return OnnxWiring::Memory{input_of(*input, initial.size(), "its initial state"), tensor_of(*output, initial.size()),
                            initial.get<std::vector<double>>()};
}

std::vector<OnnxWiring::Tensor> wire_inputs(ValueInfos inputs, const Ports& ports) {
  const std::size_t observations = ports.observations.size();
  const std::size_t commands = ports.commands.size();
  if (inputs.size() == 1) {
    return {input_of(*inputs[0], observations + commands,
                     commands == 0 ? "the project's observations" : "the project's observations and commands")};
  }
  if (inputs.size() != 2 || commands == 0) {
    throw InputError(std::format(
        "the ONNX model has {} inputs ({}), but the project gives {} observations and {} commands; export it with one "
        "input of {} numbers, the observations first",
        inputs.size(), describe(inputs), observations, commands, observations + commands));
  }
  if (inputs[0]->name().starts_with(own_onnx::kCommand) || inputs[1]->name().starts_with("obs")) {
    std::swap(inputs[0], inputs[1]);
  }
  return {input_of(*inputs[0], observations, "the project's observations"),
          input_of(*inputs[1], commands, "the project's commands")};
}

std::int64_t last_extent(const ValueInfo* value) {
  const std::vector<std::int64_t> shape = shape_of(*value);
  return shape.empty() ? kOpen : shape.back();
}

template <class Test>
const ValueInfo* only(const ValueInfos& values, Test test) {
  return std::ranges::count_if(values, test) == 1 ? *std::ranges::find_if(values, test) : nullptr;
}

const ValueInfo& choose_action(const ValueInfos& outputs, std::int64_t actions) {
  if (outputs.size() == 1) return *outputs[0];
  const auto is_named = [](const ValueInfo* value) { return value->name() == "action" || value->name() == "actions"; };
  if (const ValueInfo* named = only(outputs, is_named)) return *named;
  // Stable-Baselines3 gives actions, values [batch, 1] and log-probabilities [batch], under arbitrary names.
  if (outputs.size() == 3 && last_extent(outputs[1]) == 1 && shape_of(*outputs[2]).size() == 1) return *outputs[0];
  // A single number may as well be a critic's value, so that size tells nothing.
  const ValueInfo* sized = only(outputs, [&](const ValueInfo* value) { return last_extent(value) == actions; });
  if (sized != nullptr && actions > 1) return *sized;
  throw InputError(std::format(
      "it is not clear which of the ONNX model's outputs ({}) holds the project's {} actions; name that one 'action'",
      describe(outputs), actions));
}

}  // namespace

OnnxWiring::OnnxWiring(const onnx::ModelProto& model, const Ports& ports) {
  ValueInfos free_inputs;
  ValueInfos outputs;
  for (const ValueInfo& value : model.graph().input()) free_inputs.push_back(&value);
  for (const ValueInfo& value : model.graph().output()) outputs.push_back(&value);
  // Older exporters list the weights among the inputs.
  for (const onnx::TensorProto& weights : model.graph().initializer()) take(free_inputs, weights.name());
  memory = take_memory(model, free_inputs, outputs);
  inputs = wire_inputs(free_inputs, ports);
  action = tensor_of(choose_action(outputs, std::ssize(ports.actions)), ports.actions.size());
}

}  // namespace smces
