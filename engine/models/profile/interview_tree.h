#pragma once

#include "engine/models/model.h"

namespace recscope {

/// A rating-elicitation tree over the training users, whose questions are items.
class Interview : public Interviewer {
public:
    struct Options {
        std::size_t depth = 0;
        std::size_t candidates = 0;
        /// The lowest rating that is a like.
        float like = 0;
    };

    struct Node {
        std::size_t users = 0;
        /// How many of them have each item, by ascending item.
        std::vector<Scored> counts;
        /// Empty for a leaf.
        std::optional<Index> question;
        /// Its three children follow each other, in the order of Reply.
        Index firstChild = 0;

        [[nodiscard]] Index child(Reply reply) const { return firstChild + static_cast<Index>(reply); }
    };

    Interview(const Training& training, Options options, const Job& job);

    /// The root is first.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    [[nodiscard]] std::vector<Answer> answersFrom(const SparseRow& rows) const override;
    /// From the root, as far as the answers are to the questions asked.
    [[nodiscard]] std::vector<Index> path(std::span<const Answer> answers) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Growing;
    class Gains;

    [[nodiscard]] Reply replyOf(const SparseRow& rows, Index item) const;
    [[nodiscard]] std::optional<Index> bestQuestion(const Growing& group, std::span<const Index> candidates,
                                                    const Training& training, const Job& job) const;

    float like_;
    std::vector<Node> nodes_;
};

/// As in `likes Fargo (1996)`.
Text answerText(const Answer& answer, const Entities& items);

} // namespace recscope
