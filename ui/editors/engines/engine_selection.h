#pragma once

#include "core/fullthrust/study/engine_study.h"
#include "ui/editors/selection.h"

namespace slipway {

/// What is selected in an engine study's editor.
class EngineSelection : public SelectionOf<fullthrust::EngineStudy> {
public:
    enum Section { Whole, Engines };

    explicit EngineSelection(DocumentOf<fullthrust::EngineStudy>& document) : SelectionOf(document, Engines) {
        update();
    }

    const fullthrust::EngineStudy& study() const { return document().value(); }
    Binding<fullthrust::Engine> engine() const { return entryOf(Engines, &fullthrust::EngineStudy::engines); }

protected:
    void settle() final { bookmark(Engines).keepAmong(study().engines); }
};

} // namespace slipway
