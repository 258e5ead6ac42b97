# Turns the guide's follow-ups into a header: the C++ blocks stay code, and the rest is a comment.
set(guide ${PROJECT_SOURCE_DIR}/docs/interview.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${guide})
file(READ ${guide} text)
string(REGEX REPLACE "^.*\n## Follow-ups" "" text "${text}")
string(REPLACE "```cpp" "*/" text "${text}")
string(REPLACE "```" "/*" text "${text}")
file(CONFIGURE OUTPUT follow_ups.hpp CONTENT "/*@text@*/\n" @ONLY)

target_include_directories(library-test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(follow_ups_test.cpp PROPERTIES COMPILE_DEFINITIONS GUIDE="${guide}")
