#include "engine/compute/matrix.h"

namespace recscope {
namespace {

constexpr std::align_val_t lineAlignment{Matrix::lineLength * sizeof(float)};

} // namespace

void Matrix::Release::operator()(float* values) const {
    ::operator delete(values, lineAlignment);
}

Matrix::Matrix(std::size_t rows, std::size_t columns)
    : rows_(rows),
      columns_(columns),
      stride_((columns + lineLength - 1) / lineLength * lineLength),
      values_(static_cast<float*>(::operator new(bytes(), lineAlignment))) {
    std::fill_n(values_.get(), rows_ * stride_, 0.0F);
}

Matrix::Matrix(const Matrix& other) : Matrix(other.rows_, other.columns_) {
    std::copy_n(other.values_.get(), rows_ * stride_, values_.get());
}

Matrix Matrix::transposed() const {
    Matrix result(columns_, rows_);
    for (std::size_t row = 0; row < rows_; ++row) {
        for (std::size_t column = 0; column < columns_; ++column) {
            result[column][row] = (*this)[row][column];
        }
    }
    return result;
}

} // namespace recscope
