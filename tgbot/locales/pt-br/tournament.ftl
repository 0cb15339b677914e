button-settings-access = Acesso
option-organisers = Quem abre torneios: { $value }
organisers-anyone = Todos
organisers-admins = Admins
about-organisers = Quem pode abrir um com /torneio. Todo o grupo pode se inscrever, e os admins sempre podem gerenciá-lo.

## The sign-up

tournament-sign-up = 🏆 <b>Torneio: inscrições abertas</b>
tournament-organiser = Organizado por { $name }
tournament-rounds = 🔁 Etapas: { $count }, em duplas e sem eliminação
tournament-rounds-auto = 🔁 Etapas: { $count } por enquanto, em duplas e sem eliminação
tournament-limit = ⏳ Tempo limite: { $minutes } min por etapa
tournament-prizes = 🏆 Para quem vencer: um troféu se { $trophy } pessoas jogarem, e também moedas se { $coins } jogarem
tournament-too-short = Sem troféu nem moedas, pois isso exige { $rounds } etapas.
tournament-count = <b>Inscritos: { $count } de { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Esperando a dupla tocar no nome: { $names }
tournament-drawn = 🎲 Dupla por sorteio: { $names }
tournament-computer-pairs = 🤖 Duplas de computadores: { $count }
tournament-hint = <i>Quem organiza começa quando houver { $count } inscritos, ou computadores para completar. As inscrições duram uma semana, e enquanto isso dá para jogar em outras mesas.</i>
tournament-tap-join = { $name }, você organiza o torneio, mas não tem inscrição, pois ainda não consigo te escrever. Toque em Entrar para jogar. Isso abre nossa conversa no privado, onde chegam suas cartas.
tournament-expired = Ninguém começou o torneio em uma semana, então as inscrições fecharam. /torneio no grupo abre outro.
tournament-deserted = Não tem ninguém inscrito, então as inscrições fecharam. /torneio abre outro.
tournament-group-lost = Fui removido do grupo, então as inscrições fecharam.
tournament-sign-up-cancelled = Quem organiza, ou um admin, cancelou o torneio antes do início. /torneio no grupo abre outro.
button-tournament-as-a-pair = 🤝 Em dupla
button-tournament-withdraw = Desistir
button-tournament-computers = 🤖 Completar

## The organiser's controls

tournament-set-up = ⚙️ <b>O que você quer mudar?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Quantas etapas?</b> Um troféu exige { $rounds } etapas.
    [target] 🏁 <b>Quantos pontos vencem uma partida?</b>
    [minutes] ⏳ <b>Quantos minutos por etapa, no máximo?</b>
   *[computers] 🤖 <b>Quantas duplas de computadores?</b>
}
tournament-manage = ⚙️ <b>Toque em uma dupla para removê-la,</b> ou cancele o torneio.
tournament-ask-remove = ❓ <b>Remover { $team }?</b> A dupla não poderá voltar. Os resultados continuam valendo e, a menos que ela nunca tenha aparecido, computadores seguem no lugar dela.
tournament-ask-cancel = ❓ <b>Cancelar o torneio?</b> As partidas terminadas mantêm o XP e o rating. As em andamento param, menos a sua.
button-tournament-rounds = 🔁 Etapas
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Tempo limite
button-tournament-computer-pairs = 🤖 Computadores
button-tournament-auto = Auto
button-tournament-cancel = Cancelar o torneio
button-tournament-done = Pronto
button-tournament-back = Não, voltar
button-tournament-yes-cancel = Sim, cancelar
button-tournament-yes-remove = Sim, remover
button-tournament-pause = ⏸ Pausar
button-tournament-go-on = ▶️ Retomar
button-tournament-manage = ⚙️ Gerenciar

## The group's message, in play

tournament-round = 🏆 <b>Torneio: etapa { $round } de { $rounds }</b>
tournament-playing = Rolando nas conversas privadas, por até { $minutes } min.
tournament-break = As cartas serão dadas daqui a pouco.
tournament-paused = ⏸ Em pausa até quem organiza retomar, por até duas horas.
tournament-will-pause = ⏸ Haverá uma pausa depois desta etapa.
tournament-bye = ☕ { $team }: folga, que vale uma vitória
tournament-stand-ins = 💤 Um computador substitui { $names }. Toque em Entrar para assumir seu lugar.
tournament-latecomers = 👋 Jogando a partir da etapa { $round }: { $names }
tournament-open-place = 🙋 Chegou tarde? Toque em Entrar para ficar com o lugar de um computador, até começar a última etapa.
tournament-standings = <b>Classificação</b>
tournament-figures = <i>V–D · vitórias dos rivais · saldo de pontos</i>
tournament-column-record = V–D
tournament-column-absences = Faltas
tournament-column-opponents =
    Vitórias
    dos rivais
tournament-column-points =
    Saldo
    de pontos
tournament-absences = 🏳 Faltas e W.O., que ficam abaixo das derrotas. Uma dupla que nunca apareceu fica em último.
tournament-after-round = Classificação após a etapa { $round }

## The end

tournament-podium = O pódio
tournament-too-few-left = Termina após a etapa { $round } de { $rounds }, pois só resta uma dupla.
tournament-nobody-left = Termina após a etapa { $round } de { $rounds }, pois todos desistiram ou foram removidos.
tournament-champions = 🏆 <b>Dupla campeã: { $team }</b>
tournament-no-champions = <b>Desta vez não há dupla campeã:</b> a que ficou na frente não venceu nenhuma partida. /torneio abre outro.
tournament-trophies = { $coins ->
    [0] Um troféu em /estatisticas para { $names }.
   *[other] Um troféu em /estatisticas e { $coins } 🪙 por pessoa para { $names }.
}
tournament-no-trophy = Não há troféu, pois menos de { $count } pessoas jogaram.
tournament-trophy-unearned = Um troféu é só para quem jogou até o fim metade das partidas da dupla.
tournament-last-round = A última etapa
tournament-cancelled = O torneio foi cancelado. As partidas terminadas mantêm o XP e o rating. /torneio abre outro.

## In private

tournament-partner-gone = Quem ia jogar com você não está mais no torneio. Sua inscrição continua, e sua dupla será sorteada, a menos que você escolha outra no grupo.
tournament-you-won = ✅ Etapa { $round }: <b>você venceu { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Etapa { $round }: <b>você perdeu para { $team }</b>, { $us }–{ $them }.
tournament-level = O desempate foi pelos pontos na mão.
tournament-you-won-by-forfeit = ✅ Etapa { $round }: você venceu por W.O., pois no fim não havia ninguém da dupla rival.
tournament-you-forfeited = 🏳 Etapa { $round }: você perdeu por W.O., pois no fim não havia ninguém da sua dupla.
tournament-no-result = Etapa { $round }: sua partida foi interrompida, e não é vitória nem derrota.
tournament-replayed = Sua partida foi interrompida, então os computadores a jogaram de novo, do início, pelas duas duplas.
tournament-you-had-the-bye = ☕ Etapa { $round }: você folgou, o que vale uma vitória.
tournament-your-place = Sua posição: <b>{ $place }º de { $count }</b> ({ $wins } V, { $losses } D)
tournament-changed = 🔀 <b>Sua etapa { $round } mudou.</b>
tournament-who-withdrew = Desistências: { $names }.
tournament-who-was-removed = Quem organiza, ou um admin, removeu: { $names }.
tournament-new-pair = 👋 A partir da etapa { $round }, sua dupla é <b>{ $team }</b>.
tournament-you-meet = Na etapa { $round } você enfrenta <b>{ $team }</b>. As cartas chegam nesta conversa.
tournament-computers-replace = Um computador joga por quem saiu.
tournament-walkover = Essa dupla já saiu, então você joga contra os computadores dela, e vence por W.O. se ficar até o fim.
tournament-your-bye = ☕ Na etapa { $round } você folga, o que vale uma vitória. Eu aviso quando ela acabar.
tournament-stand-in = 💤 <b>Sua partida começou, e um computador está no seu lugar.</b> Você assume assim que terminar na outra mesa, ou deixá-la com /sair.
tournament-you-are-first = 🏆 <b>Você venceu o torneio!</b>
tournament-pair-is-first = Sua dupla venceu o torneio.
tournament-your-trophy = { $coins ->
    [0] Seu troféu está em /estatisticas.
   *[other] Seu troféu está em /estatisticas, e você tem mais { $coins } 🪙 para a /loja.
}
tournament-they-won = O torneio acabou, com a vitória de <b>{ $team }</b>. Valeu por jogar!
tournament-nobody-won = O torneio acabou, sem vencedores.
tournament-was-cancelled = Quem organiza, ou um admin, cancelou o torneio. As partidas que você terminou mantêm o XP e o rating.
tournament-called-off = Quem cuida deste bot cancelou o torneio. As partidas já terminadas mantêm o XP e o rating.
tournament-match-goes-on = Sua partida vai até o fim e conta, pois quem cancelou está nela.
tournament-you-were-removed = Quem organiza, ou um admin, removeu você do torneio. Seus resultados continuam valendo.
tournament-you-withdrew = Você saiu do torneio. Se sua dupla ficar, joga com um computador.
tournament-ask-withdraw = ❓ <b>Desistir de vez?</b> Você sai da partida em andamento, se houver, e sua dupla passa a jogar com um computador.
button-tournament-yes-withdraw = Sim, desistir
button-tournament-stay = Não, ficar

## At its tables

tournament-time-up = ⏳ Acabou o tempo. Vence a dupla que está na frente ou, no empate, a que tem menos pontos na mão.
tournament-ask-leave = { $name }, quer sair da sua partida do torneio? { leave-costs }
tournament-ask-leave-free = { $name }, quer sair da sua partida do torneio? Você ainda não jogou, então ela não conta no seu histórico, a menos que sua dupla perca por W.O.
tournament-may-forfeit = Se ninguém da sua dupla estiver presente no fim, ela perde por W.O.
tournament-you-left-free = Você saiu antes da sua primeira jogada, então esta partida não conta no seu histórico, a menos que sua dupla perca por W.O.
tournament-still-in = Se você ainda está no torneio, joga a próxima etapa. O botão para desistir está em /torneio.
tournament-match-paused = ⏸ <b>Todos estão ausentes, então a partida pausou.</b> Se ninguém voltar em { $time }, a dupla sem ninguém presente perde.
tournament-match-empty = Ninguém estava jogando, então esta partida fechou.
tournament-match-stopped = Esta partida do torneio foi interrompida, e não conta no seu histórico.
tournament-news-follows = 🏆 Eu conto como está o torneio quando todas as mesas terminarem.
tournament-no-more-rounds = O torneio foi cancelado, então esta foi sua última partida nele.

## What comes next: plain text

tournament-next-match = A etapa { $round } de { $rounds } está em andamento.
tournament-next-other-tables = ⏳ A etapa { $following } de { $rounds } vem quando todas as mesas terminarem, em até { $minutes } min.
tournament-next-last-tables = ⏳ Sua posição final sai quando todas as mesas terminarem, em até { $minutes } min.
tournament-next-deal = A etapa { $round } de { $rounds } começa daqui a pouco.
tournament-next-place = 🏆 O torneio acabou. Sua posição final: { $place }º
tournament-next-nothing = Você não tem mais partidas neste torneio.

## Toasts and short replies: plain text, 200 characters at most

tournament-joined = Inscrição feita, e sua dupla será sorteada. As cartas chegam na nossa conversa privada.
tournament-joined-asking = Inscrição feita. Agora sua dupla toca no botão com seu nome. Se ninguém tocar, há sorteio.
tournament-joined-paired = Inscrição feita, em dupla. As cartas chegam na nossa conversa privada.
tournament-joined-late = Você fica com o lugar de um computador a partir da próxima etapa. As cartas chegam na nossa conversa privada. Um troféu exige jogar metade das partidas da dupla.
refused-joined-already = Você já se inscreveu. As cartas chegam quando quem organiza começar.
refused-paired-already = Você já tem dupla. Para trocar, desista e se inscreva de novo.
refused-partner-taken = Essa pessoa não procura mais dupla.
refused-tournament-full = O torneio não aceita mais de { $limit } jogadores.
refused-too-few-to-start = São necessárias { $count } pessoas, ou computadores para completar.
refused-tournament-started = O torneio já começou.
refused-no-place-left = O torneio já começou, e não há mais lugar para quem chega tarde.
refused-out-for-good = Você desistiu deste torneio ou removeram você, então não pode entrar de novo.
tournament-has-started = A primeira etapa começou, nas conversas privadas.
tournament-cards-come = Você está no torneio. As cartas chegam na nossa conversa privada.
tournament-over = Esse torneio já acabou. /torneio abre outro, em um grupo.
refused-not-in-tournament = Você não está neste torneio.
tournament-withdrawn = Você desistiu do torneio.
tournament-confirm-in-private = Confirme na nossa conversa privada.
tournament-exists = Este grupo já tem um torneio, e só pode ter um por vez.
too-many-tournaments = Você já organiza ou joga { $limit } torneios. Cancele um, desista de um, ou espere um terminar.
tournament-in-groups = Os torneios acontecem em grupos. Me adicione a um e mande /torneio lá.
tournament-admins-only = Neste grupo, só os admins podem abrir um torneio.
tournament-organiser-only = Só quem organiza, ou um admin, pode fazer isso.
refused-own-pair = Você não pode remover sua própria dupla. Pode desistir.
refused-pair-is-out = Essa dupla não tem mais ninguém para remover.
refused-last-round = A última etapa está em andamento. Agora só um admin que não participou do torneio pode cancelá-lo.
tournament-pair-removed = A dupla foi removida. Os resultados continuam valendo.
tournament-pausing = A próxima etapa espera por você, por até duas horas.
tournament-pause-spent = As duas horas desta pausa acabaram, então vem a próxima etapa. Você pode pausar de novo depois dela.
tournament-going-on = O torneio continua.
tournament-no-votes = Nenhuma votação encerra uma partida de torneio, nem expulsa jogadores. Quem organiza pode remover uma dupla, e você pode /sair.
tournament-not-a-table = Torneio não tem votação. Quem organiza, ou um admin, pode remover uma dupla ou cancelar tudo, com ⚙️ em /torneio. Se era para uma mesa, responda à mensagem dela.
