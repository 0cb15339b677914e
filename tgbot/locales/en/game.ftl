### English, and the model for the other languages. The syntax is Fluent's: projectfluent.org
###
### Messages may use <b>, <i> and <code>; buttons, toasts and picture labels are plain text.
### Keep each $placeholder. A translation may add or drop plural forms as its grammar needs.
### `$who` is "you" when a sentence is about its reader, and `$name` names anyone else.

language-name = English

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
you-left-free = You left before your first move, so this match is no loss. /play starts another.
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
ask-leave-free = { $name }, leave the match? You have made no move, so it is no loss.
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

## Several tables in one place, and the slow pace

table-number = Table { $number }
table-of = { $name }'s table
table-invited = Friends' table
table-quick = Quick match
table-tournament = Tournament
table-solo = Against computers
which-table = Which table do you mean?
table-picked = 👉 { $name }
playing-here = You are playing here already. /leave gives up your seat.
too-many-tables-here = There are { $limit } tables here already, and no lobby has a seat for you. /table shows them.
seated-slow-elsewhere = You already have a seat at another slow table. Send /leave to give it up first.
last-call = ⏰ It's still your turn, and you have { $time } left.
ask-stand = { $name }, give up your seat at this table? You have no cards there yet, so it costs nothing.
whole-hours = { $hours } h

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
