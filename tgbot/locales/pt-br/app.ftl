### The Mini App's live table. All of it is plain text.

## The line

app-reconnecting = Reconectando…

## Home

app-home = Início
app-hello = Vamos jogar, { $name }?
app-play-again = Continue sua partida
app-quick-about = Em duplas, com quem aparecer
app-invite-about = Uma mesa sua, por link
app-all-tables = Todas as mesas
app-one-window = Procurando outra mesa? Feche esta janela e clique de novo no botão dessa mesa.
app-to-table = Em andamento
app-to-lobby = Ainda não começou
app-to-kept = Há um lugar guardado para você
app-to-private = Sua partida está esperando
app-to-watching = Continuar assistindo
app-removed = Tiraram você desta mesa.
app-waiting = { $count ->
    [one] Por enquanto, só você.
   *[other] Há { $count } esperando, contando você.
} Quando o tempo acabar, o computador completa as vagas.

## A lobby

app-lobby = Nova mesa
app-lobby-hint = O computador completa as vagas que sobrarem.
app-lobby-wait = Você tem lugar. As cartas chegam quando a partida começar.
app-team = Dupla { $mark }
app-free-seat = Vaga livre
app-host = organiza
app-kept = lugar guardado
app-move-here = Sentar aqui
app-remove-ask = Expulsar { $name }?
app-remove-costs = Essa pessoa não poderá sentar nesta mesa de novo.
app-remove-yes = Expulsar
app-computers = Computadores
app-more-computers = Mais um computador
app-fewer-computers = Menos um computador

## Cards, in words

app-card = { $rank ->
    [S] Bloqueio { $colour }
    [R] Inverter { $colour }
   *[other] { $rank } { $colour }
}
app-wild = Coringa
app-wild-four = Coringa +4
app-bluff = Blefe

## The table

app-players = Jogadores
app-hand = Suas cartas
app-partner = sua dupla
app-computer = Computador
app-stand-in = o computador joga no lugar
app-on-turn = na vez
app-us = Nós
app-them = Eles
app-pile = Cartas no monte: { $count }
app-debt = { $debt } para comprar
app-clockwise = O jogo segue no sentido horário
app-anticlockwise = O jogo segue no sentido anti-horário
app-your-turn = Sua vez
app-their-turn = Vez de { $name }
app-four = Aceitar: você compra { $debt }. Duvidar: { $name } compra { $debt } se era blefe; se não, você compra { $wrong }.
app-which-colour = Qual cor?
app-swap-with = Trocar de mão com…
app-skipped = Sem vez
app-reshuffled = As cartas jogadas formam um novo monte
app-was-bluff = Era blefe!
app-was-honest = Não era blefe!
app-draws = { $who ->
    [you] Você compra { $count }
   *[other] { $name } compra { $count }
}
app-missed = Seu tempo acabou. Se acabar de novo, o computador assume.
app-away = O computador está jogando por você
app-paused = Em pausa: todos estão ausentes
app-watching = Você está assistindo
app-next-deal = Você entra na próxima rodada

## A race for Última

app-race-you = Aperte Última agora!
app-race = { $count ->
    [one] { $name } não falou Última!
   *[other] { $name } não falaram Última!
}
app-race-after-call = O primeiro toque é o seu aviso. O segundo é que pega.
app-race-partner = Não aperte: { $name } é sua dupla
app-safe = A salvo!
app-escaped = { $who ->
    [you] Ninguém pegou você a tempo
   *[other] Ninguém pegou { $name } a tempo
}
app-caught = Pegou!
app-caught-by = { $who ->
    [you] Você pegou { $other }
   *[other] { $name } pegou { $other }
}
app-caught-you = { $name } pegou você

## Results

app-round-won = { $who ->
    [you] Você venceu a rodada { $round }!
   *[other] { $name } venceu a rodada { $round }
}
app-round-blocked = A rodada { $round } travou
app-round-fewest = O monte acabou, então vence quem tem menos pontos na mão.
app-in-hand = { $team }: { $points } na mão
app-you-won = Você venceu a partida!
app-your-seat-won = Seu lugar venceu a partida
app-they-won = { $count ->
    [one] { $team } venceu a partida
   *[other] { $team } venceram a partida
}
app-closed = A mesa fechou
app-forfeit = Foi W.O.: a dupla que perdeu não tinha ninguém jogando.
app-forfeit-both = Nenhuma dupla tinha alguém jogando, então as duas perdem por W.O.
app-coins = { $count ->
    [one] moeda
   *[other] moedas
}
app-rating = rating
app-verdict-left = Você saiu ou ficou ausente, então conta como derrota sua e não rende nada.
app-verdict-forfeited = Conta como derrota sua, e não rende nada.
app-verdict-nothing = Esta partida não conta para você.
app-rematch-by = { $count ->
    [one] { $names } quer revanche
   *[other] { $names } querem revanche
}
app-watch-rematch = Ir à revanche

## Votes

app-vote-open = Há uma votação aberta
app-vote-end = Encerrar esta mesa sem resultado?
app-vote-remove = { $who ->
    [you] Há uma votação para expulsar você
   *[other] Expulsar { $name } da mesa?
}
app-vote-count = Votos: { $votes } (precisa de { $needed })

## Menus

app-menu = Menu
app-react = Reagir
app-switch-sound = Som
app-switch-haptics = Vibração
app-switch-reactions = Mostrar reações
app-keys = Teclas: ← → escolhem, Enter joga, D compra, P passa, U é Última.
app-last-moves = Jogadas recentes
app-leave = Sair da partida?
app-stay = Ficar

## What the bot itself says there

live-too-late = A mesa já tinha avançado, então nada mudou.
live-bad-request = Não consegui ler isso, então nada mudou. Feche o app e abra de novo.
live-needs-chat = Ainda não posso escrever para você. Abra nossa conversa privada, toque em Iniciar e volte aqui.
live-seat-gone = Você não tem mais lugar nesta mesa.
live-taken-up = Sua partida contra o computador estava esperando, e continua de onde você parou.
live-ultima-partner = Isso pegaria sua dupla, então não fiz nada. Se é isso mesmo, espere 2 segundos e aperte de novo.
live-quick-delayed = Você abandonou várias partidas rápidas no último dia, então espera mais tempo.

## The ways in from a chat

button-open-table = Ver a mesa

app-replay = Ver jogada por jogada
app-all-hands = Todas as mãos
app-move-before = Jogada anterior
app-move-after = Próxima jogada
app-go-back = Voltar
app-review-later = É a sua vez, então a análise fica para depois.

## The shop and the ranking

app-badges = Emblemas
app-titles = Títulos
app-themes = Temas
app-page-before = ◀ Anterior
app-page-after = Próxima ▶
