#include "search/brood.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "scenario/philox.h"
#include "scenario/random_stream.h"

namespace smces {
namespace {

using Eigen::Index;
using Eigen::Map;
using Eigen::MatrixXf;

/// For each pair, the first member's utility plus `sign` times its mirror's.
Eigen::VectorXf by_pair(std::span<const double> utilities, double sign) {
  const Map<const Eigen::MatrixX2d> halves(utilities.data(), std::ssize(utilities) / 2, 2);
  return (halves.col(0) + sign * halves.col(1)).cast<float>();
}

}  // namespace

std::vector<float> random_genome(const NetworkShape& shape, StreamKey key, std::uint64_t index, float output_length) {
  RandomStream random(key, index);
  std::vector<float> genome;
  for (std::size_t layer = 0; layer < shape.layers(); ++layer) {
    for (std::size_t unit = 0; unit < shape.widths[layer + 1]; ++unit) {
      Eigen::VectorXd weights(shape.widths[layer]);
      for (double& weight : weights) weight = random.normal();
      weights *= (layer + 1 == shape.layers() ? output_length : 1) / weights.norm();
      genome.push_back(0);
      for (const double weight : weights) genome.push_back(static_cast<float>(weight));
    }
  }
  return genome;
}

std::vector<double> ranks_of(std::span<const double> values) {
  const auto value = [&](std::size_t i) { return std::isnan(values[i]) ? -HUGE_VAL : values[i]; };
  std::vector<std::size_t> order(values.size());
  std::ranges::iota(order, 0);
  std::ranges::sort(order, {}, value);
  std::vector<double> ranks(values.size());
  for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
    while (end < order.size() && value(order[end]) == value(order[first])) ++end;
    for (std::size_t i = first; i < end; ++i) ranks[order[i]] = static_cast<double>(first + end - 1) / 2;
  }
  return ranks;
}

Brood::Brood(const Problem& problem, NetworkShape shape, std::size_t members, float clip)
    : logic_(problem.logic()),
      shape_(std::move(shape)),
      clip_(clip),
      population_(logic_, shape_, members, problem.plant().width_at(Fidelity::Draft)),
      z_((shape_.weight_count() * members / 2 / kBlockLanes + 1) * kBlockLanes),
      genomes_(shape_.weight_count() * members) {}

const Population& Brood::breed(StreamKey key, std::uint64_t generation, std::span<const float> mean,
                               std::span<const float> sigma, const Normaliser& normaliser) {
  PhiloxLanes philox;
  philox.set_all(key, generation);
  philox.set_steps(0, 1);
  philox.normals(0, z_.size() / kBlockLanes, z_.data());

  const Index size = std::ssize(mean);
  const Map<const MatrixXf> z(z_.data(), static_cast<Index>(members() / 2), size);
  Map<MatrixXf> all(genomes_.data(), 2 * z.rows(), size);
  if (sigma.size() == mean.size()) {
    all.topRows(z.rows()).noalias() = z * Map<const Eigen::VectorXf>(sigma.data(), size).asDiagonal();
  } else {
    all.topRows(z.rows()).noalias() = z * Map<const MatrixXf>(sigma.data(), size, size).transpose();
  }
  all.bottomRows(z.rows()) = -all.topRows(z.rows());
  for (Index p = 0; p < size; ++p) all.col(p).array() += mean[p];
  normaliser.fold(shape_, members(), genomes_.data());
  set_inputs(population_.shape(), normaliser);

  const auto width = static_cast<Index>(population_.width());
  for (Index first = 0; first < all.rows(); first += width) {
    const Index count = std::min(width, all.rows() - first);
    Map<MatrixXf>(population_.block(first), width, all.cols()).topRows(count) = all.middleRows(first, count);
  }
  return population_;
}

std::vector<float> Brood::mean_gradient(std::span<const double> utilities) const {
  std::vector<float> gradient(shape_.weight_count());
  const Map<const MatrixXf> z(z_.data(), std::ssize(utilities) / 2, std::ssize(gradient));
  Map<Eigen::VectorXf>(gradient.data(), z.cols()).noalias() = z.transpose() * by_pair(utilities, -1);
  return gradient;
}

std::vector<float> Brood::sigma_gradient(std::span<const double> utilities) const {
  std::vector<float> gradient(shape_.weight_count());
  const Map<const MatrixXf> z(z_.data(), std::ssize(utilities) / 2, std::ssize(gradient));
  const Eigen::VectorXf weights = by_pair(utilities, 1);
  for (Index p = 0; p < z.cols(); ++p) gradient[p] = ((z.col(p).array().square() - 1) * weights.array()).sum();
  return gradient;
}

std::vector<float> Brood::covariance_gradient(std::span<const double> utilities) const {
  const Map<const MatrixXf> z(z_.data(), std::ssize(utilities) / 2, static_cast<Index>(shape_.weight_count()));
  std::vector<float> gradient(z.cols() * z.cols());
  const MatrixXf weighted = by_pair(utilities, 1).asDiagonal() * z;
  Map<MatrixXf>(gradient.data(), z.cols(), z.cols()).noalias() = z.transpose() * weighted;
  return gradient;
}

std::shared_ptr<const Controller> Brood::express(std::vector<float> genome, const Normaliser& normaliser) const {
  NetworkShape shape = shape_;
  set_inputs(shape, normaliser);
  normaliser.fold(shape, 1, genome.data());
  for (float& weight : genome) weight = std::clamp(weight, -NetworkShape::kLargest, NetworkShape::kLargest);
  return std::make_shared<Controller>(logic_, std::move(shape), std::move(genome));
}

void Brood::set_inputs(NetworkShape& shape, const Normaliser& normaliser) const {
  shape.offset = normaliser.offset;
  std::ranges::transform(normaliser.deviation, shape.limit.begin(),
                         [this](float deviation) { return std::min(clip_ * deviation, NetworkShape::kLargest); });
}

}  // namespace smces
