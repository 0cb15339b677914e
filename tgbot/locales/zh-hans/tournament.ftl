button-settings-access = 权限
option-organisers = 谁能发起锦标赛：{ $value }
organisers-anyone = 所有人
organisers-admins = 管理员
about-organisers = 谁能用 /tournament 发起锦标赛。群里的人都能报名，管理员始终可以管理。

tournament-sign-up = 🏆 <b>锦标赛：报名中</b>
tournament-organiser = 组织者：{ $name }
tournament-rounds = 🔁 共 { $count } 轮，两两组队，不设淘汰
tournament-rounds-auto = 🔁 暂定 { $count } 轮，两两组队，不设淘汰
tournament-limit = ⏳ 时限：每轮 { $minutes } 分钟
tournament-prizes = 🏆 冠军奖励：满 { $trophy } 位真人参赛有奖杯，满 { $coins } 位还有金币
tournament-too-short = 没有奖杯和金币，至少打 { $rounds } 轮才有。
tournament-count = <b>已报名：{ $count }/{ $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 正等搭档来点自己的名字：{ $names }
tournament-drawn = 🎲 抽签配搭档：{ $names }
tournament-computer-pairs = 🤖 电脑队伍：{ $count } 队
tournament-hint = <i>满 { $count } 人报名，或用电脑补足人数后，由组织者开赛。报名开放一周，期间你可以照常在别处玩。</i>
tournament-tap-join = { $name }，你是组织者，但我还不能给你发消息，所以没有替你报名。想参赛就点“加入”。它会打开和我的私聊，你的牌就发在那里。
tournament-expired = 一周内没人开赛，锦标赛报名已关闭。在群里发送 /tournament 可以再办一届。
tournament-deserted = 报名名单里没有人了，报名已关闭。发送 /tournament 再办一届。
tournament-group-lost = 我被移出了群，报名已关闭。
tournament-sign-up-cancelled = 组织者或管理员在开赛前取消了锦标赛。在群里发送 /tournament 可以再办一届。
button-tournament-as-a-pair = 🤝 组队报名
button-tournament-withdraw = 退赛
button-tournament-computers = 🤖 添加电脑

tournament-set-up = ⚙️ <b>想改哪一项？</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>打几轮？</b>至少 { $rounds } 轮才有奖杯。
    [target] 🏁 <b>每场比赛打到多少分获胜？</b>
    [minutes] ⏳ <b>每轮最多几分钟？</b>
   *[computers] 🤖 <b>要几支电脑队伍？</b>
}
tournament-manage = ⚙️ <b>点一支队伍可将其移出，</b>也可以取消整届锦标赛。
tournament-ask-remove = ❓ <b>要移出 { $team } 吗？</b>该队不能再回来。已有成绩保留，之后由电脑代打，除非该队从未到场。
tournament-ask-cancel = ❓ <b>要取消锦标赛吗？</b>已打完的比赛保留经验和实力分。进行中的比赛会中止，你自己的那场除外。
button-tournament-rounds = 🔁 轮数
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ 时限
button-tournament-computer-pairs = 🤖 电脑
button-tournament-auto = 自动
button-tournament-cancel = 取消锦标赛
button-tournament-done = 完成
button-tournament-back = 不，返回
button-tournament-yes-cancel = 是，取消锦标赛
button-tournament-yes-remove = 是，移出该队
button-tournament-pause = ⏸ 暂停
button-tournament-go-on = ▶️ 继续
button-tournament-manage = ⚙️ 管理

tournament-round = 🏆 <b>锦标赛：第 { $round } 轮，共 { $rounds } 轮</b>
tournament-playing = 比赛正在私聊中进行，最长 { $minutes } 分钟。
tournament-break = 马上就发牌。
tournament-paused = ⏸ 已暂停，等组织者继续，最长两小时。
tournament-will-pause = ⏸ 本轮结束后会暂停。
tournament-bye = ☕ { $team }：轮空，算一胜
tournament-stand-ins = 💤 正由电脑代打：{ $names }。点“加入”即可入座接手。
tournament-latecomers = 👋 从第 { $round } 轮起参赛：{ $names }
tournament-open-place = 🙋 来晚了？最后一轮发牌前，都可以点“加入”接替电脑的名额。
tournament-standings = <b>当前排名</b>
tournament-figures = <i>胜–负 · 对手胜场 · 净胜分</i>
tournament-column-record = 胜–负
tournament-column-absences =
    缺席
    轮数
tournament-column-opponents =
    对手
    胜场
tournament-column-points = 净胜分
tournament-absences = 🏳 弃权或缺席的轮数，排名时比输掉更靠后。从未到场的队伍排在最后。
tournament-after-round = 第 { $round } 轮后的排名

tournament-podium = 领奖台
tournament-too-few-left = 只剩一支队伍，锦标赛在第 { $round } 轮后结束（原定 { $rounds } 轮）。
tournament-nobody-left = 所有人都已退赛或被移出，锦标赛在第 { $round } 轮后结束（原定 { $rounds } 轮）。
tournament-champions = 🏆 <b>冠军：{ $team }</b>
tournament-no-champions = <b>本届没有冠军：</b>排名第一的队伍一场也没赢。发送 /tournament 再办一届。
tournament-trophies = { $coins ->
    [0] { $names } 获得奖杯，可在 /stats 里查看。
   *[other] { $names } 每人获得 { $coins } 🪙 和一座奖杯，奖杯可在 /stats 里查看。
}
tournament-no-trophy = 参赛的真人不足 { $count } 位，没有奖杯。
tournament-trophy-unearned = 完整打完本队至少一半比赛的人，才能获得奖杯。
tournament-last-round = 最后一轮
tournament-cancelled = 本届锦标赛已取消。已打完的比赛保留经验和实力分。发送 /tournament 再办一届。

tournament-partner-gone = 你的搭档已不在报名名单里。你的报名仍然有效，会抽签给你配一位搭档，除非你在群里另选一位。
tournament-you-won = ✅ 第 { $round } 轮：<b>你们战胜了 { $team }</b>，比分 { $us }–{ $them }。
tournament-you-lost = 第 { $round } 轮：<b>你们输给了 { $team }</b>，比分 { $us }–{ $them }。
tournament-level = 胜负由剩余手牌的分数决定。
tournament-you-won-by-forfeit = ✅ 第 { $round } 轮：结束时对手不在场，你们获胜。
tournament-you-forfeited = 🏳 第 { $round } 轮：结束时你们队无人在场，判负。
tournament-no-result = 第 { $round } 轮：你的比赛已中止，不计胜负。
tournament-replayed = 你的比赛已中止，所以由电脑替两队重打了一场。
tournament-you-had-the-bye = ☕ 第 { $round } 轮：你们轮空，算一胜。
tournament-your-place = 你的名次：<b>第 { $place } 名，共 { $count } 队</b>（{ $wins } 胜 { $losses } 负）
tournament-changed = 🔀 <b>你第 { $round } 轮的安排有变。</b>
tournament-who-withdrew = 已退赛：{ $names }。
tournament-who-was-removed = 被组织者或管理员移出：{ $names }。
tournament-new-pair = 👋 从第 { $round } 轮起，你所在的队伍是 <b>{ $team }</b>。
tournament-you-meet = 第 { $round } 轮你们对阵 <b>{ $team }</b>。你的牌会发到这里。
tournament-computers-replace = 已离开的人由电脑代打。
tournament-walkover = 对手已不再参赛，你们将对战替补的电脑；只要留到最后，就按对手弃权获胜。
tournament-your-bye = ☕ 第 { $round } 轮你们轮空，算一胜。这一轮结束时我会告诉你。
tournament-stand-in = 💤 <b>你的比赛已经开始，电脑正在替你打。</b>等你打完另一桌，或用 /leave 退出那一桌，就会立刻入座。
tournament-you-are-first = 🏆 <b>你赢得了锦标赛冠军！</b>
tournament-pair-is-first = 你们队赢得了锦标赛冠军。
tournament-your-trophy = { $coins ->
    [0] 你的奖杯可在 /stats 里查看。
   *[other] 你的奖杯可在 /stats 里查看，另有 { $coins } 🪙 可以去 /shop 花。
}
tournament-they-won = 锦标赛结束，<b>{ $team }</b> 夺冠。感谢参与！
tournament-nobody-won = 锦标赛结束，没有产生冠军。
tournament-was-cancelled = 组织者或管理员取消了锦标赛。你已打完的比赛保留经验和实力分。
tournament-called-off = 机器人运营者取消了锦标赛。已打完的比赛都保留经验和实力分。
tournament-match-goes-on = 取消锦标赛的人就在你这场比赛里，所以本场会照常打完，成绩有效。
tournament-you-were-removed = 组织者或管理员已把你移出锦标赛。你已有的成绩保留。
tournament-you-withdrew = 你已退出锦标赛。如果你的搭档留下，会有电脑与其组队。
tournament-ask-withdraw = ❓ <b>确定退赛，不再回来吗？</b>你会退出正在进行的比赛，由电脑和你的搭档组队。
button-tournament-yes-withdraw = 是，退赛
button-tournament-stay = 不，继续参赛

tournament-time-up = ⏳ 时间到。领先的一队获胜；如果比分相同，手牌分数少的一队获胜。
tournament-ask-leave = { $name }，要退出锦标赛的这场比赛吗？{ leave-costs }
tournament-ask-leave-free = { $name }，要退出锦标赛的这场比赛吗？你还没有行动过，所以不计入你的战绩，除非你们队弃权。
tournament-may-forfeit = 如果结束时你们队无人在场，就按弃权处理。
tournament-you-left-free = 你在首次行动前就退出了，这场比赛不计入你的战绩，除非你们队弃权。
tournament-still-in = 只要你还没离开锦标赛，下一轮就会给你发牌。发送 /tournament 可以找到退赛按钮。
tournament-match-paused = ⏸ <b>所有人都在挂机，比赛已暂停。</b>如果 { $time }内没人回来，无人在场的队伍判负。
tournament-match-empty = 一直没人在玩，这场比赛已关闭。
tournament-match-stopped = 锦标赛的这场比赛已中止，不计入你的战绩。
tournament-news-follows = 🏆 等各桌都打完，我会告诉你锦标赛的最新战况。
tournament-no-more-rounds = 锦标赛已取消，这是你在本届的最后一场。

tournament-next-match = 第 { $round } 轮（共 { $rounds } 轮）正在进行。
tournament-next-other-tables = ⏳ 等各桌都打完，就开始第 { $following } 轮（共 { $rounds } 轮），最多再等 { $minutes } 分钟。
tournament-next-last-tables = ⏳ 等各桌都打完，就公布你的最终名次，最多再等 { $minutes } 分钟。
tournament-next-deal = 第 { $round } 轮（共 { $rounds } 轮）马上发牌。
tournament-next-place = 🏆 锦标赛结束。你的最终名次：第 { $place } 名
tournament-next-nothing = 你在本届锦标赛没有比赛了。

tournament-joined = 报名成功，搭档将抽签决定。你的牌会私聊发给你。
tournament-joined-asking = 报名成功。现在请搭档点写着你名字的按钮。如果没人点，就抽签给你配一位。
tournament-joined-paired = 你们已组队报名。你的牌会私聊发给你。
tournament-joined-late = 你将从下一轮起接替电脑的名额。你的牌会私聊发给你。打满本队一半的比赛才能获得奖杯。
refused-joined-already = 你已经报过名了。组织者开赛后就给你发牌。
refused-paired-already = 你已经有搭档了。想换的话，请先退赛再重新报名。
refused-partner-taken = 对方已经不找搭档了。
refused-tournament-full = 锦标赛最多只能容纳 { $limit } 位玩家。
refused-too-few-to-start = 需要 { $count } 位真人，或者用电脑补足人数。
refused-tournament-started = 锦标赛已经开始了。
refused-no-place-left = 锦标赛已经开始，也没有中途加入的名额了。
refused-out-for-good = 你已退赛或被移出，不能再加入本届锦标赛。
tournament-has-started = 第一轮的牌已私聊发出。
tournament-cards-come = 你已在锦标赛中。你的牌会私聊发给你。
tournament-over = 这届锦标赛已经结束。在群里发送 /tournament 可以再办一届。
refused-not-in-tournament = 你不在本届锦标赛中。
tournament-withdrawn = 你已退赛。
tournament-confirm-in-private = 请到私聊里确认。
tournament-exists = 这个群已经有锦标赛了，同一时间只能办一届。
too-many-tournaments = 你已经组织或参加了 { $limit } 个锦标赛。请取消一个、退出一个，或等其中一个结束。
tournament-in-groups = 锦标赛要在群里举办。把我拉进群，再在群里发送 /tournament。
tournament-admins-only = 在这个群里，只有管理员才能发起锦标赛。
tournament-organiser-only = 只有组织者或管理员才能这样做。
refused-own-pair = 你不能移出自己的队伍，但可以退赛。
refused-pair-is-out = 这支队伍已经没有人可以移出了。
refused-last-round = 最后一轮正在进行。现在只有从未参与本届锦标赛的管理员才能取消。
tournament-pair-removed = 该队已被移出，已有成绩保留。
tournament-pausing = 下一轮会等你继续，最多等两小时。
tournament-pause-spent = 这次暂停已满两小时，下一轮即将开始。那一轮之后可以再次暂停。
tournament-going-on = 锦标赛继续进行。
tournament-no-votes = 锦标赛的比赛不能投票结束，也不能投票移出玩家。组织者可以移出队伍，你也可以用 /leave 退出。
tournament-not-a-table = 锦标赛不设投票。组织者或管理员可以点 /tournament 消息下的 ⚙️ 来移出队伍或取消锦标赛。如果你指的是某张牌桌，请回复那一桌的消息。
