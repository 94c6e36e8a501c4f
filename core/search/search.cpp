#include "search/search.h"

#include "search/brood.h"
#include "search/default_search.h"
#include "search/gait_search.h"
#include "search/paper_search.h"

namespace smces {

std::pair<std::vector<float>, Normaliser> SearchSetup::first_genome(StreamKey stream, std::uint64_t index) const {
  Normaliser normaliser = Normaliser::identity(shape().inputs());
  if (!start) return {random_genome(shape(), stream, index, 0.01F), normaliser};
  normaliser.offset = start->shape().offset;
  return {start->weights(), normaliser};
}

std::unique_ptr<Search> make_search(const SearchSetup& setup) {
  const SearchMethod method = setup.problem.project().search.method;
  if (method == SearchMethod::Gait) return make_gait_search(setup);
  return method == SearchMethod::Paper ? make_paper_search(setup) : make_default_search(setup);
}

}  // namespace smces
