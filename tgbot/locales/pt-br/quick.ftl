quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = { $count } na fila, contando você
quick-fills = Com quatro, a partida começa na hora. Depois de { $time }, o computador completa as vagas.
quick-held-up = ⏳ Não dá para abrir outra mesa agora. Você continua na fila, e as cartas chegam assim que der.
quick-delayed = 🐢 Você abandonou várias partidas rápidas no último dia, então espera { $time } antes de poder entrar.
quick-as-name = <i>Os outros veem seu primeiro nome. Para jogar com um apelido, oculte o nome em /ranking.</i>
quick-as-alias = <i>Seu nome está oculto, então você joga com um apelido.</i>
quick-dealt = Sua partida rápida começou.
quick-cancelled = Cancelado: você saiu da fila. /rapido procura de novo.
quick-seated-elsewhere = Você entrou em outra mesa, então saiu da fila da partida rápida.
quick-over = Esta espera acabou. /rapido procura de novo.
quick-lapsed = Desculpe, não consegui uma mesa a tempo. /rapido procura de novo.
quick-looking-as-pair = 🔎 <b>Procurando rivais para você e { $name }…</b>
quick-waiting-as-pair = { $count } na fila, contando vocês dois
quick-delayed-as-pair = 🐢 Alguém da dupla abandonou várias partidas rápidas no último dia, então vocês esperam { $time } antes de poder entrar.
quick-forsaken = Sua dupla saiu da fila, então a busca acabou. /convidar abre uma mesa, e /rapido procura só para você.
rivals-need-two = Buscar rivais é para uma mesa com exatamente duas pessoas.
rivals-busy = Alguém da dupla já está em uma partida ao vivo, ou na fila de uma.
button-find-rivals = Buscar rivais
quick-cancel-too-late = Tarde demais: você já tem cartas. Se mandar /sair antes da sua primeira jogada, não conta como derrota.
quick-unreachable = Ainda não consigo escrever para você. Abra nossa conversa privada e mande /rapido lá.
quick-queued = Procurando jogadores…
quick-in-private = Estou procurando jogadores. Suas cartas chegam no privado.
quick-filled = { $count ->
    [one] 🤖 Ninguém mais chegou a tempo, então o computador completa a última vaga.
   *[other] 🤖 Ninguém mais chegou a tempo, então o computador completa { $count } vagas.
}
quick-your-alias = Os outros veem você como { $name }.
quick-no-stake = Esta partida só conta para você a partir da sua primeira jogada.
quick-ask-leave = { $name }, quer sair da partida rápida? { leave-costs }
quick-ask-leave-free = { $name }, quer sair da partida rápida? { leave-free }
quick-leaving-delays = Quem sai muitas vezes espera mais da próxima vez.
quick-left = { left-as-loss } /rapido procura outra.
quick-left-free = { left-for-free } /rapido procura outra.
quick-no-kick = Em uma partida rápida ninguém pode ser expulso. O computador joga por quem está ausente, e /reportar afasta alguém das suas próximas.
report-whom-of-match = 🚩 Quem dessa partida você quer denunciar?
button-report-players = 🚩 Denunciar
alias = 🎭 { $number ->
    [0] Onça
    [1] Lontra
    [2] Tucano
    [3] Garça
    [4] Falcão
    [5] Tatu
    [6] Golfinho
   *[7] Arara
}
