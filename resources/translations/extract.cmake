# Writes every text that a translator needs to FOLDER/slipway.pot:  cmake -D FOLDER=... -P extract.cmake
cmake_minimum_required(VERSION 3.25)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
file(GLOB_RECURSE sources RELATIVE ${root} ${root}/app/*.cpp ${root}/core/*.h ${root}/core/*.cpp ${root}/ui/*.h
     ${root}/ui/*.cpp)

# xgettext cannot read JSON, so it gets copies of the rules in which the texts are marked as in the source.
function(mark_rules name keys)
    file(READ ${root}/resources/rules/${name} text)
    string(REGEX REPLACE "\"(${keys})\": (\"[^\"{][^\"]*\"|\"{}[^\"]*\")" "marked(\\2)" text "${text}")
    file(WRITE ${FOLDER}/resources/rules/${name} "${text}")
    set(sources ${sources} resources/rules/${name} PARENT_SCOPE)
endfunction()
mark_rules(dark-future.json "name|note|mark")
mark_rules(engines.json "family|note|source")
mark_rules(full-thrust.json "name|description|mark")
mark_rules(full-thrust-symbols.json "text")
mark_rules(pioneer.json "version")

execute_process(
    COMMAND xgettext --language=C++ --from-code=UTF-8 --qt --package-name=Slipway --output=${FOLDER}/slipway.pot
            --directory=${FOLDER} --directory=${root} --keyword --keyword=tr --keyword=phrase --keyword=marked
            --keyword=wholeQuantity --keyword=counted:2,3 ${sources}
    COMMAND_ERROR_IS_FATAL ANY)
