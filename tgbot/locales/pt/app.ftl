### The Mini App's live table. All of it is plain text.

## The line

app-reconnecting = A ligar de novo…

## Home

app-home = Início
app-hello = Vamos jogar, { $name }?
app-play-again = Continua a tua partida
app-quick-about = Em pares, com quem aparecer
app-invite-about = Uma mesa tua, por link
app-all-tables = Todas as mesas
app-one-window = Procuras outra mesa? Fecha esta janela e carrega outra vez no botão dessa mesa.
app-to-table = A decorrer
app-to-lobby = Ainda não começou
app-to-kept = Tens um lugar guardado
app-to-private = A tua partida está à espera
app-to-watching = Continuar a assistir
app-removed = Tiraram-te desta mesa.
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
app-remove-ask = Expulsar { $name }?
app-remove-costs = Não poderá voltar a sentar-se nesta mesa.
app-remove-yes = Expulsar
app-computers = Computadores
app-more-computers = Mais um computador
app-fewer-computers = Menos um computador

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
app-pile = Cartas no baralho: { $count }
app-debt = { $debt } para comprar
app-clockwise = Joga-se no sentido horário
app-anticlockwise = Joga-se no sentido anti-horário
app-your-turn = É a tua vez
app-their-turn = É a vez de { $name }
app-four = Aceitar: compras { $debt }. Denunciar: { $name } compra { $debt } se era bluff; se não, compras { $wrong }.
app-which-colour = Que cor?
app-swap-with = Trocar de mão com…
app-skipped = Sem vez
app-reshuffled = As cartas jogadas formam um novo baralho
app-was-bluff = Era bluff!
app-was-honest = Não era bluff!
app-draws = { $who ->
    [you] Compras { $count }
   *[other] { $name } compra { $count }
}
app-missed = O teu tempo acabou. Se acabar também na próxima vez, o computador fica a jogar por ti.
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
app-race-after-call = O primeiro toque é o teu aviso. O segundo é que apanha.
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
app-round-blocked = A ronda { $round } ficou bloqueada
app-round-fewest = O baralho acabou, por isso ganha quem tem menos pontos na mão.
app-in-hand = { $team }: { $points } na mão
app-you-won = Ganhaste a partida!
app-your-seat-won = O teu lugar ganhou a partida
app-they-won = { $count ->
    [one] { $team } ganha a partida
   *[other] { $team } ganham a partida
}
app-closed = A mesa fechou
app-forfeit = Falta de comparência: o par que perdeu não tinha ninguém a jogar.
app-forfeit-both = Nenhum dos pares tinha alguém a jogar, por isso perdem os dois por falta.
app-coins = { $count ->
    [one] moeda
   *[other] moedas
}
app-rating = perícia
app-verdict-left = Saíste ou estiveste ausente, por isso conta como derrota tua e não ganhas nada.
app-verdict-forfeited = Conta como derrota tua, e não ganhas nada.
app-verdict-nothing = Esta partida não conta para ti.
app-rematch-by = { $count ->
    [one] { $names } quer a desforra
   *[other] { $names } querem a desforra
}
app-watch-rematch = Ir à desforra

## Votes

app-vote-open = Há uma votação a decorrer
app-vote-end = Fechar esta mesa sem resultado?
app-vote-remove = { $who ->
    [you] Há uma votação para te expulsar
   *[other] Expulsar { $name } da mesa?
}
app-vote-count = Votos: { $votes } de { $needed ->
    [one] { $needed } necessário
   *[other] { $needed } necessários
}

## Menus

app-menu = Menu
app-react = Reagir
app-switch-sound = Som
app-switch-haptics = Vibração
app-switch-reactions = Mostrar reações
app-keys = Teclas: ← → escolhem, Enter joga, D compra, P passa, U é Última.
app-last-moves = Jogadas recentes
app-leave = Abandonar a partida?
app-stay = Ficar

## What the bot itself says there

live-too-late = A mesa já tinha avançado, por isso nada mudou.
live-bad-request = Não consegui ler isso, por isso nada mudou. Fecha a aplicação e volta a abri-la.
live-needs-chat = Ainda não te posso escrever. Abre a nossa conversa privada, toca em Iniciar e volta aqui.
live-seat-gone = Já não tens lugar nesta mesa.
live-taken-up = A tua partida contra o computador estava à espera, e continua onde a deixaste.
live-ultima-partner = Isso apanhava alguém da tua equipa, por isso não fiz nada. Se é mesmo o que queres, espera 2 segundos e toca outra vez.
live-quick-delayed = Abandonaste várias partidas rápidas no último dia, por isso esperas mais tempo.

## The ways in from a chat

button-open-table = Ver a mesa

app-replay = Ver jogada a jogada
app-all-hands = Todas as mãos
app-move-before = Jogada anterior
app-move-after = Jogada seguinte
app-go-back = Voltar
app-review-later = É a tua vez, por isso a análise tem de esperar.

## The shop and the ranking

app-badges = Emblemas
app-titles = Títulos
app-themes = Temas
app-page-before = ◀ Anterior
app-page-after = Seguinte ▶
