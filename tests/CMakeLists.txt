find_package(GTest REQUIRED CONFIG)
include(${PROJECT_SOURCE_DIR}/core/dependencies.cmake)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/ui/")
add_executable(smces-tests ${sources} support/fixtures.cpp)
set_target_properties(smces-tests PROPERTIES UNITY_BUILD ${SMCES_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(smces-tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
# The tests' own code is not hot, and builds far faster unoptimised.
target_compile_options(smces-tests PRIVATE -O0)
# The linker keeps the first copy of each template. The engine's optimised ones must come before the tests'.
target_link_options(smces-tests PRIVATE LINKER:--whole-archive $<TARGET_FILE:smces_core> LINKER:--no-whole-archive)
target_link_libraries(smces-tests PRIVATE smces::core hwy::hwy ONNX::onnx SQLiteCpp GTest::gtest_main GTest::gmock ${CMAKE_DL_LIBS})
add_dependencies(smces-tests smces)
# What the tests need: everything but the benchmarks, the fuzzers and the tool that draws pictures.
add_custom_target(test-programs)
add_dependencies(test-programs smces-tests)
# Tests run side by side, so a thread that waits must not spin.
gtest_discover_tests(smces-tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT OMP_WAIT_POLICY=passive)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/long_tests.cmake)

if(NOT SMCES_FUZZ)  # A program outside would need the sanitizers too.
  add_test(NAME Installation.WorksElsewhereAndEmbeds
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/install_test.sh ${PROJECT_BINARY_DIR}
                   "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}" -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}
                   -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
  set_tests_properties(Installation.WorksElsewhereAndEmbeds PROPERTIES COST 15 ENVIRONMENT OMP_WAIT_POLICY=passive)
endif()

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/embedding embedding EXCLUDE_FROM_ALL)  # For the linter.
add_subdirectory(bench)
add_subdirectory(fuzz)
if(SMCES_WORKBENCH)
  add_subdirectory(ui)
  add_dependencies(test-programs smces-workbench)
endif()
