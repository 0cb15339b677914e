button-review = रिव्यू
button-review-mistakes = { $count ->
    [1] अपनी गलती सुधारकर देखें
   *[other] अपनी { $count } गलतियाँ सुधारकर देखें
}
button-review-best = आपकी सबसे अच्छी चाल
button-review-reveal = जवाब दिखाएँ
button-review-again = फिर कोशिश करें
button-review-next = आगे
button-review-summary = सारांश
button-replay-file = रीप्ले फ़ाइल

review-missing = रिव्यू सिर्फ़ पूरे हो चुके मैच का होता है, जब तक वह सेव है।
review-not-yours = मैच का रिव्यू सिर्फ़ उसमें खेलने वालों के लिए है।
review-too-often = एक मिनट में { $limit } रिव्यू की सीमा है। ज़रा रुककर फिर कोशिश करें।
review-sent = आपका रिव्यू हमारी प्राइवेट चैट में है।

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = इस मैच पर कोई राय नहीं है। खेल सिर्फ़ जोड़ियों के उस मैच में परखा जाता है जो 100 पॉइंट या एक राउंड का हो, और घर के नियमों के बिना हो।
review-chances = आपकी टीम की जीत की संभावना
review-aside = आपके लिए इस मैच का फ़ैसला समय, गैरहाज़िरी या मैच छोड़ने से हुआ, इसलिए यहाँ बस यह है कि खेल कैसा रहा।
review-won-cards = दोनों टीमों का खेल लगभग बराबर रहा, इसलिए आपको पत्तों ने जिताया।
review-won-play = आपकी जीत की बड़ी वजह आपकी टीम का खेल रहा।
review-won-both = आपकी जीत की बड़ी वजह पत्ते रहे, और आपकी टीम के खेल ने भी साथ दिया।
review-won-cards-alone = आपको पत्तों ने जिताया: खेल विरोधियों का बेहतर रहा।
review-lost-cards = दोनों टीमों का खेल लगभग बराबर रहा, इसलिए आपको पत्तों ने हराया।
review-lost-play = आपकी हार की बड़ी वजह विरोधियों का बेहतर खेल रहा।
review-lost-both = आपकी हार की बड़ी वजह पत्ते रहे, पर विरोधियों का खेल भी बेहतर रहा।
review-lost-cards-alone = आपको पत्तों ने हराया: खेल आपकी टीम का बेहतर रहा।
review-shares = शुरू में संभावना 50% थी। पत्तों का असर: { $luck }, खेल का असर: { $play }।

review-grade = आपके { $choices } में से { $good ->
    [one] { $good } फ़ैसला अच्छा रहा
   *[other] { $good } फ़ैसले अच्छे रहे
}।
review-no-choices = आपको खुद कोई फ़ैसला लेने का मौका नहीं मिला।
review-no-mistake = आपने कोई साफ़ गलती नहीं की।
review-caught = { $count ->
    [1] Última न बोलने पर आपको एक बार पकड़ा गया। पत्ता चलने से पहले ही उसे दबाएँ।
   *[other] Última न बोलने पर आपको { $count } बार पकड़ा गया। पत्ता चलने से पहले ही उसे दबाएँ।
}

review-mistake = गलती { $number }/{ $count }
review-held = आपके पास थे: { $cards }
review-try = आपने चुना: { $move }। इससे बेहतर क्या था?
review-tried-best = ✅ { $move }: बिल्कुल सही!
review-tried-as-good = ✅ { $move }: लगभग सबसे अच्छी चाल के बराबर।
review-tried-worse = ❌ { $move }: इससे बेहतर चाल भी है।
review-better = बेहतर चाल: { $move }। { $reason }
review-cost = मैच में “{ $move }” चुनने से आपकी जीत की संभावना 100 में करीब { $points } घट गई।
review-found = आपने चुना: { $move }। मास्टर की पसंद भी यही होती। { $reason }
