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
want-to-remove = { $who ->
    [you] 🚪 Votes to remove you: { $votes } of { $needed }.
   *[other] 🚪 Votes to remove { $name }: { $votes } of { $needed }. To agree: /kick
}
deal-hash = 🔒 Deal hash: <code>{ $hash }</code>
# Keep its three lines: the hash then stays below a quote's fold.
deal-sealed =
    🔒 The deal is sealed.
    Its seed has this hash:
    <code>{ $hash }</code>
deal-seed =
    🔑 Check the deal with /replay. Its seed:
    <code>{ $seed }</code>
nudge = 🔔 It's your turn!
nudge-four = 🔔 { $name } played a +4 on you!
nudge-away = 🔔 Your time ran out, so a computer has taken over.
nudge-paused = 🔔 Your time ran out, so play has paused.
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
button-my-cards = My cards
button-phrases = 💬 Say
button-mute = 🔇 Mute others
button-unmute = 🔈 Unmute
button-close-phrases = Close
phrase-well-played = Well played
phrase-ha-ha = Ha ha
phrase-wow = Wow
phrase-oh-no = Oh no
phrase-gotcha = Take that
phrase-good-game = Good game
phrase-said = { $phrase } · The others see it with the next move.
phrase-too-soon = One at a time. Try again in a moment.
phrases-muted = You no longer see what other players say, at any table.
phrases-unmuted = You see what other players say again.
last-call = ⏰ It's still your turn, and you have { $time } left.
whole-hours = { $hours } h

## A table that closes with no result

never-dealt-in = The match ended before you could be dealt in. You can join the next one in the group.
closed-ended = The table was closed, with no result. /play opens another.
closed-expired = Nobody started, so the lobby has closed. /play opens another.
closed-queued = You two have gone to look for rivals, so this lobby has closed.
closed-deserted = Everyone has left, so the table has closed. /play opens another.
closed-unattended = Nobody was playing, so the table has closed with no result. /play opens another.
closed-chat-lost = I can no longer write in your group, so its lobby has closed. You are free to /play elsewhere.
closed-meanwhile = This table closed while I could not write to you. /stats has your record, and /play starts another.
