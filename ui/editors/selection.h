#pragma once

#include "ui/model/binding.h"

namespace slipway {

/// An entry of a list. When it goes, the one that takes its row takes its place.
struct Bookmark {
    Id id = 0;
    std::size_t row = 0;

    template <class Entries>
    void keepAmong(const Entries& entries) {
        id = idNear(entries, id, row);
    }
};

/// What is selected in an editor: the section of the contents on show, and one entry in each section that lists
/// any. Section 0 is the whole document. The editor's panes all follow this object, which is not part of the
/// document.
class Selection : public QObject {
    Q_OBJECT
public:
    int section() const { return section_; }
    Id id(int section) const { return bookmarks_.at(section).id; }
    bool isList(int section) const { return section >= firstList_; }

    /// Without an id, the section keeps the entry that it has.
    void show(int section, Id id = 0) {
        section_ = section;
        bookmark(section).id = id == 0 ? bookmark(section).id : id;
        update();
    }

Q_SIGNALS:
    /// The document, or what is selected in it.
    void changed();

protected:
    /// The sections from `firstList` on list entries, and that one is shown first.
    Selection(Document& document, int firstList) : firstList_(firstList), section_(firstList) {
        connect(&document, &Document::changed, this, &Selection::update);
    }

    /// Moves the bookmarks off whatever has gone.
    virtual void settle() = 0;
    Bookmark& bookmark(int section) { return bookmarks_.at(section); }
    void fallBackTo(int section) { section_ = section; }

    void update() {
        settle();
        section_ = isList(section_) && id(section_) == 0 ? 0 : section_;
        Q_EMIT changed();
    }

private:
    int firstList_;
    int section_;
    std::array<Bookmark, 6> bookmarks_{};
};

template <class T, class ItsDocument = DocumentOf<T>>
class SelectionOf : public Selection {
public:
    ItsDocument& document() const { return document_; }
    Binding<T> binding() const { return bindingOf(document_); }

    template <class Entry>
    auto entryOf(int section, std::vector<Entry> T::* list) const {
        return binding().entry(list, [this, section] { return id(section); });
    }

    /// Edits the document, and shows the entry whose id the change gives. Gives false if the change refuses.
    bool add(const QString& label, int section, const std::function<Id(T&)>& change) {
        Id added = 0;
        const bool isAdded = document_.edit(label, [&](T& edited) { added = change(edited); });
        if (isAdded) {
            show(section, added);
        }
        return isAdded;
    }

protected:
    SelectionOf(ItsDocument& document, int firstList) : Selection(document, firstList), document_(document) {}

private:
    ItsDocument& document_;
};

} // namespace slipway
