quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = { $count } en attente, en te comptant
quick-fills = À quatre, la partie démarre aussitôt. Après { $time }, des ordis prennent les places libres.
quick-held-up = ⏳ Aucune table ne peut ouvrir pour l’instant. Tu gardes ta place dans la file, et tes cartes arrivent dès que possible.
quick-delayed = 🐢 Tu as abandonné plusieurs parties rapides ces dernières 24 h, alors tu patientes d’abord { $time }.
quick-as-name = <i>Les autres voient ton prénom. Masque-le dans /ranking pour jouer sous un pseudo.</i>
quick-as-alias = <i>Ton nom est masqué : tu joues sous un pseudo.</i>
quick-dealt = Ta partie rapide a commencé.
quick-cancelled = Annulé : tu n’es plus en attente. /quick relance la recherche.
quick-seated-elsewhere = Tu as pris place à une autre table : tu n’attends donc plus de partie rapide.
quick-over = Cette attente est terminée. /quick relance la recherche.
quick-lapsed = Pardon, je n’ai pas pu te trouver de table à temps. /quick relance la recherche.
quick-looking-as-pair = 🔎 <b>Recherche d’adversaires pour { $name } et toi…</b>
quick-waiting-as-pair = { $count } en attente, votre duo compris
quick-delayed-as-pair = 🐢 Quelqu’un de votre duo a abandonné plusieurs parties rapides ces dernières 24 h, alors vous patientez d’abord { $time }.
quick-forsaken = Ton binôme n’attend plus : la recherche s’arrête. /invite ouvre une table, et /quick cherche une partie rien que pour toi.
rivals-need-two = « Affronter un duo » ne marche qu’avec exactement deux personnes à la table.
rivals-busy = Quelqu’un de votre duo joue déjà une partie en direct, ou en attend une.
button-find-rivals = Affronter un duo
quick-cancel-too-late = Trop tard : tes cartes sont distribuées. Si tu pars avec /leave avant ton premier coup, ce n’est pas une défaite.
quick-unreachable = Je ne peux pas encore t’écrire. Ouvre notre discussion privée et envoie /quick là-bas.
quick-queued = Recherche de joueurs…
quick-in-private = Je cherche des joueurs. Tes cartes arriveront dans notre discussion privée.
quick-filled = { $count ->
    [one] 🤖 Personne d’autre n’est arrivé à temps : un ordi prend la dernière place.
   *[other] 🤖 Personne d’autre n’est arrivé à temps : des ordis prennent { $count } places.
}
quick-your-alias = Pour les autres, tu es { $name }.
quick-no-stake = Cette partie compte pour toi dès ton premier coup.
quick-ask-leave = { $name }, quitter ta partie rapide ? { leave-costs }
quick-ask-leave-free = { $name }, quitter ta partie rapide ? { leave-free }
quick-leaving-delays = Si tu pars souvent, tu attendras plus longtemps ta prochaine partie rapide.
quick-left = { left-as-loss } /quick en cherche une autre.
quick-left-free = { left-for-free } /quick cherche une autre partie.
quick-no-kick = Pas d’exclusion par vote en partie rapide. Un ordi remplace toute personne absente, et /report écarte quelqu’un de tes prochaines parties rapides.
report-whom-of-match = 🚩 Qui veux-tu signaler dans cette partie ?
button-report-players = 🚩 Signaler
alias = 🎭 { $number ->
    [0] Lynx
    [1] Loutre
    [2] Cigogne
    [3] Héron
    [4] Faucon
    [5] Castor
    [6] Dauphin
   *[7] Macareux
}
