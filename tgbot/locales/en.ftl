### English, and the model for the other languages. The syntax is Fluent's: projectfluent.org
###
### Messages may use <b>, <i> and <code>; buttons, toasts and picture labels are plain text.
### Keep each $placeholder. A translation may add or drop plural forms as its grammar needs.
### `$who` is "you" when a sentence is about its reader, and `$name` names anyone else.

language-name = English

## The bot's profile and menus

bot-about = Mau-Mau, the Portuguese card game. Play with friends in a group, or against computers.
bot-description =
    Mau-Mau is a quick card game from Portugal: match the colour or the number, stack +2s, bluff a +4, and be first to press Última.

    Play in pairs or each for themselves, in a group or right here against computers.

command-play = Play a match
command-hand = Show my cards again
command-table = Show the table again
command-stats = My level and record
command-challenges = Today's challenges
command-ranking = The best players
command-shop = Spend coins
command-rules = How to play
command-settings = Language and house rules
command-leave = Give up my seat
command-end = Close the table with no result
command-kick = Remove a player
command-notify = Tell me of the next match here
command-replay = The last match, as a file to check
command-forget = Erase my data
command-help = All commands
command-start = Welcome

## Guides

welcome =
    🌈 <b>Welcome to Mau-Mau!</b>

    Be first to play all your cards. Stack +2s, bluff with a +4, and don't forget to press Última.

    Play now against computers, or add me to a group and send /play there.
welcome-group =
    🌈 <b>Mau-Mau is here!</b>
    Send /play@{ $bot } to open a table. Each player gets their cards in private, and computers fill any empty seats.
help = <b>Mau-Mau commands</b>
help-more =
    /play is for two pairs. For 2–10 players, each for themselves, send
    <code>/play individual</code>
not-understood = I only understand commands. Try /play, or /help for all of them.
rules-deck =
    <b>The deck: 108 cards</b>
    ×2 means two copies of each.
    = 20 means 20 points each.
    🔴 red · 🔷 blue
    💚 green · ⭐ yellow
    ⊘ Skip · ⇄ Reverse · 🌈 Wild
rules =
    <b>How to play Mau-Mau</b>
    Four play in two pairs, with seven cards each. The first team to 100 points wins.

    <b>On your turn</b>
    Play a card with the same colour, number or symbol as the one on the table. Or draw one: if it fits, you may play it.

    <b>Special cards</b>
    ⊘ The next player loses their turn.
    ⇄ Play changes direction.
    +2 The next player draws two and loses their turn, or answers with a +2 and passes the whole debt on.
    🌈 Fits anything, and names the colour.
    🌈+4 The same, and the next player draws four and loses their turn.

    <b>Bluffing</b>
    A +4 is honest only if you had no other card to play. The next player may challenge it. If it was a bluff, you draw the four and they play on. If it was honest, they draw six.

    <b>Última</b>
    Down to one card? Press Última before anyone else does, or draw two. To be safe, press it on your turn, while you still hold two. After a press for nothing, you can't catch anyone for two seconds.

    <b>Scoring</b>
    Play your last card, and your team scores the opponents' hands.
    0–9: face value
    ⊘ ⇄ +2: 20 points
    🌈 🌈+4: 50 points

    <b>Each for themselves</b>
    For 2 to 10 players. A round's winner scores all the other hands. With two players, ⇄ works as ⊘.

    <b>Silence and leaving</b>
    When your time runs out, you draw and pass. After two such turns a computer plays until you are back. Leaving, or making fewer than half of your moves, counts as a loss and earns nothing.

## Small words

you = You
pair = { $one } and { $other }
name-unknown = Player
name-hidden = <i>hidden</i>
cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
# The space does not break, so that a long name cannot leave "pts" alone on a line.
points-short = { $points ->
    [one] { $points }{ "\u00A0" }pt
   *[other] { $points }{ "\u00A0" }pts
}
round = Round { $round }
goal = to { $target }
goal-one-round = one round
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } d { $hours } h
colour-red = red
colour-blue = blue
colour-green = green
colour-yellow = yellow

## The lobby

lobby-pairs = 🌈 <b>Mau-Mau</b> · in pairs
lobby-individual = 🌈 <b>Mau-Mau</b> · each for themselves
lobby-team = <b>Team { $mark }</b>
seat-free = <i>free, or a computer</i> 🤖
seat-computer = <i>computer</i> 🤖
seat-kept = <i>waiting for { $name }</i>
lobby-hint = Tap Join to sit down. Anyone seated can Start, and computers take the free seats.
lobby-hint-private = Choose the table you want, then tap Start.
lobby-started = 🌈 The match has started. Your cards are in our private chat.
button-join = Join
button-start = Start
button-stand = Stand up
button-side = ⇄ Team { $mark }
button-pairs = In pairs
button-individual = No teams
button-more-computers = + 🤖
button-fewer-computers = − 🤖
button-play-now = Play now
button-add-to-group = Add to a group
button-rules = How to play

## The hand and the table

hand-score = Round { $round } · Us { $us } – { $them } Them · { $goal }
on-the-table = On the table: { $card }
your-hand = Your hand: { $cards }
your-turn = 👉 <b>Your turn</b> · { $time }
their-turn = ⏳ { $name } to play
their-turn-debt = ⏳ { $name } faces a { $card }, with { $debt } to draw
their-turn-four = ⏳ { $name } may accept or challenge the +4
prompt-stuck = Nothing fits, so draw.
prompt-drawn = The { $card } you drew fits. Play it or pass.
prompt-debt = You can't pass the debt on, so draw { $debt }.
prompt-debt-or-answer = Draw { $debt } and lose your turn, or play a card to pass the debt on.
prompt-four =
    <b>Accept:</b> you draw { $debt }.
    <b>Challenge:</b> { $name } draws { $debt } if they had another card to play. If not, you draw { $wrong }.
prompt-four-stack = Or pass the debt on with your own +4.
prompt-seven = ↔ A 7 swaps your cards for another player's.
prompt-zero = 🔄 A 0 moves every hand on one seat.
prompt-bluff = ⚠️ Your +4 would be a bluff: if challenged, you draw 4.
prompt-call = ☝️ Press Última before you play, and nobody can catch you.
prompt-missed = ⏱ Your last turn ran out. Miss this one too, and a computer takes over.
time-ran-out = ⏱ Time ran out, so I moved for you.
race-you = ❗ <b>Press Última now!</b> If someone beats you to it, you draw { $penalty }.
race-rival = ❗ <b>{ $name } has not called.</b> Press Última first, and they draw two!
race-partner = ✋ <b>Don't press Última:</b> your partner { $name } would draw { $penalty }.
race-table = ❗ <b>{ $name } has not called Última!</b>
you-are-away = 💤 <b>A computer is playing for you.</b> Tap “I'm back” to take over.
next-deal = The next round is about to be dealt…
latecomers = Dealt in next round: { $names }
want-to-end = { $count ->
    [one] 🏳 One player wants to stop. To agree: /end
   *[other] 🏳 { $count } players want to stop. To agree: /end
}
deal-hash = 🔒 Deal hash: <code>{ $hash }</code>
deal-seed =
    🔑 Check the deal with /replay. Its seed:
    <code>{ $seed }</code>
nudge = 🔔 It's your turn!
nudge-four = 🔔 { $name } played a +4 on you!
hand-moved = ↓ This screen has moved further down.
you-left = You are out of this match, and it counts as a loss. /play starts another.
you-were-excused = You were removed from this match. It does not count for you.
you-were-removed = You were removed from this match. If your seat wins, the win is still yours.

# No other button on a hand may contain the words of these.
button-draw = Draw
button-draw-debt = Draw { $debt }
button-pass = Pass
button-accept = Accept
button-challenge = Challenge

button-back = I'm back
button-my-cards = My cards

## The last moves. `move-played` is also a toast.

move-dealt = Round { $round } was dealt
move-played = { $who ->
    [you] You played { $card }
   *[other] { $name } played { $card }
}
move-drew-turn = { $who ->
    [you] You
   *[other] { $name }
} drew { $count ->
    [one] a card
   *[other] { $count } cards
}
move-drew-nothing = { $who ->
    [you] You found nothing left to draw
   *[other] { $name } found nothing left to draw
}
move-drew-plus-two = { $who ->
    [you] You drew { $count } for the +2
   *[other] { $name } drew { $count } for the +2
}
move-drew-plus-four = { $who ->
    [you] You drew { $count } for the +4
   *[other] { $name } drew { $count } for the +4
}
move-drew-wrong-challenge = { $who ->
    [you] It was honest! You drew { $count }
   *[other] It was honest! { $name } drew { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] It was a bluff! You drew { $count }
   *[other] It was a bluff! { $name } drew { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] You drew { $count } for not calling Última
   *[other] { $name } drew { $count } for not calling Última
}
move-passed = { $who ->
    [you] You passed
   *[other] { $name } passed
}
move-skipped = { $who ->
    [you] You were skipped
   *[other] { $name } was skipped
}
move-challenged = { $who ->
    [you] You challenged the +4
   *[other] { $name } challenged the +4
}
move-swapped = { $who ->
    [you] You swapped hands with { $other }
   *[other] { $name } swapped hands with { $other }
}
move-swapped-with-you = { $name } swapped hands with you
move-rotated = All hands moved on one seat
move-called = { $who ->
    [you] You called Última
   *[other] { $name } called Última
}
move-caught = { $who ->
    [you] You pressed Última first
   *[other] { $name } pressed Última first
}
move-went-out = { $who ->
    [you] You won round { $round }: +{ $points }
   *[other] { $name } won round { $round }: +{ $points }
}

## Results

round-won = { $who ->
    [you] 🏁 <b>You won round { $round }!</b>
   *[other] 🏁 <b>{ $name } won round { $round }</b>
}
round-hand = { $who ->
    [you] You: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> for { $team }
match-won-you = 🏆 <b>You won the match!</b>
match-won-alone = 🏆 <b>{ $team } wins the match!</b>
match-won-pair = 🏆 <b>{ $team } win the match!</b>
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = rating { $change }
gain-left = left or was away, so earns nothing
gain-uncounted = not counted
gain-level = ⬆️ Level { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } goal completed
   *[other] 🎯 { $count } goals completed
}
button-rematch = Rematch
never-dealt-in = The match ended before you could be dealt in. You can join the next one in the group.
closed-ended = The table was closed, with no result. /play opens another.
closed-expired = Nobody started, so the lobby has closed. /play opens another.
closed-deserted = Everyone has left, so the table has closed. /play opens another.
closed-unattended = Nobody was playing, so the table has closed with no result. /play opens another.
closed-chat-lost = I can no longer write in your group, so its table has closed with no result. You are free to /play elsewhere.
closed-left-for-group = You joined a group's table, so this match has ended, with no penalty.

## Toasts and short replies: plain text, 200 characters at most

seated = You have a seat. When someone taps Start in the group, your cards will come to our private chat.
seated-next-round = You will be dealt in at the next round.
rematch-seated = You have your seat. Anyone seated can tap Start in the lobby.
dealt = Your cards are in our private chat.
stood-up = You have given up your seat.
cards-come-here = Your Mau-Mau cards will arrive here.
tap-join = { $name }, tap Join to sit down. It opens our private chat, where your cards go.
join-first = Only seated players can do that. Tap Join first.
already-started = The match has already started.
seated-elsewhere = You already have a seat at another table. Send /leave to give it up first.
not-a-member = That table is for the members of its group.
anonymous = I can't tell who you are while you post anonymously or as a channel.
play-usage = Send /play for pairs, or /play individual for each for themselves.
table-exists = There is already a table here. /table shows it.
table-closed = That table has closed. /play opens another.
no-table = There is no table here. /play opens one.
not-playing = You are not at a table. /play starts a match.
no-hand-yet = You have a seat, but your cards have not been dealt yet.
too-many-lobbies = Too many lobbies are open just now. Try again in a few minutes.
too-many-lobbies-here = A group can have { $limit } lobbies open at once. Start or /end one first.
rematch-too-old = It is too late for that rematch. /play opens a new table.
rematch-not-yours = The rematch is for those who played. /play opens a table for anyone.
stale-tap = That button is out of date, so nothing changed.
not-your-button = That button is for someone else.
welcome-back = Welcome back!
ultima-called = Última! You are safe.
ultima-caught = Caught! { $name } draws two.
ultima-missed = Not now: Última is for when someone gets down to one card. You can't catch anyone for 2 seconds.
ultima-too-soon = Too soon after your last press. Wait 2 seconds.
slow-down = That is too many at once. Wait a minute, then try again.
try-again = That did not go through, and nothing changed. Please try again.
groups-only = That command is for groups.
admins-only = Only the group's admins can change this.
saved = Saved.
cancelled = Cancelled. Nothing changed.
vote-counted = Done.
end-not-allowed = Only the players together, or an admin who is not playing, can end this table.
kick-not-allowed = Only an admin, or a majority of those playing, can remove someone.
kick-not-seated = That person is not at the table.
kick-yourself = To give up your own seat, send /leave.
no-replay = There is no finished match to replay yet.
replay-outdated = The last match's moves no longer fit the bot's rules, so it can't be replayed.
forget-while-seated = You are at a table. Finish the match or /leave it first.
name-now-hidden = Your name is now hidden on the global boards.
name-now-shown = Your name now shows on the global boards.
purchase-bought = It's yours, and you are wearing it.
purchase-already-owned = You already own that.
purchase-too-few-coins = You don't have enough coins. /challenges shows how to earn them.
purchase-no-such-item = That is not for sale.
refused-no-such-seat = There is no such seat.
refused-match-over = The match is over.
refused-round-over = The round is over.
refused-not-your-turn = It is not your turn.
refused-not-in-hand = You don't have that card.
refused-not-allowed = You can't do that now.
refused-not-seated = You are not playing at this table.
refused-already-seated = You already have a seat here.
refused-table-full = The table is full.
refused-no-latecomers = This match in pairs has already started.
refused-no-way-back = You left this match, and can't rejoin it.
refused-too-many-for-pairs = Pairs are for four, and more than that are seated.
refused-too-few-to-kick = One vote can't remove someone who is playing. Ask an admin.
refused-result-is-owed = A player was removed from this match, so it must be played to the end.

## Questions

ask-leave = { $name }, leave the match? A computer takes your seat. You earn nothing, and it counts as a loss.
has-left = { $name } has left the match.
ask-end = 🏳 End this table with no result? Still to agree: { $names }
ask-end-who = 🏳 An anonymous admin is playing, so I need to know who is asking. Tap if you agree to end this table with no result.
end-agreed = 🏳 The table was closed, with no result.
ask-kick-whom = Who should be removed? It takes an admin, or a majority of the other players.
ask-kick-who-asks = An anonymous admin is playing, so I need to know who is asking. Tap if you want { $name } removed.
ask-kick = Remove { $name } from the table? Votes: { $votes } of the { $needed } needed.
kicked = { $name } has been removed from the table.
ask-forget = { $name }, erase your name, level, coins, purchases and results? This cannot be undone.
forgotten = Your name and progress have been erased.
button-leave = Leave
button-agree = I agree
button-kick = Remove { $name }
button-forget = Yes, erase it all
button-cancel = Cancel

## /notify and /replay

notify-here = I will write here when your group's next lobby opens.
notify-set = 🔔 { $name }, I will tell you in private when the group's next lobby opens.
notify-open-bot = { $name }, I can't write to you yet. Open our private chat with this button, and I will tell you of the next lobby.
notify-lobby = 🔔 A Mau-Mau lobby has opened in { $group }.
notify-lobby-untitled = 🔔 A Mau-Mau lobby has opened in your group.
button-open-bot = Open the chat
replay =
    The last match: its seed and every move. To check the deal, run
    <code>maumau replay { $file }</code>

## Settings

settings-group = ⚙️ <b>Group settings</b> · admins only
settings-private = ⚙️ <b>Your settings</b> · for this chat
settings-turn = { $time } a turn
settings-apply = Tap to change a rule, or the language 🌐. A match keeps the rules that it started with.
house-rules = <b>House rules</b>
option-target = Target: { $value }
option-pace = Pace: { $value }
option-level = Computers: { $value }
target-one-round = 1 round
pace-fast = Fast
pace-normal = Normal
pace-relaxed = Relaxed
computers-random = Random
computers-rule = Simple
computers-expert = Expert
rule-stack-fours = +4 stacks on +2 and +4
rule-stack-fours-explained = A +4 can answer a +2 or a +4. Such an answer can't be challenged.
rule-draw-until-fit = Draw until a card fits
rule-draw-until-fit-explained = When you draw, you keep drawing until a card fits.
rule-no-bluffing = No bluffing
rule-no-bluffing-explained = No bluffing: a +4 only when nothing else fits, and no challenges.
rule-partner-scores = Partner's cards score too
rule-partner-scores-explained = The winning team also scores the partner's cards.
rule-seven-zero = 7 swaps, 0 rotates
rule-seven-zero-explained = A 7 swaps hands with a player you choose. A 0 moves every hand on one seat.
button-language-auto = Automatic

## /stats. Its first "N XP" is the total.

stats-level = <b>{ $xp } XP</b> · level { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Rank this month: #{ $rank } ({ $score } XP)
stats-month-unranked = Rank this month: none yet
stats-skill = Skill rank: #{ $rank } (rating { $score })
stats-skill-unranked = Skill rank: play people to get one
stats-matches = Matches: { $matches } · won { $wins } ({ $rate }%)
stats-streak = Winning streak: { $streak } · best { $best }
stats-best-round = Best round: { $points ->
    [one] { $points } point
   *[other] { $points } points
}
stats-bluffs = Bluffs: { $away } worked · { $caught } caught
stats-challenges = +4 challenges won: { $won }
stats-ultima = Última: { $calls ->
    [one] { $calls } call
   *[other] { $calls } calls
} · { $catches ->
    [one] { $catches } catch
   *[other] { $catches } catches
}
stats-goals = Daily and weekly challenges done: { $count }
stats-partner = Best partner: { $name }
stats-never-played = You have not finished a match yet. /play starts one!
picture-level = Level
picture-results = Recent results
picture-rating = Rating
picture-unrated = No rated matches yet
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

ranking-month = 🏆 <b>This month's XP</b> · { $scope }
ranking-skill = 🧠 <b>All-time skill</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = not ranked yet
ranking-empty-month = Nobody has finished a match this month.
ranking-empty-skill = Nobody is rated yet. It takes a match with people on both sides.
ranking-page = Page { $page } of { $pages }
button-ranking-month = This month
button-ranking-skill = Skill
button-ranking-group = This group
button-ranking-global = Global
button-hide-name = Hide my name
button-show-name = Show my name

## /challenges. `$goal` is how many it takes.

challenges = 🎯 <b>Challenges</b> · { $name }
challenges-daily = <b>Today</b> · new ones in { $time }
challenges-weekly = <b>This week</b> · a new one in { $time }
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
challenge-week-win-rounds = Win { $goal } rounds
challenge-week-score-points = Score { $goal } points
challenge-week-go-out-on-special = Win { $goal } rounds on a special card
challenge-week-get-away-with-bluff = Get away with a bluff
challenge-week-go-out-on-four = Win a round on a +4
challenge-week-catch-bluff = Catch a bluff

achievements = <b>Achievements</b> · { $earned } of { $total }
achievements-so-far = { $progress } so far
achievement-first-match = Dealt In
achievement-first-match-goal = finish a match
achievement-first-win = First Win
achievement-first-win-goal = win a match
achievement-hundred-matches = Centurion
achievement-hundred-matches-goal = finish { $goal } matches
achievement-beat-people = Crowd Beater
achievement-beat-people-goal = win { $goal } matches against people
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
shop-hint =
    🍀 <b>Badges</b> go beside your name.
    🏷 <b>Titles</b> show in lobbies, rankings and /stats.
    🎨 <b>Themes</b> dress the tables that you open, and your /stats.

    Tap a price to buy. Tap what you own to wear it or take it off. Coins come from /challenges, and buy looks only.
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
