#pragma once

#include "engine/import/row_layout.h"

#include <QTableWidget>

namespace recscope::ui {

/// A column as `--columns` can take it: by its name where that is safe, and else by its number.
std::string columnChoiceText(const Record& header, std::size_t column);

/// The first rows of a file, under a box for each column's role.
class RoleTable : public QTableWidget {
    Q_OBJECT

public:
    RoleTable();

    void setRows(const RowLayout& rows);

signals:
    /// As for `--columns`, with every role settled.
    void rolesEdited(const std::string& columns);

private:
    void makeColumns(const QStringList& names);
    void choose(std::size_t column, Role role);

    Record header_;
    std::vector<Role> roles_;
    QStringList names_;
};

} // namespace recscope::ui
