stop-unloaded = Impossible de charger la table. Réessaie, ou joue dans ta discussion avec le bot : tout le jeu y est.
stop-unreachable = La table n’arrive pas à se connecter et continue d’essayer. Ce réseau la bloque peut-être. Tu peux jouer dans ta discussion avec le bot : tout le jeu y est.
stop-too-old = Il faut un système ou un navigateur plus récent : au moins iOS 16.2 ou Chrome 111. Joue dans ta discussion avec le bot : tout le jeu y est.
stop-expired = La connexion Telegram de cette table a expiré. Joue dans ta discussion avec le bot, où tout le jeu est disponible, et réessaie la table plus tard.
stop-signed-out = Pour jouer, ouvre la table depuis la discussion avec le bot dans Telegram.
stop-elsewhere = Ta table est ouverte ailleurs.
stop-banned = L’hébergeur du bot t’a interdit de jouer.

stop-play-here = Jouer ici
stop-try-again = Réessayer
stop-to-chat = Retour à la discussion
