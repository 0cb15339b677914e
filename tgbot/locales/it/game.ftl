### Italian, written by a language model. See ../README.md.

you = Tu
for-you = 🤖 (per te)
for-them = 🤖 (per { $name })
pair = { $one } e { $other }
colon = :{ " " }
name-unknown = Utente
name-hidden = <i>nome nascosto</i>
cards = { $count ->
    [one] { $count } carta
   *[other] { $count } carte
}
points-short = { $points }{ "\u00A0" }pt
round = Manche { $round }
goal = a { $target }
goal-one-round = manche unica
forfeit = forfait
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } g { $hours } h
colour-red = rosso
colour-blue = blu
colour-green = verde
colour-yellow = giallo

hand-score = Manche { $round } · Noi { $us } – { $them } Loro · { $goal }
hand-score-alone = Manche { $round } · Hai { $points } pt · { $goal }
on-the-table = In tavola: { $card }
top-card = Carta in cima: { $card }
your-hand = La tua mano: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ Tocca a <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> ha davanti un { $card }: { $debt } da pescare
their-turn-four = ⏳ <b>{ $name }</b> può accettare o contestare il +4
prompt-stuck = Non hai carte giocabili: pesca.
prompt-drawn = Hai pescato { $card }, una carta giocabile. Giocala o passa.
prompt-debt = Non puoi girare la penalità a chi segue: pesca { $debt ->
    [one] { $debt } carta
   *[other] { $debt } carte
}.
prompt-debt-or-answer = Pesca { $debt ->
    [one] { $debt } carta
   *[other] { $debt } carte
} e salta il turno, oppure rispondi e gira la penalità a chi segue.
prompt-four =
    <b>Accetta:</b> peschi { $debt ->
        [one] { $debt } carta
       *[other] { $debt } carte
    }.
    <b>Contesta:</b> { $name } ne pesca { $debt } se aveva un’altra carta giocabile. Se no, ne peschi { $wrong } tu.
prompt-four-stack = Oppure gira la penalità a chi segue con un tuo +4.
prompt-seven = ↔ Con un 7 scambi le tue carte con quelle di chi vuoi.
prompt-zero = 🔄 Con uno 0 tutte le mani scorrono di un posto.
prompt-bluff = ⚠️ Il tuo +4 sarebbe un bluff: se viene contestato, peschi 4 carte.
prompt-call = ☝️ Premi Última prima di giocare e nessuno potrà beccarti.
prompt-missed = ⏱ Il tuo ultimo turno è scaduto. Se scade anche questo, subentra un computer.
time-ran-out = ⏱ Tempo scaduto: ho fatto io la mossa per te.
race-you = ❗ <b>Premi subito Última!</b> Se qualcuno ti precede, peschi { $penalty ->
    [one] { $penalty } carta
   *[other] { $penalty } carte
}.
race-rival = ❗ <b>{ $name } non ha dichiarato.</b> Premi Última prima che lo faccia, e pescherà due carte!
race-rival-after-call = ❗ <b>{ $name } non ha dichiarato.</b> { app-race-after-call }
race-partner = <b>Non premere Última:</b> { $name } fa coppia con te e pescherebbe { $penalty ->
    [one] { $penalty } carta
   *[other] { $penalty } carte
}.
race-table = ❗ <b>{ $name } non ha dichiarato Última!</b>
you-are-away = 💤 <b>Un computer sta giocando per te.</b> Tocca «Eccomi» per riprendere il tuo posto.
you-are-awaited = Tocca «Eccomi» per continuare.
paused = ⏸ <b>Sono tutti assenti: la partita è in pausa.</b> Se nessuno torna entro { $time }, si chiude senza risultato.
next-deal = Arrivano le carte della prossima manche…
latecomers = In gioco dalla prossima manche: { $names }
took-over = Hai preso il posto di { $name }, con le sue carte e i suoi punti.
group-lost = 🔇 Al momento non posso scrivere nel tuo gruppo, quindi la partita continua qui.
want-to-end = { $count ->
    [one] 🏳 Una persona vuole smettere. Se sei d’accordo: /end
   *[other] 🏳 { $count } persone vogliono smettere. Se sei d’accordo: /end
}
want-to-remove = { $who ->
    [you] 🚪 Voti per espellerti: { $votes } su { $needed }.
   *[other] 🚪 Voti per espellere { $name }: { $votes } su { $needed }. Se sei d’accordo: /kick
}
deal-hash = 🔒 Hash della distribuzione: <code>{ $hash }</code>
deal-sealed =
    🔒 La distribuzione è sigillata.
    Ecco l’hash del suo seed:
    <code>{ $hash }</code>
deal-seed =
    🔑 Verifica la distribuzione con /replay. Il suo seed:
    <code>{ $seed }</code>
nudge = 🔔 Tocca a te!
nudge-four = 🔔 { $name } ti ha tirato un +4!
nudge-away = 🔔 Il tuo tempo è scaduto: è subentrato un computer.
nudge-paused = 🔔 Il tuo tempo è scaduto: la partita è in pausa.
hand-moved = ↓ Questa schermata ora è più in basso.
left-as-loss = Hai abbandonato questa partita: conta come sconfitta.
left-for-free = Hai abbandonato prima della tua prima mossa, quindi non è una sconfitta.
removed-from-match = Sei fuori da questa partita: l’espulsione viene da un admin, da un voto o da chi gestisce il bot.
you-left = { left-as-loss } Con /play ne inizi un’altra.
you-left-free = { left-for-free } Con /play inizi un’altra partita.
you-were-removed-away = L’espulsione da questa partita è arrivata mentre eri assente, quindi conta come sconfitta. Con /play ne inizi un’altra.
you-were-excused = { removed-from-match } Per te la partita non conta.
you-were-removed = { removed-from-match } Se il tuo posto vince, la vittoria resta tua.

button-draw = Pesca
button-draw-debt = Pesca { $debt }
button-pass = Passa
button-accept = Accetta
button-challenge = Contesta

button-back = Eccomi
button-my-cards = Le mie carte
button-phrases = 💬 Parla
button-mute = 🔇 Silenzia
button-unmute = 🔈 Riattiva
phrase-well-played = Bella mossa
phrase-ha-ha = Ah ah
phrase-wow = Wow
phrase-oh-no = Oh no
phrase-gotcha = Tiè
phrase-good-game = Bella partita
phrase-said = { $phrase } · Gli altri lo vedranno alla prossima mossa.
phrase-too-soon = Una frase alla volta. Riprova tra un attimo.
phrases-muted = Non vedi più cosa dicono gli altri, a nessun tavolo.
phrases-unmuted = Vedi di nuovo cosa dicono gli altri.
last-call = ⏰ Tocca ancora a te. Tempo rimasto: { $time }.
whole-hours = { $hours } h

never-dealt-in = La partita è finita prima del tuo ingresso. Puoi partecipare alla prossima nel gruppo.
closed-ended = Il tavolo è stato chiuso senza risultato. Con /play ne apri un altro.
closed-expired = Nessuno ha dato il via, quindi la lobby si è chiusa. Con /play ne apri un’altra.
closed-queued = Voi due siete in cerca di rivali, quindi questa lobby si è chiusa.
closed-deserted = Non c’è più nessuno, quindi il tavolo si è chiuso. Con /play ne apri un altro.
closed-unattended = Non giocava nessuno, quindi il tavolo si è chiuso senza risultato. Con /play ne apri un altro.
closed-chat-lost = Non posso più scrivere nel tuo gruppo, quindi la sua lobby si è chiusa. Puoi giocare altrove con /play.
closed-meanwhile = Questo tavolo si è chiuso mentre non potevo scriverti. In /stats trovi i tuoi risultati, e con /play ne apri un altro.
