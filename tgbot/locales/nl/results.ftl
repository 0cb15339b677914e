match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>Jouw plek heeft het potje gewonnen,</b> maar een computer deed de meeste zetten, dus voor jou telt het als verlies.
match-won-uncounted = 🏆 <b>Jouw plek heeft het potje gewonnen,</b> maar je hebt te weinig meegespeeld om het te laten tellen.
match-won-alone = 🏆 <b>{ $team } wint het potje!</b>
match-won-pair = 🏆 <b>{ $team } winnen het potje!</b>
match-won-forfeit-you = 🏆 <b>Je hebt het potje gewonnen door forfait!</b>
match-won-forfeit = 🏆 <b>{ $team } winnen het potje door forfait.</b>
match-forfeited-both = 🏳 <b>Beide duo’s verliezen het potje door forfait.</b>
match-forfeited = 🏳 { $team }: aan het eind was er niemand
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = rating { $change }
gain-left = vertrok of was afwezig, en verdient dus niets
gain-uncounted = niet meegeteld
gain-forfeited = verloor door forfait, en verdient dus niets
gain-unrated-short = Telt niet voor de rating: dat doet alleen een potje tot 100 of meer.
gain-unrated-repeated = Telt niet voor de rating: tegen dezelfde tegenstanders tellen er maar drie per dag.
gains-to-follow = De XP en munten voor dit potje komen er later bij.
gain-level = ⬆️ Level { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } doel gehaald
   *[other] 🎯 { $count } doelen gehaald
}
button-rematch = Revanche
