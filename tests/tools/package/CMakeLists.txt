set_directory_properties(PROPERTIES LABELS package)

foreach(way installed fetched packaged extended)
  add_script_test(Package/${way} package.sh ${way} ${PROJECT_BINARY_DIR} $<CONFIG> SLOW)
endforeach()
