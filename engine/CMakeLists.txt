file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(recscope_engine STATIC ${sources})
# Highway includes each of these again for every instruction set.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Tiles are arrays of vectors, which SVE's cannot be, so Arm uses NEON. SSSE3 would add only build time.
target_compile_definitions(recscope_engine
    PUBLIC "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
target_link_libraries(recscope_engine
    PUBLIC recscope_options fmt::fmt
    PRIVATE Boost::headers Eigen3::Eigen EXPAT::EXPAT FastFloat::fast_float ICU::uc LibArchive::LibArchive
        nlohmann_json::nlohmann_json TBB::tbb tomlplusplus::tomlplusplus ZLIB::ZLIB
        PkgConfig::libhwy PkgConfig::libhwy-contrib PkgConfig::libxxhash)

# The recipes are compiled in.
file(GLOB recipes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/recipes/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recipes})
foreach(recipe ${recipes})
    cmake_path(GET recipe STEM name)
    file(READ ${recipe} text)
    string(APPEND entries "{\"${name}\", R\"recipe(${text})recipe\"},\n")
endforeach()
file(CONFIGURE OUTPUT recipes.inc CONTENT "@entries@" @ONLY)
target_include_directories(recscope_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
