stats-level = <b>{ $xp } XP</b> · cấp { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Hạng tháng này: #{ $rank } ({ $score } XP)
stats-month-unranked = Hạng tháng này: chưa có
stats-skill = Hạng kỹ năng: #{ $rank } ({ $score } điểm)
stats-skill-unranked = Hạng kỹ năng: hãy đấu với người thật đến 100 điểm trở lên, trong nhóm hoặc qua /invite hay /quick
stats-ranks-hidden = Hạng toàn cầu: chỉ xem trong chat riêng
stats-matches = Số trận: { $matches } · thắng { $wins } ({ $rate }%)
stats-streak = Chuỗi thắng: { $streak } · kỷ lục { $best }
stats-best-round = Ván cao nhất: { $points } điểm
stats-bluffs = Đánh lừa: { $away } lần trót lọt · { $caught } lần bị lật tẩy
stats-challenges = Thách thức +4 thành công: { $won }
stats-ultima = Última: hô { $calls } lần · bắt { $catches } lần
stats-goals = Nhiệm vụ ngày và tuần đã xong: { $count }
stats-partner = Đồng đội ăn ý nhất: { $name }
stats-partner-hidden = Đồng đội ăn ý nhất: <i>ẩn tên</i>
stats-never-played = Bạn chưa chơi xong trận nào. Gửi /learn để học chơi, hoặc /play để vào trận!
picture-level = Cấp
picture-results = Kết quả gần đây
picture-rating = Điểm kỹ năng
picture-unrated = Chưa có điểm kỹ năng
picture-private = Chỉ trong chat riêng
level-newcomer = Tân binh
level-apprentice = Tập sự
level-regular = Khách quen
level-tactician = Chiến thuật gia
level-veteran = Kỳ cựu
level-ace = Át chủ bài
level-master = Cao thủ
level-grandmaster = Đại cao thủ
level-legend = Huyền thoại

ranking-month = 🏆 <b>XP tháng này</b> · { $scope }
ranking-skill = 🧠 <b>Kỹ năng từ trước đến nay</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = chưa có hạng
ranking-empty-month = Tháng này chưa ai chơi xong trận nào.
ranking-empty-skill = Chưa ai có điểm kỹ năng. Cần một trận đến 100 điểm trở lên, hai bên đều có người thật.
ranking-page = Trang { $page }/{ $pages }
ranking-own-hidden = Bạn đang ẩn tên nên chỉ bạn mới thấy hạng của bạn.
ranking-not-yours = Bảng xếp hạng này của người khác. Gửi /ranking để xem bảng của bạn.
button-ranking-month = Tháng
button-ranking-skill = Kỹ năng
button-ranking-group = Nhóm này
button-ranking-global = Toàn cầu
button-hide-name = Ẩn tên tôi
button-show-name = Hiện tên tôi

challenges = 🎯 <b>Nhiệm vụ</b> · { $name }
challenges-daily = <b>Hôm nay</b> · làm mới sau { $time }
challenges-weekly = <b>Tuần này</b> · làm mới sau { $time }
challenges-count = <i>Chỉ tính những trận bạn chơi đến cùng, và tính khi trận kết thúc. Không tính lá bạn bốc khi vẫn có bài đánh được, hay những nước được đi thay.</i>
challenge-finish-matches = Chơi xong { $goal } trận
challenge-win-rounds = Thắng { $goal } ván
challenge-play-red = Đánh { $goal } lá màu đỏ
challenge-play-blue = Đánh { $goal } lá màu xanh dương
challenge-play-green = Đánh { $goal } lá màu xanh lá
challenge-play-yellow = Đánh { $goal } lá màu vàng
challenge-switch-colour = Chuyển màu { $goal } lần mà không dùng lá Đổi màu
challenge-call-ultima = Hô Última trong { $goal } ván
challenge-win-match = Thắng một trận
challenge-score-points = Ghi { $goal } điểm
challenge-go-out = Thắng một ván bằng lá cuối của chính bạn
challenge-play-skips = Đánh { $goal } lá Cấm lượt
challenge-play-reverses = Đánh { $goal } lá Đảo chiều
challenge-play-plus-twos = Đánh { $goal } lá +2
challenge-play-wilds = Đánh { $goal } lá Đổi màu thường
challenge-play-honest-fours = Đánh thật { $goal } lá +4
challenge-play-drawn = Khi bí, bốc một lá rồi đánh luôn, { $goal } lần
challenge-play-twins = Đánh một lá lên lá y hệt { $goal } lần
challenge-pass-on-plus-two = Dồn tiếp { $goal } lần khi gặp chuỗi +2
challenge-stop-rivals = Chặn đối thủ còn một hoặc hai lá bằng ⊘, +2 hoặc +4, đủ { $goal } lần
challenge-win-big-rounds = Thắng { $goal } ván, mỗi ván từ 50 điểm trở lên
challenge-catch-ultima = Bắt một đối thủ chưa hô Última
challenge-week-play-days = Chơi xong một trận vào { $goal } ngày khác nhau
challenge-week-win-matches = Thắng { $goal } trận
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Thắng { $goal } ván bằng lá đặc biệt
challenge-week-get-away-with-bluff = Đánh lừa trót lọt một lần
challenge-week-go-out-on-four = Thắng một ván bằng lá +4
challenge-week-catch-bluff = Lật tẩy một cú lừa

achievements = <b>Thành tựu</b> · { $earned }/{ $total }
achievements-so-far = đã được { $progress }
achievement-first-match = Nhập cuộc
achievement-first-match-goal = chơi xong một trận
achievement-first-win = Mở hàng
achievement-first-win-goal = thắng một trận
achievement-hundred-matches = Dạn dày trăm trận
achievement-hundred-matches-goal = chơi xong { $goal } trận
achievement-beat-people = Chấp hết
achievement-beat-people-goal = thắng { $goal } trận trước người thật
achievement-beat-master = Hạ gục Cao thủ
achievement-beat-master-goal = thắng máy Cao thủ một trận đánh cặp, không có luật riêng
achievement-win-streak = Đang vào dây
achievement-win-streak-goal = thắng { $goal } trận liên tiếp
achievement-days-running = Chuyên cần
achievement-days-running-goal = chơi { $goal } ngày liên tiếp
achievement-huge-round = Trúng đậm
achievement-huge-round-goal = ghi { $goal } điểm trong một ván
achievement-shutout = Thắng trắng
achievement-shutout-goal = thắng một trận từ hai ván trở lên mà không thua ván nào
achievement-comeback = Lội ngược dòng
achievement-comeback-goal = thắng sau khi bị dẫn 50 điểm
achievement-long-chain = Phản ứng dây chuyền
achievement-long-chain-goal = dồn chuỗi +2 lên 6 lá phạt
achievement-bluffer = Lừa như thật
achievement-bluffer-goal = đánh lừa trót lọt { $goal } lần
achievement-lie-detector = Đi guốc trong bụng
achievement-lie-detector-goal = lật tẩy { $goal } cú lừa
achievement-quick-finger = Nhanh tay lẹ mắt
achievement-quick-finger-goal = bắt { $goal } đối thủ chưa hô Última

shop =
    🛍 <b>Cửa hàng</b> · { $name }
    Bạn có { $coins } xu 🪙
shop-hint = Huy hiệu và danh hiệu hiện cạnh tên bạn, giao diện dùng cho bàn của bạn. Kiếm xu ở /challenges.
button-plain-name = Chỉ hiện tên
name-now-plain = Bạn đang không đeo huy hiệu hay danh hiệu nào. Bấm vào món bạn đã có để đeo.
item-clover = Cỏ bốn lá
item-sardine = Cá mòi
item-rooster = Gà trống
item-fox = Cáo
item-top-hat = Mũ chóp
item-crown = Mũ miện
item-lucky = Số đỏ
item-night-owl = Cú đêm
item-poker-face = Mặt lạnh
item-card-shark = Thần bài
item-big-bad = Trùm cuối
item-classic = Cổ điển
item-azulejo = Gạch men
item-midnight = Nửa đêm
item-sunset = Hoàng hôn

button-remind = Nhắc mỗi ngày
button-no-reminder = Không nhắc
button-keep-reminding = 🔔 Cứ nhắc tiếp
button-stop-reminding = 🔕 Thôi nhắc
reminder = 🌈 <b>Làm một ván nhé?</b> Nhiệm vụ hôm nay:
reminder-last = Mấy lần trước không thấy bạn trả lời, nên đây là lần cuối mình nhắc.
reminder-on = 🔔 Ngày nào bạn chưa chơi, mình sẽ nhắc vào khoảng giờ này. Nếu { $count } lần liền không thấy bạn trả lời, mình sẽ thôi.
reminder-off = 🔕 Mình sẽ không nhắc nữa.
reminder-where = Bạn có thể đổi lại trong /challenges.

button-season = Kết quả
button-season-people = Cá nhân
button-season-pairs = Cặp
season-people = 📅 <b>Kết quả</b> · { $month }
season-pairs = 📅 <b>Kết quả các cặp</b> · { $month }
season-legend = <i>thắng / đã chơi · điểm ghi được–điểm đối thủ</i>
season-legend-abandoned = <i>🚪 rời trận hoặc bị xử thua, xếp dưới cả trận thua thường</i>
season-empty = Chưa có kết quả. Cần một trận ở đây mà hai bên đều có người thật.
season-no-pairs = Chưa cặp nào có kết quả. Cần hai người cùng cặp, đấu với người thật.
season-over = { $count ->
   *[other] 🏆 <b>Quán quân</b> · { $month }
}
season-winner = 🥇 <b>{ $name }</b> thắng { $won }/{ $played } trận
season-best-pair = 🤝 Cặp hay nhất: <b>{ $name }</b>, thắng { $won }/{ $played } trận
season-see-ranking = Bảng đầy đủ có trong /ranking, mục Kết quả.

history-group = 📜 <b>Lịch sử của nhóm</b>
history-own = 📜 <b>Lịch sử của bạn</b>
history-empty = Chưa có trận nào đã xong để xem. Gửi /play để vào trận!
history-files = Bấm số của một trận để phân tích, hoặc bấm 📄 để lấy tệp xem lại.
history-kind = { $kind ->
    [solo] Đấu với máy
    [invited] Theo lời mời
    [quick] Trận nhanh
    [tournament] Trận trong giải
   *[other] Trận đấu
}
history-outcome = { $outcome ->
    [won] bạn thắng
    [lost] bạn thua
    [forfeited] bạn bị xử thua
    [nothing] không tính cho bạn
   *[left] bạn rời trận
}
history-no-result = Đã đóng, không tính kết quả
history-left = 🚪 Rời trận: { $names }
history-nothing = Không tính cho: { $names }
history-computer = 🤖 máy
history-computers = 🤖 Hai máy
history-nobody-won = Không ai thắng
history-more = và { $count } người nữa
history-tournament = 🏆 Giải đấu · { $pairs } cặp · { $rounds } vòng
history-place = Hạng của bạn: #{ $place }, thắng { $wins } trận
button-newer = ◀ Mới hơn
button-older = Cũ hơn ▶

replay-missing = Trận đó không có tệp, vì chưa chơi đến cùng hoặc không còn được lưu.

stats-trophies = 🏆 Số lần vô địch giải: { $count }
stats-rivals = <b>Đối thủ</b> (thắng–thua)
stats-levels = <b>Đấu với máy</b> (thắng–thua)
stats-form-first = 🎓 Lựa chọn tốt trong trận được chấm gần nhất: { $now }%
stats-form = 🎓 Lựa chọn tốt trong { $count } trận được chấm gần nhất: { $bars } từ { $before }% đến { $now }%
stats-rival-met = sau { $count } trận
