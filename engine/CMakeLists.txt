file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(recscope_engine STATIC ${sources})
set_source_files_properties(compute/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(recscope_engine
    PUBLIC recscope_options fmt::fmt
    PRIVATE Eigen3::Eigen EXPAT::EXPAT FastFloat::fast_float ICU::uc LibArchive::LibArchive
        nlohmann_json::nlohmann_json TBB::tbb tomlplusplus::tomlplusplus PkgConfig::libhwy PkgConfig::libxxhash PkgConfig::openblas)
