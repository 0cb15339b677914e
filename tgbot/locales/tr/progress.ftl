stats-level = <b>{ $xp } XP</b> · seviye { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Bu ayki sıralama: { $rank }. ({ $score } XP)
stats-month-unranked = Bu ayki sıralama: henüz yok
stats-skill = Beceri sıralaması: { $rank }. (reyting { $score })
stats-skill-unranked = Beceri sıralaması: grupta, /invite ya da /quick ile insanlara karşı hedefi en az 100 olan bir maç yap
stats-ranks-hidden = Genel sıralamalar: yalnızca özelde
stats-matches = Maç: { $matches } · galibiyet { $wins } (%{ $rate })
stats-streak = Galibiyet serisi: { $streak } · rekor { $best }
stats-best-round = En iyi el: { $points } puan
stats-bluffs = Blöf: { $away } tuttu · { $caught } yakalandı
stats-challenges = Haklı çıkan +4 itirazı: { $won }
stats-ultima = Última: { $calls } kez dedi · { $catches } kez yakaladı
stats-goals = Tamamlanan günlük ve haftalık görev: { $count }
stats-partner = En iyi ortak: { $name }
stats-partner-hidden = En iyi ortak: <i>gizli</i>
stats-never-played = Henüz hiç maç bitirmedin. Öğrenmek için /learn, başlamak için /play yaz!
picture-level = Seviye
picture-results = Son sonuçlar
picture-rating = Reyting
picture-unrated = Henüz reyting yok
picture-private = Yalnızca özelde
level-newcomer = Çaylak
level-apprentice = Çırak
level-regular = Müdavim
level-tactician = Taktikçi
level-veteran = Kıdemli
level-ace = As
level-master = Usta
level-grandmaster = Büyükusta
level-legend = Efsane

ranking-month = 🏆 <b>Bu ayın XP sıralaması</b> · { $scope }
ranking-skill = 🧠 <b>Tüm zamanların beceri sıralaması</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = henüz sıralamada yok
ranking-empty-month = Bu ay kimse maç bitirmedi.
ranking-empty-skill = Henüz kimsenin reytingi yok. Bunun için iki tarafta da insan olan, hedefi en az 100 olan bir maç gerekir.
ranking-page = Sayfa { $page }/{ $pages }
ranking-own-hidden = Adın gizli olduğu için kaçıncı olduğunu yalnızca sen görürsün.
ranking-not-yours = O sıralama başkasının. Kendininki için /ranking yaz.
button-ranking-month = Aylık
button-ranking-skill = Beceri
button-ranking-group = Bu grup
button-ranking-global = Genel
button-hide-name = Adımı gizle
button-show-name = Adımı göster

challenges = 🎯 <b>Görevler</b> · { $name }
challenges-daily = <b>Bugün</b> · yenileri { $time } sonra
challenges-weekly = <b>Bu hafta</b> · yenisi { $time } sonra
challenges-count = <i>Yalnızca sonuna kadar oynadığın maçlar, bittiklerinde sayılır. Kart atabilecekken çektiğin kartlar ve senin yerine yapılan hamleler sayılmaz.</i>
challenge-finish-matches = { $goal } maç bitir
challenge-win-rounds = { $goal } el kazan
challenge-play-red = { $goal } kırmızı kart at
challenge-play-blue = { $goal } mavi kart at
challenge-play-green = { $goal } yeşil kart at
challenge-play-yellow = { $goal } sarı kart at
challenge-switch-colour = Joker kullanmadan { $goal } kez rengi değiştir
challenge-call-ultima = { $goal } ayrı elde Última de
challenge-win-match = Bir maç kazan
challenge-score-points = { $goal } puan topla
challenge-go-out = Son kartı kendin atarak bir el kazan
challenge-play-skips = { $goal } Engel kartı at
challenge-play-reverses = { $goal } Yön Değiştir kartı at
challenge-play-plus-twos = { $goal } kez +2 at
challenge-play-wilds = { $goal } düz Joker at
challenge-play-honest-fours = { $goal } kez blöfsüz +4 at
challenge-play-drawn = Uyan kartın yokken çektiğin kartı { $goal } kez hemen at
challenge-play-twins = { $goal } kez yerdeki kartın aynısını at
challenge-pass-on-plus-two = +2 zincirini { $goal } kez devret
challenge-stop-rivals = Bir ya da iki kartı kalan rakibe { $goal } kez ⊘, +2 ya da +4 at
challenge-win-big-rounds = En az 50 puanlık { $goal } el kazan
challenge-catch-ultima = Última demeyen bir rakibi yakala
challenge-week-play-days = { $goal } farklı günde maç bitir
challenge-week-win-matches = { $goal } maç kazan
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Özel kartla bitirerek { $goal } el kazan
challenge-week-get-away-with-bluff = Yakalanmadan bir blöf yap
challenge-week-go-out-on-four = +4 ile bitirerek bir el kazan
challenge-week-catch-bluff = Bir blöf yakala

achievements = <b>Başarımlar</b> · { $earned }/{ $total }
achievements-so-far = şimdilik { $progress }
achievement-first-match = Siftah
achievement-first-match-goal = bir maç bitir
achievement-first-win = İlk Zafer
achievement-first-win-goal = bir maç kazan
achievement-hundred-matches = Dalya
achievement-hundred-matches-goal = { $goal } maç bitir
achievement-beat-people = Bileği Bükülmez
achievement-beat-people-goal = insanlara karşı { $goal } maç kazan
achievement-beat-master = Boynuz Kulağı Geçti
achievement-beat-master-goal = eşli ve özel kuralsız bir maçta Usta'yı yen
achievement-win-streak = Tutabilene Aşk Olsun
achievement-win-streak-goal = üst üste { $goal } maç kazan
achievement-days-running = Vefalı
achievement-days-running-goal = { $goal } gün üst üste oyna
achievement-huge-round = Büyük İkramiye
achievement-huge-round-goal = tek elde { $goal } puan al
achievement-shutout = Silip Süpüren
achievement-shutout-goal = en az iki el süren bir maçı hiç el kaybetmeden kazan
achievement-comeback = Geri Dönüş
achievement-comeback-goal = 50 puan geriden gelip kazan
achievement-long-chain = Zincirleme
achievement-long-chain-goal = bir +2 zincirini 6 karta çıkar
achievement-bluffer = Kuyruklu Yalan
achievement-bluffer-goal = yakalanmadan { $goal } blöf yap
achievement-lie-detector = Yalan Makinesi
achievement-lie-detector-goal = { $goal } blöf yakala
achievement-quick-finger = Eli Çabuk
achievement-quick-finger-goal = Última demeyen { $goal } rakip yakala

shop =
    🛍 <b>Mağaza</b> · { $name }
    { $coins } altının var 🪙
shop-hint = Rozetler ve unvanlar adının yanında, temalar masalarında görünür. Altın kazanmak için /challenges yaz.
button-plain-name = Yalnızca ad
name-now-plain = Şu an rozet ya da unvan takmıyorsun. Takmak için sende olanlardan birine dokun.
item-clover = Yonca
item-sardine = Sardalya
item-rooster = Horoz
item-fox = Tilki
item-top-hat = Şapka
item-crown = Taç
item-lucky = Şanslı
item-night-owl = Gece Kuşu
item-poker-face = Sır Küpü
item-card-shark = Kart Kurdu
item-big-bad = Baş Belası
item-classic = Klasik
item-azulejo = Çini
item-midnight = Gece
item-sunset = Gün Batımı

button-remind = Her gün hatırlat
button-no-reminder = Hatırlatma yok
button-keep-reminding = 🔔 Hatırlatmaya devam et
button-stop-reminding = 🔕 Artık hatırlatma
reminder = 🌈 <b>Bir el oynayalım mı?</b> Bugünün görevleri:
reminder-last = Öncekiler yanıtsız kaldığı için bu son hatırlatmam.
reminder-on = 🔔 Oynamadığın günlerde bu saatlerde hatırlatacağım. Üst üste { $count } hatırlatma yanıtsız kalırsa bırakırım.
reminder-off = 🔕 Artık hatırlatma yok.
reminder-where = Bunu /challenges ekranından değiştirebilirsin.

button-season = Sonuçlar
button-season-people = Kişiler
button-season-pairs = Çiftler
season-people = 📅 <b>Sonuçlar</b> · { $month }
season-pairs = 📅 <b>Çiftlerin sonuçları</b> · { $month }
season-legend = <i>galibiyet / maç · alınan–verilen puan</i>
season-legend-abandoned = <i>🚪 ayrılma ya da hükmen yenilgi; sıralamada yenilgiden kötüdür</i>
season-empty = Henüz sonuç yok. Bunun için burada iki tarafta da insan olan bir maç gerekir.
season-no-pairs = Hiçbir çiftin sonucu yok. Bunun için iki kişinin ortak olup insanlara karşı oynaması gerekir.
season-over = { $count ->
    [one] 🏆 <b>{ $month } birincisi</b>
   *[other] 🏆 <b>{ $month } birincileri</b>
}
season-winner = 🥇 <b>{ $name }</b>: { $played } maçta { $won } galibiyet
season-best-pair = 🤝 En iyi çift: <b>{ $name }</b>, { $played } maçta { $won } galibiyet
season-see-ranking = Tablonun tamamı /ranking ekranında, Sonuçlar bölümünde.

history-group = 📜 <b>Bu grubun geçmişi</b>
history-own = 📜 <b>Maç geçmişin</b>
history-empty = Gösterilecek bitmiş maç yok. Başlamak için /play yaz!
history-files = Analiz için maçın numarasına, tekrar dosyası için 📄 düğmesine dokun.
history-kind = { $kind ->
    [solo] Bilgisayara karşı
    [invited] Davetli maç
    [quick] Hızlı maç
    [tournament] Turnuva maçı
   *[other] Maç
}
history-outcome = { $outcome ->
    [won] kazandın
    [lost] kaybettin
    [forfeited] hükmen yenildin
    [nothing] senin için sayılmadı
   *[left] ayrıldın
}
history-no-result = Sonuçsuz kapandı
history-left = 🚪 Ayrılan: { $names }
history-nothing = Sayılmayan: { $names }
history-computer = 🤖 bilgisayar
history-computers = 🤖 İki bilgisayar
history-nobody-won = Kazanan olmadı
history-more = ve { $count } oyuncu daha
history-tournament = 🏆 Turnuva · { $pairs } çift · { $rounds } tur
history-place = { $wins } galibiyetle { $place }. oldun
button-newer = ◀ Daha yeni
button-older = Daha eski ▶

replay-missing = O maçın dosyası yok: sonuna kadar oynanmamış ya da artık saklanmıyor.

stats-trophies = 🏆 Kazanılan turnuva: { $count }
stats-rivals = <b>Rakipler</b> (galibiyet–yenilgi)
stats-levels = <b>Bilgisayara karşı</b> (galibiyet–yenilgi)
stats-form-first = 🎓 Değerlendirilen son maçındaki iyi seçimler: %{ $now }
stats-form = 🎓 Değerlendirilen son { $count } maçındaki iyi seçimler: { $bars } %{ $before } → %{ $now }
stats-rival-met = ({ $count } maçta)
