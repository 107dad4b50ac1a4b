#pragma once

#include "ui/editors/editor.h"

namespace slipway {

/// One kind of document, as the shell knows it.
struct Kind {
    QString menuText;
    QString purpose;
    std::function<Content()> blank;
    std::function<Editor*(Workspace&, Document&)> editor;
};

/// In the order of Content's alternatives.
std::vector<Kind> documentKinds();

} // namespace slipway
