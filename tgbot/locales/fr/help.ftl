welcome =
    🌈 <b>Bienvenue dans Mau-Mau !</b>

    { welcome-pitch }

    Joue tout de suite contre des ordis, trouve du monde avec qui jouer, ou ajoute-moi à un groupe et envoie /play là-bas.
welcome-pitch = Pose toutes tes cartes avant les autres. Enchaîne les +2, bluffe avec un +4, et n’oublie pas d’appuyer sur Última.
welcome-group =
    🌈 <b>Mau-Mau est là !</b>
    Envoie /play@{ $bot } pour ouvrir une table. Tout le monde reçoit ses cartes en privé, et des ordis prennent les places libres.
help = <b>Commandes de Mau-Mau</b>
help-more =
    /play se joue à deux duos. Pour du chacun pour soi, de 2 à 10, envoie
    <code>/play individual</code>
help-at-a-table =
    <b>À la table</b>
    /hand réaffiche tes cartes, /end ferme la table sans résultat, et /kick exclut quelqu’un.
not-understood = Je ne comprends que les commandes. Essaie /play ou /help.
unknown-command = Je ne connais pas cette commande. Les miennes sont dans /help.
unknown-nearest = Je ne connais pas cette commande. Tu voulais dire /{ $name } ?
rules-deck =
    <b>Le paquet : 108 cartes</b>
    ×2 : deux exemplaires de chaque.
    = 20 : chacune vaut 20 points.
    🔴 rouge · 🔷 bleu
    💚 vert · ⭐ jaune
    ⊘ Passe-tour · ⇄ Changement de sens · 🌈 Joker
rules = <b>Comment jouer à Mau-Mau</b>
rules-pairs = On joue à quatre, en deux duos, avec sept cartes par personne.
rules-individual = On joue de 2 à 10, chacun pour soi, avec sept cartes par personne.
rules-target = Le premier camp à atteindre { $target ->
    [one] { $target } point
   *[other] { $target } points
} gagne.
rules-one-round = La partie se joue en une seule manche.
rules-turn =
    <b>À ton tour</b>
    Joue une carte de même couleur, de même chiffre ou de même symbole que celle sur la table.
rules-draw-one = Ou pioches-en une : si elle est jouable, tu peux la poser.
rules-draw-until-fit = Ou pioche jusqu’à trouver une carte jouable, puis pose-la ou garde-la.
rules-cards =
    <b>Cartes spéciales</b>
    ⊘ La personne suivante perd son tour.
    ⇄ Le jeu change de sens.
    +2 La personne suivante pioche deux cartes et perd son tour, ou répond par un +2 et refile toute la pénalité.
    🌈 Se pose sur tout, et tu choisis la couleur.
    🌈+4 Pareil, et la personne suivante pioche quatre cartes et perd son tour.
rules-stacking = Un +4 peut toujours répondre à un +2 ou à un +4, et refile toute la pénalité.
rules-duel = À deux, ⇄ agit comme ⊘.
rules-bluffing =
    <b>Le bluff</b>
    Un +4 n’est honnête que si tu n’avais aucune autre carte jouable. La personne suivante peut le contester. Si c’était un bluff, tu pioches les quatre cartes et elle joue son tour. S’il était honnête, elle en pioche six.
rules-stacking-is-honest = Un +4 qui répond à une pénalité ne peut pas être contesté.
rules-ultima =
    <b>Última</b>
    Plus qu’une carte ? Appuie sur Última avant les autres : si on te devance, c’est un contre, et tu pioches deux cartes. Pour être à l’abri, appuie pendant ton tour, quand il t’en reste encore deux. Si tu appuies pour rien, tu ne peux contrer personne pendant deux secondes.
rules-scoring-pairs =
    <b>Les points</b>
    Pose ta dernière carte, et ton équipe marque la valeur des mains adverses.
rules-scoring-with-partner =
    <b>Les points</b>
    Pose ta dernière carte, et ton équipe marque la valeur des mains adverses et de celle de ton binôme.
rules-scoring-individual =
    <b>Les points</b>
    Pose ta dernière carte, et tu marques la valeur de toutes les autres mains.
rules-values =
    0–9 : la valeur du chiffre
    ⊘ ⇄ +2 : 20 points
    🌈 🌈+4 : 50 points
rules-blocked = S’il n’y a plus rien à piocher et que personne ne pose de carte, la manche est bloquée : le camp qui a le moins de points en main la gagne. En cas d’égalité, personne ne marque.
rules-without-teams =
    <b>Chacun pour soi</b>
    De 2 à 10 personnes. Qui gagne la manche marque la valeur de toutes les autres mains. { rules-duel }
rules-clock =
    <b>Absence et départ</b>
    Tu as { $time } par tour. Passé ce délai, tu pioches et tu passes. Après deux tours ratés de suite, un ordi joue jusqu’à ton retour. Si tout le monde est absent, la partie se met en pause, puis s’arrête sans résultat si personne ne revient. Partir, ou jouer moins de la moitié de tes coups, compte comme une défaite et ne rapporte rien.
rules-no-clock =
    <b>Absence et départ</b>
    Ici, contre les ordis, tes tours ne sont pas chronométrés. La partie t’attend une semaine, puis s’arrête sans résultat. Partir compte comme une défaite et ne rapporte rien. Avec d’autres personnes, chaque tour est chronométré.
button-play = Jouer
button-to-challenges = 🎯 Défis
button-to-ranking = 🏆 Classement
button-to-shop = 🛍 Boutique
button-to-history = 📜 Historique
button-to-export = 📦 Exporter
button-to-forget = 🗑 M’oublier
button-to-report = 🚩 Signaler

welcome-new =
    🌈 <b>Bienvenue dans Mau-Mau !</b>

    { welcome-pitch }

    Tu débutes ? Une manche guidée suffit pour apprendre.
next-challenge = À suivre dans /challenges : { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Désormais, tu affrontes des ordis Expert, sauf si tu as choisi un niveau dans /settings.
about-level-private = Si tu ne choisis rien, c’est Simple jusqu’à ta première victoire, puis Expert.

button-learn = 🎓 Apprendre en 2 minutes
button-leave-lesson = Quitter la leçon
button-resume-lesson = Reprendre la leçon
lesson-elsewhere = 🎓 La leçon est une manche guidée, dans notre discussion privée.
lesson-heading = 🎓 <b>Leçon</b> · étape { $step } sur { $steps }
lesson-intro = Tu joues en duo avec { $partner }. Ci-dessus, le nombre de cartes de chaque main : la première personne à ne plus en avoir gagne la manche.
lesson-cards = Tes cartes : { $cards }
lesson-colour = Une carte est jouable si elle a la couleur de celle sur la table. Appuie sur { $move }.
lesson-number = Tu n’as plus de rouge. Mais le même chiffre marche aussi, et change la couleur. Appuie sur { $move }.
lesson-draw = Ni bleu ni 7. Quand rien n’est jouable, tu prends une carte. Appuie sur { $move }.
lesson-keep = Un 🌈+4 se pose sur tout, et la personne suivante pioche quatre cartes. Tu peux jouer une carte que tu viens de piocher, mais garde celle-ci pour plus tard : appuie sur { $move }.
lesson-chain = Un +2 te fait piocher deux cartes et perdre ton tour, sauf si tu réponds par n’importe quel +2. Appuie sur { $move }, et la pénalité passe à quatre pour { $next }.
lesson-skip = Un ⊘ fait perdre son tour à la personne suivante. Ici, c’est { $next } : appuie sur { $move }.
lesson-reverse = Un ⇄ change le sens du jeu. Appuie sur { $move } et regarde les flèches.
lesson-catch = { $previous } n’a plus qu’une carte et n’a pas annoncé. Pour contrer, appuie vite sur { $move } : tu lui fais piocher deux cartes !
lesson-unaided = Sans aide, maintenant : joue une carte de même couleur ou de même chiffre.
lesson-challenge = Accepter coûte 4 cartes. Mais un +4 n’est honnête que sans autre carte jouable, et { $next } a plein de cartes. Appuie sur { $move } : en cas de bluff, { $next } pioche les 4. Sinon, tu en pioches 6.
lesson-bluff = Bien vu, tu gardes donc ton tour. À toi de bluffer : ton 💚1 est jouable, mais personne ne le sait. Avec un 🌈, tu choisis la couleur : prends celle de ta dernière carte. Appuie sur { $move }.
lesson-call = Plus qu’une carte ! Vite, appuie sur { $move } : si un adversaire te devance, tu en pioches deux. Dans une partie, tu peux aussi appuyer juste avant de jouer.
lesson-out = Personne n’a contesté ton bluff. Appuie sur { $move } pour gagner la manche.
lesson-another-move = Les règles le permettent aussi, mais cette leçon continue avec { $move }.
lesson-no-ultima = Última sert quand quelqu’un en est à sa dernière carte, et ce n’est pas le moment. Appuie sur { $move }.
lesson-scoring =
    Peu importe qui de vous deux finit : votre duo marque les cartes des deux adversaires. Les chiffres comptent pour leur valeur, ⊘ ⇄ +2 pour 20 et 🌈 pour 50. Ce qui reste à { $partner } ne coûte rien. Le premier duo à atteindre { $target } gagne la partie.
lesson-done = 🏅 <b>{ $title }</b> · Place à une vraie partie !
lesson-left = Tu as quitté la leçon. /learn la reprend du début, quand tu veux.
achievement-lesson = Élève modèle
achievement-lesson-goal = termine la leçon

button-hint = Conseil
hint-likely-bluff = Ce +4 est sans doute un bluff.
hint-worth-the-risk = Il est peut-être honnête, mais le risque en vaut la peine.
hint-likely-honest = Ce +4 est sans doute honnête.
hint-not-worth-the-risk = C’est peut-être un bluff, mais une erreur coûterait trop cher.
hint-nothing-fits = Rien n’est jouable.
hint-no-answer = Tu n’as aucune carte pour refiler la pénalité.
hint-avoids-bluff = Ton +4 serait un bluff.
hint-keeps-fit = Tu gardes la carte jouable pour plus tard.
hint-goes-out = Ce coup gagne la manche.
hint-passes-debt = Tu refiles toute la pénalité.
hint-bluff = C’est un bluff, mais ça se tente.
hint-honest-four = Ce n’est pas un bluff : tu ne risques rien.
hint-drawn-fits = La carte piochée est jouable.
hint-only-fit = C’est la seule carte jouable.
hint-sheds-a-card = Ça te fait une carte de moins, au lieu d’une de plus en piochant.
hint-trades-well = L’échange te laisse moins de cartes.
hint-stops-rival = Un adversaire y perd son tour.
hint-turns-away = Le jeu s’éloigne de l’adversaire qui a le moins de cartes.
hint-saves-wild = Tu gardes ton 🌈 pour plus tard.
hint-sheds-points = Tu te débarrasses de davantage de points.
hint-keeps-colour = Il te reste davantage de cartes de cette couleur.
hint-empties-colour = C’est ta dernière carte de cette couleur.
hint-has-twin = Tu as la même en double.
hint-suits-partner = Ton binôme a plus de chances de pouvoir suivre.
hint-foils-rivals = Tes adversaires ont moins de chances de pouvoir suivre.
hint-on-balance = Tout bien pesé, c’est le meilleur coup.
hint-call = ☝️ Appuie d’abord sur Última.

private-only = Ça, c’est pour notre discussion privée. Demande-le-moi là-bas.
privacy-what =
    🔒 <b>Ce que je conserve</b>
    Ton identifiant Telegram, ton prénom et ta langue ; tes réglages, résultats, pièces et achats ; tes parties, avec leurs coups et leurs groupes. Aucun nom d’utilisateur ni numéro de téléphone, et aucun message une fois traité.
    Les autres joueurs voient ton nom et tes scores. /ranking permet de masquer ton nom dans les classements mondiaux et les parties rapides.
privacy-how-long =
    <b>Combien de temps</b>
    Ton nom et ta progression restent jusqu’à ce que tu les effaces.
privacy-for-good = Les parties terminées d’un groupe restent pour toujours, sans ton identifiant une fois que tu l’as effacé.
privacy-days = Les coups d’une partie terminée sont supprimés après { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.
privacy-measures = Si l’hébergeur te bannit, remplace ton nom ou efface tes données, il en reste une trace, avec ton identifiant et le motif éventuel.
privacy-reports = Un signalement indique qui l’a envoyé, contre qui, pourquoi et quand. Tant que l’hébergeur ne l’a pas traité, la partie concernée est conservée avec le signalement, et celui-ci reste même si tu effaces tes données : avec ton identifiant s’il te vise, sans ton identifiant s’il vient de toi. Personne n’apprend de qui vient un signalement à son sujet. Après un signalement, les deux personnes ne se croisent plus en partie rapide.
privacy-rights =
    /export t’envoie une copie de tes données.
    /forget les efface.
privacy-contact =
    <b>À qui t’adresser</b>
    À l’hébergeur du bot : { $contact }
privacy-no-contact =
    <b>À qui t’adresser</b>
    À l’hébergeur du bot, qui n’a pas laissé de contact ici. Regarde dans le profil du bot, ou demande à la personne qui te l’a fait découvrir.
export = Tes données. /privacy les explique, /replay envoie les coups de ta dernière partie, et /forget efface tes données.
export-too-often = Tu peux recevoir tes données { $limit } fois par heure. Ton dernier fichier est plus haut ; pour un plus récent, redemande plus tard.
