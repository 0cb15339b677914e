welcome =
    🌈 <b>Mau-Mau'ya hoş geldin!</b>

    { welcome-pitch }

    Hemen bilgisayara karşı oyna, oynayacak birilerini bul ya da beni bir gruba ekleyip orada /play yaz.
welcome-pitch = Kartlarını ilk sen bitir. +2'leri üst üste bindir, +4 ile blöf yap, Última'ya basmayı da unutma.
welcome-group =
    🌈 <b>Mau-Mau geldi!</b>
    Masa kurmak için /play@{ $bot } yaz. Herkesin kartları özelden gelir, boş yerlere bilgisayar oturur.
help = <b>Mau-Mau komutları</b>
help-more =
    /play iki çiftle eşli oyun açar. 2–10 kişilik tekli oyun için şunu yaz:
    <code>/play individual</code>
help-at-a-table =
    <b>Masada</b>
    /hand kartlarını yeniden gösterir, /end masayı sonuçsuz kapatır, /kick bir oyuncuyu çıkarır.
not-understood = Yalnızca komutlardan anlıyorum. /play ya da /help yazmayı dene.
unknown-command = Bu komutu bilmiyorum. Bildiklerim için /help yaz.
unknown-nearest = Bu komutu bilmiyorum. /{ $name } yazmak istemiş olabilir misin?
rules-deck =
    <b>Deste: 108 kart</b>
    ×2: o kartlardan ikişer tane var.
    = 20: her biri 20 puan.
    🔴 kırmızı · 🔷 mavi
    💚 yeşil · ⭐ sarı
    ⊘ Engel · ⇄ Yön Değiştir · 🌈 Joker
rules = <b>Mau-Mau nasıl oynanır?</b>
rules-pairs = Dört kişi eşli oynar, herkese yedi kart dağıtılır.
rules-individual = 2–10 kişi tekli oynar, herkese yedi kart dağıtılır.
rules-target = { $target } puana ilk ulaşan kazanır.
rules-one-round = Maçı tek el belirler.
rules-turn =
    <b>Sıra sendeyken</b>
    Yerdeki kartla rengi, sayısı ya da simgesi aynı olan bir kart at.
rules-draw-one = Ya da bir kart çek: uyuyorsa atabilirsin.
rules-draw-until-fit = Ya da uyan kart gelene kadar çek, sonra onu ister at ister sakla.
rules-cards =
    <b>Özel kartlar</b>
    ⊘ Sonraki oyuncu sırasını kaybeder.
    ⇄ Oyunun yönü değişir.
    +2 Sonraki oyuncu ya iki kart çekip sırasını kaybeder ya da +2 ile karşılık verip cezanın tamamını devreder.
    🌈 Her karta uyar, rengi belirler.
    🌈+4 Aynısını yapar; ayrıca sonraki oyuncu dört kart çekip sırasını kaybeder.
rules-stacking = +2'ye de +4'e de her zaman +4 ile karşılık verilebilir; cezanın tamamı devredilir.
rules-duel = İki kişilik oyunda ⇄ kartı ⊘ yerine geçer.
rules-bluffing =
    <b>Blöf</b>
    Atabileceğin başka kart varken attığın +4 blöftür. Sonraki oyuncu +4'e itiraz edebilir. Blöfse dört kartı sen çekersin, itiraz eden oynamaya devam eder. Değilse itiraz eden altı kart çeker.
rules-stacking-is-honest = Cezaya karşılık atılan +4'e itiraz edilemez.
rules-ultima =
    <b>Última</b>
    Tek kartın mı kaldı? Última'ya herkesten önce bas, yoksa iki kart çekersin. İşi sağlama almak için sıra sendeyken, elinde hâlâ iki kart varken bas. Boşa basarsan iki saniye kimseyi yakalayamazsın.
rules-scoring-pairs =
    <b>Puanlama</b>
    Son kartını atınca rakiplerin elinde kalan kartlar takımına puan yazılır.
rules-scoring-with-partner =
    <b>Puanlama</b>
    Son kartını atınca rakiplerin ve ortağının elinde kalan kartlar takımına puan yazılır.
rules-scoring-individual =
    <b>Puanlama</b>
    Son kartını atınca diğer herkesin elinde kalan kartlar sana puan yazılır.
rules-values =
    0–9: üzerindeki sayı kadar
    ⊘ ⇄ +2: 20 puan
    🌈 🌈+4: 50 puan
rules-blocked = Çekecek kart kalmaz ve kimse kart atmazsa el tıkanır: kartlarının toplam puanı en az olan taraf kazanır. Beraberlikte kimse puan almaz.
rules-without-teams =
    <b>Tekli oyun</b>
    2–10 kişi oynar. Eli kazanan, diğer herkeste kalan kartların puanını alır. { rules-duel }
rules-clock =
    <b>Oynamamak ve ayrılmak</b>
    Sıra sana gelince { $time } süren olur. Süre dolunca kart çekip pas geçersin. Bu üst üste iki kez olursa sen dönene kadar yerine bilgisayar oynar. Herkes uzaktaysa maç durur, kimse dönmezse sonuçsuz kapanır. Ayrılırsan ya da hamlelerinin yarısından azını yaparsan yenilmiş sayılır, hiçbir şey kazanmazsın.
rules-no-clock =
    <b>Oynamamak ve ayrılmak</b>
    Burada, bilgisayara karşı oynarken süre sınırın yok. Maç seni bir hafta bekler, sonra sonuçsuz kapanır. Ayrılırsan yenilmiş sayılır, hiçbir şey kazanmazsın. Başkalarıyla oynarken her sıranın süresi vardır.
button-play = Oyna
button-to-challenges = 🎯 Görevler
button-to-ranking = 🏆 Sıralama
button-to-shop = 🛍 Mağaza
button-to-history = 📜 Geçmiş
button-to-export = 📦 Dışa aktar
button-to-forget = 🗑 Beni unut
button-to-report = 🚩 Birini şikâyet et

welcome-new =
    🌈 <b>Mau-Mau'ya hoş geldin!</b>

    { welcome-pitch }

    İlk kez mi oynuyorsun? Birlikte bir el oynayalım, hemen öğrenirsin.
next-challenge = /challenges listesinde sıradaki: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 /settings menüsünden zorluk seçmediysen artık karşına uzmanlar çıkacak.
about-level-private = Seçim yapmazsan ilk galibiyetine kadar Kolay, sonrasında Uzman olur.

button-learn = 🎓 2 dakikada öğren
button-leave-lesson = Dersten çık
button-resume-lesson = Derse dön
lesson-elsewhere = 🎓 Ders, özel sohbetimizde birlikte oynayacağımız tek bir el.
lesson-heading = 🎓 <b>Ders</b> · adım { $step }/{ $steps }
lesson-intro = Ortağın { $partner }. Yukarıdaki sayılar kimde kaç kart olduğunu gösterir. Eli, kartlarını ilk bitiren kazanır.
lesson-cards = Kartların: { $cards }
lesson-colour = Yerdeki kartla aynı renkte olan kart uyar. { $move } kartına dokun.
lesson-number = Kırmızın kalmadı. Ama aynı sayı da uyar, üstelik rengi değiştirir. { $move } kartına dokun.
lesson-draw = Ne mavin var ne 7'n. Uyan kart yoksa kart çekersin. { $move } düğmesine dokun.
lesson-keep = 🌈+4 her karta uyar, sonraki oyuncuya da dört kart çektirir. Yeni çektiğin kartı hemen atabilirsin ama bunu sonraya sakla: { $move } düğmesine dokun.
lesson-chain = +2 gelince herhangi bir +2 ile karşılık vermezsen iki kart çeker, sıranı kaybedersin. { $move } kartına dokun, { $next } için ceza dört kart olsun.
lesson-skip = ⊘ sonraki oyuncunun sırasını atlatır. { $next } oynayamasın: { $move } kartına dokun.
lesson-reverse = ⇄ oyunun yönünü değiştirir. { $move } kartına dokun ve okları izle.
lesson-catch = { $previous } tek karta düştü ama Última demedi. { $move } düğmesine önce sen bas, iki kart çeksin!
lesson-unaided = Şimdi kendin dene: rengi ya da sayısı uyan bir kart at.
lesson-challenge = Kabul edersen dört kart çekersin. Ama uyan başka kart varken atılan +4 blöftür ve { $next } bir sürü kart tutuyor. { $move } düğmesine dokun: blöfse dört kartı o çeker, değilse sen altı kart çekersin.
lesson-bluff = Haklı çıktın, sıra hâlâ sende. Şimdi de sen blöf yap: 💚1 uyuyor ama bunu kimse bilmiyor. 🌈 rengi belirler, sen de son kartının rengini seç. { $move } kartına dokun.
lesson-call = Tek kartın kaldı! Hemen { $move } düğmesine bas: bir rakip senden önce basarsa iki kart çekersin. Maçta, kartını atmadan hemen önce de basabilirsin.
lesson-out = Blöfüne itiraz eden olmadı. { $move } kartına dokun ve eli kazan.
lesson-another-move = Kurallar buna da izin veriyor ama ders şu hamleyle sürüyor: { $move }.
lesson-no-ultima = Última, biri tek karta düşünce işe yarar; şimdi sırası değil. Şuna dokun: { $move }.
lesson-scoring =
    Hanginiz bitirirse bitirsin, iki rakipte kalan kartlar size yazılır: sayılar kendi değerinde, ⊘ ⇄ +2 kartları 20, 🌈 kartları 50 puan. { $partner } elinde kartla kalsa da bir kaybınız olmaz. { $target } puana ilk ulaşan çift maçı kazanır.
lesson-done = 🏅 <b>{ $title }</b> · Gerçek bir maça hazırsın.
lesson-left = Dersten çıktın. İstediğin zaman /learn yazıp baştan başlayabilirsin.
achievement-lesson = Leb Demeden
achievement-lesson-goal = dersi bitir

button-hint = İpucu
hint-likely-bluff = Bu +4 büyük ihtimalle blöf.
hint-worth-the-risk = Blöf olmayabilir ama riske değer.
hint-likely-honest = Bu +4 büyük ihtimalle blöf değil.
hint-not-worth-the-risk = Blöf olabilir ama yanılmak pahalıya patlar.
hint-nothing-fits = Uyan kartın yok.
hint-no-answer = Cezayı devredecek kartın yok.
hint-avoids-bluff = +4 atarsan blöf olur.
hint-keeps-fit = Uyan kart sonraya kalır.
hint-goes-out = Eli kazandırır.
hint-passes-debt = Cezanın tamamını devreder.
hint-bluff = Blöf, ama denemeye değer.
hint-honest-four = Blöf değil, rahatça atabilirsin.
hint-drawn-fits = Çektiğin kart uyuyor.
hint-only-fit = Uyan tek kart bu.
hint-sheds-a-card = Bir kartın eksilir; çeksen bir artardı.
hint-trades-well = Takastan sonra daha az kartın olur.
hint-stops-rival = Bir rakibe sırasını kaybettirir.
hint-turns-away = Sırayı, kartı en az olan rakipten uzaklaştırır.
hint-saves-wild = 🌈 kartın sonraya kalır.
hint-sheds-points = Elinden daha çok puan çıkarır.
hint-keeps-colour = Elinde o renkten daha çok kart kalır.
hint-empties-colour = O renkteki son kartın.
hint-has-twin = Sende aynısından bir tane daha var.
hint-suits-partner = Ortağının buna uyan kartı olması daha olası.
hint-foils-rivals = Rakiplerinin buna uyan kartı olması daha az olası.
hint-on-balance = Her şeyi tartınca en iyisi bu.
hint-call = ☝️ Önce Última'ya bas.

private-only = Bunun yeri özel sohbetimiz. Benden orada iste.
privacy-what =
    🔒 <b>Neleri saklıyorum?</b>
    Telegram ID numaranı, adını ve dilini; ayarlarını, sonuçlarını, altınlarını ve satın aldıklarını; hamleleri ve gruplarıyla birlikte maçlarını. Kullanıcı adı ve telefon numarası saklamam; hiçbir mesajı da işledikten sonra tutmam.
    Diğer oyuncular adını ve puanlarını görür. Genel sıralamalarda ve hızlı maçlarda adını /ranking ekranından gizleyebilirsin.
privacy-how-long =
    <b>Ne kadar süreyle?</b>
    Adın ve ilerlemen, sen silene kadar kalır.
privacy-for-good = Bir grubun biten maçları süresiz kalır; verilerini silersen ID numaran bunlardan çıkarılır.
privacy-days = Biten bir maçın hamleleri { $days } gün sonra silinir.
privacy-measures = Bot sahibi seni yasaklar, adını değiştirir ya da verilerini silerse bunun kaydı, ID numaran ve varsa gerekçesiyle birlikte kalır.
privacy-reports = Bir şikâyette kimin, kimi, neden ve ne zaman şikâyet ettiği yazar. Bot sahibi ilgilenene kadar şikâyet, ilgili maçı da saklar ve verilerini silsen bile kalır: senin hakkındaysa ID numaranla, sen gönderdiysen ID numaran olmadan. Kimseye onu kimin şikâyet ettiği söylenmez. Şikâyet, ikinizin aynı hızlı maça düşmesini de önler.
privacy-rights =
    /export verilerinin bir kopyasını gönderir.
    /forget verilerini siler.
privacy-contact =
    <b>Kime başvurabilirsin?</b>
    Bot sahibine: { $contact }
privacy-no-contact =
    <b>Kime başvurabilirsin?</b>
    Bot sahibine, ama buraya iletişim bilgisi bırakmamış. Botun profiline bak ya da sana botu gösteren kişiye sor.
export = İşte verilerin. /privacy bunları açıklar, /replay son maçının hamlelerini gönderir, /forget verilerini siler.
export-too-often = Verilerini saatte { $limit } kez alabilirsin. Son dosyan yukarıda; daha yenisi için sonra tekrar iste.
