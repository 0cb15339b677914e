### European Portuguese, written by a language model. See en.ftl and docs/languages.md.
###
### Telegram shows this file's menus and descriptions in Brazil too.

language-name = Português

## The bot's profile and menus

bot-about = O jogo de cartas Mau-Mau. Para jogar com amigos num grupo, ou contra o computador.
bot-description =
    O Mau-Mau é um jogo de cartas rápido: seguir a cor ou o número, encadear os +2, arriscar um +4 e dizer «Última» antes de todos.

    Em pares ou cada um por si, num grupo ou aqui mesmo contra o computador.

command-play = Jogar uma partida
command-hand = Ver as minhas cartas
command-table = Ver a mesa
command-stats = Nível e resultados
command-challenges = Os desafios de hoje
command-ranking = Quem joga melhor
command-shop = Gastar moedas
command-rules = Como se joga
command-settings = Idioma e regras da casa
command-leave = Deixar o meu lugar
command-end = Fechar a mesa sem resultado
command-kick = Tirar alguém da mesa
command-notify = Receber aviso da próxima partida
command-replay = A última partida, para conferir
command-forget = Apagar os meus dados
command-help = Todos os comandos
command-start = Boas-vindas

## Guides

welcome =
    🌈 <b>Boas-vindas ao Mau-Mau!</b>

    Livra-te das cartas antes dos outros. Encadeia os +2, faz bluff com um +4 e não te esqueças de tocar em Última.

    Joga já contra o computador, ou adiciona-me a um grupo e escreve lá /jogar.
welcome-group =
    🌈 <b>Chegou o Mau-Mau!</b>
    Escrevam /jogar@{ $bot } para abrir uma mesa. Cada pessoa recebe as cartas em privado, e o computador ocupa os lugares vazios.
help = <b>Comandos do Mau-Mau</b>
help-more =
    /jogar é para dois pares. Para 2 a 10 pessoas, cada uma por si, escreve
    <code>/jogar individual</code>
not-understood = Só percebo comandos. Experimenta /jogar, ou /ajuda para os veres todos.
rules-deck =
    <b>O baralho: 108 cartas</b>
    ×2 quer dizer duas de cada.
    = 20 quer dizer 20 pontos cada.
    🔴 vermelho · 🔷 azul
    💚 verde · ⭐ amarelo
    ⊘ Saltar a vez · ⇄ Inverter sentido
    🌈 Curinga · 🌈+4 Trunfo +4
rules =
    <b>Como se joga ao Mau-Mau</b>
    Jogam dois pares, com sete cartas por pessoa. Vence a partida a equipa que chegar primeiro aos 100 pontos.

    <b>Na tua vez</b>
    Joga uma carta com a cor, o número ou o símbolo da que está na mesa. Ou compra uma: se servir, podes jogá-la logo.

    <b>Cartas especiais</b>
    ⊘ Quem vem a seguir perde a vez.
    ⇄ O jogo muda de sentido.
    +2 Quem vem a seguir compra duas e perde a vez, ou encadeia outra +2 e passa a dívida toda adiante.
    🌈 O Curinga serve sempre, e escolhe a cor.
    🌈+4 O Trunfo +4 também, e quem vem a seguir compra quatro e perde a vez.

    <b>Bluff</b>
    O Trunfo +4 só é limpo se mais nenhuma carta tua servia. Quem o recebe pode denunciar-te. Se era bluff, as quatro são para ti e essa pessoa joga. Se era limpo, ela compra seis.

    <b>Última</b>
    Ficaste com uma carta? Toca em Última antes dos outros, ou compras duas. Para não arriscares, toca na tua vez, ainda com duas na mão. Depois de um toque em falso, ficas dois segundos sem poder apanhar ninguém.

    <b>Pontos</b>
    Se ficares sem cartas, ganhas a ronda e a tua equipa soma as mãos adversárias.
    0–9: o número da carta
    ⊘ ⇄ +2: 20 pontos
    🌈 🌈+4: 50 pontos

    <b>Cada um por si</b>
    De 2 a 10 pessoas. Quem ganha a ronda soma todas as outras mãos. A dois, ⇄ vale como ⊘.

    <b>Ausências e abandonos</b>
    Se o tempo acabar, compras e passas. À segunda vez seguida, o computador joga por ti até voltares. Abandonar, ou fazer menos de metade das tuas jogadas, conta como derrota e não dá nada.

## Small words

you = Tu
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
lobby-hint-private = Escolhe a mesa que queres e toca em Começar.
lobby-started = 🌈 A partida começou. As cartas seguiram em privado.
button-join = Entrar
button-start = Começar
button-stand = Levantar-me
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
on-the-table = Na mesa: { $card }
your-hand = A tua mão: { $cards }
your-turn = 👉 <b>É a tua vez</b> · { $time }
their-turn = ⏳ É a vez de { $name }
their-turn-debt = ⏳ { $name } tem de responder ao { $card } ou comprar { $debt }
their-turn-four = ⏳ { $name } pode aceitar ou denunciar o +4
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
race-partner = ✋ <b>Não toques em Última:</b> { $name }, da tua equipa, compraria { $penalty }.
race-table = ❗ <b>{ $name } não disse Última!</b>
you-are-away = 💤 <b>O computador está a jogar por ti.</b> Toca em «Voltei» para retomar.
next-deal = A baralhar para a próxima ronda…
latecomers = À espera da próxima ronda: { $names }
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
you-left = Estás fora desta partida, o que conta como derrota. /jogar começa outra.
you-were-excused = Tiraram-te desta partida, que não conta para ti.
you-were-removed = Tiraram-te desta partida. Se o teu lugar ganhar, a vitória continua a ser tua.

button-draw = Comprar
button-draw-debt = Comprar { $debt }
button-pass = Passar
button-accept = Aceitar
button-challenge = Denunciar

button-back = Voltei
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
match-won-alone = 🏆 <b>{ $team } ganha a partida!</b>
match-won-pair = 🏆 <b>{ $team } ganham a partida!</b>
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = perícia { $change }
gain-left = saiu ou esteve ausente, e não ganha nada
gain-uncounted = não conta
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
closed-chat-lost = Já não consigo escrever no teu grupo, por isso a mesa fechou sem resultado. Podes /jogar noutro lado.
closed-left-for-group = Entraste na mesa de um grupo, por isso esta partida acabou, sem penalização.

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
seated-elsewhere = Já tens lugar noutra mesa. Deixa-o primeiro com /sair.
not-a-member = Essa mesa é só para membros do grupo.
anonymous = Não sei quem és enquanto escreves em modo anónimo ou como canal.
play-usage = Escreve /jogar para jogar em pares, ou /jogar individual para cada um por si.
table-exists = Já há aqui uma mesa. Vê-a com /mesa.
table-closed = Essa mesa já fechou. /jogar abre outra.
no-table = Não há aqui nenhuma mesa. /jogar abre uma.
not-playing = Não estás em nenhuma mesa. /jogar começa uma partida.
no-hand-yet = Tens lugar, mas as tuas cartas ainda não foram dadas.
too-many-lobbies = Há demasiadas mesas à espera. Tenta daqui a uns minutos.
too-many-lobbies-here = Um grupo só pode ter { $limit } mesas à espera. Começa uma, ou fecha-a com /terminar.
rematch-too-old = Já é tarde para essa desforra. /jogar abre uma mesa nova.
rematch-not-yours = A desforra é para quem jogou. /jogar abre uma mesa para toda a gente.
stale-tap = Esse botão está desatualizado, e nada mudou.
not-your-button = Esse botão é de outra pessoa.
welcome-back = Ainda bem que voltaste!
ultima-called = Última! Já ninguém te apanha.
ultima-caught = Apanhaste! { $name } compra duas.
ultima-missed = Agora não: Última é para quando alguém fica só com uma carta. Ficas 2 segundos sem poder apanhar ninguém.
ultima-too-soon = Tocaste há muito pouco. Espera 2 segundos.
slow-down = Tanta coisa de uma vez! Espera um minuto e tenta de novo.
try-again = Não deu, e nada mudou. Tenta outra vez.
groups-only = Esse comando é para grupos.
admins-only = Só quem administra o grupo pode mudar isto.
saved = Guardado.
cancelled = Cancelado. Nada mudou.
vote-counted = Feito.
end-not-allowed = Só pode fechar esta mesa quem joga, de comum acordo, ou quem administra o grupo e não está a jogar.
kick-not-allowed = Só quem administra o grupo, ou a maioria de quem joga, pode expulsar alguém.
kick-not-seated = Essa pessoa não está à mesa.
kick-yourself = Para deixares o teu lugar, escreve /sair.
no-replay = Ainda não há nenhuma partida acabada para rever.
replay-outdated = As jogadas da última partida já não batem certo com as regras do bot, por isso não dá para a rever.
forget-while-seated = Estás numa mesa. Acaba a partida, ou usa primeiro /sair.
name-now-hidden = O teu nome deixou de aparecer nos rankings globais.
name-now-shown = O teu nome já aparece nos rankings globais.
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
refused-no-latecomers = Esta partida em pares já começou.
refused-no-way-back = Saíste desta partida, e não podes voltar a entrar.
refused-too-many-for-pairs = Em pares jogam quatro, e há mais gente à mesa.
refused-too-few-to-kick = Um só voto não expulsa quem está a jogar. Pede a quem administra o grupo.
refused-result-is-owed = Houve uma expulsão nesta partida, por isso tem de ir até ao fim.

## Questions

ask-leave = { $name }, queres abandonar a partida? O computador fica com o teu lugar. Não ganhas nada, e conta como derrota.
has-left = { $name } abandonou a partida.
ask-end = 🏳 Fechar esta mesa sem resultado? Falta o acordo de: { $names }
ask-end-who = 🏳 Está a jogar alguém que administra o grupo em modo anónimo, por isso tenho de saber quem pede. Toca se concordares em fechar esta mesa sem resultado.
end-agreed = 🏳 A mesa fechou sem resultado.
ask-kick-whom = Quem deve sair da mesa? Decide quem administra o grupo, ou a maioria dos restantes.
ask-kick-who-asks = Está a jogar alguém que administra o grupo em modo anónimo, por isso tenho de saber quem pede. Toca se quiseres expulsar { $name }.
ask-kick = Expulsar { $name } da mesa? Votos: { $votes } de { $needed }.
kicked = { $name } saiu da mesa por expulsão.
ask-forget = { $name }, queres apagar o teu nome, nível, moedas, compras e resultados? Não podes voltar atrás.
forgotten = O teu nome e o teu progresso foram apagados.
button-leave = Abandonar
button-agree = Concordo
button-kick = Expulsar { $name }
button-forget = Sim, apagar tudo
button-cancel = Cancelar

## /notify and /replay

notify-here = Escrevo-te aqui quando abrir a próxima mesa no teu grupo.
notify-set = 🔔 { $name }, aviso-te em privado quando abrir a próxima mesa do grupo.
notify-open-bot = { $name }, ainda não te consigo escrever. Abre a nossa conversa com este botão, e aviso-te da próxima mesa.
notify-lobby = 🔔 Abriu uma mesa de Mau-Mau em { $group }.
notify-lobby-untitled = 🔔 Abriu uma mesa de Mau-Mau no teu grupo.
button-open-bot = Abrir a conversa
replay =
    A última partida: a semente e todas as jogadas. Para conferir as cartas dadas, corre
    <code>maumau replay { $file }</code>

## Settings

settings-group = ⚙️ <b>Definições do grupo</b> · só admins
settings-private = ⚙️ <b>As tuas definições</b> · nesta conversa
settings-turn = { $time } por jogada
settings-apply = Toca para mudar uma regra, ou o idioma 🌐. Cada partida mantém as regras com que começou.
house-rules = <b>Regras da casa</b>
option-target = Meta: { $value }
option-pace = Ritmo: { $value }
option-level = Computador: { $value }
target-one-round = 1 ronda
pace-fast = Rápido
pace-normal = Normal
pace-relaxed = Calmo
computers-random = À sorte
computers-rule = Simples
computers-expert = Perito
rule-stack-fours = O +4 encadeia com +2 e +4
rule-stack-fours-explained = Um +4 pode responder a um +2 ou a um +4, e nesse caso não se denuncia.
rule-draw-until-fit = Comprar até servir
rule-draw-until-fit-explained = Quem compra continua a comprar até uma carta servir.
rule-no-bluffing = Sem bluff
rule-no-bluffing-explained = Sem bluff: o +4 só se joga quando mais nada serve, e não há denúncias.
rule-partner-scores = As cartas do par também contam
rule-partner-scores-explained = A equipa vencedora soma também as cartas do par.
rule-seven-zero = O 7 troca, o 0 roda
rule-seven-zero-explained = Com um 7, trocas de mão com quem escolheres. Com um 0, todas as mãos rodam um lugar.
button-language-auto = Automático

## /stats

stats-level = <b>{ $xp } XP</b> · nível { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Ranking do mês: { $rank }.º lugar ({ $score } XP)
stats-month-unranked = Ranking do mês: ainda sem lugar
stats-skill = Ranking de perícia: { $rank }.º lugar ({ $score })
stats-skill-unranked = Ranking de perícia: joga contra pessoas
stats-matches = Partidas: { $matches } · vitórias: { $wins } ({ $rate }%)
stats-streak = Vitórias seguidas: { $streak } · recorde { $best }
stats-best-round = Melhor ronda: { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
}
stats-bluffs = Bluffs: { $away ->
    [one] { $away } passou
   *[other] { $away } passaram
} · { $caught ->
    [one] { $caught } apanhado
   *[other] { $caught } apanhados
}
stats-challenges = Denúncias certeiras: { $won }
stats-ultima = Última: { $calls ->
    [one] { $calls } aviso
   *[other] { $calls } avisos
} · { $catches ->
    [one] { $catches } flagrante
   *[other] { $catches } flagrantes
}
stats-goals = Desafios cumpridos: { $count }
stats-partner = Melhor par: { $name }
stats-never-played = Ainda não acabaste nenhuma partida. Começa com /jogar!
picture-level = Nível
picture-results = Últimos resultados
picture-rating = Perícia
picture-unrated = Ainda sem classificação
level-newcomer = Estreante
level-apprentice = Aprendiz
level-regular = Da casa
level-tactician = Estratega
level-veteran = Velha guarda
level-ace = Ás
level-master = Craque
level-grandmaster = Fenómeno
level-legend = Lenda

## /ranking

ranking-month = 🏆 <b>XP do mês</b> · { $scope }
ranking-skill = 🧠 <b>Perícia geral</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = ainda sem lugar
ranking-empty-month = Ninguém acabou uma partida este mês.
ranking-empty-skill = Ainda ninguém tem classificação. É preciso uma partida com pessoas dos dois lados.
ranking-page = Página { $page } de { $pages }
button-ranking-month = Este mês
button-ranking-skill = Perícia
button-ranking-group = Este grupo
button-ranking-global = Global
button-hide-name = Ocultar o meu nome
button-show-name = Mostrar o meu nome

## /challenges

challenges = 🎯 <b>Desafios</b> · { $name }
challenges-daily = <b>Hoje</b> · mudam daqui a { $time }
challenges-weekly = <b>Esta semana</b> · muda daqui a { $time }
challenge-finish-matches = Acaba { $goal } partidas
challenge-win-rounds = Ganha { $goal } rondas
challenge-play-red = Joga { $goal } cartas vermelhas
challenge-play-blue = Joga { $goal } cartas azuis
challenge-play-green = Joga { $goal } cartas verdes
challenge-play-yellow = Joga { $goal } cartas amarelas
challenge-switch-colour = Muda a cor { $goal } vezes sem usar 🌈
challenge-call-ultima = Diz Última em { $goal } rondas
challenge-win-match = Ganha uma partida
challenge-score-points = Soma { $goal } pontos
challenge-go-out = Fecha uma ronda com a tua última carta
challenge-play-skips = Joga { $goal } cartas «saltar a vez»
challenge-play-reverses = Joga { $goal } cartas «inverter sentido»
challenge-play-plus-twos = Joga { $goal } cartas +2
challenge-play-wilds = Joga { $goal } Curingas
challenge-play-honest-fours = Joga { $goal } Trunfos +4 sem bluff
challenge-play-drawn = Sem jogada, compra uma carta e joga-a logo, { $goal } vezes
challenge-play-twins = Joga uma carta sobre outra igual { $goal } vezes
challenge-pass-on-plus-two = Encadeia { $goal } vezes um +2
challenge-stop-rivals = Joga { $goal } vezes ⊘, +2 ou +4 contra rivais com uma ou duas cartas
challenge-win-big-rounds = Ganha { $goal } rondas de 50 pontos ou mais
challenge-catch-ultima = Apanha alguém do outro lado que não diga Última
challenge-week-play-days = Acaba uma partida em { $goal } dias diferentes
challenge-week-win-matches = Ganha { $goal } partidas
challenge-week-win-rounds = Ganha { $goal } rondas
challenge-week-score-points = Soma { $goal } pontos
challenge-week-go-out-on-special = Fecha { $goal } rondas com uma carta especial
challenge-week-get-away-with-bluff = Faz um bluff sem que te denunciem
challenge-week-go-out-on-four = Fecha uma ronda com um Trunfo +4
challenge-week-catch-bluff = Denuncia um bluff e acerta

achievements = <b>Conquistas</b> · { $earned } de { $total }
achievements-so-far = vais em { $progress }
achievement-first-match = Estreia
achievement-first-match-goal = acaba uma partida
achievement-first-win = Primeira Vitória
achievement-first-win-goal = ganha uma partida
achievement-hundred-matches = Centenário
achievement-hundred-matches-goal = acaba { $goal } partidas
achievement-beat-people = Terror da Mesa
achievement-beat-people-goal = ganha { $goal } partidas contra pessoas
achievement-win-streak = Imparável
achievement-win-streak-goal = ganha { $goal } partidas seguidas
achievement-days-running = Fiel
achievement-days-running-goal = joga { $goal } dias seguidos
achievement-huge-round = Sorte Grande
achievement-huge-round-goal = soma { $goal } pontos numa ronda
achievement-shutout = Capote
achievement-shutout-goal = ganha uma partida de duas ou mais rondas sem perder nenhuma
achievement-comeback = Reviravolta
achievement-comeback-goal = ganha depois de estares a perder por 50
achievement-long-chain = Reação em Cadeia
achievement-long-chain-goal = leva uma cadeia de +2 às 6 cartas
achievement-bluffer = Muita Lábia
achievement-bluffer-goal = faz { $goal } bluffs sem denúncia
achievement-lie-detector = Polígrafo
achievement-lie-detector-goal = apanha { $goal } bluffs
achievement-quick-finger = Dedo Rápido
achievement-quick-finger-goal = apanha { $goal } rivais na Última

## /shop

shop =
    🛍 <b>Loja</b> · { $name }
    Tens { $coins ->
        [one] { $coins } moeda
       *[other] { $coins } moedas
    } 🪙
shop-hint =
    🍀 <b>Emblemas</b> ficam ao lado do teu nome.
    🏷 <b>Títulos</b> aparecem ao abrir a mesa, nos rankings e em /estatisticas.
    🎨 <b>Temas</b> decoram as mesas que abres e as tuas /estatisticas.

    Toca num preço para comprar, ou no que já tens para pôr e tirar. As moedas vêm dos /desafios, e só mudam o aspeto.
item-clover = Trevo
item-sardine = Sardinha
item-rooster = Galo
item-fox = Raposa
item-top-hat = Cartola
item-crown = Coroa
item-lucky = Boa Estrela
item-night-owl = Coruja
item-poker-face = Impassível
item-card-shark = Tubarão
item-big-bad = Lobo Mau
item-classic = Clássico
item-azulejo = Azulejo
item-midnight = Meia-noite
item-sunset = Pôr do sol
