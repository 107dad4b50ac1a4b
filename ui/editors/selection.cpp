#include "ui/editors/selection.h"

namespace slipway {

Selection::Selection(Document& document, int firstList)
    : selectedIn_(document), firstList_(firstList), section_(firstList) {
    connect(&document, &Document::changed, this, &Selection::followDocument);
}

void Selection::update() {
    settle();
    section_ = isList(section_) && id(section_) == 0 ? 0 : section_;
    Document::Place place{section_};
    std::ranges::transform(bookmarks_, std::back_inserter(place.entries), &Bookmark::id);
    selectedIn_.setPlace(std::move(place));
    Q_EMIT changed();
}

void Selection::followDocument() {
    const Document::Place& place = selectedIn_.place();
    for (std::size_t section = 0; section < place.entries.size(); ++section) {
        bookmarks_.at(section).id = place.entries[section];
    }
    section_ = place.section;
    update();
}

} // namespace slipway
