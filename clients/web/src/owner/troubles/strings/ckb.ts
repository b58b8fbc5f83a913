// Model-written; no native speaker has reviewed it.
export default {
  "trouble.no_answer": "داتابەیسەکە وەڵام ناداتەوە، بۆیە کەس ناتوانێت یاری بکات. بزانە کار دەکات یان نا. وتی: {cause}",
  "trouble.no_writes":
    "هیچ شتێک پاشەکەوت ناکرێت، بۆیە هەموو جووڵەیەک ڕەت دەکرێتەوە. لەوانەیە دیسکەکە پڕ بێت، یان داتابەیسەکە تەنها بۆ خوێندنەوە بێت. وتی: {cause}",
  "trouble.had_fault": "لە دە خولەکی ڕابردوودا شتێک پاشەکەوت نەکرا و ڕەت کرایەوە. داتابەیسەکە وتی: {cause}",
  "trouble.low_disk":
    "تەنها {megabytes} مێگابایت لە دیسکەکە ماوە. کە پڕ بوو یاری دەوەستێت: شتێک بسڕەوە، وەک کۆپییە کۆنەکان.",
  "trouble.slow":
    "پاشەکەوتکردنی هەر جووڵەیەک {milliseconds} میلیچرکە دەخایەنێت، بۆیە یاری خاوە. دیسکەکە یان داتابەیسەکە باری زۆرە.",
  "trouble.connections": "{count} لە {limit} مۆبایل پەیوەستن. لەوە زیاتر وەرناگیرێن: ‎--max-connections زیاد بکە.",
  "trouble.tables": "{count} لە {limit} مێز کراوەن. لەوە زیاتر ڕەت دەکرێنەوە: ‎--max-tables زیاد بکە.",
  "trouble.certificate_missing": "هیچ بڕوانامەیەک بۆ {name} نییە، بۆیە وێبگەڕەکان ناتوانن چایخانەکە بکەنەوە.",
  "trouble.certificate_expired": "بڕوانامەی {name} لە {day} بەسەرچوو، بۆیە وێبگەڕەکان ڕێگە بە میوانەکان نادەن.",
  "trouble.certificate_not_renewed":
    "بڕوانامەی {name} نوێ نەکراوەتەوە. لە {day} بەدواوە وێبگەڕەکان ڕێگە بە میوانەکان نادەن.",
  "trouble.certificate_reason": "دوا هەوڵ سەری نەگرت: {cause}",
};
