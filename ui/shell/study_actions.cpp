#include "ui/shell/study_actions.h"

#include "engine/study/file/study_file.h"
#include "engine/text/error.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/import/download_dialog.h"
#include "ui/shell/recent_files.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QSettings>

namespace recscope::ui {
namespace {

constexpr const char* lastStudySetting = "lastStudy";

/// Gives the place of the answer. Cancel follows the others.
qsizetype askUser(QWidget* parent, const QString& title, const QString& question,
                  const QStringList& answers) {
    QMessageBox box(QMessageBox::NoIcon, title, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer,
                                 buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::ActionRole);
    }
    box.setDefaultButton(qobject_cast<QPushButton*>(buttons.front()));
    box.exec();
    return buttons.contains(box.clickedButton()) ? buttons.indexOf(box.clickedButton()) : buttons.size();
}

} // namespace

StudyActions::StudyActions(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window) {
    document.setLeaveQuestion([self = QPointer(this)] { return self == nullptr || self->mayLeave(); });
    connect(&document, &Document::originChanged, this, [this] {
        if (const std::filesystem::path& file = document_.origin().file; !file.empty()) {
            QSettings().setValue(lastStudySetting, fromPath(file));
            rememberRecent(file);
        }
    });
}

std::optional<std::filesystem::path> StudyActions::lastStudy() {
    const QString file = QSettings().value(lastStudySetting).toString();
    return QFile::exists(file) ? std::optional(toPath(file)) : std::nullopt;
}

void StudyActions::addRecipes(QMenu* menu) {
    QMenu* recipes = menu->addMenu(tr("Open a reci&pe"));
    for (const std::string& name : recipeNames()) {
        const OpenedStudy recipe = openRecipe(name);
        recipes->addAction(asCaption(toQString(recipe.study.title)), this, [this, recipe] {
            OpenedStudy opened = recipe;
            // Someone who has opened that data set before need not look for it again.
            ImportOptions& source = opened.study.source;
            const Downloadable* set = findDownloadable(source.data.string());
            const bool isDownloaded = set != nullptr && QFile::exists(fromPath(downloadedFile(*set)));
            source.data = findRecent(source.data).value_or(isDownloaded ? downloadedFile(*set) : source.data);
            if (mayLeave()) {
                open(std::move(opened));
            }
        });
    }
}

void StudyActions::addSaving(QMenu* menu) {
    menu->addAction(tr("&New study"), QKeySequence::New, this, [this] {
        if (mayLeave()) {
            document_.startNewStudy();
        }
    });
    menu->addAction(tr("&Save the study"), QKeySequence::Save, this, &StudyActions::save);
    menu->addAction(tr("Save the study &as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                    &StudyActions::saveAs);
}

bool StudyActions::mayLeave() {
    if (document_.pipeline() == nullptr) {
        return true;
    }
    if (!document_.isModified()) {
        return mayLeaveSavedWork();
    }
    const qsizetype answer = askUser(window_, tr("Unsaved changes"), tr("The study has unsaved changes."),
                                     {tr("Save"), tr("Discard")});
    return answer == 0 ? save() : answer == 1;
}

bool StudyActions::mayLeaveSavedWork() {
    const StudyOrigin& origin = document_.origin();
    if (origin.file.empty() || origin.stamp != writtenStamp_ || !changedElsewhere()) {
        return true;
    }
    const qsizetype answer = askUser(window_, tr("Changed elsewhere"),
                                     tr("%1 was changed elsewhere after this window saved it, so your "
                                        "version may now exist only in this window.")
                                         .arg(fromPath(origin.file)),
                                     {tr("Save as…"), tr("Discard")});
    if (answer == 1) {
        writtenStamp_.clear(); // Or opening would ask again once its data is read.
    }
    return answer == 0 ? saveAs() : answer == 1;
}

void StudyActions::openFile(const std::filesystem::path& file) {
    try {
        // Read first, so that nobody is asked to give up their changes for a file that cannot be opened, and
        // again afterwards, since saving those may have changed it.
        openStudyFile(file);
        if (mayLeave()) {
            open(openStudyFile(file));
        }
    } catch (const Error& error) {
        Q_EMIT failed(toQString(error.text()));
        Q_EMIT abandoned();
    }
}

void StudyActions::open(OpenedStudy opened) {
    ImportOptions& source = opened.study.source;
    while (std::filesystem::path* missing = missingFile(source)) {
        const std::optional<std::filesystem::path> found = askForMoved(opened, *missing);
        if (!found) {
            Q_EMIT abandoned();
            return;
        }
        if (missing == &source.data) {
            relocateData(source, *found);
        } else {
            *missing = *found;
        }
        opened.modified = opened.modified || !opened.origin.file.empty();
    }
    document_.openStudy(opened);
}

std::optional<std::filesystem::path> StudyActions::askForMoved(const OpenedStudy& opened,
                                                               const std::filesystem::path& missing) {
    const QString question =
        missing.is_absolute()
            ? tr("The study's data is no longer at %1. Where is it now?")
            : tr("This recipe needs the MovieLens data set %1, as a folder or a zip file. Where is it?");
    const QString title = tr("Find %1").arg(fromPath(missing.filename()));
    const QString start =
        opened.origin.file.empty() ? recentFolder() : fromPath(opened.origin.file.parent_path());
    QStringList answers{tr("Choose a file…"), tr("Choose a folder…")};
    const Downloadable* set = findDownloadable(missing.filename().string());
    if (set != nullptr) {
        answers << tr("Download it…");
    }
    const qsizetype answer = askUser(window_, title, question.arg(fromPath(missing)), answers);
    if (set != nullptr && answer == 2) {
        return DownloadDialog::getData(window_, set);
    }
    QString path;
    if (answer == 0) {
        path = QFileDialog::getOpenFileName(window_, title, start);
    } else if (answer == 1) {
        path = QFileDialog::getExistingDirectory(window_, title, start);
    }
    return path.isEmpty() ? std::nullopt : std::optional(toPath(path));
}

bool StudyActions::changedElsewhere() const {
    const StudyOrigin& origin = document_.origin();
    try {
        return stampOf(readStudyText(origin.file)) != origin.stamp;
    } catch (const Error&) {
        return false; // Gone, so there is nothing to lose.
    }
}

bool StudyActions::saveWithSurveyFile() {
    const bool isNew = document_.origin().file.empty();
    if (!isNew && !document_.isModified() && !document_.experiment().survey.responses.empty()) {
        return true;
    }
    if (askUser(window_, tr("Save the study"),
                tr("Responses are stored in a file next to the study, so save the study first."),
                {isNew ? tr("Save as…") : tr("Save")}) != 0 ||
        (isNew && !saveAs())) {
        return false;
    }
    if (document_.experiment().survey.responses.empty()) {
        const std::filesystem::path& study = document_.origin().file;
        document_.editExperiment(tr("Start survey"), [&](Experiment& each) {
            each.survey.responses = study.parent_path() / (study.stem().string() + "-survey.csv");
        });
    }
    return !document_.isModified() || save();
}

bool StudyActions::save() {
    const std::filesystem::path file = document_.origin().file;
    if (file.empty()) {
        return saveAs();
    }
    if (!changedElsewhere()) {
        return write(file);
    }
    const qsizetype answer = askUser(
        window_, tr("Changed elsewhere"),
        tr("%1 was changed elsewhere after this window opened it. Overwriting discards those changes.")
            .arg(fromPath(file)),
        {tr("Save as…"), tr("Overwrite")});
    return answer == 0 ? saveAs() : answer == 1 && write(file);
}

bool StudyActions::saveAs() {
    if (document_.pipeline() == nullptr) {
        return false;
    }
    const Study& study = document_.study();
    QFileDialog dialog(window_, tr("Save the study"), recentFolder(), tr("Studies (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    const QString name = fileNameFor(
        toQString(study.title.empty() ? document_.pipeline()->dataset().name : study.title), "toml");
    std::filesystem::path proposed = document_.origin().file;
    if (!proposed.empty() && changedElsewhere()) {
        proposed.replace_filename(proposed.stem().string() + "-2.toml");
    }
    dialog.selectFile(proposed.empty() ? name : fromPath(proposed));
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const std::filesystem::path file = toPath(dialog.selectedFiles().constFirst());
    if (!isStudyPath(file)) {
        Q_EMIT failed(
            tr("The study was not saved: its name must end in .toml, or it would be opened as data."));
        return false;
    }
    return write(file);
}

bool StudyActions::write(const std::filesystem::path& file) {
    try {
        document_.saveAs(file);
        writtenStamp_ = document_.origin().stamp;
        tell(window_, tr("Saved %1").arg(fromPath(file)));
        return true;
    } catch (const Error& error) {
        Q_EMIT failed(toQString(error.text()));
        return false;
    }
}

} // namespace recscope::ui
