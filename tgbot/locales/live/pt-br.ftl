live-too-late = A mesa já tinha avançado, então nada mudou.
live-bad-request = Não consegui ler isso, então nada mudou. Feche o app e abra de novo.
live-needs-chat = Ainda não posso escrever para você. Abra nossa conversa privada, toque em Iniciar e volte aqui.
live-seat-gone = Você não tem mais lugar nessa mesa.
live-seated-here = Você já tem lugar nesta mesa.
live-ultima-partner = Isso pegaria sua dupla, então não fiz nada. Se é isso mesmo, espere 2 segundos e aperte de novo.
live-ultima-missed = Agora não há ninguém para pegar. Depois de apertar à toa, você não pode pegar ninguém por 2 segundos.
live-quick-delayed = Você abandonou várias partidas rápidas no último dia, então espera mais tempo.
