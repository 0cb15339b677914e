## Results

match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>Seu lugar venceu a partida,</b> mas o computador fez a maioria das jogadas, então conta como derrota sua.
match-won-uncounted = 🏆 <b>Seu lugar venceu a partida,</b> mas você jogou pouco demais para ela contar.
match-won-alone = 🏆 <b>{ $team } venceu a partida!</b>
match-won-pair = 🏆 <b>{ $team } venceram a partida!</b>
match-won-forfeit-you = 🏆 <b>Você venceu a partida por W.O.!</b>
match-won-forfeit = 🏆 <b>{ $team } venceram a partida por W.O.</b>
match-forfeited-both = 🏳 <b>As duas duplas perderam por W.O.</b>
match-forfeited = 🏳 { $team }: no fim não havia ninguém
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = rating { $change }
gain-left = saiu ou ficou ausente, e não ganha nada
gain-uncounted = não conta
gain-forfeited = perdeu por W.O., e não ganha nada
gain-unrated-short = Não vale rating: só valem partidas até 100 ou mais.
gain-unrated-repeated = Não vale rating: só valem três por dia contra os mesmos rivais.
gains-to-follow = O XP e as moedas desta partida serão somados mais tarde.
gain-level = ⬆️ Nível { $level }: { $title }
gain-goals = { $count ->
    [1] 🎯 { $count } objetivo concluído
   *[other] 🎯 { $count } objetivos concluídos
}
button-rematch = Revanche
