### Simplified Chinese, written by a language model. See ../README.md.

you = 你
for-you = 🤖（替你）
for-them = 🤖（替 { $name }）
pair = { $one } 和 { $other }
colon = ：
name-unknown = 玩家
name-hidden = <i>已隐藏</i>
cards = { $count } 张
points-short = { $points }{ "\u00A0" }分
round = 第 { $round } 局
goal = 目标 { $target }
goal-one-round = 一局定胜负
forfeit = 弃权
seconds = { $seconds } 秒
minutes = { $minutes } 分钟
hours = { $hours } 小时 { $minutes } 分钟
days = { $days } 天 { $hours } 小时
colour-red = 红色
colour-blue = 蓝色
colour-green = 绿色
colour-yellow = 黄色

hand-score = 第 { $round } 局 · 我方 { $us } – { $them } 对方 · { $goal }
hand-score-alone = 第 { $round } 局 · 你有 { $points } 分 · { $goal }
on-the-table = 桌面：{ $card }
top-card = 桌面的牌：{ $card }
your-hand = 你的手牌：{ $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ 轮到 <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> 面对 { $card }，罚牌 { $debt } 张
their-turn-four = ⏳ 等 <b>{ $name }</b> 接受或质疑 +4
prompt-stuck = 没有能出的牌，摸牌吧。
prompt-drawn = 刚摸到的 { $card } 能出。可以打出，也可以不出。
prompt-debt = 罚牌传不下去，摸 { $debt } 张吧。
prompt-debt-or-answer = 摸 { $debt } 张并跳过本回合，或者出牌把罚牌传给下家。
prompt-four =
    <b>接受：</b>你摸 { $debt } 张。
    <b>质疑：</b>如果 { $name } 当时有别的牌能出，对方摸 { $debt } 张；否则你摸 { $wrong } 张。
prompt-four-stack = 也可以打出自己的 +4，把罚牌传给下家。
prompt-seven = ↔ 出 7 会和另一位玩家交换手牌。
prompt-zero = 🔄 出 0 会让所有人把手牌传给下家。
prompt-bluff = ⚠️ 现在出 +4 算诈唬：一旦被质疑，你要摸 4 张。
prompt-call = ☝️ 出牌前先按 Última，就没人抓得到你。
prompt-missed = ⏱ 你上回合超时了。这次再超时，就由电脑代打。
time-ran-out = ⏱ 时间到，我替你行动了。
race-you = ❗ <b>快按 Última！</b>被别人抢先，你就要摸 { $penalty } 张。
race-rival = ❗ <b>{ $name } 还没喊。</b>抢先按 Última，让对方摸两张！
race-rival-after-call = ❗ <b>{ $name } 还没喊。</b>{ app-race-after-call }
race-partner = <b>别按 Última：</b>不然你的搭档 { $name } 要摸 { $penalty } 张。
race-table = ❗ <b>{ $name } 还没喊 Última！</b>
you-are-away = 💤 <b>电脑正在替你打。</b>点“我回来了”即可接手。
you-are-awaited = 点“我回来了”继续比赛。
paused = ⏸ <b>所有人都在挂机，比赛已暂停。</b>如果 { $time }内没人回来，牌桌将关闭，不计结果。
next-deal = 下一局马上发牌……
latecomers = 下一局加入：{ $names }
took-over = 你接替了 { $name }，手牌和分数都归你。
group-lost = 🔇 我暂时没法在你的群里发消息，比赛在这里继续。
want-to-end = 🏳 有 { $count } 位玩家想结束比赛。同意请发送 /end
want-to-remove = { $who ->
    [you] 🚪 有人投票要移出你：已有 { $votes } 票，需要 { $needed } 票。
   *[other] 🚪 投票移出 { $name }：已有 { $votes } 票，需要 { $needed } 票。同意请发送 /kick
}
deal-hash = 🔒 发牌哈希值：<code>{ $hash }</code>
deal-sealed =
    🔒 牌序已封存。
    随机种子的哈希值：
    <code>{ $hash }</code>
deal-seed =
    🔑 可用 /replay 核验发牌。随机种子：
    <code>{ $seed }</code>
nudge = 🔔 轮到你了！
nudge-four = 🔔 { $name } 对你出了 +4！
nudge-away = 🔔 你超时了，已由电脑代打。
nudge-paused = 🔔 你超时了，比赛已暂停。
hand-moved = ↓ 这条消息已移到下方。
left-as-loss = 你退出了这场比赛，记为负场。
left-for-free = 你在首次行动前就退出了，这场比赛不记负场。
removed-from-match = 你已被管理员、玩家投票或机器人运营者移出这场比赛。
you-left = { left-as-loss }发送 /play 再开一场。
you-left-free = { left-for-free }发送 /play 再开一场。
you-were-removed-away = 你在挂机时被移出了这场比赛，因此记为负场。发送 /play 再开一场。
you-were-excused = { removed-from-match }本场不计入你的战绩。
you-were-removed = { removed-from-match }如果你的座位最终获胜，胜场仍然算你的。

button-draw = 摸牌
button-draw-debt = 摸牌 { $debt } 张
button-pass = 不出
button-accept = 接受
button-challenge = 质疑

button-back = 我回来了
button-my-cards = 我的牌
button-phrases = 💬 说一句
button-mute = 🔇 屏蔽发言
button-unmute = 🔈 取消屏蔽
phrase-well-played = 打得好
phrase-ha-ha = 哈哈
phrase-wow = 哇
phrase-oh-no = 糟了
phrase-gotcha = 看招
phrase-good-game = 打得真过瘾
phrase-said = { $phrase } · 下次有人行动时，大家就会看到。
phrase-too-soon = 一句一句来，稍后再说吧。
phrases-muted = 你在所有牌桌都不会再看到其他玩家的发言。
phrases-unmuted = 你又能看到其他玩家的发言了。
last-call = ⏰ 还在等你行动，剩余时间 { $time }。
whole-hours = { $hours } 小时

never-dealt-in = 还没来得及给你发牌，比赛就结束了。你可以在群里加入下一场。
closed-ended = 牌桌已关闭，不计结果。发送 /play 另开一桌。
closed-expired = 一直没人开始，等候室已关闭。发送 /play 另开一桌。
closed-queued = 你们俩去找对手了，这个等候室已关闭。
closed-deserted = 所有人都退出了，牌桌已关闭。发送 /play 另开一桌。
closed-unattended = 一直没人在玩，牌桌已关闭，不计结果。发送 /play 另开一桌。
closed-chat-lost = 我没法再在你的群里发消息，群里的等候室已关闭。你可以到别处发送 /play 来玩。
closed-meanwhile = 在我没法给你发消息期间，这张牌桌关闭了。发送 /stats 查看战绩，或发送 /play 再开一场。
