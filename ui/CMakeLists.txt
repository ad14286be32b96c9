file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(recscope_ui STATIC ${sources})
set_target_properties(recscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(recscope_ui PUBLIC recscope_download Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg PkgConfig::xlsxwriter)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss
    ${PROJECT_SOURCE_DIR}/resources/*.css)
qt_add_resources(recscope_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png
    ${PROJECT_SOURCE_DIR}/C*.md)
qt_add_resources(recscope_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

qt_add_translation(translations ${PROJECT_SOURCE_DIR}/resources/recscope_zh_CN.ts OPTIONS -silent)
qt_add_resources(recscope_ui translations PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
