players-only = هذا متاح لأصحاب المقاعد فقط
host-only = هذا متاح للمضيف فقط
unknown-token = رمز الدخول هذا لا يخص مقعدًا على هذه الطاولة
no-such-seat = لا يوجد مقعد { $seat }؛ المقاعد من 0 إلى { $last }
game-started = بدأت المباراة بالفعل
game-not-started = لم تبدأ المباراة بعد
seat-count = عدد اللاعبين { $players }، فيجب أن يكون عدد المقاعد { $players }، وليس { $count }
resume-game-over = انتهت تلك المباراة؛ يُرجى اختيار حركة أسبق للمتابعة منها
resume-needs-one-person = يكشف السجل كل الأوراق، فالمتابعة منه لشخص واحد فقط
table-full = كل المقاعد مشغولة؛ يمكنك المشاهدة أو طلب مقعد من المضيف
seat-taken = هذا المقعد مشغول
rename-in-team-game = لا يمكن تغيير الأسماء أثناء مباراة فرق
bad-seat-order = يجب أن يذكر الترتيب كل مقعد من 0 إلى { $last } مرة واحدة
too-many-seated = عدد الجالسين { $people }، فلا يمكن أن يكون عدد المقاعد { $players }
no-such-side = أطراف هذه الطاولة من 0 إلى { $last }
red-needs-three-sides = لا يُستخدم الأحمر إلا مع ثلاثة أطراف
resumed-table-is-fixed = هذه الطاولة تتابع اللعب من سجل، فمقاعدها وقواعدها ثابتة
seats-still-empty =
    { $count ->
        [one] ما زال هناك مقعد شاغر؛ يمكنك انتظار لاعب أو إضافة روبوت
        [two] ما زال هناك مقعدان شاغران؛ يمكنك انتظار لاعب أو إضافة روبوت
        [few] ما زال هناك { $count } مقاعد شاغرة؛ يمكنك انتظار لاعب أو إضافة روبوت
        [many] ما زال هناك { $count } مقعدًا شاغرًا؛ يمكنك انتظار لاعب أو إضافة روبوت
       *[other] ما زال هناك { $count } مقعد شاغر؛ يمكنك انتظار لاعب أو إضافة روبوت
    }
stale-move = تقدمت المباراة منذ اختيارك؛ يُرجى النظر مجددًا
nothing-to-draw = ليست لك ورقة تُسحب
player-still-here = ما زال جهاز { $name } متصلًا؛ يُرجى الانتظار دقيقة
no-stand-in = لا روبوت يلعب بدلًا من { $name }
player-connected = جهاز { $name } متصل، ويمكن نقل المقعد من قائمته
seat-request-gone = تم الرد على هذا الطلب أو سحبه
table-moved-on = تغيّر وضع الطاولة
no-person-in-seat = لا يشغل هذا المقعد أي شخص
chat-in-team-game = لا دردشة أثناء مباراة الفرق؛ يمكنك إرسال عبارة جاهزة
no-timer = ليس لهذه الطاولة مؤقت للدور
table-talk-own-side = بلاغ التلقين يكون ضد خصم، لا ضد فريقك
table-talk-by-bot = الروبوتات لا تتكلم
table-talk-pending = البلاغ السابق ما زال بانتظار قرار المضيف
table-talk-already-paid = نال ذلك الفريق عقوبة التلقين في هذه الجولة بالفعل
table-talk-not-called = لم يبلّغ أحد عن تلقين
table-talk-allowed = الكلام بين الشركاء مسموح على هذه الطاولة
undo-needs-bots = لا يمكن التراجع عن حركة إلا عند اللعب وحدك ضد الروبوتات
undo-with-stand-in = يُرجى استعادة مقعدك من الروبوت أولًا
nothing-to-undo = ليست لك حركة للتراجع عنها
no-vote = لا شيء للتصويت عليه
vote-of-other-side = هذا قرار الطرف الآخر
vote-already-open =
    { $question ->
        [draw] هناك تصويت جارٍ على التعادل
        [resign] هناك تصويت جارٍ على الاستسلام
       *[rematch] هناك تصويت جارٍ على مباراة أخرى
    }
draw-offered-too-soon = يمكن لطرفك عرض التعادل مجددًا بعد دوره التالي
bots-refuse-draw = لا تقبل الروبوتات التعادل إلا واللوحة ممتلئة
reissued-seat-must-play = لهذا المقعد رابط جديد؛ يجب لعب دور منه أولًا
rematch-too-soon = لا تبدأ مباراة أخرى قبل انتهاء هذه
no-such-table = لا توجد طاولة بهذا الرمز؛ ربما انتهت صلاحيتها
no-such-game = لا توجد مباراة منتهية بهذا الرابط
no-such-puzzle = لا يوجد لغز بهذا الرابط
record-not-yet = يكشف السجل كل الأوراق، فلا يتاح قبل انتهاء المباراة
seat-since-lost = هذا المقعد تُرك أو نُقل أو صدر له رابط جديد
hints-off = التلميحات معطلة على هذه الطاولة؛ يمكن للمضيف السماح بها قبل التوزيع

name-empty = لا يمكن ترك الاسم فارغًا
name-too-long =
    { $most ->
        [one] أقصى طول للاسم حرف واحد، وليس { $count }
        [two] أقصى طول للاسم حرفان، وليس { $count }
        [few] أقصى طول للاسم { $most } أحرف، وليس { $count }
        [many] أقصى طول للاسم { $most } حرفًا، وليس { $count }
       *[other] أقصى طول للاسم { $most } حرف، وليس { $count }
    }
message-empty = لا يمكن ترك الرسالة فارغة
message-too-long =
    { $most ->
        [one] أقصى طول للرسالة حرف واحد، وليس { $count }
        [two] أقصى طول للرسالة حرفان، وليس { $count }
        [few] أقصى طول للرسالة { $most } أحرف، وليس { $count }
        [many] أقصى طول للرسالة { $most } حرفًا، وليس { $count }
       *[other] أقصى طول للرسالة { $most } حرف، وليس { $count }
    }

too-many-requests = الطلبات كثيرة؛ يُرجى المحاولة بعد { $seconds } ث
too-many-tables = الطاولات الجديدة كثيرة؛ يُرجى المحاولة بعد { $seconds } ث
too-many-wrong-codes = رموز الطاولات الخاطئة كثيرة؛ يُرجى المحاولة بعد { $seconds } ث
too-many-analyses = التلميحات والمراجعات كثيرة؛ يُرجى المحاولة بعد { $seconds } ث
too-many-messages = الرسائل كثيرة؛ يُرجى المحاولة بعد { $seconds } ث
too-many-seat-requests = طلبات المقاعد كثيرة؛ يُرجى المحاولة بعد { $seconds } ث
too-many-connections = الاتصالات من شبكتك أكثر من المسموح
too-many-watchers = متفرجو هذه الطاولة أكثر من المسموح
server-full = الخادم ممتلئ؛ يُرجى المحاولة بعد قليل
server-busy = الخادم مشغول جدًا، والأولوية للمباريات الجارية. يُرجى المحاولة بعد دقيقة
server-behind = الخادم مشغول جدًا ولم يتمكن من تنفيذ ذلك. مباراتك في أمان؛ يُرجى المحاولة بعد قليل
coach-busy = المدرّب مشغول؛ يُرجى المحاولة بعد لحظة
worker-stopped = توقفت إحدى عمليات الخادم؛ يُرجى المحاولة مجددًا
database-away = لا يستطيع الخادم حفظ المباريات أو تحميلها الآن. مباراتك في أمان؛ يُرجى المحاولة بعد قليل
request-too-large = الطلب كبير جدًا: الحد 1 ميغابايت مع سجل، و16 كيلوبايت من دونه

bad-request = تعذّرت قراءة الطلب
no-such-route = لا يوجد مسار كهذا؛ المسارات مذكورة في { "/docs" }
wrong-method = لا يقبل هذا المسار هذه الطريقة؛ الطرق المقبولة مذكورة في { "/docs" }
token-needed = يلزم رمز دخول في الترويسة Authorization: Bearer
request-not-an-object = يُرجى إرسال كائن JSON مع الترويسة Content-Type: application/json
request-not-unicode = في الطلب نص غير صالح بترميز Unicode
request-field-missing = يحتاج الطلب إلى { $field }
request-field-unknown = لا يوجد حقل { $field }
request-field-invalid = { $field }: { $reason }
socket-needs-hello = يجب أن تكون الرسالة الأولى { "{\"token\": \"...\"}" }، أو null للمشاهدة
colours-repeated = يحتاج الحقل colours إلى لون مختلف لكل طرف، وعدد الأطراف { $sides }
