#include "policy/onnx_import.h"

#include <algorithm>

#include "policy/onnx_policy.h"
#include "policy/onnx_test_models.h"
#include "support/fixtures.h"

namespace smces {
namespace {

using testing::AllOf;
using testing::ElementsAre;

/// Two observations, and two actions of which the second has its trim off the middle.
std::shared_ptr<const Logic> logic(std::vector<std::string> overrides = {}) {
  overrides.insert(overrides.begin(), {"observation=[{name='a', value='x'}, {name='b', value='2 * x'}]",
                                       "action=[{name='u', range=[-2, 2]}, {name='v', range=[0, 10], trim=3}]"});
  return problem_from(kIntegrator, overrides)->logic();
}

/// Imports the model, and compares the two far beyond every clip.
NetworkShape expect_same(const TestModel& model, const std::shared_ptr<const Logic>& on = logic()) {
  const Controller controller = import_onnx_mlp(model.bytes(), on);
  const OnnxPolicy original(model.bytes(), on->ports);
  PolicyProbe ours(controller, 2, 2);
  PolicyProbe theirs(original, 2, 2);
  double gap = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const std::vector<double> x{std::sin(trial) * trial / 20, std::cos(3 * trial) * trial / 20};
    const std::vector<double> found = ours.act(x);
    const std::vector<double> wanted = theirs.act(x);
    for (std::size_t i = 0; i < 2; ++i) {
      gap = std::max(std::abs(found[i] - std::clamp(wanted[i], on->ports.actions[i].low, on->ports.actions[i].high)),
                     gap);
    }
  }
  EXPECT_LT(gap, 3e-5);
  return controller.shape();
}

std::string import_refusal(const TestModel& model, const std::shared_ptr<const Logic>& on = logic()) {
  return input_error([&] { import_onnx_mlp(model.bytes(), on); });
}

/// 2-5-4-2, without its output.
std::string layers(TestModel& model, const std::string& x, const std::string& first, const std::string& second) {
  return model.linear(model.node(second, {model.linear(model.node(first, {model.linear(x, 2, 5)}), 5, 4)}), 4, 2);
}

TestModel plain(const std::string& first = "Tanh", const std::string& second = "Tanh") {
  TestModel model({-1, 2});
  return model.output(layers(model, "x", first, second), {-1, 2});
}

TEST(OnnxImport, FoldsNormalisationAndItsClipIntoTheNetwork) {
  for (const std::string activation : {"Tanh", "Relu"}) {
    TestModel model({1, 2});
    const std::string deviation =
        model.node("Sqrt", {model.node("Add", {model.list({0.125, 3.875}), model.scalar(0.125)})});
    std::string x = model.node("Div", {model.node("Sub", {"x", model.list({1, -2})}), deviation});
    x = model.node("Flatten", {model.node("Clip", {x, model.scalar(-3), model.scalar(5)})});
    x = model.node("Clip", {layers(model, x, activation, activation), model.scalar(-2), model.scalar(10)});
    const NetworkShape shape = expect_same(model.output(x, {1, 2}));
    EXPECT_THAT(shape.widths, ElementsAre(2, 5, 4, 2));
    EXPECT_THAT(shape.offset, ElementsAre(1.5, 0));
    EXPECT_THAT(shape.limit, ElementsAre(2, 8));
    EXPECT_EQ(shape.relu, activation == "Relu");
  }
}

TEST(OnnxImport, ReadsOtherSpellingsAndPassesOverACritic) {
  TestModel model({2}, onnx::TensorProto::DOUBLE);
  std::string x = model.node("Sub", {model.list({1, 2}), model.node("Mul", {model.list({-2, 0.5}), "x"})});
  x = model.node("Add",
                 {model.random({3}), model.node("MatMul", {x, model.node("Transpose", {model.random({3, 2})})})});
  const std::string critic = model.node("Sigmoid", {x});
  x = model.node("MatMul", {model.random({2, 3}), model.node("Neg", {x})});
  x = model.node("Min", {model.node("Max", {x, model.list({-2, 0})}), model.list({2, 10})});
  EXPECT_THAT(expect_same(model.output(critic, {3}, "value").output(x, {2})).widths, ElementsAre(2, 2));
}

TEST(OnnxImport, KeepsAFinalTanhWhereItSpansTheRangeAndElseAddsALayer) {
  const auto squashed = [](const std::string& activation) {
    TestModel model({-1, 2});
    const std::string y = model.node("Tanh", {layers(model, "x", activation, activation)});
    return model.output(model.node("Add", {model.node("Mul", {y, model.list({2, 5})}), model.list({0, 5})}), {-1, 2});
  };
  EXPECT_TRUE(expect_same(squashed("Relu"), logic({"action.v.trim=5"})).tanh_output);
  EXPECT_THAT(expect_same(squashed("Tanh")).widths, ElementsAre(2, 5, 4, 2, 2));
  EXPECT_THAT(import_refusal(squashed("Relu")), AllOf(HasSubstr("Tanh node 'Tanh5'"), HasSubstr("trim in the middle")));
}

TEST(OnnxImport, FindsItsInputsAmongTheProjectsOwn) {
  EXPECT_EQ(expect_same(plain(), logic({"policy.inputs=['a * b', 'b', 'a']"})).inputs(), 3);
  EXPECT_THAT(import_refusal(plain(), logic({"policy.inputs=['a', 'a - b']"})), HasSubstr("reads 'b'"));
  EXPECT_THAT(import_refusal(plain(), logic({"policy.baseline=['-a', '3']"})), HasSubstr("remove policy.baseline"));
}

TEST(OnnxImport, NamesTheNodeThatItCannotExpress) {
  EXPECT_THAT(import_refusal(plain("Tanh", "Sigmoid")), HasSubstr("Sigmoid node 'Sigmoid3'"));
  EXPECT_THAT(import_refusal(plain("Tanh", "Relu")), AllOf(HasSubstr("'Relu3'"), HasSubstr("all Tanh or all Relu")));
  TestModel residual({1, 2});
  residual.output(residual.node("Add", {residual.linear("x", 2, 2), "x"}), {1, 2});
  EXPECT_THAT(import_refusal(residual), HasSubstr("'Add1'"));

  TestModel narrow({1, 2});
  const std::string clipped = narrow.node("Clip", {narrow.linear("x", 2, 2), narrow.scalar(-1), narrow.scalar(1)});
  TestModel inside = narrow;
  EXPECT_THAT(import_refusal(narrow.output(clipped, {1, 2})), AllOf(HasSubstr("'Clip1'"), HasSubstr("'u' to [-1, 1]")));
  EXPECT_THAT(import_refusal(inside.output(inside.linear(clipped, 2, 2), {1, 2})), HasSubstr("clips only its inputs"));
  TestModel half({1, 2});
  half.output(half.linear(half.node("Clip", {"x", half.scalar(0)}), 2, 2), {1, 2});
  EXPECT_THAT(import_refusal(half), HasSubstr("two ends"));
}

TEST(ReluNetwork, HidesNoOverflow) {
  // The sums reach 1e30 and then an infinity of either sign, which max and tanh would both make finite.
  for (const float sign : {1.0F, -1.0F}) {
    for (const bool last_layer : {false, true}) {
      const NetworkShape shape{{1, 1, 1, 1}, true, {0}, {NetworkShape::kLargest}, true};
      const float big = sign * 1e15F;
      const Controller controller(problem_from(kIntegrator)->logic(), shape,
                                  {0, 1e15F, 0, last_layer ? 1 : big, 0, last_layer ? big : 1});
      for (const std::size_t width : {std::size_t{1}, kBlockLanes}) {
        PolicyProbe probe(controller, 1, 1, width);
        EXPECT_TRUE(std::isnan(probe.act({1e15})[0]));
        EXPECT_EQ(probe.act({-1})[0], 0);
      }
    }
  }
}

}  // namespace
}  // namespace smces
