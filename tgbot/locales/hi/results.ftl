match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>आपकी सीट ने मैच जीता,</b> पर उसकी ज़्यादातर चालें कंप्यूटर ने चलीं, इसलिए इसे आपकी हार माना गया है।
match-won-uncounted = 🏆 <b>आपकी सीट ने मैच जीता,</b> पर आपने इतना कम खेला कि यह आपके लिए नहीं गिना जाएगा।
match-won-alone = 🏆 <b>{ $team } ने मैच जीत लिया!</b>
match-won-pair = 🏆 <b>{ $team } ने मैच जीत लिया!</b>
match-won-forfeit-you = 🏆 <b>विरोधियों की गैरहाज़िरी से आपने मैच जीत लिया!</b>
match-won-forfeit = 🏆 <b>विरोधियों की गैरहाज़िरी से { $team } ने मैच जीता।</b>
match-forfeited-both = 🏳 <b>दोनों जोड़ियाँ गैरहाज़िरी से हार गईं।</b>
match-forfeited = 🏳 { $team }: आखिर में कोई मौजूद नहीं था
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = रेटिंग { $change }
gain-left = मैच छोड़ने या मौजूद न रहने से कोई इनाम नहीं
gain-uncounted = मैच नहीं गिना गया
gain-forfeited = गैरहाज़िरी से हार, इसलिए कोई इनाम नहीं
gain-unrated-short = रेटिंग नहीं बदली: उसमें सिर्फ़ 100 या ज़्यादा पॉइंट के मैच गिने जाते हैं।
gain-unrated-repeated = रेटिंग नहीं बदली: उन्हीं विरोधियों से दिन के सिर्फ़ तीन मैच उसमें गिने जाते हैं।
gains-to-follow = इस मैच के XP और सिक्के बाद में जुड़ेंगे।
gain-level = ⬆️ लेवल { $level }: { $title }
gain-goals = 🎯 { $count } लक्ष्य { $count ->
    [one] पूरा हुआ
   *[other] पूरे हुए
}
button-rematch = रीमैच
