## /start, and next steps

welcome-new =
    🌈 <b>Boas-vindas ao Mau-Mau!</b>

    Acabe com suas cartas antes de todo mundo. Acumule +2, blefe com o +4 e não esqueça de apertar Última.

    Nunca jogou? Você aprende em uma rodada guiada.
help-rest = <b>Todos os outros</b>
button-play-anyone = Partida rápida
next-challenge = Próximo dos /desafios: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Daqui para a frente você enfrenta o nível Fera, a não ser que tenha escolhido outro em /config.
about-level-private = A habilidade com que o computador joga. Se você não escolher, é Simples até sua primeira vitória, e Fera depois.

## /learn

button-learn = 🎓 Aprender em 2 minutos
button-leave-lesson = Sair da aula
button-resume-lesson = Voltar para a aula
lesson-elsewhere = 🎓 A aula é uma rodada guiada, no nosso privado.
lesson-heading = 🎓 <b>Aula</b> · passo { $step } de { $steps }
lesson-intro = Você e { $partner } são uma dupla. Os números acima mostram quantas cartas cada um tem, e quem ficar sem nenhuma vence a rodada.
lesson-cards = Suas cartas: { $cards }
lesson-colour = Uma carta serve se tiver a cor da que está na mesa. Toque em { $move }.
lesson-number = Acabaram suas vermelhas. Mas o mesmo número também serve, e muda a cor. Toque em { $move }.
lesson-draw = Nem azul, nem 7. Quando nada serve, você compra uma carta. Toque em { $move }.
lesson-keep = Um 🌈+4 serve sempre, e quem vem depois compra quatro. Você pode jogar a carta que acabou de comprar, mas guarde esta para depois: toque em { $move }.
lesson-chain = Com um +2 você compra duas e perde a vez, a não ser que rebata com outro +2. Toque em { $move }, e { $next } fica devendo quatro.
lesson-skip = Um ⊘ tira a vez de quem vem depois. Pule { $next }: toque em { $move }.
lesson-reverse = Um ⇄ inverte o sentido do jogo. Toque em { $move } e repare nas setas.
lesson-catch = { $previous } ficou com uma carta e não avisou. Aperte { $move } antes para que compre duas!
lesson-unaided = Agora sem ajuda: jogue uma carta que sirva pela cor ou pelo número.
lesson-challenge = Se aceitar, você compra quatro. Mas um +4 só é honesto se nada mais servia, e { $next } tem muitas cartas. Toque em { $move }: se for blefe, { $next } compra as quatro. Se não, você compra seis.
lesson-bluff = Era blefe, e a vez é sua. Agora blefe você: seu 💚1 serve, mas ninguém sabe. Um 🌈 escolhe a cor, então peça a da sua última carta. Toque em { $move }.
lesson-call = Só uma carta! Aperte { $move } antes dos rivais, ou você compra duas. Em uma partida, também dá para apertar logo antes de jogar.
lesson-out = Ninguém duvidou do seu blefe. Toque em { $move } para bater.
lesson-another-move = As regras também permitem, mas esta aula segue com { $move }.
lesson-no-ultima = Última é para quando alguém fica com uma carta só, e não é o caso. Toque em { $move }.
lesson-scoring =
    Não importa quem bate: a dupla soma as cartas dos dois rivais. Números valem o que mostram, ⊘ ⇄ +2 valem 20, 🌈 vale 50. As que sobram com { $partner } não custam nada. Vence a primeira dupla a fazer { $target }.
lesson-done = 🏅 <b>{ $title }</b> · Agora é jogar para valer.
lesson-left = Você saiu da aula. /aprender recomeça quando você quiser.
achievement-lesson = Lição Aprendida
achievement-lesson-goal = termine a aula, /aprender

## Hint

button-hint = Dica
hint-likely-bluff = Esse +4 deve ser blefe.
hint-worth-the-risk = Pode ser honesto, mas o risco compensa.
hint-likely-honest = Esse +4 deve ser honesto.
hint-not-worth-the-risk = Pode ser blefe, mas errar sai caro.
hint-nothing-fits = Nada serve.
hint-no-answer = Você não tem como rebater.
hint-avoids-bluff = Seu +4 seria blefe.
hint-better-later = O que serve agora vale mais depois.
hint-goes-out = Você bate com ela.
hint-passes-debt = Passa a conta toda para a frente.
hint-bluff = É blefe, mas vale tentar.
hint-honest-four = Não é blefe, então não tem risco.
hint-drawn-fits = A carta que você comprou serve.
hint-only-fit = É a única carta que serve.
hint-trades-well = A troca deixa você com menos cartas.
hint-stops-rival = Tira a vez de um rival.
hint-saves-wild = Seu 🌈 fica para depois.
hint-sheds-points = Você fica com menos pontos na mão.
hint-keeps-colour = Você tem mais cartas dessa cor.
hint-empties-colour = É a sua última dessa cor.
hint-has-twin = Você tem outra igual.
hint-suits-partner = Sua dupla tem mais chance de seguir.
hint-foils-rivals = Os rivais têm menos chance de seguir.
hint-on-balance = Tudo somado, é a melhor.

## The daily reminder

button-remind = Lembrete diário
button-no-reminder = Sem lembrete
button-keep-reminding = 🔔 Manter os lembretes
button-stop-reminding = 🔕 Parar os lembretes
reminder = 🌈 <b>Bora jogar uma?</b> Os desafios de hoje:
reminder-last = Os outros ficaram sem resposta, então este é o último lembrete.
reminder-on = 🔔 Mando um lembrete por volta deste horário, nos dias em que você não tiver jogado. Se { $count } seguidos ficarem sem resposta, eu paro.
reminder-off = 🔕 Não mando mais lembretes.
reminder-where = Dá para mudar isso em /desafios.
