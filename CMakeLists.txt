cmake_minimum_required(VERSION 4.4)
project(Linkrinse VERSION 2.0.0 DESCRIPTION "Clean and de-duplicate lists of links" LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Linkrinse needs GCC 16 or later; this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(LINKRINSE_TESTS "Build the tests and the benchmark" ON)
option(LINKRINSE_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(LINKRINSE_WERROR "Treat warnings as errors" OFF)
set(LINKRINSE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(LINKRINSE_DATA_DIR "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH "Public data sets; tests that need them are skipped without")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules to look for.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# moc needs nothing built first, so linting need not build the libraries.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(LINKRINSE_APP_ID org.linkrinse.Linkrinse)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets)
find_package(Threads REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(absl REQUIRED)
find_package(EXPAT 2.4 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMIME REQUIRED IMPORTED_TARGET gmime-3.0)
pkg_check_modules(GUMBO REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(PSL REQUIRED IMPORTED_TARGET libpsl)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
# Not through pkg-config, whose include path would hide libzip's zip.h.
find_library(MINIZIP_LIBRARY minizip REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/zip.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp REQUIRED)

# What every target of ours is built with.
add_library(linkrinse_options INTERFACE)
target_include_directories(linkrinse_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(linkrinse_options INTERFACE
    "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:LINKRINSE_IS_TEST>>>:QT_NO_CAST_FROM_ASCII;QT_NO_CAST_TO_ASCII>" QT_NO_KEYWORDS
    LINKRINSE_VERSION="${PROJECT_VERSION}" LINKRINSE_APP_ID="${LINKRINSE_APP_ID}")
if(MSVC)
    target_compile_options(linkrinse_options INTERFACE /W4 /utf-8 $<$<BOOL:${LINKRINSE_WERROR}>:/WX>)
else()
    # -Wno-cpp: Debian's Abseil includes <ciso646>, which the standard library answers with a #warning.
    target_compile_options(linkrinse_options INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers -Wno-cpp $<$<BOOL:${LINKRINSE_WERROR}>:-Werror>)
endif()
if(LINUX)
    # Each library that is loaded for nothing slows the start.
    target_link_options(linkrinse_options INTERFACE LINKER:--as-needed)
endif()
if(LINKRINSE_SANITIZE)
    target_compile_options(linkrinse_options INTERFACE -fsanitize=${LINKRINSE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(linkrinse_options INTERFACE -fsanitize=${LINKRINSE_SANITIZE})
endif()
if(LINKRINSE_FUZZ)
    target_compile_options(linkrinse_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

if(LINKRINSE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
