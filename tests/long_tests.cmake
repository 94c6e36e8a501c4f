# CTest reads this after it has found the engine's tests. It starts the costliest first, so that none ends alone.
set_tests_properties([[Each/Method.ARunPutDownAfterEveryPieceOfWorkEndsTheSame/"paper"]] PROPERTIES COST 40)
set_tests_properties(
  Guarantee.RetriesDoNotCertifyAnUnsafePolicyMoreOftenThanDelta
  Guarantee.TheBestOfManyBoundsIsNotTooHighMoreOftenThanDelta
  Manual.EachPagesCommandsWorkAfterTheReadmes
  PROPERTIES COST 15)
