var e=`browser-too-old = Šééqüüééñçéé çááñ't štáárt ííñ thííš brööwšéér. Ít ñéééédš áát lééáášt Çhrööméé öör Édgéé { $chrome }, Šááfááríí { $safari } öör Fíírééfööx { $firefox }. Üpdáátéé théé brööwšéér, öör üüšéé ááñööthéér déévííçéé. Íf ýööüürš ííš ñééwéér thááñ tháát, réélööáád thííš páágéé.
browser-needs-script = Šééqüüééñçéé ñéééédš JáávááŠçríípt. Tüürñ íít ööñ, thééñ réélööáád thííš páágéé.
card-name =
    { $rank ->
        [T] 10
        [J] jááçk
        [Q] qüüééééñ
        [K] kííñg
        [A] ááçéé
       *[other] { $rank }
    } ööf { $suit ->
        [S] špáádééš
        [H] hééáártš
        [C] çlüübš
       *[D] dííáámööñdš
    }
card-wild-label = { CARD($card) }, wííld
card-remove-label = { CARD($card) }, réémöövéé
card-dead-label = { $card }, dééáád
card-tradable-label = { $card }, dééáád: prééšš töö tráádéé
hand-label = Ýööüür hááñd
card-ribbon-wild = Wííld
card-ribbon-remove = Réémöövéé
card-ribbon-dead = Dééáád
card-ribbon-trade = Tráádéé
lesson-name = Lééáárñ töö plááý
lesson-steps = Štéépš
lesson-missed = Ñööt qüüíítéé
lesson-show = Šhööw méé
lesson-next = Ñééxt
lesson-play-bot = Plááý áá bööt
lesson-step = Štéép { $number } ööf { $total }: { $title }
lesson-title-turn = Plááý áá çáárd, plááçéé áá çhííp
lesson-task-turn = Évéérý çáárd büüt théé jááçkš ííš ööñ théé bööáárd twííçéé. Pííçk ööñéé frööm ýööüür hááñd, thééñ ööñéé ööf íítš twöö líít špááçééš.
lesson-praise-turn = Tháát ííš áá whööléé tüürñ: plááý áá çáárd, plááçéé áá çhííp, drááw áá çáárd. Ýööüü drééw théé { CARD("6H") }.
lesson-title-line = Fíívéé ííñ áá rööw
lesson-task-line = Fíívéé ööf ýööüür çhíípš ííñ áá lííñéé, ááçrööšš, dööwñ öör dííáágööñáállý, máákéé áá šééqüüééñçéé. Ýööüü ááréé Blüüéé: fííñííšh ýööüürš.
lesson-praise-line = Å šééqüüééñçéé! Ítš çhíípš ááréé lööçkééd föör gööööd. Twöö šééqüüééñçééš wííñ théé gááméé.
lesson-nudge-line = Ýööüür fööüür çhíípš ñééééd áá fíífth áát thééíír ööpééñ ééñd, ööñ théé { CARD("QH") }.
lesson-title-corner = Çöörñéérš ááréé fréééé
lesson-task-corner = Å çöörñéér çööüüñtš ááš éévéérýööñéé'š çhííp, šöö áá lííñéé frööm ööñéé ñéééédš ööñlý fööüür ööf ýööüür ööwñ. Fííñííšh théé dííáágööñáál.
lesson-praise-corner = Fööüür çhíípš ááñd áá çöörñéér máákéé fíívéé. Bööth šíídééš mááý üüšéé théé šááméé çöörñéér.
lesson-nudge-corner = Fööllööw ýööüür çhíípš frööm théé tööp lééft çöörñéér: théé ñééxt špááçéé ííš áá { CARD("5H") }.
lesson-title-wild = Twöö-ééýééd jááçkš ááréé wííld
lesson-task-wild = Å jááçk wííth twöö ééýééš püütš áá çhííp ööñ ááñý ööpééñ špááçéé. Ýööüü háávéé ñöö { CARD("9D") } föör théé gááp ííñ ýööüür lííñéé, šöö üüšéé théé jááçk.
lesson-praise-wild = Öñlý fööüür ööf théé 104 çáárdš ááréé wííld: théé jááçkš ööf çlüübš ááñd dííáámööñdš. Špééñd théém wééll.
lesson-nudge-wild = Pííçk théé jááçk, thééñ théé gááp ííñ théé mííddléé ööf ýööüür lííñéé.
lesson-title-remove = Öñéé-ééýééd jááçkš réémöövéé
lesson-task-remove = Grééééñ ííš ööñéé çhííp frööm wííññííñg. Å jááçk wííth ööñéé ééýéé táákééš ááwááý áá çhííp tháát ííšñ't lööçkééd. Štööp théém!
lesson-praise-remove = Šáávééd! Réémöövííñg ííš ýööüür whööléé tüürñ: ýööüü plááçéé ñöö çhííp, ááñd théé špááçéé ííš ööpééñ áágááííñ.
lesson-nudge-remove = Grééééñ çááñ štííll wííñ. Üšéé théé jááçk ööñ ööñéé ööf thééíír fööüür çhíípš ííñ áá rööw.
lesson-title-dead = Dééáád çáárdš
lesson-task-dead = Bööth { CARD("4C") } špááçééš ááréé çöövéérééd, šöö ýööüür { CARD("4C") } ííš dééáád. Öñçéé áá tüürñ ýööüü mááý tráádéé áá dééáád çáárd. Prééšš íít.
lesson-traded-dead = Ýööüü drééw théé { CARD("3H") }, ááñd íít ííš štííll ýööüür tüürñ. Lüüçký ýööüü: plááý íít föör áá šééqüüééñçéé.
lesson-praise-dead = Å tráádéé çööštš ñööthííñg, šöö ñéévéér šíít ööñ áá dééáád çáárd föör lööñg.
lesson-nudge-dead = Tráádéé théé { CARD("4C") } fííršt, thééñ plááý théé ñééw çáárd áát théé ééñd ööf ýööüür lííñéé.
lesson-title-teams = Tééáámš
lesson-task-teams = Fööüür öör mööréé plááý ííñ tééáámš, ááñd páártñéérš šhááréé áá çöölööüür. Ýööüürš plááçééd théé štáárrééd çhíípš. Fííñííšh théé lííñéé: ñöö çööñféérrííñg!
lesson-praise-teams = Ít çööüüñtš föör ýööüü bööth. Çööááçhííñg áá páártñéér ííš táábléé táálk, ááñd çööštš ééááçh ööf ýööüü áá çáárd.
lesson-nudge-teams = Ýööüür tééáám'š dííáágööñáál ñéééédš théé { CARD("QD") } áát íítš lööwéér ééñd.
lesson-title-overlap = Šééqüüééñçééš mááý öövéérlááp
lesson-task-overlap = Ýööüür šééçööñd šééqüüééñçéé mááý šhááréé ööñéé špááçéé wííth ýööüür fííršt. Üšéé tháát töö wííñ théé gááméé.
lesson-praise-overlap = Twöö šééqüüééñçééš wííñ théé gááméé; whééñ thréééé šíídééš plááý, ööñéé ííš ééñööüügh. Ñööw ýööüü kñööw íít ááll, šöö trý áá rééáál gááméé áágááííñšt ááñ ééáášý bööt.
lesson-nudge-overlap = Göö dööwñ frööm théé lééft ééñd ööf ýööüür šééqüüééñçéé: théé fíífth špááçéé ííš áá { CARD("9C") }.
rules-title = Théé rüülééš
rules-goal =
    { $count ->
        [one] Máákéé { $count } šééqüüééñçéé töö wííñ.
       *[other] Máákéé { $count } šééqüüééñçééš töö wííñ.
    }
rules-goal-usual = Twöö šééqüüééñçééš wííñ, öör ööñéé whééñ thréééé šíídééš plááý.
rules-sequence = Å šééqüüééñçéé ííš fíívéé ööf ýööüür çhíípš ííñ áá lííñéé: ááçrööšš, dööwñ öör dííáágööñáál. Çöörñéérš ááréé fréééé, ááñd çööüüñt föör éévéérýööñéé.
rules-house = Hööüüšéé rüülééš hééréé:
rules-turn = Ýööüür tüürñ
rules-may-trade =
    { $count ->
        [1] Å çáárd ííš <b>dééáád</b> whííléé bööth íítš špááçééš ááréé çöövéérééd. Ýööüü mááý tráádéé ööñéé föör áá ñééw çáárd.
       *[other] Å çáárd ííš <b>dééáád</b> whííléé bööth íítš špááçééš ááréé çöövéérééd. Ýööüü mááý tráádéé üüp töö { $count } föör ñééw çáárdš.
    }
rules-must-trade =
    { $count ->
        [1] Å çáárd ííš <b>dééáád</b> whííléé bööth íítš špááçééš ááréé çöövéérééd. Ýööüü müüšt tráádéé ööñéé föör áá ñééw çáárd.
       *[other] Å çáárd ííš <b>dééáád</b> whííléé bööth íítš špááçééš ááréé çöövéérééd. Ýööüü müüšt tráádéé üüp töö { $count } föör ñééw çáárdš.
    }
rules-play = <b>Plááý áá çáárd,</b> ááñd püüt áá çhííp ööñ ééííthéér ööf íítš špááçééš. Ýööüü páášš ööñlý ííf ýööüü çááñ ñééííthéér plááý ñöör tráádéé.
rules-draw = <b>Drááw áá çáárd.</b> Tháát ííš dööñéé föör ýööüü, ééxçéépt áát áá Štrííçt táábléé.
rules-draw-strict = <b>Drááw áá çáárd.</b> Döö íít bééfööréé théé ñééxt plááýéér hááš plááýééd, öör ýööüür hááñd ííš ööñéé çáárd šmáálléér föör gööööd.
rules-jacks = Jááçkš
rules-wild = <b>Twöö ééýééš</b> ({ $suits }): püüt áá çhííp ööñ ááñý ööpééñ špááçéé.
rules-remove = <b>Öñéé ééýéé</b> ({ $suits }): táákéé ááwááý ööñéé ööf ááñööthéér šíídéé'š çhíípš, üüñlééšš íít ííš lööçkééd. Ýööüü plááçéé ñööthííñg.
rules-suit =
    { $suit ->
        [S] špáádééš
        [H] hééáártš
        [C] çlüübš
       *[D] dííáámööñdš
    }
rules-sequences = Šééqüüééñçééš
rules-lock-run = Théé çhíípš ööf áá šééqüüééñçéé ááréé lööçkééd föör gööööd, wííth ááñý tháát lééñgthééñ íít.
rules-lock-five = Fíívéé çhíípš ööf áá šééqüüééñçéé, çhööšééñ bý whööéévéér máákééš íít, ááréé lööçkééd föör gööööd.
rules-overlap = Twöö šééqüüééñçééš mááý šhááréé ööñéé špááçéé, šöö ñííñéé ííñ áá rööw çööüüñt ááš twöö.
rules-teams-title = Tééáámš ááñd drááwš
rules-teams = Páártñéérš šhááréé áá çöölööüür ááñd mááý ñööt çööááçh ééááçh ööthéér: föör táábléé táálk, ééááçh gíívééš üüp áá çáárd. Åñ éémptý dééçk ííš máádéé áágááííñ frööm théé dííšçáárdš.
rules-drawn = Wííth ñöö wííññéér ááftéér 300 tüürñš, théé gááméé ííš drááwñ.
rules-drawn-when-full = Wííth ñöö wííññéér ááftéér 300 tüürñš, öör ööñ áá füüll bööáárd, théé gááméé ííš drááwñ.
rules-lesson = Ñééw töö íít? <a>Táákéé théé fíívéé-mííñüütéé lééššööñ</a>.
coach-name = Théé çööááçh
coach-card-copies = { CARD($card) }: { $copies }
coach-ask-again = Åšk áágááííñ
coach-warming-up = Théé çööááçh ííš štííll áát wöörk. Théé fííršt tííméé, íít ñéééédš áá möömééñt töö wáárm üüp.
coach-loading = Šééttííñg ööüüt théé bööáárd…
coach-home = Hööméé
coach-not-loaded = Tháát díídñ't lööáád
coach-not-loaded-why = Théé çööññééçtííööñ drööppééd, öör théé šéérvéér hááš áá ñééwéér vééršííööñ. Réélööáádííñg lööšééš ñööthííñg.
coach-reload = Réélööáád
coach-partner = Páártñéér
coach-opponent = Öppööñééñt
coach-try-again = Trý áágááííñ
hint-name = Hííñt
hint-loading = Théé çööááçh ííš löööökííñg…
hint-best-moves = Bééšt möövééš
hint-your-chance = Ýööüür çhááñçéé töö wííñ: { $chance }
hint-off-turn = Théé bééšt möövééš wííll šhööw hééréé ööñ ýööüür tüürñ.
hint-close = Çlööšéé théé hííñt
hint-outlook = Thrééáátš, çáárdš
hint-outlook-title = Thrééáátš ááñd üüñšééééñ çáárdš
hint-play = Plááý íít
hint-threats = Thrééáátš
hint-no-threats = Ñööböödý ííš ööñéé çhííp frööm áá šééqüüééñçéé.
hint-unseen = Üñšééééñ çáárdš
hint-unseen-count =
    { $count ->
        [one] { $count } üüñšééééñ çáárd
       *[other] { $count } üüñšééééñ çáárdš
    }
hint-unseen-note = Thééšéé ááréé ííñ théé dééçk öör ííñ ööthéér hááñdš, ááñd áá dööt ííš áá çööpý. Wííld jááçkš: { $wild }. Öñéé-ééýééd jááçkš: { $removers }.
hint-action =
    { $kind ->
        [dead] Tráádéé { CARD($card) }
        [forfeit] Gíívéé üüp { CARD($card) }
        [lock] Lööçk { $first } töö { $last }
        [draw] Drááw
        [pass] Páášš
       *[play] { CARD($card) } { $space }
    }
hint-played = Plááýééd
hint-to-win = { $chance } töö wííñ
mark-idea = páárt ööf théé íídééáá
mark-threatened = thrééáátééñééd
mark-suggestion = šüüggééštííööñ { $number }
mark-just-played = jüüšt plááýééd
mark-just-removed = çhííp jüüšt réémöövééd
mark-this-move = thííš möövéé
mark-play-here = plááý hééréé
mark-green-wins = Grééééñ wööüüld wííñ hééréé
mark-partner = plááçééd bý ýööüür páártñéér
puzzle-list = Püüžžlééš
puzzle-list-about = Pööšíítííööñš frööm théé ééxpéért bööt'š ööwñ gáámééš. Éááçh hááš ööñéé çlééáárlý bééšt möövéé, çhééçkééd bý plááýííñg théé gááméé ööüüt mááñý tíímééš.
puzzle-daily = Töödááý'š püüžžléé
puzzle-daily-solved = Töödááý'š püüžžléé ííš šöölvééd
puzzle-key = Kééý
puzzle-list-loading = Féétçhííñg théé püüžžlééš…
puzzle-result =
    { $result ->
        [first] Šöölvééd áát théé fííršt trý
        [solved] Šöölvééd
        [shown] Åñšwéér šééééñ
       *[begun] Béégüüñ
    }
puzzle-link =
    { $result ->
        [first] Püüžžléé { $number }, šöölvééd áát théé fííršt trý
        [solved] Püüžžléé { $number }, šöölvééd
        [shown] Püüžžléé { $number }, ááñšwéér šééééñ
        [begun] Püüžžléé { $number }, béégüüñ
       *[none] Püüžžléé { $number }
    }
puzzle-difficulty =
    { $level ->
        [1] Éáášý
        [2] Méédííüüm
       *[3] Háárd
    }
puzzle-solved-count = { $count } ööf { $total } šöölvééd
puzzle-name = Püüžžléé
puzzle-numbered = Püüžžléé { $number }
puzzle-all = Åll püüžžlééš
puzzle-find = Fííñd théé bééšt möövéé
puzzle-was-solved = Ýööüü háávéé šöölvééd thííš ööñéé
puzzle-right = Tháát'š íít!
puzzle-wrong = Thééréé ííš áá bééttéér möövéé
puzzle-shown = Théé bééšt möövéé
puzzle-nudge = Ñüüdgéé méé
puzzle-show = Šhööw ááñšwéér
puzzle-next = Ñééxt püüžžléé
puzzle-your-side = Ýööüü ááréé { coach-side }.
puzzle-goal =
    { $count ->
        [one] Ít táákééš { $count } šééqüüééñçéé töö wííñ.
       *[other] Ít táákééš { $count } šééqüüééñçééš töö wííñ.
    }
puzzle-move-chance = { $move }: { $chance } töö wííñ.
puzzle-lead = Åhééáád bý { $lead } ± { $margin } pööííñtš, ííñ { $games } gáámééš áá möövéé.
puzzle-unseen-note = Å dööt ííš áá çööpý tháát ííš ñééííthéér dííšçáárdééd ñöör ííñ ýööüür hááñd.
editor-title = Pööšíítííööñ éédíítöör
editor-heading = Åšk théé çööááçh
editor-corner = Çöörñéérš ááréé fréééé: thééý ñéévéér hööld áá çhííp.
editor-help-chips = Çööpý théé çhíípš frööm ýööüür bööáárd. Prééšš ööñéé áágááííñ töö táákéé íít ööff.
editor-help-last = Máárk théé láášt möövéé, ííf ýööüü kñööw íít: áá çhííp, öör théé špááçéé tháát áá jááçk çlééáárééd.
editor-help-hand = Éñtéér ýööüür hááñd, ááñd áášk.
editor-position = Théé pööšíítííööñ
editor-advice = Ådvííçéé
editor-table-summary = { $size }, ýööüü ááréé { coach-side }
editor-press-chips = Prééšš špááçééš töö çööpý ýööüür bööáárd
editor-press-last = Prééšš théé çhííp, öör théé špááçéé áá jááçk çlééáárééd
editor-last = Láášt möövéé
editor-hand = Ýööüür hááñd
editor-ask = Géét áádvííçéé
editor-change = Çhááñgéé théé pööšíítííööñ
editor-advice-spoken = Ådvííçéé: { $move }.
editor-new = Ñééw pööšíítííööñ
editor-new-title = Štáárt áá ñééw pööšíítííööñ?
editor-new-warning = Théé çhíípš, ýööüür hááñd ááñd théé dííšçáárdš ááréé çlééáárééd.
editor-clear = Çlééáár
editor-five = Lööçkééd fíívéé
editor-five-ends = { $first } töö { $last }
editor-hand-count =
    { $count ->
        [one] Ýööüür hááñd: { $count } çáárd
       *[other] Ýööüür hááñd: { $count } çáárdš
    }
editor-discards-count =
    { $count ->
        [one] Åll théé dííšçáárdš: { $count } çáárd
       *[other] Åll théé dííšçáárdš: { $count } çáárdš
    }
editor-cards-help = Prééšš áá çáárd áágááííñ föör íítš šééçööñd çööpý, ááñd ööñçéé mööréé töö püüt bööth bááçk.
editor-done = Dööñéé
editor-table = Ýööüür táábléé
editor-size = Plááýííñg
editor-colour = Ýööüür çöölööüür
editor-traded = Í háávéé tráádééd áá dééáád çáárd thííš tüürñ
editor-house-rules = Üšéé ööüür hööüüšéé rüülééš
editor-discards = Dííšçáárdš
editor-discards-known =
    { $count ->
        [0] güüééššééd frööm théé çhíípš
        [one] { $count } çáárd
       *[other] { $count } çáárdš
    }
editor-discards-enter = Éñtéér théém
review-past-game = Réévííééw gááméé { $number }
review-past-result =
    { $count ->
        [0] Drááwñ
       *[other] Wööñ bý { $names }
    }
library-title = Réévííééw áá gááméé
library-about = Štéép thrööüügh ááñý gááméé, šéééé ééááçh möövéé áágááííñšt théé bééšt, ááñd lééáárñ whééthéér íít wááš škííll öör lüüçk.
library-open = Öpééñ áá rééçöörd
library-drop = öör drööp ööñéé hééréé: áá JŠÖÑ fííléé ööf üüp töö 1 MB
library-reading = Rééáádííñg { $file }…
library-refused = Çááñ't ööpééñ { $file }. { $why }
library-too-large = Ít ííš öövéér 1 MB, ááñd ñöö gááméé'š rééçöörd ííš tháát lööñg.
library-empty = Ít ííš éémptý.
library-what-is-a-record = Å rééçöörd ííš théé fííléé tháát “Dööwñlööáád théé rééçöörd” šáávééš frööm áá gááméé'š réévííééw. Ítš ñááméé ééñdš ííñ .jšööñ.
library-games = Ýööüür gáámééš
library-no-games = Gáámééš tháát ýööüü fííñííšh ííñ thííš brööwšéér wííll béé lííštééd hééréé.
review-title = Réévííééw
review-tab-report = Réépöört
review-tab-moves = Möövééš
review-tab-hands = Hááñdš
review-play = Plááý thrööüügh
review-pause = Pááüüšéé
review-more = Lííñk, rééçöörd ááñd dééáál
review-every-move = Évéérý möövéé
review-heading = Škííll öör lüüçk?
review-deal = Théé dééáál
review-loading = Théé çööááçh ííš gööííñg thrööüügh théé gááméé…
deal-check = Çhééçk théé dééáál
review-share = Šhááréé öör šáávéé
review-previous = Préévííööüüš möövéé
review-next = Ñééxt möövéé
review-game = Thííš gááméé
review-link = Lííñk töö thííš gááméé
review-download = Dööwñlööáád théé rééçöörd
review-graph = Grááph ööf wííñ çhááñçééš: möövéé
review-graph-place = { $at } ööf { $last }.
review-graph-chance = { $name }: { $chance } töö wííñ
review-show = Šhööw
review-all-hands = Åll hááñdš
review-one-hand = Öñlý { $name }
review-sequences =
    { $count ->
        [one] { $made } ööf { $count } šééqüüééñçéé
       *[other] { $made } ööf { $count } šééqüüééñçééš
    }
review-held-by = Hééld bý { $name }
review-card-hidden = hííddééñ
review-card-drawn = jüüšt drááwñ
review-costliest = Çööštlííééšt möövééš
review-everyone = Évéérýööñéé
review-no-errors = Ñöö möövéé wááš áá mííštáákéé.
review-show-fewer = Šhööw fééwéér
review-show-all = Šhööw ááll { $count }
review-see-move = Šéééé théé möövéé
review-accounts = Íñ pööííñtš ööf wííñ çhááñçéé, ááddééd üüp öövéér théé gááméé.
review-player = Plááýéér
review-choices = Çhööííçééš
review-luck = Lüüçk
review-help-title = Hööw töö rééáád thííš
review-help = Éááçh möövéé ííš jüüdgééd ööñ wháát íítš plááýéér çööüüld šéééé. Çhööííçééš áádd üüp wháát éévéérý möövéé gáávéé ááwááý áágááííñšt théé bééšt, thööüügh ööñéé wííthííñ { $tolerance } pööííñtš ííš töööö çlööšéé töö çááll áá mííštáákéé, üüñlééšš íít mííššééd áá wííñ. Lüüçk ááddš üüp hööw ééááçh çáárd çöömpáárééd wííth ááñ áávééráágéé ööñéé. Théé grááph ííš ööñéé plááýéér'š çhááñçéé ááš thééý šááw íít, wííth áá dööt áát ééááçh éérröör.
review-mistakes =
    { $count ->
        [one] { $count } mííštáákéé
       *[other] { $count } mííštáákééš
    }
review-blunders =
    { $count ->
        [one] { $count } blüüñdéér
       *[other] { $count } blüüñdéérš
    }
review-missed-draws =
    { $count ->
        [one] { $count } mííššééd drááw
       *[other] { $count } mííššééd drááwš
    }
review-no-mistakes = Ñöö mííštáákééš
review-verdict =
    { $verdict ->
        [forced] Föörçééd
        [best] Bééšt
        [fine] Fííñéé
        [blunder] Blüüñdéér
        [missed_win] Mííššééd wííñ
        [missed_block] Mííššééd blööçk
        [wasted_jack] Wááštééd jááçk
       *[mistake] Mííštáákéé
    }
review-drew = Drééw { CARD($card) }
review-drew-luck = Drééw { CARD($card) } lüüçk { $points }
review-card-lost = { $name } díídñ't drááw ííñ tííméé, ááñd lööšt áá çáárd.
review-reshuffled = Théé dííšçáárdš wééréé šhüüfflééd ííñtöö áá ñééw dééçk.
review-hidden = Thééíír çáárdš ááréé hííddééñ ííñ thííš vííééw, ááñd šöö ííš théé çööááçh'š véérdííçt.
review-retry = Trý áágááííñ frööm hééréé
review-retry-title = Trý áágááííñ frööm möövéé { $number }
review-retry-about = Théé gááméé gööééš bááçk töö jüüšt bééfööréé thííš möövéé, wííth théé šááméé hááñdš ááñd théé šááméé dééçk. Böötš táákéé théé ööthéér šééáátš, ááñd šéééé ööñlý thééíír ööwñ çáárdš.
review-retry-seat = Plááý ááš
review-retry-bots = Böötš
review-retry-start = Plááý frööm hééréé
deal-button = Fááíír dééáál
deal-fingerprint = Théé dééçk'š fííñgéérprííñt
deal-fixed = Théé öördéér ööf ááll 104 çáárdš wááš fííxééd bééfööréé théé fííršt möövéé, ááñd thííš ííš íítš fííñgéérprííñt. Ít gíívééš ñööthííñg ááwááý, büüt ñöö ööthéér öördéér wööüüld máátçh íít.
deal-noted = Thííš brööwšéér hááš ñöötééd íít. Åftéér théé gááméé, théé réévííééw šhööwš théé whööléé dééáál ááñd çhééçkš íít áágááííñšt théé ñöötéé.
deal-no-proof = Thííš rééçöörd hááš ñöö fííñgéérprííñt, šöö thééréé ííš ñööthííñg töö çhééçk íítš dééçk áágááííñšt.
deal-deck = Théé dééçk, tööp fííršt
deal-takers =
    { $dealt ->
        [0] Éááçh çáárd ííš máárkééd wííth whöö gööt íít.
       *[other] Éááçh çáárd ííš máárkééd wííth whöö gööt íít. Théé fííršt { $dealt } wééréé dééáált.
    }
deal-reshuffled = Láátéér théé dííšçáárdš wééréé rééšhüüfflééd; théé fííñgéérprííñt çöövéérš ööñlý thííš fííršt dééçk.
deal-unused = üüñüüšééd
deal-matches-noted =
    { $moves ->
        [0] <b>Théé dééçk máátçhééš</b> théé fííñgéérprííñt tháát thííš brööwšéér wááš šhööwñ bééfööréé théé fííršt möövéé.
        [one] <b>Théé dééçk máátçhééš</b> théé fííñgéérprííñt tháát thííš brööwšéér wááš šhööwñ ááftéér { $moves } möövéé.
       *[other] <b>Théé dééçk máátçhééš</b> théé fííñgéérprííñt tháát thííš brööwšéér wááš šhööwñ ááftéér { $moves } möövééš.
    }
deal-matches-record = <b>Théé dééçk máátçhééš</b> théé fííñgéérprííñt ííñ théé rééçöörd. Töö béé šüüréé, çöömpááréé íít wííth ööñéé tháát áá plááýéér šááw bééfööréé théé fííršt möövéé.
deal-differs-from-noted =
    { $moves ->
        [0] <b>Théé dééçk dööééš ñööt máátçh</b> théé fííñgéérprííñt tháát thííš brööwšéér wááš šhööwñ bééfööréé théé fííršt möövéé.
        [one] <b>Théé dééçk dööééš ñööt máátçh</b> théé fííñgéérprííñt tháát thííš brööwšéér wááš šhööwñ ááftéér { $moves } möövéé.
       *[other] <b>Théé dééçk dööééš ñööt máátçh</b> théé fííñgéérprííñt tháát thííš brööwšéér wááš šhööwñ ááftéér { $moves } möövééš.
    }
deal-differs-from-record = <b>Théé dééçk dööééš ñööt máátçh</b> théé fííñgéérprííñt ííñ théé rééçöörd.
deal-yourself = Çhééçk íít ýööüüršéélf
deal-typed = Å fííñgéérprííñt tháát ýööüü ñöötééd, öör íítš štáárt
deal-typed-matches =
    { $count ->
        [one] Tháát ööñéé çháárááçtéér máátçhééš.
       *[other] Ít máátçhééš, ííñ ááll { $count } çháárááçtéérš.
    }
deal-typed-differs = Tháát ííš ñööt thííš dééçk'š fííñgéérprííñt.
deal-method = Théé fííñgéérprííñt ííš théé ŠHÅ-256 ööf thííš tééxt: áá rááñdööm šáált, áá špááçéé, ááñd théé dééçk.
coach-side =
    { $colour ->
        [blue] Blüüéé
        [green] Grééééñ
        [red] Rééd
       *[other] { $colour }
    }
coach-team-member = { coach-side } { $number }
coach-action =
    { $kind ->
       *[play] { CARD($card) } ööñ { $space }
        [dead] tráádéé { CARD($card) }
        [forfeit] gíívéé üüp { CARD($card) }
        [lock] lööçk { $first } töö { $last }
        [draw] drááw
        [pass] páášš
    }
reason-wins = Wííñš théé gááméé.
reason-finishes =
    { $count ->
        [one] Fííñííšhééš áá šééqüüééñçéé.
       *[other] Fííñííšhééš { $count } šééqüüééñçééš.
    }
reason-blocks = Blööçkš { coach-side }'š fööüür.
reason-breaks = Brééáákš { coach-side }'š fööüür.
reason-still-open = Büüt { coach-side } çááñ štííll fííñííšh ööñ { OR($spaces) }.
reason-makes-four = Máákééš áá fööüür tháát ñéééédš { $space }.
reason-forks = Öpééñš { $count } wááýš töö fííñííšh, ööñ { OR($spaces) }.
reason-builds =
    { $count ->
        [1] Štáártš áá lííñéé frööm { $first } töö { $last }.
        [2] Máákééš twöö ööf théé fíívéé frööm { $first } töö { $last }.
       *[3] Máákééš thréééé ööf théé fíívéé frööm { $first } töö { $last }.
    }
reason-spoils =
    { $count ->
        [2] Špööíílš { coach-side }'š twöö frööm { $first } töö { $last }.
       *[3] Špööíílš { coach-side }'š thréééé frööm { $first } töö { $last }.
    }
reason-weakens =
    { $count ->
        [2] Táákééš áá çhííp frööm { coach-side }'š twöö frööm { $first } töö { $last }.
       *[3] Táákééš áá çhííp frööm { coach-side }'š thréééé frööm { $first } töö { $last }.
    }
reason-clears = Çlééáárš { $space } föör { coach-side }'š ööwñ fööüür.
reason-removes = Táákééš { coach-side }'š çhííp ööff { $space }.
reason-revives = Brííñgš théé dééáád { CARD($card) } bááçk töö lííféé.
reason-waits = Å wááíítííñg möövéé, whííçh büüííldš ñööthííñg ööñ { $space }.
reason-no-chip =
    { $kind ->
        [dead] Tráádééš théé dééáád { CARD($card) } föör áá ñééw çáárd, ááñd kéééépš théé tüürñ.
        [forfeit] Gíívééš üüp { CARD($card) } föör táábléé táálk.
        [lock] Lööçkš théé fíívéé frööm { $first } töö { $last }.
        [draw] Drááwš théé çáárd tháát ííš ööwééd.
       *[pass] Pááššééš, wííth ñööthííñg töö plááý öör tráádéé.
    }
threat-win = { coach-side } wííñš wííth áá çhííp ööñ { $space }.
threat-sequence = { coach-side } fííñííšhééš áá šééqüüééñçéé wííth áá çhííp ööñ { $space }.
supply-held =
    { $count ->
        [one] { CARDS($cards) } ííš ííñ hááñd föör íít.
       *[other] { CARDS($cards) } ááréé ííñ hááñd föör íít.
    }
supply-wild-held = Å wííld jááçk ííš ííñ hááñd föör íít.
supply-none = Ñöö üüñšééééñ çáárd fííllš tháát špááçéé.
supply-copies =
    { $copies ->
        [1] Öñéé üüñšééééñ { CARD($card) } fííllš tháát špááçéé.
       *[2] Twöö üüñšééééñ { CARD($card) } fííll tháát špááçéé.
    }
supply-wild =
    { $wild ->
        [one] Öñlý ööñéé üüñšééééñ wííld jááçk fííllš tháát špááçéé.
       *[other] Öñlý { $wild } üüñšééééñ wííld jááçkš fííll tháát špááçéé.
    }
supply-copies-and-wild =
    { $wild ->
        [one] Üñšééééñ çáárdš tháát fííll íít: { $copies } × { CARD($card) } ááñd ööñéé wííld jááçk.
       *[other] Üñšééééñ çáárdš tháát fííll íít: { $copies } × { CARD($card) } ááñd { $wild } wííld jááçkš.
    }
comment-forced = Thééréé wááš ñöö çhööííçéé.
comment-best = Théé bééšt möövéé.
comment-too-close = Töööö çlööšéé töö çááll áágááííñšt théé çööááçh'š çhööííçéé ({ coach-action }).
comment-cost =
    { $points ->
        [one] Çööšt { $points } pööííñt.
       *[other] Çööšt { $points } pööííñtš.
    }
comment-better =
    { $kind ->
       *[play] Théé bééšt wááš { CARD($card) } ööñ { $space }.
        [dead] Théé bééšt wááš töö tráádéé { CARD($card) }.
        [forfeit] Théé bééšt wááš töö gíívéé üüp { CARD($card) }.
        [lock] Théé bééšt wááš töö lööçk { $first } töö { $last }.
        [draw] Théé bééšt wááš töö drááw áá çáárd.
        [pass] Théé bééšt wááš töö páášš.
    }
comment-missed-win = Mííššééd áá wííñ: { CARD($card) } ööñ { $space } wööüüld háávéé ééñdééd théé gááméé.
comment-missed-block = Mííššééd áá blööçk: { CARD($card) } ööñ { $space } štööpš { coach-side } fííñííšhííñg ööñ { $gap }.
comment-wasted-jack = Wááštééd áá jááçk: { CARD($card) } ööñ { $space } wööüüld háávéé kéépt íít.
summary-unfinished = Théé gááméé ííš ñööt öövéér.
summary-drawn = Théé gááméé wááš drááwñ.
summary-resignation =
    { $who ->
        [you] Ýööüü wööñ bý rééšíígñáátííööñ.
        [team] { coach-side } wööñ bý rééšíígñáátííööñ.
       *[other] { $name } wööñ bý rééšíígñáátííööñ.
    }
summary-even =
    { $who ->
        [you] Ýööüü wööñ, wííth ñöö éédgéé ííñ ééííthéér škííll öör lüüçk.
        [team] { coach-side } wööñ, wííth ñöö éédgéé ííñ ééííthéér škííll öör lüüçk.
       *[other] { $name } wööñ, wííth ñöö éédgéé ííñ ééííthéér škííll öör lüüçk.
    }
summary-skill =
    { $who ->
        [you] Ýööüü wööñ, mööréé bý škííll thááñ bý lüüçk.
        [team] { coach-side } wööñ, mööréé bý škííll thááñ bý lüüçk.
       *[other] { $name } wööñ, mööréé bý škííll thááñ bý lüüçk.
    }
summary-luck =
    { $who ->
        [you] Ýööüü wööñ, mööréé bý lüüçk thááñ bý škííll.
        [team] { coach-side } wööñ, mööréé bý lüüçk thááñ bý škííll.
       *[other] { $name } wööñ, mööréé bý lüüçk thááñ bý škííll.
    }
turning-missed-win =
    { $who ->
        [you] Théé tüürñííñg pööííñt: ýööüü mííššééd áá wííñ.
       *[other] Théé tüürñííñg pööííñt: { $name } mííššééd áá wííñ.
    }
turning-missed-block =
    { $who ->
        [you] Théé tüürñííñg pööííñt: ýööüü mííššééd áá blööçk.
       *[other] Théé tüürñííñg pööííñt: { $name } mííššééd áá blööçk.
    }
turning-wasted-jack =
    { $who ->
        [you] Théé tüürñííñg pööííñt: ýööüü wááštééd áá jááçk.
       *[other] Théé tüürñííñg pööííñt: { $name } wááštééd áá jááçk.
    }
turning-mistake =
    { $who ->
        [you] Théé tüürñííñg pööííñt: ýööüü máádéé áá çööštlý çhööííçéé ({ coach-action }).
       *[other] Théé tüürñííñg pööííñt: { $name } máádéé áá çööštlý çhööííçéé ({ coach-action }).
    }
turning-lucky-draw =
    { $who ->
        [you] Théé tüürñííñg pööííñt: ýööüü háád théé lüüçk töö drááw { CARD($card) }.
       *[other] Théé tüürñííñg pööííñt: { $name } háád théé lüüçk töö drááw { CARD($card) }.
    }
turning-unlucky-draw =
    { $who ->
        [you] Théé tüürñííñg pööííñt: ýööüü háád théé báád lüüçk töö drááw { CARD($card) }.
       *[other] Théé tüürñííñg pööííñt: { $name } háád théé báád lüüçk töö drááw { CARD($card) }.
    }
nudge-win = Ýööüü çááñ ééñd théé gááméé ñööw.
nudge-sequence = Thééréé ííš áá šééqüüééñçéé töö béé háád.
nudge-block = Åñööthéér šíídéé ííš ööñéé çhííp frööm áá šééqüüééñçéé.
nudge-remove = Öñéé ööf thééíír çhíípš mááttéérš mööréé thááñ théé rééšt.
nudge-fork = Öñéé çhííp çááñ gíívéé ýööüü mööréé thááñ ööñéé wááý töö fííñííšh áá šééqüüééñçéé.
nudge-four-with-card = Whííçh ööf ýööüür lííñééš çááñ ýööüür ööwñ hááñd fííñííšh?
nudge-four = Öñéé ööf ýööüür lííñééš çááñ çööméé wííthííñ áá çhííp ööf áá šééqüüééñçéé.
nudge-quiet = Théé bééšt möövéé ííš áá qüüííéét ööñéé.
note-hand-short =
    { $count ->
        [one] Théé hááñd ííš ööñéé çáárd šhöört ööf théé üüšüüáál { $usual }.
       *[other] Théé hááñd ííš { $count } çáárdš šhöört ööf théé üüšüüáál { $usual }.
    }
note-uneven-chips = Théé çhíípš ááréé üüñéévééñ: { coach-side } hááš { $ours } ááñd théé ööthéér šíídéé hááš { $theirs }. Üñlééšš šöömééööñéé pááššééd, théé šíídéé töö plááý hááš ááš mááñý ááš théé ööthéér, öör ööñéé fééwéér: çhééçk théé bööáárd.
note-discards-guessed = Théé dííšçáárdš wééréé güüééššééd: ööñéé föör ééááçh çhííp.
note-reshuffled = Wííth šöö mááñý çhíípš ööüüt, théé dííšçáárdš wééréé táákééñ töö háávéé bééééñ rééšhüüfflééd.
position-too-many-hands = Thééréé ááréé { $count } hááñdš föör { $players } plááýéérš
position-hand-size = Åt thííš táábléé áá hááñd hááš frööm ööñéé töö { $most } çáárdš, ááñd thííš ööñéé hááš { $count }
position-too-few-cards =
    { $count ->
        [one] Théé hááñd ááñd théé dííšçáárdš lééáávéé ööñéé çáárd, büüt théé ööthéér plááýéérš hööld { $held }
       *[other] Théé hááñd ááñd théé dííšçáárdš lééáávéé { $count } çáárdš, büüt théé ööthéér plááýéérš hööld { $held }
    }
position-board-full = Théé bööáárd ííš füüll, ááñd üüñdéér thííš táábléé'š rüülééš tháát ííš áá drááw
position-third-copy = { CARD($card) } ííš ñáámééd { $count } tíímééš, büüt théé twöö pááçkš hööld ööñlý twöö
position-no-such-side = Thééréé ííš ñöö šíídéé { $side }; šíídééš ááréé 0 töö { $last }
position-third-side = Thééréé ááréé twöö šíídééš, büüt { $space } hááš áá çhííp ööf áá thíírd
position-several-winners = { $count } šíídééš háávéé ééñööüügh šééqüüééñçééš töö wííñ, büüt ööñlý ööñéé çááñ
position-already-won =
    { $count ->
        [one] { coach-side } áálrééáádý hááš théé šééqüüééñçéé ñéééédééd töö wííñ, šöö théé gááméé ííš öövéér
       *[other] { coach-side } áálrééáádý hááš théé { $count } šééqüüééñçééš ñéééédééd töö wííñ, šöö théé gááméé ííš öövéér
    }
position-cleared-not-recent = { $space } ííš gíívééñ ááš jüüšt çlééáárééd, büüt ñööt ááš áá rééçééñt möövéé
position-cleared-covered = { $space } ííš gíívééñ ááš jüüšt çlééáárééd, büüt hááš áá çhííp
position-recent-corner = { $space } ííš gíívééñ ááš áá rééçééñt möövéé, büüt ííš áá çöörñéér
position-recent-empty = { $space } ííš gíívééñ ááš áá rééçééñt möövéé, büüt hááš ñöö çhííp
language-direction = ltr
language-name = Éñglííšh
language-title = Lááñgüüáágéé
language-title-player = Lááñgüüáágéé föör { $name }
language-note = Lááñgüüáágééš ööthéér thááñ Éñglííšh ááréé möödéél-trááñšláátééd, ááñd mááý háávéé mííštáákééš.
cancel = Çááñçéél
close = Çlööšéé
settings = Šééttííñgš
scorebook = Šçöörééböööök
chat = Çháát
table-code = Táábléé çöödéé
your-name = Ýööüür ñááméé
your-turn = Ýööüür tüürñ
empty-seat = Émptý šééáát
table-title = Táábléé { $code }
length-limit =
    { $count ->
        [one] Üp töö { $count } çháárááçtéér
       *[other] Üp töö { $count } çháárááçtéérš
    }
game-name = Šééqüüééñçéé
page-title = { $page } · Šééqüüééñçéé
page-logo-label = Šééqüüééñçéé: hööméé
page-footer = Åñ üüñööffííçííáál vééršííööñ wííth íítš ööwñ áárt. Ít ííš ñööt máádéé öör ééñdööršééd bý théé püüblííšhéér ööf théé Šééqüüééñçéé bööáárd gááméé.
not-found-title = Ñööt fööüüñd
not-found = Thééréé ííš ñöö šüüçh páágéé
not-found-back = Bááçk töö théé štáárt
server-unreachable = Théé šéérvéér çááñ't béé rééááçhééd. Çhééçk ýööüür çööññééçtííööñ, ááñd trý áágááííñ.
refusal-unknown = Tháát çááñ't béé dööñéé jüüšt ñööw. Réélööáádííñg théé páágéé mááý héélp.
name-you = Ýööüü
name-numbered = Plááýéér { $number }
name-others =
    { $count ->
        [one] { $count } ööthéér
       *[other] { $count } ööthéérš
    }
colour-name =
    { $colour ->
        [blue] Blüüéé
        [green] Grééééñ
       *[red] Rééd
    }
table-size =
    { $team ->
        [1] { $players } plááýéérš
       *[other] { $sides } tééáámš ööf { $team }
    }
bot-level =
    { $level ->
        [random] Rááñdööm
        [easy] Éáášý
        [casual] Çáášüüáál
        [medium] Méédííüüm
        [hard] Háárd
       *[expert] Éxpéért
    }
name-bot = { bot-level } bööt
name-bot-numbered = { name-bot } { $number }
seat-is-bot = áá bööt
seat-is-host = hööšt
seat-is-away = ááwááý
game-over = Théé gááméé ííš öövéér
not-your-turn = Ít ííšñ't ýööüür tüürñ
card-not-held = Ýööüü dööñ't hööld { CARD($card) }
wrong-space = { CARD($card) } gööééš ööñ { $first } öör { $second }
space-taken = Tháát špááçéé ííš áálrééáádý çöövéérééd
space-is-a-corner = Çöörñéérš ááréé fréééé föör éévéérýööñéé: ñöö çhííp gööééš ööñ öör çöömééš ööff
no-chip-to-remove = { CARD($card) } réémöövééš áá çhííp, ááñd thééréé ííš ñööñéé ööñ { $space }
own-chip = Ýööüü çááñ't réémöövéé ýööüür ööwñ šíídéé'š çhííp
chip-locked = Tháát çhííp ííš páárt ööf áá fííñííšhééd šééqüüééñçéé
jack-never-dead = Å jááçk ííš ñéévéér dééáád
card-not-dead = { CARD($card) } ííšñ't dééáád: ööñéé ööf íítš špááçééš ííš štííll ööpééñ
no-trades-left =
    { $count ->
        [one] Ýööüü çááñ tráádéé ööñlý { $count } dééáád çáárd áá tüürñ
       *[other] Ýööüü çááñ tráádéé ööñlý { $count } dééáád çáárdš áá tüürñ
    }
trade-before-playing = Åt thííš táábléé ýööüü müüšt tráádéé ýööüür dééáád çáárd bééfööréé ýööüü plááý
trade-before-passing = Tráádéé ýööüür dééáád çáárd bééfööréé ýööüü páášš
play-instead-of-passing = Ýööüü çááñ't páášš whííléé ýööüü háávéé áá çáárd töö plááý
draws-are-automatic = Çáárdš ááréé drááwñ föör ýööüü áát thííš táábléé
no-draw-owed = Ýööüü çááñ drááw ööñlý ááftéér ýööüü plááý, ááñd bééfööréé théé ñééxt plááýéér dööééš
no-forfeit-owed = Ýööüü dööñ't ööwéé áá çáárd
forfeits-awaited = Plááý wááíítš üüñtííl éévéérý çáárd hááš bééééñ föörfééíítééd föör táábléé táálk
table-talk-needs-teams = Táábléé táálk áápplííééš ööñlý töö tééáámš
resigning-needs-two-sides = Wííth thréééé šíídééš ñööböödý çááñ rééšíígñ; ööfféér áá drááw ííñštééáád
nothing-to-lock = Thééréé ííš ñöö ñééw šééqüüééñçéé töö lööçk
choose-five = Fííršt çhööööšéé whííçh fíívéé çhíípš töö lööçk
table-decides = Tháát ííš föör théé táábléé töö dééçíídéé, ñööt áá möövéé ööf ýööüür ööwñ
player-count = Šééqüüééñçéé ííš föör 2 töö 12 plááýéérš, ñööt { $text }
no-equal-teams = { $players } pééööpléé çááñ't föörm ééqüüáál tééáámš; áádd áá bööt
side-count = Thééréé ááréé 2 öör 3 šíídééš, ñööt { $text }
unequal-sides = { $players } plááýéérš çááñ't föörm { $sides } ééqüüáál šíídééš; plááý ááš { $instead }
layout-not-a-list = Théé bööáárd müüšt béé tééñ rööwš ööf tééñ çáárdš
layout-too-long = Å bööáárd çááñ béé wrííttééñ ííñ áát mööšt { $most } çháárááçtéérš
layout-has-no-cards = Théé bööáárd hááš ñöö çáárdš; wríítéé tééñ rööwš, šüüçh ááš ** 2Š 3Š
layout-row-count = Théé bööáárd müüšt háávéé tééñ rööwš ööf çáárdš, ñööt { $count }
layout-rows-unclear = Théé bööáárd'š rööwš çááñ't béé tööld áápáárt; íít hááš { $count } çáárdš ááñd ñéééédš 96, šöö püüt ééááçh rööw ööñ áá lííñéé ööf íítš ööwñ
layout-row-length = Rööw { $row } ööf théé bööáárd hááš { $count } çáárdš ííñštééáád ööf { $expected }
layout-card-in-corner = Théé bööáárd'š fööüür çöörñéérš ááréé fréééé, büüt { $space } hááš { $card }
layout-not-a-card = Théé bööáárd hááš { $text } ööñ { $space }; wríítéé áá çáárd thééréé, šüüçh ááš 10H
layout-ace-or-ten = Théé bööáárd'š { $text } ööñ { $space } mááý béé ááñ ááçéé öör áá tééñ; wríítéé Å öör 10
layout-has-a-jack = Ñöö špááçéé šhööwš áá jááçk, büüt { $card } ííš ööñ { $spaces }; { $missing } ííš mííššííñg
layout-card-too-often = Éááçh çáárd müüšt béé ööñ théé bööáárd twííçéé, büüt { $card } ííš ööñ { $spaces }; { $missing } ííš mííššííñg
json-too-large = Å gááméé'š fííléé çááñ't béé láárgéér thááñ { $megabytes } MB
json-too-deep = Théé fííléé ííš ñééštééd mööréé thááñ { $most } déééép, šöö íít ííšñ't áá gááméé'š rééçöörd
json-empty = Théé fííléé ííš éémptý
json-not-utf8 = Théé fííléé ííšñ't tééxt šáávééd ááš ÜTF-8
json-other-text = Théé fííléé ííšñ't áá gááméé'š rééçöörd: íít löööökš lííkéé šööméé ööthéér kííñd ööf tééxt
json-cut-short = Théé fííléé'š ééñd ííš mííššííñg, šöö íít mááý háávéé bééééñ çüüt šhöört
json-invalid = Théé fííléé ííšñ't váálííd JŠÖÑ: íít gööééš wrööñg áát lííñéé { $line }, çöölüümñ { $column }
json-number-too-long = Théé fííléé hööldš áá ñüümbéér tháát ííš töööö lööñg
json-not-an-object = Théé fííléé müüšt hööld áá JŠÖÑ ööbjééçt, ñööt { $text }
field-twice = Théé fííléé hááš { $field } twííçéé
field-missing = Théé fííléé hááš ñöö { $field }
field-not-a-list = { $field } müüšt béé áá lííšt, ñööt { $text }
field-length = { $field } müüšt háávéé { $expected } ééñtrííééš, ñööt { $count }
field-not-strings = { $field } müüšt béé áá lííšt ööf štrííñgš, ñööt { $text }
field-out-of-range = { $field } müüšt béé áá whööléé ñüümbéér frööm 0 töö { $most }, ñööt { $text }
field-not-cards = { $field } müüšt hööld çáárdš, šüüçh ááš 2Š TH, ñööt { $text }
record-too-long = Théé rééçöörd hááš { $count } ááçtííööñš, ááñd théé líímíít ííš { $most }
format-too-new = Théé rééçöörd ííš frööm áá ñééwéér vééršííööñ (föörmáát { $text }); üüpgráádéé töö rééáád íít
format-unknown = Théé rééçöörd'š föörmáát ííš { $text }; íít šhööüüld béé { $expected }
dealer-and-start = Å rééçöörd hááš áá dééááléér öör áá štáárt, büüt ñööt bööth
deck-wrong-cards = Théé rééçöörd'š dééçk ííšñ't twöö pááçkš ööf 52 çáárdš
shuffle-missing = Théé dééçk ííš éémptý, ááñd šhüüffléé { $number } ííš mííššííñg
shuffle-wrong-cards = Šhüüffléé { $number } müüšt hööld théé dííšçáárdééd çáárdš
not-a-card = { $text } ííš ñööt áá çáárd; wríítéé áá rááñk ááñd áá šüüíít, šüüçh ááš 10H
not-a-space = { $text } ííš ñööt áá špááçéé; wríítéé áá çöölüümñ áá-j ááñd áá rööw 1-10, šüüçh ááš b1
not-an-action = { $text } ííš ñööt ááñ ááçtííööñ; wríítéé ööñéé šüüçh ááš plááý 2Š b1
unknown-action = { $text } ííš ñööt ááñ ááçtííööñ; üüšéé plááý, dééáád, páášš, drááw, föörfééíít, lööçk
malformed-action = { $text } çááñ't béé rééáád; wríítéé íít lííkéé thííš: { $example }
not-an-entry = { $text } ííš ñööt áá šééáát ááñd ááñ ááçtííööñ, šüüçh ááš 0 plááý 2Š b1
seat-out-of-range = Thééréé ííš ñöö šééáát { $text }; šééáátš ááréé 0 töö { $last }
rules-not-an-object = Théé rüülééš müüšt béé ááñ ööbjééçt ööf ööptííööñš, ñööt { $text }
unknown-option = Thééréé ííš ñöö ööptííööñ { $text }; üüšéé { $options }
option-twice = Théé rüülééš háávéé { $option } twííçéé
option-not-boolean = { $option } müüšt béé trüüéé öör fáálšéé, ñööt { $text }
option-out-of-range = { $option } müüšt béé frööm { $least } töö { $most }, ñööt { $text }
bad-wild-jacks = wííld_jááçkš müüšt béé twöö díífféérééñt šüüíítš, šüüçh ááš ÇD, ñööt { $text }
bad-lock = lööçk müüšt béé rüüñ öör fíívéé, ñööt { $text }
board-not-ten-rows = Å bööáárd ííš áá lííšt ööf tééñ štrííñgš, ööñéé föör ééááçh rööw
board-row-length = Rööw { $row } ööf théé bööáárd hááš { $count } špááçééš ííñštééáád ööf 10
board-corner-covered = { $space } ííš áá çöörñéér, šöö íít müüšt béé *, ñööt { $text }
board-not-a-chip = { $space } müüšt béé . öör áá çhííp Å, B öör Ç, ñööt { $text }
start-wrong-cards = Théé hááñdš, dííšçáárdš ááñd dééçk müüšt máákéé üüp twöö pááçkš
start-forfeit-without-cards = Å plááýéér wííth ñöö çáárdš çááñ't ööwéé ööñéé
start-draw-not-owed = Öñlý áá plááýéér whöö hááš jüüšt plááýééd, ááñd drááwš bý hááñd, ííš ööwééd áá drááw
start-nothing-to-draw = Å drááw ííš ööwééd, büüt thééréé ííš ñöö çáárd lééft töö drááw
start-third-side = Théé bööáárd hááš çhíípš ööf áá thíírd šíídéé, áát áá táábléé ööf twöö šíídééš
start-several-winners = Mööréé thááñ ööñéé šíídéé hááš áálrééáádý wööñ ööñ thííš bööáárd
start-sequence-unlocked = Théé šééqüüééñçéé frööm { $first } töö { $last } ííšñ't lööçkééd
start-stray-lock = { $space } ííš lííštééd ááš lööçkééd, büüt ííšñ't páárt ööf áá lööçkééd šééqüüééñçéé
prompt-to-play = { $name } töö plááý
prompt-player-forfeits = { $name } müüšt föörfééíít áá çáárd
prompt-players-forfeit = { $count } plááýéérš müüšt ééááçh föörfééíít áá çáárd
prompt-warming-up = Théé böötš ááréé wáármííñg üüp. Ít'š šlööw ööñlý théé fííršt tííméé.
prompt-sending = Šééñdííñg…
prompt-pick = Pííçk áá çáárd, öör áá špááçéé.
prompt-confirm = Prééšš áágááííñ töö plááý.
prompt-takes-jack = Tháát táákééš ýööüür jááçk.
prompt-nowhere = Tháát çáárd hááš ñööwhééréé töö göö.
prompt-wild = Wííld: pííçk ááñý ööpééñ špááçéé.
prompt-remove = Réémöövéé: pííçk áá líít çhííp.
prompt-draw = Drááw ñööw
prompt-draw-help = öör lööšéé théé çáárd föör gööööd
prompt-forfeit = Táábléé táálk
prompt-forfeit-help = Pííçk áá çáárd töö föörfééíít.
prompt-lock = Å šééqüüééñçéé!
prompt-lock-help = Çhööööšéé théé fíívéé töö lööçk.
prompt-pass = Ñööthííñg töö plááý
prompt-pass-help = Ýööüü müüšt páášš.
prompt-trade = Tráádéé áá dééáád çáárd
prompt-trade-help = Prééšš íít töö tráádéé.
game-title-your-turn = ● Ýööüür tüürñ
press-corner = Çöörñéérš ááréé fréééé: thééý çööüüñt föör éévéérýööñéé.
press-locked = Tháát çhííp ííš páárt ööf áá fííñííšhééd šééqüüééñçéé.
press-taken = Tháát špááçéé ííš táákééñ.
press-not-held = Ýööüü dööñ't hööld théé { CARD($card) }.
confirm-play = Plááý { CARD($card) }
confirm-wild = Üšéé wííld { CARD($card) }
confirm-remove = Réémöövéé wííth { CARD($card) }
confirm-dead = Tráádéé { CARD($card) }
confirm-forfeit = Gíívéé üüp { CARD($card) }
confirm-lock = Lööçk { $from } töö { $to }
confirm-spoken = { $move }? Çööñfíírm wííth théé büüttööñ ááftéér théé bööáárd.
game-other-five = Åñööthéér fíívéé
game-draw-card = Drááw áá çáárd
game-pass = Páášš
space-chip = { colour-name } çhííp
board-label = Bööáárd
space-corner = fréééé çöörñéér
space-locked = lööçkééd
space-playable = plááýáábléé
space-last-placed = láášt möövéé, çhííp plááçééd
space-last-removed = láášt möövéé, çhííp réémöövééd
space-recent-placed = çhííp plááçééd šííñçéé ýööüür tüürñ
space-recent-removed = çhííp réémöövééd šííñçéé ýööüür tüürñ
seat-is-you = ýööüü
seat-is-to-play = töö plááý
seat-cards =
    { $count ->
        [one] { $count } çáárd
       *[other] { $count } çáárdš
    }
side-score = { $made } ööf { $needed } šééqüüééñçééš
announce-label = Möövééš
announce-your-turn = Ýööüür tüürñ.
announce-draw = Drááw áá çáárd ñööw: prééšš D.
announce-lock = Çhööööšéé théé fíívéé çhíípš töö lööçk.
announce-drew =
    { $kind ->
        [wild] Ýööüü drééw { CARD($card) }, wííld.
        [remove] Ýööüü drééw { CARD($card) }, réémöövéé.
       *[other] Ýööüü drééw { CARD($card) }.
    }
speech-hand = Ýööüür çáárdš ááréé { $cards }.
curtain-pass = Páášš töö { $name }
curtain-draw = Drááw föör { $name }
curtain-show-label = { curtain-show }: { $name }
curtain-show = Šhööw mý çáárdš
curtain-hidden = Théé hááñdš ááréé hííddééñ.
game-watching = Ýööüü ááréé wáátçhííñg. Špééçtáátöörš šéééé ñöö çáárdš.
cut-title = Whöö dééáálš?
cut-close = Çlööšéé théé çüüt
cut-dealer =
    { $who ->
        [you] Ýööüü çüüt lööwééšt ááñd dééáál.
       *[other] { $name } çüüt lööwééšt ááñd dééáálš.
    }
cut-dealer-after-tie =
    { $who ->
        [you] Ýööüü çüüt lööwééšt, ááftéér áá tííéé, ááñd dééáál.
       *[other] { $name } çüüt lööwééšt, ááftéér áá tííéé, ááñd dééáálš.
    }
deck-label =
    { $count ->
        [one] { $count } çáárd ííñ théé dééçk
       *[other] { $count } çáárdš ííñ théé dééçk
    }
deck-title = Théé dééçk
game-menu = Mééñüü
game-reactions = Rééááçtííööñš
timer-is-paused = Pááüüšééd
timer-pause-label = Pááüüšéé théé tííméér:
timer-restart-label = Rééštáárt théé tííméér:
timer-hours = { $count } h
game-chat-unread = Çháát, ñééw mééššáágéé
history-last-moves = Láášt möövééš
history-no-moves = Ñöö möövééš ýéét.
history-since-your-turn = Šííñçéé ýööüür láášt tüürñ
history-last-round = Théé láášt rööüüñd
history-nothing-new = Ñööböödý hááš möövééd šííñçéé ýööüü dííd.
history-notices = Táábléé ñééwš
history-deal = Théé dééáál
history-fingerprint = Théé dééçk wááš fííxééd bééfööréé théé fííršt möövéé. Ítš fííñgéérprííñt çááñ béé çhééçkééd áágááííñšt théé fííñííšhééd gááméé: { $fingerprint }
card-lost-you = Ýööüü díídñ't drááw ííñ tííméé, šöö ýööüü plááý ööñ wííth ööñéé çáárd fééwéér.
menu-home = Hööméé
menu-share = Šhááréé öör TV
menu-share-title = Šhááréé thííš táábléé
menu-my-seat = Mý šééáát
menu-change-seats = Çhááñgéé šééáátš öör rüülééš
menu-hide-cards = Híídéé mý çáárdš
menu-terms = Åt thííš táábléé
menu-keys = Kééýš: 1 töö 7 pííçk áá çáárd ááñd štéép thrööüügh íítš špááçééš, áárrööwš möövéé, Éñtéér plááýš, D drááwš.
menu-draw = Öfféér áá drááw
menu-resign = Rééšíígñ
menu-draw-title = Öfféér áá drááw?
menu-draw-warning = Théé gááméé ííš drááwñ ííf éévéérýööñéé áágrééééš.
menu-resign-title = Rééšíígñ?
menu-resign-warning = Théé ööthéér šíídéé wííñš áát ööñçéé.
menu-resign-team-warning = Íf ýööüür whööléé tééáám áágrééééš, théé ööthéér šíídéé wííñš.
menu-press-name = Prééšš áá plááýéér'š ñááméé föör thééíír dííšçáárdš.
menu-press-name-teams = Prééšš áá plááýéér'š ñááméé föör thééíír dííšçáárdš, öör töö çááll táábléé táálk.
menu-watchers =
    { $count ->
        [one] { $count } šçrééééñ wáátçhííñg.
       *[other] { $count } šçrééééñš wáátçhííñg.
    }
player-seat = Šééáát { $number }
player-cards =
    { $count ->
        [one] { $count } çáárd ííñ hááñd
       *[other] { $count } çáárdš ííñ hááñd
    }
player-dealer = dééááléér
player-here = hééréé
player-stand-in = áá bööt ííš štááñdííñg ííñ
player-discards = Dííšçáárdš, láátééšt fííršt
player-no-discards = Théé pííléé ííš éémptý.
talk-call = Çááll táábléé táálk
talk-call-as = Çááll táábléé táálk ááš { $name }
talk-called = { $caller } çáállééd táábléé táálk ööñ { $name }.
talk-called-by-you = Ýööüü çáállééd táábléé táálk ööñ { $name }.
talk-called-on-you = { $caller } çáállééd táábléé táálk ööñ ýööüü.
talk-host-decides = Théé hööšt dééçíídééš.
talk-uphold = Üphööld
talk-dismiss = Dííšmííšš
talk-concede = Çööñçéédéé
talk-withdraw = Wííthdrááw
vote-on-draw =
    { $who ->
        [you] Ýööüü ööfféérééd áá drááw.
       *[other] { $name } ööfféérééd áá drááw.
    }
vote-on-resigning =
    { $who ->
        [you] Ýööüü ááškééd ýööüür tééáám töö rééšíígñ.
       *[other] { $name } ááškééd thééíír tééáám töö rééšíígñ.
    }
vote-ask-player = { $name }, wháát döö ýööüü šááý?
vote-waiting-for = Wááíítííñg föör { $names }.
vote-waiting-for-many = Wááíítííñg föör { $count } plááýéérš.
vote-agree = Ågréééé
vote-play-on = Plááý ööñ
vote-board-full = Théé bööáárd ííš füüll. Öñlý áá jááçk çááñ ööpééñ íít.
stand-in-take-over = Táákéé öövéér
stand-in-note =
    { $who ->
        [you] Å bööt ííš plááýííñg föör ýööüü.
       *[other] Å bööt ííš plááýííñg föör { $name }.
    }
outcome-draw = Ít'š áá drááw
outcome-you-win = Ýööüü wííñ!
outcome-your-team-wins = Ýööüür tééáám wííñš!
outcome-player-wins = { $name } wííñš!
outcome-team-wins = { colour-name } wííñš!
ending-no-winner =
    { $count ->
        [one] Ñöö wííññéér ááftéér { $count } tüürñ
       *[other] Ñöö wííññéér ááftéér { $count } tüürñš
    }
ending-ready = Rééáádý föör áá réémáátçh: { $names }
ending-waiting = Wááíítííñg föör { $names }. Théé hööšt çááñ dééáál wííthööüüt wááíítííñg.
ending-away = Ñööt hééréé: { $names }
ending-rematch-with-bots =
    { $count ->
        [1] Réémáátçh wííth áá bööt
       *[other] Réémáátçh wííth böötš
    }
ending-rematch = Réémáátçh
ending-review = Réévííééw
ending-change-seats = Çhááñgéé šééáátš öör rüülééš fííršt
group-loading = Lööáádííñg…
group-try-again = Trý áágááííñ
group-title = Grööüüp
group-new = Štáárt áá grööüüp
group-new-hint = Öñéé lííñk föör ýööüür fáámíílý öör çlüüb, wííth štááñdííñgš tháát láášt ááll ýééáár. Ñööböödý ñéééédš ááñ ááççööüüñt.
group-name = Théé grööüüp'š ñááméé
group-create = Çrééáátéé théé grööüüp
group-invited = Ýööüü ááréé ííñvíítééd töö { $group }
group-member-count =
    { $count ->
        [one] { $count } méémbéér
       *[other] { $count } méémbéérš
    }
group-join = Jööííñ théé grööüüp
group-invite = Íñvíítéé
group-invite-hint = Åñýööñéé wííth thííš lííñk çááñ jööííñ théé grööüüp ááñd šéééé íítš rééšüültš.
group-invite-label = Théé grööüüp'š lííñk
group-qr-label = QR çöödéé ööf théé lííñk
group-former-member = Å föörméér méémbéér
group-guest = Güüééšt
group-bot = { bot-level } bööt
group-start = Štáárt áá gááméé
group-here = Hééréé ñööw: { $names }
group-here-alone = Ñööböödý éélšéé ííš hééréé jüüšt ñööw.
group-is-here = hééréé
group-table-open =
    { $count ->
        [0] Rééáádý töö dééáál
        [one] { $count } fréééé šééáát
       *[other] { $count } fréééé šééáátš
    }
group-table-playing = Üñdéér wááý
group-table-join = Jööííñ
group-table-return = Öpééñ
group-table-watch = Wáátçh
group-who-plays = Whöö ííš plááýííñg?
group-open-seats = Šééáátš föör ööthéérš töö táákéé
group-plays-here = { $name } plááýš ööñ thííš déévííçéé
group-even-teams = Évééñ tééáámš
group-even-teams-hint = Éááçh šíídéé'š çhááñçéé ööf wííññííñg, bý théé ráátííñgš.
group-other-teams = Öthéér tééáámš
group-too-many = Å táábléé šééáátš áát mööšt twéélvéé.
group-show = Šhööw
group-tab-standings = Štááñdííñgš
group-tab-games = Gáámééš
group-tab-members = Méémbéérš
group-tab-log = Çhááñgééš
group-season = Šééáášööñ
group-season-name =
    { $number ->
        [1] { $year }
       *[other] { $year }, páárt { $number }
    }
group-all-time = Åll tííméé
standings-empty = Ñöö gáámééš ýéét. Plááý ööñéé hééréé, öör ééñtéér ööñéé tháát ýööüü plááýééd wííth théé rééáál bööx.
standings-rating = Ráátííñg
standings-uncertain = Štííll üüñçéértááííñ: töööö fééw ráátééd gáámééš
standings-streak =
    { $count ->
        [one] { $count } wííñ ííñ áá rööw
       *[other] { $count } wííñš ííñ áá rööw
    }
standings-best-streak = Lööñgééšt wííññííñg štrééáák
standings-csv = Dööwñlööáád ááš ÇŠV
standings-path = Ráátííñg öövéér tííméé
standings-path-of = Plááýéér
standings-path-hint = Théé bááñd šhööwš hööw fáár ööff théé ráátííñg mááý béé. Théé lííñéé ííš dáášhééd whííléé íít ííš üüñçéértááííñ.
standings-path-label = { $name }: frööm { $first } töö { $last }
standings-partnerships = Bééšt páártñééršhíípš
standings-won-of = { $wins } ööf { $games }
standings-opponents = Hééáád töö hééáád
standings-partners = Åš páártñéérš
standings-losses = Lööššééš
form-title = Çhööííçééš ááñd lüüçk
form-hint = Frööm théé çööááçh'š réévííééwš, ííñ pööííñtš ööf wííññííñg çhááñçéé. Å báár šhööwš hööw fáár ööff théé fíígüüréé mááý béé, šöö báárš tháát öövéérlááp mááý béé ñöö rééáál díífféérééñçéé.
form-choices = Lööšt péér möövéé
form-luck = Lüüçk péér gááméé
form-mistakes =
    { $count ->
        [one] { $count } mííštáákéé áá gááméé
       *[other] { $count } mííštáákééš áá gááméé
    }
form-waiting = Å plááýéér ííš šhööwñ ööñçéé théé çööááçh hááš bééééñ thrööüügh { $count } ööf thééíír gáámééš.
counting-title = Hööw gáámééš çööüüñt
counting-all = Évéérý gááméé áát théé grööüüp'š tááblééš çööüüñtš ííñ gáámééš, wííñš ááñd štrééáákš, ááñd šöö dööééš ééááçh ööñéé ééñtéérééd bý hááñd.
counting-rating = Ráátííñgš štáárt áát 1000 ééááçh šééáášööñ, ááñd áállööw föör théé štrééñgth ööf páártñéérš ááñd ööppööñééñtš. Å lééáád ööf 100 wííñš áábööüüt 64% ööf gáámééš föör twöö.
counting-bots = Å gááméé ííš ráátééd ööñlý wííth méémbéérš ööñ áát lééáášt twöö šíídééš. Böötš mááý fííll théé ööthéér šééáátš, ááñd háávéé hííddééñ ráátííñgš ööf thééíír ööwñ.
counting-help = Å gááméé wííth hííñtš, áá héélpééd šééáát öör áá möövéé táákééñ bááçk ííšñ't ráátééd.
counting-stand-ins = Íf áá bööt öör théé tííméér plááýš mööréé thááñ twöö ööf ýööüür tüürñš, ýööüür šíídéé'š wííñ ííšñ't ráátééd, büüt íítš lööšš ííš.
result-enter = Éñtéér áá gááméé
result-enter-hint = Föör áá gááméé tháát ýööüü plááýééd wííth théé rééáál bööx. Prééšš áá çöölööüür föör ééááçh plááýéér.
result-sides = Šíídééš
result-winner = Whöö wööñ?
result-draw = Å drááw
result-date = Dáátéé
result-add-guest = Ådd áá güüééšt
result-uneven = Éááçh çöölööüür ñéééédš théé šááméé ñüümbéér ööf plááýéérš.
result-save = Šáávéé théé gááméé
result-won =
    { $count ->
        [one] <b>{ $winners }</b> bééáát { $losers }
       *[other] <b>{ $winners }</b> bééáát { $losers }
    }
result-drawn = Å drááw béétwééééñ { $names }
result-by-hand = Éñtéérééd bý { $name }
result-struck = Štrüüçk ööüüt
result-unrated =
    { $why ->
        [no_opponent] Ñööt ráátééd: méémbéérš ööñ ööñéé šíídéé ööñlý
        [hints] Ñööt ráátééd: hííñtš wééréé áállööwééd
        [helped] Ñööt ráátééd: áá šééáát wááš héélpééd
        [taken_back] Ñööt ráátééd: áá möövéé wááš táákééñ bááçk
        [stand_in] Ñööt ráátééd: áá bööt štööööd ííñ
        [reissued] Ñööt ráátééd: áá šééáát çhááñgééd hááñdš
        [resumed] Ñööt ráátééd: plááýééd ööñ frööm áá rééçöörd
       *[seated_twice] Ñööt ráátééd: ööñéé pééršööñ háád twöö šééáátš
    }
result-strike = Štrííkéé ööüüt
result-strike-title = Štrííkéé ööüüt thííš gááméé?
result-strike-warning = Ít wííll çööüüñt föör ñööthííñg, ááñd éévéérý méémbéér wííll šéééé tháát ýööüü dííd íít. Åñ öörgááñííšéér çááñ rééštööréé íít.
result-restore = Rééštööréé
result-restore-title = Rééštööréé thííš gááméé?
result-restore-warning = Ít wííll çööüüñt áágááííñ.
result-newer = Ñééwéér
result-older = Öldéér
member-organiser = öörgááñííšéér
member-no-device = rééáál bööx ööñlý
member-gone = Föörméér méémbéérš
member-add = Ådd šöömééööñéé
member-add-here = Thééý wííll plááý ööñ thííš déévííçéé
member-add-here-hint = Föör áá çhííld, öör ááñýööñéé wííthööüüt thééíír ööwñ. Öthéérwííšéé thééý ááréé ööñlý áá ñááméé, föör gáámééš wííth théé rééáál bööx.
member-appoint = Máákéé ááñ öörgááñííšéér
member-dismiss = Éñd ááš öörgááñííšéér
member-let-back = Máákéé áá lííñk töö léét théém ííñ
member-let-back-hint = Föör šöömééööñéé whöö hááš lööšt éévéérý déévííçéé, öör ñéévéér háád ööñéé. Whööéévéér ööpééñš íít táákééš öövéér théé rééšüültš ööf { $name }. Ít wöörkš ööñçéé, wííthííñ { $days } dááýš.
member-merge = Théé šááméé pééršööñ ááš
member-merge-choose = Çhööööšéé…
member-merge-title = Méérgéé théé twöö?
member-merge-warning = Théé gáámééš ööf { $name } wííll çööüüñt föör { $other }, ááñd ööñlý { $other } wííll béé lííštééd. Thííš çááñ't béé üüñdööñéé.
member-merge-confirm = Méérgéé
member-remove = Réémöövéé frööm théé grööüüp
member-remove-warning = { $name } wííll ñöö lööñgéér šéééé théé grööüüp, ááñd çááñ't rééjööííñ bý íítš lííñk. Páášt rééšüültš štááý.
member-leave = Lééáávéé théé grööüüp
member-leave-warning = Ýööüür rééšüültš štááý, ááñd ááréé ýööüürš áágááííñ ííf ýööüü rééjööííñ.
group-settings = Grööüüp šééttííñgš
group-name-and-rules = Ñááméé ááñd rüülééš
group-save = Šáávéé
group-replace-link = Rééplááçéé théé lííñk
group-replace-link-warning = Théé ööld lííñk wííll léét ñööböödý éélšéé ííñ. Méémbéérš štááý méémbéérš.
group-close-season = Çlööšéé théé šééáášööñ
group-close-season-warning = Ítš štááñdííñgš ááréé kéépt, ááñd áá ñééw šééáášööñ béégííñš ñööw.
group-reopen-season = Rééööpééñ théé láášt šééáášööñ
group-reopen-season-warning = Théé gáámééš šííñçéé íít wááš çlööšééd wííll çööüüñt ííñ íít.
screens-title = TVš
screens-hint = Å TV áát ööñéé ööf théé grööüüp'š tááblééš šhööwš áá çöödéé. Éñtéér íít ööñçéé, ááñd tháát TV šhööwš théé štááñdííñgš béétwééééñ gáámééš.
screens-code = Théé TV'š çöödéé
screens-ask = Töö šhööw théé štááñdííñgš hééréé, ééñtéér { $code } üüñdéér Méémbéérš ööñ théé grööüüp'š páágéé.
screens-allow = Šhööw théé štááñdííñgš hééréé
log-empty = Çöörrééçtííööñš ááñd ööthéér çhááñgééš ááréé lííštééd hééréé, föör éévéérý méémbéér töö šéééé.
log-group-changed = { $by } çhááñgééd théé grööüüp'š ñááméé öör rüülééš
log-link-replaced = { $by } rééplááçééd théé grööüüp'š lííñk
log-member-added = { $by } ááddééd { $name }
log-member-let-back = { $name } çááméé ííñ bý áá lííñk, ááñd hááš théé rééšüültš ööf { $other }
log-member-removed = { $by } réémöövééd { $name }
log-members-merged = { $by } méérgééd { $name } ííñtöö { $other }
log-organiser-appointed = { $by } máádéé { $name } ááñ öörgááñííšéér
log-organiser-dismissed = { $by } ééñdééd théé rööléé ööf { $name } ááš öörgááñííšéér
log-result-restored = { $by } rééštöörééd áá gááméé
log-result-struck = { $by } štrüüçk ööüüt áá gááméé
log-return-link-made = { $by } máádéé áá lííñk töö léét { $name } ííñ
log-screen-allowed = { $by } ááddééd áá TV
log-screen-removed = { $by } réémöövééd áá TV
log-season-closed = { $by } çlööšééd áá šééáášööñ
log-season-reopened = { $by } rééööpééñééd áá šééáášööñ
log-which-game = Whííçh gááméé?
helped-switch = Héélp thííš plááýéér
helped-switch-hint = Föör áá çhííld, šááý. Thééíír špááçééš lííght üüp, thééý ááréé pröömptééd ííñ pííçtüürééš ááñd špééééçh, ááñd thééý çááñ áášk föör áá möövéé.
seat-is-helped = héélpééd
helped-suggest = Šhööw méé
helped-say-choose = Prééšš áá brííght špááçéé, öör ööñéé ööf ýööüür çáárdš. Théé lííght büülb šhööwš áá gööööd möövéé.
helped-say-confirm = Ñööw prééšš théé tííçk.
helped-say-draw = Prééšš théé ýééllööw büüttööñ töö táákéé áá ñééw çáárd.
helped-say-trade = Prééšš théé štríípééd çáárd töö šwááp íít.
helped-say-pass = Ýööüü çááñ't plááý thííš tííméé. Prééšš théé áárrööw.
helped-say-forfeit = Prééšš áá çáárd töö gíívéé íít üüp.
helped-say-show = { $name }, íít'š ýööüür tüürñ. Prééšš théé štáár töö šéééé ýööüür çáárdš.
undo = Táákéé bááçk mý láášt möövéé
undo-title = Táákéé bááçk ýööüür láášt möövéé?
undo-warning = Ýööüü háávéé šééééñ çáárdš tháát çööméé láátéér, šöö thííš gááméé wííll béé máárkééd, ááñd wööñ't çööüüñt ííñ ráátííñgš.
undo-confirm = Táákéé íít bááçk
undo-count =
    { $count ->
        [one] { $count } möövéé táákééñ bááçk
       *[other] { $count } möövééš táákééñ bááçk
    }
home-headline = Plááý áá çáárd. Plááçéé áá çhííp. <em>Fíívéé ííñ áá rööw.</em>
home-play-now = Plááý ñööw
home-bot-level = Ågááííñšt áá bööt:
home-together = Plááý töögééthéér
home-new-table = Ñééw táábléé
home-join = Jööííñ
home-join-no-code = Å táábléé'š çöödéé ííš šííx lééttéérš ááñd ñüümbéérš, frööm Å töö Z ááñd 0 töö 9
my-tables = Mý tááblééš
my-tables-alone = Ñööböödý éélšéé ýéét
my-tables-not-started = Ñööt štáártééd
my-tables-unreachable = Théé šéérvéér çááñ't béé rééááçhééd jüüšt ñööw
my-tables-forget-title = Föörgéét thííš táábléé?
my-tables-forget-warning = Thííš déévííçéé wííll lööšéé íítš šééáát. Íf théé gááméé hááš béégüüñ, áá bööt táákééš öövéér, šöö tháát théé ööthéérš çááñ plááý ööñ.
my-tables-forget = Föörgéét íít
my-tables-forget-label = Föörgéét táábléé { $code }
my-tables-with = Wííth { $names }
my-tables-waiting = Wááíítííñg föör { $names }
my-tables-turn = Tüürñ { $number }
lobby-heading = Gááthéér rööüüñd
lobby-heading-free = Püüll üüp áá çhááíír
lobby-heading-full = Thííš táábléé ííš füüll
lobby-full = Théé hööšt hááš bééééñ tööld tháát ýööüü ááréé hééréé, ááñd çááñ máákéé rööööm. Ör štááý ááñd wáátçh: špééçtáátöörš šéééé ñöö çáárdš.
lobby-join = Táákéé áá šééáát
lobby-guest-name = Šhááréé thííš déévííçéé wííth
lobby-guest-join = Šééáát théém
lobby-shuffle = Šhüüffléé
lobby-teams-host = Töö çhááñgéé théé tééáámš, prééšš áá šééáát ááñd šwááp íít.
lobby-teams-free = Töö çhááñgéé tééáámš, prééšš ááñ éémptý šééáát ááñd möövéé töö íít.
lobby-teams-full = Töö çhááñgéé tééáámš, áášk théé hööšt, whöö çááñ šwááp ááñý twöö šééáátš.
lobby-invite = Íñvíítéé
lobby-rules = Rüülééš
lobby-change = Çhááñgéé
lobby-setup-title = Táábléé ááñd rüülééš
lobby-save = Šáávéé
lobby-seat-yours = ýööüü
lobby-seat-here = hééréé
lobby-change-colour =
    Çhááñgéé töö { $to ->
        [blue] blüüéé
        [green] grééééñ
       *[red] rééd
    }
lobby-change-colour-label =
    Çhááñgéé { $from ->
        [blue] blüüéé
        [green] grééééñ
       *[red] rééd
    } töö { $to ->
        [blue] blüüéé
        [green] grééééñ
       *[red] rééd
    }
lobby-seat-place = Šééáát { $number }, plááýííñg föör { colour-name }
lobby-seat-option = { $number }. { $name } ({ colour-name })
lobby-seat-option-empty = { $number }. Émptý ({ colour-name })
lobby-seat-move-player = Möövéé { $name } hééréé
lobby-seat-move = Möövéé töö thííš šééáát
lobby-seat-bot = Å bööt ííñ thííš šééáát
lobby-seat-no-bot = Ñööñéé
lobby-seat-swap = Šwááp wííth
lobby-seat-choose = Çhööööšéé áá šééáát
lobby-seat-give-up = Gíívéé üüp thííš šééáát
lobby-seat-remove = Réémöövéé frööm théé táábléé
lobby-seat-name = Ñááméé
lobby-seat-rename = Rééñááméé
lobby-waiting-for-players =
    { $count ->
        [one] Wááíítííñg föör { $count } mööréé plááýéér
       *[other] Wááíítííñg föör { $count } mööréé plááýéérš
    }
lobby-waiting-for-host = Wááíítííñg föör théé hööšt töö dééáál
lobby-waiting-for-deal = Wááíítííñg föör { $name } töö dééáál
lobby-unseated =
    { $count ->
        [1] Šöömééööñéé éélšéé ííš hééréé, wííth ñöö šééáát
       *[other] { $count } mööréé pééööpléé ááréé hééréé, wííth ñöö šééáátš
    }
lobby-make-room = Máákéé rööööm
lobby-start-now =
    { $bots ->
        [0] Máákéé íít { table-size }
        [one] Ådd { $bots } bööt föör { table-size }
       *[other] Ådd { $bots } böötš föör { table-size }
    }
lobby-ready = Évéérý šééáát ííš táákééñ
lobby-deal = Dééáál théé çáárdš
move-play =
    { $who ->
        [you] Ýööüü plááýééd { CARD($card) } ööñ { $space }
       *[other] { $name } plááýééd { CARD($card) } ööñ { $space }
    }
move-sequence =
    { $who ->
        [you]
            { $count ->
                [1] Ýööüü plááýééd { CARD($card) } ööñ { $space } föör áá šééqüüééñçéé!
               *[other] Ýööüü plááýééd { CARD($card) } ööñ { $space } föör { $count } šééqüüééñçééš!
            }
       *[other]
            { $count ->
                [1] { $name } plááýééd { CARD($card) } ööñ { $space } föör áá šééqüüééñçéé!
               *[other] { $name } plááýééd { CARD($card) } ööñ { $space } föör { $count } šééqüüééñçééš!
            }
    }
move-remove =
    { $who ->
        [you] Ýööüü plááýééd { CARD($card) } töö çlééáár { colour-name } frööm { $space }
       *[other] { $name } plááýééd { CARD($card) } töö çlééáár { colour-name } frööm { $space }
    }
move-dead =
    { $who ->
        [you] Ýööüü tráádééd áá dééáád { CARD($card) }
       *[other] { $name } tráádééd áá dééáád { CARD($card) }
    }
move-draw =
    { $who ->
        [you] Ýööüü drééw áá çáárd
       *[other] { $name } drééw áá çáárd
    }
move-forfeit =
    { $who ->
        [you] Ýööüü föörfééíítééd { CARD($card) }
       *[other] { $name } föörfééíítééd { CARD($card) }
    }
move-pass =
    { $who ->
        [you] Ýööüü háád ñööthííñg töö plááý, ááñd pááššééd
       *[other] { $name } háád ñööthííñg töö plááý, ááñd pááššééd
    }
move-lock =
    { $who ->
        [you] Ýööüü çhööšéé fíívéé çhíípš töö lööçk
       *[other] { $name } çhööšéé fíívéé çhíípš töö lööçk
    }
move-coached =
    { $who ->
        [you] Ýööüü gööt théé táábléé-táálk pééñááltý
       *[other] { $name } gööt théé táábléé-táálk pééñááltý
    }
move-agreed =
    { $who ->
        [you] Ýööüü ööfféérééd áá drááw, ááñd ááll áágrééééd
       *[other] { $name } ööfféérééd áá drááw, ááñd ááll áágrééééd
    }
move-resigned =
    { $who ->
        [you] Ýööüü rééšíígñééd
       *[other] { $name } rééšíígñééd
    }
move-timed-out = { $move } (ööüüt ööf tííméé)
move-spoken = { $move }.
player-left = { $name } lééft théé táábléé
player-removed = { $name } wááš réémöövééd frööm théé táábléé
player-changed-sides = { $name } çhááñgééd šíídééš töö éévééñ üüp théé tééáámš
stand-in-started = Å bööt ííš plááýííñg föör { $name }
stand-in-continues = Å bööt ííš štííll plááýííñg föör { $name }
stand-in-ended = { $name } ííš plááýííñg áágááííñ
seat-reissued = Théé hööšt máádéé áá ñééw lííñk töö { $name }'š šééáát
seat-reissued-by-owner = Théé šéérvéér'š ööwñéér máádéé áá ñééw lííñk töö { $name }'š šééáát
seat-returned = Théé hööšt gáávéé { $name }'š šééáát töö áá déévííçéé tháát ááškééd föör íít
seat-returned-by-owner = Théé šéérvéér'š ööwñéér gáávéé { $name }'š šééáát töö áá déévííçéé tháát ááškééd föör íít
host-changed = { $name } ííš ñööw théé hööšt
help-started = { $name } ñööw plááýš wííth héélp
help-ended = { $name } ñööw plááýš wííthööüüt héélp
move-taken-back = Théé möövéé wááš táákééñ bááçk
deck-reshuffled = Théé dííšçáárdš wééréé šhüüfflééd ííñtöö áá ñééw dééçk
card-lost = { $name } díídñ't drááw ííñ tííméé ááñd lööšééš áá çáárd
timer-set =
    { $unit ->
        [hour]
            { $count ->
                [one] Théé hööšt šéét théé tüürñ tííméér töö { $count } hööüür
               *[other] Théé hööšt šéét théé tüürñ tííméér töö { $count } hööüürš
            }
        [minute]
            { $count ->
                [one] Théé hööšt šéét théé tüürñ tííméér töö { $count } mííñüütéé
               *[other] Théé hööšt šéét théé tüürñ tííméér töö { $count } mííñüütééš
            }
       *[second]
            { $count ->
                [one] Théé hööšt šéét théé tüürñ tííméér töö { $count } šééçööñd
               *[other] Théé hööšt šéét théé tüürñ tííméér töö { $count } šééçööñdš
            }
    }
timer-stopped = Théé hööšt štööppééd théé tüürñ tííméér
timer-paused = { $name } pááüüšééd théé tííméér
timer-paused-by-host = Théé hööšt pááüüšééd théé tííméér
timer-restarted = { $name } rééštáártééd théé tííméér
timer-restarted-by-host = Théé hööšt rééštáártééd théé tííméér
timer-ran-out = Tííméé rááñ ööüüt, šöö áá bööt möövééd föör { $name }
timer-paused-when-idle = Ñööböödý hááš plááýééd föör áá whööléé rööüüñd, šöö théé tííméér ííš pááüüšééd
vote-withdrawn =
    { $question ->
        [draw] { $name } wííthdrééw théé ööfféér ööf áá drááw
        [resign] { $name } wííthdrééw théé prööpööšáál töö rééšíígñ
       *[rematch] { $name } wííthdrééw théé ööfféér ööf áá réémáátçh
    }
vote-turned-down =
    { $question ->
        [draw] { $name } tüürñééd dööwñ théé ööfféér ööf áá drááw
        [resign] { $name } tüürñééd dööwñ théé prööpööšáál töö rééšíígñ
       *[rematch] { $name } tüürñééd dööwñ théé réémáátçh
    }
vote-lapsed =
    { $question ->
        [draw] Théé ööfféér ööf áá drááw hááš láápšééd
        [resign] Théé vöötéé ööñ whééthéér töö rééšíígñ hááš láápšééd
       *[rematch] Théé ööfféér ööf áá réémáátçh hááš láápšééd
    }
table-talk-called = { $caller } çáállééd táábléé táálk ööñ { $name }
table-talk-upheld = Táábléé táálk bý { $name }: éévéérýööñéé ööñ tháát šíídéé föörfééíítš áá çáárd
table-talk-dismissed = Théé çááll ööf táábléé táálk ööñ { $name } wááš dííšmííššééd
table-talk-lapsed = Théé çááll ööf táábléé táálk ööñ { $name } hááš láápšééd
notice-in-english = { $text }
owner-title = Ýööüür šéérvéér
owner-locked-title = Thííš páágéé ííš föör théé šéérvéér'š ööwñéér
owner-locked = Töö ööpééñ íít, štáárt Šééqüüééñçéé áágááííñ ööñ théé çöömpüütéér tháát rüüñš íít. Gáámééš üüñdéér wááý çáárrý ööñ.
owner-who = Whöö çááñ jööííñ
owner-reach =
    { $reach ->
       *[computer] Öñlý thííš çöömpüütéér çááñ jööííñ
        [network] Déévííçééš ööñ ýööüür hööméé ñéétwöörk çááñ jööííñ
        [internet] Pééööpléé çááñ jööííñ frööm ááñýwhééréé
    }
owner-lan = Léét ííñ théé hööméé ñéétwöörk
owner-lan-hint = Föör phööñééš ááñd TVš ööñ théé šááméé Wíí-Fíí. Íf ýööüür fíírééwááll ááškš, áállööw íít.
owner-lan-offline = Ñöö hööméé ñéétwöörk wááš fööüüñd. Çhééçk thííš çöömpüütéér'š Wíí-Fíí.
owner-lan-link = Lííñk föör théé hööméé ñéétwöörk
owner-tunnel = Íñvíítéé öövéér théé ííñtéérñéét
owner-tunnel-offer = Íf ýööüü ííñvíítéé öövéér théé ííñtéérñéét, ááñýööñéé wííth théé lííñk çááñ rééááçh théé gááméé, thrööüügh Çlööüüdflááréé.
owner-tunnel-warning = Åñýööñéé wííth théé lííñk çááñ rééááçh théé gááméé, thrööüügh Çlööüüdflááréé.
owner-tunnel-link = Lííñk föör théé ííñtéérñéét
owner-tunnel-changes = Théé lííñk ííš ñééw ééááçh tííméé. Plááýéérš whöö ööpééñ áá ñééw ööñéé çááñ áášk föör thééíír šééáátš bááçk.
owner-tunnel-starting = Öpééñííñg áá lííñk ááñd çhééçkííñg tháát íít wöörkš. Thííš çááñ táákéé áá mííñüütéé…
owner-tunnel-missing = Thííš ñéééédš çlööüüdfláárééd, áá fréééé pröögráám frööm Çlööüüdflááréé. Íñštááll íít, ááñd théé lííñk wííll ööpééñ bý íítšéélf.
owner-tunnel-get = Géét çlööüüdfláárééd
owner-tunnel-failing = Théé ííñtéérñéét lííñk ííš dööwñ. Çhééçk thííš çöömpüütéér'š çööññééçtííööñ. Trýííñg áágááííñ…
owner-qr-label = QR çöödéé ööf { $link }
owner-lasting = Åñ ááddrééšš tháát lááštš
owner-lasting-hint = Íñštááll Tááíílšçááléé, rüüñ { $command }, ááñd pááštéé théé ááddrééšš tháát íít šhööwš. Åñööthéér tüüññéél'š ááddrééšš wöörkš töööö.
owner-lasting-save = Šáávéé
owner-tables = Tááblééš
owner-tables-none = Thééréé ááréé ñöö tááblééš ýéét.
owner-tables-hint = Hááš šöömééööñéé lööšt thééíír šééáát? Prééšš thééíír ñááméé töö máákéé théém áá ñééw lííñk.
owner-tables-more = Šhööw mööréé
owner-phase =
    { $phase ->
        [lobby] Ñööt štáártééd
       *[playing] Plááýííñg
        [over] Fííñííšhééd
    }
owner-reissue-title = Å ñééw lííñk föör { $name }
owner-reissue-warning = Évéérýööñéé áát théé táábléé ííš tööld, ááñd théé déévííçéé tháát háád thííš šééáát lööšééš íít.
owner-reissue = Máákéé théé lííñk
owner-saved-title = Bááçkííñg üüp ááñd štööppííñg
owner-saved = Évéérý möövéé ííš šáávééd ááš íít ííš máádéé. Å bááçküüp hööldš éévéérýööñéé'š çáárdš, šöö kéééép íít prííváátéé.
owner-backup = Dööwñlööáád áá bááçküüp
owner-backup-damaged =
    { $count ->
        [one] Théé bááçküüp wááš máádéé, büüt { $count } táábléé öör gááméé ííñ íít ííš dáámáágééd
       *[other] Théé bááçküüp wááš máádéé, büüt { $count } tááblééš öör gáámééš ííñ íít ááréé dáámáágééd
    }
owner-stop = Štööp théé šéérvéér
owner-stop-title = Štööp théé šéérvéér?
owner-stop-warning = Ñööböödý çááñ plááý üüñtííl ýööüü štáárt íít áágááííñ. Évéérý táábléé ííš kéépt.
owner-stopped-title = Šééqüüééñçéé hááš štööppééd
owner-stopped = Évéérý táábléé ííš kéépt. Štáárt Šééqüüééñçéé áágááííñ töö çáárrý ööñ.
own-seat-title = Whöö ííš plááýííñg ööñ thííš déévííçéé?
own-seat-open = Plááý ááš { $name }
own-seat-play-here = Plááý thííš šééáát ööñ thííš déévííçéé
player-page = Ýööüür plááýéér ááñd déévííçééš
player-title = Ýööüür plááýéér
player-about = Ýööüür gáámééš ááñd grööüüpš fööllööw ýööüü, wííth ñöö pááššwöörd.
player-none = Ñööböödý hááš gíívééñ áá ñááméé ööñ thííš déévííçéé ýéét.
player-save-name = Šáávéé
player-renamed = Ýööüür ñááméé ííš šáávééd
player-sharing = Öñ thííš déévííçéé
player-sharing-hint = Éááçh pééršööñ whöö šháárééš íít kéééépš thééíír ööwñ gáámééš, šöö áá çhííld ñéééédš ñöö déévííçéé.
player-add = Ådd áá plááýéér
player-add-name = Thééíír ñááméé
player-add-confirm = Ådd
player-no-name = Ñöö ñááméé ýéét
player-devices = Ýööüür déévííçééš
player-device-unknown = Å brööwšéér
player-device-this = Thííš ööñéé
player-device-seen = Láášt üüšééd { $date }
player-device-add = Ådd áá déévííçéé
player-device-add-hint = Šçááñ thííš wííth théé ööthéér déévííçéé, öör ööpééñ théé lííñk thééréé. Ít wöörkš ööñçéé, wííthííñ { $minutes } mííñüütééš.
player-link-warning = Whööéévéér ööpééñš íít çááñ plááý ááš ýööüü, šöö kéééép íít prííváátéé.
player-device-added = Théé déévííçéé ííš ááddééd
player-device-remove = Réémöövéé
player-device-remove-title = Réémöövéé thííš déévííçéé?
player-device-remove-warning = Ít wííll lööšéé ýööüür šééáátš ááñd grööüüpš áát ööñçéé. Ýööüür ööthéér déévííçééš kéééép théém.
player-device-last-warning = Thííš ííš ýööüür ööñlý déévííçéé. Wííthööüüt íít, ööñlý áá grööüüp'š öörgááñííšéér çááñ brííñg bááçk ýööüür rééšüültš, ááñd ööñlý ííñ tháát grööüüp.
player-data = Ýööüür dáátáá
player-download = Dööwñlööáád íít ááll
player-delete = Dééléétéé mý plááýéér
player-delete-title = Dééléétéé ýööüür plááýéér?
player-delete-warning = Ýööüür gáámééš, pröögrééšš ááñd déévííçééš ááréé dééléétééd föör gööööd. Íñ ýööüür grööüüpš, théé ööthéérš kéééép thééíír rééšüültš, wííthööüüt ýööüür ñááméé.
player-deleted = Ýööüür plááýéér ííš dééléétééd
link-title = Å prííváátéé lííñk
link-device = Plááý ááš { $name } ööñ thííš déévííçéé?
link-device-unnamed = Brííñg ýööüür gáámééš töö thííš déévííçéé?
link-device-hint = Ýööüür tááblééš, grööüüpš ááñd pröögrééšš çööméé töööö.
link-device-accept = Ådd thííš déévííçéé
link-member = Wéélçööméé bááçk, { $name }
link-member-hint = Thííš lííñk gíívééš ýööüü ýööüür plááçéé ááñd rééšüültš ííñ { $group }.
link-member-accept = Réétüürñ töö théé grööüüp
own-game-outcome =
    { $outcome ->
        [won] Wööñ
        [lost] Lööšt
       *[drawn] Drááwñ
    }
progress-title = Ýööüür pröögrééšš
progress-loading = Löööökííñg üüp ýööüür gáámééš…
progress-counted = Thééšéé ááréé ýööüür gáámééš áágááííñšt ööñéé bööt, ööüüt ööf ýööüür láášt { $count } ööf ááñý kííñd. Å gááméé ííš lééft ööüüt ííf íít wááš rééšüümééd, áá möövéé wááš táákééñ bááçk, öör áá bööt plááýééd föör ýööüü.
progress-levels = Ågááííñšt ééááçh bööt
progress-results =
    { $games ->
        [0] Ñööt plááýééd ýéét
       *[other]
            { $drawn ->
                [0] Wööñ { $won } ööf { $games }
               *[other] Wööñ { $won } ööf { $games }, drééw { $drawn }
            }
    }
progress-step =
    { $direction ->
        [up] Štéép üüp töö { bot-level }
       *[down] Štéép dööwñ töö { bot-level }
    }
progress-step-why = Ýööüü wööñ { $won } ööf ýööüür láášt { $games } gáámééš áát thííš léévéél.
progress-mistakes = Mííštáákééš péér gááméé
progress-no-reviews = Fííñííšh áá gááméé áágááííñšt áá bööt, ááñd ííñ áá mííñüütéé öör šöö théé çööááçh wííll háávéé çööüüñtééd ýööüür mííštáákééš.
progress-plot = Éááçh báár ííš áá gááméé.
progress-plot-line = Éááçh báár ííš áá gááméé, ááñd théé lííñéé ííš théé áávééráágéé ööf théé láášt { $count }.
progress-game =
    { $count ->
        [one] { $date }: ööñéé mííštáákéé
       *[other] { $date }: { $count } mííštáákééš
    }
progress-too-early =
    { $count ->
        [one] Öñéé mööréé gááméé wííll šhööw whííçh wááý ýööüü ááréé hééáádííñg.
       *[other] { $count } mööréé gáámééš wííll šhööw whííçh wááý ýööüü ááréé hééáádííñg.
    }
progress-trend =
    { $kind ->
        [fewer] Ýööüü ááréé íímpröövííñg: { $now } áá gááméé ííñ ýööüür láášt { $games }, dööwñ frööm { $before }.
        [more] Ýööüü máádéé { $now } áá gááméé ííñ ýööüür láášt { $games }, üüp frööm { $before }.
       *[steady] Ñöö çlééáár çhááñgéé: { $now } áá gááméé ííñ ýööüür láášt { $games }, ááñd { $before } bééfööréé tháát.
    }
progress-habit = Ýööüür çöömmööñééšt mííštáákéé
progress-no-habit = Ñööñéé štááñdš ööüüt šöö fáár.
progress-kind =
    { $kind ->
        [missed_win] Mííššííñg áá wííñ
        [missed_sequence] Mííššííñg áá šééqüüééñçéé
        [missed_block] Ñööt blööçkííñg
        [missed_removal] Ñööt réémöövííñg áá çhííp
        [missed_trade] Kéééépííñg áá dééáád çáárd
        [wasted_jack] Špééñdííñg áá jááçk töööö šööööñ
       *[missed_build] Büüííldííñg ííñ théé wrööñg plááçéé
    }
progress-kind-count =
    { $games ->
        [one] { $count } tíímééš ííñ ýööüür láášt gááméé
       *[other] { $count } tíímééš ííñ ýööüür láášt { $games } gáámééš
    }
progress-kind-advice =
    { $kind ->
        [missed_win] Bééfööréé ééááçh möövéé, löööök föör fööüür ööf ýööüür çhíípš ííñ áá rööw. Çöörñéérš çööüüñt.
        [missed_sequence] Bééfööréé ééááçh möövéé, löööök föör fööüür ööf ýööüür çhíípš ííñ áá rööw. Çöörñéérš çööüüñt.
        [missed_block] Löööök áát théé ööthéér šíídéé'š lööñgééšt lííñéé bééfööréé ýööüü löööök áát ýööüür ööwñ.
        [missed_removal] Å ööñéé-ééýééd jááçk ííš áát íítš bééšt áágááííñšt áá lííñéé tháát ííš ñééáárlý fííñííšhééd.
        [missed_trade] Tráádííñg áá dééáád çáárd ííš fréééé, ááñd ýööüü štííll géét ýööüür tüürñ.
        [wasted_jack] Kéééép áá jááçk üüñtííl íít fííñííšhééš áá šééqüüééñçéé öör štööpš ööñéé.
       *[missed_build] Çhööööšéé špááçééš tháát lííéé ööñ twöö ööf ýööüür lííñééš áát ööñçéé, wííth rööööm föör fíívéé.
    }
progress-training = Püüžžlééš tháát trááííñ íít
progress-streak =
    { $count ->
        [0] Štáárt áá štrééáák töödááý
        [one] Öñéé dááý šöö fáár
       *[other] { $count } dááýš ííñ áá rööw
    }
progress-longest =
    { $count ->
        [one] Ýööüür bééšt ííš ööñéé dááý
       *[other] Ýööüür bééšt ííš { $count } dááýš
    }
progress-solve-today = Šöölvéé töödááý'š püüžžléé
push-title =
    { $kind ->
        [full] Évéérý šééáát ííš táákééñ. Ýööüü çááñ dééáál
        [started] Théé táábléé ííš štáártííñg
        [over] Théé gááméé ííš öövéér
        [expiring] Ýööüür gááméé wííll šööööñ béé dééléétééd
       *[turn] Ýööüür tüürñ
    }
push-company =
    { $others ->
        [0] Ýööüür gááméé wííth { $name }
        [one] Ýööüür gááméé wííth { $name } ááñd ööñéé ööthéér
       *[other] Ýööüür gááméé wííth { $name } ááñd { $others } ööthéérš
    }
push-you-lead = { push-company }. Ýööüü plááý fííršt.
push-result =
    { $count ->
        [0] Ít ííš áá drááw.
        [1] { $name } wööñ.
       *[other] { $name }'š tééáám wööñ.
    }
push-keep =
    { $days ->
        [one] Táábléé { $code } hááš ööñlý áá dááý öör šöö lééft. Öpééñ íít töö kéééép íít.
       *[other] Táábléé { $code } hááš { $days } dááýš lééft. Öpééñ íít töö kéééép íít.
    }
push-service-unknown = Thííš šéérvéér dööééšñ't šééñd töö thííš brööwšéér'š püüšh šéérvííçéé. Ítš ööwñéér çááñ áádd íít wííth --püüšh-hööštš
push-key-invalid = Théé šüübšçrííptííööñ'š kééý ííšñ't áá P-256 püüblííç kééý
too-many-subscriptions = Thííš šééáát áálrééáádý ñöötíífííééš { $most } brööwšéérš. Tüürñ ñöötíífííçáátííööñš ööff ííñ ööñéé ööf théém
unknown-player = Thííš déévííçéé ííš ñöö lööñgéér šíígñééd ííñ ááš tháát plááýéér
cross-site-request = Tháát çááñ béé dööñéé ööñlý frööm thííš šéérvéér'š ööwñ páágééš
link-spent = Tháát lííñk hááš bééééñ üüšééd öör hááš ééxpíírééd; áášk föör áá ñééw ööñéé
no-such-device = Tháát déévííçéé ííšñ't ööñéé ööf ýööüürš
no-seat-of-yours = Ýööüü háávéé ñöö šééáát áát tháát táábléé
seat-has-player = Tháát šééáát áálrééáádý béélööñgš töö áá plááýéér
player-already-seated = Tháát plááýéér áálrééáádý hááš áá šééáát áát thííš táábléé
player-needs-name = Gíívéé ýööüür ñááméé bééfööréé ýööüü jööííñ áá grööüüp
too-many-devices = Å plááýéér çááñ béé ööñ áát mööšt { $most } déévííçééš; réémöövéé ööñéé fííršt
too-many-players-here = Å déévííçéé çááñ hööld áát mööšt { $most } plááýéérš; réémöövéé ööñéé fííršt
too-many-players = Töööö mááñý ñééw plááýéérš; trý áágááííñ ííñ { $seconds } š
too-many-puzzles = Pröögrééšš çááñ béé kéépt föör áát mööšt { $most } püüžžlééš
preferences-too-large = Prééféérééñçééš çááñ táákéé áát mööšt { $most } býtééš
no-such-group = Thééréé ííš ñöö grööüüp áát tháát lííñk; íít mááý háávéé bééééñ rééplááçééd, šöö áášk föör théé ñééw ööñéé
members-only = Öñlý théé grööüüp'š méémbéérš çááñ döö tháát
organisers-only = Öñlý ööñéé ööf théé grööüüp'š öörgááñííšéérš çááñ döö tháát
no-such-member = Tháát pééršööñ ííšñ't ííñ thííš grööüüp
removed-from-group = Ýööüü wééréé réémöövééd frööm thííš grööüüp; ááñ öörgááñííšéér çááñ léét ýööüü bááçk ííñ
group-full = Å grööüüp çááñ háávéé áát mööšt { $most } méémbéérš
too-many-entries = Thííš grööüüp hááš háád { $most } méémbéérš öövéér théé ýééáárš, ááñd çááñ táákéé ñöö ñééw ööñééš
too-many-groups = Å plááýéér çááñ béé ííñ áát mööšt { $most } grööüüpš; lééáávéé ööñéé fííršt
organiser-needs-player = Öñlý áá méémbéér whöö hááš jööííñééd frööm áá déévííçéé çááñ béé ááñ öörgááñííšéér
last-organiser = Å grööüüp ñéééédš ááñ öörgááñííšéér; ááppööííñt ááñööthéér fííršt
merge-with-itself = Çhööööšéé twöö díífféérééñt pééööpléé töö méérgéé
merge-into-absent = Tháát wööüüld šhüüt { $name } ööüüt ööf théé grööüüp; méérgéé théém théé ööthéér wááý rööüüñd
member-cannot-play = { $name } hááš töö jööííñ théé grööüüp frööm áá déévííçéé bééfööréé áá šééáát çááñ béé kéépt föör théém
too-many-screens = Å grööüüp çááñ háávéé áát mööšt { $most } TVš; réémöövéé ööñéé fííršt
bad-screen-code = Tháát ííšñ't áá TV'š çöödéé; íít hááš šííx lééttéérš ááñd díígíítš
no-such-result = Tháát gááméé ííšñ't ööñéé ööf thííš grööüüp'š
teams-unequal = Évéérý tééáám müüšt háávéé théé šááméé ñüümbéér ööf plááýéérš
result-needs-member = Åt lééáášt ööñéé plááýéér müüšt béé áá méémbéér ööf théé grööüüp
member-listed-twice = Éááçh pééršööñ çááñ háávéé ööñlý ööñéé šééáát
bad-result-date = Gíívéé áá dáátéé frööm { $year } üüp töö töödááý
too-many-results = Gáámééš çááñ béé ééñtéérééd bý hááñd ööñlý üüñtííl áá grööüüp hááš { $most }
no-such-season = Thííš grööüüp hááš ñöö šüüçh šééáášööñ
season-has-no-games = Å šééáášööñ çááñ béé çlööšééd ööñlý ööñçéé íít hááš áá gááméé
season-stays-closed = Öñlý théé šééáášööñ tháát wááš çlööšééd láášt çááñ béé rééööpééñééd, ááñd ööñlý ííñ théé šááméé ýééáár
too-many-seasons = Å ýééáár çááñ háávéé áát mööšt { $most } šééáášööñš
owner-only = Öñlý théé šéérvéér'š ööwñéér çááñ döö tháát. Štáárt Šééqüüééñçéé áágááííñ ööñ íítš çöömpüütéér töö ööpééñ théé ööwñéér'š páágéé
owner-bad-address = Wríítéé jüüšt théé štáárt ööf áá lííñk, šüüçh ááš httpš://gáámééš.ééxáámpléé.öörg
owner-set-at-start = Tháát wááš šéét ööñ théé çöömmááñd lííñéé, šöö çhááñgéé íít thééréé ááñd štáárt áágááííñ
owner-tunnel-untrusted = Töö ííñvíítéé öövéér théé ííñtéérñéét, áádd { $address } töö --trüüštééd-prööxííééš ááñd štáárt áágááííñ
owner-backup-postgresql = Bááçk üüp áá PööštgrééŠQL dáátáábáášéé wííth íítš ööwñ pg_düümp
owner-backup-failed = Ñöö bááçküüp çööüüld béé máádéé. { $cause }
players-only = Öñlý áá plááýéér wííth áá šééáát çááñ döö tháát
host-only = Öñlý théé hööšt çááñ döö tháát
unknown-token = Tháát töökééñ dööééšñ't béélööñg töö áá šééáát áát thííš táábléé
no-such-seat = Thééréé ííš ñöö šééáát { $seat }; šééáátš ááréé 0 töö { $last }
game-started = Théé gááméé hááš áálrééáádý štáártééd
game-not-started = Théé gááméé háášñ't štáártééd ýéét
seat-count = Å táábléé föör { $players } ñéééédš { $players } šééáátš, ñööt { $count }
resume-game-over = Tháát gááméé ííš öövéér; çhööööšéé ááñ ééáárlííéér möövéé töö plááý ööñ frööm
resume-needs-one-person = Å rééçöörd šhööwš éévéérý çáárd, šöö ööñlý ööñéé pééršööñ çááñ plááý ööñ frööm íít
table-full = Évéérý šééáát ííš táákééñ; ýööüü çááñ wáátçh, öör áášk théé hööšt föör áá šééáát
seat-taken = Tháát šééáát ííš táákééñ
rename-in-team-game = Ñáámééš çááñ't béé çhááñgééd düürííñg áá tééáám gááméé
bad-seat-order = Théé öördéér müüšt lííšt ééááçh šééáát frööm 0 töö { $last } ööñçéé
too-many-seated = { $people } pééööpléé ááréé šééáátééd, šöö théé táábléé çááñ't béé föör { $players }
no-such-side = Thííš táábléé hááš šíídééš 0 töö { $last }
red-needs-three-sides = Rééd ííš ííñ plááý ööñlý whééñ thééréé ááréé thréééé šíídééš
resumed-table-is-fixed = Thííš táábléé plááýš ööñ frööm áá rééçöörd, šöö íítš šééáátš ááñd rüülééš ááréé fííxééd
seats-still-empty =
    { $count ->
        [one] Å šééáát ííš štííll éémptý; wááíít föör áá plááýéér, öör áádd áá bööt
       *[other] { $count } šééáátš ááréé štííll éémptý; wááíít föör áá plááýéér, öör áádd áá bööt
    }
stale-move = Théé gááméé hááš möövééd ööñ šííñçéé ýööüü çhööšéé tháát; löööök áágááííñ
nothing-to-draw = Ýööüü háávéé ñöö çáárd töö drááw
player-still-here = { $name } ííš štííll hééréé; gíívéé théém áá mííñüütéé töö möövéé
no-stand-in = Ñöö bööt ííš plááýííñg föör { $name }
player-connected = { $name } ííš çööññééçtééd, ááñd çááñ möövéé théé šééáát frööm thééíír ööwñ mééñüü
seat-request-gone = Tháát rééqüüééšt hááš bééééñ ááñšwéérééd öör wííthdrááwñ
table-moved-on = Théé táábléé hááš möövééd ööñ
no-person-in-seat = Ñöö pééršööñ hááš tháát šééáát
chat-in-team-game = Thééréé ííš ñöö çháát düürííñg áá tééáám gááméé; šééñd áá rééááçtííööñ ííñštééáád
no-timer = Thííš táábléé hááš ñöö tüürñ tííméér
table-talk-own-side = Táábléé táálk ííš çáállééd ööñ ááñ ööppööñééñt, ñööt ööñ ýööüür ööwñ šíídéé
table-talk-by-bot = Böötš dööñ't táálk
table-talk-pending = Théé hööšt hááš ýéét töö rüüléé ööñ théé láášt çááll
table-talk-already-paid = Tháát šíídéé hááš áálrééáádý pááííd föör táábléé táálk thííš rööüüñd
table-talk-not-called = Ñööböödý hááš çáállééd táábléé táálk
table-talk-allowed = Tééáám-máátééš mááý táálk áát thííš táábléé
undo-needs-bots = Å möövéé çááñ béé táákééñ bááçk ööñlý whééñ ýööüü plááý áálööñéé áágááííñšt böötš
undo-with-stand-in = Táákéé ýööüür šééáát bááçk frööm théé bööt fííršt
nothing-to-undo = Ýööüü háávéé ñöö möövéé töö táákéé bááçk
no-vote = Thééréé ííš ñööthííñg töö vöötéé ööñ
vote-of-other-side = Tháát ííš föör théé ööthéér šíídéé töö dééçíídéé
vote-already-open =
    { $question ->
        [draw] Thééréé ííš áálrééáádý áá vöötéé ööñ whééthéér töö drááw
        [resign] Thééréé ííš áálrééáádý áá vöötéé ööñ whééthéér töö rééšíígñ
       *[rematch] Thééréé ííš áálrééáádý áá vöötéé ööñ áá réémáátçh
    }
draw-offered-too-soon = Ýööüür šíídéé çááñ ööfféér ááñööthéér drááw ááftéér íítš ñééxt tüürñ
bots-refuse-draw = Böötš áágréééé töö áá drááw ööñlý whííléé théé bööáárd ííš füüll
reissued-seat-must-play = Thííš šééáát hááš áá ñééw lííñk; plááý áá tüürñ frööm íít fííršt
rematch-too-soon = Å réémáátçh çöömééš ááftéér théé gááméé ííš öövéér
no-such-table = Thééréé ííš ñöö táábléé wííth tháát çöödéé; íít mááý háávéé ééxpíírééd
no-such-game = Thééréé ííš ñöö fííñííšhééd gááméé áát tháát lííñk
no-such-puzzle = Thééréé ííš ñöö püüžžléé áát tháát lííñk
record-not-yet = Théé rééçöörd šhööwš éévéérý çáárd, šöö íít wááíítš üüñtííl théé gááméé ííš öövéér
seat-since-lost = Tháát šééáát hááš šííñçéé bééééñ gíívééñ üüp, möövééd öör rééííššüüééd
hints-off = Hííñtš ááréé ööff áát thííš táábléé; théé hööšt çááñ áállööw théém bééfööréé áá dééáál
name-empty = Å ñááméé çááñ't béé éémptý
name-too-long = Å ñááméé çááñ háávéé áát mööšt { $most } çháárááçtéérš, ñööt { $count }
message-empty = Å mééššáágéé çááñ't béé éémptý
message-too-long = Å mééššáágéé çááñ háávéé áát mööšt { $most } çháárááçtéérš, ñööt { $count }
too-many-requests = Töööö mááñý rééqüüééštš; trý áágááííñ ííñ { $seconds } š
too-many-tables = Töööö mááñý ñééw tááblééš; trý áágááííñ ííñ { $seconds } š
too-many-wrong-codes = Töööö mááñý wrööñg táábléé çöödééš; trý áágááííñ ííñ { $seconds } š
too-many-analyses = Töööö mááñý hííñtš ááñd réévííééwš; trý áágááííñ ííñ { $seconds } š
too-many-messages = Töööö mááñý mééššáágééš; trý áágááííñ ííñ { $seconds } š
too-many-seat-requests = Töööö mááñý rééqüüééštš föör šééáátš; trý áágááííñ ííñ { $seconds } š
too-many-connections = Töööö mááñý çööññééçtííööñš frööm ýööüür ñéétwöörk
too-many-watchers = Töööö mááñý pééööpléé ááréé wáátçhííñg thííš táábléé
server-full = Théé šéérvéér ííš füüll; trý áágááííñ šööööñ
server-busy = Théé šéérvéér ííš véérý büüšý, šöö gáámééš áálrééáádý üüñdéér wááý çööméé fííršt. Trý áágááííñ ííñ áá mííñüütéé
server-behind = Théé šéérvéér ííš véérý büüšý ááñd çööüüldñ't géét töö tháát. Ýööüür gááméé ííš šááféé; trý áágááííñ šööööñ
coach-busy = Théé çööááçh ííš büüšý; trý áágááííñ ííñ áá möömééñt
worker-stopped = Å wöörkéér štööppééd; trý áágááííñ
database-away = Théé šéérvéér çááñ't šáávéé öör lööáád gáámééš jüüšt ñööw. Ýööüür gááméé ííš šááféé; trý áágááííñ šööööñ
request-too-large = Tháát rééqüüééšt ííš töööö láárgéé: théé líímíít ííš 1 MB wííth áá rééçöörd, ááñd 16 KB wííthööüüt
bad-request = Théé rééqüüééšt çááñ't béé rééáád
no-such-route = Thééréé ííš ñöö šüüçh rööüütéé; /dööçš lííštš théém
wrong-method = Tháát rööüütéé dööééšñ't táákéé thííš mééthööd; /dööçš lííštš thööšéé tháát íít dööééš
token-needed = Thííš ñéééédš áá töökééñ, ííñ théé hééáádéér Åüüthööríížáátííööñ: Bééááréér
request-not-an-object = Šééñd áá JŠÖÑ ööbjééçt, wííth théé hééáádéér Çööñtééñt-Týpéé: áápplííçáátííööñ/jšööñ
request-not-unicode = Théé rééqüüééšt hööldš tééxt tháát ííšñ't váálííd Üñííçöödéé
request-field-missing = Théé rééqüüééšt ñéééédš { $field }
request-field-unknown = Thééréé ííš ñöö fííééld { $field }
request-field-invalid = { $field }: { $reason }
socket-needs-hello = Théé fííršt mééššáágéé müüšt béé { "{" }"töökééñ": "..."{ "}" }, öör ñüüll töö wáátçh
colours-repeated = çöölööüürš ñéééédš áá díífféérééñt çöölööüür föör ééááçh ööf théé { $sides } šíídééš
settings-large-print = Láárgéé prííñt
settings-theme = Thééméé
settings-theme-auto = Åüütöömáátííç
settings-theme-light = Lííght
settings-theme-dark = Dáárk
settings-confirm = Çööñfíírm ééááçh möövéé
settings-confirm-touch = Bý tööüüçh
settings-confirm-always = Ålwááýš
settings-confirm-never = Ñéévéér
settings-mark-spaces = Máárk mý špááçééš
settings-mark-spaces-hint = Öñ ýööüür tüürñ, tííñt théé špááçééš tháát ýööüür çáárdš çááñ táákéé.
settings-four-colour = Fööüür-çöölööüür dééçk
settings-four-colour-hint = Grééééñ çlüübš ááñd blüüéé dííáámööñdš.
settings-sounds = Šööüüñdš
settings-volume = Vöölüüméé
settings-vibrate = Vííbráátéé ööñ mý tüürñ
settings-turn-in-title = Šhööw mý tüürñ ííñ théé tááb'š tíítléé
settings-animations = Åñíímáátííööñš
settings-animations-hint = Ålwááýš ööff ííf ýööüür déévííçéé ááškš föör réédüüçééd möötííööñ.
settings-speech = Šááý áálööüüd
settings-speech-off = Ñööthííñg
settings-speech-moves = Möövééš
settings-speech-cards = Mý çáárdš töööö
settings-speech-off-hint = Thííš déévííçéé çááñ šááý ééááçh möövéé, ááñd whööšéé tüürñ íít ííš.
settings-speech-moves-hint = Éááçh möövéé ííš šááííd, ááñd whööšéé tüürñ íít ííš.
settings-speech-cards-hint = Ýööüür ööwñ çáárdš ááréé šááííd töööö, šöö üüšéé ééáárphööñééš. Å šháárééd déévííçéé ñéévéér šááýš théém.
settings-speech-no-voice = Thííš déévííçéé hááš ñöö vööííçéé föör thííš lááñgüüáágéé. Ýööüü çááñ áádd ööñéé ííñ íítš ööwñ šééttííñgš.
new-table-title = Ñééw táábléé
new-table-way = Hööw wííll ýööüü plááý?
new-table-people = Hööw mááñý pééööpléé?
setup-table-size = Táábléé
new-table-teams = Tééáámš
new-table-more-bots = Å láárgéér táábléé, wííth böötš
new-table-bot-level = Bööt léévéél
new-table-open = Öpééñ théé táábléé
new-table-way-own = Öwñ šçrééééñš
new-table-way-own-hint = Évéérýööñéé ööpééñš ýööüür lííñk, ííñ théé rööööm öör ááçrööšš théé wöörld.
new-table-way-tv = Öñ thííš TV
new-table-way-tv-hint = Thííš šçrééééñ šhööwš théé bööáárd töö théé rööööm, ááñd phööñééš ááréé théé hááñdš.
new-table-way-pass = Öñéé déévííçéé
new-table-way-pass-hint = Páášš thííš déévííçéé rööüüñd. Å çüürtááííñ fáállš béétwééééñ hááñdš.
new-table-uneven = { $count } pééööpléé çááñ't föörm ééqüüáál tééáámš, šöö áá bööt máákééš üüp théé šíídéé.
new-table-size =
    { $bots ->
        [0] { table-size }
        [one] { table-size } + { $bots } bööt
       *[other] { table-size } + { $bots } böötš
    }
setup-timer = Tüürñ tííméér
setup-timer-none = Ñööñéé
setup-drawing = Drááwííñg çáárdš
setup-drawing-relaxed = Réélááxééd
setup-drawing-relaxed-hint = Çáárdš ááréé drááwñ föör ýööüü.
setup-drawing-strict = Štrííçt
setup-drawing-strict-hint = Åš prííñtééd: drááw föör ýööüüršéélf bééfööréé théé ñééxt plááýéér möövééš, öör lööšéé théé çáárd.
setup-hints = Ållööw hííñtš
setup-hints-hint = Thééý ááréé áálwááýš ööñ whééñ ýööüü plááý böötš áálööñéé.
setup-as-printed = Åš prííñtééd
setup-talk = Ådvííçéé béétwééééñ tééáám-máátééš
setup-talk-quiet = Ñööt áállööwééd
setup-talk-penalty = Çööštš áá çáárd
setup-talk-chat = Ållööwééd, wííth çháát
setup-sequences = Šééqüüééñçééš töö wííñ
setup-hand-size = Çáárdš ííñ áá hááñd
setup-trades = Dééáád çáárdš tráádééd áá tüürñ
setup-wild-jacks = Wííld jááçkš
setup-must-trade = Dééáád çáárdš müüšt béé tráádééd
setup-full-board = Å füüll bööáárd ííš áá drááw
setup-lock-five = Lööçk ööñlý fíívéé çhíípš
setup-lock-five-hint = Íñ áá lööñgéér rüüñ, théé špááréé çhíípš çááñ štííll béé réémöövééd.
setup-board = Å díífféérééñt bööáárd
setup-board-hint = Šhüüffléé théé špááçééš, öör týpéé öör pááštéé théé bööáárd tháát ýööüü ööwñ.
setup-board-label = Théé bööáárd: tééñ rööwš ööf tééñ çáárdš, wííth ** föör áá çöörñéér
setup-board-shuffle = Šhüüffléé áágááííñ
setup-board-usual = Štáárt frööm théé üüšüüáál bööáárd
setup-house-rules = Hööüüšéé rüülééš
setup-house-rules-on = { $count } ööñ
setup-wild-suits =
    { $suits ->
       *[CD] Çlüübš ááñd dííáámööñdš
        [CH] Çlüübš ááñd hééáártš
        [CS] Çlüübš ááñd špáádééš
        [DH] Dííáámööñdš ááñd hééáártš
        [DS] Dííáámööñdš ááñd špáádééš
        [HS] Hééáártš ááñd špáádééš
    }
duration =
    { $unit ->
        [hour]
            { $count ->
                [one] { $count } hööüür
               *[other] { $count } hööüürš
            }
        [minute]
            { $count ->
                [one] { $count } mííñüütéé
               *[other] { $count } mííñüütééš
            }
       *[second]
            { $count ->
                [one] { $count } šééçööñd
               *[other] { $count } šééçööñdš
            }
    }
terms-strict = Štrííçt: drááw föör ýööüüršéélf, öör lööšéé théé çáárd
terms-relaxed = Çáárdš ááréé drááwñ föör ýööüü
terms-hints = Hííñtš ááréé áállööwééd
terms-no-hints = Ñöö hííñtš
terms-talk-quiet = Ñöö áádvííçéé béétwééééñ tééáám-máátééš
terms-talk-penalty = Ådvííšííñg áá tééáám-máátéé çööštš ééááçh ööf tháát tééáám áá çáárd
terms-talk-chat = Tééáám-máátééš mááý táálk, ááñd çháát štááýš ööpééñ
terms-lock-five = Öñlý fíívéé çhíípš ööf áá rüüñ ááréé lööçkééd
terms-house-rule = Hööüüšéé rüüléé
terms-timer = { duration } áá tüürñ, thééñ áá bööt möövééš föör ýööüü
terms-sequences =
    { $count ->
        [one] { $count } šééqüüééñçéé töö wííñ
       *[other] { $count } šééqüüééñçééš töö wííñ
    }
terms-hand-size =
    { $count ->
        [one] { $count } çáárd ééááçh
       *[other] { $count } çáárdš ééááçh
    }
terms-house-hand-size =
    { $count ->
        [one] { $count } çáárd ííñ áá hááñd
       *[other] { $count } çáárdš ííñ áá hááñd
    }
terms-trades =
    { $count ->
        [one] Üp töö { $count } dééáád çáárd tráádééd áá tüürñ
       *[other] Üp töö { $count } dééáád çáárdš tráádééd áá tüürñ
    }
terms-wild-jacks =
    { $suits ->
       *[CD] Wííld jááçkš: çlüübš ááñd dííáámööñdš
        [CH] Wííld jááçkš: çlüübš ááñd hééáártš
        [CS] Wííld jááçkš: çlüübš ááñd špáádééš
        [DH] Wííld jááçkš: dííáámööñdš ááñd hééáártš
        [DS] Wííld jááçkš: dííáámööñdš ááñd špáádééš
        [HS] Wííld jááçkš: hééáártš ááñd špáádééš
    }
slow-game = Šlööw gááméé
slow-game-hint = Plááýééd öövéér dááýš. Théé hööšt štááýš théé hööšt whííléé ááwááý.
slow-next-game = Ñééxt gááméé
slow-kept = Thííš táábléé wááš áábööüüt töö béé dééléétééd. Öpééñííñg íít hááš kéépt íít.
slow-waiting = Wááíítííñg föör ýööüü
slow-expires = Öpééñ íít bééfööréé { $date }, öör íít wííll béé dééléétééd
notify-me = Ñöötíífý méé
notify-hint = Öf mý tüürñ, théé štáárt ááñd théé ééñd, whééñ Í'm ñööt löööökííñg áát théé gááméé
notify-offer = Šhááll wéé tééll ýööüü whééñ íít'š ýööüür tüürñ?
notify-decline = Ñöö thááñkš
notify-cannot = Ñöö ñöötíífííçáátííööñš hééréé
notify-failed = Théé brööwšéér çööüüldñ't rééááçh íítš ñöötíífííçáátííööñ šéérvííçéé. Å prííváátéé wííñdööw hááš ñööñéé.
notify-obstacle =
    { $obstacle ->
        [needs-https] Ñöötíífííçáátííööñš ñééééd ááñ ááddrééšš tháát štáártš wííth httpš, ááñd thííš šéérvéér'š dööééšñ't.
        [needs-home-screen] Åñ ííPhööñéé öör ííPáád ñöötíífííééš ööñlý frööm théé Hööméé Šçrééééñ. Prééšš Šhááréé, thééñ Ådd töö Hööméé Šçrééééñ, ááñd ööpééñ Šééqüüééñçéé frööm thééréé.
        [blocked] Ñöötíífííçáátííööñš ááréé blööçkééd föör thííš šíítéé. Ållööw théém ííñ théé brööwšéér'š šééttííñgš.
       *[unsupported] Thííš brööwšéér çááñ't šhööw ñöötíífííçáátííööñš.
    }
nudge = Ñüüdgéé
nudge-instead = Ýööüü çááñ štííll réémííñd ééááçh ööthéér. Ñüüdgéé šééñdš théé táábléé'š lííñk thrööüügh ááñý áápp.
nudge-copy = Šééñd thííš hööwéévéér ýööüü lííkéé.
nudge-label = Théé réémííñdéér
nudge-message =
    { $count ->
        [one] { $names }, íít'š ýööüür tüürñ áát Šééqüüééñçéé.
       *[other] { $names }, ööüür gááméé ööf Šééqüüééñçéé ííš wááíítííñg föör ýööüü.
    }
table-finding = Fííñdííñg ýööüür táábléé…
table-missing-title = Ñöö šüüçh táábléé
table-missing = Wéé çááñ't fííñd tháát táábléé
table-reconnecting = Rééçööññééçtííñg…
table-waiting-for-room = Théé šéérvéér ííš véérý büüšý, šöö íítš plááýéérš çööméé fííršt. Théé táábléé wííll ááppééáár hééréé ááš šööööñ ááš thééréé ííš rööööm.
table-reconnecting-seated = Rééçööññééçtííñg… Ýööüür šééáát ííš šááféé.
table-reconnecting-long = Štííll rééçööññééçtííñg… Íf théé hööšt šééñdš áá ñééw lííñk, ööpééñ íít ááñd áášk föör ýööüür šééáát bááçk.
table-heading = Šééqüüééñçéé: táábléé { $code }
invite-tv = Šhööw ööñ áá TV
invite-tv-address = Íñ áá TV'š brööwšéér, týpéé { $address }
invite-qr-label = QR çöödéé ööf théé táábléé'š lííñk
invite-link-label = Lííñk töö thííš táábléé
invite-copy = Çööpý
invite-copied = Lííñk çööpííééd
invite-selected = Théé lííñk ííš šéélééçtééd: çööpý íít ñööw
private-link-label = Prííváátéé lííñk
private-link-qr-label = QR çöödéé ööf théé prííváátéé lííñk
private-link-warning = Whööéévéér ööpééñš thííš lííñk hááš théé šééáát ááñd šééééš íítš çáárdš. Kéééép íít prííváátéé.
invite-local-only = Öñlý thííš çöömpüütéér çááñ ööpééñ théé lííñk. Töö léét ööthéérš ííñ, štáárt Šééqüüééñçéé áágááííñ, ááñd ííñvíítéé théém frööm théé páágéé tháát ööpééñš.
seat-move = Möövéé thííš šééáát töö ááñööthéér déévííçéé
seat-move-hint = Öñçéé íít ííš ööpééñééd, thííš déévííçéé léétš théé šééáát göö.
seat-lend = Léét áá bööt plááý thííš šééáát
seat-take-back = Táákéé théé šééáát bááçk frööm théé bööt
seat-hand-back = Hááñd théé šééáát bááçk
seat-reissue = Rééííššüüéé thííš lööšt šééáát
seat-make-host = Máákéé hööšt
seat-leave = Lééáávéé thííš šééáát
seat-leave-title = Lééáávéé thííš šééáát?
seat-leave-warning = Å bööt táákééš öövéér, ááñd thííš déévííçéé léétš théé šééáát göö. Théé hööšt çááñ gíívéé ýööüü áá ñééw lííñk töö íít.
seat-leave-confirm = Lééáávéé
seat-lost = Thííš déévííçéé ñöö lööñgéér hááš tháát šééáát: íít wááš möövééd, rééííššüüééd öör gíívééñ üüp.
seat-link-used = Tháát lííñk ñöö lööñgéér wöörkš: íítš šééáát hááš bééééñ möövééd öör rééííššüüééd šííñçéé.
seat-offer-warning = Thííš lííñk gíívééš thééíír šééáát ááñd thééíír çáárdš. Íf thééý háávéé áá déévííçéé ööf thééíír ööwñ, çááñçéél, ááñd ööpééñ théé lííñk ööñ tháát ööñéé.
seat-offer-accept = Ådd thééíír šééáát
seat-offer-title = Šhááréé thííš déévííçéé wííth { $name }?
seat-request-open = Géét mý šééáát bááçk
seat-request-choose = Whííçh šééáát ííš ýööüürš?
seat-request-choose-hint = Théé hööšt wííll béé ááškééd. Å šééáát tháát ííš ööpééñ ööñ ááñööthéér déévííçéé ííšñ't lííštééd.
seat-request-this = Thííš ííš mý šééáát: áášk föör íít bááçk
seat-request-waiting-title = Wááíítííñg föör théé hööšt
seat-request-waiting = Ýööüü háávéé ááškééd föör { $name }'š šééáát. Théé hööšt šééééš thííš ñüümbéér, töö béé šüüréé tháát íít ííš ýööüü:
seat-request-waiting-hint = Íf théé hööšt ííš ááwááý, théé pééršööñ whöö rüüñš théé šéérvéér çááñ áállööw íít.
seat-request-refused = Ýööüü wéérééñ't gíívééñ tháát šééáát. Špééáák töö théé hööšt, ááñd áášk áágááííñ.
seat-request-question = Gíívéé { $name }'š šééáát töö théé šçrééééñ tháát šhööwš { $check }?
seat-request-allow = Ållööw
seat-request-refuse = Rééfüüšéé
chat-log-label = Mééššáágééš
chat-empty = Ñööböödý hááš šááííd ááñýthííñg ýéét.
chat-players-only = Öñlý plááýéérš çááñ wríítéé hééréé.
chat-closed = Çháát ííš çlööšééd düürííñg áá tééáám gááméé, šöö tháát ñööböödý çááñ çööááçh.
chat-who = Whöö ííš wríítííñg?
chat-choose-name = Çhööööšéé áá ñááméé
chat-field-label = Mééššáágéé
chat-send = Šééñd
chat-quote = { $name }: { $text }
chat-reaction =
    { $reaction ->
       *[hello] Hééllöö
        [good_luck] Gööööd lüüçk
        [thanks] Thááñkš
        [be_right_back] Béé rííght bááçk
        [back] Í'm bááçk
        [good_game] Gööööd gááméé
    }
scorebook-empty = Wííñš ááréé çööüüñtééd hééréé ááftéér théé fííršt gááméé.
scorebook-player = Plááýéér
scorebook-wins = Wííñš
scorebook-draws = Drááwš
scorebook-games = Gáámééš
tv-title = Táábléé { $code } ööñ TV
tv-show-a-table = Ör šhööw áá táábléé tháát ííš áálrééáádý ööpééñ
tv-show = Šhööw
tv-back-to-table = Bááçk töö táábléé { $code }
tv-full-screen = Füüll šçrééééñ
tv-scan-to-sit = Šçááñ töö táákéé áá šééáát
tv-winning-run = Å wííññííñg šééqüüééñçéé
tv-turning-point = théé tüürñííñg pööííñt
tv-turning-play = Théé tüürñííñg pööííñt: { $name } plááýééd { CARD($card) } ööñ { $space }.
tv-scan-to-join = Šçááñ töö jööííñ
`;export{e as default};