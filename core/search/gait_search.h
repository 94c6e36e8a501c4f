#pragma once

#include <memory>

#include "search/search.h"

namespace smces {

/// For a plant that leaves its starts far behind, as a walker does. docs/search.md describes it.
std::unique_ptr<Search> make_gait_search(const SearchSetup& setup);

}  // namespace smces
