stats-level = <b>{ $xp } XP</b> · लेवल { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = इस महीने की रैंक: #{ $rank } ({ $score } XP)
stats-month-unranked = इस महीने की रैंक: अभी नहीं
stats-skill = स्किल रैंक: #{ $rank } (रेटिंग { $score })
stats-skill-unranked = स्किल रैंक: लोगों के खिलाफ़ 100 या ज़्यादा पॉइंट का मैच खेलें, ग्रुप में या /invite या /quick से
stats-ranks-hidden = ग्लोबल रैंक: सिर्फ़ प्राइवेट चैट में
stats-matches = मैच: { $matches } · जीत: { $wins } ({ $rate }%)
stats-streak = लगातार जीत: { $streak } · रिकॉर्ड: { $best }
stats-best-round = सबसे अच्छा राउंड: { $points } पॉइंट
stats-bluffs = ब्लफ़: कामयाब { $away } · पकड़े गए { $caught }
stats-challenges = जीते हुए +4 चैलेंज: { $won }
stats-ultima = Última: { $calls } बार बोला · { $catches } बार पकड़ा
stats-goals = रोज़ और हफ़्ते के मिशन पूरे किए: { $count }
stats-partner = बेस्ट पार्टनर: { $name }
stats-partner-hidden = बेस्ट पार्टनर: <i>नाम छिपा है</i>
stats-never-played = आपने अभी तक कोई मैच पूरा नहीं किया। /learn से खेलना सीखें, और /play से मैच शुरू करें!
picture-level = लेवल
picture-results = हाल के नतीजे
picture-rating = रेटिंग
picture-unrated = अभी रेटेड मैच नहीं
picture-private = सिर्फ़ प्राइवेट में
level-newcomer = नया चेहरा
level-apprentice = शागिर्द
level-regular = रेगुलर
level-tactician = रणनीतिकार
level-veteran = अनुभवी
level-ace = धुरंधर
level-master = मास्टर
level-grandmaster = ग्रैंडमास्टर
level-legend = लेजेंड

ranking-month = 🏆 <b>इस महीने का XP</b> · { $scope }
ranking-skill = 🧠 <b>अब तक की स्किल</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = अभी रैंक नहीं
ranking-empty-month = इस महीने किसी ने मैच पूरा नहीं किया।
ranking-empty-skill = अभी किसी की रेटिंग नहीं है। इसके लिए 100 या ज़्यादा पॉइंट का ऐसा मैच चाहिए जिसमें दोनों तरफ़ लोग हों।
ranking-page = पेज { $page }/{ $pages }
ranking-own-hidden = आपका नाम छिपा है, इसलिए आपकी रैंक सिर्फ़ आपको दिखती है।
ranking-not-yours = यह रैंकिंग किसी और की है। अपनी देखने के लिए /ranking भेजें।
button-ranking-month = महीना
button-ranking-skill = स्किल
button-ranking-group = यह ग्रुप
button-ranking-global = ग्लोबल
button-hide-name = मेरा नाम छिपाएँ
button-show-name = मेरा नाम दिखाएँ

challenges = 🎯 <b>मिशन</b> · { $name }
challenges-daily = <b>आज</b> · नए मिशन { $time } में
challenges-weekly = <b>इस हफ़्ते</b> · नया मिशन { $time } में
challenges-count = <i>सिर्फ़ वही मैच गिने जाते हैं जिन्हें आप आखिर तक खेलें, और वह भी खत्म होने पर। चलने लायक पत्ता होते हुए उठाए गए पत्ते नहीं गिने जाते, न ही आपकी जगह चली गई चालें।</i>
challenge-finish-matches = { $goal } मैच { $goal ->
    [one] पूरा
   *[other] पूरे
} करें
challenge-win-rounds = { $goal } राउंड जीतें
challenge-play-red = { $goal ->
    [one] { $goal } लाल पत्ता
   *[other] { $goal } लाल पत्ते
} चलें
challenge-play-blue = { $goal ->
    [one] { $goal } नीला पत्ता
   *[other] { $goal } नीले पत्ते
} चलें
challenge-play-green = { $goal ->
    [one] { $goal } हरा पत्ता
   *[other] { $goal } हरे पत्ते
} चलें
challenge-play-yellow = { $goal ->
    [one] { $goal } पीला पत्ता
   *[other] { $goal } पीले पत्ते
} चलें
challenge-switch-colour = बिना वाइल्ड के { $goal } बार रंग बदलें
challenge-call-ultima = { $goal } राउंड में Última बोलें
challenge-win-match = एक मैच जीतें
challenge-score-points = { $goal } पॉइंट बनाएँ
challenge-go-out = खुद आखिरी पत्ता चलकर एक राउंड जीतें
challenge-play-skips = { $goal } स्किप चलें
challenge-play-reverses = { $goal } रिवर्स चलें
challenge-play-plus-twos = { $goal } बार +2 चलें
challenge-play-wilds = { $goal } बार सादा वाइल्ड चलें
challenge-play-honest-fours = { $goal } बार सच्चा +4 चलें
challenge-play-drawn = चलने लायक कुछ न होने पर पत्ता उठाकर उसे चलें, { $goal } बार
challenge-play-twins = { $goal } बार किसी पत्ते पर हूबहू वही पत्ता चलें
challenge-pass-on-plus-two = { $goal } बार +2 की चेन आगे बढ़ाएँ
challenge-stop-rivals = एक या दो पत्तों वाले विरोधी पर { $goal } बार ⊘, +2 या +4 चलें
challenge-win-big-rounds = 50 या ज़्यादा पॉइंट के साथ { $goal } राउंड जीतें
challenge-catch-ultima = Última न बोलने पर किसी विरोधी को पकड़ें
challenge-week-play-days = { $goal } अलग-अलग दिन मैच पूरा करें
challenge-week-win-matches = { $goal } मैच जीतें
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = आखिर में खास पत्ता चलकर { $goal } राउंड जीतें
challenge-week-get-away-with-bluff = ब्लफ़ करके बच निकलें
challenge-week-go-out-on-four = आखिर में +4 चलकर एक राउंड जीतें
challenge-week-catch-bluff = एक ब्लफ़ पकड़ें

achievements = <b>उपलब्धियाँ</b> · { $total } में से { $earned }
achievements-so-far = अब तक { $progress }
achievement-first-match = खेल शुरू
achievement-first-match-goal = एक मैच पूरा करें
achievement-first-win = पहली जीत
achievement-first-win-goal = एक मैच जीतें
achievement-hundred-matches = शतकवीर
achievement-hundred-matches-goal = { $goal } मैच { $goal ->
    [one] पूरा
   *[other] पूरे
} करें
achievement-beat-people = सब पर भारी
achievement-beat-people-goal = लोगों के खिलाफ़ { $goal } मैच जीतें
achievement-beat-master = मास्टर को मात
achievement-beat-master-goal = मास्टर के खिलाफ़ एक मैच जीतें, जोड़ियों में और घर के नियमों के बिना
achievement-win-streak = जीत की झड़ी
achievement-win-streak-goal = लगातार { $goal } मैच जीतें
achievement-days-running = रोज़ की हाज़िरी
achievement-days-running-goal = लगातार { $goal } दिन खेलें
achievement-huge-round = जैकपॉट
achievement-huge-round-goal = एक राउंड में { $goal } पॉइंट बनाएँ
achievement-shutout = सूपड़ा साफ़
achievement-shutout-goal = दो या ज़्यादा राउंड का मैच जीतें, एक भी राउंड हारे बिना
achievement-comeback = बाज़ीगर
achievement-comeback-goal = 50 पॉइंट से पिछड़ने के बाद जीतें
achievement-long-chain = नहले पे दहला
achievement-long-chain-goal = +2 की चेन को 6 पत्तों की पेनल्टी तक पहुँचाएँ
achievement-bluffer = ब्लफ़मास्टर
achievement-bluffer-goal = { $goal } बार ब्लफ़ करके बच निकलें
achievement-lie-detector = लाई डिटेक्टर
achievement-lie-detector-goal = { $goal } ब्लफ़ पकड़ें
achievement-quick-finger = फुर्तीली उँगली
achievement-quick-finger-goal = Última पर { $goal } बार किसी विरोधी को पकड़ें

shop =
    🛍 <b>दुकान</b> · { $name }
    आपके पास { $coins ->
        [0] { $coins } सिक्के हैं
        [one] { $coins } सिक्का है
       *[other] { $coins } सिक्के हैं
    } 🪙
shop-hint = बैज और खिताब आपके नाम के साथ लगते हैं, और थीम आपकी टेबलों पर। सिक्के /challenges में कमाएँ।
button-plain-name = सिर्फ़ नाम
name-now-plain = आपके नाम के साथ कोई बैज या खिताब नहीं लगा है। जो आपके पास है, उसे लगाने के लिए दबाएँ।
item-clover = क्लोवर
item-sardine = सार्डिन
item-rooster = मुर्गा
item-fox = लोमड़ी
item-top-hat = टॉप हैट
item-crown = ताज
item-lucky = लकी
item-night-owl = नाइट आउल
item-poker-face = पोकर फ़ेस
item-card-shark = पत्तेबाज़
item-big-bad = महाविलेन
item-classic = क्लासिक
item-azulejo = अज़ुलेजो
item-midnight = आधी रात
item-sunset = ढलती शाम

button-remind = रोज़ रिमाइंडर
button-no-reminder = रिमाइंडर नहीं
button-keep-reminding = 🔔 रिमाइंडर जारी रखें
button-stop-reminding = 🔕 रिमाइंडर बंद करें
reminder = 🌈 <b>एक राउंड हो जाए?</b> आज के मिशन:
reminder-last = पिछले रिमाइंडरों का जवाब नहीं मिला, इसलिए यह मेरा आखिरी रिमाइंडर है।
reminder-on = 🔔 जिस दिन आपने खेला न हो, उस दिन लगभग इसी समय रिमाइंडर आएगा। लगातार { $count } बार जवाब न मिला, तो रिमाइंडर बंद हो जाएँगे।
reminder-off = 🔕 अब रिमाइंडर नहीं आएँगे।
reminder-where = इसे /challenges में बदला जा सकता है।

button-season = नतीजे
button-season-people = लोग
button-season-pairs = जोड़ियाँ
season-people = 📅 <b>नतीजे</b> · { $month }
season-pairs = 📅 <b>जोड़ियों के नतीजे</b> · { $month }
season-legend = <i>जीते / खेले · पॉइंट बनाए–दिए</i>
season-legend-abandoned = <i>🚪 मैच छोड़ा या गैरहाज़िरी से हार, जो रैंकिंग में हार से भी नीचे है</i>
season-empty = अभी कोई नतीजा नहीं है। इसके लिए यहाँ ऐसा मैच चाहिए जिसमें दोनों तरफ़ लोग हों।
season-no-pairs = किसी जोड़ी का नतीजा नहीं है। इसके लिए दो लोगों की जोड़ी को लोगों के खिलाफ़ खेलना होगा।
season-over = { $count ->
    [one] 🏆 <b>{ $month } में पहला स्थान</b>
   *[other] 🏆 <b>{ $month } के संयुक्त विजेता</b>
}
season-winner = 🥇 <b>{ $name }</b> ने { $played } में से { $won } मैच { $won ->
    [one] जीता
   *[other] जीते
}
season-best-pair = 🤝 बेस्ट जोड़ी: <b>{ $name }</b>, { $played } में से { $won } में जीत
season-see-ranking = पूरी लिस्ट /ranking में “नतीजे” के अंदर है।

history-group = 📜 <b>इस ग्रुप के पिछले मैच</b>
history-own = 📜 <b>आपके पिछले मैच</b>
history-empty = दिखाने के लिए कोई पूरा हुआ मैच नहीं है। /play से शुरू करें!
history-files = मैच के रिव्यू के लिए उसका नंबर दबाएँ, या रीप्ले फ़ाइल के लिए 📄 दबाएँ।
history-kind = { $kind ->
    [solo] कंप्यूटर के खिलाफ़
    [invited] न्योते वाला मैच
    [quick] झटपट मैच
    [tournament] टूर्नामेंट मैच
   *[other] मैच
}
history-outcome = { $outcome ->
    [won] आपकी जीत
    [lost] आपकी हार
    [forfeited] गैरहाज़िरी से आपकी हार
    [nothing] आपके लिए नहीं गिना गया
   *[left] आपने छोड़ दिया
}
history-no-result = बिना नतीजे के बंद
history-left = 🚪 मैच छोड़ा: { $names }
history-nothing = इनके लिए नहीं गिना गया: { $names }
history-computer = 🤖 एक कंप्यूटर
history-computers = 🤖 दो कंप्यूटर
history-nobody-won = किसी की जीत नहीं हुई
history-more = और { $count } अन्य
history-tournament = 🏆 टूर्नामेंट · { $pairs ->
    [one] { $pairs } जोड़ी
   *[other] { $pairs } जोड़ियाँ
} · { $rounds } दौर
history-place = आपका स्थान: #{ $place }, { $wins } जीत के साथ
button-newer = ◀ नए
button-older = पुराने ▶

replay-missing = उस मैच की फ़ाइल नहीं है: या तो वह आखिर तक खेला नहीं गया, या अब सेव नहीं है।

stats-trophies = 🏆 जीते हुए टूर्नामेंट: { $count }
stats-rivals = <b>विरोधी</b> (जीत–हार)
stats-levels = <b>कंप्यूटर के खिलाफ़</b> (जीत–हार)
stats-form-first = 🎓 आपके पिछले परखे गए मैच में अच्छे फ़ैसले: { $now }%
stats-form = 🎓 आपके पिछले { $count } परखे गए { $count ->
    [one] मैच
   *[other] मैचों
} में अच्छे फ़ैसले: { $bars } { $before }% से { $now }%
stats-rival-met = ({ $count } मैच)
