find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(recscope_engine STATIC ${sources})
target_link_libraries(recscope_engine
    PUBLIC recscope_options fmt::fmt
    PRIVATE Eigen3::Eigen FastFloat::fast_float ICU::uc LibArchive::LibArchive PkgConfig::xxhash TBB::tbb)
