### The guides, the lesson, hints and privacy.

## Guides

welcome =
    🌈 <b>¡Hola! Esto es Mau-Mau.</b>

    { welcome-pitch }

    Juega ya contra la máquina, busca con quién jugar, o añádeme a un grupo y envía /play allí.
welcome-pitch = Quédate sin cartas antes que nadie. Encadena los +2, haz un farol con un +4 y no olvides pulsar Última.
welcome-group =
    🌈 <b>¡Llegó Mau-Mau!</b>
    Envía /play@{ $bot } para abrir una mesa. Cada persona recibe sus cartas por privado, y la máquina ocupa los asientos vacíos.
help = <b>Comandos de Mau-Mau</b>
help-more =
    /play es para dos parejas. Para 2 a 10 personas, sin equipos, envía
    <code>/play individual</code>
help-at-a-table =
    <b>En la mesa</b>
    /hand vuelve a mostrar tus cartas, /end cierra la mesa sin resultado, y /kick expulsa a alguien.
not-understood = Solo entiendo comandos. Prueba /play, o /help.
unknown-command = No conozco ese comando. Los míos están en /help.
unknown-nearest = No conozco ese comando. ¿Querías decir /{ $name }?
rules-deck =
    <b>La baraja: 108 cartas</b>
    ×2 significa dos de cada una.
    = 20 significa 20 puntos cada una.
    🔴 rojo · 🔷 azul
    💚 verde · ⭐ amarillo
    ⊘ Salto · ⇄ Cambio de sentido
    🌈 Comodín
rules = <b>Cómo se juega a Mau-Mau</b>
rules-pairs = Juegan dos parejas, con siete cartas por persona.
rules-individual = Juegan de 2 a 10 personas, sin equipos, con siete cartas cada una.
rules-target = Gana quien llega primero a { $target } puntos.
rules-one-round = La partida se decide en una sola ronda.
rules-turn =
    <b>En tu turno</b>
    Juega una carta del mismo color, número o símbolo que la de la mesa.
rules-draw-one = O roba una: si sirve, puedes jugarla.
rules-draw-until-fit = O roba hasta que una carta sirva, y luego juégala o quédatela.
rules-cards =
    <b>Cartas especiales</b>
    ⊘ Quien sigue pierde el turno.
    ⇄ El juego cambia de sentido.
    +2 Quien sigue roba dos y pierde el turno, o responde con otro +2 y pasa toda la deuda.
    🌈 Sirve siempre, y eliges el color.
    🌈+4 Igual, y quien sigue roba cuatro y pierde el turno.
rules-stacking = Un +4 siempre puede responder a un +2 o a un +4, y pasa toda la deuda.
rules-duel = Entre dos, ⇄ funciona como ⊘.
rules-bluffing =
    <b>Faroles</b>
    Un +4 solo es limpio si no tenías otra carta que jugar. Quien lo recibe puede desafiarte. Si era un farol, robas tú las cuatro y esa persona juega. Si era limpio, esa persona roba seis.
rules-stacking-is-honest = Un +4 que responde a una deuda no se puede desafiar.
rules-ultima =
    <b>Última</b>
    ¿Te queda una carta? Pulsa Última antes que nadie, o robas dos. Para no arriesgar, pulsa en tu turno, aún con dos en la mano. Si pulsas en falso, pasas dos segundos sin poder atrapar a nadie.
rules-scoring-pairs =
    <b>Puntos</b>
    Si juegas tu última carta, tu equipo suma las manos rivales.
rules-scoring-with-partner =
    <b>Puntos</b>
    Si juegas tu última carta, tu equipo suma las manos rivales y la de tu pareja.
rules-scoring-individual =
    <b>Puntos</b>
    Si juegas tu última carta, sumas todas las demás manos.
rules-values =
    0–9: su número
    ⊘ ⇄ +2: 20 puntos
    🌈 🌈+4: 50 puntos
rules-blocked = Si no queda nada que robar y nadie juega una carta, la ronda queda bloqueada: la gana el lado que tenga menos puntos en la mano. Si hay empate, nadie puntúa.
rules-without-teams =
    <b>Sin equipos</b>
    De 2 a 10 personas. Quien gana la ronda suma todas las demás manos. { rules-duel }
rules-clock =
    <b>Ausencias y abandonos</b>
    Tienes { $time } por turno. Si se te acaba el tiempo, robas y pasas. Tras dos turnos seguidos así, la máquina juega por ti hasta que vuelvas. Si no queda nadie, la partida se pausa, y se cierra sin resultado si nadie vuelve. Abandonar, o hacer menos de la mitad de tus jugadas, cuenta como derrota y no da nada.
rules-no-clock =
    <b>Ausencias y abandonos</b>
    Aquí, contra la máquina, juegas sin reloj. La partida te espera una semana, y luego se cierra sin resultado. Abandonar cuenta como derrota y no da nada. Con otras personas, cada turno tiene reloj.
button-play = Jugar
button-to-challenges = 🎯 Retos
button-to-ranking = 🏆 Ranking
button-to-shop = 🛍 Tienda
button-to-history = 📜 Historial
button-to-export = 📦 Exportar
button-to-forget = 🗑 Borrar datos
button-to-report = 🚩 Denunciar a alguien

## /start, and next steps

welcome-new =
    🌈 <b>¡Hola! Esto es Mau-Mau.</b>

    { welcome-pitch }

    ¿Primera vez? Aprendes en una ronda guiada.
next-challenge = Lo próximo en /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Desde ahora juegas contra la máquina Experta, salvo que hayas elegido un nivel en /settings.
about-level-private = Si no eliges, es Sencilla hasta tu primera victoria, y Experta después.

## /learn

button-learn = 🎓 Aprender en 2 minutos
button-leave-lesson = Salir de la lección
button-resume-lesson = Volver a la lección
lesson-elsewhere = 🎓 La lección es una ronda guiada, en nuestro chat privado.
lesson-heading = 🎓 <b>Lección</b> · paso { $step } de { $steps }
lesson-intro = Tu pareja es { $partner }. Los números de arriba dicen cuántas cartas tiene cada uno, y quien se queda sin ninguna gana la ronda.
lesson-cards = Tus cartas: { $cards }
lesson-colour = Una carta sirve si tiene el color de la que está en la mesa. Pulsa { $move }.
lesson-number = Ya no tienes rojas. Pero el mismo número también sirve, y cambia el color. Pulsa { $move }.
lesson-draw = Ni azules ni un 7. Cuando nada sirve, robas una carta. Pulsa { $move }.
lesson-keep = Un 🌈+4 sirve siempre, y quien sigue roba cuatro. Puedes jugar la carta recién robada, pero guarda esta para luego: pulsa { $move }.
lesson-chain = Con un +2 robas dos y pierdes el turno, salvo que respondas con otro +2, de cualquier color. Pulsa { $move }, y { $next } deberá cuatro.
lesson-skip = Un ⊘ le quita el turno a quien sigue. Quítaselo a { $next }: pulsa { $move }.
lesson-reverse = Un ⇄ cambia el sentido del juego. Pulsa { $move } y fíjate en las flechas.
lesson-catch = A { $previous } le queda una carta y no ha cantado. ¡Pulsa { $move } primero, y robará dos!
lesson-unaided = Ahora sin ayuda: juega una carta que sirva por color o por número.
lesson-challenge = Si aceptas, robas cuatro. Pero un +4 solo es limpio si nada más servía, y { $next } tiene muchas cartas. Pulsa { $move }: si es un farol, { $next } roba las cuatro. Si no, tú robas seis.
lesson-bluff = Era un farol, y sigues tú. Ahora haz tú uno: tu 💚1 sirve, pero nadie lo sabe. Un 🌈 elige el color, así que pide el de tu última carta. Pulsa { $move }.
lesson-call = ¡Te queda una carta! Pulsa { $move } antes que un rival, o robas dos. En una partida también puedes pulsar justo antes de jugar.
lesson-out = Nadie desafió tu farol. Pulsa { $move } para ganar la ronda.
lesson-another-move = Las reglas también lo permiten, pero esta lección sigue con { $move }.
lesson-no-ultima = Última es para cuando a alguien le queda una sola carta, y no es el caso. Pulsa { $move }.
lesson-scoring =
    Termine quien termine, la pareja suma las cartas de ambos rivales: los números por su valor, ⊘ ⇄ +2 a 20, 🌈 a 50. Las que le quedan a { $partner } no cuestan nada. Gana la partida la primera pareja que llega a { $target }.
lesson-done = 🏅 <b>{ $title }</b> · Ya puedes jugar de verdad.
lesson-left = Has salido de la lección. /learn la empieza de nuevo cuando quieras.
achievement-lesson = Lección aprendida
achievement-lesson-goal = termina la lección

## Hint

button-hint = Pista
hint-likely-bluff = Ese +4 parece un farol.
hint-worth-the-risk = Puede ser limpio, pero el riesgo compensa.
hint-likely-honest = Ese +4 parece limpio.
hint-not-worth-the-risk = Puede ser un farol, pero fallar sale caro.
hint-nothing-fits = Nada sirve.
hint-no-answer = No tienes con qué pasar la deuda.
hint-avoids-bluff = Tu +4 sería un farol.
hint-keeps-fit = Guardas para luego la carta que sirve.
hint-goes-out = Gana la ronda.
hint-passes-debt = Pasa toda la deuda.
hint-bluff = Es un farol, pero vale la pena.
hint-honest-four = No es un farol, así que no arriesgas nada.
hint-drawn-fits = La carta que robaste sirve.
hint-only-fit = Es la única carta que sirve.
hint-sheds-a-card = Te quedas con una carta menos; robar te daría una más.
hint-trades-well = El cambio te deja menos cartas.
hint-stops-rival = Le quita el turno a un rival.
hint-turns-away = Aleja el turno del rival con menos cartas.
hint-saves-wild = Así guardas tu 🌈 para luego.
hint-sheds-points = Te quita más puntos de encima.
hint-keeps-colour = Te deja más cartas de ese color.
hint-empties-colour = Es la última que tienes de ese color.
hint-has-twin = Tienes otra igual.
hint-suits-partner = Es más probable que tu pareja pueda seguirla.
hint-foils-rivals = Es menos probable que tus rivales puedan seguirla.
hint-on-balance = En conjunto, es la mejor.
hint-call = ☝️ Pulsa antes Última.

## /privacy and /export

private-only = Eso es para nuestro chat privado. Pídemelo allí.
privacy-what =
    🔒 <b>Qué guardo</b>
    Tu id de Telegram, nombre de pila e idioma; tus ajustes, resultados, monedas y compras; y tus partidas, con sus jugadas y grupos. No guardo nombres de usuario ni teléfonos, ni ningún mensaje una vez atendido.
    Quienes juegan ven tu nombre y tus puntos. En /ranking puedes ocultar tu nombre en las clasificaciones globales y en las partidas rápidas.
privacy-how-long =
    <b>Durante cuánto tiempo</b>
    Tu nombre y tu progreso se quedan hasta que los borres.
privacy-for-good = Las partidas terminadas de un grupo se quedan para siempre, sin tu id si lo borras.
privacy-days = Las jugadas de una partida terminada se borran después de { $days ->
    [one] { $days } día
   *[other] { $days } días
}.
privacy-measures = Si quien gestiona el bot te veta, reemplaza tu nombre o borra tus datos, queda constancia, con tu id y el motivo, si lo hay.
privacy-reports = Una denuncia guarda quién la envió, sobre quién, por qué y cuándo. Hasta que se atiende, guarda también su partida, y se mantiene aunque borres tus datos: con tu id si es sobre ti, y sin él si la enviaste tú. A nadie se le dice quién envió una denuncia en su contra. Una denuncia también separa a las dos personas en las partidas rápidas.
privacy-rights =
    /export te envía una copia de tus datos.
    /forget los borra.
privacy-contact =
    <b>A quién preguntar</b>
    A quien gestiona el bot: { $contact }
privacy-no-contact =
    <b>A quién preguntar</b>
    A quien gestiona el bot, que no dejó un contacto aquí. Mira el perfil del bot, o pregunta a quien te lo mostró.
export = Tus datos. /privacy los explica, /replay envía las jugadas de tu última partida, y /forget los borra.
export-too-often = Puedes pedir tus datos { $limit } veces por hora. El último archivo está arriba; para uno más reciente, pídelo más tarde.
