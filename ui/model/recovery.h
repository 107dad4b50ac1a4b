#pragma once

#include "ui/model/document.h"

#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

#include <mutex>

namespace slipway {

/// Keeps a copy of one document's unsaved work in the recovery folder, under a lock that dies with the program.
/// The copy goes when the work is saved or the document closed.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// A copy whose program is no longer running, now locked by this one.
    struct Orphan {
        QString stem;
        std::unique_ptr<QLockFile> lock;

        QString file() const { return stem + u".slipway"_s; }
    };

    static QString folder();
    static std::vector<Orphan> claimOrphans();
    /// Moves a copy that cannot be read out of the way, and gives its new path.
    static QString setAside(const Orphan& orphan);

    explicit Recovery(Document& document);
    /// Carries on with an orphan's copy, and gives the document back its place on the disk.
    Recovery(Document& document, Orphan orphan);
    ~Recovery() override;

    bool isUpToDate() const { return hasCopy_ && !timer_.isActive() && !copying_.isRunning(); }
    /// Starts a copy now, on another thread. One is made unasked within a second of any edit.
    void copy();

Q_SIGNALS:
    void copied();
    void failed(const QString& reason);

private:
    /// Shared with the thread that writes, so that no copy appears after it was discarded.
    struct Permit {
        std::mutex mutex;
        bool isWithdrawn = false;
    };

    void follow();
    void discard();

    Document& document_;
    Orphan place_;
    QTimer timer_;
    QFutureWatcher<Result<>> copying_;
    std::shared_ptr<Permit> permit_;
    bool hasCopy_ = false;
};

} // namespace slipway
