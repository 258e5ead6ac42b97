# What builds.cpp needs to link this build's benchmarks, and to say how its library was compiled.
get_target_property(library_folder trading SOURCE_DIR)
get_directory_property(highway_version DIRECTORY ${library_folder} DEFINITION hwy_VERSION)

# A flag can come from a variable as the library's folder sees it, or from the library's target.
get_directory_property(flags DIRECTORY ${library_folder} DEFINITION CMAKE_CXX_FLAGS)
set(configs ${CMAKE_BUILD_TYPE} ${CMAKE_CONFIGURATION_TYPES})
list(REMOVE_DUPLICATES configs)
foreach(config ${configs})
  string(TOUPPER ${config} upper)
  get_directory_property(more DIRECTORY ${library_folder} DEFINITION CMAKE_CXX_FLAGS_${upper})
  string(APPEND flags "$<$<CONFIG:${config}>: ${more}>")
endforeach()
set(options "$<TARGET_PROPERTY:COMPILE_OPTIONS>;$<TARGET_PROPERTY:COMPILE_FLAGS>")
# A configuration's own setting of link-time optimisation, on or off, overrides the general one.
set(ipo_in_general "$<TARGET_PROPERTY:INTERPROCEDURAL_OPTIMIZATION>")
set(ipo_in_config "$<TARGET_PROPERTY:INTERPROCEDURAL_OPTIMIZATION_$<UPPER_CASE:$<CONFIG>>>")
set(ipo "$<IF:$<STREQUAL:${ipo_in_config},>,${ipo_in_general},${ipo_in_config}>")
list(APPEND options "$<$<BOOL:${ipo}>:${CMAKE_CXX_COMPILE_OPTIONS_IPO}>")
set(warning_or_nothing "^(-W[a-z0-9=+-]*)?$")
string(APPEND flags " $<JOIN:$<FILTER:${options},EXCLUDE,${warning_or_nothing}>, >")

# These are shown, and are not needed for linking.
set(definitions "$<REMOVE_DUPLICATES:$<TARGET_PROPERTY:COMPILE_DEFINITIONS>>")
set(details "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions}, -D>>")
get_target_property(sources trading SOURCES)
foreach(source ${sources})
  cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${library_folder})
  cmake_path(GET source FILENAME name)
  foreach(property COMPILE_OPTIONS COMPILE_FLAGS COMPILE_DEFINITIONS)
    get_source_file_property(own ${source} TARGET_DIRECTORY trading ${property})
    if(own)
      string(APPEND details ", $<JOIN:${own}, > for ${name}")
    endif()
  endforeach()
endforeach()
if(highway_version)
  string(APPEND details ", Highway ${highway_version}")
endif()

# Every build gets this, so that the same sources give the same addresses.
target_sources(bench-objects PRIVATE ${CMAKE_CURRENT_LIST_DIR}/other_build/same_standard_library.cpp)
set(objects "$<TARGET_OBJECTS:trading>;$<TARGET_OBJECTS:bench-objects>")
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/build-$<CONFIG>.txt CONTENT
"compiler ${CMAKE_CXX_COMPILER}
version ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}
flags ${flags}
details ${details}
sysroot ${sysroot_flags}
object $<JOIN:${objects},\nobject >
library $<TARGET_FILE:bench-series>
library $<TARGET_FILE:hwy::hwy>
" CONDITION $<COMPILE_LANGUAGE:CXX> TARGET trading)
