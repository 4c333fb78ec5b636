file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(linkrinse_ui STATIC ${sources})
set_target_properties(linkrinse_ui PROPERTIES AUTOMOC ON)
target_link_libraries(linkrinse_ui PUBLIC linkrinse_core Qt6::Widgets)
target_precompile_headers(linkrinse_ui PRIVATE <QtWidgets> <absl/container/flat_hash_map.h> <thread>)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(linkrinse_ui manual PREFIX /linkrinse BASE ${PROJECT_SOURCE_DIR} OPTIONS --no-compress FILES ${pages})
qt_add_resources(linkrinse_ui window
    PREFIX /linkrinse BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress
    FILES ${PROJECT_SOURCE_DIR}/resources/example.txt ${PROJECT_SOURCE_DIR}/resources/${LINKRINSE_APP_ID}.svg)
