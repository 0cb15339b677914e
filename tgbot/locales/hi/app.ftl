app-reconnecting = फिर से कनेक्ट हो रहा है…

app-home = होम
app-hello = { $name }, एक बाज़ी हो जाए?
app-play-again = अपना मैच जारी रखें
app-quick-about = जोड़ियों में, जो भी मिले उसके साथ
app-invite-about = आपकी अपनी टेबल, लिंक से
app-all-tables = सभी टेबलें
app-one-window = कोई और टेबल चाहिए? यह विंडो बंद करें, फिर उस टेबल का बटन दोबारा दबाएँ।
app-to-table = खेल जारी है
app-to-lobby = अभी शुरू नहीं हुआ
app-to-kept = आपकी सीट रिज़र्व है
app-to-private = मैच को आपका इंतज़ार है
app-to-watching = देखना जारी रखें
app-removed = आपको इस टेबल से हटा दिया गया है।
app-waiting = { $count ->
    [1] अभी तक सिर्फ़ आप हैं।
   *[other] आपको मिलाकर { $count } लोग इंतज़ार में हैं।
} टाइमर का घेरा खत्म होते ही खाली सीटें कंप्यूटर ले लेंगे।

app-lobby = नई टेबल
app-lobby-hint = पत्ते बँटते समय खाली सीटें कंप्यूटर ले लेंगे।
app-lobby-wait = आपको सीट मिल गई है। मैच शुरू होते ही पत्ते मिलेंगे।
app-team = टीम { $mark }
app-free-seat = खाली सीट
app-host = मेज़बान
app-kept = सीट रिज़र्व
app-move-here = यहाँ बैठें
app-remove-ask = { $name } को हटाएँ?
app-remove-costs = उन्हें इस टेबल पर दोबारा सीट नहीं मिलेगी।
app-remove-yes = हटाएँ
app-computers = कंप्यूटर
app-more-computers = एक कंप्यूटर बढ़ाएँ
app-fewer-computers = एक कंप्यूटर घटाएँ

app-card = { $rank ->
    [S] { $colour } स्किप
    [R] { $colour } रिवर्स
   *[other] { $colour } { $rank }
}
app-wild = वाइल्ड
app-wild-four = वाइल्ड +4
app-bluff = ब्लफ़

app-players = खिलाड़ी
app-hand = आपके पत्ते
app-partner = पार्टनर
app-computer = कंप्यूटर
app-stand-in = इनकी जगह कंप्यूटर खेल रहा है
app-on-turn = बारी है
app-us = हम
app-them = वे
app-pile = गड्डी में पत्ते: { $count }
app-debt = { $debt ->
    [one] { $debt } पत्ता उठाना है
   *[other] { $debt } पत्ते उठाने हैं
}
app-clockwise = खेल घड़ी की दिशा में चल रहा है
app-anticlockwise = खेल घड़ी की उलटी दिशा में चल रहा है
app-your-turn = आपकी बारी
app-their-turn = { $name } की बारी
app-four = मान लें: आपको { $debt ->
    [one] { $debt } पत्ता उठाना होगा
   *[other] { $debt } पत्ते उठाने होंगे
}। चैलेंज: ब्लफ़ निकला तो { $name } को { $debt }, नहीं तो आपको { $wrong ->
    [one] { $wrong } उठाना होगा
   *[other] { $wrong } उठाने होंगे
}।
app-which-colour = कौन-सा रंग?
app-swap-with = पत्ते किससे बदलें?
app-skipped = बारी कटी
app-reshuffled = चले हुए पत्ते फेंटकर नई गड्डी बनी
app-was-bluff = ब्लफ़ था!
app-was-honest = सच्चा था!
app-draws = { $who ->
    [you] आपने
   *[other] { $name } ने
} { $count ->
    [one] { $count } पत्ता उठाया
   *[other] { $count } पत्ते उठाए
}
app-missed = आपकी बारी का समय निकल गया। अगली भी छूटी, तो आपकी जगह कंप्यूटर खेलेगा।
app-away = आपकी जगह कंप्यूटर खेल रहा है
app-paused = खेल रुका है: कोई मौजूद नहीं
app-watching = आप दर्शक हैं
app-next-deal = आपको अगले राउंड में पत्ते मिलेंगे

app-race-you = अभी Última दबाएँ!
app-race = { $count ->
   *[other] { $name } ने Última नहीं बोला!
}
app-race-after-call = पहली बार दबाने से आपका अपना Última होगा। उन्हें पकड़ने के लिए दूसरी बार दबाएँ।
app-race-partner = न दबाएँ: { $name } आपकी जोड़ी में हैं
app-safe = सेफ़!
app-escaped = { $who ->
    [you] किसी ने आपको समय पर नहीं पकड़ा
   *[other] किसी ने { $name } को समय पर नहीं पकड़ा
}
app-caught = पकड़ लिया!
app-caught-by = { $who ->
    [you] आपने { $other } को पकड़ लिया
   *[other] { $name } ने { $other } को पकड़ लिया
}
app-caught-you = { $name } ने आपको पकड़ लिया

app-round-won = { $who ->
    [you] आपने राउंड { $round } जीत लिया!
   *[other] { $name } ने राउंड { $round } जीता
}
app-round-blocked = राउंड { $round } अटक गया
app-round-fewest = गड्डी खत्म, इसलिए जीत उसकी जिसके हाथ में सबसे कम पॉइंट हैं।
app-in-hand = { $team }: हाथ में { $points } पॉइंट
app-you-won = आपने मैच जीत लिया!
app-your-seat-won = आपकी सीट ने मैच जीता
app-they-won = { $count ->
   *[other] { $team } ने मैच जीता
}
app-closed = टेबल बंद हो गई है
app-forfeit = गैरहाज़िरी से हार: हारने वाली जोड़ी में कोई खेल नहीं रहा था।
app-forfeit-both = किसी भी जोड़ी में कोई खेल नहीं रहा था, इसलिए दोनों जोड़ियाँ गैरहाज़िरी से हार गईं।
app-coins = { $count ->
    [0] सिक्के
    [one] सिक्का
   *[other] सिक्के
}
app-rating = रेटिंग
app-verdict-left = मैच छोड़ने या मौजूद न रहने की वजह से इसे आपकी हार माना गया है, और कोई इनाम नहीं मिलेगा।
app-verdict-forfeited = इसे आपकी हार माना गया है, और कोई इनाम नहीं मिलेगा।
app-verdict-nothing = यह मैच आपके लिए नहीं गिना जाएगा।
app-rematch-by = { $count ->
   *[other] { $names } को रीमैच चाहिए
}
app-watch-rematch = रीमैच पर चलें

app-vote-open = वोटिंग चल रही है
app-vote-end = यह टेबल बिना नतीजे के बंद करें?
app-vote-remove = { $who ->
    [you] आपको हटाने पर वोटिंग चल रही है
   *[other] { $name } को टेबल से हटाएँ?
}
app-vote-count = अब तक: ज़रूरी { $needed } में से { $votes } वोट

app-menu = मेन्यू
app-react = कुछ कहें
app-switch-sound = आवाज़
app-switch-haptics = वाइब्रेशन
app-switch-reactions = रिएक्शन दिखाएँ
app-keys = कीबोर्ड: ← → से चुनें, Enter से चलें, D से उठाएँ, P से पास, U से Última।
app-last-moves = पिछली चालें
app-leave = मैच छोड़ें?
app-stay = खेल जारी रखें

live-too-late = खेल आगे बढ़ चुका था, इसलिए कुछ नहीं बदला।
live-bad-request = यह मुझे समझ नहीं आया, इसलिए कुछ नहीं बदला। ऐप बंद करके दोबारा खोलें।
live-needs-chat = अभी मेरे मैसेज आप तक नहीं पहुँच सकते। हमारी प्राइवेट चैट खोलकर Start दबाएँ, फिर यहाँ लौटें।
live-seat-gone = इस टेबल पर अब आपकी सीट नहीं है।
live-taken-up = कंप्यूटर के खिलाफ़ आपका मैच रुका हुआ था, इसलिए वहीं से आगे चलेगा जहाँ आपने छोड़ा था।
live-ultima-partner = इससे पार्टनर को ही पकड़ लिया जाता, इसलिए मैंने कुछ नहीं किया। सच में पकड़ना है, तो 2 सेकंड रुककर फिर दबाएँ।
live-quick-delayed = आपने पिछले 24 घंटों में कई झटपट मैच बीच में छोड़े हैं, इसलिए आपको ज़्यादा इंतज़ार करना होगा।

button-open-table = टेबल खोलें

app-replay = मैच चाल-दर-चाल देखें
app-all-hands = सबके पत्ते
app-move-before = पिछली चाल
app-move-after = अगली चाल
app-go-back = वापस
app-review-later = आपकी बारी है, इसलिए रिव्यू बाद में।

app-badges = बैज
app-titles = खिताब
app-themes = थीम
app-page-before = ◀ पिछला
app-page-after = अगला ▶
