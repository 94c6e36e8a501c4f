find_package(Qt6 REQUIRED COMPONENTS Charts Test)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/(.*)_test.cpp" "\\1" name ${source})
  set(program smces-ui-${name}-test)
  add_executable(${program} ${source})
  set_target_properties(${program} PROPERTIES AUTOMOC ON)
  target_compile_options(${program} PRIVATE -O0)
  target_link_libraries(${program} PRIVATE smces_ui Qt6::Charts Qt6::Test)
  add_dependencies(${program} smces)
  add_dependencies(test-programs ${program})
  add_test(NAME ui.${name} COMMAND ${program})
  set_tests_properties(ui.${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;OMP_WAIT_POLICY=passive")
endforeach()

set_tests_properties(ui.deploy ui.window ui.results ui.design PROPERTIES COST 20)  # The longest start first.

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
target_compile_definitions(smces-ui-language-test PRIVATE SMCES_SOURCE="${PROJECT_SOURCE_DIR}"
                                                          SMCES_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# These two start an X server of their own, and are skipped where there is no Xvfb.
add_test(NAME ui.scene-no-glx COMMAND smces-ui-scene-test --no-glx)
set_tests_properties(ui.scene ui.scene-no-glx PROPERTIES SKIP_RETURN_CODE 77)

add_executable(smces-draw-pictures draw_pictures.cpp)
target_compile_options(smces-draw-pictures PRIVATE -O0)
target_link_libraries(smces-draw-pictures PRIVATE smces_ui)

add_executable(bench-workbench ../bench/workbench.cpp)
target_compile_options(bench-workbench PRIVATE -O0)
target_link_libraries(bench-workbench PRIVATE smces_ui Qt6::Test)
add_dependencies(bench-workbench smces)
