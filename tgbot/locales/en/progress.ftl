### Stats, rankings, challenges, the shop, seasons and history.

## /stats

# $title is a `level-…` text. Programs read the English "N XP", so that has no separator.
stats-level = <b>{ NUMBER($xp, useGrouping: 0) } XP</b> · level { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
# $score is a number.
stats-month = Rank this month: #{ $rank } ({ $score } XP)
stats-month-unranked = Rank this month: none yet
# $score is a number.
stats-skill = Skill rank: #{ $rank } (rating { $score })
stats-skill-unranked = Skill rank: play people to 100 or more, in a group or with /invite or /quick
stats-ranks-hidden = Global ranks: only in private
# $matches is a number, and $rate a percentage.
stats-matches = Matches: { $matches } · won { $wins } ({ $rate }%)
# $streak and $best are numbers of wins in a row.
stats-streak = Winning streak: { $streak } · best { $best }
stats-best-round = Best round: { $points ->
    [one] { $points } point
   *[other] { $points } points
}
# $away and $caught are numbers of the reader's own bluffs.
stats-bluffs = Bluffs: { $away } worked · { $caught } caught
# $won is a number.
stats-challenges = +4 challenges won: { $won }
# $calls and $catches are numbers.
stats-ultima = Última: { $calls ->
    [one] { $calls } call
   *[other] { $calls } calls
} · { $catches ->
    [one] { $catches } catch
   *[other] { $catches } catches
}
stats-goals = Daily and weekly challenges done: { $count }
stats-partner = Best partner: { $name }
stats-partner-hidden = Best partner: <i>hidden</i>
stats-never-played = You have not finished a match yet. /learn shows you how, and /play starts one!
# The words of a picture: up to 20 letters each, and 8 for Level.
picture-level = Level
picture-results = Recent results
picture-rating = Rating
picture-unrated = No rated matches yet
picture-private = Only in private
# Titles of up to 16 letters. Choose words that suit anyone.
level-newcomer = Newcomer
level-apprentice = Apprentice
level-regular = Regular
level-tactician = Tactician
level-veteran = Veteran
level-ace = Ace
level-master = Master
level-grandmaster = Grandmaster
level-legend = Legend

## /ranking

# $scope is `button-ranking-group` or `button-ranking-global`.
ranking-month = 🏆 <b>This month's XP</b> · { $scope }
# $scope is as above.
ranking-skill = 🧠 <b>All-time skill</b> · { $scope }
# $score is a number.
ranking-score-month = { $score } XP
# $score is a number.
ranking-score-skill = { $score }
ranking-unranked = not ranked yet
ranking-empty-month = Nobody has finished a match this month.
ranking-empty-skill = Nobody is rated yet. It takes a match to 100 or more, with people on both sides.
# $page and $pages are numbers.
ranking-page = Page { $page } of { $pages }
ranking-own-hidden = Your name is hidden, so your place shows only to you.
ranking-not-yours = That ranking is someone else's. Send /ranking for your own.
# This, the next and `button-season` have up to 8 letters.
button-ranking-month = Month
button-ranking-skill = Skill
button-ranking-group = This group
button-ranking-global = Global
button-hide-name = Hide my name
button-show-name = Show my name

## /challenges

challenges = 🎯 <b>Challenges</b> · { $name }
challenges-daily = <b>Today</b> · new ones in { $time }
challenges-weekly = <b>This week</b> · a new one in { $time }
challenges-count = <i>Only matches that you play to the end count, once they finish. Cards that you draw when you could have played don't count, nor do moves made for you.</i>
challenge-finish-matches = Finish { $goal } matches
challenge-win-rounds = Win { $goal } rounds
challenge-play-red = Play { $goal } red cards
challenge-play-blue = Play { $goal } blue cards
challenge-play-green = Play { $goal } green cards
challenge-play-yellow = Play { $goal } yellow cards
challenge-switch-colour = Change the colour without a Wild { $goal } times
challenge-call-ultima = Call Última in { $goal } rounds
challenge-win-match = Win a match
challenge-score-points = Score { $goal } points
challenge-go-out = Win a round with your own last card
challenge-play-skips = Play { $goal } Skips
challenge-play-reverses = Play { $goal } Reverses
challenge-play-plus-twos = Play a +2 card { $goal } times
challenge-play-wilds = Play { $goal } plain Wilds
challenge-play-honest-fours = Play a +4 honestly { $goal } times
challenge-play-drawn = When stuck, draw a card and play it, { $goal } times
challenge-play-twins = Play a card on an identical one { $goal } times
challenge-pass-on-plus-two = Pass on a +2 chain { $goal } times
challenge-stop-rivals = Hit a rival who has one or two cards with ⊘, +2 or +4, { $goal } times
challenge-win-big-rounds = Win { $goal } rounds worth 50 points or more
challenge-catch-ultima = Catch a rival who has not called Última
challenge-week-play-days = Finish a match on { $goal } different days
challenge-week-win-matches = Win { $goal } matches
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Win { $goal } rounds on a special card
challenge-week-get-away-with-bluff = Get away with a bluff
challenge-week-go-out-on-four = Win a round on a +4
challenge-week-catch-bluff = Catch a bluff

# $earned and $total are numbers.
achievements = <b>Achievements</b> · { $earned } of { $total }
# $progress is a number.
achievements-so-far = { $progress } so far
# Each has a playful name, and a goal that follows it after a colon.
achievement-first-match = Dealt In
achievement-first-match-goal = finish a match
achievement-first-win = First Win
achievement-first-win-goal = win a match
achievement-hundred-matches = Centurion
achievement-hundred-matches-goal = finish { $goal } matches
achievement-beat-people = Crowd Beater
achievement-beat-people-goal = win { $goal } matches against people
achievement-beat-master = Master Beater
achievement-beat-master-goal = win a match against Master, in pairs with no house rules
achievement-win-streak = On Fire
achievement-win-streak-goal = win { $goal } matches in a row
achievement-days-running = Faithful
achievement-days-running-goal = play { $goal } days running
achievement-huge-round = Jackpot
achievement-huge-round-goal = score { $goal } points in a round
achievement-shutout = Clean Sweep
achievement-shutout-goal = win a match of two or more rounds, losing none
achievement-comeback = Comeback
achievement-comeback-goal = win from 50 points behind
achievement-long-chain = Chain Reaction
achievement-long-chain-goal = raise a +2 chain to 6 cards
achievement-bluffer = Smooth Liar
achievement-bluffer-goal = get away with { $goal } bluffs
achievement-lie-detector = Lie Detector
achievement-lie-detector-goal = catch { $goal } bluffs
achievement-quick-finger = Quick Finger
achievement-quick-finger-goal = catch { $goal } rivals at Última

## /shop

shop =
    🛍 <b>Shop</b> · { $name }
    You have { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    } 🪙
shop-hint = Badges and titles go by your name, themes on your tables. Earn coins in /challenges.
button-plain-name = Name only
name-now-plain = You are wearing no badge or title. Tap one that you own to put it on.
# Labels of up to 10 letters: six badges, five titles that go by a name, and four themes.
item-clover = Clover
item-sardine = Sardine
item-rooster = Rooster
item-fox = Fox
item-top-hat = Top hat
item-crown = Crown
item-lucky = Lucky
item-night-owl = Night Owl
item-poker-face = Poker Face
item-card-shark = Card Shark
item-big-bad = Big Bad
item-classic = Classic
item-azulejo = Azulejo
item-midnight = Midnight
item-sunset = Sunset

## The daily reminder

button-remind = Daily reminder
button-no-reminder = No reminder
# This and the next have up to 30 letters.
button-keep-reminding = 🔔 Keep reminding me
button-stop-reminding = 🔕 Stop reminders
reminder = 🌈 <b>Time for a round?</b> Today's challenges:
reminder-last = The others went unanswered, so this is my last reminder.
reminder-on = 🔔 I will remind you at about this time, on days when you have not played. If { $count } in a row go unanswered, I stop.
reminder-off = 🔕 No more reminders.
reminder-where = You can change that in /challenges.

## A season

# A label of up to 8 letters.
button-season = Results
button-season-people = People
button-season-pairs = Pairs
season-people = 📅 <b>Results</b> · { $month }
season-pairs = 📅 <b>Pairs' results</b> · { $month }
season-legend = <i>won / played · points for–against</i>
season-legend-abandoned = <i>🚪 left or forfeited, which ranks below a loss</i>
season-empty = No results yet. It takes a match here with people on both sides.
season-no-pairs = No pair has a result. It takes two people as partners, against people.
# $count is how many share the win.
season-over = { $count ->
    [one] 🏆 <b>The winner of { $month }</b>
   *[other] 🏆 <b>The winners of { $month }</b>
}
# $won and $played are numbers of matches.
season-winner = 🥇 <b>{ $name }</b> won { $won } of { $played }
# $name is a pair's. $won and $played are numbers of matches.
season-best-pair = 🤝 Best pair: <b>{ $name }</b>, with { $won } of { $played }
season-see-ranking = The whole table is in /ranking, under Results.

## History

history-group = 📜 <b>This group's history</b>
history-own = 📜 <b>Your history</b>
history-empty = There is no finished match to show. /play starts one!
history-files = Review a match by its number, or tap 📄 for its replay file.
# $kind chooses the text.
history-kind = { $kind ->
    [solo] Against computers
    [invited] By invitation
    [quick] Quick match
    [tournament] Tournament match
   *[other] Match
}
# $outcome chooses the text.
history-outcome = { $outcome ->
    [won] you won
    [lost] you lost
    [forfeited] you forfeited
    [nothing] not counted for you
   *[left] you left
}
history-no-result = Closed with no result
history-left = 🚪 Left: { $names }
history-nothing = Not counted: { $names }
history-computer = 🤖 a computer
history-computers = 🤖 Two computers
history-nobody-won = Nobody won it
history-more = and { $count } more
# $pairs is a number.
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
stats-levels = <b>Against computers</b> (won–lost)
# $now is a percentage.
stats-form-first = 🎓 Good choices in your last judged match: { $now }%
# $bars is a small chart. $before and $now are percentages.
stats-form = 🎓 Good choices in your last { $count } judged matches: { $bars } from { $before }% to { $now }%
# Follows a name and a record: Ana · 3–1 in 4 matches.
stats-rival-met = in { $count ->
    [one] { $count } match
   *[other] { $count } matches
}
