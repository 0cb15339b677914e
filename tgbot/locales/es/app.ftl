### The Mini App's live table. All of it is plain text.

## The line

app-reconnecting = Reconectando…

## Home

app-home = Inicio
app-hello = ¿Jugamos, { $name }?
app-play-again = Sigue con tu partida
app-quick-about = Por parejas, con quien aparezca
app-invite-about = Tu propia mesa, por enlace
app-all-tables = Todas las mesas
app-one-window = ¿Buscas otra mesa? Cierra esta ventana y pulsa de nuevo el botón de esa mesa.
app-to-table = En juego
app-to-lobby = Aún no ha empezado
app-to-kept = Tienes un asiento guardado
app-to-private = Tu partida te espera
app-to-watching = Seguir mirando
app-removed = Te expulsaron de esta mesa.
app-waiting = { $count ->
    [one] De momento, solo tú.
   *[other] Hay { $count } esperando, contigo.
} Cuando acabe el tiempo, la máquina ocupará los asientos libres.

## A lobby

app-lobby = Nueva mesa
app-lobby-hint = La máquina ocupa los asientos que queden libres.
app-lobby-wait = Tienes asiento. Tus cartas llegarán cuando empiece la partida.
app-team = Equipo { $mark }
app-free-seat = Asiento libre
app-host = organiza
app-kept = asiento guardado
app-move-here = Sentarme aquí
app-remove-ask = ¿Expulsar a { $name }?
app-remove-costs = No podrá volver a sentarse en esta mesa.
app-remove-yes = Expulsar
app-computers = Máquinas
app-more-computers = Una máquina más
app-fewer-computers = Una máquina menos

## Cards, in words

app-card = { $rank ->
    [S] Salto { $colour }
    [R] Cambio de sentido { $colour }
   *[other] { $rank } { $colour }
}
app-wild = Comodín
app-wild-four = Comodín +4
app-bluff = Farol

## The table

app-players = Jugadores
app-hand = Tus cartas
app-partner = tu pareja
app-computer = Máquina
app-stand-in = juega la máquina en su lugar
app-on-turn = le toca
app-us = Nosotros
app-them = Ellos
app-pile = Cartas en el mazo: { $count }
app-debt = { $debt } por robar
app-clockwise = Se juega en sentido horario
app-anticlockwise = Se juega en sentido antihorario
app-your-turn = Te toca
app-their-turn = Le toca a { $name }
app-four = Aceptar: robas { $debt }. Desafiar: { $name } roba { $debt } si era farol; si no, robas { $wrong }.
app-which-colour = ¿Qué color?
app-swap-with = Cambiar de mano con…
app-skipped = Sin turno
app-reshuffled = Las cartas jugadas forman un nuevo mazo
app-was-bluff = ¡Era un farol!
app-was-honest = ¡No era farol!
app-draws = { $who ->
    [you] Robas { $count }
   *[other] { $name } roba { $count }
}
app-missed = Se te pasó el turno. Si se te pasa el siguiente, jugará la máquina por ti.
app-away = La máquina está jugando por ti
app-paused = En pausa: no queda nadie
app-watching = Estás mirando
app-next-deal = Entras en la siguiente ronda

## A race for Última

app-race-you = ¡Pulsa Última ya!
app-race = { $count ->
    [one] ¡{ $name } no ha cantado Última!
   *[other] ¡{ $name } no han cantado Última!
}
app-race-after-call = Al pulsar, primero cantas tú. Pulsa otra vez para atrapar.
app-race-partner = No pulses: { $name } es tu pareja
app-safe = ¡A salvo!
app-escaped = { $who ->
    [you] Nadie te atrapó a tiempo
   *[other] Nadie atrapó a { $name } a tiempo
}
app-caught = ¡No cantó!
app-caught-by = { $who ->
    [you] Atrapaste a { $other }
   *[other] { $name } atrapó a { $other }
}
app-caught-you = { $name } te atrapó

## Results

app-round-won = { $who ->
    [you] ¡Ganaste la ronda { $round }!
   *[other] { $name } ganó la ronda { $round }
}
app-round-blocked = La ronda { $round } quedó bloqueada
app-round-fewest = Se acabó el mazo, así que gana el lado con menos puntos en la mano.
app-in-hand = { $team }: { $points } en la mano
app-you-won = ¡Ganaste la partida!
app-your-seat-won = Tu asiento ganó la partida
app-they-won = { $count ->
    [one] { $team } gana la partida
   *[other] { $team } ganan la partida
}
app-closed = La mesa se ha cerrado
app-forfeit = Derrota por ausencia: la pareja que perdió no tenía a nadie jugando.
app-forfeit-both = Ninguna pareja tenía a nadie jugando, así que las dos pierden por ausencia.
app-coins = { $count ->
    [one] moneda
   *[other] monedas
}
app-rating = destreza
app-verdict-left = Te fuiste o no estabas, así que cuenta como derrota tuya y no ganas nada.
app-verdict-forfeited = Cuenta como derrota tuya, y no ganas nada.
app-verdict-nothing = Esta partida no cuenta para ti.
app-rematch-by = { $count ->
    [one] { $names } quiere la revancha
   *[other] { $names } quieren la revancha
}
app-watch-rematch = Ir a la revancha

## Votes

app-vote-open = Hay una votación abierta
app-vote-end = ¿Cerrar esta mesa sin resultado?
app-vote-remove = { $who ->
    [you] Hay una votación para expulsarte
   *[other] ¿Expulsar a { $name } de la mesa?
}
app-vote-count = Votos: { $votes } de { $needed } { $needed ->
    [one] necesario
   *[other] necesarios
}

## Menus

app-menu = Menú
app-react = Reaccionar
app-switch-sound = Sonido
app-switch-haptics = Vibración
app-switch-reactions = Mostrar reacciones
app-keys = Teclas: ← → eligen, Enter juega, D roba, P pasa, U es Última.
app-last-moves = Jugadas recientes
app-leave = ¿Abandonar la partida?
app-stay = Quedarme

## What the bot itself says there

live-too-late = La mesa ya había avanzado, así que no cambió nada.
live-bad-request = No pude leer eso, así que no cambió nada. Cierra la app y vuelve a abrirla.
live-needs-chat = Todavía no puedo escribirte. Abre nuestro chat privado, toca Iniciar y vuelve aquí.
live-seat-gone = Ya no tienes asiento en esta mesa.
live-taken-up = Tu partida contra la máquina te esperaba, y sigue donde la dejaste.
live-ultima-partner = Eso atraparía a tu pareja, así que no hice nada. Si es lo que quieres, espera 2 segundos y pulsa otra vez.
live-quick-delayed = Has abandonado varias partidas rápidas en el último día, así que esperas más.

## The ways in from a chat

button-open-table = Ver la mesa

app-replay = Ver jugada a jugada
app-all-hands = Todas las manos
app-move-before = Jugada anterior
app-move-after = Jugada siguiente
app-go-back = Volver
app-review-later = Te toca, así que el análisis tiene que esperar.

## The shop and the ranking

app-badges = Insignias
app-titles = Títulos
app-themes = Temas
app-page-before = ◀ Anterior
app-page-after = Siguiente ▶
