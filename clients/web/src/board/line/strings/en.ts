export default {
  "play.anywhere": "Play {piece}",
  "play.plain": "Play {piece} on the {number}",
  "play.double": "Play {piece} on the double {number}",
  "play.arm": "Start a new arm with {piece}",
  "on.plain": "On the {number}",
  "on.double": "On double {number}",
  "on.arm": "New arm on {number}",
  "ends.open": "The open ends: {numbers}.",
  "ends.counted": "The open ends: {numbers}. The count is {count}.",
  count: "Count",
  would_score: "{piece} would score {points}",
  arm: "An arm, from the first double outwards: {pieces}",
};
