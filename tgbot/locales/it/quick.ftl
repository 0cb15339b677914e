quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = In attesa: { $count }, contando te
quick-fills = In quattro si parte subito. Dopo { $time }, i posti liberi vanno ai computer.
quick-held-up = ⏳ Al momento non si possono aprire nuovi tavoli. Non perdi il posto in coda, e avrai le carte appena se ne può aprire uno.
quick-delayed = 🐢 Hai abbandonato varie partite rapide nelle ultime 24 ore, quindi prima resti in panchina per { $time }.
quick-as-name = <i>Gli altri vedono il tuo nome, senza cognome. Nascondilo in /ranking per giocare con uno pseudonimo.</i>
quick-as-alias = <i>Il tuo nome è nascosto, quindi giochi con uno pseudonimo.</i>
quick-dealt = La tua partita rapida è iniziata.
quick-cancelled = Annullato: non sei più in attesa. Con /quick cerchi di nuovo.
quick-seated-elsewhere = Hai preso posto a un altro tavolo, quindi non sei più in attesa di una partita rapida.
quick-over = Questa attesa è finita. Con /quick cerchi di nuovo.
quick-lapsed = Mi spiace, non ti ho trovato un tavolo in tempo. Con /quick cerchi di nuovo.
quick-looking-as-pair = 🔎 <b>Cerco rivali per te e { $name }…</b>
quick-waiting-as-pair = In attesa: { $count }, contando voi due
quick-delayed-as-pair = 🐢 Nella vostra coppia c’è chi ha abbandonato varie partite rapide nelle ultime 24 ore, quindi prima restate in panchina per { $time }.
quick-forsaken = Chi faceva coppia con te non è più in attesa, quindi la ricerca è finita. Con /invite apri un tavolo, con /quick cerchi solo per te.
rivals-need-two = «Trova rivali» è per un tavolo con due sole persone.
rivals-busy = Tra voi due c’è chi sta già giocando una partita in tempo reale, o ne aspetta una.
button-find-rivals = Trova rivali
quick-cancel-too-late = Troppo tardi: hai già le carte. Se abbandoni con /leave prima della tua prima mossa, non è una sconfitta.
quick-unreachable = Non posso ancora scriverti. Apri la nostra chat privata e invia lì /quick.
quick-queued = Cerco con chi giocare…
quick-in-private = Cerco con chi giocare. Le tue carte arriveranno nella nostra chat privata.
quick-filled = { $count ->
    [one] 🤖 Nessun altro è arrivato in tempo, quindi l’ultimo posto va a un computer.
   *[other] 🤖 Nessun altro è arrivato in tempo, quindi { $count } posti vanno ai computer.
}
quick-your-alias = Gli altri ti vedono come { $name }.
quick-no-stake = Per te questa partita conta dalla tua prima mossa.
quick-ask-leave = { $name }, vuoi abbandonare la tua partita rapida? { leave-costs }
quick-ask-leave-free = { $name }, vuoi abbandonare la tua partita rapida? { leave-free }
quick-leaving-delays = Chi continua ad abbandonare aspetta di più per la prossima.
quick-left = { left-as-loss } Con /quick ne cerchi un’altra.
quick-left-free = { left-for-free } Con /quick cerchi un’altra partita.
quick-no-kick = Nelle partite rapide non si vota per espellere. Un computer gioca per chi è assente, e con /report tieni una persona fuori dalle tue prossime partite rapide.
report-whom-of-match = 🚩 Quale persona di quella partita vuoi segnalare?
button-report-players = 🚩 Segnala
alias = 🎭 { $number ->
    [0] Lince
    [1] Lontra
    [2] Cicogna
    [3] Airone
    [4] Falco
    [5] Tasso
    [6] Delfino
   *[7] Gabbiano
}
