### Turkish, written by a language model. See ../README.md.

you = Sen
for-you = 🤖 (senin yerine)
for-them = 🤖 ({ $name } yerine)
pair = { $one } ve { $other }
colon = :{ " " }
name-unknown = Oyuncu
name-hidden = <i>gizli</i>
cards = { $count } kart
points-short = { $points }{ "\u00A0" }puan
round = { $round }. el
goal = hedef { $target }
goal-one-round = tek el
forfeit = hükmen yenik
seconds = { $seconds } sn
minutes = { $minutes } dk
hours = { $hours } sa { $minutes } dk
days = { $days } gün { $hours } sa
colour-red = kırmızı
colour-blue = mavi
colour-green = yeşil
colour-yellow = sarı

hand-score = { $round }. el · Biz { $us } – { $them } Onlar · { $goal }
hand-score-alone = { $round }. el · Puanın { $points } · { $goal }
on-the-table = Yerdeki kart: { $card }
top-card = Üstteki kart: { $card }
your-hand = Elindekiler: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ <b>{ $name }</b> oynuyor
their-turn-debt = ⏳ <b>{ $name }</b> oynuyor: { $card } geldi, ceza { $debt } kart
their-turn-four = ⏳ <b>{ $name }</b> +4 için karar veriyor: kabul mü, itiraz mı?
prompt-stuck = Uyan kartın yok, kart çek.
prompt-drawn = Çektiğin { $card } uyuyor. At ya da pas geç.
prompt-debt = Cezayı devredemiyorsun, { $debt } kart çek.
prompt-debt-or-answer = Ya { $debt } kart çekip sıranı kaybet ya da bir kart atıp cezayı devret.
prompt-four =
    <b>Kabul:</b> { $debt } kart çekersin.
    <b>İtiraz:</b> Atabileceği başka kart vardıysa { $name } { $debt } kart çeker. Yoksa sen { $wrong } kart çekersin.
prompt-four-stack = Ya da sen de +4 atıp cezayı devret.
prompt-seven = ↔ 7 atarsan kartlarını başka bir oyuncuyla takas edersin.
prompt-zero = 🔄 0 atarsan herkesin kartları sonraki oyuncuya geçer.
prompt-bluff = ⚠️ +4 atarsan blöf olur: itiraz gelirse 4 kart çekersin.
prompt-call = ☝️ Kartını atmadan önce Última'ya bas, kimse seni yakalayamasın.
prompt-missed = ⏱ Geçen sıranda süren doldu. Bunu da kaçırırsan yerine bilgisayar geçer.
time-ran-out = ⏱ Süren doldu, yerine ben oynadım.
race-you = ❗ <b>Hemen Última'ya bas!</b> Biri senden önce basarsa { $penalty } kart çekersin.
race-rival = ❗ <b>{ $name } Última demedi.</b> Önce sen bas, iki kart çeksin!
race-rival-after-call = ❗ <b>{ $name } Última demedi.</b> { app-race-after-call }
race-partner = <b>Última'ya basma:</b> yoksa ortağın { $name } { $penalty } kart çeker.
race-table = ❗ <b>{ $name } Última demedi!</b>
you-are-away = 💤 <b>Senin yerine bilgisayar oynuyor.</b> Devralmak için “Döndüm” düğmesine dokun.
you-are-awaited = Devam etmek için “Döndüm” düğmesine dokun.
paused = ⏸ <b>Herkes uzakta, oyun durdu.</b> { $time } içinde kimse dönmezse sonuçsuz kapanır.
next-deal = Yeni el dağıtılmak üzere…
latecomers = Sonraki elde oyuna girecek: { $names }
took-over = { $name } yerine sen geçtin. Kartları da puanları da artık senin.
group-lost = 🔇 Şu an grubuna yazamıyorum, maç burada sürüyor.
want-to-end = 🏳 { $count } oyuncu oyunu bitirmek istiyor. Sen de istiyorsan: /end
want-to-remove = { $who ->
    [you] 🚪 Masadan çıkarılman için verilen oy: { $votes }/{ $needed }.
   *[other] 🚪 { $name } masadan çıkarılsın diyenler: { $votes }/{ $needed }. Sen de istiyorsan: /kick
}
deal-hash = 🔒 Dağıtımın hash değeri: <code>{ $hash }</code>
deal-sealed =
    🔒 Dağıtım mühürlendi.
    Tohumunun hash değeri:
    <code>{ $hash }</code>
deal-seed =
    🔑 Dağıtımı /replay ile doğrula. Tohumu:
    <code>{ $seed }</code>
nudge = 🔔 Sıra sende!
nudge-four = 🔔 { $name } sana +4 attı!
nudge-away = 🔔 Süren doldu, yerine bilgisayar geçti.
nudge-paused = 🔔 Süren doldu, oyun durdu.
hand-moved = ↓ Bu ekran aşağıya taşındı.
left-as-loss = Bu maçtan ayrıldın, yenilgi sayılıyor.
left-for-free = İlk hamleni yapmadan ayrıldığın için bu maç yenilgi sayılmıyor.
removed-from-match = Yönetici kararı, oylama ya da bot sahibinin kararıyla bu maçtan çıkarıldın.
you-left = { left-as-loss } Yeni maç için /play yaz.
you-left-free = { left-for-free } Yeni maç için /play yaz.
you-were-removed-away = Uzaktayken çıkarıldığın için bu maç yenilgi sayılıyor. Yeni maç için /play yaz.
you-were-excused = { removed-from-match } Bu maç senin için sayılmıyor.
you-were-removed = { removed-from-match } Senin tarafın kazanırsa galibiyet yine senin.

button-draw = Çek
button-draw-debt = Çek ({ $debt })
button-pass = Pas
button-accept = Kabul
button-challenge = İtiraz

button-back = Döndüm
button-my-cards = Kartlarım
button-phrases = 💬 Söyle
button-mute = 🔇 Sözleri gizle
button-unmute = 🔈 Sözleri aç
phrase-well-played = Helal olsun
phrase-ha-ha = Ha ha
phrase-wow = Vay be
phrase-oh-no = Eyvah
phrase-gotcha = Al bakalım
phrase-good-game = İyi oyundu
phrase-said = { $phrase } · Diğerleri sonraki hamlede görecek.
phrase-too-soon = Teker teker. Birazdan yine dene.
phrases-muted = Artık hiçbir masada diğer oyuncuların sözlerini görmeyeceksin.
phrases-unmuted = Diğer oyuncuların sözlerini yeniden göreceksin.
last-call = ⏰ Sıra hâlâ sende, { $time } süren kaldı.
whole-hours = { $hours } saat

never-dealt-in = Sen oyuna giremeden maç bitti. Gruptaki bir sonraki maça katılabilirsin.
closed-ended = Masa sonuçsuz kapatıldı. Yenisi için /play yaz.
closed-expired = Kimse başlatmadığı için lobi kapandı. Yenisi için /play yaz.
closed-queued = İkiniz rakip aramaya çıktığınız için bu lobi kapandı.
closed-deserted = Herkes ayrıldığı için masa kapandı. Yenisi için /play yaz.
closed-unattended = Kimse oynamadığı için masa sonuçsuz kapandı. Yenisi için /play yaz.
closed-chat-lost = Artık grubuna yazamadığım için oradaki lobi kapandı. Başka bir yerde /play yazıp oynayabilirsin.
closed-meanwhile = Sana yazamadığım sırada bu masa kapandı. Sonuçların için /stats, yeni maç için /play yaz.
