#pragma once

#include <cstddef>
#include <string>

namespace slipway {

/// Refuses to add to a list that is full.
void checkRoomFor(std::size_t present, std::size_t most, const std::string& things);

} // namespace slipway

/// What Slipway refuses outright, so that no input can exhaust time or memory.
namespace slipway::limits {

inline constexpr std::size_t fileMebibytes = 64;
inline constexpr std::size_t fileBytes = fileMebibytes * 1024 * 1024;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t keysInObject = 1000;
inline constexpr std::size_t nameCharacters = 1000;
inline constexpr std::size_t ships = 10'000;
inline constexpr std::size_t pages = 5000;
inline constexpr int systems = 2000;
inline constexpr int size = 10'000;
inline constexpr int thrust = 100;
inline constexpr int fuelBoxes = 10'000;

} // namespace slipway::limits
