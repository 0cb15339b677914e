report-whom = 🚩 किसकी रिपोर्ट करनी है? ये नाम आपकी टेबलों और रैंकिंग से हैं।
report-nobody = आपकी टेबलों या रैंकिंग में रिपोर्ट करने के लिए कोई नाम नहीं मिला।
report-by-name = किसी को ढूँढने के लिए /report के साथ उनके नाम का कोई हिस्सा भेजें।
report-hidden = छिपा नाम
report-why = 🚩 <b>{ $name }</b> की रिपोर्ट किस बात पर करनी है? इसे किसने भेजा, यह सिर्फ़ बॉट के संचालक को दिखेगा।
button-report-name = नाम
button-report-conduct = बर्ताव
report-sent = शुक्रिया। आपकी रिपोर्ट बॉट के संचालक को मिल गई है, और अब किसी झटपट मैच में उस खिलाड़ी से आपकी मुलाकात नहीं होगी।
report-noted = अब किसी झटपट मैच में उस खिलाड़ी से आपकी मुलाकात नहीं होगी।
report-no-owners = इस बॉट पर रिपोर्टें पढ़ी नहीं जातीं। आपकी रिपोर्ट से बस इतना होगा कि उस खिलाड़ी को आपके झटपट मैचों में नहीं रखा जाएगा।
report-too-many-open = संचालक ने अभी आपकी पिछली { $limit ->
    [one] { $limit } रिपोर्ट नहीं निपटाई है
   *[other] { $limit } रिपोर्टें नहीं निपटाई हैं
}। उसके बाद ही और भेजी जा सकेंगी।
report-too-many = आपने अभी-अभी कई रिपोर्टें भेजी हैं। एक घंटे बाद फिर कोशिश करें।
report-repeated = आपने इस खिलाड़ी की रिपोर्ट पहले ही कर दी है।
report-too-old = यह लिस्ट पुरानी हो गई है। /report दोबारा भेजें।
reported-name = 🚩 { $when } UTC · { $name } ने इस नाम की रिपोर्ट की:
reported-conduct = 🚩 { $when } UTC · { $name } ने इस खिलाड़ी के बर्ताव की रिपोर्ट की:

banned = बॉट के संचालक ने आपको इसकी टेबलों और लीडरबोर्ड से बैन किया है। { whom-to-ask }
banned-because = बॉट के संचालक ने आपको बैन किया है: “{ $reason }”। { whom-to-ask }
banned-until = बॉट के संचालक ने आपको { $until } UTC तक इसकी टेबलों और लीडरबोर्ड से बैन किया है। { whom-to-ask }
banned-until-because = बॉट के संचालक ने आपको { $until } UTC तक बैन किया है: “{ $reason }”। { whom-to-ask }
whom-to-ask = किससे पूछें, यह /privacy में है।
maintenance = 🔧 बॉट का मेंटेनेंस चल रहा है, इसलिए नया मैच शुरू नहीं हो सकता। चल रहे मैच पूरे खेले जाएँगे। कृपया बाद में कोशिश करें।

alert-database-failing = ⚠️ <b>डेटाबेस में { $time } से गड़बड़ है।</b> कोई चाल सेव नहीं हो सकती, इसलिए टाइमर रुके हैं। वजह बॉट के लॉग में है। ठीक होते ही आपको खबर मिलेगी।
alert-database-back = ✅ <b>डेटाबेस फिर चालू है।</b> गड़बड़ { $time } तक रही।
alert-telegram-failing = ⚠️ <b>Telegram से कनेक्शन में { $time } से गड़बड़ है।</b> ब्योरा बॉट के लॉग में है। ठीक होते ही आपको खबर मिलेगी।
alert-telegram-back = ✅ <b>Telegram से कनेक्शन फिर चालू है।</b> गड़बड़ { $time } तक रही।

admin-in-maintenance = 🔧 <b>मेंटेनेंस चालू है</b>
admin-open-reports = 🚩 <b>खुली रिपोर्टें: { $count }</b>
admin-played = <b>{ $span }</b> · लोग: { $people } · मैच: { $matches }
admin-this-day = आज
admin-this-week = इस हफ़्ते
admin-this-month = इस महीने
admin-load =
    लोग: { $people } · सीट पर: { $seated } · टेबल: { $tables }
    दर: { $calls_a_second } प्रति सेकंड · कतार: { $queue_seconds } सेकंड
admin-errors =
    { $time } से चालू
    एरर: { $errors } · चेतावनियाँ: { $warnings } · 429: { $flood_waits }
picture-people = खेलने वाले लोग
picture-matches = मैच
button-span-day = दिन
button-span-week = हफ़्ते
button-span-month = महीने
button-admin-people = लोग
button-admin-tables = टेबल
button-admin-tournaments = टूर्नामेंट
button-admin-reports = रिपोर्टें
button-admin-replay = रीप्ले
button-admin-record = रिकॉर्ड
button-refresh = रीफ़्रेश
button-yes = हाँ
admin-leaders = <b>रैंकिंग में सबसे ऊपर</b>
admin-found = <b>सबसे मिलते-जुलते नाम</b>
admin-none-found = यह किसी के नाम में नहीं है।
admin-how-to-find = किसी को ढूँढने के लिए उनकी ID या नाम का हिस्सा जोड़ें: <code>/admin Ana</code>
admin-needs-id = इसके लिए व्यक्ति की अंकों वाली ID चाहिए, जैसे /ban 123456789 में। ID ढूँढने के लिए /admin के साथ नाम भेजें।
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = इस ID का कोई नाम या प्रगति सेव नहीं है।
admin-is-banned = 🚫 हर टेबल और लीडरबोर्ड से बैन।
admin-ban-until = { $until } UTC तक
admin-ban-reason = वजह: { $reason }
admin-has-given-name = ✏️ इनका अपना नाम बदल दिया गया है।
admin-is-seated = टेबल <code>{ $table }</code> पर।
admin-tables = <b>खुली टेबलें।</b> जिसे बंद करना हो, उसे दबाएँ।
admin-no-tables = कोई टेबल खुली नहीं है।
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = लॉबी
admin-no-group = कोई ग्रुप नहीं
admin-tournaments = <b>टूर्नामेंट।</b> जिसे बंद करना हो, उसे दबाएँ।
admin-no-tournaments = कोई टूर्नामेंट खुला नहीं है।
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    लोग: { $people } · आयोजक: <code>{ $organiser }</code>
admin-sign-up = रजिस्ट्रेशन
admin-under-way = जारी
admin-paused = रुका हुआ
admin-reports = <b>खुली रिपोर्टें,</b> सबसे पुरानी पहले। बैन करने, नाम बदलने या डेटा मिटाने से उस व्यक्ति के बारे में सारी रिपोर्टें बंद हो जाती हैं।
admin-no-reports = कोई रिपोर्ट खुली नहीं है।
admin-someone = किसी व्यक्ति
admin-report-closed = यह रिपोर्ट निपटाई जा चुकी है। कैसे, यह /admin के रिकॉर्ड में देखें।
admin-match-in-play = वह मैच अभी चल रहा है। उसका रीप्ले मैच खत्म होने पर मिलेगा।
admin-match-not-kept = रिपोर्ट भेजे जाने तक वह मैच सेव नहीं रह गया था।
admin-replay = रिपोर्ट वाला मैच। सारे पत्ते देखने के लिए: <code>maumau replay { $file }</code>
admin-record = <b>संचालकों ने क्या किया</b> · UTC
admin-no-record = अभी तक किसी संचालक ने कुछ नहीं किया।
admin-entry =
    <b>{ $what }</b>
    { $when } · { $owner } द्वारा
admin-question-over = यह सवाल अब बंद हो चुका है। क्या किया गया, यह /admin के रिकॉर्ड में देखें।
already-so = ऐसा पहले से है, इसलिए कुछ करना नहीं पड़ा।
owner-not-banned = बॉट के संचालक को बैन नहीं किया जा सकता।
ban-bad-term = किसी को बैन नहीं किया गया। अवधि ID के ठीक बाद लिखें, घंटों, दिनों या हफ़्तों में: 12h, 7d या 2w, जैसे /ban 123456789 7d spam। अवधि न हो, तो बैन हमेशा के लिए है।
ban-reason-too-long = किसी को बैन नहीं किया गया। वजह ज़्यादा से ज़्यादा { $limit } कैरेक्टर की हो सकती है।
button-ban-days = { $days } दिन
button-ban = बैन करें
button-unban = बैन हटाएँ
button-replace-name = नाम बदलें
button-restore-name = नाम लौटाएँ
button-erase = डेटा मिटाएँ
button-close-table = टेबल बंद करें
button-close-tournament = टूर्नामेंट बंद करें
button-dismiss-report = खारिज करें
button-start-maintenance = मेंटेनेंस शुरू करें
button-stop-maintenance = मेंटेनेंस बंद करें
ask-ban = इन्हें बैन करें? इनकी सीट चली जाएगी, और इन्हें हर टेबल और लीडरबोर्ड से बाहर रखा जाएगा। अवधि चुनें, या “हाँ” दबाएँ ताकि बैन आपके हटाने तक रहे।
ask-unban = इनका बैन हटाएँ? इन्हें फिर खेलने को मिलेगा, और इनके स्कोर लीडरबोर्ड पर लौट आएँगे।
ask-replace-name = इस नाम की जगह कोई सादा नाम रखें? वही बना रहेगा, चाहे ये Telegram में कोई भी नाम रखें, या अपना डेटा ही मिटा दें।
ask-restore-name = इन्हें फिर से अपना Telegram नाम इस्तेमाल करने दें? वह इनकी अगली कमांड या टैप पर लौट आएगा।
ask-erase = इनका नाम, लेवल, सिक्के, खरीदारी और नतीजे मिटाएँ? इनकी सीट चली जाएगी। इसे पलटा नहीं जा सकता, और इससे बैन नहीं लगता।
ask-close-table = यह टेबल बिना नतीजे के बंद करें? इसे पलटा नहीं जा सकता।
ask-close-tournament = यह टूर्नामेंट बिना विजेता के बंद करें? इसके खिलाड़ियों को बता दिया जाएगा। इसे पलटा नहीं जा सकता।
ask-dismiss-report = यह रिपोर्ट बिना कार्रवाई के खारिज करें? इसके साथ रखी मैच की कॉपी मिट जाएगी, और किसी को बताया नहीं जाएगा।
ask-start-maintenance = मेंटेनेंस शुरू करें? जब तक आप इसे बंद न करें, न कोई टेबल खुलेगी न नया मैच शुरू होगा, रीस्टार्ट के बाद भी नहीं। चल रहे मैच पूरे खेले जाएँगे।
ask-stop-maintenance = मेंटेनेंस बंद करें, ताकि टेबलें फिर खुल सकें?
done-ban = बैन किया गया
done-unban = बैन हटाया गया
done-replace-name = नाम बदला गया
done-restore-name = अपना नाम लौटाया गया
done-erase = डेटा मिटाया गया
done-close-table = टेबल बंद की गई
done-close-tournament = टूर्नामेंट बंद किया गया
done-dismiss-report = रिपोर्ट खारिज की गई
done-start-maintenance = मेंटेनेंस शुरू हुआ
done-stop-maintenance = मेंटेनेंस बंद हुआ
