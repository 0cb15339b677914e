### The guides, the lesson, hints and privacy.

## Guides

welcome =
    🌈 <b>Boas-vindas ao Mau-Mau!</b>

    { welcome-pitch }

    Jogue agora contra o computador, chame gente para jogar, ou me adicione a um grupo e mande /jogar por lá.
welcome-pitch = Acabe com suas cartas antes de todo mundo. Acumule +2, blefe com o +4 e não esqueça de apertar Última.
welcome-group =
    🌈 <b>O Mau-Mau chegou!</b>
    Mandem /jogar@{ $bot } para abrir uma mesa. Cada pessoa recebe as cartas no privado, e o computador completa as vagas.
help = <b>Comandos do Mau-Mau</b>
help-more =
    /jogar é para duas duplas. Para 2 a 10 pessoas, cada uma por si, mande
    <code>/jogar individual</code>
help-at-a-table =
    <b>Na mesa</b>
    /mao mostra suas cartas de novo, /terminar encerra a mesa sem resultado, e /expulsar tira alguém da mesa.
not-understood = Só entendo comandos. Tente /jogar, ou /ajuda.
unknown-command = Não conheço esse comando. Os meus estão em /ajuda.
unknown-nearest = Não conheço esse comando. Você quis dizer /{ $name }?
rules-deck =
    <b>O baralho: 108 cartas</b>
    ×2 quer dizer duas de cada.
    = 20 quer dizer 20 pontos cada.
    🔴 vermelho · 🔷 azul
    💚 verde · ⭐ amarelo
    ⊘ Bloqueio · ⇄ Inverter · 🌈 Coringa
rules = <b>Como jogar Mau-Mau</b>
rules-pairs = São duas duplas, com sete cartas para cada pessoa.
rules-individual = Jogam de 2 a 10 pessoas, cada uma por si, com sete cartas cada.
rules-target = Vence quem fizer { $target } pontos primeiro.
rules-one-round = Uma rodada só decide a partida.
rules-turn =
    <b>Na sua vez</b>
    Jogue uma carta com a mesma cor, número ou símbolo da que está na mesa.
rules-draw-one = Ou compre uma: se servir, você pode jogar na hora.
rules-draw-until-fit = Ou compre até uma carta servir, e aí jogue ou guarde.
rules-cards =
    <b>Cartas especiais</b>
    ⊘ Quem vem depois perde a vez.
    ⇄ O jogo muda de sentido.
    +2 Quem vem depois compra duas e perde a vez, ou rebate com outro +2 e passa a conta toda para a frente.
    🌈 Serve sempre, e você escolhe a cor.
    🌈+4 Igual, e quem vem depois compra quatro e perde a vez.
rules-stacking = Um +4 sempre pode rebater um +2 ou um +4, e passa a conta toda para a frente.
rules-duel = Com duas pessoas, ⇄ funciona como ⊘.
rules-bluffing =
    <b>Blefe</b>
    O +4 só é honesto se você não tinha outra carta para jogar. Quem recebe pode duvidar. Se era blefe, você compra as quatro e a pessoa joga. Se era honesto, ela compra seis.
rules-stacking-is-honest = Ninguém pode duvidar de um +4 que rebate uma conta.
rules-ultima =
    <b>Última</b>
    Ficou com uma carta só? Aperte Última antes dos outros, ou compre duas. Para garantir, aperte na sua vez, ainda com duas na mão. Quem aperta à toa fica dois segundos sem poder pegar ninguém.
rules-scoring-pairs =
    <b>Pontos</b>
    Quando você bate, sua dupla soma as cartas da dupla rival.
rules-scoring-with-partner =
    <b>Pontos</b>
    Quando você bate, sua dupla soma as cartas da dupla rival e também as de quem joga com você.
rules-scoring-individual =
    <b>Pontos</b>
    Quando você bate, soma todas as outras mãos.
rules-values =
    0–9: o número da carta
    ⊘ ⇄ +2: 20 pontos
    🌈 🌈+4: 50 pontos
rules-blocked = Se não houver mais o que comprar e ninguém jogar uma carta, a rodada trava: vence o lado que tiver menos pontos na mão. No empate, ninguém pontua.
rules-without-teams =
    <b>Cada um por si</b>
    De 2 a 10 pessoas. Quem bate soma todas as outras mãos. { rules-duel }
rules-clock =
    <b>Ausência e abandono</b>
    Você tem { $time } por jogada. Se o tempo acabar, você compra e passa. Depois de duas vezes seguidas, o computador joga no seu lugar até você voltar. Com todo mundo ausente, a partida pausa, e fecha sem resultado se ninguém voltar. Sair, ou fazer menos da metade das suas jogadas, conta como derrota e não rende nada.
rules-no-clock =
    <b>Ausência e abandono</b>
    Aqui, contra o computador, você joga sem relógio. A partida espera uma semana por você, e depois fecha sem resultado. Sair conta como derrota e não rende nada. Com outras pessoas, cada jogada tem tempo marcado.
button-play = Jogar
button-to-challenges = 🎯 Desafios
button-to-ranking = 🏆 Ranking
button-to-shop = 🛍 Loja
button-to-history = 📜 Histórico
button-to-export = 📦 Exportar
button-to-forget = 🗑 Me esquecer
button-to-report = 🚩 Denunciar alguém

## /start, and next steps

welcome-new =
    🌈 <b>Boas-vindas ao Mau-Mau!</b>

    { welcome-pitch }

    Nunca jogou? Você aprende em uma rodada guiada.
next-challenge = A seguir, nos /desafios: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Daqui para a frente você enfrenta o nível Fera, a não ser que tenha escolhido outro em /config.
about-level-private = Se você não escolher, é Simples até sua primeira vitória, e Fera depois.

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
lesson-chain = Com um +2 você compra duas e perde a vez, a não ser que rebata com qualquer +2. Toque em { $move }, e { $next } fica devendo quatro.
lesson-skip = Um ⊘ tira a vez de quem vem depois. Pule { $next }: toque em { $move }.
lesson-reverse = Um ⇄ inverte o sentido do jogo. Toque em { $move } e repare nas setas.
lesson-catch = { $previous } ficou com uma carta e não avisou. Aperte { $move } primeiro, e { $previous } compra duas!
lesson-unaided = Agora sem ajuda: jogue uma carta que sirva pela cor ou pelo número.
lesson-challenge = Se aceitar, você compra quatro. Mas um +4 só é honesto se nada mais servia, e { $next } tem muitas cartas. Toque em { $move }: se for blefe, { $next } compra as quatro. Se não, você compra seis.
lesson-bluff = Era blefe, e a vez é sua. Agora blefe você: seu 💚1 serve, mas ninguém sabe. Um 🌈 escolhe a cor, então peça a da sua última carta. Toque em { $move }.
lesson-call = Só uma carta! Aperte { $move } antes dos rivais, ou você compra duas. Em uma partida, também dá para apertar logo antes de jogar.
lesson-out = Ninguém duvidou do seu blefe. Toque em { $move } para bater e vencer a rodada.
lesson-another-move = As regras também permitem, mas esta aula segue com { $move }.
lesson-no-ultima = Última é para quando alguém fica com uma carta só, e não é o caso. Toque em { $move }.
lesson-scoring =
    Não importa quem bate: a dupla soma as cartas dos dois rivais. Números valem o que mostram, ⊘ ⇄ +2 valem 20, 🌈 vale 50. As que sobram com { $partner } não custam nada. Vence a primeira dupla a fazer { $target } pontos.
lesson-done = 🏅 <b>{ $title }</b> · Agora é jogar para valer.
lesson-left = Você saiu da aula. /aprender recomeça quando você quiser.
achievement-lesson = Lição Aprendida
achievement-lesson-goal = termine a aula

## Hint

button-hint = Dica
hint-likely-bluff = Esse +4 provavelmente é blefe.
hint-worth-the-risk = Pode ser honesto, mas o risco compensa.
hint-likely-honest = Esse +4 provavelmente é honesto.
hint-not-worth-the-risk = Pode ser blefe, mas errar sai caro.
hint-nothing-fits = Nada serve.
hint-no-answer = Você não tem como rebater.
hint-avoids-bluff = Seu +4 seria blefe.
hint-keeps-fit = A carta que serve fica para depois.
hint-goes-out = Você bate com ela.
hint-passes-debt = Passa a conta toda para a frente.
hint-bluff = É blefe, mas vale tentar.
hint-honest-four = Não é blefe, então não tem risco.
hint-drawn-fits = A carta que você comprou serve.
hint-only-fit = É a única carta que serve.
hint-sheds-a-card = Você fica com uma carta a menos; comprar daria uma a mais.
hint-trades-well = A troca deixa você com menos cartas.
hint-stops-rival = Tira a vez de um rival.
hint-turns-away = Afasta a vez do rival com menos cartas.
hint-saves-wild = Seu 🌈 fica para depois.
hint-sheds-points = Você fica com menos pontos na mão.
hint-keeps-colour = Sobram mais cartas dessa cor na sua mão.
hint-empties-colour = É a sua última dessa cor.
hint-has-twin = Você tem outra igual.
hint-suits-partner = Sua dupla tem mais chance de seguir.
hint-foils-rivals = Os rivais têm menos chance de seguir.
hint-on-balance = Tudo somado, é a melhor.
hint-call = ☝️ Aperte Última primeiro.

## /privacy and /export

private-only = Isso é para a nossa conversa privada. Peça por lá.
privacy-what =
    🔒 <b>O que eu guardo</b>
    Seu id do Telegram, primeiro nome e idioma; seus ajustes, resultados, moedas e compras; e suas partidas, com as jogadas e os grupos. Não guardo nomes de usuário nem números de telefone, nem mensagens depois de tratá-las.
    Quem joga vê seu nome e seus pontos. Em /ranking dá para ocultar o nome nos rankings globais e nas partidas rápidas.
privacy-how-long =
    <b>Por quanto tempo</b>
    Seu nome e seu progresso ficam até você excluir.
privacy-for-good = As partidas terminadas de um grupo ficam para sempre, sem o seu id se você o excluir.
privacy-days = As jogadas de uma partida terminada são excluídas depois de { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}.
privacy-measures = Se quem cuida do bot banir você, trocar seu nome ou excluir seus dados, isso fica registrado, com o seu id e o motivo, se houver.
privacy-reports = Uma denúncia guarda quem mandou, sobre quem, por que e quando. Até ser tratada, guarda também a partida, e fica mesmo que você exclua seus dados: com o seu id se for sobre você, e sem ele se foi você que mandou. Ninguém fica sabendo quem o denunciou. Uma denúncia também afasta as duas pessoas nas partidas rápidas.
privacy-rights =
    /exportar manda uma cópia dos seus dados.
    /esquecer exclui os dados.
privacy-contact =
    <b>Com quem falar</b>
    Com quem cuida do bot: { $contact }
privacy-no-contact =
    <b>Com quem falar</b>
    Com quem cuida do bot, que não deixou contato aqui. Veja o perfil do bot, ou pergunte a quem o indicou.
export = Seus dados. /privacidade explica, /rever manda as jogadas da sua última partida, e /esquecer exclui os dados.
export-too-often = Você pode pedir seus dados { $limit } vezes por hora. O último arquivo está acima; para um mais novo, peça mais tarde.
