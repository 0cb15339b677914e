app-reconnecting = Yeniden bağlanıyor…

app-home = Ana sayfa
app-hello = Oynayalım mı, { $name }?
app-play-again = Maçına devam et
app-quick-about = Maç arayanlarla, eşli
app-invite-about = Kendi masanı kur, linkle çağır
app-all-tables = Tüm masalar
app-one-window = Başka bir masa mı arıyorsun? Bu pencereyi kapat, sonra o masanın düğmesine yeniden bas.
app-to-table = Oyun sürüyor
app-to-lobby = Henüz başlamadı
app-to-kept = Yerin tutuluyor
app-to-private = Maçın seni bekliyor
app-to-watching = İzlemeye devam et
app-removed = Bu masadan çıkarıldın.
app-waiting = { $count ->
    [1] Şimdilik yalnızca sen varsın.
   *[other] Seninle birlikte { $count } kişi bekliyor.
} Halkadaki süre bitince boş yerlere bilgisayar oturur.

app-lobby = Yeni masa
app-lobby-hint = Kartlar dağıtılırken boş yerlere bilgisayar oturur.
app-lobby-wait = Yerin hazır. Maç başlayınca kartların gelecek.
app-team = { $mark } Takımı
app-free-seat = Boş yer
app-host = masa sahibi
app-kept = yeri tutuluyor
app-move-here = Buraya otur
app-remove-ask = { $name } çıkarılsın mı?
app-remove-costs = Bu masaya bir daha oturamaz.
app-remove-yes = Çıkar
app-computers = Bilgisayarlar
app-more-computers = Bir bilgisayar ekle
app-fewer-computers = Bir bilgisayar çıkar

app-card = { $rank ->
    [S] { $colour } Engel
    [R] { $colour } Yön Değiştir
   *[other] { $colour } { $rank }
}
app-wild = Joker
app-wild-four = Joker +4
app-bluff = Blöf

app-players = Oyuncular
app-hand = Kartların
app-partner = ortak
app-computer = Bilgisayar
app-stand-in = yerine bilgisayar oynuyor
app-on-turn = sırası geldi
app-us = Biz
app-them = Onlar
app-pile = Destedeki kart sayısı: { $count }
app-debt = Ceza: { $debt } kart
app-clockwise = Oyun saat yönünde dönüyor
app-anticlockwise = Oyun saat yönünün tersine dönüyor
app-your-turn = Sıra sende
app-their-turn = { $name } oynuyor
app-four = Kabul: { $debt } kart çekersin. İtiraz: blöfse { $name } { $debt } kart çeker, değilse sen { $wrong } kart çekersin.
app-which-colour = Hangi renk?
app-swap-with = Kiminle takas edeceksin?
app-skipped = Atlandı
app-reshuffled = Yerdeki kartlar karılıp yeni deste yapıldı
app-was-bluff = Blöfmüş!
app-was-honest = Blöf değil!
app-draws = { $who ->
    [you] { $count } kart çekiyorsun
   *[other] { $name } { $count } kart çekiyor
}
app-missed = Süren doldu. Sonraki sıranı da kaçırırsan yerine bilgisayar geçer.
app-away = Senin yerine bilgisayar oynuyor
app-paused = Oyun durdu: herkes uzakta
app-watching = İzliyorsun
app-next-deal = Sonraki elde oyuna gireceksin

app-race-you = Hemen Última'ya bas!
app-race = { $count ->
   *[other] { $name } Última demedi!
}
app-race-after-call = İlk basışta kendin için Última dersin. İkincisinde onu yakalarsın.
app-race-partner = Basma: { $name } senin ortağın
app-safe = Güvende!
app-escaped = { $who ->
    [you] Kimse seni zamanında yakalayamadı
   *[other] { $name } yakalanmadan kurtuldu
}
app-caught = Yakalandı!
app-caught-by = { $who ->
    [you] { $other } sana yakalandı
   *[other] { $name }, { $other } adlı oyuncuyu yakaladı
}
app-caught-you = { $name } seni yakaladı

app-round-won = { $who ->
    [you] { $round }. eli kazandın!
   *[other] { $round }. eli { $name } kazandı
}
app-round-blocked = { $round }. el tıkandı
app-round-fewest = Deste bitti, elinde en az puan kalan kazanır.
app-in-hand = { $team }: kalan kartlar { $points } puan
app-you-won = Maçı kazandın!
app-your-seat-won = Maçı senin tarafın kazandı
app-they-won = { $count ->
   *[other] Maçı { $team } kazandı
}
app-closed = Masa kapandı
app-forfeit = Maç hükmen bitti: kaybeden çiftte oynayan kimse yoktu.
app-forfeit-both = İki çiftte de oynayan kimse olmadığı için ikisi de hükmen yenildi.
app-coins = { $count ->
   *[other] altın
}
app-rating = reyting
app-verdict-left = Ayrıldığın ya da uzakta olduğun için bu maç sana yenilgi yazılıyor, kazancın yok.
app-verdict-forfeited = Sana yenilgi yazılıyor, kazancın yok.
app-verdict-nothing = Bu maç senin için sayılmıyor.
app-rematch-by = { $count ->
   *[other] { $names } rövanş istiyor
}
app-watch-rematch = Rövanşa git

app-vote-open = Oylama sürüyor
app-vote-end = Bu masa sonuçsuz kapatılsın mı?
app-vote-remove = { $who ->
    [you] Masadan çıkarılman için oylama var
   *[other] { $name } masadan çıkarılsın mı?
}
app-vote-count = Verilen oy: { $votes }, gereken: { $needed }

app-menu = Menü
app-react = Tepki ver
app-switch-sound = Ses
app-switch-haptics = Titreşim
app-switch-reactions = Tepkileri göster
app-keys = Tuşlar: ← → seç, Enter at, D çek, P pas, U Última.
app-last-moves = Son hamleler
app-leave = Maçtan ayrılıyor musun?
app-stay = Kal

live-too-late = Oyun o arada ilerlediği için bir şey değişmedi.
live-bad-request = Bunu okuyamadım, bir şey değişmedi. Uygulamayı kapatıp yeniden aç.
live-needs-chat = Sana henüz yazamıyorum. Özel sohbetimizi açıp Başlat'a dokun, sonra buraya dön.
live-seat-gone = Artık bu masada yerin yok.
live-taken-up = Bilgisayara karşı maçın seni bekliyordu, kaldığı yerden sürüyor.
live-ultima-partner = Ortağın yakalanacaktı, o yüzden bir şey yapmadım. Gerçekten istiyorsan 2 saniye bekleyip yeniden bas.
live-quick-delayed = Son 24 saatte birkaç hızlı maçı yarıda bıraktığın için daha uzun bekliyorsun.

button-open-table = Masayı aç

app-replay = Maçı adım adım izle
app-all-hands = Herkesin kartları
app-move-before = Önceki hamle
app-move-after = Sonraki hamle
app-go-back = Geri
app-review-later = Sıra sende, analiz biraz beklesin.

app-badges = Rozetler
app-titles = Unvanlar
app-themes = Temalar
app-page-before = ◀ Önceki
app-page-after = Sonraki ▶
