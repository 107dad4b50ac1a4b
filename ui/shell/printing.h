#pragma once

#include "ui/editors/editor.h"
#include "ui/render/page_files.h"

class QPrinter;

namespace slipway {

void printWithDialog(Editor& editor);
void showPrintPreview(Editor& editor);
/// Lays the job out afresh for the paper that the printer holds.
void printOn(QPrinter& printer, PrintJob job, Waiter& waiter);
/// Gives the paths of the files that were written.
QStringList exportPages(Editor& editor, PageFormat format);

} // namespace slipway
