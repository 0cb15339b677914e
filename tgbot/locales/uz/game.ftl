### Uzbek, written by a language model. See ../README.md.

you = Siz
for-you = 🤖 (siz uchun)
for-them = 🤖 ({ $name } uchun)
pair = { $one } va { $other }
colon = :{ " " }
name-unknown = O‘yinchi
name-hidden = <i>yashirin</i>
cards = { $count } ta karta
points-short = { $points }{ "\u00A0" }ochko
round = { $round }-raund
goal = { $target } gacha
goal-one-round = bir raund
forfeit = texnik mag‘lubiyat
seconds = { $seconds } soniya
minutes = { $minutes } daqiqa
hours = { $hours } soat { $minutes } daqiqa
days = { $days } kun { $hours } soat
colour-red = qizil
colour-blue = ko‘k
colour-green = yashil
colour-yellow = sariq

hand-score = { $round }-raund · Biz { $us } – { $them } Ular · { $goal }
hand-score-alone = { $round }-raund · Sizda { $points } · { $goal }
on-the-table = Stolda: { $card }
top-card = Ustki karta: { $card }
your-hand = Qo‘lingizda: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ <b>{ $name }</b> yuradi
their-turn-debt = ⏳ <b>{ $name }</b> yuradi: stolda { $card }, jarima { $debt } ta karta
their-turn-four = ⏳ <b>{ $name }</b> +4 kartasini qabul qiladi yoki tekshiradi
prompt-stuck = Mos karta yo‘q, dastadan oling.
prompt-drawn = Siz olgan { $card } mos keladi. Tashlang yoki pas deng.
prompt-debt = Jarimani o‘tkaza olmaysiz, { $debt } ta karta oling.
prompt-debt-or-answer = { $debt } ta karta olib, navbatni boy bering yoki karta tashlab, jarimani keyingi o‘yinchiga o‘tkazing.
prompt-four =
    <b>Qabul qilish:</b> { $debt } ta karta olasiz.
    <b>Tekshirish:</b> boshqa mos kartasi bo‘lgan bo‘lsa, { $name } { $debt } ta oladi. Aks holda siz { $wrong } ta olasiz.
prompt-four-stack = Yoki o‘zingiz ham +4 tashlab, jarimani o‘tkazing.
prompt-seven = ↔ 7 tashlasangiz, boshqa o‘yinchi bilan kartalaringizni almashasiz.
prompt-zero = 🔄 0 tashlasangiz, hamma kartalarini keyingi o‘yinchiga beradi.
prompt-bluff = ⚠️ +4 tashlasangiz, blef bo‘ladi: tekshirishsa, 4 ta karta olasiz.
prompt-call = ☝️ Yurishdan oldin Última tugmasini bossangiz, sizni hech kim tuta olmaydi.
prompt-missed = ⏱ O‘tgan navbatda ulgurmadingiz. Bu safar ham ulgurmasangiz, o‘rningizga kompyuter o‘ynaydi.
time-ran-out = ⏱ Vaqt tugadi, o‘rningizga men yurdim.
race-you = ❗ <b>Tez Última tugmasini bosing!</b> Kimdir sizdan oldin bossa, { $penalty } ta karta olasiz.
race-rival = ❗ <b>{ $name } Última demadi.</b> Birinchi bo‘lib bossangiz, u ikkita karta oladi!
race-rival-after-call = ❗ <b>{ $name } Última demadi.</b> { app-race-after-call }
race-partner = <b>Última tugmasini bosmang:</b> aks holda sherigingiz { $name } { $penalty } ta karta oladi.
race-table = ❗ <b>{ $name } Última demadi!</b>
you-are-away = 💤 <b>O‘rningizga kompyuter o‘ynayapti.</b> O‘zingiz o‘ynash uchun “Qaytdim” tugmasini bosing.
you-are-awaited = Davom etish uchun “Qaytdim” tugmasini bosing.
paused = ⏸ <b>Hech kim joyida yo‘q, o‘yin pauzada.</b> { $time } ichida hech kim qaytmasa, u natijasiz yopiladi.
next-deal = Hozir keyingi raund tarqatiladi…
latecomers = Keyingi raunddan qo‘shiladi: { $names }
took-over = { $name } o‘rniga o‘tirdingiz: uning kartalari va ochkolari endi sizniki.
group-lost = 🔇 Hozir guruhingizga yoza olmayapman, o‘yin shu yerda davom etadi.
want-to-end = 🏳 { $count } o‘yinchi o‘yinni to‘xtatmoqchi. Rozi bo‘lsangiz: /end
want-to-remove = { $who ->
    [you] 🚪 Sizni chetlatish uchun ovozlar: { $votes }/{ $needed }.
   *[other] 🚪 { $name } chetlatilishi uchun ovozlar: { $votes }/{ $needed }. Rozi bo‘lsangiz: /kick
}
deal-hash = 🔒 Tarqatish xeshi: <code>{ $hash }</code>
deal-sealed =
    🔒 Kartalar tartibi muhrlandi.
    Tartib kalitining xeshi:
    <code>{ $hash }</code>
deal-seed =
    🔑 Tarqatishni /replay orqali tekshiring. Kaliti:
    <code>{ $seed }</code>
nudge = 🔔 Navbat sizda!
nudge-four = 🔔 { $name } sizga +4 tashladi!
nudge-away = 🔔 Vaqtingiz tugadi, endi o‘rningizga kompyuter o‘ynayapti.
nudge-paused = 🔔 Vaqtingiz tugadi, o‘yin pauzaga qo‘yildi.
hand-moved = ↓ Bu xabar pastga ko‘chdi.
left-as-loss = Bu o‘yindan chiqdingiz, u mag‘lubiyat hisoblanadi.
left-for-free = Birinchi yurishingizdan oldin chiqdingiz, shuning uchun bu o‘yin mag‘lubiyat hisoblanmaydi.
removed-from-match = Admin yoki bot egasining qarori bilan, yoxud ovoz berish orqali bu o‘yindan chetlatildingiz.
you-left = { left-as-loss } Yangi o‘yin uchun /play yuboring.
you-left-free = { left-for-free } Yangi o‘yin uchun /play yuboring.
you-were-removed-away = Joyingizda yo‘q paytingizda bu o‘yindan chetlatildingiz, shuning uchun u mag‘lubiyat hisoblanadi. Yangi o‘yin uchun /play yuboring.
you-were-excused = { removed-from-match } O‘yin hisobingizga yozilmaydi.
you-were-removed = { removed-from-match } Tomoningiz yutsa, g‘alaba baribir sizga yoziladi.

button-draw = Olish
button-draw-debt = { $debt } ta olish
button-pass = Pas
button-accept = Qabul qilish
button-challenge = Tekshirish

button-back = Qaytdim
button-my-cards = Kartalarim
button-phrases = 💬 Gap
button-mute = 🔇 Jim qilish
button-unmute = 🔈 Qayta yoqish
phrase-well-played = Qoyil
phrase-ha-ha = Ha-ha-ha
phrase-wow = Oho
phrase-oh-no = Eh, attang
phrase-gotcha = Mana sizga
phrase-good-game = Zo‘r o‘yin
phrase-said = { $phrase } · Boshqalar buni keyingi yurishda ko‘radi.
phrase-too-soon = Bittadan. Birozdan so‘ng yana urinib ko‘ring.
phrases-muted = Endi hech bir stolda boshqalarning gaplarini ko‘rmaysiz.
phrases-unmuted = Boshqalarning gaplarini yana ko‘rasiz.
last-call = ⏰ Navbat hali ham sizda, { $time } qoldi.
whole-hours = { $hours } soat

never-dealt-in = Sizga karta tarqatilguncha o‘yin tugadi. Guruhda keyingisiga qo‘shilishingiz mumkin.
closed-ended = Stol natijasiz yopildi. Yangi stol uchun /play yuboring.
closed-expired = Hech kim boshlamagani uchun lobbi yopildi. Yangisi uchun /play yuboring.
closed-queued = Ikkovingiz raqib qidirishga o‘tdingiz, shuning uchun bu lobbi yopildi.
closed-deserted = Hamma chiqib ketgani uchun stol yopildi. Yangi stol uchun /play yuboring.
closed-unattended = Hech kim o‘ynamagani uchun stol natijasiz yopildi. Yangi stol uchun /play yuboring.
closed-chat-lost = Guruhingizga endi yoza olmayman, shuning uchun undagi lobbi yopildi. Boshqa joyda /play yuborishingiz mumkin.
closed-meanwhile = Sizga yoza olmagan paytimda bu stol yopildi. Natijalaringiz uchun /stats, yangi o‘yin uchun /play yuboring.
