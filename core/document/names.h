#pragma once

#include "core/format/document_file.h"

namespace slipway {

/// The name that the user gave a document, or else its only design or vehicle. It may be empty.
template <class Study>
std::string nameOf(const Study& study)
    requires requires { study.name; }
{
    return study.name;
}
inline std::string nameOf(const fullthrust::Fleet& fleet) {
    return fleet.shortName();
}
inline std::string nameOf(const darkfuture::Garage& garage) {
    return garage.name.empty() && garage.vehicles.size() == 1 ? garage.vehicles.front()->name : garage.name;
}

/// What a document with no name is called.
inline std::string untitled(const fullthrust::Fleet& /*fleet*/) {
    return phrase("Fleet");
}
inline std::string untitled(const fullthrust::EngineStudy& /*study*/) {
    return phrase("Engine study");
}
inline std::string untitled(const pioneer::HyperdriveStudy& /*study*/) {
    return phrase("Hyperdrive study");
}
inline std::string untitled(const darkfuture::Garage& /*garage*/) {
    return phrase("Garage");
}

} // namespace slipway
