#include "engine/import/import_options.h"

namespace recscope {

const Fields<ImportOptions>& tableFields() {
    static const Fields<ImportOptions> fields{
        field(&ImportOptions::sheet,
              {.key = "sheet",
               .label = Text::tr("Sheet"),
               .help =
                   Text::tr("A workbook's sheet, by name or by number. By default, the first with a table."),
               .choices = {{"", Text::tr("Auto-detect")}}}),
        field(&ImportOptions::encoding,
              {.key = "encoding",
               .label = Text::tr("Encoding"),
               .help = Text::tr("The text encoding. By default, that of a known data set, or else UTF-8."),
               .choices = {{"", Text::tr("UTF-8, or by BOM")},
                           {"windows-1252", Text::tr("Western (1252)")},
                           {"windows-1250", Text::tr("Central European")},
                           {"windows-1251", Text::tr("Cyrillic (1251)")},
                           {"gb18030", Text::tr("Chinese (GBK)")},
                           {"big5", Text::tr("Chinese (Big5)")},
                           {"shift_jis", Text::tr("Japanese (Shift JIS)")},
                           {"windows-949", Text::tr("Korean (949)")},
                           {"macintosh", Text::tr("Mac Roman")},
                           {"utf-16le", Text::tr("UTF-16 LE")},
                           {"utf-16be", Text::tr("UTF-16 BE")}}}),
        field(&ImportOptions::delimiter,
              {.key = "delimiter",
               .label = Text::tr("Delimiter"),
               .help =
                   Text::tr("What separates the cells: the characters themselves, or the word tab or space."),
               .choices = {{"", Text::tr("Auto-detect")},
                           {",", Text::tr("Comma")},
                           {";", Text::tr("Semicolon")},
                           {"tab", Text::tr("Tab")},
                           {"|", Text::tr("Pipe")},
                           {"::", Text::tr("Two colons")},
                           {"space", Text::tr("Spaces")}}}),
        field(&ImportOptions::header,
              {.key = "header",
               .label = Text::tr("Header"),
               .help = Text::tr("Whether the first line names the columns."),
               .choices = {{"yes", Text::tr("First line")}, {"no", Text::tr("None")}}}),
        field(&ImportOptions::skipBadRows,
              {.key = "skip_bad_rows",
               .label = Text::tr("Skip and count bad rows"),
               .help = Text::tr("Without this, a row that cannot be read is an error.")})};
    return fields;
}

const Fields<ImportOptions>& importFields() {
    static const Fields<ImportOptions> fields = [] {
        Fields<ImportOptions> all{
            field(
                &ImportOptions::data,
                {.key = "path",
                 .help = Text::tr("A file, a folder, an archive, or synthetic data: sample or sample-shop.")},
                {.option = "DATA", .alwaysWritten = true}),
            field(
                &ImportOptions::items,
                {.key = "items", .help = Text::tr("A file of item attributes: title, categories and text.")}),
            field(&ImportOptions::users, {.key = "users", .help = Text::tr("A file of user attributes.")}),
            field(&ImportOptions::test,
                  {.key = "test",
                   .help = Text::tr("A file with the test set. The rest of the data is the training set.")}),
            field(&ImportOptions::columns,
                  {.key = "columns",
                   .help = Text::tr("The columns' roles, by name or by number from 1: user=A,item=B, and any "
                                    "of rating, time, event, count (or quantity), basket, session, position, "
                                    "title and categories.")}),
            field(&ImportOptions::itemColumns,
                  {.key = "item_columns",
                   .help = Text::tr("The roles in the item file: id=A,title=B,categories=C,text=D.")}),
            field(&ImportOptions::layout,
                  {.key = "layout",
                   .label = Text::tr("Layout"),
                   .help = Text::tr("Usually each row is one interaction. A matrix has a row for each user "
                                    "and a column for each item. A line can also contain a user id and all "
                                    "of that user's items, or a basket of items with no id."),
                   .choices = {{"matrix", Text::tr("Matrix")},
                               {"user-per-line", Text::tr("User per line")},
                               {"basket-per-line", Text::tr("Basket per line")}}}),
            field(&ImportOptions::unit,
                  {.key = "unit",
                   .label = Text::tr("Users are"),
                   .help = Text::tr("Treats each session or each basket as a user, to ask what goes with it. "
                                    "A step is then one interaction."),
                   .choices = {{"session", Text::tr("Sessions")},
                               {"basket", Text::tr("Baskets")},
                               {"user", Text::tr("Users")}}}),
            field(&ImportOptions::keepsGuests,
                  {.key = "guests",
                   .label = Text::tr("Guests"),
                   .help = Text::tr("A guest has a session or a basket, but no user. Keeping guests makes "
                                    "each such session or basket a user."),
                   .choices = {{"skip", Text::tr("Skip")}, {"keep", Text::tr("Keep as users")}}}),
            field(&ImportOptions::dateOrder, {.key = "date_order",
                                              .label = Text::tr("Dates"),
                                              .help = Text::tr("How to read a date such as 03/04/2021."),
                                              .choices = {{"dmy", Text::tr("Day first")},
                                                          {"mdy", Text::tr("Month first")},
                                                          {"ymd", Text::tr("Year first")}}}),
            field(&ImportOptions::unrated,
                  {.key = "unrated",
                   .label = Text::tr("Not rated"),
                   .help = Text::tr("The value that means “not rated”, or the word none. By default, 0 means "
                                    "this if it is both the lowest and the most common rating. Otherwise a "
                                    "code outside the scale does, such as -1.")})};
        all.insert(std::ranges::find(all, "--layout", &FieldDescription::option), tableFields().begin(),
                   tableFields().end() - 1);
        all.push_back(tableFields().back());
        return all;
    }();
    return fields;
}

} // namespace recscope
