## Dates

month-name = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
month-of-year = { $month } { $year }
day-of-month = { $day } { $month }

## A season

button-season = Results
button-season-people = People
button-season-pairs = Pairs
season-people = 📅 <b>Results</b> · { $month }
season-pairs = 📅 <b>Pairs' results</b> · { $month }
season-legend = <i>won / played · points for–against</i>
season-empty = No results yet. It takes a match here with people on both sides.
season-no-pairs = No pair has a result. It takes two people as partners, against people.
season-over = { $count ->
    [one] 🏆 <b>The winner of { $month }</b>
   *[other] 🏆 <b>The winners of { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> won { $won } of { $played }
season-best-pair = 🤝 Best pair: <b>{ $name }</b>, with { $won } of { $played }
season-see-ranking = The whole table is in /ranking, under Results.

## History

history-group = 📜 <b>This group's history</b>
history-own = 📜 <b>Your history</b>
history-empty = There is no finished match to show. /play starts one!
history-files = Tap a number for that match's replay file.
history-kind = { $kind ->
    [solo] Against computers
    [invited] By invitation
    [quick] Quick match
    [tournament] Tournament match
   *[other] Match
}
history-outcome = { $outcome ->
    [won] you won
    [lost] you lost
   *[left] you left
}
history-more = and { $count } more
history-tournament = 🏆 Tournament · { $pairs ->
    [one] { $pairs } pair
   *[other] { $pairs } pairs
} · { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
history-place = Your place: #{ $place }, with { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
button-newer = ◀ Newer
button-older = Older ▶

## Replay files

replay-missing = That match has no file: it has not been played to the end, or is no longer kept.

## Stats

stats-trophies = 🏆 Tournaments won: { $count }
stats-rivals = <b>Rivals</b> (won–lost)
stats-rival-met = in { $count ->
    [one] { $count } match
   *[other] { $count } matches
}
