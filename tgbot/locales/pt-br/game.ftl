### Brazilian Portuguese, written by a language model. See en/game.ftl and docs/contributing.md.
###
### Brazil's plural rule puts zero with one, but people write "0 cartas": hence [1], not [one].

language-name = Português (BR)

## Small words

you = Você
for-you = 🤖 (por você)
for-them = 🤖 (por { $name })
pair = { $one } e { $other }
name-unknown = Alguém
name-hidden = <i>nome oculto</i>
cards = { $count ->
    [1] { $count } carta
   *[other] { $count } cartas
}
points-short = { $points ->
    [1] { $points }{ "\u00A0" }pt
   *[other] { $points }{ "\u00A0" }pts
}
round = Rodada { $round }
goal = até { $target }
goal-one-round = rodada única
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } d { $hours } h
colour-red = vermelho
colour-blue = azul
colour-green = verde
colour-yellow = amarelo

## The lobby

lobby-pairs = 🌈 <b>Mau-Mau</b> · em duplas
lobby-individual = 🌈 <b>Mau-Mau</b> · cada um por si
lobby-team = <b>Dupla { $mark }</b>
seat-free = <i>vaga livre, ou computador</i> 🤖
seat-computer = <i>computador</i> 🤖
seat-kept = <i>esperando { $name }</i>
lobby-hint = Toque em Entrar para sentar. Quem está na mesa pode Começar, e o computador completa as vagas.
lobby-hint-kept = É uma revanche: os lugares ficam guardados por { $time }. Dá para Começar quando todos responderem, ou depois disso.
lobby-hint-private = Monte a mesa do seu jeito e toque em Começar.
lobby-started = 🌈 A partida começou. As cartas estão no privado.
rematch-open = 🔁 Tem revanche no seu grupo. Seu lugar fica guardado por { $time }.
rematch-not-kept = 🔁 Seu lugar na revanche não está mais guardado. Ainda dá para entrar, enquanto houver vaga.
rematch-missed = 🔁 A revanche começou sem você. /jogar começa uma partida só sua.
button-join = Entrar
button-start = Começar
button-stand = Levantar
button-not-now = Agora não
button-side = ⇄ Dupla { $mark }
button-pairs = Em duplas
button-individual = Sem duplas
button-more-computers = + 🤖
button-fewer-computers = − 🤖
button-play-now = Jogar agora
button-add-to-group = Adicionar a um grupo
button-rules = Como jogar

## The hand and the table

hand-score = Rodada { $round } · Nós { $us } – { $them } Eles · { $goal }
hand-score-alone = Rodada { $round } · Você tem { $points } · { $goal }
on-the-table = Na mesa: { $card }
your-hand = Sua mão: { $cards }
your-turn = 👉 <b>Sua vez</b> · { $time }
your-turn-untimed = 👉 <b>Sua vez</b>
their-turn = ⏳ Vez de <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> rebate o { $card } ou compra { $debt }
their-turn-four = ⏳ <b>{ $name }</b> pode aceitar o +4 ou duvidar
prompt-stuck = Nenhuma carta serve, então compre.
prompt-drawn = Você comprou { $card }, e serve. Jogue ou passe.
prompt-debt = Você não tem como rebater, então compre { $debt }.
prompt-debt-or-answer = Compre { $debt } e perca a vez, ou rebata com uma carta.
prompt-four =
    <b>Aceitar:</b> você compra { $debt }.
    <b>Duvidar:</b> { $name } compra { $debt } se tinha outra carta para jogar. Se não, você compra { $wrong }.
prompt-four-stack = Ou rebata com o seu +4.
prompt-seven = ↔ Um 7 troca suas cartas pelas de outra pessoa.
prompt-zero = 🔄 Um 0 faz todas as mãos girarem.
prompt-bluff = ⚠️ Seu +4 seria blefe: se duvidarem, você compra 4.
prompt-call = ☝️ Aperte Última antes de jogar, e ninguém te pega.
prompt-missed = ⏱ Seu tempo acabou na última vez. Se acabar de novo, o computador assume.
time-ran-out = ⏱ O tempo acabou. Joguei por você.
race-you = ❗ <b>Aperte Última agora!</b> Se alguém apertar antes, você compra { $penalty }.
race-rival = ❗ <b>{ $name } não avisou.</b> Aperte Última antes para que compre duas!
race-rival-after-call = ❗ <b>{ $name } não avisou.</b> O primeiro toque é o seu aviso. Aperte de novo para que compre duas.
race-partner = <b>Não aperte Última:</b> { $name }, sua dupla, compraria { $penalty }.
race-table = ❗ <b>{ $name } não falou Última!</b>
you-are-away = 💤 <b>O computador está jogando por você.</b> Toque em “Voltei” para reassumir.
you-are-awaited = Toque em “Voltei” para continuar.
paused = ⏸ <b>Todos estão ausentes, então a partida pausou.</b> Se ninguém voltar em { $time }, ela fecha sem resultado.
next-deal = Embaralhando para a próxima rodada…
latecomers = Esperando a próxima rodada: { $names }
took-over = Você assumiu o lugar de { $name }, com as cartas e os pontos que tinha.
group-lost = 🔇 Não consigo escrever no seu grupo, então a partida continua aqui.
want-to-end = { $count ->
    [1] 🏳 Uma pessoa quer parar. Para concordar: /terminar
   *[other] 🏳 { $count } pessoas querem parar. Para concordar: /terminar
}
deal-hash = 🔒 Hash do baralho: <code>{ $hash }</code>
deal-seed =
    🔑 Confira com /rever. A semente:
    <code>{ $seed }</code>
nudge = 🔔 É a sua vez!
nudge-four = 🔔 { $name } jogou um +4 em você!
hand-moved = ↓ Esta tela foi mais para baixo.
you-left = Você saiu desta partida, e isso conta como derrota. /jogar começa outra.
you-left-free = Você saiu antes da primeira jogada, então não conta como derrota. /jogar começa outra.
you-were-removed-away = Tiraram você desta partida enquanto estava ausente, e isso conta como derrota. /jogar começa outra.
you-were-excused = Tiraram você desta partida: um admin, uma votação ou quem cuida do bot. Ela não conta para você.
you-were-removed = Tiraram você desta partida: um admin, uma votação ou quem cuida do bot. Se o seu lugar vencer, a vitória continua sendo sua.

button-draw = Comprar
button-draw-debt = Comprar { $debt }
button-pass = Passar
button-accept = Aceitar
button-challenge = Duvidar

button-back = Voltei
button-spacer = ☝️ Escolha acima
button-my-cards = Minhas cartas

## The last moves

move-dealt = Começou a rodada { $round }
move-played = { $who ->
    [you] Você jogou { $card }
   *[other] { $name } jogou { $card }
}
move-drew-turn = { $who ->
    [you] Você
   *[other] { $name }
} comprou { $count ->
    [1] uma carta
   *[other] { $count } cartas
}
move-drew-nothing = { $who ->
    [you] Você não tinha mais o que comprar
   *[other] { $name } não tinha mais o que comprar
}
move-drew-plus-two = { $who ->
    [you] Você comprou { $count } pelo +2
   *[other] { $name } comprou { $count } pelo +2
}
move-drew-plus-four = { $who ->
    [you] Você comprou { $count } pelo +4
   *[other] { $name } comprou { $count } pelo +4
}
move-drew-wrong-challenge = { $who ->
    [you] Não era blefe! Você comprou { $count }
   *[other] Não era blefe! { $name } comprou { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] Era blefe! Você comprou { $count }
   *[other] Era blefe! { $name } comprou { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Você não falou Última e comprou { $count }
   *[other] { $name } não falou Última e comprou { $count }
}
move-passed = { $who ->
    [you] Você passou
   *[other] { $name } passou
}
move-skipped = { $who ->
    [you] Você perdeu a vez
   *[other] { $name } perdeu a vez
}
move-challenged = { $who ->
    [you] Você duvidou do +4
   *[other] { $name } duvidou do +4
}
move-swapped = { $who ->
    [you] Você trocou de mão com { $other }
   *[other] { $name } trocou de mão com { $other }
}
move-swapped-with-you = { $name } trocou de mão com você
move-rotated = As mãos giraram um lugar
move-called = { $who ->
    [you] Você falou Última
   *[other] { $name } falou Última
}
move-caught = { $who ->
    [you] Você apertou Última primeiro
   *[other] { $name } apertou Última primeiro
}
move-went-out = { $who ->
    [you] Você venceu a rodada { $round }: +{ $points }
   *[other] { $name } venceu a rodada { $round }: +{ $points }
}

## Results

round-won = { $who ->
    [you] 🏁 <b>Você venceu a rodada { $round }!</b>
   *[other] 🏁 <b>{ $name } venceu a rodada { $round }</b>
}
round-hand = { $who ->
    [you] Você: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> para { $team }
match-won-you = 🏆 <b>Você venceu a partida!</b>
match-won-without-you = 🏆 <b>Seu lugar venceu a partida,</b> mas o computador fez a maioria das jogadas, então conta como derrota sua.
match-won-uncounted = 🏆 <b>Seu lugar venceu a partida,</b> mas você jogou pouco demais para ela contar.
match-won-alone = 🏆 <b>{ $team } venceu a partida!</b>
match-won-pair = 🏆 <b>{ $team } venceram a partida!</b>
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = rating { $change }
gain-left = saiu ou ficou ausente, e não ganha nada
gain-uncounted = não conta
gains-to-follow = O XP e as moedas desta partida serão somados mais tarde.
gain-level = ⬆️ Nível { $level }: { $title }
gain-goals = { $count ->
    [1] 🎯 { $count } objetivo concluído
   *[other] 🎯 { $count } objetivos concluídos
}
button-rematch = Revanche
never-dealt-in = A partida acabou antes de você receber cartas. Você pode entrar na próxima, no grupo.
closed-ended = A mesa foi encerrada sem resultado. /jogar abre outra.
closed-expired = Ninguém começou, então a mesa fechou. /jogar abre outra.
closed-deserted = Todo mundo saiu, então a mesa fechou. /jogar abre outra.
closed-unattended = Ninguém estava jogando, então a mesa fechou sem resultado. /jogar abre outra.
closed-chat-lost = Não consigo mais escrever no seu grupo, então a mesa fechou antes de começar. Você pode /jogar em outro lugar.
closed-meanwhile = Esta mesa fechou enquanto eu não podia escrever para você. /estatisticas tem seus resultados, e /jogar começa outra partida.
closed-left-for-group = Você entrou em outra mesa, então esta partida acabou, sem punição.

## Toasts and short replies

seated = Você está na mesa. Quando alguém tocar em Começar no grupo, suas cartas chegam no privado.
seated-next-round = Você entra na próxima rodada.
rematch-seated = Seu lugar está garantido. Quem está na mesa pode tocar em Começar.
dealt = Suas cartas estão no privado.
stood-up = Você saiu da mesa.
cards-come-here = Suas cartas de Mau-Mau vão chegar aqui.
tap-join = { $name }, toque em Entrar para sentar. Isso abre nossa conversa no privado, onde chegam suas cartas.
join-first = Só quem está na mesa pode fazer isso. Toque em Entrar primeiro.
already-started = A partida já começou.
seats-kept = Há lugares guardados para quem jogou. Tente de novo quando responderem.
barred = Tiraram você desta mesa, e não dá para sentar nela de novo.
seated-elsewhere = Você já está em outra mesa. Mande /sair primeiro.
not-a-member = Essa mesa é só para membros do grupo.
members-hidden = O Telegram não me diz quem está nesse grupo. Se você é membro, toque em Entrar ou mande /avisar no próprio grupo.
anonymous = Não sei quem é você enquanto escreve no modo anônimo ou como canal.
play-usage = Mande /jogar para duplas, ou /jogar individual para cada um por si.
table-exists = Já tem uma mesa aqui. Veja com /mesa.
table-closed = Essa mesa já fechou. /jogar abre outra.
no-table = Não tem mesa aqui. /jogar abre uma.
no-table-but-seated = Não tem mesa aqui. A sua está em outra conversa, e /mesa mostra ela no nosso privado.
solo-under-way = Você está no meio de uma partida. /terminar encerra sem você perder nada, e depois /jogar individual abre a próxima.
not-playing = Você não está em nenhuma mesa. /jogar começa uma partida.
no-hand-yet = Você está na mesa, mas suas cartas ainda não foram distribuídas.
too-many-lobbies = Tem mesas demais esperando agora. Tente de novo em alguns minutos.
bot-full = O bot está lotado agora, e mais uma mesa deixaria todos lentos. Tente de novo em 2 minutos.
too-many-lobbies-here = Um grupo só pode ter { $limit } mesas esperando. Comece uma, ou encerre com /terminar.
rematch-too-old = Essa revanche já expirou. /jogar abre uma mesa nova.
rematch-too-late = Já tem outra partida rolando lá, então não há revanche.
rematch-not-yours = A revanche é para quem jogou. /jogar abre uma mesa para todo mundo.
stale-tap = Esse botão está desatualizado, e nada mudou.
stale-command = Esse comando chegou muito depois de ser enviado, então não fiz nada. Mande de novo, se ainda quiser.
not-your-button = Esse botão é de outra pessoa.
welcome-back = Que bom que você voltou!
ultima-called = Última! Agora ninguém te pega.
ultima-now = ❗ Só falta uma carta. Aperte Última agora!
ultima-caught = Pegou! { $name } compra duas.
ultima-missed = Ninguém acabou de ficar com uma carta só. Depois de apertar à toa, você fica 2 segundos sem poder pegar ninguém.
ultima-you-were-caught = Tarde demais: { $name } apertou antes, e você comprou duas.
ultima-caught-already = Você já pegou { $name }.
ultima-beaten = { $name } apertou antes, e pegou { $other }.
ultima-called-already = Você já avisou, e ninguém te pega.
ultima-called-first = { $name } avisou antes, e está a salvo.
ultima-safe = Ninguém apertou a tempo, então você está a salvo.
ultima-window-closed = Tarde demais: acabou o tempo para pegar { $name }.
ultima-partner = Isso pegaria { $name }, sua dupla, então não fiz nada. Se é isso mesmo, espere 2 segundos e aperte na sua mão.
ultima-too-soon = Você acabou de apertar. Espere 2 segundos.
slow-down = Muita coisa de uma vez! Espere um minuto e tente de novo.
try-again = Não deu certo, e nada mudou. Tente de novo.
groups-only = Esse comando é para grupos.
admins-only = Só admins do grupo podem mudar isso.
saved = Salvo.
cancelled = Cancelado. Nada mudou.
vote-counted = Pronto.
vote-withdrawn = Você retirou seu voto.
no-vote-to-withdraw = Você não tem voto aqui para retirar.
already-out = Tarde demais: você já está fora desta partida.
already-answered = Essa pergunta já foi respondida.
end-not-allowed = Para encerrar a mesa, precisa do acordo de quem joga, ou de admin que não tenha jogado nela.
kick-not-allowed = Só admins, ou a maioria de quem joga, podem expulsar alguém.
kick-not-seated = Essa pessoa não está na mesa.
kick-yourself = Para deixar seu lugar, mande /sair.
kick-nobody = Não tem mais ninguém na mesa.
no-replay = Ainda não tem partida terminada para rever.
replay-outdated = As jogadas dessa partida não batem mais com as regras do bot, então não dá para rever.
forget-while-seated = Você está em uma mesa. Termine a partida, ou mande /sair primeiro.
name-now-hidden = Seu nome não aparece mais nos rankings globais nem nas partidas rápidas.
name-now-shown = Seu nome agora aparece nos rankings globais e nas partidas rápidas.
purchase-bought = Compra feita, e você já está usando.
purchase-already-owned = Você já tem isso.
purchase-too-few-coins = Faltam moedas. Veja em /desafios como ganhar mais.
purchase-no-such-item = Isso não está à venda.
refused-no-such-seat = Esse lugar não existe.
refused-match-over = A partida acabou.
refused-round-over = A rodada acabou.
refused-not-your-turn = Não é a sua vez.
refused-not-in-hand = Você não tem essa carta.
refused-not-allowed = Não dá para fazer isso agora.
refused-not-seated = Você não está jogando nesta mesa.
refused-already-seated = Você já está nesta mesa.
refused-table-full = A mesa está cheia.
refused-seat-kept = As vagas estão guardadas para quem jogou a última partida, até responderem ou o prazo acabar.
refused-no-next-deal = Esta partida só tem uma rodada, então não haverá outra para você entrar.
refused-no-latecomers = Esta partida em duplas já começou.
refused-no-way-back = Você já teve lugar nesta partida e não pode voltar.
refused-too-many-for-pairs = Em duplas jogam quatro, e tem mais gente na mesa.
refused-too-few-to-kick = Um voto só expulsa apenas quem está ausente. Peça a quem administra o grupo.
refused-result-is-owed = Houve uma expulsão nesta partida, então ela precisa ir até o fim.

## Questions

ask-leave = { $name }, quer sair da partida? O computador assume seu lugar. Você não ganha nada, e conta como derrota.
ask-leave-free = { $name }, quer sair da partida? Você ainda não jogou, então não conta como derrota.
ask-leave-elsewhere = { $name }, sua partida é em outra conversa, não aqui. Quer sair dela? O computador assume seu lugar. Você não ganha nada, e conta como derrota.
ask-stand-elsewhere = { $name }, seu lugar é numa mesa de outra conversa, não aqui. Quer deixá-lo? Você ainda não tem cartas lá, então não perde nada.
has-left = { $name } saiu da mesa.
ask-end = 🏳 Encerrar esta mesa sem resultado? Ainda falta o sim de: { $names }
ask-end-who = 🏳 Tem admin jogando no modo anônimo, então preciso saber quem está pedindo. Toque se você concorda em encerrar esta mesa sem resultado.
end-agreed = 🏳 A mesa foi encerrada sem resultado.
ask-kick-whom = Quem deve sair da mesa? Decide quem é admin, ou a maioria das outras pessoas na mesa.
kick-no-match = Esse nome não é de ninguém na mesa, ou é de mais de uma pessoa.
ask-kick-who-asks = Tem admin jogando no modo anônimo, então preciso saber quem está pedindo. Toque se você quer expulsar { $name }.
ask-kick = Expulsar { $name } da mesa? Votos: { $votes } de { $needed }.
kicked = Tiraram { $name } da mesa.
vote-lapsed = Esta votação acabou, e nada mudou. Um voto dura uma rodada, se não for retirado.
question-closed = A mesa fechou antes de isso ser decidido.
ask-forget = { $name }, quer excluir seu nome, nível, moedas, compras e resultados? Não dá para desfazer.
forgotten = Seu nome e seu progresso foram excluídos.
forget-nothing-kept = Cancelado. Você não tem resultados nem moedas para excluir.
cancel-too-late = Não dá mais para cancelar: você saiu dessa partida, ou ela terminou.
button-leave = Sair
button-agree = Concordo
button-unvote = Retirar meu voto
button-kick = Expulsar { $name }
button-forget = Sim, excluir tudo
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
playing-here = Você já está jogando aqui. Com /sair você deixa o seu lugar.
too-many-tables-here = Já há { $limit } mesas aqui, e nenhuma tem lugar para você. /mesa mostra quais são.
seated-slow-elsewhere = Você já tem lugar em outra mesa lenta. Saia dela primeiro com /sair.
last-call = ⏰ Ainda é a sua vez. Tempo restante: { $time }.
ask-stand = { $name }, quer deixar seu lugar nesta mesa? Você ainda não tem cartas lá, então não perde nada.
whole-hours = { $hours } h

## /notify and /replay

notify-here = Eu aviso aqui quando abrir a próxima mesa no seu grupo.
notify-set = 🔔 { $name }, eu te aviso no privado quando abrir a próxima mesa do grupo.
notify-open-bot = { $name }, ainda não consigo te mandar mensagem. Abra nossa conversa neste botão, e eu aviso da próxima mesa.
notify-open-now = 🌈 Já tem uma mesa aberta agora.
notify-off = 🔕 { $name }, não vou mais avisar das mesas do grupo. Para ligar de novo, mande /avisar lá.
notify-was-off = Este aviso não está mais ligado. Se continuar recebendo avisos, mande /avisar off no grupo.
notify-lobby = 🔔 Abriu uma mesa de Mau-Mau em { $group }.
notify-lobby-untitled = 🔔 Abriu uma mesa de Mau-Mau no seu grupo.
button-open-bot = Abrir a conversa
button-notify-off = 🔕 Desligar o aviso
replay =
    Uma partida jogada até o fim, há { $time }: a semente e todas as jogadas. Mesa fechada sem resultado não deixa arquivo. Para conferir as cartas distribuídas, rode
    <code>maumau replay { $file }</code>
replay-barred = Não consigo mandar arquivos nesta conversa. Um admin do grupo pode liberar, e /rever no privado manda a última partida que você terminou.

## Settings

settings-group = ⚙️ <b>Ajustes do grupo</b> · só admins
settings-private = ⚙️ <b>Seus ajustes</b> · nesta conversa e nas suas mesas
settings-turn = { $time } por jogada
settings-apply = Cada partida mantém as regras com que começou.
settings-rules = Regras da casa: { $count } de { $total }
button-settings-target = Meta
button-settings-pace = Ritmo
button-settings-level = Nível
button-settings-rules = Regras da casa
button-settings-language = Idioma
about-target = Os pontos para vencer a partida.
about-pace-group = O tempo que cada pessoa tem para jogar. Lento é uma partida de dias, que dá para jogar junto com outra ao vivo.
about-pace-private = Contra o computador, você joga sem relógio. O ritmo Tranquilo dá mais tempo para apertar Última. O ritmo vale também para as mesas que você abrir com /convidar.
about-level = A habilidade com que o computador joga.
about-language-group = Automático é o idioma de quem abre a mesa.
about-language-private = Automático é o seu idioma no Telegram.
settings-topics-all = Tópicos: todos
settings-topics-here = Tópicos: { $count }, incluindo este
settings-topics-elsewhere = Tópicos: { $count }, sem incluir este
button-settings-topics = Tópicos
button-topics-here = Ficar neste tópico
button-topics-not-here = Neste tópico não
button-topics-all = Todos os tópicos
button-topics-go = Ir para o jogo
about-topics = Posso ficar só nos tópicos que você escolher, sem falar nos outros. Para adicionar mais um, mande /config nele.
topics-last = Primeiro escolha outro tópico, mandando /config nele.
other-topics = Os admins do grupo reservaram outros tópicos para o jogo.
house-rules = <b>Regras da casa</b>
option-target = Meta: { $value }
option-pace = Ritmo: { $value }
option-level = Computador: { $value }
option-language = Idioma: { $value }
target-one-round = 1 rodada
pace-fast = Rápido
pace-normal = Normal
pace-relaxed = Tranquilo
pace-slow = Lento
computers-random = Aleatório
computers-rule = Simples
computers-expert = Fera
rule-stack-fours = +4 acumula
rule-stack-fours-off = Só +2 acumula
rule-stack-fours-explained = Um +4 pode rebater um +2 ou um +4, e aí ninguém pode duvidar.
rule-draw-until-fit = Até servir
rule-draw-until-fit-off = Comprar uma
rule-draw-until-fit-explained = Quem compra continua comprando até uma carta servir.
rule-no-bluffing = Sem blefe
rule-no-bluffing-off = Com blefe
rule-no-bluffing-explained = Sem blefe: o +4 só vale quando nada mais serve, e ninguém duvida.
rule-partner-scores = Também a dupla
rule-partner-scores-off = Somar os rivais
rule-partner-scores-explained = Quem bate soma também as cartas da própria dupla.
rule-seven-zero = 7 troca, 0 gira
rule-seven-zero-off = 7 e 0 normais
rule-seven-zero-explained = Com um 7, você troca de mão com quem quiser. Com um 0, todas as mãos giram um lugar.
button-language-auto = Automático
