button-settings-access = इजाज़तें
option-organisers = टूर्नामेंट कौन खोले: { $value }
organisers-anyone = कोई भी
organisers-admins = एडमिन
about-organisers = /tournament से टूर्नामेंट खोलने का हक किसे हो। रजिस्ट्रेशन ग्रुप में सबके लिए खुला है, और उसे मैनेज करने का हक एडमिन को हमेशा है।

tournament-sign-up = 🏆 <b>टूर्नामेंट: रजिस्ट्रेशन चालू है</b>
tournament-organiser = आयोजक: { $name }
tournament-rounds = 🔁 दौर: { $count }, जोड़ियों में, बिना नॉकआउट
tournament-rounds-auto = 🔁 दौर: फ़िलहाल { $count }, जोड़ियों में, बिना नॉकआउट
tournament-limit = ⏳ समय सीमा: हर दौर { $minutes } मिनट
tournament-prizes = 🏆 विजेताओं के लिए: { $trophy ->
    [one] { $trophy } व्यक्ति
   *[other] { $trophy } लोगों
} के खेलने पर ट्रॉफ़ी, और { $coins } के खेलने पर सिक्के भी
tournament-too-short = न ट्रॉफ़ी, न सिक्के, क्योंकि उनके लिए { $rounds } दौर चाहिए।
tournament-count = <b>रजिस्टर्ड: { $limit } में से { $count }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 इन्हें इंतज़ार है कि पार्टनर इनका नाम दबाएँ: { $names }
tournament-drawn = 🎲 पार्टनर पर्ची से: { $names }
tournament-computer-pairs = 🤖 कंप्यूटरों की जोड़ियाँ: { $count }
tournament-hint = <i>{ $count } नाम आने पर, या कंप्यूटरों से गिनती पूरी होने पर, आयोजक चाहें तो इसे शुरू करें। रजिस्ट्रेशन एक हफ़्ते खुला रहेगा, और तब तक कहीं और खेलने की छूट है।</i>
tournament-tap-join = { $name }, आप आयोजक हैं, पर आपका रजिस्ट्रेशन नहीं हुआ, क्योंकि अभी मेरे मैसेज आप तक नहीं पहुँच सकते। खेलने के लिए “जुड़ें” दबाएँ। इससे हमारी प्राइवेट चैट खुलेगी, जहाँ आपके पत्ते आएँगे।
tournament-expired = एक हफ़्ते में किसी ने टूर्नामेंट शुरू नहीं किया, इसलिए रजिस्ट्रेशन बंद हो गया। नए के लिए ग्रुप में /tournament भेजें।
tournament-deserted = रजिस्ट्रेशन में कोई नाम नहीं है, इसलिए वह बंद हो गया। नए के लिए /tournament भेजें।
tournament-group-lost = मुझे ग्रुप से हटा दिया गया, इसलिए रजिस्ट्रेशन बंद हो गया।
tournament-sign-up-cancelled = आयोजक या किसी एडमिन ने टूर्नामेंट शुरू होने से पहले ही रद्द कर दिया। नए के लिए ग्रुप में /tournament भेजें।
button-tournament-as-a-pair = 🤝 जोड़ी में
button-tournament-withdraw = नाम वापस
button-tournament-computers = 🤖 कंप्यूटर जोड़ें

tournament-set-up = ⚙️ <b>क्या बदलना है?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>कितने दौर हों?</b> ट्रॉफ़ी के लिए { $rounds } दौर चाहिए।
    [target] 🏁 <b>मैच कितने पॉइंट पर जीता जाए?</b>
    [minutes] ⏳ <b>एक दौर ज़्यादा से ज़्यादा कितने मिनट का हो?</b>
   *[computers] 🤖 <b>कंप्यूटरों की कितनी जोड़ियाँ हों?</b>
}
tournament-manage = ⚙️ <b>जिस जोड़ी को हटाना हो, उसे दबाएँ,</b> या पूरा टूर्नामेंट रद्द करें।
tournament-ask-remove = ❓ <b>{ $team } को हटाएँ?</b> उनकी वापसी नहीं हो सकेगी। उनके नतीजे बने रहेंगे। अगर यह जोड़ी एक बार भी खेलने आई है, तो आगे इसकी जगह कंप्यूटर खेलेंगे।
tournament-ask-cancel = ❓ <b>टूर्नामेंट रद्द करें?</b> पूरे हो चुके मैचों के XP और रेटिंग बने रहेंगे। आपके अपने मैच को छोड़कर, चल रहे सारे मैच बंद हो जाएँगे।
button-tournament-rounds = 🔁 दौर
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ समय सीमा
button-tournament-computer-pairs = 🤖 कंप्यूटर
button-tournament-auto = ऑटो
button-tournament-cancel = टूर्नामेंट रद्द करें
button-tournament-done = हो गया
button-tournament-back = नहीं, वापस जाएँ
button-tournament-yes-cancel = हाँ, रद्द करें
button-tournament-yes-remove = हाँ, हटाएँ
button-tournament-pause = ⏸ ब्रेक
button-tournament-go-on = ▶️ आगे
button-tournament-manage = ⚙️ मैनेज

tournament-round = 🏆 <b>टूर्नामेंट: दौर { $round }/{ $rounds }</b>
tournament-playing = खेल प्राइवेट चैट में जारी है, ज़्यादा से ज़्यादा { $minutes } मिनट तक।
tournament-break = पत्ते बस बँटने वाले हैं।
tournament-paused = ⏸ आयोजक के आगे बढ़ाने तक ब्रेक है, ज़्यादा से ज़्यादा दो घंटे।
tournament-will-pause = ⏸ इस दौर के बाद ब्रेक होगा।
tournament-bye = ☕ { $team }: बाई, यानी बिना खेले जीत
tournament-stand-ins = 💤 { $names } की जगह कंप्यूटर खेल रहा है। अपनी सीट लेने के लिए “जुड़ें” दबाएँ।
tournament-latecomers = 👋 दौर { $round } से शामिल: { $names }
tournament-open-place = 🙋 देर हो गई? आखिरी दौर के पत्ते बँटने से पहले “जुड़ें” दबाकर किसी कंप्यूटर की जगह लें।
tournament-standings = <b>अंक तालिका</b>
tournament-figures = <i>जीत–हार · विरोधियों की जीत · पॉइंट का अंतर</i>
tournament-column-record = जीत–हार
tournament-column-absences =
    छूटे
    दौर
tournament-column-opponents =
    विरोधियों
    की जीत
tournament-column-points =
    पॉइंट का
    अंतर
tournament-absences = 🏳 गैरहाज़िरी से हारे या छूटे दौर, जो रैंकिंग में हार से भी नीचे हैं। जो जोड़ी कभी नहीं आई, वह सबसे नीचे है।
tournament-after-round = दौर { $round } के बाद अंक तालिका

tournament-podium = पोडियम
tournament-too-few-left = टूर्नामेंट दौर { $round }/{ $rounds } के बाद खत्म, क्योंकि एक ही जोड़ी बची है।
tournament-nobody-left = टूर्नामेंट दौर { $round }/{ $rounds } के बाद खत्म, क्योंकि सबने नाम वापस ले लिया या उन्हें हटा दिया गया।
tournament-champions = 🏆 <b>चैंपियन: { $team }</b>
tournament-no-champions = <b>इस बार कोई चैंपियन नहीं:</b> सबसे ऊपर वाली जोड़ी ने कोई मैच नहीं जीता। नए टूर्नामेंट के लिए /tournament भेजें।
tournament-trophies = { $coins ->
    [0] { $names } के लिए /stats में ट्रॉफ़ी।
   *[other] { $names } के लिए /stats में ट्रॉफ़ी, और हर एक को { $coins } 🪙।
}
tournament-no-trophy = ट्रॉफ़ी नहीं मिलेगी, क्योंकि { $count } से कम लोगों ने खेला।
tournament-trophy-unearned = ट्रॉफ़ी सिर्फ़ उनके लिए है जिन्होंने अपनी जोड़ी के कम से कम आधे मैच आखिर तक खेले।
tournament-last-round = आखिरी दौर
tournament-cancelled = टूर्नामेंट रद्द कर दिया गया। पूरे हो चुके मैचों के XP और रेटिंग बने रहेंगे। नए के लिए /tournament भेजें।

tournament-partner-gone = पार्टनर का नाम अब रजिस्ट्रेशन में नहीं है। आपका नाम है, और आपने ग्रुप में किसी और को न चुना, तो आपकी जोड़ी पर्ची से बनेगी।
tournament-you-won = ✅ दौर { $round }: <b>आपने { $team } को हराया</b> ({ $us }–{ $them })।
tournament-you-lost = दौर { $round }: <b>{ $team } से आपकी हार हुई</b> ({ $us }–{ $them })।
tournament-level = फ़ैसला हाथ में बचे पॉइंट से हुआ।
tournament-you-won-by-forfeit = ✅ दौर { $round }: आपकी जीत हुई, क्योंकि आखिर में विरोधी जोड़ी मौजूद नहीं थी।
tournament-you-forfeited = 🏳 दौर { $round }: आपकी हार हुई, क्योंकि आखिर में आपकी जोड़ी का कोई मौजूद नहीं था।
tournament-no-result = दौर { $round }: आपका मैच रोक दिया गया, और वह न जीत है न हार।
tournament-replayed = आपका मैच रोक दिया गया था, इसलिए दोनों जोड़ियों की तरफ़ से उसे कंप्यूटरों ने खेला।
tournament-you-had-the-bye = ☕ दौर { $round }: आपको बाई मिली, यानी बिना खेले जीत।
tournament-your-place = आपका स्थान: <b>{ $count } में से #{ $place }</b> (जीत: { $wins }, हार: { $losses })
tournament-changed = 🔀 <b>आपके दौर { $round } में बदलाव हुआ है।</b>
tournament-who-withdrew = नाम वापस लिया: { $names }।
tournament-who-was-removed = आयोजक या किसी एडमिन ने इन्हें हटाया: { $names }।
tournament-new-pair = 👋 दौर { $round } से आपकी जोड़ी है: <b>{ $team }</b>।
tournament-you-meet = दौर { $round } में आपका मुकाबला <b>{ $team }</b> से है। आपके पत्ते इसी चैट में आएँगे।
tournament-computers-replace = जो अब टूर्नामेंट में नहीं हैं, उनकी जगह कंप्यूटर खेलेगा।
tournament-walkover = वह जोड़ी बाहर है, इसलिए आपका मुकाबला उसके कंप्यूटरों से होगा। आखिर तक रुकें, तो उसकी गैरहाज़िरी से जीत आपकी।
tournament-your-bye = ☕ दौर { $round } में आपको बाई मिली है, यानी बिना खेले जीत। वह दौर खत्म होने पर आपको खबर मिलेगी।
tournament-stand-in = 💤 <b>आपका मैच शुरू हो गया है, और आपकी जगह कंप्यूटर खेल रहा है।</b> दूसरी टेबल का खेल पूरा करते ही, या उसे /leave से छोड़ते ही, आपको अपनी सीट मिल जाएगी।
tournament-you-are-first = 🏆 <b>आपने टूर्नामेंट जीत लिया!</b>
tournament-pair-is-first = आपकी जोड़ी ने टूर्नामेंट जीत लिया।
tournament-your-trophy = { $coins ->
    [0] आपकी ट्रॉफ़ी /stats में है।
   *[other] आपकी ट्रॉफ़ी /stats में है, और /shop के लिए { $coins } 🪙 भी आपके।
}
tournament-they-won = टूर्नामेंट खत्म हुआ, और इसे <b>{ $team }</b> ने जीता। खेलने के लिए शुक्रिया!
tournament-nobody-won = टूर्नामेंट बिना विजेता के खत्म हुआ।
tournament-was-cancelled = आयोजक या किसी एडमिन ने टूर्नामेंट रद्द कर दिया है। आपके पूरे हो चुके मैचों के XP और रेटिंग बने रहेंगे।
tournament-called-off = बॉट के संचालक ने टूर्नामेंट रद्द कर दिया है। जो मैच पूरे हो चुके हैं, उनके XP और रेटिंग बने रहेंगे।
tournament-match-goes-on = आपका मैच पूरा खेला जाएगा और गिना जाएगा, क्योंकि जिन्होंने टूर्नामेंट रद्द किया, वे इसी में हैं।
tournament-you-were-removed = आयोजक या किसी एडमिन ने आपको टूर्नामेंट से हटा दिया है। आपके नतीजे बने रहेंगे।
tournament-you-withdrew = आप टूर्नामेंट से बाहर हैं। पार्टनर ने खेल जारी रखा, तो उनके साथ कंप्यूटर खेलेगा।
tournament-ask-withdraw = ❓ <b>हमेशा के लिए नाम वापस लेना है?</b> आपका कोई मैच चल रहा है तो माना जाएगा कि आपने उसे छोड़ दिया, और पार्टनर के साथ कंप्यूटर खेलेगा।
button-tournament-yes-withdraw = हाँ, नाम वापस
button-tournament-stay = नहीं, खेलना है

tournament-time-up = ⏳ समय खत्म। जो जोड़ी आगे है, जीत उसकी। स्कोर बराबर हो, तो उसकी जिसके हाथ में कम पॉइंट हैं।
tournament-ask-leave = { $name }, टूर्नामेंट का अपना मैच छोड़ना है? { leave-costs }
tournament-ask-leave-free = { $name }, टूर्नामेंट का अपना मैच छोड़ना है? आपने कोई चाल नहीं चली है, इसलिए यह आपके रिकॉर्ड में नहीं जाएगा, बशर्ते आपकी जोड़ी गैरहाज़िरी से न हारे।
tournament-may-forfeit = आखिर में आपकी जोड़ी का कोई मौजूद न हुआ, तो जोड़ी गैरहाज़िरी से हार जाएगी।
tournament-you-left-free = आपने अपनी पहली चाल से पहले ही मैच छोड़ दिया, इसलिए यह आपके रिकॉर्ड में नहीं जाएगा, बशर्ते आपकी जोड़ी गैरहाज़िरी से न हारे।
tournament-still-in = अगर आप अब भी टूर्नामेंट में हैं, तो उसके अगले दौर में आपको पत्ते मिलेंगे। नाम वापस लेने का बटन /tournament में है।
tournament-match-paused = ⏸ <b>कोई मौजूद नहीं है, इसलिए खेल रुका है।</b> { $time } में किसी की वापसी न हुई, तो जिस जोड़ी का कोई मौजूद नहीं, वह हार जाएगी।
tournament-match-empty = कोई खेल नहीं रहा था, इसलिए यह मैच बंद हो गया।
tournament-match-stopped = टूर्नामेंट का यह मैच रोक दिया गया, और आपके रिकॉर्ड में नहीं गिना जाएगा।
tournament-news-follows = 🏆 सभी टेबलों का खेल पूरा होते ही आपको टूर्नामेंट का हाल मिल जाएगा।
tournament-no-more-rounds = टूर्नामेंट रद्द हो गया है, इसलिए उसमें यह आपका आखिरी मैच था।

tournament-next-match = दौर { $round }/{ $rounds } चल रहा है।
tournament-next-other-tables = ⏳ सभी टेबलों का खेल पूरा होते ही दौर { $following }/{ $rounds } शुरू होगा, { $minutes } मिनट के अंदर।
tournament-next-last-tables = ⏳ सभी टेबलों का खेल पूरा होते ही आपका फ़ाइनल स्थान पता चलेगा, { $minutes } मिनट के अंदर।
tournament-next-deal = दौर { $round }/{ $rounds } के पत्ते बस बँटने वाले हैं।
tournament-next-place = 🏆 टूर्नामेंट खत्म हुआ। आपका फ़ाइनल स्थान: { $place }
tournament-next-nothing = इस टूर्नामेंट में अब आपका कोई मैच नहीं है।

tournament-joined = आपका रजिस्ट्रेशन हो गया, और आपकी जोड़ी पर्ची से बनेगी। आपके पत्ते हमारी प्राइवेट चैट में आएँगे।
tournament-joined-asking = आपका रजिस्ट्रेशन हो गया। अब पार्टनर को आपके नाम का बटन दबाना है। किसी ने न दबाया, तो आपकी जोड़ी पर्ची से बनेगी।
tournament-joined-paired = आपकी जोड़ी का रजिस्ट्रेशन हो गया। आपके पत्ते हमारी प्राइवेट चैट में आएँगे।
tournament-joined-late = अगले दौर से आपको एक कंप्यूटर की जगह मिलेगी। आपके पत्ते हमारी प्राइवेट चैट में आएँगे। ट्रॉफ़ी के लिए अपनी जोड़ी के आधे मैच खेलना ज़रूरी है।
refused-joined-already = आपका रजिस्ट्रेशन हो चुका है। आयोजक के टूर्नामेंट शुरू करने पर आपको पत्ते मिलेंगे।
refused-paired-already = आपकी जोड़ी बन चुकी है। बदलने के लिए नाम वापस लें, और फिर से रजिस्टर करें।
refused-partner-taken = उन्हें अब पार्टनर की तलाश नहीं है।
refused-tournament-full = टूर्नामेंट में { $limit } से ज़्यादा खिलाड़ियों की जगह नहीं है।
refused-too-few-to-start = इसके लिए { $count ->
    [one] { $count } व्यक्ति
   *[other] { $count } लोग
} चाहिए, या गिनती पूरी करने के लिए कंप्यूटर।
refused-tournament-started = टूर्नामेंट शुरू हो चुका है।
refused-no-place-left = टूर्नामेंट शुरू हो चुका है, और देर से आने वालों के लिए कोई जगह नहीं बची।
refused-out-for-good = आपने इस टूर्नामेंट से नाम वापस लिया था या आपको हटाया गया था, इसलिए दोबारा जुड़ना मुमकिन नहीं।
tournament-has-started = पहले दौर के पत्ते प्राइवेट चैट में बँट गए हैं।
tournament-cards-come = आप टूर्नामेंट में हैं। आपके पत्ते हमारी प्राइवेट चैट में आएँगे।
tournament-over = वह टूर्नामेंट खत्म हो चुका है। नए के लिए किसी ग्रुप में /tournament भेजें।
refused-not-in-tournament = आप इस टूर्नामेंट में नहीं हैं।
tournament-withdrawn = आपने नाम वापस ले लिया।
tournament-confirm-in-private = कृपया हमारी प्राइवेट चैट में कन्फ़र्म करें।
tournament-exists = इस ग्रुप में पहले से एक टूर्नामेंट है, और एक बार में एक ही हो सकता है।
too-many-tournaments = आप पहले से { $limit } टूर्नामेंट में आयोजक या खिलाड़ी हैं। किसी एक को रद्द करें, किसी से नाम वापस लें, या किसी के खत्म होने का इंतज़ार करें।
tournament-in-groups = टूर्नामेंट ग्रुप में होते हैं। मुझे किसी ग्रुप में जोड़ें, और वहाँ /tournament भेजें।
tournament-admins-only = इस ग्रुप में टूर्नामेंट खोलने का हक सिर्फ़ एडमिन को है।
tournament-organiser-only = यह हक सिर्फ़ आयोजक या एडमिन को है।
refused-own-pair = अपनी ही जोड़ी को हटाया नहीं जा सकता। चाहें तो नाम वापस ले लें।
refused-pair-is-out = उस जोड़ी में हटाने के लिए अब कोई नहीं है।
refused-last-round = आखिरी दौर चल रहा है। अब टूर्नामेंट रद्द करने का हक सिर्फ़ ऐसे एडमिन को है जिन्होंने इसमें कोई हिस्सा न लिया हो।
tournament-pair-removed = उन्हें हटा दिया गया है। उनके नतीजे बने रहेंगे।
tournament-pausing = अगला दौर आपका इंतज़ार करेगा, ज़्यादा से ज़्यादा दो घंटे।
tournament-pause-spent = इस ब्रेक के दो घंटे पूरे हो गए, इसलिए अब अगला दौर होगा। उसके बाद फिर ब्रेक लिया जा सकता है।
tournament-going-on = टूर्नामेंट आगे बढ़ रहा है।
tournament-no-votes = वोट से न टूर्नामेंट का मैच बंद हो सकता है, न उसके खिलाड़ी हटाए जा सकते हैं। आयोजक को जोड़ी हटाने का हक है, और आप चाहें तो /leave भेजें।
tournament-not-a-table = टूर्नामेंट में वोटिंग नहीं होती। आयोजक या एडमिन चाहें तो /tournament में ⚙️ से जोड़ी हटाएँ या टूर्नामेंट रद्द करें। आपका मतलब किसी टेबल से था, तो उसके मैसेज पर रिप्लाई करें।
