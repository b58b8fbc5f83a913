export default {
  "play.anywhere": "العب {piece}",
  "play.plain": "العب {piece} على الـ{number}",
  "play.double": "العب {piece} على دبل {number}",
  "play.arm": "ابدأ ذراعًا جديدة بـ{piece}",
  "on.plain": "على الـ{number}",
  "on.double": "على دبل {number}",
  "on.arm": "ذراع جديدة من {number}",
  "ends.open": "الأطراف المفتوحة: {numbers}.",
  "ends.counted": "الأطراف المفتوحة: {numbers}. المجموع {count}.",
  count: "المجموع",
  would_score: "{piece} تسجّل {points}",
  arm: "ذراع، من أول دبل إلى الخارج: {pieces}",
};
