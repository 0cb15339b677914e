### Several tables in one place, and the slow pace.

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
