### European Portuguese, written by a language model. See en/game.ftl and docs/contributing.md.

language-name = Português

## Small words

you = Tu
for-you = 🤖 (por ti)
for-them = 🤖 (por { $name })
pair = { $one } e { $other }
name-unknown = Alguém
name-hidden = <i>nome oculto</i>
cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
points-short = { $points ->
    [one] { $points }{ "\u00A0" }pt
   *[other] { $points }{ "\u00A0" }pts
}
round = Ronda { $round }
goal = até { $target }
goal-one-round = ronda única
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } d { $hours } h
colour-red = vermelho
colour-blue = azul
colour-green = verde
colour-yellow = amarelo

## The lobby

lobby-pairs = 🌈 <b>Mau-Mau</b> · em pares
lobby-individual = 🌈 <b>Mau-Mau</b> · cada um por si
lobby-team = <b>Equipa { $mark }</b>
seat-free = <i>livre, ou computador</i> 🤖
seat-computer = <i>computador</i> 🤖
seat-kept = <i>à espera de { $name }</i>
lobby-hint = Toca em Entrar para te sentares. Quem tem lugar pode Começar, e o computador ocupa os que sobrarem.
lobby-hint-kept = É uma desforra: os lugares ficam guardados { $time }. Dá para Começar quando todos responderem, ou depois disso.
lobby-hint-private = Escolhe a mesa que queres e toca em Começar.
lobby-started = 🌈 A partida começou. As cartas seguiram em privado.
rematch-open = 🔁 Há desforra no teu grupo. O teu lugar fica guardado { $time }.
rematch-not-kept = 🔁 O teu lugar na desforra já não está guardado. Ainda podes entrar, enquanto houver vaga.
rematch-missed = 🔁 A desforra começou sem ti. /jogar começa uma partida só tua.
button-join = Entrar
button-start = Começar
button-stand = Levantar-me
button-not-now = Agora não
button-side = ⇄ Equipa { $mark }
button-pairs = Em pares
button-individual = Sem equipas
button-more-computers = + 🤖
button-fewer-computers = − 🤖
button-play-now = Jogar agora
button-add-to-group = Adicionar a um grupo
button-rules = Como se joga

## The hand and the table

hand-score = Ronda { $round } · Nós { $us } – { $them } Eles · { $goal }
hand-score-alone = Ronda { $round } · Tens { $points } · { $goal }
on-the-table = Na mesa: { $card }
your-hand = A tua mão: { $cards }
your-turn = 👉 <b>É a tua vez</b> · { $time }
your-turn-untimed = 👉 <b>É a tua vez</b>
their-turn = ⏳ É a vez de <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> tem de responder ao { $card } ou comprar { $debt }
their-turn-four = ⏳ <b>{ $name }</b> pode aceitar ou denunciar o +4
prompt-stuck = Nenhuma carta serve: tens de comprar.
prompt-drawn = Compraste { $card }, que serve. Joga ou passa.
prompt-debt = Não tens resposta: compra { $debt }.
prompt-debt-or-answer = Compra { $debt } e perde a vez, ou joga uma carta e passa a dívida adiante.
prompt-four =
    <b>Aceitar:</b> compras { $debt }.
    <b>Denunciar:</b> { $name } compra { $debt } se tinha outra carta para jogar. Se não, compras { $wrong }.
prompt-four-stack = Ou passa a dívida adiante com o teu +4.
prompt-seven = ↔ Um 7 troca as tuas cartas pelas de outra pessoa.
prompt-zero = 🔄 Um 0 faz rodar todas as mãos.
prompt-bluff = ⚠️ O teu +4 seria bluff: se te denunciarem, compras 4.
prompt-call = ☝️ Toca em Última antes de jogares, e ninguém te apanha.
prompt-missed = ⏱ O teu tempo acabou na vez anterior. Se voltar a acabar, o computador fica a jogar por ti.
time-ran-out = ⏱ O teu tempo acabou, e joguei por ti.
race-you = ❗ <b>Toca já em Última!</b> Se alguém se antecipar, compras { $penalty }.
race-rival = ❗ <b>{ $name } não avisou.</b> Toca já em Última para que compre duas!
race-rival-after-call = ❗ <b>{ $name } não avisou.</b> O primeiro toque é o teu aviso. Toca outra vez para que compre duas.
race-partner = <b>Não toques em Última:</b> { $name }, da tua equipa, compraria { $penalty }.
race-table = ❗ <b>{ $name } não disse Última!</b>
you-are-away = 💤 <b>O computador está a jogar por ti.</b> Toca em «Voltei» para retomar.
you-are-awaited = Toca em «Voltei» para continuar.
paused = ⏸ <b>Estão todos ausentes, por isso a partida parou.</b> Se ninguém voltar em { $time }, fecha sem resultado.
next-deal = A baralhar para a próxima ronda…
latecomers = À espera da próxima ronda: { $names }
took-over = Ficaste com o lugar de { $name }, com as cartas e os pontos que tinha.
group-lost = 🔇 Não consigo escrever no teu grupo, por isso a partida continua aqui.
want-to-end = { $count ->
    [one] 🏳 Uma pessoa quer parar. Para concordar: /terminar
   *[other] 🏳 { $count } pessoas querem parar. Para concordar: /terminar
}
deal-hash = 🔒 Hash do baralho: <code>{ $hash }</code>
deal-seed =
    🔑 Confere com /rever. A semente:
    <code>{ $seed }</code>
nudge = 🔔 É a tua vez!
nudge-four = 🔔 { $name } jogou-te um Trunfo +4!
hand-moved = ↓ Este ecrã passou mais para baixo.
you-left = Saíste desta partida, o que conta como derrota. /jogar começa outra.
you-left-free = Saíste antes da primeira jogada, por isso não conta como derrota. /jogar começa outra.
you-were-removed-away = Tiraram-te desta partida enquanto estavas ausente, o que conta como derrota. /jogar começa outra.
you-were-excused = Tiraram-te desta partida: um admin, uma votação ou quem gere o bot. Não conta para ti.
you-were-removed = Tiraram-te desta partida: um admin, uma votação ou quem gere o bot. Se o teu lugar ganhar, a vitória continua a ser tua.

button-draw = Comprar
button-draw-debt = Comprar { $debt }
button-pass = Passar
button-accept = Aceitar
button-challenge = Denunciar

button-back = Voltei
button-spacer = ☝️ Escolhe acima
button-my-cards = A minha mão

## The last moves

move-dealt = Começou a ronda { $round }
move-played = { $who ->
    [you] Jogaste { $card }
   *[other] { $name } jogou { $card }
}
move-drew-turn = { $who ->
    [you] Compraste
   *[other] { $name } comprou
} { $count ->
    [one] uma carta
   *[other] { $count } cartas
}
move-drew-nothing = { $who ->
    [you] Já não tinhas cartas para comprar
   *[other] { $name } já não tinha cartas para comprar
}
move-drew-plus-two = { $who ->
    [you] Compraste { $count } por causa do +2
   *[other] { $name } comprou { $count } por causa do +2
}
move-drew-plus-four = { $who ->
    [you] Compraste { $count } por causa do +4
   *[other] { $name } comprou { $count } por causa do +4
}
move-drew-wrong-challenge = { $who ->
    [you] Era limpo! Compraste { $count }
   *[other] Era limpo! { $name } comprou { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] Era bluff! Compraste { $count }
   *[other] Era bluff! { $name } comprou { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Não disseste Última e compraste { $count }
   *[other] { $name } não disse Última e comprou { $count }
}
move-passed = { $who ->
    [you] Passaste
   *[other] { $name } passou
}
move-skipped = { $who ->
    [you] Perdeste a vez
   *[other] { $name } perdeu a vez
}
move-challenged = { $who ->
    [you] Denunciaste o +4
   *[other] { $name } denunciou o +4
}
move-swapped = { $who ->
    [you] Trocaste de mão com { $other }
   *[other] { $name } trocou de mão com { $other }
}
move-swapped-with-you = { $name } trocou de mão contigo
move-rotated = As mãos rodaram um lugar
move-called = { $who ->
    [you] Disseste Última
   *[other] { $name } disse Última
}
move-caught = { $who ->
    [you] Tocaste primeiro em Última
   *[other] { $name } tocou primeiro em Última
}
move-went-out = { $who ->
    [you] Ganhaste a ronda { $round }: +{ $points }
   *[other] { $name } ganhou a ronda { $round }: +{ $points }
}

## Results

round-won = { $who ->
    [you] 🏁 <b>Ganhaste a ronda { $round }!</b>
   *[other] 🏁 <b>{ $name } ganhou a ronda { $round }</b>
}
round-hand = { $who ->
    [you] Tu: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> para { $team }
match-won-you = 🏆 <b>Ganhaste a partida!</b>
match-won-without-you = 🏆 <b>O teu lugar ganhou a partida,</b> mas o computador fez a maioria das jogadas, por isso conta como derrota tua.
match-won-uncounted = 🏆 <b>O teu lugar ganhou a partida,</b> mas jogaste pouco de mais para ela contar.
match-won-alone = 🏆 <b>{ $team } ganha a partida!</b>
match-won-pair = 🏆 <b>{ $team } ganham a partida!</b>
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = perícia { $change }
gain-left = saiu ou esteve ausente, e não ganha nada
gain-uncounted = não conta
gains-to-follow = O XP e as moedas desta partida serão somados mais tarde.
gain-level = ⬆️ Nível { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } objetivo cumprido
   *[other] 🎯 { $count } objetivos cumpridos
}
button-rematch = Desforra
never-dealt-in = A partida acabou antes de receberes cartas. Podes entrar na próxima, no grupo.
closed-ended = A mesa fechou sem resultado. /jogar abre outra.
closed-expired = Ninguém começou, por isso a mesa fechou. /jogar abre outra.
closed-deserted = Saiu toda a gente, por isso a mesa fechou. /jogar abre outra.
closed-unattended = Ninguém estava a jogar, por isso a mesa fechou sem resultado. /jogar abre outra.
closed-chat-lost = Já não consigo escrever no teu grupo, por isso a mesa fechou antes de começar. Podes /jogar noutro lado.
closed-meanwhile = Esta mesa fechou enquanto eu não te podia escrever. /estatisticas tem os teus resultados, e /jogar começa outra partida.
closed-left-for-group = Sentaste-te noutra mesa, por isso esta partida acabou, sem penalização.

## Toasts and short replies

seated = Já tens lugar. Quando alguém tocar em Começar no grupo, as cartas chegam-te em privado.
seated-next-round = Entras na próxima ronda.
rematch-seated = Tens o teu lugar. Quem está à mesa pode tocar em Começar.
dealt = As tuas cartas estão na nossa conversa privada.
stood-up = Deixaste o teu lugar.
cards-come-here = As tuas cartas de Mau-Mau vão chegar aqui.
tap-join = { $name }, toca em Entrar para te sentares. Abre a nossa conversa privada, onde recebes as cartas.
join-first = Só quem está à mesa pode fazer isso. Toca primeiro em Entrar.
already-started = A partida já começou.
seats-kept = Há lugares guardados para quem jogou. Tenta outra vez quando responderem.
barred = Tiraram-te desta mesa, e não podes voltar a sentar-te nela.
seated-elsewhere = Já tens lugar noutra mesa. Deixa-o primeiro com /sair.
not-a-member = Essa mesa é só para membros do grupo.
members-hidden = O Telegram não me diz quem está nesse grupo. Se és membro, toca em Entrar ou escreve /avisar no próprio grupo.
anonymous = Não sei quem és enquanto escreves em modo anónimo ou como canal.
play-usage = Escreve /jogar para jogar em pares, ou /jogar individual para cada um por si.
table-exists = Já há aqui uma mesa. Vê-a com /mesa.
table-closed = Essa mesa já fechou. /jogar abre outra.
no-table = Não há aqui nenhuma mesa. /jogar abre uma.
no-table-but-seated = Não há aqui nenhuma mesa. A tua está noutra conversa, e /mesa mostra-a na nossa conversa privada.
solo-under-way = Estás a meio de uma partida. /terminar fecha-a sem perderes nada, e depois /jogar individual abre a seguinte.
not-playing = Não estás em nenhuma mesa. /jogar começa uma partida.
no-hand-yet = Tens lugar, mas as tuas cartas ainda não foram dadas.
too-many-lobbies = Há demasiadas mesas à espera. Tenta daqui a uns minutos.
bot-full = O bot está cheio neste momento, e mais uma mesa atrasava toda a gente. Tenta daqui a 2 minutos.
too-many-lobbies-here = Um grupo só pode ter { $limit } mesas à espera. Começa uma, ou fecha-a com /terminar.
rematch-too-old = Já é tarde para essa desforra. /jogar abre uma mesa nova.
rematch-too-late = Já se está a jogar lá outra partida, por isso não há desforra.
rematch-not-yours = A desforra é para quem jogou. /jogar abre uma mesa para toda a gente.
stale-tap = Esse botão está desatualizado, e nada mudou.
stale-command = Esse comando chegou muito depois de ser enviado, por isso não fiz nada. Envia-o outra vez, se ainda quiseres.
not-your-button = Esse botão é de outra pessoa.
welcome-back = Ainda bem que voltaste!
ultima-called = Última! Já ninguém te apanha.
ultima-now = ❗ Só tens uma carta. Toca já em Última!
ultima-caught = Apanhaste! { $name } compra duas.
ultima-missed = Ninguém acabou de ficar só com uma carta. Depois de um toque em vão, ficas 2 segundos sem poder apanhar ninguém.
ultima-you-were-caught = Tarde de mais: { $name } tocou primeiro, e compraste duas.
ultima-caught-already = Já apanhaste { $name }.
ultima-beaten = { $name } antecipou-se, e apanhou { $other }.
ultima-called-already = Já avisaste, e ninguém te apanha.
ultima-called-first = { $name } avisou primeiro, e está a salvo.
ultima-safe = Ninguém tocou a tempo, por isso estás a salvo.
ultima-window-closed = Tarde de mais: acabou o tempo para apanhar { $name }.
ultima-partner = Isso apanhava { $name }, da tua equipa, por isso não fiz nada. Se é o que queres, espera 2 segundos e toca na tua mão.
ultima-too-soon = Tocaste há muito pouco. Espera 2 segundos.
slow-down = Tanta coisa de uma vez! Espera um minuto e tenta de novo.
try-again = Não deu, e nada mudou. Tenta outra vez.
groups-only = Esse comando é para grupos.
admins-only = Só quem administra o grupo pode mudar isto.
saved = Guardado.
cancelled = Cancelado. Nada mudou.
vote-counted = Feito.
vote-withdrawn = Retiraste o teu voto.
no-vote-to-withdraw = Não tens aqui nenhum voto para retirar.
already-out = Tarde de mais: já estás fora desta partida.
already-answered = Essa pergunta já teve resposta.
end-not-allowed = Só pode fechar esta mesa quem joga, de comum acordo, ou quem administra o grupo e não jogou nela.
kick-not-allowed = Só quem administra o grupo, ou a maioria de quem joga, pode expulsar alguém.
kick-not-seated = Essa pessoa não está à mesa.
kick-yourself = Para deixares o teu lugar, escreve /sair.
kick-nobody = Não há mais ninguém à mesa.
no-replay = Ainda não há nenhuma partida acabada para rever.
replay-outdated = As jogadas dessa partida já não batem certo com as regras do bot, por isso não dá para a rever.
forget-while-seated = Estás numa mesa. Acaba a partida, ou usa primeiro /sair.
name-now-hidden = O teu nome deixou de aparecer nos rankings globais e nas partidas rápidas.
name-now-shown = O teu nome já aparece nos rankings globais e nas partidas rápidas.
purchase-bought = Compra feita, e já está a ser usada.
purchase-already-owned = Já tens isso.
purchase-too-few-coins = Não tens moedas que cheguem. Vê em /desafios como ganhá-las.
purchase-no-such-item = Isso não está à venda.
refused-no-such-seat = Esse lugar não existe.
refused-match-over = A partida acabou.
refused-round-over = A ronda acabou.
refused-not-your-turn = Não é a tua vez.
refused-not-in-hand = Não tens essa carta.
refused-not-allowed = Agora não podes fazer isso.
refused-not-seated = Não estás a jogar nesta mesa.
refused-already-seated = Já tens lugar aqui.
refused-table-full = A mesa está cheia.
refused-seat-kept = Os lugares livres estão guardados para quem jogou a última partida, até responderem ou o prazo acabar.
refused-no-next-deal = Esta partida só tem uma ronda, por isso já não há outra em que possas entrar.
refused-no-latecomers = Esta partida em pares já começou.
refused-no-way-back = Já tiveste lugar nesta partida, e não podes voltar a entrar.
refused-too-many-for-pairs = Em pares jogam quatro, e há mais gente à mesa.
refused-too-few-to-kick = Um só voto só expulsa quem está ausente. Pede a quem administra o grupo.
refused-result-is-owed = Houve uma expulsão nesta partida, por isso tem de ir até ao fim.

## Questions

ask-leave = { $name }, queres abandonar a partida? O computador fica com o teu lugar. Não ganhas nada, e conta como derrota.
ask-leave-free = { $name }, queres abandonar a partida? Ainda não jogaste, por isso não conta como derrota.
ask-leave-elsewhere = { $name }, a tua partida é noutra conversa, não aqui. Queres abandoná-la? O computador fica com o teu lugar. Não ganhas nada, e conta como derrota.
ask-stand-elsewhere = { $name }, o teu lugar é numa mesa de outra conversa, não aqui. Queres deixá-lo? Ainda não tens lá cartas, por isso não perdes nada.
has-left = { $name } saiu da mesa.
ask-end = 🏳 Fechar esta mesa sem resultado? Falta o acordo de: { $names }
ask-end-who = 🏳 Está a jogar alguém que administra o grupo em modo anónimo, por isso tenho de saber quem pede. Toca se concordares em fechar esta mesa sem resultado.
end-agreed = 🏳 A mesa fechou sem resultado.
ask-kick-whom = Quem deve sair da mesa? Decide quem administra o grupo, ou a maioria dos restantes.
kick-no-match = Esse nome não é de ninguém à mesa, ou é de mais de uma pessoa.
ask-kick-who-asks = Está a jogar alguém que administra o grupo em modo anónimo, por isso tenho de saber quem pede. Toca se quiseres expulsar { $name }.
ask-kick = Expulsar { $name } da mesa? Votos: { $votes } de { $needed }.
kicked = { $name } saiu da mesa por expulsão.
vote-lapsed = Esta votação acabou, e nada mudou. Um voto dura uma ronda, se não for retirado.
question-closed = A mesa fechou antes de isto se decidir.
ask-forget = { $name }, queres apagar o teu nome, nível, moedas, compras e resultados? Não podes voltar atrás.
forgotten = O teu nome e o teu progresso foram apagados.
forget-nothing-kept = Cancelado. Não tens resultados nem moedas para apagar.
cancel-too-late = Já não dá para cancelar: abandonaste essa partida, ou ela acabou.
button-leave = Abandonar
button-agree = Concordo
button-unvote = Retirar o meu voto
button-kick = Expulsar { $name }
button-forget = Sim, apagar tudo
button-cancel = Cancelar

## Several tables in one place, and the slow pace

table-number = Mesa { $number }
table-of = Mesa de { $name }
table-invited = Mesa de amigos
table-quick = Partida rápida
table-tournament = Torneio
table-solo = Contra o computador
which-table = Qual das mesas?
table-picked = 👉 { $name }
playing-here = Já estás a jogar aqui. Com /sair deixas o teu lugar.
too-many-tables-here = Já há { $limit } mesas aqui, e nenhuma tem lugar para ti. /mesa mostra-as.
seated-slow-elsewhere = Já tens lugar noutra mesa lenta. Deixa-o primeiro com /sair.
last-call = ⏰ Ainda é a tua vez. Tempo restante: { $time }.
ask-stand = { $name }, queres deixar o teu lugar nesta mesa? Ainda não tens lá cartas, por isso não perdes nada.
whole-hours = { $hours } h

## /notify and /replay

notify-here = Escrevo-te aqui quando abrir a próxima mesa no teu grupo.
notify-set = 🔔 { $name }, aviso-te em privado quando abrir a próxima mesa do grupo.
notify-open-bot = { $name }, ainda não te consigo escrever. Abre a nossa conversa com este botão, e aviso-te da próxima mesa.
notify-open-now = 🌈 Já há uma mesa aberta neste momento.
notify-off = 🔕 { $name }, já não te aviso das mesas do grupo. Para voltar a ligar, escreve lá /avisar.
notify-was-off = Este aviso já não está ligado. Se continuares a receber avisos, escreve /avisar off no grupo.
notify-lobby = 🔔 Abriu uma mesa de Mau-Mau em { $group }.
notify-lobby-untitled = 🔔 Abriu uma mesa de Mau-Mau no teu grupo.
button-open-bot = Abrir a conversa
button-notify-off = 🔕 Desligar o aviso
replay =
    Uma partida jogada até ao fim, há { $time }: a semente e todas as jogadas. Uma mesa fechada sem resultado não deixa ficheiro. Para conferir as cartas dadas, corre
    <code>maumau replay { $file }</code>
replay-barred = Não consigo enviar ficheiros nesta conversa. Um admin do grupo pode permiti-los, e /rever em privado envia a última partida que acabaste.

## Settings

settings-group = ⚙️ <b>Definições do grupo</b> · só admins
settings-private = ⚙️ <b>As tuas definições</b> · nesta conversa e nas tuas mesas
settings-turn = { $time } por jogada
settings-apply = Cada partida mantém as regras com que começou.
settings-rules = Regras da casa: { $count } de { $total }
button-settings-target = Meta
button-settings-pace = Ritmo
button-settings-level = Nível
button-settings-rules = Regras da casa
button-settings-language = Idioma
about-target = Os pontos que dão a vitória na partida.
about-pace-group = O tempo que cada pessoa tem para jogar. Lento é uma partida de dias, que se joga a par de outra ao vivo.
about-pace-private = Contra o computador, jogas sem relógio. O ritmo Calmo dá-te mais tempo para tocar em Última. O ritmo vale também para as mesas que abrires com /convidar.
about-level = A perícia com que o computador joga.
about-language-group = Automático é o idioma de quem abre a mesa.
about-language-private = Automático é o teu idioma no Telegram.
settings-topics-all = Tópicos: todos
settings-topics-here = Tópicos: { $count }, incluindo este
settings-topics-elsewhere = Tópicos: { $count }, sem incluir este
button-settings-topics = Tópicos
button-topics-here = Ficar neste tópico
button-topics-not-here = Neste tópico não
button-topics-all = Todos os tópicos
button-topics-go = Ir para o jogo
about-topics = Posso ficar só nos tópicos que escolheres, sem falar nos outros. Para juntar mais um, escreve lá /config.
topics-last = Escolhe primeiro outro tópico, escrevendo lá /config.
other-topics = Quem administra o grupo reservou outros tópicos para o jogo.
house-rules = <b>Regras da casa</b>
option-target = Meta: { $value }
option-pace = Ritmo: { $value }
option-level = Computador: { $value }
option-language = Idioma: { $value }
target-one-round = 1 ronda
pace-fast = Rápido
pace-normal = Normal
pace-relaxed = Calmo
pace-slow = Lento
computers-random = À sorte
computers-rule = Simples
computers-expert = Perito
rule-stack-fours = +4 encadeia
rule-stack-fours-off = Só +2 encadeia
rule-stack-fours-explained = Um +4 pode responder a um +2 ou a um +4, e nesse caso não se denuncia.
rule-draw-until-fit = Até servir
rule-draw-until-fit-off = Comprar uma
rule-draw-until-fit-explained = Quem compra continua a comprar até uma carta servir.
rule-no-bluffing = Sem bluff
rule-no-bluffing-off = Com bluff
rule-no-bluffing-explained = Sem bluff: o +4 só se joga quando mais nada serve, e não há denúncias.
rule-partner-scores = Também o par
rule-partner-scores-off = Somar os rivais
rule-partner-scores-explained = A equipa vencedora soma também as cartas do par.
rule-seven-zero = 7 troca, 0 roda
rule-seven-zero-off = 7 e 0 normais
rule-seven-zero-explained = Com um 7, trocas de mão com quem escolheres. Com um 0, todas as mãos rodam um lugar.
button-language-auto = Automático
