# Apart from the engine, which has no Qt, and from ui/, which the download subcommand does not need.
add_library(recscope_download STATIC download.cpp)
target_compile_definitions(recscope_download PUBLIC QT_NO_EMIT)
target_link_libraries(recscope_download PUBLIC recscope_engine Qt6::Network)
