## The last moves

move-dealt = Empezó la ronda { $round }
move-played = { $who ->
    [you] Jugaste { $card }
   *[other] { $name } jugó { $card }
}
move-drew-turn = { $who ->
    [you] Robaste
   *[other] { $name } robó
} { $count ->
    [one] una carta
   *[other] { $count } cartas
}
move-drew-nothing = { $who ->
    [you] No te quedaba nada que robar
   *[other] A { $name } no le quedaba nada que robar
}
move-drew-plus-two = { $who ->
    [you] Robaste { $count } por el +2
   *[other] { $name } robó { $count } por el +2
}
move-drew-plus-four = { $who ->
    [you] Robaste { $count } por el +4
   *[other] { $name } robó { $count } por el +4
}
move-drew-wrong-challenge = { $who ->
    [you] ¡Era limpio! Robaste { $count }
   *[other] ¡Era limpio! { $name } robó { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] ¡Era un farol! Robaste { $count }
   *[other] ¡Era un farol! { $name } robó { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Robaste { $count } por no cantar Última
   *[other] { $name } robó { $count } por no cantar Última
}
move-passed = { $who ->
    [you] Pasaste
   *[other] { $name } pasó
}
move-skipped = { $who ->
    [you] Perdiste el turno
   *[other] { $name } perdió el turno
}
move-challenged = { $who ->
    [you] Desafiaste el +4
   *[other] { $name } desafió el +4
}
move-swapped = { $who ->
    [you] Cambiaste de mano con { $other }
   *[other] { $name } cambió de mano con { $other }
}
move-swapped-with-you = { $name } cambió de mano contigo
move-rotated = Las manos rotaron un asiento
move-called = { $who ->
    [you] Cantaste Última
   *[other] { $name } cantó Última
}
move-caught = { $who ->
    [you] Pulsaste Última primero
   *[other] { $name } pulsó Última primero
}
move-went-out = { $who ->
    [you] Ganaste la ronda { $round }: +{ $points }
   *[other] { $name } ganó la ronda { $round }: +{ $points }
}
move-blocked = La ronda { $round } quedó bloqueada: +{ $points } para { $team }
move-blocked-tie = La ronda { $round } quedó bloqueada y nadie puntuó

## The end of a round

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Tú: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> para { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Se acabó el mazo, así que gana el lado con menos puntos en la mano: { $points } para { $team }, frente a { $theirs } para { $other }.
round-tie = Hay empate, así que nadie puntúa.

## What a press of Última has done: toasts

ultima-called = ¡Última! Estás a salvo.
ultima-now = ❗ Te queda una carta. ¡Pulsa Última ya!
ultima-caught = ¡Te adelantaste! { $name } roba dos.
ultima-missed = Ahora no hay nadie a quien atrapar. Tras pulsar en vano, no puedes atrapar a nadie durante 2 segundos.
ultima-you-were-caught = Tarde: { $name } pulsó antes, y robaste dos.
ultima-caught-already = Ya atrapaste a { $name }.
ultima-beaten = { $name } se adelantó, y atrapó a { $other }.
ultima-called-already = Ya cantaste, y estás a salvo.
ultima-called-first = { $name } cantó antes, y está a salvo.
ultima-safe = Nadie pulsó a tiempo, así que estás a salvo.
ultima-window-closed = Tarde: se acabó el tiempo para atrapar a { $name }.
ultima-partner = Así atraparías a { $name }, tu pareja, y no hice nada. Si es lo que quieres, espera 2 segundos y pulsa en tu mano.
ultima-too-soon = Acabas de pulsar. Espera 2 segundos.
