## /start, and next steps

welcome-new =
    🌈 <b>Boas-vindas ao Mau-Mau!</b>

    Livra-te das cartas antes dos outros. Encadeia os +2, faz bluff com um +4 e não te esqueças de tocar em Última.

    Nunca jogaste? Aprendes numa ronda guiada.
help-rest = <b>Todos os outros</b>
button-play-anyone = Partida rápida
next-challenge = A seguir nos /desafios: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Daqui em diante jogas contra o nível Perito, a não ser que tenhas escolhido outro em /config.
about-level-private = A perícia com que o computador joga. Se não escolheres, é Simples até à tua primeira vitória, e Perito depois.

## /learn

button-learn = 🎓 Aprender em 2 minutos
button-leave-lesson = Sair da lição
button-resume-lesson = Voltar à lição
lesson-elsewhere = 🎓 A lição é uma ronda guiada, na nossa conversa privada.
lesson-heading = 🎓 <b>Lição</b> · passo { $step } de { $steps }
lesson-intro = O teu par é { $partner }. Os números acima dizem quantas cartas tem cada um, e quem ficar sem nenhuma ganha a ronda.
lesson-cards = As tuas cartas: { $cards }
lesson-colour = Uma carta serve se tiver a cor da que está na mesa. Toca em { $move }.
lesson-number = Já não tens vermelhas. Mas o mesmo número também serve, e muda a cor. Toca em { $move }.
lesson-draw = Nem azuis, nem um 7. Quando nada serve, compras uma carta. Toca em { $move }.
lesson-keep = Um 🌈+4 serve sempre, e quem vem a seguir compra quatro. Podes jogar a carta que acabaste de comprar, mas guarda esta para depois: toca em { $move }.
lesson-chain = Com um +2 compras duas e perdes a vez, a não ser que encadeies outro +2. Toca em { $move }, e { $next } fica a dever quatro.
lesson-skip = Um ⊘ tira a vez a quem vem a seguir. Salta { $next }: toca em { $move }.
lesson-reverse = Um ⇄ inverte o sentido do jogo. Toca em { $move } e repara nas setas.
lesson-catch = { $previous } ficou com uma carta e não avisou. Toca já em { $move } para que compre duas!
lesson-unaided = Agora sem ajuda: joga uma carta que sirva pela cor ou pelo número.
lesson-challenge = Se aceitares, compras quatro. Mas um +4 só é limpo se mais nada servia, e { $next } tem muitas cartas. Toca em { $move }: se for bluff, { $next } compra as quatro. Se não, compras seis.
lesson-bluff = Era bluff, e a vez é tua. Agora faz tu um: o teu 💚1 serve, mas ninguém sabe. Um 🌈 escolhe a cor, por isso pede a da tua última carta. Toca em { $move }.
lesson-call = Só tens uma carta! Toca em { $move } antes dos adversários, ou compras duas. Numa partida também podes tocar mesmo antes de jogar.
lesson-out = Ninguém denunciou o teu bluff. Toca em { $move } para ganhar a ronda.
lesson-another-move = As regras também o permitem, mas esta lição segue com { $move }.
lesson-no-ultima = Última é para quando alguém fica com uma só carta, e não é o caso. Toca em { $move }.
lesson-scoring =
    Seja quem for a acabar, o par soma as cartas dos dois adversários: os números pelo seu valor, ⊘ ⇄ +2 a 20, 🌈 a 50. As que sobram a { $partner } não custam nada. Vence o primeiro par a chegar aos { $target }.
lesson-done = 🏅 <b>{ $title }</b> · Já podes jogar a sério.
lesson-left = Saíste da lição. /aprender recomeça-a quando quiseres.
achievement-lesson = Lição Sabida
achievement-lesson-goal = acaba a lição, /aprender

## Hint

button-hint = Dica
hint-likely-bluff = Esse +4 deve ser bluff.
hint-worth-the-risk = Pode ser limpo, mas o risco compensa.
hint-likely-honest = Esse +4 deve ser limpo.
hint-not-worth-the-risk = Pode ser bluff, mas errar sai caro.
hint-nothing-fits = Nada serve.
hint-no-answer = Não tens como passar a dívida adiante.
hint-avoids-bluff = O teu +4 seria bluff.
hint-better-later = O que serve agora vale mais depois.
hint-goes-out = Ganha a ronda.
hint-passes-debt = Passa a dívida toda adiante.
hint-bluff = É bluff, mas vale a pena tentar.
hint-honest-four = Não é bluff, por isso não arriscas nada.
hint-drawn-fits = A carta que compraste serve.
hint-only-fit = É a única carta que serve.
hint-trades-well = A troca deixa-te com menos cartas.
hint-stops-rival = Tira a vez a um adversário.
hint-saves-wild = Ficas com o 🌈 para depois.
hint-sheds-points = Ficas com menos pontos na mão.
hint-keeps-colour = Tens mais cartas dessa cor.
hint-empties-colour = É a tua última dessa cor.
hint-has-twin = Tens outra igual.
hint-suits-partner = É mais provável que o teu par a consiga seguir.
hint-foils-rivals = É menos provável que os adversários a consigam seguir.
hint-on-balance = Tudo somado, é a melhor.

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
