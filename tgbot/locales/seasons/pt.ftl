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
button-season-pairs = Pares
season-people = 📅 <b>Resultados</b> · { $month }
season-pairs = 📅 <b>Resultados dos pares</b> · { $month }
season-legend = <i>vitórias / partidas · pontos a favor–contra</i>
season-empty = Ainda não há resultados. É preciso uma partida aqui com pessoas dos dois lados.
season-no-pairs = Nenhum par tem resultados. São precisas duas pessoas do mesmo lado, contra pessoas.
season-over = { $count ->
    [one] 🏆 <b>Quem ganhou em { $month }</b>
   *[other] 🏆 <b>Quem ganhou em { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> ganhou { $won } de { $played }
season-best-pair = 🤝 Melhor par: <b>{ $name }</b>, com { $won } de { $played }
season-see-ranking = A tabela completa está em /ranking, em Resultados.

## History

history-group = 📜 <b>Histórico deste grupo</b>
history-own = 📜 <b>O teu histórico</b>
history-empty = Não há partidas acabadas para mostrar. Começa uma com /jogar!
history-files = Toca num número para receber o ficheiro dessa partida.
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
   *[left] saíste
}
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
stats-rival-met = em { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
