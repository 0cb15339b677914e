button-review = Review
# This and the next three have up to 30 letters.
button-review-mistakes = { $count ->
    [one] Try your mistake again
   *[other] Try your { $count } mistakes again
}
button-review-best = Your best move
button-review-reveal = Show me
button-review-again = Try again
button-review-next = Next
button-review-summary = Summary
button-replay-file = Replay file

review-missing = Only a finished match can be reviewed, while it is kept.
review-not-yours = Only those who played in a match can review it.
review-too-often = You can open { $limit } reviews a minute. Try again in a moment.
review-sent = Your review is in our private chat.

## The match

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = There is no verdict on this match. Play is judged only in pairs, to 100 or for one round, with no house rules.
review-chances = Your side's chance of winning
review-aside = Time, a forfeit or leaving settled your result in this match, so this is only how the play went.
review-won-cards = Both sides played about as well, so the cards won it for you.
review-won-play = You won mostly by your side's play.
review-won-both = You won mostly by the cards, and your side's play helped.
review-won-cards-alone = The cards won it for you: your rivals played better.
review-lost-cards = Both sides played about as well, so the cards lost it for you.
review-lost-play = You lost mostly because your rivals played better.
review-lost-both = You lost mostly by the cards, but your rivals also played better.
review-lost-cards-alone = The cards lost it for you: your side played better.
# $luck and $play are percentage points, each with its sign.
review-shares = From a 50% chance at the start: cards { $luck }, play { $play }.

## The player

# $good and $choices are numbers.
review-grade = Your good choices: { $good } of { $choices }.
review-no-choices = You had no choice of your own to make.
review-no-mistake = You made no clear mistake.
review-caught = { $count ->
    [one] You were caught once without calling Última. Press it before you play.
   *[other] You were caught { $count } times without calling Última. Press it before you play.
}

## One moment. `$reason` is one of the `hint-…` sentences.

# $number counts from 1.
review-mistake = Mistake { $number } of { $count }
review-held = You held: { $cards }
review-try = You chose { $move }. What was better?
review-tried-best = ✅ { $move }: that's it!
review-tried-as-good = ✅ { $move }: about as good as the best.
review-tried-worse = ❌ { $move }: there is better.
review-better = The better move: { $move }. { $reason }
review-cost = In the match, { $move } lowered your chance of winning by about { $points } in 100.
review-found = You chose { $move }, as the master would. { $reason }
