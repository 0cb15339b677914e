### The Mini App's live table. All of it is plain text.

## The line

app-reconnecting = Reconnecting…

## Home

app-home = Home
app-hello = Shall we play, { $name }?
app-play-again = Go on with your match
app-quick-about = In pairs, with whoever is looking
app-invite-about = Your own table, by link
app-all-tables = All tables
app-one-window = Looking for another table? Close this window, then press that table's button again.
app-to-table = In play
app-to-lobby = Not started yet
app-to-kept = A seat is kept for you
app-to-private = Your match is waiting
app-to-watching = Go on watching
app-removed = You were removed from this table.
app-waiting = { $count ->
    [one] Only you so far.
   *[other] { $count } are waiting, counting you.
} When the ring runs out, computers take the free seats.

## A lobby

app-lobby = New table
app-lobby-hint = Computers take any free seats at the deal.
app-lobby-wait = You have a seat. Your cards come when the match starts.
# $mark is A or B.
app-team = Team { $mark }
app-free-seat = Free seat
app-host = host
app-kept = seat kept
# A label of up to 12 letters.
app-move-here = Sit here
app-remove-ask = Remove { $name }?
app-remove-costs = They can't sit down at this table again.
# A label.
app-remove-yes = Remove
app-computers = Computers
app-more-computers = One more computer
app-fewer-computers = One computer fewer

## Cards, in words

# $rank is S, R, +2 or a digit, and $colour a `colour-…` text.
app-card = { $rank ->
    [S] { $colour } Skip
    [R] { $colour } Reverse
   *[other] { $colour } { $rank }
}
app-wild = Wild
app-wild-four = Wild +4
# A tag on a card, of up to 7 letters.
app-bluff = Bluff

## The table. Much of this is for screen readers.

app-players = Players
app-hand = Your cards
app-partner = partner
app-computer = Computer
app-stand-in = a computer is standing in
app-on-turn = to play
# This and the next have up to 7 letters.
app-us = Us
app-them = Them
app-pile = Cards in the pile: { $count }
app-debt = { $debt } to draw
app-clockwise = Play goes clockwise
app-anticlockwise = Play goes anticlockwise
app-your-turn = Your turn
app-their-turn = { $name } to play
# $name played the +4. $wrong is a number of cards.
app-four = Accept: you draw { $debt }. Challenge: { $name } draws { $debt } if it was a bluff; if not, you draw { $wrong }.
app-which-colour = Which colour?
app-swap-with = Swap hands with…
# A stamp on a seat, of up to 12 letters. So are the bluff's two, `app-safe` and `app-caught`.
app-skipped = Skipped
app-reshuffled = The discards were shuffled into a new pile
app-was-bluff = A bluff!
app-was-honest = No bluff!
app-draws = { $who ->
    [you] You draw { $count }
   *[other] { $name } draws { $count }
}
app-missed = Your turn ran out. Miss the next one too, and a computer takes over.
app-away = A computer is playing for you
app-paused = Paused: everyone is away
app-watching = You are watching
app-next-deal = You will be dealt in next round

## A race for Última

app-race-you = Press Última now!
# $name is one name or several, and $count how many.
app-race = { $count ->
    [one] { $name } has not called Última!
   *[other] { $name } have not called Última!
}
app-race-after-call = Your first press is your own call. A second one catches them.
app-race-partner = Don't press: { $name } is your partner
app-safe = Safe!
app-escaped = { $who ->
    [you] Nobody caught you in time
   *[other] Nobody caught { $name } in time
}
app-caught = Caught!
app-caught-by = { $who ->
    [you] You caught { $other }
   *[other] { $name } caught { $other }
}
app-caught-you = { $name } caught you

## Results

app-round-won = { $who ->
    [you] You won round { $round }!
   *[other] { $name } won round { $round }
}
app-round-blocked = Round { $round } is blocked
app-round-fewest = The pile has run out, so the fewest points in hand win.
app-in-hand = { $team }: { $points } in hand
app-you-won = You won the match!
app-your-seat-won = Your seat won the match
# $count is how many are on that side.
app-they-won = { $count ->
    [one] { $team } wins the match
   *[other] { $team } win the match
}
app-closed = The table has closed
app-forfeit = It is a forfeit: the losing pair had nobody playing.
app-forfeit-both = Neither pair had anyone playing, so both forfeit.
# Stands beside the number.
app-coins = { $count ->
    [one] coin
   *[other] coins
}
app-rating = rating
app-verdict-left = You left or were away, so this counts as your loss and earns nothing.
app-verdict-forfeited = It counts as your loss, and earns nothing.
app-verdict-nothing = This match does not count for you.
app-rematch-by = { $count ->
    [one] { $names } wants a rematch
   *[other] { $names } want a rematch
}
app-watch-rematch = To the rematch

## Votes

app-vote-open = A vote is open
app-vote-end = End this table with no result?
app-vote-remove = { $who ->
    [you] There is a vote to remove you
   *[other] Remove { $name } from the table?
}
# $votes and $needed are numbers.
app-vote-count = Votes: { $votes } of the { $needed } needed

## Menus

app-menu = Menu
app-react = React
app-switch-sound = Sound
app-switch-haptics = Vibration
app-switch-reactions = Show reactions
app-keys = Keys: ← → choose, Enter plays, D draws, P passes, U is Última.
app-last-moves = Last moves
app-leave = Leave the match?
# A label: the answer that keeps the seat.
app-stay = Stay

## What the bot itself says there

live-too-late = The table had moved on, so nothing changed.
live-bad-request = I could not read that, so nothing changed. Close the app and open it again.
live-needs-chat = I can't write to you yet. Open our private chat and tap Start, then come back.
live-seat-gone = You no longer have a seat at this table.
live-taken-up = Your match against computers was waiting, so it goes on where you left it.
live-ultima-partner = That would catch your partner, so I did nothing. If you mean it, wait 2 seconds and press again.
live-quick-delayed = You have abandoned several quick matches in the last day, so you wait longer.

## The ways in from a chat

button-open-table = Open table

## A review

app-replay = Step through the match
app-all-hands = All hands
app-move-before = The move before
app-move-after = The next move
app-go-back = Back
app-review-later = It is your turn, so the review must wait.

## The shop and the ranking

app-badges = Badges
app-titles = Titles
app-themes = Themes
app-page-before = ◀ Previous
app-page-after = Next ▶
