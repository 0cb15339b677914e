## Results

match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>Tu asiento ganó la partida,</b> pero la máquina hizo la mayoría de sus jugadas, así que cuenta como derrota tuya.
match-won-uncounted = 🏆 <b>Tu asiento ganó la partida,</b> pero jugaste demasiado poco para que cuente.
match-won-alone = 🏆 <b>¡{ $team } gana la partida!</b>
match-won-pair = 🏆 <b>¡{ $team } ganan la partida!</b>
match-won-forfeit-you = 🏆 <b>¡Ganaste la partida por ausencia de tus rivales!</b>
match-won-forfeit = 🏆 <b>{ $team } ganan la partida por ausencia de sus rivales.</b>
match-forfeited-both = 🏳 <b>Las dos parejas pierden por ausencia.</b>
match-forfeited = 🏳 { $team }: al final no había nadie
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = destreza { $change }
gain-left = se fue o estuvo ausente, y no gana nada
gain-uncounted = no cuenta
gain-forfeited = perdió por ausencia, y no gana nada
gain-unrated-short = No cuenta para la destreza: solo cuentan las partidas a 100 o más.
gain-unrated-repeated = No cuenta para la destreza: solo cuentan tres al día contra los mismos rivales.
gains-to-follow = La XP y las monedas de esta partida se sumarán más tarde.
gain-level = ⬆️ Nivel { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } objetivo cumplido
   *[other] 🎯 { $count } objetivos cumplidos
}
button-rematch = Revancha
