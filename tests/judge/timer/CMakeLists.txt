# The timer links these into the builds that it compares.
add_library(try-answer-benchmark OBJECT answer_benchmark.cpp)
add_library(try-rival-benchmark OBJECT rival_benchmark.cpp)
foreach(target try-answer-benchmark try-rival-benchmark)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  target_link_libraries(${target} PRIVATE bench-series)
  trading_warnings(${target})
endforeach()

add_executable(try-timer main.cpp)
add_dependencies(try-timer try-answer-benchmark try-rival-benchmark)
target_compile_definitions(try-timer PRIVATE
  ANSWER_BENCHMARK="$<TARGET_OBJECTS:try-answer-benchmark>"
  RIVAL_BENCHMARK="$<TARGET_OBJECTS:try-rival-benchmark>"
  SERIES_LIBRARY="$<TARGET_FILE:bench-series>")
target_link_libraries(try-timer PRIVATE bench-compare)
trading_warnings(try-timer)
