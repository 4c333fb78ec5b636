set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(linkrinse-cli ${cli_sources})
target_link_libraries(linkrinse-cli PRIVATE linkrinse_core)

add_executable(linkrinse WIN32 window/main.cpp)
target_link_libraries(linkrinse PRIVATE linkrinse_ui)
