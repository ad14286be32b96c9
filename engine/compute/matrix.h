#pragma once

#include "engine/compute/top_k.h"

namespace recscope {

/// A dense row-major matrix. Each row starts a cache line and is zero-padded to the end of one, so vector
/// kernels need no remainder loop, and threads that write different rows share no line.
class Matrix {
public:
    static constexpr std::size_t lineLength = 16;

    Matrix() = default;
    /// Filled with zeros.
    Matrix(std::size_t rows, std::size_t columns);

    [[nodiscard]] Index rows() const { return static_cast<Index>(rows_); }
    [[nodiscard]] Index columns() const { return static_cast<Index>(columns_); }
    [[nodiscard]] std::size_t stride() const { return stride_; }
    [[nodiscard]] std::size_t bytes() const { return values_.size() * sizeof(float); }

    /// With its padding.
    std::span<float> operator[](std::size_t row) { return {values_.data() + row * stride_, stride_}; }
    std::span<const float> operator[](std::size_t row) const {
        return {values_.data() + row * stride_, stride_};
    }

    /// For scratch space, whose values then mean nothing.
    void growTo(std::size_t rows);
    [[nodiscard]] Matrix transposed() const;

private:
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::size_t stride_ = 0;
    LineVector<float> values_;
};

} // namespace recscope
