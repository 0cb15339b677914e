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
playing-people = Estás en una partida con otras personas. Cuando termine, podrás empezar una contra la máquina.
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
double-tap = Fue un doble toque, así que solo contó el primero.
stale-command = Ese comando me llegó mucho después de enviarse, así que no hice nada. Envíalo otra vez si aún lo quieres.
not-your-button = Ese botón es de otra persona.
welcome-back = ¡Qué bien que volviste!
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
seated-slow-elsewhere = Ya tienes { $limit } asientos en mesas lentas. Envía /leave para dejar uno primero.
ask-stand = { $name }, ¿quieres dejar tu asiento en esta mesa? Aún no tienes cartas allí, así que no cuesta nada.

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
