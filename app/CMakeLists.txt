find_package(CLI11 REQUIRED CONFIG)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(smces smces.cpp ${cli_sources})
set_target_properties(smces PROPERTIES UNITY_BUILD ${SMCES_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(smces PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(smces PRIVATE smces::core CLI11::CLI11)
