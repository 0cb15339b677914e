quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = Czekających: { $count }, licząc ciebie
quick-fills = Cztery osoby dostają karty od razu. Po { $time } wolne miejsca zajmują komputery.
quick-held-up = ⏳ Nie da się teraz otworzyć nowego stołu. Zachowujesz swoje miejsce, a karty dostaniesz, gdy tylko się da.
quick-delayed = 🐢 Masz kilka porzuconych szybkich meczów z ostatniej doby, więc najpierw musisz odczekać { $time }.
quick-as-name = <i>Inni widzą twoje imię. Ukryj je w /ranking, żeby grać pod pseudonimem.</i>
quick-as-alias = <i>Twoje imię jest ukryte, więc grasz pod pseudonimem.</i>
quick-dealt = Twój szybki mecz się zaczął.
quick-cancelled = Anulowano: już nie czekasz. /quick szuka od nowa.
quick-seated-elsewhere = Siedzisz przy innym stole, więc nie czekasz już na szybki mecz.
quick-over = To czekanie już się skończyło. /quick szuka od nowa.
quick-lapsed = Przepraszam, nie udało się na czas znaleźć ci stołu. /quick szuka od nowa.
quick-looking-as-pair = 🔎 <b>Szukam rywali dla pary: ty i { $name }…</b>
quick-waiting-as-pair = Czekających: { $count }, licząc waszą dwójkę
quick-delayed-as-pair = 🐢 Ktoś z was ma kilka porzuconych szybkich meczów z ostatniej doby, więc najpierw musicie odczekać { $time }.
quick-forsaken = Osoba z twojej pary już nie czeka, więc to koniec szukania. /invite otwiera stół, a /quick szuka meczu tylko dla ciebie.
rivals-need-two = „Szukaj rywali” działa przy stole, przy którym siedzą dokładnie dwie osoby.
rivals-busy = Ktoś z was już gra mecz na żywo albo na taki czeka.
button-find-rivals = Szukaj rywali
quick-cancel-too-late = Za późno: karty już rozdane. Jeśli wyślesz /leave przed swoim pierwszym ruchem, to nie będzie porażka.
quick-unreachable = Nie mogę jeszcze do ciebie pisać. Otwórz nasz prywatny czat i wyślij tam /quick.
quick-queued = Szukam graczy…
quick-in-private = Szukam graczy. Karty dostaniesz w naszym prywatnym czacie.
quick-filled = { $count ->
    [one] 🤖 Nikt więcej nie zdążył, więc ostatnie miejsce zajmuje komputer.
    [few] 🤖 Nikt więcej nie zdążył, więc komputery zajmują { $count } miejsca.
   *[many] 🤖 Nikt więcej nie zdążył, więc komputery zajmują { $count } miejsc.
}
quick-your-alias = Dla innych nazywasz się { $name }.
quick-no-stake = Ten mecz liczy ci się od twojego pierwszego ruchu.
quick-ask-leave = { $name }, opuszczasz szybki mecz? { leave-costs }
quick-ask-leave-free = { $name }, opuszczasz szybki mecz? { leave-free }
quick-leaving-delays = Kto często odchodzi, ten dłużej czeka na następny.
quick-left = { left-as-loss } /quick szuka następnego.
quick-left-free = { left-for-free } /quick szuka następnego.
quick-no-kick = Z szybkiego meczu nie usuwa się nikogo głosowaniem. Za nieobecnych gra komputer, a dzięki /report nie spotkasz danej osoby w następnych.
report-whom-of-match = 🚩 Kogo z tego meczu chcesz zgłosić?
button-report-players = 🚩 Zgłoś
alias = 🎭 { $number ->
    [0] Ryś
    [1] Wydra
    [2] Bocian
    [3] Czapla
    [4] Sokół
    [5] Borsuk
    [6] Delfin
   *[7] Maskonur
}
