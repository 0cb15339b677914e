button-review = Разбор
button-review-mistakes = { $count ->
    [1] Исправить ошибку
    [one] Исправить { $count } ошибку
    [few] Исправить { $count } ошибки
   *[many] Исправить { $count } ошибок
}
button-review-best = Ваш лучший ход
button-review-reveal = Показать ответ
button-review-again = Ещё попытка
button-review-next = Дальше
button-review-summary = Сводка
button-replay-file = Файл записи

review-missing = Разобрать можно только завершённую партию, пока она хранится.
review-not-yours = Разбор доступен только участникам партии.
review-too-often = В минуту можно открыть { $limit ->
    [one] { $limit } разбор
    [few] { $limit } разбора
   *[many] { $limit } разборов
}. Попробуйте чуть позже.
review-sent = Разбор — в личном чате со мной.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = У этой партии нет оценки. Я оцениваю только игру парами, до 100 или в один раунд, по стандартным правилам.
review-chances = Шансы вашей стороны на победу
review-aside = Исход этой партии для вас решили время, неявка или выход, так что здесь только ход игры.
review-won-cards = Стороны играли примерно на равных, так что победу вам принёс расклад.
review-won-play = Вы победили в основном благодаря игре своей стороны.
review-won-both = Вы победили в основном благодаря раскладу, но помогла и игра вашей стороны.
review-won-cards-alone = Победу вам принёс расклад: соперники играли лучше.
review-lost-cards = Стороны играли примерно на равных, так что вас подвёл расклад.
review-lost-play = Вы проиграли в основном потому, что соперники играли лучше.
review-lost-both = Вы проиграли в основном из-за расклада, но и соперники играли лучше.
review-lost-cards-alone = Вас подвёл расклад: ваша сторона играла лучше.
review-shares = От начальных шансов в 50%: расклад { $luck }, игра { $play }.

review-grade = Ваших верных решений: { $good } из { $choices }.
review-no-choices = Выбирать вам ни разу не пришлось.
review-no-mistake = Явных ошибок у вас не было.
review-caught = Вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[many] { $count } раз
} попались, не объявив Última. Нажимайте её, прежде чем ходить.

review-mistake = Ошибка { $number } из { $count }
review-held = У вас было: { $cards }
review-try = Ваш выбор: { $move }. А как было лучше?
review-tried-best = ✅ { $move }: именно так!
review-tried-as-good = ✅ { $move }: примерно на уровне лучшего хода.
review-tried-worse = ❌ { $move }: есть ход получше.
review-better = Лучше было так: { $move }. { $reason }
review-cost = В партии ход «{ $move }» снизил ваши шансы на победу примерно на { $points } из 100.
review-found = Ваш выбор: { $move }. Так сыграл бы и Мастер. { $reason }
