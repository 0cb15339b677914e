stop-unloaded = Stol yuklanmadi. Qayta urinib ko‘ring yoki bot bilan chatda o‘ynang: u yerda o‘yin to‘liq ishlaydi.
stop-unreachable = Stol ulana olmayapti, urinish davom etmoqda. Bu tarmoq uni to‘sayotgan bo‘lishi mumkin. Bot bilan chatda o‘ynasangiz bo‘ladi: u yerda o‘yin to‘liq ishlaydi.
stop-too-old = Stol uchun yangiroq tizim yoki brauzer kerak: kamida iOS 16.2 yoki Chrome 111. Bot bilan chatda o‘ynang: u yerda o‘yin to‘liq ishlaydi.
stop-expired = Bu stolga Telegram orqali kirish muddati tugadi. Bot bilan chatda o‘ynang: u yerda o‘yin to‘liq ishlaydi. Stolni keyinroq qayta ochib ko‘ring.
stop-signed-out = O‘ynash uchun stolni Telegramdagi bot chatidan oching.
stop-elsewhere = Stolingiz boshqa joyda ochiq.
stop-banned = Bot egasi sizga o‘ynashni taqiqlagan.

stop-play-here = Shu yerda o‘ynash
stop-try-again = Qayta urinish
stop-to-chat = Chatga qaytish
