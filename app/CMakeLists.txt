set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(linkrinse-cli ${cli_sources})
target_link_libraries(linkrinse-cli PRIVATE linkrinse_core)

add_executable(linkrinse WIN32 MACOSX_BUNDLE window/main.cpp)
target_link_libraries(linkrinse PRIVATE linkrinse_ui)
set_target_properties(linkrinse PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/Info.plist.in)

if(LINUX AND NOT LINKRINSE_SANITIZE)
    # The compiler is newer than Debian's C++ library, so the package could not depend on that.
    target_link_options(linkrinse-cli PRIVATE -static-libstdc++)
    target_link_options(linkrinse PRIVATE -static-libstdc++)
endif()

include(GNUInstallDirs)
set(resources ${PROJECT_SOURCE_DIR}/resources)
install(TARGETS linkrinse linkrinse-cli BUNDLE DESTINATION .)
install(FILES ${resources}/${LINKRINSE_APP_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/${LINKRINSE_APP_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${resources}/${LINKRINSE_APP_ID}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${resources}/linkrinse.1 ${resources}/linkrinse-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${resources}/linkrinse-cli.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME linkrinse-cli)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/linkrinse)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/linkrinse)

set(CPACK_PACKAGE_NAME linkrinse)
set(CPACK_PACKAGE_CONTACT "The Linkrinse developers")
set(CPACK_PACKAGE_DESCRIPTION "Normalises links, strips their trackers and finds repeats, in a window or on\nthe command line. Nothing is ever fetched.")
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these plug-ins at run time, so they cannot be computed from the programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6")
include(CPack)
