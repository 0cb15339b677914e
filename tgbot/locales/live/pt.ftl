live-too-late = A mesa já tinha avançado, por isso nada mudou.
live-bad-request = Não consegui ler isso, por isso nada mudou. Fecha a aplicação e volta a abri-la.
live-needs-chat = Ainda não te posso escrever. Abre a nossa conversa privada, toca em Iniciar e volta aqui.
live-seat-gone = Já não tens lugar nessa mesa.
live-seated-here = Já tens lugar nesta mesa.
live-ultima-partner = Isso apanhava alguém da tua equipa, por isso não fiz nada. Se é mesmo o que queres, espera 2 segundos e toca outra vez.
live-ultima-missed = Agora não há ninguém para apanhar. Depois de um toque em vão, ficas 2 segundos sem poder apanhar ninguém.
live-quick-delayed = Abandonaste várias partidas rápidas no último dia, por isso esperas mais tempo.
