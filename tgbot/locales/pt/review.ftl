button-review = Análise
button-review-mistakes = { $count ->
    [one] Corrigir o teu erro
   *[other] Corrigir os teus { $count } erros
}
button-review-best = A tua melhor jogada
button-review-reveal = Mostra-me
button-review-again = Tentar de novo
button-review-next = Seguinte
button-review-summary = Resumo
button-replay-file = Ficheiro da partida

review-missing = Só há análise de partidas terminadas, enquanto estiverem guardadas.
review-not-yours = Só quem jogou uma partida pode ver a análise.
review-too-often = Podes abrir { $limit } análises por minuto. Tenta daqui a pouco.
review-sent = A tua análise está na nossa conversa privada.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Esta partida não tem veredicto. O jogo só é avaliado em pares, até 100 ou numa só ronda, sem regras da casa.
review-chances = Hipóteses de o teu lado ganhar
review-aside = O teu resultado veio do tempo, de uma falta ou de uma saída, por isso isto só mostra como correu o jogo.
review-won-cards = Os dois lados jogaram mais ou menos igual, e as cartas deram-te a vitória.
review-won-play = Ganhaste sobretudo pelo jogo da tua equipa.
review-won-both = As cartas fizeram a maior parte, e o jogo da tua equipa ajudou.
review-won-cards-alone = As cartas deram-te a vitória: os rivais jogaram melhor.
review-lost-cards = Os dois lados jogaram mais ou menos igual, e as cartas ditaram a derrota.
review-lost-play = Perdeste sobretudo porque os rivais jogaram melhor.
review-lost-both = As cartas pesaram mais na derrota, mas os rivais também jogaram melhor.
review-lost-cards-alone = As cartas ditaram a derrota: a tua equipa jogou melhor.
review-shares = A partir de 50% de hipóteses no início: cartas { $luck }, jogo { $play }.

review-grade = As tuas boas escolhas: { $good } em { $choices }.
review-no-choices = Não tiveste nenhuma escolha tua a fazer.
review-no-mistake = Não cometeste nenhum erro claro.
review-caught = { $count ->
    [one] Apanharam-te uma vez sem dizer Última. Toca nela antes de jogares.
   *[other] Apanharam-te { $count } vezes sem dizer Última. Toca nela antes de jogares.
}

review-mistake = Erro { $number } de { $count }
review-held = Tinhas: { $cards }
review-try = Escolheste { $move }. O que era melhor?
review-tried-best = ✅ { $move }: é isso mesmo!
review-tried-as-good = ✅ { $move }: quase tão boa como a melhor.
review-tried-worse = ❌ { $move }: há melhor.
review-better = A melhor jogada: { $move }. { $reason }
review-cost = Na partida, { $move } baixou as tuas hipóteses de ganhar cerca de { $points } em 100.
review-found = Escolheste { $move }, como faria o Mestre. { $reason }
