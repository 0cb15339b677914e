quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = { $count } người đang chờ, tính cả bạn
quick-fills = Đủ bốn người là chia bài ngay. Sau { $time }, ghế nào trống thì máy ngồi.
quick-held-up = ⏳ Hiện chưa mở được bàn mới. Bạn vẫn giữ chỗ, mở được bàn là có bài ngay.
quick-delayed = 🐢 Bạn đã bỏ dở vài trận nhanh trong 24 giờ qua nên phải ngồi ngoài { $time } đầu.
quick-as-name = <i>Người khác sẽ thấy tên bạn (không gồm họ). Ẩn tên trong /ranking để chơi bằng biệt danh.</i>
quick-as-alias = <i>Bạn đang ẩn tên nên sẽ chơi bằng biệt danh.</i>
quick-dealt = Trận nhanh của bạn đã bắt đầu.
quick-cancelled = Đã hủy: bạn không còn trong hàng chờ. Gửi /quick để tìm lại.
quick-seated-elsewhere = Bạn đã ngồi vào bàn khác nên không còn chờ trận nhanh nữa.
quick-over = Lần chờ này đã kết thúc. Gửi /quick để tìm lại.
quick-lapsed = Xin lỗi, mình không kịp tìm bàn cho bạn. Gửi /quick để tìm lại.
quick-looking-as-pair = 🔎 <b>Đang tìm đối thủ cho bạn và { $name }…</b>
quick-waiting-as-pair = { $count } người đang chờ, tính cả hai bạn
quick-delayed-as-pair = 🐢 Một trong hai bạn đã bỏ dở vài trận nhanh trong 24 giờ qua nên cả hai phải ngồi ngoài { $time } đầu.
quick-forsaken = Đồng đội của bạn không chờ nữa nên mình dừng tìm. Gửi /invite để mở bàn, hoặc /quick để tìm trận cho riêng bạn.
rivals-need-two = Nút Tìm đối thủ chỉ dùng cho bàn có đúng hai người.
rivals-busy = Một trong hai bạn đang chơi hoặc đang chờ một trận trực tiếp.
button-find-rivals = Tìm đối thủ
quick-cancel-too-late = Muộn rồi: bạn đã được chia bài. Nếu /leave khi chưa đi nước nào, bạn không bị tính thua.
quick-unreachable = Mình chưa nhắn được cho bạn. Hãy mở chat riêng với mình rồi gửi /quick ở đó.
quick-queued = Đang tìm người chơi…
quick-in-private = Đang tìm người chơi. Mình sẽ gửi bài cho bạn trong chat riêng.
quick-filled = { $count ->
    [1] 🤖 Không có thêm ai đến kịp nên máy ngồi vào ghế cuối.
   *[other] 🤖 Không có thêm ai đến kịp nên máy ngồi vào { $count } ghế.
}
quick-your-alias = Người khác thấy bạn dưới tên { $name }.
quick-no-stake = Trận này được tính cho bạn kể từ nước đi đầu tiên của bạn.
quick-ask-leave = { $name }, bạn muốn rời trận nhanh? { leave-costs }
quick-ask-leave-free = { $name }, bạn muốn rời trận nhanh? { leave-free }
quick-leaving-delays = Ai hay rời trận sẽ phải chờ trận sau lâu hơn.
quick-left = { left-as-loss } Gửi /quick để tìm trận khác.
quick-left-free = { left-for-free } Gửi /quick để tìm trận khác.
quick-no-kick = Trận nhanh không cho bỏ phiếu mời ai ra. Ai vắng thì máy đánh thay, còn /report giúp bạn không gặp lại một người ở các trận nhanh sau.
report-whom-of-match = 🚩 Bạn muốn báo cáo ai trong trận đó?
button-report-players = 🚩 Báo cáo
alias = 🎭 { $number ->
    [0] Linh miêu
    [1] Rái cá
    [2] Cò trắng
    [3] Sếu
    [4] Chim ưng
    [5] Tê tê
    [6] Cá heo
   *[7] Hải âu
}
