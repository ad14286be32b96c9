find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(test_support STATIC support/fixtures.cpp support/workbench.cpp)
target_compile_definitions(test_support PUBLIC RECSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC recscope_ui Qt6::Test rapidcheck PRIVATE LibArchive::LibArchive)

# One program for each folder, and one ctest entry for each of its files.
foreach(folder engine ui app)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests support/main.cpp ${sources})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}_tests PRIVATE test_support)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}_tests ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
    endforeach()
endforeach()
add_dependencies(app_tests recscope)

add_executable(live_benchmark benchmarks/live_benchmark.cpp)
target_link_libraries(live_benchmark PRIVATE test_support)
