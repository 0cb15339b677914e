button-review = Analisi
button-review-mistakes = { $count ->
    [one] Correggi il tuo errore
   *[other] Correggi i tuoi { $count } errori
}
button-review-best = La tua mossa migliore
button-review-reveal = Soluzione
button-review-again = Riprova
button-review-next = Avanti
button-review-summary = Riepilogo
button-replay-file = File del replay

review-missing = Si può analizzare solo una partita conclusa, finché viene conservata.
review-not-yours = Solo chi ha giocato una partita può analizzarla.
review-too-often = Puoi aprire { $limit } analisi al minuto. Riprova tra un attimo.
review-sent = La tua analisi è nella nostra chat privata.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Per questa partita non c’è un verdetto. Il gioco si valuta solo a coppie, a 100 punti o a manche unica, senza varianti.
review-chances = Probabilità di vittoria della tua squadra
review-aside = Per te questa partita è stata decisa dal tempo, da un forfait o da un abbandono, quindi qui vedi solo com’è andato il gioco.
review-won-cards = Le due squadre hanno giocato più o meno alla pari, quindi hai vinto grazie alle carte.
review-won-play = Hai vinto soprattutto grazie al gioco della tua squadra.
review-won-both = Hai vinto soprattutto grazie alle carte, e il gioco della tua squadra ha aiutato.
review-won-cards-alone = Hai vinto grazie alle carte: i rivali hanno giocato meglio.
review-lost-cards = Le due squadre hanno giocato più o meno alla pari, quindi hai perso per colpa delle carte.
review-lost-play = Hai perso soprattutto perché i rivali hanno giocato meglio.
review-lost-both = Hai perso soprattutto per colpa delle carte, ma i rivali hanno anche giocato meglio.
review-lost-cards-alone = Hai perso per colpa delle carte: la tua squadra ha giocato meglio.
review-shares = Dal 50% di probabilità iniziale: carte { $luck }, gioco { $play }.

review-grade = Le tue buone scelte: { $good } su { $choices }.
review-no-choices = Non hai avuto scelte da fare.
review-no-mistake = Non hai fatto errori evidenti.
review-caught = Non dichiarare Última ti ha fatto pescare { $count ->
    [one] una volta
   *[other] { $count } volte
}. Premi prima di giocare.

review-mistake = Errore { $number } di { $count }
review-held = Avevi in mano: { $cards }
review-try = Hai scelto { $move }. Cosa c’era di meglio?
review-tried-best = ✅ { $move }: esatto!
review-tried-as-good = ✅ { $move }: vale più o meno quanto la mossa migliore.
review-tried-worse = ❌ { $move }: c’è di meglio.
review-better = La mossa migliore: { $move }. { $reason }
review-cost = In partita, { $move } ha ridotto la tua probabilità di vittoria di circa { $points } su 100.
review-found = Hai scelto { $move }, come avrebbe fatto il Maestro. { $reason }
