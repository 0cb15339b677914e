## Results

match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>O teu lugar ganhou a partida,</b> mas o computador fez a maioria das jogadas, por isso conta como derrota tua.
match-won-uncounted = 🏆 <b>O teu lugar ganhou a partida,</b> mas não jogaste o suficiente para ela contar.
match-won-alone = 🏆 <b>{ $team } ganha a partida!</b>
match-won-pair = 🏆 <b>{ $team } ganham a partida!</b>
match-won-forfeit-you = 🏆 <b>Ganhaste a partida por falta de comparência!</b>
match-won-forfeit = 🏆 <b>{ $team } ganham a partida por falta de comparência.</b>
match-forfeited-both = 🏳 <b>Os dois pares perdem por falta de comparência.</b>
match-forfeited = 🏳 { $team }: no fim não estava ninguém
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = perícia { $change }
gain-left = saiu ou esteve ausente, e não ganha nada
gain-uncounted = não conta
gain-forfeited = perdeu por falta, e não ganha nada
gain-unrated-short = Não conta para a perícia: só contam partidas até 100 ou mais.
gain-unrated-repeated = Não conta para a perícia: só contam três por dia contra os mesmos rivais.
gains-to-follow = O XP e as moedas desta partida serão somados mais tarde.
gain-level = ⬆️ Nível { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } objetivo cumprido
   *[other] 🎯 { $count } objetivos cumpridos
}
button-rematch = Desforra
