### Stats, rankings, challenges, the shop, seasons and history.

## /stats

stats-level = <b>{ $xp } XP</b> · nível { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Ranking do mês: { $rank }º lugar ({ $score } XP)
stats-month-unranked = Ranking do mês: ainda sem posição
stats-skill = Habilidade: { $rank }º lugar (rating { $score })
stats-skill-unranked = Habilidade: jogue contra pessoas até 100 ou mais, em um grupo ou com /convidar ou /rapido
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
stats-goals = Desafios diários e semanais concluídos: { $count }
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
ranking-empty-skill = Ninguém tem rating ainda. Precisa de uma partida até 100 ou mais, com pessoas dos dois lados.
ranking-page = Página { $page } de { $pages }
ranking-own-hidden = Seu nome está oculto, então só você vê sua posição.
ranking-not-yours = Esse ranking é de outra pessoa. Mande /ranking para ver o seu.
button-ranking-month = Mês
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
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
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
achievement-beat-master = Derrubou o Mestre
achievement-beat-master-goal = vença uma partida contra o Mestre, em duplas e sem regras da casa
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
achievement-long-chain-goal = rebata um +2 e faça a conta chegar a 6 cartas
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

## The daily reminder

button-remind = Lembrete diário
button-no-reminder = Sem lembrete
button-keep-reminding = 🔔 Manter os lembretes
button-stop-reminding = 🔕 Parar lembretes
reminder = 🌈 <b>Bora jogar uma?</b> Os desafios de hoje:
reminder-last = Os outros ficaram sem resposta, então este é o último lembrete.
reminder-on = 🔔 Mando um lembrete por volta deste horário, nos dias em que você não tiver jogado. Se { $count } seguidos ficarem sem resposta, eu paro.
reminder-off = 🔕 Não mando mais lembretes.
reminder-where = Dá para mudar isso em /desafios.

## A season

button-season = Placar
button-season-people = Pessoas
button-season-pairs = Duplas
season-people = 📅 <b>Placar</b> · { $month }
season-pairs = 📅 <b>Placar das duplas</b> · { $month }
season-legend = <i>vitórias / partidas · pontos pró–contra</i>
season-legend-abandoned = <i>🚪 saídas ou W.O., que ficam abaixo de uma derrota</i>
season-empty = Ainda não tem resultados. Precisa de uma partida aqui com pessoas dos dois lados.
season-no-pairs = Nenhuma dupla tem resultados. Precisa de duas pessoas do mesmo lado, contra pessoas.
season-over = { $count ->
    [one] 🏆 <b>Quem ganhou em { $month }</b>
   *[other] 🏆 <b>Quem ganhou em { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> ganhou { $won } de { $played }
season-best-pair = 🤝 Melhor dupla: <b>{ $name }</b>, com { $won } de { $played }
season-see-ranking = A tabela completa está no /ranking, em Placar.

## History

history-group = 📜 <b>Histórico deste grupo</b>
history-own = 📜 <b>Seu histórico</b>
history-empty = Não tem partida terminada para mostrar. Comece uma com /jogar!
history-files = Veja a análise de uma partida pelo número, ou toque em 📄 para receber o arquivo.
history-kind = { $kind ->
    [solo] Contra computadores
    [invited] Por convite
    [quick] Partida rápida
    [tournament] Partida de torneio
   *[other] Partida
}
history-outcome = { $outcome ->
    [won] você ganhou
    [lost] você perdeu
    [forfeited] você perdeu por W.O.
    [nothing] não contou para você
   *[left] você saiu
}
history-no-result = Terminou sem resultado
history-left = 🚪 Quem saiu: { $names }
history-nothing = Não contou para: { $names }
history-computer = 🤖 um computador
history-computers = 🤖 Dois computadores
history-nobody-won = Ninguém venceu
history-more = e mais { $count }
history-tournament = 🏆 Torneio · { $pairs ->
    [one] { $pairs } dupla
   *[other] { $pairs } duplas
} · { $rounds ->
    [one] { $rounds } etapa
   *[other] { $rounds } etapas
}
history-place = Sua posição: { $place }º, com { $wins ->
    [1] { $wins } vitória
   *[other] { $wins } vitórias
}
button-newer = ◀ Mais recentes
button-older = Mais antigas ▶

## Replay files

replay-missing = Essa partida não tem arquivo: não foi jogada até o fim, ou não está mais guardada.

## Stats

stats-trophies = 🏆 Torneios vencidos: { $count }
stats-rivals = <b>Rivais</b> (vitórias–derrotas)
stats-levels = <b>Contra o computador</b> (vitórias–derrotas)
stats-form-first = 🎓 Boas escolhas na sua última partida avaliada: { $now }%
stats-form = 🎓 Boas escolhas nas suas últimas { $count } partidas avaliadas: { $bars } de { $before }% para { $now }%
stats-rival-met = em { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
