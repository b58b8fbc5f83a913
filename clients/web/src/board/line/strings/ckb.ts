export default {
  "play.anywhere": "{piece} دابنێ",
  "play.plain": "{piece} لەسەر {number} دابنێ",
  "play.double": "{piece} لەسەر دووانەی {number} دابنێ",
  "play.arm": "بە {piece} باڵێکی نوێ بکەرەوە",
  "on.plain": "لەسەر {number}",
  "on.double": "لەسەر دووانەی {number}",
  "on.arm": "باڵی نوێ لە {number}",
  "ends.open": "سەرە کراوەکان: {numbers}.",
  "ends.counted": "سەرە کراوەکان: {numbers}. کۆ دەکاتە {count}.",
  count: "کۆ",
  would_score: "{piece} {points} خاڵ دەکات",
  arm: "باڵێک، لە یەکەم دووانەوە بۆ دەرەوە: {pieces}",
};
