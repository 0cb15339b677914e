### Dutch, written by a language model. See ../README.md.

you = Jij
for-you = 🤖 (voor jou)
for-them = 🤖 (voor { $name })
pair = { $one } en { $other }
colon = :{ " " }
name-unknown = Speler
name-hidden = <i>verborgen</i>
cards = { $count ->
    [one] { $count } kaart
   *[other] { $count } kaarten
}
points-short = { $points ->
    [one] { $points }{ "\u00A0" }pt
   *[other] { $points }{ "\u00A0" }ptn
}
round = Ronde { $round }
goal = tot { $target }
goal-one-round = één ronde
forfeit = forfait
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } u { $minutes } min
days = { $days } d { $hours } u
colour-red = rood
colour-blue = blauw
colour-green = groen
colour-yellow = geel

hand-score = Ronde { $round } · Wij { $us } – { $them } Zij · { $goal }
hand-score-alone = Ronde { $round } · Jij hebt { $points } · { $goal }
on-the-table = Op tafel: { $card }
top-card = Bovenste kaart: { $card }
your-hand = Jouw hand: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ <b>{ $name }</b> is aan de beurt
their-turn-debt = ⏳ <b>{ $name }</b> krijgt een { $card }: { $debt } te pakken
their-turn-four = ⏳ <b>{ $name }</b> mag de +4 accepteren of aanvechten
prompt-stuck = Je kunt niet, dus je moet pakken.
prompt-drawn = Je pakte { $card }, en die kan erop. Speel de kaart of pas.
prompt-debt = Je kunt de strafkaarten niet doorgeven, dus pak er { $debt }.
prompt-debt-or-answer = Pak er { $debt } en verlies je beurt, of speel een kaart die de strafkaarten doorgeeft.
prompt-four =
    <b>Accepteer:</b> je pakt er { $debt }.
    <b>Vecht aan:</b> had { $name } een andere speelbare kaart, dan pakt die speler er { $debt }. Zo niet, dan pak jij er { $wrong }.
prompt-four-stack = Of geef de strafkaarten door met je eigen +4.
prompt-seven = ↔ Met een 7 ruil je je kaarten met een andere speler.
prompt-zero = 🔄 Bij een 0 schuift elke hand één plek door.
prompt-bluff = ⚠️ Je +4 zou bluf zijn: wordt die aangevochten, dan pak je er 4.
prompt-call = ☝️ Druk op Última voordat je speelt, dan kan niemand je betrappen.
prompt-missed = ⏱ Je vorige beurt is verlopen. Mis je deze ook, dan neemt een computer het over.
time-ran-out = ⏱ De tijd was om, dus ik heb je zet gedaan.
race-you = ❗ <b>Druk nu op Última!</b> Is iemand je voor, dan pak je er { $penalty }.
race-rival = ❗ <b>{ $name } heeft niet geroepen.</b> Druk als eerste op Última, dan pakt die speler er twee!
race-rival-after-call = ❗ <b>{ $name } heeft niet geroepen.</b> { app-race-after-call }
race-partner = <b>Druk niet op Última:</b> anders moet je partner { $name } er { $penalty } pakken.
race-table = ❗ <b>{ $name } heeft geen Última geroepen!</b>
you-are-away = 💤 <b>Een computer speelt voor jou.</b> Tik op ‘Ik ben er weer’ om het over te nemen.
you-are-awaited = Tik op ‘Ik ben er weer’ om verder te spelen.
paused = ⏸ <b>Iedereen is afwezig, dus het spel ligt stil.</b> Is er binnen { $time } niemand terug, dan stopt het zonder uitslag.
next-deal = De volgende ronde wordt zo gedeeld…
latecomers = Vanaf de volgende ronde erbij: { $names }
took-over = Je hebt de plek van { $name } overgenomen, met kaarten en punten.
group-lost = 🔇 Ik kan nu niet in je groep schrijven, dus het potje gaat hier verder.
want-to-end = { $count ->
    [one] 🏳 Eén speler wil stoppen. Akkoord? Stuur /end
   *[other] 🏳 { $count } spelers willen stoppen. Akkoord? Stuur /end
}
want-to-remove = { $who ->
    [you] 🚪 Stemmen om jou te verwijderen: { $votes } van de { $needed }.
   *[other] 🚪 Stemmen om { $name } te verwijderen: { $votes } van de { $needed }. Akkoord? Stuur /kick
}
deal-hash = 🔒 Hash van de kaartvolgorde: <code>{ $hash }</code>
deal-sealed =
    🔒 De kaartvolgorde is verzegeld.
    De seed heeft deze hash:
    <code>{ $hash }</code>
deal-seed =
    🔑 Controleer de kaartvolgorde met /replay. De seed:
    <code>{ $seed }</code>
nudge = 🔔 Jij bent aan de beurt!
nudge-four = 🔔 Je krijgt een +4 van { $name }!
nudge-away = 🔔 Je tijd was om, dus een computer heeft het overgenomen.
nudge-paused = 🔔 Je tijd was om, dus het spel ligt stil.
hand-moved = ↓ Dit scherm staat nu verder naar onderen.
left-as-loss = Je hebt dit potje verlaten, en dat telt als verlies.
left-for-free = Je bent vóór je eerste zet vertrokken, dus dit potje telt niet als verlies.
removed-from-match = Je bent uit dit potje verwijderd, door een beheerder, een stemming of de eigenaar van de bot.
you-left = { left-as-loss } Met /play begin je een nieuw potje.
you-left-free = { left-for-free } Met /play begin je een nieuw potje.
you-were-removed-away = Je bent uit dit potje verwijderd terwijl je afwezig was, dus het telt als verlies. Met /play begin je een nieuw potje.
you-were-excused = { removed-from-match } Het telt voor jou niet mee.
you-were-removed = { removed-from-match } Wint jouw plek, dan is de winst nog steeds voor jou.

button-draw = Pak
button-draw-debt = Pak { $debt }
button-pass = Pas
button-accept = Accepteer
button-challenge = Vecht aan

button-back = Ik ben er weer
button-my-cards = Mijn kaarten
button-phrases = 💬 Zeg iets
button-mute = 🔇 Demp anderen
button-unmute = 🔈 Dempen uit
phrase-well-played = Goeie zet
phrase-ha-ha = Haha
phrase-wow = Wauw
phrase-oh-no = O nee
phrase-gotcha = Die zit!
phrase-good-game = Leuk potje
phrase-said = { $phrase } · De anderen zien het bij de volgende zet.
phrase-too-soon = Eén tegelijk. Probeer het zo opnieuw.
phrases-muted = Je ziet niet meer wat andere spelers zeggen, aan geen enkele tafel.
phrases-unmuted = Je ziet weer wat andere spelers zeggen.
last-call = ⏰ Je bent nog steeds aan de beurt, en je hebt nog { $time }.
whole-hours = { $hours } uur

never-dealt-in = Het potje was voorbij voordat je kaarten kreeg. In de groep kun je meedoen met het volgende.
closed-ended = De tafel is gesloten, zonder uitslag. Met /play open je een nieuwe.
closed-expired = Niemand heeft het potje gestart, dus de lobby is gesloten. Met /play open je een nieuwe.
closed-queued = Jullie twee zoeken nu tegenstanders, dus deze lobby is gesloten.
closed-deserted = Iedereen is vertrokken, dus de tafel is gesloten. Met /play open je een nieuwe.
closed-unattended = Niemand speelde nog, dus de tafel is gesloten zonder uitslag. Met /play open je een nieuwe.
closed-chat-lost = Ik kan niet meer in je groep schrijven, dus de lobby daar is gesloten. Met /play kun je ergens anders spelen.
closed-meanwhile = Deze tafel is gesloten terwijl ik je niet kon schrijven. Je resultaten staan in /stats, en met /play begin je een nieuw potje.
