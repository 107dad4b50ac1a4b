#include "core/base/limits.h"

#include "core/base/diagnostic.h"
#include "core/base/numbers.h"
#include "core/base/phrase.h"

namespace slipway {

void checkRoomFor(std::size_t present, std::size_t most, const std::string& things) {
    if (present >= most) {
        refuse(phrase("A document is limited to {} {}", figure(static_cast<Whole>(most)), things));
    }
}

} // namespace slipway
