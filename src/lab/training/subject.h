#pragma once

#include <functional>

#include "lab/training/learner.h"

namespace swdb::training {

/// What a training learns: the card sets that it plays, and how a learner's weights make a net.
class Subject {
 public:
  virtual ~Subject() = default;

  virtual const std::vector<CardSetPtr>& sets() const = 0;
  virtual Wiring wiring(std::uint64_t seed) const = 0;
  /// The net that it starts from, if any.
  virtual const net::Net* origin() const = 0;
  /// The games that the origin has learnt from of what is now to be learnt.
  virtual std::int64_t games_before() const = 0;

  /// Gives the learner's net as it is now, fitted to one of the sets. Any thread may call it.
  using Snapshot = std::function<std::shared_ptr<const net::Net>(std::size_t set)>;
  virtual Snapshot snapshot(const Learner& learner) const = 0;
  /// Turns the rows of such a net into the learner's.
  virtual void renumber(std::size_t set, Samples& samples) const = 0;

  /// The net as its file has it.
  virtual net::Net result(const Learner& learner, std::int64_t games) const = 0;
};
using SubjectPtr = std::shared_ptr<const Subject>;

/// A net from nothing, for one set.
SubjectPtr whole_net(CardSetPtr cards, int width);
/// The same, but it goes on from `net`, or from the `width` units of it that count most. Throws
/// Error if the net has fewer.
SubjectPtr whole_net(CardSetPtr cards, int width, net::Net net);

/// A supplement for `sets` to a net of the core game, in place of any that it has. Throws Error if
/// the net is of other cards, or one of the sets is the core game.
SubjectPtr supplement_to(net::Net net, std::vector<CardSetPtr> sets);

}  // namespace swdb::training
