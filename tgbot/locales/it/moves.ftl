move-dealt = Inizia la manche { $round }
move-played = { $who ->
    [you] Hai giocato { $card }
   *[other] { $name } ha giocato { $card }
}
move-drew-turn = { $who ->
    [you] Hai
   *[other] { $name } ha
} pescato { $count ->
    [one] una carta
   *[other] { $count } carte
}
move-drew-nothing = { $who ->
    [you] Non hai trovato nulla da pescare
   *[other] { $name } non ha trovato nulla da pescare
}
move-drew-plus-two = { $who ->
    [you] Hai pescato { cards } per il +2
   *[other] { $name } ha pescato { cards } per il +2
}
move-drew-plus-four = { $who ->
    [you] Hai pescato { cards } per il +4
   *[other] { $name } ha pescato { cards } per il +4
}
move-drew-wrong-challenge = { $who ->
    [you] Era onesto! Hai pescato { cards }
   *[other] Era onesto! { $name } ha pescato { cards }
}
move-drew-caught-bluffing = { $who ->
    [you] Era un bluff! Hai pescato { cards }
   *[other] Era un bluff! { $name } ha pescato { cards }
}
move-drew-caught-uncalled = { $who ->
    [you] Hai pescato { cards } per non aver dichiarato Última
   *[other] { $name } ha pescato { cards } per non aver dichiarato Última
}
move-passed = { $who ->
    [you] Hai passato
   *[other] { $name } ha passato
}
move-skipped = { $who ->
    [you] Hai saltato il turno
   *[other] { $name } ha saltato il turno
}
move-challenged = { $who ->
    [you] Hai contestato il +4
   *[other] { $name } ha contestato il +4
}
move-swapped = { $who ->
    [you] Hai scambiato le carte con { $other }
   *[other] { $name } ha scambiato le carte con { $other }
}
move-swapped-with-you = { $name } ha scambiato le carte con te
move-rotated = Tutte le mani scorrono di un posto
move-called = { $who ->
    [you] Hai dichiarato Última
   *[other] { $name } ha dichiarato Última
}
move-caught = { $who ->
    [you] Hai premuto Última prima di tutti
   *[other] { $name } ha premuto Última prima di tutti
}
move-went-out = { $who ->
    [you] Hai vinto la manche { $round }: +{ $points }
   *[other] { $name } ha vinto la manche { $round }: +{ $points }
}
move-blocked = Manche { $round } bloccata: +{ $points } per { $team }
move-blocked-tie = Manche { $round } bloccata: nessuno fa punti

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Tu: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> per { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Il mazzo è finito, quindi vince chi ha meno punti in mano: { $points } per { $team }, contro { $theirs } per { $other }.
round-tie = È un pareggio: nessuno fa punti.

ultima-called = Última! Sei al sicuro.
ultima-now = ❗ Ti resta una carta. Premi subito Última!
ultima-caught = In trappola! { $name } pesca due carte.
ultima-missed = Ora non c’è nessuno da beccare. Se premi a vuoto, per 2 secondi non puoi beccare nessuno.
ultima-you-were-caught = Troppo tardi: { $name } ha premuto prima di te e hai pescato due carte.
ultima-caught-already = Hai già beccato { $name }.
ultima-beaten = { $name } ha fatto prima e ha beccato { $other }.
ultima-called-already = Hai già dichiarato: sei al sicuro.
ultima-called-first = { $name } ha dichiarato prima ed è al sicuro.
ultima-safe = Nessuno ha premuto in tempo: sei al sicuro.
ultima-window-closed = Troppo tardi: il tempo per beccare { $name } è scaduto.
ultima-partner = Beccheresti { $name }, che fa coppia con te, quindi non ho fatto nulla. Se vuoi davvero, aspetta 2 secondi e premi sotto le tue carte.
ultima-too-soon = Hai premuto da troppo poco. Aspetta 2 secondi.
