## The lobby

lobby-pairs = 🌈 <b>Mau-Mau</b> · em duplas
lobby-individual = 🌈 <b>Mau-Mau</b> · cada um por si
lobby-team = <b>Dupla { $mark }</b>
seat-free = <i>vaga livre, ou computador</i> 🤖
seat-computer = <i>computador</i> 🤖
seat-kept = <i>esperando { $name }</i>
lobby-hint = Toque em Entrar para sentar. Quem está na mesa pode Começar, e o computador completa as vagas.
lobby-hint-kept = É uma revanche: os lugares ficam guardados por { $time }. Dá para Começar quando todos responderem, ou depois disso.
lobby-hint-private = Monte a mesa do seu jeito e toque em Começar.
lobby-started = 🌈 A partida começou. As cartas estão no privado.
rematch-open = 🔁 Tem revanche no seu grupo. Seu lugar fica guardado por { $time }.
rematch-not-kept = 🔁 Seu lugar na revanche não está mais guardado. Ainda dá para entrar, enquanto houver vaga.
rematch-missed = 🔁 A revanche começou sem você. /jogar começa uma partida só sua.
button-join = Entrar
button-start = Começar
button-stand = Levantar
button-not-now = Agora não
button-side = ⇄ Dupla { $mark }
button-pairs = Em duplas
button-individual = Sem duplas
button-more-computers = + 🤖
button-fewer-computers = − 🤖
button-play-now = Jogar agora
button-add-to-group = Adicionar a um grupo
button-rules = Como jogar

## Toasts and short replies

seated = Você está na mesa. Quando alguém tocar em Começar no grupo, suas cartas chegam no privado.
seated-next-round = Você entra na próxima rodada.
rematch-seated = Seu lugar está garantido. Quem está na mesa pode tocar em Começar.
dealt = Suas cartas estão no privado.
stood-up = Você saiu da mesa.
cards-come-here = Suas cartas de Mau-Mau vão chegar aqui.
tap-join = { $name }, toque em Entrar para sentar. Isso abre nossa conversa no privado, onde chegam suas cartas.
join-first = Só quem está na mesa pode fazer isso. Toque em Entrar primeiro.
already-started = A partida já começou.
seats-kept = Há lugares guardados para quem jogou. Tente de novo quando responderem.
barred = Tiraram você desta mesa, e não dá para sentar nela de novo.
seated-elsewhere = Você já está em outra mesa. Mande /sair primeiro.
playing-people = Você está em uma partida com outras pessoas. Quando ela acabar, você pode começar uma contra o computador.
not-a-member = Essa mesa é só para membros do grupo.
members-hidden = O Telegram não me diz quem está nesse grupo. Se você é membro, toque em Entrar ou mande /avisar no próprio grupo.
anonymous = Não sei quem é você enquanto escreve no modo anônimo ou como canal.
play-usage = Mande /jogar para duplas, ou /jogar individual para cada um por si.
table-exists = Já tem uma mesa aqui. Veja com /mesa.
table-closed = Essa mesa já fechou. /jogar abre outra.
no-table = Não tem mesa aqui. /jogar abre uma.
no-table-but-seated = Não tem mesa aqui. A sua está em outra conversa, e /mesa mostra ela no nosso privado.
solo-under-way = Você está no meio de uma partida. /terminar encerra sem você perder nada, e depois /jogar individual abre a próxima.
not-playing = Você não está em nenhuma mesa. /jogar começa uma partida.
no-hand-yet = Você está na mesa, mas suas cartas ainda não foram distribuídas.
too-many-lobbies = Tem mesas demais esperando agora. Tente de novo em alguns minutos.
bot-full = O bot está lotado agora, e mais uma mesa deixaria todos lentos. Tente de novo em 2 minutos.
too-many-lobbies-here = Um grupo só pode ter { $limit } mesas esperando. Comece uma, ou encerre com /terminar.
rematch-too-old = Essa revanche já expirou. /jogar abre uma mesa nova.
rematch-too-late = Já tem outra partida rolando lá, então não há revanche.
rematch-not-yours = A revanche é para quem jogou. /jogar abre uma mesa para todo mundo.
stale-tap = Esse botão está desatualizado, e nada mudou.
double-tap = Foi um toque duplo, então só valeu o primeiro.
stale-command = Esse comando chegou muito depois de ser enviado, então não fiz nada. Mande de novo, se ainda quiser.
not-your-button = Esse botão é de outra pessoa.
welcome-back = Que bom que você voltou!
slow-down = Muita coisa de uma vez! Espere um minuto e tente de novo.
try-again = Não deu certo, e nada mudou. Tente de novo.
groups-only = Esse comando é para grupos.
admins-only = Só admins do grupo podem mudar isso.
saved = Salvo.
cancelled = Cancelado. Nada mudou.
vote-counted = Pronto.
vote-withdrawn = Você retirou seu voto.
no-vote-to-withdraw = Você não tem voto aqui para retirar.
already-out = Tarde demais: você já está fora desta partida.
already-answered = Essa pergunta já foi respondida.
end-not-allowed = Para encerrar a mesa, precisa do acordo de quem joga, ou de admin que não tenha jogado nela.
kick-not-allowed = Só admins, ou a maioria de quem joga, podem expulsar alguém.
kick-not-seated = Essa pessoa não está na mesa.
kick-yourself = Para deixar seu lugar, mande /sair.
kick-nobody = Não tem mais ninguém na mesa.
no-replay = Ainda não tem partida terminada para rever.
replay-outdated = As jogadas dessa partida não batem mais com as regras do bot, então não dá para rever.
forget-while-seated = Você está em uma mesa. Termine a partida, ou mande /sair primeiro.
name-now-hidden = Seu nome não aparece mais nos rankings globais nem nas partidas rápidas.
name-now-shown = Seu nome agora aparece nos rankings globais e nas partidas rápidas.
purchase-bought = Compra feita, e você já está usando.
purchase-already-owned = Você já tem isso.
purchase-too-few-coins = Faltam moedas. Veja em /desafios como ganhar mais.
purchase-no-such-item = Isso não está à venda.
refused-no-such-seat = Esse lugar não existe.
refused-match-over = A partida acabou.
refused-round-over = A rodada acabou.
refused-not-your-turn = Não é a sua vez.
refused-not-in-hand = Você não tem essa carta.
refused-not-allowed = Não dá para fazer isso agora.
refused-not-seated = Você não está jogando nesta mesa.
refused-already-seated = Você já está nesta mesa.
refused-table-full = A mesa está cheia.
refused-seat-kept = As vagas estão guardadas para quem jogou a última partida, até responderem ou o prazo acabar.
refused-no-next-deal = Esta partida só tem uma rodada, então não haverá outra para você entrar.
refused-no-latecomers = Esta partida em duplas já começou.
refused-no-way-back = Você já teve lugar nesta partida e não pode voltar.
refused-too-many-for-pairs = Em duplas jogam quatro, e tem mais gente na mesa.
refused-too-few-to-kick = Um voto só expulsa apenas quem está ausente. Peça a quem administra o grupo.
refused-result-is-owed = Houve uma expulsão nesta partida, então ela precisa ir até o fim.

## Questions

ask-leave = { $name }, quer sair da partida? O computador assume seu lugar. Você não ganha nada, e conta como derrota.
ask-leave-free = { $name }, quer sair da partida? Você ainda não jogou, então não conta como derrota.
ask-leave-elsewhere = { $name }, sua partida é em outra conversa, não aqui. Quer sair dela? O computador assume seu lugar. Você não ganha nada, e conta como derrota.
ask-stand-elsewhere = { $name }, seu lugar é numa mesa de outra conversa, não aqui. Quer deixá-lo? Você ainda não tem cartas lá, então não perde nada.
has-left = { $name } saiu da mesa.
ask-end = 🏳 Encerrar esta mesa sem resultado? Ainda falta o sim de: { $names }
ask-end-who = 🏳 Tem admin jogando no modo anônimo, então preciso saber quem está pedindo. Toque se você concorda em encerrar esta mesa sem resultado.
end-agreed = 🏳 A mesa foi encerrada sem resultado.
ask-kick-whom = Quem deve sair da mesa? Decide quem é admin, ou a maioria das outras pessoas na mesa.
kick-no-match = Esse nome não é de ninguém na mesa, ou é de mais de uma pessoa.
ask-kick-who-asks = Tem admin jogando no modo anônimo, então preciso saber quem está pedindo. Toque se você quer expulsar { $name }.
ask-kick = Expulsar { $name } da mesa? Votos: { $votes } de { $needed }.
kicked = Tiraram { $name } da mesa.
vote-lapsed = Esta votação acabou, e nada mudou. Um voto dura uma rodada, se não for retirado.
question-closed = A mesa fechou antes de isso ser decidido.
ask-forget = { $name }, quer excluir seu nome, nível, moedas, compras e resultados? Não dá para desfazer.
forgotten = Seu nome e seu progresso foram excluídos.
forget-nothing-kept = Cancelado. Você não tem resultados nem moedas para excluir.
cancel-too-late = Não dá mais para cancelar: você saiu dessa partida, ou ela terminou.
button-leave = Sair
button-agree = Concordo
button-unvote = Retirar meu voto
button-kick = Expulsar { $name }
button-forget = Sim, excluir tudo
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
playing-here = Você já está jogando aqui. Com /sair você deixa o seu lugar.
too-many-tables-here = Já há { $limit } mesas aqui, e nenhuma tem lugar para você. /mesa mostra quais são.
seated-slow-elsewhere = Você já tem { $limit } lugares em mesas lentas. Mande /sair para deixar um deles.
ask-stand = { $name }, quer deixar seu lugar nesta mesa? Você ainda não tem cartas lá, então não perde nada.

## /notify and /replay

notify-here = Eu aviso aqui quando abrir a próxima mesa no seu grupo.
notify-set = 🔔 { $name }, eu te aviso no privado quando abrir a próxima mesa do grupo.
notify-open-bot = { $name }, ainda não consigo te mandar mensagem. Abra nossa conversa neste botão, e eu aviso da próxima mesa.
notify-open-now = 🌈 Já tem uma mesa aberta agora.
notify-off = 🔕 { $name }, não vou mais avisar das mesas do grupo. Para ligar de novo, mande /avisar lá.
notify-was-off = Este aviso não está mais ligado. Se continuar recebendo avisos, mande /avisar off no grupo.
notify-lobby = 🔔 Abriu uma mesa de Mau-Mau em { $group }.
notify-lobby-untitled = 🔔 Abriu uma mesa de Mau-Mau no seu grupo.
button-open-bot = Abrir a conversa
button-notify-off = 🔕 Desligar o aviso
replay =
    Uma partida jogada até o fim, há { $time }: a semente e todas as jogadas. Mesa fechada sem resultado não deixa arquivo. Para conferir as cartas distribuídas, rode
    <code>maumau replay { $file }</code>
replay-barred = Não consigo mandar arquivos nesta conversa. Um admin do grupo pode liberar, e /rever no privado manda a última partida que você terminou.
