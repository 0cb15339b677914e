move-dealt = { $round }. el dağıtıldı
move-played = { $who ->
    [you] { $card } attın
   *[other] { $name } { $card } attı
}
move-drew-turn = { $who ->
    [you] { $count } kart çektin
   *[other] { $name } { $count } kart çekti
}
move-drew-nothing = { $who ->
    [you] Çekecek kart bulamadın
   *[other] { $name } çekecek kart bulamadı
}
move-drew-plus-two = { $who ->
    [you] +2 yüzünden { $count } kart çektin
   *[other] { $name } +2 yüzünden { $count } kart çekti
}
move-drew-plus-four = { $who ->
    [you] +4 yüzünden { $count } kart çektin
   *[other] { $name } +4 yüzünden { $count } kart çekti
}
move-drew-wrong-challenge = { $who ->
    [you] Blöf değilmiş! { $count } kart çektin
   *[other] Blöf değilmiş! { $name } { $count } kart çekti
}
move-drew-caught-bluffing = { $who ->
    [you] Blöfmüş! { $count } kart çektin
   *[other] Blöfmüş! { $name } { $count } kart çekti
}
move-drew-caught-uncalled = { $who ->
    [you] Última demedin, { $count } kart çektin
   *[other] { $name } Última demedi, { $count } kart çekti
}
move-passed = { $who ->
    [you] Pas geçtin
   *[other] { $name } pas geçti
}
move-skipped = { $who ->
    [you] Sıran atlandı
   *[other] { $name } atlandı
}
move-challenged = { $who ->
    [you] +4'e itiraz ettin
   *[other] { $name } +4'e itiraz etti
}
move-swapped = { $who ->
    [you] Kartlarını { $other } ile takas ettin
   *[other] { $name }, kartlarını { $other } ile takas etti
}
move-swapped-with-you = { $name } kartlarını seninle takas etti
move-rotated = Herkesin kartları sonraki oyuncuya geçti
move-called = { $who ->
    [you] Última dedin
   *[other] { $name } Última dedi
}
move-caught = { $who ->
    [you] Última'ya önce sen bastın
   *[other] Última'ya önce { $name } bastı
}
move-went-out = { $who ->
    [you] { $round }. eli kazandın: +{ $points }
   *[other] { $round }. eli { $name } kazandı: +{ $points }
}
move-blocked = { $round }. el tıkandı: { $team } +{ $points }
move-blocked-tie = { $round }. el tıkandı, kimse puan almadı

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Sen: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = { $team }: <b>+{ $points }</b>
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Deste bitti, elinde en az puan kalan kazanır. { $team }: { $points }, { $other }: { $theirs }.
round-tie = Berabere, kimse puan almıyor.

ultima-called = Última! Güvendesin.
ultima-now = ❗ Tek kartın kaldı. Hemen Última'ya bas!
ultima-caught = Yakaladın! { $name } iki kart çekiyor.
ultima-missed = Şu an yakalanacak kimse yok. Boşa basınca 2 saniye kimseyi yakalayamazsın.
ultima-you-were-caught = Geç kaldın: önce { $name } bastı, iki kart çektin.
ultima-caught-already = { $name } adlı oyuncuyu zaten yakaladın.
ultima-beaten = { $name } senden hızlı davrandı, { $other } yakalandı.
ultima-called-already = Zaten Última dedin, güvendesin.
ultima-called-first = { $name } senden önce Última dedi, artık güvende.
ultima-safe = Kimse zamanında basmadı, güvendesin.
ultima-window-closed = Geç kaldın: { $name } adlı oyuncuyu yakalama süresi doldu.
ultima-partner = Ortağın { $name } yakalanacaktı, o yüzden bir şey yapmadım. Gerçekten istiyorsan 2 saniye bekle ve kendi kartlarının altındaki düğmeye bas.
ultima-too-soon = Daha yeni bastın. 2 saniye bekle.
