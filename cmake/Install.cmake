include(GNUInstallDirs)

install(TARGETS swdb)
install(FILES README.md LICENSE NOTICE TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs TYPE DOC)

# Installs what `swdb ARGN` prints as PATH under the shared data folder.
function(swdb_install_output path)
  set(file ${PROJECT_BINARY_DIR}/share/${path})
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/${folder})
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:swdb>\" ${ARGN} OUTPUT_FILE \"${file}\"
                                COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder})
endfunction()

swdb_install_output(man/man6/swdb.6 "manual --lang en")
swdb_install_output(man/es/man6/swdb.6 "manual --lang es")
swdb_install_output(bash-completion/completions/swdb "completion bash")
swdb_install_output(fish/vendor_completions.d/swdb.fish "completion fish --lang en")
swdb_install_output(zsh/vendor-completions/_swdb "completion zsh --lang en")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The swdb contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "The two-player card game in a browser or a terminal, in Spanish and English:
against the computer, at one screen, or with a friend online.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xdg-utils)
include(CPack)
