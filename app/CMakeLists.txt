file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(recscope ${sources})
set_target_properties(recscope PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(recscope PRIVATE recscope_ui CLI11::CLI11  nlohmann_json::nlohmann_json)

# The program writes these from its own options, so they cannot fall behind.
add_custom_command(TARGET recscope POST_BUILD
    COMMAND recscope --man > ${PROJECT_BINARY_DIR}/recscope.1
    COMMAND gzip -9nf ${PROJECT_BINARY_DIR}/recscope.1
    COMMAND recscope --completion > ${PROJECT_BINARY_DIR}/recscope.bash)
