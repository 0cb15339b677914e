### What the bot itself says in the Mini App. All of it is plain text.

live-too-late = The table had moved on, so nothing changed.
live-bad-request = I could not read that, so nothing changed. Close the app and open it again.
live-needs-chat = I can't write to you yet. Open our private chat and tap Start, then come back.
live-seat-gone = You no longer have a seat at that table.
live-seated-here = You already have a seat at this table.
live-ultima-partner = That would catch your partner, so I did nothing. If you mean it, wait 2 seconds and press again.
live-ultima-missed = There is nobody to catch now. After a press for nothing, you can't catch anyone for 2 seconds.
live-quick-delayed = You have abandoned several quick matches in the last day, so you wait longer.
