#include "bench/compare/run.hpp"

int main(int argc, char** argv) { return trading::bench::run(argc, argv, trading::solvers()); }
