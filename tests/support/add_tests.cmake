# The ways to add a test. Each gets a time limit. A SLOW one has the label "slow", and exists only
# with TRADING_SLOW_TESTS.
include(GoogleTest)

set(timeout_scale 1)
if(CMAKE_CROSSCOMPILING OR NOT CMAKE_BUILD_TYPE MATCHES Rel OR CMAKE_CXX_FLAGS MATCHES sanitize)
  set(timeout_scale 10)
endif()
math(EXPR quick_seconds "60 * ${timeout_scale}")
math(EXPR command_seconds "3 * ${timeout_scale}")

add_custom_target(gtests)

macro(choose_properties)
  set(properties TIMEOUT ${quick_seconds})
  set(environment "CXX=${CMAKE_CXX_COMPILER}" CPU_SECONDS=${command_seconds})
  if(arg_SLOW AND NOT TRADING_SLOW_TESTS)
    return()
  elseif(arg_SLOW)
    set(properties TIMEOUT 600 LABELS slow)
    list(POP_BACK environment)
  endif()
endmacro()

# add_each_test_of(PROGRAM PROPERTY VALUE...). Without a filter of its own, the list that ctest keeps
# would follow GTEST_FILTER. And GoogleTest passes a test that it did not run. In another shard its
# summary counts 0 tests, and with GTEST_REPEAT=0 there is no summary, with its row of equals signs.
# With GTEST_COLOR, an escape code stands just before the count.
function(add_each_test_of program)
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER *
                       PROPERTIES ${ARGN} FAIL_REGULAR_EXPRESSION "[^0-9]0.tests.from|^[^=]*$")
endfunction()

function(use_gtest target)
  target_link_libraries(${target} PRIVATE oracle GTest::gtest_main)
  trading_warnings(${target})
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)  # the test's own code builds sooner
endfunction()

# add_gtest(NAME SOURCES ... LIBRARIES ... [SLOW]): a program whose tests each become a ctest test.
function(add_gtest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg SLOW "" "SOURCES;LIBRARIES")
  choose_properties()
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
  use_gtest(${name})
  if(NOT arg_SLOW)
    add_dependencies(gtests ${name})
  endif()
  add_each_test_of(${name} ${properties})
endfunction()

# add_script_test(NAME SCRIPT ARGUMENT... [SLOW]): the script exits 77 to be skipped.
function(add_script_test name script)
  cmake_parse_arguments(PARSE_ARGV 2 arg SLOW "" "")
  choose_properties()
  cmake_path(ABSOLUTE_PATH script)
  add_test(NAME ${name} COMMAND ${script} ${arg_UNPARSED_ARGUMENTS})
  set_tests_properties(${name} PROPERTIES ${properties} SKIP_RETURN_CODE 77
                       ENVIRONMENT "${environment}")
endfunction()

# CI runs these slow tests under the sanitizers too: they reach the forks, threads and loaded modules.
function(also_under_sanitizers)
  if(TRADING_SLOW_TESTS)
    set_property(TEST ${ARGN} APPEND PROPERTY LABELS sanitized)
  endif()
endfunction()

# add_transcripts(PAGE [SLOW]): the commands on a Markdown page print what it shows.
function(add_transcripts page)
  foreach(program trading-report trading-try trading-bench)
    string(APPEND path "$<$<TARGET_EXISTS:${program}>:$<TARGET_FILE_DIR:${program}>:>")
  endforeach()
  add_script_test(Transcripts/${page} ${PROJECT_SOURCE_DIR}/tests/tools/transcripts.sh
                  ${path} ${PROJECT_SOURCE_DIR}/${page}.md ${ARGN})
endfunction()
