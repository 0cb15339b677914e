welcome =
    🌈 <b>Mau-Mau o‘yiniga xush kelibsiz!</b>

    { welcome-pitch }

    Hoziroq kompyuterlar bilan o‘ynang, o‘yinchi toping yoki meni guruhga qo‘shib, u yerda /play yuboring.
welcome-pitch = Kartalaringizdan birinchi bo‘lib qutuling. +2 ustiga +2 tashlang, +4 bilan blef qiling va Última tugmasini bosishni unutmang.
welcome-group =
    🌈 <b>Mau-Mau keldi!</b>
    Stol ochish uchun /play@{ $bot } yuboring. Har kimning kartalari shaxsiy chatiga keladi, bo‘sh joylarga esa kompyuterlar o‘tiradi.
help = <b>Mau-Mau buyruqlari</b>
help-more =
    /play ikki juftlik uchun. 2–10 kishi har kim o‘zi uchun o‘ynamoqchi bo‘lsa, buni yuboring:
    <code>/play individual</code>
help-at-a-table =
    <b>Stol atrofida</b>
    /hand kartalaringizni qayta ko‘rsatadi, /end stolni natijasiz yopadi, /kick esa o‘yinchini chetlatadi.
not-understood = Men faqat buyruqlarni tushunaman. /play yoki /help yuborib ko‘ring.
unknown-command = Bunday buyruqni bilmayman. Ro‘yxat uchun /help yuboring.
unknown-nearest = Bunday buyruqni bilmayman. /{ $name } demoqchimidingiz?
rules-deck =
    <b>Dastada 108 ta karta</b>
    ×2 — har biridan ikkitadan.
    = 20 — har biri 20 ochko.
    🔴 qizil · 🔷 ko‘k
    💚 yashil · ⭐ sariq
    ⊘ To‘siq · ⇄ Burilish · 🌈 Joker
rules = <b>Mau-Mau qanday o‘ynaladi</b>
rules-pairs = To‘rt kishi ikki juftlik bo‘lib o‘ynaydi, har kimga yettitadan karta beriladi.
rules-individual = 2–10 kishi o‘ynaydi, har kim o‘zi uchun. Har kimga yettitadan karta beriladi.
rules-target = Birinchi bo‘lib { $target } ochko to‘plagan yutadi.
rules-one-round = O‘yin bir raundda hal bo‘ladi.
rules-turn =
    <b>Navbatingiz kelganda</b>
    Rangi, raqami yoki belgisi stoldagi karta bilan bir xil kartani tashlang.
rules-draw-one = Yoki bitta karta oling: mos kelsa, uni tashlashingiz mumkin.
rules-draw-until-fit = Yoki mosi chiqquncha karta oling, so‘ng uni tashlang yoki o‘zingizda qoldiring.
rules-cards =
    <b>Maxsus kartalar</b>
    ⊘ Keyingi o‘yinchi navbatini boy beradi.
    ⇄ O‘yin yo‘nalishi o‘zgaradi.
    +2 Keyingi o‘yinchi ikkita karta olib, navbatini boy beradi yoki +2 bilan javob qaytarib, butun jarimani keyingisiga o‘tkazadi.
    🌈 Har qanday kartaga mos keladi va rangni belgilaydi.
    🌈+4 Xuddi shunday, ustiga-ustak keyingi o‘yinchi to‘rtta karta olib, navbatini boy beradi.
rules-stacking = +2 yoki +4 kartasiga har doim +4 bilan javob qaytarish mumkin, shunda butun jarima keyingi o‘yinchiga o‘tadi.
rules-duel = Ikki kishi o‘ynaganda ⇄ xuddi ⊘ kabi ishlaydi.
rules-bluffing =
    <b>Blef</b>
    Boshqa mos kartangiz bo‘lmasagina +4 halol sanaladi. Keyingi o‘yinchi uni tekshirishi mumkin. Blef chiqsa, to‘rtta kartani siz olasiz, u esa yuradi. Halol chiqsa, u oltita karta oladi.
rules-stacking-is-honest = Jarimaga javoban tashlangan +4 kartasini tekshirib bo‘lmaydi.
rules-ultima =
    <b>Última</b>
    Bitta kartangiz qoldimi? Última tugmasini hammadan oldin bosing, aks holda ikkita karta olasiz. Ehtiyot uchun uni o‘z navbatingizda, hali ikkita kartangiz borida bosib qo‘ying. Bekorga bossangiz, ikki soniya hech kimni tuta olmaysiz.
rules-scoring-pairs =
    <b>Ochkolar</b>
    Oxirgi kartangizni tashlasangiz, raqiblar qo‘lidagi kartalar ochkosi jamoangizga yoziladi.
rules-scoring-with-partner =
    <b>Ochkolar</b>
    Oxirgi kartangizni tashlasangiz, raqiblar va sherigingiz qo‘lidagi kartalar ochkosi jamoangizga yoziladi.
rules-scoring-individual =
    <b>Ochkolar</b>
    Oxirgi kartangizni tashlasangiz, qolgan hammaning qo‘lidagi kartalar ochkosi sizga yoziladi.
rules-values =
    0–9: raqamiga teng
    ⊘ ⇄ +2: 20 ochko
    🌈 🌈+4: 50 ochko
rules-blocked = Olishga karta qolmasa va hech kim karta tashlamasa, raund to‘xtab qoladi: uni qo‘lida eng kam ochko qolgan tomon yutadi. Durang bo‘lsa, hech kim ochko olmaydi.
rules-without-teams =
    <b>Har kim o‘zi uchun</b>
    2–10 kishi o‘ynaydi. Raund g‘olibiga qolgan hammaning qo‘lidagi kartalar ochkosi yoziladi. { rules-duel }
rules-clock =
    <b>Yurmaslik va chiqib ketish</b>
    Har navbatga { $time } beriladi. Vaqt tugasa, karta olasiz va navbat o‘tadi. Ketma-ket ikki marta shunday bo‘lsa, qaytguningizcha kompyuter o‘ynaydi. Hech kim joyida bo‘lmasa, o‘yin pauzaga qo‘yiladi, hech kim qaytmasa, natijasiz yopiladi. Chiqib ketsangiz yoki yurishlaringizning yarmidan kamini o‘zingiz qilsangiz, mag‘lubiyat yoziladi va mukofot berilmaydi.
rules-no-clock =
    <b>Yurmaslik va chiqib ketish</b>
    Bu yerda, kompyuterlarga qarshi o‘yinda, vaqtingiz cheklanmagan. O‘yin sizni bir hafta kutadi, so‘ng natijasiz yopiladi. Chiqib ketsangiz, mag‘lubiyat yoziladi va mukofot berilmaydi. Odamlar bilan o‘yinda esa har navbatning vaqti cheklangan.
button-play = O‘ynash
button-to-challenges = 🎯 Vazifalar
button-to-ranking = 🏆 Peshqadamlar
button-to-shop = 🛍 Do‘kon
button-to-history = 📜 Tarix
button-to-export = 📦 Yuklab olish
button-to-forget = 🗑 Meni unutish
button-to-report = 🚩 Shikoyat qilish

welcome-new =
    🌈 <b>Mau-Mau o‘yiniga xush kelibsiz!</b>

    { welcome-pitch }

    Birinchi marta o‘ynayapsizmi? Bitta mashq raundida hammasini o‘rganib olasiz.
next-challenge = /challenges bo‘limida navbatdagisi: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 /settings orqali daraja tanlamagan bo‘lsangiz, endi raqiblaringiz Ekspert darajasida bo‘ladi.
about-level-private = Tanlamasangiz, birinchi g‘alabangizgacha Oddiy, keyin Ekspert bo‘ladi.

button-learn = 🎓 2 daqiqada o‘rganish
button-leave-lesson = Darsdan chiqish
button-resume-lesson = Darsga qaytish
lesson-elsewhere = 🎓 Dars — shaxsiy chatimizda o‘tadigan bitta mashq raundi.
lesson-heading = 🎓 <b>Dars</b> · qadam { $step }/{ $steps }
lesson-intro = Sherigingiz — { $partner }. Yuqoridagi sonlar kimda nechta karta borligini bildiradi. Kartasi birinchi tugagan raundni yutadi.
lesson-cards = Kartalaringiz: { $cards }
lesson-colour = Rangi stoldagi karta bilan bir xil karta mos keladi. { $move } tugmasini bosing.
lesson-number = Qizil qolmadi. Lekin raqami bir xil karta ham mos keladi va rangni o‘zgartiradi. { $move } tugmasini bosing.
lesson-draw = Ko‘k ham, 7 ham yo‘q. Mos karta bo‘lmasa, dastadan bitta olinadi. { $move } tugmasini bosing.
lesson-keep = 🌈+4 har qanday kartaga mos keladi, keyingi o‘yinchi esa to‘rtta karta oladi. Hozir olingan kartani darrov tashlash mumkin, lekin buni keyinga asrang: { $move } tugmasini bosing.
lesson-chain = +2 tushsa, ikkita karta olib, navbatni boy berasiz yoki istalgan +2 bilan javob qaytarasiz. { $move } tugmasini bosing, shunda { $next } to‘rtta karta jarimaga tushadi.
lesson-skip = ⊘ keyingi o‘yinchini navbatidan mahrum qiladi. { $next } yurmay tursin: { $move } tugmasini bosing.
lesson-reverse = ⇄ o‘yin yo‘nalishini o‘zgartiradi. { $move } tugmasini bosing va strelkalarga qarang.
lesson-catch = { $previous } bitta karta bilan qoldi, lekin Última demadi. { $move } tugmasini birinchi bossangiz, u ikkita karta oladi!
lesson-unaided = Endi o‘zingiz: rangi yoki raqami mos kartani tashlang.
lesson-challenge = Qabul qilsangiz, 4 ta olasiz. Ammo +4 boshqa mos karta bo‘lmasagina halol, { $next } qo‘lida karta ko‘p. { $move } tugmasini bosing: blef bo‘lsa, u 4 ta oladi, yo‘qsa siz 6 ta.
lesson-bluff = Topdingiz, navbat sizda qoldi. Endi o‘zingiz blef qiling: 💚1 mos keladi, lekin buni hech kim bilmaydi. 🌈 rangni belgilaydi: oxirgi kartangiz rangini tanlang. { $move } tugmasini bosing.
lesson-call = Bitta karta qoldi! Tez { $move } tugmasini bosing: raqib sizdan oldin bossa, ikkita karta olasiz. Haqiqiy o‘yinda uni yurishdan oldin ham bosish mumkin.
lesson-out = Blefingizni hech kim tekshirmadi. Raundni yutish uchun { $move } tugmasini bosing.
lesson-another-move = Qoidaga ko‘ra bu ham mumkin, lekin dars { $move } bilan davom etadi.
lesson-no-ultima = Última kimningdir oxirgi kartasi qolganda bosiladi, hozir vaqti emas. { $move } tugmasini bosing.
lesson-scoring =
    Sizning yoki sherigingizning kartalari tugasa, ikkala raqibning kartalari juftligingizga ochko bo‘ladi: raqamlilar o‘z qiymatida, ⊘ ⇄ +2 — 20, 🌈 — 50 ochko. { $partner } qo‘lida qolgan kartalarning zarari yo‘q. Birinchi bo‘lib { $target } ochko to‘plagan juftlik o‘yinni yutadi.
lesson-done = 🏅 <b>{ $title }</b> · Haqiqiy o‘yinga tayyorsiz.
lesson-left = Darsdan chiqdingiz. Istagan paytingizda /learn bilan boshidan boshlashingiz mumkin.
achievement-lesson = Zehni o‘tkir
achievement-lesson-goal = darsni tugating

button-hint = Maslahat
hint-likely-bluff = Bu +4 blefga o‘xshaydi.
hint-worth-the-risk = Halol bo‘lishi ham mumkin, lekin tavakkal qilishga arziydi.
hint-likely-honest = Bu +4 halolga o‘xshaydi.
hint-not-worth-the-risk = Blef bo‘lishi ham mumkin, lekin adashish qimmatga tushadi.
hint-nothing-fits = Mos karta yo‘q.
hint-no-answer = Jarimani o‘tkazadigan kartangiz yo‘q.
hint-avoids-bluff = +4 tashlasangiz, blef bo‘lardi.
hint-keeps-fit = Mos karta keyinga asrab qolinadi.
hint-goes-out = Shu bilan raundni yutasiz.
hint-passes-debt = Butun jarima keyingi o‘yinchiga o‘tadi.
hint-bluff = Bu blef, lekin urinib ko‘rishga arziydi.
hint-honest-four = Bu blef emas, bemalol tashlash mumkin.
hint-drawn-fits = Olgan kartangiz mos keladi.
hint-only-fit = Mos keladigan yagona karta shu.
hint-sheds-a-card = Kartangiz bittaga kamayadi, dastadan olsangiz esa ko‘payardi.
hint-trades-well = Almashuvdan keyin kartalaringiz kamayadi.
hint-stops-rival = Raqib navbatini boy beradi.
hint-turns-away = Eng kam kartasi qolgan raqibdan navbat uzoqlashadi.
hint-saves-wild = 🌈 keyinga asrab qolinadi.
hint-sheds-points = Ko‘proq ochkodan qutulasiz.
hint-keeps-colour = Sizda shu rangdan ko‘proq qoladi.
hint-empties-colour = Bu shu rangdagi oxirgi kartangiz.
hint-has-twin = Sizda xuddi shunday yana bittasi bor.
hint-suits-partner = Sherigingizda bunga mos karta topilishi ehtimoli ko‘proq.
hint-foils-rivals = Raqiblarda bunga mos karta topilishi ehtimoli kamroq.
hint-on-balance = Har tomonlama o‘ylaganda, eng yaxshisi shu.
hint-call = ☝️ Avval Última tugmasini bosing.

private-only = Bu faqat shaxsiy chatimizda ishlaydi. Menga o‘sha yerda yozing.
privacy-what =
    🔒 <b>Nimalarni saqlayman</b>
    Telegram ID raqamingiz, ismingiz va tilingizni; sozlamalaringiz, natijalaringiz, tangalaringiz va xaridlaringizni; o‘yinlaringizni esa yurishlari va guruhlari bilan birga. Foydalanuvchi nomi va telefon raqamini saqlamayman, xabarlarni ham ko‘rib chiqqanimdan keyin saqlamayman.
    Boshqa o‘yinchilar ismingiz va natijalaringizni ko‘radi. /ranking orqali umumiy jadvallarda va tezkor o‘yinlarda ismingizni yashirishingiz mumkin.
privacy-how-long =
    <b>Qancha muddat</b>
    Ismingiz va erishgan natijalaringiz o‘zingiz o‘chirmaguningizcha saqlanadi.
privacy-for-good = Guruhning tugagan o‘yinlari doimiy saqlanadi, ID raqamingizni o‘chirsangiz, usiz qoladi.
privacy-days = Tugagan o‘yinning yurishlari { $days } kundan keyin o‘chiriladi.
privacy-measures = Bot egasi sizni bloklasa, ismingizni almashtirsa yoki ma’lumotlaringizni o‘chirsa, bu haqdagi qayd ID raqamingiz va sababi (ko‘rsatilgan bo‘lsa) bilan saqlanib qoladi.
privacy-reports = Shikoyatda uni kim, kimning ustidan, nega va qachon yuborgani yoziladi. Bot egasi ko‘rib chiqmaguncha, unda tegishli o‘yin ham saqlanadi va ma’lumotlaringizni o‘chirsangiz ham shikoyat qoladi: siz haqingizda bo‘lsa, ID raqamingiz bilan, o‘zingiz yuborgan bo‘lsangiz, usiz. Ustidan kim shikoyat qilgani hech kimga aytilmaydi. Shikoyatdan keyin ikkovingiz tezkor o‘yinlarda bir-biringiz bilan uchrashmaysiz.
privacy-rights =
    /export ma’lumotlaringiz nusxasini yuboradi.
    /forget ularni o‘chiradi.
privacy-contact =
    <b>Kimga murojaat qilish mumkin</b>
    Bot egasi: { $contact }
privacy-no-contact =
    <b>Kimga murojaat qilish mumkin</b>
    Bot egasiga, lekin u bu yerda aloqa manzilini qoldirmagan. Bot profiliga qarang yoki botni sizga ko‘rsatgan odamdan so‘rang.
export = Ma’lumotlaringiz. /privacy ularni tushuntiradi, /replay oxirgi o‘yiningiz yurishlarini yuboradi, /forget esa ma’lumotlaringizni o‘chiradi.
export-too-often = Ma’lumotlaringizni soatiga { $limit } marta olishingiz mumkin. Oxirgi faylingiz yuqorida, yangisini keyinroq so‘rang.
