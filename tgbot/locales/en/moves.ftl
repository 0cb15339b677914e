## The last moves, one to a line, so keep them short. `move-played` is also a toast.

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
move-blocked = Round { $round } was blocked: +{ $points } for { $team }
move-blocked-tie = Round { $round } was blocked, and nobody scored

## The end of a round

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] You: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> for { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
# $points and $theirs are the points left in hand. $other is the other side's name.
round-fewest = The pile has run out, so the fewest points in hand win: { $points } for { $team }, against { $theirs } for { $other }.
round-tie = It is a tie, so nobody scores.

## What a press of Última has done: toasts

ultima-called = Última! You are safe.
ultima-now = ❗ One card left. Press Última now!
ultima-caught = Caught! { $name } draws two.
ultima-missed = There is nobody to catch now. After a press for nothing, you can't catch anyone for 2 seconds.
ultima-you-were-caught = Too late: { $name } pressed first, and you drew two.
ultima-caught-already = You have caught { $name } already.
# $name pressed before the reader did.
ultima-beaten = { $name } was quicker, and caught { $other }.
ultima-called-already = You have called already, and are safe.
ultima-called-first = { $name } called first, and is safe.
ultima-safe = Nobody pressed in time, so you are safe.
ultima-window-closed = Too late: the time to catch { $name } has run out.
ultima-partner = That would catch { $name }, your partner, so I did nothing. If you mean it, wait 2 seconds and press in your own hand.
ultima-too-soon = Too soon after your last press. Wait 2 seconds.
