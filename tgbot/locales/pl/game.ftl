### Polish, written by a language model. See ../README.md.

you = Ty
for-you = 🤖 (za ciebie)
for-them = 🤖 (jako { $name })
pair = { $one } i { $other }
colon = :{ " " }
name-unknown = Gracz
name-hidden = <i>imię ukryte</i>
cards = { $count ->
    [one] { $count } karta
    [few] { $count } karty
   *[many] { $count } kart
}
points-short = { $points }{ "\u00A0" }pkt
round = Rozdanie { $round }
goal = do { $target }
goal-one-round = jedno rozdanie
forfeit = walkower
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } d { $hours } h
colour-red = czerwony
colour-blue = niebieski
colour-green = zielony
colour-yellow = żółty

hand-score = Rozdanie { $round } · My { $us } – { $them } Oni · { $goal }
hand-score-alone = Rozdanie { $round } · Masz { $points } · { $goal }
on-the-table = Na stole: { $card }
top-card = Na wierzchu: { $card }
your-hand = Twoja ręka: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ Teraz gra <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> odpowiada na { $card }, do dobrania: { $debt }
their-turn-four = ⏳ <b>{ $name }</b> może przyjąć albo sprawdzić +4
prompt-stuck = Nic nie pasuje, więc dobierz.
prompt-drawn = Dobrana karta { $card } pasuje. Zagraj ją albo spasuj.
prompt-debt = Nie masz czym przerzucić kary, więc dobierz { $debt }.
prompt-debt-or-answer = Dobierz { $debt } i strać kolejkę albo zagraj kartę, która przerzuci karę dalej.
prompt-four =
    <b>Przyjmuję:</b> dobierasz { $debt }.
    <b>Sprawdzam:</b> { $name } dobiera { $debt }, jeśli dało się zagrać inną kartę. Jeśli nie, ty dobierasz { $wrong }.
prompt-four-stack = Albo przerzuć karę dalej własną kartą +4.
prompt-seven = ↔ Zagrywając 7, zamieniasz się kartami z innym graczem.
prompt-zero = 🔄 Po zagraniu 0 wszyscy podają swoje karty o miejsce dalej.
prompt-bluff = ⚠️ Twoje +4 to będzie blef: jeśli ktoś sprawdzi, dobierasz 4.
prompt-call = ☝️ Naciśnij Última przed zagraniem, a nikt cię nie złapie.
prompt-missed = ⏱ Poprzednia kolejka ci przepadła. Jeśli przegapisz i tę, zastąpi cię komputer.
time-ran-out = ⏱ Czas minął, więc robię ruch za ciebie.
race-you = ❗ <b>Szybko, naciśnij Última!</b> Jeśli ktoś cię wyprzedzi, dobierasz { $penalty }.
race-rival = ❗ <b>{ $name } jeszcze nie woła.</b> Naciśnij Última szybciej, a dobierze dwie karty!
race-rival-after-call = ❗ <b>{ $name } jeszcze nie woła.</b> { app-race-after-call }
race-partner = <b>Nie naciskaj Última:</b> { $name } gra z tobą w parze i dobierze wtedy { $penalty }.
race-table = ❗ <b>{ $name } jeszcze nie woła Última!</b>
you-are-away = 💤 <b>Gra za ciebie komputer.</b> Naciśnij „Wracam”, żeby przejąć karty.
you-are-awaited = Naciśnij „Wracam”, żeby grać dalej.
paused = ⏸ <b>Nikogo nie ma, więc gra jest wstrzymana.</b> Jeśli nikt nie wróci w ciągu { $time }, skończy się bez wyniku.
next-deal = Za chwilę następne rozdanie…
latecomers = Od następnego rozdania w grze: { $names }
took-over = { $name } oddaje ci miejsce, razem z kartami i punktami.
group-lost = 🔇 Nie mogę teraz pisać w twojej grupie, więc mecz toczy się dalej tutaj.
want-to-end = 🏳 { $count ->
    [one] { $count } osoba chce
    [few] { $count } osoby chcą
   *[many] { $count } osób chce
} skończyć grę. Jeśli się zgadzasz: /end
want-to-remove = { $who ->
    [you] 🚪 Głosy za usunięciem ciebie: { $votes } z { $needed }.
   *[other] 🚪 Głosy za usunięciem ({ $name }): { $votes } z { $needed }. Jeśli się zgadzasz: /kick
}
deal-hash = 🔒 Hash tasowania: <code>{ $hash }</code>
deal-sealed =
    🔒 Układ kart jest zapieczętowany.
    Hash jego ziarna:
    <code>{ $hash }</code>
deal-seed =
    🔑 Sprawdź tasowanie przez /replay. Jego ziarno:
    <code>{ $seed }</code>
nudge = 🔔 Twoja kolej!
nudge-four = 🔔 { $name } rzuca ci +4!
nudge-away = 🔔 Twój czas minął, więc gra za ciebie komputer.
nudge-paused = 🔔 Twój czas minął, więc gra jest wstrzymana.
hand-moved = ↓ Ten ekran jest teraz niżej.
left-as-loss = Opuszczasz ten mecz, co liczy się jako porażka.
left-for-free = Odchodzisz przed swoim pierwszym ruchem, więc ten mecz to nie porażka.
removed-from-match = Usunięto cię z tego meczu decyzją admina, głosujących lub obsługi bota.
you-left = { left-as-loss } /play zaczyna nowy.
you-left-free = { left-for-free } /play zaczyna nowy.
you-were-removed-away = Usunięto cię z tego meczu pod twoją nieobecność, więc liczy się jako porażka. /play zaczyna nowy.
you-were-excused = { removed-from-match } Ten mecz ci się nie liczy.
you-were-removed = { removed-from-match } Jeśli twoja strona wygra, zwycięstwo i tak będzie twoje.

button-draw = Dobierz
button-draw-debt = Dobierz { $debt }
button-pass = Pas
button-accept = Przyjmuję
button-challenge = Sprawdzam

button-back = Wracam
button-my-cards = Moje karty
button-phrases = 💬 Powiedz
button-mute = 🔇 Wycisz innych
button-unmute = 🔈 Nie wyciszaj
phrase-well-played = Ładny ruch
phrase-ha-ha = Ha, ha
phrase-wow = Wow
phrase-oh-no = O nie
phrase-gotcha = A masz!
phrase-good-game = Dzięki za grę
phrase-said = { $phrase } · Inni zobaczą to przy następnym ruchu.
phrase-too-soon = Nie wszystko naraz. Spróbuj za chwilę.
phrases-muted = Nie widzisz już, co mówią inni, przy żadnym stole.
phrases-unmuted = Znów widzisz, co mówią inni.
last-call = ⏰ Wciąż twoja kolej. Masz jeszcze { $time }.
whole-hours = { $hours } h

never-dealt-in = Mecz skończył się, zanim rozdano ci karty. Do następnego możesz dołączyć w grupie.
closed-ended = Stół zamknięto bez wyniku. /play otwiera nowy.
closed-expired = Nikt nie zaczął gry, więc poczekalnia się zamknęła. /play otwiera nową.
closed-queued = Wasza para szuka teraz rywali, więc ta poczekalnia się zamknęła.
closed-deserted = Wszyscy odeszli, więc stół zamknięto. /play otwiera nowy.
closed-unattended = Nikt nie grał, więc stół zamknięto bez wyniku. /play otwiera nowy.
closed-chat-lost = Nie mogę już pisać w twojej grupie, więc jej poczekalnia się zamknęła. Możesz wysłać /play gdzie indziej.
closed-meanwhile = Ten stół zamknięto, gdy nie dało się do ciebie napisać. /stats pokazuje twoje wyniki, a /play zaczyna nowy mecz.
