#pragma once

// How the parts that the searches share are written into a checkpoint.

#include "scenario/scenario.h"
#include "search/normaliser.h"
#include "search/search.h"
#include "support/json.h"

namespace smces {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Goal, growth, any_certificate)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scenario, key, index, shell)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Moments, weight, mean, scatter)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Normaliser, offset, deviation, matrix, authority)

}  // namespace smces
