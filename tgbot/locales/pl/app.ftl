app-reconnecting = Łączę ponownie…

app-home = Strona główna
app-hello = { $name }, gramy?
app-play-again = Wróć do swojego meczu
app-quick-about = W parach, z tymi, którzy szukają gry
app-invite-about = Własny stół, przez link
app-all-tables = Wszystkie stoły
app-one-window = Szukasz innego stołu? Zamknij to okno i jeszcze raz naciśnij przycisk tamtego stołu.
app-to-table = Gra trwa
app-to-lobby = Jeszcze przed startem
app-to-kept = Czeka na ciebie miejsce
app-to-private = Twój mecz czeka
app-to-watching = Oglądaj dalej
app-removed = Usunięto cię z tego stołu.
app-waiting = { $count ->
    [one] Na razie tylko ty.
    [few] Czekają { $count } osoby, licząc ciebie.
   *[many] Czeka { $count } osób, licząc ciebie.
} Gdy pierścień dobiegnie końca, wolne miejsca zajmą komputery.

app-lobby = Nowy stół
app-lobby-hint = Przy rozdaniu wolne miejsca zajmą komputery.
app-lobby-wait = Masz miejsce. Karty dostaniesz, gdy zacznie się mecz.
app-team = Para { $mark }
app-free-seat = Wolne miejsce
app-host = zaprasza
app-kept = rezerwacja
app-move-here = Usiądź tu
app-remove-ask = { $name }: usunąć?
app-remove-costs = Ta osoba nie usiądzie już przy tym stole.
app-remove-yes = Usuń
app-computers = Komputery
app-more-computers = O jeden komputer więcej
app-fewer-computers = O jeden komputer mniej

app-card = { $rank ->
    [S] Stop ({ $colour })
    [R] Zmiana kierunku ({ $colour })
   *[other] { $rank } ({ $colour })
}
app-wild = Joker
app-wild-four = Joker +4
app-bluff = Blef

app-players = Gracze
app-hand = Twoje karty
app-partner = w parze z tobą
app-computer = Komputer
app-stand-in = w zastępstwie gra komputer
app-on-turn = ma ruch
app-us = My
app-them = Oni
app-pile = Kart w stosie: { $count }
app-debt = do dobrania: { $debt }
app-clockwise = Gra idzie zgodnie z ruchem wskazówek zegara
app-anticlockwise = Gra idzie przeciwnie do ruchu wskazówek zegara
app-your-turn = Twoja kolej
app-their-turn = Teraz gra { $name }
app-four = Przyjmuję: dobierasz { $debt }. Sprawdzam: jeśli to blef, { $name } dobiera { $debt }; jeśli nie, ty dobierasz { $wrong }.
app-which-colour = Jaki kolor?
app-swap-with = Z kim zamieniasz karty?
app-skipped = Stop!
app-reshuffled = Zagrane karty potasowano w nowy stos
app-was-bluff = Blef!
app-was-honest = Bez blefu!
app-draws = { $who ->
    [you] Dobierasz { $count }
   *[other] { $name } dobiera { $count }
}
app-missed = Kolejka ci przepadła. Jeśli przegapisz też następną, zastąpi cię komputer.
app-away = Gra za ciebie komputer
app-paused = Pauza: nikogo nie ma
app-watching = Oglądasz mecz
app-next-deal = Grasz od następnego rozdania

app-race-you = Szybko, naciśnij Última!
app-race = { $count ->
    [1] { $name } jeszcze nie woła Última!
   *[many] { $name } jeszcze nie wołają Última!
}
app-race-after-call = Pierwszym naciśnięciem wołasz za siebie. Drugim łapiesz.
app-race-partner = Nie naciskaj: { $name } gra z tobą w parze
app-safe = Udało się!
app-escaped = { $who ->
    [you] Nikt nie zdążył cię złapać
   *[other] { $name } unika wpadki: nikt nie zdążył
}
app-caught = Wpadka!
app-caught-by = { $who ->
    [you] Łapiesz, { $other } wpada
   *[other] { $name } łapie, { $other } wpada
}
app-caught-you = { $name } cię łapie

app-round-won = { $who ->
    [you] Wygrywasz rozdanie { $round }!
   *[other] { $name } wygrywa rozdanie { $round }
}
app-round-blocked = Rozdanie { $round } zablokowane
app-round-fewest = Stos się skończył, więc wygrywa strona, która ma w ręce najmniej punktów.
app-in-hand = { $team }: { $points } pkt w ręce
app-you-won = Wygrywasz mecz!
app-your-seat-won = Twoja strona wygrywa mecz
app-they-won = { $count ->
    [1] { $team } wygrywa mecz
   *[many] { $team } wygrywają mecz
}
app-closed = Stół zamknięty
app-forfeit = Walkower: w przegranej parze nikt nie grał.
app-forfeit-both = W żadnej parze nikt nie grał, więc obie przegrywają walkowerem.
app-coins = { $count ->
    [one] moneta
    [few] monety
   *[many] monet
}
app-rating = rating
app-verdict-left = Przez odejście lub nieobecność liczy się to jako twoja porażka i nic nie zyskujesz.
app-verdict-forfeited = Liczy się to jako twoja porażka i nic nie zyskujesz.
app-verdict-nothing = Ten mecz ci się nie liczy.
app-rematch-by = { $count ->
    [1] { $names } chce rewanżu
   *[many] { $names } chcą rewanżu
}
app-watch-rematch = Do rewanżu

app-vote-open = Trwa głosowanie
app-vote-end = Zamknąć ten stół bez wyniku?
app-vote-remove = { $who ->
    [you] Trwa głosowanie nad usunięciem ciebie
   *[other] { $name }: usunąć ze stołu?
}
app-vote-count = Głosy: { $votes }, potrzeba { $needed }

app-menu = Menu
app-react = Zareaguj
app-switch-sound = Dźwięk
app-switch-haptics = Wibracje
app-switch-reactions = Pokazuj reakcje
app-keys = Klawisze: ← → wybór, Enter zagrywa, D dobiera, P to pas, U to Última.
app-last-moves = Ostatnie ruchy
app-leave = Opuścić mecz?
app-stay = Zostań

live-too-late = Gra poszła już dalej, więc nic się nie zmieniło.
live-bad-request = Nie udało się tego odczytać, więc nic się nie zmieniło. Zamknij aplikację i otwórz ją ponownie.
live-needs-chat = Nie mogę jeszcze do ciebie pisać. Otwórz nasz prywatny czat, naciśnij Start i wróć tutaj.
live-seat-gone = Nie masz już miejsca przy tym stole.
live-taken-up = Twój mecz z komputerami czekał, więc gramy dalej od tego samego miejsca.
live-ultima-partner = Tak złapiesz osobę ze swojej pary, więc nic nie robię. Jeśli tego chcesz, odczekaj 2 sekundy i naciśnij jeszcze raz.
live-quick-delayed = Masz kilka porzuconych szybkich meczów z ostatniej doby, więc czekasz dłużej.

button-open-table = Otwórz stół

app-replay = Mecz ruch po ruchu
app-all-hands = Karty wszystkich
app-move-before = Poprzedni ruch
app-move-after = Następny ruch
app-go-back = Wstecz
app-review-later = Twoja kolej, więc analiza musi poczekać.

app-badges = Odznaki
app-titles = Tytuły
app-themes = Motywy
app-page-before = ◀ Poprzednia
app-page-after = Następna ▶
