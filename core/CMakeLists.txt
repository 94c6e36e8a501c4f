find_path(BOOST_INCLUDE_DIR boost/version.hpp REQUIRED)
include(dependencies.cmake)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/mpi_module.cpp$")
add_library(smces_core STATIC ${sources})
add_library(smces::core ALIAS smces_core)
smces_compile_by_folder(smces_core)
target_include_directories(smces_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(smces_core PROPERTIES EXPORT_NAME core)
target_compile_features(smces_core PUBLIC cxx_std_23)
# An embedding program compiles some of the engine's inline functions, and must round as the rest does.
target_compile_options(smces_core INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)
target_include_directories(smces_core SYSTEM PRIVATE ${BOOST_INCLUDE_DIR} ${TOML_INCLUDE_DIR})
# Eigen's own threads would make a sum's order depend on the thread count.
target_compile_definitions(smces_core PUBLIC EIGEN_DONT_PARALLELIZE)
set_source_files_properties(support/version.cpp PROPERTIES COMPILE_DEFINITIONS SMCES_VERSION="${PROJECT_VERSION}")
target_link_libraries(smces_core
  PUBLIC Eigen3::Eigen mujoco::mujoco nlohmann_json::nlohmann_json
  PRIVATE hwy::hwy OpenMP::OpenMP_CXX OpenSSL::Crypto SQLiteCpp)

include(cluster.cmake)
include(control.cmake)
include(onnx.cmake)
