bot-about = Mau-Mau, le jeu de cartes portugais. Joue entre amis dans un groupe, ou contre l’ordinateur.
bot-description =
    Mau-Mau est un jeu de cartes rapide venu du Portugal : suis la couleur ou le chiffre, enchaîne les +2, bluffe avec un +4 et appuie sur Última avant les autres.

    Joue en duos ou chacun pour soi, dans un groupe ou ici même contre l’ordinateur.
language-name = Français

command-play = Jouer une partie
command-table = Réafficher la table
command-stats = Niveau, défis, classement, boutique, historique
command-rules = Comment jouer
command-settings = Langue et règles maison
command-leave = Quitter ma place
command-notify = M’avertir de la prochaine partie ici
command-help = Aide
command-privacy = Mes données : voir, exporter, effacer
command-admin = Activité, personnes, tables, maintenance
command-ban = Bannir : identifiant, durée (ex. 7d), motif
command-unban = Débannir, par identifiant
command-invite = Inviter des amis avec un lien
command-quick = Jouer avec des inconnus
command-tournament = Organiser un tournoi
