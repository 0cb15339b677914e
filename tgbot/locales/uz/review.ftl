button-review = Tahlil
button-review-mistakes = { $count ->
    [one] Xatoni tuzatib ko‘rish
   *[other] { $count } ta xatoni tuzatib ko‘rish
}
button-review-best = Eng zo‘r yurishim
button-review-reveal = Javobni ko‘rish
button-review-again = Qayta urinish
button-review-next = Keyingisi
button-review-summary = Xulosa
button-replay-file = O‘yin yozuvi

review-missing = Faqat tugagan va hali saqlanib turgan o‘yinni tahlil qilish mumkin.
review-not-yours = O‘yinni faqat unda qatnashganlar tahlil qila oladi.
review-too-often = Daqiqasiga { $limit } ta tahlil ochish mumkin. Birozdan so‘ng urinib ko‘ring.
review-sent = Tahlilingiz shaxsiy chatimizda.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Bu o‘yinga baho berilmaydi. Faqat juftlikdagi, 100 ochkogacha yoki bir raundlik, maxsus qoidalarsiz o‘yinlar baholanadi.
review-chances = Tomoningizning yutish ehtimoli
review-aside = Siz uchun bu o‘yinni vaqt, texnik mag‘lubiyat yoki chiqib ketish hal qildi, shuning uchun bu yerda faqat o‘yinning borishi ko‘rsatilgan.
review-won-cards = Ikkala tomon deyarli teng o‘ynadi, g‘alabani sizga kartalar keltirdi.
review-won-play = Asosan tomoningizning mahorati tufayli yutdingiz.
review-won-both = Asosan kartalar tufayli yutdingiz, tomoningizning mahorati ham yordam berdi.
review-won-cards-alone = G‘alabani kartalar keltirdi: raqiblaringiz yaxshiroq o‘ynadi.
review-lost-cards = Ikkala tomon deyarli teng o‘ynadi, kartalar tufayli yutqazdingiz.
review-lost-play = Asosan raqiblaringiz yaxshiroq o‘ynagani uchun yutqazdingiz.
review-lost-both = Asosan kartalar tufayli yutqazdingiz, lekin raqiblaringiz ham yaxshiroq o‘ynadi.
review-lost-cards-alone = Kartalar tufayli yutqazdingiz: tomoningiz yaxshiroq o‘ynadi.
review-shares = Boshdagi 50% ehtimolga nisbatan: kartalar { $luck }, mahorat { $play }.

review-grade = Yaxshi tanlovlaringiz: { $choices } tadan { $good } tasi.
review-no-choices = O‘zingiz tanlaydigan vaziyat bo‘lmadi.
review-no-mistake = Yaqqol xato qilmadingiz.
review-caught = Última demaganingiz uchun { $count } marta tutildingiz. Tugmani yurishdan oldin bosing.

review-mistake = Xato { $number }/{ $count }
review-held = Sizda bor edi: { $cards }
review-try = Tanlovingiz: { $move }. Qaysi yurish yaxshiroq edi?
review-tried-best = ✅ { $move }: topdingiz!
review-tried-as-good = ✅ { $move }: eng yaxshisidan deyarli qolishmaydi.
review-tried-worse = ❌ { $move }: yaxshirog‘i bor.
review-better = Yaxshiroq yurish: { $move }. { $reason }
review-cost = O‘yinda { $move } yurishi yutish ehtimolingizni taxminan { $points } foiz bandiga kamaytirdi.
review-found = Tanlovingiz: { $move }. Usta ham shunday yurardi. { $reason }
