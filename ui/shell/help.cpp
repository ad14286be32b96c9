#include "ui/shell/help.h"

#include "engine/models/registry.h"
#include "engine/ranking/reranker.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace recscope::ui {
namespace {

constexpr int pictureWidth = 800;
constexpr int pageMargin = 28;

class PageBrowser final : public QTextBrowser {
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return content;
        }
        QImage picture =
            QImage::fromData(content.toByteArray())
                .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

/// Qt's Markdown leaves out the space around blocks, and the anchors that links to headings need.
void typeset(QTextDocument& page) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    QTextCursor edit(&page);
    edit.beginEditBlock();
    page.setDefaultFont(fontOfSize(14));
    page.setDocumentMargin(pageMargin);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(22);
            format.setBottomMargin(8);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(' ', '-')});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(colours().hover);
        } else if (cursor.currentTable() == nullptr) {
            format.setTopMargin(block.textList() != nullptr ? 2 : 9);
            format.setBottomMargin(format.topMargin());
        }
        format.setLineHeight(4, QTextBlockFormat::LineDistanceHeight);
        cursor.setBlockFormat(format);
        if (QTextTable* table = cursor.currentTable();
            table != nullptr && table->firstPosition() == block.position()) {
            QTextTableFormat grid = table->format();
            grid.setBorderCollapse(true);
            grid.setBorderBrush(colours().border);
            grid.setCellPadding(5);
            table->setFormat(grid);
        }
    }
    edit.endEditBlock();
}

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QString entry(const Text& term, const QString& meaning, int indent = 0) {
    return QString("<p style='margin: 4px 0 4px %1px'><b>%2.</b> %3</p>")
        .arg(QString::number(indent), toQString(term).toHtmlEscaped(), meaning.toHtmlEscaped());
}

template <typename Method>
QString section(const QString& heading, std::span<const Method> methods) {
    QString html = "<h3>" + heading + "</h3>";
    for (const Method& method : methods) {
        const Description& about = method.about;
        html +=
            entry(about.label, toQString(about.summary) +
                                   (about.citation.empty() ? "" : " (" + toQString(about.citation) + ")"));
        for (const Parameter& parameter : about.parameters) {
            html += entry(parameter.label, toQString(parameter.help), 20);
        }
    }
    return html;
}

} // namespace

ManualWindow::ManualWindow(QWidget* window) : QDialog(window), text_(new PageBrowser) {
    setWindowTitle(tr("RecScope manual"));
    text_->setAccessibleName(tr("Manual"));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setOpenExternalLinks(true);
    QPushButton* back = makeButton(tr("Back"), "link");
    QPushButton* contents = makeButton(tr("Contents"), "link");
    QLineEdit* search = makeSearchField(tr("Find on this page"));
    QBoxLayout* bar = makeRow(16);
    bar->setContentsMargins(pageMargin, 8, pageMargin, 8);
    for (QPushButton* button : {back, contents}) {
        button->setAutoDefault(false);
        bar->addWidget(button);
    }
    bar->addStretch(1);
    bar->addWidget(search, 1);
    QBoxLayout* layout = makeColumn(0, this);
    layout->addLayout(bar);
    layout->addWidget(text_);
    resize(pictureWidth + 3 * pageMargin, std::min(800, window->height()));

    back->setEnabled(false);
    connect(back, &QPushButton::clicked, text_, &QTextBrowser::backward);
    connect(text_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(contents, &QPushButton::clicked, this, [window] { showPage(window, "index.md"); });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (!text_->find(search->text())) {
            text_->moveCursor(QTextCursor::Start);
            text_->find(search->text());
        }
    });
    connect(text_, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        typeset(*text_->document());
        text_->scrollToAnchor(page.fragment());
    });
}

void ManualWindow::showPage(QWidget* window, const QString& page) {
    auto* manual = window->findChild<ManualWindow*>();
    manual = manual != nullptr ? manual : new ManualWindow(window);
    manual->show();
    manual->text_->setSource(QUrl("qrc:/docs/" + page));
    manual->raise();
    manual->activateWindow();
}

void showGlossary(QWidget* parent) {
    QString html = "<h3>" + Help::tr("Metrics") + "</h3>";
    for (const Metric* metric : allMetrics()) {
        html += entry(metric->label, toQString(explanationOf(*metric)));
    }
    auto* text = new QTextBrowser;
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(18);
    text->setHtml(html + section(Help::tr("Algorithms"), modelMethods()) +
                  section(Help::tr("Re-rankers"), rerankMethods()) +
                  section(Help::tr("Splits"), splitMethods()));
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Help::tr("Metrics and methods"));
    makeColumn(0, dialog)->addWidget(text);
    dialog->resize(720, 600);
    dialog->show();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Help::tr("About RecScope"),
        Help::tr("RecScope %1\nA workbench for recommender systems.\n\nFree software under the GNU General "
                 "Public License, version 3 only, with no warranty.\nIts Chinese is model-translated.")
            .arg(RECSCOPE_VERSION));
}

} // namespace recscope::ui
