welcome =
    🌈 <b>Witaj w Mau-Mau!</b>

    { welcome-pitch }

    Zagraj od razu z komputerami, znajdź ludzi do gry albo dodaj mnie do grupy i wyślij tam /play.
welcome-pitch = Pozbądź się kart przed innymi. Przebijaj +2, blefuj kartą +4 i nie zapomnij nacisnąć Última.
welcome-group =
    🌈 <b>Mau-Mau już tu jest!</b>
    Wyślij /play@{ $bot }, żeby otworzyć stół. Każdy dostaje karty prywatnie, a wolne miejsca zajmują komputery.
help = <b>Komendy Mau-Mau</b>
help-more =
    /play to gra dwóch par. Żeby zagrać każdy na każdego, w 2–10 osób, wyślij
    <code>/play individual</code>
help-at-a-table =
    <b>Przy stole</b>
    /hand znów pokazuje twoje karty, /end zamyka stół bez wyniku, a /kick usuwa gracza.
not-understood = Rozumiem tylko komendy. Spróbuj /play albo /help.
unknown-command = Nie znam tej komendy. Listę znajdziesz w /help.
unknown-nearest = Nie znam tej komendy. Chodzi ci o /{ $name }?
rules-deck =
    <b>Talia: 108 kart</b>
    ×2 to po dwie takie karty.
    = 20 to 20 punktów za każdą.
    🔴 czerwony · 🔷 niebieski
    💚 zielony · ⭐ żółty
    ⊘ Stop · ⇄ Zmiana kierunku · 🌈 Joker
rules = <b>Jak grać w Mau-Mau</b>
rules-pairs = Grają cztery osoby w dwóch parach, po siedem kart na osobę.
rules-individual = Gra od 2 do 10 osób, każdy na każdego, po siedem kart.
rules-target = Wygrywa ten, kto pierwszy zdobędzie { $target ->
    [one] { $target } punkt
    [few] { $target } punkty
   *[many] { $target } punktów
}.
rules-one-round = O meczu decyduje jedno rozdanie.
rules-turn =
    <b>W swojej kolejce</b>
    Zagraj kartę w tym samym kolorze, z tą samą cyfrą albo z tym samym symbolem co karta na stole.
rules-draw-one = Albo dobierz jedną: jeśli pasuje, możesz ją zagrać.
rules-draw-until-fit = Albo dobieraj, aż trafisz na pasującą, i wtedy ją zagraj lub zatrzymaj.
rules-cards =
    <b>Karty funkcyjne</b>
    ⊘ Następny gracz traci kolejkę.
    ⇄ Gra zmienia kierunek.
    +2 Następny gracz dobiera dwie karty i traci kolejkę albo przebija własnym +2 i przerzuca całą karę dalej.
    🌈 Pasuje do wszystkiego i pozwala wybrać kolor.
    🌈+4 Tak samo, a następny gracz dobiera cztery karty i traci kolejkę.
rules-stacking = Kartą +4 zawsze można przebić +2 lub +4 i przerzucić całą karę dalej.
rules-duel = W grze we dwójkę ⇄ działa jak ⊘.
rules-bluffing =
    <b>Blef</b>
    +4 jest uczciwe tylko wtedy, gdy nie masz innej karty do zagrania. Następna osoba może cię sprawdzić. Jeśli to blef, ty dobierasz te cztery karty, a ona gra dalej. Jeśli nie, ona dobiera sześć.
rules-stacking-is-honest = Nie można sprawdzić +4, które przebija karę.
rules-ultima =
    <b>Última</b>
    Została ci jedna karta? Naciśnij Última przed innymi, inaczej dobierasz dwie. Dla pewności naciśnij w swojej kolejce, gdy masz jeszcze dwie karty. Po naciśnięciu na próżno przez dwie sekundy nikogo nie złapiesz.
rules-scoring-pairs =
    <b>Punktacja</b>
    Zagraj ostatnią kartę, a twoja para dostanie punkty za karty rywali.
rules-scoring-with-partner =
    <b>Punktacja</b>
    Zagraj ostatnią kartę, a twoja para dostanie punkty za karty rywali i drugiej osoby z pary.
rules-scoring-individual =
    <b>Punktacja</b>
    Zagraj ostatnią kartę, a dostaniesz punkty za karty wszystkich pozostałych.
rules-values =
    0–9: tyle, ile na karcie
    ⊘ ⇄ +2: 20 punktów
    🌈 🌈+4: 50 punktów
rules-blocked = Gdy nie ma już czego dobrać i nikt nie zagrywa karty, rozdanie jest zablokowane: wygrywa je strona, która ma w ręce najmniej punktów. Przy remisie nikt nie punktuje.
rules-without-teams =
    <b>Każdy na każdego</b>
    Dla 2–10 osób. Kto wygrywa rozdanie, dostaje punkty za karty wszystkich pozostałych. { rules-duel }
rules-clock =
    <b>Nieobecność i odejście</b>
    Na kolejkę masz { $time }. Gdy czas minie, dobierasz i pasujesz. Po dwóch takich kolejkach z rzędu gra za ciebie komputer, aż wrócisz. Gdy nie ma nikogo, mecz zostaje wstrzymany, a jeśli nikt nie wróci, kończy się bez wyniku. Odejście lub wykonanie mniej niż połowy swoich ruchów liczy się jako porażka i nic nie daje.
rules-no-clock =
    <b>Nieobecność i odejście</b>
    Tutaj, z komputerami, grasz bez zegara. Mecz czeka na ciebie tydzień, a potem kończy się bez wyniku. Odejście liczy się jako porażka i nic nie daje. W grze z ludźmi każda kolejka ma limit czasu.
button-play = Graj
button-to-challenges = 🎯 Wyzwania
button-to-ranking = 🏆 Ranking
button-to-shop = 🛍 Sklep
button-to-history = 📜 Historia
button-to-export = 📦 Eksport
button-to-forget = 🗑 Usuń dane
button-to-report = 🚩 Zgłoś kogoś

welcome-new =
    🌈 <b>Witaj w Mau-Mau!</b>

    { welcome-pitch }

    Pierwszy raz? Jedno rozdanie ze wskazówkami nauczy cię gry.
next-challenge = Następne w /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Od teraz grasz z Ekspertami, chyba że masz wybrany poziom w /settings.
about-level-private = Jeśli nic nie wybierzesz, do pierwszej wygranej obowiązuje poziom Łatwy, a potem Ekspert.

button-learn = 🎓 Naucz się w 2 minuty
button-leave-lesson = Opuść lekcję
button-resume-lesson = Wróć do lekcji
lesson-elsewhere = 🎓 Lekcja to jedno rozdanie ze wskazówkami, w naszym prywatnym czacie.
lesson-heading = 🎓 <b>Lekcja</b> · krok { $step } z { $steps }
lesson-intro = Ty i { $partner } gracie w parze. Liczby u góry mówią, kto ma ile kart. Kto pierwszy pozbędzie się wszystkich, wygrywa rozdanie.
lesson-cards = Twoje karty: { $cards }
lesson-colour = Karta pasuje, jeśli ma ten sam kolor co karta na stole. Naciśnij { $move }.
lesson-number = Nie masz już czerwonych. Ale ta sama cyfra też pasuje, a przy tym zmienia kolor. Naciśnij { $move }.
lesson-draw = Ani niebieskiej, ani 7. Gdy nic nie pasuje, bierzesz kartę. Naciśnij { $move }.
lesson-keep = 🌈+4 pasuje do wszystkiego, a następny gracz dobiera cztery karty. Świeżo dobraną kartę wolno zagrać, ale tę zostaw na później: naciśnij { $move }.
lesson-chain = Po +2 dobierasz dwie karty i tracisz kolejkę, chyba że przebijesz dowolnym +2. Naciśnij { $move }, a { $next } będzie mieć cztery do dobrania.
lesson-skip = ⊘ zabiera kolejkę następnemu graczowi. Niech { $next } poczeka: naciśnij { $move }.
lesson-reverse = ⇄ odwraca kierunek gry. Naciśnij { $move } i spójrz na strzałki.
lesson-catch = { $previous } ma ostatnią kartę i jeszcze nie woła. Naciśnij { $move } szybciej, a dobierze dwie!
lesson-unaided = Teraz bez pomocy: zagraj kartę, która pasuje kolorem lub cyfrą.
lesson-challenge = Jeśli przyjmiesz, dobierasz 4. Ale { $next } ma mnóstwo kart, a +4 jest uczciwe, tylko gdy nic innego nie pasuje. Naciśnij { $move }: jeśli to blef, rywal dobiera 4. Jeśli nie, ty dobierasz 6.
lesson-bluff = Masz nosa! Grasz dalej. Teraz ty zablefuj: twoja 💚1 pasuje, ale nikt o tym nie wie. 🌈 pozwala wybrać kolor, więc weź kolor swojej ostatniej karty. Naciśnij { $move }.
lesson-call = Ostatnia karta! Szybko, naciśnij { $move }: jeśli rywal cię wyprzedzi, dobierasz dwie. W meczu możesz też nacisnąć tuż przed zagraniem.
lesson-out = Nikt nie sprawdził twojego blefu. Naciśnij { $move } i wygraj rozdanie.
lesson-another-move = Zasady na to też pozwalają, ale w tej lekcji następny ruch to { $move }.
lesson-no-ultima = Última przydaje się przy czyjejś ostatniej karcie, a to nie ten moment. Naciśnij { $move }.
lesson-scoring =
    Ktokolwiek z was skończy, para dostaje punkty za karty rywali: cyfry według wartości, ⊘ ⇄ +2 po 20, 🌈 po 50. To, co { $partner } ma jeszcze w ręce, nic was nie kosztuje. Mecz wygrywa para, która pierwsza dojdzie do { $target }.
lesson-done = 🏅 <b>{ $title }</b> · Czas na prawdziwy mecz.
lesson-left = Lekcja przerwana. /learn zaczyna ją od nowa, kiedy tylko zechcesz.
achievement-lesson = Lekcja odrobiona
achievement-lesson-goal = ukończ lekcję

button-hint = Porada
hint-likely-bluff = To +4 to pewnie blef.
hint-worth-the-risk = Może być uczciwe, ale warto zaryzykować.
hint-likely-honest = To +4 jest pewnie uczciwe.
hint-not-worth-the-risk = To może być blef, ale pomyłka za dużo kosztuje.
hint-nothing-fits = Nic nie pasuje.
hint-no-answer = Nie masz karty, która przerzuci karę dalej.
hint-avoids-bluff = Twoje +4 byłoby blefem.
hint-keeps-fit = Pasującą kartę zachowujesz na później.
hint-goes-out = Tak wygrywasz rozdanie.
hint-passes-debt = Przerzucasz całą karę dalej.
hint-bluff = Blef, ale warto spróbować.
hint-honest-four = To nie blef, więc nic nie ryzykujesz.
hint-drawn-fits = Dobrana karta pasuje.
hint-only-fit = Tylko ta karta pasuje.
hint-sheds-a-card = Masz o kartę mniej, a po dobraniu byłoby o jedną więcej.
hint-trades-well = Po zamianie masz mniej kart.
hint-stops-rival = Rywal traci kolejkę.
hint-turns-away = Odwracasz grę od rywala, który ma najmniej kart.
hint-saves-wild = Zachowujesz 🌈 na później.
hint-sheds-points = Pozbywasz się większej liczby punktów.
hint-keeps-colour = Zostaje ci więcej kart w tym kolorze.
hint-empties-colour = To twoja ostatnia karta w tym kolorze.
hint-has-twin = Masz drugą taką samą.
hint-suits-partner = Osoba z twojej pary ma większą szansę coś dołożyć.
hint-foils-rivals = Rywale mają mniejszą szansę coś dołożyć.
hint-on-balance = W sumie to najlepszy ruch.
hint-call = ☝️ Najpierw naciśnij Última.

private-only = To sprawa na nasz prywatny czat. Poproś mnie o to tam.
privacy-what =
    🔒 <b>Co przechowuję</b>
    Twój identyfikator w Telegramie, imię i język; twoje ustawienia, wyniki, monety i zakupy; oraz twoje mecze, z ich ruchami i grupami. Żadnych nazw użytkownika ani numerów telefonu, ani żadnej wiadomości po jej obsłużeniu.
    Inni gracze widzą twoje imię i wyniki. W /ranking możesz ukryć imię w rankingach globalnych i szybkich meczach.
privacy-how-long =
    <b>Jak długo</b>
    Twoje imię i postępy zostają, dopóki ich nie usuniesz.
privacy-for-good = Zakończone mecze grupy zostają na zawsze, ale bez twojego identyfikatora, gdy go usuniesz.
privacy-days = Ruchy z zakończonego meczu są usuwane po { $days ->
    [one] { $days } dniu
    [few] { $days } dniach
   *[many] { $days } dniach
}.
privacy-measures = Jeśli obsługa bota cię zbanuje, zastąpi twoje imię lub usunie twoje dane, zostaje o tym notatka, z twoim identyfikatorem i powodem, jeśli go podano.
privacy-reports = W zgłoszeniu zapisuję, kto je wysłał, kogo dotyczy, dlaczego i kiedy. Dopóki obsługa bota go nie rozpatrzy, zawiera też swój mecz i zostaje, nawet jeśli usuniesz dane: z twoim identyfikatorem, gdy dotyczy ciebie, a bez niego, gdy pochodzi od ciebie. Nikt się nie dowiaduje, kto go zgłosił. Zgłoszenie sprawia też, że nie traficie na siebie w szybkich meczach.
privacy-rights =
    /export wysyła ci kopię twoich danych.
    /forget je usuwa.
privacy-contact =
    <b>Kogo pytać</b>
    Obsługa bota: { $contact }
privacy-no-contact =
    <b>Kogo pytać</b>
    Obsługę bota, która nie zostawiła tu kontaktu. Zajrzyj do profilu bota albo zapytaj osobę, która ci go pokazała.
export = Twoje dane. /privacy je objaśnia, /replay wysyła ruchy z twojego ostatniego meczu, a /forget usuwa dane.
export-too-often = Dane możesz pobrać { $limit ->
    [one] { $limit } raz
    [few] { $limit } razy
   *[many] { $limit } razy
} na godzinę. Ostatni plik jest wyżej, a o nowszy poproś później.
