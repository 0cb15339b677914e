### Brazilian Portuguese, written by a language model. See ../README.md.
###
### Brazil's plural rule puts zero with one, but people write "0 cartas": hence [1], not [one].

## Small words

you = Você
for-you = 🤖 (por você)
for-them = 🤖 (por { $name })
pair = { $one } e { $other }
colon = :{ " " }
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
forfeit = W.O.
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } d { $hours } h
colour-red = vermelho
colour-blue = azul
colour-green = verde
colour-yellow = amarelo

## The hand and the table

hand-score = Rodada { $round } · Nós { $us } – { $them } Eles · { $goal }
hand-score-alone = Rodada { $round } · Você tem { $points } · { $goal }
on-the-table = Na mesa: { $card }
top-card = Carta de cima: { $card }
your-hand = Sua mão: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ Vez de <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> rebate o { $card } ou compra { $debt }
their-turn-four = ⏳ <b>{ $name }</b> pode aceitar o +4 ou duvidar
prompt-stuck = Nenhuma carta serve, então compre.
prompt-drawn = Você comprou { $card }, e serve. Jogue ou passe.
prompt-debt = Você não tem como rebater, então compre { $debt }.
prompt-debt-or-answer = Compre { $debt } e perca a vez, ou rebata com uma carta e passe a conta.
prompt-four =
    <b>Aceitar:</b> você compra { $debt }.
    <b>Duvidar:</b> { $name } compra { $debt } se tinha outra carta para jogar. Se não, você compra { $wrong }.
prompt-four-stack = Ou rebata com o seu +4 e passe a conta.
prompt-seven = ↔ Um 7 troca suas cartas pelas de outra pessoa.
prompt-zero = 🔄 Um 0 faz todas as mãos girarem um lugar.
prompt-bluff = ⚠️ Seu +4 seria blefe: se duvidarem, você compra 4.
prompt-call = ☝️ Aperte Última antes de jogar, e ninguém te pega.
prompt-missed = ⏱ Seu tempo acabou na última vez. Se acabar de novo, o computador assume.
time-ran-out = ⏱ O tempo acabou. Joguei por você.
race-you = ❗ <b>Aperte Última agora!</b> Se alguém apertar antes, você compra { $penalty }.
race-rival = ❗ <b>{ $name } não avisou.</b> Aperte Última primeiro, e { $name } compra duas!
race-rival-after-call = ❗ <b>{ $name } não avisou.</b> { app-race-after-call }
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
want-to-remove = { $who ->
    [you] 🚪 Votos para expulsar você: { $votes } de { $needed }.
   *[other] 🚪 Votos para expulsar { $name }: { $votes } de { $needed }. Para concordar: /expulsar
}
deal-hash = 🔒 Hash do baralho: <code>{ $hash }</code>
deal-sealed =
    🔒 O baralho está lacrado.
    A semente tem este hash:
    <code>{ $hash }</code>
deal-seed =
    🔑 Confira com /rever. A semente:
    <code>{ $seed }</code>
nudge = 🔔 É a sua vez!
nudge-four = 🔔 { $name } jogou um +4 em você!
nudge-away = 🔔 Seu tempo acabou, então o computador assumiu o seu lugar.
nudge-paused = 🔔 Seu tempo acabou, então a partida pausou.
hand-moved = ↓ Esta tela foi mais para baixo.
left-as-loss = Você saiu desta partida, e ela conta como derrota.
left-for-free = Você saiu antes da sua primeira jogada, então não conta como derrota.
removed-from-match = Tiraram você desta partida: um admin, uma votação ou quem cuida do bot.
you-left = { left-as-loss } /jogar começa outra.
you-left-free = { left-for-free } /jogar começa outra.
you-were-removed-away = Tiraram você desta partida enquanto estava ausente, e isso conta como derrota. /jogar começa outra.
you-were-excused = { removed-from-match } Ela não conta para você.
you-were-removed = { removed-from-match } Se o seu lugar vencer, a vitória continua sendo sua.

button-draw = Comprar
button-draw-debt = Comprar { $debt }
button-pass = Passar
button-accept = Aceitar
button-challenge = Duvidar

button-back = Voltei
button-my-cards = Minhas cartas
button-phrases = 💬 Falar
button-mute = 🔇 Silenciar
button-unmute = 🔈 Voltar a ouvir
phrase-well-played = Boa jogada
phrase-ha-ha = Haha
phrase-wow = Uau
phrase-oh-no = Ah, não
phrase-gotcha = Toma essa
phrase-good-game = Bom jogo
phrase-said = { $phrase } · A mesa vê isso com a próxima jogada.
phrase-too-soon = Uma de cada vez. Tente de novo daqui a pouco.
phrases-muted = Você não vê mais o que as outras pessoas falam, em nenhuma mesa.
phrases-unmuted = Você volta a ver o que as outras pessoas falam.
last-call = ⏰ Ainda é a sua vez. Tempo restante: { $time }.
whole-hours = { $hours } h

## A table that closes with no result

never-dealt-in = A partida acabou antes de você receber cartas. Você pode entrar na próxima, no grupo.
closed-ended = A mesa foi encerrada sem resultado. /jogar abre outra.
closed-expired = Ninguém começou, então a mesa fechou. /jogar abre outra.
closed-queued = Vocês foram buscar rivais, então esta mesa fechou.
closed-deserted = Todo mundo saiu, então a mesa fechou. /jogar abre outra.
closed-unattended = Ninguém estava jogando, então a mesa fechou sem resultado. /jogar abre outra.
closed-chat-lost = Não consigo mais escrever no seu grupo, então a mesa fechou antes de começar. Você pode /jogar em outro lugar.
closed-meanwhile = Esta mesa fechou enquanto eu não podia escrever para você. /estatisticas tem seus resultados, e /jogar começa outra partida.
