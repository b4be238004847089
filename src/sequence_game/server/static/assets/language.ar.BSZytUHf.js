var e=`browser-too-old = لا تعمل Sequence في هذا المتصفح. يلزم على الأقل Chrome أو Edge { $chrome }، أو Safari { $safari }، أو Firefox { $firefox }. يُرجى تحديث المتصفح أو استخدام جهاز آخر. وإن كان متصفحك أحدث من ذلك، فيُرجى إعادة تحميل الصفحة.
browser-needs-script = تحتاج Sequence إلى JavaScript. يُرجى تفعيله ثم إعادة تحميل الصفحة.
card-name =
    { $rank ->
        [T] 10
        [J] ولد
        [Q] بنت
        [K] ملك
        [A] آس
       *[other] { $rank }
    } { $suit ->
        [S] بستوني
        [H] قلوب
        [C] سباتي
       *[D] ديناري
    }
card-wild-label = { CARD($card) }، جوكر
card-remove-label = { CARD($card) }، إزالة
card-dead-label = { $card }، ورقة ميتة
card-tradable-label = { $card }، ورقة ميتة: يمكن تبديلها بالضغط
hand-label = أوراقك
card-ribbon-wild = جوكر
card-ribbon-remove = إزالة
card-ribbon-dead = ميتة
card-ribbon-trade = تبديل
lesson-name = تعلّم اللعب
lesson-steps = الخطوات
lesson-missed = ليس تمامًا
lesson-show = عرض الحل
lesson-next = التالي
lesson-play-bot = هيا نلعب
lesson-step = الخطوة { $number } من { $total }: { $title }
lesson-title-turn = نلعب ورقة ونضع قرصًا
lesson-task-turn = كل ورقة، عدا الأولاد، تظهر على اللوحة مرتين. هيا نختار ورقة من يدك، ثم إحدى خانتيها المضيئتين.
lesson-praise-turn = هذا دور كامل: نلعب ورقة، ونضع قرصًا، ونسحب ورقة. ورقتك الجديدة { CARD("6H") }.
lesson-title-line = خمسة في صف
lesson-task-line = خمسة من أقراصك في خط أفقي أو عمودي أو مائل تصنع سلسلة. لونك الأزرق: هيا نكمل سلسلتك.
lesson-praise-line = سلسلة! صارت أقراصها مثبّتة نهائيًا. والفوز يحتاج إلى سلسلتين.
lesson-nudge-line = أقراصك الأربعة تحتاج إلى خامس عند طرفها المفتوح، على { CARD("QH") }.
lesson-title-corner = الزوايا للجميع
lesson-task-corner = تُحسب الزاوية قرصًا للجميع، فيكفي معها أربعة من أقراصك. هيا نكمل الخط المائل.
lesson-praise-corner = أربعة أقراص وزاوية تساوي خمسة. ويمكن للطرفين استخدام الزاوية نفسها.
lesson-nudge-corner = لنتبع أقراصك من الزاوية العليا اليسرى: الخانة التالية هي { CARD("5H") }.
lesson-title-wild = الولد ذو العينين جوكر
lesson-task-wild = يضع قرصًا على أي خانة فارغة. ليست لديك { CARD("9D") }، فلنسدّ به الفجوة في خطك.
lesson-praise-wild = أوراق الجوكر 4 فقط من 104: أولاد السباتي والديناري. فلنحسن استخدامها.
lesson-nudge-wild = لنختر الولد، ثم الفجوة في وسط خطك.
lesson-title-remove = الولد ذو العين الواحدة
lesson-task-remove = يزيل قرصًا غير مثبّت. الأخضر على بعد قرص من الفوز، فهيا نوقفه!
lesson-praise-remove = نجونا! الإزالة هي دورك كله: لا يوضع قرص، وتعود الخانة فارغة.
lesson-nudge-remove = ما زال بوسع الأخضر الفوز. لنستخدم الولد على أحد أقراصه الأربعة المتتالية.
lesson-title-dead = الأوراق الميتة
lesson-task-dead = خانتا { CARD("4C") } مشغولتان، فورقتك { CARD("4C") } ميتة. يمكنك تبديل ورقة ميتة مرة في كل دور. هيا نضغط عليها.
lesson-traded-dead = جاءتك ورقة { CARD("3H") }، وما زال الدور لك. يا لحظك! هيا نلعبها لنكمل سلسلة.
lesson-praise-dead = التبديل لا يكلف شيئًا، فلا داعي للاحتفاظ بورقة ميتة طويلًا.
lesson-nudge-dead = لنبدّل { CARD("4C") } أولًا، ثم نلعب الورقة الجديدة عند طرف خطك.
lesson-title-teams = الفرق: 4 لاعبين فأكثر
lesson-task-teams = أقراص النجوم لشريكك، وهي بلونك. لنكمل الخط بلا تشاور!
lesson-praise-teams = السلسلة لكما معًا. نصح الشريك تلقين، ويكلّف كلًا منكما ورقة.
lesson-nudge-teams = خط فريقك المائل يحتاج إلى { CARD("QD") } عند طرفه السفلي.
lesson-title-overlap = السلاسل قد تتقاطع
lesson-task-overlap = يمكن لسلسلتك الثانية أن تشارك الأولى خانة واحدة. هيا نستفيد من ذلك لنفوز.
lesson-praise-overlap = الفوز بسلسلتين، أو بواحدة مع ثلاثة أطراف. ما رأيك الآن بمباراة ضد روبوت سهل؟
lesson-nudge-overlap = لننزل من الطرف الأيسر لسلسلتك: الخانة الخامسة هي { CARD("9C") }.
rules-title = القواعد
rules-goal =
    { $count ->
        [one] الفوز بإكمال سلسلة واحدة.
        [two] الفوز بإكمال سلسلتين.
        [few] الفوز بإكمال { $count } سلاسل.
        [many] الفوز بإكمال { $count } سلسلة.
       *[other] الفوز بإكمال { $count } سلسلة.
    }
rules-goal-usual = الفوز بسلسلتين، أو بواحدة إذا لعبت ثلاثة أطراف.
rules-sequence = السلسلة خمسة من أقراصك في خط أفقي أو عمودي أو مائل. والزوايا حرة تُحسب للجميع.
rules-house = القواعد الخاصة هنا:
rules-turn = في دورك
rules-may-trade =
    { $count ->
        [one] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يمكنك تبديل ورقة ميتة واحدة بأخرى جديدة.
        [two] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يمكنك تبديل ورقة ميتة أو اثنتين بأوراق جديدة.
        [few] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يمكنك تبديل ما يصل إلى { $count } منها بأوراق جديدة.
        [many] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يمكنك تبديل ما يصل إلى { $count } منها بأوراق جديدة.
       *[other] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يمكنك تبديل ما يصل إلى { $count } منها بأوراق جديدة.
    }
rules-must-trade =
    { $count ->
        [one] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يجب تبديل ورقة ميتة واحدة بأخرى جديدة.
        [two] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يجب تبديل ما يصل إلى اثنتين منها بأوراق جديدة.
        [few] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يجب تبديل ما يصل إلى { $count } منها بأوراق جديدة.
        [many] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يجب تبديل ما يصل إلى { $count } منها بأوراق جديدة.
       *[other] تكون الورقة <b>ميتة</b> ما دامت خانتاها مشغولتين. يجب تبديل ما يصل إلى { $count } منها بأوراق جديدة.
    }
rules-play = <b>لعب ورقة،</b> ووضع قرص على إحدى خانتيها. لا يُمرَّر الدور إلا إذا تعذّر اللعب والتبديل.
rules-draw = <b>سحب ورقة.</b> يجري ذلك تلقائيًا، إلا في النمط الصارم.
rules-draw-strict = <b>سحب ورقة.</b> يجب السحب قبل حركة اللاعب التالي، وإلا نقصت يدك ورقة حتى النهاية.
rules-jacks = الأولاد
rules-wild = <b>ذو العينين</b> ({ $suits }): يضع قرصًا على أي خانة فارغة.
rules-remove = <b>ذو العين الواحدة</b> ({ $suits }): يزيل قرصًا غير مثبّت لطرف آخر، ولا يضع شيئًا.
rules-suit =
    { $suit ->
        [S] البستوني
        [H] القلوب
        [C] السباتي
       *[D] الديناري
    }
rules-sequences = السلاسل
rules-lock-run = تُثبَّت أقراص السلسلة نهائيًا، ومعها كل قرص يطيلها.
rules-lock-five = تُثبَّت نهائيًا خمسة أقراص من السلسلة، باختيار من يكملها.
rules-overlap = يجوز أن تشترك سلسلتان في خانة واحدة، فتسعة في صف تُحسب سلسلتين.
rules-teams-title = الفرق والتعادل
rules-teams = للشركاء لون واحد، ولا يجوز أن يتبادلوا النصح: عقوبة التلقين ورقة من كل منهم. وإذا نفدت الرزمة أعيد تكوينها من الأوراق المرمية.
rules-drawn = إذا لم يفز أحد بعد 300 دور، انتهت المباراة بالتعادل.
rules-drawn-when-full = إذا لم يفز أحد بعد 300 دور، أو امتلأت اللوحة، انتهت المباراة بالتعادل.
rules-lesson = أول مرة؟ <a>إليك درسًا في خمس دقائق</a>.
coach-name = المدرّب
coach-card-copies = { CARD($card) }: { $copies }
coach-ask-again = السؤال مجددًا
coach-warming-up = ما زال المدرّب يعمل. يحتاج في المرة الأولى إلى لحظة للإحماء.
coach-loading = جارٍ تجهيز اللوحة…
coach-home = الرئيسية
coach-not-loaded = تعذّر التحميل
coach-not-loaded-why = انقطع الاتصال، أو لدى الخادم إصدار أحدث. لن يضيع شيء بإعادة التحميل.
coach-reload = إعادة التحميل
coach-partner = الشريك
coach-opponent = الخصم
coach-try-again = محاولة أخرى
hint-name = تلميح
hint-loading = المدرّب يفكر…
hint-best-moves = أفضل الحركات
hint-your-chance = فرصة فوزك: { $chance }
hint-off-turn = ستظهر أفضل الحركات هنا في دورك.
hint-close = إغلاق التلميح
hint-outlook = أخطار وأوراق
hint-outlook-title = الأخطار والأوراق المخفية
hint-play = لعب الحركة
hint-threats = الأخطار
hint-no-threats = لا أحد على بعد قرص من سلسلة.
hint-unseen = الأوراق المخفية
hint-unseen-count =
    { $count ->
        [one] ورقة مخفية واحدة
        [two] ورقتان مخفيتان
        [few] { $count } أوراق مخفية
        [many] { $count } ورقة مخفية
       *[other] { $count } ورقة مخفية
    }
hint-unseen-note = هذه في الرزمة أو في أيدي الآخرين، وكل نقطة نسخة. أولاد الجوكر: { $wild }. أولاد الإزالة: { $removers }.
hint-action =
    { $kind ->
        [dead] تبديل { CARD($card) }
        [forfeit] التخلي عن { CARD($card) }
        [lock] تثبيت { $first } إلى { $last }
        [draw] سحب
        [pass] تمرير
       *[play] { CARD($card) } { $space }
    }
hint-played = لُعبت
hint-to-win = { $chance } للفوز
mark-idea = جزء من الفكرة
mark-threatened = مهددة
mark-suggestion = الاقتراح { $number }
mark-just-played = لُعبت للتو
mark-just-removed = أزيل قرصها للتو
mark-this-move = هذه الحركة
mark-play-here = اللعب هنا
mark-green-wins = يفوز الأخضر لو لعب هنا
mark-partner = وضعه فريقك
puzzle-list = الألغاز
puzzle-list-about = مواقف من مباريات الروبوت الخبير. لكل موقف حركة هي الأفضل بوضوح، تحققنا منها بإكمال المباراة مرات كثيرة.
puzzle-daily = لغز اليوم
puzzle-daily-solved = لغز اليوم محلول
puzzle-key = دليل الرموز
puzzle-list-loading = جارٍ جلب الألغاز…
puzzle-result =
    { $result ->
        [first] حُلّ من أول محاولة
        [solved] محلول
        [shown] كُشف حله
       *[begun] قيد الحل
    }
puzzle-link =
    { $result ->
        [first] اللغز { $number }، حُلّ من أول محاولة
        [solved] اللغز { $number }، محلول
        [shown] اللغز { $number }، كُشف حله
        [begun] اللغز { $number }، قيد الحل
       *[none] اللغز { $number }
    }
puzzle-difficulty =
    { $level ->
        [1] سهل
        [2] متوسط
       *[3] صعب
    }
puzzle-solved-count = المحلول: { $count } من { $total }
puzzle-name = لغز
puzzle-numbered = اللغز { $number }
puzzle-all = كل الألغاز
puzzle-find = ما أفضل حركة؟
puzzle-was-solved = سبق أن حللت هذا اللغز
puzzle-right = أحسنت!
puzzle-wrong = هناك حركة أفضل
puzzle-shown = أفضل حركة
puzzle-nudge = مساعدة
puzzle-show = عرض الحل
puzzle-next = اللغز التالي
puzzle-your-side = لونك { coach-side }.
puzzle-goal =
    { $count ->
        [one] الفوز يحتاج إلى سلسلة واحدة.
        [two] الفوز يحتاج إلى سلسلتين.
        [few] الفوز يحتاج إلى { $count } سلاسل.
        [many] الفوز يحتاج إلى { $count } سلسلة.
       *[other] الفوز يحتاج إلى { $count } سلسلة.
    }
puzzle-move-chance = { $move }: { $chance } للفوز.
puzzle-lead = فارق النقاط { $lead } ± { $margin } في { $games } مباراة لكل حركة.
puzzle-unseen-note = كل نقطة تمثّل نسخة لم تُرمَ وليست في يدك.
editor-title = محرر المواقف
editor-heading = سؤال المدرّب
editor-corner = الزوايا حرة: لا يوضع عليها قرص أبدًا.
editor-help-chips = نسخ الأقراص من لوحتك. الضغط مجددًا على قرص يزيله.
editor-help-last = تحديد الحركة الأخيرة إن كانت معروفة: قرص، أو خانة أفرغها ولد.
editor-help-hand = إدخال أوراقك، ثم طلب النصيحة.
editor-position = الموقف
editor-advice = النصيحة
editor-table-summary = { $size }، ولونك { coach-side }
editor-press-chips = يمكنك نسخ لوحتك بالضغط على الخانات
editor-press-last = أي قرص وُضع أو أزيل آخر مرة؟
editor-last = آخر حركة
editor-hand = أوراقك
editor-ask = طلب نصيحة
editor-change = تغيير الموقف
editor-advice-spoken = النصيحة: { $move }.
editor-new = موقف جديد
editor-new-title = بدء موقف جديد؟
editor-new-warning = ستُمسح الأقراص وأوراقك والأوراق المرمية.
editor-clear = مسح
editor-five = الخمسة المثبّتة
editor-five-ends = { $first } إلى { $last }
editor-hand-count =
    { $count ->
        [one] في يدك: ورقة واحدة
        [two] في يدك: ورقتان
        [few] في يدك: { $count } أوراق
        [many] في يدك: { $count } ورقة
       *[other] في يدك: { $count } ورقة
    }
editor-discards-count =
    { $count ->
        [one] كل الأوراق المرمية: ورقة واحدة
        [two] كل الأوراق المرمية: ورقتان
        [few] كل الأوراق المرمية: { $count } أوراق
        [many] كل الأوراق المرمية: { $count } ورقة
       *[other] كل الأوراق المرمية: { $count } ورقة
    }
editor-cards-help = ضغطة ثانية على الورقة تضيف نسختها الأخرى، وثالثة تعيد الاثنتين.
editor-done = تم
editor-table = طاولتك
editor-size = اللاعبون
editor-colour = لونك
editor-traded = بدّلت ورقة ميتة في هذا الدور
editor-house-rules = استخدام قواعدنا الخاصة
editor-discards = الأوراق المرمية
editor-discards-known =
    { $count ->
        [0] مقدّرة من الأقراص
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
editor-discards-enter = إدخالها
review-past-game = مراجعة المباراة { $number }
review-past-result =
    { $count ->
        [0] تعادل
       *[other] فوز { $names }
    }
library-title = مراجعة مباراة
library-about = يمكنك تتبّع أي مباراة، ومقارنة كل حركة بالأفضل، ومعرفة ما حسمها: المهارة أم الحظ.
library-open = فتح سجل
library-drop = أو إفلاته هنا: ملف JSON حتى 1 ميغابايت
library-reading = جارٍ قراءة { $file }…
library-refused = تعذّر فتح { $file }. { $why }
library-too-large = حجمه أكبر من 1 ميغابايت، ولا يبلغ سجل مباراة هذا الحجم.
library-empty = الملف فارغ.
library-what-is-a-record = السجل هو الملف الذي يحفظه زر «تنزيل السجل» في مراجعة المباراة. امتداده json.
library-games = مبارياتك
library-no-games = ستظهر هنا المباريات التي تنتهي في هذا المتصفح.
review-title = المراجعة
review-tab-report = التقرير
review-tab-moves = الحركات
review-tab-hands = الأوراق
review-play = تشغيل
review-pause = إيقاف مؤقت
review-more = الرابط والسجل والتوزيع
review-every-move = كل الحركات
review-heading = مهارة أم حظ؟
review-deal = التوزيع
review-loading = المدرّب يراجع المباراة…
deal-check = فحص التوزيع
review-share = مشاركة أو حفظ
review-previous = الحركة السابقة
review-next = الحركة التالية
review-game = هذه المباراة
review-link = رابط هذه المباراة
review-download = تنزيل السجل
review-graph = رسم فرص الفوز: الحركة
review-graph-place = { $at } من { $last }.
review-graph-chance = { $name }: فرصة الفوز { $chance }
review-show = عرض
review-all-hands = أوراق الجميع
review-one-hand = { $name } فقط
review-sequences =
    { $count ->
        [one] { $made } من سلسلة واحدة
        [two] { $made } من سلسلتين
        [few] { $made } من { $count } سلاسل
        [many] { $made } من { $count } سلسلة
       *[other] { $made } من { $count } سلسلة
    }
review-held-by = في يد { $name }
review-card-hidden = مخفية
review-card-drawn = سُحبت للتو
review-costliest = أكثر الحركات كلفة
review-everyone = الجميع
review-no-errors = لا خطأ في أي حركة.
review-show-fewer = عرض أقل
review-show-all = عرض الكل ({ $count })
review-see-move = عرض الحركة
review-accounts = بنقاط فرصة الفوز، مجموعة على مدى المباراة.
review-player = اللاعب
review-choices = الاختيارات
review-luck = الحظ
review-help-title = كيف يُقرأ هذا؟
review-help =
    { $tolerance ->
        [one] تُقيَّم كل حركة بما كان ظاهرًا عند لعبها. «الاختيارات» مجموع ما خسرته كل حركة مقارنة بالأفضل، ولا يُعدّ فارق في حدود نقطة واحدة خطأً إلا إذا ضيّع فوزًا. و«الحظ» مجموع الفروق بين كل ورقة وورقة متوسطة. يبيّن الرسم فرصة لاعب واحد بحسب ما كان ظاهرًا، مع نقطة عند كل خطأ.
        [two] تُقيَّم كل حركة بما كان ظاهرًا عند لعبها. «الاختيارات» مجموع ما خسرته كل حركة مقارنة بالأفضل، ولا يُعدّ فارق في حدود نقطتين خطأً إلا إذا ضيّع فوزًا. و«الحظ» مجموع الفروق بين كل ورقة وورقة متوسطة. يبيّن الرسم فرصة لاعب واحد بحسب ما كان ظاهرًا، مع نقطة عند كل خطأ.
        [few] تُقيَّم كل حركة بما كان ظاهرًا عند لعبها. «الاختيارات» مجموع ما خسرته كل حركة مقارنة بالأفضل، ولا يُعدّ فارق في حدود { $tolerance } نقاط خطأً إلا إذا ضيّع فوزًا. و«الحظ» مجموع الفروق بين كل ورقة وورقة متوسطة. يبيّن الرسم فرصة لاعب واحد بحسب ما كان ظاهرًا، مع نقطة عند كل خطأ.
        [many] تُقيَّم كل حركة بما كان ظاهرًا عند لعبها. «الاختيارات» مجموع ما خسرته كل حركة مقارنة بالأفضل، ولا يُعدّ فارق في حدود { $tolerance } نقطة خطأً إلا إذا ضيّع فوزًا. و«الحظ» مجموع الفروق بين كل ورقة وورقة متوسطة. يبيّن الرسم فرصة لاعب واحد بحسب ما كان ظاهرًا، مع نقطة عند كل خطأ.
       *[other] تُقيَّم كل حركة بما كان ظاهرًا عند لعبها. «الاختيارات» مجموع ما خسرته كل حركة مقارنة بالأفضل، ولا يُعدّ فارق في حدود { $tolerance } نقطة خطأً إلا إذا ضيّع فوزًا. و«الحظ» مجموع الفروق بين كل ورقة وورقة متوسطة. يبيّن الرسم فرصة لاعب واحد بحسب ما كان ظاهرًا، مع نقطة عند كل خطأ.
    }
review-mistakes =
    { $count ->
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
review-blunders =
    { $count ->
        [one] خطأ فادح
        [two] خطآن فادحان
        [few] { $count } أخطاء فادحة
        [many] { $count } خطأً فادحًا
       *[other] { $count } خطأ فادح
    }
review-missed-draws =
    { $count ->
        [one] فات السحب مرة
        [two] فات السحب مرتين
        [few] فات السحب { $count } مرات
        [many] فات السحب { $count } مرة
       *[other] فات السحب { $count } مرة
    }
review-no-mistakes = بلا أخطاء
review-verdict =
    { $verdict ->
        [forced] إجبارية
        [best] الأفضل
        [fine] جيدة
        [blunder] خطأ فادح
        [missed_win] فوز ضائع
        [missed_block] صدّ ضائع
        [wasted_jack] إهدار ولد
       *[mistake] خطأ
    }
review-drew = المسحوبة: { CARD($card) }
review-drew-luck = المسحوبة: { CARD($card) }، الحظ { $points }
review-card-lost = { $name }: فات وقت السحب، فضاعت ورقة.
review-reshuffled = خُلطت الأوراق المرمية لتصير رزمة جديدة.
review-hidden = أوراق هذه اليد مخفية في هذا العرض، وكذلك حكم المدرّب.
review-retry = المحاولة من هنا
review-retry-title = المحاولة مجددًا من الحركة { $number }
review-retry-about = تعود المباراة إلى ما قبل هذه الحركة مباشرة، بالأوراق نفسها والرزمة نفسها. تشغل الروبوتات المقاعد الأخرى، ولا ترى إلا أوراقها.
review-retry-seat = اللعب مكان
review-retry-bots = الروبوتات
review-retry-start = اللعب من هنا
deal-button = توزيع نزيه
deal-fingerprint = بصمة الرزمة
deal-fixed = حُدد ترتيب الأوراق كلها، وعددها 104، قبل الحركة الأولى، وهذه بصمته. لا تكشف البصمة شيئًا، لكن لا يطابقها أي ترتيب آخر.
deal-noted = حفظها هذا المتصفح. وبعد المباراة تعرض المراجعة التوزيع كله وتقارنه بالبصمة المحفوظة.
deal-no-proof = ليس لهذا السجل بصمة، فلا يمكن التحقق من رزمته.
deal-deck = الرزمة، بدءًا من أعلاها
deal-takers =
    { $dealt ->
        [0] على كل ورقة علامة تبيّن لمن ذهبت.
       *[other] على كل ورقة علامة تبيّن لمن ذهبت. وُزعت أول { $dealt } منها في البداية.
    }
deal-reshuffled = خُلطت الأوراق المرمية لاحقًا، والبصمة تخص هذه الرزمة الأولى فقط.
deal-unused = لم تُسحب
deal-matches-noted =
    { $moves ->
        [0] <b>الرزمة تطابق</b> البصمة التي عُرضت على هذا المتصفح قبل الحركة الأولى.
        [one] <b>الرزمة تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد حركة واحدة.
        [two] <b>الرزمة تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد حركتين.
        [few] <b>الرزمة تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد { $moves } حركات.
        [many] <b>الرزمة تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد { $moves } حركة.
       *[other] <b>الرزمة تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد { $moves } حركة.
    }
deal-matches-record = <b>الرزمة تطابق</b> البصمة التي في السجل. وللتأكد، يمكنك مقارنتها ببصمة رآها أحد اللاعبين قبل الحركة الأولى.
deal-differs-from-noted =
    { $moves ->
        [0] <b>الرزمة لا تطابق</b> البصمة التي عُرضت على هذا المتصفح قبل الحركة الأولى.
        [one] <b>الرزمة لا تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد حركة واحدة.
        [two] <b>الرزمة لا تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد حركتين.
        [few] <b>الرزمة لا تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد { $moves } حركات.
        [many] <b>الرزمة لا تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد { $moves } حركة.
       *[other] <b>الرزمة لا تطابق</b> البصمة التي عُرضت على هذا المتصفح بعد { $moves } حركة.
    }
deal-differs-from-record = <b>الرزمة لا تطابق</b> البصمة التي في السجل.
deal-yourself = التحقق بنفسك
deal-typed = بصمة محفوظة لديك، أو بدايتها
deal-typed-matches =
    { $count ->
        [one] هذا الحرف مطابق.
        [two] الحرفان مطابقان.
        [few] مطابقة في كل الأحرف، وعددها { $count }.
        [many] مطابقة في كل الأحرف، وعددها { $count }.
       *[other] مطابقة في كل الأحرف، وعددها { $count }.
    }
deal-typed-differs = هذه ليست بصمة هذه الرزمة.
deal-method = البصمة هي SHA-256 لهذا النص: قيمة عشوائية (ملح)، ثم مسافة، ثم الرزمة.
coach-side =
    { $colour ->
        [blue] الأزرق
        [green] الأخضر
        [red] الأحمر
       *[other] { $colour }
    }
coach-team-member = { coach-side } { $number }
coach-action =
    { $kind ->
       *[play] { CARD($card) } على { $space }
        [dead] تبديل { CARD($card) }
        [forfeit] التخلي عن { CARD($card) }
        [lock] تثبيت { $first } إلى { $last }
        [draw] سحب
        [pass] تمرير
    }
reason-wins = فوز بالمباراة.
reason-finishes =
    { $count ->
        [one] إكمال سلسلة.
        [two] إكمال سلسلتين.
        [few] إكمال { $count } سلاسل.
        [many] إكمال { $count } سلسلة.
       *[other] إكمال { $count } سلسلة.
    }
reason-blocks = صدّ رباعية { coach-side }.
reason-breaks = كسر رباعية { coach-side }.
reason-still-open = لكن ما زال بوسع { coach-side } الإكمال على { OR($spaces) }.
reason-makes-four = تكوين رباعية تنقصها { $space }.
reason-forks =
    { $count ->
        [one] فتح طريق للإكمال، على { OR($spaces) }.
        [two] فتح طريقين للإكمال، على { OR($spaces) }.
        [few] فتح { $count } طرق للإكمال، على { OR($spaces) }.
        [many] فتح { $count } طريقًا للإكمال، على { OR($spaces) }.
       *[other] فتح { $count } طريق للإكمال، على { OR($spaces) }.
    }
reason-builds =
    { $count ->
        [1] بدء خط من { $first } إلى { $last }.
        [2] تكوين ثنائية في الخط من { $first } إلى { $last }.
       *[3] تكوين ثلاثية في الخط من { $first } إلى { $last }.
    }
reason-spoils =
    { $count ->
        [2] إفساد ثنائية { coach-side } من { $first } إلى { $last }.
       *[3] إفساد ثلاثية { coach-side } من { $first } إلى { $last }.
    }
reason-weakens =
    { $count ->
        [2] إزالة قرص من ثنائية { coach-side } من { $first } إلى { $last }.
       *[3] إزالة قرص من ثلاثية { coach-side } من { $first } إلى { $last }.
    }
reason-clears = إفراغ { $space } لصالح رباعية { coach-side }.
reason-removes = إزالة قرص { coach-side } عن { $space }.
reason-revives = إحياء الورقة الميتة { CARD($card) }.
reason-waits = حركة انتظار لا تبني شيئًا على { $space }.
reason-no-chip =
    { $kind ->
        [dead] تبديل الورقة الميتة { CARD($card) } بأخرى جديدة، مع بقاء الدور.
        [forfeit] التخلي عن { CARD($card) } بسبب التلقين.
        [lock] تثبيت الخمسة من { $first } إلى { $last }.
        [draw] سحب الورقة المستحقة.
       *[pass] تمرير الدور لتعذّر اللعب والتبديل.
    }
threat-win = يفوز { coach-side } بقرص على { $space }.
threat-sequence = يكمل { coach-side } سلسلة بقرص على { $space }.
supply-held = في اليد ما يلزم: { CARDS($cards) }.
supply-wild-held = في اليد ما يلزم: ولد جوكر.
supply-none = لا ورقة مخفية تملأ تلك الخانة.
supply-copies =
    { $copies ->
        [1] نسخة مخفية واحدة من { CARD($card) } تملأ تلك الخانة.
       *[2] نسختان مخفيتان من { CARD($card) } تصلحان لتلك الخانة.
    }
supply-wild =
    { $wild ->
        [one] لا يملؤها من المخفي إلا ولد جوكر واحد.
        [two] لا يملؤها من المخفي إلا ولدا جوكر.
        [few] لا يملؤها من المخفي إلا { $wild } أولاد جوكر.
        [many] لا يملؤها من المخفي إلا { $wild } ولد جوكر.
       *[other] لا يملؤها من المخفي إلا { $wild } ولد جوكر.
    }
supply-copies-and-wild =
    { $wild ->
        [one] يملؤها من المخفي: { $copies } × { CARD($card) } وولد جوكر واحد.
        [two] يملؤها من المخفي: { $copies } × { CARD($card) } وولدا جوكر.
        [few] يملؤها من المخفي: { $copies } × { CARD($card) } و{ $wild } أولاد جوكر.
        [many] يملؤها من المخفي: { $copies } × { CARD($card) } و{ $wild } ولد جوكر.
       *[other] يملؤها من المخفي: { $copies } × { CARD($card) } و{ $wild } ولد جوكر.
    }
comment-forced = لم يكن هناك خيار آخر.
comment-best = أفضل حركة.
comment-too-close = تكاد تساوي اختيار المدرّب ({ coach-action }).
comment-cost =
    { $points ->
        [one] كلفتها نقطة واحدة.
        [two] كلفتها نقطتان.
        [few] كلفتها { $points } نقاط.
        [many] كلفتها { $points } نقطة.
       *[other] كلفتها { $points } نقطة.
    }
comment-better =
    { $kind ->
       *[play] كان الأفضل لعب { CARD($card) } على { $space }.
        [dead] كان الأفضل تبديل { CARD($card) }.
        [forfeit] كان الأفضل التخلي عن { CARD($card) }.
        [lock] كان الأفضل تثبيت { $first } إلى { $last }.
        [draw] كان الأفضل سحب ورقة.
        [pass] كان الأفضل تمرير الدور.
    }
comment-missed-win = فوز ضائع: كان لعب { CARD($card) } على { $space } سينهي المباراة.
comment-missed-block = صدّ ضائع: لعب { CARD($card) } على { $space } يمنع { coach-side } من الإكمال على { $gap }.
comment-wasted-jack = إهدار ولد: كان يمكن توفيره بلعب { CARD($card) } على { $space }.
summary-unfinished = لم تنتهِ المباراة.
summary-drawn = انتهت المباراة بالتعادل.
summary-resignation =
    { $who ->
        [you] فزت باستسلام الخصم.
        [team] فاز { coach-side } باستسلام الخصم.
       *[other] الفوز من نصيب { $name } باستسلام الخصم.
    }
summary-even =
    { $who ->
        [you] فزت دون تفوق في المهارة أو الحظ.
        [team] فاز { coach-side } دون تفوق في المهارة أو الحظ.
       *[other] الفوز من نصيب { $name }، دون تفوق في المهارة أو الحظ.
    }
summary-skill =
    { $who ->
        [you] فزت بالمهارة أكثر من الحظ.
        [team] فاز { coach-side } بالمهارة أكثر من الحظ.
       *[other] الفوز من نصيب { $name }، بالمهارة أكثر من الحظ.
    }
summary-luck =
    { $who ->
        [you] فزت بالحظ أكثر من المهارة.
        [team] فاز { coach-side } بالحظ أكثر من المهارة.
       *[other] الفوز من نصيب { $name }، بالحظ أكثر من المهارة.
    }
turning-missed-win =
    { $who ->
        [you] نقطة التحول: فاتك فوز.
       *[other] نقطة التحول: فوز ضاع من { $name }.
    }
turning-missed-block =
    { $who ->
        [you] نقطة التحول: فاتتك فرصة صدّ.
       *[other] نقطة التحول: فرصة صدّ ضاعت من { $name }.
    }
turning-wasted-jack =
    { $who ->
        [you] نقطة التحول: أهدرت ورقة ولد.
       *[other] نقطة التحول: ورقة ولد ضاعت هدرًا من { $name }.
    }
turning-mistake =
    { $who ->
        [you] نقطة التحول: اختيار مكلف منك ({ coach-action }).
       *[other] نقطة التحول: اختيار مكلف من { $name } ({ coach-action }).
    }
turning-lucky-draw =
    { $who ->
        [you] نقطة التحول: حالفك الحظ بسحب { CARD($card) }.
       *[other] نقطة التحول: حالف الحظ { $name } بسحب { CARD($card) }.
    }
turning-unlucky-draw =
    { $who ->
        [you] نقطة التحول: عاندك الحظ بسحب { CARD($card) }.
       *[other] نقطة التحول: عاند الحظ { $name } بسحب { CARD($card) }.
    }
nudge-win = يمكنك إنهاء المباراة الآن.
nudge-sequence = هناك سلسلة في المتناول.
nudge-block = أحد الخصوم على بعد قرص من سلسلة.
nudge-remove = أحد أقراص الخصم أهم من البقية.
nudge-fork = قرص واحد قد يفتح لك أكثر من طريق لإكمال سلسلة.
nudge-four-with-card = أي خطوطك يمكن إكماله بأوراق يدك؟
nudge-four = يمكن لأحد خطوطك أن يصير على بعد قرص من سلسلة.
nudge-quiet = أفضل حركة هنا حركة هادئة.
note-hand-short =
    { $count ->
        [one] تنقص اليد عن العدد المعتاد ({ $usual }) بمقدار ورقة واحدة.
        [two] تنقص اليد عن العدد المعتاد ({ $usual }) بمقدار ورقتين.
        [few] تنقص اليد عن العدد المعتاد ({ $usual }) بمقدار { $count } أوراق.
        [many] تنقص اليد عن العدد المعتاد ({ $usual }) بمقدار { $count } ورقة.
       *[other] تنقص اليد عن العدد المعتاد ({ $usual }) بمقدار { $count } ورقة.
    }
note-uneven-chips = الأقراص غير متوازنة: لدى { coach-side } { $ours } ولدى الطرف الآخر { $theirs }. ما لم يُمرَّر دور، تساوي أقراص الطرف الذي عليه الدور أقراص الآخر أو تقل بواحد: يُرجى مراجعة اللوحة.
note-discards-guessed = الأوراق المرمية تقديرية: ورقة لكل قرص.
note-reshuffled = لكثرة الأقراص على اللوحة، افتُرض أن الأوراق المرمية أعيد خلطها.
position-too-many-hands = عدد الأيدي { $count }، وعدد اللاعبين { $players }
position-hand-size = عدد أوراق اليد على هذه الطاولة من 1 إلى { $most }، وفي هذه اليد { $count }
position-too-few-cards =
    { $count ->
        [one] الباقي بعد اليد والأوراق المرمية ورقة واحدة، لكن لدى اللاعبين الآخرين { $held }
        [two] الباقي بعد اليد والأوراق المرمية ورقتان، لكن لدى اللاعبين الآخرين { $held }
        [few] الباقي بعد اليد والأوراق المرمية { $count } أوراق، لكن لدى اللاعبين الآخرين { $held }
        [many] الباقي بعد اليد والأوراق المرمية { $count } ورقة، لكن لدى اللاعبين الآخرين { $held }
       *[other] الباقي بعد اليد والأوراق المرمية { $count } ورقة، لكن لدى اللاعبين الآخرين { $held }
    }
position-board-full = اللوحة ممتلئة، وهذا تعادل بحسب قواعد هذه الطاولة
position-third-copy =
    { $count ->
        [one] ذُكرت ورقة { CARD($card) } مرة، وليس في علبتي الورق إلا نسختان منها
        [two] ذُكرت ورقة { CARD($card) } مرتين، وليس في علبتي الورق إلا نسختان منها
        [few] ذُكرت ورقة { CARD($card) } { $count } مرات، وليس في علبتي الورق إلا نسختان منها
        [many] ذُكرت ورقة { CARD($card) } { $count } مرة، وليس في علبتي الورق إلا نسختان منها
       *[other] ذُكرت ورقة { CARD($card) } { $count } مرة، وليس في علبتي الورق إلا نسختان منها
    }
position-no-such-side = لا يوجد طرف رقمه { $side }؛ الأطراف من 0 إلى { $last }
position-third-side = هناك طرفان، لكن على { $space } قرص لطرف ثالث
position-several-winners =
    { $count ->
        [one] لدى طرف سلاسل تكفي للفوز، ولا يفوز إلا طرف واحد
        [two] لدى طرفين سلاسل تكفي للفوز، ولا يفوز إلا طرف واحد
        [few] لدى { $count } أطراف سلاسل تكفي للفوز، ولا يفوز إلا طرف واحد
        [many] لدى { $count } أطراف سلاسل تكفي للفوز، ولا يفوز إلا طرف واحد
       *[other] لدى { $count } أطراف سلاسل تكفي للفوز، ولا يفوز إلا طرف واحد
    }
position-already-won =
    { $count ->
        [one] لدى { coach-side } ما يلزم للفوز (سلسلة واحدة)، فالمباراة منتهية
        [two] لدى { coach-side } ما يلزم للفوز (سلسلتان)، فالمباراة منتهية
        [few] لدى { coach-side } ما يلزم للفوز ({ $count } سلاسل)، فالمباراة منتهية
        [many] لدى { coach-side } ما يلزم للفوز ({ $count } سلسلة)، فالمباراة منتهية
       *[other] لدى { coach-side } ما يلزم للفوز ({ $count } سلسلة)، فالمباراة منتهية
    }
position-cleared-not-recent = ذُكر أن { $space } أُفرغت للتو، لكنها ليست ضمن الحركات الأخيرة
position-cleared-covered = ذُكر أن { $space } أُفرغت للتو، لكن عليها قرصًا
position-recent-corner = ذُكرت { $space } ضمن الحركات الأخيرة، لكنها زاوية
position-recent-empty = ذُكرت { $space } ضمن الحركات الأخيرة، لكن لا قرص عليها
language-direction = rtl
language-name = العربية
language-title = اللغة
language-title-player = لغة { $name }
language-note = اللغات غير الإنجليزية مترجمة آليًا، وقد تتضمن أخطاء.
cancel = إلغاء
close = إغلاق
settings = الإعدادات
scorebook = دفتر النتائج
chat = الدردشة
table-code = رمز الطاولة
your-name = اسمك
your-turn = دورك
empty-seat = مقعد شاغر
table-title = الطاولة { $code }
length-limit =
    { $count ->
        [one] حتى حرف واحد
        [two] حتى حرفين
        [few] حتى { $count } أحرف
        [many] حتى { $count } حرفًا
       *[other] حتى { $count } حرف
    }
game-name = Sequence
page-title = { $page } · Sequence
page-logo-label = Sequence: الصفحة الرئيسية
page-footer = نسخة غير رسمية برسومها الخاصة. لم يصنعها ناشر لعبة Sequence اللوحية ولم يعتمدها.
not-found-title = غير موجودة
not-found = هذه الصفحة غير موجودة
not-found-back = العودة إلى البداية
server-unreachable = تعذّر الوصول إلى الخادم. يُرجى فحص الاتصال والمحاولة مجددًا.
refusal-unknown = هذا غير ممكن الآن. قد تفيد إعادة تحميل الصفحة.
name-you = أنت
name-numbered = اللاعب { $number }
name-others =
    { $count ->
        [one] شخص آخر
        [two] { $count } من اللاعبين
        [few] { $count } من اللاعبين
        [many] { $count } من اللاعبين
       *[other] { $count } من اللاعبين
    }
colour-name =
    { $colour ->
        [blue] الأزرق
        [green] الأخضر
       *[red] الأحمر
    }
table-size =
    { $team ->
        [1]
            { $players ->
                [one] لاعب واحد
                [two] لاعبان
                [few] { $players } لاعبين
                [many] { $players } لاعبًا
               *[other] { $players } لاعب
            }
       *[other]
            { $sides ->
                [one] فريق من { $team }
                [two] فريقان من { $team }
                [few] { $sides } فرق من { $team }
                [many] { $sides } فريقًا من { $team }
               *[other] { $sides } فريق من { $team }
            }
    }
bot-level =
    { $level ->
        [random] عشوائي
        [easy] سهل
        [casual] هاوٍ
        [medium] متوسط
        [hard] صعب
       *[expert] خبير
    }
name-bot = روبوت { bot-level }
name-bot-numbered = { name-bot } { $number }
seat-is-bot = روبوت
seat-is-host = المضيف
seat-is-away = بلا اتصال
game-over = انتهت المباراة
not-your-turn = ليس هذا دورك
card-not-held = ليست لديك ورقة { CARD($card) }
wrong-space = توضع ورقة { CARD($card) } على { $first } أو { $second }
space-taken = هذه الخانة مشغولة
space-is-a-corner = الزوايا حرة للجميع: لا يوضع عليها قرص ولا يُزال
no-chip-to-remove = ورقة { CARD($card) } تزيل قرصًا، ولا قرص على { $space }
own-chip = لا يمكنك إزالة قرص من لونك
chip-locked = هذا القرص جزء من سلسلة مكتملة
jack-never-dead = الولد لا يكون ورقة ميتة أبدًا
card-not-dead = ورقة { CARD($card) } ليست ميتة: إحدى خانتيها ما زالت فارغة
no-trades-left =
    { $count ->
        [one] يمكنك تبديل ورقة ميتة واحدة فقط في كل دور
        [two] يمكنك تبديل ورقتين ميتتين فقط في كل دور
        [few] يمكنك تبديل { $count } أوراق ميتة فقط في كل دور
        [many] يمكنك تبديل { $count } ورقة ميتة فقط في كل دور
       *[other] يمكنك تبديل { $count } ورقة ميتة فقط في كل دور
    }
trade-before-playing = على هذه الطاولة يجب تبديل ورقتك الميتة قبل اللعب
trade-before-passing = يجب تبديل ورقتك الميتة قبل تمرير الدور
play-instead-of-passing = لا يمكنك تمرير الدور ولديك ورقة صالحة للعب
draws-are-automatic = تُسحب الأوراق تلقائيًا على هذه الطاولة
no-draw-owed = لا يمكنك السحب إلا بعد حركتك وقبل حركة اللاعب التالي
no-forfeit-owed = ليس عليك التخلي عن ورقة
forfeits-awaited = اللعب متوقف حتى تُسلَّم كل أوراق عقوبة التلقين
table-talk-needs-teams = قاعدة التلقين للفرق فقط
resigning-needs-two-sides = لا استسلام مع ثلاثة أطراف؛ يمكنك عرض التعادل
nothing-to-lock = لا توجد سلسلة جديدة لتثبيتها
choose-five = يجب أولًا اختيار الأقراص الخمسة التي ستُثبَّت
table-decides = هذا قرار للطاولة كلها، وليس حركة من حركاتك
player-count = عدد اللاعبين في Sequence من 2 إلى 12، وليس { $text }
no-equal-teams =
    { $players ->
        [one] لا يمكن تقسيم شخص واحد إلى فرق متساوية؛ يُرجى إضافة روبوت
        [two] لا يمكن تقسيم شخصين إلى فرق متساوية؛ يُرجى إضافة روبوت
        [few] لا يمكن تقسيم { $players } أشخاص إلى فرق متساوية؛ يُرجى إضافة روبوت
        [many] لا يمكن تقسيم { $players } شخصًا إلى فرق متساوية؛ يُرجى إضافة روبوت
       *[other] لا يمكن تقسيم { $players } شخص إلى فرق متساوية؛ يُرجى إضافة روبوت
    }
side-count = عدد الأطراف 2 أو 3، وليس { $text }
unequal-sides = لا يمكن تقسيم اللاعبين ({ $players }) بالتساوي على الأطراف ({ $sides })؛ البديل: { $instead }
layout-not-a-list = يجب أن تكون اللوحة عشرة صفوف في كل منها عشر أوراق
layout-too-long =
    { $most ->
        [one] أقصى طول لنص اللوحة حرف واحد
        [two] أقصى طول لنص اللوحة حرفان
        [few] أقصى طول لنص اللوحة { $most } أحرف
        [many] أقصى طول لنص اللوحة { $most } حرفًا
       *[other] أقصى طول لنص اللوحة { $most } حرف
    }
layout-has-no-cards = لا أوراق في اللوحة؛ يُرجى كتابة عشرة صفوف، مثل { "** 2S 3S" }
layout-row-count = يجب أن تضم اللوحة عشرة صفوف من الأوراق، وليس { $count }
layout-rows-unclear = تعذّر تمييز صفوف اللوحة؛ عدد أوراقها { $count } والمطلوب 96، فيُرجى وضع كل صف في سطر مستقل
layout-row-length = عدد الأوراق في الصف { $row } من اللوحة { $count } بدلًا من { $expected }
layout-card-in-corner = زوايا اللوحة الأربع حرة، لكن على { $space } ورقة { $card }
layout-not-a-card = في اللوحة { $text } على { $space }؛ يُرجى كتابة ورقة هناك، مثل 10H
layout-ace-or-ten = قد تكون { $text } على { $space } آسًا أو عشرة؛ يُرجى كتابة A أو 10
layout-has-a-jack = لا يظهر الولد على أي خانة، لكن { $card } على { $spaces }؛ والناقص { $missing }
layout-card-too-often = يجب أن تظهر كل ورقة على اللوحة مرتين، لكن { $card } على { $spaces }؛ والناقص { $missing }
json-too-large = لا يجوز أن يتجاوز ملف المباراة { $megabytes } ميغابايت
json-too-deep = عمق التداخل في الملف يتجاوز { $most }، فهو ليس سجل مباراة
json-empty = الملف فارغ
json-not-utf8 = الملف ليس نصًا بترميز UTF-8
json-other-text = الملف ليس سجل مباراة: يبدو نصًا من نوع آخر
json-cut-short = نهاية الملف مفقودة، فربما لم يكتمل
json-invalid = الملف ليس JSON صالحًا: الخلل في السطر { $line }، العمود { $column }
json-number-too-long = في الملف عدد أطول من المسموح
json-not-an-object = يجب أن يحوي الملف كائن JSON، وليس { $text }
field-twice = يتكرر { $field } في الملف مرتين
field-missing = لا يحوي الملف { $field }
field-not-a-list = يجب أن يكون { $field } قائمة، وليس { $text }
field-length = يجب أن يكون عدد عناصر { $field } هو { $expected }، وليس { $count }
field-not-strings = يجب أن يكون { $field } قائمة نصوص، وليس { $text }
field-out-of-range = يجب أن يكون { $field } عددًا صحيحًا من 0 إلى { $most }، وليس { $text }
field-not-cards = يجب أن يحوي { $field } أوراقًا، مثل { "2S TH" }، وليس { $text }
record-too-long = عدد الإجراءات في السجل { $count }، والحد الأقصى { $most }
format-too-new = السجل من إصدار أحدث (الصيغة { $text })؛ يلزم التحديث لقراءته
format-unknown = صيغة السجل { $text }، والمطلوب { $expected }
dealer-and-start = يحدد السجل موزّعًا أو موقف بداية، لا كليهما
deck-wrong-cards = رزمة السجل ليست علبتين في كل منهما 52 ورقة
shuffle-missing = الرزمة فارغة، والخلطة { $number } مفقودة
shuffle-wrong-cards = يجب أن تضم الخلطة { $number } الأوراق المرمية
not-a-card = { $text } ليست ورقة؛ يُرجى كتابة القيمة والنوع، مثل 10H
not-a-space = { $text } ليست خانة؛ يُرجى كتابة عمود من a إلى j وصف من 1 إلى 10، مثل b1
not-an-action = { $text } ليس إجراءً؛ يُرجى كتابة إجراء مثل play 2S b1
unknown-action = { $text } ليس إجراءً؛ المتاح: play, dead, pass, draw, forfeit, lock
malformed-action = تعذّرت قراءة { $text }؛ يُرجى كتابته هكذا: { $example }
not-an-entry = { $text } ليس مقعدًا وإجراءً، مثل { "0 play 2S b1" }
seat-out-of-range = لا يوجد مقعد { $text }؛ المقاعد من 0 إلى { $last }
rules-not-an-object = يجب أن تكون القواعد كائن خيارات، وليس { $text }
unknown-option = لا يوجد خيار { $text }؛ المتاح: { $options }
option-twice = يتكرر { $option } في القواعد مرتين
option-not-boolean = يجب أن يكون { $option } إما true وإما false، وليس { $text }
option-out-of-range = يجب أن يكون { $option } من { $least } إلى { $most }، وليس { $text }
bad-wild-jacks = يجب أن يكون wild_jacks نوعين مختلفين، مثل CD، وليس { $text }
bad-lock = يجب أن يكون lock إما run وإما five، وليس { $text }
board-not-ten-rows = اللوحة قائمة من عشرة نصوص، نص لكل صف
board-row-length = عدد الخانات في الصف { $row } من اللوحة { $count } بدلًا من 10
board-corner-covered = الخانة { $space } زاوية، فيجب أن تكون *، وليس { $text }
board-not-a-chip = يجب أن تكون { $space } نقطة (.) أو قرصًا A أو B أو C، وليس { $text }
start-wrong-cards = يجب أن تكوّن الأيدي والأوراق المرمية والرزمة علبتي ورق كاملتين
start-forfeit-without-cards = لا تُستحق ورقة على يد فارغة
start-draw-not-owed = لا يُستحق السحب إلا بعد اللعب مباشرة، وحين يكون السحب يدويًا
start-nothing-to-draw = هناك سحب مستحق، لكن لم تبقَ ورقة تُسحب
start-third-side = على اللوحة أقراص لطرف ثالث، والطاولة لطرفين
start-several-winners = فاز أكثر من طرف على هذه اللوحة
start-sequence-unlocked = السلسلة من { $first } إلى { $last } غير مثبّتة
start-stray-lock = الخانة { $space } مذكورة بين المثبّتة، لكنها ليست جزءًا من سلسلة مثبّتة
prompt-to-play = الدور: { $name }
prompt-player-forfeits = على { $name } التخلي عن ورقة
prompt-players-forfeit =
    { $count ->
        [one] على لاعب واحد التخلي عن ورقة
        [two] على كلا اللاعبين التخلي عن ورقة
        [few] { $count } لاعبين: على كلٍّ التخلي عن ورقة
        [many] { $count } لاعبًا: على كلٍّ التخلي عن ورقة
       *[other] { $count } لاعب: على كلٍّ التخلي عن ورقة
    }
prompt-warming-up = الروبوتات تستعد. البطء في المرة الأولى فقط.
prompt-sending = جارٍ الإرسال…
prompt-pick = يُرجى اختيار ورقة أو خانة.
prompt-confirm = ضغطة أخرى للتأكيد.
prompt-takes-jack = هذا يكلفك ورقة الولد.
prompt-nowhere = لا مكان لهذه الورقة.
prompt-wild = جوكر: على أي خانة فارغة.
prompt-remove = أي قرص مضيء نزيل؟
prompt-draw = وقت السحب
prompt-draw-help = وإلا ضاعت الورقة نهائيًا
prompt-forfeit = تلقين
prompt-forfeit-help = عليك التخلي عن ورقة.
prompt-lock = سلسلة!
prompt-lock-help = أي خمسة نثبّت؟
prompt-pass = لا ورقة للعب
prompt-pass-help = عليك تمرير الدور.
prompt-trade = تبديل ورقة ميتة
prompt-trade-help = ضغطة عليها تبدّلها.
game-title-your-turn = ● دورك
press-corner = الزوايا حرة: تُحسب للجميع.
press-locked = هذا القرص جزء من سلسلة مكتملة.
press-taken = هذه الخانة مشغولة.
press-not-held = ليست لديك ورقة { CARD($card) }.
confirm-play = لعب { CARD($card) }
confirm-wild = جوكر { CARD($card) }
confirm-remove = إزالة بـ{ CARD($card) }
confirm-dead = تبديل { CARD($card) }
confirm-forfeit = التخلي عن { CARD($card) }
confirm-lock = تثبيت { $from } إلى { $to }
confirm-spoken = { $move }؟ التأكيد بالزر الذي يلي اللوحة.
game-other-five = خمسة أخرى
game-draw-card = سحب ورقة
game-pass = تمرير
space-chip = قرص { colour-name }
board-label = اللوحة
space-corner = زاوية حرة
space-locked = مثبّت
space-playable = متاحة للعب
space-last-placed = آخر حركة، وُضع قرص
space-last-removed = آخر حركة، أزيل قرص
space-recent-placed = وُضع قرص بعد دورك
space-recent-removed = أزيل قرص بعد دورك
seat-is-you = أنت
seat-is-to-play = الدور هنا
seat-cards =
    { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
side-score = السلاسل: { $made } من { $needed }
announce-label = الحركات
announce-your-turn = دورك.
announce-draw = حان سحب ورقة: بالمفتاح D.
announce-lock = يُرجى اختيار الأقراص الخمسة لتثبيتها.
announce-drew =
    { $kind ->
        [wild] الورقة المسحوبة: { CARD($card) }، جوكر.
        [remove] الورقة المسحوبة: { CARD($card) }، إزالة.
       *[other] الورقة المسحوبة: { CARD($card) }.
    }
speech-hand = أوراقك: { $cards }.
curtain-pass = الجهاز إلى { $name }
curtain-draw = سحب ورقة { $name }
curtain-show-label = { curtain-show }: { $name }
curtain-show = إظهار أوراقي
curtain-hidden = أوراق اللاعبين مخفية.
game-watching = وضع المشاهدة. لا يرى المتفرجون الأوراق.
cut-title = من يوزّع؟
cut-close = إغلاق القرعة
cut-dealer =
    { $who ->
        [you] ورقتك هي الأصغر، فلك التوزيع.
       *[other] أصغر ورقة والتوزيع: { $name }.
    }
cut-dealer-after-tie =
    { $who ->
        [you] بعد تعادل، ورقتك هي الأصغر، فلك التوزيع.
       *[other] بعد تعادل، أصغر ورقة والتوزيع: { $name }.
    }
deck-label =
    { $count ->
        [one] في الرزمة ورقة واحدة
        [two] في الرزمة ورقتان
        [few] في الرزمة { $count } أوراق
        [many] في الرزمة { $count } ورقة
       *[other] في الرزمة { $count } ورقة
    }
deck-title = الرزمة
game-menu = القائمة
game-reactions = عبارات جاهزة
timer-is-paused = متوقف
timer-pause-label = إيقاف المؤقت:
timer-restart-label = إعادة تشغيل المؤقت:
timer-hours = { $count } س
game-chat-unread = الدردشة، رسالة جديدة
history-last-moves = آخر الحركات
history-no-moves = لا حركات بعد.
history-since-your-turn = منذ دورك الأخير
history-last-round = الجولة الأخيرة
history-nothing-new = لم يلعب أحد بعدك.
history-notices = أخبار الطاولة
history-deal = التوزيع
history-fingerprint = حُدد ترتيب الرزمة قبل الحركة الأولى. يمكن مقارنة بصمتها بالمباراة بعد انتهائها: { $fingerprint }
card-lost-you = فاتك وقت السحب، فنقصت يدك ورقة لبقية المباراة.
menu-home = الرئيسية
menu-share = مشاركة أو تلفاز
menu-share-title = مشاركة هذه الطاولة
menu-my-seat = مقعدي
menu-change-seats = تغيير المقاعد أو القواعد
menu-hide-cards = إخفاء أوراقي
menu-terms = على هذه الطاولة
menu-keys = المفاتيح: من 1 إلى 7 لاختيار ورقة والتنقل بين خاناتها، والأسهم للتحرك، وEnter للعب، وD للسحب.
menu-draw = عرض التعادل
menu-resign = استسلام
menu-draw-title = عرض التعادل؟
menu-draw-warning = تنتهي المباراة بالتعادل إذا وافق الجميع.
menu-resign-title = الاستسلام؟
menu-resign-warning = يفوز الطرف الآخر فورًا.
menu-resign-team-warning = إذا وافق فريقك كله، فاز الطرف الآخر.
menu-press-name = الضغط على اسم لاعب يعرض الأوراق المرمية.
menu-press-name-teams = الضغط على اسم لاعب يعرض الأوراق المرمية، ويتيح الإبلاغ عن تلقين.
menu-watchers =
    { $count ->
        [one] المشاهدة جارية على شاشة واحدة.
        [two] المشاهدة جارية على شاشتين.
        [few] المشاهدة جارية على { $count } شاشات.
        [many] المشاهدة جارية على { $count } شاشة.
       *[other] المشاهدة جارية على { $count } شاشة.
    }
player-seat = المقعد { $number }
player-cards =
    { $count ->
        [one] ورقة واحدة في اليد
        [two] ورقتان في اليد
        [few] { $count } أوراق في اليد
        [many] { $count } ورقة في اليد
       *[other] { $count } ورقة في اليد
    }
player-dealer = الموزّع
player-here = هنا
player-stand-in = روبوت يلعب بالنيابة
player-discards = الأوراق المرمية، الأحدث أولًا
player-no-discards = الكومة فارغة.
talk-call = الإبلاغ عن تلقين
talk-call-as = الإبلاغ عن تلقين باسم { $name }
talk-called = بلاغ تلقين من { $caller } ضد { $name }.
talk-called-by-you = بلاغ تلقين منك ضد { $name }.
talk-called-on-you = بلاغ تلقين من { $caller } ضدك.
talk-host-decides = القرار للمضيف.
talk-uphold = قبول
talk-dismiss = رفض
talk-concede = اعتراف
talk-withdraw = تراجع
vote-on-draw =
    { $who ->
        [you] عرضت التعادل.
       *[other] عرض تعادل من { $name }.
    }
vote-on-resigning =
    { $who ->
        [you] اقترحت على فريقك الاستسلام.
       *[other] اقتراح من { $name } باستسلام الفريق.
    }
vote-ask-player = ما رأيك يا { $name }؟
vote-waiting-for = بانتظار { $names }.
vote-waiting-for-many =
    { $count ->
        [one] بانتظار لاعب واحد.
        [two] بانتظار لاعبين اثنين.
        [few] بانتظار { $count } لاعبين.
        [many] بانتظار { $count } لاعبًا.
       *[other] بانتظار { $count } لاعب.
    }
vote-agree = موافقة
vote-play-on = متابعة اللعب
vote-board-full = اللوحة ممتلئة. لا يفتحها إلا ولد.
stand-in-take-over = استلام اللعب
stand-in-note =
    { $who ->
        [you] روبوت يلعب بدلًا منك.
       *[other] روبوت يلعب بدلًا من { $name }.
    }
outcome-draw = تعادل
outcome-you-win = الفوز لك!
outcome-your-team-wins = فاز فريقك!
outcome-player-wins = فوز { $name }!
outcome-team-wins = فاز { colour-name }!
ending-no-winner =
    { $count ->
        [one] لا فائز بعد دور واحد
        [two] لا فائز بعد دورين
        [few] لا فائز بعد { $count } أدوار
        [many] لا فائز بعد { $count } دورًا
       *[other] لا فائز بعد { $count } دور
    }
ending-ready = نعم لمباراة أخرى: { $names }
ending-waiting = بانتظار { $names }. يمكن للمضيف التوزيع دون انتظار.
ending-away = خارج الطاولة: { $names }
ending-rematch-with-bots =
    { $count ->
        [1] أخرى مع روبوت
       *[other] أخرى مع روبوتات
    }
ending-rematch = مباراة أخرى
ending-review = مراجعة
ending-change-seats = تغيير المقاعد أو القواعد أولًا
group-loading = جارٍ التحميل…
group-try-again = محاولة أخرى
group-title = المجموعة
group-new = إنشاء مجموعة
group-new-hint = رابط واحد لعائلتك أو ناديك، مع ترتيب يدوم طوال العام. لا أحد يحتاج إلى حساب.
group-name = اسم المجموعة
group-create = إنشاء المجموعة
group-invited = لديك دعوة إلى { $group }
group-member-count =
    { $count ->
        [one] عضو واحد
        [two] عضوان
        [few] { $count } أعضاء
        [many] { $count } عضوًا
       *[other] { $count } عضو
    }
group-join = الانضمام إلى المجموعة
group-invite = دعوة
group-invite-hint = يمكن لكل من لديه هذا الرابط الانضمام إلى المجموعة ورؤية نتائجها.
group-invite-label = رابط المجموعة
group-qr-label = رمز QR للرابط
group-former-member = عضو سابق
group-guest = ضيف
group-bot = روبوت { bot-level }
group-start = بدء مباراة
group-here = هنا الآن: { $names }
group-here-alone = لا أحد غيرك هنا الآن.
group-is-here = هنا
group-table-open =
    { $count ->
        [0] جاهزة للتوزيع
        [one] مقعد شاغر
        [two] مقعدان شاغران
        [few] { $count } مقاعد شاغرة
        [many] { $count } مقعدًا شاغرًا
       *[other] { $count } مقعد شاغر
    }
group-table-playing = اللعب جارٍ
group-table-join = انضمام
group-table-return = فتح
group-table-watch = مشاهدة
group-who-plays = من سيلعب؟
group-open-seats = مقاعد متاحة للآخرين
group-plays-here = مقعد { $name } على هذا الجهاز
group-even-teams = فرق متكافئة
group-even-teams-hint = فرصة فوز كل طرف بحسب التصنيف.
group-other-teams = فرق أخرى
group-too-many = تتسع الطاولة لاثني عشر لاعبًا على الأكثر.
group-show = عرض
group-tab-standings = الترتيب
group-tab-games = المباريات
group-tab-members = الأعضاء
group-tab-log = التغييرات
group-season = الموسم
group-season-name =
    { $number ->
        [1] { $year }
       *[other] { $year }، الجزء { $number }
    }
group-all-time = كل المواسم
standings-empty = لا مباريات بعد. يمكنك اللعب هنا، أو تسجيل مباراة لُعبت على اللوحة الحقيقية.
standings-rating = التصنيف
standings-uncertain = غير مؤكد بعد: المباريات المصنّفة قليلة
standings-streak =
    { $count ->
        [one] فوز واحد
        [two] فوزان متتاليان
        [few] { $count } انتصارات متتالية
        [many] { $count } فوزًا متتاليًا
       *[other] { $count } فوز متتالٍ
    }
standings-best-streak = أطول فوز متتالٍ
standings-csv = تنزيل بصيغة CSV
standings-path = التصنيف عبر الزمن
standings-path-of = اللاعب
standings-path-hint = يبيّن الشريط هامش الخطأ في التصنيف. ويكون الخط متقطعًا ما دام التصنيف غير مؤكد.
standings-path-label = { $name }: من { $first } إلى { $last }
standings-partnerships = أفضل الشراكات
standings-won-of = { $wins } من { $games }
standings-opponents = وجهًا لوجه
standings-partners = في فريق واحد
standings-losses = خسارة
form-title = الاختيارات والحظ
form-hint = من مراجعات المدرّب، بنقاط فرصة الفوز. يبيّن كل شريط هامش الخطأ، فإذا تداخل شريطان فقد لا يكون بينهما فرق حقيقي.
form-choices = الضائع في الحركة
form-luck = الحظ في المباراة
form-mistakes = الأخطاء في المباراة: { $count }
form-waiting =
    { $count ->
        [one] يظهر الاسم هنا بعد أن يراجع المدرّب مباراة واحدة للاعب.
        [two] يظهر الاسم هنا بعد أن يراجع المدرّب مباراتين للاعب.
        [few] يظهر الاسم هنا بعد أن يراجع المدرّب { $count } مباريات للاعب.
        [many] يظهر الاسم هنا بعد أن يراجع المدرّب { $count } مباراة للاعب.
       *[other] يظهر الاسم هنا بعد أن يراجع المدرّب { $count } مباراة للاعب.
    }
counting-title = كيف تُحسب المباريات
counting-all = كل مباراة على طاولات المجموعة تُحسب في المباريات والانتصارات وتتاليها، وكذلك كل مباراة تُسجَّل يدويًا.
counting-rating = يبدأ التصنيف من 1000 في كل موسم، ويراعي قوة الشركاء والخصوم. التقدم بفارق 100 يعني الفوز بنحو 64% من المباريات الثنائية.
counting-bots = لا تُصنَّف المباراة إلا بوجود أعضاء في طرفين على الأقل. يمكن للروبوتات شغل بقية المقاعد، ولها تصنيفات خفية.
counting-help = لا تُصنَّف مباراة فيها تلميحات أو مقعد بمساعدة أو تراجع عن حركة.
counting-stand-ins = إذا لعب روبوت أو المؤقت أكثر من دورين من أدوارك، لم يُحسب فوز طرفك في التصنيف، لكن خسارته تُحسب.
result-enter = تسجيل مباراة
result-enter-hint = لمباراة لُعبت على اللوحة الحقيقية. يُرجى اختيار لون لكل لاعب.
result-sides = الأطراف
result-winner = لمن الفوز؟
result-draw = تعادل
result-date = التاريخ
result-add-guest = إضافة ضيف
result-uneven = يجب أن يتساوى عدد اللاعبين في كل لون.
result-save = حفظ المباراة
result-won = فوز <b>{ $winners }</b> على { $losers }
result-drawn = تعادل بين { $names }
result-by-hand = بتسجيل من { $name }
result-struck = مشطوبة
result-unrated =
    { $why ->
        [no_opponent] غير مصنّفة: الأعضاء في طرف واحد فقط
        [hints] غير مصنّفة: سُمح بالتلميحات
        [helped] غير مصنّفة: فيها مقعد بمساعدة
        [taken_back] غير مصنّفة: فيها تراجع عن حركة
        [stand_in] غير مصنّفة: لعب روبوت بالنيابة
        [reissued] غير مصنّفة: انتقل مقعد إلى يد أخرى
        [resumed] غير مصنّفة: استؤنفت من سجل
       *[seated_twice] غير مصنّفة: مقعدان لشخص واحد
    }
result-strike = شطب
result-strike-title = شطب هذه المباراة؟
result-strike-warning = لن تُحسب في شيء، وسيرى كل الأعضاء أنك شطبتها. يمكن للمنظّم استعادتها.
result-restore = استعادة
result-restore-title = استعادة هذه المباراة؟
result-restore-warning = ستُحسب من جديد.
result-newer = الأحدث
result-older = الأقدم
member-organiser = منظّم
member-no-device = اللوحة الحقيقية فقط
member-gone = الأعضاء السابقون
member-add = إضافة شخص
member-add-here = اللعب سيكون على هذا الجهاز
member-add-here-hint = للأطفال ولمن لا جهاز لديهم. وإلا فهو مجرد اسم لمباريات اللوحة الحقيقية.
member-appoint = منح دور المنظّم
member-dismiss = إنهاء دور المنظّم
member-let-back = إنشاء رابط للدخول
member-let-back-hint =
    { $days ->
        [one] لمن فقدوا كل أجهزتهم أو لم يملكوا جهازًا. تنتقل نتائج { $name } إلى من يفتح الرابط. يعمل مرة واحدة خلال يوم واحد.
        [two] لمن فقدوا كل أجهزتهم أو لم يملكوا جهازًا. تنتقل نتائج { $name } إلى من يفتح الرابط. يعمل مرة واحدة خلال يومين.
        [few] لمن فقدوا كل أجهزتهم أو لم يملكوا جهازًا. تنتقل نتائج { $name } إلى من يفتح الرابط. يعمل مرة واحدة خلال { $days } أيام.
        [many] لمن فقدوا كل أجهزتهم أو لم يملكوا جهازًا. تنتقل نتائج { $name } إلى من يفتح الرابط. يعمل مرة واحدة خلال { $days } يومًا.
       *[other] لمن فقدوا كل أجهزتهم أو لم يملكوا جهازًا. تنتقل نتائج { $name } إلى من يفتح الرابط. يعمل مرة واحدة خلال { $days } يوم.
    }
member-merge = الشخص نفسه باسم
member-merge-choose = اختيار…
member-merge-title = دمج الاسمين؟
member-merge-warning = ستُحسب مباريات { $name } لصالح { $other }، ولن يظهر إلا اسم { $other }. لا يمكن التراجع عن ذلك.
member-merge-confirm = دمج
member-remove = إزالة من المجموعة
member-remove-warning = لن يعود بإمكان { $name } رؤية المجموعة ولا الانضمام إليها برابطها. تبقى النتائج السابقة.
member-leave = مغادرة المجموعة
member-leave-warning = تبقى نتائجك، وتعود إليك عند الانضمام مجددًا.
group-settings = إعدادات المجموعة
group-name-and-rules = الاسم والقواعد
group-save = حفظ
group-replace-link = استبدال الرابط
group-replace-link-warning = لن يُدخل الرابط القديم أحدًا بعد الآن. يبقى الأعضاء أعضاء.
group-close-season = إنهاء الموسم
group-close-season-warning = يُحفظ ترتيبه، ويبدأ موسم جديد الآن.
group-reopen-season = إعادة فتح الموسم السابق
group-reopen-season-warning = ستُحسب فيه المباريات التي لُعبت منذ إنهائه.
screens-title = أجهزة التلفاز
screens-hint = يعرض التلفاز رمزًا عند إحدى طاولات المجموعة. بعد إدخاله مرة واحدة، يعرض ذلك التلفاز الترتيب بين المباريات.
screens-code = رمز التلفاز
screens-ask = لعرض الترتيب هنا، يُرجى إدخال { $code } في قسم «الأعضاء» بصفحة المجموعة.
screens-allow = عرض الترتيب هنا
log-empty = تظهر هنا التصحيحات والتغييرات الأخرى ليراها كل الأعضاء.
log-group-changed = { $by }: تغيير اسم المجموعة أو قواعدها
log-link-replaced = { $by }: استبدال رابط المجموعة
log-member-added = { $by }: إضافة { $name }
log-member-let-back = { $name }: دخول برابط، واستلام نتائج { $other }
log-member-removed = { $by }: إزالة { $name }
log-members-merged = { $by }: دمج { $name } في { $other }
log-organiser-appointed = { $by }: منح { $name } دور المنظّم
log-organiser-dismissed = { $by }: إنهاء دور { $name } في التنظيم
log-result-restored = { $by }: استعادة مباراة
log-result-struck = { $by }: شطب مباراة
log-return-link-made = { $by }: إنشاء رابط لدخول { $name }
log-screen-allowed = { $by }: إضافة تلفاز
log-screen-removed = { $by }: إزالة تلفاز
log-season-closed = { $by }: إنهاء موسم
log-season-reopened = { $by }: إعادة فتح موسم
log-which-game = أي مباراة؟
helped-switch = تفعيل المساعدة
helped-switch-hint = للأطفال مثلًا. تضيء الخانات المتاحة، وتأتي الإرشادات بالصور والصوت، ويمكن طلب اقتراح لحركة.
seat-is-helped = بمساعدة
helped-suggest = فكرة
helped-say-choose = هيا نضغط على خانة مضيئة أو على إحدى الأوراق. المصباح يرينا حركة جيدة.
helped-say-confirm = والآن نضغط على علامة الصح.
helped-say-draw = هيا نضغط على الزر الأصفر لنأخذ ورقة جديدة.
helped-say-trade = هيا نضغط على الورقة المخططة لنبدّلها.
helped-say-pass = لا توجد حركة هذه المرة. هيا نضغط على السهم.
helped-say-forfeit = هيا نضغط على ورقة لنتخلى عنها.
helped-say-show = الآن دور { $name }. هيا نضغط على النجمة لنرى الأوراق.
undo = التراجع عن حركتي الأخيرة
undo-title = التراجع عن حركتك الأخيرة؟
undo-warning = رأيت أوراقًا ستأتي لاحقًا، لذا ستوضع علامة على هذه المباراة ولن تُحسب في التصنيف.
undo-confirm = تراجع
undo-count =
    { $count ->
        [one] تراجع عن حركة واحدة
        [two] تراجع عن حركتين
        [few] تراجع عن { $count } حركات
        [many] تراجع عن { $count } حركة
       *[other] تراجع عن { $count } حركة
    }
home-headline = نلعب ورقة. نضع قرصًا. <em>خمسة في صف.</em>
home-play-now = هيا نلعب
home-bot-level = ضد روبوت:
home-together = نلعب معًا
home-new-table = طاولة جديدة
home-join = انضمام
home-join-no-code = رمز الطاولة ستة أحرف وأرقام، من A إلى Z ومن 0 إلى 9
my-tables = طاولاتي
my-tables-alone = لا أحد غيرك بعد
my-tables-not-started = لم تبدأ
my-tables-unreachable = تعذّر الوصول إلى الخادم الآن
my-tables-forget-title = نسيان هذه الطاولة؟
my-tables-forget-warning = سيفقد هذا الجهاز مقعده. وإن كانت المباراة قد بدأت، تولّى روبوت اللعب ليواصل الآخرون.
my-tables-forget = نسيانها
my-tables-forget-label = نسيان الطاولة { $code }
my-tables-with = مع { $names }
my-tables-waiting = بانتظار { $names }
my-tables-turn = الدور { $number }
lobby-heading = هيا نجتمع
lobby-heading-free = لك مكان بيننا
lobby-heading-full = هذه الطاولة مكتملة
lobby-full = وصل خبر حضورك إلى المضيف، وقد يُفسح لك مكان. ويمكنك البقاء للمشاهدة: لا يرى المتفرجون الأوراق.
lobby-join = الجلوس
lobby-guest-name = مشاركة هذا الجهاز مع
lobby-guest-join = منح مقعد
lobby-shuffle = خلط
lobby-teams-host = لتغيير الفرق، يمكنك الضغط على مقعد وتبديله.
lobby-teams-free = لتغيير فريقك، يمكنك الضغط على مقعد شاغر والانتقال إليه.
lobby-teams-full = لتغيير فريقك، يمكنك طلب تبديل أي مقعدين من المضيف.
lobby-invite = دعوة
lobby-rules = القواعد
lobby-change = تغيير
lobby-setup-title = الطاولة والقواعد
lobby-save = حفظ
lobby-seat-yours = أنت
lobby-seat-here = هنا
lobby-change-colour =
    التغيير إلى { $to ->
        [blue] الأزرق
        [green] الأخضر
       *[red] الأحمر
    }
lobby-change-colour-label =
    تغيير { $from ->
        [blue] الأزرق
        [green] الأخضر
       *[red] الأحمر
    } إلى { $to ->
        [blue] الأزرق
        [green] الأخضر
       *[red] الأحمر
    }
lobby-seat-place = المقعد { $number }، باللون { colour-name }
lobby-seat-option = { $number }. { $name } ({ colour-name })
lobby-seat-option-empty = { $number }. شاغر ({ colour-name })
lobby-seat-move-player = نقل { $name } إلى هنا
lobby-seat-move = الانتقال إلى هذا المقعد
lobby-seat-bot = روبوت في هذا المقعد
lobby-seat-no-bot = بلا روبوت
lobby-seat-swap = تبديل مع
lobby-seat-choose = اختيار مقعد
lobby-seat-give-up = ترك هذا المقعد
lobby-seat-remove = إزالة من الطاولة
lobby-seat-name = الاسم
lobby-seat-rename = تغيير الاسم
lobby-waiting-for-players =
    { $count ->
        [one] بانتظار لاعب آخر
        [two] بانتظار لاعبَين آخرَين
        [few] بانتظار { $count } لاعبين آخرين
        [many] بانتظار { $count } لاعبًا آخر
       *[other] بانتظار { $count } لاعب آخر
    }
lobby-waiting-for-host = بانتظار التوزيع من المضيف
lobby-waiting-for-deal = بانتظار التوزيع من { $name }
lobby-unseated =
    { $count ->
        [one] هنا شخص آخر بلا مقعد
        [two] هنا شخصان آخران بلا مقعد
        [few] هنا { $count } أشخاص آخرون بلا مقعد
        [many] هنا { $count } شخصًا آخر بلا مقعد
       *[other] هنا { $count } شخص آخر بلا مقعد
    }
lobby-make-room = إفساح مكان
lobby-start-now =
    { $bots ->
        [0] تغيير الطاولة: { table-size }
        [one] إضافة روبوت ({ table-size })
        [two] إضافة روبوتين ({ table-size })
        [few] إضافة { $bots } روبوتات ({ table-size })
        [many] إضافة { $bots } روبوتًا ({ table-size })
       *[other] إضافة { $bots } روبوت ({ table-size })
    }
lobby-ready = اكتملت المقاعد
lobby-deal = توزيع الأوراق
move-play =
    { $who ->
        [you] أنت: { CARD($card) } على { $space }
       *[other] { $name }: { CARD($card) } على { $space }
    }
move-sequence =
    { $who ->
        [you]
            { $count ->
                [one] أنت: { CARD($card) } على { $space }، وإكمال سلسلة!
                [two] أنت: { CARD($card) } على { $space }، وإكمال سلسلتين!
                [few] أنت: { CARD($card) } على { $space }، وإكمال { $count } سلاسل!
                [many] أنت: { CARD($card) } على { $space }، وإكمال { $count } سلسلة!
               *[other] أنت: { CARD($card) } على { $space }، وإكمال { $count } سلسلة!
            }
       *[other]
            { $count ->
                [one] { $name }: { CARD($card) } على { $space }، وإكمال سلسلة!
                [two] { $name }: { CARD($card) } على { $space }، وإكمال سلسلتين!
                [few] { $name }: { CARD($card) } على { $space }، وإكمال { $count } سلاسل!
                [many] { $name }: { CARD($card) } على { $space }، وإكمال { $count } سلسلة!
               *[other] { $name }: { CARD($card) } على { $space }، وإكمال { $count } سلسلة!
            }
    }
move-remove =
    { $who ->
        [you] أنت: { CARD($card) } لإزالة { colour-name } عن { $space }
       *[other] { $name }: { CARD($card) } لإزالة { colour-name } عن { $space }
    }
move-dead =
    { $who ->
        [you] أنت: تبديل الورقة الميتة { CARD($card) }
       *[other] { $name }: تبديل الورقة الميتة { CARD($card) }
    }
move-draw =
    { $who ->
        [you] أنت: ورقة مسحوبة
       *[other] { $name }: ورقة مسحوبة
    }
move-forfeit =
    { $who ->
        [you] أنت: التخلي عن { CARD($card) }
       *[other] { $name }: التخلي عن { CARD($card) }
    }
move-pass =
    { $who ->
        [you] أنت: تمرير الدور لتعذّر اللعب
       *[other] { $name }: تمرير الدور لتعذّر اللعب
    }
move-lock =
    { $who ->
        [you] أنت: اختيار خمسة أقراص لتثبيتها
       *[other] { $name }: اختيار خمسة أقراص لتثبيتها
    }
move-coached =
    { $who ->
        [you] أنت: عقوبة التلقين
       *[other] { $name }: عقوبة التلقين
    }
move-agreed =
    { $who ->
        [you] عرض تعادل منك، وافق عليه الجميع
       *[other] عرض تعادل من { $name }، وافق عليه الجميع
    }
move-resigned =
    { $who ->
        [you] أنت: استسلام
       *[other] { $name }: استسلام
    }
move-timed-out = { $move } (نفد الوقت)
move-spoken = { $move }.
player-left = { $name }: مغادرة الطاولة
player-removed = تمت إزالة { $name } من الطاولة
player-changed-sides = تغيّر فريق { $name } لتتساوى الفرق
stand-in-started = روبوت يلعب بدلًا من { $name }
stand-in-continues = ما زال روبوت يلعب بدلًا من { $name }
stand-in-ended = عودة { $name } إلى اللعب
seat-reissued = صدر عن المضيف رابط جديد لمقعد { $name }
seat-reissued-by-owner = صدر عن مالك الخادم رابط جديد لمقعد { $name }
seat-returned = بقرار من المضيف، مُنح مقعد { $name } لجهاز طلبه
seat-returned-by-owner = بقرار من مالك الخادم، مُنح مقعد { $name } لجهاز طلبه
host-changed = انتقلت الاستضافة إلى { $name }
help-started = فُعّلت المساعدة لمقعد { $name }
help-ended = أُوقفت المساعدة لمقعد { $name }
move-taken-back = تم التراجع عن الحركة
deck-reshuffled = خُلطت الأوراق المرمية لتصير رزمة جديدة
card-lost = { $name }: فات وقت السحب، فضاعت ورقة
timer-set =
    { $unit ->
        [hour]
            { $count ->
                [one] بقرار من المضيف، مهلة الدور ساعة واحدة
                [two] بقرار من المضيف، مهلة الدور ساعتان
                [few] بقرار من المضيف، مهلة الدور { $count } ساعات
                [many] بقرار من المضيف، مهلة الدور { $count } ساعة
               *[other] بقرار من المضيف، مهلة الدور { $count } ساعة
            }
        [minute]
            { $count ->
                [one] بقرار من المضيف، مهلة الدور دقيقة واحدة
                [two] بقرار من المضيف، مهلة الدور دقيقتان
                [few] بقرار من المضيف، مهلة الدور { $count } دقائق
                [many] بقرار من المضيف، مهلة الدور { $count } دقيقة
               *[other] بقرار من المضيف، مهلة الدور { $count } دقيقة
            }
       *[second]
            { $count ->
                [one] بقرار من المضيف، مهلة الدور ثانية واحدة
                [two] بقرار من المضيف، مهلة الدور ثانيتان
                [few] بقرار من المضيف، مهلة الدور { $count } ثوانٍ
                [many] بقرار من المضيف، مهلة الدور { $count } ثانية
               *[other] بقرار من المضيف، مهلة الدور { $count } ثانية
            }
    }
timer-stopped = أُلغي مؤقت الدور بقرار من المضيف
timer-paused = توقف المؤقت بطلب من { $name }
timer-paused-by-host = توقف المؤقت بطلب من المضيف
timer-restarted = أعيد تشغيل المؤقت بطلب من { $name }
timer-restarted-by-host = أعيد تشغيل المؤقت بطلب من المضيف
timer-ran-out = نفد الوقت، فلعب روبوت بدلًا من { $name }
timer-paused-when-idle = لم يلعب أحد طوال جولة كاملة، فتوقف المؤقت
vote-withdrawn =
    { $question ->
        [draw] { $name }: التراجع عن عرض التعادل
        [resign] { $name }: التراجع عن اقتراح الاستسلام
       *[rematch] { $name }: التراجع عن عرض مباراة أخرى
    }
vote-turned-down =
    { $question ->
        [draw] { $name }: لا لعرض التعادل
        [resign] { $name }: لا لاقتراح الاستسلام
       *[rematch] { $name }: لا لمباراة أخرى
    }
vote-lapsed =
    { $question ->
        [draw] انتهت مهلة عرض التعادل
        [resign] انتهت مهلة التصويت على الاستسلام
       *[rematch] انتهت مهلة عرض مباراة أخرى
    }
table-talk-called = بلاغ تلقين من { $caller } ضد { $name }
table-talk-upheld = تلقين من { $name }: على كل لاعب في ذلك الفريق التخلي عن ورقة
table-talk-dismissed = رُفض بلاغ التلقين ضد { $name }
table-talk-lapsed = انتهت مهلة بلاغ التلقين ضد { $name }
notice-in-english = { $text }
owner-title = الخادم الخاص بك
owner-locked-title = هذه الصفحة لمالك الخادم
owner-locked = لفتحها، يُرجى تشغيل Sequence مجددًا على الحاسوب الذي تعمل عليه. تستمر المباريات الجارية.
owner-who = من يمكنه الانضمام
owner-reach =
    { $reach ->
       *[computer] الانضمام من هذا الحاسوب فقط
        [network] يمكن لأجهزة شبكتك المنزلية الانضمام
        [internet] يمكن الانضمام من أي مكان
    }
owner-lan = السماح للشبكة المنزلية
owner-lan-hint = للهواتف وأجهزة التلفاز على شبكة Wi-Fi نفسها. إذا سألك جدار الحماية، فيُرجى السماح.
owner-lan-offline = لم يُعثر على شبكة منزلية. يُرجى فحص اتصال Wi-Fi في هذا الحاسوب.
owner-lan-link = رابط الشبكة المنزلية
owner-tunnel = الدعوة عبر الإنترنت
owner-tunnel-offer = عند الدعوة عبر الإنترنت، يمكن لكل من لديه الرابط الوصول إلى اللعبة عن طريق Cloudflare.
owner-tunnel-warning = يمكن لكل من لديه الرابط الوصول إلى اللعبة عن طريق Cloudflare.
owner-tunnel-link = رابط الإنترنت
owner-tunnel-changes = يتغير الرابط في كل مرة. يمكن للاعبين بعد فتح رابط جديد طلب استعادة مقاعدهم.
owner-tunnel-starting = جارٍ فتح رابط والتأكد من عمله. قد يستغرق ذلك دقيقة…
owner-tunnel-missing = يلزم لذلك cloudflared، وهو برنامج مجاني من Cloudflare. بعد تثبيته يُفتح الرابط تلقائيًا.
owner-tunnel-get = تنزيل cloudflared
owner-tunnel-failing = رابط الإنترنت متوقف. يُرجى فحص اتصال هذا الحاسوب. جارٍ إعادة المحاولة…
owner-qr-label = رمز QR للرابط { $link }
owner-lasting = عنوان دائم
owner-lasting-hint = يُرجى تثبيت Tailscale وتشغيل { $command } ثم لصق العنوان الذي يظهر. يصلح أيضًا عنوان أي نفق آخر.
owner-lasting-save = حفظ
owner-tables = الطاولات
owner-tables-none = لا طاولات بعد.
owner-tables-hint = هل ضاع مقعد أحد؟ يمكنك الضغط على الاسم لإنشاء رابط جديد.
owner-tables-more = عرض المزيد
owner-phase =
    { $phase ->
        [lobby] لم تبدأ
       *[playing] اللعب جارٍ
        [over] انتهت
    }
owner-reissue-title = رابط جديد لمقعد { $name }
owner-reissue-warning = يُبلَّغ كل من على الطاولة، ويفقد الجهاز السابق هذا المقعد.
owner-reissue = إنشاء الرابط
owner-saved-title = النسخ الاحتياطي والإيقاف
owner-saved = تُحفظ كل حركة فور لعبها. تضم النسخة الاحتياطية أوراق الجميع، فيُرجى عدم مشاركتها.
owner-backup = تنزيل نسخة احتياطية
owner-backup-damaged = أُنشئت النسخة الاحتياطية، لكن فيها طاولات أو مباريات تالفة، عددها { $count }
owner-stop = إيقاف الخادم
owner-stop-title = إيقاف الخادم؟
owner-stop-warning = لن يستطيع أحد اللعب حتى تشغيله مجددًا. تبقى كل الطاولات محفوظة.
owner-stopped-title = توقفت Sequence
owner-stopped = كل الطاولات محفوظة. للمتابعة، يُرجى تشغيل Sequence مجددًا.
own-seat-title = من يلعب على هذا الجهاز؟
own-seat-open = اللعب باسم { $name }
own-seat-play-here = اللعب بهذا المقعد على هذا الجهاز
player-page = ملفك وأجهزتك
player-title = ملفك
player-about = مبارياتك ومجموعاتك ترافقك، بلا كلمة مرور.
player-none = لم يُسجَّل أي اسم على هذا الجهاز بعد.
player-save-name = حفظ
player-renamed = حُفظ اسمك
player-sharing = على هذا الجهاز
player-sharing-hint = تُحفظ مباريات كل شخص على حدة، فلا يحتاج الطفل إلى جهاز خاص.
player-add = إضافة لاعب
player-add-name = الاسم
player-add-confirm = إضافة
player-no-name = بلا اسم بعد
player-devices = أجهزتك
player-device-unknown = متصفح
player-device-this = هذا الجهاز
player-device-seen = آخر استخدام: { $date }
player-device-add = إضافة جهاز
player-device-add-hint =
    { $minutes ->
        [one] يُرجى مسح هذا الرمز بالجهاز الآخر، أو فتح الرابط عليه. يعمل مرة واحدة خلال دقيقة واحدة.
        [two] يُرجى مسح هذا الرمز بالجهاز الآخر، أو فتح الرابط عليه. يعمل مرة واحدة خلال دقيقتين.
        [few] يُرجى مسح هذا الرمز بالجهاز الآخر، أو فتح الرابط عليه. يعمل مرة واحدة خلال { $minutes } دقائق.
        [many] يُرجى مسح هذا الرمز بالجهاز الآخر، أو فتح الرابط عليه. يعمل مرة واحدة خلال { $minutes } دقيقة.
       *[other] يُرجى مسح هذا الرمز بالجهاز الآخر، أو فتح الرابط عليه. يعمل مرة واحدة خلال { $minutes } دقيقة.
    }
player-link-warning = من يفتحه يمكنه اللعب باسمك، فيُرجى عدم مشاركته.
player-device-added = أضيف الجهاز
player-device-remove = إزالة
player-device-remove-title = إزالة هذا الجهاز؟
player-device-remove-warning = سيفقد مقاعدك ومجموعاتك فورًا. وتبقى على أجهزتك الأخرى.
player-device-last-warning = هذا جهازك الوحيد. من دونه لا تُستعاد نتائجك إلا عن طريق منظّم مجموعة، وفي تلك المجموعة فقط.
player-data = بياناتك
player-download = تنزيلها كلها
player-delete = حذف ملفي
player-delete-title = حذف ملفك؟
player-delete-warning = تُحذف مبارياتك وتقدّمك وأجهزتك نهائيًا. وفي مجموعاتك تبقى نتائج الآخرين، دون اسمك.
player-deleted = حُذف ملفك
link-title = رابط خاص
link-device = اللعب باسم { $name } على هذا الجهاز؟
link-device-unnamed = جلب مبارياتك إلى هذا الجهاز؟
link-device-hint = ستأتي معها طاولاتك ومجموعاتك وتقدّمك.
link-device-accept = إضافة هذا الجهاز
link-member = أهلًا بعودتك يا { $name }
link-member-hint = يعيد إليك هذا الرابط مكانك ونتائجك في { $group }.
link-member-accept = العودة إلى المجموعة
own-game-outcome =
    { $outcome ->
        [won] فوز
        [lost] خسارة
       *[drawn] تعادل
    }
progress-title = تقدّمك
progress-loading = جارٍ البحث عن مبارياتك…
progress-counted =
    { $count ->
        [one] هذه مبارياتك ضد روبوت واحد، من آخر مباراة واحدة لك من أي نوع. لا تُحسب المباراة إذا استؤنفت من سجل، أو جرى فيها تراجع عن حركة، أو لعب فيها روبوت بدلًا منك.
        [two] هذه مبارياتك ضد روبوت واحد، من آخر مباراتين لك من أي نوع. لا تُحسب المباراة إذا استؤنفت من سجل، أو جرى فيها تراجع عن حركة، أو لعب فيها روبوت بدلًا منك.
        [few] هذه مبارياتك ضد روبوت واحد، من آخر { $count } مباريات لك من أي نوع. لا تُحسب المباراة إذا استؤنفت من سجل، أو جرى فيها تراجع عن حركة، أو لعب فيها روبوت بدلًا منك.
        [many] هذه مبارياتك ضد روبوت واحد، من آخر { $count } مباراة لك من أي نوع. لا تُحسب المباراة إذا استؤنفت من سجل، أو جرى فيها تراجع عن حركة، أو لعب فيها روبوت بدلًا منك.
       *[other] هذه مبارياتك ضد روبوت واحد، من آخر { $count } مباراة لك من أي نوع. لا تُحسب المباراة إذا استؤنفت من سجل، أو جرى فيها تراجع عن حركة، أو لعب فيها روبوت بدلًا منك.
    }
progress-levels = ضد كل روبوت
progress-results =
    { $games ->
        [0] لا مباريات بعد
       *[other]
            { $drawn ->
                [0] الفوز: { $won } من { $games }
               *[other] الفوز: { $won } من { $games }، التعادل: { $drawn }
            }
    }
progress-step =
    { $direction ->
        [up] الصعود إلى مستوى { bot-level }
       *[down] النزول إلى مستوى { bot-level }
    }
progress-step-why = فزت في { $won } من آخر { $games } مباريات في هذا المستوى.
progress-mistakes = الأخطاء في المباراة
progress-no-reviews = بعد إنهاء مباراة ضد روبوت، يحصي المدرّب أخطاءك في نحو دقيقة.
progress-plot = كل عمود مباراة.
progress-plot-line =
    { $count ->
        [one] كل عمود مباراة، والخط متوسط آخر مباراة واحدة.
        [two] كل عمود مباراة، والخط متوسط آخر مباراتين.
        [few] كل عمود مباراة، والخط متوسط آخر { $count } مباريات.
        [many] كل عمود مباراة، والخط متوسط آخر { $count } مباراة.
       *[other] كل عمود مباراة، والخط متوسط آخر { $count } مباراة.
    }
progress-game =
    { $count ->
        [one] { $date }: خطأ واحد
        [two] { $date }: خطآن
        [few] { $date }: { $count } أخطاء
        [many] { $date }: { $count } خطأً
       *[other] { $date }: { $count } خطأ
    }
progress-too-early =
    { $count ->
        [one] سيتضح اتجاه مستواك بعد مباراة أخرى.
        [two] سيتضح اتجاه مستواك بعد مباراتين أخريين.
        [few] سيتضح اتجاه مستواك بعد { $count } مباريات أخرى.
        [many] سيتضح اتجاه مستواك بعد { $count } مباراة أخرى.
       *[other] سيتضح اتجاه مستواك بعد { $count } مباراة أخرى.
    }
progress-trend =
    { $kind ->
        [fewer]
            { $games ->
                [one] مستواك يتحسن: المعدل { $now } في آخر مباراة واحدة، بعد أن كان { $before }.
                [two] مستواك يتحسن: المعدل { $now } في آخر مباراتين، بعد أن كان { $before }.
                [few] مستواك يتحسن: المعدل { $now } في آخر { $games } مباريات، بعد أن كان { $before }.
                [many] مستواك يتحسن: المعدل { $now } في آخر { $games } مباراة، بعد أن كان { $before }.
               *[other] مستواك يتحسن: المعدل { $now } في آخر { $games } مباراة، بعد أن كان { $before }.
            }
        [more]
            { $games ->
                [one] ارتفع المعدل إلى { $now } في آخر مباراة واحدة، بعد أن كان { $before }.
                [two] ارتفع المعدل إلى { $now } في آخر مباراتين، بعد أن كان { $before }.
                [few] ارتفع المعدل إلى { $now } في آخر { $games } مباريات، بعد أن كان { $before }.
                [many] ارتفع المعدل إلى { $now } في آخر { $games } مباراة، بعد أن كان { $before }.
               *[other] ارتفع المعدل إلى { $now } في آخر { $games } مباراة، بعد أن كان { $before }.
            }
       *[steady]
            { $games ->
                [one] لا تغيّر واضحًا: المعدل { $now } في آخر مباراة واحدة، وكان { $before } قبل ذلك.
                [two] لا تغيّر واضحًا: المعدل { $now } في آخر مباراتين، وكان { $before } قبل ذلك.
                [few] لا تغيّر واضحًا: المعدل { $now } في آخر { $games } مباريات، وكان { $before } قبل ذلك.
                [many] لا تغيّر واضحًا: المعدل { $now } في آخر { $games } مباراة، وكان { $before } قبل ذلك.
               *[other] لا تغيّر واضحًا: المعدل { $now } في آخر { $games } مباراة، وكان { $before } قبل ذلك.
            }
    }
progress-habit = أكثر أخطائك تكرارًا
progress-no-habit = لا خطأ بارزًا حتى الآن.
progress-kind =
    { $kind ->
        [missed_win] تفويت الفوز
        [missed_sequence] تفويت سلسلة
        [missed_block] عدم الصدّ
        [missed_removal] عدم إزالة قرص
        [missed_trade] الاحتفاظ بورقة ميتة
        [wasted_jack] التسرع في لعب الولد
       *[missed_build] البناء في المكان الخطأ
    }
progress-kind-count =
    { $games ->
        [one] عدد المرات في آخر مباراة: { $count }
        [two] عدد المرات في آخر مباراتين: { $count }
        [few] عدد المرات في آخر { $games } مباريات: { $count }
        [many] عدد المرات في آخر { $games } مباراة: { $count }
       *[other] عدد المرات في آخر { $games } مباراة: { $count }
    }
progress-kind-advice =
    { $kind ->
        [missed_win] قبل كل حركة، لنبحث عن أربعة من أقراصك في صف. الزوايا تُحسب.
        [missed_sequence] قبل كل حركة، لنبحث عن أربعة من أقراصك في صف. الزوايا تُحسب.
        [missed_block] يُستحسن النظر إلى أطول خطوط الخصم قبل خطوطك.
        [missed_removal] أفضل استخدام للولد ذي العين الواحدة ضد خط أوشك أن يكتمل.
        [missed_trade] تبديل الورقة الميتة مجاني، ويبقى الدور لك.
        [wasted_jack] يُستحسن الاحتفاظ بالولد حتى يكمل سلسلة أو يمنع واحدة.
       *[missed_build] أفضل الخانات ما يقع على خطين من خطوطك معًا، مع متسع لخمسة أقراص.
    }
progress-training = ألغاز للتدرب على ذلك
progress-streak =
    { $count ->
        [0] لتكن البداية اليوم
        [one] يوم واحد حتى الآن
        [two] يومان متتاليان
        [few] { $count } أيام متتالية
        [many] { $count } يومًا متتاليًا
       *[other] { $count } يوم متتالٍ
    }
progress-longest =
    { $count ->
        [one] رقمك القياسي يوم واحد
        [two] رقمك القياسي يومان
        [few] رقمك القياسي { $count } أيام
        [many] رقمك القياسي { $count } يومًا
       *[other] رقمك القياسي { $count } يوم
    }
progress-solve-today = حل لغز اليوم
push-title =
    { $kind ->
        [full] اكتملت المقاعد. يمكنك التوزيع
        [started] المباراة تبدأ
        [over] انتهت المباراة
        [expiring] ستُحذف مباراتك قريبًا
       *[turn] دورك
    }
push-company =
    { $others ->
        [0] مباراتك مع { $name }
        [one] مباراتك مع { $name } وشخص آخر
        [two] مباراتك مع { $name } وشخصين آخرين
        [few] مباراتك مع { $name } و{ $others } آخرين
        [many] مباراتك مع { $name } و{ $others } آخرين
       *[other] مباراتك مع { $name } و{ $others } آخرين
    }
push-you-lead = { push-company }. الدور الأول لك.
push-result =
    { $count ->
        [0] النتيجة تعادل.
        [1] الفوز من نصيب { $name }.
       *[other] فاز فريق { $name }.
    }
push-keep =
    { $days ->
        [one] تُحذف الطاولة { $code } بعد يوم تقريبًا. يكفي فتحها للاحتفاظ بها.
        [two] تُحذف الطاولة { $code } بعد يومين. يكفي فتحها للاحتفاظ بها.
        [few] تُحذف الطاولة { $code } بعد { $days } أيام. يكفي فتحها للاحتفاظ بها.
        [many] تُحذف الطاولة { $code } بعد { $days } يومًا. يكفي فتحها للاحتفاظ بها.
       *[other] تُحذف الطاولة { $code } بعد { $days } يوم. يكفي فتحها للاحتفاظ بها.
    }
push-service-unknown = لا يرسل هذا الخادم إلى خدمة إشعارات هذا المتصفح. يمكن لمالكه إضافتها بالخيار { "--push-hosts" }
push-key-invalid = مفتاح الاشتراك ليس مفتاحًا عامًا من نوع P-256
too-many-subscriptions = بلغ عدد المتصفحات التي تصلها إشعارات هذا المقعد { $most }. يُرجى إيقاف الإشعارات في أحدها
unknown-player = لم يعد هذا الجهاز مسجلًا باسم ذلك اللاعب
cross-site-request = لا يمكن ذلك إلا من صفحات هذا الخادم
link-spent = استُخدم هذا الرابط أو انتهت صلاحيته؛ يُرجى طلب رابط جديد
no-such-device = هذا الجهاز ليس من أجهزتك
no-seat-of-yours = ليس لك مقعد على تلك الطاولة
seat-has-player = هذا المقعد مخصص للاعب بالفعل
player-already-seated = لهذا اللاعب مقعد على هذه الطاولة بالفعل
player-needs-name = يُرجى إدخال اسمك قبل الانضمام إلى مجموعة
too-many-devices = أقصى عدد لأجهزة اللاعب { $most }؛ يُرجى إزالة جهاز أولًا
too-many-players-here = أقصى عدد للاعبين على جهاز واحد { $most }؛ يُرجى إزالة أحدهم أولًا
too-many-players = اللاعبون الجدد كثيرون؛ يُرجى المحاولة بعد { $seconds } ث
too-many-puzzles = أقصى عدد للألغاز التي يُحفظ التقدم فيها { $most }
preferences-too-large = أقصى حجم للتفضيلات { $most } بايت
no-such-group = لا توجد مجموعة بهذا الرابط؛ ربما استُبدل، فيُرجى طلب الرابط الجديد
members-only = هذا متاح لأعضاء المجموعة فقط
organisers-only = هذا متاح لمنظّمي المجموعة فقط
no-such-member = هذا الشخص ليس في المجموعة
removed-from-group = تمت إزالتك من هذه المجموعة؛ يمكن لأحد المنظّمين إعادتك
group-full = أقصى عدد لأعضاء المجموعة { $most }
too-many-entries = بلغ عدد أعضاء هذه المجموعة عبر السنين { $most }، ولا يمكنها قبول أعضاء جدد
too-many-groups = أقصى عدد لمجموعات اللاعب { $most }؛ يُرجى مغادرة إحداها أولًا
organiser-needs-player = دور المنظّم للأعضاء المنضمين من جهاز فقط
last-organiser = تحتاج المجموعة إلى منظّم؛ يُرجى تعيين بديل أولًا
merge-with-itself = يُرجى اختيار شخصين مختلفين للدمج
merge-into-absent = هذا سيمنع { $name } من دخول المجموعة؛ يُرجى الدمج بالاتجاه المعاكس
member-cannot-play = على { $name } الانضمام إلى المجموعة من جهاز قبل حجز مقعد
too-many-screens = أقصى عدد لأجهزة التلفاز في المجموعة { $most }؛ يُرجى إزالة أحدها أولًا
bad-screen-code = هذا ليس رمز تلفاز؛ الرمز ستة أحرف وأرقام
no-such-result = هذه المباراة ليست من مباريات المجموعة
teams-unequal = يجب أن يتساوى عدد اللاعبين في كل الفرق
result-needs-member = يجب أن يكون بين اللاعبين عضو واحد في المجموعة على الأقل
member-listed-twice = لكل شخص مقعد واحد فقط
bad-result-date = يُرجى إدخال تاريخ بين عام { $year } واليوم
too-many-results = يتوقف التسجيل اليدوي حين يبلغ عدد مباريات المجموعة { $most }
no-such-season = ليس للمجموعة موسم كهذا
season-has-no-games = لا يمكن إنهاء موسم ليست فيه مباراة
season-stays-closed = لا يُعاد فتح إلا آخر موسم أُنهي، وفي العام نفسه فقط
too-many-seasons = أقصى عدد للمواسم في العام { $most }
owner-only = هذا متاح لمالك الخادم فقط. لفتح صفحة المالك، يُرجى تشغيل Sequence مجددًا على حاسوب الخادم
owner-bad-address = يُرجى كتابة بداية الرابط فقط، مثل https://games.example.org
owner-set-at-start = ضُبط هذا من سطر الأوامر، فيُرجى تغييره هناك وإعادة التشغيل
owner-tunnel-untrusted = للدعوة عبر الإنترنت، يُرجى إضافة { $address } إلى { "--trusted-proxies" } وإعادة التشغيل
owner-backup-postgresql = تُنسخ قاعدة بيانات PostgreSQL احتياطيًا بأداتها pg_dump
owner-backup-failed = تعذّر إنشاء نسخة احتياطية. { $cause }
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
socket-needs-hello = يجب أن تكون الرسالة الأولى { "{\\"token\\": \\"...\\"}" }، أو null للمشاهدة
colours-repeated = يحتاج الحقل colours إلى لون مختلف لكل طرف، وعدد الأطراف { $sides }
settings-large-print = خط كبير
settings-theme = المظهر
settings-theme-auto = تلقائي
settings-theme-light = فاتح
settings-theme-dark = داكن
settings-confirm = تأكيد كل حركة
settings-confirm-touch = عند اللمس
settings-confirm-always = دائمًا
settings-confirm-never = أبدًا
settings-mark-spaces = تمييز خاناتي
settings-mark-spaces-hint = في دورك، تُلوَّن الخانات المتاحة لأوراقك.
settings-four-colour = أوراق بأربعة ألوان
settings-four-colour-hint = السباتي أخضر والديناري أزرق.
settings-sounds = الأصوات
settings-volume = مستوى الصوت
settings-vibrate = اهتزاز عند دوري
settings-turn-in-title = إظهار دوري في عنوان التبويب
settings-animations = المؤثرات الحركية
settings-animations-hint = تتوقف دائمًا إذا كان جهازك مضبوطًا على تقليل الحركة.
settings-speech = القراءة بصوت عالٍ
settings-speech-off = لا شيء
settings-speech-moves = الحركات
settings-speech-cards = وأوراقي أيضًا
settings-speech-off-hint = يمكن لهذا الجهاز نطق كل حركة، ولمن الدور.
settings-speech-moves-hint = تُنطق كل حركة، ولمن الدور.
settings-speech-cards-hint = تُنطق أوراقك أيضًا، فيُستحسن استخدام سماعات. الجهاز المشترك لا ينطقها أبدًا.
settings-speech-no-voice = ليس في هذا الجهاز صوت لهذه اللغة. يمكنك إضافة صوت من إعداداته.
new-table-title = طاولة جديدة
new-table-way = كيف سنلعب؟
new-table-people = كم عددكم؟
setup-table-size = الطاولة
new-table-teams = الفرق
new-table-more-bots = طاولة أكبر، مع روبوتات
new-table-bot-level = مستوى الروبوت
new-table-open = فتح الطاولة
new-table-way-own = شاشة لكل لاعب
new-table-way-own-hint = يفتح الجميع رابطك، من الغرفة نفسها أو من آخر الدنيا.
new-table-way-tv = على هذا التلفاز
new-table-way-tv-hint = تعرض هذه الشاشة اللوحة للجميع، والأوراق على الهواتف.
new-table-way-pass = جهاز واحد
new-table-way-pass-hint = ينتقل الجهاز من يد إلى يد، وتُسدل ستارة بين الأدوار.
new-table-uneven =
    { $count ->
        [one] لا يمكن تقسيم شخص واحد إلى فرق متساوية، فيكمل روبوت العدد.
        [two] لا يمكن تقسيم شخصين إلى فرق متساوية، فيكمل روبوت العدد.
        [few] لا يمكن تقسيم { $count } أشخاص إلى فرق متساوية، فيكمل روبوت العدد.
        [many] لا يمكن تقسيم { $count } شخصًا إلى فرق متساوية، فيكمل روبوت العدد.
       *[other] لا يمكن تقسيم { $count } شخص إلى فرق متساوية، فيكمل روبوت العدد.
    }
new-table-size =
    { $bots ->
        [0] { table-size }
        [one] { table-size } + روبوت
        [two] { table-size } + روبوتان
        [few] { table-size } + { $bots } روبوتات
        [many] { table-size } + { $bots } روبوتًا
       *[other] { table-size } + { $bots } روبوت
    }
setup-timer = مؤقت الدور
setup-timer-none = بلا مؤقت
setup-drawing = سحب الأوراق
setup-drawing-relaxed = ميسّر
setup-drawing-relaxed-hint = تُسحب لك الأوراق تلقائيًا.
setup-drawing-strict = صارم
setup-drawing-strict-hint = كالقواعد الأصلية: السحب بنفسك قبل حركة اللاعب التالي، وإلا ضاعت الورقة.
setup-hints = السماح بالتلميحات
setup-hints-hint = متاحة دائمًا عند اللعب وحدك ضد الروبوتات.
setup-as-printed = كالأصل
setup-talk = النصح بين الشركاء
setup-talk-quiet = ممنوع
setup-talk-penalty = يكلّف ورقة
setup-talk-chat = مسموح، مع الدردشة
setup-sequences = السلاسل اللازمة للفوز
setup-hand-size = الأوراق في اليد
setup-trades = تبديلات الأوراق الميتة في الدور
setup-wild-jacks = أولاد الجوكر
setup-must-trade = تبديل الأوراق الميتة إلزامي
setup-full-board = امتلاء اللوحة تعادل
setup-lock-five = تثبيت خمسة أقراص فقط
setup-lock-five-hint = في الخط الأطول، تبقى إزالة الأقراص الزائدة ممكنة.
setup-board = لوحة مختلفة
setup-board-hint = يمكنك خلط الخانات، أو كتابة لوحتك أو لصقها.
setup-board-label = اللوحة: عشرة صفوف في كل منها عشر أوراق، مع ** للزاوية
setup-board-shuffle = خلط من جديد
setup-board-usual = البدء من اللوحة المعتادة
setup-house-rules = قواعد خاصة
setup-house-rules-on = المفعّل: { $count }
setup-wild-suits =
    { $suits ->
       *[CD] السباتي والديناري
        [CH] السباتي والقلوب
        [CS] السباتي والبستوني
        [DH] الديناري والقلوب
        [DS] الديناري والبستوني
        [HS] القلوب والبستوني
    }
duration =
    { $unit ->
        [hour]
            { $count ->
                [one] ساعة واحدة
                [two] ساعتان
                [few] { $count } ساعات
                [many] { $count } ساعة
               *[other] { $count } ساعة
            }
        [minute]
            { $count ->
                [one] دقيقة واحدة
                [two] دقيقتان
                [few] { $count } دقائق
                [many] { $count } دقيقة
               *[other] { $count } دقيقة
            }
       *[second]
            { $count ->
                [one] ثانية واحدة
                [two] ثانيتان
                [few] { $count } ثوانٍ
                [many] { $count } ثانية
               *[other] { $count } ثانية
            }
    }
terms-strict = صارم: السحب بنفسك، وإلا ضاعت الورقة
terms-relaxed = تُسحب لك الأوراق تلقائيًا
terms-hints = التلميحات مسموحة
terms-no-hints = بلا تلميحات
terms-talk-quiet = لا نصح بين الشركاء
terms-talk-penalty = نصح الشريك يكلّف كل لاعب في الفريق ورقة
terms-talk-chat = الكلام بين الشركاء مسموح، والدردشة مفتوحة
terms-lock-five = تُثبَّت خمسة أقراص فقط من الخط
terms-house-rule = قاعدة خاصة
terms-timer = { duration } لكل دور، ثم يلعب روبوت بدلًا منك
terms-sequences =
    { $count ->
        [one] سلسلة واحدة للفوز
        [two] سلسلتان للفوز
        [few] { $count } سلاسل للفوز
        [many] { $count } سلسلة للفوز
       *[other] { $count } سلسلة للفوز
    }
terms-hand-size =
    { $count ->
        [one] ورقة واحدة لكل لاعب
        [two] ورقتان لكل لاعب
        [few] { $count } أوراق لكل لاعب
        [many] { $count } ورقة لكل لاعب
       *[other] { $count } ورقة لكل لاعب
    }
terms-house-hand-size =
    { $count ->
        [one] ورقة واحدة في اليد
        [two] ورقتان في اليد
        [few] { $count } أوراق في اليد
        [many] { $count } ورقة في اليد
       *[other] { $count } ورقة في اليد
    }
terms-trades =
    { $count ->
        [one] تبديل ورقة ميتة واحدة على الأكثر في الدور
        [two] تبديل ورقتين ميتتين على الأكثر في الدور
        [few] تبديل { $count } أوراق ميتة على الأكثر في الدور
        [many] تبديل { $count } ورقة ميتة على الأكثر في الدور
       *[other] تبديل { $count } ورقة ميتة على الأكثر في الدور
    }
terms-wild-jacks = أولاد الجوكر: { setup-wild-suits }
slow-game = مباراة على مهل
slow-game-hint = تُلعب على مدى أيام. لا يتغير المضيف عند الغياب.
slow-next-game = المباراة التالية
slow-kept = كادت هذه الطاولة تُحذف، وبفتحها بقيت محفوظة.
slow-waiting = بانتظارك
slow-expires = يُرجى فتحها قبل { $date } وإلا حُذفت
notify-me = تفعيل الإشعارات
notify-hint = عند دوري، وعند البداية والنهاية، حين لا تكون اللعبة أمامي
notify-offer = هل نخبرك حين يأتي دورك؟
notify-decline = لا، شكرًا
notify-cannot = لا إشعارات هنا
notify-failed = تعذّر على المتصفح الوصول إلى خدمة إشعاراته. وهي لا تتوفر في نافذة التصفح الخاص.
notify-obstacle =
    { $obstacle ->
        [needs-https] تحتاج الإشعارات إلى عنوان يبدأ بـ https، وعنوان هذا الخادم ليس كذلك.
        [needs-home-screen] لا تعمل الإشعارات على iPhone أو iPad إلا من الشاشة الرئيسية. يُرجى الضغط على «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، وفتح Sequence من هناك.
        [blocked] الإشعارات محظورة لهذا الموقع. يمكنك السماح بها من إعدادات المتصفح.
       *[unsupported] لا يستطيع هذا المتصفح عرض الإشعارات.
    }
nudge = تذكير
nudge-instead = ما زال بإمكانكم تذكير بعضكم بعضًا. يرسل زر «تذكير» رابط الطاولة عبر أي تطبيق.
nudge-copy = يمكنك إرسال هذا بأي طريقة.
nudge-label = رسالة التذكير
nudge-message =
    { $count ->
        [one] يا { $names }، حان دورك في Sequence.
        [two] يا { $names }، مباراتنا في Sequence بانتظاركما.
        [few] يا { $names }، مباراتنا في Sequence بانتظاركم.
        [many] يا { $names }، مباراتنا في Sequence بانتظاركم.
       *[other] يا { $names }، مباراتنا في Sequence بانتظاركم.
    }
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
`;export{e as default};