app-reconnecting = Riconnessione…

app-home = Home
app-hello = Giochiamo, { $name }?
app-play-again = Riprendi la partita
app-quick-about = A coppie, con chi cerca una partita
app-invite-about = Un tavolo tutto tuo, con un link
app-all-tables = Tutti i tavoli
app-one-window = Cerchi un altro tavolo? Chiudi questa finestra, poi premi di nuovo il pulsante di quel tavolo.
app-to-table = In corso
app-to-lobby = Da iniziare
app-to-kept = Hai un posto riservato
app-to-private = La tua partita ti aspetta
app-to-watching = Continua a guardare
app-removed = Sei fuori da questo tavolo per espulsione.
app-waiting = { $count ->
    [one] Per ora ci sei solo tu.
   *[other] Siete in { $count } ad aspettare.
} Quando l’anello si esaurisce, i posti liberi vanno ai computer.

app-lobby = Nuovo tavolo
app-lobby-hint = Al via, i posti liberi vanno ai computer.
app-lobby-wait = Hai un posto. Le carte arrivano all’inizio della partita.
app-team = Squadra { $mark }
app-free-seat = Posto libero
app-host = host
app-kept = posto riservato
app-move-here = Siediti qui
app-remove-ask = Espellere { $name }?
app-remove-costs = Non potrà più sedersi a questo tavolo.
app-remove-yes = Espelli
app-computers = Computer
app-more-computers = Un computer in più
app-fewer-computers = Un computer in meno

app-card = { $rank ->
    [S] Stop { $colour }
    [R] Cambio giro { $colour }
   *[other] { $rank } { $colour }
}
app-wild = Jolly
app-wild-four = Jolly +4
app-bluff = Bluff

app-players = Al tavolo
app-hand = Le tue carte
app-partner = in coppia con te
app-computer = Computer
app-stand-in = al suo posto gioca un computer
app-on-turn = di turno
app-us = Noi
app-them = Loro
app-pile = Carte nel mazzo: { $count }
app-debt = { $debt } da pescare
app-clockwise = Si gioca in senso orario
app-anticlockwise = Si gioca in senso antiorario
app-your-turn = Tocca a te
app-their-turn = Tocca a { $name }
app-four = Accetta: peschi { $debt ->
    [one] { $debt } carta
   *[other] { $debt } carte
}. Contesta: { $name } ne pesca { $debt } se era un bluff; se no, ne peschi { $wrong } tu.
app-which-colour = Che colore?
app-swap-with = Scambia le carte con…
app-skipped = Salta
app-reshuffled = Gli scarti sono stati mescolati in un nuovo mazzo
app-was-bluff = È un bluff!
app-was-honest = Era onesto!
app-draws = { $who ->
    [you] Peschi { cards }
   *[other] { $name } pesca { cards }
}
app-missed = Il tuo turno è scaduto. Se scade anche il prossimo, subentra un computer.
app-away = Un computer sta giocando per te
app-paused = In pausa: sono tutti assenti
app-watching = Stai guardando
app-next-deal = Entri in gioco alla prossima manche

app-race-you = Premi subito Última!
app-race = { $count ->
    [one] { $name } non ha dichiarato Última!
   *[other] { $name } non hanno dichiarato Última!
}
app-race-after-call = Premi una volta per dichiarare tu, una seconda per beccare.
app-race-partner = Non premere: { $name } fa coppia con te
app-safe = Al sicuro!
app-escaped = { $who ->
    [you] L’hai fatta franca: nessuno ha premuto in tempo
   *[other] Nessuno ha beccato { $name } in tempo
}
app-caught = In trappola!
app-caught-by = { $who ->
    [you] Hai beccato { $other }
   *[other] { $name } ha beccato { $other }
}
app-caught-you = { $name } ti becca sul fatto

app-round-won = { $who ->
    [you] Hai vinto la manche { $round }!
   *[other] { $name } ha vinto la manche { $round }
}
app-round-blocked = La manche { $round } è bloccata
app-round-fewest = Il mazzo è finito, quindi vince chi ha meno punti in mano.
app-in-hand = { $team }: { $points } in mano
app-you-won = Hai vinto la partita!
app-your-seat-won = Il tuo posto ha vinto la partita
app-they-won = { $count ->
    [one] { $team } vince la partita
   *[other] { $team } vincono la partita
}
app-closed = Il tavolo si è chiuso
app-forfeit = È un forfait: nella coppia perdente non giocava nessuno.
app-forfeit-both = Non giocava nessuno delle due coppie: forfait per entrambe.
app-coins = { $count ->
    [one] moneta
   *[other] monete
}
app-rating = rating
app-verdict-left = Hai abbandonato o eri assente, quindi per te conta come sconfitta e non guadagni nulla.
app-verdict-forfeited = Per te conta come sconfitta e non guadagni nulla.
app-verdict-nothing = Per te questa partita non conta.
app-rematch-by = { $count ->
    [one] { $names } vuole la rivincita
   *[other] { $names } vogliono la rivincita
}
app-watch-rematch = Vai alla rivincita

app-vote-open = C’è una votazione in corso
app-vote-end = Chiudere questo tavolo senza risultato?
app-vote-remove = { $who ->
    [you] Si vota per espellerti
   *[other] Espellere { $name } dal tavolo?
}
app-vote-count = Voti: { $votes } su { $needed ->
    [one] { $needed } necessario
   *[other] { $needed } necessari
}

app-menu = Menu
app-react = Reagisci
app-switch-sound = Suoni
app-switch-haptics = Vibrazione
app-switch-reactions = Mostra le reazioni
app-keys = Tasti: ← → per scegliere, Invio gioca, D pesca, P passa, U è Última.
app-last-moves = Ultime mosse
app-leave = Abbandonare la partita?
app-stay = Resta

live-too-late = Il gioco era già andato avanti, quindi non è cambiato nulla.
live-bad-request = Non ho capito la richiesta, quindi non è cambiato nulla. Chiudi l’app e riaprila.
live-needs-chat = Non posso ancora scriverti. Apri la nostra chat privata e tocca Avvia, poi torna qui.
live-seat-gone = Non hai più un posto a questo tavolo.
live-taken-up = La tua partita contro i computer ti aspettava: riprende da dove si era fermata.
live-ultima-partner = Beccheresti chi fa coppia con te, quindi non ho fatto nulla. Se vuoi davvero, aspetta 2 secondi e premi di nuovo.
live-quick-delayed = Hai abbandonato varie partite rapide nelle ultime 24 ore, quindi aspetti di più.

button-open-table = Apri il tavolo

app-replay = Rivedi mossa per mossa
app-all-hands = Carte scoperte
app-move-before = Mossa precedente
app-move-after = Mossa successiva
app-go-back = Indietro
app-review-later = Tocca a te: l’analisi deve aspettare.

app-badges = Distintivi
app-titles = Titoli
app-themes = Temi
app-page-before = ◀ Indietro
app-page-after = Avanti ▶
