button-review = Analiza
button-review-mistakes = { $count ->
    [one] Popraw swój błąd
    [few] Popraw swoje { $count } błędy
   *[many] Popraw swoich { $count } błędów
}
button-review-best = Twój najlepszy ruch
button-review-reveal = Pokaż
button-review-again = Jeszcze raz
button-review-next = Dalej
button-review-summary = Podsumowanie
button-replay-file = Zapis meczu

review-missing = Analizować można tylko zakończony mecz, dopóki jest przechowywany.
review-not-yours = Mecz mogą analizować tylko jego uczestnicy.
review-too-often = Możesz otworzyć { $limit ->
    [one] { $limit } analizę
    [few] { $limit } analizy
   *[many] { $limit } analiz
} na minutę. Spróbuj za chwilę.
review-sent = Analiza czeka w naszym prywatnym czacie.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Ten mecz nie ma oceny. Oceniam tylko grę w parach, do 100 lub na jedno rozdanie, bez zasad domowych.
review-chances = Szansa twojej strony na wygraną
review-aside = O twoim wyniku zdecydował czas, walkower lub odejście, więc to tylko obraz samej gry.
review-won-cards = Obie strony grały podobnie, więc wygraną dały ci karty.
review-won-play = Wygrywasz głównie dzięki grze swojej strony.
review-won-both = Wygrywasz głównie dzięki kartom, a gra twojej strony pomogła.
review-won-cards-alone = Wygraną dały ci karty: rywale grali lepiej.
review-lost-cards = Obie strony grały podobnie, więc przegrywasz przez karty.
review-lost-play = Przegrywasz głównie dlatego, że rywale grali lepiej.
review-lost-both = Przegrywasz głównie przez karty, ale rywale też grali lepiej.
review-lost-cards-alone = Przegrywasz przez karty: twoja strona grała lepiej.
review-shares = Od 50% szans na starcie: karty { $luck }, gra { $play }.

review-grade = Twoje dobre decyzje: { $good } z { $choices }.
review-no-choices = Żaden wybór nie należał do ciebie.
review-no-mistake = Nie widzę u ciebie wyraźnego błędu.
review-caught = { $count ->
    [1] Raz złapano cię na braku Última. Naciskaj przed zagraniem.
   *[many] Złapano cię { $count } razy na braku Última. Naciskaj przed zagraniem.
}

review-mistake = Błąd { $number } z { $count }
review-held = W ręce: { $cards }
review-try = Twój wybór: { $move }. Co było lepsze?
review-tried-best = ✅ { $move }: właśnie tak!
review-tried-as-good = ✅ { $move }: mniej więcej tak dobrze jak najlepszy ruch.
review-tried-worse = ❌ { $move }: da się lepiej.
review-better = Lepszy ruch: { $move }. { $reason }
review-cost = W meczu ruch { $move } obniżył twoją szansę na wygraną o około { $points } na 100.
review-found = Twój wybór: { $move }. Mistrz zrobiłby to samo. { $reason }
