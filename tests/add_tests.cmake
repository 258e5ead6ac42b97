# The ways to add a test. Each gets a time limit, and SLOW gives it the label "slow".
include(GoogleTest)

set(quick_seconds 60)
set(slow_seconds 600)

add_custom_target(gtests)

macro(choose_properties)
  set(properties TIMEOUT ${quick_seconds})
  if(arg_SLOW)
    set(properties TIMEOUT ${slow_seconds} LABELS slow)
  endif()
endmacro()

# add_gtest(NAME SOURCES ... LIBRARIES ... [SLOW]): a program whose tests each become a ctest test.
function(add_gtest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg SLOW "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} oracle GTest::gtest_main)
  trading_warnings(${name})
  add_dependencies(gtests ${name})
  choose_properties()
  gtest_discover_tests(${name} DISCOVERY_TIMEOUT 60 PROPERTIES ${properties})
endfunction()

# add_script_test(NAME SCRIPT ARGUMENT... [SLOW]): the script exits 77 to be skipped.
function(add_script_test name script)
  cmake_parse_arguments(PARSE_ARGV 2 arg SLOW "" "")
  cmake_path(ABSOLUTE_PATH script)
  add_test(NAME ${name} COMMAND ${script} ${arg_UNPARSED_ARGUMENTS})
  choose_properties()
  set_tests_properties(${name} PROPERTIES ${properties} SKIP_RETURN_CODE 77
                       ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endfunction()

# add_transcripts(PAGE [SLOW]): the commands on a Markdown page print what it shows.
function(add_transcripts page)
  add_script_test(Transcripts/${page} ${PROJECT_SOURCE_DIR}/tests/transcripts.sh
                  ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/${page}.md ${ARGN})
endfunction()
