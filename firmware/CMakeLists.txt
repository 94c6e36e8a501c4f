# The parts of this folder that run on the host. The rest is built by smces, for each policy.

# The workbench's end of the serial link uses the board's own frames.
target_sources(smces_core PRIVATE loop/frame.c)

foreach(tool IN ITEMS clang ld.lld llvm-nm llvm-objcopy llvm-size)
  string(MAKE_C_IDENTIFIER SMCES_${tool} variable)
  string(TOUPPER ${variable} variable)
  find_program(${variable} ${tool})
  if(${variable})
    list(APPEND tools ${${variable}})
  endif()
endforeach()
list(JOIN tools : tools)
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/deploy/board/tools.cpp TARGET_DIRECTORY smces_core
  PROPERTIES COMPILE_DEFINITIONS SMCES_CONFIGURED_TOOLS="${tools}")

# Unicorn is under the GPL, version 2, so this program alone links it, and links nothing else.
find_path(UNICORN_INCLUDE_DIR unicorn/unicorn.h REQUIRED)
find_library(UNICORN_LIBRARY unicorn REQUIRED)
file(GLOB emulator_sources CONFIGURE_DEPENDS emulator/*.cpp)
add_executable(smces-emulator ${emulator_sources} ${PROJECT_SOURCE_DIR}/core/deploy/board/intel_hex.cpp)
set_target_properties(smces-emulator PROPERTIES UNITY_BUILD ${SMCES_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(smces-emulator PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_include_directories(smces-emulator SYSTEM PRIVATE ${UNICORN_INCLUDE_DIR})
target_link_libraries(smces-emulator PRIVATE ${UNICORN_LIBRARY})
install(TARGETS smces-emulator)
