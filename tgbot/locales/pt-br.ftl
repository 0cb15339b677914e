### Brazilian Portuguese, written by a language model. See en.ftl and docs/languages.md.
###
### Brazil's plural rule puts zero with one, but people write "0 cartas": hence [1], not [one].

language-name = Português (BR)

## The bot's profile and menus. Telegram has one Portuguese menu, and takes it from pt.ftl.

bot-about = Mau-Mau, o jogo de cartas. Jogue com a galera no grupo ou contra o computador.
bot-description =
    Mau-Mau é um jogo de cartas rapidinho: siga a cor ou o número, acumule +2, blefe com o +4 e aperte Última antes de todo mundo.

    Jogue em duplas ou cada um por si, em um grupo ou aqui mesmo contra o computador.

command-play = Jogar uma partida
command-hand = Ver minhas cartas
command-table = Ver a mesa
command-stats = Meu nível e meus números
command-challenges = Desafios de hoje
command-ranking = Quem joga melhor
command-shop = Gastar moedas
command-rules = Como jogar
command-settings = Idioma e regras da casa
command-leave = Sair da mesa
command-end = Encerrar a mesa sem resultado
command-kick = Tirar alguém da mesa
command-notify = Me avisar da próxima partida
command-replay = A última partida, para conferir
command-forget = Excluir meus dados
command-help = Todos os comandos
command-start = Boas-vindas

## Guides

welcome =
    🌈 <b>Boas-vindas ao Mau-Mau!</b>

    Acabe com suas cartas antes de todo mundo. Acumule +2, blefe com o +4 e não esqueça de apertar Última.

    Jogue agora contra o computador, ou me adicione a um grupo e mande /jogar por lá.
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
rules =
    <b>Como jogar Mau-Mau</b>
    São duas duplas, com sete cartas para cada pessoa. Vence a dupla que fizer 100 pontos primeiro.

    <b>Na sua vez</b>
    Jogue uma carta com a mesma cor, número ou símbolo da que está na mesa. Ou compre uma: se servir, você pode jogar na hora.

    <b>Cartas especiais</b>
    ⊘ Quem vem depois perde a vez.
    ⇄ O jogo muda de sentido.
    +2 Quem vem depois compra duas e perde a vez, ou rebate com outro +2 e passa a conta toda para a frente.
    🌈 Serve sempre, e você escolhe a cor.
    🌈+4 Igual, e quem vem depois compra quatro e perde a vez.

    <b>Blefe</b>
    O +4 só é honesto se você não tinha outra carta para jogar. Quem recebe pode duvidar. Se era blefe, você compra as quatro e a pessoa joga. Se era honesto, ela compra seis.

    <b>Última</b>
    Ficou com uma carta só? Aperte Última antes dos outros, ou compre duas. Para garantir, aperte na sua vez, ainda com duas na mão. Quem aperta à toa fica dois segundos sem poder pegar ninguém.

    <b>Pontos</b>
    Quando você bate, sua dupla soma as cartas da dupla rival.
    0–9: o número da carta
    ⊘ ⇄ +2: 20 pontos
    🌈 🌈+4: 50 pontos

    <b>Cada um por si</b>
    De 2 a 10 pessoas. Quem bate soma todas as outras mãos. Com duas pessoas, ⇄ funciona como ⊘.

    <b>Ausência e abandono</b>
    Se o tempo acabar, você compra e passa. Na segunda vez seguida, o computador joga no seu lugar até você voltar. Sair, ou fazer menos da metade das suas jogadas, conta como derrota e não rende nada.

## Small words

you = Você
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
lobby-hint-private = Monte a mesa do seu jeito e toque em Começar.
lobby-started = 🌈 A partida começou. As cartas estão no privado.
button-join = Entrar
button-start = Começar
button-stand = Levantar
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
on-the-table = Na mesa: { $card }
your-hand = Sua mão: { $cards }
your-turn = 👉 <b>Sua vez</b> · { $time }
their-turn = ⏳ Vez de { $name }
their-turn-debt = ⏳ { $name } rebate o { $card } ou compra { $debt }
their-turn-four = ⏳ { $name } pode aceitar o +4 ou duvidar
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
race-partner = ✋ <b>Não aperte Última:</b> { $name }, sua dupla, compraria { $penalty }.
race-table = ❗ <b>{ $name } não falou Última!</b>
you-are-away = 💤 <b>O computador está jogando por você.</b> Toque em “Voltei” para reassumir.
next-deal = Embaralhando para a próxima rodada…
latecomers = Esperando a próxima rodada: { $names }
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
you-left = Você está fora desta partida, e isso conta como derrota. /jogar começa outra.
you-were-excused = Tiraram você desta partida. Ela não conta para você.
you-were-removed = Tiraram você desta partida. Se o seu lugar vencer, a vitória ainda é sua.

button-draw = Comprar
button-draw-debt = Comprar { $debt }
button-pass = Passar
button-accept = Aceitar
button-challenge = Duvidar

button-back = Voltei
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
match-won-alone = 🏆 <b>{ $team } venceu a partida!</b>
match-won-pair = 🏆 <b>{ $team } venceram a partida!</b>
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = rating { $change }
gain-left = saiu ou ficou ausente, e não ganha nada
gain-uncounted = não conta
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
closed-chat-lost = Não consigo mais escrever no seu grupo, então a mesa fechou sem resultado. Você pode /jogar em outro lugar.
closed-left-for-group = Você entrou na mesa de um grupo, então esta partida acabou, sem punição.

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
seated-elsewhere = Você já está em outra mesa. Mande /sair primeiro.
not-a-member = Essa mesa é só para membros do grupo.
anonymous = Não sei quem é você enquanto escreve no modo anônimo ou como canal.
play-usage = Mande /jogar para duplas, ou /jogar individual para cada um por si.
table-exists = Já tem uma mesa aqui. Veja com /mesa.
table-closed = Essa mesa já fechou. /jogar abre outra.
no-table = Não tem mesa aqui. /jogar abre uma.
not-playing = Você não está em nenhuma mesa. /jogar começa uma partida.
no-hand-yet = Você está na mesa, mas suas cartas ainda não foram distribuídas.
too-many-lobbies = Tem mesas demais esperando agora. Tente de novo em alguns minutos.
too-many-lobbies-here = Um grupo só pode ter { $limit } mesas esperando. Comece uma, ou encerre com /terminar.
rematch-too-old = Essa revanche já expirou. /jogar abre uma mesa nova.
rematch-not-yours = A revanche é para quem jogou. /jogar abre uma mesa para todo mundo.
stale-tap = Esse botão está desatualizado, e nada mudou.
not-your-button = Esse botão é de outra pessoa.
welcome-back = Que bom que você voltou!
ultima-called = Última! Agora ninguém te pega.
ultima-caught = Pegou! { $name } compra duas.
ultima-missed = Agora não: Última é para quando alguém fica com uma carta só. Você fica 2 segundos sem poder pegar ninguém.
ultima-too-soon = Você acabou de apertar. Espere 2 segundos.
slow-down = Muita coisa de uma vez! Espere um minuto e tente de novo.
try-again = Não deu certo, e nada mudou. Tente de novo.
groups-only = Esse comando é para grupos.
admins-only = Só admins do grupo podem mudar isso.
saved = Salvo.
cancelled = Cancelado. Nada mudou.
vote-counted = Pronto.
end-not-allowed = Para encerrar a mesa, precisa do acordo de quem joga, ou de admin que não esteja jogando.
kick-not-allowed = Só admins, ou a maioria de quem joga, podem expulsar alguém.
kick-not-seated = Essa pessoa não está na mesa.
kick-yourself = Para deixar seu lugar, mande /sair.
no-replay = Ainda não tem partida terminada para rever.
replay-outdated = As jogadas da última partida não batem mais com as regras do bot, então não dá para rever.
forget-while-seated = Você está em uma mesa. Termine a partida, ou mande /sair primeiro.
name-now-hidden = Seu nome não aparece mais nos rankings globais.
name-now-shown = Seu nome agora aparece nos rankings globais.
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
refused-no-latecomers = Esta partida em duplas já começou.
refused-no-way-back = Você saiu desta partida e não pode voltar.
refused-too-many-for-pairs = Em duplas jogam quatro, e tem mais gente na mesa.
refused-too-few-to-kick = Um voto só não expulsa quem está jogando. Peça a quem administra o grupo.
refused-result-is-owed = Houve uma expulsão nesta partida, então ela precisa ir até o fim.

## Questions

ask-leave = { $name }, quer sair da partida? O computador assume seu lugar. Você não ganha nada, e conta como derrota.
has-left = { $name } saiu da partida.
ask-end = 🏳 Encerrar esta mesa sem resultado? Ainda falta o sim de: { $names }
ask-end-who = 🏳 Tem admin jogando no modo anônimo, então preciso saber quem está pedindo. Toque se você concorda em encerrar esta mesa sem resultado.
end-agreed = 🏳 A mesa foi encerrada sem resultado.
ask-kick-whom = Quem deve sair da mesa? Decide quem é admin, ou a maioria das outras pessoas na mesa.
ask-kick-who-asks = Tem admin jogando no modo anônimo, então preciso saber quem está pedindo. Toque se você quer expulsar { $name }.
ask-kick = Expulsar { $name } da mesa? Votos: { $votes } de { $needed }.
kicked = Tiraram { $name } da mesa.
ask-forget = { $name }, quer excluir seu nome, nível, moedas, compras e resultados? Não dá para desfazer.
forgotten = Seu nome e seu progresso foram excluídos.
button-leave = Sair
button-agree = Concordo
button-kick = Expulsar { $name }
button-forget = Sim, excluir tudo
button-cancel = Cancelar

## /notify and /replay

notify-here = Eu aviso aqui quando abrir a próxima mesa no seu grupo.
notify-set = 🔔 { $name }, eu te aviso no privado quando abrir a próxima mesa do grupo.
notify-open-bot = { $name }, ainda não consigo te mandar mensagem. Abra nossa conversa neste botão, e eu aviso da próxima mesa.
notify-lobby = 🔔 Abriu uma mesa de Mau-Mau em { $group }.
notify-lobby-untitled = 🔔 Abriu uma mesa de Mau-Mau no seu grupo.
button-open-bot = Abrir a conversa
replay =
    A última partida: a semente e todas as jogadas. Para conferir as cartas distribuídas, rode
    <code>maumau replay { $file }</code>

## Settings

settings-group = ⚙️ <b>Ajustes do grupo</b> · só admins
settings-private = ⚙️ <b>Seus ajustes</b> · nesta conversa
settings-turn = { $time } por jogada
settings-apply = Toque para mudar uma regra, ou o idioma 🌐. Cada partida mantém as regras com que começou.
house-rules = <b>Regras da casa</b>
option-target = Meta: { $value }
option-pace = Ritmo: { $value }
option-level = Computador: { $value }
target-one-round = 1 rodada
pace-fast = Rápido
pace-normal = Normal
pace-relaxed = Tranquilo
computers-random = Aleatório
computers-rule = Simples
computers-expert = Fera
rule-stack-fours = +4 acumula com +2 e +4
rule-stack-fours-explained = Um +4 pode rebater um +2 ou um +4, e aí ninguém pode duvidar.
rule-draw-until-fit = Comprar até servir
rule-draw-until-fit-explained = Quem compra continua comprando até uma carta servir.
rule-no-bluffing = Sem blefe
rule-no-bluffing-explained = Sem blefe: o +4 só vale quando nada mais serve, e ninguém duvida.
rule-partner-scores = Cartas da dupla também contam
rule-partner-scores-explained = Quem bate soma também as cartas da própria dupla.
rule-seven-zero = 7 troca, 0 gira
rule-seven-zero-explained = Com um 7, você troca de mão com quem quiser. Com um 0, todas as mãos giram um lugar.
button-language-auto = Automático

## /stats

stats-level = <b>{ $xp } XP</b> · nível { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Ranking do mês: { $rank }º lugar ({ $score } XP)
stats-month-unranked = Ranking do mês: ainda sem posição
stats-skill = Habilidade: { $rank }º lugar (rating { $score })
stats-skill-unranked = Habilidade: jogue contra pessoas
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
stats-never-played = Você ainda não terminou nenhuma partida. Comece com /jogar!
picture-level = Nível
picture-results = Últimos resultados
picture-rating = Rating
picture-unrated = Ainda sem rating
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
button-ranking-month = Este mês
button-ranking-skill = Habilidade
button-ranking-group = Este grupo
button-ranking-global = Global
button-hide-name = Ocultar meu nome
button-show-name = Mostrar meu nome

## /challenges

challenges = 🎯 <b>Desafios</b> · { $name }
challenges-daily = <b>Hoje</b> · novos em { $time }
challenges-weekly = <b>Esta semana</b> · novo em { $time }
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
shop-hint =
    🍀 <b>Emblemas</b> ficam ao lado do seu nome.
    🏷 <b>Títulos</b> aparecem ao montar a mesa, nos rankings e em /estatisticas.
    🎨 <b>Temas</b> enfeitam as mesas que você abre e suas /estatisticas.

    Toque em um preço para comprar, ou no que já é seu para usar ou tirar. As moedas vêm dos /desafios, e só mudam o visual.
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
