### Reports, and what the bot's owners can do about them.

## /report

report-whom = 🚩 Whom do you want to report? These are from your tables and the ranking.
report-nobody = I found nobody to report at your tables or on the ranking.
report-by-name = To look for someone, send /report and part of their name.
report-hidden = Hidden name
report-why = 🚩 Report <b>{ $name }</b> for what? Only the bot's host can see who sent this.
button-report-name = Name
button-report-conduct = Behaviour
report-sent = Thank you. The bot's host has your report, and you will not meet that person in a quick match again.
report-noted = You will not meet that person in a quick match again.
report-no-owners = This bot's host reads no reports. Yours only keeps that person out of your quick matches.
report-too-many-open = The host has yet to deal with your last { $limit } reports. You can send more after that.
report-too-many = You have sent several reports just now. Try again in an hour.
report-repeated = You have reported that player already.
report-too-old = That list is out of date. Send /report again.
reported-name = 🚩 { $when } UTC · { $name } reports this name:
reported-conduct = 🚩 { $when } UTC · { $name } reports this player's behaviour:

## What players are told of the owners' measures. `$reason` is the host's own words, of up to 80
## characters, and the whole must still fit in a toast.

banned = The bot's host has banned you from its tables and boards. { whom-to-ask }
banned-because = The bot's host has banned you: “{ $reason }”. { whom-to-ask }
banned-until = The bot's host has banned you from its tables and boards until { $until } UTC. { whom-to-ask }
banned-until-because = The bot's host has banned you until { $until } UTC: “{ $reason }”. { whom-to-ask }
whom-to-ask = /privacy says whom to ask.
maintenance = 🔧 The bot is under maintenance, so no new match can start. Those under way play to the end. Please try again later.

## What owners are told of an outage

alert-database-failing = ⚠️ <b>The database has been failing for { $time }.</b> No move can be stored, so the clocks wait. The bot's log says why. I will write when it is back.
alert-database-back = ✅ <b>The database is back.</b> It was failing for { $time }.
alert-telegram-failing = ⚠️ <b>The link with Telegram has been failing for { $time }.</b> The bot's log says how. I will write when it is back.
alert-telegram-back = ✅ <b>The link with Telegram is back.</b> It was failing for { $time }.

## /admin, for the bot's owners. `$id`, `$table`, `$tournament`, `$organiser` and `$owner` are ids,
## `$group` is a title, and `$stage` a word such as Lobby. `$people` and `$matches` are numbers.

admin-in-maintenance = 🔧 <b>Maintenance is on</b>
admin-open-reports = 🚩 <b>Open reports: { $count }</b>
# $span is one of the next three.
admin-played = <b>{ $span }</b> · people: { $people } · matches: { $matches }
admin-this-day = Today
admin-this-week = This week
admin-this-month = This month
# $seated, $tables, $calls_a_second and $queue_seconds are numbers.
admin-load =
    People: { $people } · seated: { $seated } · tables: { $tables }
    Rate: { $calls_a_second } a second · queue: { $queue_seconds } s
# $errors, $warnings and $flood_waits are numbers.
admin-errors =
    Running for { $time }
    Errors: { $errors } · warnings: { $warnings } · 429s: { $flood_waits }
picture-people = People who played
picture-matches = Matches
# These three have up to 8 letters.
button-span-day = Days
button-span-week = Weeks
button-span-month = Months
button-admin-people = People
button-admin-tables = Tables
button-admin-tournaments = Tournaments
button-admin-reports = Reports
button-admin-replay = Replay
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
admin-ban-until = Until { $until } UTC
# $reason is an owner's own words.
admin-ban-reason = Reason: { $reason }
admin-has-given-name = ✏️ Their own name has been replaced.
admin-is-seated = At table <code>{ $table }</code>.
admin-tables = <b>Open tables.</b> Tap one to close it.
admin-no-tables = No table is open.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Lobby
admin-no-group = No group
admin-tournaments = <b>Tournaments.</b> Tap one to close it.
admin-no-tournaments = No tournament is open.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    People: { $people } · organiser: <code>{ $organiser }</code>
admin-sign-up = Sign-up
admin-under-way = Under way
admin-paused = Paused
admin-reports = <b>Open reports,</b> the oldest first. A ban, a replaced name or an erasure closes all those about that person.
admin-no-reports = No report is open.
admin-someone = Someone
admin-report-closed = That report has been dealt with. The record in /admin shows how.
admin-match-in-play = That match is still being played. Its replay comes once it is over.
admin-match-not-kept = That match was no longer stored when the report was sent.
# $file is a file's name.
admin-replay = The reported match. To see every card: <code>maumau replay { $file }</code>
admin-record = <b>What owners have done</b> · UTC
admin-no-record = No owner has done anything yet.
# $what is a `done-…` text.
admin-entry =
    <b>{ $what }</b>
    { $when } · by { $owner }
admin-question-over = That question is no longer open. The record in /admin shows what was done.
already-so = That is so already, so there was nothing to do.
owner-not-banned = An owner of the bot can't be banned.
ban-bad-term = Nobody was banned. A term comes right after the id, in hours, days or weeks: 12h, 7d or 2w, as in /ban 123456789 7d spam. With no term, the ban is for good.
ban-reason-too-long = Nobody was banned. A reason can have up to { $limit } characters.
button-ban-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
button-ban = Ban
button-unban = Unban
button-replace-name = Replace name
button-restore-name = Restore name
button-erase = Erase data
button-close-table = Close table
button-close-tournament = Close tournament
button-dismiss-report = Dismiss
# This and the next have up to 30 letters.
button-start-maintenance = Start maintenance
button-stop-maintenance = Stop maintenance
ask-ban = Ban them? They lose their seat, and stay off every table and board. Choose a term, or Yes for a ban that lasts until you unban them.
ask-unban = Unban them? They can play again, and their scores return to the boards.
ask-replace-name = Replace this name with a neutral one? It stays, whatever they call themselves in Telegram, even if they erase their data.
ask-restore-name = Let them use their Telegram name again? It returns with their next command or tap.
ask-erase = Erase their name, level, coins, purchases and results? They lose their seat. This cannot be undone, and does not ban them.
ask-close-table = Close this table with no result? This cannot be undone.
ask-close-tournament = Close this tournament with no winner? Its players are told. This cannot be undone.
ask-dismiss-report = Dismiss this report, with no measure? Its copy of the match is deleted, and nobody is told.
ask-start-maintenance = Start maintenance? No table opens or deals until you stop it, even after a restart. Matches under way play to the end.
ask-stop-maintenance = Stop maintenance, so that tables open again?
done-ban = Banned
done-unban = Unbanned
done-replace-name = Name replaced
done-restore-name = Own name allowed
done-erase = Data erased
done-close-table = Table closed
done-close-tournament = Tournament closed
done-dismiss-report = Report dismissed
done-start-maintenance = Maintenance started
done-stop-maintenance = Maintenance stopped
