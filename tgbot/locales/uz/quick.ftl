quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = Siz bilan birga { $count } kishi kutyapti
quick-fills = To‘rt kishi yig‘ilishi bilan karta tarqatiladi. { $time } o‘tgach, bo‘sh joylarga kompyuterlar o‘tiradi.
quick-held-up = ⏳ Hozir yangi stol ochib bo‘lmayapti. O‘rningiz saqlanadi, stol ochilishi bilan kartalaringiz keladi.
quick-delayed = 🐢 Oxirgi sutkada bir nechta tezkor o‘yinni tashlab ketdingiz, shuning uchun avval { $time } kutib turasiz.
quick-as-name = <i>Boshqalar ismingizni ko‘radi. Taxallus bilan o‘ynash uchun uni /ranking bo‘limida yashiring.</i>
quick-as-alias = <i>Ismingiz yashirilgan, taxallus bilan o‘ynaysiz.</i>
quick-dealt = Tezkor o‘yiningiz boshlandi.
quick-cancelled = Bekor qilindi: endi o‘yin kutmayapsiz. Qayta qidirish uchun /quick yuboring.
quick-seated-elsewhere = Boshqa stolga o‘tirdingiz, shuning uchun tezkor o‘yin qidiruvi to‘xtatildi.
quick-over = Bu qidiruv tugagan. Qayta qidirish uchun /quick yuboring.
quick-lapsed = Uzr, vaqtida stol topib bera olmadim. Qayta qidirish uchun /quick yuboring.
quick-looking-as-pair = 🔎 <b>Siz va { $name } uchun raqib qidiryapman…</b>
quick-waiting-as-pair = Ikkovingiz bilan birga { $count } kishi kutyapti
quick-delayed-as-pair = 🐢 Biringiz oxirgi sutkada bir nechta tezkor o‘yinni tashlab ketgansiz, shuning uchun avval { $time } kutib turasiz.
quick-forsaken = Sherigingiz endi kutmayapti, shuning uchun qidiruv tugadi. /invite stol ochadi, /quick esa faqat o‘zingiz uchun o‘yin qidiradi.
rivals-need-two = “Raqib topish” stolda roppa-rosa ikki kishi bo‘lgandagina ishlaydi.
rivals-busy = Biringiz allaqachon jonli o‘yindasiz yoki uni kutyapsiz.
button-find-rivals = Raqib topish
quick-cancel-too-late = Kechikdingiz: sizga karta tarqatildi. Birinchi yurishingizdan oldin /leave bilan chiqsangiz, mag‘lubiyat yozilmaydi.
quick-unreachable = Hozircha sizga yoza olmayman. Shaxsiy chatimizni ochib, o‘sha yerda /quick yuboring.
quick-queued = O‘yinchi qidiryapman…
quick-in-private = O‘yinchi qidiryapman. Kartalaringiz shaxsiy chatimizga keladi.
quick-filled = { $count ->
    [one] 🤖 Boshqa hech kim vaqtida kelmadi, oxirgi joyga kompyuter o‘tirdi.
   *[other] 🤖 Boshqa hech kim vaqtida kelmadi, { $count } ta joyga kompyuter o‘tirdi.
}
quick-your-alias = Boshqalar sizni { $name } nomi bilan ko‘radi.
quick-no-stake = Bu o‘yin birinchi yurishingizdan boshlab hisobingizga yoziladi.
quick-ask-leave = { $name }, tezkor o‘yindan chiqasizmi? { leave-costs }
quick-ask-leave-free = { $name }, tezkor o‘yindan chiqasizmi? { leave-free }
quick-leaving-delays = Tez-tez chiqib ketadiganlar keyingi o‘yinni ko‘proq kutadi.
quick-left = { left-as-loss } Boshqasini qidirish uchun /quick yuboring.
quick-left-free = { left-for-free } Boshqasini qidirish uchun /quick yuboring.
quick-no-kick = Tezkor o‘yinda ovoz berib chetlatib bo‘lmaydi. Joyida yo‘q odam o‘rniga kompyuter o‘ynaydi, /report esa kimnidir keyingi o‘yinlaringizga tushirmaydi.
report-whom-of-match = 🚩 O‘sha o‘yindagilardan kimning ustidan shikoyat qilmoqchisiz?
button-report-players = 🚩 Shikoyat
alias = 🎭 { $number ->
    [0] Silovsin
    [1] Qunduz
    [2] Laylak
    [3] Qarqara
    [4] Lochin
    [5] Bo‘rsiq
    [6] Delfin
   *[7] Turna
}
