### Spanish, for both sides of the Atlantic, written by a language model.
### See en/game.ftl and docs/contributing.md.

language-name = Español

## Small words

you = Tú
for-you = 🤖 (por ti)
for-them = 🤖 (por { $name })
pair = { $one } y { $other }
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
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } d { $hours } h
colour-red = rojo
colour-blue = azul
colour-green = verde
colour-yellow = amarillo

## The lobby

lobby-pairs = 🌈 <b>Mau-Mau</b> · por parejas
lobby-individual = 🌈 <b>Mau-Mau</b> · sin equipos
lobby-team = <b>Equipo { $mark }</b>
seat-free = <i>libre, o la máquina</i> 🤖
seat-computer = <i>la máquina</i> 🤖
seat-kept = <i>esperando a { $name }</i>
lobby-hint = Pulsa Unirme para sentarte. Quien tenga asiento puede Empezar, y la máquina ocupa los que queden libres.
lobby-hint-kept = Es una revancha: los asientos se guardan { $time }. Se puede Empezar cuando todos respondan, o pasado ese tiempo.
lobby-hint-private = Prepara la mesa a tu gusto y pulsa Empezar.
lobby-started = 🌈 Empezó la partida. Las cartas van por privado.
rematch-open = 🔁 Hay revancha en tu grupo. Te guardo el asiento { $time }.
rematch-not-kept = 🔁 Ya no te guardo asiento en la revancha. Puedes unirte mientras quede alguno libre.
rematch-missed = 🔁 La revancha empezó sin ti. /play empieza una partida para ti.
button-join = Unirme
button-start = Empezar
button-stand = Levantarme
button-not-now = Ahora no
button-side = ⇄ Equipo { $mark }
button-pairs = Por parejas
button-individual = Sin equipos
button-more-computers = + 🤖
button-fewer-computers = − 🤖
button-play-now = Jugar ahora
button-add-to-group = Añadir a un grupo
button-rules = Cómo se juega

## The hand and the table

hand-score = Ronda { $round } · Tú { $us } – { $them } Rival · { $goal }
hand-score-alone = Ronda { $round } · Llevas { $points } · { $goal }
on-the-table = En la mesa: { $card }
your-hand = Tu mano: { $cards }
your-turn = 👉 <b>Te toca</b> · { $time }
your-turn-untimed = 👉 <b>Te toca</b>
their-turn = ⏳ Le toca a <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> responde al { $card } o roba { $debt }
their-turn-four = ⏳ <b>{ $name }</b> puede aceptar o desafiar el +4
prompt-stuck = No te sirve ninguna, así que roba.
prompt-drawn = Robaste { $card }, y sirve. Juega o pasa.
prompt-debt = No tienes con qué responder, así que roba { $debt }.
prompt-debt-or-answer = Roba { $debt } y pierde el turno, o juega una carta y pasa la deuda.
prompt-four =
    <b>Aceptar:</b> robas { $debt }.
    <b>Desafiar:</b> { $name } roba { $debt } si tenía otra carta que jugar. Si no, robas { $wrong }.
prompt-four-stack = O pasa la deuda con tu +4.
prompt-seven = ↔ Un 7 cambia tus cartas por las de otra persona.
prompt-zero = 🔄 Un 0 hace rotar todas las manos.
prompt-bluff = ⚠️ Tu +4 sería un farol: si te desafían, robas 4.
prompt-call = ☝️ Pulsa Última antes de jugar, y nadie podrá atraparte.
prompt-missed = ⏱ Se te pasó el último turno. Si se te pasa este, jugará la máquina por ti.
time-ran-out = ⏱ Se te acabó el tiempo, y jugué por ti.
race-you = ❗ <b>¡Pulsa Última ya!</b> Si alguien se adelanta, robas { $penalty }.
race-rival = ❗ <b>{ $name } no ha cantado.</b> ¡Pulsa Última antes para que robe dos!
race-rival-after-call = ❗ <b>{ $name } no ha cantado.</b> Si pulsas, primero cantas tú. Pulsa otra vez para que robe dos.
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
deal-hash = 🔒 Hash del reparto: <code>{ $hash }</code>
deal-seed =
    🔑 Compruébalo con /replay. La semilla:
    <code>{ $seed }</code>
nudge = 🔔 ¡Te toca!
nudge-four = 🔔 ¡{ $name } te lanzó un +4!
hand-moved = ↓ Esta pantalla está ahora más abajo.
you-left = Abandonaste esta partida, y cuenta como derrota. /play empieza otra.
you-left-free = Saliste antes de tu primera jugada, así que no cuenta como derrota. /play empieza otra.
you-were-removed-away = Te expulsaron de esta partida mientras no estabas, así que cuenta como derrota. /play empieza otra.
you-were-excused = Te expulsó de esta partida un admin, una votación o quien gestiona el bot. No cuenta para ti.
you-were-removed = Te expulsó de esta partida un admin, una votación o quien gestiona el bot. Si tu asiento gana, la victoria sigue siendo tuya.

button-draw = Robar
button-draw-debt = Robar { $debt }
button-pass = Pasar
button-accept = Aceptar
button-challenge = Desafiar

button-back = Ya volví
button-spacer = ☝️ Elige arriba
button-my-cards = Mis cartas

## The last moves

move-dealt = Empezó la ronda { $round }
move-played = { $who ->
    [you] Jugaste { $card }
   *[other] { $name } jugó { $card }
}
move-drew-turn = { $who ->
    [you] Robaste
   *[other] { $name } robó
} { $count ->
    [one] una carta
   *[other] { $count } cartas
}
move-drew-nothing = { $who ->
    [you] No te quedaba nada que robar
   *[other] A { $name } no le quedaba nada que robar
}
move-drew-plus-two = { $who ->
    [you] Robaste { $count } por el +2
   *[other] { $name } robó { $count } por el +2
}
move-drew-plus-four = { $who ->
    [you] Robaste { $count } por el +4
   *[other] { $name } robó { $count } por el +4
}
move-drew-wrong-challenge = { $who ->
    [you] ¡Era limpio! Robaste { $count }
   *[other] ¡Era limpio! { $name } robó { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] ¡Era un farol! Robaste { $count }
   *[other] ¡Era un farol! { $name } robó { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Robaste { $count } por no cantar Última
   *[other] { $name } robó { $count } por no cantar Última
}
move-passed = { $who ->
    [you] Pasaste
   *[other] { $name } pasó
}
move-skipped = { $who ->
    [you] Perdiste el turno
   *[other] { $name } perdió el turno
}
move-challenged = { $who ->
    [you] Desafiaste el +4
   *[other] { $name } desafió el +4
}
move-swapped = { $who ->
    [you] Cambiaste de mano con { $other }
   *[other] { $name } cambió de mano con { $other }
}
move-swapped-with-you = { $name } cambió de mano contigo
move-rotated = Las manos rotaron un asiento
move-called = { $who ->
    [you] Cantaste Última
   *[other] { $name } cantó Última
}
move-caught = { $who ->
    [you] Pulsaste Última primero
   *[other] { $name } pulsó Última primero
}
move-went-out = { $who ->
    [you] Ganaste la ronda { $round }: +{ $points }
   *[other] { $name } ganó la ronda { $round }: +{ $points }
}

## Results

round-won = { $who ->
    [you] 🏁 <b>¡Ganaste la ronda { $round }!</b>
   *[other] 🏁 <b>{ $name } ganó la ronda { $round }</b>
}
round-hand = { $who ->
    [you] Tú: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> para { $team }
match-won-you = 🏆 <b>¡Ganaste la partida!</b>
match-won-without-you = 🏆 <b>Tu asiento ganó la partida,</b> pero la máquina hizo casi todas sus jugadas, así que cuenta como derrota tuya.
match-won-uncounted = 🏆 <b>Tu asiento ganó la partida,</b> pero jugaste demasiado poco para que cuente.
match-won-alone = 🏆 <b>¡{ $team } gana la partida!</b>
match-won-pair = 🏆 <b>¡{ $team } ganan la partida!</b>
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = destreza { $change }
gain-left = se fue o estuvo ausente, y no gana nada
gain-uncounted = no cuenta
gains-to-follow = La XP y las monedas de esta partida se sumarán más tarde.
gain-level = ⬆️ Nivel { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } objetivo cumplido
   *[other] 🎯 { $count } objetivos cumplidos
}
button-rematch = Revancha
never-dealt-in = La partida terminó antes de que recibieras cartas. Puedes unirte a la próxima en el grupo.
closed-ended = La mesa se cerró sin resultado. /play abre otra.
closed-expired = Nadie empezó, así que la mesa se cerró. /play abre otra.
closed-deserted = Se fue todo el mundo, así que la mesa se cerró. /play abre otra.
closed-unattended = Nadie estaba jugando, así que la mesa se cerró sin resultado. /play abre otra.
closed-chat-lost = Ya no puedo escribir en tu grupo, así que su mesa se cerró antes de empezar. Puedes usar /play en otro lugar.
closed-meanwhile = Esta mesa se cerró mientras no podía escribirte. /stats tiene tus resultados, y /play empieza otra partida.
closed-left-for-group = Te sentaste en otra mesa, así que esta partida terminó, sin penalización.

## Toasts and short replies

seated = Ya tienes asiento. Cuando alguien pulse Empezar en el grupo, tus cartas llegarán por privado.
seated-next-round = Entrarás en la próxima ronda.
rematch-seated = Ya tienes tu asiento. Quien esté en la mesa puede pulsar Empezar.
dealt = Tus cartas están en nuestro chat privado.
stood-up = Dejaste tu asiento.
cards-come-here = Tus cartas de Mau-Mau llegarán aquí.
tap-join = { $name }, pulsa Unirme para sentarte. Se abrirá nuestro chat privado, donde recibirás tus cartas.
join-first = Eso es solo para quien tiene asiento. Pulsa Unirme primero.
already-started = La partida ya empezó.
seats-kept = Se guardan asientos a quienes jugaron. Inténtalo cuando respondan.
barred = Te expulsaron de esta mesa, y no puedes volver a sentarte en ella.
seated-elsewhere = Ya tienes asiento en otra mesa. Déjalo primero con /leave.
not-a-member = Esa mesa es solo para miembros de su grupo.
members-hidden = Telegram no me dice quién está en ese grupo. Si eres miembro, pulsa Unirme o envía /notify en el propio grupo.
anonymous = No sé quién eres mientras escribes de forma anónima o como canal.
play-usage = Envía /play para jugar por parejas, o /play individual para jugar sin equipos.
table-exists = Aquí ya hay una mesa. /table la muestra.
table-closed = Esa mesa ya se cerró. /play abre otra.
no-table = Aquí no hay mesa. /play abre una.
no-table-but-seated = Aquí no hay mesa. La tuya está en otro chat, y /table la muestra en nuestro chat privado.
solo-under-way = Tienes una partida a medias. /end la cierra sin coste, y luego /play individual abre la siguiente.
not-playing = No estás en ninguna mesa. /play empieza una partida.
no-hand-yet = Tienes asiento, pero aún no se han repartido tus cartas.
too-many-lobbies = Hay demasiadas mesas esperando. Inténtalo en unos minutos.
bot-full = El bot está lleno ahora mismo, y otra mesa haría esperar a todos. Inténtalo en 2 minutos.
too-many-lobbies-here = Un grupo solo puede tener { $limit } mesas esperando. Empieza una, o ciérrala con /end.
rematch-too-old = Ya es tarde para esa revancha. /play abre una mesa nueva.
rematch-too-late = Ya se está jugando otra partida allí, así que no hay revancha.
rematch-not-yours = La revancha es para quienes jugaron. /play abre una mesa para cualquiera.
stale-tap = Ese botón ya no vale, y no cambió nada.
stale-command = Ese comando me llegó mucho después de enviarse, así que no hice nada. Envíalo otra vez si aún lo quieres.
not-your-button = Ese botón es de otra persona.
welcome-back = ¡Qué bien que volviste!
ultima-called = ¡Última! Estás a salvo.
ultima-now = ❗ Te queda una carta. ¡Pulsa Última ya!
ultima-caught = ¡Te adelantaste! { $name } roba dos.
ultima-missed = Nadie acaba de quedarse con una carta. Tras pulsar en vano, no podrás atrapar a nadie durante 2 segundos.
ultima-you-were-caught = Tarde: { $name } pulsó antes, y robaste dos.
ultima-caught-already = Ya atrapaste a { $name }.
ultima-beaten = { $name } se adelantó, y atrapó a { $other }.
ultima-called-already = Ya cantaste, y estás a salvo.
ultima-called-first = { $name } cantó antes, y está a salvo.
ultima-safe = Nadie pulsó a tiempo, así que estás a salvo.
ultima-window-closed = Tarde: se acabó el tiempo para atrapar a { $name }.
ultima-partner = Así atraparías a { $name }, tu pareja, y no hice nada. Si es lo que quieres, espera 2 segundos y pulsa en tu mano.
ultima-too-soon = Acabas de pulsar. Espera 2 segundos.
slow-down = Son demasiadas cosas a la vez. Espera un minuto y vuelve a intentarlo.
try-again = No funcionó, y no cambió nada. Inténtalo de nuevo.
groups-only = Ese comando es para grupos.
admins-only = Solo quienes administran el grupo pueden cambiar esto.
saved = Guardado.
cancelled = Cancelado. No cambió nada.
vote-counted = Hecho.
vote-withdrawn = Retiraste tu voto.
no-vote-to-withdraw = No tienes aquí ningún voto que retirar.
already-out = Tarde: ya estás fuera de esta partida.
already-answered = Esa pregunta ya tiene respuesta.
end-not-allowed = Solo pueden cerrar esta mesa quienes juegan, de común acuerdo, o quien administra el grupo y no ha jugado en ella.
kick-not-allowed = Solo puede expulsar quien administra el grupo, o la mayoría de quienes juegan.
kick-not-seated = Esa persona no está en la mesa.
kick-yourself = Para dejar tu asiento, envía /leave.
kick-nobody = No hay nadie más en la mesa.
no-replay = Aún no hay ninguna partida terminada que repasar.
replay-outdated = Las jugadas de esa partida ya no encajan con las reglas del bot, así que no se puede repasar.
forget-while-seated = Estás en una mesa. Termina la partida, o sal primero con /leave.
name-now-hidden = Tu nombre ya no aparece en las clasificaciones globales ni en las partidas rápidas.
name-now-shown = Tu nombre ya aparece en las clasificaciones globales y en las partidas rápidas.
purchase-bought = Compra hecha, y ya la llevas puesta.
purchase-already-owned = Eso ya lo tienes.
purchase-too-few-coins = Te faltan monedas. En /challenges verás cómo ganarlas.
purchase-no-such-item = Eso no está a la venta.
refused-no-such-seat = Ese asiento no existe.
refused-match-over = La partida terminó.
refused-round-over = La ronda terminó.
refused-not-your-turn = No es tu turno.
refused-not-in-hand = No tienes esa carta.
refused-not-allowed = Ahora no puedes hacer eso.
refused-not-seated = No estás jugando en esta mesa.
refused-already-seated = Ya tienes asiento aquí.
refused-table-full = La mesa está llena.
refused-seat-kept = Los asientos libres se guardan a quienes jugaron la última partida, hasta que respondan o venza el plazo.
refused-no-next-deal = Esta partida tiene una sola ronda, así que no habrá otro reparto al que unirse.
refused-no-latecomers = Esta partida por parejas ya empezó.
refused-no-way-back = Ya tuviste asiento en esta partida, y no puedes volver.
refused-too-many-for-pairs = Por parejas juegan cuatro, y hay más gente en la mesa.
refused-too-few-to-kick = Un solo voto solo expulsa a quien está ausente. Pídeselo a quien administra el grupo.
refused-result-is-owed = Hubo una expulsión en esta partida, así que hay que jugarla hasta el final.

## Questions

ask-leave = { $name }, ¿quieres abandonar la partida? La máquina ocupará tu asiento. No ganarás nada, y contará como derrota.
ask-leave-free = { $name }, ¿quieres abandonar la partida? Aún no has jugado, así que no cuenta como derrota.
ask-leave-elsewhere = { $name }, tu partida está en otro chat, no aquí. ¿Quieres abandonarla? La máquina ocupará tu asiento. No ganarás nada, y contará como derrota.
ask-stand-elsewhere = { $name }, tu asiento está en una mesa de otro chat, no aquí. ¿Quieres dejarlo? Aún no tienes cartas allí, así que no cuesta nada.
has-left = { $name } dejó la mesa.
ask-end = 🏳 ¿Cerrar esta mesa sin resultado? Falta el acuerdo de: { $names }
ask-end-who = 🏳 Está jugando alguien que administra el grupo de forma anónima, así que necesito saber quién lo pide. Pulsa si estás de acuerdo en cerrar esta mesa sin resultado.
end-agreed = 🏳 La mesa se cerró sin resultado.
ask-kick-whom = ¿A quién hay que expulsar? Decide quien administra el grupo, o la mayoría del resto de la mesa.
kick-no-match = Ese nombre no es de nadie en la mesa, o es de más de una persona.
ask-kick-who-asks = Está jugando alguien que administra el grupo de forma anónima, así que necesito saber quién lo pide. Pulsa si quieres expulsar a { $name }.
ask-kick = ¿Expulsar a { $name } de la mesa? Votos: { $votes } de { $needed }.
kicked = Se expulsó a { $name } de la mesa.
vote-lapsed = Esta votación terminó, y no cambió nada. Un voto dura una ronda, salvo que se retire.
question-closed = La mesa se cerró antes de decidirse esto.
ask-forget = { $name }, ¿quieres borrar tu nombre, nivel, monedas, compras y resultados? No se puede deshacer.
forgotten = Se borraron tu nombre y tu progreso.
forget-nothing-kept = Cancelado. No tienes resultados ni monedas que borrar.
cancel-too-late = Ya es tarde para cancelar: abandonaste esa partida, o ya terminó.
button-leave = Abandonar
button-agree = De acuerdo
button-unvote = Retirar mi voto
button-kick = Expulsar a { $name }
button-forget = Sí, borrar todo
button-cancel = Cancelar

## Several tables in one place, and the slow pace

table-number = Mesa { $number }
table-of = Mesa de { $name }
table-invited = Mesa de amigos
table-quick = Partida rápida
table-tournament = Torneo
table-solo = Contra la máquina
which-table = ¿Qué mesa?
table-picked = 👉 { $name }
playing-here = Ya estás jugando aquí. Con /leave dejas tu asiento.
too-many-tables-here = Ya hay { $limit } mesas aquí, y ninguna tiene asiento para ti. /table las muestra.
seated-slow-elsewhere = Ya tienes asiento en otra mesa lenta. Déjalo primero con /leave.
last-call = ⏰ Sigue siendo tu turno. Tiempo restante: { $time }.
ask-stand = { $name }, ¿quieres dejar tu asiento en esta mesa? Aún no tienes cartas allí, así que no cuesta nada.
whole-hours = { $hours } h

## /notify and /replay

notify-here = Te escribiré aquí cuando se abra la próxima mesa de tu grupo.
notify-set = 🔔 { $name }, te avisaré por privado cuando se abra la próxima mesa del grupo.
notify-open-bot = { $name }, todavía no puedo escribirte. Abre nuestro chat con este botón, y te avisaré de la próxima mesa.
notify-open-now = 🌈 Ahora mismo ya hay una mesa abierta.
notify-off = 🔕 { $name }, ya no te avisaré de las mesas del grupo. Para reactivarlo, envía allí /notify.
notify-was-off = Este aviso ya no está activo. Si sigues recibiendo avisos, envía /notify off en el grupo.
notify-lobby = 🔔 Se abrió una mesa de Mau-Mau en { $group }.
notify-lobby-untitled = 🔔 Se abrió una mesa de Mau-Mau en tu grupo.
button-open-bot = Abrir el chat
button-notify-off = 🔕 Desactivar el aviso
replay =
    Una partida jugada hasta el final, hace { $time }: su semilla y todas las jugadas. Una mesa cerrada sin resultado no deja archivo. Para comprobar el reparto, ejecuta
    <code>maumau replay { $file }</code>
replay-barred = No puedo enviar archivos en este chat. Un admin del grupo puede permitirlos, y /replay en privado envía la última partida que terminaste.

## Settings

settings-group = ⚙️ <b>Ajustes del grupo</b> · solo admins
settings-private = ⚙️ <b>Tus ajustes</b> · en este chat y en tus mesas
settings-turn = { $time } por turno
settings-apply = Cada partida conserva las reglas con las que empezó.
settings-rules = Reglas de la casa: { $count } de { $total }
button-settings-target = Meta
button-settings-pace = Ritmo
button-settings-level = Nivel
button-settings-rules = Reglas
button-settings-language = Idioma
about-target = Los puntos que hacen falta para ganar la partida.
about-pace-group = El tiempo que tiene cada persona para jugar. Lento es una partida de días, que puedes jugar a la vez que otra en directo.
about-pace-private = Contra la máquina juegas sin reloj. El ritmo Relajado te da más tiempo para pulsar Última. El ritmo vale también para las mesas que abras con /invite.
about-level = Lo bien que juega la máquina.
about-language-group = Automático es el idioma de quien abre la mesa.
about-language-private = Automático es tu idioma en Telegram.
settings-topics-all = Temas: todos
settings-topics-here = Temas: { $count }, incluido este
settings-topics-elsewhere = Temas: { $count }, sin incluir este
button-settings-topics = Temas
button-topics-here = Jugar en este tema
button-topics-not-here = En este tema no
button-topics-all = Todos los temas
button-topics-go = Ir al juego
about-topics = Puedo limitarme a los temas que elijas y no hablar en los demás. Para añadir otro, envía /settings allí.
topics-last = Elige antes otro tema, enviando /settings allí.
other-topics = Quienes administran el grupo reservaron otros temas para el juego.
house-rules = <b>Reglas de la casa</b>
option-target = Meta: { $value }
option-pace = Ritmo: { $value }
option-level = Máquina: { $value }
option-language = Idioma: { $value }
target-one-round = 1 ronda
pace-fast = Rápido
pace-normal = Normal
pace-relaxed = Relajado
pace-slow = Lento
computers-random = Al azar
computers-rule = Sencilla
computers-expert = Experta
rule-stack-fours = El +4 se suma
rule-stack-fours-off = Solo suma el +2
rule-stack-fours-explained = Un +4 puede responder a un +2 o a un +4, y entonces no se puede desafiar.
rule-draw-until-fit = Hasta que sirva
rule-draw-until-fit-off = Robar una
rule-draw-until-fit-explained = Quien roba sigue robando hasta que una carta sirva.
rule-no-bluffing = Sin faroles
rule-no-bluffing-off = Con faroles
rule-no-bluffing-explained = Sin faroles: el +4 solo vale si no sirve otra carta, y no hay desafíos.
rule-partner-scores = Y la pareja
rule-partner-scores-off = Sumar rivales
rule-partner-scores-explained = Quien gana la ronda suma también las cartas de su pareja.
rule-seven-zero = 7 cambia, 0 rota
rule-seven-zero-off = 7 y 0 normales
rule-seven-zero-explained = Con un 7 cambias de mano con quien elijas. Con un 0, todas las manos rotan un asiento.
button-language-auto = Automático
