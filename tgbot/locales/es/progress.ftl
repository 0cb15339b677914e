### Stats, rankings, challenges, the shop, seasons and history.

## /stats

stats-level = <b>{ $xp } XP</b> · nivel { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Puesto del mes: { $rank }.º ({ $score } XP)
stats-month-unranked = Puesto del mes: aún ninguno
stats-skill = Puesto por destreza: { $rank }.º ({ $score })
stats-skill-unranked = Puesto por destreza: juega contra personas a 100 o más, en un grupo o con /invite o /quick
stats-ranks-hidden = Puestos globales: solo en privado
stats-matches = Partidas: { $matches } · victorias: { $wins } ({ $rate } %)
stats-streak = Racha de victorias: { $streak } · récord { $best }
stats-best-round = Mejor ronda: { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
stats-bluffs = Faroles: { $away ->
    [one] { $away } logrado
   *[other] { $away } logrados
} · { $caught ->
    [one] { $caught } descubierto
   *[other] { $caught } descubiertos
}
stats-challenges = Desafíos al +4 ganados: { $won }
stats-ultima = Última: { $calls ->
    [one] { $calls } cantada
   *[other] { $calls } cantadas
} · { $catches ->
    [one] { $catches } captura
   *[other] { $catches } capturas
}
stats-goals = Retos cumplidos: { $count }
stats-partner = Mejor pareja: { $name }
stats-partner-hidden = Mejor pareja: <i>nombre oculto</i>
stats-never-played = Aún no has terminado ninguna partida. ¡Aprende con /learn, o empieza con /play!
picture-level = Nivel
picture-results = Últimos resultados
picture-rating = Destreza
picture-unrated = Aún sin puntuación
picture-private = Solo en privado
level-newcomer = Principiante
level-apprentice = Aprendiz
level-regular = Habitual
level-tactician = Estratega
level-veteran = Vieja guardia
level-ace = As
level-master = Figura
level-grandmaster = Fenómeno
level-legend = Leyenda

## /ranking

ranking-month = 🏆 <b>XP del mes</b> · { $scope }
ranking-skill = 🧠 <b>Destreza histórica</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = aún sin puesto
ranking-empty-month = Nadie ha terminado una partida este mes.
ranking-empty-skill = Nadie tiene puesto por destreza todavía. Hace falta una partida a 100 o más, con personas en ambos lados.
ranking-page = Página { $page } de { $pages }
ranking-own-hidden = Tu nombre está oculto, así que solo tú ves tu puesto.
ranking-not-yours = Esa clasificación es de otra persona. Envía /ranking para ver la tuya.
button-ranking-month = Mes
button-ranking-skill = Destreza
button-ranking-group = Este grupo
button-ranking-global = Global
button-hide-name = Ocultar nombre
button-show-name = Mostrar nombre

## /challenges

challenges = 🎯 <b>Retos</b> · { $name }
challenges-daily = <b>Hoy</b> · cambian en { $time }
challenges-weekly = <b>Esta semana</b> · cambia en { $time }
challenges-count = <i>Solo cuentan las partidas que juegas hasta el final, cuando terminan. No cuentan las cartas que robas pudiendo jugar, ni las jugadas hechas en tu lugar.</i>
challenge-finish-matches = Termina { $goal } partidas
challenge-win-rounds = Gana { $goal } rondas
challenge-play-red = Juega { $goal } cartas rojas
challenge-play-blue = Juega { $goal } cartas azules
challenge-play-green = Juega { $goal } cartas verdes
challenge-play-yellow = Juega { $goal } cartas amarillas
challenge-switch-colour = Cambia el color { $goal } veces sin Comodín
challenge-call-ultima = Canta Última en { $goal } rondas
challenge-win-match = Gana una partida
challenge-score-points = Suma { $goal } puntos
challenge-go-out = Gana una ronda con tu propia última carta
challenge-play-skips = Juega { $goal } Saltos
challenge-play-reverses = Juega { $goal } Cambios de sentido
challenge-play-plus-twos = Juega { $goal } cartas +2
challenge-play-wilds = Juega { $goal } Comodines simples
challenge-play-honest-fours = Juega { $goal } cartas +4 que no sean farol
challenge-play-drawn = Sin jugada, roba una carta y juégala, { $goal } veces
challenge-play-twins = Juega una carta sobre otra idéntica { $goal } veces
challenge-pass-on-plus-two = Encadena { $goal } veces un +2
challenge-stop-rivals = Juega { $goal } veces ⊘, +2 o +4 contra rivales con una o dos cartas
challenge-win-big-rounds = Gana { $goal } rondas de 50 puntos o más
challenge-catch-ultima = Atrapa a tu rival cuando no cante Última
challenge-week-play-days = Termina una partida en { $goal } días distintos
challenge-week-win-matches = Gana { $goal } partidas
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Gana { $goal } rondas con una carta especial
challenge-week-get-away-with-bluff = Haz un farol sin que te desafíen
challenge-week-go-out-on-four = Gana una ronda con un +4
challenge-week-catch-bluff = Descubre un farol

achievements = <b>Logros</b> · { $earned } de { $total }
achievements-so-far = llevas { $progress }
achievement-first-match = Debut
achievement-first-match-goal = termina una partida
achievement-first-win = Primera victoria
achievement-first-win-goal = gana una partida
achievement-hundred-matches = Club de los cien
achievement-hundred-matches-goal = termina { $goal } partidas
achievement-beat-people = Terror de la mesa
achievement-beat-people-goal = gana { $goal } partidas contra personas
achievement-beat-master = Superar a la Maestra
achievement-beat-master-goal = gana una partida a la Maestra, por parejas y sin reglas de la casa
achievement-win-streak = En racha
achievement-win-streak-goal = gana { $goal } partidas seguidas
achievement-days-running = Fiel
achievement-days-running-goal = juega { $goal } días seguidos
achievement-huge-round = Premio gordo
achievement-huge-round-goal = suma { $goal } puntos en una ronda
achievement-shutout = Barrida
achievement-shutout-goal = gana una partida de dos o más rondas sin perder ninguna
achievement-comeback = Remontada
achievement-comeback-goal = gana tras ir 50 puntos por detrás
achievement-long-chain = Reacción en cadena
achievement-long-chain-goal = lleva una cadena de +2 a 6 cartas
achievement-bluffer = Mucha labia
achievement-bluffer-goal = haz { $goal } faroles sin que te desafíen
achievement-lie-detector = Detector de mentiras
achievement-lie-detector-goal = descubre { $goal } faroles
achievement-quick-finger = Dedo veloz
achievement-quick-finger-goal = atrapa a { $goal } rivales con Última

## /shop

shop =
    🛍 <b>Tienda</b> · { $name }
    Tienes { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    } 🪙
shop-hint = Insignias y títulos para tu nombre, temas para tu mesa. Gana monedas en /challenges.
button-plain-name = Solo el nombre
name-now-plain = No llevas insignia ni título. Pulsa uno de los tuyos para ponértelo.
item-clover = Trébol
item-sardine = Sardina
item-rooster = Gallo
item-fox = Zorro
item-top-hat = Chistera
item-crown = Corona
item-lucky = Con Suerte
item-night-owl = Búho
item-poker-face = Impasible
item-card-shark = Tiburón
item-big-bad = Lobo Feroz
item-classic = Clásico
item-azulejo = Azulejo
item-midnight = Noche
item-sunset = Atardecer

## The daily reminder

button-remind = Aviso diario
button-no-reminder = Sin aviso
button-keep-reminding = 🔔 Seguir con los avisos
button-stop-reminding = 🔕 No más avisos
reminder = 🌈 <b>¿Una ronda?</b> Los retos de hoy:
reminder-last = Los anteriores quedaron sin respuesta, así que este es el último aviso.
reminder-on = 🔔 Te mandaré un aviso hacia esta hora, los días que no hayas jugado. Si { $count } seguidos quedan sin respuesta, dejo de mandarlos.
reminder-off = 🔕 No habrá más avisos.
reminder-where = Puedes cambiarlo en /challenges.

## A season

button-season = Balance
button-season-people = Personas
button-season-pairs = Parejas
season-people = 📅 <b>Balance</b> · { $month }
season-pairs = 📅 <b>Balance por parejas</b> · { $month }
season-legend = <i>victorias / partidas · puntos a favor–en contra</i>
season-legend-abandoned = <i>🚪 abandonos o ausencias, que quedan por debajo de una derrota</i>
season-empty = Aún no hay resultados. Hace falta una partida aquí con personas en ambos lados.
season-no-pairs = Ninguna pareja tiene resultados. Hacen falta dos personas del mismo lado, contra personas.
season-over = { $count ->
    [one] 🏆 <b>Quién ganó en { $month }</b>
   *[other] 🏆 <b>Quiénes ganaron en { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> ganó { $won } de { $played }
season-best-pair = 🤝 Mejor pareja: <b>{ $name }</b>, con { $won } de { $played }
season-see-ranking = La tabla completa está en /ranking, en Balance.

## History

history-group = 📜 <b>Historial de este grupo</b>
history-own = 📜 <b>Tu historial</b>
history-empty = No hay partidas terminadas que mostrar. ¡Empieza una con /play!
history-files = Mira el análisis de una partida por su número, o pulsa 📄 para recibir su archivo.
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
    [forfeited] perdiste por ausencia
    [nothing] no contó para ti
   *[left] te fuiste
}
history-no-result = Terminó sin resultado
history-left = 🚪 Abandonos: { $names }
history-nothing = No contó para: { $names }
history-computer = 🤖 una máquina
history-computers = 🤖 Dos máquinas
history-nobody-won = Nadie lo ganó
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
stats-levels = <b>Contra la máquina</b> (victorias–derrotas)
stats-form-first = 🎓 Buenas decisiones en tu última partida evaluada: { $now } %
stats-form = 🎓 Buenas decisiones en tus últimas { $count } partidas evaluadas: { $bars } del { $before } % al { $now } %
stats-rival-met = en { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
