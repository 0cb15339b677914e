lobby-pairs = 🌈 <b>Mau-Mau</b> · w parach
lobby-individual = 🌈 <b>Mau-Mau</b> · każdy na każdego
lobby-team = <b>{ app-team }</b>
seat-free = <i>wolne albo komputer</i> 🤖
seat-computer = <i>komputer</i> 🤖
seat-kept = <i>rezerwacja: { $name }</i>
lobby-hint = Naciśnij Dołącz, żeby usiąść. Start może nacisnąć każdy przy stole, a wolne miejsca zajmą komputery.
lobby-hint-kept = To rewanż: miejsca są zarezerwowane przez { $time }. Start zadziała, gdy wszyscy odpowiedzą albo minie ten czas.
lobby-hint-private = Ustaw stół po swojemu i naciśnij Start.
lobby-started = 🌈 Mecz się zaczął. Twoje karty są w naszym prywatnym czacie.
latecomer-offer = { $name }, nie musisz czekać: w jednym z meczów jest miejsce. Możesz zastąpić komputer, a jeśli go nie ma, wejść od następnego rozdania.
rematch-open = 🔁 W twojej grupie szykuje się rewanż. Miejsce czeka na ciebie przez { $time }.
rematch-not-kept = 🔁 Twoja rezerwacja na rewanż wygasła. Wciąż możesz dołączyć, póki jest wolne miejsce.
rematch-missed = 🔁 Rewanż zaczął się bez ciebie. /play zaczyna twój własny mecz.
button-join = Dołącz
button-sit-at = Dosiądź się: { $name }
button-start = Start
button-stand = Wstań
button-set-up = ⚙️ Ustawienia
button-no-latecomers = 🔒 Stały skład
button-allow-latecomers = 🔓 Otwarty skład
button-not-now = Nie teraz
button-side = ⇄ Para { $mark }
button-pairs = W parach
button-individual = Bez par
button-play-now = Graj teraz
button-add-to-group = Dodaj do grupy
button-rules = Jak grać

seated = Masz miejsce. Gdy ktoś naciśnie Start w grupie, dostaniesz karty w naszym prywatnym czacie.
seated-next-round = Grasz od następnego rozdania.
rematch-seated = Masz swoje miejsce. Start w poczekalni może nacisnąć każdy przy stole.
dealt = Twoje karty są w naszym prywatnym czacie.
stood-up = Twoje miejsce zwolniono.
cards-come-here = Tutaj dostaniesz swoje karty do Mau-Mau.
tap-join = { $name }, naciśnij Dołącz, żeby usiąść. Otworzy się nasz prywatny czat, w którym dostaniesz karty.
join-first = Mogą to zrobić tylko osoby przy stole. Najpierw naciśnij Dołącz.
already-started = Mecz już się zaczął.
seats-kept = Miejsca czekają na graczy z poprzedniego meczu. Spróbuj, gdy odpowiedzą.
saved-for-this-table = Zapisano dla tego stołu i jego rewanżów.
set-up-opener = Ustawienia tego stołu zmienia tylko osoba, która go otworzyła, albo admin.
set-up-admins = W tej grupie ustawienia stołu zmieniają tylko admini.
pace-clash = Tempo zostaje bez zmian: ktoś z graczy nie może zająć kolejnego miejsca w takim tempie.
options-changed = 🔔 Właśnie zmieniono: { $changes }
starting-soon = Rozdaję za chwilę, gdy wszyscy zobaczą zmianę.
players-only = Mogą to zrobić tylko gracze przy tym stole.
latecomers-barred = 🔒 Po rozdaniu kart nikt się już nie dosiądzie.
latecomers-allowed = 🔓 Można dosiadać się w trakcie gry.
no-latecomers = Gracze nie pozwalają dosiadać się do tego stołu. /play otwiera nowy.
barred = Usunięto cię z tego stołu i nie możesz już przy nim usiąść.
seated-elsewhere = Masz już miejsce przy innym stole. Najpierw zwolnij je przez /leave.
playing-people = Grasz mecz z innymi ludźmi. Mecz z komputerami zaczniesz, gdy tamten się skończy.
not-a-member = Ten stół jest dla członków jego grupy.
members-hidden = Telegram nie chce mi powiedzieć, kto jest w tej grupie. Jeśli do niej należysz, naciśnij Dołącz albo wyślij /notify w samej grupie.
anonymous = Nie wiem, kim jesteś, gdy piszesz anonimowo lub jako kanał.
play-usage = Wyślij /play, żeby grać w parach, albo /play individual, żeby grać każdy na każdego.
table-exists = Tu już jest stół. /table go pokazuje.
table-closed = Ten stół jest już zamknięty. /play otwiera nowy.
no-table = Nie ma tu stołu. /play otwiera nowy.
no-table-but-seated = Nie ma tu stołu. Twój jest w innym czacie, a /table pokaże go w naszym prywatnym.
solo-under-way = Jesteś w trakcie meczu. /end zamyka go bez żadnych strat, a potem /play individual otwiera następny.
not-playing = Nie siedzisz przy stole. /play zaczyna mecz.
no-hand-yet = Masz miejsce, ale jeszcze nie rozdano ci kart.
too-many-lobbies = Jest teraz za dużo otwartych poczekalni. Spróbuj za kilka minut.
bot-full = Bot ma teraz komplet, a nowy stół spowolniłby grę wszystkim. Spróbuj za 2 minuty.
too-many-lobbies-here = Grupa może mieć naraz { $limit ->
    [one] { $limit } otwartą poczekalnię
    [few] { $limit } otwarte poczekalnie
   *[many] { $limit } otwartych poczekalni
}. Najpierw zacznij grę w jednej albo zamknij ją przez /end.
too-many-empty-lobbies = Masz { $limit ->
    [one] { $limit } otwartą poczekalnię
    [few] { $limit } otwarte poczekalnie
   *[many] { $limit } otwartych poczekalni
} bez graczy. Dołącz do którejś, zamknij którąś przez /end albo poczekaj, aż same się zamkną.
too-many-opened = Od godziny otwierasz bardzo dużo stołów. Spróbuj później. Wciąż możesz dołączać do cudzych.
rematch-too-old = Na ten rewanż już za późno. /play otwiera nowy stół.
rematch-too-late = Trwa tam już inny mecz, więc rewanżu nie będzie.
rematch-not-yours = Rewanż jest dla uczestników meczu. /play otwiera stół dla każdego.
stale-tap = Ten przycisk jest nieaktualny, więc nic się nie zmieniło.
double-tap = To było podwójne naciśnięcie, więc liczy się tylko pierwsze.
stale-command = Ta komenda dotarła do mnie długo po wysłaniu, więc jej nie wykonuję. Jeśli nadal chcesz, wyślij ją jeszcze raz.
not-your-button = Ten przycisk jest dla kogoś innego.
welcome-back = Witaj z powrotem!
slow-down = Za dużo naraz. Odczekaj minutę i spróbuj ponownie.
try-again = Nie udało się i nic się nie zmieniło. Spróbuj jeszcze raz.
groups-only = Ta komenda działa w grupach.
admins-only = Mogą to zmienić tylko admini grupy.
saved = Zapisano.
cancelled = Anulowano. Nic się nie zmieniło.
vote-counted = Gotowe.
vote-withdrawn = Twój głos wycofano.
no-vote-to-withdraw = Nie masz tu głosu do wycofania.
already-out = Za późno: nie ma cię już w tym meczu.
already-answered = Na to pytanie już odpowiedziano.
end-not-allowed = Ten stół mogą zamknąć tylko wszyscy grający razem albo admin, który przy nim nie siedział.
kick-not-allowed = Usunąć kogoś może tylko admin albo większość grających.
kick-not-seated = Tej osoby nie ma przy stole.
kick-yourself = Żeby zwolnić własne miejsce, wyślij /leave.
kick-nobody = Przy stole nie ma nikogo innego.
no-replay = Nie ma jeszcze zakończonego meczu do odtworzenia.
replay-outdated = Ruchy z tego meczu nie zgadzają się już z zasadami bota, więc nie da się go odtworzyć.
forget-while-seated = Siedzisz przy stole. Najpierw dokończ mecz albo opuść go przez /leave.
name-now-hidden = Twoje imię jest teraz ukryte w rankingach globalnych i szybkich meczach.
name-now-shown = Twoje imię jest teraz widoczne w rankingach globalnych i szybkich meczach.
purchase-bought = Kupione i od razu założone!
purchase-already-owned = Już to masz.
purchase-too-few-coins = Masz za mało monet. /challenges pokazuje, jak je zdobyć.
purchase-no-such-item = To nie jest na sprzedaż.
refused-no-such-seat = Nie ma takiego miejsca.
refused-match-over = Mecz się skończył.
refused-round-over = Rozdanie się skończyło.
refused-not-your-turn = To nie twoja kolej.
refused-not-in-hand = Nie masz tej karty.
refused-not-allowed = Teraz nie możesz tego zrobić.
refused-not-seated = Nie grasz przy tym stole.
refused-already-seated = Masz już tu miejsce.
refused-table-full = Stół jest pełny.
refused-seat-kept = Wolne miejsca czekają na graczy z poprzedniego meczu, aż odpowiedzą albo minie ich czas.
refused-no-next-deal = Ten mecz ma tylko jedno rozdanie, więc nie da się dołączyć od następnego.
refused-no-latecomers = Ten mecz w parach już się zaczął.
refused-no-way-back = Już raz przydzielono ci miejsce w tym meczu i nie możesz do niego wrócić.
refused-too-many-for-pairs = W parach grają cztery osoby, a przy stole jest więcej.
refused-too-few-to-kick = Jeden głos usuwa tylko osobę nieobecną. Poproś admina.
refused-result-is-owed = Z tego meczu kogoś usunięto, więc trzeba go rozegrać do końca.
leave-costs = Twoje miejsce zajmie komputer. Nic nie zyskasz, a mecz policzy się jako porażka.
leave-free = Nie było jeszcze twojego ruchu, więc to nie porażka.
stand-is-free = Nie masz tam jeszcze kart, więc nic nie tracisz.
anonymous-admin-plays = Gra anonimowy admin, więc muszę wiedzieć, kto o to prosi.

ask-leave = { $name }, opuszczasz mecz? { leave-costs }
ask-leave-free = { $name }, opuszczasz mecz? { leave-free }
ask-leave-elsewhere = { $name }, twój mecz jest w innym czacie, nie tutaj. Opuszczasz ten mecz? { leave-costs }
ask-stand-elsewhere = { $name }, masz miejsce przy stole w innym czacie, nie tutaj. Zwalniasz je? { stand-is-free }
has-left = { $name } odchodzi od stołu.
ask-leave-which = Co chcesz opuścić? Reszta zostaje bez zmian.
leaving-is-a-loss = Odejście liczy się jako porażka i nic nie zyskujesz.
leaving-is-free = Odejście to nie porażka.
leaving-asks-again = Odejścia nie da się cofnąć, więc zapytam jeszcze raz.
leaving-costs-more = Od mojego pytania coś się zmieniło: odejście od tego stołu to teraz porażka. Odpowiedz jeszcze raz.
your-quick-wait = <b>Czekanie na szybki mecz</b>
leave-in-private = Nie masz tu miejsca, więc pytam w naszym prywatnym czacie, co chcesz opuścić.
button-leave-one = Opuść: { $name }
button-leave-wait = Przestań czekać
ask-end = 🏳 { app-vote-end } Brakuje jeszcze zgody: { $names }
ask-end-who = 🏳 { anonymous-admin-plays } Naciśnij, jeśli zgadzasz się zamknąć ten stół bez wyniku.
end-agreed = 🏳 Stół zamknięto bez wyniku.
ask-kick-whom = Kogo usunąć? Decyduje admin albo większość pozostałych graczy.
kick-no-match = To imię nie pasuje do nikogo przy stole albo pasuje do kilku osób.
ask-kick-who-asks = { anonymous-admin-plays } Naciśnij, jeśli chcesz usunąć tę osobę: { $name }.
ask-kick = { $name }: usunąć ze stołu? { app-vote-count }.
kicked = Usunięto ze stołu: { $name }.
vote-lapsed = To głosowanie się skończyło i niczego nie zmieniło. Głos jest ważny przez jedno rozdanie, chyba że się go wycofa.
question-closed = Stół zamknięto, zanim zapadła decyzja.
ask-forget = { $name }, usunąć twoje imię, poziom, monety, zakupy i wyniki? Tego nie da się cofnąć.
forgotten = Twoje imię i postępy usunięto.
forget-nothing-kept = Anulowano. Nie masz żadnych wyników ani monet do usunięcia.
cancel-too-late = Za późno, żeby anulować: ten mecz już opuszczono albo się skończył.
button-leave = Opuść
button-agree = Zgadzam się
button-unvote = Wycofaj mój głos
button-kick = Usuń: { $name }
button-forget = Tak, usuń dane
button-cancel = Anuluj
button-close = Zamknij

table-number = Stół { $number }
table-of = Stół ({ $name })
table-invited = Stół znajomych
table-quick = Szybki mecz
table-tournament = Turniej
table-solo = Z komputerami
which-table = O który stół chodzi?
no-such-table = Nie widzę takiego stołu, więc nic się nie zmieniło.
playing-here = Już tu grasz. /leave zwalnia twoje miejsce.
too-many-tables-here = Mamy tu już { $limit ->
    [one] { $limit } stół
    [few] { $limit } stoły
   *[many] { $limit } stołów
}, a w żadnej poczekalni nie ma dla ciebie miejsca. /table je pokazuje.
seated-slow-elsewhere = Masz już { $limit ->
    [one] { $limit } miejsce
    [few] { $limit } miejsca
   *[many] { $limit } miejsc
} przy powolnych stołach. Najpierw zwolnij jedno przez /leave.
ask-stand = { $name }, zwalniasz miejsce przy tym stole? { stand-is-free }

notify-here = Napiszę tutaj, gdy w twojej grupie otworzy się następna poczekalnia.
notify-set = 🔔 { $name }, dam ci znać prywatnie, gdy w grupie otworzy się następna poczekalnia.
notify-open-bot = { $name }, nie mogę jeszcze do ciebie pisać. Otwórz tym przyciskiem nasz prywatny czat, a dam ci znać o następnej poczekalni.
notify-open-now = 🌈 Jedna jest właśnie otwarta.
notify-off = 🔕 { $name }, nie będę ci już pisać o poczekalniach tej grupy. Wyślij w niej /notify, żeby znów to włączyć.
notify-usage = Nic się nie zmieniło. Wyślij /notify, żeby dowiedzieć się o następnej poczekalni, albo /notify off, żeby to wyłączyć.
notify-too-many = Czekasz już na poczekalnię w { $limit ->
    [one] { $limit } grupie
    [few] { $limit } grupach
   *[many] { $limit } grupach
}. Najpierw wyślij /notify off w jednej z nich.
notify-off-words = wyłącz wylacz stop nie anuluj
notify-was-off = To powiadomienie jest już wyłączone. Jeśli nadal dostajesz wiadomości o poczekalniach, wyślij /notify off w grupie.
notify-lobby = 🔔 W grupie { $group } otwarto poczekalnię Mau-Mau.
notify-lobby-untitled = 🔔 W twojej grupie otwarto poczekalnię Mau-Mau.
button-open-bot = Otwórz czat
button-notify-off = 🔕 Wyłącz
replay =
    Mecz rozegrany do końca { $time } temu: jego ziarno i wszystkie ruchy. Stół zamknięty bez wyniku nie zostawia pliku. Żeby sprawdzić tasowanie, uruchom
    <code>maumau replay { $file }</code>
replay-barred = Nie mogę wysyłać plików w tym czacie. Admin grupy może na to pozwolić, a /replay w prywatnym czacie wysyła twój ostatni zakończony mecz.
