### The Mini App's live table. All of it is plain text.

app-locale = pt-PT

## The line

app-reconnecting = A ligar de novo…
app-stop-signed-out = Para jogares, abre a mesa na conversa com o bot, no Telegram.
app-stop-elsewhere = A tua mesa está aberta noutro sítio.
app-stop-banned = Quem gere o bot impediu-te de jogar.
app-play-here = Jogar aqui

## Home

app-home = Início
app-hello = Vamos jogar, { $name }?
app-play-about = Contra o computador
app-quick = Partida rápida
app-quick-about = Com quem estiver à procura
app-invite = Convidar amigos
app-invite-about = Uma mesa tua, por link
app-to-table = Voltar à tua mesa
app-to-lobby = A tua mesa está à espera
app-looking = À procura de jogadores…
app-waiting = { $count ->
    [one] Para já, só tu.
   *[other] Há { $count } à espera, contigo.
} Quando o tempo acabar, o computador ocupa os lugares livres.

## A lobby

app-lobby = Nova mesa
app-lobby-hint = O computador ocupa os lugares que sobrarem.
app-lobby-wait = Tens lugar. As cartas chegam quando a partida começar.
app-team = Equipa { $mark }
app-free-seat = Lugar livre
app-host = organiza
app-kept = lugar guardado
app-move-here = Sentar aqui
app-remove = Expulsar { $name }
app-computers = Computadores
app-more-computers = Mais um computador
app-fewer-computers = Menos um computador
app-share = Partilhar

## Cards, in words

app-card = { $rank ->
    [S] Saltar a vez { $colour }
    [R] Inverter { $colour }
   *[other] { $rank } { $colour }
}
app-wild = Curinga
app-wild-four = Trunfo +4
app-bluff = Bluff

## The table

app-players = Jogadores
app-hand = As tuas cartas
app-partner = o teu par
app-computer = Computador
app-stand-in = o computador joga no seu lugar
app-on-turn = a jogar
app-us = Nós
app-them = Eles
app-top = Carta de cima: { $card }
app-pile = Cartas no baralho: { $count }
app-debt = { $debt } para comprar
app-clockwise = Joga-se no sentido horário
app-anticlockwise = Joga-se no sentido anti-horário
app-your-turn = É a tua vez
app-their-turn = É a vez de { $name }
app-hours = { $hours } h
app-four = Se denunciares um bluff, { $name } compra { $debt }. Se não era, compras { $wrong }.
app-which-colour = Que cor?
app-swap-with = Trocar de mão com…
app-skipped = Sem vez
app-reshuffled = As cartas jogadas formam um novo baralho
app-was-bluff = Era bluff!
app-was-honest = Não era bluff!
app-away = O computador está a jogar por ti
app-paused = Em pausa: estão todos ausentes
app-watching = Estás a assistir
app-next-deal = Entras na próxima ronda

## A race for Última

app-race-you = Toca já em Última!
app-race = { $count ->
    [one] { $name } não disse Última!
   *[other] { $name } não disseram Última!
}
app-race-partner = Não toques: { $name } é o teu par
app-safe = A salvo!
app-escaped = { $who ->
    [you] Ninguém te apanhou a tempo
   *[other] Ninguém apanhou { $name } a tempo
}
app-caught = Apanhei-te!
app-caught-by = { $who ->
    [you] Apanhaste { $other }
   *[other] { $name } apanhou { $other }
}
app-caught-you = { $name } apanhou-te

## Results

app-round-won = { $who ->
    [you] Ganhaste a ronda { $round }!
   *[other] { $name } ganhou a ronda { $round }
}
app-you-won = Ganhaste a partida!
app-they-won = { $count ->
    [one] { $team } ganha a partida
   *[other] { $team } ganham a partida
}
app-closed = A mesa fechou
app-coins = { $count ->
    [one] moeda
   *[other] moedas
}
app-rating = perícia
app-standing-left = Saíste ou estiveste ausente, por isso conta como derrota tua e não ganhas nada.
app-standing-uncounted = Esta partida não conta para ti.
app-rematch-by = { $count ->
    [one] { $names } quer a desforra
   *[other] { $names } querem a desforra
}

## Menus

app-menu = Menu
app-close = Fechar
app-react = Reagir
app-switch-sound = Som
app-switch-haptics = Vibração
app-switch-reactions = Mostrar reações
app-keys = Teclas: ← → escolhem, Enter joga, D compra, P passa, U é Última.
app-house-rules = Regras da casa
app-last-moves = Jogadas recentes
app-leave = Abandonar a partida?
app-leave-costs = O computador fica com o teu lugar. Não ganhas nada, e conta como derrota.
app-leave-free = Ainda não jogaste, por isso não conta como derrota.
app-stay = Ficar

## What the bot itself says there

live-too-late = A mesa já tinha avançado, por isso nada mudou.
live-bad-request = Não consegui ler isso, por isso nada mudou. Fecha a aplicação e volta a abri-la.
live-needs-chat = Ainda não te posso escrever. Abre a nossa conversa privada, toca em Iniciar e volta aqui.
live-seat-gone = Já não tens lugar nessa mesa.
live-seated-here = Já tens lugar nesta mesa.
live-ultima-partner = Isso apanhava alguém da tua equipa, por isso não fiz nada. Se é mesmo o que queres, espera 2 segundos e toca outra vez.
live-ultima-missed = Agora não há ninguém para apanhar. Depois de um toque em vão, ficas 2 segundos sem poder apanhar ninguém.
live-quick-delayed = Abandonaste várias partidas rápidas no último dia, por isso esperas mais tempo.

## The ways in from a chat

button-open-table = Ver a mesa
