cmake_minimum_required(VERSION 3.28)
project(smces VERSION 0.1.0 LANGUAGES C CXX)

option(SMCES_WORKBENCH "Build the Qt workbench" ON)
option(SMCES_TESTS "Build the tests and benchmarks" ON)
option(SMCES_FUZZ "Link the fuzzers, which takes clang" OFF)
option(SMCES_UNITY "Compile many files as one, which is quicker from nothing and slower after a small change" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A fused multiply-add rounds once, so the verifier would no longer match the exported C bit for bit.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)

include(unity.cmake)

# As in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/smces)
foreach(data IN ITEMS projects firmware)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${data} ${PROJECT_BINARY_DIR}/share/smces/${data} SYMBOLIC)
endforeach()

add_subdirectory(core)
add_subdirectory(firmware)
add_subdirectory(app)
add_dependencies(smces smces-emulator)
if(SMCES_WORKBENCH)
  add_subdirectory(ui)
endif()
add_subdirectory(packaging)
if(SMCES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
