app-reconnecting = Đang kết nối lại…

app-home = Trang chủ
app-hello = { $name } ơi, làm một trận nhé?
app-play-again = Chơi tiếp trận đang dở
app-quick-about = Đánh cặp, với ai đang tìm trận
app-invite-about = Bàn của riêng bạn, mời bằng link
app-all-tables = Tất cả các bàn
app-one-window = Bạn tìm bàn khác? Hãy đóng cửa sổ này rồi bấm lại nút của bàn đó.
app-to-table = Đang chơi
app-to-lobby = Chưa bắt đầu
app-to-kept = Đang giữ ghế cho bạn
app-to-private = Trận của bạn đang chờ
app-to-watching = Xem tiếp trận
app-removed = Bạn đã bị mời ra khỏi bàn này.
app-waiting = { $count ->
    [1] Hiện mới chỉ có bạn.
   *[other] Có { $count } người đang chờ, tính cả bạn.
} Khi vòng tròn chạy hết, máy sẽ ngồi vào ghế trống.

app-lobby = Bàn mới
app-lobby-hint = Khi chia bài, ghế nào trống thì máy ngồi.
app-lobby-wait = Bạn đã có ghế. Trận bắt đầu là bạn nhận bài.
app-team = Đội { $mark }
app-free-seat = Ghế trống
app-host = chủ bàn
app-kept = đang giữ ghế
app-move-here = Ngồi đây
app-remove-ask = Mời { $name } ra khỏi bàn?
app-remove-costs = Người đó sẽ không ngồi lại bàn này được nữa.
app-remove-yes = Mời ra
app-computers = Máy
app-more-computers = Thêm một máy
app-fewer-computers = Bớt một máy

app-card = { $rank ->
    [S] Cấm lượt { $colour }
    [R] Đảo chiều { $colour }
   *[other] { $rank } { $colour }
}
app-wild = Đổi màu
app-wild-four = Đổi màu +4
app-bluff = Lừa

app-players = Người chơi
app-hand = Bài của bạn
app-partner = đồng đội
app-computer = Máy
app-stand-in = máy đang đánh thay
app-on-turn = đến lượt
app-us = Ta
app-them = Địch
app-pile = Nọc còn { $count } lá
app-debt = Phạt { $debt } lá
app-clockwise = Đánh theo chiều kim đồng hồ
app-anticlockwise = Đánh ngược chiều kim đồng hồ
app-your-turn = Đến lượt bạn
app-their-turn = Đến lượt { $name }
app-four = Chấp nhận: bạn bốc { $debt } lá. Thách thức: nếu là đánh lừa, { $name } bốc { $debt } lá; nếu không, bạn bốc { $wrong } lá.
app-which-colour = Chọn màu nào?
app-swap-with = Đổi bài với…
app-skipped = Mất lượt
app-reshuffled = Bài đã đánh được xáo lại thành nọc mới
app-was-bluff = Đánh lừa!
app-was-honest = Đánh thật!
app-draws = { $who ->
    [you] Bạn bốc { $count } lá
   *[other] { $name } bốc { $count } lá
}
app-missed = Bạn đã để hết giờ. Lỡ thêm lượt sau là máy sẽ đánh thay.
app-away = Máy đang đánh thay bạn
app-paused = Tạm dừng: cả bàn đều vắng
app-watching = Bạn đang xem
app-next-deal = Bạn sẽ được chia bài từ ván sau

app-race-you = Bấm Última ngay!
app-race = { $count ->
   *[other] { $name } chưa hô Última!
}
app-race-after-call = Lần bấm đầu là bạn tự hô. Bấm lần nữa mới là bắt.
app-race-partner = Đừng bấm: { $name } là đồng đội của bạn
app-safe = An toàn!
app-escaped = { $who ->
    [you] Không ai kịp bắt bạn
   *[other] Không ai kịp bắt { $name }
}
app-caught = Bị bắt!
app-caught-by = { $who ->
    [you] Bạn đã bắt được { $other }
   *[other] { $name } đã bắt được { $other }
}
app-caught-you = { $name } đã bắt được bạn

app-round-won = { $who ->
    [you] Bạn thắng ván { $round }!
   *[other] { $name } thắng ván { $round }
}
app-round-blocked = Ván { $round } bị tắc
app-round-fewest = Nọc đã hết nên bên còn ít điểm trên tay nhất thắng.
app-in-hand = { $team }: còn { $points } điểm trên tay
app-you-won = Bạn thắng trận rồi!
app-your-seat-won = Ghế của bạn thắng trận
app-they-won = { $count ->
   *[other] { $team } thắng trận
}
app-closed = Bàn đã đóng
app-forfeit = Cặp thua không còn ai chơi nên bị xử thua.
app-forfeit-both = Cả hai cặp không còn ai chơi nên đều bị xử thua.
app-coins = { $count ->
   *[other] xu
}
app-rating = điểm kỹ năng
app-verdict-left = Bạn đã rời trận hoặc vắng mặt, nên bị tính thua và không có thưởng.
app-verdict-forfeited = Bạn bị tính thua và không có thưởng.
app-verdict-nothing = Trận này không tính cho bạn.
app-rematch-by = { $count ->
   *[other] { $names } muốn tái đấu
}
app-watch-rematch = Đến trận tái đấu

app-vote-open = Đang bỏ phiếu
app-vote-end = Đóng bàn này, không tính kết quả?
app-vote-remove = { $who ->
    [you] Đang bỏ phiếu mời bạn ra khỏi bàn
   *[other] Mời { $name } ra khỏi bàn?
}
app-vote-count = Đã có { $votes } phiếu, cần { $needed }

app-menu = Menu
app-react = Biểu cảm
app-switch-sound = Âm thanh
app-switch-haptics = Rung
app-switch-reactions = Hiện biểu cảm
app-keys = Phím: ← → để chọn, Enter để đánh, D để bốc, P để bỏ lượt, U là Última.
app-last-moves = Các nước vừa đi
app-leave = Rời trận?
app-stay = Ở lại

live-too-late = Tình hình ở bàn đã khác nên không có gì thay đổi.
live-bad-request = Mình không đọc được yêu cầu đó nên không có gì thay đổi. Hãy đóng ứng dụng rồi mở lại.
live-needs-chat = Mình chưa nhắn được cho bạn. Hãy mở chat riêng với mình, bấm Bắt đầu (Start) rồi quay lại.
live-seat-gone = Bạn không còn ghế ở bàn này.
live-taken-up = Trận với máy vẫn đang chờ bạn, nên bạn chơi tiếp từ chỗ đã dừng.
live-ultima-partner = Bấm vậy là bắt đồng đội, nên mình chưa làm gì. Nếu thật sự muốn bắt, hãy chờ 2 giây rồi bấm lại.
live-quick-delayed = Bạn đã bỏ dở vài trận nhanh trong 24 giờ qua nên phải chờ lâu hơn.

button-open-table = Mở bàn chơi

app-replay = Xem lại từng nước
app-all-hands = Bài của mọi người
app-move-before = Nước trước
app-move-after = Nước sau
app-go-back = Quay lại
app-review-later = Đến lượt bạn rồi, phân tích để sau nhé.

app-badges = Huy hiệu
app-titles = Danh hiệu
app-themes = Giao diện
app-page-before = ◀ Trước
app-page-after = Sau ▶
