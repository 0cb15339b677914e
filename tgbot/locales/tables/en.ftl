### Several tables in one place, and the slow pace.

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
