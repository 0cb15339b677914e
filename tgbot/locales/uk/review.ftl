button-review = Розбір
button-review-mistakes = { $count ->
    [1] Переграти помилку
    [one] Переграти { $count } помилку
    [few] Переграти { $count } помилки
   *[many] Переграти { $count } помилок
}
button-review-best = Ваш найкращий хід
button-review-reveal = Показати
button-review-again = Спробувати ще
button-review-next = Далі
button-review-summary = Підсумок
button-replay-file = Запис партії

review-missing = Розібрати можна лише завершену партію, поки вона зберігається.
review-not-yours = Розбір партії доступний лише тим, хто в ній грав.
review-too-often = Протягом хвилини можна відкрити лише { $limit ->
    [one] { $limit } розбір
    [few] { $limit } розбори
   *[many] { $limit } розборів
}. Спробуйте за мить.
review-sent = Ваш розбір — у нашому особистому чаті.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Ця партія без оцінки. Оцінюю лише гру парами, до 100 або на один раунд, без домашніх правил.
review-chances = Шанси вашої сторони на перемогу
review-aside = Для вас цю партію вирішив час, неявка або вихід, тож тут лише перебіг гри.
review-won-cards = Обидві сторони грали приблизно однаково, тож перемогу вам принесли карти.
review-won-play = Ви виграли здебільшого завдяки грі вашої сторони.
review-won-both = Ви виграли здебільшого завдяки картам, але й гра вашої сторони допомогла.
review-won-cards-alone = Перемогу вам принесли карти: суперники грали краще.
review-lost-cards = Обидві сторони грали приблизно однаково, тож вас підвели карти.
review-lost-play = Ви програли здебільшого тому, що суперники грали краще.
review-lost-both = Ви програли здебільшого через карти, але й суперники грали краще.
review-lost-cards-alone = Вас підвели карти: ваша сторона грала краще.
review-shares = Від 50% шансів на старті: карти { $luck }, гра { $play }.

review-grade = Ваші вдалі рішення: { $good } з { $choices }.
review-no-choices = Вам жодного разу не довелося обирати.
review-no-mistake = Явних помилок у вас не було.
review-caught = { $count ->
    [1] Вас раз спіймали на неоголошеній Última. Тисніть її перед ходом.
    [one] Вас { $count } раз спіймали на неоголошеній Última. Тисніть її перед ходом.
    [few] Вас { $count } рази спіймали на неоголошеній Última. Тисніть її перед ходом.
   *[many] Вас { $count } разів спіймали на неоголошеній Última. Тисніть її перед ходом.
}

review-mistake = Помилка { $number } з { $count }
review-held = У вас було: { $cards }
review-try = Ваш вибір: { $move }. А як було краще?
review-tried-best = ✅ { $move }: саме так!
review-tried-as-good = ✅ { $move }: приблизно так само добре, як найкращий хід.
review-tried-worse = ❌ { $move }: є кращий хід.
review-better = Кращий хід: { $move }. { $reason }
review-cost = У партії хід «{ $move }» зменшив ваші шанси на перемогу приблизно на { $points } зі 100.
review-found = Ваш вибір: { $move }. Так зіграв би й Майстер. { $reason }
