#include "engine/models/profile/interview_tree.h"

#include "engine/compute/parallel.h"
#include "engine/compute/scores.h"

#include <deque>

namespace recscope {

struct Interview::Growing {
    Index node = 0;
    std::vector<Index> users;
    std::vector<Index> asked;
};

/// Works out what each question gains in one group: Σ over the answers of Σ_i c_i²/n, less the same
/// undivided.
class Interview::Gains {
public:
    Gains(const Interview& tree, const Growing& group, const Training& training)
        : tree_(tree),
          group_(group),
          training_(training),
          whole_(training.items->size()),
          knowing_(training.items->size()),
          liking_(training.items->size()) {
        whole_.add(tree.nodes_[group.node].counts, 1);
        for (const auto [item, count] : tree.nodes_[group.node].counts) {
            squares_ += std::ranges::count(group.asked, item) > 0 ? 0 : squared(count);
        }
    }

    /// Empty if all would give the same answer.
    std::optional<double> of(Index question) {
        std::array<double, 3> users{};
        knowing_.clear();
        liking_.clear();
        for (const Index user : group_.users) {
            const Reply reply = tree_.replyOf(training_.byUser[user], question);
            ++users.at(static_cast<std::size_t>(reply));
            if (reply != Reply::Unknown) {
                (reply == Reply::Like ? liking_ : knowing_).add(training_.byUser[user].indices, 1);
            }
        }
        const auto all = static_cast<double>(group_.users.size());
        if (std::ranges::max(users) == all) {
            return std::nullopt;
        }
        knowing_.add(liking_.positive(), 1);
        // Only the items of those who know it differ between the whole group and the rest.
        const double undivided = squares_ - squared(whole_[question]);
        std::array<double, 3> squares{0, 0, undivided};
        for (const auto [item, count] : knowing_.positive()) {
            if (item != question && std::ranges::count(group_.asked, item) == 0) {
                squares[0] += squared(liking_[item]);
                squares[1] += squared(count - liking_[item]);
                squares[2] += squared(whole_[item] - count) - squared(whole_[item]);
            }
        }
        return std::inner_product(squares.begin(), squares.end(), users.begin(), -undivided / all,
                                  std::plus<>(),
                                  [](double sum, double count) { return count > 0 ? sum / count : 0; });
    }

private:
    static double squared(float count) { return static_cast<double>(count) * static_cast<double>(count); }

    const Interview& tree_;
    const Growing& group_;
    const Training& training_;
    Accumulator whole_;
    Accumulator knowing_;
    Accumulator liking_;
    double squares_ = 0;
};

Interview::Interview(const Training& training, Options options, const Job& job) : like_(options.like) {
    constexpr std::size_t fewestToAsk = 20;
    std::deque<Growing> open;
    Accumulator sums(training.items->size());
    const auto addNode = [&](std::vector<Index> users, const std::vector<Index>& asked) {
        sums.clear();
        std::ranges::for_each(users, [&](Index user) { sums.add(training.byUser[user].indices, 1); });
        Node& node = nodes_.emplace_back(Node{users.size()});
        std::ranges::copy(sums.positive(), std::back_inserter(node.counts));
        std::ranges::sort(node.counts, {}, &Scored::index);
        if (asked.size() < options.depth && users.size() >= fewestToAsk) {
            open.push_back({static_cast<Index>(nodes_.size() - 1), std::move(users), asked});
        }
    };
    std::vector<Index> everyone(training.byUser.rows());
    std::iota(everyone.begin(), everyone.end(), 0);
    std::erase_if(everyone, [&](Index user) { return training.byUser.length(user) == 0; });
    addNode(std::move(everyone), {});
    std::vector<Index> candidates;
    TopK mostPopular(options.candidates);
    std::ranges::transform(mostPopular.select(nodes_.front().counts), std::back_inserter(candidates),
                           &Scored::index);
    std::ranges::sort(candidates);

    for (; !open.empty(); open.pop_front()) {
        Growing& group = open.front();
        const std::optional<Index> question =
            bestQuestion(group, candidates, training, job.part(group.asked.size(), options.depth));
        if (!question) {
            continue;
        }
        nodes_[group.node].question = question;
        nodes_[group.node].firstChild = static_cast<Index>(nodes_.size());
        group.asked.push_back(*question);
        for (const Reply reply : {Reply::Like, Reply::Dislike, Reply::Unknown}) {
            std::vector<Index> users = group.users;
            std::erase_if(users,
                          [&](Index user) { return replyOf(training.byUser[user], *question) != reply; });
            addNode(std::move(users), group.asked);
        }
    }
}

std::optional<Index> Interview::bestQuestion(const Growing& group, std::span<const Index> candidates,
                                             const Training& training, const Job& job) const {
    std::vector<std::optional<double>> gains(candidates.size());
    inParallel(
        candidates.size(), job,
        [&](WorkQueue& queue) {
            Gains gain(*this, group, training);
            // One that was asked has the same answer from all, and so no gain.
            queue.forEach([&](Index place) { gains[place] = gain.of(candidates[place]); });
        },
        4);
    const auto best = std::ranges::max_element(gains);
    return *best ? std::optional(candidates[static_cast<std::size_t>(best - gains.begin())]) : std::nullopt;
}

Reply Interview::replyOf(const SparseRow& rows, Index item) const {
    const std::optional<float> rating = rows.find(item);
    if (!rating) {
        return Reply::Unknown;
    }
    return *rating < like_ ? Reply::Dislike : Reply::Like;
}

std::vector<Answer> Interview::answersFrom(const SparseRow& rows) const {
    std::vector<Answer> answers;
    for (const Node* node = nodes_.data(); node->question;
         node = &nodes_[node->child(answers.back().reply)]) {
        answers.push_back({*node->question, replyOf(rows, *node->question)});
    }
    return answers;
}

std::vector<Index> Interview::path(std::span<const Answer> answers) const {
    std::vector<Index> visited{0};
    for (const Answer& answer : answers) {
        if (nodes_[visited.back()].question != answer.item) {
            break;
        }
        visited.push_back(nodes_[visited.back()].child(answer.reply));
    }
    return visited;
}

std::size_t Interview::bytes() const {
    return std::transform_reduce(nodes_.begin(), nodes_.end(), bytesOf(nodes_), std::plus<>(),
                                 [](const Node& node) { return bytesOf(node.counts); });
}

Text answerText(const Answer& answer, const Entities& items) {
    const std::array patterns{Text::tr("likes %1"), Text::tr("dislikes %1"), Text::tr("does not know %1")};
    return patterns.at(static_cast<std::size_t>(answer.reply)).with(items.title(answer.item));
}

} // namespace recscope
