// Prints the seconds from a file to a data set: parsed, checked, its ids numbered and sorted, and hashed.

#include "engine/import/dataset_cache.h"

#include <iostream>

int main(int argumentCount, char** arguments) {
    using namespace recscope;
    if (argumentCount < 2 || argumentCount > 3) {
        std::cerr << "Give the file and, to read it through a cache, a folder.\n";
        return 2;
    }
    try {
        const ImportOptions options{.data = arguments[1]};
        const auto start = std::chrono::steady_clock::now();
        const auto dataset = argumentCount > 2 ? importThrough(ResultStore(arguments[2], {}), options, {})
                                               : importDataset(options);
        std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
