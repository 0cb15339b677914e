button-settings-access = İzinler
option-organisers = Turnuva açabilenler: { $value }
organisers-anyone = Herkes
organisers-admins = Yöneticiler
about-organisers = /tournament ile kimler turnuva açabilsin? Gruptaki herkes kaydolabilir, yöneticiler turnuvayı her zaman yönetebilir.

tournament-sign-up = 🏆 <b>Turnuva: kayıtlar açık</b>
tournament-organiser = Düzenleyen: { $name }
tournament-rounds = 🔁 { $count } tur, eşli, eleme yok
tournament-rounds-auto = 🔁 Şimdilik { $count } tur, eşli, eleme yok
tournament-limit = ⏳ Süre sınırı: tur başına { $minutes } dk
tournament-prizes = 🏆 Kazananlara: { $trophy } kişi oynarsa kupa, { $coins } kişi oynarsa üstüne altın
tournament-too-short = Kupa ve altın yok, bunlar için { $rounds } tur gerekir.
tournament-count = <b>Kayıtlı: { $count }/{ $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Ortağını bekleyenler (ortağı sensen adına dokun): { $names }
tournament-drawn = 🎲 Ortağı kurayla belirlenecek: { $names }
tournament-computer-pairs = 🤖 Bilgisayar çifti: { $count }
tournament-hint = <i>{ $count } kişi katılınca ya da eksikler bilgisayarla tamamlanınca organizatör turnuvayı başlatır. Kayıtlar bir hafta açık kalır, bu sırada başka masalarda oynayabilirsin.</i>
tournament-tap-join = { $name }, organizatör sensin ama sana henüz yazamadığım için kayıtlı değilsin. Oynamak için Katıl'a dokun. Özel sohbetimiz açılır, kartların oraya gelir.
tournament-expired = Bir hafta içinde kimse turnuvayı başlatmadığı için kayıtlar kapandı. Yenisi için grupta /tournament yaz.
tournament-deserted = Kayıtlı kimse kalmadığı için kayıtlar kapandı. Yenisi için /tournament yaz.
tournament-group-lost = Gruptan çıkarıldığım için kayıtlar kapandı.
tournament-sign-up-cancelled = Organizatör ya da bir yönetici turnuvayı başlamadan iptal etti. Yenisi için grupta /tournament yaz.
button-tournament-as-a-pair = 🤝 Çift olarak
button-tournament-withdraw = Çekil
button-tournament-computers = + 🤖 Bilgisayar

tournament-set-up = ⚙️ <b>Neyi değiştirmek istersin?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Kaç tur olsun?</b> Kupa için { $rounds } tur gerekir.
    [target] 🏁 <b>Maçlar kaç puanda bitsin?</b>
    [minutes] ⏳ <b>Bir tur en çok kaç dakika sürsün?</b>
   *[computers] 🤖 <b>Kaç bilgisayar çifti olsun?</b>
}
tournament-manage = ⚙️ <b>Çıkarmak istediğin çifte dokun</b> ya da turnuvayı tamamen iptal et.
tournament-ask-remove = ❓ <b>{ $team } çıkarılsın mı?</b> Geri dönemezler. Sonuçları geçerli kalır. Hiç gelmemiş bir çift değilse yerlerine bilgisayarlar oynar.
tournament-ask-cancel = ❓ <b>Turnuva iptal edilsin mi?</b> Biten maçların XP'si ve reytingi kalır. Seninki dışında, süren maçlar durdurulur.
button-tournament-rounds = 🔁 Tur sayısı
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Süre sınırı
button-tournament-computer-pairs = 🤖 Bilgisayar
button-tournament-auto = Oto
button-tournament-cancel = Turnuvayı iptal et
button-tournament-done = Tamam
button-tournament-back = Hayır, geri dön
button-tournament-yes-cancel = Evet, iptal et
button-tournament-yes-remove = Evet, çıkar
button-tournament-pause = ⏸ Ara ver
button-tournament-go-on = ▶️ Devam
button-tournament-manage = ⚙️ Yönet

tournament-round = 🏆 <b>Turnuva: tur { $round }/{ $rounds }</b>
tournament-playing = Özel sohbetlerde oynanıyor, en çok { $minutes } dk sürer.
tournament-break = Kartlar birazdan dağıtılacak.
tournament-paused = ⏸ Organizatör devam ettirene kadar ara verildi; ara en çok iki saat sürer.
tournament-will-pause = ⏸ Bu turdan sonra ara verilecek.
tournament-bye = ☕ { $team }: bay geçti, galibiyet sayılır
tournament-stand-ins = 💤 { $names } yerine bilgisayar oynuyor. Yerine oturmak için Katıl'a dokun.
tournament-latecomers = 👋 { $round }. turdan itibaren oynayacak: { $names }
tournament-open-place = 🙋 Geç mi kaldın? Son tur dağıtılana kadar Katıl'a dokunup bir bilgisayarın yerine geçebilirsin.
tournament-standings = <b>Puan durumu</b>
tournament-figures = <i>Galibiyet–yenilgi · rakiplerin galibiyeti · puan farkı</i>
tournament-column-record = G–M
tournament-column-absences =
    Kaçırılan
    tur
tournament-column-opponents =
    Rakiplerin
    galibiyeti
tournament-column-points =
    Puan
    farkı
tournament-absences = 🏳 Hükmen kaybedilen ya da kaçırılan turlar; sıralamada yenilgiden kötüdür. Hiç gelmeyen çift sonuncu olur.
tournament-after-round = { $round }. turdan sonra puan durumu

tournament-podium = Kürsü
tournament-too-few-left = Tek çift kaldığı için { $rounds } turluk turnuva { $round }. turun ardından bitiyor.
tournament-nobody-left = Herkes çekildiği ya da çıkarıldığı için { $rounds } turluk turnuva { $round }. turun ardından bitiyor.
tournament-champions = 🏆 <b>Şampiyonlar: { $team }</b>
tournament-no-champions = <b>Bu kez şampiyon yok:</b> ilk sıradaki çift hiç maç kazanmadı. Yeni turnuva için /tournament yaz.
tournament-trophies = { $coins ->
    [0] { $names } için /stats ekranında bir kupa var.
   *[other] { $names } için /stats ekranında bir kupa ve kişi başı { $coins } 🪙 var.
}
tournament-no-trophy = Oynayan sayısı { $count } kişiyi bulmadığı için kupa yok.
tournament-trophy-unearned = Kupayı yalnızca çiftinin maçlarının yarısını sonuna kadar oynayanlar alır.
tournament-last-round = Son tur
tournament-cancelled = Turnuva iptal edildi. Biten maçların XP'si ve reytingi kalır. Yenisi için /tournament yaz.

tournament-partner-gone = Ortağın artık kayıtlı değil. Senin kaydın duruyor; grupta başka birini seçmezsen ortağın kurayla belirlenecek.
tournament-you-won = ✅ { $round }. tur: <b>{ $team } çiftini yendiniz</b>, { $us }–{ $them }.
tournament-you-lost = { $round }. tur: <b>{ $team } çiftine yenildiniz</b>, { $us }–{ $them }.
tournament-level = Sonucu, elde kalan kartların puanı belirledi.
tournament-you-won-by-forfeit = ✅ { $round }. tur: maç biterken rakipleriniz masada olmadığı için kazandınız.
tournament-you-forfeited = 🏳 { $round }. tur: maç biterken ikiniz de masada olmadığınız için kaybettiniz.
tournament-no-result = { $round }. tur: maçınız durduruldu, ne galibiyet ne yenilgi sayılıyor.
tournament-replayed = Maçınız durdurulduğu için iki çiftin yerine de bilgisayarlar oynadı.
tournament-you-had-the-bye = ☕ { $round }. tur: bay geçtiniz, galibiyet sayılıyor.
tournament-your-place = Yeriniz: <b>{ $count } çift arasında { $place }.</b> ({ $wins } galibiyet, { $losses } yenilgi)
tournament-changed = 🔀 <b>{ $round }. turda senin için bir değişiklik var.</b>
tournament-who-withdrew = Çekilen: { $names }.
tournament-who-was-removed = Organizatörün ya da bir yöneticinin çıkardıkları: { $names }.
tournament-new-pair = 👋 { $round }. turdan itibaren çiftiniz: <b>{ $team }</b>.
tournament-you-meet = { $round }. turda rakibiniz <b>{ $team }</b>. Kartların bu sohbete gelecek.
tournament-computers-replace = Gidenlerin yerine bilgisayar oynar.
tournament-walkover = Onlar turnuva dışı kaldığı için yerlerindeki bilgisayarlara karşı oynarsınız; sonuna kadar kalırsanız hükmen kazanırsınız.
tournament-your-bye = ☕ { $round }. turu bay geçiyorsunuz, galibiyet sayılacak. Tur bitince sana haber vereceğim.
tournament-stand-in = 💤 <b>Maçın başladı, şimdilik yerine bilgisayar oynuyor.</b> Diğer masadaki oyunun bitince ya da oradan /leave ile ayrılınca hemen yerine geçersin.
tournament-you-are-first = 🏆 <b>Turnuvayı kazandın!</b>
tournament-pair-is-first = Turnuvayı senin çiftin kazandı.
tournament-your-trophy = { $coins ->
    [0] Kupan /stats ekranında.
   *[other] Kupan /stats ekranında, üstelik /shop için { $coins } 🪙 daha kazandın.
}
tournament-they-won = Turnuva bitti, kazanan <b>{ $team }</b>. Oynadığın için teşekkürler!
tournament-nobody-won = Turnuva bitti, kazanan olmadı.
tournament-was-cancelled = Organizatör ya da bir yönetici turnuvayı iptal etti. Biten maçlarının XP'si ve reytingi kalır.
tournament-called-off = Bot sahibi turnuvayı iptal etti. Biten maç varsa XP'si ve reytingi kalır.
tournament-match-goes-on = İptal eden kişi senin maçında olduğu için bu maç sonuna kadar oynanır ve sayılır.
tournament-you-were-removed = Organizatör ya da bir yönetici seni turnuvadan çıkardı. Sonuçların geçerli.
tournament-you-withdrew = Turnuvadan çekildin. Ortağın kalırsa onunla bir bilgisayar oynar.
tournament-ask-withdraw = ❓ <b>Temelli çekiliyor musun?</b> Süren maçın varsa ondan ayrılırsın, ortağının yanına bilgisayar geçer.
button-tournament-yes-withdraw = Evet, çekil
button-tournament-stay = Hayır, kal

tournament-time-up = ⏳ Süre doldu. Öndeki çift kazanır; skor eşitse elinde daha az puan kalan çift kazanır.
tournament-ask-leave = { $name }, turnuva maçından ayrılıyor musun? { leave-costs }
tournament-ask-leave-free = { $name }, turnuva maçından ayrılıyor musun? Hiç hamle yapmadığın için, çiftin hükmen yenilmedikçe sonuçlarına işlenmez.
tournament-may-forfeit = Maç biterken ikiniz de masada değilseniz hükmen yenilirsiniz.
tournament-you-left-free = İlk hamleni yapmadan ayrıldığın için, çiftin hükmen yenilmedikçe bu maç sonuçlarına işlenmez.
tournament-still-in = Hâlâ turnuvadaysan sonraki turda oyuna girersin. Çekilme düğmesi için /tournament yaz.
tournament-match-paused = ⏸ <b>Herkes uzakta, oyun durdu.</b> { $time } içinde kimse dönmezse, masada oyuncusu olmayan çift kaybeder.
tournament-match-empty = Kimse oynamadığı için bu maç kapandı.
tournament-match-stopped = Bu turnuva maçı durduruldu, sonuçlarına işlenmiyor.
tournament-news-follows = 🏆 Bütün masalar bitince turnuvadaki durumu sana bildireceğim.
tournament-no-more-rounds = Turnuva iptal edildiği için bu, turnuvadaki son maçındı.

tournament-next-match = { $rounds } turluk turnuvada { $round }. tur oynanıyor.
tournament-next-other-tables = ⏳ Bütün masalar bitince, en geç { $minutes } dk içinde sonraki tur ({ $following }/{ $rounds }) başlayacak.
tournament-next-last-tables = ⏳ Bütün masalar bitince, en geç { $minutes } dk içinde dereceniz belli olacak.
tournament-next-deal = { $rounds } turluk turnuvada { $round }. tur birazdan dağıtılacak.
tournament-next-place = 🏆 Turnuva bitti. { $place }. oldunuz.
tournament-next-nothing = Bu turnuvada başka maçın yok.

tournament-joined = Kaydoldun, ortağın kurayla belirlenecek. Kartların özel sohbetimize gelecek.
tournament-joined-asking = Kaydoldun. Şimdi ortağın, senin adının yazdığı düğmeye dokunsun. Kimse dokunmazsa ortağın kurayla belirlenir.
tournament-joined-paired = Çift olarak kaydoldunuz. Kartların özel sohbetimize gelecek.
tournament-joined-late = Sonraki turdan itibaren bir bilgisayarın yerine geçiyorsun. Kartların özel sohbetimize gelecek. Kupa için çiftinin maçlarının yarısını oynaman gerekir.
refused-joined-already = Zaten kaydoldun. Organizatör turnuvayı başlatınca kartların gelecek.
refused-paired-already = Zaten bir ortağın var. Değiştirmek için çekilip yeniden kaydol.
refused-partner-taken = O kişi artık ortak aramıyor.
refused-tournament-full = Turnuvada en çok { $limit } oyuncuya yer var.
refused-too-few-to-start = Ya { $count } kişi olmalı ya da eksikler bilgisayarla tamamlanmalı.
refused-tournament-started = Turnuva zaten başladı.
refused-no-place-left = Turnuva zaten başladı ve geç gelenler için yer kalmadı.
refused-out-for-good = Bu turnuvadan çekildiğin ya da çıkarıldığın için yeniden katılamazsın.
tournament-has-started = İlk turun kartları özel sohbetlerde dağıtıldı.
tournament-cards-come = Turnuvadasın. Kartların özel sohbetimize gelecek.
tournament-over = O turnuva bitti. Yenisi için bir grupta /tournament yaz.
refused-not-in-tournament = Bu turnuvada değilsin.
tournament-withdrawn = Turnuvadan çekildin.
tournament-confirm-in-private = Lütfen özel sohbetimizde onayla.
tournament-exists = Bu grupta zaten bir turnuva var; aynı anda yalnızca bir tane olabilir.
too-many-tournaments = Zaten { $limit } turnuvada organizatör ya da oyuncusun. Birini iptal et, birinden çekil ya da birinin bitmesini bekle.
tournament-in-groups = Turnuvalar gruplarda yapılır. Beni bir gruba ekleyip orada /tournament yaz.
tournament-admins-only = Bu grupta yalnızca yöneticiler turnuva açabilir.
tournament-organiser-only = Bunu yalnızca organizatör ya da bir yönetici yapabilir.
refused-own-pair = Kendi çiftini çıkaramazsın. İstersen çekilebilirsin.
refused-pair-is-out = O çiftte çıkarılacak kimse kalmadı.
refused-last-round = Son tur oynanıyor. Turnuvayı artık yalnızca onda hiç yer almamış bir yönetici iptal edebilir.
tournament-pair-removed = Çift çıkarıldı. Sonuçları geçerli.
tournament-pausing = Sonraki tur seni en çok iki saat bekler.
tournament-pause-spent = Bu aranın iki saati doldu, sonraki tur başlıyor. Ondan sonra yine ara verebilirsin.
tournament-going-on = Turnuva devam ediyor.
tournament-no-votes = Turnuva maçında oylamayla maç bitirilemez, oyuncu da çıkarılamaz. Organizatör bir çifti çıkarabilir, sen de /leave ile ayrılabilirsin.
tournament-not-a-table = Turnuvada oylama olmaz. Organizatör ya da bir yönetici, /tournament altındaki ⚙️ ile çift çıkarabilir ya da turnuvayı iptal edebilir. Bir masayı kastettiysen onun mesajını yanıtla.
