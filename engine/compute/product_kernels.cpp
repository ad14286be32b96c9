#include "engine/compute/product_kernels.h"

#include <array>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/compute/product_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, Matrix::lineLength> lanes;
constexpr std::size_t width = hn::MaxLanes(lanes);
using Vector = hn::Vec<decltype(lanes)>;

/// A tile has this many rows, and as many vectors in each as the registers hold.
constexpr std::size_t tileRows = 4;
constexpr std::size_t widestTile = width == 16 ? 4 : 3;

/// Calls `visit(column, vectors)` for strips of the columns, with the width as a constant.
template <std::size_t Vectors, typename Visit>
HWY_INLINE void forEachStrip(std::size_t column, std::size_t end, const Visit& visit) {
    for (; column + Vectors * width <= end; column += Vectors * width) {
        visit(column, std::integral_constant<std::size_t, Vectors>());
    }
    if constexpr (Vectors > 1) {
        forEachStrip<(Vectors > 4 ? 4 : Vectors - 1)>(column, end, visit);
    }
}

template <std::size_t Vectors>
void combineStrip(std::span<const Scored> terms, const float* strip, std::size_t stride, float* sum) {
    std::array<Vector, Vectors> sums;
    sums.fill(hn::Zero(lanes));
    for (const Scored& term : terms) {
        const float* row = strip + term.index * stride;
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < Vectors; ++at) {
            sums[at] = hn::MulAdd(hn::Set(lanes, term.score), hn::Load(lanes, row + at * width), sums[at]);
        }
    }
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < Vectors; ++at) {
        hn::Store(sums[at], lanes, sum + at * width);
    }
}

void combineKernel(std::span<const std::span<const Scored>> lists, const Matrix& matrix, float* sums) {
    const std::size_t stride = matrix.stride();
    forEachStrip<8>(0, stride, [&](std::size_t column, auto vectors) {
        for (std::size_t list = 0; list < lists.size(); ++list) {
            combineStrip<vectors>(lists[list], matrix[0].data() + column, stride,
                                  sums + list * stride + column);
        }
    });
}

template <std::size_t Vectors>
void gatherStrip(std::span<const Scored> terms, const float* strip, std::size_t stride, float* gathered,
                 float* sum) {
    std::array<Vector, Vectors> sums;
    HWY_UNROLL(4)
    for (std::size_t at = 0; at < Vectors; ++at) {
        sums[at] = hn::Load(lanes, sum + at * width);
    }
    for (const Scored& term : terms) {
        const float* row = strip + term.index * stride;
        const Vector score = hn::Set(lanes, term.score);
        HWY_UNROLL(4)
        for (std::size_t at = 0; at < Vectors; ++at) {
            const Vector scaled = hn::Mul(score, hn::Load(lanes, row + at * width));
            hn::Store(scaled, lanes, gathered + at * width);
            sums[at] = hn::MulAdd(score, scaled, sums[at]);
        }
        gathered += stride;
    }
    HWY_UNROLL(4)
    for (std::size_t at = 0; at < Vectors; ++at) {
        hn::Store(sums[at], lanes, sum + at * width);
    }
}

void gatherKernel(std::span<const Scored> terms, const Matrix& matrix, Matrix& gathered, float* sum) {
    forEachStrip<4>(0, matrix.stride(), [&](std::size_t column, auto vectors) {
        gatherStrip<vectors>(terms, &matrix[0][column], matrix.stride(), &gathered[0][column], sum + column);
    });
}

enum class Update { Set, Add, Subtract };

/// target[r][c] gets the sum over k < depth of left[r · leftRowStep + k · leftStep] · right[k · stride + c].
struct Product {
    const float* left;
    std::size_t leftRowStep;
    std::size_t leftStep;
    const float* right;
    float* target;
    /// Of the rows of both `right` and `target`.
    std::size_t stride;
    std::size_t depth;
};

template <Update How, std::size_t Rows, std::size_t Vectors>
void multiplyTile(const Product& product, std::size_t row, std::size_t column) {
    const std::size_t stride = product.stride;
    const std::size_t rowStep = product.leftRowStep;
    float* target = product.target + row * stride + column;
    const auto cell = [&](std::size_t at) { return target + at / Vectors * stride + at % Vectors * width; };
    std::array<Vector, Rows * Vectors> sums;
    HWY_UNROLL(16)
    for (std::size_t at = 0; at < sums.size(); ++at) {
        sums[at] = How == Update::Set ? hn::Zero(lanes) : hn::Load(lanes, cell(at));
    }
    const float* left = product.left + row * rowStep;
    const float* right = product.right + column;
    for (std::size_t step = 0; step < product.depth; ++step, left += product.leftStep, right += stride) {
        HWY_UNROLL(16)
        for (std::size_t at = 0; at < sums.size(); ++at) {
            const Vector factor = hn::Set(lanes, left[at / Vectors * rowStep]);
            const Vector values = hn::Load(lanes, right + at % Vectors * width);
            sums[at] = How == Update::Subtract ? hn::NegMulAdd(factor, values, sums[at])
                                               : hn::MulAdd(factor, values, sums[at]);
        }
    }
    HWY_UNROLL(16)
    for (std::size_t at = 0; at < sums.size(); ++at) {
        hn::Store(sums[at], lanes, cell(at));
    }
}

template <Update How>
void multiply(const Product& product, std::size_t firstRow, std::size_t endRow, std::size_t firstColumn,
              std::size_t endColumn) {
    forEachStrip<widestTile>(firstColumn, endColumn, [&](std::size_t column, auto vectors) {
        std::size_t row = firstRow;
        // Fewer than eight sums would wait for each other.
        for (; vectors == 1 && row + 2 * tileRows <= endRow; row += 2 * tileRows) {
            multiplyTile<How, 2 * tileRows, 1>(product, row, column);
        }
        for (; row + tileRows <= endRow; row += tileRows) {
            multiplyTile<How, tileRows, vectors>(product, row, column);
        }
        for (; row < endRow; ++row) {
            multiplyTile<How, 1, vectors>(product, row, column);
        }
    });
}

Product productOf(const Matrix& left, const Matrix& right, Matrix& target) {
    return {left[0].data(),   left.stride(),  1,           right[0].data(),
            target[0].data(), right.stride(), right.rows()};
}

Product gramProduct(const Matrix& rows, std::size_t count, Matrix& target) {
    return {rows[0].data(), 1, rows.stride(), rows[0].data(), target[0].data(), rows.stride(), count};
}

void multiplyKernel(const Matrix& left, Block rows, const Matrix& right, Matrix& product) {
    multiply<Update::Set>(productOf(left, right, product), rows.begin, rows.end, 0, right.stride());
}

void subtractKernel(const Matrix& left, Block rows, const Matrix& right, std::size_t columns,
                    Matrix& target) {
    multiply<Update::Subtract>(productOf(left, right, target), rows.begin, rows.end, 0,
                               hwy::RoundUpTo(columns, Matrix::lineLength));
}

/// The start of the vector in which a row meets the diagonal.
std::size_t diagonalAt(std::size_t row) {
    return row / width * width;
}

void gramKernel(const Matrix& rows, std::size_t count, Matrix& gram, Upcoming upcoming) {
    constexpr std::size_t step = std::min(2 * tileRows, std::max(width, tileRows));
    const Product product = gramProduct(rows, count, gram);
    std::size_t fetched = 0;
    for (std::size_t row = 0; row < gram.rows(); row += step) {
        const std::size_t end = std::min<std::size_t>(row + step, gram.rows());
        // A few at a time, since the processor would wait for many.
        for (const std::size_t share = upcoming.rows.size() * end / gram.rows(); fetched < share; ++fetched) {
            const std::span<const float> next = (*upcoming.matrix)[upcoming.rows[fetched]];
            for (std::size_t at = 0; at < next.size(); at += Matrix::lineLength) {
                __builtin_prefetch(&next[at], 0, 2);
            }
        }
        multiply<Update::Add>(product, row, end, diagonalAt(row), gram.stride());
    }
}

/// The square in which a tile's rows meet the diagonal.
using Corner = std::array<std::array<float, tileRows>, tileRows>;

HWY_INLINE Corner cornerAt(const Matrix& matrix, std::size_t first) {
    Corner corner;
    for (std::size_t row = 0; row < tileRows; ++row) {
        std::copy_n(&matrix[first + row][first], tileRows, corner[row].begin());
    }
    return corner;
}

HWY_INLINE bool factoriseCorner(Corner& corner) {
    HWY_UNROLL(4)
    for (std::size_t row = 0; row < tileRows; ++row) {
        if (!std::isgreater(corner[row][row], 0.0F)) {
            return false;
        }
        corner[row][row] = 1 / std::sqrt(corner[row][row]);
        for (std::size_t column = row + 1; column < tileRows; ++column) {
            corner[row][column] *= corner[row][row];
            for (std::size_t later = row + 1; later <= column; ++later) {
                corner[later][column] -= corner[row][later] * corner[row][column];
            }
        }
    }
    return true;
}

bool factoriseKernel(Matrix& matrix) {
    for (std::size_t first = 0; first < matrix.rows(); first += tileRows) {
        multiply<Update::Subtract>(gramProduct(matrix, first, matrix), first, first + tileRows,
                                   diagonalAt(first), matrix.stride());
        Corner corner = cornerAt(matrix, first);
        if (!factoriseCorner(corner)) {
            return false;
        }
        for (std::size_t column = diagonalAt(first); column < matrix.stride(); column += width) {
            const auto before = hn::FirstN(lanes, first - std::min(first, column));
            std::array<Vector, tileRows> rows;
            HWY_UNROLL(4)
            for (std::size_t row = 0; row < tileRows; ++row) {
                Vector values = hn::IfThenZeroElse(before, hn::Load(lanes, &matrix[first + row][column]));
                for (std::size_t earlier = 0; earlier < row; ++earlier) {
                    values = hn::NegMulAdd(hn::Set(lanes, corner[earlier][row]), rows[earlier], values);
                }
                rows[row] = hn::Mul(values, hn::Set(lanes, corner[row][row]));
                hn::Store(rows[row], lanes, &matrix[first + row][column]);
            }
        }
        for (std::size_t row = 0; row < tileRows; ++row) {
            matrix[first + row][first + row] = corner[row][row];
        }
    }
    return true;
}

/// Solves factorᵀ · result = vector, and spoils `vector`.
void solveForward(const Matrix& factor, float* vector, float* result) {
    for (std::size_t first = 0; first < factor.rows(); first += tileRows) {
        const Corner corner = cornerAt(factor, first);
        std::array<float, tileRows> found{};
        HWY_UNROLL(4)
        for (std::size_t row = 0; row < tileRows; ++row) {
            float value = vector[first + row];
            for (std::size_t earlier = 0; earlier < row; ++earlier) {
                value -= corner[earlier][row] * found[earlier];
            }
            result[first + row] = found[row] = value * corner[row][row];
        }
        for (std::size_t column = diagonalAt(first + tileRows); column < factor.stride(); column += width) {
            Vector values = hn::Load(lanes, vector + column);
            for (std::size_t row = 0; row < tileRows; ++row) {
                values = hn::NegMulAdd(hn::Set(lanes, found[row]),
                                       hn::Load(lanes, &factor[first + row][column]), values);
            }
            hn::Store(values, lanes, vector + column);
        }
    }
}

/// Solves factor · result = vector.
void solveBackward(const Matrix& factor, const float* vector, float* result) {
    // What is not yet found is 0, and so adds nothing to a row's product.
    std::fill_n(result, factor.stride(), 0.0F);
    for (std::size_t end = factor.rows(); end > 0; end -= tileRows) {
        const std::size_t first = end - tileRows;
        std::array<Vector, tileRows> sums;
        sums.fill(hn::Zero(lanes));
        for (std::size_t column = diagonalAt(end); column < factor.stride(); column += width) {
            for (std::size_t row = 0; row < tileRows; ++row) {
                sums[row] = hn::MulAdd(hn::Load(lanes, &factor[first + row][column]),
                                       hn::Load(lanes, result + column), sums[row]);
            }
        }
        const Corner corner = cornerAt(factor, first);
        std::array<float, tileRows> found{};
        HWY_UNROLL(4)
        for (std::size_t done = 0; done < tileRows; ++done) {
            const std::size_t row = tileRows - 1 - done;
            float value = vector[first + row] - hn::GetLane(hn::SumOfLanes(lanes, sums[row]));
            for (std::size_t later = row + 1; later < tileRows; ++later) {
                value -= corner[row][later] * found[later];
            }
            result[first + row] = found[row] = value * corner[row][row];
        }
    }
}

void solveKernel(const Matrix& factor, float* values, float* halfway) {
    solveForward(factor, values, halfway);
    solveBackward(factor, halfway, values);
}

} // namespace recscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recscope {

HWY_EXPORT(combineKernel);
HWY_EXPORT(gatherKernel);
HWY_EXPORT(multiplyKernel);
HWY_EXPORT(subtractKernel);
HWY_EXPORT(gramKernel);
HWY_EXPORT(factoriseKernel);
HWY_EXPORT(solveKernel);

void combineRows(std::span<const Scored> terms, const Matrix& matrix, std::span<float> sum) {
    HWY_DYNAMIC_DISPATCH(combineKernel)({&terms, 1}, matrix, sum.data());
}

void combineRowsForEach(std::span<const std::vector<Scored>> lists, const Matrix& matrix, Matrix& sums) {
    const std::vector<std::span<const Scored>> views(lists.begin(), lists.end());
    HWY_DYNAMIC_DISPATCH(combineKernel)(views, matrix, sums[0].data());
}

void gatherRows(std::span<const Scored> terms, const Matrix& matrix, Matrix& gathered, std::span<float> sum) {
    HWY_DYNAMIC_DISPATCH(gatherKernel)(terms, matrix, gathered, sum.data());
}

void multiplyRows(const Matrix& left, Block rows, const Matrix& right, Matrix& product) {
    HWY_DYNAMIC_DISPATCH(multiplyKernel)(left, rows, right, product);
}

void subtractProduct(const Matrix& left, Block rows, const Matrix& right, std::size_t columns,
                     Matrix& target) {
    HWY_DYNAMIC_DISPATCH(subtractKernel)(left, rows, right, columns, target);
}

void addUpperGram(const Matrix& rows, std::size_t count, Matrix& gram, Upcoming upcoming) {
    HWY_DYNAMIC_DISPATCH(gramKernel)(rows, count, gram, upcoming);
}

bool factoriseUpper(Matrix& symmetric) {
    return HWY_DYNAMIC_DISPATCH(factoriseKernel)(symmetric);
}

void solveUpper(const Matrix& factor, std::span<float> vector, std::span<float> scratch) {
    HWY_DYNAMIC_DISPATCH(solveKernel)(factor, vector.data(), scratch.data());
}

} // namespace recscope
#endif
