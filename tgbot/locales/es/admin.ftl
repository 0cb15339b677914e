### Reports, and what the bot's owners can do about them.

## /report

report-whom = 🚩 ¿A quién quieres denunciar? Estos nombres son de tus mesas y de la clasificación.
report-nobody = No encontré a nadie que denunciar en tus mesas ni en la clasificación.
report-by-name = Para buscar a alguien, envía /report y parte de su nombre.
report-hidden = Nombre oculto
report-why = 🚩 ¿Por qué denuncias a <b>{ $name }</b>? Solo quien gestiona el bot puede ver que fuiste tú.
button-report-name = Nombre
button-report-conduct = Conducta
report-sent = Gracias. Tu denuncia llegó a quien gestiona el bot, y no volverás a encontrar a esa persona en una partida rápida.
report-noted = No volverás a encontrar a esa persona en una partida rápida.
report-no-owners = Quien gestiona este bot no lee denuncias. La tuya solo aparta a esa persona de tus partidas rápidas.
report-too-many-open = Quien gestiona el bot aún no ha atendido tus últimas { $limit } denuncias. Después podrás enviar más.
report-too-many = Acabas de enviar varias denuncias. Inténtalo en una hora.
report-repeated = Ya denunciaste a esa persona.
report-too-old = Esa lista ya no vale. Envía /report de nuevo.
reported-name = 🚩 { $when } UTC · { $name } denuncia este nombre:
reported-conduct = 🚩 { $when } UTC · { $name } denuncia la conducta de esta persona:

## What players are told of the owners' measures

banned = Quien gestiona el bot te vetó en sus mesas y clasificaciones. { whom-to-ask }
banned-because = Quien gestiona el bot te vetó: “{ $reason }”. { whom-to-ask }
banned-until = Quien gestiona el bot te vetó en sus mesas y clasificaciones hasta el { $until } UTC. { whom-to-ask }
banned-until-because = Quien gestiona el bot te vetó hasta el { $until } UTC: “{ $reason }”. { whom-to-ask }
whom-to-ask = /privacy dice a quién preguntar.
maintenance = 🔧 El bot está en mantenimiento, así que no empiezan partidas nuevas. Las que están en curso siguen hasta el final. Inténtalo más tarde.

## What owners are told of an outage

alert-database-failing = ⚠️ <b>La base de datos lleva { $time } fallando.</b> No se puede guardar ninguna jugada, así que los relojes esperan. El log del bot dice por qué. Aviso cuando vuelva.
alert-database-back = ✅ <b>La base de datos ha vuelto.</b> Estuvo fallando durante { $time }.
alert-telegram-failing = ⚠️ <b>La conexión con Telegram lleva { $time } fallando.</b> El log del bot dice cómo. Aviso cuando vuelva.
alert-telegram-back = ✅ <b>La conexión con Telegram ha vuelto.</b> Estuvo fallando durante { $time }.

## /admin, for the bot's owners

admin-in-maintenance = 🔧 <b>En mantenimiento</b>
admin-open-reports = 🚩 <b>Denuncias pendientes: { $count }</b>
admin-played = <b>{ $span }</b> · personas: { $people } · partidas: { $matches }
admin-this-day = Hoy
admin-this-week = Esta semana
admin-this-month = Este mes
admin-load =
    Personas: { $people } · en mesa: { $seated } · mesas: { $tables }
    Ritmo: { $calls_a_second } por segundo · cola: { $queue_seconds } s
admin-errors =
    En marcha desde hace { $time }
    Errores: { $errors } · avisos: { $warnings } · 429: { $flood_waits }
picture-people = Personas que jugaron
picture-matches = Partidas
button-span-day = Días
button-span-week = Semanas
button-span-month = Meses
button-admin-people = Personas
button-admin-tables = Mesas
button-admin-tournaments = Torneos
button-admin-reports = Denuncias
button-admin-replay = Ver partida
button-admin-record = Registro
button-refresh = Actualizar
button-yes = Sí
admin-leaders = <b>En lo alto de la clasificación</b>
admin-found = <b>Los nombres más parecidos</b>
admin-none-found = Nadie tiene eso en su nombre.
admin-how-to-find = Para buscar a alguien, añade su id o parte de su nombre: <code>/admin Ana</code>
admin-needs-id = Hace falta el id numérico de la persona, como en /ban 123456789. /admin con un nombre lo encuentra.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = No hay nombre ni progreso guardados con este id.
admin-is-banned = 🚫 Con veto en todas las mesas y clasificaciones.
admin-ban-until = Hasta el { $until } UTC
admin-ban-reason = Motivo: { $reason }
admin-has-given-name = ✏️ Su nombre original fue reemplazado.
admin-is-seated = En la mesa <code>{ $table }</code>.
admin-tables = <b>Mesas abiertas.</b> Pulsa una para cerrarla.
admin-no-tables = No hay mesas abiertas.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Sin empezar
admin-no-group = Sin grupo
admin-tournaments = <b>Torneos.</b> Pulsa uno para cerrarlo.
admin-no-tournaments = No hay torneos abiertos.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Personas: { $people } · organiza: <code>{ $organiser }</code>
admin-sign-up = Inscripción
admin-under-way = En curso
admin-paused = En pausa
admin-reports = <b>Denuncias pendientes,</b> de la más antigua a la más nueva. Vetar a alguien, cambiar su nombre o borrar sus datos cierra todas las que haya sobre esa persona.
admin-no-reports = No hay denuncias pendientes.
admin-someone = Alguien
admin-report-closed = Esa denuncia ya fue atendida. El registro de /admin muestra cómo.
admin-match-in-play = Esa partida sigue en curso. Podrás verla cuando termine.
admin-match-not-kept = Esa partida ya no estaba guardada cuando se envió la denuncia.
admin-replay = La partida denunciada. Para ver todas las cartas: <code>maumau replay { $file }</code>
admin-record = <b>Medidas tomadas</b> · UTC
admin-no-record = Aún no se ha tomado ninguna medida.
admin-entry =
    <b>{ $what }</b>
    { $when } · por { $owner }
admin-question-over = Esa pregunta ya no está abierta. El registro de /admin muestra lo que se hizo.
already-so = Ya estaba así, y no había nada que hacer.
owner-not-banned = No se puede vetar a quien gestiona el bot.
ban-bad-term = No se vetó a nadie. El plazo va justo tras el id, en horas, días o semanas: 12h, 7d o 2w, como en /ban 123456789 7d spam. Sin plazo, el veto es para siempre.
ban-reason-too-long = No se vetó a nadie. El motivo puede tener hasta { $limit } caracteres.
button-ban-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
button-ban = Vetar
button-unban = Quitar veto
button-replace-name = Cambiar nombre
button-restore-name = Devolver nombre
button-erase = Borrar datos
button-close-table = Cerrar mesa
button-close-tournament = Cerrar torneo
button-dismiss-report = Descartar
button-start-maintenance = Iniciar mantenimiento
button-stop-maintenance = Terminar mantenimiento
ask-ban = ¿Vetar a esta persona? Pierde su asiento, y queda fuera de toda mesa y clasificación. Elige un plazo, o Sí para que dure hasta que quites el veto.
ask-unban = ¿Quitarle el veto? Podrá volver a jugar, y sus puntos vuelven a las clasificaciones.
ask-replace-name = ¿Cambiar este nombre por uno neutro? Se mantiene aunque cambie de nombre en Telegram o borre sus datos.
ask-restore-name = ¿Dejar que use su nombre de Telegram? Vuelve con su próximo comando o pulsación.
ask-erase = ¿Borrar su nombre, nivel, monedas, compras y resultados? Pierde su asiento, pero no es un veto. No se puede deshacer.
ask-close-table = ¿Cerrar esta mesa sin resultado? No se puede deshacer.
ask-close-tournament = ¿Cerrar este torneo sin ganadores? Se avisa a quienes juegan. No se puede deshacer.
ask-dismiss-report = ¿Descartar esta denuncia, sin tomar medidas? Se borra su copia de la partida, y no se avisa a nadie.
ask-start-maintenance = ¿Iniciar el mantenimiento? Ninguna mesa se abre ni empieza hasta que lo termines, aunque el bot se reinicie. Las partidas en curso siguen hasta el final.
ask-stop-maintenance = ¿Terminar el mantenimiento, para que vuelvan a abrirse mesas?
done-ban = Veto puesto
done-unban = Veto quitado
done-replace-name = Nombre cambiado
done-restore-name = Nombre original permitido
done-erase = Datos borrados
done-close-table = Mesa cerrada
done-close-tournament = Torneo cerrado
done-dismiss-report = Denuncia descartada
done-start-maintenance = Mantenimiento iniciado
done-stop-maintenance = Mantenimiento terminado
