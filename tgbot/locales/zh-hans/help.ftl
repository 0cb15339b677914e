welcome =
    🌈 <b>欢迎来玩 Mau-Mau！</b>

    { welcome-pitch }

    马上和电脑来一场，找人一起玩，或者把我拉进群，在群里发送 /play 开桌。
welcome-pitch = 谁先出完牌谁就赢。+2 能叠加，+4 能诈唬，还有，别忘了按 Última。
welcome-group =
    🌈 <b>Mau-Mau 来啦！</b>
    发送 /play@{ $bot } 开一桌。每个人的牌都会私聊发送，空位由电脑补上。
help = <b>Mau-Mau 命令</b>
help-more =
    /play 是两两组队。想要 2–10 人各自为战，请发送
    <code>/play individual</code>
help-at-a-table =
    <b>在牌桌上</b>
    用 /hand 重新显示手牌，用 /end 关闭牌桌且不计结果，用 /kick 移出玩家。
not-understood = 我只看得懂命令。试试 /play 或 /help 吧。
unknown-command = 我不认识这个命令。发送 /help 查看可用命令。
unknown-nearest = 我不认识这个命令。你是想发 /{ $name } 吗？
rules-deck =
    <b>整副牌：108 张</b>
    ×2 表示每种各两张。
    = 20 表示每张 20 分。
    🔴 红色 · 🔷 蓝色
    💚 绿色 · ⭐ 黄色
    ⊘ 跳过 · ⇄ 反转 · 🌈 万能牌
rules = <b>Mau-Mau 玩法</b>
rules-pairs = 四人两两组队，每人七张牌。
rules-individual = 2 到 10 人各自为战，每人七张牌。
rules-target = 先拿到 { $target } 分的一方获胜。
rules-one-round = 一局定胜负。
rules-turn =
    <b>轮到你时</b>
    出一张牌，颜色、数字或符号要和桌面的牌相同。
rules-draw-one = 或者摸一张：如果能出，可以马上打出。
rules-draw-until-fit = 或者一直摸到能出的牌为止，再决定打出还是留着。
rules-cards =
    <b>功能牌</b>
    ⊘ 下家跳过一回合。
    ⇄ 反转出牌方向。
    +2 下家摸两张并跳过回合，或者接一张 +2，把全部罚牌传下去。
    🌈 接什么牌都行，并指定颜色。
    🌈+4 同上，而且下家摸四张并跳过回合。
rules-stacking = +4 总能接 +2 或 +4，并把全部罚牌传下去。
rules-duel = 只有两人时，⇄ 相当于 ⊘。
rules-bluffing =
    <b>诈唬</b>
    只有在没有别的牌能出时，出 +4 才不算诈唬。下家可以质疑：如果是诈唬，这四张由你来摸，下家照常出牌；如果不是，下家摸六张。
rules-stacking-is-honest = 用来接罚牌的 +4 不能被质疑。
rules-ultima =
    <b>Última</b>
    只剩一张牌了？赶在别人之前按 Última，否则要摸两张。想稳妥些，就在自己的回合、手里还有两张时先按。如果按空了，两秒内不能抓人。
rules-scoring-pairs =
    <b>计分</b>
    出完最后一张牌，对手手牌的分数就归你们队。
rules-scoring-with-partner =
    <b>计分</b>
    出完最后一张牌，对手和搭档手牌的分数就都归你们队。
rules-scoring-individual =
    <b>计分</b>
    出完最后一张牌，其余所有人手牌的分数就都归你。
rules-values =
    0–9：按牌面数字
    ⊘ ⇄ +2：20 分
    🌈 🌈+4：50 分
rules-blocked = 如果已无牌可摸，又没有人出牌，本局就成了僵局：手牌分数最少的一方赢下这局。分数相同则都不得分。
rules-without-teams =
    <b>各自为战</b>
    适合 2 到 10 人。每局的赢家获得其余所有人手牌的分数。{ rules-duel }
rules-clock =
    <b>超时与退出</b>
    每回合限时 { $time }，超时会自动摸牌且不出。连续两回合超时，就由电脑代打，直到你回来。所有人都挂机时比赛暂停；如果一直没人回来，牌桌关闭，不计结果。中途退出，或亲自行动的次数不到一半，都记为负场，没有奖励。
rules-no-clock =
    <b>超时与退出</b>
    在这里和电脑对战，你的回合不限时。比赛会为你保留一周，之后关闭，不计结果。中途退出记为负场，没有奖励。和真人一起玩时，每回合都有时限。
button-play = 开玩
button-to-challenges = 🎯 任务
button-to-ranking = 🏆 排行榜
button-to-shop = 🛍 商店
button-to-history = 📜 历史记录
button-to-export = 📦 导出数据
button-to-forget = 🗑 删除数据
button-to-report = 🚩 举报玩家

welcome-new =
    🌈 <b>欢迎来玩 Mau-Mau！</b>

    { welcome-pitch }

    第一次玩？跟着教程打一局就会了。
next-challenge = /challenges 里的下一项：{ $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 从现在起，你的电脑对手是“高手”，除非你已在 /settings 里选过难度。
about-level-private = 如果不选，首胜之前是“简单”，之后是“高手”。

button-learn = 🎓 2 分钟学会
button-leave-lesson = 退出教程
button-resume-lesson = 回到教程
lesson-elsewhere = 🎓 教程在私聊里进行，我带你打一局。
lesson-heading = 🎓 <b>教程</b> · 第 { $step } 步，共 { $steps } 步
lesson-intro = 你和 { $partner } 是一队。上面的数字是各人剩下的牌数，谁先出完，谁就赢下这一局。
lesson-cards = 你的牌：{ $cards }
lesson-colour = 颜色和桌面的牌相同，就能出。点 { $move }。
lesson-number = 没有红牌了。不过数字相同也能出，还能换颜色。点 { $move }。
lesson-draw = 没有蓝牌，也没有 7。没牌能出时，就摸一张。点“{ $move }”。
lesson-keep = 🌈+4 接什么牌都行，还能让下家摸四张。刚摸到的牌可以马上打出，不过这张先留着：点“{ $move }”。
lesson-chain = +2 会让你摸两张并跳过回合，除非你也接一张 +2，颜色不限。点 { $move }，{ $next } 就要面对四张罚牌。
lesson-skip = ⊘ 能让下家跳过一回合。跳过 { $next } 吧：点 { $move }。
lesson-reverse = ⇄ 会反转出牌方向。点 { $move }，留意箭头的变化。
lesson-catch = { $previous } 只剩一张牌，却还没喊。抢先按 { $move }，让对方摸两张！
lesson-unaided = 这次自己来：出一张颜色或数字相同的牌。
lesson-challenge = 接受的话，你要摸四张。可是只有没别的牌能出时，+4 才不算诈唬，而 { $next } 手里的牌还多着呢。点“{ $move }”：如果是诈唬，这四张由对方摸；否则你摸六张。
lesson-bluff = 猜对了，你继续出牌。现在你也诈唬一次：你的 💚1 其实能出，但没人知道。🌈 可以指定颜色，就选你最后一张牌的颜色。点 { $move }。
lesson-call = 只剩一张了！快按 { $move }：被对手抢先，你就要摸两张。正式比赛里，也可以在出牌前先按。
lesson-out = 没人质疑你的诈唬。点 { $move }，赢下这一局。
lesson-another-move = 按规则这样也行，不过教程这一步请点“{ $move }”。
lesson-no-ultima = 有人只剩一张牌时才按 Última，现在还不是时候。点“{ $move }”。
lesson-scoring =
    不管你们俩谁先出完，两位对手剩下的牌都算你们队的得分：数字牌按牌面，⊘ ⇄ +2 各 20 分，🌈 50 分。{ $partner } 手里剩的牌不扣分。先拿到 { $target } 分的一队赢得比赛。
lesson-done = 🏅 <b>{ $title }</b> · 你可以打正式比赛了。
lesson-left = 你已退出教程。随时可以发送 /learn 从头再学。
achievement-lesson = 一学就会
achievement-lesson-goal = 完成教程

button-hint = 提示
hint-likely-bluff = 这张 +4 多半是诈唬。
hint-worth-the-risk = 未必是诈唬，但值得冒这个险。
hint-likely-honest = 这张 +4 多半不是诈唬。
hint-not-worth-the-risk = 有可能是诈唬，但猜错的代价太大。
hint-nothing-fits = 没有能出的牌。
hint-no-answer = 你没有能把罚牌传下去的牌。
hint-avoids-bluff = 这时出 +4 算诈唬。
hint-keeps-fit = 把能出的牌留到后面用。
hint-goes-out = 出了就赢下这一局。
hint-passes-debt = 能把全部罚牌传给下家。
hint-bluff = 虽是诈唬，但值得一试。
hint-honest-four = 这不算诈唬，放心出。
hint-drawn-fits = 刚摸到的牌正好能出。
hint-only-fit = 只有这张能出。
hint-sheds-a-card = 出牌少一张，摸牌反而多一张。
hint-trades-well = 换完之后，你的牌更少。
hint-stops-rival = 能让对手跳过一回合。
hint-turns-away = 掉转方向，避开牌最少的对手。
hint-saves-wild = 把 🌈 留到后面用。
hint-sheds-points = 能甩掉更多分数。
hint-keeps-colour = 这种颜色你剩得更多。
hint-empties-colour = 这种颜色你只剩这一张。
hint-has-twin = 你还有一张一模一样的。
hint-suits-partner = 搭档更可能接得上。
hint-foils-rivals = 对手更难接得上。
hint-on-balance = 综合来看，这样最好。
hint-call = ☝️ 先按 Última。

private-only = 这个要在私聊里用，请私聊我。
privacy-what =
    🔒 <b>我会保存什么</b>
    你的 Telegram ID、名字（不含姓氏）和语言；你的设置、战绩、金币和已购物品；还有你的比赛，包括其中的每一步和所在的群。我不保存用户名和手机号，消息处理完也不会留存。
    其他玩家能看到你的名字和成绩。你可以在 /ranking 里设置，在全球榜和快速匹配中隐藏名字。
privacy-how-long =
    <b>保存多久</b>
    你的名字和进度会一直保留，直到你自己删除。
privacy-for-good = 群里已结束的比赛永久保留；你删除数据后，其中不再有你的 ID。
privacy-days = 已结束比赛的每一步记录会在 { $days } 天后删除。
privacy-measures = 如果运营者封禁你、替换你的名字或删除你的数据，会留下一条记录，内含你的 ID 和填写的理由（如有）。
privacy-reports = 举报会记录举报人、被举报人、原因和时间。在运营者处理之前，举报还会保存相关比赛，而且即使你删除数据也仍会保留：你是被举报人时带有你的 ID，你是举报人时则不带。任何人都不会被告知是谁举报了自己。举报后，双方也不会再在快速匹配中相遇。
privacy-rights =
    /export 把你的数据副本发给你。
    /forget 删除你的数据。
privacy-contact =
    <b>有问题找谁</b>
    机器人运营者：{ $contact }
privacy-no-contact =
    <b>有问题找谁</b>
    机器人运营者，但对方没有在这里留下联系方式。可以看看机器人的简介，或者问问把它推荐给你的人。
export = 这是你的数据。发送 /privacy 查看说明，发送 /replay 获取上一场比赛的每一步，发送 /forget 删除数据。
export-too-often = 每小时最多导出 { $limit } 次数据。上一份文件就在上面；想要更新的，请稍后再试。
