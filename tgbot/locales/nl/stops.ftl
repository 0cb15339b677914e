stop-unloaded = De tafel kon niet worden geladen. Probeer het opnieuw, of speel in je chat met de bot: daar zit het hele spel in.
stop-unreachable = De tafel krijgt geen verbinding, maar blijft het proberen. Misschien blokkeert dit netwerk de verbinding. Je kunt in je chat met de bot spelen: daar zit het hele spel in.
stop-too-old = De tafel heeft een nieuwer systeem of een nieuwere browser nodig: minstens iOS 16.2 of Chrome 111. Speel in je chat met de bot: daar zit het hele spel in.
stop-expired = Je Telegram-sessie voor deze tafel is verlopen. Speel in je chat met de bot, waar het hele spel in zit, en probeer de tafel later opnieuw.
stop-signed-out = Wil je spelen, open de tafel dan vanuit de chat met de bot in Telegram.
stop-elsewhere = Je tafel staat ergens anders open.
stop-banned = De eigenaar van de bot heeft je van het spel uitgesloten.

stop-play-here = Hier spelen
stop-try-again = Opnieuw proberen
stop-to-chat = Terug naar de chat
