#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "verification/subject.h"

namespace smces {

/// Scenarios 0 to size - 1 of one stream, with the size fixed beforehand. It can be put down after any batch, and
/// taken up again.
struct Sample {
  /// The lowest-numbered counterexamples are kept, up to this many.
  static constexpr std::size_t kMostKept = 32;

  StreamKey key = 0;
  std::uint64_t size = 0;
  std::uint64_t done = 0;
  std::uint64_t failures = 0;
  std::optional<double> lowest_return;  ///< Among the scenarios that passed, as is the sum.
  double sum_of_returns = 0;

  [[nodiscard]] bool complete() const { return done >= size; }
  /// Runs up to `batches` batches, as far as the first that has a failure, and returns the counterexamples that are
  /// kept. What ran beyond that one is dropped, and its steps are added to `dropped_steps`.
  std::vector<Counterexample> advance(const Subject& subject, std::size_t batches, std::uint64_t& dropped_steps);
};

}  // namespace smces
