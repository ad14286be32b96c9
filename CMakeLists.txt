cmake_minimum_required(VERSION 3.25)
project(RecScope VERSION 0.1.0 DESCRIPTION "A desktop workbench for recommender systems" LANGUAGES CXX)

option(RECSCOPE_TESTS "Build the tests and benchmarks" OFF)
option(RECSCOPE_FUZZ "Build the libFuzzer targets" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "")
endif()

# Batches of files compile and lint several times faster, since they share their headers.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)

# The moc of Qt 6.4 cannot parse <concepts>, and has no need to: this skips it by its include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

include(dependencies.cmake)

# Designated initialisers leave members at their defaults on purpose.
add_library(recscope_options INTERFACE)
target_include_directories(recscope_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(recscope_options INTERFACE RECSCOPE_VERSION="${PROJECT_VERSION}")
target_compile_options(recscope_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -Wold-style-cast -Wcast-qual
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers)

add_subdirectory(engine)
add_subdirectory(download)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(RECSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(RECSCOPE_TESTS OR RECSCOPE_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
