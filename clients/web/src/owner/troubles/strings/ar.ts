// Model-written; no native speaker has reviewed it.
export default {
  "trouble.no_answer": "قاعدة البيانات لا تجيب، فلا يستطيع أحد اللعب. تأكد من أنها تعمل. قالت: {cause}",
  "trouble.no_writes":
    "لا يمكن حفظ أي شيء، فكل حركة تُرفض. قد يكون القرص ممتلئاً أو قاعدة البيانات للقراءة فقط. قالت: {cause}",
  "trouble.had_fault": "تعذّر حفظ شيء في الدقائق العشر الأخيرة فرُفض. قالت قاعدة البيانات: {cause}",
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
