// Model-written; no native speaker has reviewed it.
export default {
  "trouble.no_answer": "قاعدة البيانات لا تجيب، فلا يستطيع أحد اللعب. تأكد من أنها تعمل. قالت: {cause}",
  "trouble.no_writes":
    "لا يمكن حفظ أي شيء، فكل حركة تُرفض. قد يكون القرص ممتلئاً أو قاعدة البيانات للقراءة فقط. قالت: {cause}",
  "trouble.had_fault": "تعذّر حفظ شيء في الدقائق العشر الأخيرة فرُفض. قالت قاعدة البيانات: {cause}",
  "trouble.clock":
    "يقول هذا الحاسوب إن الوقت الآن {now}، لكن آخر تاريخ يعرفه المقهى هو {before}. إن كان الحاسوب مخطئاً فصحّحه: به تؤرَّخ النتائج.",
  "trouble.damaged":
    "ملف المقهى تالف، فبعض الأشياء لا تُقرأ أو لا تُحفظ. استعد أحدث نسخة احتياطية بالأمر: \u2066teahouse admin restore\u2069. قالت قاعدة البيانات: {cause}",
  "trouble.deleted":
    "حُذف ملف المقهى أو استُبدل والمقهى مفتوح. نزّل نسخة احتياطية الآن، ثم استعدها بالأمر: \u2066teahouse admin restore\u2069.",
  "trouble.not_carried_over":
    "لم يكن هنا مقهى سابق تمكن قراءته، فأُلغي كل حظر أو إعفاء من الطاقم أو بطاقة جديدة أو مفتاح جديد بعد النسخة الاحتياطية. أعد ذلك من جديد.",
  "trouble.low_disk":
    "لم يبق في القرص سوى {megabytes} ميغابايت. يتوقف اللعب عند امتلائه: احذف شيئاً، كالنسخ الاحتياطية القديمة.",
  "trouble.slow": "حفظ الحركة يستغرق {milliseconds} مللي ثانية، فاللعب بطيء. القرص أو قاعدة البيانات تحت حمل زائد.",
  "trouble.connections": "الهواتف المتصلة {count} من {limit}. وما زاد يُرفض: ارفع ‎--max-connections.",
  "trouble.tables": "الطاولات المفتوحة {count} من {limit}. وما زاد يُرفض: ارفع ‎--max-tables.",
  "trouble.certificate_missing": "لا توجد شهادة لـ{name}، فلا تستطيع المتصفحات فتح المقهى.",
  "trouble.certificate_expired": "انتهت شهادة {name} في {day}، فالمتصفحات تردّ الضيوف.",
  "trouble.certificate_not_renewed": "لم تُجدَّد شهادة {name}. ستردّ المتصفحات الضيوف ابتداءً من {day}.",
  "trouble.certificate_reason": "فشلت آخر محاولة: {cause}",
};
