### Brazilian Portuguese, written by a language model. See en.ftl and docs/languages.md.
###
### Brazil's plural rule puts zero with one, but people write "0 cartas": hence [1], not [one].

language-name = Português (BR)

## Guides

welcome =
    🌈 <b>Boas-vindas ao Mau-Mau!</b>

    Acabe com suas cartas antes de todo mundo. Acumule +2, blefe com o +4 e não esqueça de apertar Última.

    Jogue agora contra o computador, chame gente para jogar, ou me adicione a um grupo e mande /jogar por lá.
welcome-group =
    🌈 <b>O Mau-Mau chegou!</b>
    Mandem /jogar@{ $bot } para abrir uma mesa. Cada pessoa recebe as cartas no privado, e o computador completa as vagas.
help = <b>Comandos do Mau-Mau</b>
help-more =
    /jogar é para duas duplas. Para 2 a 10 pessoas, cada uma por si, mande
    <code>/jogar individual</code>
not-understood = Só entendo comandos. Tente /jogar, ou /ajuda para ver todos.
rules-deck =
    <b>O baralho: 108 cartas</b>
    ×2 quer dizer duas de cada.
    = 20 quer dizer 20 pontos cada.
    🔴 vermelho · 🔷 azul
    💚 verde · ⭐ amarelo
    ⊘ Bloqueio · ⇄ Inverter · 🌈 Coringa
rules = <b>Como jogar Mau-Mau</b>
rules-pairs = São duas duplas, com sete cartas para cada pessoa.
rules-individual = Jogam de 2 a 10 pessoas, cada uma por si, com sete cartas cada.
rules-target = Vence quem fizer { $target } pontos primeiro.
rules-one-round = Uma rodada só decide a partida.
rules-turn =
    <b>Na sua vez</b>
    Jogue uma carta com a mesma cor, número ou símbolo da que está na mesa.
rules-draw-one = Ou compre uma: se servir, você pode jogar na hora.
rules-draw-until-fit = Ou compre até uma carta servir, e aí jogue ou guarde.
rules-cards =
    <b>Cartas especiais</b>
    ⊘ Quem vem depois perde a vez.
    ⇄ O jogo muda de sentido.
    +2 Quem vem depois compra duas e perde a vez, ou rebate com outro +2 e passa a conta toda para a frente.
    🌈 Serve sempre, e você escolhe a cor.
    🌈+4 Igual, e quem vem depois compra quatro e perde a vez.
rules-stacking = Um +4 sempre pode rebater um +2 ou um +4, e passa a conta toda para a frente.
rules-duel = Com duas pessoas, ⇄ funciona como ⊘.
rules-bluffing =
    <b>Blefe</b>
    O +4 só é honesto se você não tinha outra carta para jogar. Quem recebe pode duvidar. Se era blefe, você compra as quatro e a pessoa joga. Se era honesto, ela compra seis.
rules-stacking-is-honest = Ninguém pode duvidar de um +4 que rebate uma conta.
rules-ultima =
    <b>Última</b>
    Ficou com uma carta só? Aperte Última antes dos outros, ou compre duas. Para garantir, aperte na sua vez, ainda com duas na mão. Quem aperta à toa fica dois segundos sem poder pegar ninguém.
rules-scoring-pairs =
    <b>Pontos</b>
    Quando você bate, sua dupla soma as cartas da dupla rival.
rules-scoring-with-partner =
    <b>Pontos</b>
    Quando você bate, sua dupla soma as cartas da dupla rival e as que sobraram na sua.
rules-scoring-individual =
    <b>Pontos</b>
    Quando você bate, soma todas as outras mãos.
rules-values =
    0–9: o número da carta
    ⊘ ⇄ +2: 20 pontos
    🌈 🌈+4: 50 pontos
rules-without-teams =
    <b>Cada um por si</b>
    De 2 a 10 pessoas. Quem bate soma todas as outras mãos. Com duas pessoas, ⇄ funciona como ⊘.
rules-clock =
    <b>Ausência e abandono</b>
    Você tem { $time } por jogada. Se o tempo acabar, você compra e passa. Na segunda vez seguida, o computador joga no seu lugar até você voltar. Com todo mundo ausente, a partida pausa, e fecha sem resultado se ninguém voltar. Sair, ou fazer menos da metade das suas jogadas, conta como derrota e não rende nada.
rules-no-clock =
    <b>Ausência e abandono</b>
    Aqui, contra o computador, você joga sem relógio. A partida espera uma semana por você, e depois fecha sem resultado. Sair conta como derrota e não rende nada.
button-play = Jogar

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

## /stats

stats-level = <b>{ $xp } XP</b> · nível { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Ranking do mês: { $rank }º lugar ({ $score } XP)
stats-month-unranked = Ranking do mês: ainda sem posição
stats-skill = Habilidade: { $rank }º lugar (rating { $score })
stats-skill-unranked = Habilidade: jogue contra pessoas, em um grupo ou com /convidar ou /rapido
stats-ranks-hidden = Rankings globais: só no privado
stats-matches = Partidas: { $matches } · vitórias: { $wins } ({ $rate }%)
stats-streak = Vitórias seguidas: { $streak } · recorde { $best }
stats-best-round = Melhor rodada: { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
}
stats-bluffs = Blefes: { $away ->
    [1] { $away } colou
   *[other] { $away } colaram
} · { $caught ->
    [1] { $caught } descoberto
   *[other] { $caught } descobertos
}
stats-challenges = Duvidou do +4 e acertou: { $won }
stats-ultima = Última: { $calls ->
    [1] { $calls } aviso
   *[other] { $calls } avisos
} · { $catches ->
    [1] { $catches } flagra
   *[other] { $catches } flagras
}
stats-goals = Desafios concluídos: { $count }
stats-partner = Melhor dupla: { $name }
stats-partner-hidden = Melhor dupla: <i>nome oculto</i>
stats-never-played = Você ainda não terminou nenhuma partida. Veja como é em /aprender, ou comece com /jogar!
picture-level = Nível
picture-results = Últimos resultados
picture-rating = Rating
picture-unrated = Ainda sem rating
picture-private = Só no privado
level-newcomer = Iniciante
level-apprentice = Aprendiz
level-regular = De casa
level-tactician = Estrategista
level-veteran = Velha guarda
level-ace = Ás
level-master = Craque
level-grandmaster = Fenômeno
level-legend = Lenda

## /ranking

ranking-month = 🏆 <b>XP do mês</b> · { $scope }
ranking-skill = 🧠 <b>Habilidade geral</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = ainda sem posição
ranking-empty-month = Ninguém terminou uma partida este mês.
ranking-empty-skill = Ninguém tem rating ainda. Precisa de uma partida com pessoas dos dois lados.
ranking-page = Página { $page } de { $pages }
ranking-own-hidden = Seu nome está oculto, então só você vê sua posição.
ranking-not-yours = Esse ranking é de outra pessoa. Mande /ranking para ver o seu.
button-ranking-month = Este mês
button-ranking-skill = Habilidade
button-ranking-group = Este grupo
button-ranking-global = Global
button-hide-name = Ocultar nome
button-show-name = Mostrar nome

## /challenges

challenges = 🎯 <b>Desafios</b> · { $name }
challenges-daily = <b>Hoje</b> · novos em { $time }
challenges-weekly = <b>Esta semana</b> · novo em { $time }
challenges-count = <i>Só contam as partidas que você joga até o fim, quando terminam. Não contam as cartas que você compra podendo jogar, nem as jogadas feitas no seu lugar.</i>
challenge-finish-matches = Termine { $goal } partidas
challenge-win-rounds = Vença { $goal } rodadas
challenge-play-red = Jogue { $goal } cartas vermelhas
challenge-play-blue = Jogue { $goal } cartas azuis
challenge-play-green = Jogue { $goal } cartas verdes
challenge-play-yellow = Jogue { $goal } cartas amarelas
challenge-switch-colour = Mude a cor { $goal } vezes sem Coringa
challenge-call-ultima = Fale Última em { $goal } rodadas
challenge-win-match = Vença uma partida
challenge-score-points = Faça { $goal } pontos
challenge-go-out = Feche uma rodada com a sua última carta
challenge-play-skips = Jogue { $goal } Bloqueios
challenge-play-reverses = Jogue { $goal } cartas Inverter
challenge-play-plus-twos = Jogue { $goal } cartas +2
challenge-play-wilds = Jogue { $goal } Coringas simples
challenge-play-honest-fours = Jogue { $goal } cartas +4 sem blefar
challenge-play-drawn = Sem jogada, compre uma carta e jogue na hora, { $goal } vezes
challenge-play-twins = Jogue uma carta sobre outra igual { $goal } vezes
challenge-pass-on-plus-two = Rebata { $goal } vezes um +2
challenge-stop-rivals = Jogue { $goal } vezes ⊘, +2 ou +4 contra rivais com uma ou duas cartas
challenge-win-big-rounds = Vença { $goal } rodadas de 50 pontos ou mais
challenge-catch-ultima = Pegue alguém do outro lado que não falou Última
challenge-week-play-days = Termine uma partida em { $goal } dias diferentes
challenge-week-win-matches = Vença { $goal } partidas
challenge-week-win-rounds = Vença { $goal } rodadas
challenge-week-score-points = Faça { $goal } pontos
challenge-week-go-out-on-special = Bata { $goal } vezes com uma carta especial
challenge-week-get-away-with-bluff = Blefe sem ninguém duvidar
challenge-week-go-out-on-four = Bata com um +4
challenge-week-catch-bluff = Descubra um blefe

achievements = <b>Conquistas</b> · { $earned } de { $total }
achievements-so-far = { $progress } até agora
achievement-first-match = Estreia
achievement-first-match-goal = termine uma partida
achievement-first-win = Primeira Vitória
achievement-first-win-goal = vença uma partida
achievement-hundred-matches = Clube dos Cem
achievement-hundred-matches-goal = termine { $goal } partidas
achievement-beat-people = Terror da Mesa
achievement-beat-people-goal = vença { $goal } partidas contra pessoas
achievement-win-streak = Pegando Fogo
achievement-win-streak-goal = vença { $goal } partidas seguidas
achievement-days-running = Batendo Ponto
achievement-days-running-goal = jogue { $goal } dias seguidos
achievement-huge-round = Bolada
achievement-huge-round-goal = faça { $goal } pontos em uma rodada
achievement-shutout = Lavada
achievement-shutout-goal = vença uma partida de duas ou mais rodadas sem perder nenhuma
achievement-comeback = De Virada
achievement-comeback-goal = vença depois de ficar 50 pontos atrás
achievement-long-chain = Bola de Neve
achievement-long-chain-goal = leve uma sequência de +2 a 6 cartas
achievement-bluffer = Cara de Pau
achievement-bluffer-goal = blefe { $goal } vezes sem ninguém duvidar
achievement-lie-detector = Detector de Mentiras
achievement-lie-detector-goal = descubra { $goal } blefes
achievement-quick-finger = Gatilho Rápido
achievement-quick-finger-goal = pegue { $goal } rivais na Última

## /shop

shop =
    🛍 <b>Loja</b> · { $name }
    Você tem { $coins ->
        [1] { $coins } moeda
       *[other] { $coins } moedas
    } 🪙
shop-hint = Emblemas e títulos para o nome, temas para a mesa. Ganhe moedas nos /desafios.
button-plain-name = Só o nome
name-now-plain = Você está sem emblema nem título. Toque em um dos seus para usar.
item-clover = Trevo
item-sardine = Sardinha
item-rooster = Galo
item-fox = Raposa
item-top-hat = Cartola
item-crown = Coroa
item-lucky = Pé-Quente
item-night-owl = Corujão
item-poker-face = Impassível
item-card-shark = Tubarão
item-big-bad = Lobo Mau
item-classic = Clássico
item-azulejo = Azulejo
item-midnight = Meia-noite
item-sunset = Pôr do sol

## /privacy and /export

private-only = Esse comando é para a nossa conversa privada. Mande por lá.
privacy-what =
    🔒 <b>O que eu guardo</b>
    Seu id do Telegram, primeiro nome e idioma; seus ajustes, resultados, moedas e compras; e suas partidas, com as jogadas e os grupos. Não guardo nomes de usuário nem números de telefone, nem mensagens depois de tratá-las.
    Quem joga vê seu nome e seus pontos. Em /ranking dá para ocultar o nome nos rankings globais e nas partidas rápidas.
privacy-how-long =
    <b>Por quanto tempo</b>
    Seu nome e seu progresso ficam até você excluir.
privacy-for-good = As partidas terminadas de um grupo ficam para sempre, sem o seu id se você o excluir.
privacy-days = As jogadas de uma partida terminada são excluídas depois de { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}.
privacy-measures = Se quem cuida do bot banir você, trocar seu nome ou excluir seus dados, isso fica registrado, com o seu id.
privacy-rights =
    /exportar manda uma cópia dos seus dados.
    /esquecer exclui os dados.
privacy-contact =
    <b>Com quem falar</b>
    Com quem cuida do bot: { $contact }
privacy-no-contact =
    <b>Com quem falar</b>
    Com quem cuida do bot, que não deixou contato aqui. Veja o perfil do bot, ou pergunte a quem o indicou.
export = Seus dados. /privacidade explica, /rever manda as jogadas da sua última partida, e /esquecer exclui os dados.

## /report

report-whom = 🚩 Quem você quer denunciar a quem cuida do bot? Estes nomes são das suas mesas e do ranking.
report-nobody = Não achei ninguém para denunciar nas suas mesas nem no ranking.
report-by-name = Para procurar alguém, inclua parte do nome: <code>/reportar Ana</code>
report-hidden = Nome oculto
report-why = 🚩 Denunciar <b>{ $name }</b> por quê? Quem cuida do bot vê que foi você. A pessoa denunciada não.
button-report-name = Nome
button-report-conduct = Conduta
report-sent = Sua denúncia chegou a quem cuida do bot.
report-no-owners = Quem cuida deste bot não recebe denúncias aqui, então ninguém leria a sua. Na mesa de um grupo, /expulsar tira alguém.
report-undelivered = Não consegui falar com quem cuida do bot. Tente mais tarde.
report-too-many = Você acabou de mandar várias denúncias. Tente de novo em uma hora.
report-repeated = Você já denunciou essa pessoa.
report-too-old = Essa lista está desatualizada. Mande /reportar de novo.
reported-name = 🚩 { $name } ({ $id }) denuncia este nome:
reported-conduct = 🚩 { $name } ({ $id }) denuncia a conduta desta pessoa:

## What players are told of the owners' measures

banned = Quem cuida do bot baniu você das mesas e dos rankings. /privacidade diz com quem falar.
maintenance = 🔧 O bot está em manutenção, então não dá para começar partidas. As que já começaram vão até o fim. Tente mais tarde.

## /admin, for the bot's owners

admin-in-maintenance = 🔧 <b>Em manutenção</b>
admin-played = <b>{ $span }</b> · pessoas: { $people } · partidas: { $matches }
admin-this-day = Hoje
admin-this-week = Esta semana
admin-this-month = Este mês
admin-load =
    Pessoas: { $people } · na mesa: { $seated } · mesas: { $tables }
    Ritmo: { $calls_a_second } por segundo · fila: { $queue_seconds } s
admin-errors =
    Rodando há { $time }
    Erros: { $errors } · avisos: { $warnings } · 429: { $flood_waits }
picture-people = Pessoas que jogaram
picture-matches = Partidas
button-span-day = Dias
button-span-week = Semanas
button-span-month = Meses
button-admin-people = Pessoas
button-admin-tables = Mesas
button-admin-record = Registro
button-refresh = Atualizar
button-yes = Sim
admin-leaders = <b>No topo do ranking</b>
admin-found = <b>Os nomes mais parecidos</b>
admin-none-found = Ninguém tem isso no nome.
admin-how-to-find = Para achar alguém, inclua o id ou parte do nome: <code>/admin Ana</code>
admin-needs-id = Precisa do id numérico da pessoa, como em /ban 123456789. /admin com um nome acha o id.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Não tem nome nem progresso guardados com este id.
admin-is-banned = 🚫 Fora de todas as mesas e rankings.
admin-has-given-name = ✏️ O nome original foi trocado.
admin-is-seated = Na mesa <code>{ $table }</code>.
admin-tables = <b>Mesas abertas.</b> Toque em uma para encerrar.
admin-no-tables = Nenhuma mesa está aberta.
admin-table =
    <code>{ $table }</code> · { $stage }
    { $group } · { $names }
admin-lobby = Sem começar
admin-no-group = Sem grupo
admin-record = <b>Medidas tomadas</b> · UTC
admin-no-record = Nenhuma medida foi tomada ainda.
admin-entry =
    <b>{ $what }</b>
    { $when } · por { $owner }
admin-question-over = Essa pergunta não está mais aberta. O registro em /admin mostra o que foi feito.
already-so = Já estava assim, então não tinha nada a fazer.
owner-not-banned = Não dá para banir quem cuida do bot.
button-ban = Banir
button-unban = Desbanir
button-replace-name = Trocar nome
button-restore-name = Restaurar nome
button-erase = Excluir dados
button-close-table = Encerrar mesa
button-start-maintenance = Iniciar manutenção
button-stop-maintenance = Encerrar manutenção
ask-ban = Banir esta pessoa? Ela perde o lugar, e fica fora de todas as mesas e rankings até você desbanir.
ask-unban = Desbanir esta pessoa? Ela volta a jogar, e os pontos voltam aos rankings.
ask-replace-name = Trocar este nome por um neutro? Ele fica, mesmo que a pessoa mude de nome no Telegram ou exclua os dados.
ask-restore-name = Deixar esta pessoa usar o nome do Telegram? Ele volta no próximo comando ou toque dela.
ask-erase = Excluir nome, nível, moedas, compras e resultados desta pessoa? Ela perde o lugar, mas não é banida. Não dá para desfazer.
ask-close-table = Encerrar esta mesa sem resultado? Não dá para desfazer.
ask-start-maintenance = Iniciar a manutenção? Nenhuma mesa abre nem começa até você encerrar, mesmo que o bot reinicie. As partidas em andamento vão até o fim.
ask-stop-maintenance = Encerrar a manutenção, para as mesas voltarem a abrir?
done-ban = Pessoa banida
done-unban = Pessoa desbanida
done-replace-name = Nome trocado
done-restore-name = Nome original liberado
done-erase = Dados excluídos
done-close-table = Mesa encerrada
done-start-maintenance = Manutenção iniciada
done-stop-maintenance = Manutenção encerrada
