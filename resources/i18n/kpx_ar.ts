<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
  <!--
    This translation is model-written. No native speaker has reviewed it.
    After a change here or in the code, run `python -m tests.translations`.

    Start a sentence with an Arabic word, so that it runs right to left. Put a left-to-right mark (U+200E) before an
    option or an extension, or its dash or dot goes to the wrong side. The plural forms are for 0, 1, 2, 3, 11 and 100.

    accuracy: الصحة
    catalogue: الفهرس
    category: الفئة
    classifier: المصنِّف
    collection: المجموعة
    document: مستند
    done: منجَز
    encoder: المرمِّز
    excluded phrases: العبارات المستبعدة
    gold phrases: العبارات المرجعية
    index, indexing: الكشّاف، التكشيف
    keyphrase: عبارة مفتاحية
    precision: الدقة
    ranker: نموذج الترتيب
    recall: الاستدعاء
    record: تسجيلة
    stop words: كلمات التوقف
    term: مصطلح
    vocabulary: المكنز
  -->
  <context>
    <name>KPX</name>
    <message numerus="yes">
      <source>%n concept(s)</source>
      <translation>
        <numerusform>لا مفاهيم</numerusform>
        <numerusform>مفهوم واحد</numerusform>
        <numerusform>مفهومان</numerusform>
        <numerusform>%n مفاهيم</numerusform>
        <numerusform>%n مفهومًا</numerusform>
        <numerusform>%n مفهوم</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n concept(s) fit</source>
      <translation>
        <numerusform>لا مفهوم يناسبها</numerusform>
        <numerusform>يناسبها مفهوم واحد</numerusform>
        <numerusform>يناسبها مفهومان</numerusform>
        <numerusform>تناسبها %n مفاهيم</numerusform>
        <numerusform>يناسبها %n مفهومًا</numerusform>
        <numerusform>يناسبها %n مفهوم</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n date(s) give no Gregorian year, and are in no period.</source>
      <translation>
        <numerusform>تواريخ لا تدل على سنة ميلادية، فلا تدخل في أي فترة: %n.</numerusform>
        <numerusform>تواريخ لا تدل على سنة ميلادية، فلا تدخل في أي فترة: %n.</numerusform>
        <numerusform>تواريخ لا تدل على سنة ميلادية، فلا تدخل في أي فترة: %n.</numerusform>
        <numerusform>تواريخ لا تدل على سنة ميلادية، فلا تدخل في أي فترة: %n.</numerusform>
        <numerusform>تواريخ لا تدل على سنة ميلادية، فلا تدخل في أي فترة: %n.</numerusform>
        <numerusform>تواريخ لا تدل على سنة ميلادية، فلا تدخل في أي فترة: %n.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n document(s)</source>
      <translation>
        <numerusform>لا مستندات</numerusform>
        <numerusform>مستند واحد</numerusform>
        <numerusform>مستندان</numerusform>
        <numerusform>%n مستندات</numerusform>
        <numerusform>%n مستندًا</numerusform>
        <numerusform>%n مستند</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n occurrence(s)</source>
      <translation>
        <numerusform>لم ترد</numerusform>
        <numerusform>وردت مرة واحدة</numerusform>
        <numerusform>وردت مرتين</numerusform>
        <numerusform>وردت %n مرات</numerusform>
        <numerusform>وردت %n مرة</numerusform>
        <numerusform>وردت %n مرة</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n word(s)</source>
      <translation>
        <numerusform>لا كلمات</numerusform>
        <numerusform>كلمة واحدة</numerusform>
        <numerusform>كلمتان</numerusform>
        <numerusform>%n كلمات</numerusform>
        <numerusform>%n كلمة</numerusform>
        <numerusform>%n كلمة</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About KPX</source>
      <translation>&amp;حول KPX</translation>
    </message>
    <message>
      <source>&amp;Accept</source>
      <translation>&amp;قبول</translation>
    </message>
    <message>
      <source>&amp;Clear decision</source>
      <translation>&amp;مسح القرار</translation>
    </message>
    <message>
      <source>&amp;Close project</source>
      <translation>إ&amp;غلاق المشروع</translation>
    </message>
    <message>
      <source>&amp;Copy phrases</source>
      <translation>&amp;نسخ العبارات</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;تحرير</translation>
    </message>
    <message>
      <source>&amp;Edit phrase…</source>
      <translation>&amp;تعديل العبارة…</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>ت&amp;صدير…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;ملف</translation>
    </message>
    <message>
      <source>&amp;Find in text</source>
      <translation>&amp;بحث في النص</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>مساعد&amp;ة</translation>
    </message>
    <message>
      <source>&amp;Keyboard</source>
      <translation>&amp;لوحة المفاتيح</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>الل&amp;غة</translation>
    </message>
    <message>
      <source>&amp;Learn from my decisions</source>
      <translation>التع&amp;لم من قراراتي</translation>
    </message>
    <message>
      <source>&amp;Matching and stop words…</source>
      <translation>المطاب&amp;قة وكلمات التوقف…</translation>
    </message>
    <message>
      <source>&amp;Next occurrence</source>
      <translation>الموضع التال&amp;ي</translation>
    </message>
    <message>
      <source>&amp;Open files…</source>
      <translation>&amp;فتح ملفات…</translation>
    </message>
    <message>
      <source>&amp;Present</source>
      <translation>عرض &amp;تقديمي</translation>
    </message>
    <message>
      <source>&amp;Previous document</source>
      <translation>المستند ال&amp;سابق</translation>
    </message>
    <message>
      <source>&amp;Previous occurrence</source>
      <translation>الموضع ال&amp;سابق</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;خروج</translation>
    </message>
    <message>
      <source>&amp;Reject</source>
      <translation>&amp;رفض</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>م&amp;راجعة</translation>
    </message>
    <message>
      <source>&amp;Save project as…</source>
      <translation>&amp;حفظ المشروع باسم…</translation>
    </message>
    <message>
      <source>&amp;Search all documents</source>
      <translation>بحث في &amp;كل المستندات</translation>
    </message>
    <message>
      <source>&amp;Set category…</source>
      <translation>&amp;تعيين الفئة…</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>ال&amp;سمة</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;عرض</translation>
    </message>
    <message>
      <source>--encoder goes with --model xlmr.</source>
      <translation>الخيار &#x200e;--encoder يُستخدم مع &#x200e;--model xlmr.</translation>
    </message>
    <message>
      <source>--format and --all-folds go with --check.</source>
      <translation>الخياران &#x200e;--format و&#x200e;--all-folds يُستخدمان مع &#x200e;--check.</translation>
    </message>
    <message>
      <source>25% counted, 75% scored</source>
      <translation>الإحصاء من الربع والتقييم على الباقي</translation>
    </message>
    <message>
      <source>95% interval of F1</source>
      <translation>فترة ثقة F1 بنسبة 95%</translation>
    </message>
    <message>
      <source>A accept · R reject · E edit</source>
      <translation>&#x200f;A قبول · R رفض · E تعديل</translation>
    </message>
    <message>
      <source>A better phrase shares words with it.</source>
      <translation>تشترك في كلماتها مع عبارة أفضل منها.</translation>
    </message>
    <message>
      <source>A candidate is a run of up to three words that crosses no punctuation, and neither starts nor ends with a stop word.</source>
      <translation>العبارة المرشحة ثلاث كلمات متتالية على الأكثر، لا يتخللها ترقيم، ولا تبدأ بكلمة توقف ولا تنتهي بها.</translation>
    </message>
    <message>
      <source>A catalogue may replace a full record with a new one of keywords alone, so prefer adding to your own.</source>
      <translation>قد يضع الفهرس تسجيلة جديدة ليس فيها إلا الكلمات المفتاحية مكان تسجيلة كاملة، فالأفضل أن تضيف إلى تسجيلاتك.</translation>
    </message>
    <message>
      <source>A code is needed only where the file names none. Terms already accepted stay as they are.</source>
      <translation>لا يلزم الرمز إلا إذا لم يذكره الملف. وتبقى المصطلحات المقبولة على حالها.</translation>
    </message>
    <message>
      <source>A hollow point rests on fewer than {count} documents.</source>
      <translation>النقطة المفرغة محسوبة من أقل من {count} مستندات.</translation>
    </message>
    <message>
      <source>A model's name, or its folder</source>
      <translation>اسم النموذج أو مجلده</translation>
    </message>
    <message>
      <source>A phrase can have 1 to {limit} words, not {value}.</source>
      <translation>يجب أن يكون عدد كلمات العبارة من 1 إلى {limit}، لا {value}.</translation>
    </message>
    <message>
      <source>A saved index…</source>
      <translation>كشّاف محفوظ…</translation>
    </message>
    <message>
      <source>A sentence ends at a full stop, a question or exclamation mark, or a line break. Other punctuation and numbers end a phrase, but not the sentence.</source>
      <translation>تنتهي الجملة بنقطة أو علامة استفهام أو تعجب أو بنهاية السطر. أما سائر علامات الترقيم والأعداد فتقطع العبارة ولا تنهي الجملة.</translation>
    </message>
    <message>
      <source>A stop word gets no score, and cannot start or end a phrase. It still counts as a neighbour.</source>
      <translation>لا تُعطى كلمة التوقف درجة، ولا تبدأ بها عبارة ولا تنتهي، لكنها تُحسب في الكلمات المجاورة.</translation>
    </message>
    <message>
      <source>A table comes back in its own format. Give {path} the same extension as the table.</source>
      <translation>يُعاد الجدول بصيغته نفسها. اجعل امتداد {path} مثل امتداد الجدول.</translation>
    </message>
    <message>
      <source>A trained model is ready. Suggest applies it to every document.</source>
      <translation>النموذج المدرَّب جاهز. اضغط «اقتراح» لتطبيقه على كل المستندات.</translation>
    </message>
    <message>
      <source>About KPX</source>
      <translation>حول KPX</translation>
    </message>
    <message>
      <source>About the phrase</source>
      <translation>حول العبارة</translation>
    </message>
    <message>
      <source>Abstract</source>
      <translation>المستخلص</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>قبول</translation>
    </message>
    <message>
      <source>Accept the &amp;top phrases…</source>
      <translation>ق&amp;بول أفضل العبارات…</translation>
    </message>
    <message>
      <source>Accept the top phrases</source>
      <translation>قبول أفضل العبارات</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>مقبولة</translation>
    </message>
    <message>
      <source>Accepted only</source>
      <translation>المقبولة فقط</translation>
    </message>
    <message numerus="yes">
      <source>Accepted phrases in %n document(s).</source>
      <translation>
        <numerusform>لم تُقبل عبارات في أي مستند.</numerusform>
        <numerusform>قُبلت عبارات في مستند واحد.</numerusform>
        <numerusform>قُبلت عبارات في مستندين.</numerusform>
        <numerusform>قُبلت عبارات في %n مستندات.</numerusform>
        <numerusform>قُبلت عبارات في %n مستندًا.</numerusform>
        <numerusform>قُبلت عبارات في %n مستند.</numerusform>
      </translation>
    </message>
    <message>
      <source>Accepted term&amp;s…</source>
      <translation>الم&amp;صطلحات المقبولة…</translation>
    </message>
    <message>
      <source>Accepted terms</source>
      <translation>المصطلحات المقبولة</translation>
    </message>
    <message>
      <source>Accepted wording</source>
      <translation>الصياغة المقبولة</translation>
    </message>
    <message>
      <source>Accepted, and suggestions not yet reviewed</source>
      <translation>المقبولة، والمقترحة التي لم تُراجَع بعد</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>الدقة الكلية</translation>
    </message>
    <message>
      <source>Accuracy says little here, because nearly all candidates are rightly left out. Read F1 and MCC.</source>
      <translation>الدقة الكلية ضعيفة الدلالة هنا، لأن جُلّ العبارات المرشحة استُبعد استبعادًا صحيحًا. اعتمد على F1 وMCC.</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>الإجراء</translation>
    </message>
    <message>
      <source>Add a subdivision</source>
      <translation>إضافة تفريع</translation>
    </message>
    <message numerus="yes">
      <source>Add a term to %n document(s)</source>
      <translation>
        <numerusform>إضافة مصطلح</numerusform>
        <numerusform>إضافة مصطلح إلى مستند واحد</numerusform>
        <numerusform>إضافة مصطلح إلى مستندين</numerusform>
        <numerusform>إضافة مصطلح إلى %n مستندات</numerusform>
        <numerusform>إضافة مصطلح إلى %n مستندًا</numerusform>
        <numerusform>إضافة مصطلح إلى %n مستند</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a term to the selected documents…</source>
      <translation>إضافة مصطلح إلى المستندات المحددة…</translation>
    </message>
    <message>
      <source>Add heading</source>
      <translation>إضافة رأس موضوع</translation>
    </message>
    <message>
      <source>Add heading…</source>
      <translation>إضافة رأس موضوع…</translation>
    </message>
    <message>
      <source>Add p&amp;hrase…</source>
      <translation>إ&amp;ضافة عبارة…</translation>
    </message>
    <message>
      <source>Add phrase</source>
      <translation>إضافة عبارة</translation>
    </message>
    <message>
      <source>Add the terms to my own records…</source>
      <translation>إضافة المصطلحات إلى تسجيلاتي…</translation>
    </message>
    <message>
      <source>Added: {added}. Updated: {updated}. Unchanged: {unchanged}.</source>
      <translation>المضاف: {added}. المحدَّث: {updated}. دون تغيير: {unchanged}.</translation>
    </message>
    <message>
      <source>Adding terms to the records</source>
      <translation>إضافة المصطلحات إلى التسجيلات</translation>
    </message>
    <message>
      <source>After</source>
      <translation>ما بعدها</translation>
    </message>
    <message>
      <source>Against α</source>
      <translation>مقابل α</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>كل المستندات</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>كل الملفات</translation>
    </message>
    <message>
      <source>All gold phrases</source>
      <translation>كل العبارات المرجعية</translation>
    </message>
    <message numerus="yes">
      <source>All: %n document(s)</source>
      <translation>
        <numerusform>الكل: لا مستندات</numerusform>
        <numerusform>الكل: مستند واحد</numerusform>
        <numerusform>الكل: مستندان</numerusform>
        <numerusform>الكل: %n مستندات</numerusform>
        <numerusform>الكل: %n مستندًا</numerusform>
        <numerusform>الكل: %n مستند</numerusform>
      </translation>
    </message>
    <message>
      <source>Also show suggestions with less than one chance in ten.</source>
      <translation>إظهار الاقتراحات التي يقل احتمالها عن واحد من عشرة أيضًا.</translation>
    </message>
    <message>
      <source>And</source>
      <translation>و</translation>
    </message>
    <message>
      <source>Another form of</source>
      <translation>صيغة أخرى من</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>الكل</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>تطبيق</translation>
    </message>
    <message>
      <source>Arabic headings</source>
      <translation>الرؤوس العربية</translation>
    </message>
    <message>
      <source>Article</source>
      <translation>مقالة</translation>
    </message>
    <message>
      <source>As in the paper</source>
      <translation>كما في البحث</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>حسب النظام</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>المؤلف</translation>
    </message>
    <message>
      <source>Authors</source>
      <translation>المؤلفون</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>تلقائي</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>ما قبلها</translation>
    </message>
    <message>
      <source>Best α</source>
      <translation>أفضل α</translation>
    </message>
    <message>
      <source>Book</source>
      <translation>كتاب</translation>
    </message>
    <message>
      <source>Bringing the project up to date</source>
      <translation>تحديث ملف المشروع</translation>
    </message>
    <message>
      <source>Broader than {term}</source>
      <translation>أعم من {term}</translation>
    </message>
    <message>
      <source>Broader: {terms}</source>
      <translation>الأعم: {terms}</translation>
    </message>
    <message>
      <source>By category</source>
      <translation>حسب الفئة</translation>
    </message>
    <message>
      <source>By day</source>
      <translation>باليوم</translation>
    </message>
    <message>
      <source>By document</source>
      <translation>حسب المستند</translation>
    </message>
    <message>
      <source>By method</source>
      <translation>حسب الطريقة</translation>
    </message>
    <message>
      <source>By month</source>
      <translation>بالشهر</translation>
    </message>
    <message>
      <source>By the word after</source>
      <translation>بالكلمة التالية</translation>
    </message>
    <message>
      <source>By the word before</source>
      <translation>بالكلمة السابقة</translation>
    </message>
    <message>
      <source>By year</source>
      <translation>بالسنة</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>جدول CSV</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>إلغاء</translation>
    </message>
    <message>
      <source>Candidates</source>
      <translation>المرشحات</translation>
    </message>
    <message>
      <source>Candidates: {count}. Listed here: {listed}.</source>
      <translation>العبارات المرشحة: {count}. المعروض منها: {listed}.</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>الفئات</translation>
    </message>
    <message>
      <source>Categories (ICF)</source>
      <translation>الفئات (ICF)</translation>
    </message>
    <message>
      <source>Categories and folders can only be counted in the collection itself, not in “{value}”.</source>
      <translation>لا يمكن عدّ الفئات والمجلدات إلا في المجموعة نفسها، لا في «{value}».</translation>
    </message>
    <message>
      <source>Categories of the documents</source>
      <translation>فئات المستندات</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>الفئة</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>الاحتمال</translation>
    </message>
    <message numerus="yes">
      <source>Changed since the last export: %n document(s)</source>
      <translation>
        <numerusform>ما تغيّر منذ آخر تصدير: %n</numerusform>
        <numerusform>ما تغيّر منذ آخر تصدير: %n</numerusform>
        <numerusform>ما تغيّر منذ آخر تصدير: %n</numerusform>
        <numerusform>ما تغيّر منذ آخر تصدير: %n</numerusform>
        <numerusform>ما تغيّر منذ آخر تصدير: %n</numerusform>
        <numerusform>ما تغيّر منذ آخر تصدير: %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Changes offered</source>
      <translation>التغييرات المقترحة</translation>
    </message>
    <message>
      <source>Chart of the commonest phrases</source>
      <translation>مخطط أكثر العبارات شيوعًا</translation>
    </message>
    <message>
      <source>Charts and documents</source>
      <translation>المخططات والمستندات</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>تحقّق</translation>
    </message>
    <message>
      <source>Check headings</source>
      <translation>اختبار رؤوس الموضوعات</translation>
    </message>
    <message>
      <source>Check headings…</source>
      <translation>اختبار الرؤوس…</translation>
    </message>
    <message>
      <source>Check scores a model on this project's labelled documents, always on those that it did not train on. Test scores the trained model on other files, in any language.</source>
      <translation>زر «تحقّق» يقيّم نموذجًا على المستندات المصنَّفة في هذا المشروع، مقتصرًا دائمًا على ما لم يتدرب عليه منها. وزر «اختبار» يقيّم النموذج المدرَّب على ملفات أخرى بأي لغة.</translation>
    </message>
    <message>
      <source>Checking headings</source>
      <translation>اختبار رؤوس الموضوعات</translation>
    </message>
    <message>
      <source>Checking on documents left out</source>
      <translation>التحقق على المستندات المحجوزة</translation>
    </message>
    <message>
      <source>Checking the classifier</source>
      <translation>التحقق من المصنِّف</translation>
    </message>
    <message>
      <source>Choose a document to see its phrases.</source>
      <translation>اختر مستندًا لعرض عباراته.</translation>
    </message>
    <message>
      <source>Choose a heading to see the records that speak for it.</source>
      <translation>اختر رأس موضوع لترى التسجيلات التي تشهد له.</translation>
    </message>
    <message>
      <source>Choose a phrase to see it in context.</source>
      <translation>اختر عبارة لعرضها في سياقها.</translation>
    </message>
    <message>
      <source>Choose a phrase to see its documents.</source>
      <translation>اختر عبارة لعرض مستنداتها.</translation>
    </message>
    <message>
      <source>Choose a phrase to see why it ranks where it does.</source>
      <translation>اختر عبارة لمعرفة سبب رتبتها.</translation>
    </message>
    <message>
      <source>Choose a vocabulary term</source>
      <translation>اختر مصطلحًا من المكنز</translation>
    </message>
    <message>
      <source>Choose columns</source>
      <translation>اختيار الأعمدة</translation>
    </message>
    <message>
      <source>Choose columns…</source>
      <translation>اختيار الأعمدة…</translation>
    </message>
    <message>
      <source>Choose labelled documents</source>
      <translation>اختيار مستندات مصنَّفة</translation>
    </message>
    <message>
      <source>Choose two parts. Only differences beyond chance are listed.</source>
      <translation>اختر جزأين. لا يُعرض من الفروق إلا ما يتجاوز المصادفة.</translation>
    </message>
    <message>
      <source>Choose your records</source>
      <translation>اختيار تسجيلاتك</translation>
    </message>
    <message>
      <source>Choose your table</source>
      <translation>اختر جدولك</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>مسح</translation>
    </message>
    <message>
      <source>Clear decision</source>
      <translation>مسح القرار</translation>
    </message>
    <message>
      <source>Clear the list</source>
      <translation>مسح القائمة</translation>
    </message>
    <message>
      <source>Clipboard</source>
      <translation>الحافظة</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>إغلاق</translation>
    </message>
    <message>
      <source>Code for $2</source>
      <translation>رمز الحقل الفرعي &#x200e;$2</translation>
    </message>
    <message>
      <source>Collection</source>
      <translation>المجموعة</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>مقارنة</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>الثقة</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>مصفوفة الالتباس</translation>
    </message>
    <message>
      <source>Confusion matrix: {method}, top {top}</source>
      <translation>مصفوفة الالتباس: {method}، أفضل {top}</translation>
    </message>
    <message>
      <source>Continue it</source>
      <translation>متابعته</translation>
    </message>
    <message>
      <source>Continue {name}</source>
      <translation>متابعة {name}</translation>
    </message>
    <message numerus="yes">
      <source>Copied %n phrase(s).</source>
      <translation>
        <numerusform>لم تُنسخ أي عبارة.</numerusform>
        <numerusform>نُسخت عبارة واحدة.</numerusform>
        <numerusform>نُسخت عبارتان.</numerusform>
        <numerusform>نُسخت %n عبارات.</numerusform>
        <numerusform>نُسخت %n عبارة.</numerusform>
        <numerusform>نُسخت %n عبارة.</numerusform>
      </translation>
    </message>
    <message>
      <source>Copy the table</source>
      <translation>نسخ الجدول</translation>
    </message>
    <message>
      <source>Count rarity in</source>
      <translation>حساب الندرة في</translation>
    </message>
    <message>
      <source>Count them</source>
      <translation>أحصِها</translation>
    </message>
    <message>
      <source>Cross-validate on this project's labelled documents.</source>
      <translation>تحقق متقاطع على المستندات المصنَّفة في هذا المشروع.</translation>
    </message>
    <message>
      <source>D is the number of different neighbours on one side, over all the neighbours on that side.</source>
      <translation>القيمة D هي عدد الكلمات المجاورة المختلفة في جهة واحدة، مقسومًا على عدد المجاورات كلها في تلك الجهة.</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>داكنة</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>التاريخ</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>البيانات</translation>
    </message>
    <message>
      <source>Dewey {number}</source>
      <translation>ديوي {number}</translation>
    </message>
    <message>
      <source>Dewey, three digits</source>
      <translation>ديوي، ثلاثة أرقام</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>حذف</translation>
    </message>
    <message>
      <source>Discard this unnamed project, with all decisions? The documents' files stay where they are.</source>
      <translation>أتريد حذف هذا المشروع غير المسمّى بكل قراراته؟ تبقى ملفات المستندات في أماكنها.</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>المستند</translation>
    </message>
    <message>
      <source>Document text</source>
      <translation>نص المستند</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>المستندات</translation>
    </message>
    <message>
      <source>Documents (IDF)</source>
      <translation>المستندات (IDF)</translation>
    </message>
    <message>
      <source>Documents left out because the model was trained on them: {count}.</source>
      <translation>المستندات المتروكة لأن النموذج دُرِّب عليها: {count}.</translation>
    </message>
    <message>
      <source>Documents left out because they have no category: {count}.</source>
      <translation>المستندات المتروكة لأنها بلا فئة: {count}.</translation>
    </message>
    <message>
      <source>Documents left out because they have no text: {count}.</source>
      <translation>المستندات المتروكة لأنها بلا نص: {count}.</translation>
    </message>
    <message>
      <source>Documents left out of the figures because the model suggested no category: {count}.</source>
      <translation>المستندات غير المحسوبة في النتائج لأن النموذج لم يقترح لها فئة: {count}.</translation>
    </message>
    <message>
      <source>Documents of the cell</source>
      <translation>مستندات الخلية</translation>
    </message>
    <message>
      <source>Documents that hold each phrase</source>
      <translation>عدد المستندات التي وردت فيها كل عبارة</translation>
    </message>
    <message>
      <source>Documents with gold: {labelled} · Without: {others}</source>
      <translation>مستندات لها عبارات مرجعية: {labelled} · بدونها: {others}</translation>
    </message>
    <message>
      <source>Documents with the phrase</source>
      <translation>المستندات التي ترد فيها العبارة</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>مكتملة</translation>
    </message>
    <message numerus="yes">
      <source>Done: %n document(s)</source>
      <translation>
        <numerusform>المكتملة: لا مستندات</numerusform>
        <numerusform>المكتملة: مستند واحد</numerusform>
        <numerusform>المكتملة: مستندان</numerusform>
        <numerusform>المكتملة: %n مستندات</numerusform>
        <numerusform>المكتملة: %n مستندًا</numerusform>
        <numerusform>المكتملة: %n مستند</numerusform>
      </translation>
    </message>
    <message>
      <source>Download</source>
      <translation>تنزيل</translation>
    </message>
    <message>
      <source>Downloading the encoder, in megabytes</source>
      <translation>تنزيل المرمِّز، بالميغابايت</translation>
    </message>
    <message>
      <source>Downloading {encoder} ({megabytes:,} MB). This happens once, and no document leaves this computer.</source>
      <translation>جارٍ تنزيل {encoder} (الحجم {megabytes:,} ميغابايت). يحدث هذا مرة واحدة، ولا يغادر أي مستند هذا الحاسوب.</translation>
    </message>
    <message>
      <source>Drawing…</source>
      <translation>جارٍ الرسم…</translation>
    </message>
    <message>
      <source>Drop files or folders anywhere in this window. Nothing leaves your computer.</source>
      <translation>أفلت الملفات أو المجلدات في أي مكان من هذه النافذة. لا شيء يغادر حاسوبك.</translation>
    </message>
    <message>
      <source>Drop files or folders here.</source>
      <translation>أفلت الملفات أو المجلدات هنا.</translation>
    </message>
    <message>
      <source>Drop the last</source>
      <translation>حذف الأخير</translation>
    </message>
    <message>
      <source>Dublin Core XML</source>
      <translation>ملف Dublin Core XML</translation>
    </message>
    <message>
      <source>E&amp;xclude everywhere</source>
      <translation>استب&amp;عاد من كل المستندات</translation>
    </message>
    <message>
      <source>Each method at its best α, top {top}</source>
      <translation>كل طريقة عند أفضل قيم α، أفضل {top}</translation>
    </message>
    <message>
      <source>Earlier half</source>
      <translation>النصف الأقدم</translation>
    </message>
    <message>
      <source>Edit details</source>
      <translation>تعديل البيانات</translation>
    </message>
    <message>
      <source>Edit heading</source>
      <translation>تعديل رأس الموضوع</translation>
    </message>
    <message>
      <source>Edit heading…</source>
      <translation>تعديل رأس الموضوع…</translation>
    </message>
    <message>
      <source>Edit phrase</source>
      <translation>تعديل العبارة</translation>
    </message>
    <message>
      <source>Equations</source>
      <translation>المعادلات</translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation>التقييم</translation>
    </message>
    <message>
      <source>Every document in the list is done. Choose File &gt; Export to take the terms to your catalogue.</source>
      <translation>أُنجزت كل مستندات القائمة. اختر «ملف &gt; تصدير» لنقل المصطلحات إلى فهرسك.</translation>
    </message>
    <message>
      <source>Every document is in the category {category}. A classifier needs at least two categories.</source>
      <translation>كل المستندات في الفئة {category}، والمصنِّف يحتاج إلى فئتين على الأقل.</translation>
    </message>
    <message>
      <source>Every record of {path} is damaged, as happens when a text editor saves a MARC file. Export them from the catalogue again.</source>
      <translation>كل تسجيلات الملف {path} تالفة، وهذا ما يحدث عند حفظ ملف MARC بمحرر نصوص. أعد تصديرها من الفهرس.</translation>
    </message>
    <message>
      <source>Everything is already saved, as it is done.</source>
      <translation>كل شيء محفوظ، فالحفظ يجري أولًا بأول.</translation>
    </message>
    <message>
      <source>Exact words</source>
      <translation>مطابقة حرفية</translation>
    </message>
    <message>
      <source>Exact: each written form apart</source>
      <translation>حرفية: كل صورة مكتوبة على حدة</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>مصنَّف Excel</translation>
    </message>
    <message>
      <source>Exclude everywhere</source>
      <translation>استبعاد من كل المستندات</translation>
    </message>
    <message>
      <source>Excluded phrases, one a line</source>
      <translation>العبارات المستبعدة، عبارة في كل سطر</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>تصدير</translation>
    </message>
    <message>
      <source>Exported to {file}. Documents: {documents}. Terms: {terms}.</source>
      <translation>تم التصدير إلى {file}. المستندات: {documents}. المصطلحات: {terms}.</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>التصدير</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>F1 against α</source>
      <translation>منحنى F1 مقابل α</translation>
    </message>
    <message>
      <source>F1 by category: {method}, top {top}</source>
      <translation>قيمة F1 حسب الفئة: {method}، أفضل {top}</translation>
    </message>
    <message numerus="yes">
      <source>F1 by cross-validation on %n document(s): {before} with the bundled ranker, {after} after learning.</source>
      <translation>
        <numerusform>قيمة F1 بالتحقق المتقاطع على %n مستند: {before} بنموذج الترتيب المرفق، و{after} بعد التعلم.</numerusform>
        <numerusform>قيمة F1 بالتحقق المتقاطع على مستند واحد: {before} بنموذج الترتيب المرفق، و{after} بعد التعلم.</numerusform>
        <numerusform>قيمة F1 بالتحقق المتقاطع على مستندين: {before} بنموذج الترتيب المرفق، و{after} بعد التعلم.</numerusform>
        <numerusform>قيمة F1 بالتحقق المتقاطع على %n مستندات: {before} بنموذج الترتيب المرفق، و{after} بعد التعلم.</numerusform>
        <numerusform>قيمة F1 بالتحقق المتقاطع على %n مستندًا: {before} بنموذج الترتيب المرفق، و{after} بعد التعلم.</numerusform>
        <numerusform>قيمة F1 بالتحقق المتقاطع على %n مستند: {before} بنموذج الترتيب المرفق، و{after} بعد التعلم.</numerusform>
      </translation>
    </message>
    <message>
      <source>False alarm</source>
      <translation>اختيار خاطئ</translation>
    </message>
    <message>
      <source>False alarms (FP)</source>
      <translation>اختيارات خاطئة (FP)</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>الحقل</translation>
    </message>
    <message>
      <source>Field to compare with</source>
      <translation>الحقل المقارَن به</translation>
    </message>
    <message>
      <source>Figures of the matrix</source>
      <translation>مقاييس المصفوفة</translation>
    </message>
    <message>
      <source>Filed as {truth}</source>
      <translation>الفئة الصحيحة {truth}</translation>
    </message>
    <message>
      <source>Filed as {truth}, suggested as {predicted}</source>
      <translation>الفئة الصحيحة {truth}، والمقترحة {predicted}</translation>
    </message>
    <message>
      <source>Files that need a look</source>
      <translation>ملفات تحتاج إلى فحص</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>تصفية</translation>
    </message>
    <message>
      <source>Filter by date, category or any field…</source>
      <translation>تصفية بالتاريخ أو الفئة أو أي حقل…</translation>
    </message>
    <message>
      <source>Final list</source>
      <translation>القائمة النهائية</translation>
    </message>
    <message>
      <source>Find in text</source>
      <translation>بحث في النص</translation>
    </message>
    <message>
      <source>Find keyphrases</source>
      <translation>استخراج العبارات المفتاحية</translation>
    </message>
    <message>
      <source>Find or type a phrase</source>
      <translation>ابحث عن عبارة أو اكتبها</translation>
    </message>
    <message>
      <source>Find the keyphrases of Arabic documents</source>
      <translation>استخرج العبارات المفتاحية من المستندات العربية</translation>
    </message>
    <message>
      <source>Finding phrases…</source>
      <translation>جارٍ استخراج العبارات…</translation>
    </message>
    <message>
      <source>Finds the keyphrases of Arabic documents, offline. The hybrid weighting is that of Susanto and colleagues.</source>
      <translation>يستخرج العبارات المفتاحية من المستندات العربية دون اتصال بالإنترنت. الترجيح الهجين مأخوذ عن Susanto وزملائه.</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>إنهاء</translation>
    </message>
    <message>
      <source>Finish indexing</source>
      <translation>إكمال التكشيف</translation>
    </message>
    <message>
      <source>Finished documents only</source>
      <translation>المستندات المنجزة فقط</translation>
    </message>
    <message>
      <source>First</source>
      <translation>الأول</translation>
    </message>
    <message>
      <source>First is right</source>
      <translation>إصابة الأول</translation>
    </message>
    <message>
      <source>Fits the phrase</source>
      <translation>يطابق العبارة</translation>
    </message>
    <message>
      <source>Folded words</source>
      <translation>مطابقة بتوحيد الصيغ</translation>
    </message>
    <message>
      <source>Folded: group spellings, the article and clitics</source>
      <translation>موحَّدة: تتجاوز فروق الإملاء و«ال» واللواصق</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>المجلد</translation>
    </message>
    <message>
      <source>Folders (IBF)</source>
      <translation>المجلدات (IBF)</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>الصيغة</translation>
    </message>
    <message numerus="yes">
      <source>Found in %n document(s)</source>
      <translation>
        <numerusform>لم يوجد في أي مستند</numerusform>
        <numerusform>وُجد في مستند واحد</numerusform>
        <numerusform>وُجد في مستندين</numerusform>
        <numerusform>وُجد في %n مستندات</numerusform>
        <numerusform>وُجد في %n مستندًا</numerusform>
        <numerusform>وُجد في %n مستند</numerusform>
      </translation>
    </message>
    <message>
      <source>From</source>
      <translation>من</translation>
    </message>
    <message>
      <source>General Arabic alone</source>
      <translation>العربية عمومًا فقط</translation>
    </message>
    <message>
      <source>Give -o MODEL to save a model, --check to cross-validate, or both.</source>
      <translation>استخدم &#x200e;-o MODEL لحفظ نموذج، أو &#x200e;--check للتحقق المتقاطع، أو كليهما.</translation>
    </message>
    <message>
      <source>Give documents to import, a vocabulary, or both.</source>
      <translation>حدّد مستندات للاستيراد، أو مكنزًا، أو كليهما.</translation>
    </message>
    <message>
      <source>Go &amp;back to the bundled ranker</source>
      <translation>الع&amp;ودة إلى نموذج الترتيب المرفق</translation>
    </message>
    <message>
      <source>Goes with</source>
      <translation>ما يلازمها</translation>
    </message>
    <message>
      <source>Going down the list, a phrase is removed when its Levenshtein ratio to a better one is above {limit}. The ratio is the Indel one: d counts insertions and deletions, so a changed letter costs 2.</source>
      <translation>تُستعرض القائمة من أعلاها، وتُحذف العبارة إذا زادت نسبة ليفنشتاين بينها وبين عبارة أفضل منها على {limit}. والنسبة المستعملة هي Indel: تَعُدّ d الإدراج والحذف، فيُحسب إبدال الحرف مرتين.</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>مرجعية</translation>
    </message>
    <message>
      <source>Gold files only</source>
      <translation>الملفات المرجعية فقط</translation>
    </message>
    <message>
      <source>Gold without a document: {count}</source>
      <translation>ملفات مرجعية بلا مستند: {count}</translation>
    </message>
    <message>
      <source>HTML report</source>
      <translation>تقرير HTML</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>رأس الموضوع</translation>
    </message>
    <message>
      <source>Headings</source>
      <translation>الرؤوس</translation>
    </message>
    <message numerus="yes">
      <source>Headings are now suggested from %n catalogue record(s).</source>
      <translation>
        <numerusform>صارت رؤوس الموضوعات تُقترح من تسجيلات الفهرس، وعددها %n.</numerusform>
        <numerusform>صارت رؤوس الموضوعات تُقترح من تسجيلات الفهرس، وعددها %n.</numerusform>
        <numerusform>صارت رؤوس الموضوعات تُقترح من تسجيلات الفهرس، وعددها %n.</numerusform>
        <numerusform>صارت رؤوس الموضوعات تُقترح من تسجيلات الفهرس، وعددها %n.</numerusform>
        <numerusform>صارت رؤوس الموضوعات تُقترح من تسجيلات الفهرس، وعددها %n.</numerusform>
        <numerusform>صارت رؤوس الموضوعات تُقترح من تسجيلات الفهرس، وعددها %n.</numerusform>
      </translation>
    </message>
    <message>
      <source>Headings in Latin letters</source>
      <translation>الرؤوس بالحروف اللاتينية</translation>
    </message>
    <message>
      <source>Higher is better.</source>
      <translation>الأعلى أفضل.</translation>
    </message>
    <message>
      <source>Hit</source>
      <translation>إصابة</translation>
    </message>
    <message>
      <source>Hits</source>
      <translation>إصابات</translation>
    </message>
    <message>
      <source>Hits (TP)</source>
      <translation>إصابات (TP)</translation>
    </message>
    <message>
      <source>Hold Ctrl to choose up to four phrases.</source>
      <translation>اضغط Ctrl لاختيار أربع عبارات على الأكثر.</translation>
    </message>
    <message>
      <source>How a phrase matches a gold one</source>
      <translation>كيفية مطابقة العبارة لعبارة مرجعية</translation>
    </message>
    <message>
      <source>How it fared</source>
      <translation>النتيجة</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>الهجينة</translation>
    </message>
    <message>
      <source>IDF from 25%, scored on 75%</source>
      <translation>حساب IDF من 25% والتقييم على 75%</translation>
    </message>
    <message>
      <source>IDF from a file</source>
      <translation>&#x200f;IDF من ملف</translation>
    </message>
    <message>
      <source>IDF from all documents</source>
      <translation>حساب IDF من كل المستندات</translation>
    </message>
    <message>
      <source>IDF of the background</source>
      <translation>&#x200f;IDF من المدونة المرجعية</translation>
    </message>
    <message>
      <source>IDF of the collection</source>
      <translation>&#x200f;IDF من المجموعة</translation>
    </message>
    <message>
      <source>IDF with the background</source>
      <translation>&#x200f;IDF من المجموعة والمدونة المرجعية</translation>
    </message>
    <message>
      <source>Identifier</source>
      <translation>المعرِّف</translation>
    </message>
    <message>
      <source>In context</source>
      <translation>في السياق</translation>
    </message>
    <message>
      <source>In order</source>
      <translation>بترتيب الورود</translation>
    </message>
    <message>
      <source>In place of {phrase}:</source>
      <translation>بدلًا من {phrase}:</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>قيد المراجعة</translation>
    </message>
    <message>
      <source>In the vocabulary: {label}</source>
      <translation>في المكنز: {label}</translation>
    </message>
    <message>
      <source>Indexing</source>
      <translation>التكشيف</translation>
    </message>
    <message>
      <source>Indexing was stopped, so search and rarity miss some documents.</source>
      <translation>أُوقف التكشيف، فلا يشمل البحث وحساب الندرة بعض المستندات.</translation>
    </message>
    <message>
      <source>It appears early in the text.</source>
      <translation>ترد في أوائل النص.</translation>
    </message>
    <message>
      <source>It first appears late in the text.</source>
      <translation>يتأخر أول ورود لها في النص.</translation>
    </message>
    <message numerus="yes">
      <source>It has already been accepted in %n document(s).</source>
      <translation>
        <numerusform>لم تُقبل في أي مستند.</numerusform>
        <numerusform>سبق قبولها في مستند واحد.</numerusform>
        <numerusform>سبق قبولها في مستندين.</numerusform>
        <numerusform>سبق قبولها في %n مستندات.</numerusform>
        <numerusform>سبق قبولها في %n مستندًا.</numerusform>
        <numerusform>سبق قبولها في %n مستند.</numerusform>
      </translation>
    </message>
    <message>
      <source>It is an established expression in Arabic.</source>
      <translation>تعبير متداول في العربية.</translation>
    </message>
    <message>
      <source>It is not a known expression.</source>
      <translation>ليست تعبيرًا معروفًا.</translation>
    </message>
    <message>
      <source>It is not worded like a term.</source>
      <translation>صياغتها لا تشبه صياغة المصطلحات.</translation>
    </message>
    <message>
      <source>It is often a piece of a longer phrase.</source>
      <translation>كثيرًا ما ترد جزءًا من عبارة أطول.</translation>
    </message>
    <message>
      <source>It occurs seldom here.</source>
      <translation>يقلّ ورودها هنا.</translation>
    </message>
    <message>
      <source>It recurs more than most phrases here.</source>
      <translation>تتكرر أكثر من معظم العبارات هنا.</translation>
    </message>
    <message>
      <source>It stands on its own as a complete phrase.</source>
      <translation>عبارة تامة قائمة بذاتها.</translation>
    </message>
    <message>
      <source>Its words are common in other documents.</source>
      <translation>كلماتها شائعة في المستندات الأخرى.</translation>
    </message>
    <message>
      <source>Its words are missing from the headings.</source>
      <translation>لا ترد كلماتها في العناوين.</translation>
    </message>
    <message>
      <source>Its words are of the kind that terms are made of.</source>
      <translation>كلماتها من النوع الذي تُصاغ منه المصطلحات.</translation>
    </message>
    <message>
      <source>Its words are rare in other documents.</source>
      <translation>كلماتها نادرة في المستندات الأخرى.</translation>
    </message>
    <message>
      <source>Its words are seldom chosen for keyphrases.</source>
      <translation>قلّما تُختار كلماتها في العبارات المفتاحية.</translation>
    </message>
    <message>
      <source>Its words stand in the title or a heading.</source>
      <translation>ترد كلماتها في العنوان أو في عنوان فرعي.</translation>
    </message>
    <message>
      <source>JSON Lines</source>
      <translation>ملف JSON Lines</translation>
    </message>
    <message>
      <source>Join the file and its record</source>
      <translation>ضمّ الملف إلى تسجيلته</translation>
    </message>
    <message>
      <source>Journal</source>
      <translation>دورية</translation>
    </message>
    <message>
      <source>KPX can suggest subject headings and class numbers as your library assigns them. Choose a file of its records to learn from. The starter model knows mostly older Arabic books in the humanities.</source>
      <translation>يستطيع KPX أن يقترح رؤوس الموضوعات وأرقام التصنيف على طريقة مكتبتك. اختر ملفًا من تسجيلاتها ليتعلم منه. أما النموذج الجاهز فأكثر ما يعرفه الكتب العربية القديمة في العلوم الإنسانية.</translation>
    </message>
    <message>
      <source>KPX index</source>
      <translation>كشّاف KPX</translation>
    </message>
    <message>
      <source>KPX model</source>
      <translation>نموذج KPX</translation>
    </message>
    <message>
      <source>KPX project</source>
      <translation>مشروع KPX</translation>
    </message>
    <message>
      <source>Keep it there</source>
      <translation>إبقاؤها هناك</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>لوحة المفاتيح</translation>
    </message>
    <message>
      <source>Keyphrase lists</source>
      <translation>قوائم عبارات مفتاحية</translation>
    </message>
    <message>
      <source>Keyphrases</source>
      <translation>العبارات المفتاحية</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>المفاتيح</translation>
    </message>
    <message>
      <source>LCC {number}</source>
      <translation>الكونغرس {number}</translation>
    </message>
    <message>
      <source>LCC, letters</source>
      <translation>تصنيف الكونغرس، الحروف</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>اللغة</translation>
    </message>
    <message>
      <source>Later half</source>
      <translation>النصف الأحدث</translation>
    </message>
    <message>
      <source>Learn from a catalogue…</source>
      <translation>التعلم من فهرس…</translation>
    </message>
    <message>
      <source>Learned</source>
      <translation>المتعلِّمة</translation>
    </message>
    <message>
      <source>Learning</source>
      <translation>التعلم</translation>
    </message>
    <message>
      <source>Learning headings</source>
      <translation>تعلّم رؤوس الموضوعات</translation>
    </message>
    <message>
      <source>Learning needs at least {needed} documents with gold or accepted phrases, and there are {count}.</source>
      <translation>يحتاج التعلم إلى مستندات لها عبارات مرجعية أو مقبولة لا يقل عددها عن {needed}، والمتوفر منها {count}.</translation>
    </message>
    <message>
      <source>Learning needs at least {needed} records with subject headings or class numbers, and there are {count}.</source>
      <translation>يحتاج التعلم إلى تسجيلات فيها رؤوس موضوعات أو أرقام تصنيف لا يقل عددها عن {needed}، والموجود منها {count}.</translation>
    </message>
    <message>
      <source>Leave this passage out</source>
      <translation>استبعاد هذا المقطع</translation>
    </message>
    <message>
      <source>Let the work in progress finish, or cancel it, and then save the project.</source>
      <translation>انتظر انتهاء العمل الجاري أو ألغه، ثم احفظ المشروع.</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>فاتحة</translation>
    </message>
    <message>
      <source>Likeness</source>
      <translation>التشابه</translation>
    </message>
    <message>
      <source>Line {line} of {path} has a stray quotation mark. Mend the line, or save the table again.</source>
      <translation>في السطر {line} من الملف {path} علامة اقتباس في غير موضعها. أصلح السطر، أو أعد حفظ الجدول.</translation>
    </message>
    <message>
      <source>Line {line} of {path} has more cells than the header. Put quotation marks around the term.</source>
      <translation>في السطر {line} من الملف {path} خلايا أكثر مما في صف العناوين. ضع المصطلح بين علامتي اقتباس.</translation>
    </message>
    <message>
      <source>Line {line} of {path} is too long to be a term. Put one term on each line.</source>
      <translation>السطر {line} من الملف {path} أطول من أن يكون مصطلحًا. ضع مصطلحًا واحدًا في كل سطر.</translation>
    </message>
    <message>
      <source>Load &amp;vocabulary…</source>
      <translation>ت&amp;حميل مكنز…</translation>
    </message>
    <message>
      <source>Load vocabulary</source>
      <translation>تحميل مكنز</translation>
    </message>
    <message numerus="yes">
      <source>Loaded {name}, with %n concept(s).</source>
      <translation>
        <numerusform>حُمّل المكنز {name}، وليس فيه مفاهيم.</numerusform>
        <numerusform>حُمّل المكنز {name}، وفيه مفهوم واحد.</numerusform>
        <numerusform>حُمّل المكنز {name}، وفيه مفهومان.</numerusform>
        <numerusform>حُمّل المكنز {name}، وفيه %n مفاهيم.</numerusform>
        <numerusform>حُمّل المكنز {name}، وفيه %n مفهومًا.</numerusform>
        <numerusform>حُمّل المكنز {name}، وفيه %n مفهوم.</numerusform>
      </translation>
    </message>
    <message>
      <source>Loading the encoder</source>
      <translation>تحميل المرمِّز</translation>
    </message>
    <message>
      <source>Log ratio</source>
      <translation>لوغاريتم النسبة</translation>
    </message>
    <message>
      <source>Log ratio: each step of 1 doubles the share of documents</source>
      <translation>لوغاريتم النسبة: كل زيادة بواحد تضاعف نسبة المستندات</translation>
    </message>
    <message>
      <source>Log-likelihood</source>
      <translation>الأرجحية</translation>
    </message>
    <message>
      <source>Long shots</source>
      <translation>الضعيفة أيضًا</translation>
    </message>
    <message>
      <source>Longest phrase, in words</source>
      <translation>أقصى طول للعبارة، بالكلمات</translation>
    </message>
    <message>
      <source>Looking for documents</source>
      <translation>البحث عن المستندات</translation>
    </message>
    <message>
      <source>Lower is better.</source>
      <translation>الأدنى أفضل.</translation>
    </message>
    <message>
      <source>MARC 21 records</source>
      <translation>تسجيلات MARC 21</translation>
    </message>
    <message>
      <source>MARC records</source>
      <translation>تسجيلات MARC</translation>
    </message>
    <message>
      <source>MARCXML records</source>
      <translation>تسجيلات MARCXML</translation>
    </message>
    <message>
      <source>MCC</source>
      <translation>MCC</translation>
    </message>
    <message>
      <source>MCC against α</source>
      <translation>منحنى MCC مقابل α</translation>
    </message>
    <message>
      <source>Make new records</source>
      <translation>إنشاء تسجيلات جديدة</translation>
    </message>
    <message>
      <source>Make the ticked changes</source>
      <translation>إجراء التغييرات المحددة</translation>
    </message>
    <message>
      <source>Manuscript</source>
      <translation>مخطوط</translation>
    </message>
    <message>
      <source>Mark &amp;done and go on</source>
      <translation>إن&amp;هاء المستند والمتابعة</translation>
    </message>
    <message>
      <source>Mark &amp;not done</source>
      <translation>إل&amp;غاء الإنهاء</translation>
    </message>
    <message>
      <source>Mark done</source>
      <translation>إنهاء المستند</translation>
    </message>
    <message>
      <source>Mark not done</source>
      <translation>إلغاء الإنهاء</translation>
    </message>
    <message>
      <source>Match accepted terms to the vocabulary</source>
      <translation>مطابقة المصطلحات المقبولة بالمكنز</translation>
    </message>
    <message>
      <source>Match accepted terms to the vocabulary…</source>
      <translation>مطابقة المصطلحات المقبولة بالمكنز…</translation>
    </message>
    <message>
      <source>Match by stems</source>
      <translation>مطابقة بالجذوع</translation>
    </message>
    <message>
      <source>Match exactly</source>
      <translation>مطابقة حرفية</translation>
    </message>
    <message>
      <source>Matching</source>
      <translation>المطابقة</translation>
    </message>
    <message>
      <source>Matching and stop words</source>
      <translation>المطابقة وكلمات التوقف</translation>
    </message>
    <message>
      <source>Matching documents to records</source>
      <translation>مطابقة المستندات بالتسجيلات</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>الطريقة</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>فائتة</translation>
    </message>
    <message>
      <source>Missed (FN)</source>
      <translation>فائتة (FN)</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>النموذج</translation>
    </message>
    <message>
      <source>Model file</source>
      <translation>ملف النموذج</translation>
    </message>
    <message>
      <source>My own table, with the terms added…</source>
      <translation>جدولي، مع إضافة المصطلحات إليه…</translation>
    </message>
    <message>
      <source>N counts all the documents, and nₜ those that hold the word.</source>
      <translation>القيمة N عدد المستندات كلها، والقيمة nₜ عدد ما وردت فيه الكلمة منها.</translation>
    </message>
    <message>
      <source>Names as subjects</source>
      <translation>الأسماء موضوعاتٍ</translation>
    </message>
    <message>
      <source>Names, with semicolons between</source>
      <translation>أسماء تفصل بينها فاصلة منقوطة</translation>
    </message>
    <message>
      <source>Narrower than {term}</source>
      <translation>أخص من {term}</translation>
    </message>
    <message>
      <source>Near-copy: {title}</source>
      <translation>شبه نسخة: {title}</translation>
    </message>
    <message numerus="yes">
      <source>Needs a look: %n file(s)</source>
      <translation>
        <numerusform>لا ملفات للفحص</numerusform>
        <numerusform>للفحص: ملف واحد</numerusform>
        <numerusform>للفحص: ملفان</numerusform>
        <numerusform>للفحص: %n ملفات</numerusform>
        <numerusform>للفحص: %n ملفًا</numerusform>
        <numerusform>للفحص: %n ملف</numerusform>
      </translation>
    </message>
    <message>
      <source>News</source>
      <translation>خبر</translation>
    </message>
    <message>
      <source>Next doc&amp;ument</source>
      <translation>المستند التال&amp;ي</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>الخطوة التالية</translation>
    </message>
    <message>
      <source>No accepted term matches.</source>
      <translation>لا مصطلح مقبولًا يطابق البحث.</translation>
    </message>
    <message>
      <source>No category</source>
      <translation>بلا فئة</translation>
    </message>
    <message>
      <source>No category has two different documents, so none can be held out for a check.</source>
      <translation>لا توجد فئة فيها مستندان مختلفان، فلا يمكن حجز أي مستند للتحقق.</translation>
    </message>
    <message>
      <source>No document has both a text and a category. Put the documents in one folder for each category, or use a table with a category column.</source>
      <translation>لا يوجد مستند له نص وفئة معًا. ضع مستندات كل فئة في مجلد خاص بها، أو استخدم جدولًا فيه عمود للفئة.</translation>
    </message>
    <message>
      <source>No document has gold phrases. Put NAME.key, with one phrase a line, beside each NAME.txt, or give a table a keyphrases column.</source>
      <translation>لا يوجد مستند له عبارات مرجعية. ضع بجانب كل ملف NAME.txt ملفًا باسم NAME.key فيه عبارة في كل سطر، أو أضف إلى الجدول عمودًا باسم keyphrases.</translation>
    </message>
    <message>
      <source>No document here has gold phrases to score against. Put NAME.key, with one phrase a line, beside each NAME.txt and open the folder again; or give a table a keyphrases column; or finish reviewing some documents.</source>
      <translation>لا يوجد هنا مستند له عبارات مرجعية يُقاس عليها. ضع بجانب كل ملف NAME.txt ملفًا باسم NAME.key فيه عبارة في كل سطر ثم أعد فتح المجلد؛ أو أضف إلى الجدول عمودًا باسم keyphrases؛ أو أنجز مراجعة بعض المستندات.</translation>
    </message>
    <message>
      <source>No document matches.</source>
      <translation>لا يوجد مستند مطابق.</translation>
    </message>
    <message>
      <source>No heading has a fair chance.</source>
      <translation>لا رأس موضوع له احتمال معقول.</translation>
    </message>
    <message>
      <source>No keyphrase matches.</source>
      <translation>لا توجد عبارة مفتاحية مطابقة.</translation>
    </message>
    <message>
      <source>No longer suggested for any document: {phrases}. Undo brings it back.</source>
      <translation>استُبعد من اقتراحات كل المستندات: {phrases}. يمكن إرجاعه بالتراجع.</translation>
    </message>
    <message>
      <source>No other document is like it.</source>
      <translation>لا مستند آخر يشبهه.</translation>
    </message>
    <message>
      <source>No phrase of this document is in the vocabulary.</source>
      <translation>لا ترد في المكنز أي عبارة من هذا المستند.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>لا شيء</translation>
    </message>
    <message>
      <source>None of the gold or accepted phrases is among its text's candidates, so nothing can be learned.</source>
      <translation>ليس من العبارات المرجعية أو المقبولة ما هو بين مرشحات نصه، فلا شيء يُتعلَّم.</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>لا نتائج</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>غير محدد</translation>
    </message>
    <message>
      <source>Not gold</source>
      <translation>غير مرجعية</translation>
    </message>
    <message>
      <source>Not in the vocabulary.</source>
      <translation>ليست في المكنز.</translation>
    </message>
    <message>
      <source>Not returned</source>
      <translation>غير مستخرجة</translation>
    </message>
    <message>
      <source>Not started</source>
      <translation>لم تُراجَع</translation>
    </message>
    <message>
      <source>Nothing goes with it more than chance would have it.</source>
      <translation>لا شيء يلازمها أكثر مما تقتضيه المصادفة.</translation>
    </message>
    <message>
      <source>Nothing has been accepted yet, so {path} was left as it is.</source>
      <translation>لم يُقبل شيء بعد، فبقي الملف {path} كما هو.</translation>
    </message>
    <message>
      <source>Nothing has been changed. Tick the terms that should take the vocabulary's wording.</source>
      <translation>لم يتغير شيء بعد. حدّد المصطلحات التي تريد لها صياغة المكنز.</translation>
    </message>
    <message>
      <source>Number of phrases</source>
      <translation>عدد العبارات</translation>
    </message>
    <message>
      <source>Occurrences</source>
      <translation>التكرار</translation>
    </message>
    <message>
      <source>On a folder with a folder for each category…</source>
      <translation>على مجلد فيه مجلد لكل فئة…</translation>
    </message>
    <message>
      <source>On a table with a category column…</source>
      <translation>على جدول فيه عمود للفئة…</translation>
    </message>
    <message>
      <source>On this project's documents</source>
      <translation>على مستندات هذا المشروع</translation>
    </message>
    <message>
      <source>One of five is right</source>
      <translation>إصابة واحد من خمسة</translation>
    </message>
    <message>
      <source>One side of the comparison has no documents.</source>
      <translation>ليس في أحد طرفي المقارنة مستندات.</translation>
    </message>
    <message>
      <source>Only vocabulary terms are suggested.</source>
      <translation>الاقتراحات مقصورة على مصطلحات المكنز.</translation>
    </message>
    <message>
      <source>Open a &amp;folder…</source>
      <translation>فتح &amp;مجلد…</translation>
    </message>
    <message>
      <source>Open a &amp;project…</source>
      <translation>فتح م&amp;شروع…</translation>
    </message>
    <message>
      <source>Open a folder</source>
      <translation>فتح مجلد</translation>
    </message>
    <message>
      <source>Open a model</source>
      <translation>فتح نموذج</translation>
    </message>
    <message>
      <source>Open a model…</source>
      <translation>فتح نموذج…</translation>
    </message>
    <message>
      <source>Open a project</source>
      <translation>فتح مشروع</translation>
    </message>
    <message>
      <source>Open a saved index</source>
      <translation>فتح كشّاف محفوظ</translation>
    </message>
    <message>
      <source>Open files</source>
      <translation>فتح ملفات</translation>
    </message>
    <message>
      <source>Open the o&amp;riginal</source>
      <translation>فتح الملف الأ&amp;صلي</translation>
    </message>
    <message>
      <source>Order of the lines</source>
      <translation>ترتيب الأسطر</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>المحتويات</translation>
    </message>
    <message>
      <source>Over time</source>
      <translation>عبر الزمن</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>نظرة عامة</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>الصفحة</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>الصفحة {page} من {pages}</translation>
    </message>
    <message numerus="yes">
      <source>Passed over, because the model learned from them: %n record(s)</source>
      <translation>
        <numerusform>تسجيلات استُبعدت لأن النموذج تعلم منها: %n</numerusform>
        <numerusform>تسجيلات استُبعدت لأن النموذج تعلم منها: %n</numerusform>
        <numerusform>تسجيلات استُبعدت لأن النموذج تعلم منها: %n</numerusform>
        <numerusform>تسجيلات استُبعدت لأن النموذج تعلم منها: %n</numerusform>
        <numerusform>تسجيلات استُبعدت لأن النموذج تعلم منها: %n</numerusform>
        <numerusform>تسجيلات استُبعدت لأن النموذج تعلم منها: %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Paste &amp;text…</source>
      <translation>&amp;لصق نص…</translation>
    </message>
    <message>
      <source>Paste or type the text here.</source>
      <translation>الصق النص أو اكتبه هنا.</translation>
    </message>
    <message>
      <source>Paste text</source>
      <translation>لصق نص</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>الفترة</translation>
    </message>
    <message>
      <source>Phrase</source>
      <translation>العبارة</translation>
    </message>
    <message>
      <source>Phrase scores</source>
      <translation>درجات العبارات</translation>
    </message>
    <message>
      <source>Phrases</source>
      <translation>العبارات</translation>
    </message>
    <message>
      <source>Phrases of the chapter</source>
      <translation>عبارات الفصل</translation>
    </message>
    <message>
      <source>Phrases of the collection</source>
      <translation>عبارات المجموعة</translation>
    </message>
    <message>
      <source>Phrases or headings</source>
      <translation>التبديل بين العبارات والرؤوس</translation>
    </message>
    <message>
      <source>Phrases that set {first} apart from {second}</source>
      <translation>العبارات التي تميز {first} عن {second}</translation>
    </message>
    <message>
      <source>Phrases that share documents with {phrase}</source>
      <translation>عبارات ترد في مستندات {phrase}</translation>
    </message>
    <message>
      <source>Phrases that you rejected stay rejected, and finished documents stay as they are.</source>
      <translation>تبقى العبارات التي رفضتها مرفوضة، وتبقى المستندات المنجزة كما هي.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>الدقة</translation>
    </message>
    <message>
      <source>Precision, recall and F1 are means over the categories.</source>
      <translation>الدقة والاستدعاء وقيمة F1 متوسطات محسوبة على الفئات.</translation>
    </message>
    <message>
      <source>Precision, recall and F1 here are means over documents.</source>
      <translation>الدقة والاستدعاء وF1 هنا متوسطات على المستندات.</translation>
    </message>
    <message>
      <source>Preparing examples</source>
      <translation>إعداد الأمثلة</translation>
    </message>
    <message>
      <source>Preparing the vocabulary</source>
      <translation>إعداد المكنز</translation>
    </message>
    <message>
      <source>Previous step</source>
      <translation>الخطوة السابقة</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>المشكلة</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>المشكلات</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>التقدّم</translation>
    </message>
    <message>
      <source>Put this passage back</source>
      <translation>إعادة هذا المقطع</translation>
    </message>
    <message>
      <source>RIS references</source>
      <translation>مراجع RIS</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>الرتبة</translation>
    </message>
    <message>
      <source>Rank against α</source>
      <translation>الرتبة مقابل α</translation>
    </message>
    <message>
      <source>Ranking</source>
      <translation>ترتيب العبارات</translation>
    </message>
    <message>
      <source>Rarity from</source>
      <translation>مصدر الندرة</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>النسبة</translation>
    </message>
    <message>
      <source>Read the table</source>
      <translation>قراءة الجدول</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>القراءة</translation>
    </message>
    <message>
      <source>Reading the catalogue</source>
      <translation>قراءة الفهرس</translation>
    </message>
    <message>
      <source>Reading the labelled documents</source>
      <translation>قراءة المستندات المصنَّفة</translation>
    </message>
    <message>
      <source>Reading the records</source>
      <translation>قراءة التسجيلات</translation>
    </message>
    <message>
      <source>Reading the vocabulary</source>
      <translation>قراءة المكنز</translation>
    </message>
    <message>
      <source>Reads PDF, scans, Word, slides, web pages, EPUB, text, spreadsheets and MARC records.</source>
      <translation>يقرأ النصوص والجداول والشرائح وصفحات الويب والمستندات الممسوحة ضوئيًا، وملفات PDF وWord وEPUB، وتسجيلات MARC.</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>الاستدعاء</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>المشاريع الأخيرة</translation>
    </message>
    <message>
      <source>Recognise by name</source>
      <translation>تلقائيًا حسب الاسم</translation>
    </message>
    <message>
      <source>Recognise for each document</source>
      <translation>كشف تلقائي لكل مستند</translation>
    </message>
    <message>
      <source>Recognising scanned pages</source>
      <translation>التعرف الضوئي على الصفحات الممسوحة</translation>
    </message>
    <message>
      <source>Record {number} of {path} is damaged or in an unknown encoding, and cannot be turned into XML. Export to a .mrc file, which keeps it as it is.</source>
      <translation>التسجيلة {number} في الملف {path} تالفة أو ترميزها غير معروف، ولا يمكن تحويلها إلى XML. صدّر إلى ملف &#x200e;.mrc لتبقى كما هي.</translation>
    </message>
    <message>
      <source>Record {number} of {path} is damaged or too long for binary MARC. Export to a .marcxml file, which keeps it as it is.</source>
      <translation>التسجيلة {number} في الملف {path} تالفة أو أطول مما تسمح به صيغة MARC الثنائية. صدّر إلى ملف &#x200e;.marcxml لتبقى كما هي.</translation>
    </message>
    <message>
      <source>Record {number} of {path} is damaged. It was copied as it is, without new terms.</source>
      <translation>التسجيلة {number} في الملف {path} تالفة، فنُسخت كما هي دون مصطلحات جديدة.</translation>
    </message>
    <message>
      <source>Record {number} of {path} is neither UTF-8 nor MARC-8. It was copied as it is, without new terms.</source>
      <translation>التسجيلة {number} في الملف {path} ليست بترميز UTF-8 ولا MARC-8، فنُسخت كما هي دون مصطلحات جديدة.</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>التسجيلات</translation>
    </message>
    <message>
      <source>Records to check on</source>
      <translation>التسجيلات التي يُختبر عليها</translation>
    </message>
    <message>
      <source>Records, tables and models</source>
      <translation>التسجيلات والجداول والنماذج</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>إعادة</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>رفض</translation>
    </message>
    <message>
      <source>Reject everywhere</source>
      <translation>رفض في كل المستندات</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>مرفوضة</translation>
    </message>
    <message>
      <source>Related to {term}</source>
      <translation>متصل بـ{term}</translation>
    </message>
    <message>
      <source>Relation</source>
      <translation>العلاقة</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>إزالة</translation>
    </message>
    <message>
      <source>Remove everywhere</source>
      <translation>إزالة من كل المستندات</translation>
    </message>
    <message>
      <source>Remove from project</source>
      <translation>إزالة من المشروع</translation>
    </message>
    <message numerus="yes">
      <source>Removed %n document(s). Undo brings them back until the project is closed.</source>
      <translation>
        <numerusform>المستندات المزالة: %n. ويعيدها التراجع ما دام المشروع مفتوحًا.</numerusform>
        <numerusform>المستندات المزالة: %n. ويعيدها التراجع ما دام المشروع مفتوحًا.</numerusform>
        <numerusform>المستندات المزالة: %n. ويعيدها التراجع ما دام المشروع مفتوحًا.</numerusform>
        <numerusform>المستندات المزالة: %n. ويعيدها التراجع ما دام المشروع مفتوحًا.</numerusform>
        <numerusform>المستندات المزالة: %n. ويعيدها التراجع ما دام المشروع مفتوحًا.</numerusform>
        <numerusform>المستندات المزالة: %n. ويعيدها التراجع ما دام المشروع مفتوحًا.</numerusform>
      </translation>
    </message>
    <message>
      <source>Removed for</source>
      <translation>حُذفت لشبهها بـ</translation>
    </message>
    <message>
      <source>Rename everywhere</source>
      <translation>إعادة التسمية في كل المستندات</translation>
    </message>
    <message>
      <source>Rename or merge…</source>
      <translation>إعادة تسمية أو دمج…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>استبدال</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>تقرير</translation>
    </message>
    <message>
      <source>Restore the usual stop words</source>
      <translation>استعادة كلمات التوقف المعتادة</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>النتائج</translation>
    </message>
    <message>
      <source>Results by category</source>
      <translation>النتائج حسب الفئة</translation>
    </message>
    <message>
      <source>Results by document</source>
      <translation>النتائج حسب المستند</translation>
    </message>
    <message>
      <source>Results by method</source>
      <translation>النتائج حسب الطريقة</translation>
    </message>
    <message>
      <source>Returned</source>
      <translation>مستخرجة</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>المراجعة</translation>
    </message>
    <message>
      <source>Review progress</source>
      <translation>تقدّم المراجعة</translation>
    </message>
    <message>
      <source>Review state</source>
      <translation>حالة المراجعة</translation>
    </message>
    <message>
      <source>Rightly left out (TN)</source>
      <translation>استبعاد صحيح (TN)</translation>
    </message>
    <message>
      <source>Rising and falling</source>
      <translation>الصاعد والهابط</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>تشغيل</translation>
    </message>
    <message>
      <source>Run scores each method against the gold phrases, for α from 0.1 to 0.9, the top 5, 10 and 15, and both of the paper's scenarios.</source>
      <translation>اضغط «تشغيل» لتقييم كل طريقة قياسًا على العبارات المرجعية، لقيم α من 0.1 إلى 0.9، ولأفضل 5 و10 و15 عبارة، وفي كلا سيناريوهي البحث.</translation>
    </message>
    <message>
      <source>Run the paper's experiment</source>
      <translation>إجراء تجربة البحث</translation>
    </message>
    <message>
      <source>SKOS, MARC and lists</source>
      <translation>ملفات SKOS وMARC والقوائم</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>حفظ المخطط</translation>
    </message>
    <message>
      <source>Save chart…</source>
      <translation>حفظ المخطط…</translation>
    </message>
    <message>
      <source>Save figures</source>
      <translation>حفظ النتائج</translation>
    </message>
    <message>
      <source>Save figures…</source>
      <translation>حفظ النتائج…</translation>
    </message>
    <message>
      <source>Save project as</source>
      <translation>حفظ المشروع باسم</translation>
    </message>
    <message>
      <source>Save the model</source>
      <translation>حفظ النموذج</translation>
    </message>
    <message>
      <source>Save the model as…</source>
      <translation>حفظ النموذج باسم…</translation>
    </message>
    <message>
      <source>Save the table</source>
      <translation>حفظ الجدول</translation>
    </message>
    <message>
      <source>Save the table…</source>
      <translation>حفظ الجدول…</translation>
    </message>
    <message>
      <source>Saved {file}.</source>
      <translation>حُفظ الملف {file}.</translation>
    </message>
    <message>
      <source>Saved {path}, trained on {count} documents in {categories} categories.</source>
      <translation>حُفظ النموذج {path}. مستندات التدريب: {count}. الفئات: {categories}.</translation>
    </message>
    <message>
      <source>Saving the change</source>
      <translation>حفظ التغيير</translation>
    </message>
    <message>
      <source>Saving the classifier</source>
      <translation>حفظ المصنِّف</translation>
    </message>
    <message>
      <source>Saving the project</source>
      <translation>حفظ المشروع</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>السيناريو</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>الدرجة</translation>
    </message>
    <message>
      <source>Score: {score}</source>
      <translation>الدرجة: {score}</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>حساب النتائج</translation>
    </message>
    <message>
      <source>Search all documents</source>
      <translation>بحث في كل المستندات</translation>
    </message>
    <message>
      <source>Search the terms</source>
      <translation>بحث في المصطلحات</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>جارٍ البحث…</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>الثاني</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>الأقسام</translation>
    </message>
    <message>
      <source>Select one catalogue record and one other document to join them.</source>
      <translation>حدّد تسجيلة فهرس واحدة ومستندًا آخر واحدًا لضمّهما.</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>الجملة</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>الجمل</translation>
    </message>
    <message>
      <source>Sentences: {sentences}. Words: {words}.</source>
      <translation>الجمل: {sentences}. الكلمات: {words}.</translation>
    </message>
    <message>
      <source>Set category</source>
      <translation>تعيين الفئة</translation>
    </message>
    <message>
      <source>Several concepts fit {phrase}. Which is meant?</source>
      <translation>تناسب {phrase} عدة مفاهيم. أيها المقصود؟</translation>
    </message>
    <message>
      <source>Several concepts fit. Accept the phrase, and press V to choose one.</source>
      <translation>تناسبها عدة مفاهيم. اقبل العبارة، ثم اضغط V لتختار أحدها.</translation>
    </message>
    <message>
      <source>Shades follow the logarithm of the count.</source>
      <translation>تتدرج الألوان وفق لوغاريتم العدد.</translation>
    </message>
    <message>
      <source>Share of each period's documents that hold the phrase</source>
      <translation>نسبة ما وردت فيه العبارة من مستندات كل فترة</translation>
    </message>
    <message>
      <source>Show all documents</source>
      <translation>عرض كل المستندات</translation>
    </message>
    <message>
      <source>Show documents by state</source>
      <translation>عرض المستندات حسب الحالة</translation>
    </message>
    <message>
      <source>Show in a large window</source>
      <translation>عرض في نافذة كبيرة</translation>
    </message>
    <message>
      <source>Show the pa&amp;ge</source>
      <translation>إظهار صورة الص&amp;فحة</translation>
    </message>
    <message>
      <source>Similar</source>
      <translation>الأشباه</translation>
    </message>
    <message>
      <source>Single letters act on the chosen phrase. The same keys work under an Arabic layout.</source>
      <translation>تعمل الحروف المفردة على العبارة المختارة، وتعمل المفاتيح نفسها مع لوحة المفاتيح العربية.</translation>
    </message>
    <message>
      <source>Something went wrong, and your work is safe: {reason}. The details are in {log}</source>
      <translation>حدث خطأ، وعملك محفوظ: {reason}. التفاصيل في {log}</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>الخطوات</translation>
    </message>
    <message>
      <source>Stop words</source>
      <translation>كلمات التوقف</translation>
    </message>
    <message>
      <source>Stop words ({language}), one a line</source>
      <translation>كلمات التوقف ({language})، كلمة في كل سطر</translation>
    </message>
    <message>
      <source>Suggest</source>
      <translation>اقتراح</translation>
    </message>
    <message>
      <source>Suggest &amp;only vocabulary terms</source>
      <translation>الاقت&amp;صار على مصطلحات المكنز</translation>
    </message>
    <message>
      <source>Suggest a category for every document.</source>
      <translation>اقتراح فئة لكل مستند.</translation>
    </message>
    <message>
      <source>Suggested</source>
      <translation>مقترحة</translation>
    </message>
    <message numerus="yes">
      <source>Suggested a category for %n document(s).</source>
      <translation>
        <numerusform>لم تُقترح فئة لأي مستند.</numerusform>
        <numerusform>اقتُرحت فئة لمستند واحد.</numerusform>
        <numerusform>اقتُرحت فئة لمستندين.</numerusform>
        <numerusform>اقتُرحت فئة لـ %n مستندات.</numerusform>
        <numerusform>اقتُرحت فئة لـ %n مستندًا.</numerusform>
        <numerusform>اقتُرحت فئة لـ %n مستند.</numerusform>
      </translation>
    </message>
    <message>
      <source>Suggested category</source>
      <translation>الفئة المقترحة</translation>
    </message>
    <message>
      <source>Suggesting categories</source>
      <translation>اقتراح الفئات</translation>
    </message>
    <message>
      <source>TF-IDF</source>
      <translation>TF-IDF</translation>
    </message>
    <message>
      <source>TF-IDF: fast, one language</source>
      <translation>سريع، للغة واحدة (TF-IDF)</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>الجداول</translation>
    </message>
    <message>
      <source>Tagged</source>
      <translation>الموسومة</translation>
    </message>
    <message>
      <source>Tagged: documents where it is suggested or accepted. The other columns count in the texts.</source>
      <translation>الموسومة: المستندات التي اقتُرحت فيها العبارة أو قُبلت. أما العمودان الآخران فمحسوبان من النصوص.</translation>
    </message>
    <message>
      <source>Take it out there too</source>
      <translation>حذفها من هناك أيضًا</translation>
    </message>
    <message>
      <source>Take the vocabulary's ter&amp;m…</source>
      <translation>اعتماد مصطلح المكن&amp;ز…</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>المصطلح</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>المصطلحات</translation>
    </message>
    <message>
      <source>Terms can be added to records only in MARC. End the name {path} with .mrc, .marcxml or .xml.</source>
      <translation>لا تُضاف المصطلحات إلى التسجيلات إلا بصيغة MARC. اختم الاسم {path} بالامتداد &#x200e;.mrc أو &#x200e;.marcxml أو &#x200e;.xml.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>اختبار</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>النص</translation>
    </message>
    <message>
      <source>Texts that appear under more than one category: {count}.</source>
      <translation>النصوص الواردة في أكثر من فئة: {count}.</translation>
    </message>
    <message>
      <source>That is no better, so nothing was changed. Finish more documents and try again.</source>
      <translation>لم تتحسن النتيجة، فلم يتغير شيء. أنجز مزيدًا من المستندات ثم أعد المحاولة.</translation>
    </message>
    <message>
      <source>The Arabic translation and the sample are model-written.</source>
      <translation>الترجمة العربية والعيّنة من كتابة نموذج لغوي.</translation>
    </message>
    <message>
      <source>The articles for --titles need a title column and at least 200 words each.</source>
      <translation>تحتاج مقالات الخيار &#x200e;--titles إلى عمود للعنوان، وإلى 200 كلمة على الأقل في كل مقالة.</translation>
    </message>
    <message>
      <source>The author lists it among the keywords.</source>
      <translation>أوردها المؤلف في كلماته المفتاحية.</translation>
    </message>
    <message>
      <source>The author's own keyword</source>
      <translation>من كلمات المؤلف المفتاحية</translation>
    </message>
    <message>
      <source>The category {category} has only one example, which is too few to learn it well or to check it.</source>
      <translation>ليس للفئة {category} إلا مثال واحد، وهو لا يكفي لتعلّمها جيدًا ولا للتحقق منها.</translation>
    </message>
    <message>
      <source>The chosen α counts against it.</source>
      <translation>قيمة α المختارة تخفض رتبتها.</translation>
    </message>
    <message>
      <source>The chosen α favours it.</source>
      <translation>قيمة α المختارة ترفع رتبتها.</translation>
    </message>
    <message>
      <source>The disk that holds {path} is full, so the last change was not saved. All before it is safe.</source>
      <translation>امتلأ القرص الذي عليه {path}، فلم يُحفظ التغيير الأخير. كل ما سبقه محفوظ.</translation>
    </message>
    <message>
      <source>The document has no words, so no category is suggested.</source>
      <translation>ليس في المستند كلمات، فلم تُقترح له فئة.</translation>
    </message>
    <message>
      <source>The document has no words.</source>
      <translation>ليس في المستند كلمات.</translation>
    </message>
    <message>
      <source>The document has only stop words and excluded phrases.</source>
      <translation>ليس في المستند إلا كلمات توقف وعبارات مستبعدة.</translation>
    </message>
    <message>
      <source>The document is empty.</source>
      <translation>المستند فارغ.</translation>
    </message>
    <message>
      <source>The document is no longer in the project.</source>
      <translation>لم يعد المستند في المشروع.</translation>
    </message>
    <message>
      <source>The documents have no field called {field}. They have: {fields}.</source>
      <translation>ليس للمستندات حقل اسمه {field}. حقولها: {fields}.</translation>
    </message>
    <message>
      <source>The documents or settings have changed since this run.</source>
      <translation>تغيّرت المستندات أو الإعدادات بعد هذا التشغيل.</translation>
    </message>
    <message>
      <source>The figures come from {held} of the {count} documents, which were held out from training.</source>
      <translation>حُسبت النتائج على المستندات المحجوزة عن التدريب، وعددها {held} من أصل {count}.</translation>
    </message>
    <message>
      <source>The filtered documents</source>
      <translation>المستندات المصفّاة</translation>
    </message>
    <message>
      <source>The labelled documents hold no words to learn from.</source>
      <translation>ليس في المستندات المصنَّفة كلمات يمكن التعلم منها.</translation>
    </message>
    <message numerus="yes">
      <source>The learned method was trained on %n of these documents, so its figures are too high.</source>
      <translation>
        <numerusform>لم تُدرَّب الطريقة المتعلِّمة على أي من هذه المستندات.</numerusform>
        <numerusform>دُرِّبت الطريقة المتعلِّمة على واحد من هذه المستندات، فنتائجها أعلى من حقيقتها.</numerusform>
        <numerusform>دُرِّبت الطريقة المتعلِّمة على اثنين من هذه المستندات، فنتائجها أعلى من حقيقتها.</numerusform>
        <numerusform>دُرِّبت الطريقة المتعلِّمة على %n من هذه المستندات، فنتائجها أعلى من حقيقتها.</numerusform>
        <numerusform>دُرِّبت الطريقة المتعلِّمة على %n من هذه المستندات، فنتائجها أعلى من حقيقتها.</numerusform>
        <numerusform>دُرِّبت الطريقة المتعلِّمة على %n من هذه المستندات، فنتائجها أعلى من حقيقتها.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The list as filtered: %n document(s)</source>
      <translation>
        <numerusform>القائمة بعد التصفية: لا مستندات</numerusform>
        <numerusform>القائمة بعد التصفية: مستند واحد</numerusform>
        <numerusform>القائمة بعد التصفية: مستندان</numerusform>
        <numerusform>القائمة بعد التصفية: %n مستندات</numerusform>
        <numerusform>القائمة بعد التصفية: %n مستندًا</numerusform>
        <numerusform>القائمة بعد التصفية: %n مستند</numerusform>
      </translation>
    </message>
    <message>
      <source>The mistakes. Click a cell or a category for its documents.</source>
      <translation>هذه هي الأخطاء. انقر خلية أو فئة لعرض مستنداتها.</translation>
    </message>
    <message>
      <source>The model could suggest a category for none of these documents.</source>
      <translation>لم يستطع النموذج اقتراح فئة لأي من هذه المستندات.</translation>
    </message>
    <message>
      <source>The model is trained. Documents: {documents}. Categories: {categories}.</source>
      <translation>اكتمل تدريب النموذج. المستندات: {documents}. الفئات: {categories}.</translation>
    </message>
    <message>
      <source>The model knows none of the words of this text, so no category is suggested.</source>
      <translation>لا يعرف النموذج أي كلمة من هذا النص، فلم تُقترح له فئة.</translation>
    </message>
    <message>
      <source>The model must first be downloaded, and its size could not be found out. No document leaves this computer.</source>
      <translation>يلزم تنزيل النموذج أولًا، وقد تعذّرت معرفة حجمه. لا يغادر أي مستند هذا الحاسوب.</translation>
    </message>
    <message>
      <source>The model must first be downloaded: {size} MB. No document leaves this computer.</source>
      <translation>يلزم تنزيل النموذج أولًا، وحجمه {size} ميغابايت. لا يغادر أي مستند هذا الحاسوب.</translation>
    </message>
    <message>
      <source>The model never saw the category {category}, so its documents count as mistakes.</source>
      <translation>لم يُدرَّب النموذج على الفئة {category}، لذا تُحسب مستنداتها أخطاءً.</translation>
    </message>
    <message>
      <source>The model was trained on all of these documents. Test it on others, or cross-validate it.</source>
      <translation>دُرِّب النموذج على هذه المستندات كلها. اختبره على غيرها، أو أجرِ تحققًا متقاطعًا.</translation>
    </message>
    <message>
      <source>The most similar records that have it, or its main heading:</source>
      <translation>أشبه التسجيلات التي فيها هذا الرأس أو أصله:</translation>
    </message>
    <message>
      <source>The name {path} does not say which format to write. End it with one of: {suffixes}</source>
      <translation>لا يدل الاسم {path} على الصيغة المطلوبة. اختمه بأحد هذه الامتدادات: {suffixes}</translation>
    </message>
    <message>
      <source>The nearest better phrase: {phrase}</source>
      <translation>أقرب عبارة أفضل منها: {phrase}</translation>
    </message>
    <message>
      <source>The new ranker is now in use. The Review menu can take you back.</source>
      <translation>نموذج الترتيب الجديد قيد الاستخدام الآن. يمكنك العودة عنه من قائمة «مراجعة».</translation>
    </message>
    <message>
      <source>The number of phrases must be a whole number from 1 to {limit}, not {value}.</source>
      <translation>يجب أن يكون عدد العبارات عددًا صحيحًا من 1 إلى {limit}، لا {value}.</translation>
    </message>
    <message>
      <source>The page</source>
      <translation>صورة الصفحة</translation>
    </message>
    <message>
      <source>The paper prints 1 − S₂ above the line. Its own text and YAKE have 1 + S₂, which KPX uses.</source>
      <translation>طُبع في بسط معادلة البحث &#x200e;1 − S₂&#x200e;، والذي في متنه وفي YAKE هو &#x200e;1 + S₂&#x200e;، وبه يأخذ KPX.</translation>
    </message>
    <message>
      <source>The project's vocabulary is damaged. Load it again from its file.</source>
      <translation>مكنز المشروع تالف. أعد تحميله من ملفه.</translation>
    </message>
    <message>
      <source>The project's vocabulary was saved by a newer version of KPX. Update KPX to use it.</source>
      <translation>حُفظ مكنز المشروع بإصدار أحدث من KPX. حدّث KPX لاستخدامه.</translation>
    </message>
    <message>
      <source>The published method: hybrid weighting, exact matching, and IDF from this collection alone.</source>
      <translation>الطريقة المنشورة: ترجيح هجين، ومطابقة حرفية، وحساب IDF من هذه المجموعة وحدها.</translation>
    </message>
    <message>
      <source>The ranker reads features that this version of KPX does not have: {names}.</source>
      <translation>يعتمد نموذج الترتيب على سمات ليست في هذا الإصدار من KPX: {names}.</translation>
    </message>
    <message>
      <source>The ranker was already trained on these documents, so there is nothing new to learn or check.</source>
      <translation>سبق تدريب نموذج الترتيب على هذه المستندات، فلا جديد يتعلمه أو يُتحقق منه.</translation>
    </message>
    <message>
      <source>The record for {document} would be too long for binary MARC. Terms left out: {count}. Export to a .marcxml file to keep them all.</source>
      <translation>ستتجاوز تسجيلة المستند {document} الطول الذي تسمح به صيغة MARC الثنائية. المصطلحات المتروكة: {count}. صدّر إلى ملف &#x200e;.marcxml للاحتفاظ بها كلها.</translation>
    </message>
    <message>
      <source>The record has this already.</source>
      <translation>هذا موجود في التسجيلة.</translation>
    </message>
    <message>
      <source>The rest</source>
      <translation>الباقي</translation>
    </message>
    <message>
      <source>The sample is model-written and model-labelled, so these figures prove nothing.</source>
      <translation>العيّنة كتبها ووسمها نموذج لغوي، فلا تثبت هذه النتائج شيئًا.</translation>
    </message>
    <message>
      <source>The sample's articles and gold phrases are model-written and model-labelled. They are for demonstration, not for measuring accuracy.</source>
      <translation>مقالات العيّنة وعباراتها المرجعية كتبها ووسمها نموذج لغوي. وهي للعرض فقط، لا لقياس جودة النتائج.</translation>
    </message>
    <message>
      <source>The seed must be a whole number from 0 to {most}.</source>
      <translation>يجب أن تكون البذرة العشوائية عددًا صحيحًا من 0 إلى {most}.</translation>
    </message>
    <message numerus="yes">
      <source>The selection: %n document(s)</source>
      <translation>
        <numerusform>المحدَّد: لا مستندات</numerusform>
        <numerusform>المحدَّد: مستند واحد</numerusform>
        <numerusform>المحدَّد: مستندان</numerusform>
        <numerusform>المحدَّد: %n مستندات</numerusform>
        <numerusform>المحدَّد: %n مستندًا</numerusform>
        <numerusform>المحدَّد: %n مستند</numerusform>
      </translation>
    </message>
    <message>
      <source>The similarity threshold must lie between 0 and 1, not {value}.</source>
      <translation>يجب أن تكون عتبة التشابه بين 0 و1، لا {value}.</translation>
    </message>
    <message>
      <source>The terms are on the clipboard.</source>
      <translation>نُسخت المصطلحات إلى الحافظة.</translation>
    </message>
    <message>
      <source>The tfidf model never saw this language ({language}), so it suggests no category. Train it on documents in that language, or use the xlmr model.</source>
      <translation>لم يُدرَّب النموذج tfidf على هذه اللغة ({language})، لذا لا يقترح فئة. درّبه على مستندات بهذه اللغة، أو استخدم النموذج xlmr.</translation>
    </message>
    <message>
      <source>The vocabulary offers no change to any accepted term.</source>
      <translation>لا يقترح المكنز تغييرًا لأي مصطلح مقبول.</translation>
    </message>
    <message numerus="yes">
      <source>The whole list: %n document(s)</source>
      <translation>
        <numerusform>القائمة كلها: لا مستندات</numerusform>
        <numerusform>القائمة كلها: مستند واحد</numerusform>
        <numerusform>القائمة كلها: مستندان</numerusform>
        <numerusform>القائمة كلها: %n مستندات</numerusform>
        <numerusform>القائمة كلها: %n مستندًا</numerusform>
        <numerusform>القائمة كلها: %n مستند</numerusform>
      </translation>
    </message>
    <message>
      <source>The work stopped before it was done, perhaps for lack of memory.</source>
      <translation>توقف العمل قبل اكتماله، ربما لنقص الذاكرة.</translation>
    </message>
    <message>
      <source>The work was given up, because it gave no sign of life.</source>
      <translation>أُوقف العمل لأنه لم يعد يستجيب.</translation>
    </message>
    <message>
      <source>The xlmr model needs PyTorch and transformers. To install them, run pip install ".[xlmr]" in the KPX checkout.</source>
      <translation>يحتاج النموذج xlmr إلى PyTorch وtransformers. لتثبيتهما نفّذ الأمر pip install ".[xlmr]"&#x200e; في مجلد شيفرة KPX.</translation>
    </message>
    <message>
      <source>There are no documents to work on.</source>
      <translation>لا توجد مستندات للعمل عليها.</translation>
    </message>
    <message>
      <source>There is no model called {kind}. Choose tfidf or xlmr.</source>
      <translation>لا يوجد نموذج باسم {kind}. اختر tfidf أو xlmr.</translation>
    </message>
    <message>
      <source>There is no model to check yet. Learn one under Headings in the Documents tab.</source>
      <translation>لا نموذج للاختبار بعد. أنشئ نموذجًا من «الرؤوس» في قسم المستندات.</translation>
    </message>
    <message>
      <source>There is not enough memory for the xlmr model. Close other programs, or use the tfidf model.</source>
      <translation>الذاكرة لا تكفي للنموذج xlmr. أغلق البرامج الأخرى، أو استخدم النموذج tfidf.</translation>
    </message>
    <message>
      <source>There is nothing to check: every record either has no headings or was learned from.</source>
      <translation>لا شيء للاختبار: فكل تسجيلة إما خالية من الرؤوس وإما تعلّم منها النموذج.</translation>
    </message>
    <message>
      <source>These counts are not up to date.</source>
      <translation>هذه الأعداد غير محدّثة.</translation>
    </message>
    <message>
      <source>These documents have no dates. Give a table a date column, or type them under Details.</source>
      <translation>ليس لهذه المستندات تواريخ. أضف إلى الجدول عمودًا للتاريخ، أو اكتبها في «البيانات».</translation>
    </message>
    <message>
      <source>These follow from the four cells, which are sums, so they differ a little from the means.</source>
      <translation>تُحسب هذه المقاييس من الخانات الأربع، وهي مجاميع، ولذلك تختلف قليلًا عن المتوسطات.</translation>
    </message>
    <message>
      <source>Thesis</source>
      <translation>رسالة جامعية</translation>
    </message>
    <message>
      <source>This collection alone</source>
      <translation>هذه المجموعة وحدها</translation>
    </message>
    <message>
      <source>This collection and general Arabic</source>
      <translation>هذه المجموعة والعربية عمومًا</translation>
    </message>
    <message>
      <source>This document</source>
      <translation>هذا المستند</translation>
    </message>
    <message>
      <source>This document has no headings.</source>
      <translation>ليس في هذا المستند عناوين.</translation>
    </message>
    <message>
      <source>This language is written without spaces and needs a segmenter, which KPX does not have.</source>
      <translation>تُكتب هذه اللغة بلا مسافات وتحتاج إلى أداة لفصل الكلمات، وهي غير متوفرة في KPX.</translation>
    </message>
    <message>
      <source>This phrase is listed because of your decision.</source>
      <translation>أُدرجت هذه العبارة بناءً على قرارك.</translation>
    </message>
    <message>
      <source>Tick all that have one concept</source>
      <translation>تحديد كل ما له مفهوم واحد</translation>
    </message>
    <message>
      <source>Tick or untick</source>
      <translation>تحديد أو إلغاؤه</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>العنوان</translation>
    </message>
    <message>
      <source>Title (optional)</source>
      <translation>العنوان (اختياري)</translation>
    </message>
    <message>
      <source>To</source>
      <translation>إلى</translation>
    </message>
    <message>
      <source>To keep training practical, the model learns from {used} of the {count} documents.</source>
      <translation>كي لا يطول التدريب، يتعلم النموذج من {used} من المستندات البالغ عددها {count}.</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>أفضل</translation>
    </message>
    <message>
      <source>Top {count}</source>
      <translation>أفضل {count}</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>تدريب</translation>
    </message>
    <message>
      <source>Train a model on documents whose categories are known: from their folders, from a table's category column, or from your choices below.</source>
      <translation>درّب نموذجًا على مستندات فئاتها معروفة: من مجلداتها، أو من عمود الفئة في جدول، أو من اختياراتك أدناه.</translation>
    </message>
    <message>
      <source>Training the classifier</source>
      <translation>تدريب المصنِّف</translation>
    </message>
    <message>
      <source>True category</source>
      <translation>الفئة الصحيحة</translation>
    </message>
    <message>
      <source>Try the sa&amp;mple</source>
      <translation>&amp;تجربة العيّنة</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>تجربة العيّنة</translation>
    </message>
    <message>
      <source>Two values of one field mean either of them.</source>
      <translation>إذا اخترت قيمتين لحقل واحد كفى وجود إحداهما.</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>النوع</translation>
    </message>
    <message>
      <source>Type a heading, with -- before each subdivision, or a Dewey or LCC number.</source>
      <translation>اكتب رأس موضوع، مع -- قبل كل تفريع، أو رقمًا من تصنيف ديوي أو الكونغرس.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>تراجع</translation>
    </message>
    <message>
      <source>Unknown language</source>
      <translation>لغة غير معروفة</translation>
    </message>
    <message>
      <source>Unnamed project</source>
      <translation>مشروع غير مسمّى</translation>
    </message>
    <message>
      <source>Use one spelling for each</source>
      <translation>توحيد رسم كل مصطلح</translation>
    </message>
    <message>
      <source>Use the best α</source>
      <translation>استخدام أفضل α</translation>
    </message>
    <message>
      <source>Use the paper's settings</source>
      <translation>استعمال إعدادات البحث</translation>
    </message>
    <message>
      <source>Use the starter model</source>
      <translation>استعمال النموذج الجاهز</translation>
    </message>
    <message>
      <source>Use the vocabulary's term in place of this wording</source>
      <translation>استخدام مصطلح المكنز بدل هذه الصياغة</translation>
    </message>
    <message>
      <source>V takes the vocabulary's term: {label}</source>
      <translation>اضغط V لاعتماد مصطلح المكنز: {label}</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>القيمة</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>طرق العرض</translation>
    </message>
    <message>
      <source>Vocabular&amp;ies…</source>
      <translation>المكا&amp;نز…</translation>
    </message>
    <message>
      <source>Vocabularies</source>
      <translation>المكانز</translation>
    </message>
    <message>
      <source>Vocabulary term</source>
      <translation>مصطلح المكنز</translation>
    </message>
    <message>
      <source>Vocabulary terms</source>
      <translation>مصطلحات المكنز</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>الأوزان</translation>
    </message>
    <message>
      <source>What to review</source>
      <translation>ما يُراجَع</translation>
    </message>
    <message>
      <source>Where to look</source>
      <translation>نطاق البحث</translation>
    </message>
    <message>
      <source>Which columns of {file} hold what?</source>
      <translation>ماذا تحوي أعمدة الملف {file}؟</translation>
    </message>
    <message>
      <source>Which phrases count as gold</source>
      <translation>العبارات التي تُعدّ مرجعية</translation>
    </message>
    <message>
      <source>Whole words, "a phrase", this OR that, and - before a word to leave out</source>
      <translation>كلمات كاملة، أو "عبارة"، أو كلمة أو أخرى، أو -كلمة لاستبعادها</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>لماذا</translation>
    </message>
    <message>
      <source>With it</source>
      <translation>معها</translation>
    </message>
    <message>
      <source>With one text alone, N is 1, so every IDF is 0. Add more documents.</source>
      <translation>مع نص واحد تكون N واحدًا، فكل قيم IDF صفر. أضف مستندات أخرى.</translation>
    </message>
    <message>
      <source>Without it</source>
      <translation>من دونها</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>الكلمة</translation>
    </message>
    <message>
      <source>Word scores</source>
      <translation>درجات الكلمات</translation>
    </message>
    <message>
      <source>Word statistics come from Arabic Wikipedia (CC BY-SA 4.0), and the ranker was trained on the dataset of Al Logmani and Al Muhtaseb.</source>
      <translation>إحصاءات الكلمات من ويكيبيديا العربية (CC BY-SA 4.0)، وقد دُرِّب نموذج الترتيب على مجموعة بيانات Al Logmani وAl Muhtaseb.</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>الكلمات</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>جارٍ العمل…</translation>
    </message>
    <message>
      <source>Written as: {forms}</source>
      <translation>صورها في النص: {forms}</translation>
    </message>
    <message>
      <source>XLM-R: across languages</source>
      <translation>متعدد اللغات (XLM-R)</translation>
    </message>
    <message>
      <source>YAKE</source>
      <translation>YAKE</translation>
    </message>
    <message>
      <source>You have earlier work on these documents, in an unnamed project.</source>
      <translation>لديك عمل سابق على هذه المستندات، في مشروع غير مسمّى.</translation>
    </message>
    <message>
      <source>Your work is saved as you go. File &gt; Save project as gives it a name.</source>
      <translation>يُحفظ عملك أولًا بأول. لتسميته اختر «ملف &gt; حفظ المشروع باسم».</translation>
    </message>
    <message>
      <source>Zoom &amp;in</source>
      <translation>ت&amp;كبير</translation>
    </message>
    <message>
      <source>Zoom &amp;out</source>
      <translation>ت&amp;صغير</translation>
    </message>
    <message numerus="yes">
      <source>about %n minute(s) left</source>
      <translation>
        <numerusform>بقي أقل من دقيقة</numerusform>
        <numerusform>بقي نحو دقيقة</numerusform>
        <numerusform>بقي نحو دقيقتين</numerusform>
        <numerusform>بقي نحو %n دقائق</numerusform>
        <numerusform>بقي نحو %n دقيقة</numerusform>
        <numerusform>بقي نحو %n دقيقة</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>about %n second(s) left</source>
      <translation>
        <numerusform>بقي أقل من ثانية</numerusform>
        <numerusform>بقي نحو ثانية</numerusform>
        <numerusform>بقي نحو ثانيتين</numerusform>
        <numerusform>بقي نحو %n ثوانٍ</numerusform>
        <numerusform>بقي نحو %n ثانية</numerusform>
        <numerusform>بقي نحو %n ثانية</numerusform>
      </translation>
    </message>
    <message>
      <source>all scored</source>
      <translation>التقييم على الكل</translation>
    </message>
    <message>
      <source>frequent here</source>
      <translation>متكررة هنا</translation>
    </message>
    <message>
      <source>how frequent it is here</source>
      <translation>مدى تكرارها هنا</translation>
    </message>
    <message>
      <source>how late it comes</source>
      <translation>مدى تأخر موضعها</translation>
    </message>
    <message>
      <source>how often it has capitals</source>
      <translation>مدى كتابتها بحروف كبيرة</translation>
    </message>
    <message>
      <source>how rare it is elsewhere</source>
      <translation>مدى ندرتها في المستندات الأخرى</translation>
    </message>
    <message>
      <source>how varied its neighbours are, which counts against it</source>
      <translation>مدى تنوع ما يجاورها، وهو يُحسب عليها</translation>
    </message>
    <message>
      <source>new</source>
      <translation>جديد</translation>
    </message>
    <message>
      <source>p. {page}</source>
      <translation>ص {page}</translation>
    </message>
    <message>
      <source>rare elsewhere</source>
      <translation>نادرة في غيره</translation>
    </message>
    <message>
      <source>read by OCR</source>
      <translation>مقروءة بالتعرف الضوئي</translation>
    </message>
    <message>
      <source>the author's</source>
      <translation>من المؤلف</translation>
    </message>
    <message>
      <source>the rest</source>
      <translation>الباقي</translation>
    </message>
    <message>
      <source>the score of one word</source>
      <translation>درجة الكلمة الواحدة</translation>
    </message>
    <message>
      <source>the share of sentences that hold it</source>
      <translation>نسبة الجمل التي ترد فيها</translation>
    </message>
    <message>
      <source>{count} of {scope}</source>
      <translation>&#x200f;{count} من {scope}</translation>
    </message>
    <message>
      <source>{count}, of which {shown} are shown</source>
      <translation>&#x200f;{count}، المعروض منها {shown}</translation>
    </message>
    <message>
      <source>{document} and another document of the same name both match record {number} of {path}, so its terms were not added.</source>
      <translation>يطابق المستند {document} ومستند آخر بالاسم نفسه التسجيلة {number} في {path}، فلم تُضف مصطلحاته.</translation>
    </message>
    <message>
      <source>{document} has the control number of record {number} of {path}, but another title, so its terms were not added.</source>
      <translation>للمستند {document} رقم ضبط التسجيلة {number} في الملف {path}، لكن عنوانه مختلف، فلم تُضف مصطلحاته.</translation>
    </message>
    <message>
      <source>{document} matches no control number (001) or file name (856) in {path}, so its terms were not added.</source>
      <translation>لا يطابق المستند {document} أي رقم ضبط (001) أو اسم ملف (856) في {path}، فلم تُضف مصطلحاته.</translation>
    </message>
    <message>
      <source>{document} matches no row of {path}, so its terms were not added.</source>
      <translation>لا يطابق {document} أي صف في {path}، فلم تُضف مصطلحاته.</translation>
    </message>
    <message>
      <source>{document} matches several records of {path} ({numbers}), so its terms were not added.</source>
      <translation>يطابق المستند {document} عدة تسجيلات في {path} (أرقامها {numbers})، فلم تُضف مصطلحاته.</translation>
    </message>
    <message>
      <source>{done} of {total} done</source>
      <translation>أُنجز {done} من {total}</translation>
    </message>
    <message>
      <source>{encoder} could not be downloaded. Check the connection and the free disk space and try again, or choose a folder that holds the model.</source>
      <translation>تعذّر تنزيل {encoder}. تحقق من الاتصال ومن المساحة الخالية على القرص ثم أعد المحاولة، أو اختر مجلدًا يحتوي على النموذج.</translation>
    </message>
    <message>
      <source>{encoder} has changed since this classifier was trained on it. Train the classifier again.</source>
      <translation>تغيّر المرمِّز {encoder} بعد تدريب هذا المصنِّف عليه. أعد تدريب المصنِّف.</translation>
    </message>
    <message>
      <source>{encoder} has no weights in the safetensors format, which is the only one that KPX loads.</source>
      <translation>ليس للمرمِّز {encoder} أوزان بصيغة safetensors، وهي الصيغة الوحيدة التي يحمّلها KPX.</translation>
    </message>
    <message>
      <source>{encoder} is damaged, or is not an encoder of the XLM-R, RoBERTa or BERT kind.</source>
      <translation>المرمِّز {encoder} تالف، أو ليس من نوع XLM-R أو RoBERTa أو BERT.</translation>
    </message>
    <message>
      <source>{encoder} is neither a folder nor the name of a model that can be downloaded.</source>
      <translation>الاسم {encoder} لا يدل على مجلد ولا على نموذج يمكن تنزيله.</translation>
    </message>
    <message>
      <source>{encoder} is not on this computer, and its size is unknown. Trying to download it.</source>
      <translation>المرمِّز {encoder} غير موجود على هذا الحاسوب، وحجمه غير معروف. تجري محاولة تنزيله.</translation>
    </message>
    <message>
      <source>{figure} against α, top {top}</source>
      <translation>منحنى {figure} مقابل α، أفضل {top}</translation>
    </message>
    <message>
      <source>{file} already exists. Replace it?</source>
      <translation>الملف {file} موجود. أتريد استبداله؟</translation>
    </message>
    <message>
      <source>{file} cannot be opened. It may have been moved.</source>
      <translation>تعذر فتح {file}. ربما نُقل من مكانه.</translation>
    </message>
    <message>
      <source>{first} and {second} are tied: the gap is within chance.</source>
      <translation>الطريقتان {first} و{second} متعادلتان: الفارق في حدود المصادفة.</translation>
    </message>
    <message>
      <source>{first} beats {second} by more than chance.</source>
      <translation>تتفوق الطريقة {first} على الطريقة {second} بفارق يتجاوز المصادفة.</translation>
    </message>
    <message>
      <source>{method} blends nothing, so it has no α.</source>
      <translation>لا مزج في الطريقة {method}، فليس لها α.</translation>
    </message>
    <message>
      <source>{path} already exists. Several documents need a new folder for their .key files.</source>
      <translation>المسار {path} موجود من قبل. عند تصدير عدة مستندات يلزم مجلد جديد لملفات &#x200e;.key الخاصة بها.</translation>
    </message>
    <message>
      <source>{path} could not be opened ({reason}). Check that you may read it and that it is not in use.</source>
      <translation>تعذّر فتح {path} (السبب: {reason}). تأكد من أن لديك إذنًا بقراءته وأنه ليس قيد الاستخدام.</translation>
    </message>
    <message>
      <source>{path} could not be opened: {reason}</source>
      <translation>تعذّر فتح {path}: {reason}</translation>
    </message>
    <message>
      <source>{path} could not be read or written ({reason}). All that was saved before is safe.</source>
      <translation>تعذّرت قراءة {path} أو الكتابة فيه ({reason}). كل ما حُفظ من قبل سليم.</translation>
    </message>
    <message>
      <source>{path} could not be written: {reason}</source>
      <translation>تعذّرت الكتابة في {path}: {reason}</translation>
    </message>
    <message>
      <source>{path} defines an XML entity that is too large to expand.</source>
      <translation>يعرّف الملف {path} كيان XML أكبر من أن يُوسَّع.</translation>
    </message>
    <message>
      <source>{path} does not hold readable text. If it is a text file, save it again as UTF-8.</source>
      <translation>ليس في الملف {path} نص مقروء. إن كان ملفًا نصيًا فأعد حفظه بترميز UTF-8.</translation>
    </message>
    <message>
      <source>{path} has markup that is nested too deeply. Save it as plain text.</source>
      <translation>في الملف {path} وسوم شديدة التداخل. احفظه نصًا عاديًا.</translation>
    </message>
    <message>
      <source>{path} has more rows that could not be read: {count}. Mend those above, and open it again.</source>
      <translation>في الملف {path} صفوف أخرى تعذّرت قراءتها، عددها {count}. أصلح الصفوف المذكورة أعلاه، ثم أعد فتحه.</translation>
    </message>
    <message>
      <source>{path} has more than one column named {column}. Rename all but one of them.</source>
      <translation>في الملف {path} أكثر من عمود باسم {column}. أبقِ الاسم لواحد منها وغيّر أسماء البقية.</translation>
    </message>
    <message>
      <source>{path} has no column named {column}. Choose one of these: {columns}</source>
      <translation>ليس في الملف {path} عمود باسم {column}. اختر أحد هذه الأعمدة: {columns}</translation>
    </message>
    <message>
      <source>{path} has no column that is plainly the text. Choose one of these: {columns}</source>
      <translation>لم يتضح أي أعمدة الملف {path} هو عمود النص. اختر أحد هذه الأعمدة: {columns}</translation>
    </message>
    <message>
      <source>{path} has no rows to read. Put the names of the columns in one row, and a document in each row below.</source>
      <translation>ليس في الملف {path} صفوف تُقرأ. ضع أسماء الأعمدة في صف، ومستندًا في كل صف تحته.</translation>
    </message>
    <message>
      <source>{path} has no text that could be read, even by OCR. Scan it again, upright and at 300 dpi.</source>
      <translation>ليس في الملف {path} نص تمكن قراءته، ولو بالتعرف الضوئي. أعد مسحه في وضع معتدل وبدقة 300 نقطة في البوصة.</translation>
    </message>
    <message>
      <source>{path} has question marks where its letters were: the Arabic was lost when the file was saved. Save it again from the original, as UTF-8 or XLSX.</source>
      <translation>في {path} علامات استفهام مكان الحروف، فقد ضاع النص العربي عند حفظه. احفظه من الأصل مرة أخرى بترميز UTF-8 أو بصيغة XLSX.</translation>
    </message>
    <message>
      <source>{path} has scanned pages in Persian, and Tesseract is installed without its Persian model. Add fas.traineddata (on Debian: apt install tesseract-ocr-fas), and open it again.</source>
      <translation>في {path} صفحات فارسية ممسوحة ضوئيًا، وبرنامج Tesseract مثبت دون نموذجه الفارسي. أضف fas.traineddata (في دبيان: apt install tesseract-ocr-fas)، ثم افتحه مرة أخرى.</translation>
    </message>
    <message>
      <source>{path} has several columns for one purpose. Choose one of these: {columns}</source>
      <translation>في الملف {path} عدة أعمدة لغرض واحد. اختر أحد هذه الأعمدة: {columns}</translation>
    </message>
    <message>
      <source>{path} has several columns of text. Put the heading “term” above the one that holds the terms.</source>
      <translation>في الملف {path} عدة أعمدة نصية. ضع العنوان «term» فوق عمود المصطلحات.</translation>
    </message>
    <message>
      <source>{path} has {pages} pages, and the limit is {limit}. Split it into smaller files.</source>
      <translation>عدد صفحات الملف {path} هو {pages}، والحد الأقصى {limit}. قسّمه إلى ملفات أصغر.</translation>
    </message>
    <message>
      <source>{path} holds UNIMARC records, and KPX works with MARC 21. Export them from the catalogue as MARC 21.</source>
      <translation>تسجيلات {path} بصيغة UNIMARC، ويعمل KPX بصيغة MARC 21. صدّرها من الفهرس بصيغة MARC 21.</translation>
    </message>
    <message>
      <source>{path} holds authority records, which describe no works. Load it as a vocabulary.</source>
      <translation>في {path} تسجيلات استنادية لا تصف أعمالًا. حمّله على أنه مكنز.</translation>
    </message>
    <message>
      <source>{path} holds catalogue records, which new ones would replace. Choose another name for the result, or add the terms to those records.</source>
      <translation>في الملف {path} تسجيلات فهرس ستمحوها التسجيلات الجديدة. اختر للناتج اسمًا آخر، أو أضف المصطلحات إلى تلك التسجيلات.</translation>
    </message>
    <message>
      <source>{path} holds files that were not read, because KPX does not know their kind: {kinds}</source>
      <translation>في {path} ملفات لم تُقرأ لأن KPX لا يعرف نوعها: {kinds}</translation>
    </message>
    <message>
      <source>{path} holds holdings records, which take no subjects. Export the bibliographic records instead.</source>
      <translation>في {path} تسجيلات مقتنيات لا تقبل الموضوعات. صدّر التسجيلات الببليوغرافية بدلًا منها.</translation>
    </message>
    <message>
      <source>{path} holds more than the limit of {limit} parts. Split it into smaller files.</source>
      <translation>يتجاوز عدد أجزاء الملف {path} الحد الأقصى، وهو {limit}. قسّمه إلى ملفات أصغر.</translation>
    </message>
    <message>
      <source>{path} holds no MARC 21 records. Export them from the catalogue as binary MARC or MARCXML.</source>
      <translation>ليس في الملف {path} تسجيلات MARC 21. صدّرها من الفهرس بصيغة MARC الثنائية أو MARCXML.</translation>
    </message>
    <message>
      <source>{path} holds no SKOS concepts with labels.</source>
      <translation>ليس في الملف {path} مفاهيم SKOS لها تسميات.</translation>
    </message>
    <message>
      <source>{path} holds no documents. Choose text, PDF, Word, web, table or catalogue files.</source>
      <translation>لا مستندات في {path}. اختر نصوصًا أو جداول أو صفحات ويب أو تسجيلات فهرس، أو ملفات PDF أو Word.</translation>
    </message>
    <message>
      <source>{path} holds no terms.</source>
      <translation>ليس في الملف {path} مصطلحات.</translation>
    </message>
    <message>
      <source>{path} holds results that KPX wrote, not documents, and was passed over. Keep it in another folder.</source>
      <translation>في الملف {path} نتائج كتبها KPX لا مستندات، فلم يُقرأ. احفظه في مجلد آخر.</translation>
    </message>
    <message>
      <source>{path} holds the gold phrases of {document}. Choose another name for the result.</source>
      <translation>يحتوي الملف {path} على العبارات المرجعية للمستند {document}. اختر اسمًا آخر للناتج.</translation>
    </message>
    <message>
      <source>{path} is a folder. Give the name of a file for the model.</source>
      <translation>المسار {path} مجلد. حدّد اسم ملف للنموذج.</translation>
    </message>
    <message>
      <source>{path} is a list of gold phrases, not a document. Open the document of the same name.</source>
      <translation>الملف {path} قائمة عبارات مرجعية وليس مستندًا. افتح المستند الذي يحمل الاسم نفسه.</translation>
    </message>
    <message>
      <source>{path} is a picture with no text that could be read, and was passed over.</source>
      <translation>الملف {path} صورة ليس فيها نص مقروء، فلم يُضف.</translation>
    </message>
    <message>
      <source>{path} is a project, and would be lost. Choose another name for the result.</source>
      <translation>الملف {path} مشروع، وسيضيع إن استُبدل. اختر للناتج اسمًا آخر.</translation>
    </message>
    <message>
      <source>{path} is a vocabulary, not a document. Load it as a vocabulary.</source>
      <translation>الملف {path} مكنز لا مستند. حمّله على أنه مكنز.</translation>
    </message>
    <message>
      <source>{path} is an archive. Unpack it, and open the folder.</source>
      <translation>الملف {path} أرشيف مضغوط. فكّ ضغطه، ثم افتح المجلد.</translation>
    </message>
    <message>
      <source>{path} is an old Word file. Install LibreOffice so that KPX can read it, or save it as DOCX.</source>
      <translation>الملف {path} من ملفات Word القديمة. ثبّت LibreOffice ليتمكن KPX من قراءته، أو احفظه بصيغة DOCX.</translation>
    </message>
    <message>
      <source>{path} is damaged or cut short. Copy it again, or save it again from the program that made it.</source>
      <translation>الملف {path} تالف أو ناقص. أعد نسخه، أو أعد حفظه من البرنامج الذي أنشأه.</translation>
    </message>
    <message>
      <source>{path} is damaged, or is not the kind of KPX file that is needed here.</source>
      <translation>الملف {path} تالف، أو ليس من نوع ملفات KPX المطلوب هنا.</translation>
    </message>
    <message>
      <source>{path} is damaged. Open a backup of it.</source>
      <translation>الملف {path} تالف. افتح نسخة احتياطية منه.</translation>
    </message>
    <message>
      <source>{path} is empty. Copy or download it again.</source>
      <translation>الملف {path} فارغ. أعد نسخه أو تنزيله.</translation>
    </message>
    <message>
      <source>{path} is in a format that KPX does not read. Save it as DOCX, PDF or text.</source>
      <translation>الملف {path} بصيغة لا يقرؤها KPX. احفظه بصيغة DOCX أو PDF أو ملفًا نصيًا.</translation>
    </message>
    <message>
      <source>{path} is in a table format that KPX does not read. Save it as XLSX, CSV or JSON Lines.</source>
      <translation>الملف {path} جدول بصيغة لا يقرؤها KPX. احفظه بصيغة XLSX أو CSV أو JSON Lines.</translation>
    </message>
    <message>
      <source>{path} is larger than the limit of {megabytes} MB. Split it into smaller files.</source>
      <translation>يتجاوز حجم الملف {path} الحد الأقصى، وهو {megabytes} ميغابايت. قسّمه إلى ملفات أصغر.</translation>
    </message>
    <message>
      <source>{path} is larger than {megabytes} MB, which is the limit for a vocabulary of its kind.</source>
      <translation>يتجاوز حجم الملف {path} الحد الأقصى لمكنز من نوعه، وهو {megabytes} ميغابايت.</translation>
    </message>
    <message>
      <source>{path} is locked by copy protection (DRM). Open a copy that has none.</source>
      <translation>الملف {path} محمي من النسخ (DRM). افتح نسخة غير محمية.</translation>
    </message>
    <message>
      <source>{path} is locked with a password. Save a copy without the password, and open that.</source>
      <translation>الملف {path} محمي بكلمة مرور. احفظ نسخة منه بلا كلمة مرور، ثم افتحها.</translation>
    </message>
    <message>
      <source>{path} is not a KPX project. It was left as it is.</source>
      <translation>الملف {path} ليس مشروع KPX، وقد تُرك كما هو.</translation>
    </message>
    <message>
      <source>{path} is not a kind of vocabulary that KPX reads. Use a file that ends in one of: {suffixes}</source>
      <translation>الملف {path} ليس من أنواع المكانز التي يقرؤها KPX. استخدم ملفًا ينتهي بأحد هذه الامتدادات: {suffixes}</translation>
    </message>
    <message>
      <source>{path} is not a plain text file, which is needed here. Save it as text.</source>
      <translation>الملف {path} ليس ملفًا نصيًا عاديًا، وهو المطلوب هنا. احفظه بصيغة نصية.</translation>
    </message>
    <message>
      <source>{path} is not a {suffix} file, whatever its name says. Give it its right extension.</source>
      <translation>الملف {path} ليس من نوع {suffix}، خلافًا لما يوحي به اسمه. صحّح امتداده.</translation>
    </message>
    <message>
      <source>{path} is not in the encoding that its format calls for. Save it as UTF-8.</source>
      <translation>الملف {path} ليس بالترميز الذي تتطلبه صيغته. احفظه بترميز UTF-8.</translation>
    </message>
    <message>
      <source>{path} is not valid {syntax}.</source>
      <translation>الملف {path} لا يوافق صيغة {syntax}.</translation>
    </message>
    <message>
      <source>{path} is not valid {syntax}. The fault is at line {line}.</source>
      <translation>الملف {path} لا يوافق صيغة {syntax}. الخطأ في السطر {line}.</translation>
    </message>
    <message>
      <source>{path} is not well-formed XML at line {line}. Export the records from the catalogue again.</source>
      <translation>في الملف {path} خطأ في بنية XML عند السطر {line}. أعد تصدير التسجيلات من الفهرس.</translation>
    </message>
    <message>
      <source>{path} is one of the inputs. Choose another name for the result.</source>
      <translation>الملف {path} من ملفات الإدخال. اختر اسمًا آخر للناتج.</translation>
    </message>
    <message>
      <source>{path} is open in another KPX window or command. Close that one first.</source>
      <translation>المشروع {path} مفتوح في نافذة أخرى أو أمر آخر من KPX. أغلقه هناك أولًا.</translation>
    </message>
    <message>
      <source>{path} is read-only, so nothing can be changed. Save a copy to work on it.</source>
      <translation>المشروع {path} للقراءة فقط، فلا يمكن تغيير شيء فيه. احفظ نسخة منه لتعمل عليها.</translation>
    </message>
    <message>
      <source>{path} is really a {suffix} file. Rename it so that it ends in {suffix}, and open it again.</source>
      <translation>الملف {path} هو في الحقيقة من نوع {suffix}. غيّر اسمه لينتهي بالامتداد {suffix}، ثم أعد فتحه.</translation>
    </message>
    <message>
      <source>{path} lies more than {limit} folders deep. Open it directly.</source>
      <translation>يتجاوز عمق {path} داخل المجلدات الحد الأقصى، وهو {limit}. افتحه مباشرة.</translation>
    </message>
    <message>
      <source>{path} must end in .png, .svg or .pdf.</source>
      <translation>يجب أن ينتهي الاسم {path} بالامتداد &#x200e;.png أو &#x200e;.svg أو &#x200e;.pdf.</translation>
    </message>
    <message>
      <source>{path} needs OCR, and Tesseract is installed without its Arabic model. Add ara.traineddata (on Debian: apt install tesseract-ocr-ara), and open it again.</source>
      <translation>يحتاج {path} إلى التعرف الضوئي، وبرنامج Tesseract مثبت دون نموذجه العربي. أضف ara.traineddata (في دبيان: apt install tesseract-ocr-ara)، ثم افتحه مرة أخرى.</translation>
    </message>
    <message>
      <source>{path} needs OCR, because it is scanned or its text layer is faulty. Install Tesseract with Arabic (on Debian: apt install tesseract-ocr tesseract-ocr-ara), and open it again.</source>
      <translation>يحتاج الملف {path} إلى التعرف الضوئي (OCR)، لأنه ممسوح ضوئيًا أو لأن طبقته النصية معيبة. ثبّت Tesseract مع دعم العربية (الأمر في Debian هو apt install tesseract-ocr tesseract-ocr-ara)، ثم أعد فتحه.</translation>
    </message>
    <message>
      <source>{path} stopped its reader, so it is damaged or needs too much memory. Save it again, or split it.</source>
      <translation>تعطلت قراءة الملف {path}، فهو تالف أو يحتاج إلى ذاكرة كبيرة جدًا. أعد حفظه، أو قسّمه.</translation>
    </message>
    <message>
      <source>{path} unpacks to more than the limit of {megabytes} MB. Split it into smaller files.</source>
      <translation>يتجاوز حجم الملف {path} بعد فك ضغطه الحد الأقصى، وهو {megabytes} ميغابايت. قسّمه إلى ملفات أصغر.</translation>
    </message>
    <message>
      <source>{path} was given up after {seconds} seconds. Save it again, or split it into smaller files.</source>
      <translation>أُوقفت قراءة الملف {path} لتجاوزها المهلة ({seconds} ث). أعد حفظه، أو قسّمه إلى ملفات أصغر.</translation>
    </message>
    <message>
      <source>{path} was made by a newer version of KPX. Update KPX to open it.</source>
      <translation>أُنشئ الملف {path} بإصدار أحدث من KPX. حدّث KPX لفتحه.</translation>
    </message>
    <message>
      <source>{path} was not found.</source>
      <translation>لم يُعثر على {path}.</translation>
    </message>
    <message>
      <source>{path} was not found. Check the name and the folder.</source>
      <translation>لم يُعثر على {path}. تحقق من الاسم والمجلد.</translation>
    </message>
    <message>
      <source>{path} was read without chapters that it lists and does not hold: {count}. Copy it again.</source>
      <translation>قُرئ {path} دون فصول يذكرها ولا يحويها، وعددها {count}. انسخه مرة أخرى.</translation>
    </message>
    <message>
      <source>{path} was read without its sheet {sheet}, which has no text column. Name that column text.</source>
      <translation>قُرئ الملف {path} دون الورقة {sheet}، إذ ليس فيها عمود للنص. سمِّ ذلك العمود text.</translation>
    </message>
    <message>
      <source>{path} was read without the files that are embedded in it: {count}. Save them on their own.</source>
      <translation>قُرئ {path} دون الملفات المضمّنة فيه، وعددها {count}. احفظها منفردة.</translation>
    </message>
    <message>
      <source>{path} was read without these pages, on which OCR failed: {pages}. Scan them again at 300 dpi.</source>
      <translation>قُرئ الملف {path} دون هذه الصفحات التي فشل التعرف الضوئي عليها: {pages}. أعد مسحها بدقة 300 نقطة في البوصة.</translation>
    </message>
    <message>
      <source>{path} was read without these pages, which need OCR: {pages}. Install Tesseract with Arabic (on Debian: apt install tesseract-ocr tesseract-ocr-ara), and open it again.</source>
      <translation>قُرئ الملف {path} دون هذه الصفحات التي تحتاج إلى التعرف الضوئي: {pages}. ثبّت Tesseract مع دعم العربية (الأمر في Debian هو apt install tesseract-ocr tesseract-ocr-ara)، ثم أعد فتحه.</translation>
    </message>
    <message>
      <source>{path}, line {line}, has a quotation mark that is not closed. Close it, and double any inside a cell.</source>
      <translation>في السطر {line} من الملف {path} علامة اقتباس غير مغلقة. أغلقها، واكتب كل علامة اقتباس داخل الخلية مرتين.</translation>
    </message>
    <message>
      <source>{path}, line {line}, has more cells than there are columns. Put quotation marks around its text.</source>
      <translation>في السطر {line} من الملف {path} خلايا أكثر من عدد الأعمدة. ضع نصه بين علامتي اقتباس.</translation>
    </message>
    <message>
      <source>{path}, line {line}, has no text under {column}. Add the text, or remove the line.</source>
      <translation>السطر {line} من الملف {path} بلا نص في العمود {column}. أضف النص، أو احذف السطر.</translation>
    </message>
    <message>
      <source>{path}, line {line}, is longer than the limit of {limit} characters. Split it into several rows.</source>
      <translation>يتجاوز عدد أحرف السطر {line} من الملف {path} الحد الأقصى، وهو {limit}. قسّمه إلى عدة صفوف.</translation>
    </message>
    <message>
      <source>{path}, line {line}, is not a JSON object. Write each document as one object on one line.</source>
      <translation>السطر {line} من الملف {path} ليس كائن JSON. اكتب كل مستند كائنًا واحدًا في سطر واحد.</translation>
    </message>
    <message>
      <source>{path}, line {line}, starts an entry that is damaged or has the key of another. Mend it.</source>
      <translation>في السطر {line} من {path} مدخل تالف أو يحمل مفتاح مدخل آخر. أصلحه.</translation>
    </message>
    <message>
      <source>{path}, record {number}, is damaged or in an unknown encoding. Export it from the catalogue again.</source>
      <translation>التسجيلة {number} في {path} تالفة أو مجهولة الترميز. صدّرها من الفهرس مرة أخرى.</translation>
    </message>
    <message>
      <source>{place} of {total}</source>
      <translation>{place} من {total}</translation>
    </message>
    <message>
      <source>{title} is done, with no phrase accepted, so it will export no terms.</source>
      <translation>أُنجز المستند {title} دون قبول أي عبارة، فلن تُصدَّر له مصطلحات.</translation>
    </message>
    <message>
      <source>{value} is not a date. Write 2022, 2022-03 or 2022-03-15, or two of them with .. between.</source>
      <translation>القيمة {value} ليست تاريخًا. اكتب 2022 أو 2022-03 أو 2022-03-15، أو تاريخين بينهما نقطتان (..).</translation>
    </message>
    <message>
      <source>α must lie between 0 and 1, both excluded, not {value}.</source>
      <translation>يجب أن تكون قيمة α أكبر من 0 وأصغر من 1، لا {value}.</translation>
    </message>
    <message>
      <source>“{value}” is not a two-letter language code, such as ar or en.</source>
      <translation>القيمة «{value}» ليست رمز لغة من حرفين، مثل ar أو en.</translation>
    </message>
    <message>
      <source>“{value}” is not one of: {choices}.</source>
      <translation>القيمة «{value}» ليست من الخيارات المتاحة: {choices}.</translation>
    </message>
    <message>
      <source>★ Gold: {counts}</source>
      <translation>★ المرجعية: {counts}</translation>
    </message>
  </context>
</TS>
