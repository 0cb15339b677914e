## Results

match-won-you = 🏆 <b>Ganhaste a partida!</b>
match-won-without-you = 🏆 <b>O teu lugar ganhou a partida,</b> mas o computador fez a maioria das jogadas, por isso conta como derrota tua.
match-won-uncounted = 🏆 <b>O teu lugar ganhou a partida,</b> mas jogaste pouco de mais para ela contar.
match-won-alone = 🏆 <b>{ $team } ganha a partida!</b>
match-won-pair = 🏆 <b>{ $team } ganham a partida!</b>
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = perícia { $change }
gain-left = saiu ou esteve ausente, e não ganha nada
gain-uncounted = não conta
gains-to-follow = O XP e as moedas desta partida serão somados mais tarde.
gain-level = ⬆️ Nível { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } objetivo cumprido
   *[other] 🎯 { $count } objetivos cumpridos
}
button-rematch = Desforra
