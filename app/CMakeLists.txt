file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(recscope ${sources})
set_target_properties(recscope PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(recscope PRIVATE recscope_ui CLI11::CLI11 ICU::uc nlohmann_json::nlohmann_json)

include(GNUInstallDirs)
install(TARGETS recscope)
