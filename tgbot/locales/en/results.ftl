## Results

match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>Your seat won the match,</b> but a computer made most of its moves, so it counts as your loss.
match-won-uncounted = 🏆 <b>Your seat won the match,</b> but you played too little of it for it to count.
# $team is one person here, and a pair in the next.
match-won-alone = 🏆 <b>{ $team } wins the match!</b>
match-won-pair = 🏆 <b>{ $team } win the match!</b>
match-won-forfeit-you = 🏆 <b>You won the match by forfeit!</b>
match-won-forfeit = 🏆 <b>{ $team } win the match by forfeit.</b>
match-forfeited-both = 🏳 <b>Both pairs forfeit the match.</b>
match-forfeited = 🏳 { $team }: nobody was there at the end
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
# $change is a number with its sign.
gain-rating = rating { $change }
# These three follow a name and a colon.
gain-left = left or was away, so earns nothing
gain-uncounted = not counted
gain-forfeited = forfeited, so earns nothing
gain-unrated-short = Not rated: only a match to 100 or more is.
gain-unrated-repeated = Not rated: only three a day against the same rivals are.
gains-to-follow = XP and coins for this match will be added later.
# $title is a `level-…` text.
gain-level = ⬆️ Level { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } goal completed
   *[other] 🎯 { $count } goals completed
}
button-rematch = Rematch
