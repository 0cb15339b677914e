### English, and the model for the other languages. The syntax is Fluent's: projectfluent.org
###
### Messages may use <b>, <i> and <code>; buttons, toasts and picture labels are plain text.
### Keep each $placeholder. A translation may add or drop plural forms as its grammar needs.
### `$who` is "you" when a sentence is about its reader, and `$name` names anyone else.

language-name = English

## Guides

welcome =
    🌈 <b>Welcome to Mau-Mau!</b>

    Be first to play all your cards. Stack +2s, bluff with a +4, and don't forget to press Última.

    Play now against computers, find people to play, or add me to a group and send /play there.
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
rules = <b>How to play Mau-Mau</b>
rules-pairs = Four play in two pairs, with seven cards each.
rules-individual = From 2 to 10 play, each for themselves, with seven cards each.
rules-target = The first to { $target } points wins.
rules-one-round = One round decides the match.
rules-turn =
    <b>On your turn</b>
    Play a card with the same colour, number or symbol as the one on the table.
rules-draw-one = Or draw one: if it fits, you may play it.
rules-draw-until-fit = Or draw until a card fits, and then play it or keep it.
rules-cards =
    <b>Special cards</b>
    ⊘ The next player loses their turn.
    ⇄ Play changes direction.
    +2 The next player draws two and loses their turn, or answers with a +2 and passes the whole debt on.
    🌈 Fits anything, and names the colour.
    🌈+4 The same, and the next player draws four and loses their turn.
rules-stacking = A +4 can always answer a +2 or a +4, and passes the whole debt on.
rules-duel = With two players, ⇄ works as ⊘.
rules-bluffing =
    <b>Bluffing</b>
    A +4 is honest only if you had no other card to play. The next player may challenge it. If it was a bluff, you draw the four and they play on. If it was honest, they draw six.
rules-stacking-is-honest = A +4 that answers a debt can't be challenged.
rules-ultima =
    <b>Última</b>
    Down to one card? Press Última before anyone else does, or draw two. To be safe, press it on your turn, while you still hold two. After a press for nothing, you can't catch anyone for two seconds.
rules-scoring-pairs =
    <b>Scoring</b>
    Play your last card, and your team scores the opponents' hands.
rules-scoring-with-partner =
    <b>Scoring</b>
    Play your last card, and your team scores the opponents' hands and your partner's.
rules-scoring-individual =
    <b>Scoring</b>
    Play your last card, and you score all the other hands.
rules-values =
    0–9: face value
    ⊘ ⇄ +2: 20 points
    🌈 🌈+4: 50 points
rules-without-teams =
    <b>Each for themselves</b>
    For 2 to 10 players. A round's winner scores all the other hands. With two players, ⇄ works as ⊘.
rules-clock =
    <b>Silence and leaving</b>
    You have { $time } a turn. When it runs out, you draw and pass. After two such turns a computer plays until you are back. With everyone away the match pauses, and closes with no result if nobody returns. Leaving, or making fewer than half of your moves, counts as a loss and earns nothing.
rules-no-clock =
    <b>Silence and leaving</b>
    Here, against computers, your turns have no clock. The match waits a week for you, then closes with no result. Leaving counts as a loss and earns nothing.
button-play = Play

## Small words

you = You
for-you = 🤖 (for you)
for-them = 🤖 (for { $name })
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
lobby-hint-kept = It's a rematch: seats are kept for { $time }. Start works once everyone has answered, or after that.
lobby-hint-private = Choose the table you want, then tap Start.
lobby-started = 🌈 The match has started. Your cards are in our private chat.
rematch-open = 🔁 A rematch has opened in your group. Your seat is kept for { $time }.
rematch-not-kept = 🔁 Your seat in the rematch is no longer kept. You can still join while one is free.
rematch-missed = 🔁 The rematch started without you. /play starts a match of your own.
button-join = Join
button-start = Start
button-stand = Stand up
button-not-now = Not now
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
hand-score-alone = Round { $round } · You have { $points } · { $goal }
on-the-table = On the table: { $card }
your-hand = Your hand: { $cards }
your-turn = 👉 <b>Your turn</b> · { $time }
your-turn-untimed = 👉 <b>Your turn</b>
their-turn = ⏳ <b>{ $name }</b> to play
their-turn-debt = ⏳ <b>{ $name }</b> faces a { $card }, with { $debt } to draw
their-turn-four = ⏳ <b>{ $name }</b> may accept or challenge the +4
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
race-rival-after-call = ❗ <b>{ $name } has not called.</b> Your first press is your own call. A second one catches them.
race-partner = <b>Don't press Última:</b> your partner { $name } would draw { $penalty }.
race-table = ❗ <b>{ $name } has not called Última!</b>
you-are-away = 💤 <b>A computer is playing for you.</b> Tap “I'm back” to take over.
you-are-awaited = Tap “I'm back” to play on.
paused = ⏸ <b>Everyone is away, so play has paused.</b> If nobody is back within { $time }, it closes with no result.
next-deal = The next round is about to be dealt…
latecomers = Dealt in next round: { $names }
took-over = You have taken over from { $name }, with its cards and points.
group-lost = 🔇 I can't write in your group just now, so the match goes on here.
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
you-left = You left this match, and it counts as a loss. /play starts another.
you-were-removed-away = You were removed from this match while you were away, so it counts as a loss. /play starts another.
you-were-excused = You were removed from this match, by an admin, a vote or the bot's host. It does not count for you.
you-were-removed = You were removed from this match, by an admin, a vote or the bot's host. If your seat wins, the win is still yours.

# No other button on a hand may contain the words of these.
button-draw = Draw
button-draw-debt = Draw { $debt }
button-pass = Pass
button-accept = Accept
button-challenge = Challenge

button-back = I'm back
button-spacer = ☝️ Choose above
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
match-won-without-you = 🏆 <b>Your seat won the match,</b> but a computer made most of its moves, so it counts as your loss.
match-won-uncounted = 🏆 <b>Your seat won the match,</b> but you played too little of it for it to count.
match-won-alone = 🏆 <b>{ $team } wins the match!</b>
match-won-pair = 🏆 <b>{ $team } win the match!</b>
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = rating { $change }
gain-left = left or was away, so earns nothing
gain-uncounted = not counted
gains-to-follow = XP and coins for this match will be added later.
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
closed-chat-lost = I can no longer write in your group, so its lobby has closed. You are free to /play elsewhere.
closed-meanwhile = This table closed while I could not write to you. /stats has your record, and /play starts another.
closed-left-for-group = You sat down at another table, so this match has ended, with no penalty.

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
seats-kept = Seats are kept for those who played. Try again when they have answered.
barred = You were removed from this table, and can't sit down at it again.
seated-elsewhere = You already have a seat at another table. Send /leave to give it up first.
not-a-member = That table is for the members of its group.
members-hidden = Telegram won't tell me who is in that group. If you are, tap Join or send /notify in the group itself.
anonymous = I can't tell who you are while you post anonymously or as a channel.
play-usage = Send /play for pairs, or /play individual for each for themselves.
table-exists = There is already a table here. /table shows it.
table-closed = That table has closed. /play opens another.
no-table = There is no table here. /play opens one.
no-table-but-seated = There is no table here. Yours is in another chat, and /table shows it in our private one.
solo-under-way = You are in the middle of a match. /end closes it at no cost, and then /play individual opens the next.
not-playing = You are not at a table. /play starts a match.
no-hand-yet = You have a seat, but your cards have not been dealt yet.
too-many-lobbies = Too many lobbies are open just now. Try again in a few minutes.
bot-full = The bot is full just now, and a new table would slow everyone down. Try again in 2 minutes.
too-many-lobbies-here = A group can have { $limit } lobbies open at once. Start or /end one first.
rematch-too-old = It is too late for that rematch. /play opens a new table.
rematch-too-late = Another match is already being played there, so there is no rematch.
rematch-not-yours = The rematch is for those who played. /play opens a table for anyone.
stale-tap = That button is out of date, so nothing changed.
stale-command = That command reached me long after it was sent, so I did nothing. Send it again if you still want it.
not-your-button = That button is for someone else.
welcome-back = Welcome back!
ultima-called = Última! You are safe.
ultima-now = ❗ One card left. Press Última now!
ultima-caught = Caught! { $name } draws two.
ultima-missed = Nobody has just got down to one card. After a press for nothing, you can't catch anyone for 2 seconds.
ultima-you-were-caught = Too late: { $name } pressed first, and you drew two.
ultima-caught-already = You have caught { $name } already.
ultima-beaten = { $name } was quicker, and caught { $other }.
ultima-called-already = You have called already, and are safe.
ultima-called-first = { $name } called first, and is safe.
ultima-safe = Nobody pressed in time, so you are safe.
ultima-window-closed = Too late: the time to catch { $name } has run out.
ultima-partner = That would catch { $name }, your partner, so I did nothing. If you mean it, wait 2 seconds and press in your own hand.
ultima-too-soon = Too soon after your last press. Wait 2 seconds.
slow-down = That is too many at once. Wait a minute, then try again.
try-again = That did not go through, and nothing changed. Please try again.
groups-only = That command is for groups.
admins-only = Only the group's admins can change this.
saved = Saved.
cancelled = Cancelled. Nothing changed.
vote-counted = Done.
vote-withdrawn = Your vote is withdrawn.
no-vote-to-withdraw = You have no vote here to withdraw.
already-out = Too late: you are already out of this match.
already-answered = That question has been answered already.
end-not-allowed = Only those who are playing, together, or an admin who has had no seat in it, can end this table.
kick-not-allowed = Only an admin, or a majority of those playing, can remove someone.
kick-not-seated = That person is not at the table.
kick-yourself = To give up your own seat, send /leave.
kick-nobody = There is nobody else at the table.
no-replay = There is no finished match to replay yet.
replay-outdated = The moves of that match no longer fit the bot's rules, so it can't be replayed.
forget-while-seated = You are at a table. Finish the match or /leave it first.
name-now-hidden = Your name is now hidden on the global boards and in quick matches.
name-now-shown = Your name now shows on the global boards and in quick matches.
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
refused-seat-kept = The free seats are kept for those who played the last match, until they answer or their time is up.
refused-no-next-deal = This match has only one round, so there is no later deal to join.
refused-no-latecomers = This match in pairs has already started.
refused-no-way-back = You have had a seat in this match already, and can't rejoin it.
refused-too-many-for-pairs = Pairs are for four, and more than that are seated.
refused-too-few-to-kick = One vote removes only someone who is away. Ask an admin.
refused-result-is-owed = A player was removed from this match, so it must be played to the end.

## Questions

ask-leave = { $name }, leave the match? A computer takes your seat. You earn nothing, and it counts as a loss.
ask-leave-elsewhere = { $name }, your match is in another chat, not here. Leave it? A computer takes your seat. You earn nothing, and it counts as a loss.
ask-stand-elsewhere = { $name }, your seat is at a table in another chat, not here. Give it up? You have no cards there yet, so it costs nothing.
has-left = { $name } has left the table.
ask-end = 🏳 End this table with no result? Still to agree: { $names }
ask-end-who = 🏳 An anonymous admin is playing, so I need to know who is asking. Tap if you agree to end this table with no result.
end-agreed = 🏳 The table was closed, with no result.
ask-kick-whom = Who should be removed? It takes an admin, or a majority of the other players.
kick-no-match = That name fits nobody at the table, or more than one.
ask-kick-who-asks = An anonymous admin is playing, so I need to know who is asking. Tap if you want { $name } removed.
ask-kick = Remove { $name } from the table? Votes: { $votes } of the { $needed } needed.
kicked = { $name } has been removed from the table.
vote-lapsed = This vote is over, and changed nothing. A vote lasts one round, unless it is withdrawn.
question-closed = The table closed before this was decided.
ask-forget = { $name }, erase your name, level, coins, purchases and results? This cannot be undone.
forgotten = Your name and progress have been erased.
forget-nothing-kept = Cancelled. There are no results or coins of yours to erase.
cancel-too-late = It is too late to cancel: you have left that match, or it has ended.
button-leave = Leave
button-agree = I agree
button-unvote = Withdraw my vote
button-kick = Remove { $name }
button-forget = Yes, erase it all
button-cancel = Cancel

## /notify and /replay

notify-here = I will write here when your group's next lobby opens.
notify-set = 🔔 { $name }, I will tell you in private when the group's next lobby opens.
notify-open-bot = { $name }, I can't write to you yet. Open our private chat with this button, and I will tell you of the next lobby.
notify-open-now = 🌈 One is open right now.
notify-off = 🔕 { $name }, I won't tell you of the group's lobbies. /notify there turns it back on.
notify-was-off = This alert is no longer on. If you still hear of lobbies, send /notify off in the group.
notify-lobby = 🔔 A Mau-Mau lobby has opened in { $group }.
notify-lobby-untitled = 🔔 A Mau-Mau lobby has opened in your group.
button-open-bot = Open the chat
button-notify-off = 🔕 Turn off
replay =
    A match that was played to the end, { $time } ago: its seed and every move. A table closed with no result leaves no file. To check the deal, run
    <code>maumau replay { $file }</code>
replay-barred = I can't send files in this chat. A group's admin can allow them, and /replay in private sends your own latest finished match.

## Settings

settings-group = ⚙️ <b>Group settings</b> · admins only
settings-private = ⚙️ <b>Your settings</b> · for this chat, and tables you host
settings-turn = { $time } a turn
settings-apply = A match keeps the rules that it started with.
settings-rules = House rules: { $count } of { $total }
button-settings-target = Target
button-settings-pace = Pace
button-settings-level = Level
button-settings-rules = House rules
button-settings-language = Language
about-target = The points that win a match.
about-pace-group = How long each player has to move. Slow is a match over days, which you can play beside a live one.
about-pace-private = Against computers your turns have no clock. Relaxed gives you longer to press Última. The pace also sets the turns at the tables that you open with /invite.
about-level = How well the computers play.
about-language-group = Automatic is the language of whoever opens the table.
about-language-private = Automatic is your language in Telegram.
settings-topics-all = Topics: all
settings-topics-here = Topics: { $count }, including this one
settings-topics-elsewhere = Topics: { $count }, not including this one
button-settings-topics = Topics
button-topics-here = Keep to this topic
button-topics-not-here = Not in this topic
button-topics-all = All topics
button-topics-go = Go to the game
about-topics = I can keep to the topics you choose, and stay quiet in the rest. To add another, send /settings there.
topics-last = First choose another topic, by sending /settings there.
other-topics = This group's admins keep the game to other topics.
house-rules = <b>House rules</b>
option-target = Target: { $value }
option-pace = Pace: { $value }
option-level = Computers: { $value }
option-language = Language: { $value }
target-one-round = 1 round
pace-fast = Fast
pace-normal = Normal
pace-relaxed = Relaxed
pace-slow = Slow
computers-random = Random
computers-rule = Simple
computers-expert = Expert
rule-stack-fours = +4 stacks
rule-stack-fours-off = Only +2 stacks
rule-stack-fours-explained = A +4 can answer a +2 or a +4. Such an answer can't be challenged.
rule-draw-until-fit = Draw until fit
rule-draw-until-fit-off = Draw one
rule-draw-until-fit-explained = When you draw, you keep drawing until a card fits.
rule-no-bluffing = No bluffing
rule-no-bluffing-off = Bluffing
rule-no-bluffing-explained = No bluffing: a +4 only when nothing else fits, and no challenges.
rule-partner-scores = Partner's too
rule-partner-scores-off = Rivals' cards
rule-partner-scores-explained = The winning team also scores the partner's cards.
rule-seven-zero = 7 swaps, 0 turns
rule-seven-zero-off = Plain 7 and 0
rule-seven-zero-explained = A 7 swaps hands with a player you choose. A 0 moves every hand on one seat.
button-language-auto = Automatic

## /stats. Its first "N XP" is the total.

stats-level = <b>{ $xp } XP</b> · level { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Rank this month: #{ $rank } ({ $score } XP)
stats-month-unranked = Rank this month: none yet
stats-skill = Skill rank: #{ $rank } (rating { $score })
stats-skill-unranked = Skill rank: play people, in a group or with /invite or /quick
stats-ranks-hidden = Global ranks: only in private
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
stats-partner-hidden = Best partner: <i>hidden</i>
stats-never-played = You have not finished a match yet. /learn shows you how, and /play starts one!
picture-level = Level
picture-results = Recent results
picture-rating = Rating
picture-unrated = No rated matches yet
picture-private = Only in private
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
ranking-own-hidden = Your name is hidden, so your place shows only to you.
ranking-not-yours = That ranking is someone else's. Send /ranking for your own.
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
shop-hint = Badges and titles go by your name, themes on your tables. Earn coins in /challenges.
button-plain-name = Name only
name-now-plain = You are wearing no badge or title. Tap one that you own to put it on.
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

## /privacy and /export

private-only = That command is for our private chat. Send it to me there.
privacy-what =
    🔒 <b>What I keep</b>
    Your Telegram id, first name and language; your settings, results, coins and purchases; and your matches, with their moves and groups. No usernames or phone numbers, and no message once I have handled it.
    Other players see your name and scores. /ranking can hide your name on the global boards and in quick matches.
privacy-how-long =
    <b>For how long</b>
    Your name and progress stay until you erase them.
privacy-for-good = A group's finished matches stay for good, without your id once you erase it.
privacy-days = A finished match's moves are deleted after { $days ->
    [one] { $days } day
   *[other] { $days } days
}.
privacy-measures = If the host bans you, replaces your name or erases your data, a note of that stays, with your id.
privacy-rights =
    /export sends you a copy of your data.
    /forget erases it.
privacy-contact =
    <b>Whom to ask</b>
    The bot's host: { $contact }
privacy-no-contact =
    <b>Whom to ask</b>
    The bot's host, who has left no contact here. Look in the bot's profile, or ask whoever showed you the bot.
export = Your data. /privacy explains it, /replay sends your last match's moves, and /forget erases it.

## /report

report-whom = 🚩 Whom do you want to report to the bot's host? These are from your tables and the ranking.
report-nobody = I found nobody to report at your tables or on the ranking.
report-by-name = To look for someone, add part of their name: <code>/report Ana</code>
report-hidden = Hidden name
report-why = 🚩 Report <b>{ $name }</b> for what? The host will see who sent this. The player will not.
button-report-name = Name
button-report-conduct = Behaviour
report-sent = Thank you. The bot's host has your report.
report-no-owners = This bot's host takes no reports here, so nobody would read yours. At a group's table, /kick removes a player.
report-undelivered = I could not reach the bot's host. Please try again later.
report-too-many = You have sent several reports just now. Try again in an hour.
report-repeated = You have reported that player already.
report-too-old = That list is out of date. Send /report again.
reported-name = 🚩 { $name } ({ $id }) reports this name:
reported-conduct = 🚩 { $name } ({ $id }) reports this player's behaviour:

## What players are told of the owners' measures

banned = The bot's host has banned you from its tables and boards. /privacy says whom to ask.
maintenance = 🔧 The bot is under maintenance, so no new match can start. Those under way play to the end. Please try again later.

## /admin, for the bot's owners

admin-in-maintenance = 🔧 <b>Maintenance is on</b>
admin-played = <b>{ $span }</b> · people: { $people } · matches: { $matches }
admin-this-day = Today
admin-this-week = This week
admin-this-month = This month
admin-load =
    People: { $people } · seated: { $seated } · tables: { $tables }
    Rate: { $calls_a_second } a second · queue: { $queue_seconds } s
admin-errors =
    Running for { $time }
    Errors: { $errors } · warnings: { $warnings } · 429s: { $flood_waits }
picture-people = People who played
picture-matches = Matches
button-span-day = Days
button-span-week = Weeks
button-span-month = Months
button-admin-people = People
button-admin-tables = Tables
button-admin-record = Record
button-refresh = Refresh
button-yes = Yes
admin-leaders = <b>At the top of the ranking</b>
admin-found = <b>The closest names</b>
admin-none-found = Nobody has that in their name.
admin-how-to-find = To find anyone, add their id or part of their name: <code>/admin Ana</code>
admin-needs-id = That takes a person's numeric id, as in /ban 123456789. /admin with a name finds it.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = No name or progress is stored for this id.
admin-is-banned = 🚫 Banned from every table and board.
admin-has-given-name = ✏️ Their own name has been replaced.
admin-is-seated = At table <code>{ $table }</code>.
admin-tables = <b>Open tables.</b> Tap one to close it.
admin-no-tables = No table is open.
admin-table =
    <code>{ $table }</code> · { $stage }
    { $group } · { $names }
admin-lobby = Lobby
admin-no-group = No group
admin-record = <b>What owners have done</b> · UTC
admin-no-record = No owner has done anything yet.
admin-entry =
    <b>{ $what }</b>
    { $when } · by { $owner }
admin-question-over = That question is no longer open. The record in /admin shows what was done.
already-so = That is so already, so there was nothing to do.
owner-not-banned = An owner of the bot can't be banned.
button-ban = Ban
button-unban = Unban
button-replace-name = Replace name
button-restore-name = Restore name
button-erase = Erase data
button-close-table = Close table
button-start-maintenance = Start maintenance
button-stop-maintenance = Stop maintenance
ask-ban = Ban them? They lose their seat, and stay off every table and board until you unban them.
ask-unban = Unban them? They can play again, and their scores return to the boards.
ask-replace-name = Replace this name with a neutral one? It stays, whatever they call themselves in Telegram, even if they erase their data.
ask-restore-name = Let them use their Telegram name again? It returns with their next command or tap.
ask-erase = Erase their name, level, coins, purchases and results? They lose their seat. This cannot be undone, and does not ban them.
ask-close-table = Close this table with no result? This cannot be undone.
ask-start-maintenance = Start maintenance? No table opens or deals until you stop it, even after a restart. Matches under way play to the end.
ask-stop-maintenance = Stop maintenance, so that tables open again?
done-ban = Banned
done-unban = Unbanned
done-replace-name = Name replaced
done-restore-name = Own name allowed
done-erase = Data erased
done-close-table = Table closed
done-start-maintenance = Maintenance started
done-stop-maintenance = Maintenance stopped
