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
