#pragma once

#include "ui/model/workspace.h"
#include "ui/widgets/pane.h"

class QListWidget;

namespace slipway {

/// What an empty window offers: a new document of each kind, the examples, and recent files.
class WelcomePage : public Pane {
    Q_OBJECT

public:
    explicit WelcomePage(Workspace& workspace);

    static QStringList examples();

Q_SIGNALS:
    void fileChosen(const QString& path);
    void browseChosen();

protected:
    void refresh() override;

private:
    QListWidget* fileList(const QString& name);

    QListWidget* recent_;
};

QString exampleTitle(const QString& path);

} // namespace slipway
