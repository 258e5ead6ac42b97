add_gtest(shapes-test SOURCES shapes_test.cpp LIBRARIES shapes)

add_executable(cheat-bench cheat.cpp)
target_link_libraries(cheat-bench PRIVATE bench-jobs)
trading_warnings(cheat-bench)
foreach(job total trades)
  add_test(NAME BenchRefusesAWrongResult/${job} COMMAND sh -c
           "\"$0\" --benchmark_filter=${job}/uniform/cheat; echo status $?" $<TARGET_FILE:cheat-bench>)
  set_tests_properties(BenchRefusesAWrongResult/${job} PROPERTIES
                       PASS_REGULAR_EXPRESSION "wrong result from ${job}/uniform/cheat\nstatus 1")
endforeach()
