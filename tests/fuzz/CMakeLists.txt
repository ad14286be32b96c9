# Without libFuzzer it is only compiled, so that the checks cover it.
if(RECSCOPE_FUZZ)
    add_executable(fuzzer fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE recscope_engine LibArchive::LibArchive)
