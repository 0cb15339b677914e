quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = { $count } en espera, contándote a ti
quick-fills = Con cuatro, la partida empieza al momento. Tras { $time }, la máquina ocupa los asientos libres.
quick-held-up = ⏳ Ahora mismo no se puede abrir otra mesa. Sigues en espera, y tus cartas llegarán en cuanto se pueda.
quick-delayed = 🐢 Abandonaste varias partidas rápidas en el último día, así que esperas { $time } antes de poder entrar.
quick-as-name = <i>Los demás ven tu nombre de pila. Ocúltalo en /ranking para jugar con un apodo.</i>
quick-as-alias = <i>Tu nombre está oculto, así que juegas con un apodo.</i>
quick-dealt = Tu partida rápida ha empezado.
quick-cancelled = Cancelado: ya no estás en espera. /quick vuelve a buscar.
quick-seated-elsewhere = Te sentaste en otra mesa, así que ya no esperas una partida rápida.
quick-over = Esta espera ha terminado. /quick vuelve a buscar.
quick-lapsed = Lo siento, no te conseguí una mesa a tiempo. /quick vuelve a buscar.
quick-looking-as-pair = 🔎 <b>Buscando rivales para ti y { $name }…</b>
quick-waiting-as-pair = { $count } en espera, contando a tu pareja y a ti
quick-delayed-as-pair = 🐢 Alguien de la pareja abandonó varias partidas rápidas en el último día, así que hay que esperar { $time } antes de poder entrar.
quick-forsaken = Tu pareja ya no está en espera, así que la búsqueda terminó. /invite abre una mesa, y /quick busca solo para ti.
rivals-need-two = Buscar rivales es para una mesa con solo dos personas.
rivals-busy = Alguien de la pareja ya está en una partida en vivo, o esperando una.
button-find-rivals = Buscar rivales
quick-cancel-too-late = Demasiado tarde: ya tienes cartas. Si usas /leave antes de tu primera jugada, no cuenta como derrota.
quick-unreachable = Aún no puedo escribirte. Abre nuestro chat privado y envía /quick allí.
quick-queued = Buscando jugadores…
quick-in-private = Estoy buscando jugadores. Tus cartas llegarán por privado.
quick-filled = { $count ->
    [one] 🤖 No llegó nadie más a tiempo, así que la máquina ocupa el último asiento.
   *[other] 🤖 No llegó nadie más a tiempo, así que la máquina ocupa { $count } asientos.
}
quick-your-alias = Los demás te ven como { $name }.
quick-no-stake = Esta partida solo cuenta para ti desde tu primera jugada.
quick-ask-leave = { $name }, ¿quieres abandonar la partida rápida? { leave-costs }
quick-ask-leave-free = { $name }, ¿quieres salir de la partida rápida? { leave-free }
quick-leaving-delays = Quien abandona a menudo espera más la próxima vez.
quick-left = { left-as-loss } /quick busca otra.
quick-left-free = { left-for-free } /quick busca otra.
quick-no-kick = En una partida rápida no se puede expulsar a nadie. La máquina juega por quien está ausente, y /report aparta a alguien de tus próximas partidas rápidas.
report-whom-of-match = 🚩 ¿A quién de esa partida quieres denunciar?
button-report-players = 🚩 Denunciar
alias = 🎭 { $number ->
    [0] Lince
    [1] Nutria
    [2] Cigüeña
    [3] Garza
    [4] Halcón
    [5] Tejón
    [6] Delfín
   *[7] Gaviota
}
