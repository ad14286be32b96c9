#include "engine/compute/matrix.h"

namespace recscope {

Matrix::Matrix(std::size_t rows, std::size_t columns)
    : rows_(rows),
      columns_(columns),
      stride_((columns + lineLength - 1) / lineLength * lineLength),
      values_(rows_ * stride_) {}

void Matrix::growTo(std::size_t rows) {
    rows_ = std::max(rows_, rows);
    values_.resize(rows_ * stride_);
}

Matrix Matrix::transposed() const {
    Matrix result(columns_, rows_);
    // A line's worth of rows at a time, so that each line of the result is written once.
    for (std::size_t first = 0; first < rows_; first += lineLength) {
        const std::size_t end = std::min(rows_, first + lineLength);
        for (std::size_t column = 0; column < columns_; ++column) {
            for (std::size_t row = first; row < end; ++row) {
                result[column][row] = (*this)[row][column];
            }
        }
    }
    return result;
}

} // namespace recscope
