## Results

match-won-you = 🏆 <b>¡Ganaste la partida!</b>
match-won-without-you = 🏆 <b>Tu asiento ganó la partida,</b> pero la máquina hizo casi todas sus jugadas, así que cuenta como derrota tuya.
match-won-uncounted = 🏆 <b>Tu asiento ganó la partida,</b> pero jugaste demasiado poco para que cuente.
match-won-alone = 🏆 <b>¡{ $team } gana la partida!</b>
match-won-pair = 🏆 <b>¡{ $team } ganan la partida!</b>
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = destreza { $change }
gain-left = se fue o estuvo ausente, y no gana nada
gain-uncounted = no cuenta
gains-to-follow = La XP y las monedas de esta partida se sumarán más tarde.
gain-level = ⬆️ Nivel { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } objetivo cumplido
   *[other] 🎯 { $count } objetivos cumplidos
}
button-rematch = Revancha
