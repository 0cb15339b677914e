### French, written by a language model. See ../README.md.

you = Toi
for-you = 🤖 (pour toi)
for-them = 🤖 (pour { $name })
pair = { $one } et { $other }
colon = { "\u00A0" }:{ " " }
name-unknown = Anonyme
name-hidden = <i>nom masqué</i>
cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
points-short = { $points ->
    [one] { $points }{ "\u00A0" }pt
   *[other] { $points }{ "\u00A0" }pts
}
round = Manche { $round }
goal = en { $target }{ "\u00A0" }pts
goal-one-round = une manche
forfeit = forfait
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } j { $hours } h
colour-red = rouge
colour-blue = bleu
colour-green = vert
colour-yellow = jaune

hand-score = Manche { $round } · Nous { $us } – { $them } Eux · { $goal }
hand-score-alone = Manche { $round } · Ton score : { $points } · { $goal }
on-the-table = Sur la table : { $card }
top-card = Carte du dessus : { $card }
your-hand = Ta main : { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ À <b>{ $name }</b> de jouer
their-turn-debt = ⏳ <b>{ $name }</b> fait face à un { $card } : { $debt ->
    [one] { $debt } carte
   *[other] { $debt } cartes
} à piocher
their-turn-four = ⏳ <b>{ $name }</b> peut accepter ou contester le +4
prompt-stuck = Aucune carte jouable : pioche.
prompt-drawn = Ta carte piochée, { $card }, est jouable. Joue-la ou passe.
prompt-debt = Tu ne peux pas refiler la pénalité : pioche { $debt ->
    [one] { $debt } carte
   *[other] { $debt } cartes
}.
prompt-debt-or-answer = Pioche { $debt ->
    [one] { $debt } carte
   *[other] { $debt } cartes
} et perds ton tour, ou joue une carte pour refiler la pénalité.
prompt-four =
    <b>Accepter :</b> tu pioches { $debt ->
        [one] { $debt } carte
       *[other] { $debt } cartes
    }.
    <b>Contester :</b> si { $name } avait une autre carte jouable, tu lui en fais piocher { $debt }. Sinon, tu en pioches { $wrong }.
prompt-four-stack = Ou refile la pénalité avec ton propre +4.
prompt-seven = ↔ Un 7 échange tes cartes contre celles de quelqu’un d’autre.
prompt-zero = 🔄 Un 0 fait tourner toutes les mains d’une place.
prompt-bluff = ⚠️ Ton +4 serait un bluff : s’il est contesté, tu pioches 4 cartes.
prompt-call = ☝️ Appuie sur Última avant de jouer, et personne ne pourra te contrer.
prompt-missed = ⏱ Tu as laissé filer ton dernier tour. Rate aussi celui-ci, et un ordi te remplace.
time-ran-out = ⏱ Temps écoulé : j’ai joué pour toi.
race-you = ❗ <b>Vite, appuie sur Última !</b> Si on te devance, tu pioches { $penalty ->
    [one] { $penalty } carte
   *[other] { $penalty } cartes
}.
race-rival = ❗ <b>{ $name } n’a pas annoncé.</b> Vite, appuie sur Última pour lui faire piocher deux cartes !
race-rival-after-call = ❗ <b>{ $name } n’a pas annoncé.</b> { app-race-after-call }
race-partner = <b>N’appuie pas sur Última :</b> { $name }, ton binôme, piocherait { $penalty ->
    [one] { $penalty } carte
   *[other] { $penalty } cartes
}.
race-table = ❗ <b>{ $name } n’a pas annoncé Última !</b>
you-are-away = 💤 <b>Un ordi joue pour toi.</b> Appuie sur « Me revoilà » pour reprendre ta place.
you-are-awaited = Appuie sur « Me revoilà » pour continuer.
paused = ⏸ <b>Tout le monde est absent : la partie est en pause.</b> Si personne ne revient d’ici { $time }, elle s’arrête sans résultat.
next-deal = La prochaine manche va commencer…
latecomers = En jeu dès la prochaine manche : { $names }
took-over = Tu remplaces { $name }, avec ses cartes et ses points.
group-lost = 🔇 Je ne peux pas écrire dans ton groupe pour l’instant, alors la partie continue ici.
want-to-end = { $count ->
    [one] 🏳 { $count } personne veut arrêter. Si tu es d’accord : /end
   *[other] 🏳 { $count } personnes veulent arrêter. Si tu es d’accord : /end
}
want-to-remove = { $who ->
    [you] 🚪 Votes pour t’exclure : { $votes } sur { $needed }.
   *[other] 🚪 Votes pour exclure { $name } : { $votes } sur { $needed }. Si tu es d’accord : /kick
}
deal-hash = 🔒 Empreinte de la donne : <code>{ $hash }</code>
deal-sealed =
    🔒 La donne est scellée.
    Empreinte de sa graine :
    <code>{ $hash }</code>
deal-seed =
    🔑 Vérifie la donne avec /replay. Sa graine :
    <code>{ $seed }</code>
nudge = 🔔 À toi de jouer !
nudge-four = 🔔 { $name } t’a mis un +4 !
nudge-away = 🔔 Ton temps est écoulé : un ordi te remplace.
nudge-paused = 🔔 Ton temps est écoulé : la partie est en pause.
hand-moved = ↓ Cet écran est maintenant plus bas.
left-as-loss = Tu as quitté cette partie : elle compte comme une défaite.
left-for-free = Tu as quitté cette partie avant ton premier coup : ce n’est pas une défaite.
removed-from-match = Un admin, un vote ou l’hébergeur du bot a décidé ton exclusion de cette partie.
you-left = { left-as-loss } /play en lance une autre.
you-left-free = { left-for-free } /play lance une autre partie.
you-were-removed-away = Ton exclusion a eu lieu en ton absence : cette partie compte donc comme une défaite. /play en lance une autre.
you-were-excused = { removed-from-match } Celle-ci ne compte pas pour toi.
you-were-removed = { removed-from-match } Si ton camp gagne, la victoire te revient quand même.

button-draw = Pioche
button-draw-debt = Piocher { $debt }
button-pass = Passer
button-accept = Accepter
button-challenge = Contester

button-back = Me revoilà
button-my-cards = Mes cartes
button-phrases = 💬 Dire
button-mute = 🔇 Sourdine
button-unmute = 🔈 Réactiver
phrase-well-played = Bien joué
phrase-ha-ha = Ha ha
phrase-wow = Waouh
phrase-oh-no = Oh non
phrase-gotcha = Et toc
phrase-good-game = Belle partie
phrase-said = { $phrase } · Les autres le verront au prochain coup.
phrase-too-soon = Une phrase à la fois. Réessaie dans un instant.
phrases-muted = Tu ne vois plus ce que disent les autres, à aucune table.
phrases-unmuted = Tu vois de nouveau ce que disent les autres.
last-call = ⏰ C’est toujours à toi, et il te reste { $time }.
whole-hours = { $hours } h

never-dealt-in = La partie s’est terminée avant ton entrée en jeu. Tu peux rejoindre la prochaine dans le groupe.
closed-ended = La table a été fermée, sans résultat. /play en ouvre une autre.
closed-expired = Personne n’a lancé la partie : le salon a fermé. /play en ouvre un autre.
closed-queued = Votre duo cherche des adversaires : ce salon a donc fermé.
closed-deserted = Tout le monde est parti : la table a fermé. /play en ouvre une autre.
closed-unattended = Plus personne ne jouait : la table a fermé, sans résultat. /play en ouvre une autre.
closed-chat-lost = Je ne peux plus écrire dans ton groupe : son salon a fermé. Tu peux jouer ailleurs avec /play.
closed-meanwhile = Cette table a fermé pendant que je ne pouvais pas t’écrire. Ton bilan est dans /stats, et /play lance une autre partie.
