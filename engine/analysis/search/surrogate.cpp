#include "engine/analysis/search/surrogate.h"

#include <Eigen/Cholesky>

namespace recscope {
namespace {

/// Of the standardised values. Metrics have no noise, but are not smooth in a model's settings.
constexpr double roughness = 1e-3;
constexpr double usualLength = 0.8;

Eigen::ArrayXd matern(const Eigen::MatrixXd& points, const Eigen::VectorXd& other) {
    const Eigen::ArrayXd distance =
        std::sqrt(5.0) * (points.colwise() - other).colwise().norm().transpose().array();
    return (1 + distance + distance.square() / 3) * (-distance).exp();
}

Eigen::VectorXd vectorOf(std::span<const double> values) {
    return Eigen::Map<const Eigen::VectorXd>(values.data(), static_cast<Eigen::Index>(values.size()));
}

} // namespace

struct Surrogate::Fit {
    Fit(const Eigen::MatrixXd& unscaled, const Eigen::VectorXd& values, const Eigen::VectorXd& lengthShifts)
        : shifts(lengthShifts),
          inverseLengths((-lengthShifts).array().exp() / usualLength),
          points(inverseLengths.asDiagonal() * unscaled) {
        Eigen::MatrixXd covariance(points.cols(), points.cols());
        for (Eigen::Index point = 0; point < points.cols(); ++point) {
            covariance.col(point) = matern(points, points.col(point));
        }
        covariance.diagonal().array() += roughness;
        factor.compute(covariance);
        weights = factor.solve(values);
        plausibility = -values.dot(weights) / 2 - factor.matrixLLT().diagonal().array().log().sum() -
                       shifts.squaredNorm() / 2;
    }

    /// The logarithm of each length over the usual one. Their prior is standard normal.
    Eigen::VectorXd shifts;
    Eigen::VectorXd inverseLengths;
    /// A column for each, in units of the lengths.
    Eigen::MatrixXd points;
    Eigen::LLT<Eigen::MatrixXd> factor;
    Eigen::VectorXd weights;
    /// The log posterior of the lengths, but for a constant.
    double plausibility = 0;
};

double Posterior::probabilityAbove(double value) const {
    return std::erfc((value - mean) / (std::numbers::sqrt2 * deviation)) / 2;
}

double Posterior::expectedImprovement(double value) const {
    const double z = (mean - value) / deviation;
    return (mean - value) * probabilityAbove(value) +
           deviation * std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi);
}

Surrogate::Surrogate(std::span<const SearchPoint> points, std::span<const double> values,
                     RandomStream& random) {
    Eigen::VectorXd standard = vectorOf(values);
    centre_ = standard.mean();
    standard.array() -= centre_;
    scale_ = std::max(std::sqrt(standard.array().square().mean()), 1e-6 * std::max(1.0, std::abs(centre_)));
    standard /= scale_;
    Eigen::MatrixXd columns(points.front().size(), points.size());
    for (Eigen::Index point = 0; point < columns.cols(); ++point) {
        columns.col(point) = vectorOf(points[static_cast<std::size_t>(point)]);
    }

    fit_ = std::make_shared<const Fit>(columns, standard, Eigen::VectorXd::Zero(columns.rows()));
    constexpr Eigen::Index climbs = 8;
    for (Eigen::Index step = 0; step < climbs * columns.rows(); ++step) {
        Eigen::VectorXd shifts = fit_->shifts;
        shifts[step % shifts.size()] += 0.7 * random.normal();
        if (auto other = std::make_shared<const Fit>(columns, standard, shifts);
            other->plausibility > fit_->plausibility) {
            fit_ = std::move(other);
        }
    }
}

Posterior Surrogate::at(const SearchPoint& point) const {
    const Eigen::VectorXd near = matern(fit_->points, vectorOf(point).cwiseProduct(fit_->inverseLengths));
    const double variance = std::max(1e-9, 1 - near.dot(fit_->factor.solve(near)));
    return {centre_ + scale_ * near.dot(fit_->weights), scale_ * std::sqrt(variance)};
}

} // namespace recscope
