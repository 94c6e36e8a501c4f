#pragma once

#include <cstddef>
#include <cstdint>

#include "problem/problem.h"

namespace smces {

/// The gait search's sizes, and how they change as it spends its effort. `progress` runs from 0 to 1.
class GaitSchedule {
 public:
  /// Until here several starts race each other, and limits that do not end a rollout hardly count.
  static constexpr double kEndOfRace = 0.4;
  /// From here the search narrows, and minds its failures more and more.
  static constexpr double kStartOfFinish = 0.55;
  /// From here the inputs keep their scale.
  static constexpr double kEndOfScaling = 0.7;

  /// `warm` is a search that starts from a policy that already works. The problem must outlive this.
  GaitSchedule(const Problem& problem, const NetworkShape& shape, bool warm);

  /// From 0 to 1 over the finish.
  [[nodiscard]] static double finish(double progress);
  /// What breaking a limit costs. Below 1, speeding still pays.
  [[nodiscard]] static double multiplier(double progress);

  [[nodiscard]] std::size_t racers(double progress) const;
  [[nodiscard]] double sigma(double progress) const;
  [[nodiscard]] double step(double progress) const;
  /// As in gait_utilities.
  [[nodiscard]] double boldness(double progress) const { return first_boldness_ * (1 - finish(progress)); }
  [[nodiscard]] int horizon(double progress, std::uint64_t generation) const;
  [[nodiscard]] Stepping stepping(double progress, int substeps) const;
  /// As in GaitWorth.
  [[nodiscard]] int end_of_start(int horizon) const;

  std::size_t population;
  std::size_t scenarios;
  double effort;  ///< In control steps.

 private:
  const Model& model_;
  std::size_t starts_;
  double first_sigma_;
  double last_sigma_;
  double first_step_;
  double first_boldness_;
  int first_horizon_;
};

}  // namespace smces
