// All that a module exports. The names start alike so that the linker can hide the rest.
#pragma once

#include <typeinfo>

#include "bench/row.hpp"

namespace trading::bench {

// Tells one standard library from another, whose strings and vectors cannot be passed to it.
inline const char* standardLibrary() { return typeid(std::vector<std::string>).name(); }

extern "C" const char* moduleStandardLibrary();
extern "C" void moduleRows(Scope scope, Rows* rows);

}  // namespace trading::bench
