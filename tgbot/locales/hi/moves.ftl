move-dealt = राउंड { $round } के पत्ते बँटे
move-played = { $who ->
    [you] आपने { $card } चला
   *[other] { $name } ने { $card } चला
}
move-drew-turn = { $who ->
    [you] आपने
   *[other] { $name } ने
} { $count ->
    [1] एक पत्ता उठाया
   *[other] { $count } पत्ते उठाए
}
move-drew-nothing = { $who ->
    [you] आपको उठाने के लिए कुछ नहीं मिला
   *[other] { $name } को उठाने के लिए कुछ नहीं मिला
}
move-drew-plus-two = { $who ->
    [you] आपने
   *[other] { $name } ने
} +2 पर { $count ->
    [one] { $count } पत्ता उठाया
   *[other] { $count } पत्ते उठाए
}
move-drew-plus-four = { $who ->
    [you] आपने
   *[other] { $name } ने
} +4 पर { $count ->
    [one] { $count } पत्ता उठाया
   *[other] { $count } पत्ते उठाए
}
move-drew-wrong-challenge = सच्चा निकला! { $who ->
    [you] आपने
   *[other] { $name } ने
} { $count ->
    [one] { $count } पत्ता उठाया
   *[other] { $count } पत्ते उठाए
}
move-drew-caught-bluffing = ब्लफ़ निकला! { $who ->
    [you] आपने
   *[other] { $name } ने
} { $count ->
    [one] { $count } पत्ता उठाया
   *[other] { $count } पत्ते उठाए
}
move-drew-caught-uncalled = { $who ->
    [you] आपने
   *[other] { $name } ने
} Última न बोलने पर { $count ->
    [one] { $count } पत्ता उठाया
   *[other] { $count } पत्ते उठाए
}
move-passed = { $who ->
    [you] आपने पास किया
   *[other] { $name } ने पास किया
}
move-skipped = { $who ->
    [you] आपकी बारी कटी
   *[other] { $name } की बारी कटी
}
move-challenged = { $who ->
    [you] आपने +4 को चैलेंज किया
   *[other] { $name } ने +4 को चैलेंज किया
}
move-swapped = { $who ->
    [you] आपने { $other } से पत्ते बदले
   *[other] { $name } ने { $other } से पत्ते बदले
}
move-swapped-with-you = { $name } ने आपसे पत्ते बदले
move-rotated = सबके पत्ते एक सीट आगे गए
move-called = { $who ->
    [you] आपने Última बोला
   *[other] { $name } ने Última बोला
}
move-caught = { $who ->
    [you] आपने पहले Última दबाया
   *[other] { $name } ने पहले Última दबाया
}
move-went-out = { $who ->
    [you] आपने राउंड { $round } जीता: +{ $points }
   *[other] { $name } ने राउंड { $round } जीता: +{ $points }
}
move-blocked = राउंड { $round } अटक गया: { $team } को +{ $points }
move-blocked-tie = राउंड { $round } अटक गया, किसी को पॉइंट नहीं मिले

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] आप: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = { $team } को <b>+{ $points }</b>
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = गड्डी खत्म, इसलिए जीत उसकी जिसके हाथ में सबसे कम पॉइंट हैं: { $team } के पास { $points }, जबकि { $other } के पास { $theirs } पॉइंट।
round-tie = बराबरी रही, इसलिए किसी को पॉइंट नहीं मिले।

ultima-called = Última! अब आप सेफ़ हैं।
ultima-now = ❗ एक ही पत्ता बचा। अभी Última दबाएँ!
ultima-caught = पकड़ लिया! { $name } को दो पत्ते उठाने होंगे।
ultima-missed = अभी पकड़ने को कोई नहीं है। बेवजह दबाने के बाद 2 सेकंड तक किसी को पकड़ने का मौका नहीं मिलता।
ultima-you-were-caught = देर हो गई: { $name } ने पहले दबाया, और आपको दो पत्ते उठाने पड़े।
ultima-caught-already = आपने { $name } को पहले ही पकड़ लिया है।
ultima-beaten = { $name } ने आपसे पहले { $other } को पकड़ लिया।
ultima-called-already = आपने पहले ही Última बोल दिया है, आप सेफ़ हैं।
ultima-called-first = { $name } ने पहले Última बोल दिया, अब वे सेफ़ हैं।
ultima-safe = किसी ने समय पर नहीं दबाया, इसलिए आप सेफ़ हैं।
ultima-window-closed = देर हो गई: { $name } को पकड़ने का समय निकल गया।
ultima-partner = { $name } आपकी जोड़ी में हैं, इसलिए मैंने उन्हें नहीं पकड़ा। सच में पकड़ना है, तो 2 सेकंड रुकें और अपने पत्तों वाले मैसेज में दबाएँ।
ultima-too-soon = अभी-अभी तो दबाया था। 2 सेकंड रुकें।
