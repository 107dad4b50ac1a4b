#pragma once

#include <memory>
#include <utility>

namespace slipway {

/// An immutable value that copies by sharing, so that a snapshot of a large document is cheap.
template <class T>
class Shared {
public:
    Shared(T value = {}) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    bool isSameObject(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return isSameObject(other) || *value_ == *other.value_; }

    template <class Change>
    void update(Change&& change) {
        T copy = *value_;
        std::forward<Change>(change)(copy);
        value_ = std::make_shared<const T>(std::move(copy));
    }

    friend const T& valueOf(const Shared& entry) { return *entry; }

private:
    std::shared_ptr<const T> value_;
};

} // namespace slipway
