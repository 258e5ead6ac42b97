# What builds.cpp needs to link this build's benchmarks, and to say how they were compiled.
set(flags "${CMAKE_CXX_FLAGS}")
set(configs ${CMAKE_BUILD_TYPE} ${CMAKE_CONFIGURATION_TYPES})
list(REMOVE_DUPLICATES configs)
foreach(config ${configs})
  string(TOUPPER ${config} upper)
  string(APPEND flags "$<$<CONFIG:${config}>: ${CMAKE_CXX_FLAGS_${upper}}>")
endforeach()

set(objects "$<TARGET_OBJECTS:trading>;$<TARGET_OBJECTS:bench-objects>")
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/build-$<CONFIG>.txt CONTENT
"compiler ${CMAKE_CXX_COMPILER}
version ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}
flags ${flags}
sysroot ${sysroot_flags}
object $<JOIN:${objects},\nobject >
library $<TARGET_FILE:bench-series>
library $<TARGET_FILE:hwy::hwy>
")
