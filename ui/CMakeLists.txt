find_package(Qt6 6.7 REQUIRED COMPONENTS Charts Concurrent LinguistTools OpenGL Widgets)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(smces_ui STATIC ${sources})
smces_compile_by_folder(smces_ui)
set_target_properties(smces_ui PROPERTIES AUTOMOC ON)
target_include_directories(smces_ui PUBLIC ${PROJECT_SOURCE_DIR})
# Qt's `signals` macro would rewrite the project's field of that name.
target_compile_definitions(smces_ui PUBLIC QT_NO_KEYWORDS)
target_link_libraries(smces_ui PUBLIC smces::core Qt6::Concurrent Qt6::OpenGL Qt6::Widgets PRIVATE Qt6::Charts)

# Nothing in the window is hot enough to pay for a slower build.
target_compile_options(smces_ui PRIVATE -O1)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(smces_ui resources BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

add_executable(smces-workbench ../app/workbench.cpp)
target_link_libraries(smces-workbench PRIVATE smces_ui)
add_dependencies(smces-workbench smces)

# The engine declares the labels and help of the project's fields, and translations/*.inc list its messages.
file(GLOB engine_texts ${PROJECT_SOURCE_DIR}/core/project/*.cpp ${PROJECT_SOURCE_DIR}/translations/*.inc)
# The target update_translations brings the .ts files up to date with the source.
qt_add_translations(
  TARGETS smces_ui
  SOURCE_TARGETS smces_ui smces-workbench
  SOURCES ${engine_texts}
  TS_FILES ${PROJECT_SOURCE_DIR}/translations/smces_de.ts
  LUPDATE_OPTIONS -locations none -no-obsolete
  LRELEASE_OPTIONS -silent
  IMMEDIATE_CALL)
