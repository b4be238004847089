table-finding = جارٍ البحث عن طاولتك…
table-missing-title = الطاولة غير موجودة
table-missing = لم نجد هذه الطاولة
table-reconnecting = جارٍ إعادة الاتصال…
table-waiting-for-room = الخادم مشغول جدًا، والأولوية لمن يلعبون الآن. ستظهر الطاولة هنا حالما يتسع المجال.
table-reconnecting-seated = جارٍ إعادة الاتصال… مقعدك محفوظ.
table-reconnecting-long = ما زلنا نحاول الاتصال… إذا وصلك رابط جديد من المضيف، فيُرجى فتحه وطلب استعادة مقعدك.
table-heading = Sequence: الطاولة { $code }

invite-tv = العرض على تلفاز
invite-tv-address = في متصفح التلفاز، يُرجى كتابة { $address }
invite-qr-label = رمز QR لرابط الطاولة
invite-link-label = رابط هذه الطاولة
invite-copy = نسخ
invite-copied = نُسخ الرابط
invite-selected = الرابط محدد: يمكنك نسخه الآن
private-link-label = رابط خاص
private-link-qr-label = رمز QR للرابط الخاص
private-link-warning = من يفتح هذا الرابط يأخذ المقعد ويرى أوراقه. يُرجى عدم مشاركته.
invite-local-only = لا يُفتح الرابط إلا على هذا الحاسوب. لإدخال الآخرين، يُرجى تشغيل Sequence مجددًا ودعوتهم من الصفحة التي تظهر.

seat-move = نقل هذا المقعد إلى جهاز آخر
seat-move-hint = بمجرد فتح الرابط، يترك هذا الجهاز المقعد.
seat-lend = تسليم هذا المقعد لروبوت
seat-take-back = استعادة المقعد من الروبوت
seat-hand-back = إعادة المقعد
seat-reissue = رابط جديد لهذا المقعد المفقود
seat-make-host = منح دور المضيف
seat-leave = مغادرة هذا المقعد
seat-leave-title = مغادرة هذا المقعد؟
seat-leave-warning = يتولى روبوت اللعب، ويترك هذا الجهاز المقعد. يمكن للمضيف إعطاؤك رابطًا جديدًا له.
seat-leave-confirm = مغادرة
seat-lost = لم يعد المقعد لهذا الجهاز: نُقل أو تُرك أو صدر له رابط جديد.
seat-link-used = لم يعد هذا الرابط يعمل: نُقل مقعده أو صدر له رابط جديد.
seat-offer-warning = يمنح هذا الرابط مقعد هذا الشخص وأوراقه. إن توفّر جهاز خاص، فيُرجى الإلغاء وفتح الرابط عليه.
seat-offer-accept = إضافة المقعد
seat-offer-title = مشاركة هذا الجهاز مع { $name }؟

seat-request-open = استعادة مقعدي
seat-request-choose = أي المقاعد مقعدك؟
seat-request-choose-hint = سيصل الطلب إلى المضيف. لا تظهر هنا المقاعد المفتوحة على جهاز آخر.
seat-request-this = هذا مقعدي: طلب استعادته
seat-request-waiting-title = بانتظار المضيف
seat-request-waiting = طلبت مقعد { $name }. يظهر هذا الرقم للمضيف للتأكد من أن الطلب منك:
seat-request-waiting-hint = في غياب المضيف، يمكن لمن يدير الخادم السماح بذلك.
seat-request-refused = لم يُقبل طلبك لهذا المقعد. يُرجى التحدث إلى المضيف ثم الطلب مجددًا.
seat-request-question = منح مقعد { $name } للشاشة التي تعرض { $check }؟
seat-request-allow = سماح
seat-request-refuse = رفض

chat-log-label = الرسائل
chat-empty = لم يقل أحد شيئًا بعد.
chat-players-only = الكتابة هنا للاعبين فقط.
chat-closed = الدردشة مغلقة أثناء مباراة الفرق منعًا للتلقين.
chat-who = من يكتب؟
chat-choose-name = اختيار اسم
chat-field-label = الرسالة
chat-send = إرسال
chat-quote = { $name }: { $text }
chat-reaction =
    { $reaction ->
       *[hello] مرحبًا
        [good_luck] بالتوفيق
        [thanks] شكرًا
        [be_right_back] سأعود حالًا
        [back] ها قد عدت
        [good_game] مباراة جميلة
    }

scorebook-empty = تُحسب الانتصارات هنا بعد المباراة الأولى.
scorebook-player = اللاعب
scorebook-wins = فوز
scorebook-draws = تعادل
scorebook-games = مباريات

tv-title = الطاولة { $code } على التلفاز
tv-show-a-table = أو عرض طاولة مفتوحة
tv-show = عرض
tv-back-to-table = العودة إلى الطاولة { $code }
tv-full-screen = ملء الشاشة
tv-scan-to-sit = مسح الرمز للجلوس
tv-winning-run = سلسلة فائزة
tv-turning-point = نقطة التحول
tv-turning-play = نقطة التحول: حركة { $name } بورقة { CARD($card) } على { $space }.
tv-scan-to-join = مسح الرمز للانضمام
