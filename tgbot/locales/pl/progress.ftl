stats-level = <b>{ $xp } XP</b> · poziom { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Miejsce w tym miesiącu: { $rank }. ({ $score } XP)
stats-month-unranked = Miejsce w tym miesiącu: jeszcze brak
stats-skill = Miejsce według siły gry: { $rank }. (rating { $score })
stats-skill-unranked = Miejsce według siły gry: zagraj z ludźmi do 100 lub więcej, w grupie albo przez /invite lub /quick
stats-ranks-hidden = Miejsca globalne: tylko prywatnie
stats-matches = Mecze: { $matches } · wygrane: { $wins } ({ $rate }%)
stats-streak = Seria zwycięstw: { $streak } · rekord: { $best }
stats-best-round = Najlepsze rozdanie: { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
   *[many] { $points } punktów
}
stats-bluffs = Blefy: udane { $away } · wykryte { $caught }
stats-challenges = Trafnie sprawdzone +4: { $won }
stats-ultima = Última: { $calls ->
    [one] { $calls } zawołanie
    [few] { $calls } zawołania
   *[many] { $calls } zawołań
} · { $catches ->
    [one] { $catches } złapanie
    [few] { $catches } złapania
   *[many] { $catches } złapań
}
stats-goals = Ukończone wyzwania dnia i tygodnia: { $count }
stats-partner = Najlepsza para: ty i { $name }
stats-partner-hidden = Najlepsza para: ty i <i>ukryta osoba</i>
stats-never-played = Nie masz jeszcze ukończonego meczu. /learn pokaże, jak grać, a /play zacznie pierwszy!
picture-level = Poziom
picture-results = Ostatnie wyniki
picture-rating = Rating
picture-unrated = Jeszcze bez ratingu
picture-private = Tylko prywatnie
level-newcomer = Świeża krew
level-apprentice = Młody talent
level-regular = Pewna ręka
level-tactician = Tęga głowa
level-veteran = Stara gwardia
level-ace = As
level-master = Ekstraklasa
level-grandmaster = Klasa światowa
level-legend = Legenda

ranking-month = 🏆 <b>XP w tym miesiącu</b> · { $scope }
ranking-skill = 🧠 <b>Siła gry, od początku</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = jeszcze poza rankingiem
ranking-empty-month = W tym miesiącu nikt jeszcze nie ukończył meczu.
ranking-empty-skill = Nikt nie ma jeszcze ratingu. Potrzebny jest mecz do 100 lub więcej, z ludźmi po obu stronach.
ranking-page = Strona { $page } z { $pages }
ranking-own-hidden = Twoje imię jest ukryte, więc swoje miejsce widzisz tylko ty.
ranking-not-yours = To ranking kogoś innego. Wyślij /ranking, żeby dostać własny.
button-ranking-month = Miesiąc
button-ranking-skill = Siła gry
button-ranking-group = Ta grupa
button-ranking-global = Globalnie
button-hide-name = Ukryj imię
button-show-name = Pokaż imię

challenges = 🎯 <b>Wyzwania</b> · { $name }
challenges-daily = <b>Dziś</b> · nowe za { $time }
challenges-weekly = <b>Ten tydzień</b> · nowe za { $time }
challenges-count = <i>Liczą się tylko mecze, które grasz do końca, i dopiero gdy się skończą. Nie liczą się karty dobrane, gdy można było zagrać, ani ruchy wykonane za ciebie.</i>
challenge-finish-matches = Ukończ { $goal ->
    [one] { $goal } mecz
    [few] { $goal } mecze
   *[many] { $goal } meczów
}
challenge-win-rounds = Wygraj { $goal ->
    [one] { $goal } rozdanie
    [few] { $goal } rozdania
   *[many] { $goal } rozdań
}
challenge-play-red = Zagraj { $goal ->
    [one] { $goal } czerwoną kartę
    [few] { $goal } czerwone karty
   *[many] { $goal } czerwonych kart
}
challenge-play-blue = Zagraj { $goal ->
    [one] { $goal } niebieską kartę
    [few] { $goal } niebieskie karty
   *[many] { $goal } niebieskich kart
}
challenge-play-green = Zagraj { $goal ->
    [one] { $goal } zieloną kartę
    [few] { $goal } zielone karty
   *[many] { $goal } zielonych kart
}
challenge-play-yellow = Zagraj { $goal ->
    [one] { $goal } żółtą kartę
    [few] { $goal } żółte karty
   *[many] { $goal } żółtych kart
}
challenge-switch-colour = Zmień kolor bez Jokera { $goal ->
    [one] { $goal } raz
    [few] { $goal } razy
   *[many] { $goal } razy
}
challenge-call-ultima = Zawołaj Última w { $goal ->
    [one] { $goal } rozdaniu
    [few] { $goal } rozdaniach
   *[many] { $goal } rozdaniach
}
challenge-win-match = Wygraj mecz
challenge-score-points = Zdobądź { $goal ->
    [one] { $goal } punkt
    [few] { $goal } punkty
   *[many] { $goal } punktów
}
challenge-go-out = Wygraj rozdanie własną ostatnią kartą
challenge-play-skips = Zagraj { $goal ->
    [one] { $goal } kartę
    [few] { $goal } karty
   *[many] { $goal } kart
} Stop
challenge-play-reverses = Zagraj { $goal ->
    [one] { $goal } Zmianę
    [few] { $goal } Zmiany
   *[many] { $goal } Zmian
} kierunku
challenge-play-plus-twos = Zagraj { $goal ->
    [one] { $goal } kartę
    [few] { $goal } karty
   *[many] { $goal } kart
} +2
challenge-play-wilds = Zagraj { $goal ->
    [one] { $goal } zwykłego Jokera
    [few] { $goal } zwykłe Jokery
   *[many] { $goal } zwykłych Jokerów
}
challenge-play-honest-fours = Zagraj uczciwie { $goal ->
    [one] { $goal } kartę
    [few] { $goal } karty
   *[many] { $goal } kart
} +4
challenge-play-drawn = Gdy nic nie pasuje, dobierz kartę i ją zagraj, { $goal ->
    [one] { $goal } raz
    [few] { $goal } razy
   *[many] { $goal } razy
}
challenge-play-twins = Połóż kartę na identyczną { $goal ->
    [one] { $goal } raz
    [few] { $goal } razy
   *[many] { $goal } razy
}
challenge-pass-on-plus-two = Przerzuć dalej karę za +2, { $goal ->
    [one] { $goal } raz
    [few] { $goal } razy
   *[many] { $goal } razy
}
challenge-stop-rivals = Rzuć ⊘, +2 lub +4 rywalowi z jedną lub dwiema kartami, { $goal ->
    [one] { $goal } raz
    [few] { $goal } razy
   *[many] { $goal } razy
}
challenge-win-big-rounds = Wygraj { $goal ->
    [one] { $goal } rozdanie
    [few] { $goal } rozdania
   *[many] { $goal } rozdań
} za co najmniej 50 punktów
challenge-catch-ultima = Złap rywala, który nie zawołał Última
challenge-week-play-days = Ukończ po jednym meczu w { $goal ->
    [one] { $goal } dniu
    [few] { $goal } różnych dniach
   *[many] { $goal } różnych dniach
}
challenge-week-win-matches = Wygraj { $goal ->
    [one] { $goal } mecz
    [few] { $goal } mecze
   *[many] { $goal } meczów
}
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Wygraj { $goal ->
    [one] { $goal } rozdanie
    [few] { $goal } rozdania
   *[many] { $goal } rozdań
}, kończąc kartą funkcyjną
challenge-week-get-away-with-bluff = Zablefuj bezkarnie
challenge-week-go-out-on-four = Wygraj rozdanie, kończąc kartą +4
challenge-week-catch-bluff = Wykryj blef

achievements = <b>Osiągnięcia</b> · { $earned } z { $total }
achievements-so-far = na razie { $progress }
achievement-first-match = Pierwsze koty za płoty
achievement-first-match-goal = ukończ mecz
achievement-first-win = Pierwsza wygrana
achievement-first-win-goal = wygraj mecz
achievement-hundred-matches = Setka
achievement-hundred-matches-goal = ukończ { $goal ->
    [one] { $goal } mecz
    [few] { $goal } mecze
   *[many] { $goal } meczów
}
achievement-beat-people = Postrach stołu
achievement-beat-people-goal = wygraj { $goal ->
    [one] { $goal } mecz
    [few] { $goal } mecze
   *[many] { $goal } meczów
} przeciw ludziom
achievement-beat-master = Mistrz na deskach
achievement-beat-master-goal = wygraj mecz przeciw Mistrzowi, w parach i bez zasad domowych
achievement-win-streak = Dobra passa
achievement-win-streak-goal = wygraj { $goal ->
    [one] { $goal } mecz
    [few] { $goal } mecze
   *[many] { $goal } meczów
} z rzędu
achievement-days-running = Dzień w dzień
achievement-days-running-goal = graj przez { $goal ->
    [one] { $goal } dzień
    [few] { $goal } dni
   *[many] { $goal } dni
} z rzędu
achievement-huge-round = Rozbity bank
achievement-huge-round-goal = zdobądź { $goal ->
    [one] { $goal } punkt
    [few] { $goal } punkty
   *[many] { $goal } punktów
} w jednym rozdaniu
achievement-shutout = Do zera
achievement-shutout-goal = wygraj mecz z co najmniej dwóch rozdań, nie przegrywając żadnego
achievement-comeback = Wielki powrót
achievement-comeback-goal = wygraj, odrabiając 50 punktów straty
achievement-long-chain = Reakcja łańcuchowa
achievement-long-chain-goal = podbij karę za +2 do 6 kart
achievement-bluffer = W żywe oczy
achievement-bluffer-goal = zablefuj bezkarnie { $goal ->
    [one] { $goal } raz
    [few] { $goal } razy
   *[many] { $goal } razy
}
achievement-lie-detector = Wykrywacz kłamstw
achievement-lie-detector-goal = wykryj { $goal ->
    [one] { $goal } blef
    [few] { $goal } blefy
   *[many] { $goal } blefów
}
achievement-quick-finger = Szybki palec
achievement-quick-finger-goal = złap { $goal ->
    [one] { $goal } rywala
    [few] { $goal } rywali
   *[many] { $goal } rywali
} na braku Última

shop =
    🛍 <b>Sklep</b> · { $name }
    Masz { $coins ->
        [one] { $coins } monetę
        [few] { $coins } monety
       *[many] { $coins } monet
    } 🪙
shop-hint = Odznaki i tytuły widać przy twoim imieniu, a motywy na twoich stołach. Monety zdobywasz w /challenges.
button-plain-name = Samo imię
name-now-plain = Nie nosisz odznaki ani tytułu. Żeby założyć coś, co już masz, naciśnij to.
item-clover = Koniczyna
item-sardine = Sardynka
item-rooster = Kogut
item-fox = Lis
item-top-hat = Cylinder
item-crown = Korona
item-lucky = Fuks
item-night-owl = Sowa
item-poker-face = Poker face
item-card-shark = Rekin
item-big-bad = Postrach
item-classic = Klasyka
item-azulejo = Azulejo
item-midnight = Północ
item-sunset = Zmierzch

button-remind = Przypominaj mi
button-no-reminder = Bez przypomnień
button-keep-reminding = 🔔 Przypominaj dalej
button-stop-reminding = 🔕 Nie przypominaj
reminder = 🌈 <b>Może partyjka?</b> Dzisiejsze wyzwania:
reminder-last = Poprzednie zostały bez odpowiedzi, więc to moje ostatnie przypomnienie.
reminder-on = 🔔 Przypomnę ci mniej więcej o tej porze, w dni, gdy nie zagrasz. Po { $count ->
    [one] { $count } przypomnieniu
    [few] { $count } przypomnieniach
   *[many] { $count } przypomnieniach
} z rzędu bez odpowiedzi przestanę.
reminder-off = 🔕 Koniec przypomnień.
reminder-where = Możesz to zmienić w /challenges.

button-season = Wyniki
button-season-people = Osoby
button-season-pairs = Pary
season-people = 📅 <b>Wyniki</b> · { $month }
season-pairs = 📅 <b>Wyniki par</b> · { $month }
season-legend = <i>wygrane / rozegrane · punkty zdobyte–stracone</i>
season-legend-abandoned = <i>🚪 odejście lub walkower, w tabeli gorsze od porażki</i>
season-empty = Jeszcze nie ma wyników. Potrzebny jest mecz w tej grupie, z ludźmi po obu stronach.
season-no-pairs = Żadna para nie ma wyniku. Potrzeba dwóch osób w parze, grających przeciw ludziom.
season-over = { $count ->
    [1] 🏆 <b>Najlepszy wynik miesiąca: { $month }</b>
   *[many] 🏆 <b>Najlepsze wyniki miesiąca: { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b>, wygrane: { $won } z { $played }
season-best-pair = 🤝 Najlepsza para: <b>{ $name }</b>, wygrane: { $won } z { $played }
season-see-ranking = Cała tabela jest w /ranking, pod przyciskiem Wyniki.

history-group = 📜 <b>Historia tej grupy</b>
history-own = 📜 <b>Twoja historia</b>
history-empty = Nie ma tu żadnego zakończonego meczu. /play zaczyna nowy!
history-files = Wybierz numer, żeby zobaczyć analizę meczu, albo 📄, żeby dostać plik z zapisem.
history-kind = { $kind ->
    [solo] Z komputerami
    [invited] Z zaproszenia
    [quick] Szybki mecz
    [tournament] Mecz turniejowy
   *[other] Mecz
}
history-outcome = { $outcome ->
    [won] twoja wygrana
    [lost] twoja porażka
    [forfeited] oddany walkowerem
    [nothing] nie liczy ci się
   *[left] opuszczony przez ciebie
}
history-no-result = Zamknięty bez wyniku
history-left = 🚪 Odejście: { $names }
history-nothing = Nie zaliczono: { $names }
history-computer = 🤖 komputer
history-computers = 🤖 Dwa komputery
history-nobody-won = Nikt nie wygrał
history-more = i jeszcze { $count }
history-tournament = 🏆 Turniej · { $pairs ->
    [one] { $pairs } para
    [few] { $pairs } pary
   *[many] { $pairs } par
} · { $rounds ->
    [one] { $rounds } runda
    [few] { $rounds } rundy
   *[many] { $rounds } rund
}
history-place = Twoje miejsce: { $place }. ({ $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
   *[many] { $wins } wygranych
})
button-newer = ◀ Nowsze
button-older = Starsze ▶

replay-missing = Ten mecz nie ma pliku: nie rozegrano go do końca albo nie jest już przechowywany.

stats-trophies = 🏆 Wygrane turnieje: { $count }
stats-rivals = <b>Rywale</b> (wygrane–porażki)
stats-levels = <b>Z komputerami</b> (wygrane–porażki)
stats-form-first = 🎓 Dobre decyzje w ostatnim ocenionym meczu: { $now }%
stats-form = 🎓 Dobre decyzje w { $count ->
    [one] { $count } ostatnim ocenionym meczu
    [few] { $count } ostatnich ocenionych meczach
   *[many] { $count } ostatnich ocenionych meczach
}: { $bars } z { $before }% na { $now }%
stats-rival-met = w { $count ->
    [one] { $count } meczu
    [few] { $count } meczach
   *[many] { $count } meczach
}
