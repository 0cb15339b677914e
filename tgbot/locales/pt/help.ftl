### The guides, the lesson, hints and privacy.

## Guides

welcome =
    🌈 <b>Boas-vindas ao Mau-Mau!</b>

    { welcome-pitch }

    Joga já contra o computador, procura companhia, ou adiciona-me a um grupo e escreve lá /jogar.
welcome-pitch = Livra-te das cartas antes dos outros. Encadeia os +2, faz bluff com um +4 e não te esqueças de tocar em Última.
welcome-group =
    🌈 <b>Chegou o Mau-Mau!</b>
    Escrevam /jogar@{ $bot } para abrir uma mesa. Cada pessoa recebe as cartas em privado, e o computador ocupa os lugares vazios.
help = <b>Comandos do Mau-Mau</b>
help-more =
    /jogar é para dois pares. Para 2 a 10 pessoas, cada uma por si, escreve
    <code>/jogar individual</code>
help-at-a-table =
    <b>À mesa</b>
    /mao volta a mostrar as tuas cartas, /terminar fecha a mesa sem resultado, e /expulsar tira alguém da mesa.
not-understood = Só percebo comandos. Experimenta /jogar, ou /ajuda.
unknown-command = Não conheço esse comando. Os meus estão em /ajuda.
unknown-nearest = Não conheço esse comando. Querias dizer /{ $name }?
rules-deck =
    <b>O baralho: 108 cartas</b>
    ×2 quer dizer duas de cada.
    = 20 quer dizer 20 pontos cada.
    🔴 vermelho · 🔷 azul
    💚 verde · ⭐ amarelo
    ⊘ Saltar a vez · ⇄ Inverter sentido
    🌈 Curinga · 🌈+4 Trunfo +4
rules = <b>Como se joga ao Mau-Mau</b>
rules-pairs = Jogam dois pares, com sete cartas por pessoa.
rules-individual = Jogam de 2 a 10 pessoas, cada uma por si, com sete cartas cada.
rules-target = Vence a partida quem chegar primeiro aos { $target } pontos.
rules-one-round = A partida decide-se numa só ronda.
rules-turn =
    <b>Na tua vez</b>
    Joga uma carta com a cor, o número ou o símbolo da que está na mesa.
rules-draw-one = Ou compra uma: se servir, podes jogá-la logo.
rules-draw-until-fit = Ou compra até uma carta servir, e depois joga-a ou guarda-a.
rules-cards =
    <b>Cartas especiais</b>
    ⊘ Quem vem a seguir perde a vez.
    ⇄ O jogo muda de sentido.
    +2 Quem vem a seguir compra duas e perde a vez, ou encadeia outro +2 e passa a dívida toda adiante.
    🌈 O Curinga serve sempre, e escolhe a cor.
    🌈+4 O Trunfo +4 também, e quem vem a seguir compra quatro e perde a vez.
rules-stacking = Um +4 pode sempre responder a um +2 ou a um +4, e passa a dívida toda adiante.
rules-duel = A dois, ⇄ vale como ⊘.
rules-bluffing =
    <b>Bluff</b>
    O Trunfo +4 só é limpo se mais nenhuma carta tua servia. Quem o recebe pode denunciá-lo. Se era bluff, as quatro são para ti e essa pessoa joga. Se era limpo, ela compra seis.
rules-stacking-is-honest = Um +4 que responde a uma dívida não se denuncia.
rules-ultima =
    <b>Última</b>
    Ficaste com uma carta? Toca em Última antes dos outros, ou compras duas. Para não arriscares, toca na tua vez, ainda com duas na mão. Depois de um toque em falso, ficas dois segundos sem poder apanhar ninguém.
rules-scoring-pairs =
    <b>Pontos</b>
    Se ficares sem cartas, ganhas a ronda e a tua equipa soma as mãos dos rivais.
rules-scoring-with-partner =
    <b>Pontos</b>
    Se ficares sem cartas, ganhas a ronda e a tua equipa soma as mãos dos rivais e a do teu par.
rules-scoring-individual =
    <b>Pontos</b>
    Se ficares sem cartas, ganhas a ronda e somas todas as outras mãos.
rules-values =
    0–9: o número da carta
    ⊘ ⇄ +2: 20 pontos
    🌈 🌈+4: 50 pontos
rules-blocked = Se o baralho acabar e ninguém jogar uma carta, a ronda fica bloqueada: ganha-a o lado com menos pontos na mão. Num empate, ninguém pontua.
rules-without-teams =
    <b>Cada um por si</b>
    De 2 a 10 pessoas. Quem ganha a ronda soma todas as outras mãos. { rules-duel }
rules-clock =
    <b>Ausências e abandonos</b>
    Tens { $time } por jogada. Se o tempo acabar, compras e passas. Depois de duas vezes seguidas, o computador joga por ti até voltares. Com todos ausentes, a partida fica em pausa, e fecha sem resultado se ninguém voltar. Abandonar, ou fazer menos de metade das tuas jogadas, conta como derrota e não dá nada.
rules-no-clock =
    <b>Ausências e abandonos</b>
    Aqui, contra o computador, jogas sem relógio. A partida espera uma semana por ti, e depois fecha sem resultado. Abandonar conta como derrota e não dá nada. Com outras pessoas, cada vez de jogar tem relógio.
button-play = Jogar
button-to-challenges = 🎯 Desafios
button-to-ranking = 🏆 Ranking
button-to-shop = 🛍 Loja
button-to-history = 📜 Histórico
button-to-export = 📦 Exportar
button-to-forget = 🗑 Apagar dados
button-to-report = 🚩 Denunciar alguém

## /start, and next steps

welcome-new =
    🌈 <b>Boas-vindas ao Mau-Mau!</b>

    { welcome-pitch }

    Nunca jogaste? Aprendes numa ronda guiada.
next-challenge = A seguir nos /desafios: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Daqui em diante jogas contra o nível Perito, a não ser que tenhas escolhido outro em /config.
about-level-private = Se não escolheres, é Simples até à tua primeira vitória, e Perito depois.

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
lesson-chain = Com um +2 compras duas e perdes a vez, a não ser que encadeies outro +2, de qualquer cor. Toca em { $move }, e { $next } fica a dever quatro.
lesson-skip = Um ⊘ tira a vez a quem vem a seguir. Salta { $next }: toca em { $move }.
lesson-reverse = Um ⇄ inverte o sentido do jogo. Toca em { $move } e repara nas setas.
lesson-catch = { $previous } ficou com uma carta e não avisou. Antecipa-te: toca em { $move } para que compre duas!
lesson-unaided = Agora sem ajuda: joga uma carta que sirva pela cor ou pelo número.
lesson-challenge = Se aceitares, compras quatro. Mas um +4 só é limpo se mais nada servia, e { $next } tem muitas cartas. Toca em { $move }: se for bluff, { $next } compra as quatro. Se não, compras seis.
lesson-bluff = Era bluff, e a vez é tua. Agora faz tu um: o teu 💚1 serve, mas ninguém sabe. Um 🌈 escolhe a cor, por isso pede a da tua última carta. Toca em { $move }.
lesson-call = Só tens uma carta! Toca em { $move } antes dos rivais, ou compras duas. Numa partida também podes tocar mesmo antes de jogar.
lesson-out = Ninguém denunciou o teu bluff. Toca em { $move } para ganhar a ronda.
lesson-another-move = As regras também o permitem, mas esta lição segue com { $move }.
lesson-no-ultima = Última é para quando alguém fica com uma só carta, e não é o caso. Toca em { $move }.
lesson-scoring =
    Seja quem for a acabar, o par soma as cartas dos dois rivais: os números pelo seu valor, ⊘ ⇄ +2 a 20, 🌈 a 50. As que sobram a { $partner } não custam nada. Vence o primeiro par a chegar aos { $target }.
lesson-done = 🏅 <b>{ $title }</b> · Já podes jogar a sério.
lesson-left = Saíste da lição. /aprender recomeça-a quando quiseres.
achievement-lesson = Lição Sabida
achievement-lesson-goal = acaba a lição

## Hint

button-hint = Dica
hint-likely-bluff = Esse +4 deve ser bluff.
hint-worth-the-risk = Pode ser limpo, mas o risco compensa.
hint-likely-honest = Esse +4 deve ser limpo.
hint-not-worth-the-risk = Pode ser bluff, mas errar sai caro.
hint-nothing-fits = Nada serve.
hint-no-answer = Não tens como passar a dívida adiante.
hint-avoids-bluff = O teu +4 seria bluff.
hint-keeps-fit = Guardas a carta que serve para depois.
hint-goes-out = Ganha a ronda.
hint-passes-debt = Passa a dívida toda adiante.
hint-bluff = É bluff, mas vale a pena tentar.
hint-honest-four = Não é bluff, por isso não arriscas nada.
hint-drawn-fits = A carta que compraste serve.
hint-only-fit = É a única carta que serve.
hint-sheds-a-card = Ficas com menos uma carta; comprar dava-te mais uma.
hint-trades-well = A troca deixa-te com menos cartas.
hint-stops-rival = Tira a vez a um rival.
hint-turns-away = Afasta a vez do rival com menos cartas.
hint-saves-wild = Ficas com o 🌈 para depois.
hint-sheds-points = Ficas com menos pontos na mão.
hint-keeps-colour = Ficas com mais cartas dessa cor.
hint-empties-colour = É a tua última dessa cor.
hint-has-twin = Tens outra igual.
hint-suits-partner = É mais provável que o teu par a consiga seguir.
hint-foils-rivals = É menos provável que os rivais a consigam seguir.
hint-on-balance = Tudo somado, é a melhor.
hint-call = ☝️ Toca primeiro em Última.

## /privacy and /export

private-only = Isso é para a nossa conversa privada. Pede-mo por lá.
privacy-what =
    🔒 <b>O que guardo</b>
    O teu id do Telegram, primeiro nome e idioma; as tuas definições, resultados, moedas e compras; e as tuas partidas, com as jogadas e os grupos. Não guardo nomes de utilizador nem números de telefone, nem mensagens depois de as tratar.
    Quem joga vê o teu nome e os teus pontos. Em /ranking podes ocultar o nome nos rankings globais e nas partidas rápidas.
privacy-how-long =
    <b>Durante quanto tempo</b>
    O teu nome e o teu progresso ficam até os apagares.
privacy-for-good = As partidas acabadas de um grupo ficam para sempre, sem o teu id se o apagares.
privacy-days = As jogadas de uma partida acabada são apagadas ao fim de { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}.
privacy-measures = Se quem gere o bot te banir, substituir o teu nome ou apagar os teus dados, isso fica registado, com o teu id e o motivo, se houver.
privacy-reports = Uma denúncia guarda quem a enviou, sobre quem, porquê e quando. Até ser tratada, guarda também a partida, e fica mesmo que apagues os teus dados: com o teu id se for sobre ti, e sem ele se a enviaste tu. Ninguém fica a saber quem o denunciou. Uma denúncia também afasta as duas pessoas nas partidas rápidas.
privacy-rights =
    /exportar envia-te uma cópia dos teus dados.
    /esquecer apaga-os.
privacy-contact =
    <b>A quem perguntar</b>
    A quem gere o bot: { $contact }
privacy-no-contact =
    <b>A quem perguntar</b>
    A quem gere o bot, que não deixou aqui contacto. Vê o perfil do bot, ou pergunta a quem to mostrou.
export = Os teus dados. /privacidade explica-os, /rever envia as jogadas da tua última partida, e /esquecer apaga-os.
export-too-often = Podes pedir os teus dados { $limit } vezes por hora. O último ficheiro está acima; para um mais recente, pede mais tarde.
