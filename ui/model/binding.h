#pragma once

#include "ui/model/document.h"

namespace slipway {

/// One value that a control shows and sets. There is none while nothing is selected.
template <class V>
struct Field {
    std::function<std::optional<V>()> get;
    std::function<void(const V&, const QString& label, const QString& mergeKey)> set;
};

/// A part of a document, read in place and changed through the document's one door.
template <class T>
struct Binding {
    using Change = std::function<void(T&)>;

    std::function<const T*()> get;
    std::function<bool(const QString& label, const Change&, const QString& mergeKey)> apply;

    bool edit(const QString& label, const Change& change, const QString& mergeKey = {}) const {
        return get() && apply(label, change, mergeKey);
    }

    template <class Part>
    Binding<Part> part(Part T::* member) const {
        return {[get = get, member] { return get() ? &(get()->*member) : nullptr; },
                [apply = apply, member](const QString& label, const auto& change, const QString& key) {
                    return apply(label, [&](T& whole) { change(whole.*member); }, key);
                }};
    }

    /// The entry of a list that has whichever id `current` gives at the time.
    template <class Entry>
    auto entry(std::vector<Entry> T::* list, const std::function<Id()>& current) const {
        using Value = std::remove_cvref_t<decltype(valueOf(std::declval<const Entry&>()))>;
        const auto find = [get = get, list, current]() -> const Value* {
            const Entry* found = get() ? findById(get()->*list, current()) : nullptr;
            return found ? &valueOf(*found) : nullptr;
        };
        const auto change = [apply = apply, list, current](const QString& label, const auto& alter,
                                                           const QString& key) {
            const Id id = current();
            return apply(
                label, [&](T& whole) { update(*findById(whole.*list, id), alter); },
                key.isEmpty() ? key : key + u'/' + QString::number(id));
        };
        return Binding<Value>{find, change};
    }

    /// A value worked out from the part, and set through a function.
    template <class V, class Read, class Write>
    Field<V> derived(const Read& read, const Write& write) const {
        return {[get = get, read] { return get() ? std::optional<V>(read(*get())) : std::nullopt; },
                [self = *this, write](const V& value, const QString& label, const QString& key) {
                    self.edit(label, [&](T& part) { write(part, value); }, key);
                }};
    }

    template <class V>
    Field<V> operator()(V T::* member) const {
        return derived<V>([member](const T& part) { return part.*member; },
                          [member](T& part, const V& value) { part.*member = value; });
    }

private:
    template <class Value, class Alter>
    static void update(Value& entry, const Alter& alter) {
        alter(entry);
    }
    template <class Value, class Alter>
    static void update(Shared<Value>& entry, const Alter& alter) {
        entry.update(alter);
    }
};

/// For a choice that is not part of any document, and so has no undo.
template <class T>
Binding<T> bindingTo(T& value, std::function<void()> changed) {
    return {[&value] { return &value; },
            [&value, changed = std::move(changed)](const QString&, const auto& change, const QString&) {
                change(value);
                changed();
                return true;
            }};
}

template <class T>
Binding<T> bindingOf(DocumentOf<T>& document) {
    return {[&document] { return &document.value(); },
            [&document](const QString& label, const auto& change, const QString& key) {
                return document.edit(label, change, key);
            }};
}

} // namespace slipway
