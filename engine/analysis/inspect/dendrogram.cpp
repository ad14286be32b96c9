#include "engine/analysis/inspect/dendrogram.h"

namespace recscope {
namespace {

class Dendrogram {
public:
    explicit Dendrogram(const Clustering& clustering)
        : clustering_(clustering),
          merges_(clustering.tree().merges),
          firstShown_(merges_.size() - std::min(merges_.size(), maxMerges)),
          sizes_(clustering.tree().leaves.size(), 1) {
        for (const Merge& merge : merges_.first(firstShown_)) {
            sizes_[merge.first] += sizes_[merge.second];
        }
    }

    Chart draw() {
        chart_ = {.id = "model/tree",
                  .title = Text::tr("User dendrogram"),
                  .subtitle = Text::tr("drag the line to cut it; clusters: %1")
                                  .with(formatCount(std::size_t{clustering_.count()})),
                  .help = Text::tr("The last merges of the hierarchical clustering. Each is drawn at the "
                                   "mean distance between the two clusters it joins."),
                  .x = {.title = Text::tr("Clusters"), .kind = AxisKind::Categories},
                  .y = {Text::tr("Distance")}};
        if (merges_.empty()) {
            chart_.message = Text::tr("There are too few users with ratings to cluster.");
            return chart_;
        }
        const double top = heightOf(merges_.size() - 1);
        const double room = std::max((top - heightOf(firstShown_)) / 12, 1e-4);
        floor_ = heightOf(firstShown_) - room;
        const Node root = place(merges_.back().first, merges_.size());
        connect(root, {root.x, top + room, {}}, root.cluster);
        const std::size_t made = sizes_.size() - clustering_.count();
        const double below = made == 0 ? floor_ : heightOf(made - 1);
        chart_.cut = std::max(floor_, made == merges_.size() ? top + room / 2 : (below + heightOf(made)) / 2);
        if (made < firstShown_) {
            chart_.subtitle = Text::tr("the cut is below the visible range; clusters: %1")
                                  .with(formatCount(std::size_t{clustering_.count()}));
        }
        for (const auto& [cluster, span] : spans_) {
            chart_.x.ticks.push_back({(span.low + span.high) / 2, formatCount(std::size_t{cluster} + 1)});
        }
        std::ranges::sort(chart_.x.ticks, {}, &Tick::value);
        return chart_;
    }

private:
    static constexpr std::size_t maxMerges = dendrogramLeaves - 1;

    struct Node {
        double x = 0;
        double y = 0;
        std::size_t users = 0;
        /// Absent above the cut.
        Index cluster = IndexMap::absent;
    };

    [[nodiscard]] double heightOf(std::size_t merge) const {
        return static_cast<double>(merges_[merge].height);
    }

    /// Lays out the cluster that holds `point` after the first `made` merges.
    Node place(Index point, std::size_t made) {
        while (made > firstShown_ && merges_[made - 1].first != point) {
            --made;
        }
        const bool whole = sizes_.size() - made >= clustering_.count();
        const Index own = whole ? clustering_.clusterOf(clustering_.tree().leaves[point]) : IndexMap::absent;
        if (made == firstShown_) {
            const double x = leaves_++;
            if (own != IndexMap::absent) {
                spans_.try_emplace(own, Range{x, x}).first->second.high = x;
            }
            return {x, floor_, sizes_[point], own};
        }
        const Node left = place(point, made - 1);
        const Node right = place(merges_[made - 1].second, made - 1);
        const Node parent{(left.x + right.x) / 2, heightOf(made - 1), left.users + right.users, own};
        for (const Node& child : {left, right}) {
            connect(child, {child.x, parent.y, child.users}, child.cluster);
            connect({child.x, parent.y, child.users}, parent, own);
        }
        return parent;
    }

    void connect(const Node& from, const Node& to, Index cluster) {
        const int style = cluster < groupStyles ? groupStyle(cluster) : neutralStyle;
        auto series = std::ranges::find(chart_.series, style, &Series::style);
        if (series == chart_.series.end()) {
            series = chart_.series.insert(series, {.kind = SeriesKind::Segments, .style = style});
        }
        for (const Node& end : {from, to}) {
            series->points.push_back(
                {end.x, end.y, Text::tr("Users: %1").with(formatCount(std::max(end.users, from.users)))});
        }
    }

    const Clustering& clustering_;
    std::span<const Merge> merges_;
    std::size_t firstShown_;
    /// Of each leaf of the drawing, by its lowest point.
    std::vector<std::size_t> sizes_;
    Chart chart_;
    double floor_ = 0;
    double leaves_ = 0;
    std::map<Index, Range> spans_;
};

} // namespace

Chart dendrogramOf(const Clustering& clustering) {
    return Dendrogram(clustering).draw();
}

std::size_t clustersAt(const UserTree& tree, double height) {
    return 1 + static_cast<std::size_t>(std::ranges::count_if(tree.merges, [&](const Merge& merge) {
               return static_cast<double>(merge.height) > height;
           }));
}

} // namespace recscope
