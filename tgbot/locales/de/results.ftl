match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>Dein Platz hat die Partie gewonnen,</b> aber die meisten Züge kamen von einem Computer. Für dich zählt sie daher als Niederlage.
match-won-uncounted = 🏆 <b>Dein Platz hat die Partie gewonnen,</b> aber du hast zu wenig davon gespielt. Für dich zählt sie daher nicht.
match-won-alone = 🏆 <b>{ $team } gewinnt die Partie!</b>
match-won-pair = 🏆 <b>{ $team } gewinnen die Partie!</b>
match-won-forfeit-you = 🏆 <b>Du gewinnst die Partie kampflos!</b>
match-won-forfeit = 🏆 <b>{ $team } gewinnen die Partie kampflos.</b>
match-forfeited-both = 🏳 <b>Beide Teams verlieren die Partie kampflos.</b>
match-forfeited = 🏳 { $team }: Am Ende war niemand da
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = Wertung { $change }
gain-left = ist gegangen oder war abwesend, geht also leer aus
gain-uncounted = zählt nicht
gain-forfeited = verliert kampflos, geht also leer aus
gain-unrated-short = Ohne Wertung: Die gibt es nur für Partien bis 100 oder mehr.
gain-unrated-repeated = Ohne Wertung: Gegen dieselben Leute gibt es die nur für drei Partien am Tag.
gains-to-follow = XP und Münzen für diese Partie werden später gutgeschrieben.
gain-level = ⬆️ Level { $level }: { $title }
gain-goals = 🎯 { $count ->
    [one] { $count } Ziel
   *[other] { $count } Ziele
} geschafft
button-rematch = Revanche
