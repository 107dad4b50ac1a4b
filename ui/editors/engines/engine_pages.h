#pragma once

#include "ui/editors/engines/engine_selection.h"

#include <QAction>

/// The pages and tables of an engine study.
namespace slipway {

QWidget* engineStudyPage(const EngineSelection& selection);
/// The selected engine and the game values, over a button for each of these actions.
QWidget* studiedEnginePage(const EngineSelection& selection, const QList<QAction*>& uses);
QWidget* engineComparison(EngineSelection& selection);

} // namespace slipway
