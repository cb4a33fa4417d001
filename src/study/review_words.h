#pragma once

#include "notation/json.h"
#include "study/review.h"
#include "text/wording.h"

// A review in words, for the terminal and the browser alike.

namespace swdb {

/// What kind of moment it was: "A win passed up".
RichText finding_title(const Wording& words, const Finding& finding);
/// The decision that was made.
RichText played_label(const Wording& words, const Finding& finding);
/// What the better line does that the turn as played did not, or which cards came. Never empty.
std::vector<RichText> why_text(const Wording& words, const Finding& finding);

struct AccountRow {
  RichText label;
  std::string figure;  ///< Whole points, which add up as they are shown.
};
/// The account of pupil_of(record), from the first chance to the last.
std::vector<AccountRow> account_rows(const Wording& words, const Record& record,
                                     const Review& review);
/// The result, and what that account says about it.
RichText closing_text(const Wording& words, const Record& record, const Review& review);

/// "+3", "−12" or "0".
std::string signed_text(int points);

/// The report of `swdb review --json` and of the review's route, with rich text.
json::object review_json(const Wording& words, const Record& record, const Review& review);

}  // namespace swdb
