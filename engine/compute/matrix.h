#pragma once

#include "engine/compute/top_k.h"

#include <memory>

namespace recscope {

/// Dense, by rows. Each row starts a cache line and is padded with zeros to the end of one, so vector kernels
/// need no remainder loop, and threads that write different rows share no line.
class Matrix {
public:
    static constexpr std::size_t lineLength = 16;

    Matrix() = default;
    /// Of zeros.
    Matrix(std::size_t rows, std::size_t columns);
    Matrix(const Matrix& other);
    Matrix(Matrix&&) noexcept = default;
    Matrix& operator=(const Matrix&) = delete;
    Matrix& operator=(Matrix&&) noexcept = default;
    ~Matrix() = default;

    [[nodiscard]] Index rows() const { return static_cast<Index>(rows_); }
    [[nodiscard]] Index columns() const { return static_cast<Index>(columns_); }
    [[nodiscard]] std::size_t stride() const { return stride_; }
    [[nodiscard]] std::size_t bytes() const { return rows_ * stride_ * sizeof(float); }

    /// With its padding.
    std::span<float> operator[](std::size_t row) { return {values_.get() + row * stride_, stride_}; }
    std::span<const float> operator[](std::size_t row) const {
        return {values_.get() + row * stride_, stride_};
    }

    [[nodiscard]] Matrix transposed() const;

private:
    struct Release {
        void operator()(float* values) const;
    };

    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::size_t stride_ = 0;
    std::unique_ptr<float, Release> values_;
};

} // namespace recscope
