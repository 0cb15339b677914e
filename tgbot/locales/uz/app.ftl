app-reconnecting = Qayta ulanmoqda…

app-home = Bosh sahifa
app-hello = O‘ynaymizmi, { $name }?
app-play-again = O‘yinni davom ettirish
app-quick-about = Juftlikda, o‘yin qidirayotganlar bilan
app-invite-about = O‘z stolingiz, havola orqali
app-all-tables = Barcha stollar
app-one-window = Boshqa stol kerakmi? Bu oynani yopib, o‘sha stolning tugmasini qayta bosing.
app-to-table = O‘yin ketyapti
app-to-lobby = Hali boshlanmagan
app-to-kept = Sizga joy saqlangan
app-to-private = O‘yiningiz kutib turibdi
app-to-watching = Tomoshani davom ettirish
app-removed = Bu stoldan chetlatildingiz.
app-waiting = { $count ->
    [one] Hozircha faqat siz.
   *[other] Siz bilan birga { $count } kishi kutyapti.
} Halqadagi vaqt tugagach, bo‘sh joylarga kompyuterlar o‘tiradi.

app-lobby = Yangi stol
app-lobby-hint = Karta tarqatilganda bo‘sh joylarga kompyuterlar o‘tiradi.
app-lobby-wait = Joyingiz bor. O‘yin boshlanganda kartalaringiz keladi.
app-team = { $mark } jamoa
app-free-seat = Bo‘sh joy
app-host = mezbon
app-kept = joy saqlangan
app-move-here = O‘tirish
app-remove-ask = { $name } chetlatilsinmi?
app-remove-costs = U bu stolga qayta o‘tira olmaydi.
app-remove-yes = Chetlatish
app-computers = Kompyuterlar
app-more-computers = Bitta kompyuter qo‘shish
app-fewer-computers = Bitta kompyuterni olib tashlash

app-card = { $rank ->
    [S] { $colour } To‘siq
    [R] { $colour } Burilish
   *[other] { $colour } { $rank }
}
app-wild = Joker
app-wild-four = Joker +4
app-bluff = Blef

app-players = O‘yinchilar
app-hand = Kartalaringiz
app-partner = sherik
app-computer = Kompyuter
app-stand-in = o‘rniga kompyuter o‘ynayapti
app-on-turn = navbat unda
app-us = Biz
app-them = Ular
app-pile = Dastadagi kartalar: { $count }
app-debt = Jarima: { $debt }
app-clockwise = O‘yin soat mili bo‘yicha ketyapti
app-anticlockwise = O‘yin soat miliga teskari ketyapti
app-your-turn = Navbat sizda
app-their-turn = { $name } yuradi
app-four = Qabul qilish: { $debt } ta olasiz. Tekshirish: blef chiqsa, { $name } { $debt } ta oladi, aks holda siz { $wrong } ta olasiz.
app-which-colour = Qaysi rang?
app-swap-with = Kim bilan almashasiz?
app-skipped = Yurmaydi
app-reshuffled = Tashlangan kartalar aralashtirilib, yangi dasta bo‘ldi
app-was-bluff = Blef!
app-was-honest = Blef emas!
app-draws = { $who ->
    [you] Siz { $count } ta olasiz
   *[other] { $name } { $count } ta oladi
}
app-missed = Vaqtingiz tugadi. Keyingi navbatda ham ulgurmasangiz, o‘rningizga kompyuter o‘ynaydi.
app-away = O‘rningizga kompyuter o‘ynayapti
app-paused = Pauza: hech kim joyida yo‘q
app-watching = Tomosha qilyapsiz
app-next-deal = Keyingi raunddan qo‘shilasiz

app-race-you = Tez Última tugmasini bosing!
app-race = { $count ->
    [one] { $name } Última demadi!
   *[other] { $name } Última deyishmadi!
}
app-race-after-call = Birinchi bosish o‘zingiz uchun. Ikkinchisi uni tutadi.
app-race-partner = Bosmang: { $name } sherigingiz
app-safe = Qutuldi!
app-escaped = { $who ->
    [you] Sizni tutishga hech kim ulgurmadi
   *[other] Hech kim ulgurmadi: { $name } qutulib qoldi
}
app-caught = Tutildi!
app-caught-by = { $who ->
    [you] Tutdingiz: { $other } qo‘lga tushdi
   *[other] { $name } tutdi: { $other } qo‘lga tushdi
}
app-caught-you = { $name } sizni tutdi

app-round-won = { $who ->
    [you] Siz { $round }-raundni yutdingiz!
   *[other] { $name } { $round }-raundni yutdi
}
app-round-blocked = { $round }-raund to‘xtab qoldi
app-round-fewest = Dasta tugadi, shuning uchun qo‘lida eng kam ochko qolgan tomon yutadi.
app-in-hand = { $team }: qo‘lda { $points } ochko
app-you-won = O‘yinni yutdingiz!
app-your-seat-won = Tomoningiz o‘yinni yutdi
app-they-won = { $count ->
    [one] { $team } o‘yinni yutdi
   *[other] { $team } o‘yinni yutishdi
}
app-closed = Stol yopildi
app-forfeit = Texnik mag‘lubiyat: yutqazgan juftlikdan hech kim o‘ynamayotgan edi.
app-forfeit-both = Ikkala juftlikdan ham hech kim o‘ynamayotgan edi, ikkalasiga texnik mag‘lubiyat yozildi.
app-coins = { $count ->
   *[other] tanga
}
app-rating = reyting
app-verdict-left = Chiqib ketdingiz yoki joyingizda bo‘lmadingiz, shuning uchun mag‘lubiyat yoziladi va mukofot berilmaydi.
app-verdict-forfeited = Sizga mag‘lubiyat yoziladi va mukofot berilmaydi.
app-verdict-nothing = Bu o‘yin hisobingizga yozilmaydi.
app-rematch-by = { $count ->
    [one] { $names } revansh istayapti
   *[other] { $names } revansh istashyapti
}
app-watch-rematch = Revanshga o‘tish

app-vote-open = Ovoz berish ketyapti
app-vote-end = Bu stol natijasiz yopilsinmi?
app-vote-remove = { $who ->
    [you] Sizni chetlatish uchun ovoz berilyapti
   *[other] { $name } stoldan chetlatilsinmi?
}
app-vote-count = Ovozlar: { $votes } ta, kerak: { $needed } ta

app-menu = Menyu
app-react = Reaksiya bildirish
app-switch-sound = Ovoz
app-switch-haptics = Tebranish
app-switch-reactions = Reaksiyalarni ko‘rsatish
app-keys = Tugmalar: ← → tanlash, Enter — tashlash, D — olish, P — pas, U — Última.
app-last-moves = Oxirgi yurishlar
app-leave = O‘yindan chiqasizmi?
app-stay = Qolish

live-too-late = Stoldagi vaziyat o‘zgarib ulgurgan, shuning uchun hech narsa bajarilmadi.
live-bad-request = So‘rovni o‘qiy olmadim, hech narsa o‘zgarmadi. Ilovani yopib, qayta oching.
live-needs-chat = Hozircha sizga yoza olmayman. Shaxsiy chatimizni ochib, “Boshlash” (Start) tugmasini bosing, so‘ng qayting.
live-seat-gone = Bu stolda endi joyingiz yo‘q.
live-taken-up = Kompyuterlarga qarshi o‘yiningiz kutib turgan edi, u to‘xtagan joyidan davom etadi.
live-ultima-partner = Sherigingiz tutilib qolardi, shuning uchun hech narsa qilmadim. Rostdan shuni istasangiz, 2 soniya kutib, yana bosing.
live-quick-delayed = Oxirgi sutkada bir nechta tezkor o‘yinni tashlab ketdingiz, shuning uchun ko‘proq kutasiz.

button-open-table = Stolni ochish

app-replay = O‘yinni yurishma-yurish ko‘rish
app-all-hands = Hammaning kartalari
app-move-before = Oldingi yurish
app-move-after = Keyingi yurish
app-go-back = Orqaga
app-review-later = Navbat sizda, tahlil kutib turadi.

app-badges = Nishonlar
app-titles = Unvonlar
app-themes = Bezaklar
app-page-before = ◀ Oldingi
app-page-after = Keyingi ▶
