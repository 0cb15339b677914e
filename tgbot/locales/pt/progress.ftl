### Stats, rankings, challenges, the shop, seasons and history.

## /stats

stats-level = <b>{ $xp } XP</b> · nível { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Ranking do mês: { $rank }.º lugar ({ $score } XP)
stats-month-unranked = Ranking do mês: ainda sem lugar
stats-skill = Ranking de perícia: { $rank }.º lugar ({ $score })
stats-skill-unranked = Ranking de perícia: joga contra pessoas até 100 ou mais, num grupo ou com /convidar ou /rapido
stats-ranks-hidden = Rankings globais: só em privado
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
stats-challenges = Denúncias de +4 certeiras: { $won }
stats-ultima = Última: { $calls ->
    [one] { $calls } aviso
   *[other] { $calls } avisos
} · { $catches ->
    [one] { $catches } flagrante
   *[other] { $catches } flagrantes
}
stats-goals = Desafios cumpridos: { $count }
stats-partner = Melhor par: { $name }
stats-partner-hidden = Melhor par: <i>nome oculto</i>
stats-never-played = Ainda não acabaste nenhuma partida. Vê como é em /aprender, ou começa com /jogar!
picture-level = Nível
picture-results = Últimos resultados
picture-rating = Perícia
picture-unrated = Sem classificação
picture-private = Só em privado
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
ranking-empty-skill = Ainda ninguém está no ranking de perícia. É preciso uma partida até 100 ou mais, com pessoas dos dois lados.
ranking-page = Página { $page } de { $pages }
ranking-own-hidden = O teu nome está oculto, por isso só tu vês o teu lugar.
ranking-not-yours = Esse ranking é de outra pessoa. Escreve /ranking para veres o teu.
button-ranking-month = Mês
button-ranking-skill = Perícia
button-ranking-group = Este grupo
button-ranking-global = Global
button-hide-name = Ocultar o nome
button-show-name = Mostrar o nome

## /challenges

challenges = 🎯 <b>Desafios</b> · { $name }
challenges-daily = <b>Hoje</b> · mudam daqui a { $time }
challenges-weekly = <b>Esta semana</b> · muda daqui a { $time }
challenges-count = <i>Só contam as partidas que jogas até ao fim, quando acabam. Não contam as cartas que compras podendo jogar, nem as jogadas feitas no teu lugar.</i>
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
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Fecha { $goal } rondas com uma carta especial
challenge-week-get-away-with-bluff = Faz um bluff sem que o denunciem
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
achievement-beat-master = Venceu o Mestre
achievement-beat-master-goal = ganha uma partida ao Mestre, em pares e sem regras da casa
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
shop-hint = Emblemas e títulos para o nome, temas para a mesa. Ganha moedas nos /desafios.
button-plain-name = Só o nome
name-now-plain = Estás sem emblema nem título. Toca num dos teus para o pôr.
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

## The daily reminder

button-remind = Lembrete diário
button-no-reminder = Sem lembrete
button-keep-reminding = 🔔 Manter os lembretes
button-stop-reminding = 🔕 Parar os lembretes
reminder = 🌈 <b>Vai uma ronda?</b> Os desafios de hoje:
reminder-last = Os outros ficaram sem resposta, por isso este é o último lembrete.
reminder-on = 🔔 Mando-te um lembrete por volta desta hora, nos dias em que não tiveres jogado. Se { $count } seguidos ficarem sem resposta, paro.
reminder-off = 🔕 Acabaram-se os lembretes.
reminder-where = Podes mudar isso em /desafios.

## A season

button-season = Balanço
button-season-people = Pessoas
button-season-pairs = Pares
season-people = 📅 <b>Balanço</b> · { $month }
season-pairs = 📅 <b>Balanço dos pares</b> · { $month }
season-legend = <i>vitórias / partidas · pontos a favor–contra</i>
season-legend-abandoned = <i>🚪 saídas ou faltas, que ficam abaixo de uma derrota</i>
season-empty = Ainda não há resultados. É preciso uma partida aqui com pessoas dos dois lados.
season-no-pairs = Nenhum par tem resultados. São precisas duas pessoas do mesmo lado, contra pessoas.
season-over = { $count ->
    [one] 🏆 <b>Quem ganhou em { $month }</b>
   *[other] 🏆 <b>Quem ganhou em { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> ganhou { $won } de { $played }
season-best-pair = 🤝 Melhor par: <b>{ $name }</b>, com { $won } de { $played }
season-see-ranking = A tabela completa está em /ranking, em Balanço.

## History

history-group = 📜 <b>Histórico deste grupo</b>
history-own = 📜 <b>O teu histórico</b>
history-empty = Não há partidas acabadas para mostrar. Começa uma com /jogar!
history-files = Vê a análise de uma partida pelo número, ou toca em 📄 para receber o ficheiro.
history-kind = { $kind ->
    [solo] Contra computadores
    [invited] Por convite
    [quick] Partida rápida
    [tournament] Partida de torneio
   *[other] Partida
}
history-outcome = { $outcome ->
    [won] ganhaste
    [lost] perdeste
    [forfeited] perdeste por falta
    [nothing] não contou para ti
   *[left] saíste
}
history-no-result = Terminou sem resultado
history-left = 🚪 Quem saiu: { $names }
history-nothing = Não contou para: { $names }
history-computer = 🤖 um computador
history-computers = 🤖 Dois computadores
history-nobody-won = Ninguém o ganhou
history-more = e mais { $count }
history-tournament = 🏆 Torneio · { $pairs ->
    [one] { $pairs } par
   *[other] { $pairs } pares
} · { $rounds ->
    [one] { $rounds } jornada
   *[other] { $rounds } jornadas
}
history-place = O teu lugar: { $place }.º, com { $wins ->
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}
button-newer = ◀ Mais recentes
button-older = Mais antigas ▶

## Replay files

replay-missing = Essa partida não tem ficheiro: não foi jogada até ao fim, ou já não está guardada.

## Stats

stats-trophies = 🏆 Torneios ganhos: { $count }
stats-rivals = <b>Rivais</b> (vitórias–derrotas)
stats-levels = <b>Contra o computador</b> (vitórias–derrotas)
stats-form-first = 🎓 Boas escolhas na tua última partida avaliada: { $now }%
stats-form = 🎓 Boas escolhas nas tuas últimas { $count } partidas avaliadas: { $bars } de { $before }% para { $now }%
stats-rival-met = em { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
