include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
set(docs ${share}/doc/recscope)

install(TARGETS recscope)
install(FILES recscope.desktop DESTINATION ${share}/applications)
install(FILES recscope.xml DESTINATION ${share}/mime/packages)
install(FILES ../resources/icons/recscope.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_BINARY_DIR}/recscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/recscope.bash DESTINATION ${share}/bash-completion/completions RENAME recscope)
install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE copyright DESTINATION ${docs})
install(DIRECTORY ../docs ../cluster DESTINATION ${docs} USE_SOURCE_PERMISSIONS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME recscope)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop workbench for recommender systems")
set(CPACK_PACKAGE_CONTACT "The RecScope project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Opens ratings or an event log, tunes and compares recommenders, explains their\nlists, and writes reports.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the linker does not show.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, fonts-inter, fonts-wqy-microhei, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
