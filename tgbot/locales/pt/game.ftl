### European Portuguese, written by a language model. See ../README.md.

## Small words

you = Tu
for-you = 🤖 (por ti)
for-them = 🤖 (por { $name })
pair = { $one } e { $other }
colon = :{ " " }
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
forfeit = falta
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } d { $hours } h
colour-red = vermelho
colour-blue = azul
colour-green = verde
colour-yellow = amarelo

## The hand and the table

hand-score = Ronda { $round } · Nós { $us } – { $them } Eles · { $goal }
hand-score-alone = Ronda { $round } · Tens { $points } · { $goal }
on-the-table = Na mesa: { $card }
top-card = Carta de cima: { $card }
your-hand = A tua mão: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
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
prompt-zero = 🔄 Um 0 faz rodar todas as mãos um lugar.
prompt-bluff = ⚠️ O teu +4 seria bluff: se o denunciarem, compras 4.
prompt-call = ☝️ Toca em Última antes de jogares, e ninguém te apanha.
prompt-missed = ⏱ O teu tempo acabou na vez anterior. Se acabar também nesta, o computador fica a jogar por ti.
time-ran-out = ⏱ O teu tempo acabou, e joguei por ti.
race-you = ❗ <b>Toca já em Última!</b> Se alguém se antecipar, compras { $penalty }.
race-rival = ❗ <b>{ $name } não avisou.</b> Antecipa-te: toca em Última para que compre duas!
race-rival-after-call = ❗ <b>{ $name } não avisou.</b> { app-race-after-call }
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
want-to-remove = { $who ->
    [you] 🚪 Votos para te expulsar: { $votes } de { $needed }.
   *[other] 🚪 Votos para expulsar { $name }: { $votes } de { $needed }. Para concordar: /expulsar
}
deal-hash = 🔒 Hash do baralho: <code>{ $hash }</code>
deal-sealed =
    🔒 O baralho está selado.
    A semente tem este hash:
    <code>{ $hash }</code>
deal-seed =
    🔑 Confere com /rever. A semente:
    <code>{ $seed }</code>
nudge = 🔔 É a tua vez!
nudge-four = 🔔 { $name } jogou-te um Trunfo +4!
nudge-away = 🔔 O teu tempo acabou, por isso o computador tomou o teu lugar.
nudge-paused = 🔔 O teu tempo acabou, por isso a partida parou.
hand-moved = ↓ Este ecrã passou mais para baixo.
left-as-loss = Saíste desta partida, e conta como derrota.
left-for-free = Saíste antes da tua primeira jogada, por isso não conta como derrota.
removed-from-match = Tiraram-te desta partida, por votação ou por decisão de um admin ou de quem gere o bot.
you-left = { left-as-loss } /jogar começa outra.
you-left-free = { left-for-free } /jogar começa outra.
you-were-removed-away = Tiraram-te desta partida enquanto estavas ausente, o que conta como derrota. /jogar começa outra.
you-were-excused = { removed-from-match } Não conta para ti.
you-were-removed = { removed-from-match } Se o teu lugar ganhar, a vitória continua a ser tua.

button-draw = Comprar
button-draw-debt = Comprar { $debt }
button-pass = Passar
button-accept = Aceitar
button-challenge = Denunciar

button-back = Voltei
button-my-cards = A minha mão
button-phrases = 💬 Dizer
button-mute = 🔇 Silenciar
button-unmute = 🔈 Voltar a ouvir
phrase-well-played = Boa jogada
phrase-ha-ha = Ah ah
phrase-wow = Uau
phrase-oh-no = Oh, não
phrase-gotcha = Toma lá
phrase-good-game = Bom jogo
phrase-said = { $phrase } · A mesa vê isto com a próxima jogada.
phrase-too-soon = Uma de cada vez. Tenta outra vez daqui a pouco.
phrases-muted = Deixas de ver o que as outras pessoas dizem, em qualquer mesa.
phrases-unmuted = Voltas a ver o que as outras pessoas dizem.
last-call = ⏰ Ainda é a tua vez. Tempo restante: { $time }.
whole-hours = { $hours } h

## A table that closes with no result

never-dealt-in = A partida acabou antes de receberes cartas. Podes entrar na próxima, no grupo.
closed-ended = A mesa fechou sem resultado. /jogar abre outra.
closed-expired = Ninguém começou, por isso a mesa fechou. /jogar abre outra.
closed-queued = Vocês foram procurar rivais, por isso esta mesa fechou.
closed-deserted = Saiu toda a gente, por isso a mesa fechou. /jogar abre outra.
closed-unattended = Ninguém estava a jogar, por isso a mesa fechou sem resultado. /jogar abre outra.
closed-chat-lost = Já não consigo escrever no teu grupo, por isso a mesa fechou antes de começar. Podes /jogar noutro lado.
closed-meanwhile = Esta mesa fechou enquanto eu não te podia escrever. /estatisticas tem os teus resultados, e /jogar começa outra partida.
