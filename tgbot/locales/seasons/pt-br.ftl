## Dates

month-name = { $number ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
month-of-year = { $month } de { $year }
day-of-month = { $day } de { $month }

## A season

button-season = Resultados
button-season-people = Pessoas
button-season-pairs = Duplas
season-people = 📅 <b>Resultados</b> · { $month }
season-pairs = 📅 <b>Resultados das duplas</b> · { $month }
season-legend = <i>vitórias / partidas · pontos pró–contra</i>
season-empty = Ainda não tem resultados. Precisa de uma partida aqui com pessoas dos dois lados.
season-no-pairs = Nenhuma dupla tem resultados. Precisa de duas pessoas do mesmo lado, contra pessoas.
season-over = { $count ->
    [one] 🏆 <b>Quem ganhou em { $month }</b>
   *[other] 🏆 <b>Quem ganhou em { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> ganhou { $won } de { $played }
season-best-pair = 🤝 Melhor dupla: <b>{ $name }</b>, com { $won } de { $played }
season-see-ranking = A tabela completa está no /ranking, em Resultados.

## History

history-group = 📜 <b>Histórico deste grupo</b>
history-own = 📜 <b>Seu histórico</b>
history-empty = Não tem partida terminada para mostrar. Comece uma com /jogar!
history-files = Toque em um número para receber o arquivo daquela partida.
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
   *[left] você saiu
}
history-more = e mais { $count }
history-tournament = 🏆 Torneio · { $pairs ->
    [one] { $pairs } dupla
   *[other] { $pairs } duplas
} · { $rounds ->
    [one] { $rounds } etapa
   *[other] { $rounds } etapas
}
history-place = Sua posição: { $place }º, com { $wins ->
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}
button-newer = ◀ Mais recentes
button-older = Mais antigas ▶

## Replay files

replay-missing = Essa partida não tem arquivo: não foi jogada até o fim, ou não está mais guardada.

## Stats

stats-trophies = 🏆 Torneios vencidos: { $count }
stats-rivals = <b>Rivais</b> (vitórias–derrotas)
stats-rival-met = em { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
