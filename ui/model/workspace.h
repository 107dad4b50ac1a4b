#pragma once

#include "core/sheet/print_options.h"
#include "ui/model/recovery.h"

namespace slipway {

/// The open documents, and what they share: print options and the list of recent files.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    std::vector<Document*> documents() const;
    /// Starts a document that has no file yet.
    Document& add(Content content);
    /// Shows the file's document, opening it unless it is open already.
    Result<> open(const QString& path, Waiter& waiter = Waiter::silent());
    /// Reopens the work that a crash left unsaved. Gives the reason for any that it could not.
    Diagnostics recover(Waiter& waiter = Waiter::silent());
    Result<> save(Document& document, const QString& path, Waiter& waiter = Waiter::silent());
    void close(Document& document);
    bool isSafeFromCrash(const Document& document) const;

    static QStringList recentFiles();
    const sheet::PrintOptions& printOptions() const { return printOptions_; }
    void setPrintOptions(const sheet::PrintOptions& options);

Q_SIGNALS:
    void added(slipway::Document* document);
    void wanted(slipway::Document* document);
    void closing(slipway::Document* document);
    void recoveryCopied();
    /// Something that the user should know, and need not answer.
    void noticed(const QString& message);
    /// That something was done which leaves no other sign.
    void mentioned(const QString& message);
    void recentFilesChanged();
    void printOptionsChanged();

private:
    struct Entry {
        std::unique_ptr<Document> document;
        std::unique_ptr<Recovery> recovery;
    };

    Document& adopt(std::unique_ptr<Document> document, std::optional<Recovery::Orphan> orphan = {});
    void remember(const QString& path);

    std::vector<Entry> entries_;
    sheet::PrintOptions printOptions_;
};

} // namespace slipway
