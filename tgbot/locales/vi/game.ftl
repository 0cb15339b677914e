### Vietnamese, written by a language model. See ../README.md.

you = Bạn
for-you = 🤖 (thay bạn)
for-them = 🤖 (thay { $name })
pair = { $one } và { $other }
colon = :{ " " }
name-unknown = Người chơi
name-hidden = <i>ẩn tên</i>
cards = { $count } lá
points-short = { $points }{ "\u00A0" }điểm
round = Ván { $round }
goal = đến { $target }
goal-one-round = một ván
forfeit = bị xử thua
seconds = { $seconds } giây
minutes = { $minutes } phút
hours = { $hours } giờ { $minutes } phút
days = { $days } ngày { $hours } giờ
colour-red = đỏ
colour-blue = xanh dương
colour-green = xanh lá
colour-yellow = vàng

hand-score = Ván { $round } · Ta { $us } – { $them } Địch · { $goal }
hand-score-alone = Ván { $round } · Bạn có { $points } điểm · { $goal }
on-the-table = Trên bàn: { $card }
top-card = Lá trên cùng: { $card }
your-hand = Bài trên tay: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ Đến lượt <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> gặp { $card }, mức phạt đang là { $debt } lá
their-turn-four = ⏳ <b>{ $name }</b> có thể chấp nhận hoặc thách thức lá +4
prompt-stuck = Không có lá nào đánh được, bốc thôi.
prompt-drawn = Lá { $card } vừa bốc đánh được. Hãy đánh hoặc bỏ lượt.
prompt-debt = Bạn không dồn phạt được, nên phải bốc { $debt } lá.
prompt-debt-or-answer = Bốc { $debt } lá và mất lượt, hoặc đánh một lá để dồn phạt cho người kế tiếp.
prompt-four =
    <b>Chấp nhận:</b> bạn bốc { $debt } lá.
    <b>Thách thức:</b> { $name } bốc { $debt } lá nếu lúc ra +4 vẫn còn lá khác đánh được. Nếu không, bạn bốc { $wrong } lá.
prompt-four-stack = Hoặc dồn phạt bằng lá +4 của bạn.
prompt-seven = ↔ Đánh lá 7 là đổi hết bài với một người khác.
prompt-zero = 🔄 Đánh lá 0 là cả bàn chuyền bài sang ghế kế tiếp.
prompt-bluff = ⚠️ Ra +4 lúc này là đánh lừa: nếu bị thách thức, bạn bốc 4 lá.
prompt-call = ☝️ Bấm Última trước khi đánh thì không ai bắt được bạn.
prompt-missed = ⏱ Lượt trước bạn để hết giờ. Lỡ thêm lượt này là máy sẽ đánh thay.
time-ran-out = ⏱ Hết giờ nên mình đã đi thay bạn.
race-you = ❗ <b>Bấm Última ngay!</b> Nếu có người bấm trước, bạn bốc { $penalty } lá.
race-rival = ❗ <b>{ $name } chưa hô.</b> Bấm Última trước để người đó bốc hai lá!
race-rival-after-call = ❗ <b>{ $name } chưa hô.</b> { app-race-after-call }
race-partner = <b>Đừng bấm Última:</b> đồng đội { $name } sẽ phải bốc { $penalty } lá.
race-table = ❗ <b>{ $name } chưa hô Última!</b>
you-are-away = 💤 <b>Máy đang đánh thay bạn.</b> Bấm “Tôi đây rồi” để tự đánh tiếp.
you-are-awaited = Bấm “Tôi đây rồi” để chơi tiếp.
paused = ⏸ <b>Cả bàn đều vắng nên trận tạm dừng.</b> Nếu không ai quay lại trong { $time }, bàn sẽ đóng, không tính kết quả.
next-deal = Sắp chia ván tiếp theo…
latecomers = Vào từ ván sau: { $names }
took-over = Bạn đã vào thay { $name }, nhận luôn bài và điểm của ghế này.
group-lost = 🔇 Hiện mình không nhắn được vào nhóm của bạn, nên trận tiếp tục ở đây.
want-to-end = 🏳 Có { $count } người muốn dừng. Để đồng ý: /end
want-to-remove = { $who ->
    [you] 🚪 Số phiếu mời bạn ra khỏi bàn: { $votes }/{ $needed }.
   *[other] 🚪 Số phiếu mời { $name } ra khỏi bàn: { $votes }/{ $needed }. Để đồng ý: /kick
}
deal-hash = 🔒 Mã băm của bộ bài: <code>{ $hash }</code>
deal-sealed =
    🔒 Thứ tự bài đã niêm phong.
    Mã xáo bài có mã băm là:
    <code>{ $hash }</code>
deal-seed =
    🔑 Kiểm tra việc chia bài bằng /replay. Mã xáo bài:
    <code>{ $seed }</code>
nudge = 🔔 Đến lượt bạn rồi!
nudge-four = 🔔 { $name } vừa đánh +4 vào bạn!
nudge-away = 🔔 Bạn đã hết giờ nên máy vào đánh thay.
nudge-paused = 🔔 Bạn đã hết giờ nên trận tạm dừng.
hand-moved = ↓ Màn hình này đã chuyển xuống dưới.
left-as-loss = Bạn đã rời trận này và bị tính thua.
left-for-free = Bạn rời trận khi chưa đi nước nào nên không bị tính thua.
removed-from-match = Bạn đã bị mời ra khỏi trận này, theo quyết định của quản trị viên, chủ bot hoặc kết quả bỏ phiếu.
you-left = { left-as-loss } Gửi /play để chơi trận khác.
you-left-free = { left-for-free } Gửi /play để chơi trận khác.
you-were-removed-away = Bạn bị mời ra khỏi trận này trong lúc vắng mặt nên bị tính thua. Gửi /play để chơi trận khác.
you-were-excused = { removed-from-match } Trận này không tính cho bạn.
you-were-removed = { removed-from-match } Nếu ghế của bạn thắng, bạn vẫn được tính thắng.

button-draw = Bốc
button-draw-debt = Bốc { $debt }
button-pass = Bỏ lượt
button-accept = Chấp nhận
button-challenge = Thách thức

button-back = Tôi đây rồi
button-my-cards = Bài của tôi
button-phrases = 💬 Nói
button-mute = 🔇 Ẩn lời nói
button-unmute = 🔈 Hiện lời nói
phrase-well-played = Đánh hay đấy
phrase-ha-ha = Ha ha
phrase-wow = Ghê thật
phrase-oh-no = Thôi xong
phrase-gotcha = Đỡ này
phrase-good-game = Trận hay quá
phrase-said = { $phrase } · Mọi người sẽ thấy ở nước đi tiếp theo.
phrase-too-soon = Từng câu một thôi. Lát nữa thử lại nhé.
phrases-muted = Bạn sẽ không thấy lời người khác nói nữa, ở mọi bàn.
phrases-unmuted = Bạn sẽ lại thấy lời người khác nói.
last-call = ⏰ Vẫn đang là lượt của bạn, còn { $time } nữa.
whole-hours = { $hours } giờ

never-dealt-in = Trận đã kết thúc trước khi bạn được chia bài. Bạn có thể vào trận sau trong nhóm.
closed-ended = Bàn đã đóng, không tính kết quả. Gửi /play để mở bàn khác.
closed-expired = Không ai bắt đầu nên phòng chờ đã đóng. Gửi /play để mở phòng khác.
closed-queued = Hai bạn đã đi tìm đối thủ nên phòng chờ này đã đóng.
closed-deserted = Mọi người đã rời đi hết nên bàn đã đóng. Gửi /play để mở bàn khác.
closed-unattended = Không còn ai chơi nên bàn đã đóng, không tính kết quả. Gửi /play để mở bàn khác.
closed-chat-lost = Mình không nhắn được vào nhóm của bạn nữa nên phòng chờ ở đó đã đóng. Bạn có thể /play ở nơi khác.
closed-meanwhile = Bàn này đã đóng trong lúc mình không nhắn được cho bạn. Xem thành tích ở /stats, hoặc gửi /play để chơi trận khác.
