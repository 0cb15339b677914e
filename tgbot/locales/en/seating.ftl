## The lobby

lobby-pairs = 🌈 <b>Mau-Mau</b> · in pairs
lobby-individual = 🌈 <b>Mau-Mau</b> · each for themselves
# $mark is A or B.
lobby-team = <b>{ app-team }</b>
seat-free = <i>free, or a computer</i> 🤖
seat-computer = <i>computer</i> 🤖
seat-kept = <i>waiting for { $name }</i>
lobby-hint = Tap Join to sit down. Anyone seated can Start, and computers take the free seats.
lobby-hint-kept = It's a rematch: seats are kept for { $time }. Start works once everyone has answered, or after that.
lobby-hint-private = Choose the table you want, then tap Start.
lobby-started = 🌈 The match has started. Your cards are in our private chat.
latecomer-offer = { $name }, you need not wait: a match here has room. You can take over a computer's seat or, if there is none, be dealt in at the next round.
rematch-open = 🔁 A rematch has opened in your group. Your seat is kept for { $time }.
rematch-not-kept = 🔁 Your seat in the rematch is no longer kept. You can still join while one is free.
rematch-missed = 🔁 The rematch started without you. /play starts a match of your own.
button-join = Join
# $name is a table's name. Up to 16 letters beside it.
button-sit-at = Sit at { $name } instead
button-start = Start
# Gives up a seat in a lobby.
button-stand = Stand up
button-set-up = ⚙️ Set up
# This and the next have up to 18 letters.
button-no-latecomers = 🔒 No latecomers
button-allow-latecomers = 🔓 Allow latecomers
button-not-now = Not now
# $mark is A or B. It moves the reader to that team.
button-side = ⇄ Team { $mark }
button-pairs = In pairs
button-individual = No teams
button-play-now = Play now
# A label of up to 30 letters.
button-add-to-group = Add to a group
button-rules = How to play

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
saved-for-this-table = Saved, for this table and its rematches.
set-up-opener = Only whoever opened this table, or an admin, can set it up.
set-up-admins = In this group, only admins can set a table up.
pace-clash = The pace stays as it is: one of the players has no room for another seat at that pace.
# $changes lists settings, such as Target: 200.
options-changed = 🔔 Just changed: { $changes }
starting-soon = Dealing in a moment, once everyone has seen the change.
players-only = Only this table's players can do that.
latecomers-barred = 🔒 Nobody else can sit down once the cards are dealt.
latecomers-allowed = 🔓 Latecomers may sit down.
no-latecomers = Its players have closed this table to latecomers. /play opens another.
barred = You were removed from this table, and can't sit down at it again.
seated-elsewhere = You already have a seat at another table. Send /leave to give it up first.
playing-people = You are in a match with other people. A match against computers can start once it is over.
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
too-many-empty-lobbies = You have opened { $limit } lobbies that nobody sits in. Join one, /end one, or wait until they close.
too-many-opened = You have opened a great many tables in the last hour. Try again later. You can still join other people's.
rematch-too-old = It is too late for that rematch. /play opens a new table.
rematch-too-late = Another match is already being played there, so there is no rematch.
rematch-not-yours = The rematch is for those who played. /play opens a table for anyone.
stale-tap = That button is out of date, so nothing changed.
double-tap = That was a double tap, so only the first one counted.
stale-command = That command reached me long after it was sent, so I did nothing. Send it again if you still want it.
not-your-button = That button is for someone else.
welcome-back = Welcome back!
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
# Every question here can cost a seat or data. Keep each consequence exact.
leave-costs = A computer takes your seat. You earn nothing, and it counts as a loss.
leave-free = You have made no move, so it is no loss.
stand-is-free = You have no cards there yet, so it costs nothing.
anonymous-admin-plays = An anonymous admin is playing, so I need to know who is asking.

## Questions

ask-leave = { $name }, leave the match? { leave-costs }
ask-leave-free = { $name }, leave the match? { leave-free }
ask-leave-elsewhere = { $name }, your match is in another chat, not here. Leave it? { leave-costs }
ask-stand-elsewhere = { $name }, your seat is at a table in another chat, not here. Give it up? { stand-is-free }
has-left = { $name } has left the table.
ask-leave-which = What do you want to leave? Anything else stays as it is.
leaving-is-a-loss = Leaving counts as a loss, and you earn nothing.
leaving-is-free = Leaving is no loss.
leaving-asks-again = Leaving is for good, so I will ask again.
leaving-costs-more = Since I asked, leaving that table has become a loss. Please answer again.
your-quick-wait = <b>Your wait for a quick match</b>
leave-in-private = You have no seat here, so I have asked in our private chat what you want to leave.
# $name is a table's name.
button-leave-one = Leave: { $name }
# A label of up to 30 letters.
button-leave-wait = Stop waiting
ask-end = 🏳 { app-vote-end } Still to agree: { $names }
ask-end-who = 🏳 { anonymous-admin-plays } Tap if you agree to end this table with no result.
end-agreed = 🏳 The table was closed, with no result.
ask-kick-whom = Who should be removed? It takes an admin, or a majority of the other players.
kick-no-match = That name fits nobody at the table, or more than one.
ask-kick-who-asks = { anonymous-admin-plays } Tap if you want { $name } removed.
# $votes and $needed are numbers.
ask-kick = Remove { $name } from the table? { app-vote-count }.
kicked = { $name } has been removed from the table.
vote-lapsed = This vote is over, and changed nothing. A player's vote stands for one round, unless they withdraw it.
question-closed = The table closed before this was decided.
ask-forget = { $name }, erase your name, level, coins, purchases and results? This cannot be undone.
forgotten = Your name and progress have been erased.
forget-nothing-kept = Cancelled. There are no results or coins of yours to erase.
cancel-too-late = It is too late to cancel: you have left that match, or it has ended.
button-leave = Leave
button-agree = I agree
# A label of up to 20 letters.
button-unvote = Withdraw my vote
# Up to 12 letters before the name.
button-kick = Remove { $name }
button-forget = Yes, erase it all
button-cancel = Cancel
button-close = Close

## Several tables in one place, and the slow pace

# Tables' names, which are labels too. $number counts from 1.
table-number = Table { $number }
table-of = { $name }'s table
table-invited = Friends' table
table-quick = Quick match
table-tournament = Tournament
table-solo = Against computers
which-table = Which table do you mean?
no-such-table = I found no such table, so nothing changed.
playing-here = You are playing here already. /leave gives up your seat.
too-many-tables-here = There are { $limit } tables here already, and no lobby has a seat for you. /table shows them.
seated-slow-elsewhere = You already have { $limit } seats at slow tables. Send /leave to give one up first.
ask-stand = { $name }, give up your seat at this table? { stand-is-free }

## /notify and /replay

notify-here = I will write here when your group's next lobby opens.
notify-set = 🔔 { $name }, I will tell you in private when the group's next lobby opens.
notify-open-bot = { $name }, I can't write to you yet. Open our private chat with this button, and I will tell you of the next lobby.
notify-open-now = 🌈 One is open right now.
notify-off = 🔕 { $name }, I won't tell you of the group's lobbies. /notify there turns it back on.
notify-usage = Nothing changed. Send /notify to hear of the next lobby, or /notify off to stop.
notify-too-many = You already wait for a lobby in { $limit } groups. Send /notify off in one of them first.
# What may follow /notify to turn it off, with spaces between.
notify-off-words = off stop no cancel
notify-was-off = This alert is no longer on. If you still hear of lobbies, send /notify off in the group.
# $group is the group's title.
notify-lobby = 🔔 A Mau-Mau lobby has opened in { $group }.
notify-lobby-untitled = 🔔 A Mau-Mau lobby has opened in your group.
button-open-bot = Open the chat
button-notify-off = 🔕 Turn off
# $file is a file's name.
replay =
    A match that was played to the end, { $time } ago: its seed and every move. A table closed with no result leaves no file. To check the deal, run
    <code>maumau replay { $file }</code>
replay-barred = I can't send files in this chat. A group's admin can allow them, and /replay in private sends your own latest finished match.
