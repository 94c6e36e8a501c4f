#pragma once

#include <algorithm>
#include <vector>

#include "scenario/region.h"

namespace smces::ui {

/// The states in the order in which to offer them as a chart's axes. Those in which starts differ come first, since
/// the others would draw the region as a dot.
inline std::vector<int> telling_states(const Coordinates& coordinates, const Region& region) {
  std::vector<int> states;
  for (int i = 0; i < std::ssize(coordinates.names); ++i) {
    if (coordinates.independent[i]) states.push_back(i);
  }
  std::ranges::stable_partition(states, [&](int state) { return region.half_width(state) > 0; });
  if (states.size() == 1) states.push_back(states.front());
  return states;
}

}  // namespace smces::ui
