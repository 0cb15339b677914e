### Tournaments. A translation needs one word for a tournament's round and another for a match's.

# A label of up to 13 letters.
button-settings-access = Access
option-organisers = Tournaments are opened by: { $value }
# This and the next are labels of up to 11 letters.
organisers-anyone = Anyone
organisers-admins = Admins
about-organisers = Who can open one with /tournament. Anyone in the group can sign up, and admins can always manage it.

## The sign-up

tournament-sign-up = 🏆 <b>Tournament: sign-up is open</b>
tournament-organiser = Organised by { $name }
tournament-rounds = 🔁 Rounds: { $count }, in pairs, with nobody knocked out
tournament-rounds-auto = 🔁 Rounds: { $count } so far, in pairs, with nobody knocked out
tournament-limit = ⏳ Time limit: { $minutes } min a round
# $trophy and $coins are numbers of people.
tournament-prizes = 🏆 For the winners: a trophy if { $trophy } people play, and coins too if { $coins } do
tournament-too-short = No trophy or coins, since those take { $rounds } rounds.
tournament-count = <b>Signed up: { $count } of { $limit }</b>
# $one and $other are names.
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Waiting for their partner to tap their name: { $names }
tournament-drawn = 🎲 Partner by draw: { $names }
tournament-computer-pairs = 🤖 Pairs of computers: { $count }
tournament-hint = <i>The organiser starts it once { $count } have joined, or computers make up the numbers. Sign-up stays open for a week, and you can play elsewhere meanwhile.</i>
tournament-tap-join = { $name }, you are the organiser, but not signed up, since I can't write to you yet. Tap Join to play. It opens our private chat, where your cards go.
tournament-expired = Nobody started the tournament in a week, so its sign-up has closed. /tournament in the group opens another.
tournament-deserted = Nobody is in the sign-up, so it has closed. /tournament opens another.
tournament-group-lost = I was removed from the group, so the sign-up has closed.
tournament-sign-up-cancelled = The organiser or an admin has cancelled the tournament before its start. /tournament in the group opens another.
button-tournament-as-a-pair = 🤝 As a pair
# A label of up to 10 letters.
button-tournament-withdraw = Withdraw
button-tournament-computers = 🤖 Add computers

## The organiser's controls

tournament-set-up = ⚙️ <b>What would you like to change?</b>
# $setting chooses the text.
tournament-choose = { $setting ->
    [rounds] 🔁 <b>How many rounds?</b> A trophy takes { $rounds } rounds.
    [target] 🏁 <b>How many points win a match?</b>
    [minutes] ⏳ <b>How many minutes a round, at most?</b>
   *[computers] 🤖 <b>How many pairs of computers?</b>
}
tournament-manage = ⚙️ <b>Tap a pair to remove it,</b> or cancel the whole tournament.
tournament-ask-remove = ❓ <b>Remove { $team }?</b> They cannot come back. Their results stand and, unless they never came, computers play on for them.
tournament-ask-cancel = ❓ <b>Cancel the tournament?</b> Finished matches keep their XP and rating. Those in play stop, except your own.
button-tournament-rounds = 🔁 Rounds
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Time limit
button-tournament-computer-pairs = 🤖 Computers
# A label of up to 5 letters.
button-tournament-auto = Auto
# A label of up to 30 letters.
button-tournament-cancel = Cancel the tournament
button-tournament-done = Done
button-tournament-back = No, go back
button-tournament-yes-cancel = Yes, cancel it
button-tournament-yes-remove = Yes, remove them
# This and the next two have up to 7 letters after the emoji.
button-tournament-pause = ⏸ Pause
button-tournament-go-on = ▶️ Go on
button-tournament-manage = ⚙️ Manage

## The group's message, in play

tournament-round = 🏆 <b>Tournament: round { $round } of { $rounds }</b>
tournament-playing = Being played in private chats, for { $minutes } min at most.
tournament-break = The cards will be dealt in a moment.
tournament-paused = ⏸ Paused until the organiser goes on, for two hours at most.
tournament-will-pause = ⏸ There will be a pause after this round.
tournament-bye = ☕ { $team }: a bye, which is a win
tournament-stand-ins = 💤 A computer stands in for { $names }. Tap Join to take your seat.
tournament-latecomers = 👋 Playing from round { $round }: { $names }
tournament-open-place = 🙋 Came late? Tap Join to take a computer's place, until the last round is dealt.
tournament-standings = <b>Standings</b>
tournament-figures = <i>Won–lost · opponents' wins · points difference</i>
# The titles of the picture's columns, which have room for ten letters a line.
tournament-column-record = Won–lost
tournament-column-absences =
    Rounds
    missed
tournament-column-opponents =
    Opponents'
    wins
tournament-column-points =
    Points
    difference
tournament-absences = 🏳 Rounds forfeited or missed, which rank below losses. A pair that never came is last.
tournament-after-round = Standings after round { $round }

## The end

tournament-podium = The podium
tournament-too-few-left = It ends after round { $round } of { $rounds }, since only one pair is left.
tournament-nobody-left = It ends after round { $round } of { $rounds }, since everyone has withdrawn or been removed.
tournament-champions = 🏆 <b>Champions: { $team }</b>
tournament-no-champions = <b>No Champions this time:</b> the pair at the top won no match. /tournament opens another.
tournament-trophies = { $coins ->
    [0] A trophy in /stats for { $names }.
   *[other] A trophy in /stats and { $coins } 🪙 each for { $names }.
}
tournament-no-trophy = No trophy, since fewer than { $count } people played.
tournament-trophy-unearned = A trophy is only for those who played half of their pair's matches through.
tournament-last-round = The last round
tournament-cancelled = The tournament was cancelled. Finished matches keep their XP and rating. /tournament opens another.

## In private. `$us` and `$them` are the two pairs' points.

tournament-partner-gone = Your partner is no longer signed up. You still are, and a partner will be drawn for you, unless you choose another in the group.
tournament-you-won = ✅ Round { $round }: <b>you beat { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Round { $round }: <b>you lost to { $team }</b>, { $us }–{ $them }.
tournament-level = The points left in hand decided it.
tournament-you-won-by-forfeit = ✅ Round { $round }: you won, since your opponents were not there at the end.
tournament-you-forfeited = 🏳 Round { $round }: you lost, since nobody of your pair was there at the end.
tournament-no-result = Round { $round }: your match was stopped, and is neither a win nor a loss.
tournament-replayed = Your match was stopped, so computers played it afresh for both pairs.
tournament-you-had-the-bye = ☕ Round { $round }: you had the bye, which is a win.
# $losses is a number.
tournament-your-place = Your place: <b>{ $place } of { $count }</b> ({ $wins } won, { $losses } lost)
tournament-changed = 🔀 <b>Your round { $round } has changed.</b>
tournament-who-withdrew = Withdrawn: { $names }.
tournament-who-was-removed = Removed by the organiser or an admin: { $names }.
tournament-new-pair = 👋 From round { $round }, your pair is <b>{ $team }</b>.
tournament-you-meet = In round { $round } you meet <b>{ $team }</b>. Your cards come to this chat.
tournament-computers-replace = A computer plays for anyone who has gone.
tournament-walkover = They are out, so you play their computers, and win by forfeit if you stay to the end.
tournament-your-bye = ☕ In round { $round } you have the bye, which is a win. I will tell you when that round is over.
tournament-stand-in = 💤 <b>Your match has started, and a computer stands in for you.</b> You take your seat as soon as you finish at your other table, or /leave it.
tournament-you-are-first = 🏆 <b>You have won the tournament!</b>
tournament-pair-is-first = Your pair has won the tournament.
tournament-your-trophy = { $coins ->
    [0] Your trophy is in /stats.
   *[other] Your trophy is in /stats, and you have { $coins } 🪙 more for the /shop.
}
tournament-they-won = The tournament is over, and <b>{ $team }</b> have won it. Thanks for playing!
tournament-nobody-won = The tournament is over, with no winner.
tournament-was-cancelled = The organiser or an admin has cancelled the tournament. Your finished matches keep their XP and rating.
tournament-called-off = Whoever runs this bot has cancelled the tournament. Any finished matches keep their XP and rating.
tournament-match-goes-on = Your match is played out and counts, since whoever cancelled is in it.
tournament-you-were-removed = The organiser or an admin has removed you from the tournament. Your results stand.
tournament-you-withdrew = You are out of the tournament. If your partner stays, a computer plays with them.
tournament-ask-withdraw = ❓ <b>Withdraw for good?</b> You leave any match in play, and a computer joins your partner.
button-tournament-yes-withdraw = Yes, withdraw
button-tournament-stay = No, stay in

## At its tables

tournament-time-up = ⏳ The time is up. The leading pair wins or, with the score level, the one with fewer points in hand.
tournament-ask-leave = { $name }, leave your tournament match? { leave-costs }
tournament-ask-leave-free = { $name }, leave your tournament match? You have made no move, so it stays off your record, unless your pair forfeits.
tournament-may-forfeit = If nobody of your pair is there at the end, it forfeits.
tournament-you-left-free = You left before your first move, so this match is not on your record, unless your pair forfeits.
tournament-still-in = If you are still in the tournament, you are dealt in at its next round. /tournament has the button to withdraw.
tournament-match-paused = ⏸ <b>Everyone is away, so play has paused.</b> If nobody is back within { $time }, a pair with nobody present loses.
tournament-match-empty = Nobody was playing, so this match has closed.
tournament-match-stopped = This tournament match was stopped, and does not count on your record.
tournament-news-follows = 🏆 I will tell you how the tournament stands once every table is done.
tournament-no-more-rounds = The tournament was cancelled, so this was your last match in it.

## What comes next: plain text

tournament-next-match = Round { $round } of { $rounds } is being played.
# $following is the next round's number.
tournament-next-other-tables = ⏳ Round { $following } of { $rounds } follows once every table is done, within { $minutes } min.
tournament-next-last-tables = ⏳ Your final place follows once every table is done, within { $minutes } min.
tournament-next-deal = Round { $round } of { $rounds } will be dealt in a moment.
tournament-next-place = 🏆 The tournament is over. Your final place: { $place }
tournament-next-nothing = You have no more matches in this tournament.

## Toasts and short replies: plain text, 200 characters at most

tournament-joined = You have signed up, and your partner will be drawn. Your cards will come to our private chat.
tournament-joined-asking = You have signed up. Now your partner taps the button with your name. If nobody does, one is drawn for you.
tournament-joined-paired = You have signed up as a pair. Your cards will come to our private chat.
tournament-joined-late = You take a computer's place from the next round. Your cards will come to our private chat. A trophy takes half of your pair's matches.
refused-joined-already = You have already signed up. Your cards will come when the organiser starts it.
refused-paired-already = You already have a partner. To change, withdraw and sign up again.
refused-partner-taken = They are no longer looking for a partner.
refused-tournament-full = The tournament has no room for more than { $limit } players.
refused-too-few-to-start = It takes { $count } people, or computers to make up the numbers.
refused-tournament-started = The tournament has already started.
refused-no-place-left = The tournament has already started, and has no place left for a latecomer.
refused-out-for-good = You have withdrawn from this tournament or been removed, so you can't join it again.
tournament-has-started = The first round is dealt, in the private chats.
tournament-cards-come = You are in the tournament. Your cards come to our private chat.
tournament-over = That tournament is over. /tournament opens another, in a group.
refused-not-in-tournament = You are not in this tournament.
tournament-withdrawn = You have withdrawn.
tournament-confirm-in-private = Please confirm in our private chat.
tournament-exists = This group already has a tournament, and holds one at a time.
too-many-tournaments = You already organise or play in { $limit } tournaments. Cancel one, withdraw from one, or wait until one ends.
tournament-in-groups = Tournaments are held in groups. Add me to one, and send /tournament there.
tournament-admins-only = In this group, only admins can open a tournament.
tournament-organiser-only = Only the organiser or an admin can do that.
refused-own-pair = You can't remove your own pair. You can withdraw.
refused-pair-is-out = That pair has nobody left to remove.
refused-last-round = The last round is being played. Only an admin who has had no part in the tournament can cancel it now.
tournament-pair-removed = They have been removed. Their results stand.
tournament-pausing = The next round waits for you, for two hours at most.
tournament-pause-spent = The two hours of this pause are up, so the next round follows. You can pause again after it.
tournament-going-on = The tournament goes on.
tournament-no-votes = No vote can end a tournament's match, or remove its players. The organiser can remove a pair, and you can /leave.
tournament-not-a-table = A tournament has no votes. Its organiser or an admin can remove a pair or cancel it, with ⚙️ under /tournament. If you meant a table, reply to its message.
