## /start, and next steps

welcome-new =
    🌈 <b>¡Hola! Esto es Mau-Mau.</b>

    Quédate sin cartas antes que nadie. Encadena los +2, ve de farol con un +4 y no olvides pulsar Última.

    ¿Primera vez? Aprendes en una ronda guiada.
help-rest = <b>Todos los demás</b>
button-play-anyone = Partida rápida
next-challenge = Lo próximo en /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Desde ahora juegas contra la máquina Experta, salvo que hayas elegido un nivel en /settings.
about-level-private = Lo bien que juega la máquina. Si no eliges, es Sencilla hasta tu primera victoria, y Experta después.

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
lesson-chain = Con un +2 robas dos y pierdes el turno, salvo que respondas con otro +2. Pulsa { $move }, y { $next } deberá cuatro.
lesson-skip = Un ⊘ le quita el turno a quien sigue. Salta a { $next }: pulsa { $move }.
lesson-reverse = Un ⇄ cambia el sentido del juego. Pulsa { $move } y fíjate en las flechas.
lesson-catch = A { $previous } le queda una carta y no ha cantado. ¡Pulsa { $move } antes para que robe dos!
lesson-unaided = Ahora sin ayuda: juega una carta que sirva por color o por número.
lesson-challenge = Si aceptas, robas cuatro. Pero un +4 solo es limpio si nada más servía, y { $next } tiene muchas cartas. Pulsa { $move }: si es un farol, { $next } roba las cuatro. Si no, tú robas seis.
lesson-bluff = Era un farol, y sigues tú. Ahora ve tú de farol: tu 💚1 sirve, pero nadie lo sabe. Un 🌈 elige el color, así que pide el de tu última carta. Pulsa { $move }.
lesson-call = ¡Te queda una carta! Pulsa { $move } antes que un rival, o robas dos. En una partida también puedes pulsar justo antes de jugar.
lesson-out = Nadie desafió tu farol. Pulsa { $move } para ganar la ronda.
lesson-another-move = Las reglas también lo permiten, pero esta lección sigue con { $move }.
lesson-no-ultima = Última es para cuando a alguien le queda una sola carta, y no es el caso. Pulsa { $move }.
lesson-scoring =
    Termine quien termine, la pareja suma las cartas de ambos rivales: los números por su valor, ⊘ ⇄ +2 a 20, 🌈 a 50. Las que le quedan a { $partner } no cuestan nada. Gana la primera pareja que llega a { $target }.
lesson-done = 🏅 <b>{ $title }</b> · Ya puedes jugar de verdad.
lesson-left = Has salido de la lección. /learn la empieza de nuevo cuando quieras.
achievement-lesson = Lección aprendida
achievement-lesson-goal = termina la lección, /learn

## Hint

button-hint = Pista
hint-likely-bluff = Ese +4 parece un farol.
hint-worth-the-risk = Puede ser limpio, pero el riesgo compensa.
hint-likely-honest = Ese +4 parece limpio.
hint-not-worth-the-risk = Puede ser un farol, pero fallar sale caro.
hint-nothing-fits = Nada sirve.
hint-no-answer = No tienes con qué pasar la deuda.
hint-avoids-bluff = Tu +4 sería un farol.
hint-better-later = Lo que sirve ahora valdrá más luego.
hint-goes-out = Gana la ronda.
hint-passes-debt = Pasa toda la deuda.
hint-bluff = Es un farol, pero vale la pena.
hint-honest-four = No es un farol, así que no arriesgas nada.
hint-drawn-fits = La carta que robaste sirve.
hint-only-fit = Es la única carta que sirve.
hint-trades-well = El cambio te deja menos cartas.
hint-stops-rival = Le quita el turno a un rival.
hint-saves-wild = Así guardas tu 🌈 para luego.
hint-sheds-points = Te quita más puntos de encima.
hint-keeps-colour = Tienes más cartas de ese color.
hint-empties-colour = Es la última que tienes de ese color.
hint-has-twin = Tienes otra igual.
hint-suits-partner = Es más probable que tu pareja pueda seguirla.
hint-foils-rivals = Es menos probable que tus rivales puedan seguirla.
hint-on-balance = En conjunto, es la mejor.

## The daily reminder

button-remind = Aviso diario
button-no-reminder = Sin aviso
button-keep-reminding = 🔔 Seguir con los avisos
button-stop-reminding = 🔕 No avisarme más
reminder = 🌈 <b>¿Una ronda?</b> Los retos de hoy:
reminder-last = Los anteriores quedaron sin respuesta, así que este es el último aviso.
reminder-on = 🔔 Te mandaré un aviso hacia esta hora, los días que no hayas jugado. Si { $count } seguidos quedan sin respuesta, dejo de mandarlos.
reminder-off = 🔕 No habrá más avisos.
reminder-where = Puedes cambiarlo en /challenges.
