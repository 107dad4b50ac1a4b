#include "tests/support/geometry.h"

#include "ui/files/strings.h"
#include "ui/render/fonts.h"

namespace slipway::test {
namespace {

using namespace sheet;

const FontMeasurer& measurer() {
    // Never destroyed: its fonts must not outlive the application.
    static const auto* shared = new FontMeasurer;
    return *shared;
}

QString described(const Item& item) {
    const Text* text = std::get_if<Text>(&item.content);
    return u"%1 at %2, %3"_s.arg(text ? qt(text->text) : u"role %1"_s.arg(static_cast<int>(item.role)))
        .arg(item.bounds.x)
        .arg(item.bounds.y);
}

QString faultOf(const Item& item, const std::vector<const Item*>& frames, const std::vector<const Item*>& solid) {
    const auto holds = [&](const Item* other) { return other->bounds.contains(item.bounds); };
    if (const Text* text = std::get_if<Text>(&item.content)) {
        if (text->style.size < smallestType ||
            measurer().width(text->text, text->style) > item.bounds.width + tolerance) {
            return u"too small or clipped: "_s + described(item);
        }
    }
    if (item.role != Role::Frame && std::ranges::none_of(frames, holds)) {
        return u"outside its card: "_s + described(item);
    }
    return item.role == Role::Mark && std::ranges::none_of(solid, holds)
               ? u"a mark on nothing: "_s + described(item)
               : QString();
}

QString overlapAmong(std::vector<const Item*> items) {
    std::ranges::sort(items, {}, [](const Item* item) { return item->bounds.y; });
    for (auto one = items.begin(); one != items.end(); ++one) {
        for (auto other = one + 1; other != items.end() && (*other)->bounds.y < (*one)->bounds.bottom(); ++other) {
            if ((*one)->bounds.overlaps((*other)->bounds)) {
                return described(**one) + u" overlaps "_s + described(**other);
            }
        }
    }
    return {};
}

} // namespace

std::vector<Page> everyPage(Booklet booklet) {
    std::vector<Page> pages;
    while (pages.size() < booklet.size()) {
        pages.push_back(booklet.page(pages.size(), measurer()));
    }
    return pages;
}

std::vector<Page> pagesOfJob(const PrintJob& job) {
    return everyPage(bookletOf(job, measurer()));
}

std::vector<Page> pagesFor(Content content, const PrintOptions& options) {
    return pagesOfJob({{std::move(content)}, options});
}

QString faultIn(const std::vector<Page>& pages, const PrintOptions& options) {
    for (const Page& page : pages) {
        std::vector<const Item*> frames;
        std::vector<const Item*> solid;
        for (const Item& item : page.items) {
            if (!options.printable().contains(item.bounds)) {
                return u"in the margin: "_s + described(item);
            }
            if (item.role == Role::Frame) {
                frames.push_back(&item);
            } else if (item.role != Role::Backdrop && item.role != Role::Handle && item.role != Role::Mark &&
                       item.role != Role::Cross) {
                solid.push_back(&item);
            }
        }
        for (const Item& item : page.items) {
            if (QString fault = faultOf(item, frames, solid); !fault.isEmpty()) {
                return fault;
            }
        }
        if (QString fault = overlapAmong(frames) + overlapAmong(solid); !fault.isEmpty()) {
            return fault;
        }
    }
    return {};
}

std::vector<Item> itemsOf(const std::vector<Page>& pages, Role role) {
    std::vector<Item> items;
    for (const Page& page : pages) {
        std::ranges::copy_if(page.items, std::back_inserter(items),
                             [role](const Item& item) { return item.role == role; });
    }
    return items;
}

int countOf(const std::vector<Page>& pages, Role role) {
    return static_cast<int>(itemsOf(pages, role).size());
}

QString textOf(const std::vector<Page>& pages) {
    QStringList texts;
    for (const Page& page : pages) {
        for (const Item& item : page.items) {
            if (const Text* text = std::get_if<Text>(&item.content)) {
                texts.append(qt(text->text));
            }
        }
    }
    return texts.join(u' ');
}

} // namespace slipway::test
