#pragma once

#include "engine/data/fold.h"

namespace recscope {

// What belongs to the training side of a split, besides its pairs.

/// Applies the limit on a user's interactions and the k-core to the training set. The test interactions of
/// the users and items that they drop stay, as cold ones. `rows` are those that were split. If nothing would
/// be left, it changes nothing, and returns why.
Text filterTrainingSet(TrainTestSplit& split, const RawRows& rows, const Filters& filters, const Job& job);

/// The items, without the labels that only the test side gives.
std::shared_ptr<const Entities> withTrainingLabels(const Dataset& dataset, const TrainTestSplit& split,
                                                   const Protocol& protocol);

/// By user, the items that they had seen by the end of training, and that are not in the training set. Has no
/// rows if nothing can have dropped any.
Ragged<Index> droppedSeenItems(const Dataset& dataset, const TrainTestSplit& split, const Protocol& protocol,
                               const Job& job);

} // namespace recscope
