### English, and the model for the other languages. See ../README.md.

## Small words

# The reader, in the line of seats and in lists of names.
you = You
# The subject of a move that a computer made in someone's place: "🤖 (for you) played 🔴7".
for-you = 🤖 (for you)
for-them = 🤖 (for { $name })
# $one and $other are names.
pair = { $one } and { $other }
# Between a name or a label and what it has: Ana: +45 XP.
colon = :{ " " }
name-unknown = Player
# In place of a name, on a board.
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
# Ends the line of scores: Round 2 · Us 42 – 17 Them · to 100.
goal = to { $target }
goal-one-round = one round
# A note beside a side's name.
forfeit = forfeit
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } d { $hours } h
# The colours stand alone, and also fill `app-card`.
colour-red = red
colour-blue = blue
colour-green = green
colour-yellow = yellow

## The hand and the table

# $us and $them are points, and $goal is `goal`. It should fit one line of about 40 letters.
hand-score = Round { $round } · Us { $us } – { $them } Them · { $goal }
# $goal is `goal`.
hand-score-alone = Round { $round } · You have { $points } · { $goal }
on-the-table = On the table: { $card }
top-card = Top card: { $card }
# No other text may contain these words: they are how a hand is found in a chat.
your-hand = Your hand: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ <b>{ $name }</b> to play
their-turn-debt = ⏳ <b>{ $name }</b> faces a { $card }, with { $debt } to draw
their-turn-four = ⏳ <b>{ $name }</b> may accept or challenge the +4
prompt-stuck = Nothing fits, so draw.
prompt-drawn = The { $card } you drew fits. Play it or pass.
prompt-debt = You can't pass the debt on, so draw { $debt }.
prompt-debt-or-answer = Draw { $debt } and lose your turn, or play a card to pass the debt on.
# $name played the +4. $wrong is a number of cards.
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
# $penalty is a number of cards.
race-you = ❗ <b>Press Última now!</b> If someone beats you to it, you draw { $penalty }.
race-rival = ❗ <b>{ $name } has not called.</b> Press Última first, and they draw two!
race-rival-after-call = ❗ <b>{ $name } has not called.</b> { app-race-after-call }
# $penalty is a number of cards.
race-partner = <b>Don't press Última:</b> your partner { $name } would draw { $penalty }.
race-table = ❗ <b>{ $name } has not called Última!</b>
you-are-away = 💤 <b>A computer is playing for you.</b> Tap “I'm back” to take over.
you-are-awaited = Tap “I'm back” to play on.
paused = ⏸ <b>Everyone is away, so play has paused.</b> If nobody is back within { $time }, it closes with no result.
next-deal = The next round is about to be dealt…
latecomers = Dealt in next round: { $names }
# $name is a computer.
took-over = You have taken over from { $name }, with its cards and points.
group-lost = 🔇 I can't write in your group just now, so the match goes on here.
want-to-end = { $count ->
    [one] 🏳 One player wants to stop. To agree: /end
   *[other] 🏳 { $count } players want to stop. To agree: /end
}
# $votes and $needed are numbers.
want-to-remove = { $who ->
    [you] 🚪 Votes to remove you: { $votes } of { $needed }.
   *[other] 🚪 Votes to remove { $name }: { $votes } of { $needed }. To agree: /kick
}
# $hash is a code.
deal-hash = 🔒 Deal hash: <code>{ $hash }</code>
# $hash is a code. Keep three lines: it then stays below a quote's fold.
deal-sealed =
    🔒 The deal is sealed.
    Its seed has this hash:
    <code>{ $hash }</code>
# $seed is a code.
deal-seed =
    🔑 Check the deal with /replay. Its seed:
    <code>{ $seed }</code>
nudge = 🔔 It's your turn!
nudge-four = 🔔 { $name } played a +4 on you!
nudge-away = 🔔 Your time ran out, so a computer has taken over.
nudge-paused = 🔔 Your time ran out, so play has paused.
hand-moved = ↓ This screen has moved further down.
left-as-loss = You left this match, and it counts as a loss.
left-for-free = You left before your first move, so this match is no loss.
removed-from-match = You were removed from this match, by an admin, a vote or the bot's host.
you-left = { left-as-loss } /play starts another.
you-left-free = { left-for-free } /play starts another.
you-were-removed-away = You were removed from this match while you were away, so it counts as a loss. /play starts another.
you-were-excused = { removed-from-match } It does not count for you.
you-were-removed = { removed-from-match } If your seat wins, the win is still yours.

# No other label on a hand may contain one of these four, in any letter case. Draw and Pass
# stay beside the cards if they are short: 6 letters in a row of five.
button-draw = Draw
button-draw-debt = Draw { $debt }
button-pass = Pass
button-accept = Accept
button-challenge = Challenge

# A label of up to 30 letters.
button-back = I'm back
button-my-cards = My cards
# Opens the phrases, which are labels of up to 13 letters.
button-phrases = 💬 Say
button-mute = 🔇 Mute others
button-unmute = 🔈 Unmute
phrase-well-played = Well played
phrase-ha-ha = Ha ha
phrase-wow = Wow
phrase-oh-no = Oh no
phrase-gotcha = Take that
phrase-good-game = Good game
# $phrase is one of those.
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
