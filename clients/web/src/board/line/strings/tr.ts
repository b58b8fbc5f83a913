export default {
  "play.anywhere": "{piece} oyna",
  "play.plain": "{piece} taşını {number} ucuna oyna",
  "play.double": "{piece} taşını çift {number} ucuna oyna",
  "play.arm": "{piece} ile yeni kol aç",
  "on.plain": "{number} ucuna",
  "on.double": "Çift {number} ucuna",
  "on.arm": "{number} ile yeni kol",
  "ends.open": "Açık uçlar: {numbers}.",
  "ends.counted": "Açık uçlar: {numbers}. Toplam {count}.",
  count: "Toplam",
  would_score: "{piece} {points} puan getirir",
  arm: "Bir kol, ilk çiftten dışa doğru: {pieces}",
};
