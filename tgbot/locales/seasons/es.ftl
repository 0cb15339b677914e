## Dates

month-name = { $number ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
month-of-year = { $month } de { $year }
day-of-month = { $day } de { $month }

## A season

button-season = Resultados
button-season-people = Personas
button-season-pairs = Parejas
season-people = 📅 <b>Resultados</b> · { $month }
season-pairs = 📅 <b>Resultados por parejas</b> · { $month }
season-legend = <i>victorias / partidas · puntos a favor–en contra</i>
season-empty = Aún no hay resultados. Hace falta una partida aquí con personas en ambos lados.
season-no-pairs = Ninguna pareja tiene resultados. Hacen falta dos personas del mismo lado, contra personas.
season-over = { $count ->
    [one] 🏆 <b>Quién ganó en { $month }</b>
   *[other] 🏆 <b>Quiénes ganaron en { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> ganó { $won } de { $played }
season-best-pair = 🤝 Mejor pareja: <b>{ $name }</b>, con { $won } de { $played }
season-see-ranking = La tabla completa está en /ranking, en Resultados.

## History

history-group = 📜 <b>Historial de este grupo</b>
history-own = 📜 <b>Tu historial</b>
history-empty = No hay partidas terminadas que mostrar. ¡Empieza una con /play!
history-files = Pulsa un número para recibir el archivo de esa partida.
history-kind = { $kind ->
    [solo] Contra la máquina
    [invited] Por invitación
    [quick] Partida rápida
    [tournament] Partida de torneo
   *[other] Partida
}
history-outcome = { $outcome ->
    [won] ganaste
    [lost] perdiste
   *[left] te fuiste
}
history-more = y { $count } más
history-tournament = 🏆 Torneo · { $pairs ->
    [one] { $pairs } pareja
   *[other] { $pairs } parejas
} · { $rounds ->
    [one] { $rounds } jornada
   *[other] { $rounds } jornadas
}
history-place = Tu puesto: { $place }.º, con { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
button-newer = ◀ Más recientes
button-older = Más antiguas ▶

## Replay files

replay-missing = Esa partida no tiene archivo: no se ha jugado hasta el final, o ya no se guarda.

## Stats

stats-trophies = 🏆 Torneos ganados: { $count }
stats-rivals = <b>Rivales</b> (victorias–derrotas)
stats-rival-met = en { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
