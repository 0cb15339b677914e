button-review = Análisis
button-review-mistakes = { $count ->
    [one] Corregir tu error
   *[other] Corregir tus { $count } errores
}
button-review-best = Tu mejor jugada
button-review-reveal = Muéstramelo
button-review-again = Otro intento
button-review-next = Siguiente
button-review-summary = Resumen
button-replay-file = Recibir archivo

review-missing = Solo se analiza una partida terminada, mientras se guarde.
review-not-yours = Solo quien jugó una partida puede ver su análisis.
review-too-often = Puedes abrir { $limit } análisis por minuto. Prueba en un momento.
review-sent = Tu análisis está en nuestro chat privado.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Esta partida no tiene veredicto. El juego solo se evalúa por parejas, a 100 o a una ronda, sin reglas de la casa.
review-chances = Probabilidad de que gane tu lado
review-aside = Tu resultado lo decidió el tiempo, una ausencia o un abandono, así que esto solo muestra cómo fue el juego.
review-won-cards = Los dos lados jugaron parecido, y las cartas te dieron la victoria.
review-won-play = Ganaste sobre todo por el juego de tu pareja y el tuyo.
review-won-both = Las cartas hicieron la mayor parte, y el juego de tu lado ayudó.
review-won-cards-alone = Las cartas te dieron la victoria: tus rivales jugaron mejor.
review-lost-cards = Los dos lados jugaron parecido, y las cartas decidieron la derrota.
review-lost-play = Perdiste sobre todo porque tus rivales jugaron mejor.
review-lost-both = Las cartas pesaron más en la derrota, pero tus rivales también jugaron mejor.
review-lost-cards-alone = Las cartas decidieron la derrota: tu lado jugó mejor.
review-shares = Desde un 50 % al empezar: cartas { $luck }, juego { $play }.

review-grade = Tus buenas decisiones: { $good } de { $choices }.
review-no-choices = No tuviste ninguna decisión propia que tomar.
review-no-mistake = No cometiste ningún error claro.
review-caught = { $count ->
    [one] Te atraparon una vez sin cantar Última. Púlsala antes de jugar.
   *[other] Te atraparon { $count } veces sin cantar Última. Púlsala antes de jugar.
}

review-mistake = Error { $number } de { $count }
review-held = Tenías: { $cards }
review-try = Elegiste { $move }. ¿Qué era mejor?
review-tried-best = ✅ { $move }: ¡eso es!
review-tried-as-good = ✅ { $move }: casi tan buena como la mejor.
review-tried-worse = ❌ { $move }: hay algo mejor.
review-better = La mejor jugada: { $move }. { $reason }
review-cost = En la partida, { $move } bajó tu probabilidad de ganar unos { $points } de cada 100.
review-found = Elegiste { $move }, como haría la Maestra. { $reason }
