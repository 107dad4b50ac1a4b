#include "ui/files/pioneer_files.h"

#include "core/base/phrase.h"
#include "core/format/pioneer_data.h"

#include <QDir>

namespace slipway {

Result<pioneer::Ship> openPioneerShip(const QString& path) {
    const Result<std::string> text = readText(path);
    if (!text) {
        return text.failure();
    }
    Result<pioneer::Ship> ship =
        format::readPioneerShip(text.value(), QFileInfo(path).completeBaseName().toStdString());
    if (!ship) {
        return inFile(path, ship.failure());
    }
    return ship;
}

PioneerShips openPioneerShips(const QStringList& paths) {
    PioneerShips opened;
    for (const QString& path : paths) {
        const QFileInfoList files = QFileInfo(path).isDir()
                                        ? QDir(path).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name)
                                        : QFileInfoList{QFileInfo(path)};
        if (files.isEmpty()) {
            opened.failures.push_back(inFile(path, error("FILE", phrase("the folder has no .json files"))));
        }
        for (const QFileInfo& file : files) {
            if (Result<pioneer::Ship> ship = openPioneerShip(file.filePath())) {
                opened.ships.push_back(std::move(ship).value());
            } else {
                opened.failures.push_back(ship.failure());
            }
        }
    }
    return opened;
}

} // namespace slipway
