### Quick matches.

quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = { $count } waiting, counting you
quick-fills = Four are dealt in at once. After { $time }, computers fill any free seats.
quick-held-up = ⏳ No new table can open just now. You keep your place, and your cards come as soon as one can.
quick-delayed = 🐢 You have abandoned several quick matches in the last day, so you sit out the first { $time }.
quick-as-name = <i>The others see your first name. Hide it in /ranking to play under an alias.</i>
quick-as-alias = <i>Your name is hidden, so you play under an alias.</i>
quick-dealt = Your quick match has started.
quick-cancelled = Cancelled: you are no longer waiting. /quick looks again.
quick-seated-elsewhere = You sat down at another table, so you are no longer waiting for a quick match.
quick-over = This wait is over. /quick looks again.
quick-lapsed = Sorry, I could not get you a table in time. /quick looks again.
quick-looking-as-pair = 🔎 <b>Looking for rivals for you and { $name }…</b>
quick-waiting-as-pair = { $count } waiting, counting you two
quick-delayed-as-pair = 🐢 One of you has abandoned several quick matches in the last day, so you sit out the first { $time }.
quick-forsaken = Your partner is no longer waiting, so the search is over. /invite opens a table, and /quick looks for you alone.
rivals-need-two = Find rivals is for a table with just two people at it.
rivals-busy = One of you is already playing a live match, or waiting for one.
button-find-rivals = Find rivals
quick-cancel-too-late = Too late: you have been dealt in. If you /leave before your first move, it is no loss.
quick-unreachable = I can't write to you yet. Open our private chat, and send /quick there.
quick-queued = Looking for players…
quick-in-private = Looking for players. Your cards will come in our private chat.
quick-filled = { $count ->
    [one] 🤖 Nobody else came in time, so a computer fills the last seat.
   *[other] 🤖 Nobody else came in time, so computers fill { $count } seats.
}
quick-your-alias = The others see you as { $name }.
quick-no-stake = This match counts for you from your first move.
quick-ask-leave = { $name }, leave your quick match? { leave-costs }
quick-ask-leave-free = { $name }, leave your quick match? { leave-free }
quick-leaving-delays = Those who keep leaving wait longer for the next.
quick-left = { left-as-loss } /quick looks for another.
quick-left-free = { left-for-free } /quick looks for another.
quick-no-kick = Nobody can be voted out of a quick match. A computer plays for anyone who is away, and /report keeps someone out of your next ones.
report-whom-of-match = 🚩 Whom from that match do you want to report?
button-report-players = 🚩 Report
# What strangers call someone who hides their name, by $number. All eight must differ, and have
# up to 10 letters.
alias = 🎭 { $number ->
    [0] Lynx
    [1] Otter
    [2] Stork
    [3] Heron
    [4] Falcon
    [5] Badger
    [6] Dolphin
   *[7] Puffin
}
