// Whole files, and small steps through their text.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace plumbing {

using Path = std::filesystem::path;
using Lines = std::vector<std::string>;
using Words = std::vector<std::string>;

// Both throw std::runtime_error, naming the file.
std::string readFile(const Path& path);
void writeFile(const Path& path, std::string_view contents);

Lines linesOf(const std::string& text);
void replaceAll(std::string& text, std::string_view old, std::string_view replacement);
std::string escaped(std::string_view text, std::string_view special);  // with backslashes

Words operator+(Words words, const Words& more);
std::string joined(const Words& words, std::string_view separator);

}  // namespace plumbing
