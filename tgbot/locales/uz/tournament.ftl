button-settings-access = Ruxsatlar
option-organisers = Turnirni kim ochadi: { $value }
organisers-anyone = Hamma
organisers-admins = Adminlar
about-organisers = /tournament bilan kim turnir ocha oladi. Unga guruhdagi har kim yozila oladi, adminlar esa uni har doim boshqara oladi.

tournament-sign-up = 🏆 <b>Turnir: ro‘yxat ochiq</b>
tournament-organiser = Tashkilotchi: { $name }
tournament-rounds = 🔁 Turlar: { $count } ta, juftlikda, yutqazgan chiqib ketmaydi
tournament-rounds-auto = 🔁 Turlar: hozircha { $count } ta, juftlikda, yutqazgan chiqib ketmaydi
tournament-limit = ⏳ Vaqt chegarasi: har turga { $minutes } daqiqa
tournament-prizes = 🏆 G‘oliblarga: { $trophy } kishi o‘ynasa kubok, { $coins } kishi o‘ynasa tangalar ham
tournament-too-short = Kubok ham, tanga ham berilmaydi: buning uchun { $rounds } ta tur kerak.
tournament-count = <b>Yozilganlar: { $count }/{ $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Sherigini kutayotganlar (sherigi ularning ismini bossin): { $names }
tournament-drawn = 🎲 Sherigi qur’a bilan aniqlanadi: { $names }
tournament-computer-pairs = 🤖 Kompyuter juftliklari: { $count }
tournament-hint = <i>{ $count } kishi yig‘ilgach yoki yetmaganini kompyuterlar to‘ldirgach, tashkilotchi turnirni boshlaydi. Ro‘yxat bir hafta ochiq turadi, ungacha boshqa stollarda o‘ynayverishingiz mumkin.</i>
tournament-tap-join = { $name }, tashkilotchi — siz, lekin ro‘yxatda yo‘qsiz: sizga hali yoza olmayman. O‘ynash uchun “Qo‘shilish” tugmasini bosing: kartalaringiz keladigan shaxsiy chat ochiladi.
tournament-expired = Bir hafta ichida turnirni hech kim boshlamadi, ro‘yxat yopildi. Yangisi uchun guruhda /tournament yuboring.
tournament-deserted = Ro‘yxatda hech kim yo‘q, shuning uchun u yopildi. Yangisi uchun /tournament yuboring.
tournament-group-lost = Meni guruhdan chiqarishdi, shuning uchun ro‘yxat yopildi.
tournament-sign-up-cancelled = Tashkilotchi yoki admin turnirni boshlanmasidan bekor qildi. Yangisi uchun guruhda /tournament yuboring.
button-tournament-as-a-pair = 🤝 Sherik bilan
button-tournament-withdraw = Tark etish
button-tournament-computers = 🤖 + Kompyuter

tournament-set-up = ⚙️ <b>Nimani o‘zgartiramiz?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Nechta tur bo‘lsin?</b> Kubok uchun { $rounds } ta tur kerak.
    [target] 🏁 <b>O‘yin necha ochkogacha bo‘lsin?</b>
    [minutes] ⏳ <b>Har tur ko‘pi bilan necha daqiqa bo‘lsin?</b>
   *[computers] 🤖 <b>Nechta kompyuter juftligi bo‘lsin?</b>
}
tournament-manage = ⚙️ <b>Chetlatish uchun juftlikni bosing</b> yoki butun turnirni bekor qiling.
tournament-ask-remove = ❓ <b>{ $team } chetlatilsinmi?</b> Ular qaytib kela olmaydi. Natijalari saqlanadi. O‘rniga kompyuterlar o‘ynaydi (umuman kelmagan juftlik bundan mustasno).
tournament-ask-cancel = ❓ <b>Turnir bekor qilinsinmi?</b> Tugagan o‘yinlar uchun XP va reyting saqlanadi. Davom etayotgan o‘yinlar to‘xtatiladi, o‘zingizniki bundan mustasno.
button-tournament-rounds = 🔁 Turlar
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Tur vaqti
button-tournament-computer-pairs = 🤖 Kompyuterlar
button-tournament-auto = Avto
button-tournament-cancel = Turnirni bekor qilish
button-tournament-done = Tayyor
button-tournament-back = Yo‘q, orqaga
button-tournament-yes-cancel = Ha, bekor qilish
button-tournament-yes-remove = Ha, chetlatish
button-tournament-pause = ⏸ Pauza
button-tournament-go-on = ▶️ Davom
button-tournament-manage = ⚙️ Amallar

tournament-round = 🏆 <b>Turnir: { $round }-tur (jami { $rounds })</b>
tournament-playing = O‘yinlar shaxsiy chatlarda ketyapti, ko‘pi bilan { $minutes } daqiqa.
tournament-break = Hozir karta tarqatiladi.
tournament-paused = ⏸ Tashkilotchi davom ettirguncha pauza, ko‘pi bilan ikki soat.
tournament-will-pause = ⏸ Bu turdan keyin pauza bo‘ladi.
tournament-bye = ☕ { $team }: raqibsiz tur, g‘alaba yoziladi
tournament-stand-ins = 💤 { $names } o‘rniga kompyuter o‘ynayapti. Joyingizga o‘tirish uchun “Qo‘shilish” tugmasini bosing.
tournament-latecomers = 👋 { $round }-turdan o‘ynaydi: { $names }
tournament-open-place = 🙋 Kechikdingizmi? Oxirgi tur tarqatilguncha “Qo‘shilish” tugmasini bosib, kompyuter o‘rnini egallashingiz mumkin.
tournament-standings = <b>Turnir jadvali</b>
tournament-figures = <i>G‘alaba–mag‘lubiyat · raqiblar g‘alabasi · ochkolar farqi</i>
tournament-column-record = G‘–M
tournament-column-absences =
    Kelmagan
    turlari
tournament-column-opponents =
    Raqiblar
    g‘alabasi
tournament-column-points =
    Ochkolar
    farqi
tournament-absences = 🏳 Texnik mag‘lubiyat olingan yoki qoldirilgan turlar, ular oddiy mag‘lubiyatdan past turadi. Umuman kelmagan juftlik oxirgi o‘rinda bo‘ladi.
tournament-after-round = { $round }-turdan keyingi jadval

tournament-podium = Shohsupa
tournament-too-few-left = Faqat bitta juftlik qolgani uchun turnir { $round }-turdan keyin tugadi (rejada { $rounds } ta edi).
tournament-nobody-left = Hamma tark etgani yoki chetlatilgani uchun turnir { $round }-turdan keyin tugadi (rejada { $rounds } ta edi).
tournament-champions = 🏆 <b>Chempionlar: { $team }</b>
tournament-no-champions = <b>Bu safar chempion yo‘q:</b> birinchi o‘rindagi juftlik birorta o‘yinni yutmadi. Yangi turnir uchun /tournament yuboring.
tournament-trophies = { $coins ->
    [0] { $names } uchun /stats bo‘limida kubok bor.
   *[other] { $names } uchun /stats bo‘limida kubok va har biriga { $coins } 🪙.
}
tournament-no-trophy = O‘ynaganlar { $count } kishidan kam bo‘lgani uchun kubok berilmaydi.
tournament-trophy-unearned = Kubok faqat juftligi o‘yinlarining kamida yarmini oxirigacha o‘ynaganlarga beriladi.
tournament-last-round = Oxirgi tur
tournament-cancelled = Turnir bekor qilindi. Tugagan o‘yinlar uchun XP va reyting saqlanadi. Yangi turnir uchun /tournament yuboring.

tournament-partner-gone = Sherigingiz endi ro‘yxatda yo‘q. Siz ro‘yxatda qolasiz: guruhda boshqa sherik tanlamasangiz, u qur’a bilan aniqlanadi.
tournament-you-won = ✅ { $round }-tur: <b>{ $team } juftligini yutdingiz</b>, { $us }–{ $them }.
tournament-you-lost = { $round }-tur: <b>{ $team } juftligiga yutqazdingiz</b>, { $us }–{ $them }.
tournament-level = Natijani qo‘lda qolgan ochkolar hal qildi.
tournament-you-won-by-forfeit = ✅ { $round }-tur: yutdingiz, chunki o‘yin oxirida raqiblaringiz joyida yo‘q edi.
tournament-you-forfeited = 🏳 { $round }-tur: yutqazdingiz, chunki o‘yin oxirida juftligingizdan hech kim joyida yo‘q edi.
tournament-no-result = { $round }-tur: o‘yiningiz to‘xtatildi, u g‘alaba ham, mag‘lubiyat ham hisoblanmaydi.
tournament-replayed = O‘yiningiz to‘xtatilgani uchun uni ikkala juftlik o‘rniga kompyuterlar o‘ynadi.
tournament-you-had-the-bye = ☕ { $round }-tur: raqibsiz qoldingiz, sizga g‘alaba yozildi.
tournament-your-place = O‘rningiz: <b>{ $place }/{ $count }</b> ({ $wins } ta g‘alaba, { $losses } ta mag‘lubiyat)
tournament-changed = 🔀 <b>{ $round }-turda siz uchun o‘zgarish bor.</b>
tournament-who-withdrew = Turnirni tark etdi: { $names }.
tournament-who-was-removed = Tashkilotchi yoki admin tomonidan chetlatildi: { $names }.
tournament-new-pair = 👋 { $round }-turdan boshlab juftligingiz: <b>{ $team }</b>.
tournament-you-meet = { $round }-turda raqiblaringiz: <b>{ $team }</b>. Kartalaringiz shu chatga keladi.
tournament-computers-replace = Ketganlar o‘rniga kompyuter o‘ynaydi.
tournament-walkover = Ular turnirdan chiqqan, shuning uchun o‘rnidagi kompyuterlar bilan o‘ynaysiz. Oxirigacha qolsangiz, texnik g‘alaba sizniki.
tournament-your-bye = ☕ { $round }-turda raqibingiz yo‘q, sizga g‘alaba yoziladi. Tur tugaganda xabar beraman.
tournament-stand-in = 💤 <b>O‘yiningiz boshlandi, o‘rningizga kompyuter o‘ynayapti.</b> Boshqa stoldagi o‘yinni tugatishingiz yoki undan /leave bilan chiqishingiz bilanoq joyingizga o‘tirasiz.
tournament-you-are-first = 🏆 <b>Turnirda g‘olib bo‘ldingiz!</b>
tournament-pair-is-first = Juftligingiz turnirda g‘olib bo‘ldi.
tournament-your-trophy = { $coins ->
    [0] Kubogingiz /stats bo‘limida.
   *[other] Kubogingiz /stats bo‘limida, /shop uchun esa yana { $coins } 🪙 oldingiz.
}
tournament-they-won = Turnir tugadi, g‘oliblar: <b>{ $team }</b>. O‘yin uchun rahmat!
tournament-nobody-won = Turnir g‘olibsiz tugadi.
tournament-was-cancelled = Tashkilotchi yoki admin turnirni bekor qildi. Tugagan o‘yinlaringiz uchun XP va reyting saqlanadi.
tournament-called-off = Bot egasi turnirni bekor qildi. Tugagan o‘yinlar uchun XP va reyting saqlanadi.
tournament-match-goes-on = O‘yiningiz oxirigacha o‘ynaladi va hisobga olinadi, chunki turnirni bekor qilgan odam unda o‘ynayapti.
tournament-you-were-removed = Tashkilotchi yoki admin sizni turnirdan chetlatdi. Natijalaringiz saqlanadi.
tournament-you-withdrew = Turnirni tark etdingiz. Sherigingiz qolsa, u bilan kompyuter o‘ynaydi.
tournament-ask-withdraw = ❓ <b>Turnirni butunlay tark etasizmi?</b> Davom etayotgan o‘yiningiz bo‘lsa, undan chiqasiz, sherigingizga esa kompyuter qo‘shiladi.
button-tournament-yes-withdraw = Ha, tark etaman
button-tournament-stay = Yo‘q, qolaman

tournament-time-up = ⏳ Vaqt tugadi. Hisobda oldinda bo‘lgan juftlik yutadi, hisob teng bo‘lsa, qo‘lida kamroq ochko qolgani.
tournament-ask-leave = { $name }, turnir o‘yinidan chiqasizmi? { leave-costs }
tournament-ask-leave-free = { $name }, turnir o‘yinidan chiqasizmi? Hali yurmagansiz, shuning uchun juftligingiz texnik mag‘lubiyat olmasa, o‘yin hisobingizga yozilmaydi.
tournament-may-forfeit = O‘yin oxirida juftligingizdan hech kim joyida bo‘lmasa, unga texnik mag‘lubiyat yoziladi.
tournament-you-left-free = Birinchi yurishingizdan oldin chiqdingiz, shuning uchun juftligingiz texnik mag‘lubiyat olmasa, bu o‘yin hisobingizga yozilmaydi.
tournament-still-in = Hali turnirda bo‘lsangiz, keyingi turda sizga karta tarqatiladi. “Tark etish” tugmasi /tournament xabarida.
tournament-match-paused = ⏸ <b>Hech kim joyida yo‘q, o‘yin pauzada.</b> { $time } ichida hech kim qaytmasa, ikkala o‘yinchisi ham joyida bo‘lmagan juftlik yutqazadi.
tournament-match-empty = Hech kim o‘ynamagani uchun bu o‘yin yopildi.
tournament-match-stopped = Bu turnir o‘yini to‘xtatildi va hisobingizga yozilmaydi.
tournament-news-follows = 🏆 Barcha stollarda o‘yin tugagach, turnirdagi holatni xabar qilaman.
tournament-no-more-rounds = Turnir bekor qilindi, bu undagi oxirgi o‘yiningiz edi.

tournament-next-match = { $round }-tur ketyapti (jami { $rounds }).
tournament-next-other-tables = ⏳ { $following }-tur (jami { $rounds }) barcha stollarda o‘yin tugagach boshlanadi, ko‘pi bilan { $minutes } daqiqa kutasiz.
tournament-next-last-tables = ⏳ Yakuniy o‘rningiz barcha stollarda o‘yin tugagach ma’lum bo‘ladi, ko‘pi bilan { $minutes } daqiqa kutasiz.
tournament-next-deal = Hozir { $round }-tur tarqatiladi (jami { $rounds }).
tournament-next-place = 🏆 Turnir tugadi. Yakuniy o‘rningiz: { $place }
tournament-next-nothing = Bu turnirda boshqa o‘yiningiz yo‘q.

tournament-joined = Ro‘yxatga yozildingiz, sherigingiz qur’a bilan aniqlanadi. Kartalaringiz shaxsiy chatimizga keladi.
tournament-joined-asking = Ro‘yxatga yozildingiz. Endi sherigingiz ismingiz yozilgan tugmani bossin. Hech kim bosmasa, sherik qur’a bilan aniqlanadi.
tournament-joined-paired = Juftlik bo‘lib ro‘yxatga yozildingiz. Kartalaringiz shaxsiy chatimizga keladi.
tournament-joined-late = Keyingi turdan kompyuter o‘rniga o‘ynaysiz. Kartalaringiz shaxsiy chatimizga keladi. Kubok uchun juftligingiz o‘yinlarining kamida yarmini o‘ynash kerak.
refused-joined-already = Allaqachon ro‘yxatdasiz. Tashkilotchi turnirni boshlaganda kartalaringiz keladi.
refused-paired-already = Sherigingiz allaqachon bor. Almashtirish uchun turnirni tark etib, qayta yoziling.
refused-partner-taken = U endi sherik qidirmayapti.
refused-tournament-full = Turnirga ko‘pi bilan { $limit } o‘yinchi sig‘adi.
refused-too-few-to-start = { $count } kishi kerak. Yetmaganini kompyuterlar bilan to‘ldirsa ham bo‘ladi.
refused-tournament-started = Turnir allaqachon boshlangan.
refused-no-place-left = Turnir allaqachon boshlangan, kechikkanlar uchun joy qolmagan.
refused-out-for-good = Bu turnirni tark etgansiz yoki undan chetlatilgansiz, shuning uchun qayta qo‘shila olmaysiz.
tournament-has-started = Birinchi tur kartalari shaxsiy chatlarga tarqatildi.
tournament-cards-come = Siz turnirdasiz. Kartalaringiz shaxsiy chatimizga keladi.
tournament-over = Bu turnir tugagan. Yangisi uchun guruhda /tournament yuboring.
refused-not-in-tournament = Siz bu turnirda qatnashmayapsiz.
tournament-withdrawn = Turnirni tark etdingiz.
tournament-confirm-in-private = Shaxsiy chatimizda tasdiqlang.
tournament-exists = Bu guruhda turnir bor, bir vaqtda faqat bittasi o‘tkaziladi.
too-many-tournaments = Siz tashkil qilgan yoki o‘ynayotgan turnirlar allaqachon { $limit } ta. Birini bekor qiling, tark eting yoki tugashini kuting.
tournament-in-groups = Turnirlar guruhlarda o‘tkaziladi. Meni guruhga qo‘shib, u yerda /tournament yuboring.
tournament-admins-only = Bu guruhda turnirni faqat adminlar ocha oladi.
tournament-organiser-only = Buni faqat tashkilotchi yoki admin qila oladi.
refused-own-pair = O‘z juftligingizni chetlata olmaysiz. Turnirni tark etishingiz mumkin.
refused-pair-is-out = Bu juftlikda chetlatadigan odam qolmagan.
refused-last-round = Oxirgi tur ketyapti. Endi turnirni faqat unda qatnashmagan admin bekor qila oladi.
tournament-pair-removed = Ular chetlatildi. Natijalari saqlanadi.
tournament-pausing = Keyingi tur sizni kutadi, ko‘pi bilan ikki soat.
tournament-pause-spent = Pauzaning ikki soati tugadi, keyingi tur boshlanadi. Undan keyin yana pauza qilishingiz mumkin.
tournament-going-on = Turnir davom etadi.
tournament-no-votes = Turnir o‘yinini ovoz berib to‘xtatib ham, o‘yinchilarini chetlatib ham bo‘lmaydi. Tashkilotchi juftlikni chetlata oladi, siz esa /leave bilan chiqa olasiz.
tournament-not-a-table = Turnirda ovoz berilmaydi. Tashkilotchi yoki admin /tournament ostidagi ⚙️ bilan juftlikni chetlatadi yoki turnirni bekor qiladi. Stolni nazarda tutgan bo‘lsangiz, uning xabariga javob yozing.
