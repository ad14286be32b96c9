// Prints the seconds from a file to a data set: parsed, checked, its ids numbered and sorted, and hashed.

#include "engine/import/import.h"

#include <iostream>

int main(int argumentCount, char** arguments) {
    using namespace recscope;
    if (argumentCount != 2) {
        std::cerr << "Give the file.\n";
        return 2;
    }
    try {
        const ImportOptions options{.data = arguments[1]};
        const auto start = std::chrono::steady_clock::now();
        const auto dataset = importDataset(options);
        std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
