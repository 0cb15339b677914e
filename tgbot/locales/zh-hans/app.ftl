app-reconnecting = 正在重新连接……

app-home = 首页
app-hello = { $name }，来一场？
app-play-again = 继续比赛
app-quick-about = 和正在匹配的玩家两两组队
app-invite-about = 自己开一桌，用链接邀请
app-all-tables = 全部牌桌
app-one-window = 要找别的牌桌？先关闭这个窗口，再点一次那张牌桌的按钮。
app-to-table = 进行中
app-to-lobby = 尚未开始
app-to-kept = 给你留着座位
app-to-private = 比赛等你继续
app-to-watching = 继续观战
app-removed = 你已被移出这张牌桌。
app-waiting = { $count ->
    [1] 目前只有你一个人。
   *[other] 算上你，有 { $count } 人在等。
}圆环走完后，空位由电脑补上。

app-lobby = 新牌桌
app-lobby-hint = 发牌时，空位由电脑补上。
app-lobby-wait = 你已入座，比赛一开始就给你发牌。
app-team = { $mark } 队
app-free-seat = 空位
app-host = 桌主
app-kept = 已留座
app-move-here = 坐这里
app-remove-ask = 要移出 { $name } 吗？
app-remove-costs = 对方将不能再回到这张牌桌。
app-remove-yes = 移出
app-computers = 电脑
app-more-computers = 增加一个电脑
app-fewer-computers = 减少一个电脑

app-card = { $rank ->
    [S] { $colour }跳过
    [R] { $colour }反转
   *[other] { $colour } { $rank }
}
app-wild = 万能牌
app-wild-four = 万能牌 +4
app-bluff = 诈唬

app-players = 玩家
app-hand = 你的牌
app-partner = 搭档
app-computer = 电脑
app-stand-in = 电脑代打中
app-on-turn = 行动中
app-us = 我方
app-them = 对方
app-pile = 牌堆剩余 { $count } 张
app-debt = 罚牌 { $debt } 张
app-clockwise = 顺时针出牌
app-anticlockwise = 逆时针出牌
app-your-turn = 轮到你了
app-their-turn = 轮到 { $name }
app-four = 接受：你摸 { $debt } 张。质疑：如果是诈唬，{ $name } 摸 { $debt } 张；否则你摸 { $wrong } 张。
app-which-colour = 选哪种颜色？
app-swap-with = 和谁交换手牌？
app-skipped = 被跳过
app-reshuffled = 弃牌已洗成新的牌堆
app-was-bluff = 是诈唬！
app-was-honest = 没诈唬！
app-draws = { $who ->
    [you] 你摸 { $count } 张
   *[other] { $name } 摸 { $count } 张
}
app-missed = 你超时了。下回合再超时，就由电脑代打。
app-away = 电脑正在替你打
app-paused = 已暂停：所有人都在挂机
app-watching = 你正在观战
app-next-deal = 下一局就给你发牌

app-race-you = 快按 Última！
app-race = { $count ->
   *[other] { $name } 还没喊 Última！
}
app-race-after-call = 按第一下是自己喊，再按一下才是抓对方。
app-race-partner = 别按：{ $name } 是你的搭档
app-safe = 安全！
app-escaped = { $who ->
    [you] 没人来得及抓你
   *[other] 没人来得及抓 { $name }
}
app-caught = 抓到了！
app-caught-by = { $who ->
    [you] 你抓到了 { $other }
   *[other] { $name } 抓到了 { $other }
}
app-caught-you = { $name } 抓到了你

app-round-won = { $who ->
    [you] 你赢了第 { $round } 局！
   *[other] { $name } 赢了第 { $round } 局
}
app-round-blocked = 第 { $round } 局陷入僵局
app-round-fewest = 牌堆已摸完，手牌分数最少的一方获胜。
app-in-hand = { $team }：手牌 { $points } 分
app-you-won = 你赢了这场比赛！
app-your-seat-won = 你的座位赢了这场比赛
app-they-won = { $count ->
   *[other] { $team } 赢得比赛
}
app-closed = 牌桌已关闭
app-forfeit = 落败的一队无人在场，按弃权处理。
app-forfeit-both = 两队都无人在场，均按弃权处理。
app-coins = { $count ->
   *[other] 金币
}
app-rating = 实力分
app-verdict-left = 你中途退出或挂机了，本场记为你的负场，没有奖励。
app-verdict-forfeited = 本场记为你的负场，没有奖励。
app-verdict-nothing = 本场不计入你的战绩。
app-rematch-by = { $count ->
   *[other] { $names } 想再来一场
}
app-watch-rematch = 前往下一场

app-vote-open = 正在投票
app-vote-end = 要结束这一桌，不计结果吗？
app-vote-remove = { $who ->
    [you] 有人发起了投票，要移出你
   *[other] 要把 { $name } 移出牌桌吗？
}
app-vote-count = 已有 { $votes } 票，需要 { $needed } 票

app-menu = 菜单
app-react = 说一句
app-switch-sound = 音效
app-switch-haptics = 振动
app-switch-reactions = 显示发言
app-keys = 按键：← → 选牌，Enter 出牌，D 摸牌，P 不出，U 是 Última。
app-last-moves = 最近几步
app-leave = 要退出比赛吗？
app-stay = 留下

live-too-late = 牌局已经往下走了，这次操作没有生效。
live-bad-request = 我没能识别这次操作，所以没有生效。请关闭小程序再重新打开。
live-needs-chat = 我还不能给你发消息。请打开和我的私聊，点“开始”，再回到这里。
live-seat-gone = 你在这张牌桌已经没有座位了。
live-taken-up = 你的人机对战还没打完，现在从上次的地方继续。
live-ultima-partner = 这样会抓到你的搭档，所以我没有执行。如果真要抓，请等 2 秒再按。
live-quick-delayed = 你在过去一天里多次中途退出快速匹配，所以要多等一会儿。

button-open-table = 进入牌桌

app-replay = 逐步回看比赛
app-all-hands = 所有人的牌
app-move-before = 上一步
app-move-after = 下一步
app-go-back = 返回
app-review-later = 轮到你了，等会儿再复盘吧。

app-badges = 徽章
app-titles = 称号
app-themes = 主题
app-page-before = ◀ 上一页
app-page-after = 下一页 ▶
