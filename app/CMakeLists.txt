slipway_layer(cli TIER gui USES render charts)

add_executable(slipway main.cpp)
target_link_libraries(slipway PRIVATE cli shell bundle)
target_compile_definitions(slipway PRIVATE SLIPWAY_VERSION="${PROJECT_VERSION}")
set_target_properties(slipway PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
