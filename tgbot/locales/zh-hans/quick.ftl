quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = 算上你，有 { $count } 人在等
quick-fills = 凑齐四人立刻发牌。{ $time }后，空位由电脑补上。
quick-held-up = ⏳ 暂时开不了新牌桌。你的排队位置会保留，一能开桌就给你发牌。
quick-delayed = 🐢 你在过去一天里多次中途退出快速匹配，所以要先等 { $time }。
quick-as-name = <i>其他玩家会看到你的名字（不含姓氏）。在 /ranking 里隐藏名字，就能用化名上场。</i>
quick-as-alias = <i>你的名字已隐藏，将用化名上场。</i>
quick-dealt = 匹配成功，比赛开始了。
quick-cancelled = 已取消，你已退出排队。发送 /quick 重新匹配。
quick-seated-elsewhere = 你已在别的牌桌入座，快速匹配的排队已取消。
quick-over = 这次排队已经结束。发送 /quick 重新匹配。
quick-lapsed = 抱歉，没能及时为你找到牌桌。发送 /quick 重新匹配。
quick-looking-as-pair = 🔎 <b>正在为你和 { $name } 寻找对手……</b>
quick-waiting-as-pair = 算上你们俩，有 { $count } 人在等
quick-delayed-as-pair = 🐢 你们中有人在过去一天里多次中途退出快速匹配，所以你们要先等 { $time }。
quick-forsaken = 你的搭档不再排队，匹配已结束。发送 /invite 开一桌，或发送 /quick 单人匹配。
rivals-need-two = 牌桌上正好有两位真人时，才能“寻找对手”。
rivals-busy = 你们中有人正在打实时比赛，或正在排队。
button-find-rivals = 寻找对手
quick-cancel-too-late = 来不及了：已经给你发牌了。在首次行动前用 /leave 退出，不记负场。
quick-unreachable = 我还不能给你发消息。请打开和我的私聊，在那里发送 /quick。
quick-queued = 正在寻找玩家……
quick-in-private = 正在寻找玩家。你的牌会私聊发给你。
quick-filled = 🤖 没等到更多玩家，剩下的 { $count } 个座位由电脑补上。
quick-your-alias = 其他玩家看到的你是 { $name }。
quick-no-stake = 从你首次行动起，这场比赛才计入你的战绩。
quick-ask-leave = { $name }，要退出这场快速匹配的比赛吗？{ leave-costs }
quick-ask-leave-free = { $name }，要退出这场快速匹配的比赛吗？{ leave-free }
quick-leaving-delays = 经常退出的话，下次匹配要等更久。
quick-left = { left-as-loss }发送 /quick 再匹配一场。
quick-left-free = { left-for-free }发送 /quick 再匹配一场。
quick-no-kick = 快速匹配中不能投票移出玩家。挂机的人会由电脑代打；用 /report 举报后，你不会再匹配到对方。
report-whom-of-match = 🚩 你要举报那场比赛里的谁？
button-report-players = 🚩 举报
alias = 🎭 { $number ->
    [0] 猞猁
    [1] 水獭
    [2] 白鹳
    [3] 苍鹭
    [4] 猎鹰
    [5] 小獾
    [6] 海豚
   *[7] 海鹦
}
