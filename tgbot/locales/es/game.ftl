### Spanish, for both sides of the Atlantic, written by a language model.
### See ../README.md.

## Small words

you = Tú
for-you = 🤖 (por ti)
for-them = 🤖 (por { $name })
pair = { $one } y { $other }
colon = :{ " " }
name-unknown = Alguien
name-hidden = <i>nombre oculto</i>
cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
points-short = { $points ->
    [one] { $points }{ "\u00A0" }pt
   *[other] { $points }{ "\u00A0" }pts
}
round = Ronda { $round }
goal = a { $target }
goal-one-round = ronda única
forfeit = ausencia
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } d { $hours } h
colour-red = rojo
colour-blue = azul
colour-green = verde
colour-yellow = amarillo

## The hand and the table

hand-score = Ronda { $round } · Tú { $us } – { $them } Rival · { $goal }
hand-score-alone = Ronda { $round } · Llevas { $points } · { $goal }
on-the-table = En la mesa: { $card }
top-card = Carta de arriba: { $card }
your-hand = Tu mano: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ Le toca a <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> responde al { $card } o roba { $debt }
their-turn-four = ⏳ <b>{ $name }</b> puede aceptar o desafiar el +4
prompt-stuck = No te sirve ninguna, así que roba.
prompt-drawn = Robaste { $card }, y sirve. Juégala o pasa.
prompt-debt = No tienes con qué responder, así que roba { $debt }.
prompt-debt-or-answer = Roba { $debt } y pierde el turno, o juega una carta y pasa la deuda.
prompt-four =
    <b>Aceptar:</b> robas { $debt }.
    <b>Desafiar:</b> { $name } roba { $debt } si tenía otra carta que jugar. Si no, robas { $wrong }.
prompt-four-stack = O pasa la deuda con tu +4.
prompt-seven = ↔ Un 7 cambia tus cartas por las de otra persona.
prompt-zero = 🔄 Un 0 hace rotar todas las manos un asiento.
prompt-bluff = ⚠️ Tu +4 sería un farol: si te desafían, robas 4.
prompt-call = ☝️ Pulsa Última antes de jugar, y nadie podrá atraparte.
prompt-missed = ⏱ Se te pasó el turno anterior. Si se te pasa este, jugará la máquina por ti.
time-ran-out = ⏱ Se te acabó el tiempo, y jugué por ti.
race-you = ❗ <b>¡Pulsa Última ya!</b> Si alguien se adelanta, robas { $penalty }.
race-rival = ❗ <b>{ $name } no ha cantado.</b> ¡Pulsa Última primero, y robará dos!
race-rival-after-call = ❗ <b>{ $name } no ha cantado.</b> { app-race-after-call }
race-partner = <b>No pulses Última:</b> { $name }, tu pareja, robaría { $penalty }.
race-table = ❗ <b>¡{ $name } no ha cantado Última!</b>
you-are-away = 💤 <b>La máquina está jugando por ti.</b> Pulsa «Ya volví» para seguir tú.
you-are-awaited = Pulsa «Ya volví» para seguir.
paused = ⏸ <b>No queda nadie, así que la partida está en pausa.</b> Si nadie vuelve en { $time }, se cierra sin resultado.
next-deal = Barajando para la siguiente ronda…
latecomers = Esperando la próxima ronda: { $names }
took-over = Ocupas el asiento de { $name }, con sus cartas y sus puntos.
group-lost = 🔇 Ahora no puedo escribir en tu grupo, así que la partida sigue aquí.
want-to-end = { $count ->
    [one] 🏳 Una persona quiere parar. Para aceptar: /end
   *[other] 🏳 { $count } personas quieren parar. Para aceptar: /end
}
want-to-remove = { $who ->
    [you] 🚪 Votos para expulsarte: { $votes } de { $needed }.
   *[other] 🚪 Votos para expulsar a { $name }: { $votes } de { $needed }. Para aceptar: /kick
}
deal-hash = 🔒 Hash del reparto: <code>{ $hash }</code>
deal-sealed =
    🔒 El reparto está sellado.
    Su semilla tiene este hash:
    <code>{ $hash }</code>
deal-seed =
    🔑 Compruébalo con /replay. La semilla:
    <code>{ $seed }</code>
nudge = 🔔 ¡Te toca!
nudge-four = 🔔 ¡{ $name } te lanzó un +4!
nudge-away = 🔔 Se te acabó el tiempo, así que la máquina ocupó tu lugar.
nudge-paused = 🔔 Se te acabó el tiempo, así que la partida está en pausa.
hand-moved = ↓ Esta pantalla está ahora más abajo.
left-as-loss = Has dejado esta partida, y cuenta como derrota.
left-for-free = Saliste antes de tu primera jugada, así que no cuenta como derrota.
removed-from-match = Te expulsó de esta partida un admin, una votación o quien gestiona el bot.
you-left = { left-as-loss } /play empieza otra.
you-left-free = { left-for-free } /play empieza otra.
you-were-removed-away = Te expulsaron de esta partida mientras no estabas, así que cuenta como derrota. /play empieza otra.
you-were-excused = { removed-from-match } No cuenta para ti.
you-were-removed = { removed-from-match } Si tu asiento gana, la victoria sigue siendo tuya.

button-draw = Robar
button-draw-debt = Robar { $debt }
button-pass = Pasar
button-accept = Aceptar
button-challenge = Desafiar

button-back = Ya volví
button-my-cards = Mis cartas
button-phrases = 💬 Decir
button-mute = 🔇 Silenciar
button-unmute = 🔈 Volver a oír
phrase-well-played = Bien jugado
phrase-ha-ha = Ja, ja
phrase-wow = Guau
phrase-oh-no = Oh, no
phrase-gotcha = Toma eso
phrase-good-game = Buena partida
phrase-said = { $phrase } · La mesa lo verá con la próxima jugada.
phrase-too-soon = De una en una. Prueba otra vez en un momento.
phrases-muted = Ya no verás lo que dicen los demás, en ninguna mesa.
phrases-unmuted = Vuelves a ver lo que dicen los demás.
last-call = ⏰ Sigue siendo tu turno. Tiempo restante: { $time }.
whole-hours = { $hours } h

## A table that closes with no result

never-dealt-in = La partida terminó antes de que recibieras cartas. Puedes unirte a la próxima en el grupo.
closed-ended = La mesa se cerró sin resultado. /play abre otra.
closed-expired = Nadie empezó, así que la mesa se cerró. /play abre otra.
closed-queued = La pareja fue a buscar rivales, así que esta mesa se cerró.
closed-deserted = Se fue todo el mundo, así que la mesa se cerró. /play abre otra.
closed-unattended = Nadie estaba jugando, así que la mesa se cerró sin resultado. /play abre otra.
closed-chat-lost = Ya no puedo escribir en tu grupo, así que su mesa se cerró antes de empezar. Puedes usar /play en otro lugar.
closed-meanwhile = Esta mesa se cerró mientras no podía escribirte. /stats tiene tus resultados, y /play empieza otra partida.
