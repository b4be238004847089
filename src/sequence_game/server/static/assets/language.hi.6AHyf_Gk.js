var e=`browser-too-old = Sequence इस ब्राउज़र में नहीं चल सकता। इसके लिए कम से कम Chrome या Edge { $chrome }, Safari { $safari } या Firefox { $firefox } चाहिए। ब्राउज़र अपडेट करें या दूसरा डिवाइस लें। अगर आपका ब्राउज़र इससे नया है, तो पेज फिर से लोड करें।
browser-needs-script = Sequence के लिए JavaScript ज़रूरी है। इसे चालू करके पेज फिर से लोड करें।
card-name =
    { $suit ->
        [S] हुकुम
        [H] पान
        [C] चिड़ी
       *[D] ईंट
    } { $form ->
        [oblique]
            { $rank ->
                [T] के 10
                [J] के गुलाम
                [Q] की बेगम
                [K] के बादशाह
                [A] के इक्के
               *[other] के { $rank }
            }
       *[plain]
            { $rank ->
                [T] का 10
                [J] का गुलाम
                [Q] की बेगम
                [K] का बादशाह
                [A] का इक्का
               *[other] का { $rank }
            }
    }
card-wild-label = { CARD($card) }, जोकर
card-remove-label = { CARD($card) }, गोटी हटाने वाला
card-dead-label = { $card }, बेकार पत्ता
card-tradable-label = { $card }, बेकार पत्ता: बदलने के लिए दबाएँ
hand-label = आपके पत्ते
card-ribbon-wild = जोकर
card-ribbon-remove = हटाएँ
card-ribbon-dead = बेकार
card-ribbon-trade = बदलें
lesson-name = खेलना सीखें
lesson-steps = चरण
lesson-missed = थोड़ी चूक हुई
lesson-show = दिखाएँ
lesson-next = आगे
lesson-play-bot = बॉट से खेलें
lesson-step = चरण { $number }/{ $total }: { $title }
lesson-title-turn = पत्ता चलें, गोटी रखें
lesson-task-turn = गुलाम को छोड़कर हर पत्ता बोर्ड पर दो बार है। अपना एक पत्ता चुनें, फिर उसके दो चमकते खानों में से एक।
lesson-praise-turn = यही है पूरी बारी: पत्ता चलें, गोटी रखें, पत्ता उठाएँ। आपको { CARD("6H") } मिला।
lesson-title-line = एक लाइन में पाँच
lesson-task-line = आपकी पाँच गोटियों की आड़ी, खड़ी या तिरछी लाइन से सीक्वेंस बनता है। आपका रंग नीला है: लाइन पूरी करें।
lesson-praise-line = सीक्वेंस बन गया! ये गोटियाँ अब पक्की हैं। दो सीक्वेंस बने, तो बाज़ी आपकी।
lesson-nudge-line = अपनी चार गोटियों के खुले सिरे पर, { CARD("QH", form: "oblique") } पर पाँचवीं गोटी रखें।
lesson-title-corner = कोने सबके हैं
lesson-task-corner = कोना सबकी गोटी गिना जाता है, इसलिए वहाँ से आपकी चार गोटियाँ ही काफ़ी हैं। तिरछी लाइन पूरी करें।
lesson-praise-corner = चार गोटियाँ और एक कोना, हो गए पाँच। एक ही कोना दोनों पक्षों के काम आ सकता है।
lesson-nudge-corner = ऊपर बाएँ कोने से अपनी गोटियाँ देखें: अगला खाना { CARD("5H") } है।
lesson-title-wild = दो आँख वाला गुलाम जोकर है
lesson-task-wild = यह किसी भी खाली खाने पर चलता है। { CARD("9D") } नहीं है, तो गुलाम से लाइन पूरी करें।
lesson-praise-wild = 104 पत्तों में सिर्फ़ चार जोकर हैं: चिड़ी और ईंट के गुलाम। इन्हें सोच-समझकर चलें।
lesson-nudge-wild = गुलाम चुनें, फिर अपनी लाइन के बीच का खाली खाना।
lesson-title-remove = एक आँख वाला गोटी हटाता है
lesson-task-remove = हरा जीत से एक गोटी दूर है। एक आँख वाला गुलाम ऐसी गोटी हटाता है जो पक्की न हो। हरे को रोकें!
lesson-praise-remove = बच गए! इस बारी में सिर्फ़ गोटी हटती है, अपनी नहीं रखी जाती। खाना फिर खाली है।
lesson-nudge-remove = हरा अब भी जीत सकता है। गुलाम से उसकी लाइन की चार में से एक गोटी हटाएँ।
lesson-title-dead = बेकार पत्ते
lesson-task-dead = { CARD("4C", form: "oblique") } के दोनों खाने भरे हैं, तो आपका { CARD("4C") } बेकार है। हर बारी में एक बेकार पत्ता बदल सकते हैं। इसे दबाएँ।
lesson-traded-dead = आपको { CARD("3H") } मिला, और बारी अब भी आपकी है। क्या किस्मत है! इससे सीक्वेंस बनाएँ।
lesson-praise-dead = बदलने में कोई नुकसान नहीं, इसलिए बेकार पत्ता देर तक न रखें।
lesson-nudge-dead = पहले { CARD("4C") } बदलें, फिर नया पत्ता अपनी लाइन के सिरे पर चलें।
lesson-title-teams = चार या ज़्यादा हों, तो टीमें
lesson-task-teams = टीम का रंग एक है। तारे वाली गोटियाँ साथी की हैं। बिना पूछे लाइन भरें!
lesson-praise-teams = सीक्वेंस दोनों का! साथी को चाल बताई, तो दोनों का एक-एक पत्ता जाएगा।
lesson-nudge-teams = आपकी टीम की तिरछी लाइन के निचले सिरे पर { CARD("QD") } चाहिए।
lesson-title-overlap = एक खाना, दो सीक्वेंस
lesson-task-overlap = दूसरे सीक्वेंस में पहले वाले का एक खाना गिना जा सकता है। इसी से बाज़ी जीतें।
lesson-praise-overlap = दो सीक्वेंस से जीत होती है, तीन पक्ष हों तो एक से। अब आसान बॉट से असली बाज़ी खेलें।
lesson-nudge-overlap = अपने सीक्वेंस के बाएँ सिरे से नीचे जाएँ: पाँचवाँ खाना { CARD("9C") } है।
rules-title = नियम
rules-goal = जीतने के लिए { $count } सीक्वेंस बनाएँ।
rules-goal-usual = जीत के लिए दो सीक्वेंस चाहिए, और तीन पक्ष हों तो एक।
rules-sequence = सीक्वेंस यानी आपकी पाँच गोटियों की लाइन: आड़ी, खड़ी या तिरछी। कोने सबके हैं और सबके लिए गिने जाते हैं।
rules-house = यहाँ के घरेलू नियम:
rules-turn = आपकी बारी
rules-may-trade =
    { $count ->
        [1] जिस पत्ते के दोनों खाने भरे हों, वह <b>बेकार</b> है। ऐसा एक पत्ता देकर नया लिया जा सकता है।
       *[other] जिस पत्ते के दोनों खाने भरे हों, वह <b>बेकार</b> है। ऐसे अधिकतम { $count } पत्ते देकर नए लिए जा सकते हैं।
    }
rules-must-trade =
    { $count ->
        [1] जिस पत्ते के दोनों खाने भरे हों, वह <b>बेकार</b> है। ऐसा एक पत्ता देकर नया लेना ज़रूरी है।
       *[other] जिस पत्ते के दोनों खाने भरे हों, वह <b>बेकार</b> है। ऐसे अधिकतम { $count } पत्ते देकर नए लेना ज़रूरी है।
    }
rules-play = <b>पत्ता चलें,</b> और उसके किसी एक खाने में गोटी रखें। पास तभी करें जब न चलने को कुछ हो, न बदलने को।
rules-draw = <b>पत्ता उठाएँ।</b> सख़्त टेबल को छोड़कर, यह अपने-आप हो जाता है।
rules-draw-strict = <b>पत्ता उठाएँ।</b> अगले खिलाड़ी की चाल से पहले उठा लें, वरना पूरी बाज़ी में आपका एक पत्ता कम रहेगा।
rules-jacks = गुलाम
rules-wild = <b>दो आँखें</b> ({ $suits }): किसी भी खाली खाने में गोटी रखें।
rules-remove = <b>एक आँख</b> ({ $suits }): दूसरे पक्ष की कोई गोटी हटाएँ जो पक्की न हो। अपनी गोटी नहीं रखनी है।
rules-suit =
    { $suit ->
        [S] हुकुम
        [H] पान
        [C] चिड़ी
       *[D] ईंट
    }
rules-sequences = सीक्वेंस
rules-lock-run = सीक्वेंस की गोटियाँ हमेशा के लिए पक्की हो जाती हैं, और उसे आगे बढ़ाने वाली भी।
rules-lock-five = सीक्वेंस बनाने वाले की चुनी हुई पाँच गोटियाँ हमेशा के लिए पक्की हो जाती हैं।
rules-overlap = दो सीक्वेंस में एक खाना साझा हो सकता है, इसलिए लगातार नौ गोटियाँ दो सीक्वेंस हैं।
rules-teams-title = टीमें और ड्रॉ
rules-teams = साथियों का रंग एक होता है और एक-दूसरे को चाल बताना मना है: इशारेबाज़ी पर हर साथी का एक पत्ता जाता है। गड्डी खत्म होने पर फेंके हुए पत्तों से नई बनती है।
rules-drawn = 300 बारियों तक कोई न जीते, तो बाज़ी ड्रॉ होती है।
rules-drawn-when-full = 300 बारियों तक कोई न जीते या बोर्ड भर जाए, तो बाज़ी ड्रॉ होती है।
rules-lesson = पहली बार है? <a>पाँच मिनट में सीखें</a>।
coach-name = कोच
coach-card-copies = { CARD($card) }: { $copies }
coach-ask-again = फिर पूछें
coach-warming-up = कोच का काम जारी है। पहली बार तैयारी में थोड़ा समय लगता है।
coach-loading = बोर्ड बिछ रहा है…
coach-home = होम
coach-not-loaded = लोड नहीं हुआ
coach-not-loaded-why = कनेक्शन टूट गया, या सर्वर पर नया वर्ज़न है। फिर से लोड करने पर कुछ नहीं खोएगा।
coach-reload = फिर लोड करें
coach-partner = साथी
coach-opponent = विरोधी
coach-try-again = फिर आज़माएँ
hint-name = सुझाव
hint-loading = कोच सोच रहा है…
hint-best-moves = सबसे अच्छी चालें
hint-your-chance = आपकी जीत की संभावना: { $chance }
hint-off-turn = आपकी बारी पर सबसे अच्छी चालें यहाँ दिखेंगी।
hint-close = सुझाव बंद करें
hint-outlook = खतरे, पत्ते
hint-outlook-title = खतरे और अनदेखे पत्ते
hint-play = यही चलें
hint-threats = खतरे
hint-no-threats = कोई भी सीक्वेंस से एक गोटी दूर नहीं है।
hint-unseen = अनदेखे पत्ते
hint-unseen-count =
    { $count ->
        [one] { $count } अनदेखा पत्ता
       *[other] { $count } अनदेखे पत्ते
    }
hint-unseen-note = ये गड्डी में या दूसरों के हाथ में हैं। हर बिंदु एक पत्ता है। जोकर गुलाम: { $wild }। एक आँख वाले गुलाम: { $removers }।
hint-action =
    { $kind ->
        [dead] { CARD($card) } बदलें
        [forfeit] { CARD($card) } दें
        [lock] { $first } से { $last } पक्की करें
        [draw] उठाएँ
        [pass] पास
       *[play] { CARD($card) } { $space }
    }
hint-played = चली गई
hint-to-win = जीत: { $chance }
mark-idea = योजना का हिस्सा
mark-threatened = खतरे में
mark-suggestion = सुझाव { $number }
mark-just-played = अभी की चाल
mark-just-removed = गोटी अभी हटाई गई
mark-this-move = यह चाल
mark-play-here = यहाँ चलें
mark-green-wins = यहाँ हरा जीत जाएगा
mark-partner = आपके साथी ने रखी
puzzle-list = पहेलियाँ
puzzle-list-about = माहिर बॉट की अपनी बाज़ियों से ली गई स्थितियाँ। हर एक में एक चाल साफ़ तौर पर सबसे अच्छी है, जिसे कई बार पूरी बाज़ी खेलकर परखा गया है।
puzzle-daily = आज की पहेली
puzzle-daily-solved = आज की पहेली हल हो गई
puzzle-key = निशान
puzzle-list-loading = पहेलियाँ आ रही हैं…
puzzle-result =
    { $result ->
        [first] पहली बार में हल
        [solved] हल हुई
        [shown] जवाब देखा
       *[begun] शुरू की
    }
puzzle-link =
    { $result ->
        [first] पहेली { $number }, पहली बार में हल
        [solved] पहेली { $number }, हल हुई
        [shown] पहेली { $number }, जवाब देखा
        [begun] पहेली { $number }, शुरू की
       *[none] पहेली { $number }
    }
puzzle-difficulty =
    { $level ->
        [1] आसान
        [2] मध्यम
       *[3] कठिन
    }
puzzle-solved-count = { $total } में से { $count } हल
puzzle-name = पहेली
puzzle-numbered = पहेली { $number }
puzzle-all = सभी पहेलियाँ
puzzle-find = सबसे अच्छी चाल ढूँढें
puzzle-was-solved = यह आपने हल कर ली है
puzzle-right = बिल्कुल सही!
puzzle-wrong = इससे अच्छी चाल भी है
puzzle-shown = सबसे अच्छी चाल
puzzle-nudge = थोड़ी मदद
puzzle-show = जवाब देखें
puzzle-next = अगली पहेली
puzzle-your-side = आपका रंग { coach-side } है।
puzzle-goal = जीत के लिए { $count } सीक्वेंस चाहिए।
puzzle-move-chance = { $move }: जीत { $chance }।
puzzle-lead = { $lead } ± { $margin } अंक आगे (हर चाल पर { $games } बाज़ियाँ)।
puzzle-unseen-note = हर बिंदु एक ऐसा पत्ता है जो न फेंका गया है, न आपके हाथ में है।
editor-title = स्थिति बनाएँ
editor-heading = कोच से पूछें
editor-corner = कोने सबके हैं: उन पर गोटी नहीं रखी जाती।
editor-help-chips = अपने बोर्ड जैसी गोटियाँ रखें। हटाने के लिए गोटी फिर दबाएँ।
editor-help-last = याद हो तो पिछली चाल बताएँ: कोई गोटी, या गुलाम से खाली हुआ खाना।
editor-help-hand = अपने पत्ते भरें और पूछें।
editor-position = स्थिति
editor-advice = सलाह
editor-table-summary = { $size }, आपका रंग { coach-side }
editor-press-chips = खाने दबाकर अपना बोर्ड बनाएँ
editor-press-last = गोटी दबाएँ, या जहाँ से गोटी हटी वह खाना
editor-last = पिछली चाल
editor-hand = आपके पत्ते
editor-ask = सलाह लें
editor-change = स्थिति बदलें
editor-advice-spoken = सलाह: { $move }।
editor-new = नई स्थिति
editor-new-title = नई स्थिति शुरू करें?
editor-new-warning = गोटियाँ, आपके पत्ते और फेंके हुए पत्ते हट जाएँगे।
editor-clear = साफ़ करें
editor-five = पक्की पाँच
editor-five-ends = { $first } से { $last }
editor-hand-count =
    { $count ->
        [one] आपके हाथ में: { $count } पत्ता
       *[other] आपके हाथ में: { $count } पत्ते
    }
editor-discards-count =
    { $count ->
        [one] कुल फेंके हुए: { $count } पत्ता
       *[other] कुल फेंके हुए: { $count } पत्ते
    }
editor-cards-help = एक जैसे दो पत्ते हों, तो दोबारा दबाएँ। तीसरी बार दबाने पर दोनों हट जाते हैं।
editor-done = हो गया
editor-table = आपकी टेबल
editor-size = खिलाड़ी
editor-colour = आपका रंग
editor-traded = इस बारी बेकार पत्ता बदल लिया
editor-house-rules = हमारे घरेलू नियम लगाएँ
editor-discards = फेंके हुए पत्ते
editor-discards-known =
    { $count ->
        [0] गोटियों से अंदाज़ा
        [one] { $count } पत्ता
       *[other] { $count } पत्ते
    }
editor-discards-enter = पत्ते भरें
review-past-game = बाज़ी { $number } की समीक्षा
review-past-result =
    { $count ->
        [0] ड्रॉ
       *[other] { $names } की जीत
    }
library-title = बाज़ी की समीक्षा
library-about = कोई भी बाज़ी चाल-दर-चाल देखें, हर चाल को सबसे अच्छी चाल से मिलाएँ, और जानें कि हुनर था या किस्मत।
library-open = रिकॉर्ड खोलें
library-drop = या यहाँ खींचकर छोड़ें: 1 MB तक की JSON फ़ाइल
library-reading = { $file } पढ़ी जा रही है…
library-refused = { $file } नहीं खुली। { $why }
library-too-large = यह 1 MB से बड़ी है, और किसी बाज़ी का रिकॉर्ड इतना लंबा नहीं होता।
library-empty = यह खाली है।
library-what-is-a-record = रिकॉर्ड वह फ़ाइल है जो बाज़ी की समीक्षा में “रिकॉर्ड डाउनलोड करें” से मिलती है। उसके नाम के अंत में .json होता है।
library-games = आपकी बाज़ियाँ
library-no-games = इस ब्राउज़र में पूरी की गई बाज़ियाँ यहाँ दिखेंगी।
review-title = समीक्षा
review-tab-report = रिपोर्ट
review-tab-moves = चालें
review-tab-hands = पत्ते
review-play = चलाकर देखें
review-pause = रोकें
review-more = लिंक, रिकॉर्ड और बँटाई
review-every-move = सभी चालें
review-heading = हुनर या किस्मत?
review-deal = बँटाई
review-loading = कोच बाज़ी परख रहा है…
deal-check = बँटाई जाँचें
review-share = शेयर या सेव करें
review-previous = पिछली चाल
review-next = अगली चाल
review-game = यह बाज़ी
review-link = इस बाज़ी का लिंक
review-download = रिकॉर्ड डाउनलोड करें
review-graph = जीत की संभावना का ग्राफ़: चाल
review-graph-place = { $last } में से { $at }।
review-graph-chance = { $name }: जीत की संभावना { $chance }
review-show = दिखाएँ
review-all-hands = सबके पत्ते
review-one-hand = सिर्फ़ { $name }
review-sequences = { $count } में से { $made } सीक्वेंस
review-held-by = { $name } के पास
review-card-hidden = छिपा हुआ
review-card-drawn = अभी उठाया
review-costliest = सबसे महँगी चालें
review-everyone = सभी
review-no-errors = कोई चाल गलत नहीं थी।
review-show-fewer = कम दिखाएँ
review-show-all = सभी { $count } दिखाएँ
review-see-move = चाल देखें
review-accounts = जीत की संभावना के अंकों में, पूरी बाज़ी का जोड़।
review-player = खिलाड़ी
review-choices = फ़ैसले
review-luck = किस्मत
review-help-title = इसे कैसे समझें
review-help = हर चाल उसी जानकारी पर परखी जाती है जो खिलाड़ी के सामने थी। “फ़ैसले” में जुड़ता है कि सबसे अच्छी चाल के मुकाबले हर चाल में कितना नुकसान हुआ। { $tolerance } अंक तक का फ़र्क़ गलती नहीं माना जाता, बशर्ते उससे जीत न छूटी हो। “किस्मत” में जुड़ता है कि हर पत्ता औसत पत्ते से कितना अच्छा या बुरा था। ग्राफ़ एक खिलाड़ी की नज़र से उसकी जीत की संभावना दिखाता है, और हर गलती पर एक बिंदु है।
review-mistakes =
    { $count ->
        [one] { $count } गलती
       *[other] { $count } गलतियाँ
    }
review-blunders =
    { $count ->
        [one] { $count } भारी भूल
       *[other] { $count } भारी भूलें
    }
review-missed-draws = { $count } बार पत्ता छूटा
review-no-mistakes = कोई गलती नहीं
review-verdict =
    { $verdict ->
        [forced] मजबूरी
        [best] सबसे अच्छी
        [fine] ठीक
        [blunder] भारी भूल
        [missed_win] जीत छूटी
        [missed_block] रोक छूटी
        [wasted_jack] गुलाम गँवाया
       *[mistake] गलती
    }
review-drew = { CARD($card) } { confirm-play.got }
review-drew-luck = { CARD($card) } { confirm-play.got }, किस्मत { $points }
review-card-lost = { $name } ने समय पर पत्ता नहीं उठाया, इसलिए एक पत्ता कम हो गया।
review-reshuffled = फेंके हुए पत्ते फेंटकर नई गड्डी बनाई गई।
review-hidden = यहाँ इनके पत्ते छिपे हैं, और कोच की राय भी।
review-retry = यहाँ से फिर खेलें
review-retry-title = चाल { $number } से फिर खेलें
review-retry-about = बाज़ी इस चाल से ठीक पहले लौट जाएगी, उन्हीं पत्तों और उसी गड्डी के साथ। बाकी सीटों पर बॉट खेलेंगे, जिन्हें सिर्फ़ अपने पत्ते दिखेंगे।
review-retry-seat = किसकी जगह
review-retry-bots = बॉट
review-retry-start = यहाँ से खेलें
deal-button = निष्पक्ष बँटाई
deal-fingerprint = गड्डी का फ़िंगरप्रिंट
deal-fixed = सभी 104 पत्तों का क्रम पहली चाल से पहले तय हो गया था, और यह उसका फ़िंगरप्रिंट है। इससे कोई पत्ता पता नहीं चलता, पर कोई दूसरा क्रम इससे मेल नहीं खाएगा।
deal-noted = इस ब्राउज़र ने इसे नोट कर लिया है। बाज़ी के बाद समीक्षा में पूरी बँटाई दिखेगी और इससे मिलाई जाएगी।
deal-no-proof = इस रिकॉर्ड में फ़िंगरप्रिंट नहीं है, इसलिए इसकी गड्डी जाँची नहीं जा सकती।
deal-deck = गड्डी, ऊपर से नीचे
deal-takers =
    { $dealt ->
        [0] हर पत्ते पर लिखा है कि वह किसे मिला।
       *[other] हर पत्ते पर लिखा है कि वह किसे मिला। पहले { $dealt } पत्ते बाँटे गए थे।
    }
deal-reshuffled = बाद में फेंके हुए पत्ते दोबारा फेंटे गए; फ़िंगरप्रिंट सिर्फ़ इस पहली गड्डी का है।
deal-unused = बचा
deal-matches-noted =
    इस ब्राउज़र को { $moves ->
        [0] पहली चाल से पहले
        [one] { $moves } चाल के बाद
       *[other] { $moves } चालों के बाद
    } दिखाए गए फ़िंगरप्रिंट से <b>गड्डी मेल खाती है</b>।
deal-matches-record = रिकॉर्ड के फ़िंगरप्रिंट से <b>गड्डी मेल खाती है</b>। तसल्ली के लिए इसे उससे मिलाएँ जो किसी खिलाड़ी ने पहली चाल से पहले देखा था।
deal-differs-from-noted =
    इस ब्राउज़र को { $moves ->
        [0] पहली चाल से पहले
        [one] { $moves } चाल के बाद
       *[other] { $moves } चालों के बाद
    } दिखाए गए फ़िंगरप्रिंट से <b>गड्डी मेल नहीं खाती</b>।
deal-differs-from-record = रिकॉर्ड के फ़िंगरप्रिंट से <b>गड्डी मेल नहीं खाती</b>।
deal-yourself = खुद जाँचें
deal-typed = आपका नोट किया फ़िंगरप्रिंट, या उसकी शुरुआत
deal-typed-matches =
    { $count ->
        [one] यह एक अक्षर मेल खाता है।
       *[other] सभी { $count } अक्षर मेल खाते हैं।
    }
deal-typed-differs = यह इस गड्डी का फ़िंगरप्रिंट नहीं है।
deal-method = फ़िंगरप्रिंट इस टेक्स्ट का SHA-256 है: एक रैंडम सॉल्ट, एक स्पेस और गड्डी।
coach-side =
    { $colour ->
        [blue] नीला
        [green] हरा
        [red] लाल
       *[other] { $colour }
    }
    .oblique =
        { $colour ->
            [blue] नीले
            [green] हरे
            [red] लाल
           *[other] { $colour }
        }
coach-team-member = { coach-side } { $number }
coach-action =
    { $kind ->
       *[play] { $space } पर { CARD($card) }
        [dead] { CARD($card) } बदलना
        [forfeit] { CARD($card) } देना
        [lock] { $first } से { $last } पक्की करना
        [draw] पत्ता उठाना
        [pass] पास
    }
reason-wins = इससे जीत होती है।
reason-finishes =
    { $count ->
        [one] सीक्वेंस पूरा करती है।
       *[other] { $count } सीक्वेंस पूरे करती है।
    }
reason-blocks = { coach-side.oblique } की चार की लाइन रोकती है।
reason-breaks = { coach-side.oblique } की चार की लाइन तोड़ती है।
reason-still-open = पर { coach-side.oblique } की लाइन अब भी { OR($spaces) } पर पूरी हो सकती है।
reason-makes-four = चार की लाइन बनाती है, जिसे बस { $space } चाहिए।
reason-forks = लाइन पूरी करने के { $count } रास्ते खोलती है: { OR($spaces) } पर।
reason-builds =
    { $count ->
        [1] { $first } से { $last } तक की लाइन शुरू करती है।
        [2] { $first } से { $last } तक पाँच में से दो खाने हो जाते हैं।
       *[3] { $first } से { $last } तक पाँच में से तीन खाने हो जाते हैं।
    }
reason-spoils =
    { $first } से { $last } तक { coach-side.oblique } की { $count ->
        [2] दो
       *[3] तीन
    } की लाइन बिगाड़ती है।
reason-weakens =
    { $first } से { $last } तक { coach-side.oblique } की { $count ->
        [2] दो
       *[3] तीन
    } की लाइन से एक गोटी हटाती है।
reason-clears = { coach-side.oblique } की अपनी चार की लाइन के लिए { $space } खाली करती है।
reason-removes = { $space } से { coach-side.oblique } की गोटी हटाती है।
reason-revives = बेकार पत्ता ({ CARD($card) }) फिर काम का हो जाता है।
reason-waits = इंतज़ार की चाल, जिससे { $space } पर कुछ नहीं बनता।
reason-no-chip =
    { $kind ->
        [dead] बेकार पत्ते ({ CARD($card) }) के बदले नया मिलता है, और बारी बनी रहती है।
        [forfeit] इशारेबाज़ी के जुर्माने में एक पत्ता ({ CARD($card) }) जाता है।
        [lock] { $first } से { $last } तक की पाँच गोटियाँ पक्की करती है।
        [draw] बकाया पत्ता मिल जाता है।
       *[pass] पास, क्योंकि चलने या बदलने को कुछ नहीं है।
    }
threat-win = { $space } पर गोटी आते ही { coach-side.oblique } की जीत है।
threat-sequence = { $space } पर गोटी आते ही { coach-side.oblique } का सीक्वेंस पूरा है।
supply-held =
    { $count ->
        [one] इसके लिए हाथ में { CARDS($cards) } है।
       *[other] इसके लिए हाथ में { CARDS($cards) } हैं।
    }
supply-wild-held = इसके लिए हाथ में जोकर गुलाम है।
supply-none = कोई अनदेखा पत्ता वह खाना नहीं भर सकता।
supply-copies =
    { $copies ->
        [1] एक अनदेखा पत्ता ({ CARD($card) }) वह खाना भर सकता है।
       *[2] दो अनदेखे पत्ते ({ CARD($card) }) वह खाना भर सकते हैं।
    }
supply-wild =
    { $wild ->
        [one] सिर्फ़ एक अनदेखा जोकर गुलाम वह खाना भर सकता है।
       *[other] सिर्फ़ { $wild } अनदेखे जोकर गुलाम वह खाना भर सकते हैं।
    }
supply-copies-and-wild = इसके अनदेखे पत्ते: { $copies } × { CARD($card) }, { $wild } जोकर।
comment-forced = और कोई चारा नहीं था।
comment-best = सबसे अच्छी चाल।
comment-too-close = कोच की चाल ({ coach-action }) से लगभग बराबर।
comment-cost = { $points } अंक का नुकसान।
comment-better =
    { $kind ->
       *[play] सबसे अच्छी चाल थी { $space } पर { CARD($card) }।
        [dead] सबसे अच्छी चाल थी { CARD($card) } बदलना।
        [forfeit] सबसे अच्छी चाल थी { CARD($card) } देना।
        [lock] सबसे अच्छी चाल थी { $first } से { $last } पक्की करना।
        [draw] सबसे अच्छी चाल थी पत्ता उठाना।
        [pass] सबसे अच्छी चाल थी पास करना।
    }
comment-missed-win = जीत छूटी: { $space } पर { CARD($card) } चलने से बाज़ी खत्म हो जाती।
comment-missed-block = रोक छूटी: { $space } पर { CARD($card) } चलने से { coach-side.oblique } की लाइन { $gap } पर पूरी न हो पाती।
comment-wasted-jack = गुलाम गँवाया: { $space } पर { CARD($card) } चलने से वह बच जाता।
summary-unfinished = बाज़ी अभी खत्म नहीं हुई।
summary-drawn = बाज़ी ड्रॉ रही।
summary-resignation =
    विरोधी के हार मानने से { $who ->
        [you] आपकी
        [team] { coach-side.oblique } की
       *[other] { $name } की
    } जीत हुई।
summary-even =
    { $who ->
        [you] आपकी
        [team] { coach-side.oblique } की
       *[other] { $name } की
    } जीत हुई, हालाँकि बढ़त न हुनर में थी, न किस्मत में।
summary-skill =
    { $who ->
        [you] आपकी
        [team] { coach-side.oblique } की
       *[other] { $name } की
    } जीत हुई, किस्मत से ज़्यादा हुनर से।
summary-luck =
    { $who ->
        [you] आपकी
        [team] { coach-side.oblique } की
       *[other] { $name } की
    } जीत हुई, हुनर से ज़्यादा किस्मत से।
turning-missed-win =
    बाज़ी का मोड़: { $who ->
        [you] आपसे
       *[other] { $name } से
    } जीत का मौका छूटा।
turning-missed-block =
    बाज़ी का मोड़: { $who ->
        [you] आपसे
       *[other] { $name } से
    } रोकने का मौका छूटा।
turning-wasted-jack =
    बाज़ी का मोड़: { $who ->
        [you] आपने
       *[other] { $name } ने
    } एक गुलाम गँवाया।
turning-mistake =
    बाज़ी का मोड़: { $who ->
        [you] आपको
       *[other] { $name } को
    } एक चाल महँगी पड़ी ({ coach-action })।
turning-lucky-draw =
    बाज़ी का मोड़: किस्मत से { $who ->
        [you] आपको
       *[other] { $name } को
    } { CARD($card) } { confirm-play.got }।
turning-unlucky-draw =
    बाज़ी का मोड़: बदकिस्मती से { $who ->
        [you] आपको
       *[other] { $name } को
    } { CARD($card) } { confirm-play.got }।
nudge-win = बाज़ी अभी जीती जा सकती है।
nudge-sequence = एक सीक्वेंस बन सकता है।
nudge-block = दूसरा पक्ष सीक्वेंस से एक गोटी दूर है।
nudge-remove = उनकी एक गोटी बाकियों से ज़्यादा अहम है।
nudge-fork = एक ही गोटी से सीक्वेंस पूरा करने के कई रास्ते खुल सकते हैं।
nudge-four-with-card = आपकी कौन-सी लाइन आपके अपने पत्तों से पूरी हो सकती है?
nudge-four = आपकी एक लाइन सीक्वेंस से बस एक गोटी दूर पहुँच सकती है।
nudge-quiet = सबसे अच्छी चाल देखने में सीधी-सादी है।
note-hand-short =
    { $count ->
        [one] हाथ में आम तौर पर { $usual } पत्ते होते हैं, यहाँ एक कम है।
       *[other] हाथ में आम तौर पर { $usual } पत्ते होते हैं, यहाँ { $count } कम हैं।
    }
note-uneven-chips = गोटियों की गिनती नहीं मिलती: { coach-side.oblique } की { $ours } और दूसरे पक्ष की { $theirs }। किसी ने पास न किया हो, तो जिसकी बारी है उसकी गोटियाँ बराबर या एक कम होती हैं: बोर्ड जाँच लें।
note-discards-guessed = फेंके हुए पत्तों का अंदाज़ा लगाया गया: हर गोटी पर एक।
note-reshuffled = इतनी गोटियाँ देखकर माना गया कि फेंके हुए पत्ते दोबारा फेंटे जा चुके हैं।
position-too-many-hands = { $players } खिलाड़ियों के लिए { $count } हाथ दिए गए हैं
position-hand-size = इस टेबल पर हाथ में एक से { $most } पत्ते होते हैं, पर इसमें गिनती { $count } है
position-too-few-cards =
    हाथ के और फेंके हुए पत्तों के बाद { $count ->
        [one] { $count } पत्ता बचता है
       *[other] { $count } पत्ते बचते हैं
    }, पर बाकी खिलाड़ियों के पास { $held } हैं
position-board-full = बोर्ड भर गया है, और इस टेबल के नियम से यह ड्रॉ है
position-third-copy = { CARD($card) } { $count } बार है, पर ताश की दो गड्डियों में ऐसे दो ही पत्ते होते हैं
position-no-such-side = पक्ष { $side } नहीं है; पक्ष 0 से { $last } तक हैं
position-third-side = पक्ष दो हैं, पर { $space } पर तीसरे की गोटी है
position-several-winners = { $count } पक्षों के पास जीतने लायक सीक्वेंस हैं, पर जीत एक की ही हो सकती है
position-already-won =
    { coach-side.oblique } के पास जीत के लिए ज़रूरी { $count } सीक्वेंस पहले से { $count ->
        [one] है
       *[other] हैं
    }, इसलिए बाज़ी खत्म है
position-cleared-not-recent = { $space } को अभी खाली हुआ बताया गया है, पर हाल की चाल नहीं
position-cleared-covered = { $space } को अभी खाली हुआ बताया गया है, पर उस पर गोटी है
position-recent-corner = { $space } को हाल की चाल बताया गया है, पर वह कोना है
position-recent-empty = { $space } को हाल की चाल बताया गया है, पर उस पर गोटी नहीं है
language-direction = ltr
language-name = हिन्दी
language-title = भाषा
language-title-player = { $name } की भाषा
language-note = अंग्रेज़ी के अलावा सभी भाषाओं का अनुवाद AI मॉडल ने किया है, इसलिए गलतियाँ हो सकती हैं।
cancel = रद्द करें
close = बंद करें
settings = सेटिंग
scorebook = स्कोरबुक
chat = चैट
table-code = टेबल कोड
your-name = आपका नाम
your-turn = आपकी बारी
empty-seat = खाली सीट
table-title = टेबल { $code }
length-limit = { $count } अक्षर तक
game-name = Sequence
page-title = { $page } · Sequence
page-logo-label = Sequence: होम
page-footer = यह अनौपचारिक संस्करण है, और इसके चित्र मौलिक हैं। Sequence बोर्ड गेम के प्रकाशक ने न इसे बनाया है, न इसका समर्थन किया है।
not-found-title = नहीं मिला
not-found = ऐसा कोई पेज नहीं है
not-found-back = शुरुआत पर लौटें
server-unreachable = सर्वर से संपर्क नहीं हो रहा। कनेक्शन जाँचकर फिर कोशिश करें।
refusal-unknown = यह अभी नहीं हो सकता। पेज फिर से लोड करके देखें।
name-you = आप
name-numbered = खिलाड़ी { $number }
name-others = { $count } अन्य
colour-name =
    { $colour ->
        [blue] नीला
        [green] हरा
       *[red] लाल
    }
    .feminine =
        { $colour ->
            [blue] नीली
            [green] हरी
           *[red] लाल
        }
table-size =
    { $team ->
        [1] { $players } खिलाड़ी
       *[other] { $team }-{ $team } की { $sides } टीमें
    }
bot-level =
    { $level ->
        [random] तुक्केबाज़
        [easy] आसान
        [casual] शौकिया
        [medium] मध्यम
        [hard] कठिन
       *[expert] माहिर
    }
name-bot = { bot-level } बॉट
name-bot-numbered = { name-bot } { $number }
seat-is-bot = बॉट
seat-is-host = मेज़बान
seat-is-away = मौजूद नहीं
game-over = बाज़ी खत्म हो चुकी है
not-your-turn = अभी आपकी बारी नहीं है
card-not-held = आपके पास { CARD($card) } नहीं है
wrong-space = { CARD($card, form: "oblique") } की जगह { $first } या { $second } है
space-taken = वह खाना पहले से भरा है
space-is-a-corner = कोने सबके हैं: वहाँ न गोटी रखी जाती है, न हटाई जाती है
no-chip-to-remove = { CARD($card, form: "oblique") } से गोटी हटती है, और { $space } पर कोई गोटी नहीं है
own-chip = अपने पक्ष की गोटी नहीं हटाई जा सकती
chip-locked = वह गोटी पूरे हो चुके सीक्वेंस की है
jack-never-dead = गुलाम कभी बेकार नहीं होता
card-not-dead = { CARD($card) } बेकार नहीं है: उसका एक खाना अभी खाली है
no-trades-left =
    { $count ->
        [one] एक बारी में सिर्फ़ { $count } बेकार पत्ता बदला जा सकता है
       *[other] एक बारी में सिर्फ़ { $count } बेकार पत्ते बदले जा सकते हैं
    }
trade-before-playing = इस टेबल पर चाल से पहले बेकार पत्ता बदलना ज़रूरी है
trade-before-passing = पास करने से पहले अपना बेकार पत्ता बदलें
play-instead-of-passing = चलने लायक पत्ता रहते पास नहीं किया जा सकता
draws-are-automatic = इस टेबल पर पत्ते अपने-आप मिलते हैं
no-draw-owed = पत्ता अपनी चाल के बाद और अगले खिलाड़ी की चाल से पहले ही उठाया जा सकता है
no-forfeit-owed = आपको कोई पत्ता नहीं देना है
forfeits-awaited = इशारेबाज़ी के जुर्माने के सारे पत्ते मिलने तक खेल रुका है
table-talk-needs-teams = इशारेबाज़ी का नियम सिर्फ़ टीमों के लिए है
resigning-needs-two-sides = तीन पक्ष हों तो हार नहीं मानी जा सकती; ड्रॉ का प्रस्ताव दें
nothing-to-lock = पक्का करने को कोई नया सीक्वेंस नहीं है
choose-five = पहले चुनें कि कौन-सी पाँच गोटियाँ पक्की हों
table-decides = यह पूरी टेबल का फ़ैसला है, आपकी अपनी चाल नहीं
player-count = Sequence 2 से 12 खिलाड़ियों के लिए है, { $text } के लिए नहीं
no-equal-teams = { $players } लोगों की बराबर टीमें नहीं बनतीं; एक बॉट जोड़ें
side-count = पक्ष 2 या 3 होते हैं, { $text } नहीं
unequal-sides = { $players } खिलाड़ियों के { $sides } बराबर पक्ष नहीं बनते; ऐसे खेलें: { $instead }
layout-not-a-list = बोर्ड में दस-दस पत्तों की दस पंक्तियाँ होनी चाहिए
layout-too-long = बोर्ड ज़्यादा से ज़्यादा { $most } अक्षरों में लिखा जा सकता है
layout-has-no-cards = बोर्ड में कोई पत्ता नहीं है; दस पंक्तियाँ लिखें, जैसे ** 2S 3S
layout-row-count = बोर्ड में पत्तों की दस पंक्तियाँ होनी चाहिए, { $count } नहीं
layout-rows-unclear = बोर्ड की पंक्तियाँ समझ नहीं आ रहीं; पत्तों की गिनती { $count } है और 96 चाहिए, इसलिए हर पंक्ति अलग लाइन में लिखें
layout-row-length = बोर्ड की पंक्ति { $row } में पत्तों की गिनती { $expected } की जगह { $count } है
layout-card-in-corner = बोर्ड के चारों कोने खाली रहते हैं, पर { $space } पर { $card } है
layout-not-a-card = बोर्ड में { $space } पर { $text } है; वहाँ कोई पत्ता लिखें, जैसे 10H
layout-ace-or-ten = बोर्ड में { $space } पर लिखा { $text } इक्का भी हो सकता है और दहला भी; A या 10 लिखें
layout-has-a-jack = किसी खाने में गुलाम नहीं होता, पर { $spaces } पर { $card } है; { $missing } गायब है
layout-card-too-often = हर पत्ता बोर्ड पर दो बार होना चाहिए, पर { $spaces } पर { $card } है; { $missing } गायब है
json-too-large = बाज़ी की फ़ाइल { $megabytes } MB से बड़ी नहीं हो सकती
json-too-deep = फ़ाइल में { $most } से ज़्यादा परतें हैं, इसलिए यह बाज़ी का रिकॉर्ड नहीं है
json-empty = फ़ाइल खाली है
json-not-utf8 = फ़ाइल UTF-8 में सेव किया गया टेक्स्ट नहीं है
json-other-text = फ़ाइल बाज़ी का रिकॉर्ड नहीं है: यह कोई और टेक्स्ट लगता है
json-cut-short = फ़ाइल का अंत गायब है, शायद यह अधूरी है
json-invalid = फ़ाइल सही JSON नहीं है: लाइन { $line }, कॉलम { $column } में गड़बड़ है
json-number-too-long = फ़ाइल में एक संख्या बहुत लंबी है
json-not-an-object = फ़ाइल में JSON ऑब्जेक्ट होना चाहिए, { $text } नहीं
field-twice = फ़ाइल में { $field } दो बार है
field-missing = फ़ाइल में { $field } नहीं है
field-not-a-list = { $field } में सूची होनी चाहिए, { $text } नहीं
field-length = { $field } में { $expected } एंट्री होनी चाहिए, { $count } नहीं
field-not-strings = { $field } में स्ट्रिंग की सूची होनी चाहिए, { $text } नहीं
field-out-of-range = { $field } में 0 से { $most } तक की पूर्ण संख्या होनी चाहिए, { $text } नहीं
field-not-cards = { $field } में 2S TH जैसे पत्ते होने चाहिए, { $text } नहीं
record-too-long = रिकॉर्ड में { $count } चालें हैं, और सीमा { $most } है
format-too-new = रिकॉर्ड नए वर्ज़न का है (फ़ॉर्मैट { $text }); इसे पढ़ने के लिए अपडेट करें
format-unknown = रिकॉर्ड का फ़ॉर्मैट { $text } है; यह { $expected } होना चाहिए
dealer-and-start = रिकॉर्ड में dealer या start होता है, दोनों नहीं
deck-wrong-cards = रिकॉर्ड की गड्डी 52-52 पत्तों की दो गड्डियों से नहीं बनी है
shuffle-missing = गड्डी खाली है, और फेंट नंबर { $number } गायब है
shuffle-wrong-cards = फेंट नंबर { $number } में फेंके हुए पत्ते होने चाहिए
not-a-card = { $text } कोई पत्ता नहीं है; अंक और रंग लिखें, जैसे 10H
not-a-space = { $text } कोई खाना नहीं है; कॉलम a-j और पंक्ति 1-10 लिखें, जैसे b1
not-an-action = { $text } कोई चाल नहीं है; ऐसे लिखें: play 2S b1
unknown-action = { $text } कोई चाल नहीं है; play, dead, pass, draw, forfeit या lock लिखें
malformed-action = { $text } समझ नहीं आया; ऐसे लिखें: { $example }
not-an-entry = { $text } में सीट और चाल नहीं है, जैसे 0 play 2S b1
seat-out-of-range = सीट { $text } नहीं है; सीटें 0 से { $last } तक हैं
rules-not-an-object = नियमों में विकल्पों का ऑब्जेक्ट होना चाहिए, { $text } नहीं
unknown-option = { $text } नाम का विकल्प नहीं है; इनमें से लें: { $options }
option-twice = नियमों में { $option } दो बार है
option-not-boolean = { $option } का मान true या false होना चाहिए, { $text } नहीं
option-out-of-range = { $option } का मान { $least } से { $most } तक होना चाहिए, { $text } नहीं
bad-wild-jacks = wild_jacks में CD जैसे दो अलग रंग होने चाहिए, { $text } नहीं
bad-lock = lock का मान run या five होना चाहिए, { $text } नहीं
board-not-ten-rows = बोर्ड दस स्ट्रिंग की सूची होता है, हर पंक्ति के लिए एक
board-row-length = बोर्ड की पंक्ति { $row } में खानों की गिनती 10 की जगह { $count } है
board-corner-covered = { $space } कोना है, इसलिए वहाँ * होना चाहिए, { $text } नहीं
board-not-a-chip = { $space } पर . या गोटी A, B या C होनी चाहिए, { $text } नहीं
start-wrong-cards = हाथों के, फेंके हुए और गड्डी के पत्ते मिलाकर ताश की दो गड्डियाँ बननी चाहिए
start-forfeit-without-cards = जिसके पास पत्ते ही नहीं, उस पर पत्ते का जुर्माना नहीं हो सकता
start-draw-not-owed = पत्ता उठाना उसी का बाकी हो सकता है जिसने अभी चाल चली हो और जिसे खुद पत्ता उठाना हो
start-nothing-to-draw = पत्ता उठाना बाकी है, पर कोई पत्ता बचा नहीं है
start-third-side = टेबल दो पक्षों की है, पर बोर्ड पर तीसरे पक्ष की गोटियाँ हैं
start-several-winners = इस बोर्ड पर एक से ज़्यादा पक्ष पहले ही जीत चुके हैं
start-sequence-unlocked = { $first } से { $last } तक का सीक्वेंस पक्का नहीं है
start-stray-lock = { $space } को पक्का बताया गया है, पर वह किसी पक्के सीक्वेंस में नहीं है
prompt-to-play = { $name } की बारी
prompt-player-forfeits = { $name } को एक पत्ता देना है
prompt-players-forfeit = { $count } खिलाड़ियों को एक-एक पत्ता देना है
prompt-warming-up = बॉट तैयार हो रहे हैं। देर सिर्फ़ पहली बार लगती है।
prompt-sending = भेज रहे हैं…
prompt-pick = पत्ता या खाना चुनें।
prompt-confirm = चलने के लिए फिर दबाएँ।
prompt-takes-jack = इसमें आपका गुलाम लगेगा।
prompt-nowhere = इस पत्ते के लिए जगह नहीं है।
prompt-wild = जोकर: कोई खाली खाना चुनें।
prompt-remove = हटाएँ: चमकती गोटी चुनें।
prompt-draw = पत्ता उठाएँ
prompt-draw-help = वरना एक पत्ता कम रहेगा
prompt-forfeit = इशारेबाज़ी
prompt-forfeit-help = जुर्माने का पत्ता चुनें।
prompt-lock = सीक्वेंस!
prompt-lock-help = पाँच गोटियाँ पक्की करें।
prompt-pass = कोई चाल नहीं
prompt-pass-help = पास करना होगा।
prompt-trade = बेकार पत्ता बदलें
prompt-trade-help = बदलने के लिए उसे दबाएँ।
game-title-your-turn = ● आपकी बारी
press-corner = कोने सबके लिए गिने जाते हैं।
press-locked = वह गोटी पूरे हो चुके सीक्वेंस की है।
press-taken = वह खाना भरा है।
press-not-held = आपके पास { CARD($card) } नहीं है।
confirm-play = { CARD($card) } चलें
    .played =
        { RANK($card) ->
            [Q] चली
           *[other] चला
        }
    .got =
        { RANK($card) ->
            [Q] मिली
           *[other] मिला
        }
confirm-wild = जोकर चलें: { CARD($card) }
confirm-remove = { CARD($card, form: "oblique") } से हटाएँ
confirm-dead = { CARD($card) } बदलें
confirm-forfeit = { CARD($card) } दें
confirm-lock = { $from } से { $to } पक्की करें
confirm-spoken = { $move }? बोर्ड के बाद वाले बटन से पुष्टि करें।
game-other-five = दूसरी पाँच
game-draw-card = पत्ता उठाएँ
game-pass = पास
space-chip = { colour-name.feminine } गोटी
board-label = बोर्ड
space-corner = सबका कोना
space-locked = पक्की
space-playable = यहाँ चल सकते हैं
space-last-placed = पिछली चाल, गोटी रखी गई
space-last-removed = पिछली चाल, गोटी हटाई गई
space-recent-placed = आपकी बारी के बाद गोटी रखी गई
space-recent-removed = आपकी बारी के बाद गोटी हटाई गई
seat-is-you = आप
seat-is-to-play = बारी है
seat-cards =
    { $count ->
        [one] { $count } पत्ता
       *[other] { $count } पत्ते
    }
side-score = { $needed } में से { $made } सीक्वेंस
announce-label = चालें
announce-your-turn = आपकी बारी।
announce-draw = अब पत्ता उठाएँ: D दबाएँ।
announce-lock = पक्की करने के लिए पाँच गोटियाँ चुनें।
announce-drew =
    { $kind ->
        [wild] आपको { CARD($card) } मिला, जोकर।
        [remove] आपको { CARD($card) } मिला, गोटी हटाने वाला।
       *[other] आपको { CARD($card) } { confirm-play.got }।
    }
speech-hand = आपके पत्ते हैं: { $cards }।
curtain-pass = { $name } को दें
curtain-draw = { $name } का पत्ता उठाएँ
curtain-show-label = { curtain-show }: { $name }
curtain-show = मेरे पत्ते दिखाएँ
curtain-hidden = सबके पत्ते छिपे हैं।
game-watching = आप दर्शक हैं। दर्शकों को पत्ते नहीं दिखते।
cut-title = बाँटने की बारी किसकी?
cut-close = कटे पत्ते बंद करें
cut-dealer =
    { $who ->
        [you] आपका पत्ता सबसे छोटा है, आपको बाँटना है।
       *[other] सबसे छोटा पत्ता { $name } का: बाँटने की बारी उनकी।
    }
cut-dealer-after-tie =
    { $who ->
        [you] बराबरी के बाद आपका पत्ता सबसे छोटा है, आपको बाँटना है।
       *[other] बराबरी के बाद सबसे छोटा पत्ता { $name } का: बाँटने की बारी उनकी।
    }
deck-label =
    { $count ->
        [one] गड्डी में { $count } पत्ता
       *[other] गड्डी में { $count } पत्ते
    }
deck-title = गड्डी
game-menu = मेन्यू
game-reactions = झटपट संदेश
timer-is-paused = रुका है
timer-pause-label = टाइमर रोकें:
timer-restart-label = टाइमर फिर चलाएँ:
timer-hours = { $count } घं॰
game-chat-unread = चैट, नया संदेश
history-last-moves = पिछली चालें
history-no-moves = अभी कोई चाल नहीं हुई।
history-since-your-turn = आपकी पिछली बारी के बाद
history-last-round = पिछला दौर
history-nothing-new = आपके बाद किसी ने चाल नहीं चली।
history-notices = टेबल की खबरें
history-deal = बँटाई
history-fingerprint = गड्डी का क्रम पहली चाल से पहले तय हो गया था। बाज़ी के बाद इस फ़िंगरप्रिंट से जाँच हो सकती है: { $fingerprint }
card-lost-you = आपने समय पर पत्ता नहीं उठाया, इसलिए अब आपका एक पत्ता कम रहेगा।
menu-home = होम
menu-share = शेयर या टीवी
menu-share-title = यह टेबल शेयर करें
menu-my-seat = मेरी सीट
menu-change-seats = सीटें या नियम बदलें
menu-hide-cards = मेरे पत्ते छिपाएँ
menu-terms = इस टेबल पर
menu-keys = कीबोर्ड: 1 से 7 से पत्ता और उसके खाने चुनें, तीरों से घूमें, Enter से चलें, D से पत्ता उठाएँ।
menu-draw = ड्रॉ का प्रस्ताव
menu-resign = हार मानें
menu-draw-title = ड्रॉ का प्रस्ताव दें?
menu-draw-warning = सब मान गए, तो बाज़ी ड्रॉ होगी।
menu-resign-title = हार मानें?
menu-resign-warning = दूसरा पक्ष तुरंत जीत जाएगा।
menu-resign-team-warning = आपकी पूरी टीम राज़ी हो, तो दूसरा पक्ष जीत जाएगा।
menu-press-name = किसी के फेंके हुए पत्ते देखने के लिए उनका नाम दबाएँ।
menu-press-name-teams = फेंके हुए पत्ते देखने या इशारेबाज़ी की शिकायत के लिए खिलाड़ी का नाम दबाएँ।
menu-watchers = { $count } स्क्रीन पर खेल देखा जा रहा है।
player-seat = सीट { $number }
player-cards =
    { $count ->
        [one] हाथ में { $count } पत्ता
       *[other] हाथ में { $count } पत्ते
    }
player-dealer = डीलर
player-here = मौजूद
player-stand-in = इनकी जगह बॉट खेल रहा है
player-discards = फेंके हुए पत्ते, सबसे नया पहले
player-no-discards = ढेर खाली है।
talk-call = इशारेबाज़ी की शिकायत
talk-call-as = { $name } की ओर से इशारेबाज़ी की शिकायत
talk-called = { $caller } ने { $name } पर इशारेबाज़ी का आरोप लगाया।
talk-called-by-you = आपने { $name } पर इशारेबाज़ी का आरोप लगाया।
talk-called-on-you = { $caller } ने आप पर इशारेबाज़ी का आरोप लगाया।
talk-host-decides = फ़ैसला मेज़बान का होगा।
talk-uphold = सही है
talk-dismiss = खारिज
talk-concede = मान लें
talk-withdraw = वापस लें
vote-on-draw =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } ड्रॉ का प्रस्ताव दिया।
vote-on-resigning =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } अपनी टीम से हार मानने को कहा।
vote-ask-player = { $name }, आपकी क्या राय है?
vote-waiting-for = { $names } का इंतज़ार है।
vote-waiting-for-many = { $count } खिलाड़ियों का इंतज़ार है।
vote-agree = मंज़ूर
vote-play-on = खेल जारी रखें
vote-board-full = बोर्ड भर गया है। अब गुलाम ही जगह बना सकता है।
stand-in-take-over = खुद खेलें
stand-in-note =
    { $who ->
        [you] आपकी
       *[other] { $name } की
    } जगह बॉट खेल रहा है।
outcome-draw = बाज़ी ड्रॉ रही
outcome-you-win = आपकी जीत!
outcome-your-team-wins = आपकी टीम जीती!
outcome-player-wins = { $name } की जीत!
outcome-team-wins = { colour-name.feminine } टीम जीती!
ending-no-winner =
    { $count } { $count ->
        [one] बारी
       *[other] बारियों
    } के बाद भी कोई नहीं जीता
ending-ready = एक और बाज़ी के लिए तैयार: { $names }
ending-waiting = { $names } का इंतज़ार है। मेज़बान को बिना रुके बाँटने की छूट है।
ending-away = मौजूद नहीं: { $names }
ending-rematch-with-bots =
    { $count ->
        [1] बॉट के साथ फिर खेलें
       *[other] बॉटों के साथ फिर खेलें
    }
ending-rematch = एक और बाज़ी
ending-review = समीक्षा
ending-change-seats = पहले सीटें या नियम बदलें
group-loading = लोड हो रहा है…
group-try-again = फिर आज़माएँ
group-title = ग्रुप
group-new = ग्रुप बनाएँ
group-new-hint = आपके परिवार या क्लब के लिए एक लिंक, साल भर की अंक तालिका के साथ। अकाउंट की ज़रूरत नहीं।
group-name = ग्रुप का नाम
group-create = ग्रुप बनाएँ
group-invited = आपको { $group } का न्योता मिला है
group-member-count = { $count } सदस्य
group-join = ग्रुप से जुड़ें
group-invite = बुलाएँ
group-invite-hint = इस लिंक से कोई भी ग्रुप से जुड़ सकता है और उसके नतीजे देख सकता है।
group-invite-label = ग्रुप का लिंक
group-qr-label = लिंक का QR कोड
group-former-member = पूर्व सदस्य
group-guest = मेहमान
group-bot = { bot-level } बॉट
group-start = बाज़ी शुरू करें
group-here = अभी मौजूद: { $names }
group-here-alone = अभी यहाँ और कोई नहीं है।
group-is-here = मौजूद
group-table-open =
    { $count ->
        [0] बाँटने को तैयार
        [one] { $count } सीट खाली
       *[other] { $count } सीटें खाली
    }
group-table-playing = खेल जारी
group-table-join = जुड़ें
group-table-return = खोलें
group-table-watch = देखें
group-who-plays = किस-किस को खेलना है?
group-open-seats = दूसरों के लिए सीटें
group-plays-here = { $name } की सीट इसी डिवाइस पर
group-even-teams = बराबरी की टीमें
group-even-teams-hint = रेटिंग के हिसाब से हर पक्ष की जीत की संभावना।
group-other-teams = दूसरी टीमें
group-too-many = एक टेबल पर बारह तक ही सीटें होती हैं।
group-show = दिखाएँ
group-tab-standings = तालिका
group-tab-games = बाज़ियाँ
group-tab-members = सदस्य
group-tab-log = बदलाव
group-season = सीज़न
group-season-name =
    { $number ->
        [1] { $year }
       *[other] { $year }, भाग { $number }
    }
group-all-time = अब तक
standings-empty = अभी कोई बाज़ी नहीं हुई। यहाँ खेलें, या असली बोर्ड पर खेली बाज़ी दर्ज करें।
standings-rating = रेटिंग
standings-uncertain = अभी पक्की नहीं: रेटिंग वाली बाज़ियाँ कम हैं
standings-streak = लगातार { $count } जीत
standings-best-streak = सबसे ज़्यादा लगातार जीत
standings-csv = CSV डाउनलोड करें
standings-path = समय के साथ रेटिंग
standings-path-of = खिलाड़ी
standings-path-hint = पट्टी बताती है कि रेटिंग कितनी ऊपर-नीचे हो सकती है। रेटिंग पक्की होने तक रेखा टूटी दिखती है।
standings-path-label = { $name }: { $first } से { $last } तक
standings-partnerships = सबसे अच्छी जोड़ियाँ
standings-won-of = { $games } में से { $wins }
standings-opponents = आमने-सामने
standings-partners = जोड़ी में
standings-losses = हार
form-title = फ़ैसले और किस्मत
form-hint = कोच की समीक्षाओं से, जीत की संभावना के अंकों में। पट्टी बताती है कि आँकड़ा कितना ऊपर-नीचे हो सकता है, इसलिए पट्टियाँ एक-दूसरे पर चढ़ें तो शायद असल में कोई फ़र्क़ नहीं।
form-choices = हर चाल में नुकसान
form-luck = हर बाज़ी में किस्मत
form-mistakes =
    हर बाज़ी में { $count } { $count ->
        [one] गलती
       *[other] गलतियाँ
    }
form-waiting = खिलाड़ी का नाम तब दिखता है जब कोच उनकी { $count } बाज़ियाँ परख ले।
counting-title = बाज़ियाँ कैसे गिनी जाती हैं
counting-all = ग्रुप की टेबलों की हर बाज़ी कुल बाज़ियों, जीत और लगातार जीत में गिनी जाती है, और खुद दर्ज की गई बाज़ी भी।
counting-rating = हर सीज़न रेटिंग 1000 से शुरू होती है, और साथियों व विरोधियों की ताकत का ध्यान रखती है। दो लोगों के खेल में 100 की बढ़त का मतलब है करीब 64% जीत।
counting-bots = बाज़ी रेटिंग में तभी गिनी जाती है जब कम से कम दो पक्षों में सदस्य हों। बाकी सीटों पर बॉट हो सकते हैं, जिनकी अपनी छिपी रेटिंग होती है।
counting-help = सुझाव, मदद वाली सीट या वापस ली गई चाल वाली बाज़ी रेटिंग में नहीं गिनी जाती।
counting-stand-ins = अगर आपकी दो से ज़्यादा बारियाँ बॉट या टाइमर चले, तो आपके पक्ष की जीत रेटिंग में नहीं गिनी जाती, पर हार गिनी जाती है।
result-enter = बाज़ी दर्ज करें
result-enter-hint = असली बोर्ड पर खेली गई बाज़ी के लिए। हर खिलाड़ी का रंग दबाएँ।
result-sides = पक्ष
result-winner = जीत किसकी हुई?
result-draw = ड्रॉ
result-date = तारीख
result-add-guest = मेहमान जोड़ें
result-uneven = हर रंग में बराबर खिलाड़ी होने चाहिए।
result-save = बाज़ी सेव करें
result-won = <b>{ $winners }</b> ने { $losers } को हराया
result-drawn = { $names } के बीच ड्रॉ
result-by-hand = { $name } ने दर्ज की
result-struck = रद्द
result-unrated =
    रेटिंग में नहीं: { $why ->
        [no_opponent] सदस्य एक ही पक्ष में थे
        [hints] सुझावों की छूट थी
        [helped] एक सीट को मदद मिली
        [taken_back] चाल वापस ली गई
        [stand_in] किसी की जगह बॉट खेला
        [reissued] सीट किसी और के पास गई
        [resumed] रिकॉर्ड से आगे खेली गई
       *[seated_twice] एक व्यक्ति की दो सीटें थीं
    }
result-strike = बाज़ी रद्द करें
result-strike-title = यह बाज़ी रद्द करें?
result-strike-warning = यह कहीं नहीं गिनी जाएगी, और हर सदस्य को दिखेगा कि इसे आपने रद्द किया। आयोजक इसे बहाल कर सकते हैं।
result-restore = बहाल करें
result-restore-title = यह बाज़ी बहाल करें?
result-restore-warning = यह फिर से गिनी जाएगी।
result-newer = नई
result-older = पुरानी
member-organiser = आयोजक
member-no-device = सिर्फ़ असली बोर्ड
member-gone = पूर्व सदस्य
member-add = किसी को जोड़ें
member-add-here = इन्हें इसी डिवाइस पर खेलना है
member-add-here-hint = बच्चों के लिए, या जिनके पास अपना डिवाइस न हो। वरना सिर्फ़ नाम जुड़ेगा, असली बोर्ड की बाज़ियों के लिए।
member-appoint = आयोजक बनाएँ
member-dismiss = आयोजक पद से हटाएँ
member-let-back = इनके आने के लिए लिंक बनाएँ
member-let-back-hint = उनके लिए जिनके सारे डिवाइस खो गए हों, या कभी थे ही नहीं। इसे खोलने वाले को { $name } के नतीजे मिल जाएँगे। यह { $days } दिन के अंदर, एक बार चलेगा।
member-merge = इन्हीं का दूसरा नाम
member-merge-choose = चुनें…
member-merge-title = दोनों को मिला दें?
member-merge-warning = { $name } की बाज़ियाँ { $other } के नाम गिनी जाएँगी, और सूची में सिर्फ़ { $other } का नाम रहेगा। इसे पलटा नहीं जा सकता।
member-merge-confirm = मिलाएँ
member-remove = ग्रुप से हटाएँ
member-remove-warning = { $name } को ग्रुप नहीं दिखेगा, और लिंक से दोबारा जुड़ना भी नहीं हो सकेगा। पुराने नतीजे बने रहेंगे।
member-leave = ग्रुप छोड़ें
member-leave-warning = आपके नतीजे बने रहेंगे, और दोबारा जुड़ने पर फिर आपके होंगे।
group-settings = ग्रुप की सेटिंग
group-name-and-rules = नाम और नियम
group-save = सेव करें
group-replace-link = लिंक बदलें
group-replace-link-warning = पुराने लिंक से अब कोई नहीं जुड़ सकेगा। मौजूदा सदस्य बने रहेंगे।
group-close-season = सीज़न खत्म करें
group-close-season-warning = इसकी तालिका सुरक्षित रहेगी, और नया सीज़न अभी शुरू होगा।
group-reopen-season = पिछला सीज़न फिर खोलें
group-reopen-season-warning = उसके खत्म होने के बाद की बाज़ियाँ उसी में गिनी जाएँगी।
screens-title = टीवी
screens-hint = ग्रुप की टेबल वाले टीवी पर एक कोड दिखता है। उसे एक बार डालें, फिर उस टीवी पर बाज़ियों के बीच तालिका दिखेगी।
screens-code = टीवी का कोड
screens-ask = यहाँ तालिका दिखाने के लिए ग्रुप के पेज पर “सदस्य” में { $code } डालें।
screens-allow = तालिका यहाँ दिखाएँ
log-empty = सुधार और दूसरे बदलाव यहाँ सभी सदस्यों को दिखते हैं।
log-group-changed = { $by } ने ग्रुप का नाम या नियम बदले
log-link-replaced = { $by } ने ग्रुप का लिंक बदला
log-member-added = { $by } ने { $name } को जोड़ा
log-member-let-back = लिंक से जुड़ने पर { $name } को { $other } के नतीजे मिले
log-member-removed = { $by } ने { $name } को हटाया
log-members-merged = { $by } ने { $name } को { $other } में मिलाया
log-organiser-appointed = { $by } ने { $name } को आयोजक बनाया
log-organiser-dismissed = { $by } ने { $name } को आयोजक पद से हटाया
log-result-restored = { $by } ने एक बाज़ी बहाल की
log-result-struck = { $by } ने एक बाज़ी रद्द की
log-return-link-made = { $by } ने { $name } के आने के लिए लिंक बनाया
log-screen-allowed = { $by } ने एक टीवी जोड़ा
log-screen-removed = { $by } ने एक टीवी हटाया
log-season-closed = { $by } ने सीज़न खत्म किया
log-season-reopened = { $by } ने सीज़न फिर खोला
log-which-game = कौन-सी बाज़ी?
helped-switch = इस खिलाड़ी की मदद करें
helped-switch-hint = जैसे बच्चों के लिए। खाने चमकते हैं, तस्वीर और आवाज़ से मदद मिलती है, और चाल भी पूछी जा सकती है।
seat-is-helped = मदद के साथ
helped-suggest = दिखाएँ
helped-say-choose = कोई चमकता खाना या अपना कोई पत्ता दबाइए। बल्ब अच्छी चाल दिखाता है।
helped-say-confirm = अब सही का निशान दबाइए।
helped-say-draw = नया पत्ता लेने के लिए पीला बटन दबाइए।
helped-say-trade = धारी वाला पत्ता दबाकर उसे बदलिए।
helped-say-pass = इस बार कोई चाल नहीं है। तीर दबाइए।
helped-say-forfeit = जो पत्ता देना है, उसे दबाइए।
helped-say-show = { $name }, आपकी बारी है। अपने पत्ते देखने के लिए तारा दबाइए।
undo = मेरी पिछली चाल वापस लें
undo-title = पिछली चाल वापस लें?
undo-warning = आपने आगे आने वाले पत्ते देख लिए हैं, इसलिए इस बाज़ी पर निशान लगेगा और यह रेटिंग में नहीं गिनी जाएगी।
undo-confirm = वापस लें
undo-count =
    { $count ->
        [one] { $count } चाल वापस ली
       *[other] { $count } चालें वापस लीं
    }
home-headline = पत्ता चलें। गोटी रखें। <em>एक लाइन में पाँच।</em>
home-play-now = अभी खेलें
home-bot-level = बॉट से मुकाबला:
home-together = साथ खेलें
home-new-table = नई टेबल
home-join = जुड़ें
home-join-no-code = टेबल के कोड में छह अक्षर और अंक होते हैं, A से Z और 0 से 9
my-tables = मेरी टेबलें
my-tables-alone = अभी और कोई नहीं
my-tables-not-started = शुरू नहीं हुई
my-tables-unreachable = अभी सर्वर से संपर्क नहीं हो रहा
my-tables-forget-title = यह टेबल हटाएँ?
my-tables-forget-warning = इस डिवाइस की सीट चली जाएगी। बाज़ी शुरू हो चुकी है, तो बॉट सीट सँभालेगा ताकि बाकी लोग खेलते रहें।
my-tables-forget = हटाएँ
my-tables-forget-label = टेबल { $code } हटाएँ
my-tables-with = { $names } के साथ
my-tables-waiting = { $names } का इंतज़ार
my-tables-turn = बारी { $number }
lobby-heading = महफ़िल जमाइए
lobby-heading-free = आइए, बैठिए
lobby-heading-full = यह टेबल भर गई है
lobby-full = मेज़बान को आपके आने की खबर है, और जगह बन सकती है। या रुककर खेल देखें: दर्शकों को पत्ते नहीं दिखते।
lobby-join = सीट लें
lobby-guest-name = इस डिवाइस पर और कौन?
lobby-guest-join = बिठाएँ
lobby-shuffle = फेरबदल
lobby-teams-host = टीमें बदलने के लिए कोई सीट दबाकर अदला-बदली करें।
lobby-teams-free = टीम बदलने के लिए खाली सीट दबाकर वहाँ बैठें।
lobby-teams-full = टीम बदलने के लिए मेज़बान से सीटों की अदला-बदली करवाएँ।
lobby-invite = बुलाएँ
lobby-rules = नियम
lobby-change = बदलें
lobby-setup-title = टेबल और नियम
lobby-save = सेव करें
lobby-seat-yours = आप
lobby-seat-here = यहीं
lobby-change-colour =
    { $to ->
        [blue] नीला
        [green] हरा
       *[red] लाल
    } करें
lobby-change-colour-label =
    { $from ->
        [blue] नीले
        [green] हरे
       *[red] लाल
    } को { $to ->
        [blue] नीला
        [green] हरा
       *[red] लाल
    } करें
lobby-seat-place = सीट { $number }, रंग { colour-name }
lobby-seat-option = { $number }. { $name } ({ colour-name })
lobby-seat-option-empty = { $number }. खाली ({ colour-name })
lobby-seat-move-player = { $name } को यहाँ बिठाएँ
lobby-seat-move = इस सीट पर बैठें
lobby-seat-bot = इस सीट पर बॉट
lobby-seat-no-bot = कोई नहीं
lobby-seat-swap = अदला-बदली
lobby-seat-choose = सीट चुनें
lobby-seat-give-up = यह सीट छोड़ें
lobby-seat-remove = टेबल से हटाएँ
lobby-seat-name = नाम
lobby-seat-rename = नाम बदलें
lobby-waiting-for-players =
    { $count } और { $count ->
        [one] खिलाड़ी
       *[other] खिलाड़ियों
    } का इंतज़ार
lobby-waiting-for-host = मेज़बान के बाँटने का इंतज़ार
lobby-waiting-for-deal = { $name } के बाँटने का इंतज़ार
lobby-unseated =
    { $count ->
        [1] यहाँ कोई और भी है, बिना सीट के
       *[other] यहाँ { $count } और लोग हैं, बिना सीट के
    }
lobby-make-room = जगह बनाएँ
lobby-start-now =
    { $bots ->
        [0] { table-size } कर दें
        [one] { $bots } बॉट जोड़ें: { table-size }
       *[other] { $bots } बॉट जोड़ें: { table-size }
    }
lobby-ready = सभी सीटें भर गईं
lobby-deal = पत्ते बाँटें
move-play =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } { $space } पर { CARD($card) } { confirm-play.played }
move-sequence =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } { $space } पर { CARD($card) } चलकर { $count ->
        [1] सीक्वेंस बनाया!
       *[other] { $count } सीक्वेंस बनाए!
    }
move-remove =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } { CARD($card) } चलकर { $space } से { colour-name.feminine } गोटी हटाई
move-dead =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } बेकार पत्ता बदला: { CARD($card) }
move-draw =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } पत्ता उठाया
move-forfeit =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } जुर्माने में पत्ता दिया: { CARD($card) }
move-pass =
    कोई चाल न होने से { $who ->
        [you] आपने
       *[other] { $name } ने
    } पास किया
move-lock =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } पाँच गोटियाँ पक्की कीं
move-coached =
    { $who ->
        [you] आप
       *[other] { $name }
    } पर इशारेबाज़ी का जुर्माना लगा
move-agreed =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } ड्रॉ का प्रस्ताव दिया, और सब मान गए
move-resigned =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } हार मान ली
move-timed-out = { $move } (समय खत्म)
move-spoken = { $move }।
player-left = { $name } ने टेबल छोड़ दी
player-removed = { $name } को टेबल से हटा दिया गया
player-changed-sides = टीमें बराबर करने के लिए { $name } ने पक्ष बदला
stand-in-started = { $name } की जगह बॉट खेल रहा है
stand-in-continues = { $name } की जगह अब भी बॉट खेल रहा है
stand-in-ended = { $name } ने अपनी सीट फिर सँभाल ली
seat-reissued = मेज़बान ने { $name } की सीट का नया लिंक बनाया
seat-reissued-by-owner = सर्वर के संचालक ने { $name } की सीट का नया लिंक बनाया
seat-returned = मेज़बान ने { $name } की सीट उसे माँगने वाले डिवाइस को दी
seat-returned-by-owner = सर्वर के संचालक ने { $name } की सीट उसे माँगने वाले डिवाइस को दी
host-changed = अब { $name } मेज़बान हैं
help-started = { $name } को अब खेल में मदद मिलेगी
help-ended = { $name } को अब बिना मदद खेलना है
move-taken-back = चाल वापस ली गई
deck-reshuffled = फेंके हुए पत्ते फेंटकर नई गड्डी बनाई गई
card-lost = { $name } ने समय पर पत्ता नहीं उठाया, इसलिए एक पत्ता कम हो गया
timer-set =
    मेज़बान ने हर बारी का समय { $count } { $unit ->
        [hour]
            { $count ->
                [one] घंटा
               *[other] घंटे
            }
        [minute] मिनट
       *[second] सेकंड
    } रखा
timer-stopped = मेज़बान ने बारी का टाइमर बंद किया
timer-paused = { $name } ने टाइमर रोका
timer-paused-by-host = मेज़बान ने टाइमर रोका
timer-restarted = { $name } ने टाइमर फिर चलाया
timer-restarted-by-host = मेज़बान ने टाइमर फिर चलाया
timer-ran-out = समय खत्म हुआ, इसलिए { $name } की चाल बॉट ने चली
timer-paused-when-idle = पूरे दौर में किसी ने चाल नहीं चली, इसलिए टाइमर रुका है
vote-withdrawn =
    { $name } ने { $question ->
        [draw] ड्रॉ
        [resign] हार मानने
       *[rematch] एक और बाज़ी
    } का प्रस्ताव वापस लिया
vote-turned-down =
    { $name } ने { $question ->
        [draw] ड्रॉ
        [resign] हार मानने
       *[rematch] एक और बाज़ी
    } का प्रस्ताव नहीं माना
vote-lapsed =
    { $question ->
        [draw] ड्रॉ
        [resign] हार मानने
       *[rematch] एक और बाज़ी
    } के प्रस्ताव का समय निकल गया
table-talk-called = { $caller } ने { $name } पर इशारेबाज़ी का आरोप लगाया
table-talk-upheld = { $name } की इशारेबाज़ी: उस पक्ष के हर खिलाड़ी को एक पत्ता देना होगा
table-talk-dismissed = { $name } पर इशारेबाज़ी का आरोप खारिज हुआ
table-talk-lapsed = { $name } पर इशारेबाज़ी के आरोप का समय निकल गया
notice-in-english = { $text }
owner-title = आपका सर्वर
owner-locked-title = यह पेज सर्वर के संचालक के लिए है
owner-locked = इसे खोलने के लिए, जिस कंप्यूटर पर Sequence चलता है उस पर उसे फिर शुरू करें। चल रही बाज़ियाँ जारी रहेंगी।
owner-who = कौन जुड़ सकता है
owner-reach =
    { $reach ->
       *[computer] सिर्फ़ यह कंप्यूटर जुड़ सकता है
        [network] घर के नेटवर्क के डिवाइस जुड़ सकते हैं
        [internet] लोग कहीं से भी जुड़ सकते हैं
    }
owner-lan = घर के नेटवर्क से जुड़ने दें
owner-lan-hint = इसी Wi-Fi वाले फ़ोन और टीवी के लिए। फ़ायरवॉल पूछे, तो अनुमति दें।
owner-lan-offline = घर का नेटवर्क नहीं मिला। इस कंप्यूटर का Wi-Fi जाँचें।
owner-lan-link = घर के नेटवर्क का लिंक
owner-tunnel = इंटरनेट से बुलाएँ
owner-tunnel-offer = इंटरनेट से बुलाने पर, लिंक वाला कोई भी व्यक्ति Cloudflare के ज़रिए खेल तक पहुँच सकता है।
owner-tunnel-warning = लिंक वाला कोई भी व्यक्ति Cloudflare के ज़रिए खेल तक पहुँच सकता है।
owner-tunnel-link = इंटरनेट का लिंक
owner-tunnel-changes = लिंक हर बार नया होता है। नया लिंक खोलकर खिलाड़ी अपनी सीट वापस माँग सकते हैं।
owner-tunnel-starting = लिंक खोलकर जाँचा जा रहा है। इसमें एक मिनट लग सकता है…
owner-tunnel-missing = इसके लिए Cloudflare का मुफ़्त प्रोग्राम cloudflared चाहिए। उसे इंस्टॉल करें, लिंक अपने-आप खुल जाएगा।
owner-tunnel-get = cloudflared पाएँ
owner-tunnel-failing = इंटरनेट का लिंक बंद है। इस कंप्यूटर का कनेक्शन जाँचें। फिर कोशिश जारी है…
owner-qr-label = { $link } का QR कोड
owner-lasting = स्थायी पता
owner-lasting-hint = Tailscale इंस्टॉल करें, { $command } चलाएँ, और जो पता दिखे उसे पेस्ट करें। किसी दूसरी टनल का पता भी चलेगा।
owner-lasting-save = सेव करें
owner-tables = टेबलें
owner-tables-none = अभी कोई टेबल नहीं है।
owner-tables-hint = किसी की सीट खो गई? नया लिंक बनाने के लिए उनका नाम दबाएँ।
owner-tables-more = और दिखाएँ
owner-phase =
    { $phase ->
        [lobby] शुरू नहीं हुई
       *[playing] खेल जारी
        [over] खत्म
    }
owner-reissue-title = { $name } के लिए नया लिंक
owner-reissue-warning = टेबल पर सबको बताया जाएगा, और यह सीट पुराने डिवाइस से हट जाएगी।
owner-reissue = लिंक बनाएँ
owner-saved-title = बैकअप लेना और बंद करना
owner-saved = हर चाल तुरंत सेव होती है। बैकअप में सबके पत्ते होते हैं, इसलिए उसे अपने पास ही रखें।
owner-backup = बैकअप डाउनलोड करें
owner-backup-damaged =
    बैकअप बन गया, पर उसमें { $count } { $count ->
        [one] टेबल या बाज़ी खराब है
       *[other] टेबलें या बाज़ियाँ खराब हैं
    }
owner-stop = सर्वर बंद करें
owner-stop-title = सर्वर बंद करें?
owner-stop-warning = दोबारा चालू करने तक कोई नहीं खेल सकेगा। सभी टेबलें सुरक्षित रहेंगी।
owner-stopped-title = Sequence बंद हो गया
owner-stopped = सभी टेबलें सुरक्षित हैं। आगे खेलने के लिए Sequence फिर शुरू करें।
own-seat-title = इस डिवाइस पर किसे खेलना है?
own-seat-open = { $name } के रूप में खेलें
own-seat-play-here = यह सीट इस डिवाइस पर खेलें
player-page = आपकी प्रोफ़ाइल और डिवाइस
player-title = आपकी प्रोफ़ाइल
player-about = आपकी बाज़ियाँ और ग्रुप बिना पासवर्ड आपके साथ रहते हैं।
player-none = इस डिवाइस पर अभी किसी ने नाम नहीं दिया।
player-save-name = सेव करें
player-renamed = आपका नाम सेव हो गया
player-sharing = इस डिवाइस पर
player-sharing-hint = इस पर खेलने वाले हर व्यक्ति की बाज़ियाँ अलग रहती हैं, इसलिए बच्चों को अलग डिवाइस नहीं चाहिए।
player-add = खिलाड़ी जोड़ें
player-add-name = उनका नाम
player-add-confirm = जोड़ें
player-no-name = अभी नाम नहीं
player-devices = आपके डिवाइस
player-device-unknown = कोई ब्राउज़र
player-device-this = यह वाला
player-device-seen = पिछला इस्तेमाल: { $date }
player-device-add = डिवाइस जोड़ें
player-device-add-hint = इसे दूसरे डिवाइस से स्कैन करें, या वहाँ लिंक खोलें। यह { $minutes } मिनट के अंदर, एक बार चलेगा।
player-link-warning = इसे खोलकर कोई भी आपके नाम से खेल सकता है, इसलिए इसे अपने पास ही रखें।
player-device-added = डिवाइस जुड़ गया
player-device-remove = हटाएँ
player-device-remove-title = यह डिवाइस हटाएँ?
player-device-remove-warning = इससे आपकी सीटें और ग्रुप तुरंत हट जाएँगे। आपके बाकी डिवाइस पर वे बने रहेंगे।
player-device-last-warning = यह आपका अकेला डिवाइस है। इसके बिना आपके नतीजे सिर्फ़ ग्रुप के आयोजक लौटा सकते हैं, और सिर्फ़ उसी ग्रुप में।
player-data = आपका डेटा
player-download = सब डाउनलोड करें
player-delete = मेरी प्रोफ़ाइल मिटाएँ
player-delete-title = अपनी प्रोफ़ाइल मिटाएँ?
player-delete-warning = आपकी बाज़ियाँ, प्रगति और डिवाइस हमेशा के लिए मिट जाएँगे। ग्रुप में दूसरों के नतीजे आपके नाम के बिना बने रहेंगे।
player-deleted = आपकी प्रोफ़ाइल मिटा दी गई
link-title = निजी लिंक
link-device = इस डिवाइस पर { $name } के रूप में खेलें?
link-device-unnamed = अपनी बाज़ियाँ इस डिवाइस पर लाएँ?
link-device-hint = आपकी टेबलें, ग्रुप और प्रगति भी साथ आएँगे।
link-device-accept = यह डिवाइस जोड़ें
link-member = फिर से स्वागत है, { $name }
link-member-hint = इस लिंक से आपको { $group } में अपनी जगह और नतीजे मिलेंगे।
link-member-accept = ग्रुप में लौटें
own-game-outcome =
    { $outcome ->
        [won] जीत
        [lost] हार
       *[drawn] ड्रॉ
    }
progress-title = आपकी प्रगति
progress-loading = आपकी बाज़ियाँ ढूँढ रहे हैं…
progress-counted = आपकी पिछली { $count } बाज़ियों में से ये वे हैं जो एक बॉट के खिलाफ़ थीं। रिकॉर्ड से आगे खेली गई, चाल वापस ली गई या आपकी जगह बॉट खेला, तो वह बाज़ी नहीं गिनी जाती।
progress-levels = हर बॉट के खिलाफ़
progress-results =
    { $games ->
        [0] अभी कोई बाज़ी नहीं
       *[other]
            { $drawn ->
                [0] { $games } में से { $won } में जीत
               *[other] { $games } में से { $won } में जीत, { $drawn } ड्रॉ
            }
    }
progress-step =
    { $direction ->
        [up] एक स्तर ऊपर
       *[down] एक स्तर नीचे
    }: { bot-level }
progress-step-why = इस स्तर की पिछली { $games } बाज़ियों में से { $won } में आपकी जीत हुई।
progress-mistakes = हर बाज़ी में गलतियाँ
progress-no-reviews = बॉट से एक बाज़ी पूरी करें, करीब एक मिनट में कोच आपकी गलतियाँ गिन लेगा।
progress-plot = हर पट्टी एक बाज़ी है।
progress-plot-line = हर पट्टी एक बाज़ी है, और रेखा पिछली { $count } बाज़ियों का औसत।
progress-game =
    { $date }: { $count } { $count ->
        [one] गलती
       *[other] गलतियाँ
    }
progress-too-early =
    { $count ->
        [one] एक और बाज़ी
       *[other] { $count } और बाज़ियों
    } के बाद आपका रुझान दिखेगा।
progress-trend =
    { $kind ->
        [fewer] आपका खेल सुधर रहा है: पिछली { $games } बाज़ियों में औसत { $before } से घटकर { $now } हुआ।
        [more] पिछली { $games } बाज़ियों में औसत { $before } से बढ़कर { $now } हुआ।
       *[steady] कोई खास बदलाव नहीं: पिछली { $games } बाज़ियों में औसत { $now }, और उससे पहले { $before }।
    }
progress-habit = आपकी सबसे आम गलती
progress-no-habit = अभी तक कोई खास नहीं।
progress-kind =
    { $kind ->
        [missed_win] जीत का मौका चूकना
        [missed_sequence] सीक्वेंस चूकना
        [missed_block] विरोधी को न रोकना
        [missed_removal] गोटी न हटाना
        [missed_trade] बेकार पत्ता रखे रहना
        [wasted_jack] गुलाम जल्दी चल देना
       *[missed_build] गलत जगह लाइन बनाना
    }
progress-kind-count =
    { $games ->
        [one] पिछली बाज़ी
       *[other] पिछली { $games } बाज़ियों
    } में { $count } बार
progress-kind-advice =
    { $kind ->
        [missed_win] हर चाल से पहले देखें कि कहीं आपकी चार गोटियाँ लाइन में तो नहीं। कोने भी गिनें।
        [missed_sequence] हर चाल से पहले देखें कि कहीं आपकी चार गोटियाँ लाइन में तो नहीं। कोने भी गिनें।
        [missed_block] अपनी लाइन से पहले दूसरे पक्ष की सबसे लंबी लाइन देखें।
        [missed_removal] एक आँख वाला गुलाम लगभग पूरी हो चुकी लाइन पर सबसे ज़्यादा काम आता है।
        [missed_trade] बेकार पत्ता बदलना मुफ़्त है, और बारी भी आपकी ही रहती है।
        [wasted_jack] गुलाम तब तक बचाकर रखें जब तक उससे कोई सीक्वेंस बने या रुके नहीं।
       *[missed_build] ऐसे खाने चुनें जो एक साथ आपकी दो लाइनों में आएँ, और जहाँ पाँच की जगह हो।
    }
progress-training = इसके अभ्यास की पहेलियाँ
progress-streak =
    { $count ->
        [0] आज से सिलसिला शुरू करें
        [one] अब तक एक दिन
       *[other] लगातार { $count } दिन
    }
progress-longest = आपका सबसे लंबा सिलसिला: { $count } दिन
progress-solve-today = आज की पहेली हल करें
push-title =
    { $kind ->
        [full] सभी सीटें भर गईं। पत्ते बाँटें
        [started] बाज़ी शुरू हो रही है
        [over] बाज़ी खत्म हुई
        [expiring] आपकी बाज़ी जल्द मिटा दी जाएगी
       *[turn] आपकी बारी
    }
push-company =
    { $others ->
        [0] { $name }
        [one] { $name } और एक अन्य
       *[other] { $name } और { $others } अन्य
    } के साथ आपकी बाज़ी
push-you-lead = { push-company }। पहली चाल आपकी है।
push-result =
    { $count ->
        [0] बाज़ी ड्रॉ रही।
        [1] { $name } की जीत हुई।
       *[other] { $name } की टीम जीती।
    }
push-keep =
    टेबल { $code } { $days ->
        [one] करीब एक दिन
       *[other] { $days } दिन
    } में मिट जाएगी। बनाए रखने के लिए उसे खोलें।
push-service-unknown = यह सर्वर इस ब्राउज़र की पुश सेवा को संदेश नहीं भेजता। संचालक उसे --push-hosts से जोड़ सकते हैं
push-key-invalid = सब्सक्रिप्शन की कुंजी P-256 सार्वजनिक कुंजी नहीं है
too-many-subscriptions = इस सीट की सूचनाएँ पहले से { $most } ब्राउज़र पर जाती हैं। किसी एक में बंद करें
unknown-player = यह डिवाइस अब उस खिलाड़ी के नाम से साइन इन नहीं है
cross-site-request = यह सिर्फ़ इसी सर्वर के पेजों से हो सकता है
link-spent = वह लिंक इस्तेमाल हो चुका है या उसका समय निकल गया; नया माँगें
no-such-device = वह डिवाइस आपका नहीं है
no-seat-of-yours = उस टेबल पर आपकी सीट नहीं है
seat-has-player = वह सीट पहले से किसी खिलाड़ी की है
player-already-seated = उस खिलाड़ी की इस टेबल पर पहले से सीट है
player-needs-name = ग्रुप से जुड़ने से पहले अपना नाम दें
too-many-devices = एक खिलाड़ी के { $most } डिवाइस तक हो सकते हैं; पहले एक हटाएँ
too-many-players-here = एक डिवाइस पर { $most } खिलाड़ी तक हो सकते हैं; पहले एक हटाएँ
too-many-players = बहुत सारे नए खिलाड़ी; { $seconds } सेकंड बाद कोशिश करें
too-many-puzzles = { $most } पहेलियों तक की ही प्रगति रखी जा सकती है
preferences-too-large = सेटिंग { $most } बाइट तक ही हो सकती हैं
no-such-group = उस लिंक पर कोई ग्रुप नहीं है; शायद लिंक बदल गया है, नया माँगें
members-only = यह सिर्फ़ ग्रुप के सदस्य कर सकते हैं
organisers-only = यह सिर्फ़ ग्रुप के आयोजक कर सकते हैं
no-such-member = वह व्यक्ति इस ग्रुप में नहीं है
removed-from-group = आपको इस ग्रुप से हटाया गया था; आयोजक आपको वापस ले सकते हैं
group-full = ग्रुप में { $most } सदस्य तक हो सकते हैं
too-many-entries = इस ग्रुप में अब तक { $most } सदस्य रह चुके हैं, और नए नहीं जुड़ सकते
too-many-groups = एक खिलाड़ी के { $most } ग्रुप तक हो सकते हैं; पहले एक छोड़ें
organiser-needs-player = आयोजक वही सदस्य बन सकते हैं जो किसी डिवाइस से जुड़े हों
last-organiser = ग्रुप में आयोजक होना ज़रूरी है; पहले किसी और को बनाएँ
merge-with-itself = मिलाने के लिए दो अलग लोग चुनें
merge-into-absent = इससे { $name } के लिए ग्रुप बंद हो जाएगा; इन्हें उलटे क्रम में मिलाएँ
member-cannot-play = सीट रखवाने से पहले { $name } को किसी डिवाइस से ग्रुप में जुड़ना होगा
too-many-screens = ग्रुप में { $most } टीवी तक हो सकते हैं; पहले एक हटाएँ
bad-screen-code = यह टीवी का कोड नहीं है; उसमें छह अक्षर और अंक होते हैं
no-such-result = वह बाज़ी इस ग्रुप की नहीं है
teams-unequal = हर टीम में बराबर खिलाड़ी होने चाहिए
result-needs-member = कम से कम एक खिलाड़ी का ग्रुप का सदस्य होना ज़रूरी है
member-listed-twice = हर व्यक्ति की एक ही सीट हो सकती है
bad-result-date = { $year } से आज तक की कोई तारीख दें
too-many-results = ग्रुप में { $most } बाज़ियाँ होने तक ही बाज़ियाँ खुद दर्ज की जा सकती हैं
no-such-season = इस ग्रुप में ऐसा कोई सीज़न नहीं है
season-has-no-games = कम से कम एक बाज़ी के बाद ही सीज़न खत्म किया जा सकता है
season-stays-closed = सिर्फ़ आखिरी खत्म हुआ सीज़न फिर खुल सकता है, और वह भी उसी साल
too-many-seasons = एक साल में { $most } सीज़न तक हो सकते हैं
owner-only = यह सिर्फ़ सर्वर के संचालक कर सकते हैं। संचालक का पेज खोलने के लिए उसी कंप्यूटर पर Sequence फिर शुरू करें
owner-bad-address = सिर्फ़ लिंक की शुरुआत लिखें, जैसे https://games.example.org
owner-set-at-start = यह कमांड लाइन पर तय हुआ था, इसलिए वहीं बदलकर फिर शुरू करें
owner-tunnel-untrusted = इंटरनेट से बुलाने के लिए --trusted-proxies में { $address } जोड़कर फिर शुरू करें
owner-backup-postgresql = PostgreSQL डेटाबेस का बैकअप उसी के pg_dump से लें
owner-backup-failed = बैकअप नहीं बन सका। { $cause }
players-only = यह सिर्फ़ सीट वाले खिलाड़ी कर सकते हैं
host-only = यह अधिकार सिर्फ़ मेज़बान को है
unknown-token = वह टोकन इस टेबल की किसी सीट का नहीं है
no-such-seat = सीट { $seat } नहीं है; सीटें 0 से { $last } तक हैं
game-started = बाज़ी शुरू हो चुकी है
game-not-started = बाज़ी अभी शुरू नहीं हुई
seat-count = { $players } लोगों की टेबल में { $players } सीटें चाहिए, { $count } नहीं
resume-game-over = वह बाज़ी खत्म हो चुकी है; आगे खेलने के लिए पहले की कोई चाल चुनें
resume-needs-one-person = रिकॉर्ड में सारे पत्ते दिखते हैं, इसलिए उससे आगे एक ही व्यक्ति खेल सकता है
table-full = सभी सीटें भरी हैं; खेल देखें, या मेज़बान से सीट माँगें
seat-taken = वह सीट भरी है
rename-in-team-game = टीमों की बाज़ी के बीच नाम नहीं बदले जा सकते
bad-seat-order = क्रम में 0 से { $last } तक हर सीट एक बार होनी चाहिए
too-many-seated = { $people } लोग बैठे हैं, इसलिए टेबल { $players } की नहीं हो सकती
no-such-side = इस टेबल पर पक्ष 0 से { $last } तक हैं
red-needs-three-sides = लाल रंग तभी खेलता है जब तीन पक्ष हों
resumed-table-is-fixed = यह टेबल रिकॉर्ड से आगे खेल रही है, इसलिए इसकी सीटें और नियम तय हैं
seats-still-empty =
    { $count ->
        [one] एक सीट अभी खाली है
       *[other] { $count } सीटें अभी खाली हैं
    }; खिलाड़ी का इंतज़ार करें, या बॉट जोड़ें
stale-move = आपके चुनने के बाद बाज़ी आगे बढ़ गई; फिर से देखें
nothing-to-draw = आपको कोई पत्ता नहीं उठाना है
player-still-here = { $name } अभी यहीं हैं; उन्हें चाल के लिए एक मिनट दें
no-stand-in = { $name } की जगह कोई बॉट नहीं खेल रहा
player-connected = { $name } ऑनलाइन हैं, और सीट उनके अपने मेन्यू से भेजी जा सकती है
seat-request-gone = उस अनुरोध का जवाब मिल चुका है, या वह वापस ले लिया गया
table-moved-on = टेबल पर खेल आगे बढ़ चुका है
no-person-in-seat = उस सीट पर कोई व्यक्ति नहीं है
chat-in-team-game = टीमों की बाज़ी में चैट नहीं होती; झटपट संदेश भेजें
no-timer = इस टेबल पर बारी का टाइमर नहीं है
table-talk-own-side = इशारेबाज़ी की शिकायत विरोधी की होती है, अपने पक्ष की नहीं
table-talk-by-bot = बॉट इशारे नहीं करते
table-talk-pending = पिछली शिकायत पर मेज़बान का फ़ैसला बाकी है
table-talk-already-paid = वह पक्ष इस दौर में इशारेबाज़ी का जुर्माना भर चुका है
table-talk-not-called = किसी ने इशारेबाज़ी की शिकायत नहीं की
table-talk-allowed = इस टेबल पर साथी आपस में बात कर सकते हैं
undo-needs-bots = चाल तभी वापस ली जा सकती है जब आपके अलावा सब बॉट हों
undo-with-stand-in = पहले बॉट से अपनी सीट वापस लें
nothing-to-undo = वापस लेने को आपकी कोई चाल नहीं है
no-vote = वोट देने को कुछ नहीं है
vote-of-other-side = यह फ़ैसला दूसरे पक्ष का है
vote-already-open =
    { $question ->
        [draw] ड्रॉ
        [resign] हार मानने
       *[rematch] एक और बाज़ी
    } पर वोटिंग पहले से चल रही है
draw-offered-too-soon = आपका पक्ष अपनी अगली बारी के बाद फिर ड्रॉ का प्रस्ताव दे सकता है
bots-refuse-draw = बॉट ड्रॉ तभी मानते हैं जब बोर्ड भरा हो
reissued-seat-must-play = इस सीट का लिंक नया है; पहले इससे एक बारी खेलें
rematch-too-soon = अगली बाज़ी इसके खत्म होने के बाद होगी
no-such-table = इस कोड की कोई टेबल नहीं है; शायद उसका समय निकल गया
no-such-game = उस लिंक पर कोई पूरी हुई बाज़ी नहीं है
no-such-puzzle = उस लिंक पर कोई पहेली नहीं है
record-not-yet = रिकॉर्ड में सारे पत्ते दिखते हैं, इसलिए वह बाज़ी के बाद मिलेगा
seat-since-lost = वह सीट छोड़ दी गई, कहीं और भेजी गई, या उसका नया लिंक बन गया
hints-off = इस टेबल पर सुझाव बंद हैं; बाँटने से पहले मेज़बान से चालू करवाएँ
name-empty = नाम खाली नहीं हो सकता
name-too-long = नाम में { $most } अक्षर तक हो सकते हैं, { $count } नहीं
message-empty = संदेश खाली नहीं हो सकता
message-too-long = संदेश में { $most } अक्षर तक हो सकते हैं, { $count } नहीं
too-many-requests = बहुत सारे अनुरोध; { $seconds } सेकंड बाद कोशिश करें
too-many-tables = बहुत सारी नई टेबलें; { $seconds } सेकंड बाद कोशिश करें
too-many-wrong-codes = बहुत सारे गलत टेबल कोड; { $seconds } सेकंड बाद कोशिश करें
too-many-analyses = बहुत सारे सुझाव और समीक्षाएँ; { $seconds } सेकंड बाद कोशिश करें
too-many-messages = बहुत सारे संदेश; { $seconds } सेकंड बाद कोशिश करें
too-many-seat-requests = सीट के बहुत सारे अनुरोध; { $seconds } सेकंड बाद कोशिश करें
too-many-connections = आपके नेटवर्क से बहुत सारे कनेक्शन हैं
too-many-watchers = इस टेबल पर बहुत सारे दर्शक हैं
server-full = सर्वर भरा है; थोड़ी देर में कोशिश करें
server-busy = सर्वर बहुत व्यस्त है, इसलिए पहले चल रही बाज़ियों को संभाल रहा है। एक मिनट बाद कोशिश करें
server-behind = सर्वर बहुत व्यस्त है और यह काम नहीं कर पाया। आपकी बाज़ी सुरक्षित है; थोड़ी देर में कोशिश करें
coach-busy = कोच व्यस्त है; थोड़ी देर में कोशिश करें
worker-stopped = सर्वर का एक काम रुक गया; फिर कोशिश करें
database-away = सर्वर अभी बाज़ियाँ सेव या लोड नहीं कर पा रहा। आपकी बाज़ी सुरक्षित है; थोड़ी देर में कोशिश करें
request-too-large = अनुरोध बहुत बड़ा है: सीमा रिकॉर्ड के साथ 1 MB है, और उसके बिना 16 KB
bad-request = अनुरोध पढ़ा नहीं जा सका
no-such-route = ऐसा कोई रूट नहीं है; सूची /docs पर है
wrong-method = यह रूट इस मेथड को नहीं लेता; सही मेथड /docs पर हैं
token-needed = इसके लिए हेडर Authorization: Bearer में टोकन चाहिए
request-not-an-object = हेडर Content-Type: application/json के साथ JSON ऑब्जेक्ट भेजें
request-not-unicode = अनुरोध में ऐसा टेक्स्ट है जो सही Unicode नहीं है
request-field-missing = अनुरोध में { $field } चाहिए
request-field-unknown = { $field } नाम का कोई फ़ील्ड नहीं है
request-field-invalid = { $field }: { $reason }
socket-needs-hello = पहला संदेश { "{" }"token": "..."{ "}" } होना चाहिए, या देखने के लिए null
colours-repeated = colours में सभी { $sides } पक्षों का रंग अलग होना चाहिए
settings-large-print = बड़े अक्षर
settings-theme = थीम
settings-theme-auto = अपने-आप
settings-theme-light = लाइट
settings-theme-dark = डार्क
settings-confirm = हर चाल की पुष्टि
settings-confirm-touch = टच पर
settings-confirm-always = हमेशा
settings-confirm-never = कभी नहीं
settings-mark-spaces = मेरे खाने दिखाएँ
settings-mark-spaces-hint = आपकी बारी पर उन खानों पर हल्का रंग, जहाँ आपके पत्ते चल सकते हैं।
settings-four-colour = चार रंगों की ताश
settings-four-colour-hint = चिड़ी हरी और ईंट नीली।
settings-sounds = आवाज़ें
settings-volume = वॉल्यूम
settings-vibrate = मेरी बारी पर वाइब्रेशन
settings-turn-in-title = टैब के नाम में मेरी बारी दिखाएँ
settings-animations = एनिमेशन
settings-animations-hint = डिवाइस पर कम मोशन चुना हो, तो हमेशा बंद।
settings-speech = बोलकर बताएँ
settings-speech-off = कुछ नहीं
settings-speech-moves = चालें
settings-speech-cards = मेरे पत्ते भी
settings-speech-off-hint = यह डिवाइस हर चाल और किसकी बारी है, बोलकर बता सकता है।
settings-speech-moves-hint = हर चाल और किसकी बारी है, बोलकर बताया जाता है।
settings-speech-cards-hint = आपके पत्ते भी बोले जाते हैं, इसलिए ईयरफ़ोन लगाएँ। साझा डिवाइस उन्हें कभी नहीं बोलता।
settings-speech-no-voice = इस डिवाइस में इस भाषा की आवाज़ नहीं है। इसे डिवाइस की सेटिंग में जोड़ा जा सकता है।
new-table-title = नई टेबल
new-table-way = कैसे खेलना है?
new-table-people = कितने लोग?
setup-table-size = टेबल
new-table-teams = टीमें
new-table-more-bots = बड़ी टेबल, बॉट के साथ
new-table-bot-level = बॉट का स्तर
new-table-open = टेबल खोलें
new-table-way-own = अपनी स्क्रीन
new-table-way-own-hint = सब आपका लिंक खोलते हैं, इसी कमरे से या दुनिया में कहीं से भी।
new-table-way-tv = इस टीवी पर
new-table-way-tv-hint = बोर्ड इस स्क्रीन पर सबको दिखता है, और पत्ते अपने-अपने फ़ोन पर।
new-table-way-pass = एक डिवाइस
new-table-way-pass-hint = यही डिवाइस बारी-बारी से लें। बीच में पत्तों पर परदा गिर जाता है।
new-table-uneven = { $count } लोगों की बराबर टीमें नहीं बनतीं, इसलिए एक बॉट कमी पूरी करेगा।
new-table-size =
    { $bots ->
        [0] { table-size }
        [one] { table-size } + { $bots } बॉट
       *[other] { table-size } + { $bots } बॉट
    }
setup-timer = बारी का टाइमर
setup-timer-none = नहीं
setup-drawing = पत्ते उठाना
setup-drawing-relaxed = आरामदेह
setup-drawing-relaxed-hint = पत्ते अपने-आप मिलते हैं।
setup-drawing-strict = सख़्त
setup-drawing-strict-hint = मूल नियम: अगले खिलाड़ी की चाल से पहले खुद पत्ता उठाएँ, वरना पत्ता गया।
setup-hints = सुझावों की छूट
setup-hints-hint = सिर्फ़ बॉट से खेलते समय ये हमेशा चालू रहते हैं।
setup-as-printed = मूल नियम
setup-talk = साथियों में सलाह
setup-talk-quiet = मना है
setup-talk-penalty = एक पत्ता जुर्माना
setup-talk-chat = छूट है, चैट भी
setup-sequences = जीत के लिए सीक्वेंस
setup-hand-size = हाथ में पत्ते
setup-trades = हर बारी में बेकार पत्ते बदलें
setup-wild-jacks = जोकर गुलाम
setup-must-trade = बेकार पत्ते बदलना ज़रूरी
setup-full-board = बोर्ड भरने पर ड्रॉ
setup-lock-five = सिर्फ़ पाँच गोटियाँ पक्की
setup-lock-five-hint = लंबी लाइन की बाकी गोटियाँ हटाई जा सकती हैं।
setup-board = अलग बोर्ड
setup-board-hint = खानों को फेंटें, या अपने घर का बोर्ड टाइप या पेस्ट करें।
setup-board-label = बोर्ड: दस-दस पत्तों की दस पंक्तियाँ, कोने के लिए **
setup-board-shuffle = फिर फेंटें
setup-board-usual = आम बोर्ड से शुरू करें
setup-house-rules = घरेलू नियम
setup-house-rules-on = { $count } चालू
setup-wild-suits =
    { $suits ->
       *[CD] चिड़ी और ईंट
        [CH] चिड़ी और पान
        [CS] चिड़ी और हुकुम
        [DH] ईंट और पान
        [DS] ईंट और हुकुम
        [HS] पान और हुकुम
    }
duration =
    { $count } { $unit ->
        [hour]
            { $count ->
                [one] घंटा
               *[other] घंटे
            }
        [minute] मिनट
       *[second] सेकंड
    }
terms-strict = सख़्त: खुद पत्ता उठाएँ, वरना पत्ता गया
terms-relaxed = पत्ते अपने-आप मिलते हैं
terms-hints = सुझावों की छूट है
terms-no-hints = सुझाव नहीं
terms-talk-quiet = साथियों में सलाह मना है
terms-talk-penalty = साथी को सलाह देने पर टीम में सबका एक-एक पत्ता जाता है
terms-talk-chat = साथी बात कर सकते हैं, और चैट खुली रहती है
terms-lock-five = लाइन की सिर्फ़ पाँच गोटियाँ पक्की होती हैं
terms-house-rule = घरेलू नियम
terms-timer = हर बारी { duration }, फिर आपकी चाल बॉट चलेगा
terms-sequences = जीत के लिए { $count } सीक्वेंस
terms-hand-size =
    सबको { $count } { $count ->
        [one] पत्ता
       *[other] पत्ते
    }
terms-house-hand-size =
    हाथ में { $count } { $count ->
        [one] पत्ता
       *[other] पत्ते
    }
terms-trades =
    हर बारी में { $count } { $count ->
        [one] बेकार पत्ता
       *[other] तक बेकार पत्ते
    } बदलने की छूट
terms-wild-jacks =
    जोकर गुलाम: { $suits ->
       *[CD] चिड़ी और ईंट
        [CH] चिड़ी और पान
        [CS] चिड़ी और हुकुम
        [DH] ईंट और पान
        [DS] ईंट और हुकुम
        [HS] पान और हुकुम
    }
slow-game = फ़ुरसत की बाज़ी
slow-game-hint = कई दिन चलती है। गैरमौजूदगी में भी मेज़बान नहीं बदलते।
slow-next-game = अगली बाज़ी
slow-kept = यह टेबल मिटने वाली थी। खोलने से बच गई।
slow-waiting = आपका इंतज़ार है
slow-expires = { $date } से पहले खोलें, वरना मिट जाएगी
notify-me = मुझे सूचना दें
notify-hint = मेरी बारी, शुरुआत और अंत की, जब खेल मेरे सामने न हो
notify-offer = आपकी बारी आने पर बताएँ?
notify-decline = नहीं, शुक्रिया
notify-cannot = यहाँ सूचनाएँ नहीं मिलेंगी
notify-failed = ब्राउज़र अपनी सूचना सेवा तक नहीं पहुँच सका। निजी विंडो में यह सेवा नहीं होती।
notify-obstacle =
    { $obstacle ->
        [needs-https] सूचनाओं के लिए https से शुरू होने वाला पता चाहिए, और इस सर्वर का पता ऐसा नहीं है।
        [needs-home-screen] iPhone या iPad पर सूचनाएँ सिर्फ़ होम स्क्रीन से मिलती हैं। “शेयर करें”, फिर “होम स्क्रीन में जोड़ें” दबाएँ, और Sequence वहीं से खोलें।
        [blocked] इस साइट की सूचनाएँ बंद हैं। ब्राउज़र की सेटिंग में अनुमति दें।
       *[unsupported] यह ब्राउज़र सूचनाएँ नहीं दिखा सकता।
    }
nudge = याद दिलाएँ
nudge-instead = फिर भी एक-दूसरे को याद दिलाया जा सकता है। “याद दिलाएँ” से टेबल का लिंक किसी भी ऐप से भेजें।
nudge-copy = इसे जैसे चाहें भेजें।
nudge-label = याद दिलाने का संदेश
nudge-message =
    { $count ->
        [one] { $names }, Sequence में आपकी बारी है।
       *[other] { $names }, हमारी Sequence की बाज़ी में आपका इंतज़ार है।
    }
table-finding = आपकी टेबल ढूँढ रहे हैं…
table-missing-title = ऐसी कोई टेबल नहीं
table-missing = वह टेबल नहीं मिली
table-reconnecting = फिर जुड़ रहे हैं…
table-waiting-for-room = सर्वर बहुत व्यस्त है, इसलिए पहले खिलाड़ियों को संभाल रहा है। जगह होते ही टेबल यहाँ दिखेगी।
table-reconnecting-seated = फिर जुड़ रहे हैं… आपकी सीट सुरक्षित है।
table-reconnecting-long = जुड़ने की कोशिश जारी है… मेज़बान से नया लिंक मिले, तो उसे खोलकर अपनी सीट वापस माँगें।
table-heading = Sequence: टेबल { $code }
invite-tv = टीवी पर दिखाएँ
invite-tv-address = टीवी के ब्राउज़र में { $address } लिखें
invite-qr-label = टेबल के लिंक का QR कोड
invite-link-label = इस टेबल का लिंक
invite-copy = कॉपी
invite-copied = लिंक कॉपी हो गया
invite-selected = लिंक चुना हुआ है: अब कॉपी करें
private-link-label = निजी लिंक
private-link-qr-label = निजी लिंक का QR कोड
private-link-warning = यह लिंक खोलने वाले को सीट मिलेगी और उसके पत्ते दिखेंगे। इसे अपने पास ही रखें।
invite-local-only = यह लिंक सिर्फ़ इसी कंप्यूटर पर खुलेगा। दूसरों को बुलाने के लिए Sequence फिर शुरू करें, और जो पेज खुले वहाँ से बुलाएँ।
seat-move = यह सीट दूसरे डिवाइस पर भेजें
seat-move-hint = लिंक खुलते ही सीट इस डिवाइस से हट जाएगी।
seat-lend = इस सीट पर बॉट को खेलने दें
seat-take-back = बॉट से सीट वापस लें
seat-hand-back = सीट लौटाएँ
seat-reissue = खोई सीट का नया लिंक बनाएँ
seat-make-host = मेज़बान बनाएँ
seat-leave = यह सीट छोड़ें
seat-leave-title = यह सीट छोड़ें?
seat-leave-warning = सीट बॉट सँभालेगा और यह इस डिवाइस से हट जाएगी। मेज़बान से इसका नया लिंक मिल सकता है।
seat-leave-confirm = छोड़ें
seat-lost = वह सीट अब इस डिवाइस पर नहीं है: वह कहीं और भेजी गई, छोड़ दी गई, या उसका नया लिंक बन गया।
seat-link-used = वह लिंक अब नहीं चलता: सीट कहीं और भेजी गई या उसका नया लिंक बन गया।
seat-offer-warning = इस लिंक से उनकी सीट और पत्ते मिलते हैं। उनका अपना डिवाइस है, तो रद्द करें और लिंक उसी पर खोलें।
seat-offer-accept = उनकी सीट जोड़ें
seat-offer-title = यह डिवाइस { $name } के साथ साझा करें?
seat-request-open = सीट वापस माँगें
seat-request-choose = आपकी सीट कौन-सी है?
seat-request-choose-hint = मेज़बान से पूछा जाएगा। दूसरे डिवाइस पर खुली सीट सूची में नहीं है।
seat-request-this = यह मेरी सीट है: वापस माँगें
seat-request-waiting-title = मेज़बान का इंतज़ार
seat-request-waiting = आपने { $name } की सीट माँगी है। आपकी पहचान के लिए मेज़बान को यह नंबर दिखेगा:
seat-request-waiting-hint = मेज़बान न हों, तो सर्वर के संचालक से भी मंज़ूरी मिल सकती है।
seat-request-refused = आपको वह सीट नहीं मिली। मेज़बान से बात करके फिर माँगें।
seat-request-question = { $check } वाली स्क्रीन को { $name } की सीट दें?
seat-request-allow = दे दें
seat-request-refuse = मना करें
chat-log-label = संदेश
chat-empty = अभी किसी ने कुछ नहीं कहा।
chat-players-only = यहाँ सिर्फ़ खिलाड़ी लिख सकते हैं।
chat-closed = टीमों की बाज़ी में चैट बंद रहती है, ताकि कोई चाल न बता सके।
chat-who = संदेश किसका है?
chat-choose-name = नाम चुनें
chat-field-label = संदेश
chat-send = भेजें
chat-quote = { $name }: { $text }
chat-reaction =
    { $reaction ->
       *[hello] नमस्ते
        [good_luck] शुभकामनाएँ
        [thanks] शुक्रिया
        [be_right_back] बस एक मिनट
        [back] लो, मैं हाज़िर
        [good_game] मज़ा आ गया
    }
scorebook-empty = पहली बाज़ी के बाद यहाँ जीत गिनी जाएँगी।
scorebook-player = खिलाड़ी
scorebook-wins = जीत
scorebook-draws = ड्रॉ
scorebook-games = बाज़ियाँ
tv-title = टीवी पर टेबल { $code }
tv-show-a-table = या पहले से खुली टेबल दिखाएँ
tv-show = दिखाएँ
tv-back-to-table = टेबल { $code } पर लौटें
tv-full-screen = पूरी स्क्रीन
tv-scan-to-sit = सीट लेने के लिए स्कैन करें
tv-winning-run = जिताने वाला सीक्वेंस
tv-turning-point = बाज़ी का मोड़
tv-turning-play = बाज़ी का मोड़: { $name } ने { $space } पर { CARD($card) } { confirm-play.played }।
tv-scan-to-join = जुड़ने के लिए स्कैन करें
`;export{e as default};