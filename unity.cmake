# Most of the compiler's time goes on the headers and templates that neighbouring files share. With SMCES_UNITY, a
# target compiles each of its folders as one unit, so a name in an unnamed namespace must be unique in its folder.
function(smces_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SMCES_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    # Highway has such a file include itself once for each instruction set.
    file(STRINGS ${source} includes_itself REGEX "hwy/foreach_target\\.h")
    if(NOT includes_itself)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME folder)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endif()
  endforeach()
endfunction()

if(SMCES_UNITY)
  # GCC takes an included source for a header, where a type of an unnamed namespace would be a mistake.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
endif()
