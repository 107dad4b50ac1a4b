#pragma once

#include "ui/model/workspace.h"

class QWidget;

/// Saving, with the questions that go with it. Each gives whether the user may go on.
namespace slipway {

bool save(QWidget* parent, Workspace& workspace, Document& document);
bool saveAs(QWidget* parent, Workspace& workspace, Document& document);
/// Asks what to do with unsaved work, if there is any.
bool settleUnsavedWork(QWidget* parent, Workspace& workspace, Document& document);

} // namespace slipway
