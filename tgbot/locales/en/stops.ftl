### Why the live table cannot go on, and its buttons. Plain text, with no placeholders.

stop-unloaded = The table could not be loaded. Try again, or play in your chat with the bot, which has the whole game.
stop-unreachable = The table cannot connect, and is still trying. This network may be blocking it. You can play in your chat with the bot, which has the whole game.
stop-too-old = The table needs a newer system or browser: at least iOS 16.2, or Chrome 111. Play in your chat with the bot, which has the whole game.
stop-expired = Telegram's sign-in for this table has run out. Play in your chat with the bot, which has the whole game, and try the table again later.
stop-signed-out = To play, open the table from the bot's chat in Telegram.
stop-elsewhere = Your table is open somewhere else.
stop-banned = The bot's host has barred you from playing.

# Labels of up to 24 letters.
stop-play-here = Play here
stop-try-again = Try again
stop-to-chat = Back to the chat
