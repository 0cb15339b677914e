stop-unloaded = Der Tisch konnte nicht geladen werden. Versuch es noch mal oder spiel im Chat mit dem Bot, dort gibt es das ganze Spiel.
stop-unreachable = Der Tisch bekommt keine Verbindung und versucht es weiter. Vielleicht blockiert ihn dieses Netzwerk. Du kannst im Chat mit dem Bot spielen, dort gibt es das ganze Spiel.
stop-too-old = Der Tisch braucht ein neueres System oder einen neueren Browser: mindestens iOS 16.2 oder Chrome 111. Spiel im Chat mit dem Bot, dort gibt es das ganze Spiel.
stop-expired = Die Telegram-Anmeldung für diesen Tisch ist abgelaufen. Spiel im Chat mit dem Bot, dort gibt es das ganze Spiel, und versuch es später noch mal am Tisch.
stop-signed-out = Öffne den Tisch zum Spielen in Telegram aus dem Chat mit dem Bot.
stop-elsewhere = Dein Tisch ist woanders geöffnet.
stop-banned = Die Bot-Leitung hat dich für das Spiel gesperrt.

stop-play-here = Hier spielen
stop-try-again = Noch mal versuchen
stop-to-chat = Zurück zum Chat
