stats-level = <b>{ $xp } 经验</b> · { $level } 级，{ $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = 本月排名：第 { $rank } 名（{ $score } 经验）
stats-month-unranked = 本月排名：暂无
stats-skill = 实力排名：第 { $rank } 名（实力分 { $score }）
stats-skill-unranked = 实力排名：在群里或用 /invite 或 /quick 和真人打一场目标分至少 100 的比赛即可上榜
stats-ranks-hidden = 全球排名：仅私聊可见
stats-matches = 比赛：{ $matches } 场 · 胜 { $wins } 场（{ $rate }%）
stats-streak = 连胜：{ $streak } 场 · 最高 { $best } 场
stats-best-round = 单局最高：{ $points } 分
stats-bluffs = 诈唬：得手 { $away } 次 · 被识破 { $caught } 次
stats-challenges = 质疑 +4 成功：{ $won } 次
stats-ultima = Última：喊了 { $calls } 次 · 抓到别人 { $catches } 次
stats-goals = 已完成的每日和每周任务：{ $count } 个
stats-partner = 最佳搭档：{ $name }
stats-partner-hidden = 最佳搭档：<i>已隐藏</i>
stats-never-played = 你还没有打完过一场比赛。发送 /learn 学玩法，发送 /play 来一场！
picture-level = 等级
picture-results = 近期战绩
picture-rating = 实力分
picture-unrated = 暂无计实力分的比赛
picture-private = 仅私聊可见
level-newcomer = 新手
level-apprentice = 学徒
level-regular = 常客
level-tactician = 战术家
level-veteran = 老手
level-ace = 王牌
level-master = 大师
level-grandmaster = 宗师
level-legend = 传奇

ranking-month = 🏆 <b>本月经验榜</b> · { $scope }
ranking-skill = 🧠 <b>实力总榜</b> · { $scope }
ranking-score-month = { $score } 经验
ranking-score-skill = { $score }
ranking-unranked = 尚未上榜
ranking-empty-month = 本月还没有人打完比赛。
ranking-empty-skill = 还没有人获得实力分。需要打一场双方都有真人、目标分至少 100 的比赛。
ranking-page = 第 { $page } 页，共 { $pages } 页
ranking-own-hidden = 你的名字已隐藏，只有你自己看得到你的名次。
ranking-not-yours = 这是别人打开的排行榜。发送 /ranking 查看你自己的。
button-ranking-month = 本月
button-ranking-skill = 实力
button-ranking-group = 本群
button-ranking-global = 全球
button-hide-name = 隐藏我的名字
button-show-name = 显示我的名字

challenges = 🎯 <b>任务</b> · { $name }
challenges-daily = <b>今日</b> · { $time }后刷新
challenges-weekly = <b>本周</b> · { $time }后刷新
challenges-count = <i>只统计你打到最后的比赛，比赛结束后计入。有牌能出却去摸的牌不算，代你做出的行动也不算。</i>
challenge-finish-matches = 打完 { $goal } 场比赛
challenge-win-rounds = 赢 { $goal } 局
challenge-play-red = 打出 { $goal } 张红牌
challenge-play-blue = 打出 { $goal } 张蓝牌
challenge-play-green = 打出 { $goal } 张绿牌
challenge-play-yellow = 打出 { $goal } 张黄牌
challenge-switch-colour = 不用万能牌改变颜色 { $goal } 次
challenge-call-ultima = 在 { $goal } 局中喊出 Última
challenge-win-match = 赢一场比赛
challenge-score-points = 累计得 { $goal } 分
challenge-go-out = 自己出完最后一张牌，赢得一局
challenge-play-skips = 打出 { $goal } 张跳过牌
challenge-play-reverses = 打出 { $goal } 张反转牌
challenge-play-plus-twos = 打出 { $goal } 张 +2
challenge-play-wilds = 打出 { $goal } 张普通万能牌
challenge-play-honest-fours = 不靠诈唬打出 { $goal } 张 +4
challenge-play-drawn = 无牌可出时摸牌并当即打出 { $goal } 次
challenge-play-twins = 用一模一样的牌跟牌 { $goal } 次
challenge-pass-on-plus-two = 把 +2 的罚牌传给下家 { $goal } 次
challenge-stop-rivals = 用 ⊘、+2 或 +4 拦截只剩一两张牌的对手 { $goal } 次
challenge-win-big-rounds = 赢 { $goal } 局，每局至少得 50 分
challenge-catch-ultima = 抓到一位没喊 Última 的对手
challenge-week-play-days = 累计 { $goal } 天各打完一场比赛
challenge-week-win-matches = 赢 { $goal } 场比赛
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = 以功能牌收尾赢 { $goal } 局
challenge-week-get-away-with-bluff = 诈唬得手一次
challenge-week-go-out-on-four = 以 +4 收尾赢一局
challenge-week-catch-bluff = 识破一次诈唬

achievements = <b>成就</b> · { $earned }/{ $total }
achievements-so-far = 当前进度 { $progress }
achievement-first-match = 初登牌桌
achievement-first-match-goal = 打完一场比赛
achievement-first-win = 旗开得胜
achievement-first-win-goal = 赢一场比赛
achievement-hundred-matches = 身经百战
achievement-hundred-matches-goal = 打完 { $goal } 场比赛
achievement-beat-people = 技高一筹
achievement-beat-people-goal = 对战真人赢 { $goal } 场
achievement-beat-master = 青出于蓝
achievement-beat-master-goal = 在两两组队、无自选规则的比赛中战胜“大师”
achievement-win-streak = 势如破竹
achievement-win-streak-goal = 连胜 { $goal } 场
achievement-days-running = 风雨无阻
achievement-days-running-goal = 连续玩 { $goal } 天
achievement-huge-round = 盆满钵满
achievement-huge-round-goal = 单局得 { $goal } 分
achievement-shutout = 横扫全场
achievement-shutout-goal = 在至少两局的比赛中一局不输地获胜
achievement-comeback = 逆风翻盘
achievement-comeback-goal = 落后 50 分后反败为胜
achievement-long-chain = 连锁反应
achievement-long-chain-goal = 把 +2 的罚牌叠到 6 张
achievement-bluffer = 瞒天过海
achievement-bluffer-goal = 诈唬得手 { $goal } 次
achievement-lie-detector = 火眼金睛
achievement-lie-detector-goal = 识破 { $goal } 次诈唬
achievement-quick-finger = 眼疾手快
achievement-quick-finger-goal = 抓到没喊 Última 的对手 { $goal } 次

shop =
    🛍 <b>商店</b> · { $name }
    你有 { $coins } 枚金币 🪙
shop-hint = 徽章和称号显示在名字旁，主题用在你的牌桌上。完成 /challenges 里的任务可赚金币。
button-plain-name = 只显示名字
name-now-plain = 你现在没有佩戴徽章或称号。点一个已拥有的就能戴上。
item-clover = 四叶草
item-sardine = 沙丁鱼
item-rooster = 公鸡
item-fox = 狐狸
item-top-hat = 礼帽
item-crown = 王冠
item-lucky = 幸运星
item-night-owl = 夜猫子
item-poker-face = 扑克脸
item-card-shark = 牌神
item-big-bad = 大反派
item-classic = 经典
item-azulejo = 葡式花砖
item-midnight = 午夜
item-sunset = 晚霞

button-remind = 每日提醒
button-no-reminder = 不用提醒
button-keep-reminding = 🔔 继续提醒我
button-stop-reminding = 🔕 停止提醒
reminder = 🌈 <b>来一局吗？</b>今日任务：
reminder-last = 前几次提醒都没有回应，这是最后一次提醒了。
reminder-on = 🔔 哪天你还没玩，我就在差不多这个时间提醒你。连续 { $count } 次没有回应，我就不再提醒。
reminder-off = 🔕 不再提醒了。
reminder-where = 可以在 /challenges 里更改。

button-season = 战绩
button-season-people = 个人
button-season-pairs = 队伍
season-people = 📅 <b>战绩</b> · { $month }
season-pairs = 📅 <b>队伍战绩</b> · { $month }
season-legend = <i>胜场 / 场次 · 得分–失分</i>
season-legend-abandoned = <i>🚪 退出或弃权，排名时比输掉更靠后</i>
season-empty = 还没有战绩。需要在这里打一场双方都有真人的比赛。
season-no-pairs = 还没有队伍留下战绩。需要两位真人搭档，对战真人。
season-over = { $count ->
   *[other] 🏆 <b>{ $month }的冠军</b>
}
season-winner = 🥇 <b>{ $name }</b>：{ $played } 战 { $won } 胜
season-best-pair = 🤝 最佳队伍：<b>{ $name }</b>，{ $played } 战 { $won } 胜
season-see-ranking = 完整榜单见 /ranking 里的“战绩”。

history-group = 📜 <b>本群历史记录</b>
history-own = 📜 <b>你的历史记录</b>
history-empty = 还没有已结束的比赛。发送 /play 来一场！
history-files = 按编号复盘比赛，或点 📄 获取回放文件。
history-kind = { $kind ->
    [solo] 人机对战
    [invited] 好友对战
    [quick] 快速匹配
    [tournament] 锦标赛对战
   *[other] 比赛
}
history-outcome = { $outcome ->
    [won] 你赢了
    [lost] 你输了
    [forfeited] 你弃权了
    [nothing] 不计入你的战绩
   *[left] 你退出了
}
history-no-result = 已关闭，不计结果
history-left = 🚪 退出：{ $names }
history-nothing = 不计战绩：{ $names }
history-computer = 🤖 电脑
history-computers = 🤖 两个电脑
history-nobody-won = 无人获胜
history-more = 还有 { $count } 位
history-tournament = 🏆 锦标赛 · { $pairs } 队 · { $rounds } 轮
history-place = 你的名次：第 { $place } 名，{ $wins } 胜
button-newer = ◀ 较新
button-older = 较早 ▶

replay-missing = 这场比赛没有回放文件：比赛没有打完，或已不再保存。

stats-trophies = 🏆 锦标赛夺冠：{ $count } 次
stats-rivals = <b>对手</b>（胜–负）
stats-levels = <b>人机对战</b>（胜–负）
stats-form-first = 🎓 最近一场有评价的比赛，合理选择占比：{ $now }%
stats-form = 🎓 最近 { $count } 场有评价的比赛，合理选择占比：{ $bars } 从 { $before }% 到 { $now }%
stats-rival-met = · 交手 { $count } 场
