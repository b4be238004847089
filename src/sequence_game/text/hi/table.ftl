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
