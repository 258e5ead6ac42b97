# With one fixed target Highway needs only its headers, so the host's copy serves. Only the code that
# uses Highway gets ARM_ARCHITECTURE, so that the rest is built once for all of them.
add_library(hwy::hwy INTERFACE IMPORTED)
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
target_compile_options(hwy::hwy INTERFACE -march=${ARM_ARCHITECTURE})
