match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>Ton camp a gagné la partie,</b> mais un ordi a joué la plupart de tes coups : pour toi, elle compte comme une défaite.
match-won-uncounted = 🏆 <b>Ton camp a gagné la partie,</b> mais tu as trop peu joué pour qu’elle compte.
match-won-alone = 🏆 <b>{ $team } gagne la partie !</b>
match-won-pair = 🏆 <b>{ $team } gagnent la partie !</b>
match-won-forfeit-you = 🏆 <b>Tu as gagné la partie par forfait !</b>
match-won-forfeit = 🏆 <b>{ $team } gagnent la partie par forfait.</b>
match-forfeited-both = 🏳 <b>Les deux duos perdent par forfait.</b>
match-forfeited = 🏳 { $team } : personne n’était là à la fin
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = cote { $change }
gain-left = départ ou absence, donc aucun gain
gain-uncounted = ne compte pas
gain-forfeited = forfait, donc aucun gain
gain-unrated-short = Cote inchangée : seules les parties en 100 points ou plus comptent.
gain-unrated-repeated = Cote inchangée : seules trois parties par jour comptent contre les mêmes adversaires.
gains-to-follow = L’XP et les pièces de cette partie seront ajoutées plus tard.
gain-level = ⬆️ Niveau { $level } : { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } objectif atteint
   *[other] 🎯 { $count } objectifs atteints
}
button-rematch = Revanche
