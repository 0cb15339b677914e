button-settings-access = Acesso
option-organisers = Quem abre torneios: { $value }
organisers-anyone = Todos
organisers-admins = Admins
about-organisers = Quem pode abrir um com /torneio. Todo o grupo se pode inscrever, e os administradores podem sempre geri-lo.

## The sign-up

tournament-sign-up = 🏆 <b>Torneio: inscrições abertas</b>
tournament-organiser = Organizado por { $name }
tournament-rounds = 🔁 Jornadas: { $count }, em pares e sem eliminações
tournament-rounds-auto = 🔁 Jornadas: { $count } por agora, em pares e sem eliminações
tournament-limit = ⏳ Tempo limite: { $minutes } min por jornada
tournament-prizes = 🏆 Para quem vencer: um troféu se jogarem { $trophy } pessoas, e também moedas se jogarem { $coins }
tournament-too-short = Sem troféu nem moedas, porque para isso são precisas { $rounds } jornadas.
tournament-count = <b>Inscritos: { $count } de { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 À espera de que o parceiro toque no seu nome: { $names }
tournament-drawn = 🎲 Parceiro por sorteio: { $names }
tournament-computer-pairs = 🤖 Pares de computadores: { $count }
tournament-hint = <i>Quem organiza começa quando houver { $count } inscritos, ou computadores a completar. As inscrições duram uma semana, e entretanto podes jogar noutras mesas.</i>
tournament-tap-join = { $name }, organizas o torneio, mas não tens inscrição, porque ainda não te posso escrever. Toca em Entrar para jogares. O botão abre a nossa conversa privada, onde recebes as cartas.
tournament-expired = Ninguém começou o torneio numa semana, por isso as inscrições fecharam. /torneio no grupo abre outro.
tournament-deserted = Não há ninguém inscrito, por isso as inscrições fecharam. /torneio abre outro.
tournament-group-lost = Tiraram-me do grupo, por isso as inscrições fecharam.
tournament-sign-up-cancelled = Quem organiza, ou um administrador, cancelou o torneio antes de começar. /torneio no grupo abre outro.
button-tournament-as-a-pair = 🤝 Com parceiro
button-tournament-withdraw = Desistir
button-tournament-computers = 🤖 Computadores

## The organiser's controls

tournament-set-up = ⚙️ <b>O que queres mudar?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Quantas jornadas?</b> Um troféu exige { $rounds } jornadas.
    [target] 🏁 <b>Quantos pontos ganham uma partida?</b>
    [minutes] ⏳ <b>Quantos minutos por jornada, no máximo?</b>
   *[computers] 🤖 <b>Quantos pares de computadores?</b>
}
tournament-manage = ⚙️ <b>Toca num par para o retirar,</b> ou cancela o torneio.
tournament-ask-remove = ❓ <b>Retirar { $team }?</b> Não podem voltar. Os resultados mantêm-se e, a não ser que nunca tenham aparecido, os computadores continuam por eles.
tournament-ask-cancel = ❓ <b>Cancelar o torneio?</b> As partidas acabadas mantêm o XP e a perícia. As que decorrem param, menos a tua.
button-tournament-rounds = 🔁 Jornadas
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Tempo limite
button-tournament-computer-pairs = 🤖 N.º de pares
button-tournament-auto = Auto
button-tournament-cancel = Cancelar o torneio
button-tournament-done = Feito
button-tournament-back = Não, voltar
button-tournament-yes-cancel = Sim, cancelar
button-tournament-yes-remove = Sim, retirar
button-tournament-pause = ⏸ Pausa
button-tournament-go-on = ▶️ Retomar
button-tournament-manage = ⚙️ Gerir

## The group's message, in play

tournament-round = 🏆 <b>Torneio: jornada { $round } de { $rounds }</b>
tournament-playing = A decorrer nas conversas privadas, por { $minutes } min no máximo.
tournament-break = As cartas vão ser dadas daqui a pouco.
tournament-paused = ⏸ Em pausa até quem organiza retomar, no máximo duas horas.
tournament-will-pause = ⏸ Há uma pausa depois desta jornada.
tournament-bye = ☕ { $team }: folga, que vale uma vitória
tournament-stand-ins = 💤 Um computador substitui { $names }. Toca em Entrar para ocupares o teu lugar.
tournament-latecomers = 👋 A jogar a partir da jornada { $round }: { $names }
tournament-open-place = 🙋 Chegaste tarde? Toca em Entrar para ficares com o lugar de um computador, até começar a última jornada.
tournament-standings = <b>Classificação</b>
tournament-figures = <i>V–D · vitórias dos rivais · diferença de pontos</i>
tournament-column-record = V–D
tournament-column-absences = Faltas
tournament-column-opponents =
    Vitórias
    dos rivais
tournament-column-points =
    Diferença
    de pontos
tournament-absences = 🏳 Jornadas perdidas por falta ou não jogadas, que ficam abaixo das derrotas. Um par que nunca apareceu fica em último.
tournament-after-round = Classificação após a jornada { $round }

## The end

tournament-podium = O pódio
tournament-too-few-left = Acaba após a jornada { $round } de { $rounds }, porque só resta um par.
tournament-nobody-left = Acaba após a jornada { $round } de { $rounds }, porque todos desistiram ou foram retirados.
tournament-champions = 🏆 <b>Campeões: { $team }</b>
tournament-no-champions = <b>Desta vez não há campeões:</b> o par da frente não ganhou nenhuma partida. /torneio abre outro.
tournament-trophies = { $coins ->
    [0] Um troféu em /estatisticas para { $names }.
   *[other] Um troféu em /estatisticas e { $coins } 🪙 por pessoa para { $names }.
}
tournament-no-trophy = Não há troféu, porque jogaram menos de { $count } pessoas.
tournament-trophy-unearned = Um troféu é só para quem jogou até ao fim metade das partidas do seu par.
tournament-last-round = A última jornada
tournament-cancelled = O torneio foi cancelado. As partidas acabadas mantêm o XP e a perícia. /torneio abre outro.

## In private

tournament-partner-gone = A pessoa com quem fazias par já não está inscrita. A tua inscrição mantém-se, e fazes par por sorteio, a não ser que escolhas outra pessoa no grupo.
tournament-you-won = ✅ Jornada { $round }: <b>ganhaste a { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Jornada { $round }: <b>perdeste contra { $team }</b>, { $us }–{ $them }.
tournament-level = O desempate foi pelos pontos na mão.
tournament-you-won-by-forfeit = ✅ Jornada { $round }: ganhaste, porque no fim não estava nenhum dos rivais.
tournament-you-forfeited = 🏳 Jornada { $round }: perdeste, porque no fim não estava ninguém do teu par.
tournament-no-result = Jornada { $round }: a tua partida foi interrompida, e não é vitória nem derrota.
tournament-replayed = A tua partida foi interrompida, por isso os computadores jogaram-na pelos dois pares.
tournament-you-had-the-bye = ☕ Jornada { $round }: tiveste folga, que vale uma vitória.
tournament-your-place = O teu lugar: <b>{ $place }.º de { $count }</b> ({ $wins } V, { $losses } D)
tournament-changed = 🔀 <b>A tua jornada { $round } mudou.</b>
tournament-who-withdrew = Desistências: { $names }.
tournament-who-was-removed = Quem organiza, ou um administrador, retirou: { $names }.
tournament-new-pair = 👋 A partir da jornada { $round }, o teu par é <b>{ $team }</b>.
tournament-you-meet = Na jornada { $round } defrontas <b>{ $team }</b>. As cartas chegam a esta conversa.
tournament-computers-replace = Um computador joga por quem saiu.
tournament-walkover = Já saíram, por isso jogas contra os computadores deles, e ganhas por falta se ficares até ao fim.
tournament-your-bye = ☕ Na jornada { $round } tens folga, que vale uma vitória. Aviso-te quando ela acabar.
tournament-stand-in = 💤 <b>A tua partida começou, e um computador substitui-te.</b> Ficas com o lugar assim que acabares na outra mesa, ou a deixares com /sair.
tournament-you-are-first = 🏆 <b>Ganhaste o torneio!</b>
tournament-pair-is-first = A tua equipa ganhou o torneio.
tournament-your-trophy = { $coins ->
    [0] O teu troféu está em /estatisticas.
   *[other] O teu troféu está em /estatisticas, e tens mais { $coins } 🪙 para a /loja.
}
tournament-they-won = O torneio acabou, com a vitória de <b>{ $team }</b>. Obrigado por jogares!
tournament-nobody-won = O torneio acabou, sem vencedores.
tournament-was-cancelled = Quem organiza, ou um administrador, cancelou o torneio. As partidas que acabaste mantêm o XP e a perícia.
tournament-called-off = Quem gere este bot cancelou o torneio. As partidas já acabadas mantêm o XP e a perícia.
tournament-match-goes-on = A tua partida joga-se até ao fim e conta, porque quem cancelou está nela.
tournament-you-were-removed = Quem organiza, ou um administrador, retirou-te do torneio. Os teus resultados mantêm-se.
tournament-you-withdrew = Saíste do torneio. Se a pessoa com quem fazias par ficar, passa a jogar com um computador.
tournament-ask-withdraw = ❓ <b>Desistir de vez?</b> Sais da partida que estejas a jogar, e quem faz par contigo passa a jogar com um computador.
button-tournament-yes-withdraw = Sim, desistir
button-tournament-stay = Não, ficar

## At its tables

tournament-time-up = ⏳ Acabou o tempo. Ganha o par que vai à frente ou, em caso de empate, o que tem menos pontos na mão.
tournament-ask-leave = { $name }, queres abandonar a tua partida do torneio? { leave-costs }
tournament-ask-leave-free = { $name }, queres sair da tua partida do torneio? Ainda não jogaste, por isso não conta para o teu registo, a não ser que a tua equipa perca por falta.
tournament-may-forfeit = Se no fim não estiver ninguém do teu par, perdem por falta de comparência.
tournament-you-left-free = Saíste antes da tua primeira jogada, por isso esta partida não conta para o teu registo, a não ser que a tua equipa perca por falta.
tournament-still-in = Se ainda estás no torneio, jogas a próxima jornada. O botão para desistir está em /torneio.
tournament-match-paused = ⏸ <b>Estão todos ausentes, por isso a partida parou.</b> Se ninguém voltar em { $time }, perde o par que não tiver ninguém presente.
tournament-match-empty = Ninguém estava a jogar, por isso esta partida fechou.
tournament-match-stopped = Esta partida do torneio foi interrompida, e não conta para o teu registo.
tournament-news-follows = 🏆 Digo-te como vai o torneio quando todas as mesas acabarem.
tournament-no-more-rounds = O torneio foi cancelado, por isso esta foi a tua última partida nele.

## What comes next: plain text

tournament-next-match = A jornada { $round } de { $rounds } está a decorrer.
tournament-next-other-tables = ⏳ A jornada { $following } de { $rounds } vem quando todas as mesas acabarem, no máximo em { $minutes } min.
tournament-next-last-tables = ⏳ Sabes o teu lugar final quando todas as mesas acabarem, no máximo em { $minutes } min.
tournament-next-deal = A jornada { $round } de { $rounds } começa daqui a pouco.
tournament-next-place = 🏆 O torneio acabou. O teu lugar final: { $place }.º
tournament-next-nothing = Não tens mais partidas neste torneio.

## Toasts and short replies: plain text, 200 characters at most

tournament-joined = Inscrição feita, e fazes par por sorteio. As cartas chegam à nossa conversa privada.
tournament-joined-asking = Inscrição feita. Agora quem vai fazer par contigo toca no botão com o teu nome. Se ninguém tocar, há sorteio.
tournament-joined-paired = Inscrição feita, com parceiro. As cartas chegam à nossa conversa privada.
tournament-joined-late = Ficas com o lugar de um computador a partir da próxima jornada. As cartas chegam à nossa conversa privada. Um troféu exige jogar metade das partidas do par.
refused-joined-already = Já te inscreveste. As cartas chegam quando quem organiza começar.
refused-paired-already = Já tens parceiro. Para mudar, desiste e inscreve-te outra vez.
refused-partner-taken = Essa pessoa já não procura parceiro.
refused-tournament-full = O torneio não leva mais de { $limit } jogadores.
refused-too-few-to-start = São precisas { $count } pessoas, ou computadores a completar.
refused-tournament-started = O torneio já começou.
refused-no-place-left = O torneio já começou, e já não há lugar para quem chega tarde.
refused-out-for-good = Desististe deste torneio ou retiraram-te dele, por isso não podes voltar a entrar.
tournament-has-started = A primeira jornada começou, nas conversas privadas.
tournament-cards-come = Estás no torneio. As cartas chegam à nossa conversa privada.
tournament-over = Esse torneio já acabou. /torneio abre outro, num grupo.
refused-not-in-tournament = Não estás neste torneio.
tournament-withdrawn = Desististe do torneio.
tournament-confirm-in-private = Confirma na nossa conversa privada.
tournament-exists = Este grupo já tem um torneio, e só pode ter um de cada vez.
too-many-tournaments = Já organizas ou jogas em { $limit } torneios. Cancela um, desiste de um, ou espera que um acabe.
tournament-in-groups = Os torneios fazem-se em grupos. Junta-me a um e envia lá /torneio.
tournament-admins-only = Neste grupo, só os administradores podem abrir um torneio.
tournament-organiser-only = Só quem organiza, ou um administrador, pode fazer isso.
refused-own-pair = Não podes retirar o par de que fazes parte. Podes desistir.
refused-pair-is-out = Esse par já não tem ninguém para retirar.
refused-last-round = A última jornada está a decorrer. Agora só um administrador que não tenha tido parte no torneio o pode cancelar.
tournament-pair-removed = Foram retirados. Os resultados mantêm-se.
tournament-pausing = A próxima jornada espera por ti, no máximo duas horas.
tournament-pause-spent = As duas horas desta pausa acabaram, por isso segue-se a próxima jornada. Podes voltar a pausar depois dela.
tournament-going-on = O torneio continua.
tournament-no-votes = Nenhuma votação termina uma partida de torneio, nem expulsa jogadores. Quem organiza pode retirar um par, e tu podes /sair.
tournament-not-a-table = Num torneio não há votações. Quem organiza, ou um administrador, pode retirar um par ou cancelar o torneio, com ⚙️ em /torneio. Se era para uma mesa, responde à mensagem dela.
