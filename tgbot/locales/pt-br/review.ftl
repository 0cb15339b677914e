button-review = Análise
button-review-mistakes = { $count ->
    [one] Corrigir seu erro
   *[other] Corrigir seus { $count } erros
}
button-review-best = Sua melhor jogada
button-review-reveal = Me mostre
button-review-again = Tentar de novo
button-review-next = Próximo
button-review-summary = Resumo
button-replay-file = Arquivo da partida

review-missing = Só tem análise de partida terminada, enquanto ela estiver guardada.
review-not-yours = Só quem jogou a partida pode ver a análise.
review-too-often = Você pode abrir { $limit } análises por minuto. Tente daqui a pouco.
review-sent = Sua análise está na nossa conversa privada.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Esta partida não tem veredito. O jogo só é avaliado em duplas, até 100 ou em uma rodada só, sem regras da casa.
review-chances = Sua chance de vencer
review-aside = Seu resultado veio do tempo, de um W.O. ou de uma saída, então isto só mostra como foi o jogo.
review-won-cards = Os dois lados jogaram parecido, e as cartas deram a vitória para você.
review-won-play = Você venceu principalmente pelo jogo do seu lado.
review-won-both = As cartas fizeram a maior parte, e o jogo do seu lado ajudou.
review-won-cards-alone = As cartas deram a vitória para você: os rivais jogaram melhor.
review-lost-cards = Os dois lados jogaram parecido, e as cartas decidiram a derrota.
review-lost-play = Você perdeu principalmente porque os rivais jogaram melhor.
review-lost-both = As cartas pesaram mais na derrota, mas os rivais também jogaram melhor.
review-lost-cards-alone = As cartas decidiram a derrota: o seu lado jogou melhor.
review-shares = Partindo de 50% de chance no início: cartas { $luck }, jogo { $play }.

review-grade = Suas boas escolhas: { $good } de { $choices }.
review-no-choices = Você não teve nenhuma escolha sua para fazer.
review-no-mistake = Você não cometeu nenhum erro claro.
review-caught = { $count ->
    [one] Pegaram você uma vez sem falar Última. Aperte antes de jogar.
   *[other] Pegaram você { $count } vezes sem falar Última. Aperte antes de jogar.
}

review-mistake = Erro { $number } de { $count }
review-held = Você tinha: { $cards }
review-try = Você escolheu { $move }. O que era melhor?
review-tried-best = ✅ { $move }: é isso aí!
review-tried-as-good = ✅ { $move }: quase tão boa quanto a melhor.
review-tried-worse = ❌ { $move }: tem coisa melhor.
review-better = A melhor jogada: { $move }. { $reason }
review-cost = Na partida, { $move } baixou sua chance de vencer em cerca de { $points } em 100.
review-found = Você escolheu { $move }, como o Mestre faria. { $reason }
