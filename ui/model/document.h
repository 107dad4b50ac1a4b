#pragma once

#include "core/document/names.h"
#include "ui/files/strings.h"
#include "ui/files/waiter.h"

#include <QDateTime>
#include <QUndoStack>

namespace slipway {

/// An open document: where it is saved, and the history of its content.
class Document : public QObject {
    Q_OBJECT

public:
    /// Takes a view back to what it showed.
    using WayBack = std::function<void()>;

    ~Document() override;
    virtual Content content() const = 0;

    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return !undoStack_.isClean(); }
    /// Empty until it has a .slipway file of its own.
    const QString& path() const { return path_; }
    /// The file that it came from, which may be another program's.
    const QString& origin() const { return origin_; }
    QString title() const;
    bool isNameless() const { return origin_.isEmpty() && name().empty(); }

    /// When its file was last written, as far as it knows.
    const QDateTime& fileTime() const { return fileTime_; }
    void setOrigin(const QString& path, bool isOwnFile, const QDateTime& fileTime);
    Result<> saveAs(const QString& path, Waiter& waiter = Waiter::silent());
    /// Whether something else has written to its file since it was read or saved.
    bool isChangedOnDisk() const;
    /// It is asked at each edit, so that Undo and Redo can go to where that was made.
    void setGuide(std::function<WayBack()> guide) { guide_ = std::move(guide); }

Q_SIGNALS:
    /// Work on the old content can stop, and leave the cores to the new.
    void aboutToChange();
    void changed();
    /// Its title, its path, or whether it is modified.
    void stateChanged();
    void refused(const QString& reason);

protected:
    Document();
    /// Brings anything derived up to date, before the views hear of a change.
    virtual void recalculate() {}
    virtual std::string name() const = 0;
    virtual std::string kindName() const = 0;
    WayBack wayBackToHere() const { return guide_ ? guide_() : WayBack(); }
    /// Once the undo stack is at rest, since a field that loses the focus may edit.
    void goBack(WayBack way) { pendingWay_ = std::move(way); }

private:
    QUndoStack undoStack_{this};
    QString path_;
    QString origin_;
    QDateTime fileTime_;
    std::function<WayBack()> guide_;
    WayBack pendingWay_;
};

template <class T>
class DocumentOf : public Document {
public:
    explicit DocumentOf(T value) : value_(std::move(value)) {}

    const T& value() const { return *value_; }
    Content content() const override { return *value_; }

    /// The only way to change the content. A change that refuses leaves all as it was, and gives false.
    /// Edits in a row with one merge key replace each other, so that the 3 and 33 on the way to 334 leave no trace.
    bool edit(const QString& label, const std::function<void(T&)>& change, const QString& mergeKey = {}) {
        const Shared<T> start = startOf(mergeKey);
        Shared<T> next = start;
        if (const Result<> changed = attempt([&] {
                next.update([&](T& edited) {
                    change(edited);
                    complete(*start, edited);
                });
            });
            !changed) {
            Q_EMIT refused(qt(changed.failure().placeAndMessage()));
            return false;
        }
        if (next != value_) {
            undoStack().push(new Snapshot(*this, label, std::move(next), mergeKey));
        }
        return true;
    }

protected:
    std::string name() const override { return nameOf(*value_); }
    std::string kindName() const override { return untitled(*value_); }
    /// Adds to an edit whatever must go with it.
    virtual void complete(const T& /*before*/, T& /*edited*/) const {}

private:
    class Snapshot : public QUndoCommand {
    public:
        Snapshot(DocumentOf& document, const QString& label, Shared<T> after, QString mergeKey)
            : QUndoCommand(label), document_(document), before_(document.value_), after_(std::move(after)),
              mergeKey_(std::move(mergeKey)), wayBack_(document.wayBackToHere()) {}

        const Shared<T>& before() const { return before_; }
        const QString& mergeKey() const { return mergeKey_; }

        void redo() override {
            document_.become(after_);
            document_.goBack(wasUndone_ ? wayBack_ : WayBack());
        }

        void undo() override {
            wasUndone_ = true;
            document_.become(before_);
            document_.goBack(wayBack_);
        }

        int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }

        bool mergeWith(const QUndoCommand* command) override {
            const auto& later = static_cast<const Snapshot&>(*command);
            if (later.mergeKey_ != mergeKey_) {
                return false;
            }
            after_ = later.after_;
            setObsolete(after_ == before_);
            return true;
        }

    private:
        DocumentOf& document_;
        Shared<T> before_;
        Shared<T> after_;
        QString mergeKey_;
        WayBack wayBack_;
        bool wasUndone_ = false;
    };

    const Shared<T>& startOf(const QString& mergeKey) {
        const auto* last = static_cast<const Snapshot*>(undoStack().command(undoStack().index() - 1));
        const bool continues = last != nullptr && !mergeKey.isEmpty() && last->mergeKey() == mergeKey;
        return continues ? last->before() : value_;
    }

    void become(const Shared<T>& value) {
        Q_EMIT aboutToChange();
        value_ = value;
        recalculate();
        Q_EMIT changed();
    }

    Shared<T> value_;
};

} // namespace slipway
