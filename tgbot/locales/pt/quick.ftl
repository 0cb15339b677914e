quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = { $count } à espera, a contar contigo
quick-fills = Com quatro, a partida começa logo. Ao fim de { $time }, o computador ocupa os lugares livres.
quick-held-up = ⏳ Neste momento não dá para abrir mais nenhuma mesa. Continuas na fila, e as cartas chegam assim que for possível.
quick-delayed = 🐢 Abandonaste várias partidas rápidas no último dia, por isso esperas { $time } antes de poderes entrar.
quick-as-name = <i>Os outros veem o teu primeiro nome. Oculta-o em /ranking para jogares com uma alcunha.</i>
quick-as-alias = <i>O teu nome está oculto, por isso jogas com uma alcunha.</i>
quick-dealt = A tua partida rápida começou.
quick-cancelled = Cancelado: já não estás à espera. /rapido procura outra vez.
quick-seated-elsewhere = Sentaste-te noutra mesa, por isso já não estás à espera de uma partida rápida.
quick-over = Esta espera acabou. /rapido procura outra vez.
quick-lapsed = Desculpa, não te consegui uma mesa a tempo. /rapido procura outra vez.
quick-looking-as-pair = 🔎 <b>À procura de rivais para ti e { $name }…</b>
quick-waiting-as-pair = { $count } à espera, a contar com o teu par e contigo
quick-delayed-as-pair = 🐢 Alguém do teu par abandonou várias partidas rápidas no último dia, por isso esperam { $time } antes de poderem entrar.
quick-forsaken = O teu par já não está à espera, por isso a procura acabou. /convidar abre uma mesa, e /rapido procura só para ti.
rivals-need-two = Procurar rivais é para uma mesa com duas pessoas, nem mais nem menos.
rivals-busy = Alguém do teu par já está numa partida ao vivo, ou à espera de uma.
button-find-rivals = Procurar rivais
quick-cancel-too-late = Tarde de mais: já tens cartas. Se usares /sair antes da tua primeira jogada, não conta como derrota.
quick-unreachable = Ainda não te consigo escrever. Abre a nossa conversa privada e envia lá /rapido.
quick-queued = À procura de jogadores…
quick-in-private = Estou à procura de jogadores. As tuas cartas chegam à nossa conversa privada.
quick-filled = { $count ->
    [one] 🤖 Não chegou mais ninguém a tempo, por isso o computador ocupa o último lugar.
   *[other] 🤖 Não chegou mais ninguém a tempo, por isso o computador ocupa { $count } lugares.
}
quick-your-alias = Os outros veem-te como { $name }.
quick-no-stake = Esta partida só conta para ti a partir da tua primeira jogada.
quick-ask-leave = { $name }, queres abandonar a partida rápida? { leave-costs }
quick-ask-leave-free = { $name }, queres sair da partida rápida? { leave-free }
quick-leaving-delays = Quem sai muitas vezes espera mais da próxima vez.
quick-left = { left-as-loss } /rapido procura outra.
quick-left-free = { left-for-free } /rapido procura outra.
quick-no-kick = Numa partida rápida ninguém pode ser expulso. O computador joga por quem está ausente, e /reportar afasta alguém das tuas próximas.
report-whom-of-match = 🚩 Quem dessa partida queres denunciar?
button-report-players = 🚩 Denunciar
alias = 🎭 { $number ->
    [0] Lince
    [1] Lontra
    [2] Cegonha
    [3] Garça
    [4] Falcão
    [5] Texugo
    [6] Golfinho
   *[7] Gaivota
}
