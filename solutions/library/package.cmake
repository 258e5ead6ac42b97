# What cmake --install and cpack deliver.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/trading)
install(TARGETS trading EXPORT trading-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/trading TYPE INCLUDE)
install(EXPORT trading-targets NAMESPACE trading:: DESTINATION ${package_folder})
write_basic_package_version_file(trading-config-version.cmake COMPATIBILITY SameMajorVersion)
configure_file(library/trading-config.cmake.in trading-config.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/trading-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/trading-config-version.cmake
        DESTINATION ${package_folder})
if(TRADING_BUILD_CLI)
  set_target_properties(trading-report PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS trading-report)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_CONTACT "trading-report maintainers")
set(CPACK_PACKAGE_DESCRIPTION "The trading-report command, and its C++20 library.")
set(CPACK_STRIP_FILES ON)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
# A downloaded Highway is installed beside the library, and in a .deb would clash with the system's.
if(DPKG_SHLIBDEPS AND hwy_FOUND)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)  # what the command needs
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libhwy-dev (>= ${hwy_VERSION})")  # what the library needs
endif()
include(CPack)
