#include "ui/common/export_dialog.h"

#include "engine/compute/files.h"
#include "ui/common/wording.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QRegularExpression>
#include <QStatusBar>

namespace recscope::ui {

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString fromPath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

QString fileNameFor(const QString& title, const QString& suffix) {
    static const QRegularExpression nonWord("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    return title.left(80).toLower().split(nonWord, Qt::SkipEmptyParts).join('-') + '.' + suffix;
}

std::optional<std::filesystem::path> askWhereToSave(QWidget* parent, const QString& title,
                                                    const QString& suffix) {
    static QString lastFolder;
    QFileDialog dialog(parent, QCoreApplication::translate("Export", "Export as %1").arg(suffix.toUpper()),
                       lastFolder, QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(fileNameFor(title, suffix));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    lastFolder = dialog.directory().path();
    return toPath(dialog.selectedFiles().constFirst());
}

bool saveAndTell(QWidget* parent, const std::filesystem::path& path, std::string_view bytes) {
    try {
        saveFile(path, bytes);
        tell(parent, QCoreApplication::translate("Export", "Saved %1").arg(fromPath(path)));
        return true;
    } catch (const Error& error) {
        tellNotSaved(parent, error);
        return false;
    }
}

void tellNotSaved(QWidget* parent, const Error& error) {
    QMessageBox box(QMessageBox::Warning, QCoreApplication::translate("Export", "Not saved"),
                    toQString(error.text()), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void tell(const QWidget* source, const QString& message) {
    for (const QWidget* widget = source; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto* window = qobject_cast<const QMainWindow*>(widget)) {
            window->statusBar()->showMessage("  " + message, 6000);
        }
    }
}

std::filesystem::path bareName(const std::filesystem::path& path) {
    return path.has_filename() ? path.filename() : path.parent_path().filename();
}

} // namespace recscope::ui
