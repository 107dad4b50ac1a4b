find_package(Qt6 REQUIRED COMPONENTS Test)
set(SLIPWAY_SHARED_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH
    "Other people's files to test against; the tests that need them are skipped without")

slipway_tier(tests LINKS Qt6::Test Qt6::Widgets HEADERS <QApplication> <QTest> <QJsonArray> <QJsonObject> <QTemporaryDir>)
slipway_layer(support TIER tests USES shell cli Qt6::Test Qt6::PrintSupport)
target_compile_definitions(support PRIVATE SLIPWAY_SHARED_DATA="${SLIPWAY_SHARED_DATA}"
                           SLIPWAY_SOURCE="${PROJECT_SOURCE_DIR}" SLIPWAY_PROGRAM="$<TARGET_FILE:slipway>")

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */tst_*.cpp)
foreach(source IN LISTS test_sources)
    string(REGEX REPLACE "^(.*)/tst_(.*)\\.cpp$" "\\1_\\2" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE support bundle)
    slipway_use_tier(${name} tests)
    add_dependencies(${name} slipway)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8" TIMEOUT 1800)
endforeach()

set_source_files_properties(ui/tst_translation.cpp PROPERTIES COMPILE_DEFINITIONS SLIPWAY_CMAKE="${CMAKE_COMMAND}")

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(slipway_bench ${bench_sources})
slipway_group_for_unity(slipway_bench ${bench_sources})
target_link_libraries(slipway_bench PRIVATE support bundle)
slipway_use_tier(slipway_bench tests)

# Every build compiles the fuzzer's source, so that it keeps up with the parsers.
add_library(fuzz_parsers OBJECT fuzz/parsers.cpp)
target_link_libraries(fuzz_parsers PUBLIC document)
if(SLIPWAY_FUZZ)
    add_executable(slipway_fuzz)
    target_link_libraries(slipway_fuzz PRIVATE fuzz_parsers -fsanitize=fuzzer)
endif()

# The layers' promise, put to the compiler: each include below points the wrong way, and must not be found.
function(slipway_forbid layer header)
    set(name layers_${layer})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include <${header}>\n")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:${layer},INCLUDE_DIRECTORIES>)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target ${name} --config $<CONFIG>)
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON
                         PASS_REGULAR_EXPRESSION "${header}'?:? +(No such file|file not found)")
endfunction()
slipway_forbid(base core/sheet/page.h)
slipway_forbid(document QString)
slipway_forbid(model QWidget)
slipway_forbid(cli ui/editors/editor.h)
