move-dealt = { $round }-raund tarqatildi
move-played = { $who ->
    [you] Siz { $card } tashladingiz
   *[other] { $name } { $card } tashladi
}
move-drew-turn = { $who ->
    [you] Siz { $count } ta karta oldingiz
   *[other] { $name } { $count } ta karta oldi
}
move-drew-nothing = { $who ->
    [you] Siz karta ololmadingiz: dasta bo‘sh
   *[other] { $name } karta ololmadi: dasta bo‘sh
}
move-drew-plus-two = { $who ->
    [you] Siz +2 uchun { $count } ta oldingiz
   *[other] { $name } +2 uchun { $count } ta oldi
}
move-drew-plus-four = { $who ->
    [you] Siz +4 uchun { $count } ta oldingiz
   *[other] { $name } +4 uchun { $count } ta oldi
}
move-drew-wrong-challenge = { $who ->
    [you] Halol ekan! Siz { $count } ta oldingiz
   *[other] Halol ekan! { $name } { $count } ta oldi
}
move-drew-caught-bluffing = { $who ->
    [you] Blef ekan! Siz { $count } ta oldingiz
   *[other] Blef ekan! { $name } { $count } ta oldi
}
move-drew-caught-uncalled = { $who ->
    [you] Siz Última demaganingiz uchun { $count } ta oldingiz
   *[other] { $name } Última demagani uchun { $count } ta oldi
}
move-passed = { $who ->
    [you] Siz pas dedingiz
   *[other] { $name } pas dedi
}
move-skipped = { $who ->
    [you] Siz navbatni boy berdingiz
   *[other] { $name } navbatni boy berdi
}
move-challenged = { $who ->
    [you] Siz +4 kartasini tekshirdingiz
   *[other] { $name } +4 kartasini tekshirdi
}
move-swapped = { $who ->
    [you] Siz { $other } bilan karta almashdingiz
   *[other] { $name } kartalarini { $other } bilan almashdi
}
move-swapped-with-you = { $name } siz bilan karta almashdi
move-rotated = Hamma kartalarini keyingi o‘yinchiga berdi
move-called = { $who ->
    [you] Siz Última dedingiz
   *[other] { $name } Última dedi
}
move-caught = { $who ->
    [you] Siz Última tugmasini birinchi bosdingiz
   *[other] { $name } Última tugmasini birinchi bosdi
}
move-went-out = { $who ->
    [you] Siz { $round }-raundni yutdingiz: +{ $points }
   *[other] { $name } { $round }-raundni yutdi: +{ $points }
}
move-blocked = { $round }-raund to‘xtab qoldi: { $team } hisobiga +{ $points }
move-blocked-tie = { $round }-raund to‘xtab qoldi, hech kim ochko olmadi

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Siz: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = { $team } hisobiga <b>+{ $points }</b>
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Dasta tugadi, shuning uchun qo‘lida eng kam ochko qolgan tomon yutadi: { $team } — { $points }, { $other } — { $theirs }.
round-tie = Durang, hech kim ochko olmaydi.

ultima-called = Última! Endi xavf yo‘q.
ultima-now = ❗ Bitta karta qoldi. Tez Última tugmasini bosing!
ultima-caught = Tutdingiz! { $name } ikkita karta oladi.
ultima-missed = Hozir tutadigan odam yo‘q. Bekorga bosgandan keyin 2 soniya hech kimni tuta olmaysiz.
ultima-you-were-caught = Kechikdingiz: { $name } birinchi bosdi, siz ikkita karta oldingiz.
ultima-caught-already = { $name } allaqachon qo‘lga tushgan: uni siz tutdingiz.
ultima-beaten = { $name } chaqqonroq chiqdi: { $other } tutildi.
ultima-called-already = Última deb bo‘lgansiz, xavf yo‘q.
ultima-called-first = { $name } birinchi bo‘lib Última dedi va qutulib qoldi.
ultima-safe = Hech kim bosishga ulgurmadi, qutulib qoldingiz.
ultima-window-closed = Kechikdingiz: tutish vaqti tugadi, { $name } qutulib qoldi.
ultima-partner = Sherigingiz { $name } tutilib qolardi, shuning uchun hech narsa qilmadim. Rostdan shuni istasangiz, 2 soniya kutib, o‘z kartalaringiz ostidagi tugmani bosing.
ultima-too-soon = Hozirgina bosdingiz. 2 soniya kuting.
