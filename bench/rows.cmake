# The rows as objects, for this build and for those of --against and --build (compare/module).
if(NOT TARGET hwy::hwy)
  find_package(hwy REQUIRED CONFIG)  # the one that the library found, which only its folder sees
endif()
set(bench ${CMAKE_CURRENT_LIST_DIR})
add_library(bench-rows OBJECT ${bench}/solver_benchmark.cpp ${bench}/baselines.cpp
  ${bench}/baselines_native.cpp ${bench}/instruction_sets.cpp ${bench}/interview_answer.cpp
  ${bench}/pool.cpp ${bench}/compare/module/entry.cpp)
set_target_properties(bench-rows PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(bench-rows PUBLIC ${bench}/..)
target_link_libraries(bench-rows PUBLIC trading::trading PRIVATE hwy::hwy $<TARGET_NAME_IF_EXISTS:trading-highway>)
target_compile_options(bench-rows PRIVATE ${alignment_flags})

include(CheckCXXCompilerFlag)
foreach(flag -march=native -mprefer-vector-width=512 -funroll-loops)
  string(MAKE_C_IDENTIFIER "has${flag}" supported)
  check_cxx_compiler_flag(${flag} ${supported})
  if(${supported})
    list(APPEND native_flags ${flag})
  endif()
endforeach()
set_source_files_properties(${bench}/baselines_native.cpp PROPERTIES COMPILE_OPTIONS "${native_flags}")

# What compare/side.cpp needs to link these objects, and to say how they were built.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
set(objects "$<TARGET_OBJECTS:trading>;$<TARGET_OBJECTS:bench-rows>;$<TARGET_OBJECTS:bench-shapes>")
file(GENERATE OUTPUT side.txt CONTENT "compiler ${CMAKE_CXX_COMPILER}
version ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}
flags ${flags}
object $<JOIN:${objects},\nobject >
library $<TARGET_FILE:hwy::hwy>
")
