button-settings-access = Acceso
option-organisers = Quién abre torneos: { $value }
organisers-anyone = Cualquiera
organisers-admins = Admins
about-organisers = Quién puede abrir uno con /tournament. Todo el grupo puede apuntarse, y los administradores siempre pueden gestionarlo.

## The sign-up

tournament-sign-up = 🏆 <b>Torneo: inscripción abierta</b>
tournament-organiser = Organiza { $name }
tournament-rounds = 🔁 Jornadas: { $count }, por parejas y sin eliminados
tournament-rounds-auto = 🔁 Jornadas: { $count } por ahora, por parejas y sin eliminados
tournament-limit = ⏳ Tiempo límite: { $minutes } min por jornada
tournament-prizes = 🏆 Para quien gane: un trofeo si juegan { $trophy } personas, y también monedas si juegan { $coins }
tournament-too-short = Sin trofeo ni monedas, porque para eso hacen falta { $rounds } jornadas.
tournament-count = <b>Inscritos: { $count } de { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Esperan a que su pareja pulse su nombre: { $names }
tournament-drawn = 🎲 Pareja por sorteo: { $names }
tournament-computer-pairs = 🤖 Parejas de máquinas: { $count }
tournament-hint = <i>Quien organiza lo empieza cuando haya { $count } inscritos, o máquinas para completar. La inscripción dura una semana, y mientras puedes jugar en otras mesas.</i>
tournament-tap-join = { $name }, organizas el torneo, pero no te has apuntado, porque aún no puedo escribirte. Pulsa Unirme para jugar. Se abrirá nuestro chat privado, donde recibirás tus cartas.
tournament-expired = Nadie empezó el torneo en una semana, así que la inscripción se ha cerrado. /tournament en el grupo abre otro.
tournament-deserted = No hay nadie en la lista, así que la inscripción se ha cerrado. /tournament abre otro.
tournament-group-lost = Me han quitado del grupo, así que la inscripción se ha cerrado.
tournament-sign-up-cancelled = Quien organiza, o un administrador, ha cancelado el torneo antes de empezar. /tournament en el grupo abre otro.
button-tournament-as-a-pair = 🤝 En pareja
button-tournament-withdraw = Retirarme
button-tournament-computers = 🤖 Añadir máquinas

## The organiser's controls

tournament-set-up = ⚙️ <b>¿Qué quieres cambiar?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>¿Cuántas jornadas?</b> Un trofeo requiere { $rounds } jornadas.
    [target] 🏁 <b>¿Cuántos puntos ganan una partida?</b>
    [minutes] ⏳ <b>¿Cuántos minutos por jornada, como mucho?</b>
   *[computers] 🤖 <b>¿Cuántas parejas de máquinas?</b>
}
tournament-manage = ⚙️ <b>Pulsa una pareja para quitarla,</b> o cancela el torneo.
tournament-ask-remove = ❓ <b>¿Quitar a { $team }?</b> No pueden volver. Sus resultados se mantienen y, salvo que nunca hayan venido, las máquinas siguen en su lugar.
tournament-ask-cancel = ❓ <b>¿Cancelar el torneo?</b> Las partidas terminadas conservan su XP y su destreza. Las que están en curso se paran, salvo la tuya.
button-tournament-rounds = 🔁 Jornadas
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Tiempo límite
button-tournament-computer-pairs = 🤖 Máquinas
button-tournament-auto = Auto
button-tournament-cancel = Cancelar el torneo
button-tournament-done = Listo
button-tournament-back = No, volver
button-tournament-yes-cancel = Sí, cancelar
button-tournament-yes-remove = Sí, quitar
button-tournament-pause = ⏸ Pausar
button-tournament-go-on = ▶️ Seguir
button-tournament-manage = ⚙️ Gestionar

## The group's message, in play

tournament-round = 🏆 <b>Torneo: jornada { $round } de { $rounds }</b>
tournament-playing = Se juega en los chats privados, { $minutes } min como mucho.
tournament-break = Las cartas se reparten en un momento.
tournament-paused = ⏸ En pausa hasta que quien organiza siga, dos horas como mucho.
tournament-will-pause = ⏸ Habrá una pausa tras esta jornada.
tournament-bye = ☕ { $team }: descanso, que vale una victoria
tournament-stand-ins = 💤 Una máquina sustituye a { $names }. Pulsa Unirme para ocupar tu asiento.
tournament-latecomers = 👋 En juego desde la jornada { $round }: { $names }
tournament-open-place = 🙋 ¿Llegas tarde? Pulsa Unirme para ocupar el puesto de una máquina, hasta que empiece la última jornada.
tournament-standings = <b>Clasificación</b>
tournament-figures = <i>Ganadas–perdidas · victorias de rivales · diferencia de puntos</i>
tournament-column-record = G–P
tournament-column-absences = Ausencias
tournament-column-opponents =
    Victorias
    de rivales
tournament-column-points =
    Diferencia
    de puntos
tournament-absences = 🏳 Ausencias, que quedan por debajo de las derrotas. Una pareja que nunca vino queda última.
tournament-after-round = Clasificación tras la jornada { $round }

## The end

tournament-podium = El podio
tournament-too-few-left = Termina tras la jornada { $round } de { $rounds }, porque solo queda una pareja.
tournament-nobody-left = Termina tras la jornada { $round } de { $rounds }, porque ya no queda nadie en el torneo.
tournament-champions = 🏆 <b>Campeones: { $team }</b>
tournament-no-champions = <b>Esta vez no hay campeones:</b> la pareja en cabeza no ganó ninguna partida. /tournament abre otro.
tournament-trophies = { $coins ->
    [0] Un trofeo en /stats para { $names }.
   *[other] Un trofeo en /stats y { $coins } 🪙 por persona para { $names }.
}
tournament-no-trophy = No hay trofeo, porque jugaron menos de { $count } personas.
tournament-trophy-unearned = Un trofeo es solo para quien jugó hasta el final la mitad de las partidas de su equipo.
tournament-last-round = La última jornada
tournament-cancelled = El torneo se ha cancelado. Las partidas terminadas conservan su XP y su destreza. /tournament abre otro.

## In private

tournament-partner-gone = Tu pareja ya no está inscrita. Tú sigues, y tu pareja saldrá por sorteo, salvo que elijas otra en el grupo.
tournament-you-won = ✅ Jornada { $round }: <b>ganaste a { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Jornada { $round }: <b>perdiste contra { $team }</b>, { $us }–{ $them }.
tournament-level = Desempataron los puntos en la mano.
tournament-you-won-by-forfeit = ✅ Jornada { $round }: ganaste, porque al final tus rivales no estaban.
tournament-you-forfeited = 🏳 Jornada { $round }: perdiste, porque al final no había nadie de tu equipo.
tournament-no-result = Jornada { $round }: tu partida se paró, y no es victoria ni derrota.
tournament-replayed = Tu partida se paró, así que la jugaron de nuevo las máquinas por las dos parejas.
tournament-you-had-the-bye = ☕ Jornada { $round }: descansaste, lo que vale una victoria.
tournament-your-place = Tu puesto: <b>{ $place }.º de { $count }</b> ({ $wins } G, { $losses } P)
tournament-changed = 🔀 <b>Tu jornada { $round } ha cambiado.</b>
tournament-who-withdrew = Bajas: { $names }.
tournament-who-was-removed = Quien organiza, o un administrador, ha quitado a: { $names }.
tournament-new-pair = 👋 Desde la jornada { $round }, tu equipo es <b>{ $team }</b>.
tournament-you-meet = En la jornada { $round } juegas contra <b>{ $team }</b>. Tus cartas llegan a este chat.
tournament-computers-replace = Una máquina juega por quien se ha ido.
tournament-walkover = Ya no están, así que juegas contra sus máquinas, y ganas por ausencia si te quedas hasta el final.
tournament-your-bye = ☕ En la jornada { $round } descansas, lo que vale una victoria. Te aviso cuando termine.
tournament-stand-in = 💤 <b>Tu partida ha empezado, y una máquina te sustituye.</b> Ocupas tu asiento en cuanto termines en la otra mesa, o la dejes con /leave.
tournament-you-are-first = 🏆 <b>¡Has ganado el torneo!</b>
tournament-pair-is-first = Tu equipo ha ganado el torneo.
tournament-your-trophy = { $coins ->
    [0] Tu trofeo está en /stats.
   *[other] Tu trofeo está en /stats, y tienes { $coins } 🪙 más para /shop.
}
tournament-they-won = El torneo ha terminado, con la victoria de <b>{ $team }</b>. ¡Gracias por jugar!
tournament-nobody-won = El torneo ha terminado, sin ganadores.
tournament-was-cancelled = Quien organiza, o un administrador, ha cancelado el torneo. Las partidas que terminaste conservan su XP y su destreza.
tournament-called-off = Quien gestiona este bot ha cancelado el torneo. Las partidas ya terminadas conservan su XP y su destreza.
tournament-match-goes-on = Tu partida se juega hasta el final y cuenta, porque quien canceló está en ella.
tournament-you-were-removed = Quien organiza, o un administrador, te ha quitado del torneo. Tus resultados se mantienen.
tournament-you-withdrew = Has dejado el torneo. Si tu pareja sigue, jugará con una máquina.
tournament-ask-withdraw = ❓ <b>¿Retirarte definitivamente?</b> Dejas tu partida, si hay una en curso, y tu pareja sigue con una máquina.
button-tournament-yes-withdraw = Sí, retirarme
button-tournament-stay = No, quedarme

## At its tables

tournament-time-up = ⏳ Se acabó el tiempo. Gana la pareja que va delante o, si hay empate, la que tiene menos puntos en la mano.
tournament-ask-leave = { $name }, ¿quieres abandonar tu partida del torneo? { leave-costs }
tournament-ask-leave-free = { $name }, ¿quieres salir de tu partida del torneo? Aún no has jugado, así que no cuenta en tu historial, salvo que tu equipo pierda por ausencia.
tournament-may-forfeit = Si al final no queda nadie de tu equipo, el equipo pierde por ausencia.
tournament-you-left-free = Te fuiste antes de tu primera jugada, así que esta partida no cuenta en tu historial, salvo que tu equipo pierda por ausencia.
tournament-still-in = Si sigues en el torneo, juegas su próxima jornada. El botón para retirarte está en /tournament.
tournament-match-paused = ⏸ <b>No queda nadie, así que la partida está en pausa.</b> Si nadie vuelve en { $time }, pierde la pareja que no tenga a nadie presente.
tournament-match-empty = Nadie estaba jugando, así que esta partida se ha cerrado.
tournament-match-stopped = Esta partida del torneo se ha parado, y no cuenta en tu historial.
tournament-news-follows = 🏆 Te diré cómo va el torneo cuando terminen todas las mesas.
tournament-no-more-rounds = El torneo se ha cancelado, así que esta era tu última partida en él.

## What comes next: plain text

tournament-next-match = Se está jugando la jornada { $round } de { $rounds }.
tournament-next-other-tables = ⏳ La jornada { $following } de { $rounds } llega cuando terminen todas las mesas, en { $minutes } min como mucho.
tournament-next-last-tables = ⏳ Sabrás tu puesto final cuando terminen todas las mesas, en { $minutes } min como mucho.
tournament-next-deal = La jornada { $round } de { $rounds } empieza en un momento.
tournament-next-place = 🏆 El torneo ha terminado. Tu puesto final: { $place }.º
tournament-next-nothing = No tienes más partidas en este torneo.

## Toasts and short replies: plain text, 200 characters at most

tournament-joined = Te has apuntado, y tu pareja saldrá por sorteo. Tus cartas llegarán a nuestro chat privado.
tournament-joined-asking = Te has apuntado. Ahora tu pareja pulsa el botón con tu nombre. Si nadie lo hace, habrá sorteo.
tournament-joined-paired = Te has apuntado en pareja. Tus cartas llegarán a nuestro chat privado.
tournament-joined-late = Ocupas el puesto de una máquina desde la próxima jornada. Tus cartas llegarán a nuestro chat privado. Un trofeo requiere jugar la mitad de las partidas de tu equipo.
refused-joined-already = Ya te has apuntado. Tus cartas llegarán cuando quien organiza lo empiece.
refused-paired-already = Ya tienes pareja. Para cambiar, retírate y apúntate otra vez.
refused-partner-taken = Esa persona ya no busca pareja.
refused-tournament-full = El torneo no admite más de { $limit } jugadores.
refused-too-few-to-start = Hacen falta { $count } personas, o máquinas para completar.
refused-tournament-started = El torneo ya ha empezado.
refused-no-place-left = El torneo ya ha empezado, y no queda sitio para quien llega tarde.
refused-out-for-good = Has dejado este torneo o te han quitado, así que no puedes volver a unirte.
tournament-has-started = La primera jornada ha empezado, en los chats privados.
tournament-cards-come = Estás en el torneo. Tus cartas llegan a nuestro chat privado.
tournament-over = Ese torneo ya ha terminado. /tournament abre otro, en un grupo.
refused-not-in-tournament = No estás en este torneo.
tournament-withdrawn = Te has retirado.
tournament-confirm-in-private = Confírmalo en nuestro chat privado.
tournament-exists = Este grupo ya tiene un torneo, y solo puede haber uno a la vez.
too-many-tournaments = Ya organizas o juegas { $limit } torneos. Cancela uno, retírate de uno, o espera a que uno termine.
tournament-in-groups = Los torneos se juegan en grupos. Añádeme a uno y envía /tournament allí.
tournament-admins-only = En este grupo, solo los administradores pueden abrir un torneo.
tournament-organiser-only = Solo quien organiza, o un administrador, puede hacer eso.
refused-own-pair = No puedes quitar a tu propio equipo. Puedes retirarte.
refused-pair-is-out = En esa pareja ya no queda nadie a quien quitar.
refused-last-round = Se está jugando la última jornada. Ahora solo puede cancelarlo un administrador que no haya participado.
tournament-pair-removed = Ya están fuera. Sus resultados se mantienen.
tournament-pausing = La próxima jornada te espera, dos horas como mucho.
tournament-pause-spent = Las dos horas de esta pausa se han agotado, así que sigue la próxima jornada. Podrás pausar otra vez después.
tournament-going-on = El torneo sigue.
tournament-no-votes = Ninguna votación termina una partida de torneo, ni expulsa a nadie. Quien organiza puede quitar una pareja, y tú puedes usar /leave.
tournament-not-a-table = En un torneo no se vota. Quien organiza, o un administrador, puede quitar una pareja o cancelar el torneo, con ⚙️ en /tournament. Si era para una mesa, responde a su mensaje.
