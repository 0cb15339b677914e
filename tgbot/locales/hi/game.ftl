### Hindi, written by a language model. See ../README.md.

you = आप
for-you = 🤖 (आपकी जगह)
for-them = 🤖 ({ $name } की जगह)
pair = { $one } और { $other }
colon = :{ " " }
name-unknown = खिलाड़ी
name-hidden = <i>नाम छिपा है</i>
cards = { $count ->
    [0] { $count } पत्ते
    [one] { $count } पत्ता
   *[other] { $count } पत्ते
}
points-short = { $points }{ "\u00A0" }पॉइंट
round = राउंड { $round }
goal = { $target } तक
goal-one-round = एक राउंड
forfeit = गैरहाज़िरी से हार
seconds = { $seconds } सेकंड
minutes = { $minutes } मिनट
hours = { $hours } घं { $minutes } मिनट
days = { $days } दिन { $hours } घं
colour-red = लाल
colour-blue = नीला
colour-green = हरा
colour-yellow = पीला

hand-score = राउंड { $round } · हम { $us } – { $them } वे · { $goal }
hand-score-alone = राउंड { $round } · आपका स्कोर { $points } · { $goal }
on-the-table = टेबल पर: { $card }
top-card = ऊपर का पत्ता: { $card }
your-hand = आपके हाथ में: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ <b>{ $name }</b> की बारी
their-turn-debt = ⏳ <b>{ $name }</b> के सामने { $card } है, { $debt ->
    [one] { $debt } पत्ते
   *[other] { $debt } पत्तों
} की पेनल्टी
their-turn-four = ⏳ <b>{ $name }</b> की बारी: +4 मान लें या चैलेंज करें
prompt-stuck = चलने लायक कुछ नहीं है, पत्ता उठाएँ।
prompt-drawn = उठाया हुआ { $card } चलने लायक है। इसे चलें या पास करें।
prompt-debt = पेनल्टी आगे नहीं बढ़ सकती, इसलिए { $debt ->
    [one] { $debt } पत्ता
   *[other] { $debt } पत्ते
} उठाएँ।
prompt-debt-or-answer = { $debt ->
    [one] { $debt } पत्ता
   *[other] { $debt } पत्ते
} उठाकर बारी गँवाएँ, या पत्ता चलकर पेनल्टी आगे बढ़ाएँ।
prompt-four =
    <b>मान लें:</b> आपको { $debt ->
        [one] { $debt } पत्ता उठाना होगा
       *[other] { $debt } पत्ते उठाने होंगे
    }।
    <b>चैलेंज:</b> अगर { $name } के पास चलने लायक कोई और पत्ता था, तो उन्हें { $debt ->
        [one] { $debt } उठाना होगा
       *[other] { $debt } उठाने होंगे
    }। नहीं तो आपको { $wrong ->
        [one] { $wrong } उठाना होगा
       *[other] { $wrong } उठाने होंगे
    }।
prompt-four-stack = या अपना +4 चलकर पेनल्टी आगे बढ़ाएँ।
prompt-seven = ↔ 7 चलने पर आपके पत्ते किसी और खिलाड़ी से बदल जाते हैं।
prompt-zero = 🔄 0 चलने पर सबके पत्ते एक सीट आगे जाते हैं।
prompt-bluff = ⚠️ आपका +4 ब्लफ़ होगा: चैलेंज हुआ तो आपको 4 पत्ते उठाने होंगे।
prompt-call = ☝️ पत्ता चलने से पहले Última दबाएँ, फिर आपको पकड़ा नहीं जा सकेगा।
prompt-missed = ⏱ आपकी पिछली बारी का समय निकल गया। यह भी छूटी, तो आपकी जगह कंप्यूटर खेलेगा।
time-ran-out = ⏱ समय निकल गया, इसलिए आपकी चाल मैंने चल दी।
race-you = ❗ <b>अभी Última दबाएँ!</b> किसी और ने पहले दबाया, तो आपको { $penalty ->
    [one] { $penalty } पत्ता उठाना होगा
   *[other] { $penalty } पत्ते उठाने होंगे
}।
race-rival = ❗ <b>{ $name } ने Última नहीं बोला।</b> पहले आप Última दबाएँ, तो उन्हें दो पत्ते उठाने होंगे!
race-rival-after-call = ❗ <b>{ $name } ने Última नहीं बोला।</b> { app-race-after-call }
race-partner = <b>Última न दबाएँ:</b> { $name } आपकी जोड़ी में हैं, उन्हें { $penalty ->
    [one] { $penalty } पत्ता उठाना पड़ेगा
   *[other] { $penalty } पत्ते उठाने पड़ेंगे
}।
race-table = ❗ <b>{ $name } ने Última नहीं बोला!</b>
you-are-away = 💤 <b>आपकी जगह कंप्यूटर खेल रहा है।</b> खुद खेलने के लिए “मैं हाज़िर हूँ” दबाएँ।
you-are-awaited = आगे खेलने के लिए “मैं हाज़िर हूँ” दबाएँ।
paused = ⏸ <b>कोई मौजूद नहीं है, इसलिए खेल रुका है।</b> { $time } में किसी की वापसी न हुई, तो यह बिना नतीजे के बंद हो जाएगा।
next-deal = अगले राउंड के पत्ते बस बँटने वाले हैं…
latecomers = अगले राउंड से शामिल: { $names }
took-over = आपने { $name } की जगह ले ली है। उसके पत्ते और पॉइंट अब आपके हैं।
group-lost = 🔇 अभी आपके ग्रुप में मेरे मैसेज नहीं जा रहे, इसलिए मैच यहीं जारी रहेगा।
want-to-end = { $count ->
    [one] 🏳 { $count } खिलाड़ी ने मैच बंद करने को कहा है। सहमत हों तो: /end
   *[other] 🏳 { $count } खिलाड़ियों ने मैच बंद करने को कहा है। सहमत हों तो: /end
}
want-to-remove = { $who ->
    [you] 🚪 आपको हटाने के लिए: ज़रूरी { $needed } में से { $votes } वोट।
   *[other] 🚪 { $name } को हटाने के लिए: ज़रूरी { $needed } में से { $votes } वोट। सहमत हों तो: /kick
}
deal-hash = 🔒 बँटाई का हैश: <code>{ $hash }</code>
deal-sealed =
    🔒 पत्तों की बँटाई सीलबंद है।
    इसके सीड का हैश:
    <code>{ $hash }</code>
deal-seed =
    🔑 /replay से बँटाई जाँचें। इसका सीड:
    <code>{ $seed }</code>
nudge = 🔔 आपकी बारी है!
nudge-four = 🔔 { $name } ने आप पर +4 चला!
nudge-away = 🔔 आपका समय निकल गया, इसलिए अब आपकी जगह कंप्यूटर खेल रहा है।
nudge-paused = 🔔 आपका समय निकल गया, इसलिए खेल रुक गया है।
hand-moved = ↓ यह स्क्रीन अब नीचे है।
left-as-loss = आपने यह मैच छोड़ दिया, और इसे आपकी हार माना गया है।
left-for-free = आपने अपनी पहली चाल से पहले ही मैच छोड़ दिया, इसलिए यह हार नहीं है।
removed-from-match = आपको इस मैच से हटा दिया गया है: एडमिन, वोट या बॉट के संचालक के फ़ैसले से।
you-left = { left-as-loss } नए मैच के लिए /play भेजें।
you-left-free = { left-for-free } नए मैच के लिए /play भेजें।
you-were-removed-away = आपके मौजूद न रहने के दौरान आपको इस मैच से हटाया गया, इसलिए इसे आपकी हार माना गया है। नए मैच के लिए /play भेजें।
you-were-excused = { removed-from-match } यह मैच आपके लिए नहीं गिना जाएगा।
you-were-removed = { removed-from-match } आपकी सीट जीती, तो जीत फिर भी आपकी होगी।

button-draw = उठाएँ
button-draw-debt = { $debt } उठाएँ
button-pass = पास
button-accept = मान लें
button-challenge = चैलेंज

button-back = मैं हाज़िर हूँ
button-my-cards = मेरे पत्ते
button-phrases = 💬 कहें
button-mute = 🔇 म्यूट करें
button-unmute = 🔈 अनम्यूट करें
phrase-well-played = क्या चाल है
phrase-ha-ha = हा हा
phrase-wow = वाह
phrase-oh-no = अरे नहीं
phrase-gotcha = ये लो
phrase-good-game = बढ़िया खेल
phrase-said = { $phrase } · बाकी सबको यह अगली चाल के साथ दिखेगा।
phrase-too-soon = एक बार में एक ही। ज़रा रुककर फिर भेजें।
phrases-muted = अब आपको किसी भी टेबल पर दूसरों की बातें नहीं दिखेंगी।
phrases-unmuted = अब आपको दूसरों की बातें फिर से दिखेंगी।
last-call = ⏰ बारी अब भी आपकी है। बचा समय: { $time }।
whole-hours = { $hours ->
    [one] { $hours } घं
   *[other] { $hours } घंटे
}

never-dealt-in = आपको पत्ते मिलने से पहले ही मैच खत्म हो गया। चाहें तो ग्रुप के अगले मैच में जुड़ें।
closed-ended = टेबल बिना नतीजे के बंद कर दी गई। नई टेबल के लिए /play भेजें।
closed-expired = किसी ने मैच शुरू नहीं किया, इसलिए लॉबी बंद हो गई। नई लॉबी के लिए /play भेजें।
closed-queued = आप दोनों के लिए विरोधियों की तलाश शुरू हो गई है, इसलिए यह लॉबी बंद हो गई।
closed-deserted = सबने टेबल छोड़ दी, इसलिए वह बंद हो गई। नई टेबल के लिए /play भेजें।
closed-unattended = कोई खेल नहीं रहा था, इसलिए टेबल बिना नतीजे के बंद हो गई। नई टेबल के लिए /play भेजें।
closed-chat-lost = आपके ग्रुप में अब मेरे मैसेज नहीं जा सकते, इसलिए उसकी लॉबी बंद हो गई। चाहें तो कहीं और /play भेजें।
closed-meanwhile = जब मेरे मैसेज आप तक नहीं पहुँच रहे थे, तब यह टेबल बंद हो गई। आपका रिकॉर्ड /stats में है, और /play से नया मैच शुरू होगा।
