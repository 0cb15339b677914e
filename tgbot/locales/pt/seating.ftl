## The lobby

lobby-pairs = 🌈 <b>Mau-Mau</b> · em pares
lobby-individual = 🌈 <b>Mau-Mau</b> · cada um por si
lobby-team = <b>Equipa { $mark }</b>
seat-free = <i>livre, ou computador</i> 🤖
seat-computer = <i>computador</i> 🤖
seat-kept = <i>à espera de { $name }</i>
lobby-hint = Toca em Entrar para te sentares. Quem tem lugar pode Começar, e o computador ocupa os que sobrarem.
lobby-hint-kept = É uma desforra: os lugares ficam guardados { $time }. Dá para Começar quando todos responderem, ou depois disso.
lobby-hint-private = Escolhe a mesa que queres e toca em Começar.
lobby-started = 🌈 A partida começou. As cartas seguiram em privado.
rematch-open = 🔁 Há desforra no teu grupo. O teu lugar fica guardado { $time }.
rematch-not-kept = 🔁 O teu lugar na desforra já não está guardado. Ainda podes entrar, enquanto houver vaga.
rematch-missed = 🔁 A desforra começou sem ti. /jogar começa uma partida só tua.
button-join = Entrar
button-start = Começar
button-stand = Levantar-me
button-not-now = Agora não
button-side = ⇄ Equipa { $mark }
button-pairs = Em pares
button-individual = Sem equipas
button-more-computers = + 🤖
button-fewer-computers = − 🤖
button-play-now = Jogar agora
button-add-to-group = Adicionar a um grupo
button-rules = Como se joga

## Toasts and short replies

seated = Já tens lugar. Quando alguém tocar em Começar no grupo, as cartas chegam-te em privado.
seated-next-round = Entras na próxima ronda.
rematch-seated = Tens o teu lugar. Quem está à mesa pode tocar em Começar.
dealt = As tuas cartas estão na nossa conversa privada.
stood-up = Deixaste o teu lugar.
cards-come-here = As tuas cartas de Mau-Mau vão chegar aqui.
tap-join = { $name }, toca em Entrar para te sentares. Abre a nossa conversa privada, onde recebes as cartas.
join-first = Só quem está à mesa pode fazer isso. Toca primeiro em Entrar.
already-started = A partida já começou.
seats-kept = Há lugares guardados para quem jogou. Tenta outra vez quando responderem.
barred = Tiraram-te desta mesa, e não podes voltar a sentar-te nela.
seated-elsewhere = Já tens lugar noutra mesa. Deixa-o primeiro com /sair.
playing-people = Estás numa partida com outras pessoas. Quando acabar, podes começar uma contra o computador.
not-a-member = Essa mesa é só para membros do grupo.
members-hidden = O Telegram não me diz quem está nesse grupo. Se és membro, toca em Entrar ou escreve /avisar no próprio grupo.
anonymous = Não sei quem és enquanto escreves em modo anónimo ou como canal.
play-usage = Escreve /jogar para jogar em pares, ou /jogar individual para cada um por si.
table-exists = Já há aqui uma mesa. Vê-a com /mesa.
table-closed = Essa mesa já fechou. /jogar abre outra.
no-table = Não há aqui nenhuma mesa. /jogar abre uma.
no-table-but-seated = Não há aqui nenhuma mesa. A tua está noutra conversa, e /mesa mostra-a na nossa conversa privada.
solo-under-way = Estás a meio de uma partida. /terminar fecha-a sem perderes nada, e depois /jogar individual abre a seguinte.
not-playing = Não estás em nenhuma mesa. /jogar começa uma partida.
no-hand-yet = Tens lugar, mas as tuas cartas ainda não foram dadas.
too-many-lobbies = Há demasiadas mesas à espera. Tenta daqui a uns minutos.
bot-full = O bot está cheio neste momento, e mais uma mesa atrasava toda a gente. Tenta daqui a 2 minutos.
too-many-lobbies-here = Um grupo só pode ter { $limit } mesas à espera. Começa uma, ou fecha-a com /terminar.
rematch-too-old = Já é tarde para essa desforra. /jogar abre uma mesa nova.
rematch-too-late = Já se está a jogar lá outra partida, por isso não há desforra.
rematch-not-yours = A desforra é para quem jogou. /jogar abre uma mesa para toda a gente.
stale-tap = Esse botão está desatualizado, e nada mudou.
double-tap = Foi um toque duplo, por isso só contou o primeiro.
stale-command = Esse comando chegou muito depois de ser enviado, por isso não fiz nada. Envia-o outra vez, se ainda quiseres.
not-your-button = Esse botão é de outra pessoa.
welcome-back = Ainda bem que voltaste!
slow-down = Tanta coisa de uma vez! Espera um minuto e tenta de novo.
try-again = Não deu, e nada mudou. Tenta outra vez.
groups-only = Esse comando é para grupos.
admins-only = Só quem administra o grupo pode mudar isto.
saved = Guardado.
cancelled = Cancelado. Nada mudou.
vote-counted = Feito.
vote-withdrawn = Retiraste o teu voto.
no-vote-to-withdraw = Não tens aqui nenhum voto para retirar.
already-out = Tarde de mais: já estás fora desta partida.
already-answered = Essa pergunta já teve resposta.
end-not-allowed = Só pode fechar esta mesa quem joga, de comum acordo, ou quem administra o grupo e não jogou nela.
kick-not-allowed = Só quem administra o grupo, ou a maioria de quem joga, pode expulsar alguém.
kick-not-seated = Essa pessoa não está à mesa.
kick-yourself = Para deixares o teu lugar, escreve /sair.
kick-nobody = Não há mais ninguém à mesa.
no-replay = Ainda não há nenhuma partida acabada para rever.
replay-outdated = As jogadas dessa partida já não batem certo com as regras do bot, por isso não dá para a rever.
forget-while-seated = Estás numa mesa. Acaba a partida, ou usa primeiro /sair.
name-now-hidden = O teu nome deixou de aparecer nos rankings globais e nas partidas rápidas.
name-now-shown = O teu nome já aparece nos rankings globais e nas partidas rápidas.
purchase-bought = Compra feita, e já está a ser usada.
purchase-already-owned = Já tens isso.
purchase-too-few-coins = Não tens moedas que cheguem. Vê em /desafios como ganhá-las.
purchase-no-such-item = Isso não está à venda.
refused-no-such-seat = Esse lugar não existe.
refused-match-over = A partida acabou.
refused-round-over = A ronda acabou.
refused-not-your-turn = Não é a tua vez.
refused-not-in-hand = Não tens essa carta.
refused-not-allowed = Agora não podes fazer isso.
refused-not-seated = Não estás a jogar nesta mesa.
refused-already-seated = Já tens lugar aqui.
refused-table-full = A mesa está cheia.
refused-seat-kept = Os lugares livres estão guardados para quem jogou a última partida, até responderem ou o prazo acabar.
refused-no-next-deal = Esta partida só tem uma ronda, por isso já não há outra em que possas entrar.
refused-no-latecomers = Esta partida em pares já começou.
refused-no-way-back = Já tiveste lugar nesta partida, e não podes voltar a entrar.
refused-too-many-for-pairs = Em pares jogam quatro, e há mais gente à mesa.
refused-too-few-to-kick = Um só voto só expulsa quem está ausente. Pede a quem administra o grupo.
refused-result-is-owed = Houve uma expulsão nesta partida, por isso tem de ir até ao fim.

## Questions

ask-leave = { $name }, queres abandonar a partida? O computador fica com o teu lugar. Não ganhas nada, e conta como derrota.
ask-leave-free = { $name }, queres abandonar a partida? Ainda não jogaste, por isso não conta como derrota.
ask-leave-elsewhere = { $name }, a tua partida é noutra conversa, não aqui. Queres abandoná-la? O computador fica com o teu lugar. Não ganhas nada, e conta como derrota.
ask-stand-elsewhere = { $name }, o teu lugar é numa mesa de outra conversa, não aqui. Queres deixá-lo? Ainda não tens lá cartas, por isso não perdes nada.
has-left = { $name } saiu da mesa.
ask-end = 🏳 Fechar esta mesa sem resultado? Falta o acordo de: { $names }
ask-end-who = 🏳 Está a jogar alguém que administra o grupo em modo anónimo, por isso tenho de saber quem pede. Toca se concordares em fechar esta mesa sem resultado.
end-agreed = 🏳 A mesa fechou sem resultado.
ask-kick-whom = Quem deve sair da mesa? Decide quem administra o grupo, ou a maioria dos restantes.
kick-no-match = Esse nome não é de ninguém à mesa, ou é de mais de uma pessoa.
ask-kick-who-asks = Está a jogar alguém que administra o grupo em modo anónimo, por isso tenho de saber quem pede. Toca se quiseres expulsar { $name }.
ask-kick = Expulsar { $name } da mesa? Votos: { $votes } de { $needed }.
kicked = { $name } saiu da mesa por expulsão.
vote-lapsed = Esta votação acabou, e nada mudou. Um voto dura uma ronda, se não for retirado.
question-closed = A mesa fechou antes de isto se decidir.
ask-forget = { $name }, queres apagar o teu nome, nível, moedas, compras e resultados? Não podes voltar atrás.
forgotten = O teu nome e o teu progresso foram apagados.
forget-nothing-kept = Cancelado. Não tens resultados nem moedas para apagar.
cancel-too-late = Já não dá para cancelar: abandonaste essa partida, ou ela acabou.
button-leave = Abandonar
button-agree = Concordo
button-unvote = Retirar o meu voto
button-kick = Expulsar { $name }
button-forget = Sim, apagar tudo
button-cancel = Cancelar

## Several tables in one place, and the slow pace

table-number = Mesa { $number }
table-of = Mesa de { $name }
table-invited = Mesa de amigos
table-quick = Partida rápida
table-tournament = Torneio
table-solo = Contra o computador
which-table = Qual das mesas?
table-picked = 👉 { $name }
playing-here = Já estás a jogar aqui. Com /sair deixas o teu lugar.
too-many-tables-here = Já há { $limit } mesas aqui, e nenhuma tem lugar para ti. /mesa mostra-as.
seated-slow-elsewhere = Já tens { $limit } lugares em mesas lentas. Envia /sair para largares um deles.
ask-stand = { $name }, queres deixar o teu lugar nesta mesa? Ainda não tens lá cartas, por isso não perdes nada.

## /notify and /replay

notify-here = Escrevo-te aqui quando abrir a próxima mesa no teu grupo.
notify-set = 🔔 { $name }, aviso-te em privado quando abrir a próxima mesa do grupo.
notify-open-bot = { $name }, ainda não te consigo escrever. Abre a nossa conversa com este botão, e aviso-te da próxima mesa.
notify-open-now = 🌈 Já há uma mesa aberta neste momento.
notify-off = 🔕 { $name }, já não te aviso das mesas do grupo. Para voltar a ligar, escreve lá /avisar.
notify-was-off = Este aviso já não está ligado. Se continuares a receber avisos, escreve /avisar off no grupo.
notify-lobby = 🔔 Abriu uma mesa de Mau-Mau em { $group }.
notify-lobby-untitled = 🔔 Abriu uma mesa de Mau-Mau no teu grupo.
button-open-bot = Abrir a conversa
button-notify-off = 🔕 Desligar o aviso
replay =
    Uma partida jogada até ao fim, há { $time }: a semente e todas as jogadas. Uma mesa fechada sem resultado não deixa ficheiro. Para conferir as cartas dadas, corre
    <code>maumau replay { $file }</code>
replay-barred = Não consigo enviar ficheiros nesta conversa. Um admin do grupo pode permiti-los, e /rever em privado envia a última partida que acabaste.
