### Reports, and what the bot's owners can do about them.

## /report

report-whom = 🚩 ¿A quién quieres denunciar ante quien gestiona el bot? Estos nombres son de tus mesas y de la clasificación.
report-nobody = No encontré a nadie que denunciar en tus mesas ni en la clasificación.
report-by-name = Para buscar a alguien, añade parte de su nombre: <code>/report Ana</code>
report-hidden = Nombre oculto
report-why = 🚩 ¿Por qué denuncias a <b>{ $name }</b>? Quien gestiona el bot verá que fuiste tú. Esa persona, no.
button-report-name = Nombre
button-report-conduct = Conducta
report-sent = Gracias. Tu denuncia llegó a quien gestiona el bot.
report-no-owners = Quien gestiona este bot no recibe denuncias aquí, así que nadie leería la tuya. En la mesa de un grupo, /kick expulsa a alguien.
report-undelivered = No pude contactar con quien gestiona el bot. Inténtalo más tarde.
report-too-many = Acabas de enviar varias denuncias. Inténtalo en una hora.
report-repeated = Ya denunciaste a esa persona.
report-too-old = Esa lista ya no vale. Envía /report de nuevo.
reported-name = 🚩 { $name } ({ $id }) denuncia este nombre:
reported-conduct = 🚩 { $name } ({ $id }) denuncia la conducta de esta persona:

## What players are told of the owners' measures

banned = Quien gestiona el bot te vetó en sus mesas y clasificaciones. /privacy dice a quién preguntar.
maintenance = 🔧 El bot está en mantenimiento, así que no empiezan partidas nuevas. Las que están en curso siguen hasta el final. Inténtalo más tarde.

## /admin, for the bot's owners

admin-in-maintenance = 🔧 <b>En mantenimiento</b>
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
admin-has-given-name = ✏️ Su nombre original fue reemplazado.
admin-is-seated = En la mesa <code>{ $table }</code>.
admin-tables = <b>Mesas abiertas.</b> Pulsa una para cerrarla.
admin-no-tables = No hay mesas abiertas.
admin-table =
    <code>{ $table }</code> · { $stage }
    { $group } · { $names }
admin-lobby = Sin empezar
admin-no-group = Sin grupo
admin-record = <b>Medidas tomadas</b> · UTC
admin-no-record = Aún no se ha tomado ninguna medida.
admin-entry =
    <b>{ $what }</b>
    { $when } · por { $owner }
admin-question-over = Esa pregunta ya no está abierta. El registro de /admin muestra lo que se hizo.
already-so = Ya estaba así, y no había nada que hacer.
owner-not-banned = No se puede vetar a quien gestiona el bot.
button-ban = Vetar
button-unban = Quitar veto
button-replace-name = Cambiar nombre
button-restore-name = Devolver nombre
button-erase = Borrar datos
button-close-table = Cerrar mesa
button-start-maintenance = Iniciar mantenimiento
button-stop-maintenance = Terminar mantenimiento
ask-ban = ¿Vetar a esta persona? Pierde su asiento, y queda fuera de toda mesa y clasificación hasta que quites el veto.
ask-unban = ¿Quitarle el veto? Podrá volver a jugar, y sus puntos vuelven a las clasificaciones.
ask-replace-name = ¿Cambiar este nombre por uno neutro? Se mantiene aunque cambie de nombre en Telegram o borre sus datos.
ask-restore-name = ¿Dejar que use su nombre de Telegram? Vuelve con su próximo comando o pulsación.
ask-erase = ¿Borrar su nombre, nivel, monedas, compras y resultados? Pierde su asiento, pero no es un veto. No se puede deshacer.
ask-close-table = ¿Cerrar esta mesa sin resultado? No se puede deshacer.
ask-start-maintenance = ¿Iniciar el mantenimiento? Ninguna mesa se abre ni empieza hasta que lo termines, aunque el bot se reinicie. Las partidas en curso siguen hasta el final.
ask-stop-maintenance = ¿Terminar el mantenimiento, para que vuelvan a abrirse mesas?
done-ban = Veto puesto
done-unban = Veto quitado
done-replace-name = Nombre cambiado
done-restore-name = Nombre original permitido
done-erase = Datos borrados
done-close-table = Mesa cerrada
done-start-maintenance = Mantenimiento iniciado
done-stop-maintenance = Mantenimiento terminado
