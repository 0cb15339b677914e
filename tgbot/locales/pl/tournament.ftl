button-settings-access = Dostęp
option-organisers = Turnieje otwierają: { $value }
organisers-anyone = Wszyscy
organisers-admins = Admini
about-organisers = Kto może otworzyć turniej przez /tournament. Zapisać się może każdy z grupy, a admini zawsze mogą nim zarządzać.

tournament-sign-up = 🏆 <b>Turniej: trwają zapisy</b>
tournament-organiser = Organizuje { $name }
tournament-rounds = 🔁 Rundy: { $count }, w parach, nikt nie odpada
tournament-rounds-auto = 🔁 Rundy: na razie { $count }, w parach, nikt nie odpada
tournament-limit = ⏳ Limit czasu: { $minutes } min na rundę
tournament-prizes = 🏆 Dla zwycięzców: puchar, jeśli { $trophy ->
    [one] zagra co najmniej { $trophy } osoba
    [few] zagrają co najmniej { $trophy } osoby
   *[many] zagra co najmniej { $trophy } osób
}, a jeśli co najmniej { $coins }, to także monety
tournament-too-short = Bez pucharu i monet, bo do tego potrzeba { $rounds ->
    [one] { $rounds } rundy
    [few] { $rounds } rund
   *[many] { $rounds } rund
}.
tournament-count = <b>Zapisanych: { $count } z { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Czekają, aż druga osoba z pary naciśnie ich imię: { $names }
tournament-drawn = 🎲 Czekają na losowanie par: { $names }
tournament-computer-pairs = 🤖 Pary komputerów: { $count }
tournament-hint = <i>Organizator zaczyna, gdy będzie mieć na liście { $count ->
    [one] { $count } osobę
    [few] { $count } osoby
   *[many] { $count } osób
} albo skład uzupełnią komputery. Zapisy trwają tydzień, a w tym czasie możesz grać gdzie indziej.</i>
tournament-tap-join = { $name }, organizujesz turniej, ale nie ma cię na liście, bo nie mogę jeszcze do ciebie pisać. Żeby grać, naciśnij Dołącz. Otworzy się nasz prywatny czat, w którym dostaniesz karty.
tournament-expired = Przez tydzień nikt nie zaczął turnieju, więc zapisy zamknięto. /tournament w grupie otwiera nowe.
tournament-deserted = Na liście nie ma nikogo, więc zapisy zamknięto. /tournament otwiera nowe.
tournament-group-lost = Usunięto mnie z grupy, więc zapisy się zamknęły.
tournament-sign-up-cancelled = Turniej odwołano przed startem decyzją organizatora lub admina. /tournament w grupie otwiera nowy.
button-tournament-as-a-pair = 🤝 Jako para
button-tournament-withdraw = Zrezygnuj
button-tournament-computers = 🤖 + Komputery

tournament-set-up = ⚙️ <b>Co chcesz zmienić?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Ile rund?</b> Do pucharu potrzeba co najmniej { $rounds }.
    [target] 🏁 <b>Do ilu punktów gramy mecz?</b>
    [minutes] ⏳ <b>Ile najwyżej minut na rundę?</b>
   *[computers] 🤖 <b>Ile par komputerów?</b>
}
tournament-manage = ⚙️ <b>Naciśnij parę, żeby ją usunąć,</b> albo odwołaj cały turniej.
tournament-ask-remove = ❓ <b>{ $team }: usunąć tę parę?</b> Nie będzie mogła wrócić. Jej wyniki zostają, a dalej grają za nią komputery, chyba że w ogóle się nie zjawiła.
tournament-ask-cancel = ❓ <b>Odwołać turniej?</b> XP i rating za zakończone mecze zostają. Trwające mecze zostaną przerwane, poza twoim.
button-tournament-rounds = 🔁 Rundy
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Limit czasu
button-tournament-computer-pairs = 🤖 Komputery
button-tournament-auto = Auto
button-tournament-cancel = Odwołaj turniej
button-tournament-done = Gotowe
button-tournament-back = Nie, wróć
button-tournament-yes-cancel = Tak, odwołaj
button-tournament-yes-remove = Tak, usuń
button-tournament-pause = ⏸ Pauza
button-tournament-go-on = ▶️ Wznów
button-tournament-manage = ⚙️ Opcje

tournament-round = 🏆 <b>Turniej: runda { $round } z { $rounds }</b>
tournament-playing = Gra toczy się w prywatnych czatach, najwyżej { $minutes } min.
tournament-break = Za chwilę rozdaję karty.
tournament-paused = ⏸ Pauza, aż organizator wznowi grę, najwyżej na dwie godziny.
tournament-will-pause = ⏸ Po tej rundzie będzie pauza.
tournament-bye = ☕ { $team }: wolny los, czyli wygrana
tournament-stand-ins = 💤 { $names }: w zastępstwie gra komputer. Naciśnij Dołącz, żeby zająć swoje miejsce.
tournament-latecomers = 👋 Od rundy { $round } w grze: { $names }
tournament-open-place = 🙋 Dopiero przychodzisz? Naciśnij Dołącz i zajmij miejsce komputera, póki nie zacznie się ostatnia runda.
tournament-standings = <b>Tabela</b>
tournament-figures = <i>Wygrane–porażki · wygrane rywali · różnica punktów</i>
tournament-column-record = Bilans
tournament-column-absences =
    Opuszczone
    rundy
tournament-column-opponents =
    Wygrane
    rywali
tournament-column-points =
    Różnica
    punktów
tournament-absences = 🏳 Rundy oddane walkowerem lub opuszczone, w tabeli gorsze od porażek. Para, która w ogóle się nie zjawiła, jest ostatnia.
tournament-after-round = Tabela po rundzie { $round }

tournament-podium = Podium
tournament-too-few-left = Koniec po rundzie { $round } z { $rounds }, bo została tylko jedna para.
tournament-nobody-left = Koniec po rundzie { $round } z { $rounds }, bo wszyscy zrezygnowali lub zostali usunięci.
tournament-champions = 🏆 <b>Zwycięska para: { $team }</b>
tournament-no-champions = <b>Tym razem bez zwycięzców:</b> para na czele nie wygrała żadnego meczu. /tournament otwiera nowy turniej.
tournament-trophies = { $coins ->
    [0] { $names }: puchar w /stats.
   *[many] { $names }: puchar w /stats i { $coins } 🪙 na osobę.
}
tournament-no-trophy = Bez pucharu, bo liczba grających osób była mniejsza niż { $count }.
tournament-trophy-unearned = Puchar dostaje tylko ten, kto rozegra do końca połowę meczów swojej pary.
tournament-last-round = Ostatnia runda
tournament-cancelled = Turniej odwołano. XP i rating za zakończone mecze zostają. /tournament otwiera nowy.

tournament-partner-gone = Osoby z twojej pary nie ma już na liście. Ty zostajesz i wylosuję ci kogoś do pary, chyba że wybierzesz kogoś w grupie.
tournament-you-won = ✅ Runda { $round }: <b>wygrywacie</b> { $us }–{ $them }. Rywale: { $team }.
tournament-you-lost = Runda { $round }: <b>przegrywacie</b> { $us }–{ $them }. Rywale: { $team }.
tournament-level = Zdecydowały punkty, które zostały w rękach.
tournament-you-won-by-forfeit = ✅ Runda { $round }: wygrywacie, bo na końcu nie było rywali.
tournament-you-forfeited = 🏳 Runda { $round }: przegrywacie, bo na końcu nie było nikogo z waszej pary.
tournament-no-result = Runda { $round }: wasz mecz przerwano, to ani wygrana, ani porażka.
tournament-replayed = Wasz mecz przerwano, więc za obie pary rozegrały go komputery.
tournament-you-had-the-bye = ☕ Runda { $round }: przypadł wam wolny los, czyli wygrana.
tournament-your-place = Twoje miejsce: <b>{ $place } z { $count }</b> (wygrane: { $wins }, porażki: { $losses })
tournament-changed = 🔀 <b>Zmiana w twojej rundzie { $round }.</b>
tournament-who-withdrew = Rezygnacja: { $names }.
tournament-who-was-removed = Usunięto decyzją organizatora lub admina: { $names }.
tournament-new-pair = 👋 Od rundy { $round } twoja para to <b>{ $team }</b>.
tournament-you-meet = W rundzie { $round } grają przeciw wam <b>{ $team }</b>. Karty dostaniesz w tym czacie.
tournament-computers-replace = Za każdego, kto odszedł, gra komputer.
tournament-walkover = Ta para jest poza turniejem, więc grasz przeciw jej komputerom i wygrasz walkowerem, jeśli zostaniesz do końca.
tournament-your-bye = ☕ W rundzie { $round } macie wolny los, czyli wygraną. Dam znać, gdy ta runda się skończy.
tournament-stand-in = 💤 <b>Twój mecz się zaczął i zastępuje cię komputer.</b> Zajmiesz swoje miejsce, gdy tylko skończysz przy drugim stole albo opuścisz go przez /leave.
tournament-you-are-first = 🏆 <b>Wygrywasz turniej!</b>
tournament-pair-is-first = Twoja para wygrywa turniej.
tournament-your-trophy = { $coins ->
    [0] Twój puchar jest w /stats.
   *[many] Twój puchar jest w /stats, a do tego masz { $coins } 🪙 więcej na zakupy w /shop.
}
tournament-they-won = Koniec turnieju, wygrywają <b>{ $team }</b>. Dzięki za grę!
tournament-nobody-won = Koniec turnieju, bez zwycięzców.
tournament-was-cancelled = Turniej odwołano decyzją organizatora lub admina. XP i rating za twoje zakończone mecze zostają.
tournament-called-off = Obsługa bota odwołała turniej. XP i rating za zakończone mecze zostają.
tournament-match-goes-on = Twój mecz toczy się do końca i się liczy, bo gra w nim osoba, która odwołała turniej.
tournament-you-were-removed = Usunięto cię z turnieju decyzją organizatora lub admina. Twoje wyniki zostają.
tournament-you-withdrew = Nie grasz już w turnieju. Jeśli osoba z twojej pary zostanie, zagra z nią komputer.
tournament-ask-withdraw = ❓ <b>Rezygnujesz na dobre?</b> Opuszczasz też mecz, jeśli trwa, a w parze zastąpi cię komputer.
button-tournament-yes-withdraw = Tak, rezygnuję
button-tournament-stay = Nie, zostaję

tournament-time-up = ⏳ Czas minął. Wygrywa para, która prowadzi, a przy remisie ta, która ma mniej punktów w rękach.
tournament-ask-leave = { $name }, opuszczasz mecz turniejowy? { leave-costs }
tournament-ask-leave-free = { $name }, opuszczasz mecz turniejowy? Nie było jeszcze twojego ruchu, więc ten mecz nie trafi do twoich wyników, chyba że twoja para odda go walkowerem.
tournament-may-forfeit = Jeśli na końcu nie będzie nikogo z twojej pary, przegra ona walkowerem.
tournament-you-left-free = Odchodzisz przed swoim pierwszym ruchem, więc ten mecz nie trafi do twoich wyników, chyba że twoja para odda go walkowerem.
tournament-still-in = Jeśli nadal jesteś w turnieju, dostaniesz karty w następnej rundzie. Przycisk rezygnacji jest w /tournament.
tournament-match-paused = ⏸ <b>Nikogo nie ma, więc gra jest wstrzymana.</b> Jeśli nikt nie wróci w ciągu { $time }, para, z której nikogo nie ma, przegrywa.
tournament-match-empty = Nikt nie grał, więc ten mecz zamknięto.
tournament-match-stopped = Ten mecz turniejowy przerwano i nie liczy się do twoich wyników.
tournament-news-follows = 🏆 Dam znać, jak stoi turniej, gdy wszystkie stoły skończą.
tournament-no-more-rounds = Turniej odwołano, więc to był twój ostatni mecz w nim.

tournament-next-match = Trwa runda { $round } z { $rounds }.
tournament-next-other-tables = ⏳ Runda { $following } z { $rounds } ruszy, gdy wszystkie stoły skończą, w ciągu { $minutes } min.
tournament-next-last-tables = ⏳ Końcowe miejsce poznasz, gdy wszystkie stoły skończą, w ciągu { $minutes } min.
tournament-next-deal = Za chwilę runda { $round } z { $rounds }.
tournament-next-place = 🏆 Koniec turnieju. Twoje końcowe miejsce: { $place }
tournament-next-nothing = Nie masz już meczów w tym turnieju.

tournament-joined = Jesteś na liście, a parę ci wylosuję. Karty dostaniesz w naszym prywatnym czacie.
tournament-joined-asking = Jesteś na liście. Teraz druga osoba z pary naciska przycisk z twoim imieniem. Jeśli nikt tego nie zrobi, wylosuję ci parę.
tournament-joined-paired = Jesteście na liście jako para. Karty dostaniesz w naszym prywatnym czacie.
tournament-joined-late = Od następnej rundy zajmujesz miejsce komputera. Karty dostaniesz w naszym prywatnym czacie. Do pucharu trzeba rozegrać połowę meczów pary.
refused-joined-already = Już jesteś na liście. Karty dostaniesz, gdy organizator zacznie turniej.
refused-paired-already = Masz już parę. Żeby ją zmienić, zrezygnuj i zapisz się ponownie.
refused-partner-taken = Ta osoba nie szuka już pary.
refused-tournament-full = W turnieju nie ma więcej miejsc. Limit graczy: { $limit }.
refused-too-few-to-start = Potrzeba { $count ->
    [one] { $count } osoby
    [few] { $count } osób
   *[many] { $count } osób
} albo komputerów, które uzupełnią skład.
refused-tournament-started = Turniej już się zaczął.
refused-no-place-left = Turniej już się zaczął i nie ma miejsc dla spóźnionych.
refused-out-for-good = Po rezygnacji lub usunięciu z tego turnieju nie możesz dołączyć ponownie.
tournament-has-started = Karty do pierwszej rundy są już w prywatnych czatach.
tournament-cards-come = Grasz w turnieju. Karty dostajesz w naszym prywatnym czacie.
tournament-over = Ten turniej się skończył. /tournament w grupie otwiera nowy.
refused-not-in-tournament = Nie grasz w tym turnieju.
tournament-withdrawn = Rezygnacja przyjęta.
tournament-confirm-in-private = Potwierdź w naszym prywatnym czacie.
tournament-exists = Ta grupa ma już turniej, a może mieć tylko jeden naraz.
too-many-tournaments = Organizujesz już lub rozgrywasz { $limit ->
    [one] { $limit } turniej
    [few] { $limit } turnieje
   *[many] { $limit } turniejów
}. Odwołaj jeden, zrezygnuj z jednego albo poczekaj, aż któryś się skończy.
tournament-in-groups = Turnieje odbywają się w grupach. Dodaj mnie do którejś i wyślij tam /tournament.
tournament-admins-only = W tej grupie turniej mogą otworzyć tylko admini.
tournament-organiser-only = Może to zrobić tylko organizator albo admin.
refused-own-pair = Nie możesz usunąć własnej pary. Możesz zrezygnować.
refused-pair-is-out = W tej parze nie ma już kogo usunąć.
refused-last-round = Trwa ostatnia runda. Turniej może teraz odwołać tylko admin, który nie brał w nim udziału.
tournament-pair-removed = Parę usunięto. Jej wyniki zostają.
tournament-pausing = Następna runda czeka na ciebie, najwyżej dwie godziny.
tournament-pause-spent = Dwie godziny tej pauzy minęły, więc rusza następna runda. Po niej znów możesz zrobić pauzę.
tournament-going-on = Turniej toczy się dalej.
tournament-no-votes = Głosowaniem nie da się zakończyć meczu turniejowego ani usunąć z niego graczy. Organizator może usunąć parę, a ty możesz odejść przez /leave.
tournament-not-a-table = W turnieju nie ma głosowań. Organizator lub admin może usunąć parę albo odwołać turniej przyciskiem ⚙️ pod /tournament. Jeśli chodzi ci o stół, odpowiedz na jego wiadomość.
