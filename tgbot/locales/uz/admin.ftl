report-whom = 🚩 Kimning ustidan shikoyat qilmoqchisiz? Bular stollaringizdagi va peshqadamlar jadvalidagi o‘yinchilar.
report-nobody = Stollaringizda ham, peshqadamlar jadvalida ham shikoyat qilsa bo‘ladigan odam topmadim.
report-by-name = Kimnidir qidirish uchun /report buyrug‘idan keyin ismining bir qismini yozib yuboring.
report-hidden = Yashirin ism
report-why = 🚩 <b>{ $name }</b> ustidan nima uchun shikoyat qilasiz? Kim yuborganini faqat bot egasi ko‘radi.
button-report-name = Ismi
button-report-conduct = Xulqi
report-sent = Rahmat. Shikoyatingiz bot egasiga yetkazildi, bu odam bilan tezkor o‘yinda boshqa uchrashmaysiz.
report-noted = Bu odam bilan tezkor o‘yinda boshqa uchrashmaysiz.
report-no-owners = Bu botning egasi shikoyatlarni o‘qimaydi. Shikoyatingiz faqat bu odamni tezkor o‘yinlaringizga tushirmaydi, xolos.
report-too-many-open = Bot egasi oxirgi { $limit } ta shikoyatingizni hali ko‘rib chiqmagan. Ko‘rib chiqqach, yana yubora olasiz.
report-too-many = Hozirgina bir nechta shikoyat yubordingiz. Bir soatdan keyin urinib ko‘ring.
report-repeated = Bu o‘yinchi ustidan allaqachon shikoyat qilgansiz.
report-too-old = Bu ro‘yxat eskirgan. Qaytadan /report yuboring.
reported-name = 🚩 { $when } UTC · { $name } bu ism ustidan shikoyat qildi:
reported-conduct = 🚩 { $when } UTC · { $name } bu o‘yinchining xulqi ustidan shikoyat qildi:

banned = Bot egasi sizni barcha stol va jadvallarda blokladi. { whom-to-ask }
banned-because = Bot egasi sizni blokladi: “{ $reason }”. { whom-to-ask }
banned-until = Bot egasi sizni barcha stol va jadvallarda blokladi. Blok tugashi: { $until } UTC. { whom-to-ask }
banned-until-because = Bot egasi sizni blokladi: “{ $reason }”. Blok tugashi: { $until } UTC. { whom-to-ask }
whom-to-ask = Kimga yozish mumkin: /privacy.
maintenance = 🔧 Botda texnik tanaffus, yangi o‘yin boshlab bo‘lmaydi. Boshlanganlari oxirigacha o‘ynaladi. Keyinroq urinib ko‘ring.

alert-database-failing = ⚠️ <b>Ma’lumotlar bazasi { $time } davomida ishlamayapti.</b> Yurishlarni saqlab bo‘lmayapti, shuning uchun taymerlar to‘xtab turibdi. Sababi bot logida. Tiklanganda yozaman.
alert-database-back = ✅ <b>Ma’lumotlar bazasi tiklandi.</b> Nosozlik { $time } davom etdi.
alert-telegram-failing = ⚠️ <b>Telegram bilan aloqa { $time } davomida ishlamayapti.</b> Tafsilotlar bot logida. Tiklanganda yozaman.
alert-telegram-back = ✅ <b>Telegram bilan aloqa tiklandi.</b> Nosozlik { $time } davom etdi.

admin-in-maintenance = 🔧 <b>Hozir texnik tanaffus</b>
admin-open-reports = 🚩 <b>Ochiq shikoyatlar: { $count }</b>
admin-played = <b>{ $span }</b> · odamlar: { $people } · o‘yinlar: { $matches }
admin-this-day = Bugun
admin-this-week = Shu hafta
admin-this-month = Shu oy
admin-load =
    Odamlar: { $people } · stolda: { $seated } · stollar: { $tables }
    Tezlik: soniyasiga { $calls_a_second } · navbat: { $queue_seconds } soniya
admin-errors =
    Ishlash vaqti: { $time }
    Xatolar: { $errors } · ogohlantirishlar: { $warnings } · 429 javoblari: { $flood_waits }
picture-people = O‘ynaganlar
picture-matches = O‘yinlar
button-span-day = Kunlar
button-span-week = Haftalar
button-span-month = Oylar
button-admin-people = Odamlar
button-admin-tables = Stollar
button-admin-tournaments = Turnirlar
button-admin-reports = Shikoyatlar
button-admin-replay = O‘yin yozuvi
button-admin-record = Jurnal
button-refresh = Yangilash
button-yes = Ha
admin-leaders = <b>Peshqadamlar</b>
admin-found = <b>Eng yaqin ismlar</b>
admin-none-found = Hech kimning ismida bunday qism yo‘q.
admin-how-to-find = Kimnidir topish uchun ID raqamini yoki ismining bir qismini qo‘shing: <code>/admin Aziz</code>
admin-needs-id = Buning uchun odamning ID raqami kerak, masalan: /ban 123456789. Uni /admin buyrug‘iga ism qo‘shib topasiz.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Bu ID uchun ism ham, natijalar ham saqlanmagan.
admin-is-banned = 🚫 Barcha stol va jadvallarda bloklangan.
admin-ban-until = Blok tugashi: { $until } UTC
admin-ban-reason = Sabab: { $reason }
admin-has-given-name = ✏️ Asl ismi almashtirilgan.
admin-is-seated = <code>{ $table }</code> stolida o‘tiribdi.
admin-tables = <b>Ochiq stollar.</b> Yopish uchun birini bosing.
admin-no-tables = Ochiq stol yo‘q.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Lobbi
admin-no-group = Guruhsiz
admin-tournaments = <b>Turnirlar.</b> Yopish uchun birini bosing.
admin-no-tournaments = Ochiq turnir yo‘q.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Odamlar: { $people } · tashkilotchi: <code>{ $organiser }</code>
admin-sign-up = Ro‘yxatga olish
admin-under-way = Davom etmoqda
admin-paused = Pauzada
admin-reports = <b>Ochiq shikoyatlar,</b> eng eskisidan boshlab. Bloklash, ismni almashtirish yoki ma’lumotlarni o‘chirish o‘sha odam ustidagi barcha shikoyatlarni yopadi.
admin-no-reports = Ochiq shikoyat yo‘q.
admin-someone = Kimdir
admin-report-closed = Bu shikoyat ko‘rib chiqilgan. Natijasi /admin bo‘limidagi jurnalda.
admin-match-in-play = Bu o‘yin hali davom etyapti. Yozuvi o‘yin tugagach tayyor bo‘ladi.
admin-match-not-kept = Shikoyat yuborilganda bu o‘yin allaqachon o‘chirilgan edi.
admin-replay = Shikoyatdagi o‘yin. Barcha kartalarni ko‘rish uchun: <code>maumau replay { $file }</code>
admin-record = <b>Bot egalari qilgan ishlar</b> · UTC
admin-no-record = Bot egalari hali hech narsa qilmagan.
admin-entry =
    <b>{ $what }</b>
    { $when } · bajargan: { $owner }
admin-question-over = Bu savol yopilgan. Nima qilingani /admin bo‘limidagi jurnalda.
already-so = Allaqachon shunday, hech narsa qilish kerak bo‘lmadi.
owner-not-banned = Bot egasini bloklab bo‘lmaydi.
ban-bad-term = Hech kim bloklanmadi. Muddat ID raqamidan keyinoq soat, kun yoki haftada yoziladi: 12h, 7d yoki 2w. Masalan: /ban 123456789 7d spam. Muddat yozilmasa, blok doimiy bo‘ladi.
ban-reason-too-long = Hech kim bloklanmadi. Sabab { $limit } belgidan oshmasligi kerak.
button-ban-days = { $days } kun
button-ban = Bloklash
button-unban = Blokni ochish
button-replace-name = Ism almashtirish
button-restore-name = Ismni tiklash
button-erase = O‘chirish
button-close-table = Stolni yopish
button-close-tournament = Turnirni yopish
button-dismiss-report = Rad etish
button-start-maintenance = Tanaffusni boshlash
button-stop-maintenance = Tanaffusni tugatish
ask-ban = Bloklansinmi? U joyidan ayriladi, hech bir stol va jadvalga kira olmaydi. Muddatni tanlang yoki o‘zingiz ochmaguningizcha bloklash uchun “Ha” tugmasini bosing.
ask-unban = Blokdan chiqarilsinmi? U yana o‘ynay oladi, natijalari jadvallarga qaytadi.
ask-replace-name = Bu ism neytral ismga almashtirilsinmi? O‘yinchi Telegramdagi ismini o‘zgartirsa ham, ma’lumotlarini o‘chirsa ham, neytral ism qoladi.
ask-restore-name = Telegramdagi ismidan yana foydalanishiga ruxsat berilsinmi? Ism u keyingi safar buyruq yuborganda yoki tugma bosganda qaytadi.
ask-erase = Uning ismi, darajasi, tangalari, xaridlari va natijalari o‘chirilsinmi? U joyidan ayriladi. Buni ortga qaytarib bo‘lmaydi, o‘zi esa bloklanmaydi.
ask-close-table = Bu stol natijasiz yopilsinmi? Buni ortga qaytarib bo‘lmaydi.
ask-close-tournament = Bu turnir g‘olibsiz yopilsinmi? O‘yinchilariga xabar beriladi. Buni ortga qaytarib bo‘lmaydi.
ask-dismiss-report = Bu shikoyat chora ko‘rilmay rad etilsinmi? Undagi o‘yin nusxasi o‘chiriladi, hech kimga xabar berilmaydi.
ask-start-maintenance = Texnik tanaffus boshlansinmi? Siz tugatmaguningizcha, bot qayta ishga tushsa ham, stol ochilmaydi va o‘yin boshlanmaydi. Boshlangan o‘yinlar oxirigacha o‘ynaladi.
ask-stop-maintenance = Texnik tanaffus tugatilib, stollar yana ochilaversinmi?
done-ban = Bloklandi
done-unban = Blokdan chiqarildi
done-replace-name = Ism almashtirildi
done-restore-name = Asl ismga ruxsat berildi
done-erase = Ma’lumotlar o‘chirildi
done-close-table = Stol yopildi
done-close-tournament = Turnir yopildi
done-dismiss-report = Shikoyat rad etildi
done-start-maintenance = Texnik tanaffus boshlandi
done-stop-maintenance = Texnik tanaffus tugatildi
