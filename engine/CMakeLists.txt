file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(recscope_engine STATIC ${sources})
target_link_libraries(recscope_engine
    PUBLIC recscope_options fmt::fmt
    PRIVATE Eigen3::Eigen FastFloat::fast_float ICU::uc LibArchive::LibArchive PkgConfig::xxhash TBB::tbb)
