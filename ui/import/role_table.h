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
    /// `keys` are those of `--columns`, and must outlive it. Only their roles are offered.
    explicit RoleTable(std::span<const ColumnChoices::RoleKey> keys);

    void setRows(const RowLayout& rows);

signals:
    /// As for `--columns`, with every role settled.
    void rolesEdited(const std::string& columns);

private:
    void makeColumns(const QStringList& names);
    void choose(std::size_t column, Role role);

    std::span<const ColumnChoices::RoleKey> keys_;
    Record header_;
    std::vector<Role> roles_;
    QStringList names_;
};

} // namespace recscope::ui
