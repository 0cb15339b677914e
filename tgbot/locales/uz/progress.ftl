stats-level = <b>{ $xp } XP</b> · { $level }-daraja, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Shu oyda: { $rank }-o‘rin ({ $score } XP)
stats-month-unranked = Shu oydagi o‘rin: hali yo‘q
stats-skill = Mahorat bo‘yicha: { $rank }-o‘rin (reyting { $score })
stats-skill-unranked = Mahorat bo‘yicha o‘rin: guruhda, /invite yoki /quick orqali odamlarga qarshi kamida 100 ochkogacha o‘ynang
stats-ranks-hidden = Umumiy jadvaldagi o‘rinlar: faqat shaxsiy chatda
stats-matches = O‘yinlar: { $matches } · g‘alaba: { $wins } ({ $rate }%)
stats-streak = Ketma-ket g‘alabalar: { $streak } · rekord: { $best }
stats-best-round = Eng yaxshi raund: { $points } ochko
stats-bluffs = Bleflar: { $away } tasi o‘tdi · { $caught } tasi fosh bo‘ldi
stats-challenges = To‘g‘ri chiqqan +4 tekshiruvlari: { $won }
stats-ultima = Última: { $calls } marta aytish · { $catches } marta tutish
stats-goals = Bajarilgan kunlik va haftalik vazifalar: { $count }
stats-partner = Eng yaxshi sherik: { $name }
stats-partner-hidden = Eng yaxshi sherik: <i>yashirin</i>
stats-never-played = Hali birorta o‘yinni tugatmagansiz. /learn o‘rgatadi, /play esa o‘yinni boshlaydi!
picture-level = Daraja
picture-results = Oxirgi natijalar
picture-rating = Reyting
picture-unrated = Reytingli o‘yin yo‘q
picture-private = Faqat shaxsiy chatda
level-newcomer = Yangi o‘yinchi
level-apprentice = Shogird
level-regular = Ishqiboz
level-tactician = Taktik
level-veteran = Tajribali
level-ace = Mohir
level-master = Usta
level-grandmaster = Grossmeyster
level-legend = Afsona

ranking-month = 🏆 <b>Shu oydagi XP</b> · { $scope }
ranking-skill = 🧠 <b>Butun davrdagi mahorat</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = hali jadvalda yo‘q
ranking-empty-month = Bu oy hali hech kim o‘yin tugatmagan.
ranking-empty-skill = Hali hech kimda reyting yo‘q. Buning uchun ikkala tomonda ham odam bo‘lgan, kamida 100 ochkogacha o‘yin kerak.
ranking-page = Sahifa { $page }/{ $pages }
ranking-own-hidden = Ismingiz yashirilgan, shuning uchun o‘rningiz faqat o‘zingizga ko‘rinadi.
ranking-not-yours = Bu jadvalni boshqa odam ochgan. O‘zingiz uchun /ranking yuboring.
button-ranking-month = Oy
button-ranking-skill = Mahorat
button-ranking-group = Shu guruh
button-ranking-global = Umumiy
button-hide-name = Ismim yashirin
button-show-name = Ismim ochiq

challenges = 🎯 <b>Vazifalar</b> · { $name }
challenges-daily = <b>Bugun</b> · yangilarigacha { $time }
challenges-weekly = <b>Shu hafta</b> · yangisigacha { $time }
challenges-count = <i>Faqat oxirigacha o‘ynagan o‘yinlaringiz, ular tugagach hisoblanadi. Yurish imkoni bo‘la turib olgan kartalaringiz va o‘rningizga qilingan yurishlar hisoblanmaydi.</i>
challenge-finish-matches = { $goal } ta o‘yinni oxirigacha o‘ynang
challenge-win-rounds = { $goal } ta raundni yuting
challenge-play-red = { $goal } ta qizil karta tashlang
challenge-play-blue = { $goal } ta ko‘k karta tashlang
challenge-play-green = { $goal } ta yashil karta tashlang
challenge-play-yellow = { $goal } ta sariq karta tashlang
challenge-switch-colour = Rangni Jokersiz { $goal } marta o‘zgartiring
challenge-call-ultima = { $goal } ta raundda Última deng
challenge-win-match = Bitta o‘yinni yuting
challenge-score-points = { $goal } ochko to‘plang
challenge-go-out = Oxirgi kartani o‘zingiz tashlab, raundni yuting
challenge-play-skips = { $goal } ta To‘siq tashlang
challenge-play-reverses = { $goal } ta Burilish tashlang
challenge-play-plus-twos = { $goal } marta +2 tashlang
challenge-play-wilds = { $goal } ta oddiy Joker tashlang
challenge-play-honest-fours = { $goal } marta halol +4 tashlang
challenge-play-drawn = Mos karta yo‘qligida olgan kartangizni { $goal } marta darrov tashlang
challenge-play-twins = Kartani xuddi o‘zidek karta ustiga { $goal } marta tashlang
challenge-pass-on-plus-two = +2 zanjirini { $goal } marta davom ettiring
challenge-stop-rivals = Bir-ikkita kartasi qolgan raqibga { $goal } marta ⊘, +2 yoki +4 tashlang
challenge-win-big-rounds = Kamida 50 ochkolik { $goal } ta raundni yuting
challenge-catch-ultima = Última demagan raqibni tuting
challenge-week-play-days = { $goal } xil kunda bittadan o‘yinni oxirigacha o‘ynang
challenge-week-win-matches = { $goal } ta o‘yinni yuting
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = { $goal } ta raundni maxsus karta bilan tugatib yuting
challenge-week-get-away-with-bluff = Fosh bo‘lmay blef qiling
challenge-week-go-out-on-four = Raundni +4 bilan tugatib yuting
challenge-week-catch-bluff = Blefni fosh qiling

achievements = <b>Yutuqlar</b> · { $earned }/{ $total }
achievements-so-far = hozircha { $progress }
achievement-first-match = Ilk qadam
achievement-first-match-goal = bitta o‘yinni oxirigacha o‘ynang
achievement-first-win = Ilk g‘alaba
achievement-first-win-goal = bitta o‘yinni yuting
achievement-hundred-matches = Yuzboshi
achievement-hundred-matches-goal = { $goal } ta o‘yinni oxirigacha o‘ynang
achievement-beat-people = Davraning zo‘ri
achievement-beat-people-goal = odamlarga qarshi { $goal } ta o‘yinni yuting
achievement-beat-master = Ustozidan o‘zgan
achievement-beat-master-goal = juftlikda, maxsus qoidalarsiz o‘yinda Ustani yuting
achievement-win-streak = Olov
achievement-win-streak-goal = ketma-ket { $goal } ta o‘yinni yuting
achievement-days-running = Vafodor
achievement-days-running-goal = ketma-ket { $goal } kun o‘ynang
achievement-huge-round = Jekpot
achievement-huge-round-goal = bir raundda { $goal } ochko to‘plang
achievement-shutout = Quruq hisob
achievement-shutout-goal = kamida ikki raundlik o‘yinni birorta raund boy bermay yuting
achievement-comeback = Irodali g‘alaba
achievement-comeback-goal = 50 ochko ortda qolib ham yuting
achievement-long-chain = Zanjir reaksiyasi
achievement-long-chain-goal = +2 zanjirini 6 ta kartaga yetkazing
achievement-bluffer = Pixini yorgan
achievement-bluffer-goal = { $goal } marta fosh bo‘lmay blef qiling
achievement-lie-detector = Yolg‘on detektori
achievement-lie-detector-goal = { $goal } ta blefni fosh qiling
achievement-quick-finger = Qo‘li chaqqon
achievement-quick-finger-goal = Última demagan { $goal } ta raqibni tuting

shop =
    🛍 <b>Do‘kon</b> · { $name }
    Sizda { $coins } tanga bor 🪙
shop-hint = Nishon va unvonlar ismingiz yonida, bezaklar esa stollaringizda ko‘rinadi. Tangalarni /challenges bo‘limida ishlab topasiz.
button-plain-name = Faqat ism
name-now-plain = Ismingiz yonida nishon ham, unvon ham yo‘q. Taqish uchun o‘zingizda borini bosing.
item-clover = Sebarga
item-sardine = Sardina
item-rooster = Xo‘roz
item-fox = Tulki
item-top-hat = Shlyapa
item-crown = Toj
item-lucky = Omadli
item-night-owl = Tun qushi
item-poker-face = Sovuqqon
item-card-shark = Kartaboz
item-big-bad = Dahshat
item-classic = Klassik
item-azulejo = Koshin
item-midnight = Yarim tun
item-sunset = Shafaq

button-remind = Kunlik eslatma
button-no-reminder = Eslatmasiz
button-keep-reminding = 🔔 Eslatib turing
button-stop-reminding = 🔕 Eslatmang
reminder = 🌈 <b>Bir raund o‘ynaymizmi?</b> Bugungi vazifalar:
reminder-last = Oldingilari javobsiz qoldi, shuning uchun bu oxirgi eslatmam.
reminder-on = 🔔 O‘ynamagan kunlaringizda taxminan shu vaqtda eslatib turaman. Ketma-ket { $count } tasi javobsiz qolsa, to‘xtataman.
reminder-off = 🔕 Endi eslatmayman.
reminder-where = Buni /challenges bo‘limida o‘zgartirishingiz mumkin.

button-season = Natija
button-season-people = Odamlar
button-season-pairs = Juftliklar
season-people = 📅 <b>Natijalar</b> · { $month }
season-pairs = 📅 <b>Juftliklar natijalari</b> · { $month }
season-legend = <i>g‘alaba / o‘yin · olingan–berilgan ochkolar</i>
season-legend-abandoned = <i>🚪 chiqib ketish yoki texnik mag‘lubiyat, oddiy mag‘lubiyatdan past turadi</i>
season-empty = Hali natija yo‘q. Buning uchun shu yerda ikkala tomonda ham odam bo‘lgan o‘yin o‘tishi kerak.
season-no-pairs = Hech bir juftlikda natija yo‘q. Buning uchun ikki kishi sherik bo‘lib, odamlarga qarshi o‘ynashi kerak.
season-over = { $count ->
    [one] 🏆 <b>Oy g‘olibi · { $month }</b>
   *[other] 🏆 <b>Oy g‘oliblari · { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b>: { $played } ta o‘yinda { $won } ta g‘alaba
season-best-pair = 🤝 Eng yaxshi juftlik: <b>{ $name }</b>, { $played } ta o‘yinda { $won } ta g‘alaba
season-see-ranking = To‘liq jadval uchun /ranking yuborib, “Natija” tugmasini bosing.

history-group = 📜 <b>Guruh o‘yinlari tarixi</b>
history-own = 📜 <b>O‘yinlaringiz tarixi</b>
history-empty = Ko‘rsatadigan tugagan o‘yin yo‘q. O‘ynash uchun /play yuboring!
history-files = Tahlil uchun o‘yin raqamini, yozuv fayli uchun 📄 tugmasini bosing.
history-kind = { $kind ->
    [solo] Kompyuterlarga qarshi
    [invited] Taklif bilan
    [quick] Tezkor o‘yin
    [tournament] Turnir o‘yini
   *[other] O‘yin
}
history-outcome = { $outcome ->
    [won] yutdingiz
    [lost] yutqazdingiz
    [forfeited] texnik mag‘lubiyat oldingiz
    [nothing] hisobingizga yozilmadi
   *[left] chiqib ketdingiz
}
history-no-result = Natijasiz yopilgan
history-left = 🚪 Chiqib ketgan: { $names }
history-nothing = Hisobga olinmagan: { $names }
history-computer = 🤖 kompyuter
history-computers = 🤖 Ikki kompyuter
history-nobody-won = Hech kim yutmadi
history-more = va yana { $count } ta
history-tournament = 🏆 Turnir · { $pairs } ta juftlik · { $rounds } ta tur
history-place = Natijangiz: { $place }-o‘rin, { $wins } ta g‘alaba
button-newer = ◀ Yangiroq
button-older = Eskiroq ▶

replay-missing = Bu o‘yinning fayli yo‘q: u oxirigacha o‘ynalmagan yoki endi saqlanmaydi.

stats-trophies = 🏆 Yutilgan turnirlar: { $count }
stats-rivals = <b>Raqiblar</b> (g‘alaba–mag‘lubiyat)
stats-levels = <b>Kompyuterlarga qarshi</b> (g‘alaba–mag‘lubiyat)
stats-form-first = 🎓 Oxirgi baholangan o‘yindagi yaxshi tanlovlaringiz: { $now }%
stats-form = 🎓 Oxirgi { $count } ta baholangan o‘yindagi yaxshi tanlovlaringiz: { $bars } avval { $before }%, endi { $now }%
stats-rival-met = ({ $count } ta o‘yinda)
